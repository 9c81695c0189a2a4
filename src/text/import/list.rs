//! Reads a list of squares. They may be spaced, joined by signs or run together, numbered or not,
//! and followed by a result.

use tictactoe::Square;

use super::remarks::without_remarks;
use super::split_heading;
use super::written::Written;
use crate::text::notation::move_fault;

/// What may follow the last move, in lower case and with the spaces taken out.
const RESULTS: &str = "1-0 0-1 1/2-1/2 \u{bd}-\u{bd} 0.5-0.5 1:0 0:1 * draw drawn tie resign resigns \
    xwins owins xwon owon blackwins whitewins b+ w+ b+r w+r";
const MOST_WORDS_IN_A_RESULT: usize = 2;

/// These signs join moves or comment on them, and are passed over.
const SIGNS: [char; 6] = ['!', '?', '+', '-', '>', '.'];

pub fn read(text: &str) -> Result<Written, String> {
    let text = without_remarks(text)?;
    refuse_several_games(&text)?;

    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == '_';
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let mut list = MoveList::new();
    for word in without_result(&words) {
        if let Err(cause) = list.read_word(word) {
            return Err(move_fault(list.moves.len() + 1, word, cause));
        }
    }
    Ok(Written { moves: list.moves, ..Written::default() })
}

fn without_result<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    for start in words.len().saturating_sub(MOST_WORDS_IN_A_RESULT)..words.len() {
        let ending = words[start..].concat().to_lowercase();
        let ending = ending.trim_end_matches(['.', '!']);
        if RESULTS.split(' ').any(|result| result == ending) {
            return &words[..start];
        }
    }
    words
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
