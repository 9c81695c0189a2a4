//! Parses moves that are written as numbers alone.

use tictactoe::{Rules, Square};

use crate::formats::import::Note;
use crate::formats::import::board::is_same_size;
use crate::formats::import::parsed::ParsedGame;
use crate::text::notation::move_error;

pub const PAIRS: &str = "its pairs of numbers do not say which is the row, or where they count \
    from; write each square as a letter and a number, such as B2";
/// These may stand between and around the numbers of a list of pairs.
const PUNCTUATION: &str = "()[]{},;-";

/// Whether a text is numbers that are grouped in twos, as in `1,1 0,2` or `[[1,1],[0,2]]`.
pub fn is_pairs(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    if !text.chars().all(|c| is_digit(c) || c.is_whitespace() || PUNCTUATION.contains(c)) {
        return false;
    }
    let numbers = text.trim_matches(|c| !is_digit(c));
    let gaps = numbers.split(is_digit).filter(|gap| !gap.is_empty());
    // A dash at the end of a gap is the sign of the next number.
    let gaps: Vec<&str> = gaps.map(|gap| gap.trim_end_matches('-')).collect();
    match gaps[..] {
        [] => false,
        [only] => only.contains(','),
        [within_a_pair, ..] => {
            let is_in_place = |(index, &gap)| (gap == within_a_pair) == (index % 2 == 0);
            !gaps.len().is_multiple_of(2) && gaps.iter().enumerate().all(is_in_place)
        }
    }
}

pub fn are_numbers(words: &[&str]) -> bool {
    let is_number = |word: &&str| word.parse::<i64>().is_ok();
    !words.is_empty() && words.iter().all(is_number)
}

/// Parses digits that name the squares of a 3x3 board in reading order, as our keys do.
pub fn parse_digits(words: &[&str], board: Option<Rules>) -> Result<ParsedGame, String> {
    if let Some(board) = board.filter(|&board| !is_same_size(board, Rules::CLASSIC)) {
        return Err(format!("a number names a square only on a 3x3 board, and this is {board}"));
    }
    let mut parsed = ParsedGame::default();
    parsed.board.size = Some(Rules::CLASSIC);

    let first_digit = match (words.contains(&"0"), words.contains(&"9")) {
        (true, true) => return Err("it has both 0 and 9, but squares are 0 to 8 or 1 to 9".into()),
        (true, false) => 0,
        (false, true) => 1,
        (false, false) => {
            parsed.assumptions.push(Note::DigitsCountFromOne);
            1
        }
    };
    for (number, word) in (1..).zip(words) {
        let error = || move_error(number, word, "a number names a square only if it is one digit");
        parsed.moves.push(square_of(word, first_digit).ok_or_else(error)?);
    }
    Ok(parsed)
}

fn square_of(word: &str, first_digit: usize) -> Option<Square> {
    let digit: usize = word.parse().ok().filter(|_| word.len() == 1)?;
    Rules::CLASSIC.squares().nth(digit.checked_sub(first_digit)?)
}
