//! The controls that an examiner asks to be shown.

use giveway_roads::Side;
use giveway_sim::{Cabin, Headlamps, Lamps};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Horn,
    Wipers,
    Headlamps,
    Hazards,
    KerbsideIndicator,
    OffsideIndicator,
}

impl Control {
    pub const ALL: [Self; 6] = [
        Self::Horn,
        Self::Wipers,
        Self::Headlamps,
        Self::Hazards,
        Self::KerbsideIndicator,
        Self::OffsideIndicator,
    ];

    /// The others would mislead the traffic.
    pub fn suits_the_road(self) -> bool {
        matches!(self, Self::Horn | Self::Wipers | Self::Headlamps)
    }

    pub fn message(self) -> &'static str {
        match self {
            Self::Horn => "say-show-horn",
            Self::Wipers => "say-show-wipers",
            Self::Headlamps => "say-show-headlamps",
            Self::Hazards => "say-show-hazards",
            Self::KerbsideIndicator => "say-show-kerbside-indicator",
            Self::OffsideIndicator => "say-show-offside-indicator",
        }
    }

    pub fn work(self, lamps: &mut Lamps, cabin: &mut Cabin, kerbside: Side) {
        match self {
            Self::Horn => lamps.horn = true,
            Self::Wipers => cabin.wipers = true,
            Self::Headlamps if lamps.headlamps == Headlamps::Off => {
                lamps.headlamps = Headlamps::Dipped
            }
            Self::Headlamps => {}
            Self::Hazards => lamps.hazards = true,
            Self::KerbsideIndicator => lamps.indicator = Some(kerbside),
            Self::OffsideIndicator => lamps.indicator = Some(kerbside.opposite()),
        }
    }

    pub fn is_on(self, lamps: Lamps, cabin: Cabin, kerbside: Side) -> bool {
        let mut worked = (lamps, cabin);
        self.work(&mut worked.0, &mut worked.1, kerbside);
        worked == (lamps, cabin)
    }
}
