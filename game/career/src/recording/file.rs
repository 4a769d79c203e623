//! The file of a recording: lines of JSON inside gzip, whose checksum shows any damage.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::sync::Arc;

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use giveway_assets::{Problem, Result, read_file, write_atomically};
use giveway_rules::Statement;
use serde::{Deserialize, Serialize};

use super::input::Input;
use super::{Header, Model, Recording, Snapshot};

pub(super) const FORMAT: u32 = 1;
const MEGABYTE: u64 = 1 << 20;
const LARGEST_FILE: u64 = 256 * MEGABYTE;
const LARGEST_UNPACKED: u64 = 1024 * MEGABYTE;
const LONGEST_LINE: u64 = MEGABYTE;

/// Each line after the header.
#[derive(Serialize, Deserialize)]
pub(super) enum Line {
    Model(Model),
    Snapshot(Arc<Snapshot>),
    Offence(Box<Statement>),
    /// After this many ticks.
    Input(u64, Input),
    Hash(u64, String),
}

/// Packs lines as they come, so that a long drive takes little memory.
pub(super) struct Writer(GzEncoder<Vec<u8>>, u64);

impl Writer {
    pub fn new(header: &Header) -> Self {
        let mut writer = Self(GzEncoder::new(Vec::new(), Compression::fast()), 0);
        writer.write(header);
        writer
    }

    pub fn write(&mut self, line: &impl Serialize) {
        let mut text = serde_json::to_vec(line).expect("a line has only text for keys");
        text.push(b'\n');
        self.1 += text.len() as u64;
        self.0.write_all(&text).expect("it is written to memory");
    }

    /// Whether much more would make a file that cannot be read back.
    pub fn is_full(&self) -> bool {
        self.1 > LARGEST_UNPACKED * 9 / 10 || self.0.get_ref().len() as u64 > LARGEST_FILE * 9 / 10
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.finish().expect("it is written to memory")
    }
}

impl Recording {
    /// Reads a recording or a clip.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        parse(&read_file(path, LARGEST_FILE)?)
            .map_err(|cause| Problem::new(format!("{} {cause}", path.display())).into())
    }

    /// Writes it, in place of any file there.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let mut writer = Writer::new(&self.header);
        let lines = (self.models.iter().cloned().map(Line::Model))
            .chain(self.snapshots.iter().cloned().map(Line::Snapshot))
            .chain(
                self.offences
                    .iter()
                    .cloned()
                    .map(|offence| Line::Offence(offence.into())),
            )
            .chain(
                self.inputs
                    .iter()
                    .cloned()
                    .map(|(tick, input)| Line::Input(tick, input)),
            )
            .chain(
                self.hashes
                    .iter()
                    .cloned()
                    .map(|(tick, hash)| Line::Hash(tick, hash)),
            );
        lines.for_each(|line| writer.write(&line));
        write_atomically(path, writer.finish())
    }
}

/// The error is the rest of a sentence that starts with the file's name.
fn parse(bytes: &[u8]) -> std::result::Result<Recording, String> {
    #[derive(Deserialize)]
    struct Version {
        giveway_recording: u32,
    }
    const NOT_ONE: &str = "is not a Give Way recording";
    let damaged = |cause: &dyn std::fmt::Display| {
        format!("is damaged or cut short ({cause}), and cannot be played")
    };
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return Err(NOT_ONE.into());
    }
    let (mut reader, mut line, mut unpacked) =
        (BufReader::new(GzDecoder::new(bytes)), Vec::new(), 0);
    let mut next_line = |line: &mut Vec<u8>| {
        line.clear();
        unpacked += reader
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', line)
            .map_err(|cause| damaged(&cause))? as u64;
        match unpacked > LARGEST_UNPACKED {
            true => Err(format!(
                "unpacks to more than the limit of {} MB",
                LARGEST_UNPACKED / MEGABYTE
            )),
            false => Ok(!line.is_empty()),
        }
    };

    next_line(&mut line)?;
    let version = serde_json::from_slice::<Version>(&line)
        .map_err(|_| format!("{NOT_ONE}, or is damaged at its start"))?
        .giveway_recording;
    if version > FORMAT {
        return Err(format!(
            "is in format {version}, and this version of the game reads up to {FORMAT}; update the game to play it"
        ));
    }
    let mut recording =
        Recording::empty(serde_json::from_slice(&line).map_err(|cause| damaged(&cause))?);
    while next_line(&mut line)? {
        match serde_json::from_slice(&line).map_err(|cause| damaged(&cause))? {
            Line::Model(model) => recording.models.push(model),
            Line::Snapshot(snapshot) => recording.snapshots.push(snapshot),
            Line::Offence(statement) => recording.offences.push(*statement),
            Line::Input(tick, input) => recording.inputs.push((tick, input)),
            Line::Hash(tick, hash) => recording.hashes.push((tick, hash)),
        }
    }
    fault_in(&recording).map_or(Ok(()), |fault| Err(damaged(&fault)))?;
    Ok(recording)
}

/// What no recorder would have written.
fn fault_in(recording: &Recording) -> Option<&'static str> {
    let Recording {
        snapshots,
        models,
        inputs,
        hashes,
        ..
    } = recording;
    let is_whole = |snapshot: &Arc<Snapshot>| {
        !snapshot.figures.is_empty()
            && snapshot
                .figures
                .iter()
                .all(|figure| figure.model() < models.len())
    };
    // Each snapshot stands for a step, so a short file cannot ask for a long run.
    let most_ticks =
        (snapshots.len() as u64 + 1) * u64::from(giveway_sim::PHYSICS_HZ / giveway_sim::TRAFFIC_HZ);
    [
        (snapshots.is_empty(), "it holds no pictures"),
        (!snapshots.iter().all(is_whole), "a vehicle is missing"),
        (
            !snapshots.is_sorted_by(|a, b| a.t_s < b.t_s)
                || !inputs.is_sorted_by_key(|(tick, _)| *tick),
            "its times are out of order",
        ),
        (
            !hashes.is_sorted_by_key(|(tick, _)| *tick)
                || hashes.iter().any(|(tick, _)| *tick > most_ticks),
            "its hashes are out of place",
        ),
    ]
    .into_iter()
    .find_map(|(is_so, fault)| is_so.then_some(fault))
}
