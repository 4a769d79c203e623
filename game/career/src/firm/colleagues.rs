//! The firm's drivers who are in the traffic.

use giveway_sim::UserId;

/// Which road users the firm's drivers are.
#[derive(Default)]
pub(crate) struct Colleagues(pub(super) Vec<Colleague>);

pub(super) struct Colleague {
    pub(super) id: String,
    pub(super) user: Option<UserId>,
    pub(super) due_s: f64,
    pub(super) was_met: bool,
}
