//! Checks a town file's figures and names before anything is drawn from them.

use std::ops::RangeInclusive;

use giveway_assets::{Document, Problems, Result};
use glam::Vec2;

use super::format::{Point, Street, Style, TownFile, Waypoint};
use crate::Limit;

/// How far from its centre a town may reach.
const REACH_M: f32 = 8000.0;
const RAISED_M: RangeInclusive<f32> = -50.0..=50.0;
const MOST_LANES: usize = 6;

struct Checker<'a> {
    document: &'a Document,
    file: &'a TownFile,
    problems: Problems,
}

pub(super) fn check(document: &Document, file: &TownFile) -> Result<()> {
    let mut checker = Checker {
        document,
        file,
        problems: Problems::new(),
    };
    if file.streets.is_empty() {
        checker.fault("streets", "a town needs at least one street");
    }
    file.styles
        .iter()
        .for_each(|(name, style)| checker.style(&format!("styles.{name}"), style));
    file.streets
        .iter()
        .enumerate()
        .for_each(|(index, street)| checker.street(&format!("streets.{index}"), street));
    checker.junctions();
    checker.surroundings();
    checker.problems.into_result(())
}

impl Checker<'_> {
    fn fault(&mut self, path: &str, message: impl Into<String>) {
        self.problems.push(self.document.problem_at(path, message));
    }

    fn figure(&mut self, path: &str, figure: f32, range: RangeInclusive<f32>) {
        if !range.contains(&figure) {
            self.fault(
                path,
                format!("this must be between {} and {}", range.start(), range.end()),
            );
        }
    }

    fn position(&mut self, path: &str, position: Vec2) {
        if !position.abs().cmple(Vec2::splat(REACH_M)).all() {
            self.fault(
                path,
                format!("a town may reach at most {REACH_M} m from its centre"),
            );
        }
    }

    fn points(&mut self, path: &str, points: &[Point]) {
        if points.len() < 2 {
            self.fault(path, "this needs at least two points");
        }
        points
            .iter()
            .enumerate()
            .for_each(|(index, point)| self.position(&format!("{path}.{index}"), point.position()));
    }

    fn style_name(&mut self, path: &str, name: &str) {
        if !self.file.styles.contains_key(name) {
            let problem = self
                .document
                .problem_at(path, format!("there is no style named \"{name}\""));
            self.problems
                .push(problem.with_suggestion(name, self.file.styles.keys()));
        }
    }

    fn style(&mut self, path: &str, style: &Style) {
        for (field, lanes) in [
            ("lanes", Some(&style.lanes)),
            ("oncoming", style.oncoming.as_ref()),
        ] {
            if lanes.is_some_and(|lanes| {
                lanes.len() > MOST_LANES || !lanes.iter().any(|lane| lane.is_motor())
            }) {
                self.fault(&format!("{path}.{field}"), format!("each direction needs a General or Bus lane, and may have {MOST_LANES} lanes in all"));
            }
        }
        if style.one_way && style.oncoming.is_some() {
            self.fault(
                &format!("{path}.oncoming"),
                "a one-way street has no oncoming lanes",
            );
        }
        if style.arrows.len() > style.lanes.len() {
            self.fault(
                &format!("{path}.arrows"),
                "there are more sets of arrows than lanes",
            );
        }
        style
            .lane_width_m
            .into_iter()
            .for_each(|width_m| self.figure(&format!("{path}.lane_width_m"), width_m, 2.5..=6.0));
        style
            .pavement_m
            .into_iter()
            .for_each(|width_m| self.figure(&format!("{path}.pavement_m"), width_m, 0.0..=8.0));
        if let Limit::Kph(figure) | Limit::Mph(figure) = style.limit {
            self.figure(&format!("{path}.limit"), figure, 5.0..=200.0);
        }
    }

    fn street(&mut self, path: &str, street: &Street) {
        self.style_name(&format!("{path}.style"), &street.style);
        if street.through.len() < 2 {
            self.fault(
                &format!("{path}.through"),
                "a street needs at least two points",
            );
        }
        street
            .through
            .iter()
            .enumerate()
            .for_each(|(index, waypoint)| {
                self.waypoint(&format!("{path}.through.{index}"), waypoint)
            });
        for (index, part) in street.parts.iter().enumerate() {
            part.style
                .iter()
                .for_each(|name| self.style_name(&format!("{path}.parts.{index}.style"), name));
            if part.spans(street).is_none() {
                self.fault(
                    &format!("{path}.parts.{index}"),
                    "`from` and `to` must be two of this street's points, in their order",
                );
            }
        }
    }

    fn waypoint(&mut self, path: &str, waypoint: &Waypoint) {
        let file = self.file;
        match waypoint {
            Waypoint::At { position, raised_m } => {
                self.position(path, *position);
                self.figure(path, *raised_m, RAISED_M);
            }
            Waypoint::Named(name)
                if file.nodes.contains_key(name) || file.roundabouts.contains_key(name) => {}
            Waypoint::Named(name) => {
                let problem = self.document.problem_at(
                    path,
                    format!("there is no node or roundabout named \"{name}\""),
                );
                self.problems.push(
                    problem.with_suggestion(name, file.nodes.keys().chain(file.roundabouts.keys())),
                );
            }
        }
    }

    fn junctions(&mut self) {
        for (name, node) in &self.file.nodes {
            self.position(&format!("nodes.{name}.at"), node.at.position());
            self.figure(&format!("nodes.{name}.raised_m"), node.raised_m, RAISED_M);
        }
        for (name, roundabout) in &self.file.roundabouts {
            self.position(&format!("roundabouts.{name}.at"), roundabout.at.position());
            self.figure(
                &format!("roundabouts.{name}.radius_m"),
                roundabout.radius_m,
                8.0..=200.0,
            );
            self.style_name(&format!("roundabouts.{name}.style"), &roundabout.style);
            if self.file.nodes.contains_key(name) {
                self.fault(&format!("roundabouts.{name}"), "a node has this name too");
            }
        }
    }

    fn surroundings(&mut self) {
        let file = self.file;
        file.start.iter().for_each(|start| {
            self.position("start.at", start.at.position());
            self.figure(
                "start.heading_deg",
                start.heading_deg.unwrap_or(0.0),
                -360.0..=360.0,
            );
        });
        for (index, hill) in file.hills.iter().enumerate() {
            self.position(&format!("hills.{index}.at"), hill.at.position());
            self.figure(
                &format!("hills.{index}.radius_m"),
                hill.radius_m,
                10.0..=REACH_M,
            );
            self.figure(
                &format!("hills.{index}.height_m"),
                hill.height_m,
                -500.0..=500.0,
            );
        }
        for (index, river) in file.rivers.iter().enumerate() {
            self.points(&format!("rivers.{index}.through"), &river.through);
            self.figure(
                &format!("rivers.{index}.width_m"),
                river.width_m,
                1.0..=1000.0,
            );
            self.figure(
                &format!("rivers.{index}.level_m"),
                river.level_m,
                -500.0..=500.0,
            );
        }
        for (index, building) in file.buildings.iter().enumerate() {
            self.points(&format!("buildings.{index}.outline"), &building.outline);
            building.height_m.into_iter().for_each(|height_m| {
                self.figure(
                    &format!("buildings.{index}.height_m"),
                    height_m,
                    2.0..=300.0,
                )
            });
        }
        file.railways
            .iter()
            .enumerate()
            .for_each(|(index, railway)| {
                self.points(&format!("railways.{index}.through"), &railway.through)
            });
        file.areas.iter().enumerate().for_each(|(index, area)| {
            self.points(&format!("areas.{index}.outline"), &area.outline)
        });
        file.zones.iter().enumerate().for_each(|(index, zone)| {
            self.points(&format!("zones.{index}.outline"), &zone.outline)
        });
        file.places.iter().enumerate().for_each(|(index, place)| {
            self.position(&format!("places.{index}.at"), place.at.position())
        });
    }
}
