//! Finding out which input the player means by watching them work it.

use std::collections::BTreeMap;

use crate::{Action, Bindings, Family, Input, Snapshot, Source, Travel};

/// Less than this, of an axis's range of 2, is a knock or a neighbour's noise.
const SHORTEST_STROKE: f32 = 0.4;
/// How long an axis must be back at rest before its stroke is taken as over.
const SETTLING_S: f32 = 0.3;
/// Movement smaller than this is a hand or a potentiometer trembling.
pub(crate) const JITTER: f32 = 0.02;
/// A pedal does not reach quite the same place every time; this much of its stroke is spare at each end.
const MARGIN: f32 = 0.02;

/// Watches for one press of a key or button, or one stroke of an axis out and back.
///
/// Waiting for the return is what tells a pedal's rest from its floor, whichever way round it is
/// wired and whatever it reported before it was touched.
#[derive(Clone, Debug)]
pub struct Capture {
    family: Family,
    axes_only: bool,
    ignored: Option<Input>,
    previous: Option<Snapshot>,
    strokes: BTreeMap<(String, u16), Stroke>,
}

#[derive(Clone, Copy, Debug)]
struct Stroke {
    start: f32,
    furthest: f32,
    resting_at: f32,
    rested_s: f32,
}

impl Stroke {
    fn follow(&mut self, reading: f32, step_s: f32) {
        if (reading - self.start).abs() > self.length() {
            self.furthest = reading;
        }
        self.rested_s += step_s;
        if (reading - self.resting_at).abs() > JITTER {
            (self.resting_at, self.rested_s) = (reading, 0.0);
        }
    }

    fn length(&self) -> f32 {
        (self.furthest - self.start).abs()
    }

    fn is_over(&self) -> bool {
        let way_back = (self.furthest - self.resting_at).abs();
        self.length() >= SHORTEST_STROKE
            && way_back > 0.75 * self.length()
            && self.rested_s >= SETTLING_S
    }

    fn travel(&self, rest: f32) -> Travel {
        Travel {
            rest,
            full: self.furthest + (rest - self.furthest) * MARGIN,
            dead_zone: MARGIN,
            curve: 1.0,
        }
    }
}

impl Capture {
    /// Watches one family of devices.
    pub(crate) fn new(family: Family) -> Self {
        Self {
            family,
            axes_only: false,
            ignored: None,
            previous: None,
            strokes: BTreeMap::new(),
        }
    }

    /// Watches for the new input of `action`, which may be a button's second function.
    pub fn for_action(action: Action, family: Family, bindings: &Bindings) -> Self {
        let modifier = bindings.of(Action::SecondFunction, family).next();
        Self {
            ignored: modifier
                .filter(|_| action != Action::SecondFunction)
                .cloned(),
            ..Self::new(family)
        }
    }

    /// Ignores buttons, which some pedals also send.
    #[must_use]
    pub(crate) fn axes_only(self) -> Self {
        Self {
            axes_only: true,
            ..self
        }
    }

    /// Looks at one more frame, and gives the input once it is clear.
    pub fn watch(&mut self, snapshot: &Snapshot, step_s: f32) -> Option<Input> {
        let previous = self.previous.replace(snapshot.clone());
        let pressed = previous
            .filter(|_| !self.axes_only)
            .and_then(|previous| self.new_press(&previous, snapshot));
        pressed.or_else(|| self.finished_stroke(snapshot, step_s))
    }

    fn new_press(&self, previous: &Snapshot, snapshot: &Snapshot) -> Option<Input> {
        let keys = snapshot.keys.iter().cloned().map(Input::Key);
        let buttons = snapshot.devices.iter().flat_map(|device| {
            device
                .buttons
                .iter()
                .map(|&index| Input::Button(Source::of(device), index))
        });
        keys.chain(buttons)
            .filter(|input| Some(input) != self.ignored.as_ref())
            .find(|input| input.family() == self.family && input.value(previous) == 0.0)
    }

    fn finished_stroke(&mut self, snapshot: &Snapshot, step_s: f32) -> Option<Input> {
        let mut longest: Option<(Stroke, Input)> = None;
        for device in &snapshot.devices {
            for (index, reading) in (0..)
                .zip(&device.axes)
                .filter_map(|(index, reading)| Some((index, (*reading)?)))
            {
                let fresh = Stroke {
                    start: reading,
                    furthest: reading,
                    resting_at: reading,
                    rested_s: 0.0,
                };
                let stroke = self
                    .strokes
                    .entry((device.name.clone(), index))
                    .or_insert(fresh);
                stroke.follow(reading, step_s);
                let input = Input::Axis(Source::of(device), index, stroke.travel(reading));
                let is_longer = longest
                    .as_ref()
                    .is_none_or(|(other, _)| stroke.length() > other.length());
                if stroke.is_over() && is_longer && input.family() == self.family {
                    longest = Some((*stroke, input));
                }
            }
        }
        longest.map(|(_, input)| input)
    }
}
