//! Counts what a reader or the builder left out, so that each kind of thing earns one warning.

use std::collections::BTreeMap;

/// An example longer than this is cut short, since it comes from the user's file.
const LONGEST_EXAMPLE: usize = 60;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally(BTreeMap<&'static str, (usize, Option<String>)>);

impl Tally {
    pub fn count(&mut self, what: &'static str) {
        self.0.entry(what).or_default().0 += 1;
    }

    /// Also keeps the first example.
    pub fn count_example(&mut self, what: &'static str, example: impl FnOnce() -> String) {
        let (count, first) = self.0.entry(what).or_default();
        *count += 1;
        first.get_or_insert_with(|| {
            let printable = example().replace(char::is_control, " ");
            printable.chars().take(LONGEST_EXAMPLE).collect()
        });
    }

    pub fn into_warnings(self) -> impl Iterator<Item = String> {
        self.0.into_iter().map(|(what, found)| match found {
            (count, Some(example)) => format!("{what}: {count}, such as {example}"),
            (count, None) => format!("{what}: {count}"),
        })
    }
}
