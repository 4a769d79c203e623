//! The manual's links and pictures lead somewhere.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// A page's lines, less its blocks of code.
fn prose(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let outside = text.split("```").step_by(2);
    outside.flat_map(str::lines).map(str::to_owned).collect()
}

/// What GitHub makes of a heading.
fn anchor(heading: &str) -> String {
    let heading = heading.trim_start_matches('#').trim().to_lowercase();
    let kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    String::from_iter(heading.chars().filter(kept)).replace(' ', "-")
}

fn has_heading(page: &Path, wanted: &str) -> bool {
    (prose(page).iter()).any(|line| line.starts_with('#') && anchor(line) == wanted)
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).unwrap();
    (entries.map(|entry| entry.unwrap().path())).filter(|path| path.is_file())
}

#[test]
fn every_link_leads_somewhere_and_every_page_and_picture_is_linked_to() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let pages = files_in(&root).chain(files_in(&root.join("docs")));
    let (mut broken, mut reached) = (Vec::new(), BTreeSet::new());
    for page in pages.filter(|path| path.extension().is_some_and(|ending| ending == "md")) {
        let text = prose(&page).join("\n");
        let links = (text.split("](").skip(1)).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.clone(),
                _ => page.with_file_name(file),
            };
            match target.canonicalize() {
                Ok(target) if heading.is_empty() || has_heading(&target, heading) => {
                    reached.insert(target);
                }
                _ => broken.push(format!("{}: {link}", page.display())),
            }
        }
    }
    let all = files_in(&root.join("docs")).chain(files_in(&root.join("docs/images")));
    let unlinked = all.filter(|path| !reached.contains(&path.canonicalize().unwrap()));
    broken.extend(unlinked.map(|path| format!("nothing links to {}", path.display())));
    assert!(broken.is_empty(), "\n{}", broken.join("\n"));
}
