//! One fault from above: the way that the driver took, where they looked, and who else was there.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Shape};
use giveway_drive::Recording;
use giveway_roads::UserClass;
use giveway_sim::{Glance, Pose};

use crate::map::{MapView, TownMap};
use crate::ui::{paint, theme};

const MARGIN_M: f32 = 22.0;
/// How far from the vehicle a look is drawn, in points.
const LOOK: f32 = 30.0;

/// Nothing is drawn for a clip that lacks the moment.
pub(super) fn draw(
    painter: &Painter,
    frame: egui::Rect,
    map: &TownMap,
    clip: &Recording,
) -> Option<()> {
    let moment_s = clip.offences().first()?.t_s;
    let (moment, ..) = clip.around(moment_s)?;
    let way: Vec<_> = (clip.player())
        .map(|(_, figure)| (Pose::of(&figure.transform()), figure.cabin().glance))
        .collect();
    let places = way.iter().map(|(pose, _)| pose.position.truncate());
    let bounds = (places.clone().map(|place| Rect::from_corners(place, place)))
        .reduce(|a, b| a.union(b))?
        .inflate(MARGIN_M);
    let view = MapView {
        centre: bounds.center(),
        anchor: frame.center(),
        scale: frame.size().min_elem() / bounds.size().length(),
        up: way.first()?.0.direction(),
    };
    map.draw(painter, &view);
    painter.add(Shape::line(
        places.map(|place| view.on_screen(place)).collect(),
        (3.0, theme::BLUE),
    ));
    for figure in moment.figures.iter().skip(1) {
        let (pose, class) = (
            Pose::of(&figure.transform()),
            clip.models()[figure.model()].class,
        );
        let half_m = if class == UserClass::Pedestrian {
            0.5
        } else {
            2.0
        };
        let ends = [-half_m, half_m]
            .map(|on_m| view.on_screen(pose.position.truncate() + pose.direction() * on_m));
        painter.line_segment(ends, (view.scale * half_m.min(1.8), theme::WHITE));
    }
    for (pose, glance) in way.chunk_by(|a, b| a.1 == b.1).map(|look| look[0]) {
        let Some((leftward_rad, colour)) = direction_of(glance) else {
            continue;
        };
        let place = pose.position.truncate();
        let from = view.on_screen(place);
        let way = (view.on_screen(place + Vec2::from_angle(leftward_rad).rotate(pose.direction()))
            - from)
            .normalized();
        painter.line_segment([from, from + way * LOOK], (2.0, colour));
        paint::arrowhead(painter, from + way * LOOK, way * 5.0, colour);
    }
    view.draw_player(painter, Pose::of(&moment.figures.first()?.transform()));
    Some(())
}

/// Green for a mirror, and amber for a turn of the head.
fn direction_of(glance: Glance) -> Option<(f32, egui::Color32)> {
    match glance {
        Glance::Ahead => None,
        Glance::InsideMirror => Some((PI, theme::GREEN)),
        Glance::DoorMirror(side) => Some((0.88 * PI * side.leftward(), theme::GREEN)),
        Glance::Window(side) => Some((0.8 * FRAC_PI_2 * side.leftward(), theme::AMBER)),
        Glance::Shoulder(side) => Some((0.7 * PI * side.leftward(), theme::AMBER)),
    }
}
