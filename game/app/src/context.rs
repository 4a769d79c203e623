//! What every command is given: the content, the global flags and the ways to print.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use bevy::prelude::TaskPoolOptions;
use giveway_assets::{Content, Home, Output, Problem, Result, refuse, write_atomically};
use giveway_client::{DirectDrive, Launch};
use giveway_drive::{DEFAULT_PACK, Installation};
use giveway_roads::{LocalLaw, TownSource};
use giveway_towns::Library;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::terminal::{print, tell};

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub(crate) struct GlobalArgs {
    /// Load a mod from a folder or a zip; may be repeated
    #[arg(long = "mod", value_name = "PATH", global = true)]
    pub(crate) mods: Vec<PathBuf>,
    /// Keep saves, settings and mods here instead of in the platform's folder
    #[arg(long, value_name = "DIR", global = true)]
    home: Option<PathBuf>,
    /// The number from which all chance follows
    #[arg(long, value_name = "N", default_value_t = 1, global = true)]
    seed: u64,
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N", global = true, value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Print one JSON object on standard output, and everything else on standard error
    #[arg(long, global = true)]
    json: bool,
}

pub(crate) struct Context {
    /// The shipped content under the mods named with `--mod` and those of the home.
    pub(crate) content: Content,
    /// The paths given with `--mod`.
    pub(crate) mod_paths: Vec<PathBuf>,
    /// The folder named with `--home`; see [`Self::player_home`] for when there is none.
    pub(crate) home: Option<Home>,
    pub(crate) seed: u64,
    pub(crate) json: bool,
    /// The towns that the player has fetched.
    library: Option<Library>,
    /// Holds a town that has been put together for this command.
    scratch: OnceLock<Home>,
}

/// Traffic and the town builder share one pool of threads, and the engine has others.
fn cap_threads(threads: usize) -> Result<()> {
    TaskPoolOptions::with_num_threads(threads).create_default_pools();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    pool.build_global()
        .map_err(|cause| Problem::new(format!("cannot start {threads} threads: {cause}")).into())
}

impl Context {
    pub(crate) fn new(args: GlobalArgs) -> Result<Self> {
        if let Some(file) = args.home.as_ref().filter(|path| path.is_file()) {
            refuse!("--home needs a folder, and {} is a file", file.display());
        }
        if let Some(threads) = args.threads {
            cap_threads(threads.into())?;
        }
        let home = args.home.map(Home::at);
        let player_home = home.clone().or_else(|| Home::platform_default().ok());
        Ok(Self {
            library: player_home.as_ref().map(Library::of),
            scratch: OnceLock::new(),
            content: load_mods(&args.mods, player_home)?,
            mod_paths: args.mods,
            home,
            seed: args.seed,
            json: args.json,
        })
    }

    /// The home of a person at the controls: `--home`, or else the platform's folder.
    pub(crate) fn player_home(&self) -> Result<Home> {
        self.home.clone().map_or_else(Home::platform_default, Ok)
    }

    /// The pack that was named, or else the one that suits the place where a town lies.
    pub(crate) fn pack_for(&self, town: &str, named: Option<&str>) -> Result<String> {
        if let Some(pack) = named {
            return Ok(pack.to_owned());
        }
        Ok(self.pack_of(self.town_source(town, None)?.local_law(&self.content)?))
    }

    /// The pack for a place, with a word if it is not that place's own.
    pub(crate) fn pack_of(&self, law: Option<LocalLaw>) -> String {
        let Some(law) = law else {
            return DEFAULT_PACK.to_owned();
        };
        if let Some(place) = &law.stands_in_for {
            tell(format_args!(
                "No pack has the law of {place}, where this map lies, so `{}` is used. Name another with --pack.",
                law.pack
            ));
        }
        law.pack
    }

    pub(crate) fn fetched_towns(&self) -> Vec<String> {
        self.library.iter().flat_map(Library::ids).collect()
    }

    /// The map of a fetched town, unless an installed town or a file has its name.
    fn fetched_file(&self, town: &Path) -> Option<PathBuf> {
        let id = town.to_str().filter(|id| {
            !town.is_file() && !self.content.ids("towns").iter().any(|own| own == id)
        })?;
        self.library.as_ref()?.find(id)
    }

    /// What `--town` and `--elevation` stand for.
    pub(crate) fn town_source(
        &self,
        town: &str,
        elevation: Option<&Path>,
    ) -> Result<TownSource<'_>> {
        let source = TownSource::find(&self.content, &self.town_file(town, None)?)?;
        match elevation {
            Some(path) => source.with_heights(path),
            None => Ok(source),
        }
    }

    /// The same as one id or file, which a drive, its recording or a career can keep.
    pub(crate) fn town_file(&self, town: &str, elevation: Option<&Path>) -> Result<String> {
        let file = self
            .fetched_file(town.as_ref())
            .unwrap_or_else(|| town.into());
        if elevation.is_none() {
            return Ok(file.display().to_string());
        }
        let (packed, scratch) = (
            self.town_source(town, elevation)?.packed()?,
            Home::throwaway()?,
        );
        let file = (self.scratch.get_or_init(|| scratch).path())
            .join(file.file_name().unwrap_or_default());
        write_atomically(&file, packed)?;
        Ok(file.display().to_string())
    }

    /// What the window needs, for the menu or for `drive`.
    pub(crate) fn launch(&self, home: Home, drive: Option<DirectDrive>) -> Launch {
        Launch {
            content: self.content.clone(),
            mod_paths: self.mod_paths.clone(),
            home,
            seed: self.seed,
            drive,
        }
    }

    /// Checks where a command is to write, before its work starts. `inputs` are the ids or files that it reads.
    pub(crate) fn outputs<const N: usize>(
        &self,
        paths: [Option<&Path>; N],
        inputs: &[&Path],
    ) -> Result<[Option<Output>; N]> {
        let mods = self.content.mods().iter();
        let fetched: Vec<PathBuf> = inputs
            .iter()
            .filter_map(|input| self.fetched_file(input))
            .collect();
        let inputs: Vec<&Path> = (inputs.iter().copied())
            .chain(fetched.iter().map(PathBuf::as_path))
            .filter(|input| input.is_file())
            .chain(mods.map(|loaded| loaded.path.as_path()))
            .collect();
        let mut outputs = [const { None }; N];
        for (index, path) in paths.into_iter().enumerate() {
            let Some(path) = path else { continue };
            let output = Output::check(path, &inputs)?;
            let mut earlier = outputs.iter().flatten();
            if earlier.any(|other| output.is_same_file(other)) {
                return Err(output.failure("it is named for two outputs"));
            }
            outputs[index] = Some(output);
        }
        Ok(outputs)
    }

    /// Prints a command's result, as JSON or for people.
    pub(crate) fn report(
        &self,
        result: &impl Serialize,
        for_people: impl FnOnce() -> String,
    ) -> Result<()> {
        if self.json {
            print(serde_json::to_string(result).expect("a report has only text for keys"))
        } else {
            print(for_people().trim_end())
        }
    }

    /// A bar of `steps` steps on standard error, drawn only on a terminal and cleared when dropped.
    pub(crate) fn progress_bar(&self, label: impl Into<String>, steps: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta:>4}")
            .expect("the template is valid");
        ProgressBar::new(steps)
            .with_style(style)
            .with_message(label.into())
    }
}

/// Loads the mods that the menu would. A fault in one that was named stops the command.
fn load_mods(named: &[PathBuf], home: Option<Home>) -> Result<Content> {
    let Some(home) = home else {
        return Content::with_mods(named);
    };
    let installed = home.mods_switched_on(&home.mods_off());
    if installed.is_empty() {
        return Content::with_mods(named);
    }
    let installation = Installation::of(&[named, &installed].concat());
    let mut left_out = installation.left_out.iter();
    let lacks_a_named_one = left_out.any(|(path, _)| named.contains(path));
    for (path, problems) in &installation.left_out {
        if !named.contains(path) {
            tell(format_args!(
                "warning: the mod {} is left out: {problems}",
                path.display()
            ));
        }
    }
    if lacks_a_named_one {
        return Content::with_mods(&[named, &installation.loaded].concat());
    }
    Ok(installation.content)
}
