//! The rule of the Swap2 opening: who places the first stones, and who then holds which mark.

use super::{FiveRule, Game, Mark, Rules};

/// The stones on the board at the first choice, and at the last.
const THREE_STONES: usize = 3;
const FIVE_STONES: usize = 5;

/// The choices made so far in a Swap2 opening. The default is an opening that has just begun.
///
/// The *opener* places X, O and X. The other player takes a side, or adds O and X and lets the
/// opener take one. O moves next. The stones alternate as usual, so they go on an ordinary
/// [`Game`].
///
/// ```
/// use tictactoe::{Game, Mark, Rules, Swap2, Swap2Choice, Swap2Stage};
///
/// let mut game = Game::new(Rules::STANDARD);
/// for square in ["h8", "h9", "l5"] {
///     game.play(square.parse()?)?;
/// }
/// let opening = Swap2::default();
/// assert_eq!(opening.stage(&game), Some(Swap2Stage::FirstChoice));
///
/// let opening = opening.after(&game, Swap2Choice::Take(Mark::X)).unwrap();
/// assert_eq!(opening.stage(&game), None);
/// assert_eq!(opening.openers_mark(), Some(Mark::O));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Swap2 {
    first: Option<Swap2Choice>,
    last: Option<Swap2Choice>,
}

/// What has to be done next in a [`Swap2`] opening.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Swap2Stage {
    /// The opener places X, O and X.
    ThreeStones,
    /// The other player takes a side, or chooses to add two stones.
    FirstChoice,
    /// The other player adds O and X.
    TwoStones,
    /// The opener takes a side.
    LastChoice,
}

/// What a player may choose in a [`Swap2`] opening.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Swap2Choice {
    /// Hold this mark for the rest of the game.
    Take(Mark),
    /// Add two stones, and let the opener take a side.
    AddTwo,
}

impl Swap2Stage {
    /// Returns whether it is the opener who acts.
    pub fn is_openers(self) -> bool {
        matches!(self, Self::ThreeStones | Self::LastChoice)
    }

    /// Returns what may be chosen, which is nothing while stones are to be placed.
    pub fn choices(self) -> &'static [Swap2Choice] {
        const TAKE_X: Swap2Choice = Swap2Choice::Take(Mark::X);
        const TAKE_O: Swap2Choice = Swap2Choice::Take(Mark::O);
        match self {
            Self::ThreeStones | Self::TwoStones => &[],
            Self::FirstChoice => &[TAKE_X, TAKE_O, Swap2Choice::AddTwo],
            Self::LastChoice => &[TAKE_X, TAKE_O],
        }
    }
}

impl Swap2 {
    /// Returns whether a board can be opened by Swap2: any board for five in a row except renju.
    pub fn opens(rules: Rules) -> bool {
        rules.five_rule().is_some_and(|rule| rule != FiveRule::Renju)
    }

    /// Returns what has to be done next in `game`, or `None` once a side has been taken.
    pub fn stage(self, game: &Game) -> Option<Swap2Stage> {
        let are_all_placed = game.moves().len() >= self.stones();
        match (self.first, self.last) {
            (None, _) if are_all_placed => Some(Swap2Stage::FirstChoice),
            (None, _) => Some(Swap2Stage::ThreeStones),
            (Some(Swap2Choice::AddTwo), None) if are_all_placed => Some(Swap2Stage::LastChoice),
            (Some(Swap2Choice::AddTwo), None) => Some(Swap2Stage::TwoStones),
            (Some(_), _) => None,
        }
    }

    /// Returns the number of stones in the opening: three, or five once two are to be added.
    pub fn stones(self) -> usize {
        if self.first == Some(Swap2Choice::AddTwo) { FIVE_STONES } else { THREE_STONES }
    }

    /// Returns the choices that have been made, oldest first.
    pub fn choices(self) -> impl Iterator<Item = Swap2Choice> {
        self.first.into_iter().chain(self.last)
    }

    /// Returns the opener's mark, once a side has been taken.
    pub fn openers_mark(self) -> Option<Mark> {
        match (self.first, self.last) {
            (Some(Swap2Choice::Take(mark)), _) => Some(mark.opponent()),
            (_, Some(Swap2Choice::Take(mark))) => Some(mark),
            _ => None,
        }
    }

    /// Returns the opening after a choice, or `None` if that choice cannot be made now.
    #[must_use]
    pub fn after(self, game: &Game, choice: Swap2Choice) -> Option<Self> {
        if !self.stage(game)?.choices().contains(&choice) {
            return None;
        }
        match self.first {
            None => Some(Self { first: Some(choice), last: None }),
            Some(_) => Some(Self { last: Some(choice), ..self }),
        }
    }

    /// Takes back the latest choice and returns it, unless a stone has been placed since.
    pub fn undo(&mut self, game: &Game) -> Option<Swap2Choice> {
        match game.moves().len() {
            THREE_STONES => self.first.take(),
            FIVE_STONES => self.last.take(),
            _ => None,
        }
    }
}
