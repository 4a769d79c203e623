//! One kind of work, as data.

use giveway_roads::PlaceKind;
use giveway_school::LicenceClass;
use serde::{Deserialize, Serialize};

/// How a job is played and judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum JobKind {
    /// Parcels for several addresses.
    Courier,
    /// A load that every jolt damages.
    Fragile,
    /// A fare on the meter.
    Taxi,
    /// A client who stands no offence.
    Chauffeur,
    /// A trailer to be reversed into a dock.
    Freight,
    /// Stops to a timetable.
    Bus,
    /// Against the clock on the closed practice ground.
    TimedRun,
    /// Beside a pupil, with the dual brake.
    Lesson,
}

impl JobKind {
    /// Whether people are carried, who feel the ride and rate it.
    pub fn carries_people(self) -> bool {
        matches!(self, Self::Taxi | Self::Chauffeur | Self::Bus)
    }

    /// Whether one client, who has a name, gets in at the first call and out at the last.
    pub fn has_a_client(self) -> bool {
        matches!(self, Self::Taxi | Self::Chauffeur | Self::Lesson)
    }
}

/// A line of work from which jobs are drawn. Pairs are the least and the most.
#[derive(Clone, Debug, Deserialize)]
pub struct Work {
    /// Its name is the message `work-<id>`.
    pub id: String,
    /// How it is played.
    pub kind: JobKind,
    /// The class of licence that it takes, besides that for the driver's own vehicle.
    pub licence: Option<LicenceClass>,
    /// The chapter from which it is offered.
    pub chapter: Option<String>,
    /// The spans of hours in which it is offered. With none, at any.
    #[serde(default)]
    pub hours: Vec<(f32, f32)>,
    /// The comfort that it asks of the vehicle.
    #[serde(default)]
    pub comfort: u8,
    /// The most that the vehicle may emit.
    pub most_co2_g_per_km: Option<f32>,
    /// What the load may be. Each is named by the message `goods-<id>`.
    #[serde(default)]
    pub goods: Vec<String>,
    /// The reputation that it takes.
    #[serde(default)]
    pub reputation: u32,
    /// The most points that the driver's licence may have.
    pub most_points: Option<u16>,
    /// The vehicle that it is done in, which the employer lends to a driver who comes in another.
    pub vehicle: Option<String>,
    /// The exercise that a timed run is over.
    pub(crate) course: Option<String>,
    /// How much play must pass between one such job and the next.
    #[serde(default)]
    pub(crate) every_s: f32,
    /// Whether people in the street ask for it too.
    #[serde(default)]
    pub(crate) hailed: bool,
    /// The kinds of place where it starts, and that it goes to. Street addresses make up for any lack.
    #[serde(default)]
    pub(crate) from: Vec<PlaceKind>,
    #[serde(default)]
    pub(crate) to: Vec<PlaceKind>,
    /// After the first.
    #[serde(default = "one_stop")]
    pub(crate) stops: (u8, u8),
    #[serde(default)]
    pub(crate) leg_m: (f32, f32),
    #[serde(default)]
    pub(crate) passengers: (u8, u8),
    #[serde(default)]
    pub(crate) cargo_kg: (f32, f32),
    #[serde(default)]
    pub(crate) stop_s: f32,
    /// The acceleration that the passengers or the load stand without harm.
    pub(crate) gentle_mps2: Option<f32>,
    /// How long after its deadline the job is lost.
    pub patience_s: f32,
    pub(crate) fee: f64,
    #[serde(default)]
    pub(crate) per_km: f64,
    /// For each stop that is made on time.
    #[serde(default)]
    pub(crate) per_stop: f64,
    #[serde(default)]
    pub(crate) per_waiting_minute: f64,
    /// Of the fare, for five stars.
    #[serde(default)]
    pub(crate) tip_share: f64,
    /// For five stars.
    pub(crate) earns_reputation: u32,
}

fn one_stop() -> (u8, u8) {
    (1, 1)
}

impl Work {
    /// Whether it is offered at an hour.
    pub fn runs_at(&self, hour: f32) -> bool {
        self.hours.is_empty() || is_within(&self.hours, hour)
    }
}

pub(crate) fn is_within(spans: &[(f32, f32)], hour: f32) -> bool {
    spans.iter().any(|(from, to)| (*from..*to).contains(&hour))
}

/// Something that can happen during a job.
#[derive(Clone, Debug, Deserialize)]
pub struct Twist {
    /// The driver is told of it by the message `twist-<id>`.
    pub id: String,
    /// What happens.
    pub kind: TwistKind,
    /// The reputation from which it can.
    #[serde(default)]
    pub(crate) reputation: u32,
    /// In each job that it suits.
    pub(crate) chance: f32,
}

/// What a [`Twist`] does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TwistKind {
    /// A street on the route is closed.
    Closure,
    /// The last call moves.
    ChangeOfAddress,
    /// There is one more call after the last.
    ExtraStop,
    /// A passenger offers money for a time that no lawful driver can keep.
    UrgesSpeed,
    /// A passenger offers money to be let out where stopping is banned.
    UrgesBadStop,
    /// The engine falters until the driver pulls up.
    Breakdown,
    /// The next patrol stops the driver.
    RoadsideCheck,
    /// The hazard with this id is staged.
    Hazard(String),
}

/// Several days of one line of work, for a bonus.
#[derive(Clone, Debug, Deserialize)]
pub struct ContractTerms {
    /// Its name is the message `contract-<id>`.
    pub id: String,
    /// The id of the work.
    pub work: String,
    /// The reputation that it takes.
    pub reputation: u32,
    /// How many jobs it is for, each of three stars or more.
    pub jobs: u8,
    /// How many of them count on one day.
    pub jobs_a_day: u8,
    /// The days that it may take, after that on which it is signed.
    pub days: u8,
    /// What it pays on top of them.
    pub bonus: f64,
}
