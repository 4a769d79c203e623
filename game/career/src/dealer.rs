//! The dealer's stock.

use giveway_drive::Money;
use giveway_sim::Seed;
use rand::Rng;
use rand::seq::SliceRandom;

use crate::{Career, CareerTerms, Coat, Garage, KeptCar, Tenure};

/// Nothing on the forecourt has gone further.
const MOST_KM: f32 = 240_000.0;

/// Names a vehicle on the forecourt, for one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct ListingId {
    day: u32,
    place: u16,
}

/// A vehicle for sale.
#[derive(Clone, Debug)]
pub struct Listing {
    /// What to buy it by.
    pub id: ListingId,
    /// The vehicle.
    pub car: KeptCar,
    /// What is asked.
    pub price: Money,
}

impl Listing {
    /// Whether it has had an owner.
    pub fn is_used(&self) -> bool {
        self.car.odometer_km > 0.0
    }
}

impl Career {
    /// The used vehicles of a day that are still unsold, and then the new ones.
    pub(crate) fn forecourt(
        &self,
        day: f64,
        terms: &CareerTerms,
        is_installed: impl Fn(&str) -> bool,
    ) -> Vec<Listing> {
        let day = day as u32;
        let mut rng = Seed(self.seed.wrapping_add(day.into())).stream("forecourt");
        let models: Vec<&str> = terms
            .dealer
            .models
            .iter()
            .map(|model| model.id.as_str())
            .filter(|id| is_installed(id))
            .collect();
        let used = (0..terms.dealer.used_cars).filter_map(|place| {
            // The first is always an old one of the first model, so that a beginner can afford something.
            let (model, least_km) = match place {
                0 => (models.first()?, 0.85 * MOST_KM),
                _ => (
                    models.get(rng.gen_range(0..models.len().max(1)))?,
                    0.1 * MOST_KM,
                ),
            };
            let past = terms.dealer.pasts.choose(&mut rng);
            Some(KeptCar {
                past: past.map(|past| past.id.clone()),
                brakes: past.and_then(|past| past.brakes.clone()),
                odometer_km: rng.gen_range(least_km..MOST_KM).round(),
                wear: rng.gen_range(0.0..0.5),
                tyre_wear: rng.gen_range(0.0..0.6),
                fuel_share: 0.5,
                ..Garage::showroom(model, Tenure::Owned)
            })
        });
        let cars = used.chain(
            models
                .iter()
                .map(|model| Garage::showroom(model, Tenure::Owned)),
        );
        let mut rng = self.dice("paints", day.into());
        let listings = cars.zip(0..=u16::MAX).map(|(car, place)| Listing {
            id: ListingId { day, place },
            price: car.value(terms),
            car: KeptCar {
                coat: Coat {
                    paint: terms.paints.choose(&mut rng).map(|paint| paint.colour),
                    plate: Some(rng.gen_range(0..1000)),
                    ..Coat::default()
                },
                ..car
            },
        });
        listings
            .filter(|listing| !(listing.is_used() && self.sold.contains(&listing.id)))
            .collect()
    }

    pub(crate) fn note_sale(&mut self, listing: ListingId) {
        self.sold.retain(|sold| sold.day == listing.day);
        self.sold.push(listing);
    }
}
