//! The highway code, written from the pack.

mod offences;
mod road;

use super::generated::{priority, signs::Sign};
use super::{Picture, Words};

/// A chapter of the highway code.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chapter {
    /// Its name.
    pub title: String,
    /// There is at least one.
    pub articles: Vec<Article>,
}

/// One rule, sign or offence.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Article {
    /// Its name.
    pub title: String,
    /// The figure that it comes down to, if it has one.
    pub figure: String,
    /// The law that it comes from, or the kind of thing that it is.
    pub source: String,
    /// What it says.
    pub body: String,
    /// Labels and their values.
    pub table: Vec<(String, String)>,
    /// What is shown with it.
    pub picture: Option<Picture>,
}

impl Article {
    /// From the messages `<id>` and `<id>-body`.
    fn new(words: Words, id: &str) -> Self {
        Self {
            title: words.say(id, &[]),
            body: words.say(&format!("{id}-body"), &[]),
            ..Self::default()
        }
    }

    /// From the message `<id>`, and `<id>-yes` or `<id>-no`.
    fn either(words: Words, id: &str, is_so: bool) -> Self {
        let body = words.say(&format!("{id}-{}", if is_so { "yes" } else { "no" }), &[]);
        Self {
            title: words.say(id, &[]),
            body,
            ..Self::default()
        }
    }
}

pub(super) fn chapters(words: Words, signs: &[Sign]) -> Vec<Chapter> {
    let meeting = |case: priority::Case| Article {
        title: case.title,
        body: format!("{} {}", case.scene, case.why),
        picture: Some(Picture::Junction(case.diagram)),
        ..Article::default()
    };
    let sign = |sign: &Sign| Article {
        title: sign.meaning.clone(),
        source: words.variant("code-sign", sign.kind),
        body: sign.why.clone(),
        picture: Some(sign.picture.clone()),
        ..Article::default()
    };
    let chapters = [
        ("limits", road::limits(words)),
        (
            "priority",
            priority::cases(words).into_iter().map(meeting).collect(),
        ),
        ("lights", road::lights(words)),
        ("conduct", road::conduct(words)),
        ("restrictions", road::restrictions(words)),
        ("signs", signs.iter().map(sign).collect()),
        ("offences", offences::offences(words)),
        ("points", offences::points(words)),
    ];
    let written = chapters
        .into_iter()
        .filter(|(_, articles)| !articles.is_empty());
    written
        .map(|(id, articles)| Chapter {
            title: words.say(&format!("code-{id}"), &[]),
            articles,
        })
        .collect()
}
