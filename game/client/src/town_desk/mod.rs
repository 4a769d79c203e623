//! The town that is chosen, open for the player to look over, correct and draw routes in.
//!
//! A change is saved at once. The town is then built again on another thread, while the old one is still shown.

mod survey;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use giveway_assets::{Content, Home, Problem, Problems, Result};
use giveway_roads::{Corrections, KeptRoute, LatLon, RoadCode, RouteFault, Town};
use giveway_school::Booking;
use giveway_towns::{Facts, OwnTown, Spot, frame_of};

use crate::GameContent;
use crate::drawing::Drawing;
use crate::errand::Errand;
use crate::settings::{PlayerHome, Settings};
use crate::ui::{Screen, Screens};
pub(crate) use survey::{Survey, Traced};

/// Someone who steps through a list of limits should not wait for each.
const SETTLING_S: f32 = 0.6;

/// Where the next lesson or test sets off.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Departure {
    #[default]
    Centre,
    Place(Vec2),
    /// It follows the route with this index, too.
    Route(usize),
}

pub(crate) type Trace = Arc<Result<Traced, RouteFault>>;

#[derive(Resource, Default)]
pub(crate) struct TownDesk {
    /// The town and the pack.
    opened_for: (String, String),
    own: Option<OwnTown>,
    pub(crate) survey: Option<Arc<Survey>>,
    /// Why there is no survey, if that is not for want of time.
    pub(crate) failure: Option<Problems>,
    building: Option<Errand<(OwnTown, Survey), f32>>,
    settling_s: f32,
    heights_to_add: Option<PathBuf>,
    is_adding_heights: bool,
    traces: Vec<(Vec<LatLon>, Trace)>,
    spot: Option<Spot>,
    /// The spot's, as the player has left them.
    facts: Option<Facts>,
    /// The index of the route that is being worked on.
    pub(crate) route: usize,
    pub(crate) departure: Departure,
    /// What has gone wrong, as a notice's title and details.
    mishap: Option<(&'static str, Problems)>,
}

impl TownDesk {
    /// Reads the town's files again. What can be undone is kept, unless they have changed.
    fn open(&mut self, town: &str, pack: &str, content: &Content, home: &Home) {
        if self.opened_for.0 != town {
            *self = Self::default();
        }
        self.put_away();
        self.opened_for = (town.to_owned(), pack.to_owned());
        match OwnTown::open(town, content, home) {
            Ok(own) if Some(own.corrections()) == self.own.as_ref().map(OwnTown::corrections) => {}
            Ok(own) => (self.own, self.departure) = (Some(own), default()),
            Err(problems) => (self.own, self.failure) = (None, Some(problems)),
        }
    }

    /// Frees the built town, which may be large.
    pub(crate) fn put_away(&mut self) {
        (self.survey, self.failure, self.building, self.facts) = (None, None, None, None);
    }

    fn keep_built(&mut self, content: &Content, step_s: f32) {
        self.settling_s -= step_s;
        match Errand::finish(&mut self.building) {
            Some(Ok((own, survey))) => {
                if std::mem::take(&mut self.is_adding_heights) {
                    self.own = Some(own);
                }
                (self.survey, self.traces) = (Some(Arc::new(survey)), Vec::new());
                if self.is_up_to_date() {
                    self.facts = None;
                }
            }
            Some(Err(problems)) if std::mem::take(&mut self.is_adding_heights) => {
                self.mishap = Some(("notice-heights-failed", problems))
            }
            // A town that no longer builds could not be opened again to be put right.
            Some(Err(problems)) if self.survey.is_some() && self.can_undo() => {
                self.undo(content);
                self.mishap = Some(("notice-correction-failed", problems));
            }
            Some(Err(problems)) => (self.survey, self.failure) = (None, Some(problems)),
            None => {}
        }
        let is_due = self.building.is_none()
            && self.failure.is_none()
            && self.settling_s <= 0.0
            && !self.is_up_to_date();
        if let Some(mut own) = self.own.as_ref().filter(|_| is_due).cloned() {
            let (content, pack, heights) = (
                content.clone(),
                self.opened_for.1.clone(),
                self.heights_to_add.take(),
            );
            self.is_adding_heights = heights.is_some();
            self.building = Some(Errand::begin(0.0, move |progress| {
                let code = RoadCode::load(&content, &pack)?;
                heights.map_or(Ok(()), |file| own.add_heights(&file, &content, &code))?;
                let survey = Survey::of(&own, &content, &code, progress)?;
                Ok((own, survey))
            }));
        }
    }

    pub(crate) fn is_up_to_date(&self) -> bool {
        (self.survey.as_ref().zip(self.own.as_ref()))
            .is_some_and(|(survey, own)| survey.shows(own.corrections()))
    }

    /// Of the build that is under way.
    pub(crate) fn progress(&self) -> f32 {
        self.building.as_ref().map_or(0.0, Errand::progress)
    }

    pub(crate) fn own(&self) -> Option<&OwnTown> {
        self.own.as_ref()
    }

    pub(crate) fn is_a_map(&self) -> bool {
        self.own().is_some_and(OwnTown::is_a_map)
    }

    pub(crate) fn change(&mut self, content: &Content, change: impl FnOnce(&mut Corrections)) {
        let saved = self
            .own
            .as_mut()
            .map_or(Ok(()), |own| own.change(content, change));
        self.after_change(saved);
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.own().is_some_and(OwnTown::can_undo)
    }

    pub(crate) fn undo(&mut self, content: &Content) {
        let saved = self.own.as_mut().map_or(Ok(()), |own| own.undo(content));
        self.after_change(saved);
    }

    fn after_change(&mut self, saved: Result<()>) {
        (self.settling_s, self.facts) = (SETTLING_S, None);
        self.mishap = saved
            .err()
            .map(|problems| ("notice-town-unsaved", problems));
        // The routes may have other numbers now.
        if let Departure::Route(_) = self.departure {
            self.departure = Departure::Centre;
        }
    }

    pub(crate) fn add_heights(&mut self, file: PathBuf) {
        self.put_away();
        self.heights_to_add = Some(file);
    }

    pub(crate) fn spot(&self) -> Option<Spot> {
        self.spot
    }

    pub(crate) fn choose(&mut self, spot: Option<Spot>) {
        (self.spot, self.facts) = (spot, None);
    }

    /// What holds at the chosen spot. None while that waits for a build.
    pub(crate) fn facts(&mut self) -> Option<Facts> {
        if self.facts.is_none() && self.is_up_to_date() {
            self.facts = self.spot?.facts(self.survey.as_ref()?.town());
        }
        self.facts.clone()
    }

    /// Makes these the facts of the chosen spot.
    pub(crate) fn correct(&mut self, mut after: Facts, content: &Content) {
        let (Some(before), Some(spot), Some(survey)) =
            (self.facts(), self.spot, self.survey.clone())
        else {
            return;
        };
        if before == after {
            return;
        }
        self.change(content, |corrections| {
            spot.correct(survey.town(), [&before, &after], corrections)
        });
        // The builder has yet to say what the new lanes are for.
        if let (Facts::Street(before), Facts::Street(after)) = (&before, &mut after)
            && before.lanes != after.lanes
        {
            after.arrows.clear();
        }
        self.facts = Some(after).filter(|_| self.mishap.is_none());
    }

    pub(crate) fn routes(&self) -> &[KeptRoute] {
        self.own().map_or(&[], |own| &own.corrections().routes)
    }

    /// Where a route leads, or where it fails.
    pub(crate) fn trace(&mut self, index: usize) -> Option<Trace> {
        let routes = &self.own.as_ref()?.corrections().routes;
        let points = &routes.get(index)?.points;
        if let Some((_, known)) = self.traces.iter().find(|(traced, _)| traced == points) {
            return Some(known.clone());
        }
        let trace = Arc::new(self.survey.as_ref()?.trace(points));
        self.traces
            .retain(|(traced, _)| routes.iter().any(|route| route.points == *traced));
        self.traces.push((points.clone(), trace.clone()));
        Some(trace)
    }

    /// Adds a route, and makes it the one that is worked on.
    pub(crate) fn add_route(&mut self, route: KeptRoute, content: &Content) {
        self.route = self.routes().len();
        self.change(content, |corrections| corrections.routes.push(route));
    }

    pub(crate) fn load_route(&mut self, file: &Path, content: &Content) -> Result<()> {
        /// An hour's track has a point for each second, and the corrections are to stay a small file.
        const MOST_POINTS: usize = 3000;
        if !self.is_a_map() {
            return Err(Problem::new(
                "This town is no real place, so a route cannot be loaded into it. Draw one.",
            )
            .into());
        }
        let all = giveway_rules::read_route(file)?;
        let mut points: Vec<LatLon> = all
            .iter()
            .step_by(all.len() / MOST_POINTS + 1)
            .chain(all.last())
            .copied()
            .collect();
        points.dedup();
        let name = file.file_stem().unwrap_or_default().display().to_string();
        self.add_route(KeptRoute { name, points }, content);
        Ok(())
    }

    /// What makes a booking set off from the [`Departure`], once its town has been built.
    pub(crate) fn directions(&self) -> impl FnOnce(&mut Booking, &Town) + Send + Sync + use<> {
        let (departure, corrections) = (
            self.departure,
            self.own()
                .map(OwnTown::corrections)
                .cloned()
                .unwrap_or_default(),
        );
        move |booking, town| {
            let in_town = |place: &LatLon| place.in_town(&frame_of(town));
            booking.centre = corrections.centre.as_ref().map(in_town);
            match departure {
                Departure::Centre => {}
                Departure::Place(place) => booking.centre = Some(place),
                Departure::Route(index) => {
                    booking.route = corrections
                        .routes
                        .get(index)
                        .map(|route| route.points.iter().map(in_town).collect())
                }
            }
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<TownDesk>()
        .add_systems(Update, keep_up.before(Drawing::Screens));
}

fn keep_up(
    (mut desk, mut settings, mut screens): (ResMut<TownDesk>, ResMut<Settings>, ResMut<Screens>),
    (content, home, time): (Res<GameContent>, Res<PlayerHome>, Res<Time<Real>>),
    mut was_in_use: Local<bool>,
) {
    // A mod's town becomes the player's own copy when it is first changed.
    if let Some(id) = desk
        .own()
        .map(OwnTown::id)
        .filter(|id| *id != desk.opened_for.0)
        .map(str::to_owned)
    {
        settings.free_drive.town.clone_from(&id);
        settings.remember_town();
        desk.opened_for.0 = id;
    }
    let is_shown = screens.is_any_open(&Screen::WITH_A_MAP);
    let is_in_use = is_shown || screens.is_any_open(&Screen::FOR_BOOKING);
    let (town, pack) = (&settings.free_drive.town, &settings.free_drive.pack);
    let is_stale = content.is_changed() || (town, pack) != (&desk.opened_for.0, &desk.opened_for.1);
    match (std::mem::replace(&mut *was_in_use, is_in_use), is_in_use) {
        (true, false) => desk.put_away(),
        (was, true) if !was || is_stale => desk.open(town, pack, &content, &home),
        _ => {}
    }
    // The town that is being fetched has more need of the time.
    if is_shown && !screens.is_open(Screen::FindTown) {
        desk.keep_built(&content, time.delta_secs());
    }
    if let Some((title, problems)) = desk.mishap.take() {
        screens.notify(title, problems);
    }
}
