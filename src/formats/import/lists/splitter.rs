//! Finds where one list of moves ends and the next begins: at PGN's tags, or at a line that is a
//! whole game. To join such lines could make a game that nobody played.

use super::tags::begins_with_pgn_tag;
use super::{array, link};
use crate::formats::import::input::cleanup::{split_heading, without_comment};

/// A word with this many squares run together is taken for a game of its own.
const FEWEST_MOVES_IN_A_WORD: usize = 3;

/// What the lines of the current game have held so far.
#[derive(Default)]
pub struct Splitter {
    has_tags: bool,
    has_moves: bool,
    is_in_comment: bool,
}

impl Splitter {
    /// Consumes the next line, and returns whether a game other than the first begins with it.
    pub fn begins_a_game(&mut self, line: &str) -> bool {
        let is_tag = !self.is_in_comment && begins_with_pgn_tag(line);
        let may_be_own_game = !self.is_in_comment && !self.has_tags;
        let is_link_or_array = link::is_link(line) || is_array_of_moves(line);
        let is_own_game = may_be_own_game && (is_link_or_array || is_a_whole_game(line));
        let begins = self.has_moves && (is_tag || is_own_game);
        if begins {
            *self = Self::default();
        }

        let outside_tags = if is_tag { line.rsplit(']').next() } else { line.split('[').next() };
        let (_, moves) = split_heading(without_comment(outside_tags.unwrap_or_default()));
        self.has_tags |= is_tag;
        self.has_moves |= may_be_own_game && is_link_or_array;
        self.has_moves |= !moves.starts_with([';', '/']) && moves.contains(is_digit_or_star);
        if let Some(brace) = moves.matches(['{', '}']).next_back() {
            self.is_in_comment = brace == "{";
        }
        begins
    }
}

/// A game of PGN that has no moves still has its result, which may be `*`.
fn is_digit_or_star(character: char) -> bool {
    character.is_ascii_digit() || character == '*'
}

/// An array of marks, or of numbers alone, may be one row of a position or one pair of a list.
fn is_array_of_moves(line: &str) -> bool {
    let has_a_square = |items: &str| {
        let is_square = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
        items.as_bytes().windows(2).any(is_square)
    };
    array::contents(line).is_some_and(has_a_square)
}

/// Whether a line begins with a board's name, or is several moves run together.
fn is_a_whole_game(line: &str) -> bool {
    let (heading, _) = split_heading(line);
    let is_one_word = line.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    heading.is_some() || (is_one_word && numbers.count() >= FEWEST_MOVES_IN_A_WORD)
}
