//! Work that is promised over several days.

use giveway_drive::Purpose;

use crate::order::require;
use crate::{CareerNews, Contract, ContractTerms, Deed, Office, PaySlip, Refusal};

const LEAST_STARS: u8 = 3;

impl Office<'_, '_> {
    /// The contract in hand, with its terms.
    pub fn contract(&self) -> Option<(&Contract, &ContractTerms)> {
        let contract = self.career.contract.as_ref()?;
        Some((contract, self.contract_terms(&contract.id)?))
    }

    fn contract_terms(&self, id: &str) -> Option<&ContractTerms> {
        self.terms().contracts.iter().find(|terms| terms.id == id)
    }

    /// Whether a job of this work would count for it today.
    pub fn counts_for_contract(&self, work: &str) -> bool {
        self.contract().is_some_and(|(contract, terms)| {
            let today = contract
                .done_days
                .iter()
                .filter(|day| **day == self.day() as u32);
            terms.work == work && today.count() < terms.jobs_a_day.into()
        })
    }

    pub(crate) fn may_sign(&self, id: &str) -> Result<(), Refusal> {
        let terms = self.contract_terms(id).ok_or(Refusal::Unavailable)?;
        require(
            self.career.reputation >= terms.reputation,
            Refusal::Reputation(terms.reputation),
        )?;
        self.qualifies_for(self.terms().work(&terms.work).ok_or(Refusal::Unavailable)?)?;
        // Contracts hold the calendar back, so it must move between them.
        require(
            self.career.contract.is_none() && !self.career.rota.is_behind(),
            Refusal::NextShift,
        )
    }

    pub(crate) fn sign(&mut self, id: String) {
        let days = self.contract_terms(&id).map_or(0, |terms| terms.days);
        self.career.statistics.meet("contract", &id);
        self.career.contract = Some(Contract {
            id,
            done_days: Vec::new(),
            last_day: self.day() as u32 + u32::from(days),
        });
        self.place.board.clear();
    }

    pub(crate) fn count_for_contract(&mut self, slip: &PaySlip) {
        let (today, counts) = (self.day() as u32, self.counts_for_contract(&slip.work));
        let contract = self.career.contract.as_mut();
        if let Some(contract) = contract.filter(|_| counts && slip.stars >= LEAST_STARS) {
            contract.done_days.push(today);
        }
        let fulfilled = self
            .contract()
            .filter(|(contract, terms)| contract.done_days.len() >= terms.jobs.into());
        if let Some(bonus) = fulfilled.map(|(_, terms)| self.terms().money(terms.bonus)) {
            self.career.contract = None;
            self.career.statistics.count(Deed::Contract);
            self.book(Purpose::Reward, bonus);
            self.news.send(CareerNews::Fulfilled(bonus));
        }
    }

    /// Ends a contract whose time is up, at a point of reputation for each job that is owed.
    pub(crate) fn mind_the_contract(&mut self) {
        match self.contract() {
            Some((contract, terms))
                if self.day() as u32 > contract.last_day && self.career.job.is_none() =>
            {
                let owed = u32::from(terms.jobs).saturating_sub(contract.done_days.len() as u32);
                self.career.reputation = self.career.reputation.saturating_sub(owed);
                self.career.contract = None;
                self.news.send(CareerNews::ContractLost);
            }
            Some(_) => {}
            None => self.career.contract = None,
        }
    }
}
