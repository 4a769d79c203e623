use std::io::Write;

use tempfile::TempDir;

use super::*;
use crate::{Content, Text, write_atomically};

#[derive(Debug, PartialEq, Deserialize)]
struct Kite {
    span_m: f32,
    tails: u8,
}

struct Workshop(TempDir);

impl Workshop {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn folder(&self, id: &str, manifest_extras: &str, files: &[(&str, &str)]) -> PathBuf {
        let root = self.0.path().join(id);
        write_atomically(
            root.join(MANIFEST),
            format!("(format: 1, id: \"{id}\", version: \"1.0\", {manifest_extras})"),
        )
        .unwrap();
        for (path, text) in files {
            write_atomically(root.join(path), text).unwrap();
        }
        root
    }

    fn kite(&self) -> PathBuf {
        self.folder("kite", "", &[("kites/box.ron", "(span_m: 1, tails: 1)")])
    }

    fn patch(&self, id: &str, dependencies: &str, patch: &str) -> PathBuf {
        self.folder(
            id,
            &format!("dependencies: [{dependencies}]"),
            &[("kites/box.ron", patch)],
        )
    }

    fn zip(&self, files: &[(&str, &[u8])]) -> PathBuf {
        let path = self.0.path().join("Mod.ZIP");
        let mut zip = zip::ZipWriter::new(std::fs::File::create(&path).unwrap());
        for (name, bytes) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default())
                .unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap();
        path
    }
}

fn kite_from(paths: &[PathBuf]) -> Kite {
    Content::with_mods(paths)
        .unwrap()
        .document_by_id_or_file("kites", "box")
        .unwrap()
        .read()
        .unwrap()
}

fn assert_refused(paths: &[PathBuf], cause: &str) {
    let message = Content::with_mods(paths).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn two_mods_can_change_different_fields_in_any_order() {
    let shop = Workshop::new();
    let paths = [
        shop.patch("wide", "\"kite\"", "(span_m: 2)"),
        shop.patch("tailed", "\"kite >= 1\"", "(tails: 3)"),
        shop.kite(),
    ];
    assert_eq!(
        kite_from(&paths),
        Kite {
            span_m: 2.0,
            tails: 3
        }
    );
}

#[test]
fn unrelated_mods_conflict_only_when_they_disagree() {
    let shop = Workshop::new();
    let (kite, wide) = (shop.kite(), shop.patch("wide", "\"kite\"", "(span_m: 2)"));
    let with = |third: PathBuf| [kite.clone(), wide.clone(), third];
    assert_refused(
        &with(shop.patch("wider", "\"kite\"", "(span_m: 3)")),
        "`wider` and `wide` conflict",
    );
    assert_eq!(
        kite_from(&with(shop.patch("same", "\"kite\"", "(span_m: 2.0)"))).span_m,
        2.0
    );
    assert_eq!(
        kite_from(&with(shop.patch(
            "heir",
            "\"wide\"",
            "(span_m: 3, tails: 0)"
        )))
        .span_m,
        3.0
    );
}

#[test]
fn bad_manifests_name_the_cause() {
    let shop = Workshop::new();
    assert_refused(
        &[shop.kite(), shop.patch("a", "\"ktie\"", "()")],
        "did you mean `kite`?",
    );
    assert_refused(
        &[shop.kite(), shop.patch("a", "\"kite >= 1.0.1\"", "()")],
        "1.0.1 or newer",
    );
    assert_refused(
        &[
            shop.patch("a", "\"b\"", "()"),
            shop.patch("b", "\"a\"", "()"),
        ],
        "in a circle",
    );
    assert_refused(
        &[shop.zip(&[("mod.ron", b"(format: 2, novelty: 1)")])],
        "format 2",
    );
    assert_refused(&[shop.zip(&[("kites/box.ron", b"()")])], "needs a mod.ron");
    assert_refused(&[shop.kite().join("kites/box.ron")], "a folder or a zip");
}

#[test]
fn a_zip_made_on_windows_or_a_mac_loads() {
    let shop = Workshop::new();
    let utf16: Vec<u8> = "\u{feff}(span_m: 4,\r\n tails: 2)"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let zip = shop.zip(&[
        (
            "My Mod/MOD.RON",
            b"\xEF\xBB\xBF(format: 1, id: \"zipped\", version: \"2\")",
        ),
        ("My Mod\\Kites\\Box.RON", &utf16),
        ("__MACOSX/My Mod/._mod.ron", b"\0\x05"),
    ]);
    assert_eq!(
        kite_from(&[zip]),
        Kite {
            span_m: 4.0,
            tails: 2
        }
    );
}

#[test]
fn a_mod_cannot_reach_outside_itself_or_exceed_the_limits() {
    let shop = Workshop::new();
    assert_refused(&[shop.zip(&[("../beside.ron", b"()")])], "outside the mod");
    let huge = shop.folder("huge", "", &[]);
    std::fs::File::create(huge.join("model.glb"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    assert_refused(&[huge], "limit of 256 MB");
    #[cfg(unix)]
    {
        let linked = shop.folder("linked", "", &[]);
        std::os::unix::fs::symlink(shop.kite(), linked.join("kites")).unwrap();
        assert_refused(&[linked], "outside the mod");
    }
}

#[test]
fn a_manifest_can_remove_a_file() {
    let shop = Workshop::new();
    let content = Content::with_mods(&[
        shop.kite(),
        shop.folder("none", "remove: [\"kites/box\"]", &[]),
    ])
    .unwrap();
    assert!(content.ids("kites").is_empty());
    assert_refused(
        &[
            shop.kite(),
            shop.folder("typo", "remove: [\"kites/bx\"]", &[]),
        ],
        "did you mean `kites/box`?",
    );
}

#[test]
fn a_mod_adds_a_language_with_english_behind_it() {
    let shop = Workshop::new();
    let files = [
        ("text/cy/kites.ftl", "kite = Barcud { $number }"),
        ("text/en/a.ftl", "language-name = Plain"),
    ];
    let text = Text::new(
        &Content::with_mods(&[shop.folder("welsh", "", &files)]).unwrap(),
        "cy",
    )
    .unwrap();
    assert_eq!(text.with("kite", &[("number", 2.into())]), "Barcud 2");
    assert_eq!(text.get("language-name"), "Plain");
}

#[test]
fn the_fingerprint_follows_edits() {
    let shop = Workshop::new();
    let paths = [shop.kite()];
    let before = mod_fingerprint(&paths);
    assert_eq!(mod_fingerprint(&paths), before);
    write_atomically(paths[0].join("kites/box.ron"), "(span_m: 10, tails: 1)").unwrap();
    assert_ne!(mod_fingerprint(&paths), before);
}

#[test]
fn files_that_nothing_reads_are_pointed_out_beside_faults_of_syntax() {
    let files = [
        ("vehicle/kart.ron", "()"),
        ("packs/gb/offences.ron.txt", "{}"),
        ("offences.ron", "{}"),
        ("notes/plan.md", "Later"),
        ("packs/de/pack.ron", "(name: )"),
    ];
    let workshop = Workshop::new();
    let (content, faults) =
        Content::with_faulty_mods(&[workshop.folder("untidy", "", &files)]).unwrap();
    assert!(
        faults.len() == 1 && faults.to_string().contains("pack.ron:1:"),
        "{faults}"
    );
    let strays: Vec<_> = content
        .leftovers(false)
        .iter()
        .map(Problem::summary)
        .collect();
    let hints = [
        "belongs in a folder",
        "take `.txt` off",
        "did you mean `vehicles`?",
    ];
    assert_eq!(strays.len(), hints.len(), "{strays:?}");
    assert!(
        strays
            .iter()
            .zip(hints)
            .all(|(stray, hint)| stray.contains(hint)),
        "{strays:?}"
    );
}

#[test]
fn a_name_in_a_zip_from_windows_is_read_in_its_code_page() {
    let shop = Workshop::new();
    let path = shop.zip(&[("models/K_fer.glb", b"beetle")]);
    let mut bytes = std::fs::read(&path).unwrap();
    for at in 1..bytes.len() {
        if bytes[at - 1..].starts_with(b"K_fer") {
            bytes[at] = 0x84;
        }
    }
    std::fs::write(&path, bytes).unwrap();
    let files = super::Files::read(&path).unwrap();
    assert!(files.get("models/käfer.glb").is_some());
}
