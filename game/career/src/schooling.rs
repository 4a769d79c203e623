//! Tests and lessons within a career. The school fetches the pupil, lends its vehicle, and brings them back.

use bevy::prelude::*;
use giveway_drive::{Money, Purpose};
use giveway_rules::Standing;
use giveway_school::{Booking, Course, LicenceClass, Sitting, Syllabus};
use giveway_sim::Weather;

use crate::office::Appointment;
use crate::order::require;
use crate::{CareerNews, Deed, Garage, Office, Refusal, Tenure, with_office};

pub(crate) fn step(mut office: Office) {
    if let Some(sheet) = office
        .sitting
        .as_ref()
        .and_then(|sitting| sitting.sheet())
        .cloned()
    {
        let syllabus = office.place.syllabus.clone();
        let day = office.day();
        let was_licensed = office.progress.holds(LicenceClass::Car);
        sheet.enter_in(&mut office.progress, &syllabus, day);
        if office.progress.holds(LicenceClass::Car) && !was_licensed {
            office.dossier.record.pass_test(day);
        }
        let statistics = &mut office.career.statistics;
        match &sheet.course {
            Course::Test { class, .. } if sheet.passed => {
                statistics.meet("licence", &format!("{class:?}").to_lowercase())
            }
            Course::Test { .. } => {}
            _ if !sheet.completed => {}
            _ => {
                statistics.count(Deed::Lesson);
                statistics.meet("event", "lesson");
            }
        }
        office
            .commands
            .queue(|world: &mut World| drop(Sitting::end(world)));
        office.hand_back_and_return();
        office
            .news
            .send(CareerNews::Examined(sheet.course, sheet.passed));
    } else if office.place.watch.is_in(office.career.garage.driven().id)
        && let Some(appointment) = office.place.appointment.take()
    {
        let syllabus = office.place.syllabus.clone();
        let sky = office
            .syllabus()
            .lesson(&appointment.booking.course)
            .map(|lesson| lesson.sky);
        office.commands.queue(move |world: &mut World| {
            match Sitting::begin(world, &syllabus, appointment.booking.with_screen()) {
                Ok(()) => sky
                    .into_iter()
                    .for_each(|sky| world.insert_resource(Weather::settled(sky))),
                Err(problems) => {
                    with_office(world, |office| {
                        office.book(Purpose::TestFee, appointment.fee);
                        office.hand_back_and_return();
                        office
                            .news
                            .send(CareerNews::CalledOff(problems.to_string()));
                    });
                }
            }
        });
    }
}

impl Office<'_, '_> {
    /// Whether a test, a lesson or an exercise is under way.
    pub fn is_at_school(&self) -> bool {
        self.attempt.is_some() || self.sitting.is_some()
    }

    /// The pack's lessons and practical test.
    pub fn syllabus(&self) -> &Syllabus {
        &self.place.syllabus
    }

    /// The order for the lesson that the instructor would give next.
    pub fn next_lesson(&self, marks_looks: bool) -> Option<crate::Order> {
        let lesson = self.syllabus().next_lesson(&self.progress)?;
        Some(crate::Order::Sit {
            course: Course::Lesson(lesson.id.clone()),
            marks_looks,
        })
    }

    /// Whether the theory test has been passed.
    pub fn has_passed_theory(&self) -> bool {
        self.progress
            .theory_passed_day(&self.law.pack().id)
            .is_some()
            || self.progress.holds(LicenceClass::Car)
    }

    pub(crate) fn theory_fee(&self) -> Result<Money, Refusal> {
        self.require_free()?;
        require(!self.has_passed_theory(), Refusal::Needless)?;
        let failures = self.progress.theory_sittings(&self.law.pack().id);
        Ok(Money::from_major(
            self.place.theory.format.fee_after(failures),
        ))
    }

    fn school_vehicle(&self, course: &Course) -> Option<&String> {
        let terms = self.syllabus().class(course.class())?;
        Some(&terms.vehicle).filter(|model| self.sheet(model).is_some())
    }

    pub(crate) fn course_fee(&self, course: &Course) -> Result<Money, Refusal> {
        self.require_free()?;
        self.school_vehicle(course).ok_or(Refusal::Unavailable)?;
        require(
            !matches!(self.standing(), Standing::Banned(day) | Standing::Withdrawn(day) if day > self.day()),
            Refusal::Banned,
        )?;
        let &Course::Test { class, .. } = course else {
            let is_first = self.career.statistics.deeds(Deed::Lesson) == 0 && !self.is_licensed();
            return self
                .syllabus()
                .lesson(course)
                .map(|_| {
                    self.terms()
                        .money(self.terms().lesson_fee * f64::from(!is_first))
                })
                .ok_or(Refusal::Unavailable);
        };
        require(
            !self.progress.may_drive(class, self.car().gearbox),
            Refusal::Needless,
        )?;
        require(self.has_passed_theory(), Refusal::NoTheory)?;
        require(
            class == LicenceClass::Car || self.is_licensed(),
            Refusal::Unlicensed(LicenceClass::Car),
        )?;
        let asked = self
            .terms()
            .licences
            .iter()
            .find(|licence| licence.class == class)
            .map_or(0, |licence| licence.reputation);
        require(self.career.reputation >= asked, Refusal::Reputation(asked))?;
        self.syllabus()
            .class(class)
            .map(|terms| Money::from_major(terms.fee))
            .ok_or(Refusal::Unavailable)
    }

    /// Lets the calendar run on to a retest's day or a lesson's hour, and asks for the school's vehicle.
    pub(crate) fn go_to_school(&mut self, course: Course, marks_looks: bool, fee: Money) {
        let today = self.day();
        let due_day = match (&course, self.syllabus().lesson(&course)) {
            (Course::Test { class, .. }, _) => self.progress.retest_day(*class, today),
            (_, lesson) => {
                lesson.map(|lesson| today + (f64::from(lesson.hour) / 24.0 - today).rem_euclid(1.0))
            }
        };
        self.skip_to_day(due_day.unwrap_or(today));
        if let Some(model) = self.school_vehicle(&course).cloned() {
            self.career
                .garage
                .add(Garage::showroom(&model, Tenure::Borrowed));
        }
        let length_m = self.user().size.length_m;
        self.place.returns_to = (self.traffic.stopping_place_near(self.position(), length_m))
            .or_else(|| self.way_back());
        let mut booking = Booking::new(course);
        match booking.course {
            Course::Test { class, .. } => {
                let mut licences = self.terms().licences.iter();
                booking.most_minutes = licences
                    .find(|it| it.class == class)
                    .and_then(|it| it.minutes);
            }
            // The instructor comes to the pupil.
            _ => booking.centre = Some(self.position()),
        }
        booking.marks_looks = marks_looks;
        self.place.appointment = Some(Appointment { booking, fee });
        self.sat_nav.clear();
    }

    /// Puts the driver back in their own vehicle, where they left it.
    pub(crate) fn hand_back_and_return(&mut self) {
        self.career.garage.hand_back();
        self.take_seat();
        if let Some(kerb) = self.place.returns_to.take() {
            self.set_down_at(kerb);
        }
        self.place.board.clear();
        self.place.is_worth_saving = true;
    }
}
