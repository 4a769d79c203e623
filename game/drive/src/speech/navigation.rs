//! Decides when the sat-nav speaks: once in good time, and once as the turn comes into view.

use bevy::prelude::*;
use giveway_ai::{Direction, Instruction, Landmark, Manner, SatNav};
use giveway_sim::{Player, RoadUsers, UserId};

use super::{Line, Speaker, Speech};

/// Each as a time at the present speed, and the least distance.
const EARLY: (f32, f32) = (25.0, 300.0);
const LATE: (f32, f32) = (8.0, 70.0);
const ARRIVAL_M: f32 = 35.0;
/// The early word is left out if the late one would follow on its heels.
const LEAST_BETWEEN_M: f32 = 70.0;
/// A place that has jumped this far ahead is another.
const ANOTHER_PLACE_M: f32 = 10.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
enum Stage {
    #[default]
    Silent,
    Early,
    Late,
}

/// What has been said of the place that is next.
#[derive(Default)]
pub(super) struct Told {
    stage: Stage,
    last: Option<(Option<String>, f32)>,
}

impl Told {
    fn line(&mut self, next: Option<&Direction>, speed_mps: f32) -> Option<Line> {
        let place = next.map(|next| (next.street.clone(), next.distance_m));
        let is_the_same = match (std::mem::replace(&mut self.last, place), next) {
            (Some((street, ahead_m)), Some(next)) => {
                street == next.street && next.distance_m < ahead_m + ANOTHER_PLACE_M
            }
            _ => false,
        };
        // Whatever still waits to be said is about a place that has been passed.
        if !is_the_same && std::mem::take(&mut self.stage) != Stage::Silent {
            return Some(Line::FollowTheRoad);
        }
        let next = next?;
        let [early_m, late_m] =
            [EARLY, LATE].map(|(time_s, least_m)| least_m.max(time_s * speed_mps));
        let (stage, line) = match (next.instruction, next.distance_m) {
            (Instruction::Exit(2..), _) => return None,
            (_, ahead_m) if (late_m + LEAST_BETWEEN_M..early_m).contains(&ahead_m) => {
                (Stage::Early, Line::Announce(next.clone()))
            }
            (Instruction::Finish, ..ARRIVAL_M) => (Stage::Late, Line::Arrived),
            (Instruction::Finish | Instruction::Turn(_, Landmark::Road(2..)), _) => return None,
            (instruction, ahead_m) if ahead_m < late_m => (Stage::Late, Line::Direct(instruction)),
            _ => return None,
        };
        (stage > self.stage).then(|| {
            self.stage = stage;
            line
        })
    }
}

pub(super) fn navigate(
    (sat_nav, users): (Res<SatNav>, Res<RoadUsers>),
    players: Query<&UserId, With<Player>>,
    mut told: Local<Told>,
    mut speech: EventWriter<Speech>,
) {
    let next = (sat_nav.direction()).filter(|_| sat_nav.manner() == Manner::Spoken);
    let speed_mps = users
        .player(&players)
        .map_or(0.0, |(_, user)| user.speed_mps);
    if let Some(line) = told.line(next, speed_mps) {
        let speaker = Speaker::SatNav;
        speech.send(Speech { speaker, line });
    }
}

#[cfg(test)]
mod tests {
    use giveway_roads::Side;

    use super::*;

    /// How far from a turn each thing is said, on the way up to it past a side road 40 m before.
    fn approach(told: &mut Told, from_m: u16) -> Vec<(u16, Line)> {
        let at = |ahead_m: u16| {
            let landmark = Landmark::Road(1 + u8::from(ahead_m > 40));
            let next = Direction {
                instruction: Instruction::Turn(Side::Left, landmark),
                distance_m: ahead_m.into(),
                street: None,
            };
            Some((ahead_m, told.line(Some(&next), 10.0)?))
        };
        (0..from_m).rev().filter_map(at).collect()
    }

    #[test]
    fn a_turn_is_announced_once_early_and_called_once_it_is_the_next() {
        let mut told = Told::default();
        let said = approach(&mut told, 900);
        assert!(
            matches!(said[..], [(299, Line::Announce(_)), (40, Line::Direct(_))]),
            "{said:?}"
        );
        let said = approach(&mut told, 100);
        assert!(
            matches!(said[..], [(99, Line::FollowTheRoad), (40, Line::Direct(_))]),
            "{said:?}"
        );
    }
}
