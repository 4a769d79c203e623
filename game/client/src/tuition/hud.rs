//! Shows what the instructor or the examiner has said.

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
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
    let speaker = format!(
        "{} {}",
        text.variant("speaker", speaker),
        labels::minutes(now_s)
    );
    let colour = if *line == Line::StopAtOnce {
        theme::ALERT
    } else {
        theme::WHITE
    };
    let first = in_a_row([
        theme::heading(speaker.to_uppercase()),
        theme::strong(said, 19.0, colour),
    ]);
    let alert = |line: String| theme::strong(line, 16.0, theme::ALERT);
    let remark = heard.remarks().last().and_then(|remark| match remark {
        Line::DualBrake => Some(in_a_row([alert(remark.in_words(text, player.unit()))])),
        // The mark has the evidence as it stands, which may have got worse since.
        Line::Fault(rule) => {
            let [name, what, law] = sitting
                .marks()
                .iter()
                .rfind(|mark| mark.rule == *rule)?
                .in_words(text);
            Some(in_a_row([
                alert(name),
                note(what, theme::WHITE),
                note(law, theme::MUTED).size(13.0),
            ]))
        }
        _ => Some(in_a_row([note(
            remark.in_words(text, player.unit()),
            theme::WHITE,
        )])),
    });
    let keys = keys.filter(|_| is_lesson && now_s < KEYS_FOR_S);
    let second = remark.or(keys.map(|keys| in_a_row([note(keys, theme::MUTED)])));
    gui.banner([first].into_iter().chain(second).collect());
}

pub(crate) fn in_a_row<const COUNT: usize>(pieces: [RichText; COUNT]) -> LayoutJob {
    const APART: f32 = 10.0;
    let mut row = LayoutJob::default();
    for piece in pieces {
        piece.append_to(&mut row, &default(), default(), egui::Align::Center);
    }
    row.sections
        .iter_mut()
        .skip(1)
        .for_each(|section| section.leading_space = APART);
    row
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
                (
                    "door",
                    either(side, Action::MirrorLeft, Action::MirrorRight),
                ),
                ("signal", signal),
                ("left", Action::LookLeft),
                ("right", Action::LookRight),
            ];
            with_keys("say-turn-keys", &keys)
        }
        _ => None,
    }
}
