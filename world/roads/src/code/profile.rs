//! A vehicle as restrictions see it.

use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// The kinds of road user that the law tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum UserClass {
    Car,
    Van,
    Lorry,
    Bus,
    Motorcycle,
    Bicycle,
    Emergency,
    Pedestrian,
}

/// What signs measure a vehicle by. As a threshold, a measure that is zero is not looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
#[allow(missing_docs)]
pub struct Measures {
    /// With any trailer.
    pub mass_t: f32,
    pub height_m: f32,
    pub width_m: f32,
    pub length_m: f32,
}

impl Measures {
    /// Mass, height, width and length.
    pub fn to_array(self) -> [f32; 4] {
        [self.mass_t, self.height_m, self.width_m, self.length_m]
    }

    /// The greater of each.
    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            mass_t: self.mass_t.max(other.mass_t),
            height_m: self.height_m.max(other.height_m),
            width_m: self.width_m.max(other.width_m),
            length_m: self.length_m.max(other.length_m),
        }
    }

    /// Whether these are over every threshold that is set.
    pub(crate) fn are_over(self, thresholds: Self) -> bool {
        let mut pairs = self.to_array().into_iter().zip(thresholds.to_array());
        pairs.all(|(own, threshold)| threshold == 0.0 || own > threshold)
    }
}

/// A paint scheme or uniform that says what someone is there for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Livery {
    #[default]
    Private,
    Police,
    Taxi,
    Ambulance,
    DrivingSchool,
    ParkingWarden,
    SchoolBus,
    Firm,
}

/// What a vehicle runs on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[allow(missing_docs)]
pub enum Fuel {
    Muscle,
    Electric,
    #[default]
    Petrol,
    Diesel,
}

/// What tells one vehicle and its driver from others of their kind. By default: alone, sober and experienced.
#[derive(SmartDefault, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Particulars {
    /// The number on the plate.
    #[default(274)]
    pub plate: u16,
    /// With the driver.
    #[default(1)]
    pub occupants: u8,
    /// Since the driver passed the test.
    #[default(10.0)]
    pub licence_years: f32,
    /// Those that tickets have cost the driver.
    pub points: u16,
    /// In the driver's blood.
    pub alcohol_g_per_l: f32,
}

/// All that a restriction can ask about a road user.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Profile {
    /// What the law takes it for.
    pub class: UserClass,
    /// How heavy and how large it is.
    pub measures: Measures,
    /// Whether it has a trailer.
    pub towing: bool,
    /// What it runs on.
    pub fuel: Fuel,
    /// What it is there for.
    pub livery: Livery,
    /// Its plate, and who is in it.
    pub particulars: Particulars,
}

/// The smallest of its kind: what binds this one binds them all.
impl From<UserClass> for Profile {
    fn from(class: UserClass) -> Self {
        Self {
            class,
            measures: Measures::default(),
            towing: false,
            fuel: Fuel::default(),
            livery: Livery::default(),
            particulars: Particulars::default(),
        }
    }
}
