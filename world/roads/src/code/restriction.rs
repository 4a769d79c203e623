//! Restrictions of one general form: in this place, for these vehicles, at these hours, a limit.

use serde::Deserialize;

use crate::{LaneKind, RoadClass, UserClass};

/// The zone tags that the builder gives by itself.
pub mod zone_tags {
    /// The streets round a school.
    pub const SCHOOL: &str = "school";
    /// The turns through a box junction.
    pub const BOX: &str = "box";
    /// The approaches to a zebra or signal crossing between junctions.
    pub const ZIGZAG: &str = "zigzag";
    /// The kerb at a bus stop.
    pub const BUS_STOP: &str = "bus_stop";
    /// Where signs or paint ban stopping.
    pub const NO_STOPPING: &str = "no_stopping";
    /// The turns over a railway.
    pub const LEVEL_CROSSING: &str = "level_crossing";
    /// Inside a tunnel.
    pub const TUNNEL: &str = "tunnel";
}

/// A moment in the week.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct When {
    /// 0 for Monday to 6 for Sunday.
    pub weekday: u8,
    /// Hours since midnight.
    pub hour: f32,
}

/// A day of the week.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Day {
    Mon,
    Tue,
    Wed,
    Thu,
    Fri,
    Sat,
    Sun,
}

/// Where a [`Restriction`] holds.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[non_exhaustive]
pub enum Within {
    /// On every road, or all along the street that carries it.
    #[default]
    Everywhere,
    /// In zones with this tag.
    Zone(String),
    /// In lanes of this kind.
    Lane(LaneKind),
    /// On roads of this class.
    Road(RoadClass),
    /// In built-up areas.
    Urban,
    /// Outside built-up areas, motorways aside.
    Rural,
}

/// What a [`Restriction`] limits.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub enum Effect {
    /// No faster than this, in the road code's unit.
    Speed(f32),
    /// No entry.
    NoEntry,
    /// No stopping, unless traffic forces it.
    NoStopping,
    /// No parking; a brief stop is allowed.
    NoParking,
    /// No overtaking.
    NoOvertaking,
    /// Headlights must be on.
    Headlights,
    /// No use of the horn.
    NoHorn,
}

/// One restriction, of the road code or of a single street.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Restriction {
    /// Its key in the road code; `signed` on a single street.
    #[serde(skip, default = "Restriction::signed_id")]
    pub id: String,
    /// Where it holds.
    #[serde(default)]
    pub within: Within,
    /// Whom it binds; every vehicle if empty.
    #[serde(default)]
    pub vehicles: Vec<UserClass>,
    /// Whom it spares.
    #[serde(default)]
    pub except: Vec<UserClass>,
    /// On which days; every day if empty.
    #[serde(default)]
    pub days: Vec<Day>,
    /// From and until which hours; all day if empty. A span may run past midnight.
    #[serde(default)]
    pub hours: Vec<(f32, f32)>,
    /// What it limits.
    pub effect: Effect,
    /// The sign that marks the start of its zone; if absent, the usual one for its effect.
    #[serde(default)]
    pub sign: Option<String>,
}

impl Restriction {
    /// A restriction on every vehicle, everywhere and always.
    pub fn new(effect: Effect) -> Self {
        Self {
            id: Self::signed_id(),
            within: Within::Everywhere,
            vehicles: Vec::new(),
            except: Vec::new(),
            days: Vec::new(),
            hours: Vec::new(),
            effect,
            sign: None,
        }
    }

    /// Whether it binds this kind of road user.
    pub fn binds(&self, class: UserClass) -> bool {
        let named = if self.vehicles.is_empty() {
            class != UserClass::Pedestrian
        } else {
            self.vehicles.contains(&class)
        };
        named && !self.except.contains(&class)
    }

    /// Whether it holds at this moment. A span past midnight belongs to the day it starts on.
    pub fn holds(&self, when: When) -> bool {
        let on = |weekday: u8| {
            self.days.is_empty() || self.days.iter().any(|day| *day as u8 == weekday % 7)
        };
        let covers = |&(from, until): &(f32, f32)| {
            if from <= until {
                on(when.weekday) && (from..until).contains(&when.hour)
            } else {
                on(when.weekday) && when.hour >= from || on(when.weekday + 6) && when.hour < until
            }
        };
        if self.hours.is_empty() {
            on(when.weekday)
        } else {
            self.hours.iter().any(covers)
        }
    }

    /// Whether it holds on some days or at some hours only.
    pub fn is_timed(&self) -> bool {
        !(self.days.is_empty() && self.hours.is_empty())
    }

    fn signed_id() -> String {
        "signed".to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_night_belongs_to_the_day_it_starts_on() {
        let friday_night = Restriction {
            days: vec![Day::Fri],
            hours: vec![(23.0, 7.0)],
            ..Restriction::new(Effect::NoHorn)
        };
        let holds = |weekday, hour| friday_night.holds(When { weekday, hour });
        assert!(holds(4, 23.5) && holds(5, 6.9));
        assert!(!holds(4, 6.0) && !holds(5, 7.0) && !holds(5, 23.5));
    }
}
