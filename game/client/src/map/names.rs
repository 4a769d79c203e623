//! Street names on the full map.

use std::collections::BTreeSet;

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{Painter, Pos2, Rect, Vec2, vec2};

use super::{LAND, MapView, Street, TownMap};
use crate::ui::theme;

const MOST_NAMES: usize = 80;
/// A name may overhang a short street, since the street usually runs on under the same name.
const SHORTEST_RUN: f32 = 30.0;

impl TownMap {
    /// Names each street once, along its longest straight in view, main roads first.
    pub(crate) fn draw_names(&self, painter: &Painter, view: &MapView) {
        let window = painter.clip_rect();
        let named = self
            .visible_streets(view, view.covered(window))
            .filter_map(|street| {
                let (from, to) = longest_straight(street, view, window.shrink(40.0))?;
                Some((street.class, street.name.as_deref()?, from, to))
            });
        let mut candidates: Vec<_> = named
            .filter(|(_, _, from, to)| from.distance(*to) >= SHORTEST_RUN)
            .collect();
        candidates.sort_by(|a, b| {
            a.0.cmp(&b.0)
                .then(b.2.distance(b.3).total_cmp(&a.2.distance(a.3)))
        });

        let (mut written, mut taken) = (BTreeSet::new(), Vec::<Rect>::new());
        for (_, name, from, to) in candidates {
            if written.len() == MOST_NAMES || written.contains(name) {
                continue;
            }
            let galley =
                painter.layout_no_wrap(name.to_owned(), theme::regular(13.0), theme::WHITE);
            let angle = if to.x >= from.x { to - from } else { from - to }.angle();
            let (turn, middle) = (Rot2::from_angle(angle), from.lerp(to, 0.5));
            let space = Rect::from_center_size(Pos2::ZERO, galley.size())
                .rotate_bb(turn)
                .translate(middle.to_vec2());
            if taken.iter().any(|other| other.intersects(space)) {
                continue;
            }
            let corner = middle - turn * (galley.size() / 2.0);
            let text = |offset: Vec2| {
                TextShape::new(corner + offset, galley.clone(), theme::WHITE).with_angle(angle)
            };
            for halo in [
                vec2(1.0, 1.0),
                vec2(-1.0, 1.0),
                vec2(1.0, -1.0),
                vec2(-1.0, -1.0),
            ] {
                painter.add(text(halo).with_override_text_color(LAND));
            }
            painter.add(text(Vec2::ZERO));
            written.insert(name);
            taken.push(space);
        }
    }
}

fn longest_straight(street: &Street, view: &MapView, window: Rect) -> Option<(Pos2, Pos2)> {
    let segments = street
        .points
        .windows(2)
        .map(|ends| (view.on_screen(ends[0]), view.on_screen(ends[1])));
    segments
        .filter(|(from, to)| window.contains(from.lerp(*to, 0.5)))
        .max_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1)))
}
