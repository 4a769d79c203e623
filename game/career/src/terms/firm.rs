//! What a firm is made of.

use giveway_school::LicenceClass;
use serde::Deserialize;

use super::vehicles::one;

/// Premises, drivers, and the record that an operator must keep.
#[derive(Clone, Debug, Deserialize)]
pub struct FirmTerms {
    /// The chapter from which there can be one.
    pub chapter: String,
    /// From the smallest.
    pub premises: Vec<Premises>,
    /// Who can be hired.
    pub applicants: Vec<Applicant>,
    /// How they drive.
    pub habits: Vec<Habit>,
    /// What they can be taught.
    pub training: Vec<Training>,
    pub(crate) takings_per_hour: f64,
    pub(crate) km_per_hour: f32,
    /// What each further driver in a town multiplies everyone's takings there by.
    pub(crate) crowding: f64,
    /// What it costs to take a driver on.
    pub hiring_fee: f64,
    pub(crate) branch_price: f64,
    pub(crate) fare_between_towns: f64,
    pub(crate) fine: f64,
    /// So many tickets on its record cost the firm its licence.
    pub most_marks: u8,
    pub(crate) mark_days: u32,
    pub(crate) suspension_days: u32,
}

/// A place to run a firm from.
#[derive(Clone, Debug, Deserialize)]
pub struct Premises {
    /// Its name is the message `premises-<id>`.
    pub id: String,
    /// The reputation that it takes.
    #[serde(default)]
    pub reputation: u32,
    /// How many drivers it has room for, each with a vehicle.
    pub staff: u8,
    pub(crate) price: f64,
    /// What each midnight costs.
    pub rent_per_day: f64,
}

/// A driver who is looking for work.
#[derive(Clone, Debug, Deserialize)]
pub struct Applicant {
    /// By which a save knows them.
    pub id: String,
    /// What they are called.
    pub name: String,
    /// The id of their habit.
    pub habit: String,
    /// Those that they hold besides a car's.
    #[serde(default)]
    pub licences: Vec<LicenceClass>,
    /// For each hour that the player works.
    pub wage_per_hour: f64,
}

/// A way of driving.
#[derive(Clone, Debug, Deserialize)]
pub struct Habit {
    /// That of the temperament that they have in the traffic. It is told by the message `habit-<id>`.
    pub id: String,
    pub(crate) takings: f64,
    pub(crate) tickets_per_hour: f64,
    /// The ids of the rules that their tickets are for.
    pub(crate) offences: Vec<String>,
}

/// A course for a hired driver.
#[derive(Clone, Debug, Deserialize)]
pub struct Training {
    /// Its name is the message `training-<id>`.
    pub id: String,
    /// The licence that it brings.
    pub licence: Option<LicenceClass>,
    pub(crate) price: f64,
    #[serde(default = "one")]
    pub(crate) takings: f64,
    #[serde(default = "one")]
    pub(crate) tickets: f64,
}
