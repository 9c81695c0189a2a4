//! A place on the ladder.

/// One of the ladder's twenty CPU opponents. The lowest is little better than
/// [`Level::Random`](crate::Level::Random), and the highest plays as
/// [`Level::Hard`](crate::Level::Hard).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung(u8);

impl Rung {
    /// Rung 1.
    pub const LOWEST: Self = Self(1);
    /// Rung 20.
    pub const HIGHEST: Self = Self(20);

    /// Returns the rung with this number, or `None` if the ladder has no such rung.
    pub fn new(number: u8) -> Option<Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).contains(&number).then_some(Self(number))
    }

    /// Returns the rung's number, counted from 1.
    pub const fn number(self) -> u8 {
        self.0
    }
}
