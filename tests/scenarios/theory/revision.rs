//! Practice that remembers what was answered.

use giveway_career::SavedCareer;
use giveway_school::{Progress, QuestionAnswered};

use super::*;

fn ids(paper: &Paper) -> BTreeSet<String> {
    let questions = paper.items().iter().map(|item| &item.question);
    questions.map(|question| question.id.clone()).collect()
}

#[test]
fn a_missed_question_comes_back_until_it_is_right_twice_running() {
    let (theory, mut revision) = (shipped("gb"), Revision::default());
    let missed = "gb-box";
    revision.note(missed, false);
    for (seed, is_right) in (0..).zip([true, false, true, true]) {
        assert!(ids(&theory.practice(None, &revision, seed)).contains(missed));
        assert_eq!(revision.mastery(theory.questions(), None).missed, 1);
        revision.note(missed, is_right);
    }
    assert!(!ids(&theory.practice(None, &revision, 9)).contains(missed));
    let known = |topic| revision.mastery(theory.questions(), Some(topic)).known;
    assert_eq!((known(Topic::Priority), known(Topic::Speed)), (1, 0));
}

#[test]
fn rounds_go_through_the_whole_syllabus_before_a_known_question_is_asked_again() {
    for theory in PACKS.map(shipped) {
        let mut revision = Revision::default();
        let round = theory.practice(None, &revision, 0).items().len();
        let total = revision.mastery(theory.questions(), None).total();
        for seed in 0..total.div_ceil(round) as u64 {
            for id in ids(&theory.practice(None, &revision, seed)) {
                revision.note(&id, true);
            }
        }
        assert_eq!(revision.mastery(theory.questions(), None).share(), 1.0);
    }
}

#[test]
fn answers_go_on_the_record_of_their_own_pack_and_are_saved_with_a_career() {
    let mut app = giveway_career::headless_game();
    app.world_mut().send_event(QuestionAnswered {
        pack: "gb".into(),
        question: "ball".into(),
        is_right: false,
    });
    app.update();
    let mut saved = SavedCareer::new(&Content::shipped(), "Ada", DEFAULT_TOWN, "gb", 1).unwrap();
    saved.progress = app.world().resource::<Progress>().clone();
    let progress = SavedCareer::from_ron(&saved.to_ron()).unwrap().progress;
    let missed = |pack| {
        let revision = progress.revision(pack);
        revision.mastery(shipped(pack).questions(), None).missed
    };
    assert_eq!((missed("gb"), missed("de")), (1, 0));
}
