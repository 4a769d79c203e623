//! Whole-game scenarios, in one binary so that Bevy links once.

mod drive;
mod first_drive;
mod traffic;
mod vehicle_abuse;
mod vehicles;
