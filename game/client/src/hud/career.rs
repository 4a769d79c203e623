//! The job in hand or the next goal, and the way to the door.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Shape, vec2};
use giveway_assets::Text;
use giveway_career::{Hindrance, Job, JobKind, Office, TwistKind, Work};
use giveway_devices::Action;
use giveway_drive::say;
use giveway_roads::SpeedUnit;

use super::messages::TakenBelow;
use crate::scene::MainCamera;
use crate::screens::career::{ServiceHere, words};
use crate::settings::Settings;
use crate::ui::{Gui, Wording, labels, paint, theme};

const WIDTH: f32 = 232.0;
/// The panel stands on the minimap and its next turn.
const ABOVE_BOTTOM: f32 = 272.0;
const ROW: f32 = 22.0;
const NAMED_WITHIN_M: f32 = 70.0;
const PIN_WITHIN_M: f32 = 220.0;

/// One row of the panel.
enum Row {
    Pair(String, String, Color32),
    Gauge(String, f32),
    Note(String, Color32),
}

pub(super) fn show(
    mut gui: Gui,
    office: Office,
    (settings, dash): (Res<Settings>, Res<crate::scene::DashScreen>),
    (mut here, mut taken): (ResMut<ServiceHere>, ResMut<TakenBelow>),
    camera: Single<(&Camera, &GlobalTransform), With<MainCamera>>,
) {
    here.0 = office.service_here();
    let (painter, unit) = (gui.painter(), settings.units.or_local(office.speed_unit()));
    let project = |point: Vec3| paint::project(&painter, *camera, point);
    let rows = match office.job() {
        Some((job, work)) => {
            let mut rows = job_rows(&gui.text, &office, job, work);
            rows.extend(advice(&gui, &office, job));
            rows
        }
        None if office.is_at_school() => return,
        None => idle_rows(&gui.text, &office, &gui.prompt(Action::Pause)),
    };
    let goal = office
        .hail()
        .and_then(|hail| hail.calls.first())
        .map(|call| call.position)
        .or_else(|| {
            // The pin is on the door. Where to stop for it is for the driver to see.
            let call = office
                .job()?
                .0
                .call()
                .filter(|_| !matches!(office.twist(), Some((_, TwistKind::Breakdown, _))))?;
            Some(call.door?.extend(call.position.z))
        })
        .or(office.guided_to());
    for (colleague, at) in office.colleagues() {
        if at.truncate().distance(office.position()) < NAMED_WITHIN_M {
            draw_pin(&painter, &project, at, &colleague.name);
        }
    }
    if let Some(goal) = goal
        .filter(|goal| (6.0..PIN_WITHIN_M).contains(&goal.truncate().distance(office.position())))
    {
        draw_pin(
            &painter,
            &project,
            goal,
            &distance(&gui.text, &office, goal, unit),
        );
    }
    if let Some((dock, trailer)) = office.docking()
        && let Some(corners) = dock
            .corners()
            .into_iter()
            .map(project)
            .collect::<Option<Vec<_>>>()
    {
        painter.add(Shape::closed_line(
            corners,
            (
                3.0,
                if dock.holds(trailer) {
                    theme::GREEN
                } else {
                    theme::AMBER
                },
            ),
        ));
    }
    let height = draw_panel(&painter, &rows, dash.is_in_view);
    taken.0 = if dash.is_in_view { height } else { 0.0 };
}

fn distance(text: &Text, office: &Office, to: Vec3, unit: SpeedUnit) -> String {
    labels::distance(text, to.truncate().distance(office.position()), unit)
}

fn idle_rows(text: &Text, office: &Office, key: &str) -> Vec<Row> {
    if let Some(left_s) = office.test_drive_left_s() {
        return vec![
            Row::Pair(
                text.get("career-test-drive"),
                words::duration(left_s),
                theme::WHITE,
            ),
            Row::Note(text.get("career-test-drive-ends"), theme::MUTED),
        ];
    }
    let (career, balance) = (office.career(), office.balance());
    let mut rows = vec![
        Row::Pair(
            text.get("record-balance"),
            office.written(balance),
            theme::alert_if(balance.0 < 0),
        ),
        Row::Gauge(text.get("career-alertness"), 1.0 - career.fatigue),
        Row::Note(words::goal(text, &office.goal()), theme::AMBER),
    ];
    let place = office.service_here().map_or_else(
        || text.get("career-office"),
        |place| words::place(text, place),
    );
    rows.push(Row::Note(
        if office.hail().is_some() {
            text.get("career-hailed")
        } else {
            format!("{key}: {place}")
        },
        theme::MUTED,
    ));
    rows
}

fn job_rows(text: &Text, office: &Office, job: &Job, work: &Work) -> Vec<Row> {
    let (name, left_s) = (words::named(text, "work", &work.id), job.time_left_s());
    if let Some((time_s, best_s)) = office.stopwatch_s() {
        let seconds = |seconds: f32| labels::decimal(text, seconds, 1) + " s";
        return vec![
            Row::Pair(name, seconds(time_s), theme::WHITE),
            Row::Pair(text.get("job-to-beat"), seconds(best_s), theme::AMBER),
        ];
    }
    let mut rows = vec![Row::Pair(
        name,
        words::duration(left_s),
        theme::alert_if(left_s < 0.0),
    )];
    let task = match (job.is_laden(), job.is_docking()) {
        (false, _) => "job-pick-up",
        (true, false) => "job-stop-at",
        (true, true) => "job-dock-at",
    };
    let place = job
        .call()
        .map(|call| words::call(text, call))
        .unwrap_or_default();
    let stops = job.offer.calls.len().saturating_sub(1);
    let count = if job.is_laden() && stops > 1 {
        format!(" ({}/{stops})", job.next)
    } else {
        String::new()
    };
    rows.push(Row::Note(
        say!(text, task, place = place) + &count,
        theme::AMBER,
    ));
    if job.is_laden() && work.kind == JobKind::Taxi {
        rows.push(Row::Pair(
            text.get("job-meter"),
            office.written(job.meter(work, office.terms())),
            theme::GREEN,
        ));
    }
    if job.is_laden() {
        rows.push(Row::Gauge(
            words::on_board(text, office, &job.offer),
            job.care,
        ));
    }
    rows.extend((left_s < 0.0).then(|| Row::Gauge(text.get("job-patience"), job.patience(work))));
    rows.extend(
        (job.stood_s > 0.0).then(|| Row::Gauge(text.get("job-waiting"), office.stop_share())),
    );
    if let Some((dock, error_m)) = office
        .docking()
        .map(|(dock, trailer)| (dock, dock.error_m(trailer)))
        .filter(|(_, error_m)| error_m.length() < 30.0)
    {
        let metres = |metres: f32| labels::decimal(text, metres.abs(), 1) + " m";
        let is_short = error_m.x < -dock.half_m.x;
        rows.push(Row::Pair(
            text.get(if is_short {
                "job-dock-pass"
            } else if error_m.x < 0.0 {
                "job-dock-forward"
            } else {
                "job-dock-back"
            }),
            metres(error_m.x),
            theme::WHITE,
        ));
        rows.push(Row::Pair(
            text.either(error_m.y > 0.0, "job-dock-right", "job-dock-left"),
            metres(error_m.y),
            theme::WHITE,
        ));
    }
    rows
}

/// What the moment asks of the driver: a place to stop, an answer to a twist, or an eye on a pupil.
fn advice(gui: &Gui, office: &Office, job: &Job) -> Vec<Row> {
    let text = &gui.text;
    let mut rows = Vec::new();
    if office.pupil_drives() {
        let keys = say!(
            text,
            "job-instructing",
            brake = gui.prompt(Action::Brake),
            speak = gui.prompt(Action::Horn)
        );
        rows.push(Row::Pair(
            text.get("job-corrections"),
            job.corrections.to_string(),
            theme::GREEN,
        ));
        rows.push(Row::Note(keys, theme::MUTED));
        return rows;
    }
    match office.twist() {
        Some((_, TwistKind::Breakdown, _)) => rows.push(match office.mending_share() {
            Some(share) => Row::Gauge(text.get("job-mending"), share),
            None => Row::Note(text.get("job-pull-over"), theme::ALERT),
        }),
        Some((_, TwistKind::UrgesSpeed, left_s)) => rows.push(Row::Pair(
            text.get("job-urged"),
            words::duration(left_s),
            theme::MUTED,
        )),
        _ => {}
    }
    rows.extend(match office.berth() {
        _ if job.stood_s > 0.0 || job.is_docking() => None,
        Ok(_) => Some(Row::Note(text.get("berth-good"), theme::GREEN)),
        Err(Hindrance::TooFar) => None,
        Err(Hindrance::OtherSide) => Some(Row::Note(text.get("berth-other-side"), theme::WHITE)),
        Err(Hindrance::NoPlace(why)) => Some(Row::Note(text.variant("berth", why), theme::WHITE)),
    });
    rows
}

/// Gives its height.
fn draw_panel(painter: &Painter, rows: &[Row], is_in_the_cab: bool) -> f32 {
    let note = |text: &String, colour| {
        painter.layout(text.clone(), theme::regular(14.0), colour, WIDTH - 20.0)
    };
    let height = |row: &Row| match row {
        Row::Note(text, colour) => note(text, *colour).size().y + 5.0,
        _ => ROW,
    };
    let size = vec2(WIDTH, rows.iter().map(height).sum::<f32>() + 12.0);
    let window = painter.clip_rect();
    // In the cab the sides are for the mirrors, so it lies on the hub of the wheel.
    let frame = match is_in_the_cab {
        true => Align2::CENTER_BOTTOM.anchor_size(window.center_bottom() - vec2(0.0, 2.0), size),
        false => Align2::LEFT_BOTTOM.anchor_size(
            window.left_bottom() + vec2(theme::MARGIN, -ABOVE_BOTTOM),
            size,
        ),
    };
    painter.rect_filled(frame, theme::CORNER, theme::PANEL);
    let mut top = frame.top() + 6.0;
    for row in rows {
        let line =
            egui::Rect::from_x_y_ranges(frame.shrink(10.0).x_range(), top..=top + height(row));
        let label = |label: &str, width: f32| {
            paint::fitted_text(
                painter,
                line.left_center(),
                Align2::LEFT_CENTER,
                label,
                theme::regular(14.0),
                theme::MUTED,
                width,
            )
        };
        match row {
            Row::Pair(name, value, colour) => {
                let taken = painter.text(
                    line.right_center(),
                    Align2::RIGHT_CENTER,
                    value,
                    theme::bold(17.0),
                    *colour,
                );
                label(name, line.width() - taken.width() - 8.0);
            }
            Row::Gauge(name, share) => {
                label(name, line.width() / 2.0 - 6.0);
                paint::bar(
                    painter,
                    line.with_min_x(line.center().x).shrink2(vec2(0.0, 8.0)),
                    *share,
                    if *share < 0.4 {
                        theme::ALERT
                    } else {
                        theme::GREEN
                    },
                );
            }
            Row::Note(text, colour) => {
                painter.galley(line.min + vec2(0.0, 2.0), note(text, *colour), *colour)
            }
        }
        top = line.bottom();
    }
    size.y
}

fn draw_pin(painter: &Painter, project: &dyn Fn(Vec3) -> Option<Pos2>, at: Vec3, label: &str) {
    if let Some(tip) = project(at + Vec3::Z * 2.0) {
        paint::arrowhead(
            painter,
            tip - vec2(0.0, 12.0),
            vec2(0.0, 12.0),
            theme::AMBER,
        );
        paint::plate(
            painter,
            tip - vec2(0.0, 24.0),
            Align2::CENTER_BOTTOM,
            label,
            theme::bold(14.0),
            theme::AMBER,
        );
    }
}
