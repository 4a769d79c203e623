//! Whole-game scenarios, in one binary so that Bevy links once.

mod vehicle_abuse;
mod vehicles;
