//! Guesses which of a beginner's usual mistakes has led to a forfeit.

use tictactoe::{Game, Square};

use super::{ForfeitReason, Transcript};
use crate::bots::Protocol;
use crate::bots::protocols::{codingame, gomocup};

const NEEDS_CODINGAMES_FUNCTIONS: &str = "node lacks CodinGame's readline, print and printErr. \
    The manual's page on bots has a file that supplies them.";
const SPEAKS_GOMOCUP: &str =
    "the wrong protocol. It answers as a Gomocup bot does, so try gomocup:COMMAND.";
const SPEAKS_CODINGAME: &str =
    "the wrong protocol. It does not know Gomocup's START, so try codingame:COMMAND.";
const NEVER_ANSWERED: &str = "a missing flush. An answer counts only once its line is ended and \
    flushed. Or it speaks the other protocol, or needs a longer --startup.";
const TOO_SLOW: &str = "it is too slow for --think and --margin, or it did not flush this answer.";
const DEBUG_TEXT: &str =
    "debug text on standard output. Print anything but the move to standard error.";
const SKIPS_INPUT: &str = "it does not read all the legal moves on every turn.";
const IGNORES_OFFER: &str = "it does not read all the legal moves on every turn, and answer with \
    just one of them.";
const LOSES_TRACK: &str = "its own board differs from the game's, or it does not know the rule.";
const REFUSES: &str = "it does not play this board or this rule. Try another --board.";
const CRASHED: &str = "an error in the bot, which its standard error may show.";
const ENDS_EARLY: &str = "it stops too soon. A bot has to loop, and answer every turn of a game.";

/// What is known of the turn on which a bot forfeited.
pub struct Evidence<'a> {
    pub protocol: Protocol,
    /// The position in which the bot had to move.
    pub game: &'a Game,
    /// Whether the bot has made a move in this game.
    pub has_moved: bool,
    pub transcript: Transcript,
}

impl Evidence<'_> {
    /// Returns one or more sentences, which follow "Likely cause:". They quote nothing that the bot
    /// wrote, and so are safe for a terminal.
    pub(super) fn likely_cause(&self, reason: &ForfeitReason) -> Option<String> {
        let cause = match reason {
            ForfeitReason::CannotStart(_) => return None,
            ForfeitReason::Illegal(_) => return Some(self.cause_of_illegal_move()),
            ForfeitReason::Exited(_) => self.cause_of_exit(),
            ForfeitReason::Unreadable(_) => self.cause_of_unreadable_answer(),
            ForfeitReason::TooSlow(_) if self.has_moved => TOO_SLOW,
            ForfeitReason::TooSlow(_) => NEVER_ANSWERED,
            ForfeitReason::Flooded => DEBUG_TEXT,
            ForfeitReason::DoesNotRead => "it answers without reading each request to its end.",
        };
        Some(cause.to_owned())
    }

    fn last_answer(&self) -> &str {
        self.transcript.answered.last().map_or("", String::as_str)
    }

    fn cause_of_exit(&self) -> &'static str {
        let stderr = &self.transcript.stderr;
        let is_undefined =
            |name| stderr.contains(&format!("ReferenceError: {name} is not defined"));
        if ["readline", "print", "printErr"].into_iter().any(is_undefined) {
            return NEEDS_CODINGAMES_FUNCTIONS;
        }
        if stderr.trim().is_empty() {
            return if self.has_moved { ENDS_EARLY } else { CRASHED };
        }

        // An error in parsing a number quotes the text that was found in its place.
        let quotes = |text: &str| {
            stderr.contains(&format!("'{text}")) || stderr.contains(&format!("string: \"{text}"))
        };
        let quotes_a_square =
            || self.game.rules().squares().any(|square| quotes(&codingame::format_square(square)));
        match self.protocol {
            Protocol::Gomocup if !self.has_moved && quotes("START") => SPEAKS_CODINGAME,
            Protocol::Codingame if self.has_moved && quotes_a_square() => SKIPS_INPUT,
            _ => CRASHED,
        }
    }

    fn cause_of_unreadable_answer(&self) -> &'static str {
        let answer = self.last_answer();
        let (word, _) = gomocup::split_command(answer);
        let is_gomocups_word = ["OK", "UNKNOWN", "ERROR", "MESSAGE"].contains(&word.as_str());
        let is_only_numbers = !answer.contains(char::is_alphabetic);
        match self.protocol {
            Protocol::Codingame if is_gomocups_word && !self.has_moved => SPEAKS_GOMOCUP,
            Protocol::Codingame if is_only_numbers => {
                "the wrong form. A move is a row, a space and a column, each counted from 0."
            }
            Protocol::Gomocup if word == "ERROR" => REFUSES,
            Protocol::Gomocup if !self.has_moved && codingame::parse_square(answer).is_some() => {
                SPEAKS_CODINGAME
            }
            Protocol::Gomocup if is_only_numbers => {
                "the wrong form. A move is a column, a comma and a row, each counted from 0."
            }
            _ => DEBUG_TEXT,
        }
    }

    /// Names each misreading under which the answer would be a legal move, and then what else can
    /// be wrong.
    fn cause_of_illegal_move(&self) -> String {
        let (answer, order, otherwise) = match self.protocol {
            Protocol::Codingame => {
                (codingame::parse_square(self.last_answer()), "row", IGNORES_OFFER)
            }
            Protocol::Gomocup => (gomocup::parse_square(self.last_answer()), "column", LOSES_TRACK),
        };
        let is_legal = |square: Square| self.game.after(square).is_ok();

        let mut causes = Vec::new();
        if answer.and_then(swapped).is_some_and(is_legal) {
            causes.push(format!("row and column are swapped: the {order} comes first."));
        }
        if answer.and_then(counted_from_one).is_some_and(is_legal) {
            causes.push("it counts from 1, and the protocol counts from 0.".to_owned());
        }
        let is_on_board = answer.is_some_and(|square| self.game.rules().contains(square));
        if causes.is_empty() || is_on_board {
            causes.push(otherwise.to_owned());
        }
        causes.join(" Or ")
    }
}

fn swapped(square: Square) -> Option<Square> {
    Square::new(square.row(), square.column())
}

fn counted_from_one(square: Square) -> Option<Square> {
    Square::new(square.column().checked_sub(1)?, square.row().checked_sub(1)?)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tictactoe::{MoveError, Rules};

    use super::*;
    use crate::text::notation::replay;

    /// Returns the likely cause of a forfeit on classic after `moves`, of which the bot made every
    /// second one.
    fn cause(protocol: Protocol, moves: &str, reason: &ForfeitReason, wrote: [&str; 2]) -> String {
        let [answer, stderr] = wrote.map(str::to_owned);
        let game = replay(Rules::CLASSIC, moves).unwrap();
        let transcript = Transcript { sent: String::new(), answered: vec![answer], stderr };
        let has_moved = game.moves().len() > 1;
        Evidence { protocol, game: &game, has_moved, transcript }.likely_cause(reason).unwrap()
    }

    #[test]
    fn an_illegal_move_is_tried_swapped_and_counted_from_one() {
        let illegal = ForfeitReason::Illegal(MoveError::GameOver);
        let of = |protocol, moves, answer| cause(protocol, moves, &illegal, [answer, ""]);
        assert!(of(Protocol::Codingame, "b1", "0 1").contains("swapped: the row comes first"));
        assert!(of(Protocol::Gomocup, "b1", "1,0").contains("swapped: the column comes first"));
        let from_one = "it counts from 1, and the protocol counts from 0.";
        assert_eq!(of(Protocol::Codingame, "b1", "3 3"), from_one);
        assert_eq!(of(Protocol::Codingame, "a1", "0 0"), IGNORES_OFFER);
    }

    #[test]
    fn an_unreadable_answer_is_debug_text_unless_it_looks_like_something_else() {
        for (protocol, answer, expected) in [
            (Protocol::Codingame, "my board is", DEBUG_TEXT),
            (Protocol::Codingame, "UNKNOWN command", SPEAKS_GOMOCUP),
            (Protocol::Codingame, "(1, 1)", "a row, a space and a column"),
            (Protocol::Gomocup, "1 1", SPEAKS_CODINGAME),
            (Protocol::Gomocup, "ERROR size", REFUSES),
            (Protocol::Gomocup, "loading", DEBUG_TEXT),
        ] {
            let found = cause(protocol, "a1", &ForfeitReason::Unreadable("a move"), [answer, ""]);
            assert!(found.contains(expected), "{answer}: {found}");
        }
    }

    #[test]
    fn an_exit_is_explained_by_its_standard_error() {
        let exited = ForfeitReason::Exited(String::new());
        let no_readline = "ReferenceError: readline is not defined";
        for (protocol, moves, stderr, expected) in [
            (Protocol::Codingame, "", no_readline, NEEDS_CODINGAMES_FUNCTIONS),
            (Protocol::Codingame, "a1 b2", "invalid literal for int(): '0 2'", SKIPS_INPUT),
            (Protocol::Codingame, "a1 b2", "", ENDS_EARLY),
            (Protocol::Codingame, "a1 b2", "IndexError", CRASHED),
            (Protocol::Gomocup, "", "invalid literal for int(): 'START'", SPEAKS_CODINGAME),
        ] {
            assert_eq!(cause(protocol, moves, &exited, ["", stderr]), expected);
        }
    }

    #[test]
    fn a_bot_that_has_moved_is_slow_and_one_that_has_not_may_lack_a_flush() {
        let late = ForfeitReason::TooSlow(Duration::ZERO);
        assert_eq!(cause(Protocol::Codingame, "a1", &late, ["", ""]), NEVER_ANSWERED);
        assert_eq!(cause(Protocol::Codingame, "a1 b2", &late, ["", ""]), TOO_SLOW);
    }
}
