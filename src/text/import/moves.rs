//! Reads the moves of a list, with the numbers, labels and signs that stand among them.

use tictactoe::Square;

use crate::text::notation::move_fault;

/// These signs join moves or comment on them, and are passed over.
const SIGNS: [char; 6] = ['!', '?', '+', '-', '>', '.'];

pub fn read_moves(words: &[&str]) -> Result<Vec<Square>, String> {
    let mut list = MoveList::new();
    for word in words {
        if let Err(cause) = list.read_word(word) {
            return Err(move_fault(list.moves.len() + 1, word, cause));
        }
    }
    Ok(list.moves)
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
