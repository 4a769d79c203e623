//! One driver on the lane graph: where it is, where it is going, and how it feels.
//!
//! Nothing here looks at anyone else. The same driver moves a lane car directly or, through the pilot, a physical one.

mod activity;
mod itinerary;
mod lane_choice;
mod line;
mod mood;
mod motion;
mod outlook;
mod signalling;
mod state;

pub(crate) use activity::{
    Activity, Duty, LEAVING_SIGNAL_S, Pass, SCHOOL_STOP_S, Stop, StopReason,
};
pub(crate) use itinerary::{Claim, Itinerary, Leg, PlanEnd, SHORT_LANE_M};
pub(crate) use lane_choice::WRONG_LANE;
pub(crate) use line::{Ghost, Shift};
pub(crate) use outlook::{LINE_GAP_M, Leader, Leeway, Outlook};
pub(crate) use state::Driver;
