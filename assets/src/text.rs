//! Player-facing text, in Fluent.

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

use crate::{Content, Location, Problem, Problems, Result};

/// A value to put into a message: make one from a string or a number with `.into()`.
pub type TextValue<'a> = fluent_bundle::FluentValue<'a>;

const FALLBACK_LANGUAGE: &str = "en";

/// The messages of one language, with English behind them. Clones share their data.
#[derive(Clone)]
pub struct Text {
    language: String,
    bundles: Arc<[FluentBundle<FluentResource>]>,
}

impl Text {
    /// Loads every `text/<language>/*.ftl`. A mod's message replaces the one with the same id.
    pub fn new(content: &Content, language: &str) -> Result<Self> {
        Self::reworded(content, language, &[])
    }

    /// The same, with the messages of each `<folder>/<language>/*.ftl` in place of the usual ones.
    pub fn reworded(content: &Content, language: &str, folders: &[String]) -> Result<Self> {
        let languages = content.ids("text");
        if language != FALLBACK_LANGUAGE
            && !languages
                .iter()
                .any(|known| known.eq_ignore_ascii_case(language))
        {
            let message = format!(
                "there is no language `{language}` (installed: {})",
                languages.join(", ")
            );
            return Err(Problem::new(message).into());
        }
        let mut wanted = vec![language, FALLBACK_LANGUAGE];
        wanted.dedup();
        let mut problems = Problems::new();
        let bundles = wanted
            .iter()
            .map(|language| load_bundle(content, language, folders, &mut problems))
            .collect();
        problems.into_result(Self {
            language: language.to_owned(),
            bundles,
        })
    }

    /// The language that was asked for.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Whether this language or English has the message.
    pub fn has(&self, id: &str) -> bool {
        self.bundles.iter().any(|bundle| bundle.has_message(id))
    }

    /// The message, or its id if there is none.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// The message with its variables filled in, or its id if there is none.
    pub fn with(&self, id: &str, values: &[(&str, TextValue<'_>)]) -> String {
        let arguments: FluentArgs<'_> = values.iter().cloned().collect();
        let format = |bundle: &FluentBundle<FluentResource>| {
            let pattern = bundle.get_message(id)?.value()?;
            // A variable that was not supplied shows as `{$name}`, which says more than an error would.
            Some(
                bundle
                    .format_pattern(pattern, Some(&arguments), &mut Vec::new())
                    .into_owned(),
            )
        };
        self.bundles
            .iter()
            .find_map(format)
            .unwrap_or_else(|| id.to_owned())
    }
}

impl std::fmt::Debug for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Text").field(&self.language).finish()
    }
}

fn load_bundle(
    content: &Content,
    language: &str,
    folders: &[String],
    problems: &mut Problems,
) -> FluentBundle<FluentResource> {
    let locale: LanguageIdentifier = language.parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // The marks that isolate right-to-left values would be drawn as boxes.
    bundle.set_use_isolating(false);
    bundle
        .add_builtins()
        .expect("a new bundle has no functions to clash with");
    let folders: Vec<_> = std::iter::once("text")
        .chain(folders.iter().map(String::as_str))
        .map(|folder| format!("{folder}/{language}"))
        .collect();
    for file in content.layered_texts(&folders, ".ftl") {
        if let Some(resource) = problems.collect(file.and_then(|(name, text)| parse(&name, text))) {
            bundle.add_resource_overriding(resource);
        }
    }
    bundle
}

fn parse(name: &str, text: String) -> Result<FluentResource> {
    check_nesting(name, &text)?;
    FluentResource::try_new(text).map_err(|(resource, errors)| {
        let file = Location::in_text(name, resource.source(), 0..0);
        errors
            .iter()
            .map(|error| {
                Problem::at(
                    &Location::new(&file.source, error.pos.clone()),
                    error.to_string(),
                )
            })
            .collect()
    })
}

/// Fluent's parser recurses into brackets without a limit of its own.
fn check_nesting(name: &str, text: &str) -> Result<()> {
    const DEEPEST: usize = 64;
    let mut depth = 0_usize;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'{' | b'(' => depth += 1,
            b'}' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST {
            let place = Location::in_text(name, text, offset..offset + 1);
            return Err(
                Problem::at(&place, format!("brackets may nest at most {DEEPEST} deep")).into(),
            );
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn message_ids(folder: &str) -> Vec<String> {
        let files = Content::shipped().layered_texts(&[folder.to_owned()], ".ftl");
        let ids_in = |text: &str| -> Vec<String> {
            let definitions = text
                .lines()
                .filter(|line| line.starts_with(char::is_alphabetic));
            definitions
                .filter_map(|line| Some(line.split_once('=')?.0.trim().to_owned()))
                .collect()
        };
        files
            .into_iter()
            .flat_map(|file| ids_in(&file.unwrap().1))
            .collect()
    }

    #[test]
    fn english_and_german_define_the_same_messages_once_each() {
        let [english, german] = ["en", "de"].map(|language| {
            Text::new(&Content::shipped(), language).unwrap();
            let mut ids = BTreeSet::new();
            for id in message_ids(&format!("text/{language}")) {
                assert!(
                    ids.insert(id.clone()),
                    "`{id}` is defined twice in {language}"
                );
            }
            ids
        });
        assert!(!english.is_empty());
        let unmatched: Vec<_> = english.symmetric_difference(&german).collect();
        assert!(unmatched.is_empty(), "in one language only: {unmatched:?}");
    }

    #[test]
    fn a_pack_rewords_only_messages_that_exist_and_leaves_other_languages_alone() {
        let (content, folders) = (Content::shipped(), ["packs/us-ca/text".to_owned()]);
        let [english, german] = ["en", "de"].map(|language| {
            let reworded = Text::reworded(&content, language, &folders).unwrap();
            (Text::new(&content, language).unwrap(), reworded)
        });
        let ids = message_ids("packs/us-ca/text/en");
        assert!(!ids.is_empty());
        for id in ids {
            assert!(english.0.has(&id), "`{id}` rewords nothing");
            assert_eq!(german.0.get(&id), german.1.get(&id));
        }
        let topic = [english.0, english.1].map(|text| text.get("topic-motorway"));
        assert_eq!(topic, ["Motorways", "Freeways"]);
    }
}
