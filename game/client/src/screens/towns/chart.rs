//! The map beside a page.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, vec2};
use giveway_devices::Action;
use giveway_roads::{PlaceKind, RoadId, SpeedUnit};
use giveway_towns::Spot;

use crate::GameContent;
use crate::map::{MapView, bounds_of};
use crate::settings::Settings;
use crate::town_desk::{Survey, TownDesk};
use crate::ui::{Gui, Menu, Navigation, Screen, paint, theme};

/// How the map is being looked at. It lasts from one page to the next.
#[derive(Resource, Default)]
pub(crate) struct Lens {
    /// With the ground that it is a view of.
    view: Option<(Rect, MapView)>,
    /// What is to be brought into view.
    wanted: Option<Rect>,
    /// Whether the menu's keys move the map, and not the page.
    pub(super) has_the_keys: bool,
    /// A place to choose once the town has been built, and the way that is ahead there.
    to_choose: Option<(Vec2, Option<Vec2>)>,
}

/// One frame of the map.
pub(super) struct Chart {
    pub(super) painter: Painter,
    pub(super) view: MapView,
    /// The place that has just been clicked, or chosen with the keys.
    pub(super) picked: Option<Vec2>,
    has_the_keys: bool,
}

impl Lens {
    pub(super) fn look_at(&mut self, places: &[Vec2]) {
        const MARGIN_M: f32 = 150.0;
        self.wanted = (!places.is_empty()).then(|| bounds_of(places).inflate(MARGIN_M));
    }

    /// Has the next page open on whatever lies at a place.
    pub(crate) fn choose_at(&mut self, place: Vec2, ahead: Option<Vec2>) {
        self.to_choose = Some((place, ahead));
    }

    /// Lets the player move about some ground.
    pub(super) fn open(&mut self, gui: &mut Gui, ground: Rect, step_s: f32) -> Chart {
        let painter = gui.map_painter();
        let frame = painter.clip_rect();
        // A correction can move the town's edge a little.
        self.view.take_if(|(shown, _)| {
            shown.min.distance(ground.min) + shown.max.distance(ground.max) > 100.0
        });
        let (_, view) = self
            .view
            .get_or_insert((ground, MapView::fitting(ground, frame)));
        if let Some(wanted) = self.wanted.take() {
            *view = MapView::fitting(wanted, frame);
        }
        self.has_the_keys &= !gui.screens.is_new();
        let keys: Navigation = if self.has_the_keys {
            std::mem::take(&mut *gui.navigation)
        } else {
            default()
        };
        let clicked = view.browse(gui, frame, ground, step_s * f32::from(self.has_the_keys));
        let picked = clicked
            .or(keys.select.then_some(view.anchor))
            .map(|point| view.in_town(point));
        self.has_the_keys &= !keys.back;
        Chart {
            painter,
            view: *view,
            picked,
            has_the_keys: self.has_the_keys,
        }
    }

    /// The row that hands the keys to the map, for those who have no pointer.
    pub(super) fn offer_the_keys(&mut self, menu: &mut Menu, id: &str) {
        self.has_the_keys ^= menu.button(id);
    }
}

impl Chart {
    pub(super) fn line(&self, points: &[Vec2], width: f32, colour: Color32) {
        let points = points.iter().map(|point| self.view.on_screen(*point));
        self.painter
            .add(egui::Shape::line(points.collect(), (width, colour)));
    }

    /// A dot with words over it.
    pub(super) fn pin(&self, place: Vec2, words: &str, colour: Color32) {
        self.view.draw_pin(&self.painter, place, words, colour);
    }

    /// What a correction there would change.
    pub(super) fn outline(&self, spot: Spot, survey: &Survey) {
        (spot.extent(survey.town()).iter()).for_each(|line| self.line(line, 4.0, theme::WHITE));
        let at = self.view.on_screen(spot.position());
        self.painter
            .circle(at, 13.0, theme::ASPHALT, (2.0, theme::WHITE));
        match spot {
            Spot::Street(_, ahead) => paint::arrowhead(
                &self.painter,
                at,
                8.0 * vec2(ahead.x, -ahead.y),
                theme::AMBER,
            ),
            Spot::Junction(_) => _ = self.painter.circle_filled(at, 6.0, theme::AMBER),
        }
    }

    /// The scale, the credit, and how the keys work while the map has them.
    pub(super) fn furnish(&self, gui: &Gui, unit: SpeedUnit, credit: Option<&str>) {
        let frame = self.painter.clip_rect();
        (self.view).draw_scale_and_credit(&self.painter, frame, &gui.text, unit, credit);
        if self.has_the_keys {
            let bar = frame.with_max_y(44.0);
            self.painter.rect_filled(bar, 0.0, theme::PANEL);
            let [pan, zoom] = MapView::KEY_HINTS;
            let hints = [
                pan,
                zoom,
                (&[Action::MenuSelect], "hint-select"),
                (&[Action::MenuBack], "hint-back"),
            ];
            gui.key_hints(&self.painter, bar.left_center() + vec2(12.0, 0.0), &hints);
            self.painter
                .circle_stroke(self.view.anchor, 16.0, (1.5, theme::WHITE));
        }
    }
}

/// What the pages about the chosen town work with.
#[derive(SystemParam)]
pub(crate) struct Workplace<'w> {
    pub(super) desk: ResMut<'w, TownDesk>,
    pub(super) lens: ResMut<'w, Lens>,
    pub(super) settings: ResMut<'w, Settings>,
    pub(super) content: Res<'w, GameContent>,
    time: Res<'w, Time<Real>>,
}

impl Workplace<'_> {
    /// Draws the town, or else how far its building has got.
    pub(super) fn chart(
        &mut self,
        gui: &mut Gui,
        tint: impl Fn(&Survey, RoadId) -> Option<Color32>,
    ) -> Option<(Arc<Survey>, Chart)> {
        let Some(survey) = self.desk.survey.clone() else {
            self.show_wait(gui);
            return None;
        };
        if let Some((place, ahead)) = self.lens.to_choose.take() {
            self.desk.choose(
                Spot::near(survey.town(), place).map(|spot| match (spot, ahead) {
                    (Spot::Street(at, along), Some(ahead)) => {
                        Spot::Street(at, along * along.dot(ahead).signum())
                    }
                    _ => spot,
                }),
            );
            self.lens.look_at(&[place]);
        }
        let chart = self
            .lens
            .open(gui, survey.map.bounds, self.time.delta_secs());
        (survey.map).draw_tinted(&chart.painter, &chart.view, |road| tint(&survey, road));
        Some((survey, chart))
    }

    fn show_wait(&self, gui: &mut Gui) {
        let painter = gui.map_painter();
        let middle = painter.clip_rect().center();
        painter.rect_filled(painter.clip_rect(), 0.0, theme::ASPHALT);
        if let Some(problems) = &self.desk.failure {
            return gui.aside(|ui, _| _ = ui.monospace(problems.to_string()));
        }
        painter.text(
            middle,
            Align2::CENTER_BOTTOM,
            gui.text.get("loading"),
            theme::bold(20.0),
            theme::WHITE,
        );
        let bar = egui::Rect::from_center_size(middle + vec2(0.0, 20.0), vec2(260.0, 6.0));
        paint::bar(&painter, bar, self.desk.progress(), theme::AMBER);
    }

    /// Writes on the map what every page shows, over its own lines.
    pub(super) fn letter(&self, gui: &Gui, survey: &Survey, chart: &Chart) {
        let town = survey.town();
        survey.map.draw_names(&chart.painter, &chart.view);
        let own_centre = self.desk.own().and_then(|own| own.corrections().centre);
        for (kind, own, id) in [
            (PlaceKind::TestCentre, own_centre, "town-centre"),
            (PlaceKind::Home, None, "town-home"),
        ] {
            let usual = town
                .own_places()
                .find(|place| place.kind == kind)
                .map(|place| place.position);
            if let Some(place) = own.map(|own| survey.in_town(own)).or(usual) {
                chart.pin(place, &gui.text.get(id), theme::AMBER);
            }
        }
        chart.furnish(gui, self.unit(survey), town.attribution.as_deref());
    }

    pub(super) fn unit(&self, survey: &Survey) -> SpeedUnit {
        self.settings
            .units
            .or_local(survey.town().network.code.speed_unit)
    }

    pub(super) fn offer_undo(&mut self, menu: &mut Menu) {
        if self.desk.can_undo() && menu.button("town-undo") {
            self.desk.undo(&self.content);
        }
    }

    /// Rows that lead to a lesson or a test which sets off like this.
    pub(super) fn offer_school(
        &mut self,
        menu: &mut Menu,
        departure: crate::town_desk::Departure,
        [test, lesson]: [&str; 2],
    ) {
        for (id, screen) in [(test, Screen::Practical), (lesson, Screen::Lessons)] {
            if menu.button(id) {
                self.desk.departure = departure;
                menu.screens.open(screen);
            }
        }
    }
}
