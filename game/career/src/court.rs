//! Contesting a ticket. The court watches its replay, and finds what the replay shows.

use giveway_drive::{Charge, ChargeState, Figure, Recording};
use giveway_roads::UserClass;
use giveway_rules::TicketId;
use giveway_sim::Livery;

use crate::order::require;
use crate::{CareerNews, Ground, Office, Plea, Refusal};

/// The court looks at so long before the offence.
const BEFORE_S: f64 = 6.0;
const SIREN_HEARD_M: f32 = 50.0;
/// Someone who would have been hit within this time left no choice.
const NO_TIME_TO_STOP_S: f32 = 2.0;
const PATH_HALF_WIDTH_M: f32 = 1.5;

/// Whether a replay shows anyone of whom `holds` is true, in the moments before an offence. It is given the driver too.
fn shows(
    clip: &Recording,
    t_s: f64,
    holds: impl Fn(&Figure, &Figure, &giveway_drive::Model) -> bool,
) -> bool {
    let moments = (clip.player()).filter(|(then_s, _)| (t_s - BEFORE_S..=t_s).contains(then_s));
    moments
        .filter_map(|(then_s, driver)| Some((clip.around(then_s)?.0, driver)))
        .any(|(snapshot, driver)| {
            let mut others = snapshot.figures.iter().skip(1);
            others.any(|other| {
                (clip.models().get(other.model()))
                    .is_some_and(|model| !model.is_trailer && holds(&driver, other, model))
            })
        })
}

fn is_an_emergency(driver: &Figure, other: &Figure, model: &giveway_drive::Model) -> bool {
    // The police may well have been after the driver.
    let apart_m = (other.transform().translation).distance(driver.transform().translation);
    other.lamps().siren && model.livery != Livery::Police && apart_m < SIREN_HEARD_M
}

fn is_in_the_path(driver: &Figure, other: &Figure, model: &giveway_drive::Model) -> bool {
    let (own, theirs) = (driver.transform(), other.transform());
    let seen = own.rotation.inverse() * (theirs.translation - own.translation);
    // Whoever goes the same way, or stands, was there to be seen. Whoever comes the other way has their own lane.
    let is_crossing =
        own.local_x().dot(*theirs.local_x()).abs() < 0.7 && other.speed_mps().abs() > 0.5;
    (is_crossing || model.class == UserClass::Pedestrian && other.speed_mps() > 2.0)
        && seen.y.abs() < PATH_HALF_WIDTH_M
        && (0.0..NO_TIME_TO_STOP_S * driver.speed_mps()).contains(&seen.x)
}

impl Office<'_, '_> {
    fn plea(&self, id: &str) -> Option<&Plea> {
        self.terms().court.pleas.iter().find(|plea| plea.id == id)
    }

    pub(crate) fn may_contest(&self, ticket: TicketId, plea: &str) -> Result<(), Refusal> {
        let (charge, plea) =
            (self.dossier.charge(ticket).zip(self.plea(plea))).ok_or(Refusal::Unavailable)?;
        require(
            matches!(charge.state, ChargeState::Unpaid(_)) && charge.ruling.is_none(),
            Refusal::Needless,
        )?;
        let excuses = match &plea.rules[..] {
            [] => !charge.statement.penalty.court,
            rules => rules.contains(&charge.statement.rule),
        };
        require(excuses, Refusal::NoDefence)?;
        require(
            charge.clip.is_some() || matches!(plea.ground, Ground::CleanFor(_)),
            Refusal::Unavailable,
        )
    }

    fn is_borne_out(&self, charge: &Charge, ground: Ground) -> bool {
        let replay_shows = |holds: fn(&Figure, &Figure, &giveway_drive::Model) -> bool| {
            (charge.clip.as_ref())
                .is_some_and(|clip| shows(&clip.open(), charge.statement.t_s, holds))
        };
        match ground {
            Ground::Siren => replay_shows(is_an_emergency),
            Ground::Danger => replay_shows(is_in_the_path),
            Ground::CleanFor(days) => (self.dossier.tickets())
                .all(|other| other.id == charge.id || other.day < charge.day - f64::from(days)),
        }
    }

    pub(crate) fn contest(&mut self, ticket: TicketId, plea: &str) {
        let Some((charge, plea)) = self.dossier.charge(ticket).zip(self.plea(plea)) else {
            return;
        };
        let factor = match self.is_borne_out(charge, plea.ground) {
            true => 1.0 - plea.relief,
            false => 1.0 + self.terms().court.costs_share,
        };
        self.dossier.rule_on(ticket, factor);
        if factor == 0.0 {
            self.career.reputation =
                (self.career.reputation).saturating_add(self.terms().pay.reputation_per_ticket);
        }
        self.career.statistics.meet("event", "court");
        self.news.send(CareerNews::Ruled(ticket));
    }
}
