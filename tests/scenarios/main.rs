//! Whole-game scenarios, in one binary so that Bevy links once.
