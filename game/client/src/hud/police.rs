//! What the police want of the player, what they say on the radio, and where they are on the map.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, vec2};
use giveway_ai::{CaseView, Police, PoliceNews, Radio, Stage};
use giveway_assets::Text;
use giveway_drive::{Bulletin, Dossier, say};
use giveway_rules::{Sanction, Witnesses};
use giveway_sim::{ActiveScenery, Focus, RoadUsers, Weather};

use crate::map::MapView;
use crate::ui::{Gui, PlayerView, Wording, labels, paint, theme};

const LINE_S: f64 = 7.0;
const MOST_LINES: usize = 3;
const BANNER: egui::Vec2 = vec2(400.0, 66.0);
const PIP_RADIUS: f32 = 6.0;

pub(super) fn show(
    mut gui: Gui,
    player: PlayerView,
    (police, dossier, law): (Option<Res<Police>>, Res<Dossier>, Res<giveway_rules::Law>),
    (mut news, mut bulletins): (EventReader<PoliceNews>, EventReader<Bulletin>),
    mut lines: Local<Vec<(f64, String, Color32)>>,
) {
    let (painter, now_s) = (gui.painter(), player.clock.time_s());
    let calls = news
        .read()
        .filter(|news| Some(news.suspect) == player.id())
        .filter_map(|news| Some((radio_call(news, &gui.text)?, theme::BLUE)));
    let notices = bulletins.read().filter_map(|bulletin| {
        Some((
            notice(bulletin, &law.pack().currency, &gui.text)?,
            theme::AMBER,
        ))
    });
    lines.extend(
        calls
            .chain(notices)
            .map(|(line, colour)| (now_s, line, colour)),
    );
    lines.retain(|(since_s, ..)| (0.0..LINE_S).contains(&(now_s - since_s)));

    let mut at = painter.clip_rect().center_top() + vec2(0.0, theme::MARGIN);
    // The inside mirror is at the top of the driver's view, and now is when it is needed.
    at.x -= BANNER.x * 0.95;
    if let Some(case) = police
        .zip(player.id())
        .and_then(|(police, id)| police.case(id))
        .filter(|case| case.stage != Stage::Following)
    {
        draw_banner(
            &painter,
            Align2::CENTER_TOP.anchor_size(at, BANNER),
            &case,
            now_s,
            &gui.text,
        );
        at.y += BANNER.y + 6.0;
    }
    let is_impounded = player
        .car()
        .is_some_and(|car| dossier.vehicle(&car.sheet.id).impounded_until_day.is_some());
    let standing = (dossier.is_in_custody().then_some("bulletin-custody"))
        .or(is_impounded.then_some("bulletin-impounded"))
        .map(|id| (gui.text.get(id), theme::ALERT));
    let recent = lines
        .iter()
        .rev()
        .take(MOST_LINES)
        .rev()
        .map(|(_, line, colour)| (line.clone(), *colour));
    for (line, colour) in recent.chain(standing) {
        let galley = painter.layout(line, theme::regular(16.0), colour, BANNER.x - 24.0);
        let plate = Align2::CENTER_TOP.anchor_size(at, vec2(BANNER.x, galley.size().y + 12.0));
        painter.rect_filled(plate, theme::CORNER, theme::PANEL);
        painter.galley(plate.min + vec2(12.0, 6.0), galley, colour);
        at.y = plate.bottom() + 4.0;
    }
}

fn draw_banner(painter: &Painter, frame: egui::Rect, case: &CaseView, now_s: f64, text: &Text) {
    let id = labels::variant_id("police", case.stage);
    let is_urgent = matches!(case.stage, Stage::Signalling | Stage::Pursuit);
    let colour = if is_urgent && now_s.fract() < 0.5 {
        theme::ALERT
    } else {
        theme::BLUE
    };
    painter.rect_filled(frame, theme::CORNER, theme::PANEL);
    let inside = frame.shrink2(vec2(12.0, 8.0));
    let pips_width = f32::from(case.level) * 3.0 * PIP_RADIUS;
    paint::fitted_text(
        painter,
        inside.min + vec2(0.0, 10.0),
        Align2::LEFT_CENTER,
        &text.get(&id),
        theme::bold(21.0),
        colour,
        inside.width() - pips_width,
    );
    paint::fitted_text(
        painter,
        inside.min + vec2(0.0, 32.0),
        Align2::LEFT_CENTER,
        &text.get(&format!("{id}-advice")),
        theme::regular(15.0),
        theme::WHITE,
        inside.width(),
    );
    for pip in 0..case.level {
        painter.circle_filled(
            inside.right_top() + vec2(-PIP_RADIUS * (1.0 + 3.0 * f32::from(pip)), 10.0),
            PIP_RADIUS,
            theme::ALERT,
        );
    }
    if case.stage != Stage::Pursuit {
        paint::bar(
            painter,
            inside.with_min_y(inside.bottom() - 4.0),
            1.0 - case.elapsed_share,
            theme::BLUE,
        );
    }
}

fn radio_call(news: &PoliceNews, text: &Text) -> Option<String> {
    let id = match news.radio {
        Radio::PullOver | Radio::Checking(_) | Radio::Released => return None,
        Radio::Arrested(_) => "radio-arrested".to_owned(),
        radio => labels::variant_id("radio", radio),
    };
    let place = news
        .street
        .as_deref()
        .map_or(String::new(), |street| format!(" ({street})"));
    Some(say!(text, "radio", call = text.get(&id)) + &place)
}

fn notice(bulletin: &Bulletin, currency: &giveway_rules::Currency, text: &Text) -> Option<String> {
    Some(match *bulletin {
        Bulletin::SpotCheck => text.get("bulletin-spot-check"),
        Bulletin::Bound(ref title) => text.get(title),
        Bulletin::Charged(price) => say!(text, "bulletin-charged", price = price.written(currency)),
        Bulletin::Due(price) => say!(text, "bulletin-due", price = price.written(currency)),
        Bulletin::InOrder => text.get("bulletin-in-order"),
        Bulletin::Collected(_) => text.get("bulletin-collected"),
        Bulletin::Sanctioned(Sanction::Ban(days)) => {
            say!(text, "bulletin-ban", days = days)
        }
        Bulletin::Sanctioned(Sanction::Withdrawal(_)) => text.get("bulletin-withdrawal"),
        Bulletin::Strike(strikes) => say!(text, "bulletin-strike", strikes = strikes),
        Bulletin::StopAndExchange => text.get("bulletin-exchange"),
        Bulletin::DetailsExchanged(finding) => {
            let at_fault = finding.is_at_fault();
            let verdict = text.either(at_fault, "bulletin-your-fault", "bulletin-their-fault");
            format!("{verdict} {}", finding.in_words(text))
        }
        Bulletin::Drowned => text.get("bulletin-drowned"),
        _ => return None,
    })
}

/// The cameras and police that a map shows.
#[derive(SystemParam)]
pub(crate) struct MapMarks<'w> {
    witnesses: Res<'w, Witnesses>,
    police: Option<Res<'w, Police>>,
    career: (
        Option<Res<'w, giveway_career::Career>>,
        Res<'w, giveway_sim::ActiveTown>,
        Res<'w, crate::GameText>,
    ),
    users: Res<'w, RoadUsers>,
    sight: (Res<'w, ActiveScenery>, Res<'w, Weather>, Res<'w, Focus>),
}

impl MapMarks<'_> {
    /// The places that a career needs, each under its initial.
    fn draw_services(&self, painter: &Painter, view: &MapView) {
        use giveway_roads::PlaceKind::{Dealer, Fuel, Garage, Home};
        let (Some(_), town, text) = &self.career else {
            return;
        };
        for place in town
            .own_places()
            .filter(|place| matches!(place.kind, Fuel | Garage | Dealer | Home))
        {
            let at = view.on_screen(place.position);
            if painter.clip_rect().shrink(9.0).contains(at) {
                let initial: String = crate::screens::career::words::place(text, place.kind)
                    .chars()
                    .take(1)
                    .collect();
                painter.circle_filled(at, 9.0, theme::GREEN);
                painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    initial,
                    theme::bold(12.0),
                    theme::ASPHALT,
                );
            }
        }
    }

    /// Every camera, as a sat-nav knows them, but only those police who can be seen or heard.
    pub(crate) fn draw(&self, painter: &Painter, view: &MapView) {
        const SEEN_M: f32 = 160.0;
        const HEARD_M: f32 = 300.0;
        self.draw_services(painter, view);
        for camera in self.witnesses.cameras() {
            let at = view.on_screen(camera.pose.position.truncate());
            painter.rect_filled(
                egui::Rect::from_center_size(at, vec2(13.0, 10.0)),
                2.0,
                theme::AMBER,
            );
            painter.circle_filled(at, 3.0, theme::ASPHALT);
        }
        let (scenery, weather, player) = &self.sight;
        for car in self
            .police
            .iter()
            .flat_map(|police| police.units())
            .filter_map(|unit| self.users.get(unit.user))
        {
            let is_heard = car.lamps.siren && car.pose.position.distance(player.0) < HEARD_M;
            if is_heard || scenery.is_in_view(player.0, car.pose.position, SEEN_M, weather) {
                painter.circle(
                    view.on_screen(car.pose.position.truncate()),
                    5.0,
                    theme::BLUE,
                    (1.5, theme::WHITE),
                );
            }
        }
    }
}
