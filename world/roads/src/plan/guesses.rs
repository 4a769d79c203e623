//! Which of a street's facts its source gave, and which had to be guessed.

/// A fact that the importer or the builder makes up where the map is silent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// The speed limit.
    Limit,
    /// Whether the street is in a built-up area.
    BuiltUp,
    /// Which way its traffic runs.
    Direction,
    /// How many lanes there are each way, and so where each lies.
    Lanes,
    /// How wide they are, and so where the kerb is.
    Width,
    /// Whether there is a pavement.
    Pavement,
    /// Which lines are solid.
    Paint,
    /// Which turns each lane is for.
    Arrows,
    /// The stop or give-way sign at the end.
    Sign,
}

/// A set of [`Guess`]es.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Guesses(u16);

impl Guesses {
    /// Everything is mapped.
    pub const NONE: Self = Self(0);

    /// Nothing is.
    pub const ALL: Self = Self(u16::MAX);

    /// Whether this fact is a guess.
    pub fn has(self, guess: Guess) -> bool {
        self.0 & 1 << guess as u16 != 0
    }

    /// These, and one more if `is_guessed`.
    pub fn and(self, guess: Guess, is_guessed: bool) -> Self {
        Self(self.0 | u16::from(is_guessed) << guess as u16)
    }

    /// These, less one that is now known.
    pub fn without(self, guess: Guess) -> Self {
        Self(self.0 & !(1 << guess as u16))
    }

    /// Whatever is a guess in either.
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
