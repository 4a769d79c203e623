//! Finds what a town is made from: a RON town, or a map with its heights and corrections.

use std::borrow::Cow;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use giveway_assets::{Content, Document, Problem, Result, decode_text, read_file, refuse};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::elevation::none_for;
use crate::osm::{MAP_ENDINGS, beside};
use crate::polygon::Bounds;
use crate::{
    Corrections, Heights, LocalLaw, Projection, Relief, RoadCode, Span, StreetPlan, Town, authored,
    build, osm,
};

/// The share of loading that goes on reading the file.
const READING_SHARE: f32 = 0.25;
const HEIGHTS_ENDING: &str = ".heights.tif";
/// What the files of a packed town are called, before their endings.
const PACKED_STEM: &str = "giveway-town";
const PACKED_MAP: &str = ".osm";

fn is_ron(path: &Path) -> bool {
    (path.extension()).is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// What a town is built from.
pub struct TownSource<'a>(Kind<'a>);

enum Kind<'a> {
    Drawn(Document),
    Mapped(Box<MapFiles<'a>>),
}

struct MapFiles<'a> {
    /// For messages, and for the town's name.
    path: PathBuf,
    map: Cow<'a, [u8]>,
    heights: Option<HeightsIn<'a>>,
    corrections: Corrections,
}

enum HeightsIn<'a> {
    Files(PathBuf),
    Memory(String, Cow<'a, [u8]>),
}

impl<'a> TownSource<'a> {
    /// An installed town, a RON town on disk, or an OpenStreetMap file with whatever lies beside it.
    pub fn find(content: &'a Content, id_or_path: &str) -> Result<Self> {
        let path = Path::new(id_or_path);
        let is_file = id_or_path.contains(['/', '\\', '.']) || path.is_file();
        let mut installed = content.files_under("towns");
        let own = ["/", "."].map(|then| format!("towns/{id_or_path}{then}").to_lowercase());
        installed.retain(|path| own.iter().any(|own| path.to_lowercase().starts_with(own)));
        Ok(Self(match () {
            () if content.has(&format!("towns/{id_or_path}.ron"))
                || is_ron(path)
                || !is_file && installed.is_empty() =>
            {
                Kind::Drawn(content.document_by_id_or_file("towns", id_or_path)?)
            }
            () if is_file => Kind::Mapped(MapFiles::at(path)?.into()),
            () => Kind::Mapped(MapFiles::installed(content, id_or_path, &installed)?.into()),
        }))
    }

    /// The same on the ground of an SRTM tile, a GeoTIFF file or a folder of them.
    pub fn with_heights(mut self, path: &Path) -> Result<Self> {
        match &mut self.0 {
            Kind::Drawn(_) => {
                refuse!("heights are for a map of a real place, and a RON town has its own")
            }
            Kind::Mapped(files) => files.heights = Some(HeightsIn::Files(path.to_owned())),
        }
        Ok(self)
    }

    /// The same with other corrections, if it is a map.
    pub fn with_corrections(mut self, corrections: Corrections) -> Self {
        if let Kind::Mapped(files) = &mut self.0 {
            files.corrections = corrections;
        }
        self
    }

    /// A map's. A RON town has none.
    pub fn corrections(&self) -> Option<&Corrections> {
        Some(&self.files()?.corrections)
    }

    /// Where a map's own heights are kept.
    pub fn heights_beside(map: &Path) -> PathBuf {
        beside(map, HEIGHTS_ENDING)
    }

    fn files(&self) -> Option<&MapFiles<'a>> {
        match &self.0 {
            Kind::Drawn(_) => None,
            Kind::Mapped(files) => Some(files),
        }
    }

    /// `progress` hears of shares from 0 to 1.
    pub fn build(&self, code: &RoadCode, progress: &dyn Fn(f32)) -> Result<Town> {
        let plan = match &self.0 {
            Kind::Drawn(document) => authored::read(document)?,
            Kind::Mapped(files) => files.plan(code, &|share| progress(READING_SHARE * share))?,
        };
        build::build(plan, code, &|share| {
            progress(READING_SHARE + (1.0 - READING_SHARE) * share)
        })
    }

    /// The pack that was chosen for a map, or else the one that suits the place where it lies.
    pub fn local_law(&self, content: &Content) -> Result<Option<LocalLaw>> {
        let Some(files) = self.files() else {
            return Ok(None);
        };
        match (files.corrections.pack.clone()).filter(|pack| content.ids("packs").contains(pack)) {
            Some(pack) => Ok(Some(LocalLaw {
                pack,
                stands_in_for: None,
            })),
            None => LocalLaw::at(content, &osm::locate(&files.path, &files.map)?.0),
        }
    }

    /// Where on earth the middle of a map is.
    pub fn origin(&self) -> Result<Option<Projection>> {
        (self
            .files()
            .map(|files| Ok(osm::locate(&files.path, &files.map)?.0)))
        .transpose()
    }

    /// The heights that a map's town needs, cut out of whatever it was given.
    pub fn heights(&self) -> Result<Option<Heights>> {
        let Some(files) = self.files().filter(|files| files.heights.is_some()) else {
            return Ok(None);
        };
        let (projection, roads) = osm::locate(&files.path, &files.map)?;
        files.heights(&projection, roads)
    }

    /// A map and whatever goes with it, each by the ending of its name.
    pub fn files_by_ending(&self) -> Result<Vec<(&'static str, Cow<'_, [u8]>)>> {
        let Some(files) = self.files() else {
            refuse!("only a map of a real place has heights and corrections");
        };
        let has_corrections = files.corrections != Corrections::default();
        let companions = [
            self.heights()?
                .map(|heights| (HEIGHTS_ENDING, heights.to_geotiff().into())),
            has_corrections.then(|| {
                (
                    Corrections::ENDING,
                    files.corrections.to_ron().into_bytes().into(),
                )
            }),
        ];
        let name = files.path.to_string_lossy().to_lowercase();
        let ending = MAP_ENDINGS
            .into_iter()
            .find(|ending| name.ends_with(ending));
        let map = (ending.unwrap_or(PACKED_MAP), Cow::Borrowed(&*files.map));
        Ok([map]
            .into_iter()
            .chain(companions.into_iter().flatten())
            .collect())
    }

    /// A map and what goes with it as one file, from which the same town is built.
    pub fn packed(&self) -> Result<Vec<u8>> {
        let mut files = self.files_by_ending()?;
        if files.len() == 1 {
            return Ok(files.remove(0).1.into_owned());
        }
        files[0].0 = PACKED_MAP;
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (ending, bytes) in files {
            (archive.start_file(format!("{PACKED_STEM}{ending}"), options))
                .expect("memory takes any file");
            archive.write_all(&bytes).expect("memory takes any file");
        }
        Ok(archive
            .finish()
            .expect("memory takes any file")
            .into_inner())
    }

    /// A file as a career keeps it: with its heights and corrections, if it is a map that has any.
    pub fn pack_file(path: &Path) -> Result<Vec<u8>> {
        let has = |ending: &&str| beside(path, ending).exists();
        match !is_ron(path) && [HEIGHTS_ENDING, Corrections::ENDING].iter().any(has) {
            true => TownSource(Kind::Mapped(MapFiles::at(path)?.into())).packed(),
            false => read_file(path, Town::LARGEST_FILE_BYTES),
        }
    }

    /// The same for a recording, which others may see: without the player's home or their routes, which may start there.
    pub fn pack_file_to_share(path: &Path) -> Result<Vec<u8>> {
        if is_ron(path) {
            return read_file(path, Town::LARGEST_FILE_BYTES);
        }
        let mut files = MapFiles::at(path)?;
        files.corrections.home = None;
        files.corrections.routes.clear();
        TownSource(Kind::Mapped(files.into())).packed()
    }
}

impl<'a> MapFiles<'a> {
    fn at(path: &Path) -> Result<Self> {
        let mut files = Self {
            path: path.to_owned(),
            map: osm::read_file(path)?.into(),
            heights: None,
            corrections: Corrections::default(),
        };
        files.unpack()?;
        if beside(path, HEIGHTS_ENDING).exists() {
            files.heights = Some(HeightsIn::Files(beside(path, HEIGHTS_ENDING)));
        }
        if Corrections::file_beside(path).exists() {
            files.corrections = Corrections::beside(path)?;
        }
        Ok(files)
    }

    /// From the files in a mod's folder for one town.
    fn installed(content: &'a Content, id: &str, paths: &[String]) -> Result<Self> {
        let heights = paths.iter().find(|path| Heights::is_named_as_one(path));
        let mut maps = paths.iter().filter(|path| Some(*path) != heights);
        let Some(map) = maps.find(|path| MAP_ENDINGS.iter().any(|ending| path.ends_with(ending)))
        else {
            refuse!("the folder `towns/{id}` has no OpenStreetMap file in it");
        };
        let heights = heights.map(|path| {
            (content.bytes(path)).map(|bytes| HeightsIn::Memory(path.clone(), bytes.into()))
        });
        let corrections = paths
            .iter()
            .find(|path| path.ends_with(Corrections::ENDING));
        let corrections = corrections.map(|path| Corrections::read(&content.document(path)?));
        Ok(Self {
            path: map.into(),
            map: content.bytes(map)?.into(),
            heights: heights.transpose()?,
            corrections: corrections.transpose()?.unwrap_or_default(),
        })
    }

    /// Takes a packed town apart, if that is what the map is.
    fn unpack(&mut self) -> Result<()> {
        let Ok(mut archive) = ZipArchive::new(Cursor::new(&*self.map)) else {
            return Ok(());
        };
        let name = self.path.display().to_string();
        let mut take = |ending: &str| -> Result<Option<Vec<u8>>> {
            let Ok(entry) = archive.by_name(&format!("{PACKED_STEM}{ending}")) else {
                return Ok(None);
            };
            let mut bytes = Vec::new();
            (entry.take(Town::LARGEST_FILE_BYTES).read_to_end(&mut bytes))
                .map_err(|cause| Problem::new(format!("{name} is damaged ({cause})")))?;
            Ok(Some(bytes))
        };
        let (map, heights, corrections) = (
            take(PACKED_MAP)?,
            take(HEIGHTS_ENDING)?,
            take(Corrections::ENDING)?,
        );
        if let Some(text) = corrections {
            self.corrections = Corrections::read(&Document::parse(&name, decode_text(&text)?)?)?;
        }
        self.heights = heights.map(|bytes| HeightsIn::Memory(name, bytes.into()));
        if let Some(map) = map {
            self.map = map.into();
        }
        Ok(())
    }

    fn plan(&self, code: &RoadCode, progress: &dyn Fn(f32)) -> Result<StreetPlan> {
        let (mut plan, projection, roads) = osm::read(&self.path, &self.map, code, progress)?;
        if let Some(heights) = self.heights(&projection, roads)? {
            plan.relief = Relief::surveyed(&heights, &projection, roads.grown(Heights::MARGIN_M));
            let places = plan
                .nodes
                .iter()
                .map(|node| projection.to_degrees(node.position));
            let unknown = places
                .filter(|(north, east)| heights.at(*north, *east).is_none())
                .count();
            match 100 * unknown / plan.nodes.len().max(1) {
                0 => {}
                share @ ..50 => (plan.warnings).push(format!("the heights leave out {share}% of the town, which takes the nearest that are known")),
                _ => return none_for(&self.heights_name(), Span::of(roads, &projection)),
            }
            if let Some((credits, credit)) = plan.attribution.as_mut().zip(heights.credit) {
                *credits = format!("{credits}. {}", credit.replace(char::is_control, " "));
            }
        }
        self.corrections.apply(&mut plan, &projection);
        Ok(plan)
    }

    fn heights(&self, projection: &Projection, roads: Bounds) -> Result<Option<Heights>> {
        let span = Span::of(roads.grown(Heights::MARGIN_M), projection);
        let read = |heights: &HeightsIn| match heights {
            HeightsIn::Files(path) => Heights::read(path, span),
            HeightsIn::Memory(name, bytes) => Heights::parse(name, bytes, span),
        };
        self.heights.as_ref().map(read).transpose()
    }

    fn heights_name(&self) -> String {
        match &self.heights {
            Some(HeightsIn::Files(path)) => path.display().to_string(),
            _ => self.path.display().to_string(),
        }
    }
}

impl Town {
    /// Builds whatever [`TownSource::find`] finds. `progress` hears of shares from 0 to 1.
    pub fn load(
        content: &Content,
        id_or_path: &str,
        code: &RoadCode,
        progress: &dyn Fn(f32),
    ) -> Result<Self> {
        TownSource::find(content, id_or_path)?.build(code, progress)
    }

    /// Builds a plan. It fails only if no road is left that a car can drive along.
    pub fn from_plan(plan: StreetPlan, code: &RoadCode) -> Result<Self> {
        build::build(plan, code, &|_| {})
    }
}
