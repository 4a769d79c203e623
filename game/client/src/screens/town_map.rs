//! The full map, on which a destination is chosen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, pos2, vec2};
use giveway_ai::SatNav;
use giveway_devices::Action;

use crate::map::{MapView, TownMap};
use crate::ui::{Gui, PlayerView, Screen, labels, paint, theme};

/// In points per metre.
const OPENING_SCALE: f32 = 0.6;
const CLOSEST_SCALE: f32 = 4.0;
const PAN_POINTS_PER_S: f32 = 600.0;
/// Zooming multiplies the scale by e for each of these.
const ZOOM_S: f32 = 0.6;
const ZOOM_SCROLL_POINTS: f32 = 200.0;
const BAR_HEIGHT: f32 = 52.0;
const LONGEST_SCALE_BAR: f32 = 200.0;

pub(super) fn show(
    marks: crate::hud::MapMarks,
    mut gui: Gui,
    map: Res<TownMap>,
    player: PlayerView,
    mut satnav: ResMut<SatNav>,
    time: Res<Time<Real>>,
    mut view: Local<Option<MapView>>,
) {
    let (painter, Some(user)) = (gui.painter(), player.user()) else {
        return gui.screens.close(Screen::Map);
    };
    let window = painter.clip_rect();
    view.take_if(|_| gui.screens.is_new());
    let view = view.get_or_insert(MapView {
        centre: user.pose.position.truncate(),
        anchor: window.center(),
        scale: OPENING_SCALE,
        up: Vec2::Y,
    });
    view.anchor = window.center();
    let widest = (window.height() / map.bounds.size().max_element() * 0.8).min(OPENING_SCALE);
    let clicked = move_view(&mut gui, view, widest, time.delta_secs());
    view.centre = view.centre.clamp(map.bounds.min, map.bounds.max);
    if let Some(point) = clicked.or(gui.navigation.select.then_some(view.anchor)) {
        satnav.set_destination(view.in_town(point));
    }
    if gui.navigation.clear {
        satnav.clear();
    }

    map.draw(&painter, view);
    if satnav.manner() != giveway_ai::Manner::Dark {
        view.draw_route(&painter, satnav.route_points());
    }
    map.draw_names(&painter, view);
    marks.draw(&painter, view);
    view.draw_player(&painter, user.pose);
    painter.circle_stroke(view.anchor, 16.0, (1.5, theme::WHITE));
    paint::plate(
        &painter,
        pos2(theme::MARGIN, theme::MARGIN),
        Align2::LEFT_TOP,
        &player.town.name,
        theme::bold(24.0),
        theme::WHITE,
    );

    let bar = window.with_min_y(window.bottom() - BAR_HEIGHT);
    painter.rect_filled(bar, 0.0, theme::PANEL);
    let hints: [(&[Action], &str); 5] = [
        (
            &[
                Action::MenuLeft,
                Action::MenuUp,
                Action::MenuDown,
                Action::MenuRight,
            ],
            "hint-pan",
        ),
        (&[Action::IndicateLeft, Action::IndicateRight], "hint-zoom"),
        (&[Action::MenuSelect], "hint-destination"),
        (&[Action::MenuClear], "hint-no-destination"),
        (&[Action::MenuBack], "hint-back"),
    ];
    gui.key_hints(&painter, bar.left_center() + vec2(36.0, 0.0), &hints);
    let length_m = labels::round_distance_m(LONGEST_SCALE_BAR / view.scale, player.unit());
    let start = bar.left_top() + vec2(theme::MARGIN, -theme::MARGIN);
    painter.hline(
        start.x..=start.x + length_m * view.scale,
        start.y,
        (3.0, theme::WHITE),
    );
    paint::plate(
        &painter,
        start - vec2(0.0, 6.0),
        Align2::LEFT_BOTTOM,
        &labels::distance(&gui.text, length_m, player.unit()),
        theme::regular(13.0),
        theme::WHITE,
    );
    if let Some(credit) = &player.town.attribution {
        paint::plate(
            &painter,
            bar.right_top() - vec2(8.0, 8.0),
            Align2::RIGHT_BOTTOM,
            credit,
            theme::regular(13.0),
            theme::WHITE,
        );
    }
    if gui.navigation.back || gui.actions.just_pressed(Action::Map) {
        gui.screens.close(Screen::Map);
    }
}

/// Pans and zooms, and gives the point that was clicked, if any.
fn move_view(
    gui: &mut Gui,
    view: &mut MapView,
    widest_scale: f32,
    step_s: f32,
) -> Option<egui::Pos2> {
    let (pointer, scrolled) = gui
        .context()
        .input(|input| (input.pointer.clone(), input.raw_scroll_delta.y));
    let between = |more, less| gui.actions.value(more) - gui.actions.value(less);
    let pan = vec2(
        between(Action::MenuRight, Action::MenuLeft),
        between(Action::MenuDown, Action::MenuUp),
    ) * PAN_POINTS_PER_S
        * step_s;
    let dragged = if pointer.primary_down() {
        pointer.delta()
    } else {
        egui::Vec2::ZERO
    };
    view.centre = view.in_town(view.anchor + pan - dragged);

    let pivot = pointer
        .hover_pos()
        .filter(|_| scrolled != 0.0)
        .unwrap_or(view.anchor);
    let under_pivot = view.in_town(pivot);
    let zoom = between(Action::IndicateRight, Action::IndicateLeft) * step_s / ZOOM_S
        + scrolled / ZOOM_SCROLL_POINTS;
    view.scale = (view.scale * zoom.exp()).clamp(widest_scale, CLOSEST_SCALE);
    view.centre += under_pivot - view.in_town(pivot);
    pointer.interact_pos().filter(|_| pointer.primary_clicked())
}
