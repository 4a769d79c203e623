//! The town seen from above, for the minimap and the full map.

mod browsing;
mod layer;
mod names;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Shape, Stroke};
use giveway_roads::{AreaKind, RoadClass, RoadId, Structure, Town};
use giveway_sim::{ActiveTown, Pose, WorldStart};

use crate::ui::theme;
use layer::Layer;

const LAND: Color32 = Color32::from_rgb(27, 34, 44);
const WATER: Color32 = Color32::from_rgb(30, 62, 96);
const GREENERY: Color32 = Color32::from_rgb(30, 54, 46);
const BUILDING: Color32 = Color32::from_rgb(44, 53, 67);
const STREET: Color32 = Color32::from_rgb(98, 110, 128);
const MAIN_ROAD: Color32 = Color32::from_rgb(160, 171, 186);
const MOTORWAY: Color32 = Color32::from_rgb(214, 176, 98);
/// Below these scales, in points per metre, buildings and then side streets are left out.
const BUILDINGS_FROM: f32 = 0.35;
const STREETS_FROM: f32 = 0.09;
/// A bend that strays less than this from a straight line is drawn straight.
const TOLERANCE_M: f32 = 0.5;

/// A town's shapes, in the order in which they are drawn. The resource is the running town's.
#[derive(Resource, Default)]
pub(crate) struct TownMap {
    pub(crate) bounds: Rect,
    patches: Layer<Patch>,
    streets: Layer<Street>,
}

struct Patch {
    outline: Vec<Vec2>,
    triangles: Vec<u32>,
    colour: Color32,
}

struct Street {
    road: RoadId,
    bounds: Rect,
    /// From the middle of one junction to the middle of the next.
    points: Vec<Vec2>,
    width_m: f32,
    class: RoadClass,
    in_tunnel: bool,
    name: Option<String>,
}

/// How the town is laid on part of the screen.
#[derive(Clone, Copy)]
pub(crate) struct MapView {
    /// A place in the town, and where on the screen it is.
    pub(crate) centre: Vec2,
    pub(crate) anchor: Pos2,
    /// Points per metre.
    pub(crate) scale: f32,
    /// The direction in the town that is up on the screen.
    pub(crate) up: Vec2,
}

impl MapView {
    pub(crate) fn on_screen(&self, place: Vec2) -> Pos2 {
        let offset = (place - self.centre) * self.scale;
        self.anchor + egui::vec2(offset.perp_dot(self.up), -offset.dot(self.up))
    }

    pub(crate) fn in_town(&self, point: Pos2) -> Vec2 {
        let offset = (point - self.anchor) / self.scale;
        self.centre - self.up.perp() * offset.x - self.up * offset.y
    }

    fn covered(&self, window: egui::Rect) -> Rect {
        bounds_of(
            &[
                window.left_top(),
                window.right_top(),
                window.left_bottom(),
                window.right_bottom(),
            ]
            .map(|corner| self.in_town(corner)),
        )
    }

    pub(crate) fn draw_route(&self, painter: &Painter, route: &[Vec3]) {
        let points = simplified(route.iter().map(|point| point.truncate()));
        painter.add(Shape::line(
            points
                .into_iter()
                .map(|point| self.on_screen(point))
                .collect(),
            (4.0, theme::BLUE),
        ));
        if let Some(end) = route.last() {
            painter.circle(
                self.on_screen(end.truncate()),
                6.0,
                theme::BLUE,
                (2.0, theme::WHITE),
            );
        }
    }

    /// A dot with words over it.
    pub(crate) fn draw_pin(&self, painter: &Painter, place: Vec2, words: &str, colour: Color32) {
        let at = self.on_screen(place);
        painter.circle(at, 7.0, colour, (2.0, theme::WHITE));
        let (above, font) = (at - egui::vec2(0.0, 12.0), theme::bold(13.0));
        crate::ui::paint::plate(
            painter,
            above,
            egui::Align2::CENTER_BOTTOM,
            words,
            font,
            theme::WHITE,
        );
    }

    pub(crate) fn draw_player(&self, painter: &Painter, pose: Pose) {
        let at = self.on_screen(pose.position.truncate());
        let ahead = (self.on_screen(pose.position.truncate() + pose.direction()) - at).normalized();
        let corners = vec![
            at + ahead * 11.0,
            at - ahead * 8.0 - ahead.rot90() * 7.5,
            at - ahead * 8.0 + ahead.rot90() * 7.5,
        ];
        painter.add(Shape::convex_polygon(
            corners,
            theme::AMBER,
            Stroke::new(1.5, theme::ASPHALT),
        ));
    }
}

impl TownMap {
    pub(crate) fn new(town: &Town) -> Self {
        let network = &town.network;
        let areas = town.areas.iter().filter_map(|area| match area.kind {
            AreaKind::Water => Some((&area.outline, WATER)),
            AreaKind::Grass | AreaKind::Wood => Some((&area.outline, GREENERY)),
            _ => None,
        });
        let buildings = town
            .buildings
            .iter()
            .map(|building| (&building.outline, BUILDING));
        let mut triangulator = earcut::Earcut::new();
        let patch = |(outline, colour): (&Vec<Vec2>, Color32)| {
            let mut triangles = Vec::new();
            triangulator.earcut(outline.iter().map(Vec2::to_array), &[], &mut triangles);
            Patch {
                outline: outline.clone(),
                triangles,
                colour,
            }
        };
        let street = |(id, road): (RoadId, &giveway_roads::Road)| {
            let [from, to] = [road.from, road.to].map(|junction| network[junction].centre);
            let points = simplified(
                [from]
                    .iter()
                    .chain(road.centre.points())
                    .chain([&to])
                    .map(|point| point.truncate()),
            );
            let bounds = bounds_of(&points).inflate(road.width_m);
            let in_tunnel = road.structure == Structure::Tunnel;
            Street {
                road: id,
                bounds,
                points,
                width_m: road.width_m,
                class: road.class,
                in_tunnel,
                name: road.name.clone(),
            }
        };
        let mut streets: Vec<Street> = (0..).map(RoadId).zip(&network.roads).map(street).collect();
        streets.sort_by_key(|street| std::cmp::Reverse((street.in_tunnel, street.class)));
        let bounds = streets
            .iter()
            .map(|street| street.bounds)
            .reduce(|all, one| all.union(one))
            .unwrap_or_default();
        Self {
            bounds,
            patches: Layer::new(areas.chain(buildings).map(patch).collect(), |patch| {
                bounds_of(&patch.outline)
            }),
            streets: Layer::new(streets, |street| street.bounds),
        }
    }

    /// Fills the painter's clip rectangle with the town.
    pub(crate) fn draw(&self, painter: &Painter, view: &MapView) {
        self.draw_tinted(painter, view, |_| None);
    }

    /// The same, with some roads in colours of their own.
    pub(crate) fn draw_tinted(
        &self,
        painter: &Painter,
        view: &MapView,
        tint: impl Fn(RoadId) -> Option<Color32>,
    ) {
        painter.rect_filled(painter.clip_rect(), 0.0, LAND);
        let covered = view.covered(painter.clip_rect());
        let mut mesh = egui::Mesh::default();
        let is_shown = |patch: &&Patch| patch.colour != BUILDING || view.scale >= BUILDINGS_FROM;
        for patch in self.patches.within(covered).filter(is_shown) {
            let first = mesh.vertices.len() as u32;
            patch
                .outline
                .iter()
                .for_each(|&corner| mesh.colored_vertex(view.on_screen(corner), patch.colour));
            mesh.indices
                .extend(patch.triangles.iter().map(|index| first + index));
        }
        painter.add(mesh);
        for street in self.visible_streets(view, covered) {
            let (colour, thinnest) = match street.class {
                RoadClass::Motorway | RoadClass::Trunk => (MOTORWAY, 2.5),
                class if class <= RoadClass::Tertiary => (MAIN_ROAD, 2.0),
                _ => (STREET, 1.0),
            };
            let colour = tint(street.road).unwrap_or(colour);
            let colour = if street.in_tunnel {
                colour.lerp_to_gamma(LAND, 0.6)
            } else {
                colour
            };
            let width = (street.width_m * view.scale).max(thinnest);
            let points: Vec<Pos2> = street
                .points
                .iter()
                .map(|&point| view.on_screen(point))
                .collect();
            // Round ends close the wedges between streets.
            for &end in [points.first(), points.last()]
                .into_iter()
                .flatten()
                .filter(|_| width > 3.0)
            {
                painter.circle_filled(end, width / 2.0, colour);
            }
            painter.add(Shape::line(points, (width, colour)));
        }
    }

    fn visible_streets(
        &self,
        view: &MapView,
        covered: Rect,
    ) -> impl DoubleEndedIterator<Item = &Street> {
        let least = if view.scale >= STREETS_FROM {
            RoadClass::Service
        } else {
            RoadClass::Unclassified
        };
        (self.streets.within(covered)).filter(move |street| street.class <= least)
    }
}

pub(crate) fn bounds_of(points: &[Vec2]) -> Rect {
    points
        .iter()
        .fold(Rect::EMPTY, |bounds, &point| bounds.union_point(point))
}

/// Drops points that lie almost on a line between their neighbours; thick lines fray at short segments.
fn simplified(points: impl Iterator<Item = Vec2>) -> Vec<Vec2> {
    let mut kept: Vec<Vec2> = Vec::new();
    for point in points {
        if let [.., before, middle] = kept[..]
            && (middle - before)
                .perp_dot((point - before).normalize_or_zero())
                .abs()
                < TOLERANCE_M / 4.0
        {
            kept.pop();
        }
        if kept
            .last()
            .is_none_or(|last| last.distance(point) > TOLERANCE_M)
        {
            kept.push(point);
        }
    }
    kept
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<TownMap>().add_systems(
        WorldStart,
        |town: Res<ActiveTown>, mut map: ResMut<TownMap>| *map = TownMap::new(&town),
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_ahead_is_up_and_what_is_left_is_left() {
        let heading_east = MapView {
            centre: Vec2::new(10.0, 20.0),
            anchor: Pos2::new(100.0, 100.0),
            scale: 2.0,
            up: Vec2::X,
        };
        let ahead_and_north = Vec2::new(15.0, 21.0);
        assert_eq!(
            heading_east.on_screen(ahead_and_north),
            Pos2::new(98.0, 90.0)
        );
        assert_eq!(heading_east.in_town(Pos2::new(98.0, 90.0)), ahead_and_north);
    }
}
