//! One lesson or test, from moving off to the result sheet.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_ai::{Autopilot, Hazard, Hazards, Learner, SatNav, Slipped};
use giveway_assets::{Problem, Result};
use giveway_drive::{Line, Recorder, UnderInstruction};
use giveway_roads::{LaneSpot, Side};
use giveway_rules::{Law, Offence, Outcome, RulePack};
use giveway_sim::vehicle::Car;
use giveway_sim::{ActiveTown, Asked, Clock, Player, RoadUsers, Seed, UserId};
use giveway_vehicle::Gearbox;

use super::agenda::Agenda;
use super::booking::plan_route;
use super::element::VEHICLE_QUESTIONS;
use super::happenings::Happenings;
use super::manoeuvres::Manoeuvres;
use super::marking::{INTERVENTION, blame_interventions};
use super::questions::Questions;
use super::roadside::Roadside;
use super::syllabus::SCENARIO_FAULT;
use super::{Booking, Course, Mark, Scenario, Severity, Sheet, Syllabus};
use crate::theory::Item;
use crate::tour::{Candidate, Duty, Mistake, Tour};

/// The vehicle has this long to be put on its mark, before anything counts.
const SETTLING_S: f64 = 0.6;
/// A driver who has been asked to pull up is waited for this long.
const PULLING_UP_S: f64 = 25.0;
/// A test that stops early goes on this long, so that the clip of the last fault is whole.
const LAST_WORDS_S: f64 = 4.0;
/// At the first share of its planned time a drive heads back, and at the second it is given up.
const OVERRUNS: (f64, f64) = (1.4, 2.5);
/// So many routes are driven for a cast that has found no place, or an autopilot's mistake that has had no chance.
const MOST_ROUTES: u32 = 5;
const LEAST_MEAN_MPS: f64 = 1.0;

/// How far a [`Sitting`] has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Following directions.
    Driving,
    /// The driver has been asked to pull up.
    PullingUp,
    /// Doing an exercise on the practice ground.
    Manoeuvre,
    /// There is a [`Sheet`].
    Over,
}

/// The lesson or test in progress. While it exists nothing is fined.
#[derive(Resource)]
pub struct Sitting {
    pub(super) booking: Booking,
    pub(super) syllabus: Arc<Syllabus>,
    /// The law and the calendar's rate that are put back afterwards.
    everyday_law: Arc<RulePack>,
    everyday_calendar_rate: f64,
    phase: Phase,
    began_s: f64,
    phase_began_s: f64,
    planned_s: f64,
    /// How many routes have been begun, and how far into the sitting the last was.
    routes: u32,
    route_began_s: f64,
    /// Where this drive's offences start among the law's, once it has begun to count.
    first_offence: Option<usize>,
    marks: Vec<Mark>,
    pub(super) manoeuvre_marks: Vec<Mark>,
    scenario_marks: Vec<Mark>,
    questions: Questions,
    pub(super) agenda: Agenda,
    pub(super) roadside: Roadside,
    pub(super) manoeuvres: Manoeuvres,
    sheet: Sheet,
    is_heading_back: bool,
    happenings: Happenings,
    /// How much longer the instructor's foot is on the brake, and how often it has been.
    pub(super) braking_s: f32,
    pub(super) interventions: u32,
    /// When, by the clock, that has begun in a test while the driver was not even braking.
    pub(super) rescued_s: Vec<f64>,
}

impl Sitting {
    /// Plans a route from the town's test centre, and puts the player's vehicle at its start. An autopilot in
    /// that vehicle sits it; its first mistake, if the booking has one, is its only one.
    pub fn begin(world: &mut World, syllabus: &Arc<Syllabus>, booking: Booking) -> Result<()> {
        Self::end(world);
        world.remove_resource::<Sheet>();
        let (tour, planned_s) = plan_route(world, &booking, syllabus)?;
        let mut players = world.query_filtered::<(Entity, &Car), With<Player>>();
        let (vehicle, car) = players
            .iter(world)
            .next()
            .ok_or_else(|| Problem::new("There is no vehicle to drive."))?;
        let gearbox = match car.sheet.forward_gears() {
            0 | 1 => Gearbox::Automatic,
            _ => car.gearbox,
        };
        let manoeuvres = Manoeuvres::draw(world, vehicle, &booking, syllabus);
        let is_whole_test = matches!(booking.course, Course::Test { .. }) && booking.sets_exercises;
        let terms = syllabus
            .class(booking.course.class())
            .filter(|_| is_whole_test);
        let purpose = format!("agenda {}", world.resource::<Clock>().tick());
        let mut rng = world.resource::<Seed>().stream(&purpose);
        let checks = terms.map(|terms| terms.checks).unwrap_or_default();
        let answers = booking.has_screen && world.get::<Autopilot>(vehicle).is_none();
        let start = &world.resource::<ActiveTown>().network[tour.start().lane].path;
        let questions = Questions {
            left: checks.told * usize::from(answers),
            are_marked_once: checks.marked_once,
            place: start.position_at(tour.start().along_m).truncate(),
            marks: Vec::new(),
        };
        let mut agenda = terms.map_or_else(Agenda::empty, |terms| {
            Agenda::draw(terms, questions.left, manoeuvres.first_choices(), &mut rng)
        });
        if is_whole_test && booking.follows_signs {
            agenda.ask_for_signs();
        }
        giveway_drive::put_on_lane(world, vehicle, tour.start());
        world
            .entity_mut(vehicle)
            .insert(Candidate::new(booking.mistake));
        world.insert_resource(tour);
        world.insert_resource(UnderInstruction);

        let mut law = world.resource_mut::<Law>();
        let everyday_law = law.pack().clone();
        law.replace_pack(syllabus.law.clone());
        // At a day in an hour, a morning's test would go through the rush hour and end in the dark.
        let mut clock = world.resource_mut::<Clock>();
        let everyday_calendar_rate = clock.calendar_rate;
        clock.calendar_rate = everyday_calendar_rate.min(1.0);
        let began_s = clock.time_s();
        let mut sheet = Sheet::blank(booking.course.clone(), gearbox, syllabus);
        sheet.is_a_retry = booking.is_a_retry();
        world.insert_resource(Self {
            booking,
            syllabus: syllabus.clone(),
            everyday_law,
            everyday_calendar_rate,
            phase: Phase::Driving,
            began_s,
            phase_began_s: began_s,
            planned_s,
            routes: 1,
            route_began_s: 0.0,
            first_offence: None,
            marks: Vec::new(),
            manoeuvre_marks: Vec::new(),
            scenario_marks: Vec::new(),
            questions,
            agenda,
            roadside: default(),
            manoeuvres,
            sheet,
            is_heading_back: false,
            happenings: default(),
            braking_s: 0.0,
            interventions: 0,
            rescued_s: Vec::new(),
        });
        Ok(())
    }

    /// Takes the instructor or examiner away and puts the everyday law back. One that was not over is a fail.
    pub fn end(world: &mut World) -> Option<Sheet> {
        Self::give_up(world);
        let sitting = world.remove_resource::<Self>()?;
        crate::practice::end_exercise(world);
        world.remove_resource::<UnderInstruction>();
        if let Some(mut hazards) = world.get_resource_mut::<Hazards>() {
            hazards.end_scenario();
        }
        let mut players = world.query_filtered::<&UserId, With<Player>>();
        if let Some(&player) = players.iter(world).next()
            && let Some(user) = world.resource_mut::<RoadUsers>().get_mut(player)
        {
            user.asked = Asked::Nothing;
        }
        world.remove_resource::<Tour>();
        world.resource_mut::<Clock>().calendar_rate = sitting.everyday_calendar_rate;
        world.resource_mut::<SatNav>().clear();
        world
            .resource_mut::<Law>()
            .replace_pack(sitting.everyday_law);
        let mut candidates = world.query_filtered::<Entity, With<Candidate>>();
        for vehicle in candidates.iter(world).collect::<Vec<_>>() {
            world.entity_mut(vehicle).remove::<Candidate>();
        }
        Some(sitting.sheet)
    }

    /// Ends the drive here, as a fail.
    pub fn give_up(world: &mut World) {
        if world
            .get_resource::<Self>()
            .is_some_and(|sitting| sitting.phase != Phase::Over)
        {
            world.resource_scope(|world, mut sitting: Mut<Self>| {
                sitting.sheet.completed = false;
                sitting.conclude(world);
            });
        }
    }

    /// What is being sat, and how.
    pub fn booking(&self) -> &Booking {
        &self.booking
    }

    /// What it is marked by.
    pub fn syllabus(&self) -> &Arc<Syllabus> {
        &self.syllabus
    }

    /// How far it has got.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How long it has lasted.
    pub fn elapsed_s(&self) -> f64 {
        self.sheet.duration_s
    }

    /// How far the vehicle has gone.
    pub fn distance_m(&self) -> f32 {
        self.sheet.distance_m
    }

    /// What the examiner is asking for in place of giving directions, if anything.
    pub(crate) fn request(&self, kerbside: Side) -> Option<Line> {
        self.agenda
            .line(kerbside)
            .filter(|_| self.phase == Phase::Driving)
    }

    pub(crate) fn follows_signs(&self) -> bool {
        self.agenda.follows_signs()
    }

    /// How many questions on the vehicle a screen has yet to put.
    pub fn questions_left(&self) -> usize {
        self.questions.left
    }

    /// Marks the answer to one.
    pub fn hear_answer(&mut self, item: &Item) {
        self.agenda.note(VEHICLE_QUESTIONS);
        self.questions.hear(item, &self.syllabus);
    }

    /// Goes on without the rest, as when the pack has none to ask.
    pub fn waive_questions(&mut self) {
        self.questions.left = 0;
    }

    /// The faults so far.
    pub fn marks(&self) -> &[Mark] {
        &self.sheet.faults
    }

    /// How often the instructor has used the dual brake.
    pub fn interventions(&self) -> u32 {
        self.interventions
    }

    /// The result, once it is over.
    pub fn sheet(&self) -> Option<&Sheet> {
        (self.phase == Phase::Over).then_some(&self.sheet)
    }

    fn enter(&mut self, phase: Phase, now_s: f64) {
        (self.phase, self.phase_began_s) = (phase, now_s);
    }

    /// Brings the marks up to date with the law's offences, which may have got worse since the last step.
    fn mark_the_drive(&mut self, player: UserId, world: &World) {
        let (law, recorder) = (world.resource::<Law>(), world.get_resource::<Recorder>());
        let offences = &law.offences()[*self.first_offence.get_or_insert(law.offences().len())..];
        let earlier = std::mem::take(&mut self.marks);
        let is_marked = |offence: &&Offence| {
            // An exercise has its own marks, and takes a driver where the rules of the road would not.
            let is_asked_for = offence.incident.outcome == Outcome::Harmless
                && self
                    .roadside
                    .spans_s
                    .iter()
                    .any(|span_s| span_s.contains(&offence.t_s));
            let is_blameless = offence.rule == INTERVENTION
                && (self.rescued_s.iter()).all(|then_s| (then_s - offence.t_s).abs() > 0.5);
            offence.incident.user == player
                && !is_blameless
                && self.syllabus.marks(&offence.rule, self.booking.marks_looks)
                && !is_asked_for
        };
        let with_clip = |mark: Mark| {
            let kept =
                (earlier.iter().find(|old| old.t_s == mark.t_s)).and_then(|old| old.clip.clone());
            let clip = (kept.filter(|clip| !clip.is_cut_short()))
                .or_else(|| Some(Arc::new(recorder?.clip(mark.statement.as_ref()?))));
            Mark { clip, ..mark }
        };
        self.marks = (offences.iter().filter(is_marked))
            .map(|offence| with_clip(self.syllabus.mark_offence(offence, self.began_s)))
            .collect();
        blame_interventions(&mut self.marks, &self.syllabus);
    }

    /// Adds the marks up, and says whether they still pass.
    fn add_up(&mut self) -> bool {
        let marks = [
            self.questions.marks_beside(&self.marks),
            &self.marks,
            &self.manoeuvre_marks,
            &self.scenario_marks,
        ]
        .concat();
        self.sheet.add_up(&marks, &self.syllabus)
    }

    /// The lesson or scenario, unless this is only another go at one place.
    pub(crate) fn script(&self) -> Option<&Scenario> {
        (self.syllabus.lesson(&self.booking.course)).filter(|_| !self.booking.is_a_retry())
    }

    /// What its cast has had the instructor say so far.
    pub(crate) fn said(&self) -> &[String] {
        &self.happenings.said
    }

    fn is_test(&self) -> bool {
        matches!(self.booking.course, Course::Test { .. })
    }

    fn conclude(&mut self, world: &mut World) {
        self.sheet.elements.clone_from(&self.agenda.given);
        let unmet = world.get_resource::<Hazards>().map(Hazards::unmet);
        self.sheet.unmet = unmet.unwrap_or_default();
        self.sheet.passed = self.add_up() && self.sheet.completed && self.sheet.unmet.is_empty();
        let mut learners = world.query_filtered::<&Learner, With<Player>>();
        let slips = learners.iter(world).flat_map(Learner::slips);
        let since_it_began = |time_s: f64| ((time_s - self.began_s) * 10.0).round() / 10.0;
        self.sheet.slips = (slips.filter(|made| made.until_s >= self.began_s))
            .map(|made| Slipped {
                t_s: since_it_began(made.t_s),
                until_s: since_it_began(made.until_s),
                ..*made
            })
            .collect();
        self.enter(Phase::Over, world.resource::<Clock>().time_s());
        world.insert_resource(self.sheet.clone());
    }

    fn drive_on(&mut self, player: UserId, vehicle: Entity, world: &mut World) {
        let now_s = world.resource::<Clock>().time_s();
        let Some((place, speed_mps)) = world
            .resource::<RoadUsers>()
            .get(player)
            .map(|user| (user.pose.position.truncate(), user.speed_mps))
        else {
            return;
        };
        self.sheet.pass_through(place);
        let network = &world.resource::<ActiveTown>().network;
        let at = (world.resource::<RoadUsers>().get(player)).and_then(|user| user.on_lane);
        if let Some(at) = at.filter(|at| network[at.lane].on_road().is_some() && speed_mps > 1.0) {
            self.sheet.note_spot(LaneSpot {
                lane: at.lane,
                along_m: at.along_m,
            });
        }
        self.sheet.distance_m += speed_mps.abs() * giveway_sim::TRAFFIC_STEP_S;
        self.mark_the_drive(player, world);
        let is_failed = !self.add_up();
        if self.booking.mistake.is_some_and(|mistake| {
            self.marks
                .iter()
                .any(|mark| mistake.rules().contains(&mark.rule.as_str()))
        }) {
            world
                .get_mut::<Candidate>(vehicle)
                .into_iter()
                .for_each(|mut candidate| candidate.mistake = None);
        }
        self.play_the_script(place, world);
        self.go_round_again(vehicle, world);

        let on_route_s = self.elapsed_s() - self.route_began_s;
        if self.phase == Phase::Driving {
            self.follow_agenda(player, vehicle, (on_route_s / self.planned_s) as f32, world);
        }
        self.pass_on_requests(player, vehicle, world);
        let mut tour = world.resource_mut::<Tour>();
        if on_route_s > OVERRUNS.0 * self.planned_s
            && !std::mem::replace(&mut self.is_heading_back, true)
        {
            tour.cut_short();
        }
        let is_over = tour.is_over();
        self.sheet.wrong_turns = tour.wrong_turns();
        let last_fault_s = self.sheet.faults.last().map_or(0.0, |mark| mark.t_s);
        let stops_early = is_failed
            && self.is_test()
            && self.syllabus.file.stops_early
            && self.elapsed_s() > last_fault_s + LAST_WORDS_S;
        match self.phase {
            Phase::Driving
                if stops_early || on_route_s > OVERRUNS.1 * self.planned_s.max(180.0) =>
            {
                self.conclude(world)
            }
            Phase::Driving if self.is_a_scenario_at_its_end(is_over, world) => {
                world.resource_mut::<Law>().start_afresh(player);
                self.mark_the_drive(player, world);
                self.sheet.completed = true;
                self.conclude(world)
            }
            Phase::Driving if is_over && !self.agenda.is_busy() => {
                self.enter(Phase::PullingUp, now_s)
            }
            Phase::PullingUp
                if speed_mps.abs() < 0.1 || now_s - self.phase_began_s > PULLING_UP_S =>
            {
                world.resource_mut::<Law>().start_afresh(player);
                self.mark_the_drive(player, world);
                // One who has hardly left the test centre is back there as soon as time is up.
                if f64::from(self.sheet.distance_m) < LEAST_MEAN_MPS * self.planned_s
                    && !self.booking.is_a_retry()
                {
                    return self.conclude(world);
                }
                self.sheet.completed = true;
                self.enter(Phase::Manoeuvre, now_s);
            }
            _ => {}
        }
    }

    /// Tells the rules, an autopilot and the sat-nav what the driver has been asked.
    fn pass_on_requests(&self, player: UserId, vehicle: Entity, world: &mut World) {
        if let Some(user) = world.resource_mut::<RoadUsers>().get_mut(player) {
            user.asked = match self.phase {
                _ if self.braking_s > 0.0 => Asked::LetGo,
                Phase::PullingUp => Asked::PullUp,
                _ => self.agenda.asked(),
            };
        }
        if let Some(mut candidate) = world.get_mut::<Candidate>(vehicle) {
            candidate.tell(match self.roadside.is_parked() {
                true => Duty::Stand,
                false => self.agenda.duty(),
            });
        }
        if self.is_test() {
            world.resource_mut::<Tour>().manner = self.agenda.manner();
        }
    }

    fn play_the_script(&mut self, place: Vec2, world: &mut World) {
        let (syllabus, booking, t_s) = (&self.syllabus, &self.booking, self.sheet.duration_s);
        let lesson = (syllabus.lesson(&booking.course)).filter(|_| !booking.is_a_retry());
        let failures = self.happenings.stage(lesson, t_s, world).into_iter();
        self.scenario_marks.extend(failures.map(|why| Mark {
            explanation: Some(why),
            ..syllabus.mark(SCENARIO_FAULT, Severity::Serious, t_s, place)
        }));
    }

    /// It ends wherever the driver is: at the end of its route, or on a round trip once its cast has been met.
    fn is_a_scenario_at_its_end(&self, is_route_over: bool, world: &World) -> bool {
        matches!(&self.booking.course, Course::Scenario(scenario) if is_route_over
            || scenario.route.is_empty() && !scenario.cast.is_empty() && world.resource::<Hazards>().is_played_out())
    }

    fn go_round_again(&mut self, vehicle: Entity, world: &mut World) {
        let is_owed = world
            .get::<Candidate>(vehicle)
            .is_some_and(|candidate| candidate.mistake.and_then(Mistake::chance).is_some())
            || self.script().is_some_and(|script| script.route.is_empty())
                && !world.resource::<Hazards>().is_played_out();
        if is_owed
            && self.phase == Phase::Driving
            && self.routes < MOST_ROUTES
            && self.booking.route.is_none()
            && world.resource::<Tour>().is_over()
            && let Ok((tour, planned_s)) = plan_route(world, &self.booking, &self.syllabus)
        {
            world.insert_resource(tour);
            self.routes += 1;
            (self.planned_s, self.route_began_s) = (planned_s, self.elapsed_s());
            self.is_heading_back = false;
        }
    }
}

pub(super) fn conduct(world: &mut World) {
    let Ok((vehicle, &player)) = world
        .query_filtered::<(Entity, &UserId), With<Player>>()
        .get_single(world)
    else {
        return;
    };

    world.resource_scope(|world, mut sitting: Mut<Sitting>| {
        let elapsed_s = world.resource::<Clock>().time_s() - sitting.began_s;
        if elapsed_s < SETTLING_S / 2.0 {
            move_clear_of_traffic(world, vehicle, player);
        }
        if sitting.phase == Phase::Over || elapsed_s < SETTLING_S {
            return;
        }
        if sitting.sheet.duration_s == 0.0
            && let Some(script) = sitting.script()
        {
            (world.resource_mut::<Hazards>()).play_scenario(Hazard::new(script.cast.clone()));
        }
        sitting.sheet.duration_s = (elapsed_s * 10.0).round() / 10.0;
        if sitting.phase != Phase::Manoeuvre {
            sitting.drive_on(player, vehicle, world);
        }
        if sitting.phase == Phase::Manoeuvre && !sitting.examine_manoeuvres(world) {
            sitting.conclude(world);
        }
    });
}

/// In a new world the traffic is put down after the mark was chosen, and may stand on it or be about to.
fn move_clear_of_traffic(world: &mut World, vehicle: Entity, player: UserId) {
    let users = world.resource::<RoadUsers>();
    let is_covered = (users.get(player))
        .is_some_and(|own| !giveway_drive::is_clear_for(vehicle, own.pose.position, users));
    if let Some(start) = world
        .get_resource::<Tour>()
        .filter(|_| is_covered)
        .map(Tour::start)
    {
        giveway_drive::put_on_lane(world, vehicle, start);
    }
}
