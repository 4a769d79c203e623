//! Opening cases, and working on them.

use giveway_sim::{TRAFFIC_STEP_S, UserId};

use super::bearing::Bearing;
use super::beat::Beat;
use super::case::{Case, STANDING_MPS};
use super::force::Police;
use super::news::{Radio, Stage};
use super::unit::{Tactic, Unit};
use crate::driver::{Stop, StopReason};

/// A unit signals from this near, and its signal can be seen from further once it has.
const SIGNALS_FROM_M: f32 = 40.0;
const SIGNAL_SEEN_M: f32 = 58.0;

impl Police {
    pub(super) fn open_case(
        &mut self,
        suspect: UserId,
        officer: UserId,
        is_player: bool,
        beat: &mut Beat,
    ) {
        let Some(seen) = beat
            .users
            .get(suspect)
            .filter(|_| self.case(suspect).is_none())
            .cloned()
        else {
            return;
        };
        let is_witness = |unit: &&mut Unit| {
            unit.user == officer || unit.officer.as_ref().is_some_and(|own| own.user == officer)
        };
        let unit = self
            .units
            .iter_mut()
            .flatten()
            .find(is_witness)
            .filter(|unit| unit.is_free());
        let is_behind = |unit: &Unit| {
            beat.users
                .get(unit.user)
                .is_some_and(|car| Bearing::of(&seen, car).is_behind())
        };
        match unit {
            Some(unit) if is_player || (is_behind(unit) && self.cases.is_empty()) => {
                unit.suspect = Some(suspect)
            }
            _ if !is_player => return,
            _ => {}
        }
        let case = Case {
            suspect,
            is_player,
            stage: Stage::Following,
            level: 0,
            elapsed_share: 0.0,
            seen,
            unseen_s: 0.0,
            standing_s: 0.0,
            lead: None,
            age_s: 0.0,
            signalled_s: 0.0,
            driven_on_s: 0.0,
            bolting_s: 0.0,
            chased_s: 0.0,
            check: None,
            next_roadblock_s: 0.0,
        };
        case.announce(Radio::Following, beat);
        self.cases.push(case);
    }

    /// A patrol that gets a good look at a vehicle that it has been told of stops it.
    pub(super) fn recognise(&mut self, beat: &mut Beat) {
        const KNOWN_FROM_M: (f32, f32) = (15.0, 70.0);
        let Some((vehicle, notoriety)) = self
            .look_out
            .filter(|(vehicle, _)| self.case(*vehicle).is_none())
        else {
            return;
        };
        let range_m = KNOWN_FROM_M.0 + notoriety * (KNOWN_FROM_M.1 - KNOWN_FROM_M.0);
        if let Some(unit) = self
            .units
            .iter()
            .flatten()
            .find(|unit| unit.is_free() && beat.sees(unit.user, vehicle, range_m))
        {
            self.calls.push((vehicle, unit.user));
            beat.say(
                vehicle,
                Radio::Recognised,
                beat.users
                    .get(vehicle)
                    .and_then(|user| Some(user.on_lane?.lane)),
            );
        }
    }

    pub(super) fn crew(&self, suspect: UserId) -> impl Iterator<Item = &Unit> {
        (self.units.iter().flatten()).filter(move |unit| unit.suspect == Some(suspect))
    }

    /// One step of a case. False once it is closed.
    pub(super) fn work_on(&mut self, case: &mut Case, beat: &mut Beat) -> bool {
        self.look_for(case, beat);
        let range_m = if case.stage == Stage::Following {
            SIGNALS_FROM_M
        } else {
            SIGNAL_SEEN_M
        };
        let signals = |unit: &&Unit| {
            let bearing = beat
                .users
                .get(unit.user)
                .map(|car| Bearing::of(&case.seen, car));
            unit.sees_suspect
                && bearing.is_some_and(|bearing| {
                    (bearing.distance_m < range_m || case.is_going_nowhere())
                        && (bearing.goes_its_way() || case.standing_s > 0.0 || case.has_fled())
                })
        };
        let signalling: Vec<UserId> = self
            .crew(case.suspect)
            .filter(signals)
            .map(|unit| unit.user)
            .collect();
        // A car that has just begun to move has left the officer behind.
        let stands = (beat.users.get(case.suspect))
            .is_some_and(|suspect| suspect.speed_mps.abs() < crate::pace::STANDING_MPS);
        let at_window = self.crew(case.suspect).find_map(|unit| {
            unit.officer
                .as_ref()
                .filter(|officer| stands && officer.is_at_window())
                .map(|officer| officer.user)
        });
        let ending = match beat.users.get(case.suspect) {
            Some(_) => case.advance(!signalling.is_empty(), at_window, beat),
            None => Some(Radio::LostTrack),
        };
        for unit in self
            .units
            .iter_mut()
            .flatten()
            .filter(|unit| unit.suspect == Some(case.suspect))
        {
            unit.suspect = unit.suspect.filter(|_| ending.is_none());
            if let Some(car) = beat.users.get_mut(unit.user) {
                car.stop_signal = unit.suspect.filter(|_| signalling.contains(&unit.user));
            }
        }
        obey(
            case,
            ending.is_none() && case.stage != Stage::Following,
            beat,
        );
        if let Some(radio) = ending {
            case.announce(radio, beat);
        } else if case.is_player && beat.is_due(1) {
            self.reinforce(
                case,
                case.has_fled()
                    .then(|| beat.orders.level_after(case.chased_s).1),
                beat,
            );
        }
        ending.is_none()
    }

    /// Any unit that sees a suspect who has fled joins in.
    fn look_for(&mut self, case: &mut Case, beat: &Beat) {
        let sight_m = beat.orders.sight_m;
        for unit in self.units.iter_mut().flatten() {
            if unit.suspect == Some(case.suspect) || (case.has_fled() && unit.is_free()) {
                let eyes = unit
                    .officer
                    .as_ref()
                    .map_or(unit.user, |officer| officer.user);
                unit.sees_suspect = beat.sees(eyes, case.suspect, sight_m);
                unit.suspect = unit.suspect.or(unit.sees_suspect.then_some(case.suspect));
            }
        }
        match beat
            .users
            .get(case.suspect)
            .filter(|_| self.crew(case.suspect).any(|unit| unit.sees_suspect))
        {
            Some(suspect) => {
                case.standing_s = if suspect.speed_mps.abs() < STANDING_MPS {
                    case.standing_s + TRAFFIC_STEP_S
                } else {
                    0.0
                };
                (case.seen, case.unseen_s) = (suspect.clone(), 0.0);
            }
            None => (case.unseen_s, case.standing_s) = (case.unseen_s + TRAFFIC_STEP_S, 0.0),
        }
        let handicap_m = |unit: &Unit| {
            const TURNING_ROUND_M: f32 = 200.0;
            const KEEPS_THE_LEAD_M: f32 = 15.0;
            let bearing = Bearing::of(&case.seen, beat.users.get(unit.user)?);
            // On foot it does not matter which way the car faces.
            let cost_m = match unit.tactic {
                _ if unit.officer.is_some() => 0.0,
                Tactic::Attend => bearing.distance_m / 10.0 + KEEPS_THE_LEAD_M,
                _ => bearing.distance_m + TURNING_ROUND_M * f32::from(!bearing.is_behind()),
            };
            Some((
                cost_m - KEEPS_THE_LEAD_M * f32::from(case.lead == Some(unit.user)),
                unit.user,
            ))
        };
        case.lead = self
            .crew(case.suspect)
            .filter_map(handicap_m)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, user)| user);
    }
}

/// A driver of ours who is told to stop pulls in at the first safe place, and stays until it may go.
fn obey(case: &Case, must_stop: bool, beat: &mut Beat) {
    /// Room for the police behind, and to pull out again before the junction.
    const CLEAR_OF_JUNCTIONS_M: f32 = 22.0;
    let Some(driver) = beat
        .traffic
        .roster
        .driver_of_mut(case.suspect)
        .filter(|driver| !driver.temperament.flees)
    else {
        return;
    };
    driver.orders.is_wanted = must_stop;
    if !must_stop {
        driver.errands.call_off(StopReason::Police);
    } else if driver.errands.stop.is_none() && !driver.leg().is_turn {
        let lane = driver.leg().lane;
        let along_m = (driver.along_m()
            + driver.pace(beat.moment).deciding_distance_m()
            + 2.0 * driver.size.length_m)
            .max(CLEAR_OF_JUNCTIONS_M);
        let facts = &beat.moment.atlas[lane];
        let is_clear = beat
            .moment
            .atlas
            .details(lane)
            .crossings
            .iter()
            .all(|(_, at_m)| (at_m.start - along_m).abs() > CLEAR_OF_JUNCTIONS_M);
        if is_clear && along_m + CLEAR_OF_JUNCTIONS_M < facts.length_m && facts.ring.is_none() {
            let kerbward_m = driver.room_to_the_kerb_m(beat.moment);
            driver.errands.stop = Some(Stop {
                reason: StopReason::Police,
                lane,
                along_m,
                kerbward_m,
                wait_s: f32::MAX,
            });
        }
    }
}
