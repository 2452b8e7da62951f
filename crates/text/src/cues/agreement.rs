//! What a pronoun and its noun must share.

use std::ops::{BitAnd, BitOr};

/// The genders and the number that a phrase may have. Often the words leave more than one open.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Agreement(u8);

impl Agreement {
    pub const NONE: Self = Self(0);
    pub const MASCULINE: Self = Self(1);
    pub const FEMININE: Self = Self(2);
    pub const NEUTER: Self = Self(4);
    pub const PLURAL: Self = Self(8);
    pub const PERSON: Self = Self(Self::MASCULINE.0 | Self::FEMININE.0);
    pub const SINGULAR: Self = Self(Self::PERSON.0 | Self::NEUTER.0);
    pub const ANY: Self = Self(Self::SINGULAR.0 | Self::PLURAL.0);

    /// Whether both can be said of the same thing.
    pub fn fits(self, other: Self) -> bool {
        self & other != Self::NONE
    }

    /// What both allow, or `self` where they contradict each other.
    pub fn narrowed(self, hint: Self) -> Self {
        if self.fits(hint) { self & hint } else { self }
    }
}

impl BitAnd for Agreement {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Agreement {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
