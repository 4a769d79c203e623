//! A way's lanes: how many, what for, and their arrows.

use super::Tags;
use crate::tally::Tally;
use crate::{Flow, LaneKind, Movement, PlanLane, RoadClass, Side};

const MOST_LANES: usize = 16;

/// Reads the lanes of one way. Directions are the map's own: 0 is forward and 1 is backward.
pub(super) struct LaneTags<'a> {
    pub tags: &'a Tags,
    pub side: Side,
    /// Whether traffic flows in each direction.
    pub flows: [bool; 2],
}

impl LaneTags<'_> {
    pub fn flows(&self, class: RoadClass, slip: bool, notes: &mut Tally) -> [Flow; 2] {
        let counts = self.counts(class, slip, notes);
        [0, 1].map(|direction| {
            let mut flow = Flow::general(counts[direction]);
            self.mark_bus_lanes(direction, &mut flow.lanes);
            self.mark_arrows(direction, &mut flow.lanes, notes);
            self.add_kerbside_lanes(direction, &mut flow);
            flow
        })
    }

    fn is_one_way(&self) -> bool {
        self.flows[0] != self.flows[1]
    }

    /// A key with this direction's suffix or, on a one-way street, without.
    fn directed(&self, key: &str, direction: usize) -> Option<&str> {
        let suffixed = self
            .tags
            .get(&format!("{key}:{}", ["forward", "backward"][direction]));
        suffixed.or_else(|| {
            self.tags
                .get(key)
                .filter(|_| self.is_one_way() && self.flows[direction])
        })
    }

    /// A `*:lanes` value's parts, from the kerbside.
    fn per_lane(&self, key: &str, direction: usize) -> Option<Vec<&str>> {
        let mut parts: Vec<&str> = self
            .directed(key, direction)?
            .split('|')
            .map(str::trim)
            .collect();
        if self.side == Side::Right {
            parts.reverse();
        }
        Some(parts)
    }

    fn counts(&self, class: RoadClass, slip: bool, notes: &mut Tally) -> [usize; 2] {
        let mut count = |value: Option<&str>| {
            let number = value?.split(';').next()?.trim().parse::<f32>().ok();
            let sane = number.filter(|number| (1.0..=MOST_LANES as f32).contains(number));
            if sane.is_none() && value != Some("0") {
                notes.count_example("lane counts not understood, replaced by the usual", || {
                    format!("`{}`", value.unwrap_or_default())
                });
            }
            sane.map(|number| number as usize)
        };
        let shared = count(self.tags.get("lanes:both_ways")).unwrap_or(0);
        let total = count(self.tags.get("lanes")).map(|total| total.saturating_sub(shared));
        let own = [0, 1].map(|direction| {
            let arrows = || {
                self.per_lane("turn:lanes", direction)
                    .map(|arrows| arrows.len())
                    .filter(|count| *count <= MOST_LANES)
            };
            let key = ["lanes:forward", "lanes:backward"][direction];
            count(self.tags.get(key))
                .or_else(|| arrows().filter(|_| total.is_none() || !self.is_one_way()))
        });
        let dual = self.is_one_way() && class <= RoadClass::Primary && !slip;
        let usual = if dual && (class <= RoadClass::Trunk || !self.tags.has("junction")) {
            2
        } else {
            1
        };
        [0, 1].map(|direction| {
            let rest = |total: usize| match own[1 - direction] {
                _ if self.is_one_way() => total,
                Some(other) => total.saturating_sub(other),
                None => (total + 1 - direction) / 2,
            };
            let count = own[direction].or(total.map(rest)).unwrap_or(usual);
            if self.flows[direction] {
                count.max(1)
            } else {
                0
            }
        })
    }

    fn mark_bus_lanes(&self, direction: usize, lanes: &mut [PlanLane]) {
        let mut for_buses = vec![false; lanes.len()];
        for (key, marker) in [
            ("bus:lanes", "designated"),
            ("psv:lanes", "designated"),
            ("motor_vehicle:lanes", "no"),
            ("access:lanes", "no"),
        ] {
            let parts = self
                .per_lane(key, direction)
                .filter(|parts| parts.len() == lanes.len());
            for (part, for_buses) in parts.into_iter().flatten().zip(&mut for_buses) {
                *for_buses |= part == marker;
            }
        }
        let counted = ["lanes:psv", "lanes:bus"].iter().any(|key| {
            let both_ways = self
                .tags
                .get(key)
                .and_then(|count| count.parse::<u8>().ok())
                .is_some_and(|count| count > 1);
            both_ways
                || self
                    .directed(key, direction)
                    .is_some_and(|count| count != "0")
        });
        let at_kerb = counted || self.beside("busway", direction, true) == Some("lane");
        if let Some(kerbside) = for_buses
            .first()
            .copied()
            .filter(|_| at_kerb && !for_buses.contains(&true))
        {
            for_buses[0] = !kerbside;
        }
        // The map's count may leave the bus lane out, and cars must keep one.
        if for_buses.contains(&false) {
            let marked = lanes
                .iter_mut()
                .zip(for_buses)
                .filter(|(_, for_buses)| *for_buses);
            marked.for_each(|(lane, _)| lane.kind = LaneKind::Bus);
        }
    }

    fn mark_arrows(&self, direction: usize, lanes: &mut [PlanLane], notes: &mut Tally) {
        let Some(parts) = self.per_lane("turn:lanes", direction) else {
            return;
        };
        if parts.len() != lanes.len() {
            return notes.count("turn arrows that do not match the number of lanes, ignored");
        }
        let towards = |side| {
            if side == self.side {
                Movement::Kerbside
            } else {
                Movement::Offside
            }
        };
        let movement = |arrow: &str| match arrow.trim() {
            "left" | "slight_left" | "sharp_left" => towards(Side::Left),
            "right" | "slight_right" | "sharp_right" => towards(Side::Right),
            "reverse" => Movement::UTurn,
            _ => Movement::Straight,
        };
        for (lane, part) in lanes
            .iter_mut()
            .zip(parts)
            .filter(|(_, part)| !["", "none"].contains(part))
        {
            lane.arrows = part.split(';').map(movement).collect();
        }
    }

    /// The value of a key that has `:left`, `:right` and `:both` forms, for one kerb.
    fn beside(&self, key: &str, direction: usize, kerbside: bool) -> Option<&str> {
        let left = (self.side == Side::Left) == ((direction == 0) == kerbside);
        let sided =
            [if left { "left" } else { "right" }, "both"].map(|side| format!("{key}:{side}"));
        self.tags.first(&[&sided[0], &sided[1], key])
    }

    fn add_kerbside_lanes(&self, direction: usize, flow: &mut Flow) {
        if !self.flows[direction] {
            return;
        }
        let parked = |kerbside| {
            let value = self
                .beside("parking:lane", direction, kerbside)
                .or(self.beside("parking", direction, kerbside));
            value.is_some_and(|value| {
                ["parallel", "diagonal", "perpendicular", "marked", "lane"].contains(&value)
            })
        };
        let extras = [
            (
                LaneKind::Cycle,
                self.beside("cycleway", direction, true) == Some("lane"),
            ),
            (LaneKind::Parking, parked(true)),
            (
                LaneKind::Shoulder,
                self.beside("shoulder", direction, true) == Some("yes"),
            ),
        ];
        for (kind, _) in extras.into_iter().filter(|(_, present)| *present) {
            flow.lanes.insert(0, PlanLane::new(kind));
        }
        flow.offside_parking = self.is_one_way() && parked(false);
    }
}
