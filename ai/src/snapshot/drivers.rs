//! Showing a driver to the others.

use giveway_roads::UserClass;

use crate::atlas::Gauge;
use crate::driver::{Activity, Claim, Driver, Leg, Pass};
use crate::manoeuvre::Manoeuvre;
use crate::moment::Moment;
use crate::street::{Approach, Crosser, Hold, Marks, Occupant, Presence};

/// Puts the body on its lanes, its claims at their junctions, and its approach before the rest.
pub(crate) fn show_driver(driver: &Driver, marks: &mut Marks, moment: &Moment) {
    const CHANGE_S: f64 = 3.0;
    let body = occupant(driver);
    let (mut ring, mut held) = (None, false);
    for (index, leg) in driver.itinerary.legs.iter().enumerate() {
        if index <= driver.itinerary.current {
            marks
                .occupants
                .push((leg.lane, body.measured_from(leg.start_m)));
        }
        match (leg.facts.junction, leg.claim) {
            (None, _)
                if leg.start_m < driver.front_m + body.open_m && leg.end_m > driver.front_m =>
            {
                ring = leg.facts.ring;
            }
            (Some(_), Some(claim)) => show_claim(driver, leg, claim, body.open_m, marks, moment),
            (Some(junction), None) if !held => {
                marks
                    .approaches
                    .push((junction, leg.lane, approach(driver, leg, moment).ranked()));
                // Whoever judges a gap beyond a light has to reckon with its changing.
                let changes_soon = driver.itinerary.lights_change_s < moment.time_s + CHANGE_S;
                held = leg.hold.is_some_and(Hold::will_last) && !changes_soon;
            }
            _ => {}
        }
    }
    marks.rings.extend(ring);
    if let Some(ghost) = driver.ghost {
        let sides_m = (body.sides_m.0 - ghost.left_m, body.sides_m.1 - ghost.left_m);
        marks.occupants.push((
            ghost.lane,
            Occupant {
                sides_m,
                ..body.measured_from(ghost.start_m)
            },
        ));
    }
    let asking = Occupant {
        presence: Presence::Asking,
        ..body
    };
    let on_own_lane = || {
        (
            driver.leg().lane,
            asking.measured_from(driver.leg().start_m),
        )
    };
    match driver.activity {
        Activity::Rejoining { .. } => marks.occupants.push(on_own_lane()),
        Activity::MovingOver {
            to, needs_it: true, ..
        } if !driver.leg().is_turn => {
            let start_m = driver.front_m - driver.along_neighbour_m(to, moment);
            marks.occupants.push((to, asking.measured_from(start_m)));
        }
        Activity::Passing(pass) => {
            show_borrowed_lane(driver, pass, marks);
            // If the queue closed up beside it, it would have nowhere to go.
            marks.occupants.push(on_own_lane());
        }
        _ => {}
    }
    press_the_leader(driver, marks);
}

fn press_the_leader(driver: &Driver, marks: &mut Marks) {
    const FELT_FROM_S: f32 = 15.0;
    const FELT_WITHIN_M: f32 = 50.0;
    if driver.pressure_s > FELT_FROM_S
        && let Some(leader) = driver
            .outlook
            .leader
            .filter(|leader| leader.gap_m < FELT_WITHIN_M)
    {
        marks
            .pressures_s
            .push((leader.body.user, driver.pressure_s));
    }
}

/// Puts the body on the lane under its front alone.
pub(crate) fn show_on_its_lane(driver: &Driver, marks: &mut Marks) {
    marks.occupants.push((
        driver.leg().lane,
        occupant(driver).measured_from(driver.leg().start_m),
    ));
}

pub(crate) fn show_borrowed_lane(driver: &Driver, pass: Pass, marks: &mut Marks) {
    if let Some((lane, [tail_m, front_m])) = pass.borrowed {
        let borrowed = Occupant {
            presence: Presence::Borrowed,
            tail_m,
            front_m,
            sides_m: (-1.5, 1.5),
            speed_mps: 0.0,
            open_m: 0.0,
            ..occupant(driver)
        };
        marks.occupants.push((lane, borrowed));
    }
}

pub(crate) fn show_claim(
    driver: &Driver,
    leg: &Leg,
    claim: Claim,
    open_m: f32,
    marks: &mut Marks,
    moment: &Moment,
) {
    let Some(junction) = leg.facts.junction else {
        return;
    };
    let crosser = Crosser {
        user: driver.user,
        turn: leg.lane,
        order: claim.order,
        reach_m: claim.reach_m,
        is_booking: claim.is_booking,
        front_m: driver.front_m - leg.start_m,
        length_m: driver.size.length_m,
        speed_mps: driver.speed_mps,
        standing_s: driver.standing_s,
        open_m,
        swings_wide: driver.swings_wide(leg, moment.atlas),
    };
    marks.crossers.push((junction, crosser));
}

/// The body, on the itinerary's scale.
fn occupant(driver: &Driver) -> Occupant {
    let (tail_left_m, to_left_m) = (
        driver.shift.left_at(driver.tail_m()),
        driver.shift.to_left_m,
    );
    // A long body cuts across a bend.
    let cut_m = match driver.gauge() {
        Gauge::Long | Gauge::Steered | Gauge::Articulated => {
            ((driver.size.length_m / driver.leg().facts.tightest).powi(2) / 8.0).min(0.6)
        }
        Gauge::Light => 0.0,
    };
    let half_m = driver.size.width_m / 2.0 + cut_m;
    let is_about_to_go = driver.memory.leaving_stop_s > 0.0
        || driver.errands.stop.is_some_and(|stop| stop.wait_s <= 0.0);
    let holds_up_traffic = driver.class == UserClass::Bicycle
        || (driver.standing_s > 0.0 && driver.shows_beacons() && !driver.orders.siren)
        || (driver.is_doing(Manoeuvre::PullUp) && !is_about_to_go)
        || matches!(
            driver.chosen.manoeuvre,
            Manoeuvre::MakeWay | Manoeuvre::StopAfterCrash
        );
    Occupant {
        user: driver.user,
        presence: if driver.is_doing(Manoeuvre::BackOff) {
            Presence::Backing
        } else if holds_up_traffic {
            Presence::Obstruction
        } else {
            Presence::Traffic
        },
        tail_m: driver.tail_m(),
        front_m: driver.front_m,
        sides_m: (
            tail_left_m.min(to_left_m) - half_m,
            tail_left_m.max(to_left_m) + half_m,
        ),
        speed_mps: driver.speed_mps,
        standing_s: driver.standing_s,
        open_m: driver.open_m(),
    }
}

fn approach(driver: &Driver, leg: &Leg, moment: &Moment) -> Approach {
    /// One who stands this near the line is behind nobody but a driver who waits inside the junction.
    const SECOND_M: f32 = 6.5;
    let is_near =
        driver.at_line_s > 0.0 || (driver.standing_s > 0.0 && driver.to_lane_end_m() < SECOND_M);
    let is_first = is_near && leg.start_m == driver.leg().end_m;
    let through_mps = leg.facts.tightest * driver.root_cornering(moment);
    Approach {
        user: driver.user,
        distance_m: leg.start_m - driver.front_m,
        speed_mps: driver.speed_mps,
        wanted_mps: driver.outlook.wanted_mps.min(through_mps + 2.0),
        standing_s: driver.standing_s,
        hold: leg.hold,
        pleading_s: if is_first { driver.pressure_s } else { 0.0 },
        found_no_room: leg.found_no_room,
        is_long: driver.gauge().is_long(),
        is_guessed: false,
    }
}
