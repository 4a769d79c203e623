//! libFuzzer's way into the parser that `$PARSER` names. Any input may be refused, but none may panic or hang.
//!
//! It is not built on `libfuzzer-sys`, whose build script would change a feature under Bevy and so rebuild it.
#![no_main]

use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::GzEncoder;
use giveway_assets::{Content, Document, Home, Result, decode_text};
use giveway_drive::Recording;
use giveway_roads::{RoadCode, Town};
use giveway_rules::Drive;

type Parser = fn(&[u8]) -> Result<()>;

const MAP: &[u8] = include_bytes!("seeds/tags.osm");

static CONTENT: LazyLock<Content> = LazyLock::new(Content::shipped);
static PARSER: LazyLock<Parser> = LazyLock::new(|| match std::env::var("PARSER").as_deref() {
    Ok("ron") => ron,
    Ok("osm") => osm,
    Ok("condition") => condition,
    Ok("drive") => drive,
    Ok("heights") => heights,
    Ok("corrections") => corrections,
    Ok("recording") => recording,
    other => panic!("PARSER names no parser: {other:?}"),
});

/// The text before a blank line is patched with the text after it.
fn ron(bytes: &[u8]) -> Result<()> {
    let text = decode_text(bytes)?;
    let (base, patch) = text.split_once("\n\n").unwrap_or((&text, &text));
    let merged =
        Document::parse("patch.ron", patch)?.merged_over(&Document::parse("base.ron", base)?);
    merged.read::<serde_json::Value>().map(drop)
}

/// Writes a file, and gives its path.
fn file(name: &str, bytes: &[u8]) -> PathBuf {
    static FOLDER: LazyLock<Home> =
        LazyLock::new(|| Home::throwaway().expect("there is a temporary folder"));
    let path = FOLDER.path().join(name);
    std::fs::write(&path, bytes).expect("the temporary folder can be written");
    path
}

/// The XML and its tags, and the building of whatever they describe.
fn osm(bytes: &[u8]) -> Result<()> {
    static CODE: LazyLock<RoadCode> =
        LazyLock::new(|| RoadCode::load(&CONTENT, "de").expect("the shipped pack loads"));
    let path = file("map.osm", bytes);
    Town::load(&CONTENT, &path.to_string_lossy(), &CODE, &|_| {}).map(drop)
}

/// A GeoTIFF file, and the building of a town on it.
fn heights(bytes: &[u8]) -> Result<()> {
    file("map.heights.tif", bytes);
    osm(MAP)
}

fn corrections(bytes: &[u8]) -> Result<()> {
    file("map.corrections.ron", bytes);
    osm(MAP)
}

/// The lines inside the packing, which no guess would get through.
fn recording(bytes: &[u8]) -> Result<()> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::none());
    let packed = packed.write_all(bytes).and_then(|()| packed.finish());
    Recording::load(file("drive.gwr", &packed.expect("memory takes anything"))).map(drop)
}

fn condition(bytes: &[u8]) -> Result<()> {
    let condition = giveway_roads::Circumstances::try_from(decode_text(bytes)?)
        .map_err(giveway_assets::Problem::new)?;
    condition.hold(
        giveway_roads::UserClass::Car.into(),
        giveway_roads::When::new(0, 12.0),
    );
    Ok(())
}

/// Every format of recorded drive, plain or packed.
fn drive(bytes: &[u8]) -> Result<()> {
    Drive::parse("drive", bytes).map(drop)
}

/// # Safety
///
/// `data` must point to `size` bytes.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
unsafe extern "C" fn LLVMFuzzerTestOneInput(data: *const u8, size: usize) -> i32 {
    // SAFETY: libFuzzer passes a buffer of its own, which is never null.
    let bytes = unsafe { std::slice::from_raw_parts(data, size) };
    // Quoting the faulty line is part of the job.
    black_box(PARSER(bytes).err().map(|problems| problems.to_string()));
    0
}
