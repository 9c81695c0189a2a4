//! Reads a list of squares. They may be spaced, joined by signs or run together, numbered or not,
//! and followed by a result and its cause.

use tictactoe::{Mark, Square};

use super::remarks::without_remarks;
use super::written::Written;
use super::{Conclusion, Names, read_cause, split_heading};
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

pub fn read(text: &str) -> Result<Written, String> {
    let names = Names::tagged_in(text);
    let text = without_remarks(text)?;
    refuse_several_games(&text)?;

    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == '_';
    let mut words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let ending = take_ending(&mut words)?;
    let mut list = MoveList::new();
    for word in words {
        if let Err(cause) = list.read_word(word) {
            return Err(move_fault(list.moves.len() + 1, word, cause));
        }
    }
    Ok(Written { moves: list.moves, names, ending, ..Written::default() })
}

/// Takes off the words that follow the last move. They make an ending only if they give both a
/// result and its cause, as `1-0 resignation` does.
fn take_ending(words: &mut Vec<&str>) -> Result<Option<Conclusion>, String> {
    if let Some(result) = result_at_end(words) {
        words.truncate(result.start);
        return Ok(None);
    }
    let Some((last, earlier)) = words.split_last() else {
        return Ok(None);
    };
    let last = normalized(last);
    if LAST_WORDS.contains(&last.as_str()) {
        words.pop();
        return Ok(None);
    }

    match (result_at_end(earlier), read_cause(&last)) {
        (Some(result), Ok(cause)) => {
            words.truncate(result.start);
            Ok(Some(Conclusion { winner: result.winner, cause }))
        }
        (Some(_), Err(causes)) if last.chars().all(char::is_alphabetic) => {
            Err(format!("{} is no ending: {causes}", quoted(&last)))
        }
        (None, Ok(_)) => {
            Err(format!("{} needs a result before it: 1-0, 0-1 or 1/2-1/2", quoted(&last)))
        }
        (_, Err(_)) => Ok(None),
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

/// Refuses a file with a game on each line, because joining the lines could make a game that nobody
/// played.
fn refuse_several_games(text: &str) -> Result<(), String> {
    let lines_with_moves = text.lines().filter(|line| line.contains(|c: char| c.is_ascii_digit()));
    let later_games = lines_with_moves.skip(1).filter(|line| is_a_whole_game(line.trim())).count();
    if later_games > 0 {
        let games = later_games + 1;
        return Err(format!("it seems to hold {games} games, one a line; give one line"));
    }
    Ok(())
}

/// Whether a line begins with a board's name, or is three or more moves run together.
fn is_a_whole_game(line: &str) -> bool {
    let (heading, _) = split_heading(line);
    let is_one_word = !line.contains([' ', '\t', ',', '.']);
    heading.is_some() || (is_one_word && line.matches(char::is_alphabetic).count() > 2)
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

        let mut rest = self.without_label(word).trim_start_matches(SIGNS);
        while !rest.is_empty() {
            rest = self.read_item(rest)?.trim_start_matches(SIGNS);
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
