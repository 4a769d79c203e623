//! The driving school: street lessons, the practical test, and what a pupil has achieved.
//!
//! [`Syllabus::load`] reads a pack's. [`Sitting::begin`] starts a lesson or a test in the running world, and that
//! resource follows it to its [`Sheet`], until [`Sitting::end`]. Faults are incidents under the pack's rules, as tickets are.

mod booking;
mod dual_brake;
mod html;
mod manoeuvres;
mod marking;
mod progress;
mod sheet;
mod sitting;
mod syllabus;

use bevy::prelude::*;
pub use booking::{Booking, Course};
use giveway_sim::{TickSet, WorldEnd, on_traffic_step};
pub use marking::{Grade, Severity};
pub use progress::{LicenceClass, Progress};
pub use sheet::{Mark, Sheet};
pub use sitting::{Phase, Sitting};
pub use syllabus::{ClassTerms, Lesson, Syllabus};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPostUpdate,
        sitting::conduct.run_if(resource_exists::<Sitting>.and(on_traffic_step)),
    )
    .add_systems(
        FixedUpdate,
        dual_brake::guard
            .after(TickSet::Perceive)
            .before(TickSet::Decide)
            .run_if(resource_exists::<Sitting>),
    )
    .add_systems(WorldEnd, |mut commands: Commands| {
        commands.remove_resource::<Sitting>();
        commands.remove_resource::<Sheet>();
    });
}
