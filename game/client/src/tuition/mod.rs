//! Lessons and tests that are booked from the driving school's own pages.
//!
//! The instructor's words and the result sheet follow any sitting, so they serve a career too.

pub(crate) mod hud;

use std::sync::Arc;

use bevy::prelude::*;
use giveway_assets::Result;
use giveway_school::{
    Booking, Course, Drill, LicenceClass, Pupil, RecordUnsaved, Sheet, Sitting, Syllabus,
};

use crate::GameContent;
use crate::drawing::Drawing;
use crate::session::{self, Session};
use crate::settings::Settings;
use crate::town_desk::TownDesk;
use crate::ui::{Screen, Screens, notify};

/// The syllabus of the pack that is set, and the test that is chosen.
#[derive(Resource)]
pub(crate) struct Tuition {
    pack: String,
    pub(crate) syllabus: Option<Result<Arc<Syllabus>>>,
    pub(crate) class: LicenceClass,
    pub(crate) real_length: bool,
    pub(crate) follows_signs: bool,
}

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
        follows_signs: false,
    };
    let at_school = |screens: Res<Screens>| screens.is_any_open(&Screen::FOR_BOOKING);
    app.insert_resource(tuition).add_systems(
        Update,
        (
            forget_syllabus,
            read_syllabus.run_if(at_school),
            show_result.run_if(resource_exists_and_changed::<Sheet>),
            report_unsaved,
        )
            .chain()
            .before(Drawing::Hud),
    );
}

/// A command that loads the town for a course and begins it.
pub(crate) fn book(syllabus: Arc<Syllabus>, course: Course) -> impl FnOnce(&mut World) {
    attend(syllabus, Booking::new(course))
}

/// The same, for the first go at a junction.
pub(crate) fn book_drill(syllabus: Arc<Syllabus>, drill: Drill) -> impl FnOnce(&mut World) {
    move |world| match Booking::drill(drill, &syllabus) {
        Ok(booking) => attend(syllabus, booking)(world),
        Err(problems) => notify(world, "notice-drive-failed", problems),
    }
}

fn attend(syllabus: Arc<Syllabus>, booking: Booking) -> impl FnOnce(&mut World) {
    move |world| {
        let seed = u64::from(Pupil::book(world)).wrapping_add(world.resource::<Session>().seed);
        let (settings, direct) = (
            world.resource::<Settings>(),
            world.resource::<TownDesk>().directions(),
        );
        let mut booking = booking.with_screen();
        booking.marks_looks = settings.marks_looks;
        booking.follows_signs = world.resource::<Tuition>().follows_signs;
        match syllabus.drive_for(
            &booking.course,
            &settings.drive_options(&settings.free_drive, seed),
        ) {
            Ok(options) => session::load_drive_for(world, options, move |world| {
                direct(&mut booking, world.resource::<giveway_sim::ActiveTown>());
                if let Err(problems) = Pupil::attend(world, &syllabus, booking) {
                    session::return_to_menu(world);
                    notify(world, "notice-drive-failed", problems);
                }
            }),
            Err(problems) => notify(world, "notice-drive-failed", problems),
        }
    }
}

/// A command that begins another go at one place, in the world that is running.
pub(crate) fn retry(syllabus: Arc<Syllabus>, booking: Booking) -> impl FnOnce(&mut World) {
    move |world| {
        world.resource_mut::<Screens>().close_all();
        if let Err(problems) = Sitting::begin(world, &syllabus, booking) {
            session::return_to_menu(world);
            notify(world, "notice-drive-failed", problems);
        }
    }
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

fn show_result(mut screens: ResMut<Screens>) {
    screens.close_all();
    screens.open(Screen::Sheet);
}

fn report_unsaved(mut failures: EventReader<RecordUnsaved>, mut screens: ResMut<Screens>) {
    for RecordUnsaved(problems) in failures.read() {
        screens.notify("notice-settings-unsaved", problems);
    }
}
