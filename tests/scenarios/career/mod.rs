//! Careers in the running world.

mod court;
mod firm;
mod jobs;
mod keeping;
mod money;
mod on_the_way;
mod saves;
mod story;

use bevy::prelude::*;
use giveway_ai::Autopilot;
use giveway_assets::{Content, Home, write_atomically};
use giveway_career::{
    Autoplay, Career, IfMissing, Office, Order, PaySlip, Refusal, SaveSlot, SavedCareer,
    headless_game, prepare_career, with_office,
};
use giveway_drive::DriveOptions;
use giveway_roads::PlaceKind;
use giveway_school::LicenceClass;
use giveway_sim::vehicle::Car;

use crate::drive::Drive;

/// The shipped content in a quiet town with short, uneventful jobs, with so much to start on, and any further files.
fn content(funds: u32, files: &[(&str, &str)]) -> Content {
    content_with(funds, None, files)
}

/// The same, in which the twist with this id happens on every job that it suits.
fn content_with(funds: u32, twist: Option<&str>, files: &[(&str, &str)]) -> Content {
    let shipped = giveway_career::CareerTerms::load(&Content::shipped(), "gb").unwrap();
    let chance = |it: &giveway_career::Twist| {
        format!(
            "(id: {:?}, chance: {})",
            it.id,
            u8::from(Some(&*it.id) == twist)
        )
    };
    let twists = Vec::from_iter(shipped.twists.iter().map(chance)).join(", ");
    let legs = if twist.is_some() {
        "(900, 1400), stops: (1, 1)"
    } else {
        "(200, 450), stops: (1, 2)"
    };
    let folder = Home::throwaway().unwrap();
    let short = [
        "courier",
        "fragile",
        "taxi",
        "freight",
        "chauffeur",
        "bus",
        "lessons",
    ]
    .map(|work| format!("(id: {work:?}, leg_m: {legs})"))
    .join(", ");
    let terms = format!(
        "(start: (funds: {funds}), town: (cars: 40, pedestrians: 0, hazards: 0), pay: (board_size: 36), twists: [{twists}], work: [{short}])"
    );
    let own = [
        (
            "mod.ron",
            r#"(format: 1, id: "quiet", version: "1", name: "Quiet")"#,
        ),
        ("packs/gb/career.ron", &terms),
    ];
    for (name, text) in own.iter().chain(files) {
        write_atomically(folder.path().join(name), text).unwrap();
    }
    Content::with_mods(&[folder.path().to_owned()]).unwrap()
}

/// A driver to whom all work is open, and who has had every milestone's reward.
fn veteran(content: &Content, seed: u64) -> SavedCareer {
    let mut saved = SavedCareer::new(content, "Ada", "millbrook", "gb", seed).unwrap();
    LicenceClass::ALL.into_iter().for_each(|class| {
        saved
            .progress
            .note_practical(class, default(), true, 0.0, 0.0)
    });
    saved.progress.note_theory("gb", true, 0.0);
    (saved.career.reputation, saved.career.chapter) = (250, Some("instructor".into()));
    saved.career.milestones.extend(
        giveway_career::CareerTerms::load(content, "gb")
            .unwrap()
            .milestones
            .into_iter()
            .map(|milestone| milestone.id),
    );
    saved
}

struct Play(Drive);

impl Play {
    fn new(
        content: &Content,
        saved: SavedCareer,
        slot: Option<SaveSlot>,
        driver: Option<Autopilot>,
    ) -> Self {
        let mut play = Self::unstarted(content, saved, slot, driver);
        // Long enough to be seated, and too short for an autopilot to move off.
        play.0.run(0.25);
        play
    }

    fn unstarted(
        content: &Content,
        saved: SavedCareer,
        slot: Option<SaveSlot>,
        driver: Option<Autopilot>,
    ) -> Self {
        let mut app = headless_game();
        crate::drive::keep_transcript(&mut app);
        prepare_career(
            content,
            saved,
            slot,
            IfMissing::Refuse,
            &DriveOptions {
                driver,
                ..default()
            },
            &|_| {},
        )
        .unwrap()
        .start(app.world_mut());
        if let Some(mut autoplay) = app.world_mut().get_resource_mut::<Autoplay>() {
            autoplay.is_told_what_to_do = true;
        }
        Self(Drive { app })
    }

    fn office<T>(&mut self, work: impl FnOnce(&mut Office) -> T) -> T {
        with_office(self.0.app.world_mut(), work).unwrap()
    }

    fn career(&self) -> &Career {
        self.0.app.world().resource()
    }

    fn order(&mut self, order: Order) -> Result<(), Refusal> {
        self.office(|office| office.order(order))
    }

    fn take(&mut self, work: &str) -> Result<(), Refusal> {
        self.office(|office| {
            office.look_at_board();
            let offer = office
                .offers()
                .iter()
                .find(|offer| offer.work == work)
                .ok_or(Refusal::Unavailable)?;
            office.order(Order::TakeJob(offer.id))
        })
    }

    fn until(&mut self, seconds: f32, happened: impl Fn(&Career) -> bool) -> bool {
        self.0
            .happens_within(seconds, |drive| happened(drive.app.world().resource()))
    }

    fn finish_job(&mut self) -> PaySlip {
        assert!(
            self.until(1500.0, |career| career.job.is_none()),
            "{:#?}",
            self.career().job
        );
        self.career().slip.clone().unwrap()
    }

    fn drive_to(&mut self, place: PlaceKind) {
        self.order(Order::GoTo(place)).unwrap();
        assert!(self.0.happens_within(600.0, |drive| {
            drive
                .app
                .world()
                .resource::<giveway_ai::SatNav>()
                .kerb()
                .is_none()
        }));
    }

    /// Stands the vehicle in a lane, so far towards the kerb of its middle.
    fn put_at(&mut self, spot: giveway_roads::LaneSpot, kerbward_m: f32) {
        let network = &self
            .0
            .app
            .world()
            .resource::<giveway_sim::ActiveTown>()
            .network;
        let mut pose = giveway_drive::pose_on(network[spot.lane].path.at(spot.along_m));
        pose.position +=
            (pose.direction().perp() * kerbward_m * network.code.driving_side.leftward())
                .extend(0.0);
        let action = giveway_sim::vehicle::VehicleAction::MoveTo {
            position: pose.position,
            heading_rad: pose.heading_rad(),
        };
        let vehicle = self.0.vehicle().id();
        (self.0.app.world_mut())
            .send_event(giveway_sim::vehicle::VehicleRequest { vehicle, action });
        self.0.run(1.0);
    }

    fn call_at(&mut self, place: PlaceKind) {
        self.order(Order::GoTo(place)).unwrap();
        let kerb = self.0.app.world().resource::<giveway_ai::SatNav>().kerb();
        self.put_at(kerb.unwrap(), 0.0);
    }

    /// Ends a shift of so many jobs, and gives how many days that took.
    fn end_shift_of(&mut self, jobs: u32) -> f64 {
        let (vehicle, driver) = (
            self.0.vehicle().id(),
            self.0.vehicle().get::<Autopilot>().copied(),
        );
        giveway_ai::change_driver(self.0.app.world_mut(), vehicle, None);
        (self.0.vehicle()).insert(giveway_sim::vehicle::DriverControls(
            giveway_vehicle::Controls::parked(),
        ));
        self.call_at(PlaceKind::Home);
        let mut career = self.0.app.world_mut().resource_mut::<Career>();
        (career.rota.jobs, career.fatigue) = (jobs, 0.9);
        let before = self.office(|office| office.day());
        self.order(Order::Rest).unwrap();
        self.0.run(1.1);
        giveway_ai::change_driver(self.0.app.world_mut(), vehicle, driver);
        self.office(|office| office.day()) - before
    }

    fn company(&self) -> &giveway_drive::Company {
        self.0.app.world().resource()
    }

    fn with_car<T>(&mut self, work: impl FnOnce(&mut Car) -> T) -> T {
        work(&mut self.0.vehicle().get_mut::<Car>().unwrap())
    }
}
