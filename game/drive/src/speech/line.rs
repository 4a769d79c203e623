//! The things that can be said, and their words.

use bevy::prelude::*;
use giveway_ai::{Direction, Instruction, Landmark};
use giveway_assets::{Text, TextValue};
use giveway_roads::{Side, SpeedUnit};

use crate::quantities;

/// A message with its variables filled in: `say!(text, "bulletin-ban", days = 28)`.
#[macro_export]
macro_rules! say {
    ($text:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $text.with($id, &[$((stringify!($name), $value.into())),+])
    };
}

/// One thing that is said, once.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Speech {
    /// Who says it.
    pub speaker: Speaker,
    /// What they say.
    pub line: Line,
}

/// Who speaks in the player's vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Speaker {
    Instructor,
    Examiner,
    SatNav,
    Passenger,
}

/// What can be said. The last four are remarks; each of the others holds until the next is said.
#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    /// The opening words of a test, or of a lesson: any that it has written out, and the id of its message.
    Briefing(Option<(Option<String>, String)>),
    /// A remark that a scenario makes: the id of a message, or the words themselves.
    Words(String),
    /// There is nothing to do yet but follow the road. It is shown, but goes without saying.
    FollowTheRoad,
    /// A direction as a passenger gives it, by what the driver can see.
    Direct(Instruction),
    /// A direction as a sat-nav gives it in good time, by its distance and its street.
    Announce(Direction),
    /// The signs for the place with this name are to be followed.
    FollowSigns(String),
    /// Something else that an examiner asks for: the id of its message, and where the kerb is.
    Ask(&'static str, Side),
    /// The word for an emergency stop.
    StopAtOnce,
    /// The drive ends here.
    PullUp,
    /// The sat-nav's route ends here.
    Arrived,
    /// The next step of an exercise.
    Step {
        /// The id of the exercise's own message for it, which need not exist.
        own: String,
        /// The id of the message for any step of its kind.
        usual: &'static str,
        /// What either may refer to.
        values: StepValues,
        /// Whether it must be done at once.
        is_urgent: bool,
    },
    /// The route has been left, which is no fault.
    WrongTurn,
    /// The instructor has had to brake.
    DualBrake,
    /// The rule with this id has been broken.
    Fault(String),
    /// A passenger has seen that.
    Protest(String),
}

/// The sides and the speed of a step of an exercise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepValues {
    /// Where the kerb is.
    pub kerbside: Side,
    /// Which way to signal.
    pub signalled: Side,
    /// How fast to go.
    pub speed_mps: f32,
}

impl StepValues {
    /// As the variables of a message.
    pub fn in_words(self, text: &Text, unit: SpeedUnit) -> [(&'static str, TextValue<'static>); 4] {
        let side = |side: Side| text.get(&format!("practice-side-{side:?}").to_lowercase());
        [
            ("kerbside", side(self.kerbside)),
            ("offside", side(self.kerbside.opposite())),
            ("side", side(self.signalled)),
            ("speed", quantities::speed(text, self.speed_mps, unit)),
        ]
        .map(|(name, value)| (name, value.into()))
    }
}

impl Line {
    /// The sentence, with its figures in this unit.
    pub fn in_words(&self, text: &Text, unit: SpeedUnit) -> String {
        let first_of = |own: &str, usual: &str| if text.has(own) { own } else { usual }.to_owned();
        match self {
            Self::Briefing(None) => text.get("say-test-begins"),
            Self::Briefing(Some((None, id))) => text.get(&first_of(id, "say-scenario-begins")),
            Self::Briefing(Some((Some(words), _))) | Self::Words(words) => {
                message_or_words(text, words)
            }
            Self::FollowTheRoad => text.get("say-follow"),
            Self::Direct(instruction) => direct(*instruction, text),
            Self::Announce(direction) => announce(direction, text, unit),
            Self::FollowSigns(place) => say!(text, "say-follow-signs", place = place.as_str()),
            Self::Ask(id, kerbside) => say!(
                text,
                id,
                kerbside = side_of(*kerbside, text),
                offside = side_of(kerbside.opposite(), text)
            ),
            Self::StopAtOnce => text.get("say-stop-now"),
            Self::PullUp => text.get("say-pull-up"),
            Self::Arrived => text.get("say-arrived"),
            Self::Step {
                own, usual, values, ..
            } => without_keys(&text.with(&first_of(own, usual), &values.in_words(text, unit))),
            Self::WrongTurn => text.get("say-wrong-turn"),
            Self::DualBrake => text.get("say-dual-brake"),
            Self::Fault(rule) => text.get(&format!("offence-{rule}")),
            Self::Protest(rule) => {
                let offence = message_or_words(
                    text,
                    &first_of(&format!("offence-{rule}"), "say-protest-that"),
                );
                say!(
                    text,
                    &first_of(&format!("say-protest-{rule}"), "say-protest"),
                    offence = offence
                )
            }
        }
    }

    /// Whether it tells the driver nothing to do next.
    pub(super) fn is_remark(&self) -> bool {
        matches!(
            self,
            Self::WrongTurn | Self::DualBrake | Self::Fault(_) | Self::Protest(_) | Self::Words(_)
        )
    }

    pub(super) fn is_urgent(&self) -> bool {
        matches!(
            self,
            Self::DualBrake
                | Self::StopAtOnce
                | Self::Step {
                    is_urgent: true,
                    ..
                }
        )
    }
}

/// The message with this id if there is one, and otherwise the words as they stand.
pub fn message_or_words(text: &Text, words: &str) -> String {
    if text.has(words) {
        text.get(words)
    } else {
        words.to_owned()
    }
}

fn side_of(side: Side, text: &Text) -> String {
    text.get(&format!("say-side-{side:?}").to_lowercase())
}

fn ordinal(count: u8, text: &Text) -> String {
    say!(text, "say-ordinal", count = count)
}

fn direct(instruction: Instruction, text: &Text) -> String {
    match instruction {
        Instruction::Turn(side, landmark) => {
            let (id, count) = match landmark {
                Landmark::Road(1) => ("say-next-road", 1),
                Landmark::Road(count) => ("say-later-road", count),
                Landmark::EndOfRoad => ("say-end-of-road", 1),
                Landmark::Lights => ("say-at-lights", 1),
            };
            say!(
                text,
                id,
                side = side_of(side, text),
                nth = ordinal(count, text)
            )
        }
        Instruction::TurnRound => text.get("say-turn-round"),
        Instruction::Roundabout(exit) => say!(text, "say-roundabout", nth = ordinal(exit, text)),
        Instruction::Exit(1) => text.get("say-next-exit"),
        Instruction::Exit(_) => text.get("say-stay-on-ring"),
        Instruction::Finish => text.get("say-finish"),
    }
}

fn announce(direction: &Direction, text: &Text, unit: SpeedUnit) -> String {
    let action = match direction.instruction {
        Instruction::Turn(side, _) => say!(text, "say-ahead-turn", side = side_of(side, text)),
        Instruction::TurnRound => text.get("say-ahead-turn-round"),
        Instruction::Roundabout(exit) => {
            say!(text, "say-ahead-roundabout", nth = ordinal(exit, text))
        }
        Instruction::Exit(_) => text.get("say-ahead-exit"),
        Instruction::Finish => text.get("say-ahead-finish"),
    };
    let distance = quantities::spoken_distance(text, direction.distance_m, unit);
    let street = direction.street.as_deref();
    let id = street.map_or("say-ahead", |_| "say-ahead-onto");
    say!(
        text,
        id,
        distance = distance,
        action = action,
        street = street.unwrap_or_default()
    )
}

/// A step's message names the player's keys, in brackets or after a colon. Those are for the screen.
fn without_keys(message: &str) -> String {
    let mut parts = message.split("{$");
    let mut words = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        words.truncate(words.trim_end_matches([' ', '(', ':']).len());
        let after = part.split_once('}').map_or(part, |(_, after)| after);
        words += after.trim_start_matches(')');
    }
    words
}

#[cfg(test)]
mod tests {
    use giveway_assets::Content;

    use super::*;
    use giveway_rules::pack_file::wording;

    fn words(line: &Line, pack: &str, language: &str, unit: SpeedUnit) -> String {
        line.in_words(&wording(&Content::shipped(), pack, language).unwrap(), unit)
    }

    #[test]
    fn a_sat_nav_speaks_in_the_country_s_own_measures() {
        let line = Line::Announce(Direction {
            instruction: Instruction::Roundabout(3),
            distance_m: 190.0,
            street: Some("Mill Lane".into()),
        });
        assert_eq!(
            [
                words(&line, "gb", "en", SpeedUnit::Mph),
                words(&line, "us-ca", "en", SpeedUnit::Mph),
                words(&line, "de", "de", SpeedUnit::Kph),
            ],
            [
                "In 200 yards, take the third exit at the roundabout, into Mill Lane.",
                "In 600 feet, take the third exit at the roundabout, onto Mill Lane.",
                "In 200 Metern im Kreisverkehr die dritte Ausfahrt nehmen: Mill Lane.",
            ]
        );
    }

    #[test]
    fn a_step_is_spoken_without_the_names_of_keys() {
        let step = |own: &str| Line::Step {
            own: own.into(),
            usual: "step-signal",
            values: StepValues {
                kerbside: Side::Left,
                signalled: Side::Right,
                speed_mps: 0.0,
            },
            is_urgent: false,
        };
        let spoken = |own| words(&step(own), "gb", "en", SpeedUnit::Mph);
        assert_eq!(spoken("none"), "Signal right.");
        assert_eq!(
            spoken("exercise-stop-line-stop"),
            "Brake gently, stop just short of the line, and put the handbrake on."
        );
    }
}
