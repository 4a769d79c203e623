//! The side view of each style of coachwork.

use giveway_vehicle::BodyStyle;

/// What the front of a body looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    /// Swept lamps and a slim grille.
    Car,
    /// Lamps and an intake, but no grille.
    Smooth,
    /// Square lamps low down, under a tall grille.
    Lorry,
    /// Square lamps low down, and a destination sign.
    Bus,
    /// Small lamps in bare plate.
    Armour,
}

/// Places are shares of the length, from the nose; heights are shares of the height.
#[derive(Clone, Copy, Debug)]
pub struct Proportions {
    /// The height of the top of the panels at the nose, the windscreen, the rear window and the tail.
    pub waist: [f32; 4],
    /// The foot and top of the windscreen, then the top and foot of the rear window.
    pub cabin: [f32; 4],
    /// Where pillars part the side windows.
    pub pillars: &'static [f32],
    /// Where the side windows end, at the waist and at the roof.
    pub glass_end: (f32, f32),
    /// The edges of the doors.
    pub doors: &'static [f32],
    /// How far up from the waist to the roof the glass reaches.
    pub glass_top: f32,
    /// The roof's width over the body's.
    pub roof_width: f32,
    /// How far the roof falls towards the back, in metres.
    pub roof_fall_m: f32,
    /// 2 makes round corners, and 8 nearly square ones.
    pub squareness: f32,
    pub rear_window: bool,
    pub soft_top: bool,
    /// Bare plastic round the arches and along the sills.
    pub cladding: bool,
    pub face: Face,
}

const HATCHBACK: Proportions = Proportions {
    waist: [0.5, 0.625, 0.69, 0.69],
    cabin: [0.235, 0.42, 0.845, 0.985],
    pillars: &[0.585],
    glass_end: (0.83, 0.77),
    doors: &[0.31, 0.585, 0.79],
    glass_top: 0.94,
    roof_width: 0.76,
    roof_fall_m: 0.06,
    squareness: 3.4,
    rear_window: true,
    soft_top: false,
    cladding: false,
    face: Face::Car,
};

const VAN: Proportions = Proportions {
    waist: [0.42, 0.54, 0.56, 0.56],
    cabin: [0.13, 0.285, 0.985, 1.0],
    pillars: &[],
    glass_end: (0.385, 0.385),
    doors: &[0.235, 0.4, 0.66],
    glass_top: 0.72,
    roof_width: 0.84,
    roof_fall_m: 0.0,
    squareness: 4.5,
    rear_window: false,
    cladding: true,
    ..HATCHBACK
};

const LORRY_CAB: Proportions = Proportions {
    waist: [0.6, 0.6, 0.6, 0.6],
    cabin: [0.0, 0.1, 0.98, 1.0],
    glass_end: (0.64, 0.64),
    doors: &[0.2, 0.69],
    glass_top: 0.7,
    roof_width: 0.9,
    squareness: 5.0,
    face: Face::Lorry,
    ..VAN
};

impl Proportions {
    /// The coachwork of a style, or of its cab. Styles without any get a hatchback's.
    pub fn of(style: BodyStyle) -> Self {
        match style {
            BodyStyle::Fastback => Self {
                waist: [0.46, 0.63, 0.72, 0.71],
                cabin: [0.225, 0.42, 0.74, 0.95],
                pillars: &[0.565],
                glass_end: (0.83, 0.7),
                doors: &[0.305, 0.565, 0.765],
                roof_width: 0.72,
                squareness: 3.0,
                face: Face::Smooth,
                ..HATCHBACK
            },
            BodyStyle::Saloon => Self {
                waist: [0.51, 0.64, 0.7, 0.68],
                cabin: [0.275, 0.435, 0.74, 0.875],
                pillars: &[0.575],
                glass_end: (0.785, 0.695),
                doors: &[0.335, 0.575, 0.765],
                roof_width: 0.74,
                roof_fall_m: 0.03,
                squareness: 3.8,
                ..HATCHBACK
            },
            BodyStyle::Roadster => Self {
                waist: [0.47, 0.625, 0.72, 0.67],
                cabin: [0.35, 0.49, 0.745, 0.84],
                pillars: &[],
                glass_end: (0.69, 0.65),
                doors: &[0.385, 0.68],
                roof_width: 0.68,
                roof_fall_m: 0.03,
                squareness: 2.8,
                soft_top: true,
                face: Face::Smooth,
                ..HATCHBACK
            },
            BodyStyle::Suv => Self {
                waist: [0.56, 0.645, 0.68, 0.68],
                cabin: [0.245, 0.39, 0.93, 1.0],
                pillars: &[0.55, 0.75],
                glass_end: (0.915, 0.875),
                doors: &[0.31, 0.55, 0.76],
                roof_width: 0.77,
                roof_fall_m: 0.03,
                squareness: 4.2,
                cladding: true,
                ..HATCHBACK
            },
            BodyStyle::Van => VAN,
            BodyStyle::BoxTruck | BodyStyle::TractorUnit => LORRY_CAB,
            BodyStyle::Bus => Self {
                waist: [0.38, 0.39, 0.41, 0.41],
                cabin: [0.0, 0.014, 0.995, 1.0],
                pillars: &[0.14, 0.26, 0.38, 0.5, 0.62, 0.74, 0.85],
                glass_end: (0.95, 0.95),
                doors: &[0.3, 0.44, 0.6, 0.88],
                glass_top: 0.74,
                roof_width: 0.93,
                squareness: 6.0,
                rear_window: true,
                face: Face::Bus,
                ..VAN
            },
            BodyStyle::Armoured => Self {
                waist: [0.6, 0.68, 0.68, 0.68],
                cabin: [0.24, 0.33, 0.95, 1.0],
                pillars: &[0.47],
                glass_end: (0.6, 0.6),
                doors: &[0.3, 0.47, 0.64],
                glass_top: 0.7,
                roof_width: 0.72,
                squareness: 7.0,
                face: Face::Armour,
                ..VAN
            },
            _ => HATCHBACK,
        }
    }
}
