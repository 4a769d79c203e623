//! The folder of one career: its save, the backup and the lock.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use giveway_assets::{
    Home, Problem, Problems, Result, decode_text, read_file, refuse, write_atomically,
};

use super::SavedCareer;
use super::belongings::Belongings;
use super::saved::Unreadable;

const FOLDER: &str = "careers";
const SAVE: &str = "career.ron";
const BACKUP: &str = "backup.ron";
const LOCK: &str = "lock";
const LARGEST_BYTES: u64 = 32 << 20;
const LONGEST_ID: usize = 40;

/// The right to read and write one career. While it exists, no other running copy of the game has it.
#[derive(Debug)]
pub struct SaveSlot {
    folder: PathBuf,
    /// The system lets go of it when the process ends, however that happens.
    lock: Option<File>,
    /// What the save held when it was last read or written.
    seen: Option<Vec<u8>>,
    /// Whether that is fit to become the backup.
    is_sound: bool,
    pub(super) belongings: Belongings,
}

/// A career that has been read from its slot.
#[derive(Debug)]
pub struct Opened {
    /// Where it is saved from now on.
    pub slot: SaveSlot,
    /// What was read.
    pub saved: SavedCareer,
    /// If the backup had to stand in: what was wrong with the save, and where that is kept.
    pub damage: Option<String>,
}

impl Opened {
    /// Says where the file of its town is now. The career takes a copy when it is next saved.
    pub fn find_town_at(&mut self, file: &Path) {
        let file = std::path::absolute(file).unwrap_or_default();
        let career = &mut self.saved.career;
        let lost = std::mem::replace(&mut career.town, file.display().to_string());
        if let Some(place) = career.places.remove(&lost) {
            career.places.insert(career.town.clone(), place);
        }
        let (firm, found) = (&mut career.firm, &career.town);
        let named =
            (firm.towns.iter_mut()).chain(firm.staff.iter_mut().map(|employee| &mut employee.town));
        named
            .filter(|town| **town == lost)
            .for_each(|town| town.clone_from(found));
        self.slot.belongings.take_town_from(file);
    }
}

/// Every career in a player's folder, the last played first, each with its id and its save or what is wrong with that.
pub fn profiles(home: &Home) -> Vec<(String, Result<SavedCareer>)> {
    let folders = std::fs::read_dir(home.path().join(FOLDER))
        .into_iter()
        .flatten()
        .flatten();
    let mut found: Vec<_> = folders
        .filter_map(|folder| {
            let written = [SAVE, BACKUP]
                .iter()
                .find_map(|name| folder.path().join(name).metadata().ok())?
                .modified()
                .ok();
            Some((
                std::cmp::Reverse(written),
                folder.file_name().into_string().ok()?,
                folder.path(),
            ))
        })
        .collect();
    found.sort();
    found
        .into_iter()
        .map(|(_, id, folder)| (id, read_either(&folder).map(|(saved, _)| saved)))
        .collect()
}

fn read(path: &Path) -> Result<SavedCareer, Unreadable> {
    let text = read_file(path, LARGEST_BYTES).and_then(|bytes| decode_text(&bytes));
    SavedCareer::parse(&text.map_err(|problems| Unreadable::Damaged(summary(&problems)))?)
}

fn summary(problems: &Problems) -> String {
    problems
        .iter()
        .map(Problem::summary)
        .collect::<Vec<_>>()
        .join("; ")
}

/// The save or, with the reason, the backup.
fn read_either(folder: &Path) -> Result<(SavedCareer, Option<String>)> {
    let (save, backup) = (folder.join(SAVE), folder.join(BACKUP));
    match read(&save) {
        Ok(saved) => Ok((saved, None)),
        Err(newer @ Unreadable::Newer(_)) => {
            Err(Problem::new(format!("{} {newer}", save.display())).into())
        }
        Err(damage) => match read(&backup) {
            Ok(saved) => Ok((saved, Some(format!("{} {damage}", save.display())))),
            Err(fault) => Err(Problem::new(format!(
                "{} {damage}, and its backup {fault}",
                save.display()
            ))
            .into()),
        },
    }
}

impl SaveSlot {
    /// A slot for a new career, in a folder named after its driver. Nothing is written yet.
    pub fn create(home: &Home, name: &str) -> Self {
        let letters = name.chars().take(LONGEST_ID).map(|letter| {
            if letter.is_alphanumeric() {
                letter
            } else {
                '-'
            }
        });
        let stem = format!(
            "driver-{}",
            letters.collect::<String>().trim_matches('-').to_lowercase()
        );
        let named = |count: u32| {
            home.path().join(FOLDER).join(if count == 1 {
                stem.clone()
            } else {
                format!("{stem}-{count}")
            })
        };
        let folder = (1..u32::MAX).map(named).find(|folder| !folder.exists());
        Self::in_folder(folder.unwrap_or_else(|| named(0)))
    }

    fn in_folder(folder: PathBuf) -> Self {
        Self {
            belongings: Belongings::in_folder(folder.clone()),
            folder,
            lock: None,
            seen: None,
            is_sound: false,
        }
    }

    /// Reads the career with this id into a new slot under another name. The original is only read.
    pub fn open_copy(home: &Home, id: &str, name: &str) -> Result<Opened> {
        let original = Self::existing(home, id)?;
        let (mut saved, damage) = read_either(&original.folder)?;
        name.clone_into(&mut saved.career.name);
        let mut slot = Self::create(home, name);
        slot.belongings = (original.belongings).copied_to(slot.folder.clone(), &saved.career.town);
        Ok(Opened {
            slot,
            saved,
            damage: damage.map(|damage| format!("{damage}.")),
        })
    }

    fn existing(home: &Home, id: &str) -> Result<Self> {
        let folder = home.path().join(FOLDER).join(id);
        if folder.is_dir() {
            return Ok(Self::in_folder(folder));
        }
        let problem = Problem::new(format!("there is no career in {}", folder.display()));
        let ids = profiles(home).into_iter().map(|(id, _)| id);
        Err(problem.with_suggestion(id, ids).into())
    }

    /// Opens the career with this id. A damaged save is kept beside the backup that stands in; a newer one is left alone.
    pub fn open(home: &Home, id: &str) -> Result<Opened> {
        let mut slot = Self::existing(home, id)?;
        // A folder that cannot be written to can still be played from.
        if let Err(TryLockError::WouldBlock) = slot.lock() {
            return Err(slot.in_use().into());
        }
        let (saved, damage) = read_either(&slot.folder)?;
        (slot.seen, slot.is_sound) = (slot.on_disk(), damage.is_none());
        let damage = damage.map(|damage| match slot.keep_damaged() {
            Ok(Some(kept)) => format!("{damage}. It is kept as {}.", kept.display()),
            _ => format!("{damage}."),
        });
        slot.sweep();
        Ok(Opened {
            slot,
            saved,
            damage,
        })
    }

    /// The id by which it is opened.
    pub fn id(&self) -> String {
        self.folder
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    /// The file of its save.
    pub fn path(&self) -> PathBuf {
        self.folder.join(SAVE)
    }

    /// Makes the save the backup and this the save, each in one step, so that at every moment one of them is whole.
    pub fn store(&mut self, saved: &SavedCareer) -> Result<()> {
        self.lock().map_err(|cause| match cause {
            TryLockError::WouldBlock => self.in_use(),
            TryLockError::Error(cause) => Problem::new(format!(
                "cannot write in {}: {cause}",
                self.folder.display()
            )),
        })?;
        // Not every file system has locks, and a folder may have been read-only when it was opened.
        if self.on_disk().is_some_and(|bytes| Some(bytes) != self.seen) {
            refuse!(
                "{} has been changed by something else, and is left as it is",
                self.path().display()
            );
        }
        let text = saved.to_ron();
        if let Err(fault) = SavedCareer::parse(&text) {
            refuse!("the last save is kept, since the running career {fault}");
        }
        self.keep_damaged()?;
        self.belongings.store_town(&saved.career.town)?;
        if let Some(last) = self.seen.as_ref().filter(|_| self.is_sound) {
            write_atomically(self.folder.join(BACKUP), last)?;
        }
        write_atomically(self.path(), &text)?;
        (self.seen, self.is_sound) = (Some(text.into_bytes()), true);
        self.belongings.store_clips(saved)
    }

    /// Where to load the career's town from, if that is not where its save says.
    pub(crate) fn town_file(&self, town: &str) -> Option<PathBuf> {
        // If the player's file cannot be read or copied, the corrections that the career has still hold.
        _ = self.belongings.follow_corrections(town);
        self.belongings.town_file(town)
    }

    fn on_disk(&self) -> Option<Vec<u8>> {
        read_file(self.path(), LARGEST_BYTES).ok()
    }

    fn lock(&mut self) -> Result<(), TryLockError> {
        if self.lock.is_none() {
            let path = self.folder.join(LOCK);
            // Windows cannot lock a file that is open only for appending.
            let mut options = File::options();
            options.read(true).write(true).create(true).truncate(false);
            let file = std::fs::create_dir_all(&self.folder)
                .and_then(|()| options.open(&path))
                .or_else(|cause| File::open(&path).map_err(|_| cause));
            let file = file.map_err(TryLockError::Error)?;
            if let Err(held @ TryLockError::WouldBlock) = file.try_lock() {
                return Err(held);
            }
            self.lock = Some(file);
        }
        Ok(())
    }

    fn in_use(&self) -> Problem {
        Problem::new(format!(
            "the career in {} is open in another running copy of the game",
            self.folder.display()
        ))
    }

    /// Moves a save that could not be read out of harm's way, and gives where to.
    fn keep_damaged(&mut self) -> Result<Option<PathBuf>> {
        if self.is_sound || !self.path().exists() {
            return Ok(None);
        }
        let named = |count: u32| self.folder.join(format!("damaged-{count}.ron"));
        let kept = (1..u32::MAX)
            .map(named)
            .find(|path| !path.exists())
            .unwrap_or_else(|| named(0));
        std::fs::rename(self.path(), &kept).map_err(|cause| {
            Problem::new(format!(
                "cannot move {} aside: {cause}",
                self.path().display()
            ))
        })?;
        self.seen = None;
        Ok(Some(kept))
    }

    /// Removes what a process that was killed while it wrote has left.
    fn sweep(&self) {
        let is_leftover = |name: &str| {
            [SAVE, BACKUP]
                .iter()
                .any(|whole| name.starts_with(&format!(".{whole}.")))
        };
        let files = std::fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten();
        for file in files
            .filter(|file| self.lock.is_some() && is_leftover(&file.file_name().to_string_lossy()))
        {
            // It does no harm where it is.
            let _ = std::fs::remove_file(file.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    /// Windows locks a handle only if it may read or overwrite the file.
    #[test]
    fn the_lock_is_held_through_a_handle_that_windows_can_lock() {
        let home = Home::throwaway().unwrap();
        let mut slot = SaveSlot::create(&home, "Ada");
        slot.lock().unwrap();
        assert_eq!(slot.lock.as_ref().unwrap().read(&mut [0]).unwrap(), 0);
        let second = SaveSlot::open(&home, &slot.id()).unwrap_err().to_string();
        assert!(second.contains("another running copy"), "{second}");
    }
}
