//! Heights above the sea, as surveys give them: on a grid of latitudes and longitudes.

mod files;
mod geotiff;
mod srtm;
#[cfg(test)]
mod tests;

use std::ops::Range;

use glam::Vec2;

pub(crate) use files::none_for;

use crate::Projection;
use crate::polygon::Bounds;

pub(crate) const METRES_PER_DEGREE: f64 = 111_200.0;
/// Roads cannot follow anything finer than this.
const FINEST_M: f64 = 8.0;
const MOST_SAMPLES_A_SIDE: f64 = 1500.0;
/// Whatever lies outside this is a file's way of saying that it has no figure.
const ON_EARTH_M: Range<f32> = -11_000.0..9_000.0;

/// A part of the earth between two parallels and two meridians. Over the date line, `east_deg` exceeds 180.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Span {
    pub south_deg: f64,
    pub west_deg: f64,
    pub north_deg: f64,
    pub east_deg: f64,
}

impl Span {
    /// The smallest that holds a rectangle of a town.
    pub fn of(bounds: Bounds, projection: &Projection) -> Self {
        let corners = bounds.corners().map(|corner| projection.to_degrees(corner));
        let longitudes = corners.map(|corner| near(corner.1, projection.longitude_deg));
        let latitudes = corners.map(|corner| corner.0);
        let least = |degrees: [f64; 4]| degrees.into_iter().fold(f64::MAX, f64::min);
        let most = |degrees: [f64; 4]| degrees.into_iter().fold(f64::MIN, f64::max);
        Self {
            south_deg: least(latitudes),
            west_deg: least(longitudes),
            north_deg: most(latitudes),
            east_deg: most(longitudes),
        }
    }

    /// The square that reaches so far from a place each way.
    pub fn around(middle: &Projection, reach_m: f32) -> Self {
        Self::of(Bounds::around(Vec2::ZERO, reach_m), middle)
    }
}

/// The same meridian, within half a turn of another.
fn near(longitude_deg: f64, other_deg: f64) -> f64 {
    longitude_deg - 360.0 * ((longitude_deg - other_deg) / 360.0).round()
}

/// Where the samples of a grid lie. Rows run from the north, and columns from the west.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Lattice {
    /// Of the first sample.
    pub north_deg: f64,
    pub west_deg: f64,
    pub row_deg: f64,
    pub column_deg: f64,
    pub rows: usize,
    pub columns: usize,
}

/// The samples that are kept of a larger grid.
struct Window {
    rows: Range<usize>,
    columns: Range<usize>,
    stride: usize,
}

impl Lattice {
    /// A place as a row and a column, with fractions.
    fn place_of(&self, latitude_deg: f64, longitude_deg: f64) -> (f64, f64) {
        let middle_deg = self.west_deg + self.column_deg * self.columns as f64 / 2.0;
        (
            (self.north_deg - latitude_deg) / self.row_deg,
            (near(longitude_deg, middle_deg) - self.west_deg) / self.column_deg,
        )
    }

    /// One sample in so many is enough for a span.
    fn stride_for(&self, span: Span) -> f64 {
        let samples = ((span.north_deg - span.south_deg) / self.row_deg)
            .max((span.east_deg - span.west_deg) / self.column_deg);
        (FINEST_M / METRES_PER_DEGREE / self.row_deg)
            .max(samples / MOST_SAMPLES_A_SIDE)
            .ceil()
    }

    /// The rows and columns that enclose a span, which may lie beyond the grid's own.
    fn enclosing(&self, span: Span) -> [Range<f64>; 2] {
        let (row, column) = self.place_of(span.north_deg, span.west_deg);
        let rows = (span.north_deg - span.south_deg) / self.row_deg;
        let columns = (span.east_deg - span.west_deg) / self.column_deg;
        [(row, rows), (column, columns)]
            .map(|(first, count)| first.floor()..(first + count).ceil() + 1.0)
    }

    fn window(&self, span: Span) -> Option<Window> {
        let [rows, columns] = self.enclosing(span);
        let within =
            |range: Range<f64>, count: usize| range.start as usize..count.min(range.end as usize);
        let (rows, columns) = (within(rows, self.rows), within(columns, self.columns));
        (!rows.is_empty() && !columns.is_empty()).then(|| Window {
            rows,
            columns,
            stride: self.stride_for(span) as usize,
        })
    }

    fn through(&self, window: &Window) -> Self {
        Self {
            north_deg: self.north_deg - self.row_deg * window.rows.start as f64,
            west_deg: self.west_deg + self.column_deg * window.columns.start as f64,
            row_deg: self.row_deg * window.stride as f64,
            column_deg: self.column_deg * window.stride as f64,
            rows: window.rows.len().div_ceil(window.stride),
            columns: window.columns.len().div_ceil(window.stride),
        }
    }
}

impl Window {
    fn samples(&self) -> impl Iterator<Item = (usize, usize)> {
        let columns = self.columns.clone().step_by(self.stride);
        (self.rows.clone().step_by(self.stride))
            .flat_map(move |row| columns.clone().map(move |column| (row, column)))
    }
}

/// A model of the ground.
#[derive(Clone, Debug)]
pub struct Heights {
    lattice: Lattice,
    /// Row by row, with NaN for a void.
    metres: Vec<f32>,
    /// Who made it.
    pub credit: Option<String>,
}

impl Heights {
    /// How far beyond a town's roads heights are wanted, for the hills on its horizon.
    pub const MARGIN_M: f32 = 3000.0;

    /// From one figure for each sample of a lattice, row by row. One that cannot be a height is a void.
    pub fn new(lattice: Lattice, metres: impl IntoIterator<Item = f32>) -> Self {
        let or_void = |metres: f32| match ON_EARTH_M.contains(&metres) {
            true => metres,
            false => f32::NAN,
        };
        let mut metres: Vec<f32> = metres.into_iter().map(or_void).collect();
        metres.resize(lattice.rows * lattice.columns, f32::NAN);
        Self {
            lattice,
            metres,
            credit: None,
        }
    }

    /// One grid over a span, as fine as the finest of the pieces, which comes first where they overlap.
    pub fn joined(mut pieces: Vec<Self>, span: Span) -> Option<Self> {
        if pieces.len() < 2 {
            return pieces.pop();
        }
        pieces.sort_by(|a, b| a.lattice.row_deg.total_cmp(&b.lattice.row_deg));
        let finest = pieces[0].lattice;
        let ([rows, columns], stride) = (finest.enclosing(span), finest.stride_for(span));
        let lattice = Lattice {
            north_deg: finest.north_deg - finest.row_deg * rows.start,
            west_deg: finest.west_deg + finest.column_deg * columns.start,
            row_deg: finest.row_deg * stride,
            column_deg: finest.column_deg * stride,
            rows: ((rows.end - rows.start) / stride).ceil() as usize,
            columns: ((columns.end - columns.start) / stride).ceil() as usize,
        };
        let metres = (0..lattice.rows * lattice.columns).map(|index| {
            let latitude_deg =
                lattice.north_deg - lattice.row_deg * (index / lattice.columns) as f64;
            let longitude_deg =
                lattice.west_deg + lattice.column_deg * (index % lattice.columns) as f64;
            (pieces
                .iter()
                .find_map(|piece| piece.at(latitude_deg, longitude_deg)))
            .unwrap_or(f32::NAN)
        });
        Some(Self {
            credit: pieces.iter().find_map(|piece| piece.credit.clone()),
            ..Self::new(lattice, metres)
        })
    }

    /// The height at a place, unless that lies outside it or in a void.
    pub fn at(&self, latitude_deg: f64, longitude_deg: f64) -> Option<f32> {
        /// Tiles that abut have a whole step between their outermost samples.
        const OVERHANG: f64 = 0.6;
        let flanks = |place: f64, count: usize| {
            let last = count.checked_sub(1)?;
            (-OVERHANG..last as f64 + OVERHANG)
                .contains(&place)
                .then(|| {
                    let place = place.clamp(0.0, last as f64);
                    let (first, share) = (place as usize, place.fract() as f32);
                    [(first, 1.0 - share), (last.min(first + 1), share)]
                })
        };
        let (row, column) = self.lattice.place_of(latitude_deg, longitude_deg);
        let columns = flanks(column, self.lattice.columns)?;
        let (mut sum_m, mut total) = (0.0, 0.0);
        for (row, row_share) in flanks(row, self.lattice.rows)? {
            for (column, column_share) in columns {
                let metres = self.metres[row * self.lattice.columns + column];
                if !metres.is_nan() {
                    sum_m += metres * row_share * column_share;
                    total += row_share * column_share;
                }
            }
        }
        (total > 0.01).then(|| sum_m / total)
    }

    /// From one sample to the next, north to south.
    pub(crate) fn spacing_m(&self) -> f32 {
        (self.lattice.row_deg * METRES_PER_DEGREE) as f32
    }
}
