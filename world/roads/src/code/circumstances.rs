//! The facts about a vehicle, its driver and the moment, which restrictions and rules can both name.

use std::sync::Arc;

use chrono::Datelike;
use giveway_language::{Dimension, LoneCondition, Slots, Type, Word};
use serde::Deserialize;

use crate::{Profile, When};

/// What a fact is about, as the bits of [`Word::needs`].
pub mod about {
    /// What the vehicle is.
    pub const VEHICLE: u8 = 1;
    /// What can be seen of how it is used.
    pub const USE: u8 = 2;
    /// What a check of the driver would find.
    pub const DRIVER: u8 = 4;
    /// The hour and the day of the week.
    pub const CLOCK: u8 = 8;
    /// The day of the year.
    pub const DATE: u8 = 16;
    /// The weather.
    pub const WEATHER: u8 = 32;
    /// All that changes while a driver stays the same.
    pub(crate) const THE_MOMENT: u8 = CLOCK | DATE | WEATHER;
}

/// The names of the [`crate::UserClass`]es, in their order.
pub const CLASS: Type = Type::Choice(&[
    "car",
    "van",
    "lorry",
    "bus",
    "motorcycle",
    "bicycle",
    "emergency",
    "pedestrian",
]);
const FUEL: Type = Type::Choice(&["none", "electric", "petrol", "diesel"]);
const LIVERY: Type = Type::Choice(&[
    "private",
    "police",
    "taxi",
    "ambulance",
    "driving_school",
    "parking_warden",
    "school_bus",
    "firm",
]);
const SKY: Type = Type::Choice(&["clear", "rain", "fog", "snow"]);
const WEEKDAY: Type = Type::Choice(&[
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
]);

macro_rules! circumstances {
    (|$who:ident, $when:ident| $($fact:ident $name:literal $kind:expr, $about:ident $meaning:literal = $value:expr;)*) => {
        /// One of [`Circumstances::WORDS`], and its place among them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Circumstance { $(#[doc = $meaning] $fact),* }

        impl Circumstances {
            /// Every fact that a restriction's `when` can name.
            pub const WORDS: &[Word] = &[$(Word { name: $name, kind: $kind, needs: about::$about, meaning: $meaning }),*];
        }

        impl Slots for Occasion<'_> {
            fn slot(&self, slot: usize) -> f32 {
                let Self($who, $when) = self;
                match [$(Circumstance::$fact),*][slot] { $(Circumstance::$fact => $value),* }
            }
        }
    };
}

circumstances! { |who, when|
    Class "vehicle.class" CLASS, VEHICLE "What the law takes the vehicle for." = (who.class as u8).into();
    Mass "vehicle.mass" Type::Number(Dimension::MASS), VEHICLE "Without a load, but with any trailer." = 1000.0 * who.measures.mass_t;
    Length "vehicle.length" Type::LENGTH, VEHICLE "With any trailer." = who.measures.length_m;
    Width "vehicle.width" Type::LENGTH, VEHICLE "Across its body." = who.measures.width_m;
    Height "vehicle.height" Type::LENGTH, VEHICLE "Of its body or its trailer." = who.measures.height_m;
    Towing "vehicle.towing" Type::Flag, VEHICLE "It has a trailer on." = who.towing.into();
    Fuel "vehicle.fuel" FUEL, VEHICLE "What it runs on." = (who.fuel as u8).into();
    Livery "vehicle.livery" LIVERY, USE "What it is there for." = (who.livery as u8).into();
    Plate "vehicle.plate" Type::COUNT, USE "The number on its plate, from 0 to 999." = who.particulars.plate.into();
    Occupants "vehicle.occupants" Type::COUNT, USE "How many people are in it, with the driver." = who.particulars.occupants.into();
    LicenceAge "driver.licence_age" Type::TIME, DRIVER "How long ago the driver passed the test, by the calendar. Zero for a learner." = who.particulars.licence_years * 365.0 * 86_400.0;
    Points "driver.points" Type::COUNT, DRIVER "The points that tickets have cost the driver, and that still count." = who.particulars.points.into();
    Alcohol "driver.alcohol" Type::COUNT, DRIVER "In the driver's blood, as in `0.5 g/L`." = who.particulars.alcohol_g_per_l;
    Hour "time_of_day" Type::TIME, CLOCK "Time since midnight, as in `time_of_day >= 7.5 h`." = 3600.0 * when.hour;
    Weekday "weekday" WEEKDAY, CLOCK "The day." = when.weekday.into();
    Dark "dark" Type::Flag, CLOCK "The sun has set." = when.dark.into();
    Day "date.day" Type::COUNT, DATE "The day of the month. A drive begins on Monday, 19 April, unless it is given a date." = when.day().day() as f32;
    Month "date.month" Type::COUNT, DATE "From 1 for January to 12." = when.day().month() as f32;
    Weather "weather" SKY, WEATHER "What the sky is doing." = (when.outdoors.sky as u8).into();
    Visibility "visibility" Type::LENGTH, WEATHER "How far a driver can see." = when.outdoors.visibility_m;
    Wetness "road.wetness" Type::COUNT, WEATHER "From 0 on a dry road to 1 under standing water. Steady rain gives 0.6." = when.outdoors.wetness;
    SnowCover "road.snow" Type::COUNT, WEATHER "The share of the road that lies under snow, from 0 to 1." = when.outdoors.snow_cover;
}

/// The values of [`Circumstances::WORDS`], each worked out when it is asked for.
pub struct Occasion<'a>(pub &'a Profile, pub &'a When);

/// A condition on a vehicle, its driver and the moment.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Circumstances(Arc<LoneCondition>);

impl TryFrom<String> for Circumstances {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        LoneCondition::new(written, Self::WORDS).map(|condition| Self(Arc::new(condition)))
    }
}

impl Circumstances {
    /// Whether they are those of this road user at this moment.
    pub fn hold(&self, who: Profile, when: When) -> bool {
        self.0.holds(&Occasion(&who, &when))
    }

    /// Whether they could be at some moment.
    pub(crate) fn may_hold(&self, who: Profile) -> bool {
        self.0
            .may_hold(&Occasion(&who, &When::ANY), about::THE_MOMENT)
    }

    /// Whether they name any fact that is [`about`] one of these things.
    pub fn are_about(&self, things: u8) -> bool {
        self.0.needs() & things != 0
    }

    /// Whether they name this fact.
    pub fn name(&self, fact: Circumstance) -> bool {
        self.0.reads(fact as usize)
    }

    /// As they were written.
    pub fn text(&self) -> &str {
        self.0.text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Fuel, Livery, Outdoors, Particulars, Sky, UserClass};

    #[test]
    fn each_word_means_its_own_variant() {
        let taxi = Profile {
            fuel: Fuel::Diesel,
            livery: Livery::Taxi,
            particulars: Particulars {
                plate: 17,
                licence_years: 1.5,
                ..Particulars::default()
            },
            ..UserClass::Van.into()
        };
        let outdoors = Outdoors {
            sky: Sky::Fog,
            ..Outdoors::CLEAR
        };
        let when = When {
            outdoors,
            ..When::in_calendar(13.0 * 24.0 + 23.0)
        };
        for truth in [
            "vehicle.class == van and vehicle.fuel == diesel and vehicle.livery == taxi",
            "weather == fog and dark and weekday == sunday and date.day == 2 and date.month == 5",
            "remainder(vehicle.plate, 2) == 1 and driver.licence_age < 2 years and driver.licence_age > 1 year",
        ] {
            assert!(
                Circumstances::try_from(truth.to_owned())
                    .unwrap()
                    .hold(taxi, when),
                "{truth}"
            );
        }
    }

    #[test]
    fn what_the_moment_could_change_may_hold_and_the_rest_is_settled() {
        let wet_vans =
            Circumstances::try_from("vehicle.class == van and weather == rain".to_owned()).unwrap();
        assert!(
            wet_vans.may_hold(UserClass::Van.into()) && !wet_vans.may_hold(UserClass::Car.into())
        );
        let refusal = Circumstances::try_from("held(dark, 3 s)".to_owned()).unwrap_err();
        assert_eq!(refusal, "only a rule can use `held`");
    }
}
