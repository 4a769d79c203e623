//! What is wished of each road's heights, and of those where roads meet.

use super::super::graph::{Draft, End, Mouth};
use super::thread::Thread;
use super::wishes::Wishes;
use crate::polygon::nearest_share;
use crate::{Relief, RoadClass, Structure};

/// A car can be held on this with ease.
const JUNCTION_GRADE: f32 = 0.06;
/// Each mouth is level from side to side, which puts a twist in a junction on a slope. Fast ones slope less for that.
const TWIST_MPS2: f32 = 20.0;
/// On a road with no limit, crests are made for this speed.
const FASTEST_MPS: f32 = 45.0;
/// A road that is shorter than this is made no stiffer for it.
const SHORT_STEP_M: f32 = 7.0;

pub(super) fn steepest(class: RoadClass) -> f32 {
    match class {
        RoadClass::Motorway => 0.08,
        _ if class <= RoadClass::Secondary => 0.13,
        _ => 0.17,
    }
}

pub(super) struct Hillside<'a> {
    pub draft: &'a Draft,
    pub relief: &'a Relief,
    /// By link. One that lies inside a junction has none.
    pub threads: Vec<Option<Thread>>,
    pub heights_m: Vec<f32>,
    pub wishes: Wishes,
}

impl<'a> Hillside<'a> {
    pub fn new(draft: &'a Draft, junctions: &[Vec<Mouth>], relief: &'a Relief) -> Self {
        let mut spans_m: Vec<Option<[f32; 2]>> = vec![None; draft.links.len()];
        for &(end, out_m) in junctions.iter().flatten() {
            spans_m[end.link].get_or_insert_default()[end.index()] = draft.along_m(end, out_m);
        }
        let (mut heights_m, mut wishes) = (Vec::new(), Wishes::default());
        let threads = draft.links.iter().zip(spans_m).map(|(link, span_m)| {
            let ([from_m, to_m], section) = (span_m?, &link.section);
            let limits = section
                .streams
                .iter()
                .filter(|stream| !stream.lanes.is_empty());
            let speed_mps = limits.map(|stream| stream.limit_mps).fold(0.0, f32::max);
            let thread = Thread::new(from_m..=to_m, speed_mps.min(FASTEST_MPS), &mut heights_m);
            let class = if section.slip {
                RoadClass::Secondary
            } else {
                section.class
            };
            let steepest = if section.roundabout {
                JUNCTION_GRADE
            } else {
                steepest(class)
            };
            thread.wish(
                &link.path,
                section.structure,
                (steepest, section.half_width_m() - 1.0),
                relief,
                &mut wishes,
            );
            Some(thread)
        });
        Self {
            threads: threads.collect(),
            draft,
            relief,
            heights_m,
            wishes,
        }
    }

    pub fn thread(&self, end: End) -> &Thread {
        self.threads[end.link]
            .as_ref()
            .expect("a link with a mouth is a road")
    }

    fn ground_m(&self, (end, out_m): Mouth) -> f32 {
        self.relief
            .height_m(self.draft.outward(end, out_m).position)
    }

    /// Roads start on the ground, and bridges and tunnels straight between where they leave it.
    pub fn guess_heights(&mut self, junctions: &[Vec<Mouth>]) {
        const SWEEPS: usize = 60;
        let is_grounded =
            |(end, _): &Mouth| self.draft.section(*end).structure == Structure::Ground;
        let mut ends_m = vec![[0.0; 2]; self.threads.len()];
        for mouth in junctions.iter().flatten() {
            ends_m[mouth.0.link][mouth.0.index()] = self.ground_m(*mouth);
        }
        let floating: Vec<_> = junctions
            .iter()
            .filter(|mouths| !mouths.iter().any(is_grounded))
            .collect();
        for mouths in (0..SWEEPS).flat_map(|_| &floating) {
            let (mut sum_m, mut total) = (0.0, f32::MIN_POSITIVE);
            for (end, _) in *mouths {
                let weight = self.thread(*end).length_m().recip();
                sum_m += weight * ends_m[end.link][end.other().index()];
                total += weight;
            }
            (mouths.iter()).for_each(|(end, _)| ends_m[end.link][end.index()] = sum_m / total);
        }
        for ((link, thread), [first_m, last_m]) in
            self.draft.links.iter().zip(&self.threads).zip(ends_m)
        {
            for (thread, (knot, along_m)) in thread
                .iter()
                .flat_map(|it| it.knots().map(move |knot| (it, knot)))
            {
                self.heights_m[knot as usize] = match link.section.structure {
                    Structure::Ground => self
                        .relief
                        .height_m(link.path.position_at(along_m).truncate()),
                    _ => {
                        first_m + (last_m - first_m) * (along_m - thread.from_m) / thread.length_m()
                    }
                };
            }
        }
    }

    /// Makes one junction nearly level, and carries each road's grade on into the one across from it.
    pub fn join(&mut self, mouths: &[Mouth]) {
        const ACROSS_COSINE: f32 = -0.6;
        /// The cost of each square metre between two mouths.
        const TIE: f32 = 60.0;
        let draft = self.draft;
        let is_a_meeting = mouths.len() != 2;
        let fastest_mps = mouths
            .iter()
            .map(|(end, _)| self.thread(*end).speed_mps)
            .fold(1.0, f32::max);
        let level = JUNCTION_GRADE.min(TWIST_MPS2 / fastest_mps.powi(2));
        for (index, &(end, out_m)) in mouths.iter().enumerate() {
            let own = self.thread(end).clone();
            let [mouth, next] = own.end(end.at_start);
            let grade = if is_a_meeting {
                level
            } else {
                steepest(draft.section(end).class)
            };
            if is_a_meeting {
                let most_m = grade * own.step_m;
                (self.wishes).add(&[(next, 1.0), (mouth, -1.0)], (0.0, 0.0), -most_m..=most_m);
            }
            for &(other_end, other_out_m) in &mouths[..index] {
                let other = self.thread(other_end).clone();
                let [other_mouth, other_next] = other.end(other_end.at_start);
                let pair = [(end, out_m), (other_end, other_out_m)];
                let poses = pair.map(|(end, out_m)| draft.outward(end, out_m));
                let most_m = grade * draft.gap_m(pair);
                let step = [(mouth, 1.0), (other_mouth, -1.0)];
                self.wishes
                    .insist(&step, if is_a_meeting { TIE } else { 0.0 }, most_m);
                if is_a_meeting && poses[0].direction.dot(poses[1].direction) > ACROSS_COSINE {
                    continue;
                }
                // The grade across the junction lies between those of the two roads.
                let across_m = poses[0].position.distance(poses[1].position);
                let [(bending, most), (other_bending, other_most)] =
                    [own.bending(), other.bending()];
                let scale_m = own.step_m.min(other.step_m);
                let [share, other_share] =
                    [own.step_m, other.step_m].map(|step_m| scale_m / step_m);
                let kink = [
                    (next, share),
                    (mouth, -share),
                    (other_next, other_share),
                    (other_mouth, -other_share),
                ];
                let pull = bending.min(other_bending) / scale_m.max(SHORT_STEP_M).powi(2);
                // Where only the limit changes, a car comes on at the higher one.
                let most = if is_a_meeting {
                    most.max(other_most)
                } else {
                    most.min(other_most)
                };
                let most_m = most * (scale_m + across_m);
                self.wishes.add(&kink, (0.0, pull), -most_m..=most_m);
                let [run, other_run] =
                    [own.step_m, other.step_m].map(|step_m| across_m / step_m / 2.0);
                let size = 1.0 + run.max(other_run);
                let bow = [
                    (mouth, 1.0 + run),
                    (next, -run),
                    (other_mouth, -1.0 - other_run),
                    (other_next, other_run),
                ];
                let most_m = most * across_m / size / 2.0;
                self.wishes.insist(
                    &bow.map(|(knot, weight)| (knot, weight / size)),
                    pull,
                    most_m,
                );
                self.level_with_way_through(pair, mouths, level);
            }
        }
    }

    /// A mouth that opens close beside the way between two others has that way's height, or it would put a hump in it.
    fn level_with_way_through(&mut self, through: [Mouth; 2], mouths: &[Mouth], grade: f32) {
        const NEAREST_M: f32 = 1.5;
        let draft = self.draft;
        let place = |(end, out_m): Mouth| draft.outward(end, out_m).position;
        let [from, to] = through.map(place);
        for &mouth in mouths.iter().filter(|mouth| !through.contains(mouth)) {
            let share = nearest_share(from, to, place(mouth));
            let gap_m =
                from.lerp(to, share).distance(place(mouth)) - draft.section(mouth.0).half_width_m();
            let [own, first, last] = [mouth, through[0], through[1]]
                .map(|(end, _)| self.thread(end).end(end.at_start)[0]);
            self.wishes.insist(
                &[(own, 1.0), (first, share - 1.0), (last, -share)],
                0.0,
                grade * gap_m.max(NEAREST_M),
            );
        }
    }
}
