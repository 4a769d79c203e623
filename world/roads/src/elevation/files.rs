//! Finds a span's heights in a file or a folder of files.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use giveway_assets::{Problem, Result, refuse};

use super::{Heights, Span, geotiff, srtm};

const ENDINGS: [&str; 5] = [".hgt", ".hgt.zip", ".hgt.gz", ".tif", ".tiff"];

impl Heights {
    /// Whether a file is named as files of heights are.
    pub fn is_named_as_one(name: &str) -> bool {
        let name = name.to_lowercase();
        !name.starts_with('.') && ENDINGS.iter().any(|ending| name.ends_with(ending))
    }

    /// Reads as much of a span as an SRTM tile, a GeoTIFF file or a folder of them holds.
    pub fn read(path: &Path, span: Span) -> Result<Self> {
        let unreadable =
            |path: &Path, cause| Problem::new(format!("cannot read {}: {cause}", path.display()));
        let name_of = |file: &Path| {
            file.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        let mut files: Vec<PathBuf> = vec![path.to_owned()];
        if path.is_dir() {
            let entries = path.read_dir().map_err(|cause| unreadable(path, cause))?;
            files = entries.flatten().map(|entry| entry.path()).collect();
            files.retain(|file| {
                Self::is_named_as_one(&name_of(file)) && !srtm::lies_elsewhere(&name_of(file), span)
            });
            files.sort();
        }
        let mut pieces = Vec::new();
        for file in files {
            let opened = File::open(&file).map_err(|cause| unreadable(&file, cause))?;
            let piece = read(&name_of(&file), BufReader::new(opened), span);
            pieces.extend(
                piece.map_err(|cause| Problem::new(format!("{} {cause}", file.display())))?,
            );
        }
        Self::joined(pieces, span).map_or_else(|| none_for(&path.display().to_string(), span), Ok)
    }

    /// The same, from a file that is in memory.
    pub(crate) fn parse(name: &str, bytes: &[u8], span: Span) -> Result<Self> {
        let last_part = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let piece = read(last_part, Cursor::new(bytes), span);
        (piece.map_err(|cause| Problem::new(format!("{name} {cause}")))?)
            .map_or_else(|| none_for(name, span), Ok)
    }
}

pub(crate) fn none_for<T>(name: &str, span: Span) -> Result<T> {
    let latitude_deg = span.south_deg.midpoint(span.north_deg);
    let longitude_deg = super::near(span.west_deg.midpoint(span.east_deg), 0.0);
    refuse!(
        "{name} has no heights for this town, which lies at {latitude_deg:.3}, {longitude_deg:.3}. Its SRTM tile is {}",
        srtm::tile_name(latitude_deg, longitude_deg)
    )
}

/// The content decides the format. The error follows the file's name in a sentence.
fn read(name: &str, mut file: impl BufRead + Seek, span: Span) -> Result<Option<Heights>, String> {
    let damaged = |cause: &dyn std::fmt::Display| format!("is cut short or damaged ({cause})");
    let read_tile = |name: &str, tile: &mut dyn Read| {
        let mut bytes = Vec::new();
        (tile.take(srtm::LARGEST_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|cause| damaged(&cause))?;
        srtm::read(name, &bytes, span)
    };
    match file.fill_buf().map_err(|cause| damaged(&cause))? {
        head if geotiff::is_one(head) => geotiff::read(file, span),
        [0x1f, 0x8b, 8, ..] => read_tile(name, &mut flate2::bufread::MultiGzDecoder::new(file)),
        [b'P', b'K', 3, 4, ..] => {
            let mut archive = zip::ZipArchive::new(file).map_err(|cause| damaged(&cause))?;
            for index in 0..archive.len() {
                let mut entry = archive.by_index(index).map_err(|cause| damaged(&cause))?;
                let inner = String::from_utf8_lossy(entry.name_raw()).to_lowercase();
                let inner = inner.rsplit(['/', '\\']).next().unwrap_or_default();
                if inner.ends_with(".hgt") && !inner.starts_with('.') {
                    return read_tile(inner, &mut entry);
                }
            }
            Err("is an archive with no `.hgt` tile in it: unpack it first".to_owned())
        }
        _ => read_tile(name, &mut file),
    }
}
