//! The towns that are kept in a home.

use std::path::PathBuf;

use giveway_assets::{Content, Home};
use giveway_roads::{LatLon, TownSource};

const ENDING: &str = ".osm.gz";

/// A home's folder of towns. Each is a map, with its heights and corrections beside it.
#[derive(Clone, Debug)]
pub struct Library(PathBuf);

impl Library {
    /// It need not exist yet.
    pub fn of(home: &Home) -> Self {
        Self(home.path().join("towns"))
    }

    /// Sorted.
    pub fn ids(&self) -> Vec<String> {
        let entries = self.0.read_dir().into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let mut ids: Vec<String> = names
            .filter_map(|name| Some(name.strip_suffix(ENDING)?.to_owned()))
            .collect();
        ids.retain(|id| !id.starts_with('.'));
        ids.sort();
        ids
    }

    /// The map of the town with this id, if there is one.
    pub fn find(&self, id: &str) -> Option<PathBuf> {
        let known = self
            .ids()
            .into_iter()
            .find(|known| known.to_lowercase() == id.to_lowercase());
        known.map(|id| self.file(&id))
    }

    pub(crate) fn file(&self, id: &str) -> PathBuf {
        self.0.join(format!("{id}{ENDING}"))
    }

    /// The id under which a place is kept already, or else a free one. Two towns of one name are kept apart.
    pub(crate) fn id_for(
        &self,
        name: &str,
        at: LatLon,
        radius_m: f32,
        content: &Content,
    ) -> String {
        const LONGEST: usize = 40;
        /// Windows takes these for devices.
        const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];
        let name: String = name.to_lowercase().chars().take(LONGEST).collect();
        let words: Vec<&str> = name
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let stem = if words.is_empty() {
            "town".to_owned()
        } else {
            words.join("-")
        };
        let will_do = |id: &String| match self.find(id) {
            Some(file) => (TownSource::find(content, &file.to_string_lossy())
                .and_then(|source| source.origin()))
            .is_ok_and(|origin| {
                origin.is_some_and(|origin| at.in_town(&origin).length() < radius_m)
            }),
            None => !DEVICES.contains(&id.as_str()) && !content.ids("towns").contains(id),
        };
        let mut ids =
            std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}-{number}")));
        ids.find(will_do).expect("numbers do not run out")
    }
}
