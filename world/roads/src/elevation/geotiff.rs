//! GeoTIFF in latitudes and longitudes, which is also how a town's own heights are kept.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::{Cursor, Read, Seek};

use tiff::decoder::{Decoder, DecodingResult};
use tiff::encoder::colortype::Gray32Float;
use tiff::encoder::{Compression, DeflateLevel, TiffEncoder};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError, TiffResult};

use super::{Heights, Lattice, Span};

const HOW_TO_CONVERT: &str = "Convert it with `gdalwarp -t_srs EPSG:4326 FILE heights.tif`";
/// GeoTIFF's keys, and the values of them that matter.
const MODEL_TYPE: u16 = 1024;
const GEOGRAPHIC: u16 = 2;
const RASTER_TYPE: u16 = 1025;
const PIXEL_IS_POINT: u16 = 2;
const GEOGRAPHIC_TYPE: u16 = 2048;
const WGS_84: u16 = 4326;
const VERTICAL_UNITS: u16 = 4099;
const FEET: [u16; 2] = [9002, 9003];
const FOOT_M: f32 = 0.3048;

pub(super) fn is_one(head: &[u8]) -> bool {
    matches!(
        head,
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..]
    )
}

fn damaged(cause: TiffError) -> String {
    format!("cannot be read as GeoTIFF ({cause})")
}

/// The part that lies in a span. The error follows the file's name in a sentence.
pub(super) fn read(file: impl Read + Seek, span: Span) -> Result<Option<Heights>, String> {
    let mut decoder = Decoder::new(file).map_err(damaged)?;
    if !matches!(decoder.colortype().map_err(damaged)?, ColorType::Gray(16..)) {
        return Err("is a picture, not a table of heights".to_owned());
    }
    let directory = decoder
        .get_tag_u16_vec(Tag::GeoKeyDirectoryTag)
        .unwrap_or_default();
    let entries = directory.as_chunks().0.iter().skip(1);
    let keys: BTreeMap<u16, u16> = entries.map(|[key, _, _, value]| (*key, *value)).collect();
    if keys
        .get(&MODEL_TYPE)
        .is_some_and(|model| *model != GEOGRAPHIC)
    {
        return Err(format!(
            "is on a national or UTM grid, not in latitudes and longitudes. {HOW_TO_CONVERT}"
        ));
    }
    let lattice = lattice(
        &mut decoder,
        keys.get(&RASTER_TYPE) == Some(&PIXEL_IS_POINT),
    )
    .ok_or_else(|| {
        format!("does not say where on earth it lies, with north at the top. {HOW_TO_CONVERT}")
    })?;
    let Some(window) = lattice.window(span) else {
        return Ok(None);
    };
    let void = decoder.get_tag_ascii_string(Tag::GdalNodata).ok();
    let void: Option<f32> = void.and_then(|text| text.trim().parse().ok());
    let is_in_feet = keys
        .get(&VERTICAL_UNITS)
        .is_some_and(|unit| FEET.contains(unit));
    let unit_m = if is_in_feet { FOOT_M } else { 1.0 };

    // National models are far larger than memory, so only one band of strips or tiles is held at a time.
    let (width, height) = decoder.chunk_dimensions();
    let (width, height) = (width.max(1) as usize, height.max(1) as usize);
    let (mut band, mut chunks, mut metres) = (0, BTreeMap::new(), Vec::new());
    for (row, column) in window.samples() {
        if std::mem::replace(&mut band, row / height) != row / height {
            chunks.clear();
        }
        let index = (band * lattice.columns.div_ceil(width) + column / width) as u32;
        let (filled, figures) = match chunks.entry(index) {
            Entry::Occupied(chunk) => chunk.into_mut(),
            Entry::Vacant(place) => {
                let figures = figures(decoder.read_chunk(index).map_err(damaged)?);
                place.insert((decoder.chunk_data_dimensions(index).0 as usize, figures))
            }
        };
        let figure = figures
            .get(row % height * *filled + column % width)
            .copied();
        metres.push(
            (figure.filter(|figure| Some(*figure) != void))
                .map_or(f32::NAN, |figure| figure * unit_m),
        );
    }
    Ok(Some(Heights {
        credit: decoder.get_tag_ascii_string(Tag::Copyright).ok(),
        ..Heights::new(lattice.through(&window), metres)
    }))
}

fn lattice(decoder: &mut Decoder<impl Read + Seek>, is_point: bool) -> Option<Lattice> {
    /// About a centimetre.
    const FINEST_DEG: f64 = 1e-7;
    let (columns, rows) = decoder.dimensions().ok()?;
    let mut numbers = |tag| decoder.get_tag_f64_vec(tag).unwrap_or_default();
    let placing = [
        Tag::ModelPixelScaleTag,
        Tag::ModelTiepointTag,
        Tag::ModelTransformationTag,
    ]
    .map(&mut numbers);
    let (column_deg, row_deg, west_deg, north_deg) = match placing.each_ref().map(Vec::as_slice) {
        [&[across, down, ..], &[column, row, _, x, y, ..], _] => {
            (across, down, x - column * across, y + row * down)
        }
        [_, _, &[across, 0.0, _, x, 0.0, up, _, y, ..]] => (across, -up, x, y),
        _ => return None,
    };
    let to_middle = if is_point { 0.0 } else { 0.5 };
    let is_on_earth = [column_deg, row_deg]
        .iter()
        .all(|step| (FINEST_DEG..1.0).contains(step))
        && north_deg.abs() <= 91.0
        && west_deg.abs() <= 360.0;
    is_on_earth.then_some(Lattice {
        north_deg: north_deg - to_middle * row_deg,
        west_deg: west_deg + to_middle * column_deg,
        row_deg,
        column_deg,
        rows: rows as usize,
        columns: columns as usize,
    })
}

fn figures(chunk: DecodingResult) -> Vec<f32> {
    match chunk {
        DecodingResult::F32(figures) => figures,
        DecodingResult::F64(figures) => figures.into_iter().map(|it| it as f32).collect(),
        DecodingResult::I16(figures) => figures.into_iter().map(f32::from).collect(),
        DecodingResult::U16(figures) => figures.into_iter().map(f32::from).collect(),
        DecodingResult::I32(figures) => figures.into_iter().map(|it| it as f32).collect(),
        DecodingResult::U32(figures) => figures.into_iter().map(|it| it as f32).collect(),
        _ => Vec::new(),
    }
}

impl Heights {
    /// As a GeoTIFF file.
    pub fn to_geotiff(&self) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        self.write(&mut file).expect("memory takes any grid");
        file.into_inner()
    }

    fn write(&self, file: &mut Cursor<Vec<u8>>) -> TiffResult<()> {
        let lattice = self.lattice;
        let mut encoder =
            TiffEncoder::new(file)?.with_compression(Compression::Deflate(DeflateLevel::Fast));
        let mut image =
            encoder.new_image::<Gray32Float>(lattice.columns as u32, lattice.rows as u32)?;
        let keys = [
            [1, 1, 0, 3],
            [MODEL_TYPE, 0, 1, GEOGRAPHIC],
            [RASTER_TYPE, 0, 1, PIXEL_IS_POINT],
            [GEOGRAPHIC_TYPE, 0, 1, WGS_84],
        ];
        let (tags, corner) = (
            image.encoder(),
            [0.0, 0.0, 0.0, lattice.west_deg, lattice.north_deg, 0.0],
        );
        tags.write_tag(Tag::GeoKeyDirectoryTag, keys.as_flattened())?;
        tags.write_tag(
            Tag::ModelPixelScaleTag,
            &[lattice.column_deg, lattice.row_deg, 0.0][..],
        )?;
        tags.write_tag(Tag::ModelTiepointTag, &corner[..])?;
        if let Some(credit) = self.credit.as_deref().filter(|credit| credit.is_ascii()) {
            tags.write_tag(Tag::Copyright, credit)?;
        }
        image.write_data(&self.metres)
    }
}
