//! What the instructor or the examiner is saying.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText};
use giveway_ai::{Instruction, Tour};
use giveway_career::school::{Course, Phase, Sitting};
use giveway_devices::Action;
use giveway_roads::Side;

use crate::hud::PlayerView;
use crate::practice::hud::either;
use crate::ui::{Gui, labels, theme};

const CARD_WIDTH: f32 = 380.0;
/// The opening words stay until the vehicle has gone this far.
const OPENING_M: f32 = 25.0;
/// A direction is given this long ahead, and never later than this far.
const NOTICE_S: f32 = 22.0;
const LEAST_NOTICE_M: f32 = 220.0;
const REMARK_S: f64 = 12.0;
/// The keys for a turn are named for so long into a lesson.
const KEYS_FOR_S: f64 = 150.0;

/// A count that is worth a remark for a while after it has gone up.
#[derive(Default)]
pub(crate) struct Remarked {
    count: u32,
    since_s: Option<f64>,
}

impl Remarked {
    fn is_news(&mut self, count: u32, now_s: f64) -> bool {
        if std::mem::replace(&mut self.count, count) < count {
            self.since_s = Some(now_s);
        }
        count > 0
            && self
                .since_s
                .is_some_and(|since_s| (0.0..REMARK_S).contains(&(now_s - since_s)))
    }
}

pub(crate) fn show(
    mut gui: Gui,
    (sitting, tour): (Option<Res<Sitting>>, Option<Res<Tour>>),
    player: PlayerView,
    mut remarked: Local<[Remarked; 3]>,
) {
    let Some((sitting, tour)) = sitting
        .zip(tour)
        .filter(|(sitting, _)| matches!(sitting.phase(), Phase::Driving | Phase::PullingUp))
    else {
        return;
    };
    let (text, now_s) = (&gui.text, sitting.elapsed_s());
    let is_lesson = matches!(sitting.booking().course, Course::Lesson(_));
    let speaker = text.get(if is_lesson {
        "speaker-instructor"
    } else {
        "speaker-examiner"
    });
    let heading = format!(
        "{speaker} · {} · {}",
        sitting.booking().course.title(text),
        labels::minutes(now_s)
    );
    let mut lines = vec![
        RichText::new(heading.to_uppercase())
            .font(theme::bold(13.0))
            .color(theme::AMBER),
    ];
    let (said, keys) = directions(&gui, &sitting, &tour, &player);
    lines.push(RichText::new(said).font(theme::bold(19.0)));
    lines.extend(
        keys.filter(|_| is_lesson && now_s < KEYS_FOR_S)
            .map(|keys| note(keys, theme::MUTED)),
    );

    let [wrong_turns, interventions, faults] = &mut *remarked;
    if wrong_turns.is_news(tour.wrong_turns(), now_s) {
        lines.push(note(text.get("say-wrong-turn"), theme::WHITE));
    }
    if interventions.is_news(sitting.interventions().0, now_s) {
        lines.push(
            RichText::new(text.get("say-dual-brake"))
                .font(theme::bold(17.0))
                .color(theme::ALERT),
        );
    }
    // An examiner keeps faults for the sheet.
    if let Some(mark) = sitting
        .marks()
        .last()
        .filter(|_| faults.is_news(sitting.marks().len() as u32, now_s) && is_lesson)
    {
        let [name, what, law] = mark.in_words(text);
        lines.push(
            RichText::new(name)
                .font(theme::bold(17.0))
                .color(theme::ALERT),
        );
        lines.push(note(what, theme::WHITE));
        lines.extend((!law.is_empty()).then(|| RichText::new(law).size(13.0).color(theme::MUTED)));
    }

    let area = egui::Area::new("tuition".into())
        .interactable(false)
        .fade_in(false);
    area.fixed_pos(egui::Pos2::new(theme::MARGIN, theme::MARGIN))
        .show(&gui.context(), |ui| {
            theme::card().inner_margin(12.0).show(ui, |ui| {
                ui.set_width(CARD_WIDTH);
                for line in lines {
                    ui.label(line);
                }
            });
        });
}

/// What to do next, and which of the player's own keys do it.
fn directions(
    gui: &Gui,
    sitting: &Sitting,
    tour: &Tour,
    player: &PlayerView,
) -> (String, Option<String>) {
    let text = &gui.text;
    let with_keys = |id: &str, keys: &[(&'static str, Action)]| {
        text.with(
            id,
            &keys
                .iter()
                .map(|(name, action)| (*name, gui.prompt(*action).into()))
                .collect::<Vec<_>>(),
        )
    };
    if sitting.distance_m() < OPENING_M {
        let offside = player.town.network.code.driving_side.opposite();
        let opening = match &sitting.booking().course {
            Course::Lesson(id) => {
                Some(format!("lesson-{id}-brief")).filter(|brief| text.has(brief))
            }
            Course::Test { .. } => None,
        };
        let keys = [
            ("mirror", Action::MirrorInside),
            (
                "shoulder",
                either(offside, Action::ShoulderLeft, Action::ShoulderRight),
            ),
            ("throttle", Action::Throttle),
        ];
        return (
            text.get(opening.as_deref().unwrap_or("say-test-begins")),
            Some(with_keys("say-first-keys", &keys)),
        );
    }
    if sitting.phase() == Phase::PullingUp {
        return (text.get("say-pull-up"), None);
    }
    let notice_m = LEAST_NOTICE_M.max(NOTICE_S * player.user().map_or(0.0, |user| user.speed_mps));
    let Some(direction) = tour
        .direction()
        .filter(|direction| direction.distance_m < notice_m)
    else {
        return (text.get("say-follow"), None);
    };
    let distance = (
        "distance",
        labels::distance(text, direction.distance_m.max(0.0), player.unit()).into(),
    );
    match direction.instruction {
        Instruction::Turn(side) => {
            let keys = [
                ("mirror", Action::MirrorInside),
                (
                    "signal",
                    either(side, Action::IndicateLeft, Action::IndicateRight),
                ),
                ("left", Action::LookLeft),
                ("right", Action::LookRight),
            ];
            let id = if side == Side::Left {
                "say-turn-left"
            } else {
                "say-turn-right"
            };
            (
                text.with(id, &[distance]),
                Some(with_keys("say-turn-keys", &keys)),
            )
        }
        Instruction::Exit(exit) => {
            let id = if direction.distance_m > 0.0 {
                "say-exit"
            } else {
                "say-on-the-ring"
            };
            (text.with(id, &[distance, ("exit", exit.into())]), None)
        }
        _ => (text.with("say-finish", &[distance]), None),
    }
}

fn note(line: String, colour: Color32) -> RichText {
    RichText::new(line).size(16.0).color(colour)
}
