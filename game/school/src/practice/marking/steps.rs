//! When each step is done. A driver need not keep to the guide line, nor do the steps at a standstill in order.

use giveway_ai::Path;
use giveway_roads::Side;
use giveway_sim::Glance;

use super::Sheet;
use crate::practice::sight::Sight;
use crate::practice::{Halt, Layout, Leg, Measure, Step, Task};

const STANDING_MPS: f32 = 0.1;
/// A vehicle that has gone this far has moved off, whatever was left to do.
const MOVED_OFF_M: f32 = 0.7;
/// A look counts for this long, and for this long into the next standstill.
const LOOK_LASTS_S: f32 = 25.0;
const LOOK_CARRIES_S: f32 = 2.0;
/// A leg that goes on gives way to the next prompt this long before its end, and a stop is made this near to it.
const PROMPT_LEAD_S: f32 = 0.4;
const STOP_WITHIN_M: f32 = 1.0;
const STOP_S: f32 = 0.4;
/// The handbrake ends a leg within this far of its end, and this share of the vehicle's length more.
const PARK_WITHIN_M: f32 = 2.0;
const PARK_WITHIN_LENGTHS: f32 = 0.25;
/// Standing within every limit for this long ends it too, without the handbrake.
const PARKED_ANYWAY_S: f32 = 8.0;
const BRAKE_TOUCHED: f32 = 0.08;

#[derive(Clone, Debug, Default)]
pub(super) struct Progress {
    pub step: usize,
    /// Each look, and how long it still counts.
    looks: Vec<(Glance, f32)>,
    pub standing_s: f32,
    /// How far the vehicle has gone the next path's way since it last had to stop.
    run_m: f32,
    along_m: f32,
    /// The speed that the last leg set.
    set_mps: f32,
    /// The speed at which an emergency stop began to brake, and how far it has gone since.
    braking: Option<(f32, f32)>,
}

impl Progress {
    pub fn has_looked(&self, glance: Glance) -> bool {
        self.looks.iter().any(|(taken, _)| *taken == glance)
    }

    pub fn watch(&mut self, layout: &Layout, sight: &Sight, sheet: &mut Sheet) {
        let speed_mps = sight.vehicle().speed_mps();
        self.looks.retain_mut(|(taken, left_s)| {
            *left_s -= sight.step_s;
            *left_s > 0.0 && *taken != sight.cabin.glance
        });
        self.looks.push((sight.cabin.glance, LOOK_LASTS_S));
        self.standing_s = if speed_mps.abs() < STANDING_MPS {
            self.standing_s + sight.step_s
        } else {
            0.0
        };
        let rest = &layout.steps[self.step..];
        let Some((step, path)) = rest.first().zip(rest.iter().find_map(Step::path)) else {
            return;
        };
        self.run_m = (self.run_m + speed_mps * path.way() * sight.step_s).max(0.0);
        match &step.task {
            Task::Drive(leg) => self.drive(layout, leg, sight, sheet),
            Task::StopAtOnce(_) => self.stop_at_once(sight, sheet),
            task => {
                let undone = self.undone(task, path, sight);
                if undone.is_none() || self.run_m > MOVED_OFF_M {
                    undone
                        .into_iter()
                        .flatten()
                        .for_each(|(measure, count)| sheet.add(measure, count));
                    self.step += 1;
                }
            }
        }
    }

    /// `None` if a task at a standstill is done; otherwise what it would cost to move off without it.
    fn undone(&self, task: &Task, next: &Path, sight: &Sight) -> Option<Option<(Measure, f32)>> {
        let car = sight.vehicle();
        let (is_done, cost) = match task {
            Task::FastenBelt => (sight.cabin.belt, Some((Measure::Belt, 1.0))),
            Task::StartEngine => (car.engine_running(), None),
            Task::SelectGear => (f32::from(car.gear().signum()) == next.way(), None),
            Task::Signal(side) => (
                sight.lamps.indicator == Some(*side),
                Some((Measure::Signal, 1.0)),
            ),
            Task::Look(glances) => {
                let missed = glances
                    .iter()
                    .filter(|glance| !self.has_looked(**glance))
                    .count();
                (missed == 0, Some((Measure::Looks, missed as f32)))
            }
            Task::Drive(_) | Task::StopAtOnce(_) => (false, None),
        };
        (!is_done).then_some(cost)
    }

    fn drive(&mut self, layout: &Layout, leg: &Leg, sight: &Sight, sheet: &mut Sheet) {
        let (axle, speed_mps) = (sight.axle(), sight.vehicle().speed_mps().abs());
        self.along_m = leg.path.nearest_m(axle.position, self.along_m);
        let guide = leg.path.at(self.along_m);
        sheet.note(Measure::Stray, guide.local(axle.position).y.abs());
        sheet.note(
            Measure::TooFast,
            ((speed_mps - leg.speed_mps) * 3.6).max(0.0),
        );
        sheet.note(Measure::Slide, guide.angle_to(axle).abs().to_degrees());

        // The run's last leg may be finished by another way than the guide line's.
        let mut run = layout
            .steps
            .iter()
            .enumerate()
            .skip(self.step)
            .map_while(|(index, step)| Some((index, step.leg()?)));
        if let Some((index, last)) = run.find(|(_, leg)| leg.stops())
            && self.run_m > MOVED_OFF_M
            && self.has_stopped(layout, index, last, sight, sheet)
        {
            if last.then == Halt::Park {
                parked_readings(layout, last, sight)
                    .for_each(|(measure, value)| sheet.note(measure, value));
                sheet.add(
                    Measure::Handbrake,
                    f32::from(sight.vehicle().applied_controls().handbrake < 0.5),
                );
            }
            self.looks
                .iter_mut()
                .for_each(|(_, left_s)| *left_s -= LOOK_LASTS_S - LOOK_CARRIES_S);
            (self.step, self.along_m, self.run_m) = (index + 1, 0.0, 0.0);
            return;
        }
        let is_timed = leg.then == Halt::GoOnAtSpeed;
        let lead_m = if is_timed {
            0.0
        } else {
            speed_mps * PROMPT_LEAD_S
        };
        if !leg.stops() && self.along_m + lead_m >= leg.path.length_m() {
            if is_timed {
                sheet.note(
                    Measure::TooSlow,
                    ((leg.speed_mps - speed_mps) * 3.6).max(0.0),
                );
            }
            self.set_mps = leg.speed_mps;
            (self.step, self.along_m) = (self.step + 1, self.along_m - leg.path.length_m());
        }
    }

    fn has_stopped(
        &self,
        layout: &Layout,
        index: usize,
        leg: &Leg,
        sight: &Sight,
        sheet: &Sheet,
    ) -> bool {
        let (car, axle) = (sight.vehicle(), sight.axle());
        let off_m = leg.path.end().position.distance(axle.position);
        let park_within_m = PARK_WITHIN_M + PARK_WITHIN_LENGTHS * layout.outfit.length_m();
        let past_end_m = if index == self.step {
            self.along_m - leg.path.length_m()
        } else {
            f32::MIN
        };
        let has_overshot = past_end_m > park_within_m;
        if leg.then == Halt::Stop {
            let next = layout.steps[index + 1..].iter().find_map(Step::path);
            let has_changed_gear = next.is_some_and(|next| {
                next.way() != leg.path.way() && f32::from(car.gear().signum()) == next.way()
            });
            let goes_on = has_overshot && next.is_some_and(|next| next.way() == leg.path.way());
            return has_changed_gear
                || goes_on
                || (self.standing_s > STOP_S && off_m < STOP_WITHIN_M);
        }
        let is_near =
            off_m < park_within_m || leg.bay.is_some_and(|bay| bay.contains(axle.position));
        let is_secured = self.standing_s > STOP_S && car.applied_controls().handbrake > 0.5;
        let is_content = self.standing_s > PARKED_ANYWAY_S
            && parked_readings(layout, leg, sight)
                .all(|(measure, value)| !sheet.fails(measure, value));
        let is_abreast = past_end_m > -park_within_m;
        (is_secured && (is_near || is_abreast))
            || (is_content && is_near)
            || (has_overshot && leg.line.is_some())
    }

    fn stop_at_once(&mut self, sight: &Sight, sheet: &mut Sheet) {
        let car = sight.vehicle();
        let speed_mps = car.speed_mps().abs();
        match &mut self.braking {
            Some((from_mps, gone_m)) => {
                *gone_m += speed_mps * sight.step_s;
                let as_if_m = *gone_m
                    * (self.set_mps / from_mps.max(self.set_mps / 2.0)).powi(2)
                    * sight.grip;
                sheet.note(Measure::BrakingDistance, as_if_m);
            }
            None if car.applied_controls().brake > BRAKE_TOUCHED => {
                self.braking = Some((speed_mps, 0.0))
            }
            None => sheet.add(Measure::Reaction, sight.step_s),
        }
        if self.standing_s > STOP_S {
            (self.step, self.along_m, self.run_m, self.braking) = (self.step + 1, 0.0, 0.0, None);
        }
    }
}

/// How well the vehicle stands at the end of a leg.
fn parked_readings(
    layout: &Layout,
    leg: &Leg,
    sight: &Sight,
) -> impl Iterator<Item = (Measure, f32)> {
    let past_m = leg.line.map(|line| sight.past_m(line));
    let readings = [
        (
            Measure::Angle,
            Some(leg.path.end().angle_to(sight.axle()).abs().to_degrees()),
        ),
        (Measure::LineGap, past_m.map(|past_m| (-past_m).max(0.0))),
        (Measure::OverLine, past_m.map(|past_m| past_m.max(0.0))),
        (Measure::Outside, leg.bay.map(|bay| sight.outside_m(bay))),
        (
            Measure::KerbGap,
            (!layout.kerbs.is_empty()).then(|| {
                (sight.kerb_gap_m(layout, Side::Left)).min(sight.kerb_gap_m(layout, Side::Right))
            }),
        ),
    ];
    readings
        .into_iter()
        .filter_map(|(measure, value)| Some((measure, value?)))
}
