//! One driver's decision for one step: the reflexes first, and then the manoeuvre that its thinker chose.

use giveway_roads::UserClass;
use giveway_sim::TRAFFIC_STEP_S;

use super::intent::{Intent, Request};
use super::situation::Situation;
use super::{backing, follow, junction, kerb, lane_change, passing, road};
use crate::driver::{Activity, Leeway, Outlook, PlanEnd};
use crate::manoeuvre::{Chosen, Manoeuvre};
use crate::pace::EMERGENCY_BRAKING_MPS2;
use crate::street::Hold;

/// What a driver means to do, or what it has to be granted before it can say.
pub(crate) fn decide(me: &Situation) -> Result<Intent, Request> {
    let mut intent = follow(me);
    let following_mps2 = std::mem::replace(&mut intent.outlook.acceleration_mps2, f32::MAX);
    look_along_the_legs(me, &mut intent)?;
    road::mind_the_swing(me, &mut intent.outlook);
    let road_mps2 = intent.outlook.acceleration_mps2;
    intent.outlook.allow(following_mps2);
    obey_orders(me, &mut intent.outlook);
    carry_out(me, &mut intent)?;
    intent.leeway = Leeway {
        acceleration_mps2: road_mps2,
        steps: steps_of_leeway(me, road_mps2, &intent),
    };
    Ok(intent)
}

/// The decision of a driver with [`Leeway`]: it follows whatever is ahead, and takes the road to be as it was.
pub(crate) fn coast(me: &Situation) -> Intent {
    let mut intent = follow(me);
    intent.outlook.allow(me.leeway.acceleration_mps2);
    (intent.outlook.line, intent.outlook.hold) = (me.outlook.line, me.outlook.hold);
    intent.leeway = Leeway {
        steps: me.leeway.steps - 1,
        ..me.leeway
    };
    intent
}

fn steps_of_leeway(me: &Situation, road_mps2: f32, intent: &Intent) -> u8 {
    /// What a line or a bend allows falls by no more than this in a step.
    const FALL_MPS2: f32 = 1.0;
    let outlook = &intent.outlook;
    let is_routine = intent.activity == Activity::Driving
        && matches!(me.chosen.manoeuvre, Manoeuvre::Cruise | Manoeuvre::GiveWay)
        && me.orders.duty.is_none()
        && me.body.is_none();
    // With a claim in hand or a gap to find, things change from one moment to the next.
    let is_at_a_junction = matches!(outlook.hold, Some(Hold::Gap | Hold::Sign))
        || me
            .itinerary
            .ahead()
            .any(|(_, leg)| leg.claim.is_some() && leg.facts.guarded);
    let most = if is_at_a_junction { 1 } else { 3 };
    match is_routine {
        false => 0,
        true if me.speed_mps == 0.0 && road_mps2 <= 0.0 => most,
        true => (((road_mps2 - outlook.acceleration_mps2.max(0.0)) / FALL_MPS2) as u8).min(most),
    }
}

/// What the driver would do for the traffic ahead alone.
#[inline]
fn follow(me: &Situation) -> Intent {
    let mut intent = Intent {
        outlook: Outlook {
            acceleration_mps2: me.pace.cruise(me.wanted_mps),
            clear_m: f32::MAX,
            wanted_mps: me.wanted_mps,
            ..Outlook::default()
        },
        // A signal or an offer lasts only while it is renewed.
        activity: match me.activity {
            Activity::MovingOver { .. } | Activity::LettingOut { .. } => Activity::Driving,
            Activity::Rejoining { .. } => Activity::Aside,
            lasting => lasting,
        },
        leeway: Leeway::default(),
        shift: me.shift,
        waits_at: None,
        closes_gap: false,
    };
    follow::follow_leader(me, &mut intent);
    if me.mood.flinching_s > 0.0 {
        intent
            .outlook
            .allow(-EMERGENCY_BRAKING_MPS2 * me.moment.grip);
    }
    intent
}

fn look_along_the_legs(me: &Situation, intent: &mut Intent) -> Result<(), Request> {
    for (index, leg) in me.itinerary.ahead() {
        if leg.start_m - me.front_m > me.horizon_m
            || (leg.is_turn && !junction::negotiate(me, index, intent)?)
        {
            return Ok(());
        }
        road::mind_the_road(me, index, &mut intent.outlook);
    }
    let (to_end_m, outlook) = (
        me.itinerary.last_leg().end_m - me.front_m,
        &mut intent.outlook,
    );
    match me.itinerary.end {
        PlanEnd::WrongLane => lane_change::wait_for_a_chance(me, to_end_m, outlook),
        PlanEnd::Destination if me.body.is_some() => outlook.allow(me.pace.stop_in(to_end_m - 3.0)),
        PlanEnd::Destination | PlanEnd::Horizon => {}
    }
    Ok(())
}

fn obey_orders(me: &Situation, outlook: &mut Outlook) {
    if let Some(top_mps) = me.orders.duty.and_then(|duty| duty.top_mps) {
        outlook.allow(if top_mps < 0.3 {
            -1.3 * me.pace.braking_mps2
        } else {
            me.pace.cruise(top_mps)
        });
    }
    if let Some(most_mps2) = me.orders.most_mps2 {
        outlook.allow(most_mps2);
    }
}

fn carry_out(me: &Situation, intent: &mut Intent) -> Result<(), Request> {
    use Manoeuvre::*;
    let Chosen {
        manoeuvre,
        target,
        on,
    } = me.chosen;
    let in_cycle_lane = me.class == UserClass::Bicycle && kerb::keep_to_cycle_lane(me, intent);
    let is_free = intent.activity == Activity::Driving;
    match manoeuvre {
        // Giving way and pushing in differ from cruising only in the gaps that the driver will take.
        Cruise | GiveWay | PushIn | Reroute => {}
        ChangeLane | Overtake | KeepIn => {
            if let Some(to) = target.filter(|_| is_free && on == Some(me.leg().lane)) {
                lane_change::move_over(
                    me,
                    to,
                    manoeuvre == ChangeLane || me.speed_mps < 1.0,
                    intent,
                )?;
            }
        }
        LetOut if is_free => let_out(me, intent),
        GoRound if is_free => passing::begin_pass(me, &intent.outlook)?,
        LetOut | GoRound => {}
        BackOff => backing::back_off(me, intent),
        PullUp => kerb::pull_up(me, intent),
        MakeWay => kerb::make_way(me, intent),
        Evade => kerb::swerve(me, intent),
        StopAfterCrash => intent.outlook.allow(-4.0),
    }
    let stays_aside = in_cycle_lane
        || matches!(
            manoeuvre,
            BackOff | PullUp | MakeWay | Evade | StopAfterCrash
        );
    if let Activity::Passing(pass) = intent.activity {
        passing::continue_pass(me, pass, intent);
    } else if !stays_aside {
        kerb::get_into_line(me, intent)?;
    }
    Ok(())
}

fn let_out(me: &Situation, intent: &mut Intent) {
    let Some((turn, _)) = intent.outlook.line else {
        return;
    };
    if me.chosen.target == Some(turn) && me.memory.gave_up_at != Some(turn) {
        let stands = me.standing_s > 0.0 && intent.outlook.hold == Some(Hold::Courtesy);
        let before_s = match me.activity {
            Activity::LettingOut { stood_s, .. } => stood_s,
            _ => 0.0,
        };
        let stood_s = before_s + if stands { TRAFFIC_STEP_S } else { 0.0 };
        intent.activity = Activity::LettingOut { turn, stood_s };
    }
}
