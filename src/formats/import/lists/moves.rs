//! Parses the moves of a list, with the numbers, labels and signs that stand among them.

use tictactoe::{Mark, Square};

use super::numbering::Numbering;
use crate::text::notation::move_error;

/// These signs join moves or comment on them.
const SIGNS: [char; 7] = ['!', '?', '+', '-', '>', '.', ELLIPSIS];
const ELLIPSIS: char = '\u{2026}';
const LABELS: [(&str, Mark); 2] = [("x:", Mark::X), ("o:", Mark::O)];
const PASS: &str = "it is a pass, which our rules do not have";

pub fn parse_moves(words: &[&str]) -> Result<Vec<Square>, String> {
    let mut list = MoveList::new();
    for word in words {
        if let Err(cause) = list.parse_word(word) {
            return Err(move_error(list.moves.len() + 1, word, cause));
        }
    }
    Ok(list.moves)
}

/// The moves that have been parsed so far.
struct MoveList {
    moves: Vec<Square>,
    numbering: Numbering,
    /// The index of the latest move that had a label, such as `X:`.
    last_labelled: Option<usize>,
    /// Whether dots stand before the next move, which makes it O's: `1... b2`.
    follows_ellipsis: bool,
}

impl MoveList {
    fn new() -> Self {
        Self {
            moves: Vec::new(),
            numbering: Numbering::new(),
            last_labelled: None,
            follows_ellipsis: false,
        }
    }

    fn mover(&self) -> Mark {
        if self.moves.len().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    /// Parses a word, which may hold several moves and numbers: `1.h8h7`.
    fn parse_word(&mut self, word: &str) -> Result<(), String> {
        if let Ok(square) = word.parse() {
            return self.add_move(square);
        }
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            return self.numbering.take_number(word, self.moves.len());
        }

        let mut rest = self.parse_label(word)?;
        loop {
            rest = self.parse_signs(rest)?;
            if rest.is_empty() {
                return Ok(());
            }
            rest = self.parse_item(rest)?;
        }
    }

    /// Parses the `X:` or `O:` that a word may begin with, and returns the rest.
    fn parse_label<'a>(&mut self, word: &'a str) -> Result<&'a str, String> {
        for (label, mark) in LABELS {
            if let Some((start, rest)) = word.split_at_checked(label.len())
                && start.eq_ignore_ascii_case(label)
            {
                if mark != self.mover() {
                    return Err(format!("it is {}'s turn", self.mover()));
                }
                self.last_labelled = Some(self.moves.len());
                return Ok(rest);
            }
        }
        Ok(word)
    }

    /// Parses the signs that `text` begins with, and PGN's numbered ones, such as `$1`, and returns
    /// the rest. A pass is refused, because to drop it would give every later move to the wrong
    /// player.
    fn parse_signs<'a>(&mut self, mut text: &'a str) -> Result<&'a str, String> {
        loop {
            let rest = text.trim_start_matches(SIGNS);
            let signs = &text[..text.len() - rest.len()];
            let has_two_dashes = signs.split(['!', '?', '+', '.']).any(|run| run == "--");
            if has_two_dashes || rest.eq_ignore_ascii_case("pass") {
                return Err(PASS.into());
            }
            if signs.contains("..") || signs.contains(ELLIPSIS) {
                self.numbering.take_ellipsis()?;
                self.follows_ellipsis = true;
            }
            match rest.strip_prefix('$') {
                Some(number) => text = number.trim_start_matches(|c: char| c.is_ascii_digit()),
                None => return Ok(rest),
            }
        }
    }

    /// Parses the square or the number that `text` begins with, and returns the rest.
    fn parse_item<'a>(&mut self, text: &'a str) -> Result<&'a str, String> {
        if text.starts_with('[') {
            return Err("square brackets hold a tag, such as [Black \"Ann\"]".into());
        }
        if text.starts_with('(') {
            return Err("parentheses hold a variation, which has to follow a move".into());
        }
        let letters = usize::from(text.starts_with(|c: char| c.is_ascii_alphabetic()));
        let digits = text[letters..].bytes().take_while(u8::is_ascii_digit).count();
        let (item, rest) = text.split_at(letters + digits);

        if letters == 0 && digits > 0 && rest.starts_with(['.', ELLIPSIS, ')', ':']) {
            self.numbering.take_number(item, self.moves.len())?;
            // A dot stays, as it may be the first of an ellipsis.
            return Ok(rest.strip_prefix([')', ':']).unwrap_or(rest));
        }
        let square = item.parse::<Square>().map_err(|error| error.to_string())?;
        self.add_move(square)?;
        Ok(rest)
    }

    fn add_move(&mut self, square: Square) -> Result<(), String> {
        if self.follows_ellipsis && self.mover() == Mark::X {
            return Err("the dots before it give it to O, so X's move is missing".into());
        }
        if self.last_labelled.is_some_and(|index| index != self.moves.len()) {
            return Err("it has no X: or O: of its own, as the move before it has".into());
        }
        self.numbering.take_move(self.moves.len())?;
        self.follows_ellipsis = false;
        self.moves.push(square);
        Ok(())
    }
}
