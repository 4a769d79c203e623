//! Whole-game scenarios, in one binary so that Bevy links once.

mod calling;
mod career;
mod drive;
mod enforcement;
mod example_laws;
mod fair_verdicts;
mod first_drive;
mod import_circles;
mod laps;
mod manual;
mod offences;
mod practice;
mod real_streets;
mod references;
mod school;
mod school_zone;
mod scripted;
mod theory;
mod traffic;
mod vehicle_abuse;
mod vehicles;
