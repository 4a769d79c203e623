//! `career.ron`: the work, prices and milestones of a career, laid over those of the packs that a pack extends.

mod checks;
mod court;
mod firm;
mod story;
mod vehicles;
mod work;

use giveway_assets::{Content, Result};
use giveway_drive::Money;
use giveway_school::LicenceClass;
use serde::Deserialize;

pub use court::{CourtTerms, Ground, Plea};
pub use firm::{Applicant, FirmTerms, Habit, Premises, Training};
pub(super) use story::{CalendarTerms, TeachingTerms};
pub use story::{Chapter, Deed, Feat, Milestone, Person, Shift};
pub use vehicles::{BrakeSet, DealerTerms, Model, Paint, Past, TyreSet};
pub(super) use work::is_within;
pub use work::{ContractTerms, JobKind, Twist, TwistKind, Work};

/// Everything that a pack says about careers. Sums are in its currency, before `price_level`.
#[derive(Clone, Debug, Deserialize)]
pub struct CareerTerms {
    /// Multiplies every wage and price but that of fuel, so that pay keeps in step with the pack's fines.
    pub price_level: f64,
    pub(super) start: StartTerms,
    pub(super) town: TownTerms,
    pub(super) pay: PayTerms,
    /// The kinds of work.
    pub work: Vec<Work>,
    /// What can happen on the way.
    pub twists: Vec<Twist>,
    /// Work that runs over several days.
    pub contracts: Vec<ContractTerms>,
    /// Those who ride.
    pub clients: Vec<Person>,
    pub(super) teaching: TeachingTerms,
    pub(super) calendar: CalendarTerms,
    /// The hours at which a day's work can begin.
    pub shifts: Vec<Shift>,
    /// Premises and hired drivers.
    pub firm: FirmTerms,
    /// What a ticket can be contested with.
    pub court: CourtTerms,
    pub(super) running: RunningTerms,
    /// The tyres that a garage fits. Vehicles come on the first.
    pub tyres: Vec<TyreSet>,
    /// The same for brakes.
    pub brakes: Vec<BrakeSet>,
    /// The colours that it sprays.
    pub paints: Vec<Paint>,
    pub(super) insurance: InsuranceTerms,
    /// Loans.
    pub bank: BankTerms,
    /// Buying, selling and renting.
    pub dealer: DealerTerms,
    pub(super) rest: RestTerms,
    /// The reputation that a school asks before it teaches a further class.
    pub licences: Vec<LicenceTerms>,
    pub(super) lesson_fee: f64,
    /// The story, in order.
    pub chapters: Vec<Chapter>,
    /// In the order in which they are offered as goals.
    pub milestones: Vec<Milestone>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct StartTerms {
    pub funds: f64,
    pub hour: f32,
    pub vehicle: String,
    pub fuel_share: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct TownTerms {
    pub cars: u32,
    pub pedestrians: u32,
    pub hazards: f32,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct PayTerms {
    pub lender_share: f64,
    pub rush_hours: Vec<(f32, f32)>,
    pub rush_premium: f64,
    pub night_hours: Vec<(f32, f32)>,
    pub night_premium: f64,
    pub deadline_margin: f32,
    pub late_loss: f64,
    pub clean_run_jobs: u32,
    pub clean_run_bonus: f64,
    pub reputation_per_ticket: u32,
    pub reputation_share_per_ban: f32,
    pub board_size: u8,
    pub most_demand_premium: f64,
    pub chain_premium: f64,
    pub longest_chain: u8,
    pub regular_premium: f64,
    pub premium_per_comfort: f64,
    pub clean_co2_g_per_km: f32,
    pub clean_premium: f64,
    pub livery_premium: f64,
    pub bribe_share: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct RunningTerms {
    pub mileage_factor: f32,
    pub petrol_per_litre: f64,
    pub diesel_per_litre: f64,
    pub charge_per_kwh: f64,
    pub service_km: f32,
    pub service_share: f64,
    pub wreck_share: f64,
    pub lent_excess: f64,
    pub tow_fee: f64,
    pub tuning_fee: f64,
    pub respray_fee: f64,
    pub plate_fee: f64,
    pub livery_fee: f64,
    pub parking_fee: f64,
    pub garaging_per_day: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct InsuranceTerms {
    pub per_day: f64,
    pub comprehensive_share_per_day: f64,
    pub per_point: f64,
    pub per_claim: f64,
    pub discount_per_job: f64,
    pub most_discount: f64,
    pub excess: f64,
    pub uninsured_damages: f64,
}

/// What a bank lends, and on what terms.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct BankTerms {
    /// The share of the debt that is charged each day.
    pub interest_per_day: f64,
    /// The share of each pay slip that goes to the bank.
    pub repayment_share: f64,
    pub(super) step: f64,
    pub(super) credit: f64,
    pub(super) credit_per_reputation: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct RestTerms {
    pub tiring_s: f32,
    pub sleep_h: f64,
    pub nap_recovers: f32,
}

/// What it takes to be entered for a class.
#[derive(Clone, Debug, Deserialize)]
pub struct LicenceTerms {
    /// By which a mod's patch finds it.
    pub id: String,
    /// The class.
    pub class: LicenceClass,
    /// The reputation that it takes.
    pub reputation: u32,
    /// How long its test drives for, if that is less than at the school.
    pub(crate) minutes: Option<f32>,
}

impl CareerTerms {
    /// Reads and checks a pack's terms. Its road code must have loaded, which shows that packs extend no circle.
    pub fn load(content: &Content, pack: &str) -> Result<Self> {
        let document = giveway_rules::pack_file::layered(content, pack, "career")?;
        let terms: Self = document.read()?;
        checks::faults(&terms, &document, content).into_result(terms)
    }

    /// A sum from the file at this pack's price level.
    pub fn money(&self, amount: f64) -> Money {
        Money::from_major(amount * self.price_level)
    }

    /// The work with this id, unless the mod that brought it has gone.
    pub fn work(&self, id: &str) -> Option<&Work> {
        self.work.iter().find(|work| work.id == id)
    }

    /// What reaching a milestone brings.
    pub fn reward(&self, milestone: &Milestone) -> Money {
        self.money(milestone.reward)
    }

    /// The sum by which a loan is raised or paid down.
    pub(crate) fn loan_step(&self) -> Money {
        self.money(self.bank.step)
    }

    /// A client or a pupil, unless the mod that brought them has gone.
    pub fn person(&self, id: &str) -> Option<&Person> {
        (self.clients.iter().chain(&self.teaching.pupils)).find(|person| person.id == id)
    }

    /// A model that the dealer does not stock is taken for the cheapest that it does.
    pub fn model(&self, id: &str) -> Option<&Model> {
        let models = || self.dealer.models.iter();
        (models().find(|model| model.id == id))
            .or_else(|| models().min_by(|a, b| a.price.total_cmp(&b.price)))
    }

    pub(super) fn new_price(&self, model: &str) -> Money {
        self.money(self.model(model).map_or(0.0, |model| model.price))
    }
}
