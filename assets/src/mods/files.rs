//! The files of one mod, read from a folder or a zip into memory.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use super::MANIFEST;
use crate::Result;
use crate::files::{MEGABYTE, check_size, read_file, read_limited, unreadable};

const LARGEST_FILE: u64 = 64 * MEGABYTE;
const LARGEST_MOD: u64 = 256 * MEGABYTE;
const MOST_FILES: usize = 10_000;
const DEEPEST_FOLDER: usize = 16;

pub(crate) struct File {
    /// The path as its author spelt it, with forward slashes.
    pub(crate) path: String,
    pub(crate) bytes: Cow<'static, [u8]>,
}

/// Files by [`key`].
#[derive(Default)]
pub(crate) struct Files(BTreeMap<String, File>);

/// Paths ignore letter case, so that a mod made on Windows works everywhere.
pub(crate) fn key(path: &str) -> String {
    path.replace('\\', "/").to_lowercase()
}

/// What file managers, editors and version control leave behind.
pub(crate) fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with('~')
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

impl Files {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let files = if path.is_dir() {
            Self::read_folder(path)?
        } else {
            Self::read_zip(path)?
        };
        Ok(files.without_wrapping_folder())
    }

    pub(crate) fn insert(&mut self, path: &str, bytes: Cow<'static, [u8]>) {
        let path = path.replace('\\', "/");
        if !path.split('/').any(is_clutter) {
            self.0.insert(key(&path), File { path, bytes });
        }
    }

    pub(crate) fn get(&self, path: &str) -> Option<&File> {
        self.0.get(&key(path))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &File)> {
        self.0.iter().map(|(key, file)| (key.as_str(), file))
    }

    fn read_folder(root: &Path) -> Result<Self> {
        let found = walk(root)?;
        let total = found
            .iter()
            .filter_map(|path| path.metadata().ok())
            .map(|metadata| metadata.len())
            .sum();
        check_size(&root.display().to_string(), total, LARGEST_MOD)?;
        let mut files = Self::default();
        for path in found {
            let relative = path.strip_prefix(root).unwrap_or(&path);
            files.insert(
                &relative.to_string_lossy(),
                read_file(&path, LARGEST_FILE)?.into(),
            );
        }
        Ok(files)
    }

    fn read_zip(path: &Path) -> Result<Self> {
        let name = path.display();
        let file = std::fs::File::open(path).map_err(|error| unreadable(&name, error))?;
        let mut archive = zip::ZipArchive::new(BufReader::new(file)).map_err(|error| {
            unreadable(
                &name,
                format!("a mod is a folder or a zip, and this is neither ({error})"),
            )
        })?;
        check_count(path, archive.len())?;
        let unpacked = format!("{name} unpacked");
        let stated_size = archive.decompressed_size().unwrap_or(0);
        check_size(
            &unpacked,
            u64::try_from(stated_size).unwrap_or(u64::MAX),
            LARGEST_MOD,
        )?;
        let (mut files, mut total) = (Self::default(), 0);
        for index in 0..archive.len() {
            let entry = archive
                .by_index(index)
                .map_err(|error| unreadable(&name, error))?;
            let written = entry
                .name()
                .map_err(|error| unreadable(&name, error))?
                .replace('\\', "/");
            let inner = format!("{name}/{written}");
            if entry.is_symlink()
                || written.starts_with('/')
                || written.split('/').any(|part| part == "..")
            {
                return Err(unreadable(inner, "it points outside the mod"));
            }
            if entry.is_file() {
                let stated_size = entry.size();
                let bytes = read_limited(&inner, entry, stated_size, LARGEST_FILE)?;
                total += bytes.len() as u64;
                check_size(&unpacked, total, LARGEST_MOD)?;
                files.insert(written.trim_start_matches("./"), bytes.into());
            }
        }
        Ok(files)
    }

    /// Zipping or unzipping a mod often puts it inside one more folder.
    fn without_wrapping_folder(self) -> Self {
        let is_manifest = |key: &&String| key.rsplit('/').next() == Some(MANIFEST);
        let manifests: Vec<&String> = self.0.keys().filter(is_manifest).collect();
        let [manifest] = manifests[..] else {
            return self;
        };
        let wrapper = manifest.trim_end_matches(MANIFEST).to_owned();
        let depth = manifest.matches('/').count();
        let mut unwrapped = Self::default();
        for (_, file) in self
            .0
            .into_iter()
            .filter(|(key, _)| key.starts_with(&wrapper))
        {
            unwrapped.insert(
                file.path.splitn(depth + 1, '/').last().unwrap_or_default(),
                file.bytes,
            );
        }
        unwrapped
    }
}

fn check_count(root: &Path, count: usize) -> Result<()> {
    if count > MOST_FILES {
        return Err(unreadable(
            root.display(),
            format!("a mod may hold at most {MOST_FILES} files"),
        ));
    }
    Ok(())
}

/// Every file under `root`, sorted, refusing links that lead out of it.
fn walk(root: &Path) -> Result<Vec<PathBuf>> {
    let real_root = root
        .canonicalize()
        .map_err(|error| unreadable(root.display(), error))?;
    let (mut files, mut folders, mut seen) = (Vec::new(), vec![(root.to_owned(), 0)], 0);
    while let Some((folder, depth)) = folders.pop() {
        if depth > DEEPEST_FOLDER {
            return Err(unreadable(
                folder.display(),
                format!("a mod's folders may nest at most {DEEPEST_FOLDER} deep"),
            ));
        }
        let entries =
            std::fs::read_dir(&folder).map_err(|error| unreadable(folder.display(), error))?;
        for entry in entries
            .flatten()
            .filter(|entry| !is_clutter(&entry.file_name().to_string_lossy()))
        {
            seen += 1;
            check_count(root, seen)?;
            let path = entry.path();
            if path.is_symlink()
                && !path
                    .canonicalize()
                    .is_ok_and(|real| real.starts_with(&real_root))
            {
                return Err(unreadable(path.display(), "it points outside the mod"));
            }
            if path.is_dir() {
                folders.push((path, depth + 1));
            } else if path.is_file() {
                files.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}

/// A number that changes when any file of the mods at `paths` is saved, added or removed.
pub fn mod_fingerprint(paths: &[PathBuf]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for file in paths
        .iter()
        .flat_map(|path| walk(path).unwrap_or_else(|_| vec![path.clone()]))
    {
        let stamp = file
            .metadata()
            .ok()
            .map(|metadata| (metadata.len(), metadata.modified().ok()));
        (file, stamp).hash(&mut hasher);
    }
    hasher.finish()
}
