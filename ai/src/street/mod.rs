//! The snapshot: what drivers can see of one another.
//!
//! It is rebuilt from the drivers at the start of every step. Nothing is ever released, so nothing
//! can leak, and a driver's decision needs no access to any other driver.

mod marks;
mod sparse;

use std::ops::Range;

use giveway_roads::{Conflict, CrossingId, JunctionId, LaneId};
use giveway_sim::{Footprint, UserId};
use smallvec::SmallVec;

use crate::atlas::Atlas;
pub(crate) use marks::{Approach, Crosser, CrossingUse, Hold, Marks, Occupant, Presence};
use sparse::Sparse;

/// Who is where, for one step.
#[derive(Clone, Debug)]
pub(crate) struct Street {
    occupants: Sparse<SmallVec<[Occupant; 3]>>,
    crossers: Sparse<SmallVec<[Crosser; 2]>>,
    approaches: Sparse<(f32, Approach)>,
    /// By user slot: how long those behind have been held up.
    pressures_s: Vec<f32>,
    /// By junction: the longest that anyone who is first at a line there has been held up.
    pleas_s: Sparse<f32>,
    claims_given: u64,
    /// How many drivers are on, or let onto, each ring.
    pub ring_loads: Vec<u32>,
    /// Whether traffic must stop for each crossing, and whether anyone is on it yet.
    pub crossings: Vec<CrossingUse>,
    /// The unmarked crossings at which someone waits for a gap.
    pub waited_at: Vec<CrossingId>,
    /// The stretches of lanes that are level with a school bus whose lamps bind them.
    pub school_buses: Vec<(LaneId, Range<f32>)>,
    /// The very outlines of outsiders, for long vehicles to keep their swing clear of.
    pub outlines: Vec<Footprint>,
    /// The trailers that outsiders tow, which are no road users of their own.
    pub trailers: Vec<giveway_sim::RoadUser>,
    /// In a street that one driver has seen for itself: a turn at which it cannot yet see what is coming.
    pub blind_turn: Option<LaneId>,
}

impl Street {
    pub fn new(atlas: &Atlas) -> Self {
        let network = atlas.network();
        Self {
            occupants: Sparse::new(network.lanes.len()),
            crossers: Sparse::new(network.junctions.len()),
            approaches: Sparse::new(network.lanes.len()),
            pressures_s: Vec::new(),
            pleas_s: Sparse::new(network.junctions.len()),
            claims_given: 0,
            ring_loads: vec![0; atlas.ring_berths.len()],
            crossings: vec![CrossingUse::Empty; network.crossings.len()],
            waited_at: Vec::new(),
            school_buses: Vec::new(),
            outlines: Vec::new(),
            trailers: Vec::new(),
            blind_turn: None,
        }
    }

    /// Forgets everyone, for them to be put back where they now are.
    pub fn clear(&mut self) {
        self.occupants.clear();
        self.crossers.clear();
        self.pleas_s.clear();
        self.pressures_s.fill(0.0);
        self.ring_loads.fill(0);
        self.approaches.clear();
        self.school_buses.clear();
        self.outlines.clear();
        self.trailers.clear();
    }

    /// Everything on a lane, from the back.
    pub fn on(&self, lane: LaneId) -> &[Occupant] {
        self.occupants.get(lane.index()).map_or(&[], |list| list)
    }

    /// What is on a lane with its front behind a point, and what with its front beyond it.
    #[inline]
    pub fn split_at(&self, lane: LaneId, along_m: f32) -> (&[Occupant], &[Occupant]) {
        let all = self.on(lane);
        all.split_at(
            all.iter()
                .take_while(|occupant| occupant.front_m <= along_m)
                .count(),
        )
    }

    /// Whoever is nearest to entering a lane: its front, as a negative distance along the lane, and its speed.
    pub fn next_to_arrive(&self, lane: LaneId, atlas: &Atlas) -> Option<(f32, f32)> {
        let network = atlas.network();
        let arrivals = network[lane]
            .previous
            .iter()
            .filter_map(|id| Some((*id, network[*id].turn()?)))
            .flat_map(|(id, turn)| {
                let length_m = atlas[id].length_m;
                let claimed = self
                    .crossers(turn.junction)
                    .iter()
                    .filter(move |crosser| crosser.turn == id && crosser.is_short_of(length_m));
                let unclaimed = self
                    .approaching(id)
                    .filter(|approach| !approach.hold.is_some_and(Hold::will_last));
                claimed
                    .map(|crosser| (crosser.front_m, crosser.speed_mps))
                    .chain(unclaimed.map(|approach| (-approach.distance_m, approach.speed_mps)))
                    .map(move |(front_m, speed_mps)| (front_m - length_m, speed_mps))
            });
        // The one that will get there first, which need not be the nearest.
        arrivals.max_by(|a, b| (a.0 + 3.0 * a.1).total_cmp(&(b.0 + 3.0 * b.1)))
    }

    /// As [`Self::next_to_arrive`], for a turn.
    pub fn next_onto_turn(&self, lane: LaneId, atlas: &Atlas) -> Option<(f32, f32)> {
        let crossers = self.crossers(atlas.network()[lane].turn()?.junction).iter();
        let coming = crossers.filter(|crosser| crosser.turn == lane && crosser.is_short_of(0.0));
        coming
            .map(|crosser| (crosser.front_m, crosser.speed_mps))
            .max_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub fn beside_school_buses(&self, lane: LaneId) -> impl Iterator<Item = &Range<f32>> {
        (self.school_buses.iter()).filter_map(move |(on, at_m)| (*on == lane).then_some(at_m))
    }

    /// Everyone with a claim at a junction.
    pub fn crossers(&self, junction: JunctionId) -> &[Crosser] {
        self.crossers.get(junction.index()).map_or(&[], |list| list)
    }

    /// Those who are bound for the other side of a conflict: how far each is from its line, and its speed.
    pub fn coming(
        &self,
        junction: JunctionId,
        conflict: &Conflict,
    ) -> impl Iterator<Item = (f32, f32)> {
        let claimed = (self.crossers(junction).iter()).filter(|crosser| {
            crosser.turn == conflict.other && crosser.tail_m() < conflict.theirs_m.end
        });
        let unclaimed = self.approaching(conflict.other);
        (claimed.map(|crosser| (-crosser.front_m, crosser.speed_mps)))
            .chain(unclaimed.map(|foe| (foe.distance_m, foe.speed_mps)))
    }

    /// Takes back a claim, as when a wait inside the junction becomes a claim to the whole turn.
    pub fn remove_crosser(&mut self, junction: JunctionId, user: UserId, turn: LaneId) {
        self.crossers
            .entry(junction.index(), SmallVec::new)
            .retain(|crosser| (crosser.user, crosser.turn) != (user, turn));
    }

    pub fn pressure_s(&self, user: UserId) -> f32 {
        self.pressures_s.get(user.slot()).copied().unwrap_or(0.0)
    }

    /// Whether anyone at a line of a junction has been held up for longer than this.
    pub fn has_plea_over(&self, junction: JunctionId, held_up_s: f32) -> bool {
        self.pleas_s
            .get(junction.index())
            .is_some_and(|plea_s| *plea_s > held_up_s)
    }

    /// A place in the order of claims, after all so far.
    pub fn next_order(&mut self) -> u64 {
        self.claims_given += 1;
        self.claims_given
    }

    pub fn approaching(&self, turn: LaneId) -> Option<&Approach> {
        self.approaches
            .get(turn.index())
            .map(|(_, approach)| approach)
    }

    /// Puts in whatever `make` marks.
    pub fn show(&mut self, make: impl FnOnce(&mut Marks)) {
        let mut marks = Marks::default();
        make(&mut marks);
        self.add(&marks);
    }

    pub fn add(&mut self, marks: &Marks) {
        for (lane, occupant) in &marks.occupants {
            let list = self.occupants.entry(lane.index(), SmallVec::new);
            list.push(*occupant);
            let mut place = list.len() - 1;
            while place > 0 && list[place - 1].front_m > occupant.front_m {
                list.swap(place - 1, place);
                place -= 1;
            }
        }
        for (junction, crosser) in &marks.crossers {
            self.crossers
                .entry(junction.index(), SmallVec::new)
                .push(*crosser);
        }
        for (junction, turn, ranked @ (rank, approach)) in &marks.approaches {
            let first = self.approaches.entry(turn.index(), || *ranked);
            if *rank < first.0 {
                *first = *ranked;
            }
            if approach.pleading_s > 0.0 {
                let plea_s = self.pleas_s.entry(junction.index(), || 0.0);
                *plea_s = plea_s.max(approach.pleading_s);
            }
        }
        for ring in &marks.rings {
            self.ring_loads[usize::from(ring.0)] += 1;
        }
        for (user, held_up_s) in &marks.pressures_s {
            if self.pressures_s.len() <= user.slot() {
                self.pressures_s.resize(user.slot() + 1, 0.0);
            }
            self.pressures_s[user.slot()] = held_up_s.max(self.pressures_s[user.slot()]);
        }
    }
}
