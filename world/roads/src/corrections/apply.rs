//! Makes a map's corrections in its plan, and says which of them no longer fit.

use glam::Vec2;

use super::stretch::Piece;
use super::{Corrections, JunctionCorrection, LatLon, StreetCorrection};
use crate::polygon::segment_distance_m;
use crate::{
    Flow, Guess, LaneKind, MappedCamera, NodeControl, NodeId, Place, PlaceKind, PlanLane,
    Projection, StopLine, StreetPlan, Town, TurnsOnRed, WayId,
};

/// A mapped camera or crossing this near to a correction is the one that is meant.
const SAME_PLACE_M: f32 = 20.0;

impl Corrections {
    pub(crate) fn apply(&self, plan: &mut StreetPlan, projection: &Projection) {
        if let Some(name) = &self.name {
            plan.name.clone_from(name);
        }
        let misfit = |plan: &mut StreetPlan, what: &str, LatLon(north, east): LatLon| {
            let what = what.replace(char::is_control, " ");
            plan.misfits
                .push(format!("{what} at {north:.5}, {east:.5}"));
        };
        let mut locate = |what: &str, place: Option<LatLon>| {
            let position = place?.in_town(projection);
            let fits = plan.has_a_street_near(position);
            if !fits {
                misfit(plan, what, place?);
            }
            fits.then_some(position)
        };
        let (centre, home) = (
            locate("the test centre", self.centre),
            locate("the home", self.home),
        );
        plan.home = home;
        if let Some(position) = centre {
            plan.move_test_centre(position);
        }
        for junction in &self.junctions {
            if plan
                .correct_junction(junction, junction.at.in_town(projection))
                .is_none()
            {
                misfit(plan, "the junction", junction.at);
            }
        }
        for street in &self.streets {
            if plan
                .correct_street(street, street.at.in_town(projection))
                .is_none()
            {
                misfit(
                    plan,
                    street.street.as_deref().unwrap_or("the street"),
                    street.at,
                );
            }
        }
    }
}

impl StreetPlan {
    fn has_a_street_near(&self, position: Vec2) -> bool {
        let place = |node: NodeId| self.nodes[node.0].position;
        let mut pieces = self.ways.iter().flat_map(|way| way.nodes.windows(2));
        pieces.any(|ends| {
            segment_distance_m(place(ends[0]), place(ends[1]), position) < Town::FURTHEST_KERB_M
        })
    }

    fn move_test_centre(&mut self, position: Vec2) {
        let kind = PlaceKind::TestCentre;
        self.places.retain(|place| place.kind != kind);
        self.places.push(Place {
            kind,
            name: None,
            position,
            access: None,
        });
    }

    fn correct_junction(&mut self, correction: &JunctionCorrection, middle: Vec2) -> Option<()> {
        let degrees = self.degrees();
        let is_in_it = |node: &NodeId| {
            degrees[node.0] > 2 && self.nodes[node.0].position.distance(middle) < correction.reach_m
        };
        let meetings: Vec<NodeId> = (0..self.nodes.len()).map(NodeId).filter(is_in_it).collect();
        meetings.first()?;
        for node in meetings {
            if let Some(control) = correction.control {
                self.nodes[node.0].control = control;
                for approach in self.approaches(node, &degrees) {
                    self.take_signs_down(&approach);
                }
            }
            if let Some(crossings) = correction.crossings {
                self.nodes[node.0].crossing = crossings.into();
                let approaches = self.approaches(node, &degrees);
                self.take_crossings_up(
                    &approaches.concat(),
                    middle,
                    correction.reach_m + SAME_PLACE_M / 2.0,
                    node,
                );
            }
        }
        self.set_camera(correction.camera, middle, true);
        Some(())
    }

    /// Each stretch that leads to a junction.
    fn approaches(&mut self, node: NodeId, degrees: &[u32]) -> Vec<Vec<Piece>> {
        let touching = |plan: &Self| -> Vec<WayId> {
            (0..plan.ways.len())
                .filter(|way| plan.ways[*way].nodes.contains(&node))
                .map(WayId)
                .collect()
        };
        for way in touching(self) {
            self.cut_out(way, node, degrees);
        }
        let ways = touching(self);
        let approach = |way: WayId| {
            let away = self.onward((way, self.ways[way.0].nodes[0] == node), degrees);
            away.into_iter()
                .rev()
                .map(|(way, is_with)| (way, !is_with))
                .collect()
        };
        ways.into_iter().map(approach).collect()
    }

    fn correct_street(&mut self, correction: &StreetCorrection, point: Vec2) -> Option<()> {
        let ahead = Vec2::from_angle((90.0 - correction.heading_deg).to_radians());
        let (node, piece) = self.pin(point, ahead, correction.street.as_deref())?;
        let stretch = self.stretch_through(node, piece);
        for &(way, is_with) in &stretch {
            let way = &mut self.ways[way.0];
            if let Some(limit) = correction.limit {
                (way.forward.limit, way.backward.limit) = (limit, limit);
                way.guesses = way.guesses.without(Guess::Limit);
            }
            if let Some((own, other)) = correction.lanes {
                let (forward, backward) = if is_with { (own, other) } else { (other, own) };
                let limit = if way.forward.lanes.is_empty() {
                    way.backward.limit
                } else {
                    way.forward.limit
                };
                for (flow, count) in [(&mut way.forward, forward), (&mut way.backward, backward)] {
                    flow.limit = if flow.lanes.is_empty() {
                        limit
                    } else {
                        flow.limit
                    };
                    flow.offside_parking &= own.min(other) == 0;
                    set_general_lanes(flow, count.into());
                }
                way.divided &= own.min(other) == 0;
                way.guesses = way.guesses.without(Guess::Lanes).without(Guess::Direction);
            }
            way.priority = correction.priority.unwrap_or(way.priority);
        }
        let (last, is_with) = stretch[stretch.len() - 1];
        if let Some(arrows) = &correction.arrows {
            let way = &mut self.ways[last.0];
            let flow = if is_with {
                &mut way.forward
            } else {
                &mut way.backward
            };
            let mut painted = arrows.iter().cloned();
            for lane in flow
                .lanes
                .iter_mut()
                .filter(|lane| lane.kind == LaneKind::General)
            {
                lane.arrows = painted.next().unwrap_or_default();
            }
            way.guesses = way.guesses.without(Guess::Arrows);
        }
        if let Some(sign) = correction.sign {
            self.take_signs_down(&stretch);
            let end = self.end_of((last, is_with));
            self.lines.extend(Option::from(sign).map(|sign| StopLine {
                way: last,
                node: end,
                forward: Some(is_with),
                sign,
                on_red: TurnsOnRed::default(),
            }));
        }
        if let Some(crossing) = correction.crossing {
            self.nodes[node.0].crossing = crossing.into();
            self.take_crossings_up(&stretch, point, SAME_PLACE_M, node);
        }
        self.set_camera(correction.camera, self.nodes[node.0].position, false);
        Some(())
    }

    /// Those that face the traffic on a stretch at its end.
    fn take_signs_down(&mut self, stretch: &[Piece]) {
        let (first, is_with) = stretch[0];
        let ends = [
            self.end_of((first, !is_with)),
            self.end_of(stretch[stretch.len() - 1]),
        ];
        let [start, end] = ends.map(|node| self.nodes[node.0].position);
        self.lines.retain(|line| {
            let position = self.nodes[line.node.0].position;
            let faces = |is_with: bool| match line.forward {
                Some(forward) => forward == is_with,
                None => position.distance(end) < position.distance(start),
            };
            !stretch
                .iter()
                .any(|(way, is_with)| *way == line.way && faces(*is_with))
        });
    }

    fn take_crossings_up(&mut self, pieces: &[Piece], point: Vec2, reach_m: f32, kept: NodeId) {
        for node in pieces.iter().flat_map(|(way, _)| &self.ways[way.0].nodes) {
            let planned = &mut self.nodes[node.0];
            if *node != kept
                && planned.position.distance(point) < reach_m
                && planned.control == NodeControl::Auto
            {
                planned.crossing = None;
            }
        }
    }

    fn set_camera(&mut self, has_one: Option<bool>, position: Vec2, for_lights: bool) {
        let Some(has_one) = has_one else { return };
        (self.cameras).retain(|camera| {
            camera.for_lights != for_lights
                || camera.position.distance(position) > 2.0 * SAME_PLACE_M
        });
        self.cameras.extend(has_one.then_some(MappedCamera {
            position,
            watches: None,
            for_lights,
        }));
    }
}

/// Cycle, bus and parking lanes stay, unless nothing may drive that way at all.
fn set_general_lanes(flow: &mut Flow, count: usize) {
    let first = flow
        .lanes
        .iter()
        .position(|lane| lane.kind == LaneKind::General);
    flow.lanes
        .retain(|lane| count > 0 && !matches!(lane.kind, LaneKind::General | LaneKind::Footway));
    let place = first.unwrap_or(usize::MAX).min(flow.lanes.len());
    (flow.lanes).splice(place..place, vec![PlanLane::new(LaneKind::General); count]);
}
