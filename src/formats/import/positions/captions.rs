//! Parses the lines that stand under a position, such as `Play in D4-F6`. They tell its rule, and
//! each has to be a line that we would print for it.

use tictactoe::{FiveRule, Game, Mark, Rules, Square};

use crate::formats::import::board::NamedRule;
use crate::play::SmallBoard;
use crate::text::captions::{forbidden, small_boards};
use crate::text::fouls::{FORBIDDEN_SIGN, foul_by_mover};
use crate::text::words::{lower, quoted};

const PLAY_IN: &str = "play in ";
const COUNT_OF_BOARDS: &str = "boards: ";
/// A caption that only Ultimate has holds one of these.
const PHRASES_OF_ULTIMATE: [&str; 4] = [PLAY_IN, COUNT_OF_BOARDS, " is won by ", " is drawn"];
const FORBIDDEN: &str = "forbidden to x:";
const TO_MOVE: &str = " to move";

/// The information that a position gives in addition to its marks.
#[derive(Default)]
pub struct Captions {
    /// The captions, each [normalized].
    lines: Vec<String>,
    /// The points that a diagram marks as forbidden.
    pub forbidden_points: Vec<Square>,
}

/// Where the next move of Ultimate has to be played.
#[derive(Clone, Copy)]
pub enum NextBoard {
    Only(SmallBoard),
    AnyOpen,
}

impl NextBoard {
    /// Returns a square of the small board, or `None` if any may be played in.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Only(board) => Some(board.first),
            Self::AnyOpen => None,
        }
    }
}

impl Captions {
    /// Returns a text without the captions at its end, and those captions.
    pub fn split_off(mut text: &str) -> (&str, Self) {
        let mut captions = Self::default();
        while let Some((above, line)) = text.trim_end().rsplit_once('\n')
            && is_caption(&normalized(line))
        {
            captions.lines.push(normalized(line));
            text = above;
        }
        (text, captions)
    }

    /// Returns the rule that these captions imply. `given` is the board that the player gave.
    pub fn rule(&self, given: Option<Rules>) -> Option<NamedRule> {
        if self.mentions(COUNT_OF_BOARDS) {
            Some(NamedRule::Board(Rules::ULTIMATE_MOST))
        } else if PHRASES_OF_ULTIMATE.iter().any(|phrase| self.mentions(phrase)) {
            Some(NamedRule::ultimate(given))
        } else if self.mentions(FORBIDDEN) || !self.forbidden_points.is_empty() {
            Some(NamedRule::Five(FiveRule::Renju))
        } else {
            None
        }
    }

    /// Returns whose turn it is, if a caption says.
    pub fn mover(&self) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.lines.contains(&(lower(mark) + TO_MOVE)))
    }

    pub fn next_board(&self) -> Option<NextBoard> {
        let name = self.lines.iter().find_map(|line| line.strip_prefix(PLAY_IN))?;
        let mut boards = SmallBoard::all(Rules::ULTIMATE).into_iter();
        // Any other name is left for `check` to refuse.
        Some(boards.find(|board| lower(board) == name).map_or(NextBoard::AnyOpen, NextBoard::Only))
    }

    /// Checks that all that is said of the position is true of `game`.
    pub fn check(&self, game: &Game) -> Result<(), String> {
        let printed = small_boards(game) + &forbidden(game);
        let mut true_lines: Vec<String> = printed.lines().map(normalized).collect();
        true_lines.extend(game.to_move().map(|mark| lower(mark) + TO_MOVE));
        if let Some(line) = self.lines.iter().find(|line| !true_lines.contains(line)) {
            return Err(format!("it says {}, which its marks do not bear out", quoted(line)));
        }

        let is_allowed = |square: &&Square| foul_by_mover(game, **square).is_none();
        match self.forbidden_points.iter().find(is_allowed) {
            Some(square) => Err(format!("{square} has a {FORBIDDEN_SIGN}, but is not forbidden")),
            None => Ok(()),
        }
    }

    fn mentions(&self, phrase: &str) -> bool {
        self.lines.iter().any(|line| line.contains(phrase))
    }
}

fn is_caption(line: &str) -> bool {
    let mut phrases = PHRASES_OF_ULTIMATE.into_iter().chain([FORBIDDEN, TO_MOVE]);
    phrases.any(|phrase| line.contains(phrase)) && !line.starts_with('#')
}

/// Returns a line in lower case, with single spaces, no full stop, and marks in place of colours.
fn normalized(line: &str) -> String {
    let words: Vec<&str> = line.split_whitespace().collect();
    let line = words.join(" ").trim_end_matches('.').to_ascii_lowercase();
    match line.strip_suffix(TO_MOVE) {
        Some("black") => lower(Mark::X) + TO_MOVE,
        Some("white") => lower(Mark::O) + TO_MOVE,
        _ => line,
    }
}
