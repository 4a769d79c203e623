//! Shows what the instructor or the examiner has said.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};
use giveway_ai::Instruction;
use giveway_devices::Action;
use giveway_drive::{Line, Speaker, Speech};
use giveway_school::{Phase, Sitting};

use crate::heard::Heard;
use crate::practice::hud::{either, note};
use crate::ui::{Gui, PlayerView, Wording, labels, theme};

/// The keys for a turn are named for so long into a lesson.
const KEYS_FOR_S: f64 = 150.0;

pub(crate) fn show(
    mut gui: Gui,
    sitting: Option<Res<Sitting>>,
    player: PlayerView,
    heard: Res<Heard>,
) {
    let (Some(sitting), Some(Speech { speaker, line })) = (sitting, &heard.instruction) else {
        return;
    };
    let is_on_the_road = matches!(sitting.phase(), Phase::Driving | Phase::PullingUp);
    if !is_on_the_road || matches!(line, Line::Step { .. }) {
        return;
    }
    let (said, keys) = (
        line.in_words(&gui.text, player.unit()),
        keys_for(&gui, line, &player),
    );
    let (text, now_s) = (&gui.text, sitting.elapsed_s());
    let is_lesson = *speaker == Speaker::Instructor;
    let speaker = text.variant("speaker", speaker);
    let heading = format!(
        "{speaker} · {} · {}",
        sitting.booking().course.title(text),
        labels::minutes(now_s)
    );
    let mut lines = vec![theme::heading(heading.to_uppercase())];
    lines.push(RichText::new(said).font(theme::bold(19.0)));
    lines.extend(
        keys.filter(|_| is_lesson && now_s < KEYS_FOR_S)
            .map(|keys| note(keys, theme::MUTED)),
    );

    let alert = |line: String| theme::strong(line, 17.0, theme::ALERT);
    for remark in heard.remarks() {
        match remark {
            Line::DualBrake => lines.push(alert(remark.in_words(text, player.unit()))),
            // The mark has the evidence as it stands, which may have got worse since.
            Line::Fault(rule) => {
                if let Some(mark) = sitting.marks().iter().rfind(|mark| mark.rule == *rule) {
                    let [name, what, law] = mark.in_words(text);
                    lines.extend([alert(name), note(what, theme::WHITE)]);
                    lines.extend((!law.is_empty()).then(|| note(law, theme::MUTED).size(13.0)));
                }
            }
            _ => lines.push(note(remark.in_words(text, player.unit()), theme::WHITE)),
        }
    }

    gui.prompt_card(egui::Align2::LEFT_TOP, lines, None);
}

/// Which of the player's own keys follow a direction.
fn keys_for(gui: &Gui, line: &Line, player: &PlayerView) -> Option<String> {
    let with_keys = |id: &str, keys: &[(&'static str, Action)]| {
        let named = keys
            .iter()
            .map(|(name, action)| (*name, gui.prompt(*action).into()));
        Some(gui.text.with(id, &named.collect::<Vec<_>>()))
    };
    match *line {
        Line::Briefing(_) => {
            let offside = player.town.network.code.driving_side.opposite();
            let shoulder = either(offside, Action::ShoulderLeft, Action::ShoulderRight);
            let keys = [
                ("mirror", Action::MirrorInside),
                ("shoulder", shoulder),
                ("throttle", Action::Throttle),
            ];
            with_keys("say-first-keys", &keys)
        }
        Line::Direct(Instruction::Turn(side, _)) => {
            let signal = either(side, Action::IndicateLeft, Action::IndicateRight);
            let keys = [
                ("mirror", Action::MirrorInside),
                ("signal", signal),
                ("left", Action::LookLeft),
                ("right", Action::LookRight),
            ];
            with_keys("say-turn-keys", &keys)
        }
        _ => None,
    }
}
