//! Everything that the law has on the player.

use std::collections::BTreeMap;

use bevy::prelude::*;
use giveway_roads::Particulars;
use giveway_rules::{EnforcementTerms, Prior, Record, Report, TicketId, WitnessKind};
use serde::{Deserialize, Serialize};

use super::{Bulletin, Charge, ChargeState};
use crate::{Ledger, Money, Purpose};

/// What a free drive starts with, in pounds, euros or dollars.
const FREE_DRIVE_FUNDS: f64 = 2000.0;
const NOTORIETY_PER_ESCAPE: f32 = 0.5;
const NOTORIETY_LOST_PER_DAY: f32 = 0.25;
/// A fine is taken from the account once this many times the time to pay has passed.
const COLLECTED_AFTER: f64 = 2.0;

/// What the police know of one vehicle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct VehicleFile {
    /// Arrests since it was last impounded.
    pub strikes: u8,
    /// The day from which it may be fetched, while it is impounded.
    pub impounded_until_day: Option<f64>,
    /// The day of its last escape, and its notoriety then.
    escape: Option<(f64, f32)>,
}

impl VehicleFile {
    /// How well patrols know it, from 0 to 1.
    pub fn notoriety(&self, day: f64) -> f32 {
        self.escape.map_or(0.0, |(then_day, then)| {
            (then - NOTORIETY_LOST_PER_DAY * (day - then_day) as f32).max(0.0)
        })
    }
}

/// Whether a career's driver has passed the test for the vehicle that they are in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entitlement {
    /// They have.
    Held,
    /// They have not, but someone who has sits beside them.
    Supervised,
    /// They have not.
    Lacking,
}

/// The player's money, licence record, tickets and vehicles.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dossier {
    /// The account.
    pub ledger: Ledger,
    /// Points, bans and withdrawals.
    pub record: Record,
    /// Whether the vehicle is insured.
    pub insured: bool,
    pub(super) charges: Vec<Charge>,
    /// By the id of the vehicle's sheet.
    pub(super) vehicles: BTreeMap<String, VehicleFile>,
    warned_day: Option<f64>,
    /// Under arrest, and not yet released.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) in_custody: bool,
    /// How far the vehicle has been driven with a defect.
    pub(super) defective_s: f32,
    #[serde(skip)]
    pub(super) bulletins: Vec<Bulletin>,
    /// By a restriction's id: the day up to which its charge is paid.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) paid_until_day: BTreeMap<String, f64>,
    /// Whether charges for the day and for parking are left for the driver to pay.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) pays_by_hand: bool,
    /// As they were when the drive began. The record and the load then have their say.
    #[serde(skip)]
    pub(super) particulars: Particulars,
    /// Whether the next patrol that sees the vehicle stops it, for no offence.
    #[serde(skip)]
    pub is_due_a_check: bool,
    /// None on a free drive, where any vehicle may be driven.
    #[serde(skip)]
    pub entitlement: Option<Entitlement>,
}

impl Dossier {
    /// An experienced, insured driver with a clean record and money for a few fines.
    pub(crate) fn for_free_drive(particulars: Particulars) -> Self {
        let mut dossier = Self {
            particulars,
            insured: true,
            ..default()
        };
        dossier
            .ledger
            .book(0.0, Purpose::Opening, Money::from_major(FREE_DRIVE_FUNDS));
        dossier
    }

    /// Whether an arrest has ended the drive.
    pub fn is_in_custody(&self) -> bool {
        self.in_custody
    }

    /// Everything that a witness saw, from the first.
    pub fn charges(&self) -> &[Charge] {
        &self.charges
    }

    /// Those that are tickets.
    pub fn tickets(&self) -> impl Iterator<Item = &Charge> {
        self.charges.iter().filter(|charge| charge.is_ticket())
    }

    /// Those that have been served, as rules see them.
    pub(super) fn priors(&self) -> Vec<Prior> {
        let served = (self.charges.iter())
            .filter(|charge| matches!(charge.state, ChargeState::Unpaid(_) | ChargeState::Paid));
        let prior = |charge: &Charge| Prior {
            rule: charge.statement.rule.clone(),
            day: charge.day,
            t_s: charge.is_of_this_drive().then_some(charge.statement.t_s),
            points: charge.statement.penalty.points,
        };
        served.map(prior).collect()
    }

    /// Whether charges for the day and for parking are left for the driver to pay.
    pub fn pays_by_hand(&self) -> bool {
        self.pays_by_hand
    }

    /// One of them.
    pub fn charge(&self, id: TicketId) -> Option<&Charge> {
        self.charges.get(id.0 as usize)
    }

    /// What the police know of a vehicle, by the id of its sheet.
    pub fn vehicle(&self, id: &str) -> VehicleFile {
        self.vehicles.get(id).copied().unwrap_or_default()
    }

    /// What is owed in fines on a day.
    pub fn owed(&self, day: f64, terms: &EnforcementTerms) -> Money {
        self.charges
            .iter()
            .filter_map(|charge| charge.owed(day, terms))
            .sum()
    }

    /// A career may have several vehicles of one model, so it keeps their files and leaves only the driven one's here.
    pub fn keep_only_file(&mut self, vehicle: &str, file: VehicleFile) {
        self.vehicles = BTreeMap::from([(vehicle.to_owned(), file)]);
    }

    /// Says what number is on the vehicle's plate.
    pub fn set_plate(&mut self, plate: u16) {
        self.particulars.plate = plate;
    }

    /// Enters a court's ruling on a ticket: what its fine is multiplied by. With 0 it is quashed, with all that it brought.
    pub fn rule_on(&mut self, id: TicketId, factor: f64) {
        if let Some(charge) = self.charges.get_mut(id.0 as usize) {
            charge.ruling = Some(factor);
            if factor == 0.0 {
                charge.state = ChargeState::Quashed;
                self.record.quash(id);
            }
        }
    }

    /// Takes up a saved dossier, and posts what an officer had yet to hand over.
    pub fn resume(&mut self, day: f64) {
        self.dispose_of_notes(ChargeState::InThePost(day));
        // Reports and clips belong to the world that they were made in.
        self.charges
            .iter_mut()
            .for_each(|charge| (charge.report, charge.clip) = (None, None));
    }

    /// Gives a ticket its clip back.
    pub fn attach_clip(&mut self, id: TicketId, clip: crate::Recording) {
        if let Some(charge) = self.charges.get_mut(id.0 as usize) {
            charge.clip = Some(crate::Clip::new(clip));
        }
    }

    /// Whether it is one that play could have led to.
    pub fn is_sound(&self) -> bool {
        let is_sound = |(index, charge): (usize, &Charge)| {
            charge.id.0 as usize == index
                && (0.0..1e9).contains(&charge.statement.penalty.fine)
                && charge
                    .ruling
                    .is_none_or(|factor| (0.0..=10.0).contains(&factor))
        };
        self.charges.iter().enumerate().all(is_sound)
            && self
                .ledger
                .entries()
                .iter()
                .all(|entry| entry.amount.is_plausible())
    }

    /// Files what a witness saw, in place of any milder form of it.
    pub(super) fn file(&mut self, report: &Report, day: f64, terms: &EnforcementTerms) {
        let statement = report.offence.statement();
        let counts_as_repeat = terms.record.counts_as_repeat(&report.offence.incident);
        let state = match (report.officer, report.witness.kind) {
            (Some(_), _) => ChargeState::Noted,
            (_, WitnessKind::AllSeeing | WitnessKind::Warden) => ChargeState::InThePost(day),
            _ => ChargeState::InThePost(day + terms.post_h / 24.0),
        };
        // However often a rule is broken before the driver is stopped, the officer charges it once.
        let is_same = |known: &&mut Charge| match known.state {
            ChargeState::Noted
                if state == ChargeState::Noted && known.statement.rule == statement.rule =>
            {
                true
            }
            ChargeState::Noted | ChargeState::InThePost(_) | ChargeState::Unpaid(_) => {
                known.report == Some(report.id)
            }
            _ => false,
        };
        let is_settled = |known: &Charge| {
            known.report == Some(report.id)
                && known.statement.penalty.weigh(&statement.penalty).is_ge()
        };
        if let Some(known) = self.charges.iter_mut().find(is_same) {
            let weight = statement.penalty.weigh(&known.statement.penalty);
            let is_served = matches!(known.state, ChargeState::Unpaid(_));
            if weight.is_gt() || (known.report == Some(report.id) && !is_served) {
                (known.statement, known.witness, known.state, known.clip) =
                    (statement, report.witness.kind, state, None);
                known.counts_as_repeat = counts_as_repeat;
            }
            known.report = Some(report.id);
        } else if !self.charges.iter().any(is_settled) {
            let id = TicketId(self.charges.len() as u32);
            self.charges.push(Charge {
                id,
                statement,
                witness: report.witness.kind,
                day,
                state,
                counts_as_repeat,
                ruling: None,
                clip: None,
                report: Some(report.id),
            });
        }
    }

    /// Delivers the letters that are due, and collects the fines that are long overdue.
    pub(super) fn keep_up_to(&mut self, day: f64, terms: &EnforcementTerms) {
        for index in 0..self.charges.len() {
            if let ChargeState::InThePost(arrives_day) = self.charges[index].state
                && day >= arrives_day
            {
                self.serve(index, arrives_day, terms);
            }
            let charge = &mut self.charges[index];
            if let (ChargeState::Unpaid(served_day), Some(owed)) =
                (charge.state, charge.owed(day, terms))
                && day > served_day + COLLECTED_AFTER * terms.payment(charge.witness).due_days
            {
                charge.state = ChargeState::Paid;
                self.ledger.book(day, Purpose::Fine, Money(-owed.0));
                self.bulletins.push(Bulletin::Collected(charge.id));
            }
        }
    }

    /// The officer's decision at the roadside: nothing, a warning, or tickets.
    pub(super) fn conclude_stop(&mut self, may_warn: bool, day: f64, terms: &EnforcementTerms) {
        let noted: Vec<usize> = (0..self.charges.len())
            .filter(|index| self.charges[*index].state == ChargeState::Noted)
            .collect();
        let penalties = || {
            noted
                .iter()
                .map(|index| self.charges[*index].statement.penalty)
        };
        let is_minor = penalties()
            .all(|penalty| penalty.points == 0 && penalty.ban_days == 0 && !penalty.court)
            && penalties().map(|penalty| penalty.fine).sum::<f64>() <= terms.warns_up_to;
        let warns = may_warn
            && is_minor
            && self
                .warned_day
                .is_none_or(|then_day| day >= then_day + terms.warns_every_days);
        if noted.is_empty() {
            self.bulletins.push(Bulletin::InOrder);
        }
        for index in noted {
            if warns {
                (self.charges[index].state, self.warned_day) = (ChargeState::Warned, Some(day));
                self.bulletins
                    .push(Bulletin::Warned(self.charges[index].id));
            } else {
                self.serve(index, day, terms);
            }
        }
    }

    /// Moves everything that officers have noted on to another state.
    pub(super) fn dispose_of_notes(&mut self, state: ChargeState) {
        self.charges
            .iter_mut()
            .filter(|charge| charge.state == ChargeState::Noted)
            .for_each(|charge| charge.state = state);
    }

    pub(super) fn note_escape(&mut self, vehicle: &str, day: f64) {
        let file = self.vehicles.entry(vehicle.to_owned()).or_default();
        file.escape = Some((day, (file.notoriety(day) + NOTORIETY_PER_ESCAPE).min(1.0)));
    }

    /// The police have spoken to the vehicle's driver, and no longer look for it.
    pub(super) fn clear_notoriety(&mut self, vehicle: &str) {
        self.vehicles.entry(vehicle.to_owned()).or_default().escape = None;
    }

    pub(super) fn note_arrest(&mut self, vehicle: &str, day: f64, terms: &EnforcementTerms) {
        self.in_custody = true;
        let file = self.vehicles.entry(vehicle.to_owned()).or_default();
        file.strikes = file.strikes.saturating_add(1);
        self.bulletins.push(Bulletin::Strike(file.strikes));
        if file.strikes >= terms.impounds_at_strike {
            (file.strikes, file.impounded_until_day) = (0, Some(day + terms.impound_days));
            self.bulletins.push(Bulletin::Impounded);
        }
    }

    fn serve(&mut self, index: usize, day: f64, terms: &EnforcementTerms) {
        let charge = &mut self.charges[index];
        let penalty = charge.statement.penalty;
        charge.state = if penalty.fine > 0.0 {
            ChargeState::Unpaid(day)
        } else {
            ChargeState::Paid
        };
        self.bulletins.push(Bulletin::Served(charge.id));
        let own = self.record.endorse(charge.id, &penalty, day, &terms.record);
        let for_repeat = match charge.counts_as_repeat {
            true => self.record.note_repeat(charge.id, day, &terms.record),
            false => None,
        };
        self.bulletins
            .extend(own.or(for_repeat).map(Bulletin::Sanctioned));
    }
}
