//! Writes a recording's lines as they come.

use std::io::{self, Write};
use std::path::Path;

use base64::prelude::*;
use flate2::Compression;
use flate2::write::GzEncoder;
use giveway_assets::{Result, write_atomically};
use giveway_roads::TownSource;
use serde::Serialize;

use super::Recording;
use super::line::{Enclosure, FORMAT, Header, Line, last_part};

/// An enclosed file is cut into pieces of this size, so that no line is long.
const PIECE_BYTES: usize = 48 << 10;

pub(super) struct Writer<W: Write>(GzEncoder<W>);

/// The files that a drive was made from, so that it can be shown without them.
#[derive(Default)]
pub(super) struct Enclosures(Vec<(Enclosure, Vec<u8>)>);

impl Enclosures {
    pub fn of(header: &Header) -> Result<Self> {
        let (mut options, mut files) = (header.options.clone(), Vec::new());
        for enclosure in Enclosure::ALL {
            let path = Path::new(enclosure.in_options(&mut options));
            if path.is_absolute() && path.is_file() {
                files.push((
                    enclosure,
                    match enclosure {
                        Enclosure::Town => TownSource::pack_file_to_share(path)?,
                        Enclosure::Vehicle => TownSource::pack_file(path)?,
                    },
                ));
            }
        }
        Ok(Self(files))
    }
}

impl<W: Write> Writer<W> {
    /// Writes the header, without its paths, since they hold the user's name.
    pub fn new(sink: W, header: &Header, enclosures: &Enclosures) -> io::Result<Self> {
        let mut header = Header {
            giveway_recording: FORMAT,
            ..header.clone()
        };
        for enclosure in Enclosure::ALL {
            let id_or_path = enclosure.in_options(&mut header.options);
            *id_or_path = last_part(id_or_path).to_owned();
        }
        let mut writer = Self(GzEncoder::new(sink, Compression::fast()));
        writer.write(&header)?;
        for (enclosure, bytes) in &enclosures.0 {
            for piece in bytes.chunks(PIECE_BYTES) {
                writer.write(&Line::Enclosed(*enclosure, BASE64_STANDARD.encode(piece)))?;
            }
        }
        Ok(writer)
    }

    pub fn write(&mut self, line: &impl Serialize) -> io::Result<()> {
        let mut text = serde_json::to_vec(line)?;
        text.push(b'\n');
        self.0.write_all(&text)
    }

    /// Makes all so far readable, should the process be killed.
    pub fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }

    pub fn finish(self) -> io::Result<W> {
        self.0.finish()
    }
}

impl Recording {
    /// Writes its pictures and offences, with its town, in place of any file there.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_atomically(path, self.packed(&Enclosures::of(&self.header)?))
    }

    /// As [`Self::save`], for a folder that keeps the town already.
    pub fn save_without_town(&self, path: &Path) -> Result<()> {
        write_atomically(path, self.packed(&Enclosures::default()))
    }

    fn packed(&self, enclosures: &Enclosures) -> Vec<u8> {
        let offences = self.offences.iter().cloned().map(Box::new);
        let mut lines = (self.models.iter().cloned().map(Line::Model))
            .chain(self.snapshots.iter().cloned().map(Line::Snapshot))
            .chain(offences.map(Line::Offence));
        // Only a whole drive is run again from its start, which may be the player's door.
        let mut header = self.header.clone();
        header.options.start = None;
        let mut pack = || {
            let mut writer = Writer::new(Vec::new(), &header, enclosures)?;
            lines.try_for_each(|line| writer.write(&line))?;
            writer.finish()
        };
        pack().expect("it is written to memory")
    }
}
