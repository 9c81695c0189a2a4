//! The program as a script sees it: arguments and lines go in, and text and a status come out.

mod analyze;
mod command_line;
mod endings;
mod engine;
mod plain;
mod plain_endings;
mod progress;
mod puzzle;
mod review;
mod screen_reader;
mod swap2;
mod variants;

/// Input that tries every square of the classic board in turn. Taken squares are refused, so this
/// input finishes a game against any opponent.
const EVERY_SQUARE: &str = "a1\nb1\nc1\na2\nb2\nc2\na3\nb3\nc3\n";
