//! An autopilot reverses a trailer into its dock, and stops whenever anyone is close behind. Its reversing lamps ask them to back off.

use giveway_ai::{Manoeuvring, Order, Outfit, Path, Placement, SatNav};
use giveway_roads::Side;
use giveway_sim::Glance;

use crate::{Dock, Office};

const REVERSING_MPS: f32 = 1.2;
/// It sets off with this much clear behind the trailer, and stops for anyone this near.
const CLEAR_M: (f32, f32) = (7.0, 3.5);
/// The last of the way is straight.
const STRAIGHT_M: f32 = 2.0;
/// From nearer than this it cannot correct its line, and pulls forward first.
const SHORTEST_RUN_M: f32 = 5.0;
const WIDE_M: f32 = 1.9;

/// If those behind have made no room in this time, it drives this far past the kerb, and so comes round again.
const LONGEST_WAIT_S: f64 = 15.0;
const PAST_THE_KERB_M: f32 = 12.0;

#[derive(Default)]
pub(super) struct Docking {
    blocked_since_s: Option<f64>,
    is_leaving: bool,
}

pub(super) fn reverse_in(
    docking: &mut Docking,
    office: &mut Office,
    manoeuvre: Option<&Manoeuvring>,
) {
    let vehicle = office.player.0;
    if docking.is_leaving {
        docking.is_leaving = manoeuvre.is_some_and(|manoeuvre| !manoeuvre.is_done());
        if !docking.is_leaving {
            office.commands.entity(vehicle).remove::<Manoeuvring>();
        }
        return;
    }
    let Some(((dock, trailer), kerb)) = office.docking().zip(office.next_kerb()) else {
        if manoeuvre.is_some() {
            office.commands.entity(vehicle).remove::<Manoeuvring>();
        }
        return;
    };
    let outfit = Outfit::of(&office.car().sheet, true);
    let tail_m = -outfit.middle_m - outfit.rear_m;
    let is_clear = |behind_m: f32| !office.is_anyone_within(tail_m - behind_m..tail_m, WIDE_M);
    let is_ready = manoeuvre.map_or_else(
        || SatNav::is_standing_at(kerb, office.user(), &office.town.network),
        |manoeuvre| manoeuvre.is_done() && office.is_standing(),
    );
    let is_docked = dock.holds(trailer)
        && office
            .job()
            .is_some_and(|(job, _)| job.stood_s > 0.0 || office.user().speed_mps.abs() >= 0.1);
    let now_s = office.clock.time_s();
    let is_blocked = is_ready && !is_docked && !is_clear(CLEAR_M.0);
    docking.blocked_since_s = is_blocked.then(|| docking.blocked_since_s.unwrap_or(now_s));
    let to_kerb_m = office
        .user()
        .on_lane
        .map_or(0.0, |at| kerb.along_m - at.along_m);
    let away_m = to_kerb_m + PAST_THE_KERB_M + outfit.length_m() / 2.0;
    docking.is_leaving = (docking.blocked_since_s)
        .is_some_and(|since_s| now_s - since_s > LONGEST_WAIT_S)
        && !office.is_anyone_within(0.0..away_m + outfit.front_m, WIDE_M);
    let orders = match manoeuvre {
        _ if docking.is_leaving => {
            let from = Placement {
                direction: dock.pose.direction(),
                ..outfit.axle_under(trailer.into())
            };
            vec![Order::Follow(
                Path::new(from, false).straight(away_m),
                2.0 * REVERSING_MPS,
            )]
        }
        Some(manoeuvre)
            if !manoeuvre.is_done() && office.user().speed_mps < 0.0 && !is_clear(CLEAR_M.1) =>
        {
            Vec::new()
        }
        _ if is_ready && !is_docked && is_clear(CLEAR_M.0) => plan(&outfit, &dock, trailer.into()),
        _ if is_ready && !is_docked && !office.user().lamps.reverse => vec![Order::SelectReverse],
        _ => return,
    };
    office
        .commands
        .entity(vehicle)
        .insert(Manoeuvring::new(orders));
}

fn plan(outfit: &Outfit, dock: &Dock, trailer: Placement) -> Vec<Order> {
    let goal = outfit.axle_under(dock.pose.into());
    let axle = outfit.axle_under(trailer);
    let apart_m = goal.local(axle.position);
    let from = Placement {
        direction: goal.direction,
        ..axle
    };
    if apart_m.x < SHORTEST_RUN_M {
        let forward_m = 2.0 * SHORTEST_RUN_M - apart_m.x;
        return vec![Order::Follow(
            Path::new(from, false).shift(forward_m, -apart_m.y),
            REVERSING_MPS,
        )];
    }
    let back = Path::new(from, true)
        .shift(apart_m.x - STRAIGHT_M, -apart_m.y)
        .straight(STRAIGHT_M);
    let looks = [
        Glance::DoorMirror(Side::Left),
        Glance::DoorMirror(Side::Right),
    ]
    .map(Order::Look);
    looks
        .into_iter()
        .chain([Order::Follow(back, REVERSING_MPS)])
        .collect()
}
