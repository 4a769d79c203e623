//! SRTM's `.hgt`: a square degree of big-endian heights, named after its south-western corner.

use super::{Heights, Lattice, Span};

const SIDES: [usize; 2] = [1201, 3601];
pub(super) const LARGEST_BYTES: u64 = 2 * 3601 * 3601;

/// The latitude and longitude in a name such as `N49E011.hgt`.
fn corner(name: &str) -> Option<(f64, f64)> {
    let name = name
        .get(..7)
        .filter(|name| name.is_ascii())?
        .to_ascii_uppercase();
    let degrees = |part: &str, [positive, negative]: [&str; 2]| {
        let figure = f64::from(part[1..].parse::<u8>().ok()?);
        (part.starts_with(positive).then_some(figure))
            .or(part.starts_with(negative).then_some(-figure))
    };
    degrees(&name[..3], ["N", "S"]).zip(degrees(&name[3..], ["E", "W"]))
}

/// The name of the tile that a place lies in.
pub(crate) fn tile_name(latitude_deg: f64, longitude_deg: f64) -> String {
    let (south, west) = (latitude_deg.floor() as i32, longitude_deg.floor() as i32);
    let (north_or_south, east_or_west) = (
        ["N", "S"][usize::from(south < 0)],
        ["E", "W"][usize::from(west < 0)],
    );
    format!(
        "{north_or_south}{:02}{east_or_west}{:03}.hgt",
        south.abs(),
        west.abs()
    )
}

fn lattice((south_deg, west_deg): (f64, f64), side: usize) -> Lattice {
    let step_deg = 1.0 / (side - 1) as f64;
    Lattice {
        north_deg: south_deg + 1.0,
        west_deg,
        row_deg: step_deg,
        column_deg: step_deg,
        rows: side,
        columns: side,
    }
}

/// Whether a file's name says that it is a tile of some other place.
pub(super) fn lies_elsewhere(name: &str, span: Span) -> bool {
    corner(name).is_some_and(|corner| lattice(corner, SIDES[0]).window(span).is_none())
}

/// The part that lies in a span. The error follows the file's name in a sentence.
pub(super) fn read(name: &str, bytes: &[u8], span: Span) -> Result<Option<Heights>, String> {
    let side = SIDES
        .into_iter()
        .find(|side| 2 * side * side == bytes.len());
    let (Some(side), Some(corner)) = (side, corner(name)) else {
        return Err(match (side, corner(name)) {
            (Some(_), _) => "has lost the name that says where it lies, such as N49E011.hgt",
            (_, Some(_)) => {
                "is cut short or damaged: an SRTM tile holds 1201 or 3601 heights each way"
            }
            _ => "is neither an SRTM tile nor a GeoTIFF file",
        }
        .to_owned());
    };
    let lattice = lattice(corner, side);
    let (samples, _) = bytes.as_chunks();
    let metres = |(row, column)| f32::from(i16::from_be_bytes(samples[row * side + column]));
    Ok((lattice.window(span))
        .map(|window| Heights::new(lattice.through(&window), window.samples().map(metres))))
}
