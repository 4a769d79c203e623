//! Turns a file into samples, in the order in which it has them.

mod cells;
mod columns;
mod fit;
mod stamp;
mod table;
mod times;
mod xml;

use std::borrow::Cow;
use std::io::{Cursor, Read};
use std::path::Path;

use giveway_assets::{Result, decode_text, read_file};
use giveway_roads::LatLon;

use super::log::Log;
use super::remarks::refusal;

/// Packed or unpacked.
pub(super) const LARGEST_FILE_BYTES: u64 = 64 * 1024 * 1024;

const EXTENSIONS: [&str; 5] = [".kml", ".gpx", ".tcx", ".fit", ".csv"];
/// The track among the other files of a KMZ, and of a phone's sensor logs.
const USUAL_NAMES: [&str; 2] = ["doc.kml", "location.csv"];

pub(super) fn log(name: &str, bytes: &[u8]) -> Result<Log> {
    plain_log(name, &plain(name, bytes)?)
}

/// Reads the places of a route, from a GPX, TCX or KML file, plain or packed. They need no times.
pub fn read_route(path: &Path) -> Result<Vec<LatLon>> {
    let name = path.display().to_string();
    let bytes = read_file(path, LARGEST_FILE_BYTES)?;
    let text = decode_text(&plain(&name, &bytes)?).map_err(|cause| refusal(&name, cause))?;
    let line = xml::line(&name, &text)?;
    Ok(line
        .into_iter()
        .map(|place| LatLon(place.y, place.x))
        .collect())
}

fn plain<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, [u8]>> {
    Ok(match bytes {
        [0x1F, 0x8B, ..] => unpacked(name, flate2::read::MultiGzDecoder::new(bytes))?.into(),
        [b'P', b'K', 3, 4, ..] => track_in_zip(name, bytes)?.into(),
        _ => bytes.into(),
    })
}

fn plain_log(name: &str, bytes: &[u8]) -> Result<Log> {
    if bytes.get(8..12) == Some(b".FIT") && matches!(bytes[0], 12 | 14) {
        return fit::read(name, bytes);
    }
    let text = decode_text(bytes).map_err(|cause| refusal(name, cause))?;
    match text.trim_start().chars().next() {
        None => Err(refusal(name, "the file is empty")),
        Some('<') => xml::read(name, &text),
        _ => table::read(name, &text),
    }
}

fn unpacked(name: &str, packed: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    packed
        .take(LARGEST_FILE_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| refusal(name, format!("it cannot be unpacked: {error}")))?;
    if bytes.len() as u64 > LARGEST_FILE_BYTES {
        let limit = LARGEST_FILE_BYTES >> 20;
        return Err(refusal(
            name,
            format!("unpacked, it is larger than the limit of {limit} MB"),
        ));
    }
    Ok(bytes)
}

fn track_in_zip(name: &str, bytes: &[u8]) -> Result<Vec<u8>> {
    let damaged = |error| refusal(name, format!("it cannot be unpacked: {error}"));
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let tracks: Vec<(usize, String)> = archive
        .file_names_raw()
        .map(|path| String::from_utf8_lossy(path).to_lowercase())
        .map(|path| {
            path.rsplit(['/', '\\'])
                .next()
                .unwrap_or_default()
                .to_owned()
        })
        .enumerate()
        .filter(|(_, file)| {
            !file.starts_with('.') && EXTENSIONS.iter().any(|end| file.ends_with(end))
        })
        .collect();
    let usual: Vec<_> = tracks
        .iter()
        .filter(|(_, file)| USUAL_NAMES.contains(&file.as_str()))
        .collect();
    let index = match (&tracks[..], &usual[..]) {
        ([only], _) => only.0,
        (_, [only]) => only.0,
        ([], _) => {
            return Err(refusal(
                name,
                "it holds no CSV, GPX, TCX, KML or FIT file; if it is a spreadsheet, save it as CSV",
            ));
        }
        _ => {
            return Err(refusal(
                name,
                format!("it holds {} tracks; unpack it and choose one", tracks.len()),
            ));
        }
    };
    unpacked(name, archive.by_index(index).map_err(damaged)?)
}
