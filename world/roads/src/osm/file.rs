//! Tells a file's format from its first bytes, and reads it within the size limits.

use std::io::Read;
use std::path::{Path, PathBuf};

use giveway_assets::{Result, decode_text, refuse};
use osmpbf::{BlobDecode, BlobReader, Element, RelMemberType};

use super::extract::{Extract, HOW_TO_CROP, Member, OsmWay, Relation};
use super::tags::Tags;
use super::xml;

const MEGABYTE: u64 = 1 << 20;
/// For PBF, gzip and bzip2.
const LARGEST_PACKED_BYTES: u64 = 24 * MEGABYTE;
const LARGEST_XML_BYTES: u64 = crate::Town::LARGEST_FILE_BYTES;
pub(super) const MOST_NODES: usize = 4_000_000;
/// From the outermost in.
pub(crate) const MAP_ENDINGS: [&str; 5] = [".gz", ".bz2", ".pbf", ".osm", ".xml"];
const UNDERSTOOD_FEATURES: [&str; 3] = ["OsmSchema-V0.6", "DenseNodes", "LocationsOnWays"];

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Pbf,
    Gzip,
    Bzip2,
    Zip,
    Xml,
}

impl Format {
    fn of(head: &[u8]) -> Self {
        match head {
            [0x1f, 0x8b, ..] => Self::Gzip,
            [b'B', b'Z', b'h', ..] => Self::Bzip2,
            [b'P', b'K', 3, 4, ..] => Self::Zip,
            [0, 0, _, _, 0x0a, ..] => Self::Pbf,
            _ => Self::Xml,
        }
    }
}

/// The file beside a map that has its name, with another ending.
pub(crate) fn beside(map: &Path, ending: &str) -> PathBuf {
    let mut name = map
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    for own in MAP_ENDINGS {
        if name.to_ascii_lowercase().ends_with(own) {
            name.truncate(name.len() - own.len());
        }
    }
    map.with_file_name(name + ending)
}

/// A map's bytes, unless there are too many.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>> {
    let bytes_on_disk = path.metadata().map_or(0, |metadata| metadata.len());
    if bytes_on_disk > LARGEST_PACKED_BYTES {
        let mut head = [0; 8];
        let opened = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut head));
        let may_be_larger = matches!(Format::of(&head), Format::Xml | Format::Zip);
        if opened.is_ok() && (!may_be_larger || bytes_on_disk > LARGEST_XML_BYTES) {
            refuse!("{} {}", path.display(), too_large());
        }
    }
    giveway_assets::read_file(path, LARGEST_XML_BYTES)
}

pub(super) fn too_large() -> String {
    let packed = LARGEST_PACKED_BYTES / MEGABYTE;
    let xml = LARGEST_XML_BYTES / MEGABYTE;
    format!(
        "is too large: the limits are {packed} MB of PBF or compressed XML, {xml} MB of XML and {MOST_NODES} nodes. {HOW_TO_CROP}"
    )
}

/// The error follows the file's name in a sentence.
pub(super) fn parse(bytes: &[u8], progress: &dyn Fn(f32)) -> Result<Extract, String> {
    let unpacked = match Format::of(bytes) {
        Format::Gzip => &unpack(flate2::read::MultiGzDecoder::new(bytes))?,
        Format::Bzip2 => &unpack(bzip2::read::MultiBzDecoder::new(bytes))?,
        _ => bytes,
    };
    match Format::of(unpacked) {
        Format::Pbf => read_pbf(unpacked, progress),
        Format::Xml => {
            let text = decode_text(unpacked).map_err(|_| xml::NOT_A_MAP.to_owned())?;
            xml::read(&text, progress)
        }
        _ => Err("is an archive: unpack it, and open the map inside".to_owned()),
    }
}

fn unpack(decoder: impl Read) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = decoder.take(LARGEST_XML_BYTES + 1).read_to_end(&mut bytes);
    match read.map_err(|error| damaged(&error))? as u64 {
        ..=LARGEST_XML_BYTES => Ok(bytes),
        _ => Err(too_large()),
    }
}

pub(super) fn damaged(cause: &dyn std::fmt::Display) -> String {
    format!("is cut short or damaged ({cause}); download or export it again")
}

fn read_pbf(bytes: &[u8], progress: &dyn Fn(f32)) -> Result<Extract, String> {
    let blobs: Vec<_> = BlobReader::new(bytes)
        .collect::<Result<_, _>>()
        .map_err(|error| damaged(&error))?;
    let mut extract = Extract::default();
    for (index, blob) in blobs.iter().enumerate() {
        match blob.decode().map_err(|error| damaged(&error))? {
            BlobDecode::OsmHeader(header) => {
                header
                    .required_features()
                    .iter()
                    .try_for_each(|feature| check_feature(feature))?;
                if let Some(edge) = header.bbox() {
                    extract.add_bounds([(edge.bottom, edge.left), (edge.top, edge.right)]);
                }
            }
            BlobDecode::OsmData(block) => block
                .elements()
                .for_each(|element| add(&mut extract, element)),
            BlobDecode::Unknown(_) => {}
        }
        if extract.nodes.len() > MOST_NODES {
            return Err(too_large());
        }
        progress(index as f32 / blobs.len() as f32);
    }
    Ok(extract)
}

fn check_feature(feature: &str) -> Result<(), String> {
    match feature {
        _ if UNDERSTOOD_FEATURES.contains(&feature) => Ok(()),
        "HistoricalInformation" => Err("holds the map's history, with every street as it ever was. Take today's out of it with `osmium time-filter -o town.osm.pbf FILE`".to_owned()),
        _ => Err(format!(
            "needs a reader that knows `{}`. Convert it with `osmium cat -o town.osm FILE`",
            feature.escape_debug()
        )),
    }
}

fn add(extract: &mut Extract, element: Element) {
    match element {
        Element::Node(node) => {
            extract.add_node(node.id(), (node.lat(), node.lon()), node.tags().collect())
        }
        Element::DenseNode(node) => {
            extract.add_node(node.id(), (node.lat(), node.lon()), node.tags().collect())
        }
        Element::Way(way) => {
            for (id, place) in way.refs().zip(way.node_locations()) {
                extract.add_node(id, (place.lat(), place.lon()), Tags::default());
            }
            extract.ways.push(OsmWay {
                id: way.id(),
                nodes: way.refs().collect(),
                tags: way.tags().collect(),
            });
        }
        Element::Relation(relation) => {
            let members = relation
                .members()
                .filter(|member| member.member_type != RelMemberType::Relation);
            let members = members.map(|member| Member {
                id: member.member_id,
                is_way: member.member_type == RelMemberType::Way,
                role: member.role().unwrap_or_default().to_owned(),
            });
            extract.relations.push(Relation {
                members: members.collect(),
                tags: relation.tags().collect(),
            });
        }
    }
}
