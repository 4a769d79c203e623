//! What can be said against a ticket.

use serde::Deserialize;

/// Pleas, and what it costs to lose.
#[derive(Clone, Debug, Deserialize)]
pub struct CourtTerms {
    /// The share of the fine that is added when a plea fails.
    pub costs_share: f64,
    /// What can be pleaded.
    pub pleas: Vec<Plea>,
}

/// One thing that can be pleaded.
#[derive(Clone, Debug, Deserialize)]
pub struct Plea {
    /// It is put by the message `plea-<id>`.
    pub id: String,
    /// What the court looks for.
    pub ground: Ground,
    /// The ids of the rules that it can excuse. With none, any that does not go to court.
    #[serde(default)]
    pub(crate) rules: Vec<String>,
    /// The share of the fine that it takes off. With 1 the ticket is quashed, points and all.
    pub(crate) relief: f64,
}

/// What bears a plea out.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Ground {
    /// The replay shows an ambulance close by, on a call.
    Siren,
    /// The replay shows someone coming into the driver's path.
    Danger,
    /// The driver has had no other ticket for so many days.
    CleanFor(u32),
}
