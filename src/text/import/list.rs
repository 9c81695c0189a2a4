//! Reads a list of squares. They may be spaced, joined by signs or run together, numbered or not,
//! and followed by a result and its cause. With tags before it, such a list is PGN.

use tictactoe::{Mark, Square};

use super::board::NamedRule;
use super::remarks::split_remarks;
use super::tags::Tags;
use super::written::{Stated, Written};
use super::{Conclusion, Names, Note, playok, read_cause};
use crate::play::Cause;
use crate::text::notation::move_fault;
use crate::text::words::quoted;

/// The ways to write each result, in lower case and with the spaces taken out.
const RESULTS: [(Option<Mark>, &str); 3] = [
    (Some(Mark::X), "1-0 1:0 xwins xwon blackwins b+ b+r"),
    (Some(Mark::O), "0-1 0:1 owins owon whitewins w+ w+r"),
    (None, "1/2-1/2 \u{bd}-\u{bd} 0.5-0.5 draw drawn tie"),
];
/// These words may follow the last move too, but do not say who won.
const LAST_WORDS: [&str; 3] = ["*", "resign", "resigns"];
const MOST_WORDS_IN_A_RESULT: usize = 2;

/// These signs join moves or comment on them, and are passed over.
const SIGNS: [char; 6] = ['!', '?', '+', '-', '>', '.'];

/// PGN's `Termination` gives a cause by one of these words.
const TERMINATIONS: [(&str, Cause); 4] = [
    ("resign", Cause::Resignation),
    ("time", Cause::Time),
    ("agree", Cause::Agreed),
    ("abandon", Cause::Abandoned),
];

pub fn read(text: &str) -> Result<Written, String> {
    let (text, tags) = split_remarks(text)?;
    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == '_';
    let mut words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let result = with_tags(take_ending(&mut words)?, &tags);

    let mut written = Written::default();
    let mut first_mark = Mark::X;
    if playok::is_playok(&tags, &words) {
        written.board = playok::board(&tags)?;
        first_mark = playok::read_moves(&words, &mut written)?;
    } else {
        written.moves = read_moves(&words)?;
        written.board.rule = tags.get("variant").and_then(NamedRule::read);
    }

    let name = |mark, colour| tags.get(mark).or(tags.get(colour)).unwrap_or_default();
    written.names = Names::by_seat([name("x", "black"), name("o", "white")], first_mark);
    written.result = result;
    if let Stated::Loosely(Conclusion { winner: Some(winner), .. }) = &mut written.result {
        // The result was read as if the first player were X.
        *winner = if *winner == Mark::X { first_mark } else { first_mark.opponent() };
        let places = tags.position("white").zip(tags.position("black"));
        if places.is_some_and(|(white, black)| white < black) {
            written.notes.push(Note::FirstPointTakenAsX);
        }
    }
    Ok(written)
}

fn read_moves(words: &[&str]) -> Result<Vec<Square>, String> {
    let mut list = MoveList::new();
    for word in words {
        if let Err(cause) = list.read_word(word) {
            return Err(move_fault(list.moves.len() + 1, word, cause));
        }
    }
    Ok(list.moves)
}

/// Adds what the tags say of the result to what the words after the last move said.
fn with_tags(after_moves: Stated, tags: &Tags) -> Stated {
    let winner = match (after_moves, tags.get("result")) {
        (Stated::Exactly(_), _) | (Stated::Nothing | Stated::Unknown, None) => return after_moves,
        (Stated::Loosely(conclusion), _) => conclusion.winner,
        (Stated::Nothing | Stated::Unknown, Some(tag)) => match result_at_end(&[tag]) {
            Some(result) => result.winner,
            None => return Stated::Unknown,
        },
    };
    let termination = TERMINATIONS.iter().find(|(word, _)| tags.mentions("termination", word));
    Stated::Loosely(Conclusion { winner, cause: termination.map(|&(_, cause)| cause) })
}

/// Takes off the words that follow the last move, such as `1-0` or `1-0 resignation`.
fn take_ending(words: &mut Vec<&str>) -> Result<Stated, String> {
    if let Some(result) = result_at_end(words) {
        words.truncate(result.start);
        return Ok(Stated::Loosely(Conclusion::without_cause(result.winner)));
    }
    let Some((last, earlier)) = words.split_last() else {
        return Ok(Stated::Nothing);
    };
    let last = normalized(last);
    if LAST_WORDS.contains(&last.as_str()) {
        words.pop();
        return Ok(Stated::Unknown);
    }

    match (result_at_end(earlier), read_cause(&last)) {
        (Some(result), Ok(cause)) => {
            words.truncate(result.start);
            Ok(Stated::Exactly(Conclusion { winner: result.winner, cause: Some(cause) }))
        }
        (Some(_), Err(causes)) if last.chars().all(char::is_alphabetic) => {
            Err(format!("{} is no ending: {causes}", quoted(&last)))
        }
        (None, Ok(_)) => {
            Err(format!("{} needs a result before it: 1-0, 0-1 or 1/2-1/2", quoted(&last)))
        }
        (_, Err(_)) => Ok(Stated::Nothing),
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
        let written = normalized(&words[start..].concat());
        for (winner, spellings) in RESULTS {
            if spellings.split(' ').any(|spelling| spelling == written) {
                return Some(FoundResult { start, winner });
            }
        }
    }
    None
}

/// Returns a word in lower case, without the stop that may end its sentence.
fn normalized(word: &str) -> String {
    word.trim_end_matches(['.', '!']).to_lowercase()
}

/// Passes over the signs that `text` begins with, and PGN's numbered ones, such as `$1`. A pass is
/// refused, because to drop it would give every later move to the wrong player.
fn without_signs(mut text: &str) -> Result<&str, String> {
    loop {
        let rest = text.trim_start_matches(SIGNS);
        let signs = &text[..text.len() - rest.len()];
        let has_two_dashes = signs.split(['!', '?', '+', '.']).any(|run| run == "--");
        if has_two_dashes || rest.eq_ignore_ascii_case("pass") {
            return Err("it is a pass, which our rules do not have".into());
        }
        match rest.strip_prefix('$') {
            Some(number) => text = number.trim_start_matches(|c: char| c.is_ascii_digit()),
            None => return Ok(rest),
        }
    }
}

/// The moves that have been read so far.
struct MoveList {
    moves: Vec<Square>,
    /// Whether every number so far could count single moves: `1. a1 2. b2`.
    may_number_moves: bool,
    /// Whether every number so far could count pairs of moves: `1. a1 b2 2. c3`.
    may_number_pairs: bool,
}

impl MoveList {
    fn new() -> Self {
        Self { moves: Vec::new(), may_number_moves: true, may_number_pairs: true }
    }

    /// Reads a word, which may hold several moves and numbers: `1.h8h7`.
    fn read_word(&mut self, word: &str) -> Result<(), String> {
        if let Ok(square) = word.parse() {
            self.moves.push(square);
            return Ok(());
        }
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            return self.check_number(word);
        }

        let mut rest = without_signs(self.without_label(word))?;
        while !rest.is_empty() {
            rest = without_signs(self.read_item(rest)?)?;
        }
        Ok(())
    }

    /// Takes `X:` or `O:` off the front of a word, if it names the player whose turn it is.
    fn without_label<'a>(&self, word: &'a str) -> &'a str {
        let label = if self.moves.len().is_multiple_of(2) { "x:" } else { "o:" };
        match word.split_at_checked(label.len()) {
            Some((start, rest)) if start.eq_ignore_ascii_case(label) => rest,
            _ => word,
        }
    }

    /// Reads the square or the number that `text` begins with, and returns the rest.
    fn read_item<'a>(&mut self, text: &'a str) -> Result<&'a str, String> {
        let letters = usize::from(text.starts_with(|c: char| c.is_ascii_alphabetic()));
        let digits = text[letters..].bytes().take_while(u8::is_ascii_digit).count();
        let (item, rest) = text.split_at(letters + digits);

        if letters == 0
            && digits > 0
            && let Some(rest) = rest.strip_prefix(['.', ')', ':'])
        {
            self.check_number(item)?;
            return Ok(rest);
        }
        let square = item.parse::<Square>().map_err(|error| error.to_string())?;
        self.moves.push(square);
        Ok(rest)
    }

    /// Refuses a number that is out of step, which means that a move is missing or doubled.
    fn check_number(&mut self, number: &str) -> Result<(), String> {
        let number: Option<usize> = number.parse().ok();
        self.may_number_moves &= number == Some(self.moves.len() + 1);
        self.may_number_pairs &= number == Some(self.moves.len() / 2 + 1);
        if self.may_number_moves || self.may_number_pairs {
            Ok(())
        } else {
            Err("its number does not follow on".into())
        }
    }
}
