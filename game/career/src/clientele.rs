//! What a driver's clients think of them.

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use crate::{Person, Upset};

/// A ride adds its stars less three, so two of five stars make a regular.
const REGULAR_GOODWILL: i8 = 4;
const MOST_GOODWILL: i8 = 6;
/// The share of rides that are booked by someone who liked the last.
const RETURNING_SHARE: f64 = 0.5;
const REVIEWS_KEPT: usize = 20;

/// A driver's clients.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Clientele {
    /// By the client's id.
    pub(crate) goodwill: BTreeMap<String, i8>,
    /// The latest, from the newest.
    pub reviews: Vec<Review>,
}

/// What a client wrote of a ride.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Their id.
    pub client: String,
    /// Out of five.
    pub stars: u8,
    /// What they minded most, with the id of the rule if that was an offence.
    pub complaint: Option<(Upset, Option<String>)>,
    /// Whether they were late, or never got there.
    pub was_late: bool,
    /// Whether the ride ended before they had arrived.
    pub was_stranded: bool,
}

impl Clientele {
    /// The ids of those who ask for the driver by name.
    pub fn regulars(&self) -> impl Iterator<Item = &String> {
        self.goodwill.keys().filter(|id| self.is_regular(id))
    }

    /// Whether a client is one of them.
    pub fn is_regular(&self, id: &str) -> bool {
        (self.goodwill.get(id)).is_some_and(|goodwill| *goodwill >= REGULAR_GOODWILL)
    }

    pub(crate) fn draw(&self, clients: &[Person], rng: &mut impl Rng) -> Option<String> {
        let is_pleased = |client: &&Person| {
            self.goodwill
                .get(&client.id)
                .is_some_and(|goodwill| *goodwill > 0)
        };
        let returning = (clients.iter().filter(is_pleased).choose(rng))
            .filter(|_| rng.gen_bool(RETURNING_SHARE));
        Some(returning.or_else(|| clients.choose(rng))?.id.clone())
    }

    /// They find another driver while this one is off the road.
    pub(crate) fn forget(&mut self) {
        self.goodwill
            .values_mut()
            .for_each(|goodwill| *goodwill /= 2);
    }

    pub(crate) fn hear(&mut self, review: Review) {
        let goodwill = self.goodwill.entry(review.client.clone()).or_default();
        *goodwill =
            (goodwill.saturating_add(review.stars as i8 - 3)).clamp(-MOST_GOODWILL, MOST_GOODWILL);
        self.reviews.insert(0, review);
        self.reviews.truncate(REVIEWS_KEPT);
    }
}
