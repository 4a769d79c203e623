//! The theory test under each pack and under mods.

mod giveaways;
mod hazard_perception;
mod revision;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use giveway_ai::{Autopilot, Hazard};
use giveway_assets::{Content, Result};
use giveway_drive::DEFAULT_TOWN;
use giveway_roads::Town;
use giveway_rules::RulePack;
use giveway_rules::pack_file;
use giveway_school::theory::*;
use giveway_sim::Seed;
use rand::Rng;

const PACKS: [&str; 3] = ["gb", "de", "us-ca"];

fn load(content: &Content, pack: &str, language: &str) -> Theory {
    let pack = Arc::new(RulePack::load(content, pack).unwrap());
    Theory::load(content, pack, language).unwrap()
}

fn shipped(pack: &str) -> Theory {
    load(&Content::shipped(), pack, "en")
}

fn modded(files: &[(&str, &str)]) -> Content {
    let folder = tempfile::tempdir().unwrap();
    let manifest = (
        "mod.ron",
        r#"(format: 1, id: "trial", version: "1.0", name: "Trial")"#,
    );
    for (path, text) in files.iter().chain([&manifest]) {
        giveway_assets::write_atomically(folder.path().join(path), text).unwrap();
    }
    Content::with_mods(&[folder.path().to_owned()]).unwrap()
}

fn check(content: &Content, pack: &str) -> Result<()> {
    Theory::check(content, &Arc::new(RulePack::load(content, pack)?))
}

fn find<'a>(theory: &'a Theory, id: &str) -> Option<&'a Question> {
    theory.questions().iter().find(|question| question.id == id)
}

fn answer<'a>(theory: &'a Theory, id: &str) -> &'a str {
    let choices = &find(theory, id).expect(id).choices;
    &choices.iter().find(|choice| choice.is_right).unwrap().words
}

fn article<'a>(theory: &'a Theory, title: &str) -> &'a Article {
    let mut articles = theory.code().iter().flat_map(|chapter| &chapter.articles);
    articles
        .find(|article| article.title == title)
        .expect(title)
}

/// Answers all but the questions at these places rightly.
fn answered(mut paper: Paper, wrong: &[usize]) -> Paper {
    for (index, item) in paper.items().to_vec().iter().enumerate() {
        for (choice, offered) in item.question.choices.iter().enumerate() {
            if offered.is_right != wrong.contains(&index) {
                paper.tick(index, choice);
            }
        }
    }
    paper
}

#[test]
fn every_pack_has_a_full_bank_in_both_languages() {
    for (pack, language) in PACKS
        .into_iter()
        .flat_map(|pack| [(pack, "en"), (pack, "de")])
    {
        check(&Content::shipped(), pack).unwrap();
        let theory = load(&Content::shipped(), pack, language);
        let count = |is_so: &dyn Fn(&Question) -> bool| {
            theory
                .questions()
                .iter()
                .filter(|question| is_so(question))
                .count()
        };
        let written = count(&|question| !question.id.contains('/'));
        let own = count(&|question| question.id.starts_with(&format!("{pack}-")));
        let pictured = count(&|question| question.picture.is_some());
        println!(
            "{pack}: {} questions, {written} written, {own} its own, {pictured} with pictures",
            theory.questions().len()
        );
        assert!(written >= 500 && own >= 450 && pictured >= 100, "{pack}");
        for topic in Topic::ALL
            .into_iter()
            .filter(|topic| *topic != Topic::Fines)
        {
            let written = count(&|question| question.topic == topic && !question.id.contains('/'));
            assert!(written >= 20, "{pack} has {written} on {topic:?}");
        }
        let is_sign = |article: &&Article| matches!(article.picture, Some(Picture::Sign(..)));
        let signs =
            (theory.code().iter()).map(|chapter| chapter.articles.iter().filter(is_sign).count());
        assert!(signs.max() >= Some(100), "{pack}");
        for question in theory.questions() {
            let choices: BTreeSet<&str> = question
                .choices
                .iter()
                .map(|choice| choice.words.as_str())
                .collect();
            let wrong = question
                .choices
                .iter()
                .filter(|choice| !choice.is_right)
                .count();
            let fillers = if theory.format.ticks == Ticks::One {
                wrong + 1
            } else {
                choices.len()
            };
            assert!(
                choices.len() == question.choices.len() && fillers >= theory.format.choices.into(),
                "{question:?}"
            );
            choices
                .into_iter()
                .chain([&*question.ask, &question.why])
                .for_each(assert_is_worded);
        }
        for article in theory.code().iter().flat_map(|chapter| &chapter.articles) {
            let cells = article
                .table
                .iter()
                .flat_map(|(label, value)| [label, value]);
            cells
                .chain([
                    &article.title,
                    &article.figure,
                    &article.source,
                    &article.body,
                ])
                .for_each(|words| assert_is_worded(words));
        }
    }
}

/// A missing message shows as its id, and a missing value as `{$name}`.
fn assert_is_worded(words: &str) {
    let prefixes = [
        "ask-", "why-", "code-", "theory-", "sign-", "meeting-", "band-", "first-", "order-",
    ];
    let is_id =
        |word: &str| prefixes.iter().any(|prefix| word.starts_with(prefix)) && word != "first-aid";
    assert!(
        !words.contains('{') && !words.split(' ').any(is_id),
        "{words}"
    );
}

#[test]
fn papers_have_the_real_form() {
    for (pack, count, total, choices, minutes) in [
        ("gb", 50, 50, 4, Some(57.0)),
        ("de", 30, 110, 3, None),
        ("us-ca", 46, 46, 3, None),
    ] {
        let theory = shipped(pack);
        let mut asked = BTreeSet::new();
        for seed in 0..1500 {
            let paper = theory.paper(seed);
            let ids: BTreeSet<String> = paper
                .items()
                .iter()
                .map(|item| item.question.id.clone())
                .collect();
            assert_eq!(
                (ids.len(), paper.items().len(), paper.mark().total),
                (count, count, total)
            );
            assert_eq!(paper.time_left_s(), minutes.map(|minutes| minutes * 60.0));
            for Item { question, .. } in paper.items() {
                let right = question
                    .choices
                    .iter()
                    .filter(|choice| choice.is_right)
                    .count();
                assert!(question.is_scale || question.choices.len() == choices);
                assert!(right == 1 || right > 1 && pack == "de");
                assert!(
                    pack != "de" || question.points == find(&theory, &question.id).unwrap().points
                );
            }
            asked.extend(ids);
        }
        let is_unasked =
            |question: &&Question| question.topic != Topic::Fines && !asked.contains(&question.id);
        assert_eq!(theory.questions().iter().find(is_unasked), None);
    }
}

#[test]
fn few_papers_ask_about_a_fine_and_none_about_two() {
    for theory in PACKS.map(shipped) {
        let fines = |seed| {
            let items = theory.paper(seed).items().to_vec().into_iter();
            items
                .filter(|item| item.question.topic == Topic::Fines)
                .count()
        };
        let counts: Vec<usize> = (0..200).map(fines).collect();
        assert!(counts.iter().all(|count| *count <= 1));
        assert!(counts.iter().sum::<usize>() <= 60, "{}", theory.pack.id);
    }
}

#[test]
fn the_questions_that_are_made_from_the_law_have_its_answers() {
    let [gb, de, california] = PACKS.map(shipped);
    for (theory, id, right) in [
        (&gb, "priority/tee-left", "Nobody has priority"),
        (&gb, "priority/unmarked-right", "Nobody has priority"),
        (&gb, "limit/urban", "30 mph"),
        (&gb, "limit/region-0", "20 mph"),
        (&california, "priority/tee-right", "You"),
        (
            &california,
            "priority/unmarked-left",
            "Whoever gets there first",
        ),
        (&de, "priority/tee-right", "Car A"),
        (&de, "penalty/motorway_reversing", "75 €, 1 point"),
    ] {
        assert_eq!(answer(theory, id), right, "{id}");
    }
    assert!(
        find(&gb, "limit/urban")
            .unwrap()
            .ask
            .contains("outside Wales")
    );
    assert!(find(&de, "restriction/heavy_vehicles").is_none());
}

#[test]
fn california_is_asked_and_taught_in_its_own_words() {
    const BRITISH: [&str; 22] = [
        "lorry",
        "lorries",
        "bonnet",
        "boot",
        "tyre",
        "tyres",
        "kerb",
        "main beam",
        "give way",
        "gives way",
        "motorway",
        "motorways",
        "licence",
        "metre",
        "metres",
        "windscreen",
        "handbrake",
        "petrol",
        "carriageway",
        "crossroads",
        "indicator",
        "offence",
    ];
    let theory = shipped("us-ca");
    let asked = theory.questions().iter().flat_map(|question| {
        let choices = question.choices.iter().map(|choice| &choice.words);
        choices.chain([&question.ask, &question.why])
    });
    let articles = theory.code().iter().flat_map(|chapter| &chapter.articles);
    let is_british = |text: &&String| {
        let plain = text
            .to_lowercase()
            .replace(|letter: char| !letter.is_alphabetic(), " ");
        BRITISH
            .iter()
            .any(|word| format!(" {plain} ").contains(&format!(" {word} ")))
    };
    let british: BTreeSet<_> = asked
        .chain(articles.flat_map(|article| [&article.title, &article.body]))
        .filter(is_british)
        .collect();
    assert!(british.is_empty(), "{british:#?}");
}

#[test]
fn a_mod_has_the_last_word_over_a_pack_s_own_wording() {
    let content = modded(&[
        ("text/en/own.ftl", "ask-limit-motorway = How fast?"),
        (
            "packs/de/text/en/own.ftl",
            "ask-limit-motorway = On the Autobahn?",
        ),
    ]);
    let asked = PACKS.map(|pack| {
        let theory = load(&content, pack, "en");
        find(&theory, "limit/motorway").unwrap().ask.clone()
    });
    assert_eq!(asked, ["How fast?", "On the Autobahn?", "How fast?"]);
}

#[test]
fn a_seed_shuffles_alike_in_every_language_and_favours_no_place() {
    let (english, german) = (shipped("gb"), load(&Content::shipped(), "gb", "de"));
    let key = |paper: Paper| -> Vec<(String, usize)> {
        let place = |item: &Item| {
            item.question
                .choices
                .iter()
                .position(|choice| choice.is_right)
                .unwrap()
        };
        paper
            .items()
            .iter()
            .map(|item| (item.question.id.clone(), place(item)))
            .collect()
    };
    assert_eq!(key(english.paper(7)), key(german.paper(7)));
    assert_ne!(key(english.paper(7)), key(english.paper(8)));
    let mut places = [0; 4];
    (0..40)
        .flat_map(|seed| key(english.paper(seed)))
        .for_each(|(_, place)| places[place] += 1);
    assert!(
        places.iter().all(|count| (430..570).contains(count)),
        "{places:?}"
    );
}

#[test]
fn counted_papers_pass_at_their_mark_and_fail_below_it() {
    for (pack, allowed) in [("gb", 7), ("us-ca", 8)] {
        let with_wrong = |count: usize| {
            answered(shipped(pack).paper(1), &Vec::from_iter(0..count))
                .mark()
                .passed
        };
        assert!(with_wrong(allowed) && !with_wrong(allowed + 1), "{pack}");
    }
}

#[test]
fn a_weighted_paper_allows_ten_error_points_but_not_two_fives() {
    let paper = shipped("de").paper(1);
    let losing = |weights: &[u8]| {
        let mut wrong = Vec::new();
        for weight in weights {
            let is_next = |index: &usize| {
                paper.items()[*index].question.points == *weight && !wrong.contains(index)
            };
            wrong.push((0..30).find(is_next).unwrap());
        }
        answered(paper.clone(), &wrong).mark()
    };
    assert!(losing(&[5, 3, 2]).passed && losing(&[4, 4, 2]).passed);
    assert!(!losing(&[4, 4, 3]).passed);
    let two_fives = losing(&[5, 5]);
    assert_eq!(
        (
            two_fives.score,
            two_fives.has_fatal_errors,
            two_fives.passed
        ),
        (100, true, false)
    );
}

#[test]
fn several_right_answers_must_all_be_ticked_and_no_others() {
    let mut paper = answered(shipped("de").paper(1), &[]);
    let has_two = |item: &Item| item.ticked.iter().filter(|is_ticked| **is_ticked).count() == 2;
    let index = paper.items().iter().position(has_two).unwrap();
    for choice in 0..3 {
        paper.tick(index, choice);
        assert!(!paper.items()[index].is_right());
        paper.tick(index, choice);
        assert!(paper.items()[index].is_right());
    }
}

#[test]
fn nothing_can_be_answered_once_the_time_is_up() {
    let mut paper = shipped("gb").paper(1);
    paper.pass_time(57.0 * 60.0 - 1.0);
    assert_eq!(answered(paper.clone(), &[]).mark().score, 50);
    paper.pass_time(1.0);
    assert_eq!(answered(paper, &[]).mark().score, 0);
}

#[test]
fn a_mod_changes_the_answers_and_the_code() {
    let before = shipped("de");
    let after = load(
        &modded(&[
            (
                "packs/de/road_code.ron",
                "(limits: (urban: 30, motorway: Some(120)), unmarked: PriorityTo(Left), turn_on_red: true)",
            ),
            (
                "packs/de/offences.ron",
                r#"{"seat_belt": (penalties: {"basic": (fine: 77, points: 2)}), "phone": Remove}"#,
            ),
            (
                "packs/de/enforcement.ron",
                "(record: (limits: [(points: 5, sanction: Ban(30))]))",
            ),
            ("packs/de/theory.ron", "(pass: Errors(4))"),
        ]),
        "de",
        "en",
    );
    for (id, old, new) in [
        ("limit/urban", "50 km/h", "30 km/h"),
        (
            "limit/motorway",
            "There is no limit, but 130 km/h is advised",
            "120 km/h",
        ),
        ("priority/unmarked-right", "Car A", "You"),
        ("priority/unmarked-left", "You", "Car A"),
        ("penalty/seat_belt", "30 €", "77 €, 2 points"),
        ("points/0", "8 points", "5 points"),
    ] {
        assert_eq!((answer(&before, id), answer(&after, id)), (old, new));
    }
    for id in ["penalty/phone", "de-phone", "de-kerb", "red_no_turn"] {
        assert!(
            find(&before, id).is_some() && find(&after, id).is_none(),
            "{id}"
        );
    }
    assert!(find(&before, "red_turn").is_none() && find(&after, "red_turn").is_some());
    assert_eq!(after.format.pass, PassRule::Errors(4));
    assert_eq!(article(&after, "Built-up areas").figure, "30 km/h");
    assert_eq!(article(&after, "No seat belt").table[0].1, "77 €, 2 points");
}

#[test]
fn a_pack_inherits_its_test_and_drops_what_is_no_longer_true() {
    let mods = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/example-mods");
    let content = Content::with_mods(&[mods.join("gibraltar"), mods.join("school-zone")]).unwrap();
    check(&content, "gi").unwrap();
    let theory = load(&content, "gi", "en");
    assert_eq!(
        (
            theory.paper(1).items().len(),
            answer(&theory, "gb-which_lane")
        ),
        (50, "The one on the right")
    );
    assert!(!format!("{:?}", theory.questions()).contains("mph"));
    let school_run = load(&content, "gb", "en");
    assert_eq!(answer(&school_run, "restriction/school_run"), "15 mph");
    assert_eq!(
        answer(&school_run, "penalty/school_speeding"),
        "£200, 4 points"
    );
}

#[test]
fn a_mod_adds_a_question_and_is_told_of_its_mistakes() {
    let added = r#"{"ford": (topic: Weather, words: ["How deep?", "+ Look", "- Guess", "= Depths change."])}"#;
    assert_eq!(
        answer(
            &load(
                &modded(&[("packs/base/questions.ron", added)]),
                "us-ca",
                "de"
            ),
            "ford"
        ),
        "Look"
    );
    let (questions, format) = ("packs/gb/questions.ron", "packs/gb/theory.ron");
    for (file, text, complaint) in [
        (
            questions,
            r#"{"x": (topic: Law)}"#,
            "questions.ron:1:2: this question needs `words`",
        ),
        (
            questions,
            r#"{"x": (topic: Law, words: ["Q?", "- a", "= b"])}"#,
            "needs a right choice",
        ),
        (
            questions,
            r#"{"gb-mini": (sign: "stopp")}"#,
            "did you mean `stop`?",
        ),
        (
            format,
            "(pass: Score(51))",
            "theory.ron:1:8: `pass` must be from 0 to 50",
        ),
        (
            format,
            "(hazard_perception: (hazards: 3))",
            "must be from 14 to 28",
        ),
        (
            format,
            r#"(parts: {"more": (draws: [(questions: 250), (questions: 250), (questions: 250)])})"#,
            "asks 800 questions",
        ),
        (
            format,
            r#"(signs: {"fuel": (kind: Information)})"#,
            "`sign-fuel`",
        ),
        (
            "text/de/x.ftl",
            "question-gb-tread =\n    Q?\n    - a\n    + b\n    = c\n",
            "same order",
        ),
    ] {
        let problems = check(&modded(&[(file, text)]), "gb").unwrap_err();
        assert!(
            problems
                .iter()
                .any(|problem| problem.summary().contains(complaint)),
            "{problems}"
        );
    }
}

#[test]
fn the_code_has_every_offence_with_its_law() {
    for theory in PACKS.map(shipped) {
        let text = pack_file::wording(&Content::shipped(), &theory.pack.id, "en").unwrap();
        let offences = theory
            .code()
            .iter()
            .find(|chapter| chapter.title == text.get("code-offences"))
            .unwrap();
        for rule in theory.pack.rules() {
            let title = rule.title(&text);
            let own = offences.articles.iter().filter(|article| {
                article.title.split(" (").next() == Some(&title) && article.source == rule.law
            });
            let labels: Vec<&String> = own
                .flat_map(|article| &article.table)
                .map(|(label, _)| label)
                .collect();
            assert_eq!(labels.len(), rule.named_penalties().count(), "{title}");
            assert!(
                labels
                    .iter()
                    .all(|label| label.starts_with(char::is_uppercase)),
                "{labels:?}"
            );
        }
    }
}

#[test]
fn careful_candidates_pass_the_questions_and_reckless_ones_fail() {
    for theory in PACKS.map(shipped) {
        let passes = |driver| {
            let sit = |seed: &u64| {
                let mut paper = theory.paper(*seed);
                Candidate::new(driver, *seed).answer(&mut paper);
                paper.mark().passed
            };
            (0..100).filter(sit).count()
        };
        assert!(
            passes(Autopilot::Careful) >= 95 && passes(Autopilot::Reckless) == 0,
            "{}",
            theory.pack.id
        );
    }
}
