//! Lets an author read why their bots forfeited, and what they wrote to standard error.

use std::io::{self, Write};

use tictactoe::Game;

use super::failure::{warn, warn_in_lines};
use super::plain::grid;
use crate::bots::Bot;
use crate::formats::import::{Imported, share_line};
use crate::store::Store;
use crate::text::words::printable;

/// The terminal gets this many of a bot's last lines, each truncated to this many characters.
const LINES_TO_SHOW: usize = 10;
const MAX_LINE_LENGTH: usize = 200;

/// Prints the message of a forfeit, and the board on which the bot had to move.
pub fn report_forfeit(message: &str, game: &Game) {
    let line = share_line(&Imported::from(game.clone()));
    warn_in_lines(&format!("{message}\nThe game was {line}\n{}", grid(game)));
}

/// Prints the end of each bot's standard error, and stores the rest. Each bot comes with its name.
pub fn publish<'a>(bots: impl IntoIterator<Item = (&'a str, &'a Bot)> + Clone, store: &Store) {
    for (name, stderr) in with_standard_error(bots.clone()) {
        warn(&format!("the standard error of {name} ends with:"));
        print_last_lines(&stderr);
    }
    keep(bots, store);
}

/// Stores each bot's standard error, and says where.
pub fn keep<'a>(bots: impl IntoIterator<Item = (&'a str, &'a Bot)>, store: &Store) {
    let mut log = String::new();
    for (name, stderr) in with_standard_error(bots) {
        log.push_str(&format!("== {name}\n{}\n", stderr.trim_end()));
    }
    if log.is_empty() {
        return;
    }
    match store.save_bot_log(&log) {
        Ok(Some(path)) => warn(&format!("standard error is kept in {}", path.display())),
        Ok(None) => {}
        Err(error) => warn(&format!("cannot keep standard error: {error}")),
    }
}

/// Returns the name and the standard error of each bot that has written any.
fn with_standard_error<'a>(
    bots: impl IntoIterator<Item = (&'a str, &'a Bot)>,
) -> impl Iterator<Item = (&'a str, String)> {
    let texts = bots.into_iter().map(|(name, bot)| (name, bot.stderr.text()));
    texts.filter(|(_, stderr)| !stderr.trim().is_empty())
}

/// Publishes the standard error of the bots that a [`Lineup`](crate::bots::Lineup) has named.
pub fn publish_seated(named: &[(&str, Bot)], store: &Store) {
    publish(named.iter().map(|(name, bot)| (*name, bot)), store);
}

fn print_last_lines(text: &str) {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    for line in &lines[lines.len().saturating_sub(LINES_TO_SHOW)..] {
        let start: String = line.chars().take(MAX_LINE_LENGTH).collect();
        let _ = writeln!(io::stderr(), "  {}", printable(&start));
    }
}
