//! The ways in which a bot loses a game without being outplayed.

use std::fmt;
use std::time::Duration;

use derive_more::Display;
use tictactoe::MoveError;

use crate::play::Cause;
use crate::text::words::printable;

/// A message quotes at most this many characters of each request and response.
const MAX_QUOTE_LENGTH: usize = 160;

/// What a bot did wrong. Each variant is displayed as the rest of a sentence about the bot.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
pub enum ForfeitReason {
    #[display("could not be started: {_0}")]
    CannotStart(String),
    /// The text is the exit status, or says that the bot closed its output.
    #[display("ended before it had moved ({_0})")]
    Exited(String),
    #[display("gave no move within {:.1} s", _0.as_secs_f64())]
    TooSlow(Duration),
    #[display("flooded its output")]
    Flooded,
    #[display("does not read its input")]
    DoesNotRead,
    /// The text says what was expected.
    #[display("did not answer with {_0}")]
    Unreadable(&'static str),
    #[display("played an illegal move: {_0}")]
    Illegal(MoveError),
}

impl ForfeitReason {
    /// Returns the word for this reason in JSON and in records.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::CannotStart(_) => "cannot-start",
            Self::Exited(_) => "crash",
            Self::TooSlow(_) => "timeout",
            Self::Flooded => "flood",
            Self::DoesNotRead => "unread-input",
            Self::Unreadable(_) => "stray-output",
            Self::Illegal(_) => "illegal-move",
        }
    }
}

/// The reason for a forfeit, with the context that the bot's author needs to debug it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Forfeit {
    pub reason: ForfeitReason,
    /// The lines of the last request.
    pub sent: String,
    /// The last lines of the response.
    pub answered: String,
    /// The last line on the bot's standard error.
    pub last_stderr_line: Option<String>,
}

impl Forfeit {
    /// Explains the forfeit to the bot's author. The text follows the bot's name or "it", may have
    /// several lines, and is safe for a terminal.
    pub fn explanation(&self) -> String {
        self.to_string()
    }

    /// Returns the cause of the ending that is recorded for the game.
    pub fn cause(&self) -> Cause {
        match self.reason {
            ForfeitReason::TooSlow(_) => Cause::Time,
            _ => Cause::Abandoned,
        }
    }
}

/// The text follows the bot's name, and is safe for a terminal.
impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", printable(&self.reason.to_string()))?;
        if !self.sent.is_empty() {
            let answer =
                if self.answered.is_empty() { "nothing".into() } else { quote(&self.answered) };
            write!(f, ". It was sent {}, and answered {answer}", quote(&self.sent))?;
        }
        if matches!(self.reason, ForfeitReason::TooSlow(_)) && self.answered.is_empty() {
            write!(f, ". A move counts only once its line is ended and flushed")?;
        }
        if let Some(line) = &self.last_stderr_line {
            write!(f, ". Its standard error ends with {}", quote(line))?;
        }
        Ok(())
    }
}

/// Quotes and escapes text, and truncates a long one in the middle. Truncating comes after
/// escaping, so that a whole message always fits a screen.
fn quote(text: &str) -> String {
    let ascii = printable(text.trim_end());
    if ascii.len() <= MAX_QUOTE_LENGTH {
        return format!("\"{ascii}\"");
    }
    let start = &ascii[..MAX_QUOTE_LENGTH / 2];
    let end = &ascii[ascii.len() - MAX_QUOTE_LENGTH / 2..];
    format!("\"{start}...{end}\"")
}
