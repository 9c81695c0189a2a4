//! Parses a list of squares. They may be spaced, joined by punctuation or run together, numbered or
//! not, and followed by a result and its cause. With tags before it, such a list is PGN.

pub mod array;
pub mod link;
pub mod moves;
pub mod numbering;
pub mod numbers;
pub mod offsets;
pub mod playok;
pub mod remarks;
pub mod splitter;
pub mod tags;

use tictactoe::{Mark, Rules};

use super::board::NamedRule;
use super::parsed::{ENDED_AT_ONCE, NO_MOVES, ParsedGame, StatedResult};
use super::share_line::score;
use super::{Conclusion, Names, Note, parse_cause};
use crate::play::Cause;
use crate::text::words::quoted;
use moves::parse_moves;
use remarks::split_remarks;
use tags::Tags;

/// The ways to write each result, in lower case and with the spaces taken out.
const RESULTS: [(Option<Mark>, &str); 3] = [
    (Some(Mark::X), "1-0 1:0 xwins xwon blackwins b+ b+r"),
    (Some(Mark::O), "0-1 0:1 owins owon whitewins w+ w+r"),
    (None, "1/2-1/2 \u{bd}-\u{bd} 0.5-0.5 draw drawn tie"),
];
/// These words may follow the last move too, but do not say who won.
const LAST_WORDS: [&str; 3] = ["*", "resign", "resigns"];
const MOST_WORDS_IN_A_RESULT: usize = 2;

/// PGN's `Termination` gives a cause by one of these words.
const TERMINATIONS: [(&str, Cause); 4] = [
    ("resign", Cause::Resignation),
    ("time", Cause::Time),
    ("agree", Cause::Agreed),
    ("abandon", Cause::Abandoned),
];

pub fn parse(text: &str, board: Option<Rules>) -> Result<ParsedGame, String> {
    let (text, tags) = split_remarks(text)?;
    if tags.get("fen").is_some() {
        return Err("its FEN tag sets up a position, which is not read; give all the moves".into());
    }
    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == '_';
    let mut words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let result = with_tags(take_ending(&mut words)?, &tags)?;

    let mut parsed = ParsedGame::default();
    let mut first_mark = Mark::X;
    if playok::is_playok(&tags, &words) {
        parsed.board = playok::board(&tags)?;
        first_mark = playok::parse_moves(&words, &mut parsed)?;
    } else {
        if numbers::are_numbers(&words) {
            parsed = numbers::parse_digits(&words, board)?;
        } else {
            parsed.moves = parse_moves(&words)?;
        }
        parsed.board.rule = tags.get("variant").and_then(NamedRule::parse);
    }

    if parsed.marks_placed() == 0 && !text.is_empty() {
        check_game_without_moves(result)?;
    }

    let name = |mark, colour| tags.get(mark).or(tags.get(colour)).unwrap_or_default();
    parsed.names = Names::by_seat([name("x", "black"), name("o", "white")], first_mark);
    parsed.result = result;
    if let StatedResult::Loosely(Conclusion { winner: Some(winner), .. }) = &mut parsed.result {
        // The result was parsed as if the first player were X.
        *winner = if *winner == Mark::X { first_mark } else { first_mark.opponent() };
        let places = tags.position("white").zip(tags.position("black"));
        if places.is_some_and(|(white, black)| white < black) {
            parsed.notes.push(Note::FirstPointTakenAsX);
        }
    }
    Ok(parsed)
}

/// Rejects a text with no moves, because they may be in a form that was mistaken for remarks. The
/// exception is our own line for a game that ended on the empty board.
fn check_game_without_moves(result: StatedResult) -> Result<(), String> {
    match result {
        StatedResult::Exactly(_) => Ok(()),
        StatedResult::Loosely(_) => Err(ENDED_AT_ONCE.into()),
        StatedResult::Nothing | StatedResult::Unknown => {
            Err(format!("{NO_MOVES}, only tags, remarks or punctuation"))
        }
    }
}

/// Adds what the tags say of the result to what the words after the last move said.
fn with_tags(after_moves: StatedResult, tags: &Tags) -> Result<StatedResult, String> {
    let tagged = tags.get("result").map(|tag| result_at_end(&[tag]));
    if let StatedResult::Loosely(closing) | StatedResult::Exactly(closing) = after_moves
        && let Some(Some(tagged)) = &tagged
        && tagged.winner != closing.winner
    {
        let [tagged, closing] = [tagged.winner, closing.winner].map(score);
        return Err(format!("its Result tag says {tagged}, but its moves end with {closing}"));
    }

    let winner = match (after_moves, tagged) {
        (StatedResult::Exactly(_), _) | (StatedResult::Nothing | StatedResult::Unknown, None) => {
            return Ok(after_moves);
        }
        (StatedResult::Loosely(conclusion), _) => conclusion.winner,
        (StatedResult::Nothing | StatedResult::Unknown, Some(Some(result))) => result.winner,
        (StatedResult::Nothing | StatedResult::Unknown, Some(None)) => {
            return Ok(StatedResult::Unknown);
        }
    };
    let termination = TERMINATIONS.iter().find(|(word, _)| tags.mentions("termination", word));
    Ok(StatedResult::Loosely(Conclusion { winner, cause: termination.map(|&(_, cause)| cause) }))
}

/// Removes and parses the words that follow the last move, such as `1-0` or `1-0 resignation`.
fn take_ending(words: &mut Vec<&str>) -> Result<StatedResult, String> {
    if let Some(result) = result_at_end(words) {
        words.truncate(result.start);
        return Ok(StatedResult::Loosely(Conclusion::without_cause(result.winner)));
    }
    let Some((last, earlier)) = words.split_last() else {
        return Ok(StatedResult::Nothing);
    };
    let last = normalized(last);
    if LAST_WORDS.contains(&last.as_str()) {
        words.pop();
        return Ok(StatedResult::Unknown);
    }

    match (result_at_end(earlier), parse_cause(&last)) {
        (Some(result), Ok(cause)) => {
            words.truncate(result.start);
            Ok(StatedResult::Exactly(Conclusion { winner: result.winner, cause: Some(cause) }))
        }
        (Some(_), Err(causes)) if last.chars().all(char::is_alphabetic) => {
            Err(format!("{} is no ending: {causes}", quoted(&last)))
        }
        (None, Ok(_)) => {
            Err(format!("{} needs a result before it: 1-0, 0-1 or 1/2-1/2", quoted(&last)))
        }
        (_, Err(_)) => Ok(StatedResult::Nothing),
    }
}

/// A result at the end of a list of words.
struct FoundResult {
    /// The index of its first word.
    start: usize,
    winner: Option<Mark>,
}

fn result_at_end(words: &[&str]) -> Option<FoundResult> {
    for start in words.len().saturating_sub(MOST_WORDS_IN_A_RESULT)..words.len() {
        let text = normalized(&words[start..].concat());
        for (winner, spellings) in RESULTS {
            if spellings.split(' ').any(|spelling| spelling == text) {
                return Some(FoundResult { start, winner });
            }
        }
    }
    None
}

/// Returns a word in lower case, without trailing punctuation.
fn normalized(word: &str) -> String {
    word.trim_end_matches(['.', '!']).to_lowercase()
}
