//! Lessons and tests that are booked from the driving school's own pages.
//!
//! The instructor's words and the result sheet follow any [`Sitting`], so they serve a career too.

pub(crate) mod hud;

use std::sync::Arc;

use bevy::prelude::*;
use giveway_assets::Result;
use giveway_career::school::{Booking, Course, LicenceClass, Progress, Sheet, Sitting, Syllabus};
use giveway_sim::WorldEnd;

use crate::pupil::Pupil;
use crate::screens::{Screen, Screens};
use crate::session::{self, Session};
use crate::settings::Settings;
use crate::{Drawing, GameContent};

/// The syllabus of the pack that is set, and the test that is chosen.
#[derive(Resource)]
pub(crate) struct Tuition {
    pack: String,
    pub(crate) syllabus: Option<Result<Arc<Syllabus>>>,
    pub(crate) class: LicenceClass,
    pub(crate) real_length: bool,
}

/// Exists while the running world is there only for one lesson or test.
#[derive(Resource)]
pub(crate) struct Appointment;

impl Tuition {
    pub(crate) fn usable(&self) -> Option<&Arc<Syllabus>> {
        self.syllabus.as_ref()?.as_ref().ok()
    }
}

pub(crate) fn plugin(app: &mut App) {
    let tuition = Tuition {
        pack: default(),
        syllabus: None,
        class: LicenceClass::Car,
        real_length: false,
    };
    let at_school = |screens: Res<Screens>| {
        [Screen::School, Screen::Lessons, Screen::Practical]
            .into_iter()
            .any(|screen| screens.is_open(screen))
    };
    app.insert_resource(tuition)
        .add_systems(
            Update,
            (
                forget_syllabus,
                read_syllabus.run_if(at_school),
                hand_in.run_if(resource_exists_and_changed::<Sheet>),
            )
                .chain()
                .before(Drawing::Hud),
        )
        .add_systems(WorldEnd, |mut commands: Commands| {
            commands.remove_resource::<Appointment>()
        });
}

/// A command that loads the town for a course and begins it. A test's fee is due once it has begun.
pub(crate) fn book(syllabus: Arc<Syllabus>, course: Course) -> impl FnOnce(&mut World) {
    move |world| {
        // Each sitting has traffic and a route of its own.
        let mut pupil = world.resource_mut::<Pupil>();
        pupil.sittings = pupil.sittings.wrapping_add(1);
        let seed = u64::from(pupil.sittings).wrapping_add(world.resource::<Session>().seed);
        let settings = world.resource::<Settings>();
        let mut booking = Booking::new(course);
        booking.marks_looks = settings.marks_looks;
        match syllabus.drive_for(
            &booking.course,
            &settings.drive_options(&settings.free_drive, seed),
        ) {
            Ok(options) => session::load_drive_for(world, options, move |world| {
                begin(world, &syllabus, booking)
            }),
            Err(problems) => world
                .resource_mut::<Screens>()
                .notify("notice-drive-failed", problems),
        }
    }
}

fn begin(world: &mut World, syllabus: &Arc<Syllabus>, booking: Booking) {
    let fee = match booking.course {
        Course::Test { class, .. } => syllabus.class(class).map_or(0.0, |terms| terms.fee),
        Course::Lesson(_) => 0.0,
    };
    if let Err(problems) = Sitting::begin(world, syllabus, booking) {
        session::return_to_menu(world);
        return world
            .resource_mut::<Screens>()
            .notify("notice-drive-failed", problems);
    }
    world.insert_resource(Appointment);
    *world
        .resource_mut::<Pupil>()
        .fees_paid
        .entry(syllabus.pack().id.clone())
        .or_default() += fee;
}

fn forget_syllabus(
    mut tuition: ResMut<Tuition>,
    settings: Res<Settings>,
    content: Res<GameContent>,
) {
    if content.is_changed() || tuition.pack != settings.free_drive.pack {
        (tuition.syllabus, tuition.pack) = (None, settings.free_drive.pack.clone());
    }
}

fn read_syllabus(mut tuition: ResMut<Tuition>, content: Res<GameContent>) {
    if tuition.syllabus.is_none() {
        tuition.syllabus = Some(Syllabus::load(&content.0, &tuition.pack).map(Arc::new));
    }
}

/// Shows a result. A career enters its own.
fn hand_in(
    (sheet, sitting, appointment): (Res<Sheet>, Option<Res<Sitting>>, Option<Res<Appointment>>),
    pupil: Res<Pupil>,
    mut progress: ResMut<Progress>,
    mut screens: ResMut<Screens>,
) {
    if let Some(sitting) = sitting.filter(|_| appointment.is_some()) {
        sheet.enter_in(&mut progress, sitting.syllabus(), pupil.day);
    }
    screens.close_all();
    screens.open(Screen::Sheet);
}
