//! Road markings.

mod junctions;
mod lanes;
mod symbols;

use glam::{Vec2, Vec3};

use super::geometry::{Bounds, Station, stations};
use super::mesh::Finish;
use super::site::Site;
use super::style::Dashes;
use super::{Chunk, StreetStyle, places, practice};
use crate::{Path, PathPoint};

/// How far lines lie above the surface, and coloured lanes, which lie under the lines.
const LINE_LIFT_M: f32 = 0.018;
const WASH_LIFT_M: f32 = 0.009;

pub(super) fn lay(site: &Site, style: &StreetStyle, chunk: &mut Chunk) {
    let mut brush = Brush { site, style, chunk };
    for (_, road) in site.roads() {
        lanes::paint_road(&mut brush, road);
    }
    for (_, junction) in site.junctions() {
        junctions::paint_junction(&mut brush, junction);
    }
    let near = site.bounds.grown(30.0);
    for crossing in site
        .network
        .crossings
        .iter()
        .filter(|crossing| near.holds(crossing.ends[0].truncate()))
    {
        junctions::paint_crossing(&mut brush, crossing);
    }
    for [from, to] in places::bay_lines(site)
        .into_iter()
        .chain(practice::lines(site))
    {
        brush.stroke(
            &[site.on_ground(from), site.on_ground(to)],
            0.1,
            style.line_colour,
        );
    }
}

/// Paints the part of each marking that falls to one chunk.
struct Brush<'a> {
    site: &'a Site<'a>,
    style: &'a StreetStyle,
    chunk: &'a mut Chunk,
}

/// A point ahead and to the left of a place on a lane.
fn offset(at: PathPoint, ahead_m: f32, left_m: f32) -> Vec3 {
    at.position
        + at.direction
            .rotate(Vec2::new(ahead_m, left_m))
            .extend(at.grade * ahead_m)
}

impl Brush<'_> {
    fn is_near(&self, point: Vec3) -> bool {
        self.site.bounds.grown(15.0).holds(point.truncate())
    }

    fn fill_at(&mut self, corners: &[Vec3], lift_m: f32, finish: Finish, colour: u32) {
        if !self
            .site
            .owns(corners.iter().sum::<Vec3>() / corners.len() as f32)
        {
            return;
        }
        let draped = |corner: &Vec3| {
            corner.with_z(self.site.carriageway_m(*corner).unwrap_or(corner.z) + lift_m)
        };
        let mut corners: Vec<Vec3> = corners.iter().map(draped).collect();
        if (corners[1] - corners[0]).cross(corners[2] - corners[0]).z < 0.0 {
            corners.reverse();
        }
        self.chunk.details.face(&corners, finish.tinted(colour));
    }

    /// Paints a convex shape, given in either order.
    fn fill(&mut self, corners: &[Vec3], colour: u32) {
        self.fill_at(corners, LINE_LIFT_M, Finish::RoadPaint, colour);
    }

    fn band(
        &mut self,
        path: &Path,
        left_m: f32,
        width_m: f32,
        lift_m: f32,
        finish: Finish,
        colour: u32,
    ) {
        if !Bounds::of(path.points().iter().map(|point| point.truncate()))
            .grown(left_m.abs() + 1.0)
            .touches(self.site.bounds)
        {
            return;
        }
        let edges = |station: Station| {
            [
                station.beside(left_m - width_m / 2.0),
                station.beside(left_m + width_m / 2.0),
            ]
        };
        for pair in stations(path).windows(2) {
            let ([right, left], [next_right, next_left]) = (edges(pair[0]), edges(pair[1]));
            self.fill_at(
                &[right, next_right, next_left, left],
                lift_m,
                finish,
                colour,
            );
        }
    }

    /// Colours the surface along a path.
    fn wash(&mut self, path: &Path, width_m: f32, colour: u32) {
        self.band(path, 0.0, width_m, WASH_LIFT_M, Finish::Asphalt, colour);
    }

    /// Paints a line beside a path.
    fn line(
        &mut self,
        path: &Path,
        left_m: f32,
        width_m: f32,
        dashes: Option<Dashes>,
        colour: u32,
    ) {
        let Some(Dashes { mark_m, gap_m }) = dashes else {
            return self.band(
                path,
                left_m,
                width_m,
                LINE_LIFT_M,
                Finish::RoadPaint,
                colour,
            );
        };
        let count = (path.length_m() / (mark_m + gap_m)).round();
        let period_m = path.length_m() / count;
        let half_m = period_m * mark_m / (mark_m + gap_m) / 2.0;
        for middle_m in (0..count as u32).map(|dash| (dash as f32 + 0.5) * period_m) {
            if self.is_near(path.position_at(middle_m))
                && let Some(dash) = path.slice(middle_m - half_m, middle_m + half_m)
            {
                self.band(
                    &dash,
                    left_m,
                    width_m,
                    LINE_LIFT_M,
                    Finish::RoadPaint,
                    colour,
                );
            }
        }
    }

    /// Paints an unbroken line through some points.
    fn stroke(&mut self, points: &[Vec3], width_m: f32, colour: u32) {
        if let Some(path) = Path::new(points.iter().copied()) {
            self.line(&path, 0.0, width_m, None, colour);
        }
    }
}
