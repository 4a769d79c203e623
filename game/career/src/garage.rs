//! The vehicles that a driver has the keys of.

use giveway_drive::VehicleFile;
use giveway_vehicle::Damage;
use serde::{Deserialize, Serialize};

use crate::{Coat, KeptCar, Tenure};

/// Names a vehicle within one career.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CarId(u32);

/// Every vehicle of one driver. The first is the lent one, which is always there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Garage {
    cars: Vec<KeptCar>,
    /// The driver's own choice, to which they return from a borrowed vehicle.
    chosen: CarId,
    arrivals: u32,
}

impl Garage {
    pub(crate) fn new(lent_model: &str, fuel_share: f32) -> Self {
        let mut garage = Self {
            cars: Vec::new(),
            chosen: CarId(0),
            arrivals: 0,
        };
        garage.add(KeptCar {
            fuel_share,
            odometer_km: 84_000.0,
            ..Self::showroom(lent_model, Tenure::Lent)
        });
        garage
    }

    /// A new vehicle that is in no garage yet.
    pub(crate) fn showroom(model: &str, tenure: Tenure) -> KeptCar {
        KeptCar {
            id: CarId(u32::MAX),
            model: model.to_owned(),
            tenure,
            fuel_share: 1.0,
            odometer_km: 0.0,
            wear: 0.0,
            tyre_wear: 0.0,
            tyres: None,
            damage: Damage::default(),
            punctures: Vec::new(),
            suspension: Vec::new(),
            file: VehicleFile::default(),
            brakes: None,
            coat: Coat::default(),
            past: None,
        }
    }

    /// From the lent one, in the order in which they came.
    pub fn cars(&self) -> &[KeptCar] {
        &self.cars
    }

    /// One of them.
    pub fn car(&self, id: CarId) -> Option<&KeptCar> {
        self.cars.iter().find(|car| car.id == id)
    }

    /// The one that the driver is in.
    pub fn driven(&self) -> &KeptCar {
        &self.cars[self.driven_index()]
    }

    /// The one that is always there.
    pub fn lent(&self) -> &KeptCar {
        &self.cars[0]
    }

    /// How many are the driver's property.
    pub fn owned(&self) -> usize {
        self.cars.iter().filter(|car| car.is_owned()).count()
    }

    fn driven_index(&self) -> usize {
        let borrowed = self
            .cars
            .iter()
            .position(|car| car.tenure == Tenure::Borrowed);
        borrowed
            .or_else(|| self.cars.iter().position(|car| car.id == self.chosen))
            .unwrap_or(0)
    }

    pub(crate) fn driven_mut(&mut self) -> &mut KeptCar {
        let index = self.driven_index();
        &mut self.cars[index]
    }

    pub(crate) fn cars_mut(&mut self) -> &mut [KeptCar] {
        &mut self.cars
    }

    pub(crate) fn car_mut(&mut self, id: CarId) -> Option<&mut KeptCar> {
        self.cars.iter_mut().find(|car| car.id == id)
    }

    /// A borrowed vehicle is driven at once, until [`Self::hand_back`].
    pub(crate) fn add(&mut self, car: KeptCar) -> CarId {
        let id = CarId(self.arrivals);
        self.arrivals = self.arrivals.wrapping_add(1);
        self.cars.push(KeptCar { id, ..car });
        id
    }

    /// Whether it is the driver's own choice, even while they are in a borrowed one.
    pub(crate) fn is_chosen(&self, id: CarId) -> bool {
        self.chosen == id
    }

    pub(crate) fn choose(&mut self, id: CarId) {
        self.chosen = id;
    }

    pub(crate) fn remove(&mut self, id: CarId) {
        self.cars
            .retain(|car| car.id != id || car.tenure == Tenure::Lent);
    }

    pub(crate) fn hand_back(&mut self) {
        self.cars.retain(|car| car.tenure != Tenure::Borrowed);
    }

    /// What no career could have come to.
    pub(crate) fn is_sound(&self) -> bool {
        let is_sound = |car: &KeptCar| {
            let shares = [
                car.fuel_share,
                car.damage.bodywork,
                car.damage.power_loss,
                car.damage.steering_pull_rad.abs(),
            ];
            car.coat.paint.is_none_or(|paint| paint <= 0xff_ffff)
                && car.coat.plate.is_none_or(|plate| plate < 1000)
                && shares.iter().all(|share| (0.0..=1.001).contains(share))
                && [car.odometer_km, car.wear, car.tyre_wear]
                    .iter()
                    .all(|figure| (0.0..1e9).contains(figure))
        };
        self.cars
            .first()
            .is_some_and(|car| car.tenure == Tenure::Lent)
            && self.cars.iter().all(is_sound)
            && self
                .cars
                .is_sorted_by(|a, b| a.id < b.id && b.id.0 < self.arrivals)
    }
}
