//! Heights from Terrarium tiles: pictures of the web's Mercator map whose colours are metres.

use std::f64::consts::PI;
use std::io::Cursor;
use std::time::Duration;

use giveway_assets::{Result, refuse};
use giveway_roads::{Heights, Lattice, Span};

use crate::line::{Line, Request, Setback};

/// About 25 m to a pixel in Europe, which is as fine as most of the world has been surveyed.
const ZOOM: u8 = 12;
const TILES_ROUND: f64 = (1 << ZOOM) as f64;
const MOST_TILES: usize = 150;
const CREDIT: &str = "Heights: Terrain Tiles by Mapzen, from USGS, NASA, Copernicus and others";

fn row_of(latitude_deg: f64) -> f64 {
    (1.0 - libm::asinh(libm::tan(latitude_deg.to_radians())) / PI) / 2.0 * TILES_ROUND
}

fn latitude_of(row: f64) -> f64 {
    libm::atan(libm::sinh(PI * (1.0 - 2.0 * row / TILES_ROUND))).to_degrees()
}

impl Line {
    /// `progress` hears of shares from 0 to 1.
    pub(crate) fn heights(&self, span: Span, progress: &dyn Fn(f32)) -> Result<Option<Heights>> {
        let folder = self.services.terrain.trim_end_matches('/');
        if folder.is_empty() {
            return Ok(None);
        }
        let [west, east] = [span.west_deg, span.east_deg]
            .map(|degrees| ((degrees + 180.0) / 360.0 * TILES_ROUND).floor() as i32);
        let [north, south] = [span.north_deg, span.south_deg]
            .map(|degrees| row_of(degrees.clamp(-85.0, 85.0)) as i32);
        let tiles = (north..=south).flat_map(|row| (west..=east).map(move |column| (column, row)));
        let tiles: Vec<(i32, i32)> = tiles.take(MOST_TILES + 1).collect();
        if tiles.len() > MOST_TILES {
            refuse!(
                "So near to the pole, that area needs more than {MOST_TILES} tiles of heights. Choose a smaller one."
            );
        }
        let mut pieces = Vec::new();
        for &(column, row) in &tiles {
            progress(pieces.len() as f32 / tiles.len() as f32);
            let request = Request {
                service: "terrain service",
                url: &format!("{folder}/{ZOOM}/{}/{row}.png", column.rem_euclid(1 << ZOOM)),
                fields: &[],
                is_posted: false,
                patience: Duration::from_secs(20),
                most_megabytes: 4,
            };
            pieces.push(self.ask(&request, &|_| (), |bytes| read_tile(&bytes, column, row))?);
        }
        let mut heights = Heights::joined(pieces, span);
        heights
            .iter_mut()
            .for_each(|heights| heights.credit = Some(CREDIT.to_owned()));
        Ok(heights)
    }
}

fn read_tile(bytes: &[u8], column: i32, row: i32) -> Result<Heights, Setback> {
    const SIDES: std::ops::RangeInclusive<usize> = 16..=1024;
    let not_one =
        || Setback::Lasting("did not answer with a tile of heights. Check its address".to_owned());
    let setback = |cause| match cause {
        png::DecodingError::IoError(_) if bytes.starts_with(b"\x89PNG") => {
            Setback::Passing("broke off its answer".to_owned(), None)
        }
        _ => not_one(),
    };
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(setback)?;
    let (side, channels) = (
        reader.info().width as usize,
        reader.output_color_type().0.samples(),
    );
    if !SIDES.contains(&side) || reader.info().height as usize != side || channels < 3 {
        return Err(not_one());
    }
    let mut pixels = vec![0; side * side * channels];
    reader.next_frame(&mut pixels).map_err(setback)?;
    // Within one tile, Mercator's rows are as good as evenly spaced.
    let [north_deg, south_deg] = [row, row + 1].map(|edge| latitude_of(edge.into()));
    let (row_deg, column_deg) = (
        (north_deg - south_deg) / side as f64,
        360.0 / TILES_ROUND / side as f64,
    );
    let lattice = Lattice {
        north_deg: north_deg - row_deg / 2.0,
        west_deg: f64::from(column) / TILES_ROUND * 360.0 - 180.0 + column_deg / 2.0,
        row_deg,
        column_deg,
        rows: side,
        columns: side,
    };
    let metres = |pixel: &[u8]| {
        f32::from(pixel[0]) * 256.0 + f32::from(pixel[1]) + f32::from(pixel[2]) / 256.0 - 32768.0
    };
    Ok(Heights::new(lattice, pixels.chunks(channels).map(metres)))
}
