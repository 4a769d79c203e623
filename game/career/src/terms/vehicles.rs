//! What the dealer sells, and what a garage fits.

use serde::Deserialize;

/// What a dealer stocks.
#[derive(Clone, Debug, Deserialize)]
pub struct DealerTerms {
    /// How many vehicles a driver can keep without premises, besides the lent one.
    pub garage_size: u8,
    pub(crate) models: Vec<Model>,
    pub(crate) used_cars: u8,
    /// The lives that they may have had.
    pub(crate) pasts: Vec<Past>,
    pub(crate) half_value_km: f32,
    pub(crate) margin: f64,
    pub(crate) test_drive_s: f32,
    pub(crate) rent_share_per_day: f64,
    pub(crate) letting_share_per_day: f64,
    pub(crate) letting_km_per_day: f32,
}

/// What the trade knows of a vehicle besides its sheet.
#[derive(Clone, Debug, Deserialize)]
pub struct Model {
    /// That of its sheet.
    pub id: String,
    pub(crate) price: f64,
    /// What passengers think of it, from 1 to 5.
    #[serde(default = "plain_comfort")]
    pub comfort: u8,
    /// What it emits, if that is known.
    pub co2_g_per_km: Option<f32>,
    /// Times what a hired driver takes.
    #[serde(default = "one")]
    pub(crate) takings: f64,
}

impl Model {
    /// That of an ordinary small car, for which nobody pays more or less.
    pub const PLAIN_COMFORT: u8 = 2;
}

fn plain_comfort() -> u8 {
    Model::PLAIN_COMFORT
}

pub(super) fn one<T: From<u8>>() -> T {
    1.into()
}

/// The life that a used vehicle has had.
#[derive(Clone, Debug, Deserialize)]
pub struct Past {
    /// It is told by the message `past-<id>`.
    pub id: String,
    /// Times its price.
    pub(crate) value: f64,
    /// Times its chance of a breakdown.
    pub breakdowns: f32,
    /// The id of the brakes that it comes on.
    pub(crate) brakes: Option<String>,
    /// Whether its seats have lost a grade of comfort.
    #[serde(default)]
    pub(crate) is_shabby: bool,
}

/// A kind of tyre, against those that a vehicle comes on.
#[derive(Clone, Debug, Deserialize)]
pub struct TyreSet {
    /// Its name is the message `tyres-<id>`.
    pub id: String,
    /// Times the grip.
    pub grip: f32,
    /// Times the rolling resistance.
    pub rolling_resistance: f32,
    /// Times as far before it is worn out.
    pub life: f32,
    pub(crate) price: f64,
}

/// A kind of brake, against those that a vehicle comes on.
#[derive(Clone, Debug, Deserialize)]
pub struct BrakeSet {
    /// Its name is the message `brakes-<id>`.
    pub id: String,
    /// Times the torque.
    pub torque: f32,
    /// None if they are only found on used vehicles.
    pub price: Option<f64>,
}

/// A colour that a garage sprays.
#[derive(Clone, Debug, Deserialize)]
pub struct Paint {
    /// Its name is the message `paint-<id>`.
    pub id: String,
    /// In sRGB, as `0xRRGGBB`.
    pub colour: u32,
}
