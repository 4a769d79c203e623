//! Traffic law as data: rule packs, the rule language and the judge.
