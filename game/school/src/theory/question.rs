//! A question in words, and the pictures that go with it.

use giveway_roads::Side;
use serde::Deserialize;

/// What a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[allow(missing_docs)]
pub enum Topic {
    Hazards,
    Speed,
    Priority,
    Signs,
    Manoeuvres,
    People,
    Motorway,
    Weather,
    Parking,
    Vehicle,
    Driver,
    Incidents,
    Law,
    /// What each offence costs. Real papers seldom ask, so it is practised only by itself.
    Fines,
}

impl Topic {
    /// Every topic.
    pub const ALL: [Self; 14] = [
        Self::Hazards,
        Self::Speed,
        Self::Priority,
        Self::Signs,
        Self::Manoeuvres,
        Self::People,
        Self::Motorway,
        Self::Weather,
        Self::Parking,
        Self::Vehicle,
        Self::Driver,
        Self::Incidents,
        Self::Law,
        Self::Fines,
    ];
}

/// One question.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Its key in `questions.ron`. Those that are made from the pack's law have a `/` in theirs.
    pub id: String,
    /// What it is about.
    pub topic: Topic,
    /// Its weight.
    pub points: u8,
    /// What is asked.
    pub ask: String,
    /// What may be answered.
    pub choices: Vec<Choice>,
    /// Whether the choices are a scale of figures, of which one is set and the rest are not seen.
    pub is_scale: bool,
    /// Why the answer is what it is.
    pub why: String,
    /// What is shown with it.
    pub picture: Option<Picture>,
}

impl Question {
    /// Whether it belongs to a topic, or with none to the syllabus as a whole.
    pub(super) fn is_about(&self, topic: Option<Topic>) -> bool {
        topic.map_or(self.topic != Topic::Fines, |topic| topic == self.topic)
    }
}

/// One answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What it says.
    pub words: String,
    /// Whether it should be ticked.
    pub is_right: bool,
}

/// What a question or an article shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// A sign of the pack's set, with the figure that it shows if it has room for one.
    Sign(String, u16),
    /// A traffic light.
    Lights(Lights),
    /// A junction from above.
    Junction(Diagram),
}

/// What a traffic light shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[allow(missing_docs)]
pub enum Lights {
    Red,
    RedAmber,
    Amber,
    Green,
    Dark,
}

/// An arm of a junction, as the learner sees it from their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[allow(missing_docs)]
pub enum Arm {
    Own,
    Kerbside,
    Ahead,
    Offside,
}

impl Arm {
    /// The arm on this side of the learner, where traffic keeps to `kerbside`.
    pub(crate) fn towards(side: Side, kerbside: Side) -> Self {
        if side == kerbside {
            Self::Kerbside
        } else {
            Self::Offside
        }
    }
}

/// The shape of a junction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Layout {
    /// Four arms.
    #[default]
    Crossroads,
    /// Three arms: all but this one.
    Without(Arm),
    /// Four arms round an island. Every car but the learner's is already on the ring.
    Roundabout,
}

/// A junction and who is coming to it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Diagram {
    /// Its shape.
    pub layout: Layout,
    /// The sign that faces each arm which has one.
    pub signs: Vec<(Arm, String)>,
    /// Where each car comes from and goes to. Those that are not the learner's are lettered from A.
    pub cars: Vec<(Arm, Arm)>,
    /// The arm that someone on foot is crossing.
    pub walker: Option<Arm>,
}
