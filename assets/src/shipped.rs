//! The files in `content/`; see `build.rs` for the two ways in which they get here.

use crate::mods::Files;

#[cfg(not(live_content))]
pub(crate) fn files() -> Files {
    static EMBEDDED: include_dir::Dir<'_> =
        include_dir::include_dir!("$CARGO_MANIFEST_DIR/content");
    let mut files = Files::default();
    let mut folders = vec![&EMBEDDED];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            files.insert(&file.path().to_string_lossy(), file.contents().into());
        }
    }
    files
}

#[cfg(live_content)]
pub(crate) fn files() -> Files {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/content");
    Files::read(folder.as_ref()).expect("a build with live content runs beside its checkout")
}
