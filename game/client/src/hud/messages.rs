//! Captions for sounds, and a word of advice when the player seems stuck.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
use giveway_devices::{Action, Cab};
use giveway_drive::Company;
use giveway_roads::Side;
use giveway_vehicle::{GearLever, Vehicle};

use crate::installed::ModLibrary;
use crate::sound::Caption;
use crate::ui::{Gui, PlayerView, paint, theme};

const CAPTION_S: f32 = 2.5;
const MOST_CAPTIONS: usize = 3;
const OPENING_HINT_S: f64 = 12.0;

/// The height of a panel that has been drawn at the foot of this frame, which the messages stand on.
#[derive(Resource, Default)]
pub(super) struct TakenBelow(pub f32);

pub(super) fn show(
    mut gui: Gui,
    player: PlayerView,
    (cab, company, mut taken): (Option<Res<Cab>>, Option<Res<Company>>, ResMut<TakenBelow>),
    (attempt, sitting): (
        Option<Res<giveway_school::practice::Attempt>>,
        Option<Res<giveway_school::Sitting>>,
    ),
    library: Res<ModLibrary>,
    time: Res<Time<Real>>,
    mut heard: EventReader<Caption>,
    mut captions: Local<Vec<(f32, Caption)>>,
) {
    let painter = gui.painter();
    let mut lines = Vec::new();
    let pupil_drives = company.is_some_and(|company| company.pupil.is_some());
    if let Some(car) = player.car().filter(|_| cab.is_some() && !pupil_drives) {
        let opening = (attempt.is_none()
            && sitting.is_none()
            && player.clock.time_s() < OPENING_HINT_S
            && car.speed_mps().abs() < 3.0)
            .then_some(("advice-start", Action::Throttle));
        lines.extend(advice(car).or(opening).map(|(id, action)| {
            let keys = [
                ("key", gui.prompt(action).into()),
                ("guide", gui.prompt(Action::KeyGuide).into()),
            ];
            (gui.text.with(id, &keys), theme::AMBER)
        }));
    }
    for &caption in heard.read() {
        captions.retain(|(_, earlier)| earlier.message != caption.message);
        captions.insert(0, (time.elapsed_secs(), caption));
    }
    captions.retain(|(since_s, _)| {
        player.settings.captions && time.elapsed_secs() - since_s < CAPTION_S
    });
    lines.extend(captions.iter().take(MOST_CAPTIONS).map(|(_, caption)| {
        let sound = gui.text.get(caption.message);
        let placed = match caption.side {
            Some(Side::Left) => format!("◀ {sound}"),
            Some(Side::Right) => format!("{sound} ▶"),
            None => sound,
        };
        (placed, theme::WHITE)
    }));
    let mut faults = library.faults.values().flatten();
    if let Some(problem) = faults.next().filter(|_| library.keeps_last_good) {
        lines.push((
            format!("{}\n{}", gui.text.get("mods-broken"), problem.summary()),
            theme::ALERT,
        ));
    }
    let above = (std::mem::take(&mut taken.0) + 8.0).max(66.0);
    let mut at = painter.clip_rect().center_bottom() - vec2(0.0, above);
    for (line, colour) in lines {
        at.y = paint::plate(
            &painter,
            at,
            Align2::CENTER_BOTTOM,
            &line,
            theme::regular(17.0),
            colour,
        )
        .top()
            - 4.0;
    }
}

/// Why the vehicle is not going, and the action that would help.
fn advice(vehicle: &Vehicle) -> Option<(&'static str, Action)> {
    let controls = vehicle.applied_controls();
    let wants_to_go = controls.throttle > 0.3 && vehicle.speed_mps().abs() < 2.0;
    let causes = [
        (
            vehicle.is_overturned(),
            "advice-overturned",
            Action::Recover,
        ),
        (vehicle.fuel_share() <= 0.0, "advice-no-fuel", Action::Pause),
        (
            vehicle.stalled() && !vehicle.cranking(),
            "advice-stalled",
            Action::Ignition,
        ),
        (
            wants_to_go && !controls.ignition,
            "advice-engine-off",
            Action::Ignition,
        ),
        (vehicle.grinding_gears(), "advice-clutch", Action::Clutch),
        (
            wants_to_go && matches!(controls.gear, GearLever::Neutral | GearLever::Park),
            "advice-no-gear",
            Action::ShiftUp,
        ),
        (
            wants_to_go && controls.handbrake > 0.5,
            "advice-handbrake",
            Action::Handbrake,
        ),
    ];
    causes
        .into_iter()
        .find(|(applies, ..)| *applies)
        .map(|(_, id, action)| (id, action))
}
