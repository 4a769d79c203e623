//! A career's news, and what its passengers say.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, vec2};
use giveway_assets::Text;
use giveway_career::{CareerNews, Office};
use giveway_drive::{Speaker, Speech, say};

use crate::screens::career::words;
use crate::tuition::hud::in_a_row;
use crate::ui::{Gui, paint, theme};

const NEWS_S: f32 = 8.0;

/// Shows what a passenger has just said, under their name.
pub(super) fn quote(
    mut gui: Gui,
    mut sources: ParamSet<(EventReader<Speech>, Office)>,
    time: Res<Time<Real>>,
    mut said: Local<Option<(f32, String, String)>>,
) {
    let latest = (sources
        .p0()
        .read()
        .filter(|speech| speech.speaker == Speaker::Passenger)
        .last())
    .cloned();
    if let Some(Speech { line, .. }) = latest {
        let office = sources.p1();
        // The last words are said as the job ends.
        let last = office
            .career()
            .slip
            .as_ref()
            .filter(|_| office.job().is_none())
            .and_then(|slip| slip.debrief.client.as_ref());
        let name = (office.client().map(|client| client.name.clone()))
            .or(last.map(|id| words::person(&office, id)))
            .unwrap_or_else(|| gui.text.get("speaker-passenger"));
        *said = Some((NEWS_S, name, line.in_words(&gui.text, office.speed_unit())));
    }
    said.take_if(|(left_s, ..)| {
        *left_s -= time.delta_secs().min(0.25);
        *left_s < 0.0
    });
    if let Some((_, name, words)) = said.clone().filter(|_| !gui.screens.any_open()) {
        gui.banner(vec![in_a_row([
            theme::heading(name.to_uppercase()),
            theme::strong(words, 19.0, theme::WHITE),
        ])]);
    }
}

/// Shows each piece of news for a few seconds of driving. It is gathered under screens too, so that none is missed.
pub(super) fn tell(
    mut gui: Gui,
    mut sources: ParamSet<(EventReader<CareerNews>, Office)>,
    time: Res<Time<Real>>,
    mut lines: Local<Vec<(f32, String, Color32)>>,
) {
    let news: Vec<CareerNews> = sources.p0().read().cloned().collect();
    let office = sources.p1();
    lines.extend(
        news.iter()
            .filter_map(|news| put_into_words(&gui.text, &office, news))
            .map(|(line, colour)| (NEWS_S, line, colour)),
    );
    if gui.screens.any_open() {
        return;
    }
    lines.retain_mut(|(left_s, ..)| {
        *left_s -= time.delta_secs().min(0.25);
        *left_s > 0.0
    });
    let painter = gui.painter();
    let mut at = painter.clip_rect().center_top() + vec2(0.0, 150.0);
    for (_, line, colour) in lines.iter().rev().take(3) {
        at.y = paint::plate(
            &painter,
            at,
            Align2::CENTER_TOP,
            line,
            theme::regular(17.0),
            *colour,
        )
        .bottom()
            + 4.0;
    }
}

fn put_into_words(text: &Text, office: &Office, news: &CareerNews) -> Option<(String, Color32)> {
    let with_sum = |id: &str, sum| say!(text, id, sum = office.written(sum));
    Some(match news {
        CareerNews::Hailed => (text.get("career-hailed"), theme::AMBER),
        CareerNews::Called => (text.get("career-called"), theme::GREEN),
        CareerNews::JobEnded => (
            words::failure(text, office.career().slip.as_ref()?)?,
            theme::ALERT,
        ),
        CareerNews::Milestone(id, reward) => {
            let reward = if reward.0 > 0 {
                format!(" +{}", office.written(*reward))
            } else {
                String::new()
            };
            (
                format!("✔ {}{reward}", words::named(text, "milestone", id)),
                theme::GREEN,
            )
        }
        CareerNews::Chapter => {
            let (number, chapter) = office.chapter()?;
            let (title, opening) = (
                words::chapter(text, (number, chapter)),
                format!("chapter-{}-opening", chapter.id),
            );
            // At school there is no page to say it on.
            match office.is_at_school() && text.has(&opening) {
                true => (format!("{title}\n{}", text.get(&opening)), theme::WHITE),
                false => (title, theme::AMBER),
            }
        }
        CareerNews::Twist(id) => (
            Some(format!("twist-{id}"))
                .filter(|id| text.has(id))
                .map(|id| text.get(&id))?,
            theme::AMBER,
        ),
        CareerNews::Mended => (text.get("career-mended"), theme::GREEN),
        CareerNews::Regular(id) => (
            say!(text, "career-new-regular", name = words::person(office, id)),
            theme::GREEN,
        ),
        CareerNews::Fulfilled(sum) => (with_sum("career-fulfilled", *sum), theme::GREEN),
        CareerNews::ContractLost => (text.get("career-contract-lost"), theme::ALERT),
        CareerNews::DaysPassed(days) => (
            say!(text, "career-days-passed", months = words::months(*days)),
            theme::WHITE,
        ),
        CareerNews::StaffTicket(id, rule) => (
            say!(
                text,
                "firm-ticketed",
                name = words::employee(office, id),
                offence = words::named(text, "offence", rule)
            ),
            theme::ALERT,
        ),
        CareerNews::Met(id) => (
            say!(text, "firm-met", name = words::employee(office, id)),
            theme::WHITE,
        ),
        CareerNews::Suspended => (text.get("firm-suspended"), theme::ALERT),
        CareerNews::Bills(sum) => (with_sum("career-billed", -*sum), theme::WHITE),
        CareerNews::Compensated(sum) => (with_sum("career-compensated", *sum), theme::GREEN),
        CareerNews::CalledOff(cause) => (
            format!("{}\n{cause}", text.get("career-called-off")),
            theme::ALERT,
        ),
        CareerNews::Unsaved(cause) => (
            format!("{}\n{cause}", text.get("career-unsaved")),
            theme::ALERT,
        ),
        _ => return None,
    })
}
