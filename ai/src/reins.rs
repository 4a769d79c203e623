//! Telling the driver behind an autopilot where to go and what to do wrong.

use giveway_roads::{Conflict, JunctionId, LaneId, LaneSpot, StretchId};
use giveway_sim::{Clock, UserId, Weather};

use crate::driver::{Activity, Driver};
use crate::moment::Moment;
use crate::navigator::Navigator;
use crate::routing::head_for;
use crate::street::Street;
use crate::traffic::Traffic;

/// A hold on one driver. What it is told of its pedals lasts until the next traffic step.
pub struct Reins<'a> {
    driver: &'a mut Driver,
    street: &'a Street,
    navigator: &'a mut Navigator,
    moment: Moment<'a>,
}

/// Where a driver is, and what lies just ahead of it.
#[derive(Clone, Debug)]
pub struct RoadAhead {
    /// The lane or turn under its front bumper.
    pub lane: LaneId,
    /// What is left of that.
    pub to_lane_end_m: f32,
    /// Its speed.
    pub speed_mps: f32,
    /// The turns that it means to take, and how far off each is.
    pub turns: Vec<(LaneId, f32)>,
    /// The first of them that it may not yet enter.
    pub line: Option<(LaneId, f32)>,
    /// The gap to whatever it is following.
    pub gap_m: Option<f32>,
    /// The speed of that.
    pub lead_speed_mps: f32,
    /// The limit where it is.
    pub limit_mps: f32,
    /// Whether it is moving across, or signalling to.
    pub is_changing_lane: bool,
}

impl Traffic {
    /// A hold on a road user's driver, if it has one.
    pub fn reins(&mut self, user: UserId, clock: &Clock, weather: &Weather) -> Option<Reins<'_>> {
        let (driver, street) = self.roster.with_street(user, &self.street)?;
        Some(Reins {
            driver,
            street,
            navigator: &mut self.navigator,
            moment: Moment::new(&self.atlas, clock, weather),
        })
    }
}

impl Reins<'_> {
    /// What the driver has before it.
    pub fn ahead(&self) -> RoadAhead {
        let driver = &*self.driver;
        let turns = driver
            .itinerary
            .ahead()
            .skip(1)
            .filter(|(_, leg)| leg.is_turn);
        RoadAhead {
            lane: driver.leg().lane,
            to_lane_end_m: driver.to_lane_end_m(),
            speed_mps: driver.speed_mps,
            turns: turns
                .map(|(_, leg)| (leg.lane, leg.start_m - driver.front_m))
                .collect(),
            line: driver.outlook.line,
            gap_m: driver.outlook.leader.map(|leader| leader.gap_m),
            lead_speed_mps: (driver.outlook.leader).map_or(0.0, |leader| leader.body.speed_mps),
            limit_mps: (driver.leg().slow_zone).map_or(driver.leg().limit_mps, |zone| zone.2),
            is_changing_lane: matches!(driver.activity, Activity::MovingOver { .. })
                || driver.is_shifting(),
        }
    }

    /// Those who are bound for the other side of a conflict: how far each is from its line, and its speed.
    pub fn coming(
        &self,
        junction: JunctionId,
        conflict: &Conflict,
    ) -> impl Iterator<Item = (f32, f32)> {
        self.street.coming(junction, conflict)
    }

    /// Sends the driver along the roads of these lanes, by the quickest way to the first.
    pub fn follow(&mut self, lanes: impl Iterator<Item = LaneId>) {
        let router = self.moment.atlas.router(self.driver.gauge());
        let mut goals: Vec<StretchId> = lanes.map_while(|lane| router.stretch_of(lane)).collect();
        // A loop that comes back to a stretch would leave it open which visit the driver is on.
        let repeat = (1..goals.len()).find(|step| goals[..*step].contains(&goals[*step]));
        goals.truncate(repeat.unwrap_or(goals.len()));
        // A driver who has had to give up a lane is not sent back to it before the junction.
        if !goals.is_empty() && self.driver.memory.gave_up_lane != Some(self.driver.leg().lane) {
            head_for(self.driver, &goals, false, self.navigator, &self.moment);
        }
    }

    /// The acceleration that the driver is asking of its vehicle.
    pub fn acceleration_mps2(&mut self) -> &mut f32 {
        &mut self.driver.outlook.acceleration_mps2
    }

    /// Brakes to a stop at its ordinary rate.
    pub fn brake(&mut self) {
        let braking_mps2 = self.driver.temperament.braking_mps2;
        self.driver.outlook.allow(-braking_mps2);
        // Its next decision is acted on before the reins are taken again, and the car would creep.
        self.driver.orders.most_mps2 = Some(-braking_mps2);
    }

    /// Is down to a speed by the time that it has gone so far.
    pub fn slow_to(&mut self, speed_mps: f32, distance_m: f32) {
        let pace = self.driver.pace(&self.moment);
        self.driver
            .outlook
            .allow(pace.slow_to(speed_mps, distance_m));
    }

    /// Has it pull up at a kerb on its way and wait there, or drive on. With `true` it goes into the parking lane.
    pub fn pull_up_at(&mut self, kerb: Option<(LaneSpot, bool)>) {
        self.driver.orders.pulls_up_at = kerb;
    }

    /// Stops so far short of the next line.
    pub fn wait_at_line(&mut self, short_m: f32) {
        let driver = &mut *self.driver;
        driver.outlook.allow(
            driver
                .pace(&self.moment)
                .stop_in(driver.to_lane_end_m() - short_m),
        );
        for leg in &mut driver.itinerary.legs[driver.itinerary.current + 1..] {
            leg.claim = None;
        }
    }

    /// Has it leave its indicators alone, unless it does so anyway.
    pub fn forget_to_signal(&mut self, forgets: bool) {
        if self.driver.temperament.forgets_to_signal == 0.0 {
            self.driver.orders.forgets_to_signal = forgets;
        }
    }

    /// Has it drive past people who wait to cross.
    pub fn ignore_people_waiting(&mut self, ignores: bool) {
        self.driver.orders.ignores_waiting = ignores;
    }

    /// Has the vehicle run so far towards the kerb of where the driver means it to.
    pub fn stray(&mut self, kerbward_m: f32) {
        self.driver.orders.strays_left_m = kerbward_m * self.moment.kerbside().leftward();
    }

    /// Has it go through the next light, whatever that shows.
    pub fn run_red_light(&mut self, runs: bool) {
        self.driver.orders.runs_next_red = runs;
    }

    /// Has it drive at this multiple of the limit, or as it would.
    pub fn set_speed_factor(&mut self, factor: Option<f32>) {
        self.driver.orders.speed_factor = factor;
    }

    /// Steers so that its side is `over_m` beyond the edge of its lane after `within_m`.
    pub fn steer_over_the_kerb(&mut self, over_m: f32, within_m: f32) {
        let kerbward_m = self.driver.room_to_the_kerb_m(&self.moment) + over_m;
        self.driver.shift = self
            .driver
            .shift_to(kerbward_m * self.moment.kerbside().leftward(), within_m);
    }
}
