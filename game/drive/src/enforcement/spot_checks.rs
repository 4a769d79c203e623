//! Stops for no offence, where the pack has them. They are how what only a check can find is found.

use bevy::prelude::*;
use giveway_ai::Police;
use giveway_rules::Law;
use giveway_sim::{ActiveScenery, Player, RoadUsers, TRAFFIC_STEP_S, UserId, Weather};

use super::{Bulletin, Dossier};

const NEAR_M: f32 = 60.0;

/// How long the player has driven since the police last stopped them.
#[derive(Resource, Default)]
pub(super) struct Unchecked(f64);

pub(super) fn make(
    (mut unchecked, mut dossier, mut police): (ResMut<Unchecked>, ResMut<Dossier>, ResMut<Police>),
    (law, users, scenery, weather): (Res<Law>, Res<RoadUsers>, Res<ActiveScenery>, Res<Weather>),
    players: Query<&UserId, With<Player>>,
) {
    let every_s =
        (dossier.is_due_a_check.then_some(0.0)).or(law.pack().enforcement.spot_check_every_s);
    let Some(((player, user), every_s)) = users.player(&players).zip(every_s) else {
        return;
    };
    if police.case(player).is_some() {
        unchecked.0 = 0.0;
    } else if user.speed_mps.abs() > 1.0 {
        unchecked.0 += f64::from(TRAFFIC_STEP_S);
        let is_near = |officer: &UserId| {
            (users.get(*officer)).is_some_and(|it| {
                !it.lamps.siren
                    && scenery.is_in_view(it.pose.position, user.pose.position, NEAR_M, &weather)
            })
        };
        let officer = police
            .units()
            .map(|unit| unit.user)
            .find(|it| unchecked.0 > every_s && is_near(it));
        if let Some(officer) = officer {
            police.stop(player, officer);
            (unchecked.0, dossier.is_due_a_check) = (0.0, false);
            dossier.bulletins.push(Bulletin::SpotCheck);
        }
    }
}
