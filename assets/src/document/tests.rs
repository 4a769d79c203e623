use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::*;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Pack {
    limit: Option<f32>,
    rules: Vec<Rule>,
    tables: BTreeMap<String, Vec<(u8, f32)>>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Rule {
    id: String,
    fine: u32,
    #[serde(default)]
    seen_by: Vec<Witness>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Witness {
    Officer,
    Camera { margin: f32 },
    Named(String),
    Between(i32, i32),
    Boxed(Box<Rule>),
}

const BASE: &str = r#"Pack(
    limit: 50, /* km/h /* nested */ */
    rules: [
        Rule(id: "speeding", fine: 30, seen_by: [Officer, Camera(margin: 3)]),
        (id: "red_light", fine: 90),
    ],
    tables: {"bands": [(1, 2.5)]},
)"#;

fn parsed(text: &str) -> Document {
    Document::parse("test.ron", text).unwrap()
}

fn patched(patches: &[&str]) -> Result<Pack> {
    patches
        .iter()
        .fold(parsed(BASE), |base, patch| parsed(patch).merged_over(&base))
        .read()
}

fn faults(text: &str) -> Vec<String> {
    let problems = Document::parse("test.ron", text)
        .and_then(|document| document.read::<Pack>())
        .unwrap_err();
    problems.iter().map(Problem::summary).collect()
}

#[test]
fn reads_back_what_ron_writes() {
    let mut pack = patched(&[]).unwrap();
    let inner = Rule {
        id: "a \"b\"\n\\ ü\u{1}".into(),
        fine: 1,
        seen_by: vec![],
    };
    pack.rules[1].seen_by = vec![
        Witness::Named("x".into()),
        Witness::Between(-1, 2),
        Witness::Boxed(Box::new(inner)),
    ];
    let named = ron::ser::PrettyConfig::new()
        .struct_names(true)
        .escape_strings(false);
    for text in [
        ron::to_string(&pack).unwrap(),
        ron::ser::to_string_pretty(&pack, named).unwrap(),
    ] {
        assert_eq!(parsed(&text).read::<Pack>().unwrap(), pack);
    }
}

#[test]
fn untagged_enums_still_see_variant_names() {
    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(untagged)]
    enum Either {
        Number(f32),
        Witness(Witness),
    }
    let read: Vec<Either> = parsed("[3, Officer, Camera(margin: 1)]").read().unwrap();
    assert_eq!(
        read,
        [
            Either::Number(3.0),
            Either::Witness(Witness::Officer),
            Either::Witness(Witness::Camera { margin: 1.0 })
        ]
    );
}

#[test]
fn a_patch_changes_only_what_it_names() {
    let pack =
        patched(&[r#"(rules: [(id: "speeding", fine: 60), (id: "horn", fine: 5)])"#]).unwrap();
    assert_eq!(pack.limit, Some(50.0));
    let fines: Vec<_> = pack
        .rules
        .iter()
        .map(|rule| (rule.id.as_str(), rule.fine, rule.seen_by.len()))
        .collect();
    assert_eq!(
        fines,
        [("speeding", 60, 2), ("red_light", 90, 0), ("horn", 5, 0)]
    );
}

#[test]
fn a_patch_can_remove_replace_and_append() {
    let patch = r#"(limit: Remove, rules: [Remove("red_light"), Replace((id: "speeding", fine: 1))], tables: {"bands": Append([(2, 3)])})"#;
    let pack = patched(&[patch]).unwrap();
    assert_eq!(pack.limit, None);
    assert_eq!(
        pack.rules,
        [Rule {
            id: "speeding".into(),
            fine: 1,
            seen_by: vec![]
        }]
    );
    assert_eq!(pack.tables["bands"], [(1, 2.5), (2, 3.0)]);
}

#[test]
fn a_removal_reaches_through_to_a_later_base() {
    let country = parsed(r#"(rules: [(id: "speeding", fine: 100)])"#);
    let modded =
        parsed(r#"(rules: [Remove("speeding"), Remove("red_light")])"#).merged_over(&country);
    assert!(
        modded
            .merged_over(&parsed(BASE))
            .read::<Pack>()
            .unwrap()
            .rules
            .is_empty()
    );
}

#[test]
fn removing_a_misspelt_id_is_an_error() {
    let message = patched(&[r#"(rules: [Remove("red_lihgt")])"#])
        .unwrap_err()
        .to_string();
    assert!(message.contains("did you mean `red_light`?"), "{message}");
}

#[test]
fn one_run_finds_every_fault_and_no_echoes() {
    let text = "(\nlimt: 3,\nrules: [\n(id: \"a\", fine: \"ten\", seen_by: [Oficer, Named(3)]),\n(id: \"b\"),\n])";
    let expected = [
        "test.ron:2:1: unknown field `limt`; did you mean `limit`?",
        "test.ron:4:17: expected a whole number, 0 or more, found text",
        "test.ron:4:34: unknown name `Oficer`; did you mean `Officer`?",
        "test.ron:4:48: expected text in quotes, found integer `3`",
        "test.ron:5:1: the field `fine` is missing",
    ];
    assert_eq!(faults(text), expected);
}

#[test]
fn syntax_errors_name_the_cause() {
    for (text, cause) in [
        ("(limit: 1\nrules: [])", "1:9: a comma is missing"),
        ("(limit: 1,5)", "decimal point"),
        ("(limit = 1)", "expected `:`"),
        ("(limit: 1, limit: 2)", "given twice"),
        ("(rules: [", "never closed"),
        ("(limit: “3”)", "straight quotes"),
        ("(limit: 1e99)", "too large"),
        ("(limit: NaN)", "expected a number"),
        ("// nothing", "is empty"),
        (&"[".repeat(100_000), "at most 64 deep"),
    ] {
        let found = faults(text);
        assert!(found[0].contains(cause), "{found:?}");
    }
}

#[test]
fn locations_reach_inside_strings_and_follow_patches() {
    let conditions: Vec<Spanned<String>> =
        parsed(r##"["a \"ü\" sped", r#"b sped"#]"##).read().unwrap();
    for condition in conditions {
        assert_eq!(
            condition
                .at
                .inside(condition.find("sped").unwrap(), 4)
                .text(),
            "sped"
        );
    }
    let merged = Document::parse("patch.ron", r#"(rules: [(id: "red_light", fine: 7)])"#)
        .unwrap()
        .merged_over(&parsed(BASE));
    assert_eq!(
        merged.location_of("rules.1.fine").to_string(),
        "patch.ron:1:34"
    );
    assert_eq!(merged.location_of("rules.speeding.fine").file(), "test.ron");
}

#[test]
fn no_damage_to_a_file_causes_a_panic() {
    let insertions = [
        "", "\"", "\\", "(", ")", ",", "r#", "ü", "\n", "/*", "'", "Remove", "-", "#!",
    ];
    for (cut, _) in BASE.char_indices() {
        for insertion in insertions {
            for tail in [&BASE[cut..], &BASE[cut + 1..], ""] {
                let damaged =
                    Document::parse("test.ron", format!("{}{insertion}{tail}", &BASE[..cut]));
                if let Err(problems) =
                    damaged.and_then(|document| document.merged_over(&parsed(BASE)).read::<Pack>())
                {
                    assert!(problems.to_string().contains("test.ron"));
                }
            }
        }
    }
}
