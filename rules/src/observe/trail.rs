//! A vehicle's recent past, from which the instant of a crossing is read.

use std::collections::VecDeque;

use crate::vocabulary::Hand;

/// Slower than this is a stop. No law asks for one to last.
pub(super) const STOPPED_MPS: f32 = 0.3;
/// Enough for the longest amber and the way across a line.
const MARKS_KEPT: usize = 128;
/// An indicator that is off for less than this has only blinked or cancelled itself.
const SIGNAL_BREAK_S: f64 = 1.5;

/// One moment of a drive.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mark {
    pub time_s: f64,
    pub odometer_m: f64,
    pub speed_mps: f32,
}

/// One unbroken use of an indicator.
#[derive(Clone, Copy, Debug)]
pub(super) struct Signalling {
    pub from: Mark,
    pub until: Mark,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    /// Oldest first. A standstill keeps only its first and last mark.
    marks: VecDeque<Mark>,
    pub now: Mark,
    /// The last moment at rest.
    pub last_stop: Option<Mark>,
    pub stopped_for_s: f32,
    kerbside: Option<Signalling>,
    offside: Option<Signalling>,
}

impl Trail {
    pub fn extend(&mut self, time_s: f64, step_m: f32, speed_mps: f32, indicator: Hand) {
        let step_s = if self.marks.is_empty() {
            0.0
        } else {
            (time_s - self.now.time_s) as f32
        };
        self.now = Mark {
            time_s,
            odometer_m: self.now.odometer_m + f64::from(step_m),
            speed_mps,
        };
        let is_still = |mark: &Mark| self.now.odometer_m - mark.odometer_m < 0.02;
        if self.marks.iter().nth_back(1).is_some_and(is_still) {
            self.marks.pop_back();
        } else if self.marks.len() == MARKS_KEPT {
            self.marks.pop_front();
        }
        self.marks.push_back(self.now);
        if self.is_stopped() {
            self.last_stop = Some(self.now);
            self.stopped_for_s += step_s;
        } else {
            self.stopped_for_s = 0.0;
        }
        let signalling = match indicator {
            Hand::Kerbside => &mut self.kerbside,
            Hand::Offside => &mut self.offside,
            Hand::Neither => return,
        };
        let unbroken = signalling.filter(|last| time_s - last.until.time_s < SIGNAL_BREAK_S);
        *signalling = Some(Signalling {
            from: unbroken.map_or(self.now, |last| last.from),
            until: self.now,
        });
    }

    /// Whether an indicator that has just come on has now stayed on for long enough to be meant.
    pub fn has_just_signalled(&self, side: Hand, step_s: f32) -> bool {
        const MEANT_S: f64 = 0.95;
        self.signalling(side).is_some_and(|signal| {
            (MEANT_S..MEANT_S + f64::from(step_s)).contains(&(self.now.time_s - signal.from.time_s))
        })
    }

    pub fn is_stopped(&self) -> bool {
        self.now.speed_mps < STOPPED_MPS
    }

    /// The latest use of one indicator.
    pub fn signalling(&self, side: Hand) -> Option<Signalling> {
        match side {
            Hand::Kerbside => self.kerbside,
            Hand::Offside => self.offside,
            Hand::Neither => None,
        }
    }

    /// The odometer when the indicator that was used before the latest one went off.
    pub fn last_change_of_signal_m(&self) -> f64 {
        let until_m = |signal: Option<Signalling>| signal.map_or(0.0, |used| used.until.odometer_m);
        until_m(self.kerbside).min(until_m(self.offside))
    }

    pub fn at_odometer(&self, odometer_m: f64) -> Option<Mark> {
        self.at(odometer_m, |mark| mark.odometer_m)
    }

    pub fn at_time(&self, time_s: f64) -> Option<Mark> {
        self.at(time_s, |mark| mark.time_s)
    }

    fn at(&self, wanted: f64, key: fn(&Mark) -> f64) -> Option<Mark> {
        let later = self.marks.partition_point(|mark| key(mark) < wanted);
        let before = self.marks.get(later.checked_sub(1)?)?;
        let after = self.marks.get(later)?;
        let share = (wanted - key(before)) / (key(after) - key(before));
        Some(Mark {
            time_s: before.time_s + (after.time_s - before.time_s) * share,
            odometer_m: before.odometer_m + (after.odometer_m - before.odometer_m) * share,
            speed_mps: before.speed_mps + (after.speed_mps - before.speed_mps) * share as f32,
        })
    }
}
