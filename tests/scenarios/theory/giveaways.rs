//! Nobody scores on a bank by the look of its choices.

use std::collections::BTreeMap;

use super::*;

/// The most by which a rule may beat chance, in points out of 100.
const MOST_GAIN: f64 = 5.0;
const PAPERS: u64 = 300;

/// Kinds of word by which a candidate might pick a choice, or rule it out, in English and German.
const KINDS_OF_WORD: [&str; 4] = [
    "always never only all any every must nothing nobody none \
     immer nie niemals nur alle jeder jede stets nichts niemand",
    "slow slowly stop wait check look safe safely carefully ready gently brake \
     langsam langsamer anhalten warten prüfen vorsichtig sicher bremsen bremsbereit",
    "horn honk hoot flash speed accelerate quickly faster carry keep continue \
     hupen hupe lichthupe beschleunigen zügig schnell schneller weiterfahren",
    "may might can could if unless usually kann können könnte wenn falls meist",
];

fn words_of(text: &str) -> BTreeSet<String> {
    let words = text.split(|letter: char| !letter.is_alphabetic());
    let words = words.filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

fn first_figure(text: &str) -> Option<u32> {
    let mut runs = text.split(|letter: char| !letter.is_ascii_digit());
    runs.find_map(|run| run.parse().ok())
}

/// For each choice, the marks that a rule could know it by.
fn marks(question: &Question) -> Vec<BTreeSet<String>> {
    let texts = || question.choices.iter().map(|choice| choice.words.as_str());
    let length = |text: &str| text.chars().count();
    let asked = words_of(&question.ask);
    let echoes = |text: &str| {
        let words = words_of(text);
        let shared = words.intersection(&asked);
        shared.filter(|word| word.len() > 3).count()
    };
    let of_choice = |(place, text): (usize, &str)| {
        let mut marks = words_of(text);
        let kinds = (0..KINDS_OF_WORD.len()).filter(|kind| {
            let mut members = KINDS_OF_WORD[*kind].split(' ');
            members.any(|word| marks.contains(word))
        });
        let kinds: Vec<_> = kinds.map(|kind| format!("a word of kind {kind}")).collect();
        let longer = texts().filter(|other| length(other) > length(text)).count();
        let figure = first_figure(text).map(|own| {
            let higher = texts().filter(|other| first_figure(other) > Some(own));
            format!("{} higher figures", higher.count())
        });
        let is_closest = texts().all(|other| echoes(other) <= echoes(text));
        marks.extend([format!("place {place}"), format!("{longer} longer")]);
        marks.extend(kinds.into_iter().chain(figure));
        marks.extend(text.contains(',').then(|| "a comma".to_owned()));
        marks.extend(is_closest.then(|| "the question's words".to_owned()));
        marks
    };
    texts().enumerate().map(of_choice).collect()
}

/// What each rule gains over a blind pick: take a choice with some mark, or one without it.
fn gains(questions: &[Question]) -> BTreeMap<(bool, String), f64> {
    let mut gains = BTreeMap::new();
    for question in questions {
        let marks = marks(question);
        let share_right = |is_picked: &dyn Fn(&BTreeSet<String>) -> bool| {
            let choices = question.choices.iter().zip(&marks);
            let picked: Vec<_> = choices.filter(|(_, marks)| is_picked(marks)).collect();
            let right = picked.iter().filter(|(choice, _)| choice.is_right).count();
            (!picked.is_empty()).then(|| right as f64 / picked.len() as f64)
        };
        let chance = share_right(&|_| true).unwrap();
        for mark in marks.iter().flatten().collect::<BTreeSet<_>>() {
            for is_sought in [true, false] {
                let share = share_right(&|marks| marks.contains(mark) == is_sought);
                *gains.entry((is_sought, mark.clone())).or_default() +=
                    100.0 * (share.unwrap_or(chance) - chance) / questions.len() as f64;
            }
        }
    }
    gains
}

fn best_rule(questions: &[Question]) -> ((bool, String), f64) {
    let gains = gains(questions).into_iter();
    gains.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

fn as_asked(theory: &Theory) -> Vec<Question> {
    (0..PAPERS)
        .flat_map(|seed| theory.paper(seed).items().to_vec())
        .map(|item| item.question)
        .filter(|question| !question.is_scale)
        .collect()
}

#[test]
fn no_rule_of_length_place_or_word_beats_chance() {
    for pack in PACKS {
        for language in ["en", "de"] {
            let (rule, gain) = best_rule(&as_asked(&load(&Content::shipped(), pack, language)));
            println!("{pack} in {language}: {rule:?} gains {gain:.1}");
            assert!(gain < MOST_GAIN, "{pack} in {language}: {rule:?}, {gain}");
        }
    }
}

#[test]
fn a_bank_in_which_a_fifth_of_the_answers_say_carefully_is_found_out() {
    let mut questions = as_asked(&shipped("us-ca"));
    for question in questions.iter_mut().step_by(5) {
        for choice in question.choices.iter_mut().filter(|choice| choice.is_right) {
            choice.words += " carefully";
        }
    }
    assert!(best_rule(&questions).1 > MOST_GAIN);
}
