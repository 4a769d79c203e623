//! One vehicle of a career: whose it is, what it has fitted, and the state that it is in.

use giveway_drive::{Money, VehicleFile};
use giveway_sim::Livery;
use giveway_vehicle::{Damage, Energy, SuspensionSheet, Vehicle, VehicleSheet};
use serde::{Deserialize, Serialize};

use crate::CarId;
use crate::terms::{BrakeSet, CareerTerms, Model, Past, TyreSet};

/// What an engine loses once its service is overdue.
const NEGLECTED_POWER_LOSS: f32 = 0.15;
/// Tyres last this many services.
const TYRE_LIFE_SERVICES: f32 = 2.0;
/// A vehicle with more damage than this is not fit to work in.
const UNFIT_BODYWORK: f32 = 0.3;

/// On what terms a driver has a vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tenure {
    /// For a share of the pay. It can never be lost.
    Lent,
    /// By the day.
    Rented,
    /// Outright.
    Owned,
    /// Owned, and let to another driver.
    Let,
    /// Owned, and driven by one of the firm's drivers.
    Staffed,
    /// An employer's, a school's or a dealer's, for one job, test or test drive.
    Borrowed,
}

/// One vehicle, and the state that it is in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptCar {
    /// Its name in the garage.
    pub id: CarId,
    /// The id of its sheet.
    pub model: String,
    /// Whose it is.
    pub tenure: Tenure,
    /// What is in the tank or the battery.
    pub fuel_share: f32,
    /// What its odometer shows.
    pub odometer_km: f32,
    /// At 1 a service is due.
    pub wear: f32,
    /// At 1 a tyre bursts.
    pub tyre_wear: f32,
    /// The id of its tyres, if they have been changed.
    pub tyres: Option<String>,
    /// What is broken.
    pub damage: Damage,
    /// The wheels whose tyres are flat.
    pub punctures: Vec<usize>,
    /// Each axle's, if it has been tuned.
    pub suspension: Vec<SuspensionSheet>,
    /// What the police know of it.
    pub file: VehicleFile,
    /// The id of its brakes, if they are not those that it was made with.
    #[serde(default)]
    pub brakes: Option<String>,
    /// Its colour, plate and markings.
    #[serde(default)]
    pub coat: Coat,
    /// The id of the life that it had before it was bought, if it was used.
    #[serde(default)]
    pub past: Option<String>,
}

/// What a vehicle looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coat {
    /// As `0xRRGGBB`. None is the maker's blue.
    pub paint: Option<u32>,
    /// The number on its plate, if it has been given its own.
    pub plate: Option<u16>,
    /// Its markings.
    pub livery: Livery,
}

impl KeptCar {
    /// Whether it is the driver's property.
    pub fn is_owned(&self) -> bool {
        matches!(self.tenure, Tenure::Owned | Tenure::Let | Tenure::Staffed)
    }

    /// Whether anyone would put a passenger or a load in it.
    pub(crate) fn is_fit_for_work(&self) -> bool {
        self.damage.bodywork <= UNFIT_BODYWORK && self.punctures.is_empty()
    }

    /// Whether a garage would find anything to mend.
    pub(crate) fn is_damaged(&self) -> bool {
        self.damage.bodywork > 0.0
            || self.damage.steering_pull_rad != 0.0
            || self.damage.broken_lamps.contains(&true)
            || !self.punctures.is_empty()
    }

    /// What a dealer would ask for it as it stands.
    pub fn value(&self, terms: &CareerTerms) -> Money {
        let age = 1.0 + self.odometer_km / terms.dealer.half_value_km;
        let sound = terms.new_price(&self.model).times(
            f64::from(2.0 / (1.0 + age * age.sqrt()))
                * self.past(terms).map_or(1.0, |past| past.value),
        );
        (sound - self.repair_cost(terms) - self.service_cost(terms))
            .max(sound.times(0.1))
            .rounded()
    }

    /// The tyres that it is on.
    pub fn tyre_set<'a>(&self, terms: &'a CareerTerms) -> &'a TyreSet {
        terms
            .tyres
            .iter()
            .find(|set| Some(&set.id) == self.tyres.as_ref())
            .unwrap_or(&terms.tyres[0])
    }

    /// The brakes that it has.
    pub fn brake_set<'a>(&self, terms: &'a CareerTerms) -> &'a BrakeSet {
        let mut sets = terms.brakes.iter();
        (sets.find(|set| Some(&set.id) == self.brakes.as_ref())).unwrap_or(&terms.brakes[0])
    }

    /// The life that it had before it was bought.
    pub fn past<'a>(&self, terms: &'a CareerTerms) -> Option<&'a Past> {
        (terms.dealer.pasts.iter()).find(|past| Some(&past.id) == self.past.as_ref())
    }

    /// What passengers think of it, from 1 to 5.
    pub fn comfort(&self, terms: &CareerTerms) -> u8 {
        let new = terms
            .model(&self.model)
            .map_or(Model::PLAIN_COMFORT, |model| model.comfort);
        (new - u8::from(self.past(terms).is_some_and(|past| past.is_shabby))).max(1)
    }

    /// Whether it is known to emit no more than this.
    pub(crate) fn emits_at_most(&self, most_g_per_km: f32, terms: &CareerTerms) -> bool {
        let co2_g_per_km = terms
            .model(&self.model)
            .filter(|model| model.id == self.model);
        (co2_g_per_km.and_then(|model| model.co2_g_per_km)).is_some_and(|own| own <= most_g_per_km)
    }

    /// Before any insurance.
    pub(crate) fn repair_cost(&self, terms: &CareerTerms) -> Money {
        /// What a lamp, a puncture or bent steering is of a wreck.
        const SMALL_PART: f32 = 0.02;
        let lamps = self
            .damage
            .broken_lamps
            .iter()
            .filter(|is_broken| **is_broken)
            .count();
        let parts =
            lamps + self.punctures.len() + usize::from(self.damage.steering_pull_rad != 0.0);
        let share = self.damage.bodywork + SMALL_PART * parts as f32;
        terms
            .new_price(&self.model)
            .times(terms.running.wreck_share * f64::from(share))
    }

    pub(crate) fn service_cost(&self, terms: &CareerTerms) -> Money {
        terms
            .new_price(&self.model)
            .times(terms.running.service_share * f64::from(self.wear.min(2.0)))
    }

    pub(crate) fn repair(&mut self) {
        (self.damage, self.punctures) = (Damage::default(), Vec::new());
        // A burst tyre is replaced by a worn one.
        self.tyre_wear = self.tyre_wear.min(0.8);
    }

    /// Puts kilometres on it, and gives whether that has broken anything.
    pub(crate) fn wear_by(&mut self, distance_km: f32, terms: &CareerTerms) -> bool {
        let services = distance_km / terms.running.service_km;
        self.odometer_km += distance_km;
        self.wear += services;
        self.tyre_wear += services / (TYRE_LIFE_SERVICES * self.tyre_set(terms).life);
        let falters = self.wear >= 1.0 && self.damage.power_loss < NEGLECTED_POWER_LOSS;
        let bursts = self.tyre_wear >= 1.0 && self.punctures.is_empty();
        if falters {
            self.damage.power_loss = NEGLECTED_POWER_LOSS;
        }
        self.punctures.extend(bursts.then_some(0));
        falters || bursts
    }

    /// Its sheet with its own tyres, brakes and suspension, unless a mod has since made those impossible.
    pub fn fitted(&self, stock: &VehicleSheet, terms: &CareerTerms) -> VehicleSheet {
        let (mut sheet, set) = (stock.clone(), self.tyre_set(terms));
        for tyre in sheet.axles.iter_mut().map(|axle| &mut axle.tyre) {
            tyre.lateral_grip *= set.grip;
            tyre.longitudinal_grip *= set.grip;
            tyre.rolling_resistance *= set.rolling_resistance;
        }
        for axle in &mut sheet.axles {
            axle.brake_nm *= self.brake_set(terms).torque;
        }
        if self.suspension.len() == sheet.axles.len() {
            for (axle, suspension) in sheet.axles.iter_mut().zip(&self.suspension) {
                axle.suspension = suspension.clone();
            }
        }
        if sheet.faults().is_empty() {
            sheet
        } else {
            stock.clone()
        }
    }

    /// Notes the state of the vehicle on the road.
    pub(crate) fn read_from(&mut self, vehicle: &Vehicle) {
        (self.fuel_share, self.damage) = (vehicle.fuel_share(), *vehicle.damage());
        self.punctures.clear();
        self.punctures.extend(
            vehicle
                .wheels()
                .iter()
                .enumerate()
                .filter(|(_, wheel)| wheel.punctured)
                .map(|(index, _)| index),
        );
    }

    pub(crate) fn write_to(&self, vehicle: &mut Vehicle) {
        vehicle.set_fuel_share(self.fuel_share);
        vehicle.set_damage(self.damage);
        self.punctures
            .iter()
            .for_each(|wheel| vehicle.puncture(*wheel));
    }
}

/// What it costs to fill a vehicle from empty.
pub(crate) fn tank_price(sheet: &VehicleSheet, terms: &CareerTerms) -> Money {
    let Some(energy) = sheet
        .powertrain
        .as_ref()
        .map(|powertrain| powertrain.energy)
    else {
        return Money(0);
    };
    let unit_price = match energy {
        Energy::Petrol { .. } => terms.running.petrol_per_litre,
        Energy::Diesel { .. } => terms.running.diesel_per_litre,
        Energy::Battery { .. } => terms.running.charge_per_kwh,
    };
    Money::from_major(unit_price * f64::from(energy.capacity()))
}
