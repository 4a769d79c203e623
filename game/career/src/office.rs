//! Everything that a running career reads and changes, in one place.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::ecs::system::{SystemParam, SystemState};
use bevy::prelude::*;
use giveway_ai::{Autopilot, Learner, Police, SatNav, Traffic};
use giveway_assets::Content;
use giveway_drive::{Company, Dossier, Money, Purpose, Recorder, Recording, Speech, VehicleFile};
use giveway_roads::{LaneSpot, PlaceKind};
use giveway_rules::{Law, Standing};
use giveway_school::practice::{Attempt, Exercises};
use giveway_school::theory::Theory;
use giveway_school::{Booking, LicenceClass, Progress, Sitting, Syllabus};
use giveway_sim::vehicle::{Car, Towing, Trailer, VehicleAction, VehicleRequest};
use giveway_sim::{ActiveTown, Clock, Player, Props, RoadUser, RoadUsers, UserId, Weather};
use giveway_vehicle::VehicleSheet;

use crate::{Career, CareerNews, CareerTerms, Cover, KeptCar, Listing};

/// What a running career has besides what is saved.
#[derive(Resource)]
pub(crate) struct Workplace {
    pub content: Content,
    /// For telling which messages there are.
    pub text: giveway_assets::Text,
    pub terms: Arc<CareerTerms>,
    /// Every installed vehicle, by id.
    pub sheets: BTreeMap<String, Arc<VehicleSheet>>,
    pub watch: crate::watch::Watch,
    pub board: crate::job::Board,
    /// The place that the driver last asked the way to.
    pub errand: Option<(PlaceKind, LaneSpot)>,
    pub appointment: Option<Appointment>,
    pub syllabus: Arc<Syllabus>,
    pub theory: Arc<Theory>,
    pub exercises: Exercises,
    /// Where the vehicle is put back after a timed run, a test or a test drive.
    pub returns_to: Option<LaneSpot>,
    pub walker: Option<crate::job::Walker>,
    /// The replays of the offences in the last job, each with its time.
    pub clips: Vec<(f64, Recording)>,
    /// The lane of the street that a twist has closed.
    pub closed: Option<giveway_roads::LaneId>,
    /// When the test drive ends.
    pub test_drive: Option<f64>,
    pub tuition: Option<crate::dual_controls::Tuition>,
    pub colleagues: crate::firm::Colleagues,
    /// Whether something has happened that a player would hate to lose.
    pub is_worth_saving: bool,
}

/// The running career. Systems that take it must run only while there is a [`Career`].
#[derive(SystemParam)]
pub struct Office<'w, 's> {
    pub(crate) career: ResMut<'w, Career>,
    pub(crate) dossier: ResMut<'w, Dossier>,
    pub(crate) progress: ResMut<'w, Progress>,
    pub(crate) place: ResMut<'w, Workplace>,
    pub(crate) clock: ResMut<'w, Clock>,
    pub(crate) sat_nav: ResMut<'w, SatNav>,
    pub(crate) users: ResMut<'w, RoadUsers>,
    pub(crate) props: ResMut<'w, Props>,
    pub(crate) town: Res<'w, ActiveTown>,
    pub(crate) traffic: ResMut<'w, Traffic>,
    pub(crate) company: ResMut<'w, Company>,
    pub(crate) dual: Option<ResMut<'w, crate::DualControls>>,
    pub(crate) fleet: Res<'w, giveway_sim::Fleet>,
    pub(crate) recorder: Res<'w, Recorder>,
    pub(crate) speech: EventWriter<'w, Speech>,
    pub(crate) weather: Res<'w, Weather>,
    pub(crate) law: Res<'w, Law>,
    pub(crate) police: Option<Res<'w, Police>>,
    pub(crate) sitting: Option<Res<'w, Sitting>>,
    pub(crate) scenery: Res<'w, giveway_sim::ActiveScenery>,
    pub(crate) attempt: Option<Res<'w, Attempt>>,
    pub(crate) player: Single<
        'w,
        (
            Entity,
            &'static UserId,
            &'static mut Car,
            Option<&'static Towing>,
            Option<&'static Autopilot>,
            Option<&'static Learner>,
        ),
        With<Player>,
    >,
    pub(crate) trailers:
        Query<'w, 's, (&'static mut Car, &'static Transform), (With<Trailer>, Without<Player>)>,
    pub(crate) requests: EventWriter<'w, VehicleRequest>,
    pub(crate) news: EventWriter<'w, CareerNews>,
    pub(crate) commands: Commands<'w, 's>,
}

/// Does something in the office from outside a system. None if no career is running.
pub fn with_office<T>(world: &mut World, work: impl FnOnce(&mut Office) -> T) -> Option<T> {
    world.get_resource::<Career>()?;
    let mut state = SystemState::<Office>::new(world);
    let outcome = work(&mut state.get_mut(world));
    state.apply(world);
    Some(outcome)
}

impl Office<'_, '_> {
    /// The driver's career.
    pub fn career(&self) -> &Career {
        &self.career
    }

    /// Their account, record and tickets.
    pub fn dossier(&self) -> &Dossier {
        &self.dossier
    }

    /// Their licences.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The pack's work and prices.
    pub fn terms(&self) -> &CareerTerms {
        &self.place.terms
    }

    /// The day on the calendar.
    pub fn day(&self) -> f64 {
        self.clock.day()
    }

    /// What is in the account.
    pub fn balance(&self) -> Money {
        self.dossier.ledger.balance()
    }

    /// What is owed in fines.
    pub fn fines_owed(&self) -> Money {
        self.dossier.owed(self.day(), &self.law.pack().enforcement)
    }

    /// The account and the vehicles, less the loan and the fines.
    pub fn worth(&self) -> Money {
        self.balance() + self.owned().map(|car| self.offer_for(car)).sum()
            - self.career.debt
            - self.fines_owed()
    }

    /// What a vehicle costs to insure for a day.
    pub fn premium(&self, car: &KeptCar, cover: Cover) -> Money {
        self.career
            .premium(car, cover, &self.dossier.record, self.day(), self.terms())
    }

    /// The same for all that the driver owns.
    pub fn premiums(&self, cover: Cover) -> Money {
        self.owned().map(|car| self.premium(car, cover)).sum()
    }

    pub(crate) fn owned(&self) -> impl Iterator<Item = &KeptCar> {
        let cars = self.career.garage.cars().iter();
        cars.filter(|car| car.is_owned())
    }

    /// The law that it is under.
    pub fn pack(&self) -> &giveway_rules::RulePack {
        self.law.pack()
    }

    /// A sum in the pack's currency, as people write it.
    pub fn written(&self, money: Money) -> String {
        money.written(&self.law.pack().currency)
    }

    /// The sheet of a model as it comes, if that is installed.
    pub fn sheet(&self, model: &str) -> Option<&Arc<VehicleSheet>> {
        self.place.sheets.get(model)
    }

    /// The unit on the town's signs.
    pub fn speed_unit(&self) -> giveway_roads::SpeedUnit {
        self.town.network.code.speed_unit
    }

    /// Whom to credit for the town's map.
    pub fn map_credit(&self) -> Option<&str> {
        self.town.attribution.as_deref()
    }

    /// Where the vehicle is, and which way it faces.
    pub fn pose(&self) -> giveway_sim::Pose {
        self.user().pose
    }

    /// What the dealer has today.
    pub fn forecourt(&self) -> Vec<Listing> {
        self.career.forecourt(self.day(), self.terms(), |model| {
            self.sheet(model).is_some()
        })
    }

    /// Whether the driver may drive at all.
    pub fn standing(&self) -> Standing {
        self.dossier.record.standing(self.day())
    }

    /// Whether the driver holds a car licence that is in force.
    pub fn is_licensed(&self) -> bool {
        self.standing() == Standing::Valid && self.progress.holds(LicenceClass::Car)
    }

    /// What the police know of one of the driver's vehicles.
    pub fn file(&self, car: &KeptCar) -> VehicleFile {
        if self.place.watch.is_in(car.id) {
            self.dossier.vehicle(&car.model)
        } else {
            car.file
        }
    }

    /// What the dealer would pay for a vehicle.
    pub(crate) fn offer_for(&self, car: &KeptCar) -> Money {
        car.value(self.terms())
            .times(1.0 - self.terms().dealer.margin)
            .rounded()
    }

    pub(crate) fn may_drive(&self, sheet: &VehicleSheet) -> bool {
        self.progress
            .may_drive(LicenceClass::for_vehicle(sheet), self.car().gearbox)
    }

    pub(crate) fn car(&self) -> &Car {
        &self.player.2
    }

    pub(crate) fn user(&self) -> &RoadUser {
        self.users
            .get(*self.player.1)
            .expect("the player's vehicle is a road user for as long as the world lasts")
    }

    pub(crate) fn is_wanted(&self) -> bool {
        self.police
            .as_ref()
            .is_some_and(|police| police.case(*self.player.1).is_some())
    }

    pub(crate) fn book(&mut self, purpose: Purpose, amount: Money) {
        let day = self.day();
        self.dossier.ledger.book(day, purpose, amount);
        self.place.is_worth_saving = true;
    }

    pub(crate) fn request(&mut self, action: VehicleAction) {
        self.requests.send(VehicleRequest {
            vehicle: self.player.0,
            action,
        });
    }

    pub(crate) fn skip_to_day(&mut self, day: f64) {
        self.clock.skip_to_day(day);
        self.place.board.clear();
    }
}

/// A course that has been paid for, until the school's vehicle has come.
pub(crate) struct Appointment {
    pub(crate) booking: Booking,
    pub(crate) fee: Money,
}
