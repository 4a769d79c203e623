//! An autopilot's choices in a career. It gives the same orders as a player, and drives every metre.

mod business;
mod docking;
mod study;
mod work;

use bevy::prelude::*;
use giveway_ai::Autopilot;
use giveway_drive::{Errand, Money, recover_vehicle, run_errand};
use giveway_roads::PlaceKind;

use crate::{Deed, Goal, Office, Order, Refusal};

/// A vehicle that has not got this far in this time is put back on the road, as a player would have it.
const STUCK: (f32, f64) = (15.0, 150.0);
/// One that is stuck again this near to where it last was is towed away.
const SAME_PLACE_M: f32 = 100.0;
/// A job whose next call is not reached in this time is given up.
const LONGEST_LEG_S: f64 = 900.0;
/// While this exists the career plays itself.
#[derive(Resource, Default)]
pub struct Autoplay {
    /// Where it last made progress, and when.
    progress: (Vec2, f64),
    stuck_at: Option<Vec2>,
    /// The job and call that it is making for, and since when.
    leg: (Option<(crate::OfferId, usize)>, f64),
    studies: study::Studies,
    docking: docking::Docking,
    /// How many jobs it had behind it when it last fetched another vehicle.
    fetched_after: Option<usize>,
    pilot: Option<Autopilot>,
    /// How often it has had to be put back on the road.
    pub recoveries: u32,
    /// Whether it only does the job that it has been given, and chooses nothing itself.
    pub is_told_what_to_do: bool,
}

pub(super) fn step(
    mut autoplay: ResMut<Autoplay>,
    mut office: Office,
    manoeuvres: Query<&giveway_ai::Manoeuvring>,
) {
    if office.pupil_drives() {
        work::instruct(&mut office);
    } else if let Some(&pilot) = office.player.4 {
        // Even the reckless one sits its tests carefully.
        let own = *autoplay.pilot.get_or_insert(pilot);
        let wanted = if own == Autopilot::Reckless
            && (office.is_at_school() || office.place.appointment.is_some())
        {
            Autopilot::Careful
        } else {
            own
        };
        if wanted != pilot {
            let vehicle = office.player.0;
            office.commands.entity(vehicle).insert(wanted);
        }
    }
    let now = (office.position(), office.clock.time_s());
    if now.0.distance(autoplay.progress.0) > STUCK.0 || office.is_at_school() {
        autoplay.progress = now;
    } else if now.1 > autoplay.progress.1 + STUCK.1
        || (office.car().is_overturned() && now.1 > autoplay.progress.1 + 5.0)
    {
        (autoplay.progress, autoplay.recoveries) = (now, autoplay.recoveries + 1);
        let is_again = autoplay
            .stuck_at
            .replace(now.0)
            .is_some_and(|last| last.distance(now.0) < SAME_PLACE_M);
        if !(is_again && office.order(Order::Tow).is_ok()) {
            office.commands.queue(recover_vehicle);
        }
    }
    if office.is_at_school()
        || office.place.appointment.is_some()
        || !office.place.watch.is_in(office.career.garage.driven().id)
    {
        return;
    }
    let leg = office
        .career
        .job
        .as_ref()
        .map(|job| (job.offer.id, job.next));
    if leg != autoplay.leg.0 {
        autoplay.leg = (leg, now.1);
    } else if now.1 > autoplay.leg.1 + LONGEST_LEG_S && office.order(Order::AbandonJob).is_ok() {
        return;
    }
    if office.dossier.is_in_custody() {
        queue_errand(&mut office, Errand::AwaitRelease);
        return;
    }
    let manoeuvre = manoeuvres.get(office.player.0).ok();
    docking::reverse_in(&mut autoplay.docking, &mut office, manoeuvre);
    if office.is_stranded() && office.is_standing() && office.order(Order::Tow).is_ok() {
        return;
    }
    let is_on_an_errand =
        office.sat_nav.kerb().is_some() && office.is_licensed() && office.goal() != Goal::Reclaim;
    if autoplay.is_told_what_to_do
        || office.career.job.is_some()
        || office.is_wanted()
        || office.test_drive_left_s().is_some()
        || is_on_an_errand
    {
        return;
    }
    let _ = see_to_needs(&mut office)
        || autoplay.studies.go_on(&mut office)
        || business::invest(&mut office)
        || work::fetch_vehicle(&mut office, &mut autoplay.fetched_after)
        || work::find(&mut office);
}

/// Gives an order, or sets off for where it can be given. False if it is refused outright.
fn pursue(office: &mut Office, order: Order) -> bool {
    match office.order(order) {
        Err(Refusal::Elsewhere(place)) if office.is_licensed() => {
            office.order(Order::GoTo(place)).is_ok()
        }
        outcome => outcome.is_ok(),
    }
}

fn queue_errand(office: &mut Office, errand: Errand) -> bool {
    office.commands.queue(move |world: &mut World| {
        run_errand(world, &errand);
    });
    true
}

fn see_to_needs(office: &mut Office) -> bool {
    let kept = office.career.garage.driven().clone();
    let lent = office.career.garage.lent().id;
    let (day, terms) = (office.day(), &office.law.pack().enforcement);
    let payable = office.dossier.charges().iter().find(|charge| {
        charge
            .owed(day, terms)
            .is_some_and(|owed| owed <= office.balance())
    });
    if let Some(ticket) = payable.map(|charge| charge.id) {
        return queue_errand(office, Errand::Pay(ticket));
    }
    let can_afford = |office: &Office, price: Money| !kept.is_owned() || price <= office.balance();
    let is_worn = office.is_licensed() && office.balance() > office.terms().loan_step();
    match office.goal() {
        Goal::Reclaim => {
            pursue(office, Order::Reclaim(kept.id)) || pursue(office, Order::Drive(lent))
        }
        Goal::SitOut => queue_errand(office, Errand::SitOut),
        Goal::ChangeVehicle => pursue(office, Order::Drive(lent)),
        Goal::Repair if can_afford(office, office.repair_bill()) => pursue(office, Order::Repair),
        Goal::Repair => !kept.is_fit_for_work() && pursue(office, Order::Drive(lent)),
        Goal::Refuel => pursue(office, Order::Refuel),
        Goal::Rest if office.can_sleep_well() => {
            // It works each shift in turn.
            let (shifts, worked) = (
                &office.terms().shifts,
                office.career.statistics.deeds(Deed::Shift),
            );
            let next = shifts.iter().cycle().nth(worked as usize + 1);
            let order = next.map(|shift| Order::ChooseShift(shift.id.clone()));
            order.into_iter().for_each(|order| _ = office.order(order));
            pursue(office, Order::Rest)
        }
        Goal::Rest => office.is_licensed() && pursue(office, Order::GoTo(PlaceKind::Home)),
        _ if is_worn && (kept.wear > 0.95 || kept.damage.power_loss > 0.1) => {
            pursue(office, Order::Service)
        }
        _ if is_worn && kept.tyre_wear > 0.9 => {
            let tyres = kept.tyre_set(office.terms()).id.clone();
            pursue(office, Order::FitTyres(tyres))
        }
        _ => false,
    }
}
