//! The vehicle sheet: one RON file that says everything about a vehicle.
//!
//! Positions are in the body frame: x forward, y left, z up, from the point on the ground under the middle of the
//! body when the vehicle stands at its normal height.

mod axle;
mod mass;
mod powertrain;
mod provenance;
mod validate;

use std::sync::Arc;

use giveway_assets::{Content, Document};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub use axle::{AxleSheet, DamperSheet, Differential, SpringRate, SuspensionSheet, TyreSheet};
pub use mass::{LoadSpace, MassPart, MassProperties, MassSheet, Payload};
pub use powertrain::{Energy, PowertrainSheet, TorqueConverter};
pub use provenance::{Figure, Provenance};
pub(crate) use validate::Checker;
pub use validate::SheetFault;

/// The version of the sheet format that this build reads and writes.
pub const SHEET_FORMAT: u32 = 1;

/// A vehicle or a trailer, as data.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct VehicleSheet {
    /// See [`SHEET_FORMAT`].
    pub format: u32,
    /// The file's name without its extension; filled in by [`VehicleSheet::load`].
    #[serde(skip)]
    pub id: String,
    /// The invented name that players see.
    pub name: String,
    /// What the law takes it for.
    pub class: VehicleClass,
    /// Size and shape.
    pub body: BodySheet,
    /// Ready to drive, with fuel and a driver.
    pub mass: MassSheet,
    /// Room for passengers and cargo.
    #[serde(default)]
    pub load_space: LoadSpace,
    /// From the front.
    pub axles: Vec<AxleSheet>,
    /// How it turns.
    #[serde(default)]
    pub steering: SteeringSheet,
    /// Absent on a trailer.
    pub powertrain: Option<PowertrainSheet>,
    /// Where it tows a trailer from.
    pub hitch: Option<Hitch>,
    /// On a trailer, the point that rests on the towing vehicle's hitch.
    pub coupling: Option<Coupling>,
    /// Where each figure comes from. One that is not listed counts as estimated.
    #[serde(default)]
    pub provenance: Vec<Provenance>,
    /// The sheet that [`Hitch::trailer`] names; filled in by [`VehicleSheet::load`].
    #[serde(skip)]
    pub trailer: Option<Arc<VehicleSheet>>,
}

/// What the law takes a vehicle for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum VehicleClass {
    Car,
    Van,
    Bus,
    Truck,
    Motorcycle,
    Tracked,
    Trailer,
}

/// Which shape the mesh maker builds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum BodyStyle {
    Hatchback,
    Fastback,
    Saloon,
    Roadster,
    Suv,
    Van,
    Bus,
    BoxTruck,
    TractorUnit,
    Motorcycle,
    Armoured,
    Tank,
    BoxTrailer,
    SemiTrailer,
}

/// A vehicle's size and shape.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BodySheet {
    /// The generated mesh to use when there is no `gltf`.
    pub style: BodyStyle,
    /// A glTF model of the body, as a path within the content.
    pub gltf: Option<String>,
    /// Bumper to bumper, without a trailer or a drawbar.
    pub length_m: f32,
    /// Without mirrors.
    pub width_m: f32,
    /// From the ground.
    pub height_m: f32,
    /// Under the floor, between the axles.
    pub ground_clearance_m: f32,
    /// Cd.
    pub drag_coefficient: f32,
    /// The area that goes with `drag_coefficient`.
    pub frontal_area_m2: f32,
}

/// How a vehicle turns.
#[derive(SmartDefault, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SteeringSheet {
    /// Full lock of an imagined wheel in the middle of an axle whose `steer_ratio` is 1.
    #[default(35.0)]
    pub lock_deg: f32,
    /// Turns of the steering wheel from lock to lock.
    #[default(2.8)]
    pub turns: f32,
    /// 1 points every wheel at one turning centre; 0 steers both sides alike.
    #[default(0.8)]
    pub ackermann: f32,
    /// How far the tyre touches behind the steering axis.
    #[default(0.025)]
    pub caster_trail_m: f32,
    /// The share of the effort that power steering takes off the driver.
    #[default(0.7)]
    pub power_assist: f32,
    /// Present on a vehicle that steers by the speed of its tracks; each side's wheels then turn as one.
    pub tracks: Option<TrackSteering>,
}

/// A steering unit that drives one track faster than the other.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct TrackSteering {
    /// The radius of a turn at full lock, on the move.
    pub tightest_radius_m: f32,
    /// How fast it turns on the spot.
    pub pivot_deg_per_s: f32,
    /// The most torque it can move from one track to the other.
    pub torque_nm: f32,
}

/// A tow ball or a fifth wheel.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hitch {
    /// Which trailers fit, and how they may move.
    pub kind: HitchKind,
    /// Ahead of the middle of the body.
    pub x_m: f32,
    /// Above the ground.
    pub height_m: f32,
    /// The id of a sheet in `trailers/`.
    pub trailer: String,
    /// Whether the vehicle comes with the trailer on, and has its springs set for that.
    #[serde(default)]
    pub hitched: bool,
}

/// The two kinds of [`Hitch`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum HitchKind {
    /// Free to roll, pitch and yaw.
    Ball,
    /// Free to pitch and yaw, but stiff in roll.
    FifthWheel,
}

/// A trailer's tow socket or kingpin.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Coupling {
    /// The hitch it fits.
    pub kind: HitchKind,
    /// Ahead of the middle of the trailer's body.
    pub x_m: f32,
    /// Above the ground.
    pub height_m: f32,
}

impl Hitch {
    /// In the towing vehicle's body frame.
    pub fn point(&self) -> Vec3 {
        Vec3::new(self.x_m, 0.0, self.height_m)
    }
}

impl Coupling {
    /// In the trailer's body frame.
    pub fn point(&self) -> Vec3 {
        Vec3::new(self.x_m, 0.0, self.height_m)
    }
}

impl VehicleSheet {
    /// Reads and checks the vehicle with this id, or the RON file at this path, with its trailer.
    pub fn load(content: &Content, id_or_path: &str) -> giveway_assets::Result<Self> {
        let document = content.document_by_id_or_file("vehicles", id_or_path)?;
        let mut sheet = Self::read(&document, id_or_path)?;
        if sheet.powertrain.is_none() {
            return Err(document
                .problem_at(
                    "powertrain",
                    "a vehicle needs a powertrain; a trailer belongs in `trailers/`",
                )
                .into());
        }
        if let Some(hitch) = &sheet.hitch {
            let trailer = Self::load_trailer(content, &hitch.trailer)?;
            if trailer
                .coupling
                .is_none_or(|coupling| coupling.kind != hitch.kind)
            {
                let message = format!("`{}` has no {:?} coupling", hitch.trailer, hitch.kind);
                return Err(document.problem_at("hitch.trailer", message).into());
            }
            sheet.trailer = Some(Arc::new(trailer));
        }
        Ok(sheet)
    }

    /// Reads and checks the trailer with this id, or the RON file at this path.
    pub fn load_trailer(content: &Content, id_or_path: &str) -> giveway_assets::Result<Self> {
        Self::read(
            &content.document_by_id_or_file("trailers", id_or_path)?,
            id_or_path,
        )
    }

    /// Reads and checks a vehicle or a trailer, whichever the id or the file is.
    pub fn load_any(content: &Content, id_or_path: &str) -> giveway_assets::Result<Self> {
        let is_vehicle = content.ids("vehicles").iter().any(|id| id == id_or_path);
        match Self::load_trailer(content, id_or_path) {
            Ok(trailer) if trailer.coupling.is_some() && !is_vehicle => Ok(trailer),
            _ => Self::load(content, id_or_path),
        }
    }

    fn read(document: &Document, id_or_path: &str) -> giveway_assets::Result<Self> {
        let mut sheet: Self = document.read()?;
        let stem = std::path::Path::new(id_or_path).file_stem();
        sheet.id = stem.map_or_else(
            || id_or_path.into(),
            |stem| stem.to_string_lossy().into_owned(),
        );
        let faults = sheet.faults();
        if faults.is_empty() {
            return Ok(sheet);
        }
        Err(faults
            .into_iter()
            .map(|fault| document.problem_at(&fault.field, fault.to_string()))
            .collect())
    }

    /// The text of a file that reads back as this sheet.
    pub fn to_ron(&self) -> String {
        ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::default())
            .expect("RON can write every type in a sheet")
    }

    /// Ready to drive, with a driver and without a trailer.
    pub fn mass_kg(&self) -> f32 {
        self.mass_properties(Payload::default()).mass_kg
    }

    /// How far its trailer reaches behind its body, when that is hitched and in line.
    pub fn towed_m(&self) -> f32 {
        let behind_m =
            (self.trailer.as_ref().zip(self.hitch.as_ref())).and_then(|(trailer, hitch)| {
                Some(trailer.coupling?.x_m - hitch.x_m + trailer.body.length_m / 2.0)
            });
        behind_m.map_or(0.0, |behind_m| behind_m - self.body.length_m / 2.0)
    }

    /// Where the vehicle pivots in a slow turn, ahead of the middle of the body: the middle of its unsteered axles,
    /// or of all of them when every axle steers.
    pub fn pivot_x_m(&self) -> f32 {
        let any_fixed = self.axles.iter().any(|axle| axle.steer_ratio == 0.0);
        let pivots = || {
            self.axles
                .iter()
                .filter(|axle| axle.steer_ratio == 0.0 || !any_fixed)
        };
        pivots().map(|axle| axle.x_m).sum::<f32>() / pivots().count() as f32
    }

    /// From the front axle, or from a trailer's coupling, back to [`Self::pivot_x_m`].
    pub fn wheelbase_m(&self) -> f32 {
        self.coupling
            .map_or(self.axles[0].x_m, |coupling| coupling.x_m)
            - self.pivot_x_m()
    }

    /// Full lock as the angle of one front wheel on the centre line. Tracks give the angle that would turn as tightly.
    pub fn max_steer_rad(&self) -> f32 {
        match self.steering.tracks {
            Some(tracks) => libm::atanf(self.wheelbase_m() / tracks.tightest_radius_m),
            None => self.steering.lock_deg.to_radians(),
        }
    }

    /// The curvature of the pivot's path at full lock and a walking pace, per metre.
    pub fn max_curvature(&self) -> f32 {
        libm::tanf(self.max_steer_rad()) / self.wheelbase_m()
    }

    /// Whether all its wheels are in line, so that it leans into turns.
    pub fn leans(&self) -> bool {
        self.coupling.is_none() && self.axles.iter().all(AxleSheet::is_single_wheel)
    }

    /// The trailer that it comes with, as an articulated lorry does.
    pub fn standard_trailer(&self) -> Option<&Arc<Self>> {
        self.trailer
            .as_ref()
            .filter(|_| self.hitch.as_ref().is_some_and(|hitch| hitch.hitched))
    }

    /// How many forward gears it has; 0 for a trailer.
    pub fn forward_gears(&self) -> u8 {
        self.powertrain
            .as_ref()
            .map_or(0, |powertrain| powertrain.gears.len() as u8)
    }

    /// Points whose convex hull is the body's collision shape.
    ///
    /// The floor rises towards both ends and the sides tuck in, so that the wheels meet a kerb or a ramp first.
    pub fn hull_points(&self) -> Vec<Vec3> {
        let BodySheet {
            length_m,
            width_m,
            height_m,
            ground_clearance_m: floor_m,
            style,
            ..
        } = self.body;
        let (nose, side) = (length_m / 2.0, width_m / 2.0);
        let bumper_m = (floor_m + 0.2).min(height_m);
        let (waist_m, roof_length, roof_width) = match style {
            BodyStyle::Hatchback
            | BodyStyle::Fastback
            | BodyStyle::Saloon
            | BodyStyle::Roadster
            | BodyStyle::Suv => (0.6 * height_m, 0.5, 0.75),
            BodyStyle::Motorcycle | BodyStyle::Tank | BodyStyle::Armoured => {
                (0.7 * height_m, 0.4, 0.6)
            }
            _ => (0.9 * height_m, 0.98, 0.95),
        };
        let (floor_side, bumper_side) = if self.leans() {
            (0.1 * side, 0.45 * side)
        } else {
            (0.8 * side, side)
        };
        let first_x = self.axles[0].x_m.clamp(-nose, nose);
        let last_x = self.axles[self.axles.len() - 1].x_m.clamp(-nose, nose);
        let layers = [
            (first_x, last_x, floor_side, floor_m),
            (nose, -nose, bumper_side, bumper_m),
            (nose, -nose, side, waist_m.max(bumper_m)),
            (
                nose * roof_length,
                -nose * roof_length,
                side * roof_width,
                height_m,
            ),
        ];
        let corners = |(front, back, y, z): (f32, f32, f32, f32)| {
            [
                Vec3::new(front, y, z),
                Vec3::new(front, -y, z),
                Vec3::new(back, y, z),
                Vec3::new(back, -y, z),
            ]
        };
        layers.into_iter().flat_map(corners).collect()
    }
}

impl BodySheet {
    /// Air resistance at a speed.
    pub(crate) fn drag_n(&self, air_kg_per_m3: f32, speed_mps: f32) -> f32 {
        0.5 * air_kg_per_m3 * self.drag_coefficient * self.frontal_area_m2 * speed_mps * speed_mps
    }
}
