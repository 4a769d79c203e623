//! Keeps whatever lies close together in plan as the flat draft has it: one over the other, or side by side.

use std::collections::{BTreeMap, HashMap};

use glam::{IVec2, Vec3};

use super::super::grading::CROSSFALL;
use super::super::graph::Mouth;
use super::super::heights::STOREY_M;
use super::super::section::Section;
use super::super::strands::Strands;
use super::slopes::{Hillside, steepest};
use super::thread::Thread;
use crate::polygon::Bounds;
use crate::{Network, Path, Railway, RoadClass, Structure};

/// Roads that the flat draft keeps this far apart in height pass over one another.
const STACKED_M: f32 = 3.5;
const RAILWAY_GRADE: f32 = 0.08;
const RAILWAY_MPS: f32 = 30.0;
const TRAMWAY_MPS: f32 = 12.0;
const TRACK_STEP_M: f32 = 4.0;
/// The ground inside a junction is known by one point in each square of this size.
const PATCH_M: f32 = 5.0;

/// A place inside a junction, at about a height between two of its mouths.
struct Patch {
    junction: usize,
    position: Vec3,
    knots: [(u32, f32); 2],
}

impl Hillside<'_> {
    fn tie(&mut self, [own, other]: [[(u32, f32); 2]; 2], flat_rise_m: f32, leeway_m: f32) {
        let limits_m = match flat_rise_m {
            STACKED_M.. => flat_rise_m.min(STOREY_M)..=f32::MAX,
            _ if flat_rise_m < -STACKED_M => f32::MIN..=flat_rise_m.max(-STOREY_M),
            _ => flat_rise_m.min(0.0) - leeway_m..=flat_rise_m.max(0.0) + leeway_m,
        };
        let rise = [own, other.map(|(knot, share)| (knot, -share))];
        self.wishes.add(rise.as_flattened(), (0.0, 0.0), limits_m);
    }

    pub fn keep_roads_apart(&mut self, strands: &Strands) {
        /// Of the ground between two carriageways, beyond the first metre.
        const BANK_GRADE: f32 = 0.4;
        let links = &self.draft.links;
        for contact in strands
            .contacts
            .iter()
            .filter(|contact| contact.own % 2 == 0)
        {
            let beads = [contact.own, contact.other].map(|bead| &strands.beads[bead]);
            let [Some(own), Some(other)] = beads.map(|bead| self.threads[bead.link].as_ref())
            else {
                continue;
            };
            let [own_m, other_m] =
                beads.map(|bead| links[bead.link].path.position_at(bead.along_m).z);
            let gap_m = beads[0].position.distance(beads[1].position);
            let kerbs_m: f32 = beads
                .iter()
                .map(|bead| reach_m(&links[bead.link].section))
                .sum();
            let bank_m = (gap_m - kerbs_m - 1.0).max(0.0);
            let matters = match (own_m - other_m).abs() > STACKED_M {
                true => bank_m < 1.0,
                false => own.covers(beads[0].along_m) && other.covers(beads[1].along_m),
            };
            if matters {
                let places = [own.at(beads[0].along_m), other.at(beads[1].along_m)];
                self.tie(
                    places,
                    own_m - other_m,
                    CROSSFALL * gap_m + BANK_GRADE * bank_m,
                );
            }
        }
    }

    fn patches(&self, junctions: &[Vec<Mouth>], flat: &Network) -> Vec<Patch> {
        let mut patches = Vec::new();
        for (index, (mouths, junction)) in junctions.iter().zip(&flat.junctions).enumerate() {
            let paths = junction.turns.iter().map(|turn| &flat[*turn].path);
            let points = paths.flat_map(|path| {
                (1..(path.length_m() / PATCH_M) as u32)
                    .map(|step| path.position_at(step as f32 * PATCH_M))
            });
            let points: BTreeMap<[i32; 2], Vec3> = points
                .map(|point| (cell_of(point).to_array(), point))
                .collect();
            let mouths: Vec<_> = (mouths.iter())
                .map(|(end, out_m)| {
                    (
                        self.thread(*end).end(end.at_start)[0],
                        self.draft.outward(*end, *out_m).position,
                    )
                })
                .collect();
            patches.extend(points.into_values().map(|position| {
                let mut near: Vec<(u32, f32)> = (mouths.iter())
                    .map(|(knot, at)| (*knot, 0.1 + at.distance(position.truncate())))
                    .collect();
                near.sort_by(|a, b| a.1.total_cmp(&b.1));
                let (first, second) = (near[0], *near.get(1).unwrap_or(&near[0]));
                let share = second.1 / (first.1 + second.1);
                Patch {
                    junction: index,
                    position,
                    knots: [(first.0, share), (second.0, 1.0 - share)],
                }
            }));
        }
        patches
    }

    /// From other junctions, and from roads that do not lead into them.
    pub fn keep_junctions_apart(
        &mut self,
        junctions: &[Vec<Mouth>],
        flat: &Network,
        strands: &Strands,
    ) {
        /// From the middle of a turn to the back of its kerb.
        const HALF_TURN_M: f32 = 3.2;
        const GRADE: f32 = 0.06;
        /// With half of the widest road.
        const WIDEST_HALF_M: f32 = 20.0;
        let (patches, links) = (self.patches(junctions, flat), &self.draft.links);
        let mut cells: HashMap<IVec2, Vec<&Patch>> = HashMap::new();
        for patch in &patches {
            let is_an_arm = |link: usize| {
                junctions[patch.junction]
                    .iter()
                    .any(|(end, _)| end.link == link)
            };
            let gap_m = |other: glam::Vec2| other.distance(patch.position.truncate());
            for bead in strands
                .around(patch.position.truncate())
                .filter(|bead| bead % 2 == 0)
            {
                let bead = &strands.beads[bead];
                if gap_m(bead.position) < WIDEST_HALF_M
                    && gap_m(bead.position) < HALF_TURN_M + reach_m(&links[bead.link].section)
                    && !is_an_arm(bead.link)
                    && let Some(road) = self.threads[bead.link]
                        .as_ref()
                        .filter(|road| road.covers(bead.along_m))
                {
                    let rise_m =
                        patch.position.z - links[bead.link].path.position_at(bead.along_m).z;
                    self.tie(
                        [patch.knots, road.at(bead.along_m)],
                        rise_m,
                        GRADE * gap_m(bead.position),
                    );
                }
            }
            let around = (0..9)
                .map(|index| cell_of(patch.position) + IVec2::new(index % 3 - 1, index / 3 - 1));
            for other in around.filter_map(|cell| cells.get(&cell)).flatten() {
                let gap_m = gap_m(other.position.truncate());
                if other.junction != patch.junction && gap_m < 2.0 * HALF_TURN_M {
                    self.tie(
                        [patch.knots, other.knots],
                        patch.position.z - other.position.z,
                        GRADE * gap_m,
                    );
                }
            }
            cells
                .entry(cell_of(patch.position))
                .or_default()
                .push(patch);
        }
    }

    /// In the flat draft railways lie at zero.
    pub fn add_railways(
        &mut self,
        railways: &[Railway],
        strands: &Strands,
    ) -> Vec<Option<(Path, Thread)>> {
        const HALF_TRACK_M: f32 = 2.0;
        const LEEWAY_M: f32 = 0.03;
        let mut ends: BTreeMap<[u32; 2], u32> = BTreeMap::new();
        let mut add = |railway: &Railway| {
            let drawn = Path::new(railway.points.iter().copied())?;
            let steps = (drawn.length_m() / TRACK_STEP_M).ceil();
            let path = Path::new(
                (0..=steps as u32)
                    .map(|step| drawn.position_at(drawn.length_m() * step as f32 / steps)),
            )?;
            let (speed_mps, steepest) = match railway.tram {
                true => (TRAMWAY_MPS, steepest(RoadClass::Residential)),
                false => (RAILWAY_MPS, RAILWAY_GRADE),
            };
            let thread = Thread::new(0.0..=path.length_m(), speed_mps, &mut self.heights_m);
            thread.wish(
                &path,
                railway.structure,
                (steepest, 0.0),
                self.relief,
                &mut self.wishes,
            );
            for (knot, along_m) in thread.knots() {
                self.heights_m[knot as usize] =
                    self.relief.height_m(path.position_at(along_m).truncate());
            }
            for (at_start, point) in [
                (true, railway.points.first()?),
                (false, railway.points.last()?),
            ] {
                let knot = thread.end(at_start)[0];
                if let Some(met) = ends.insert([point.x, point.y].map(f32::to_bits), knot) {
                    self.wishes
                        .add(&[(knot, 1.0), (met, -1.0)], (0.0, 0.0), 0.0..=0.0);
                }
            }
            for (point, along_m) in path.points().iter().zip(path.distances_m()) {
                let under = (strands
                    .around(point.truncate())
                    .map(|bead| &strands.beads[bead]))
                .filter(|bead| Bounds::around(point.truncate(), HALF_TRACK_M).holds(bead.position));
                for bead in under {
                    if let Some(road) = &self.threads[bead.link] {
                        let flat_m = self.draft.links[bead.link].path.position_at(bead.along_m).z;
                        self.tie(
                            [road.at(bead.along_m), thread.at(*along_m)],
                            flat_m,
                            LEEWAY_M,
                        );
                    }
                }
            }
            Some((path, thread))
        };
        railways.iter().map(&mut add).collect()
    }
}

/// From a road's middle to the edge of whatever cannot give way to a road beside it, as a pavement on the ground does.
fn reach_m(section: &Section) -> f32 {
    const PARAPET_M: f32 = 1.0;
    let walkway_m = section.pavement_m.left.max(section.pavement_m.right) + PARAPET_M;
    section.half_width_m() + walkway_m * f32::from(section.structure != Structure::Ground)
}

fn cell_of(point: Vec3) -> IVec2 {
    (point.truncate() / PATCH_M).floor().as_ivec2()
}
