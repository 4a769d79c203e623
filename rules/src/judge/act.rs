//! An open incident, as witnesses find it.

use giveway_sim::UserId;

use super::trial::Open;
use super::{Case, IncidentId, Law, Offence, docket};
use crate::pack::Trigger;
use crate::vocabulary::{Fact, Outcome};
use crate::{Rule, WitnessKind};

/// Something that a driver is doing, or has just done.
pub(crate) struct Act<'a> {
    pub id: IncidentId,
    pub rule: &'a Rule,
    law: &'a Law,
    case: &'a Case,
    open: &'a Open,
}

impl Law {
    /// Every incident that is not over, as of the last step.
    pub(crate) fn acts(&self) -> impl Iterator<Item = Act<'_>> {
        self.cases.iter().flatten().flat_map(move |case| {
            self.pack
                .rules
                .iter()
                .zip(&case.trials)
                .filter_map(move |(rule, trial)| {
                    let open = trial.open.as_deref()?;
                    Some(Act {
                        id: open.id?,
                        rule,
                        law: self,
                        case,
                        open,
                    })
                })
        })
    }
}

impl Act<'_> {
    pub fn user(&self) -> UserId {
        self.case.user
    }

    pub fn outcome(&self) -> Outcome {
        self.open.outcome
    }

    /// Whether it lasts, so that a witness may see only a part of it.
    pub fn is_spell(&self) -> bool {
        matches!(self.rule.trigger, Trigger::Spell { .. })
    }

    /// The moment that a witness has to have seen, if the act showed at the last step.
    pub fn showing_s(&self) -> Option<f64> {
        let instant_s = if self.is_spell() {
            self.law.time_s
        } else {
            self.open.from_s
        };
        (self.open.seen_s == self.law.time_s).then_some(instant_s)
    }

    /// The offence as a whole, if this witness's tolerance leaves one.
    pub fn as_a_whole(&self, by: WitnessKind) -> Option<Offence> {
        let mut evidence = self.open.evidence.clone();
        evidence.set(Fact::Outcome, self.open.outcome);
        self.offence(
            self.open
                .incident(self.id, &evidence, Some(by), self.rule, &self.law.pack),
        )
    }

    /// The offence in what could be seen at the last step alone, with how bad that was by the rule's measure.
    pub fn at_this_moment(&self, by: WitnessKind) -> Option<(Offence, f32)> {
        let (pack, frame) = (&self.law.pack, &self.case.frame);
        let mut incident = self
            .open
            .incident(self.id, frame, Some(by), self.rule, pack);
        let town = self.law.survey.as_ref().map(|(town, _)| town);
        incident.street = town
            .zip(self.case.road)
            .and_then(|(town, road)| town.network[road].name.clone());
        (incident.t_s, incident.position) = (self.law.time_s, self.case.position);
        Some((
            self.offence(incident)?,
            self.rule
                .worst
                .map_or(0.0, |worst| pack.program.value(worst, frame)),
        ))
    }

    fn offence(&self, incident: super::Incident) -> Option<Offence> {
        Some(docket::offence(
            0,
            &incident,
            incident.penalty?,
            self.rule,
            &self.law.pack,
        ))
    }
}
