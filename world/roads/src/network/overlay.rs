//! What the law asks at one place and moment: zones and restrictions over the immutable graph.

use crate::{Effect, LaneId, LaneZone, Network, Restriction, RoadClass, UserClass, When, Within};

impl Network {
    /// The zones that a lane passes through.
    pub fn zones_on(&self, lane: LaneId) -> &[LaneZone] {
        &self[lane].zones
    }

    /// Whether a point of a lane lies in a zone with this tag.
    pub fn in_zone(&self, lane: LaneId, along_m: f32, tag: &str) -> bool {
        let along_m = along_m.clamp(0.0, self[lane].length_m());
        let covers = |zone: &LaneZone| zone.along_m.start <= along_m && along_m <= zone.along_m.end;
        let zones = self.zones_on(lane);
        zones.iter().any(|zone| covers(zone) && zone.tag == tag)
    }

    /// The restrictions on this road user, here and now.
    pub fn restrictions_at(
        &self,
        lane: LaneId,
        along_m: f32,
        class: UserClass,
        when: When,
    ) -> impl Iterator<Item = &Restriction> {
        self.restrictions_for(lane).filter(move |restriction| {
            self.covers(&restriction.within, lane, along_m)
                && restriction.binds(class)
                && restriction.holds(when)
        })
    }

    /// The restrictions that cover any part of a lane, for anyone at any time. Most lanes have few
    /// or none, so a caller in a hot loop can note that once and skip [`Self::restrictions_at`].
    pub fn restrictions_on(&self, lane: LaneId) -> impl Iterator<Item = &Restriction> {
        self.restrictions_for(lane)
            .filter(move |restriction| match &restriction.within {
                Within::Zone(tag) => self.zones_on(lane).iter().any(|zone| zone.tag == *tag),
                within => self.covers(within, lane, 0.0),
            })
    }

    /// The speed limit for this road user, here and now; infinite where there is none.
    pub fn limit_mps(&self, lane: LaneId, along_m: f32, class: UserClass, when: When) -> f32 {
        let mut limit_mps = self[lane].limit_mps;
        for restriction in self.restrictions_for(lane) {
            if let Effect::Speed(speed) = restriction.effect
                && self.code.to_mps(speed) < limit_mps
                && restriction.binds(class)
                && self.covers(&restriction.within, lane, along_m)
                && restriction.holds(when)
            {
                limit_mps = self.code.to_mps(speed);
            }
        }
        limit_mps
    }

    /// A road's own restrictions end at its junctions, so that traffic can always turn away.
    fn restrictions_for(&self, lane: LaneId) -> impl Iterator<Item = &Restriction> {
        let signed = self[lane].on_road().map(|at| &self[at.road].restrictions);
        let general = self.code.restrictions.values();
        general.chain(signed.into_iter().flatten())
    }

    fn covers(&self, within: &Within, lane: LaneId, along_m: f32) -> bool {
        let road = || &self[self.road_of(lane)];
        match within {
            Within::Everywhere => true,
            Within::Zone(tag) => self.in_zone(lane, along_m, tag),
            Within::Lane(kind) => self[lane].kind == *kind,
            Within::Road(class) => road().class == *class,
            Within::Urban => road().urban,
            Within::Rural => !road().urban && road().class != RoadClass::Motorway,
        }
    }
}
