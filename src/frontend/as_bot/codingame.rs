//! CodinGame's protocol, from the side of the bot.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use tictactoe::{Game, Rules, Square};

use super::{Referee, Thinker};
use crate::bots::protocols::codingame::{NO_MOVE, format_square, parse_square};
use crate::frontend::failure::Failure;
use crate::text::words::quoted;

/// CodinGame allows this long for a move.
pub const DEFAULT_TIME: Duration = Duration::from_millis(100);

/// Answers each turn within `time`, until the input ends. The protocol has no error response, so
/// invalid input ends the run.
pub fn run(mut thinker: Thinker, rules: Rules, time: Duration) -> Result<(), Failure> {
    let mut referee = Referee::new();
    let mut game = Game::new(rules);

    while let Some(last_move) = referee.read()? {
        let deadline = Instant::now() + time;
        if last_move.split_whitespace().eq(NO_MOVE.split_whitespace()) {
            game = Game::new(rules);
        } else {
            let square = square_in(&last_move, &referee)?;
            game.play(square)
                .map_err(|error| not_this_board(&error.to_string(), rules, &referee))?;
        }

        let offered = read_offer(&mut referee)?;
        let square = match offered.first() {
            // A referee sets an opening by offering one move at a time.
            Some(&only) if offered.len() == 1 => Some(only),
            _ if offered == game.legal_moves().collect() => thinker.choose(&game, deadline),
            _ => None,
        };
        let Some(square) = square.filter(|&square| game.play(square).is_ok()) else {
            return Err(not_this_board(
                "the moves on offer are not the legal ones",
                rules,
                &referee,
            ));
        };
        referee.answer(&format_square(square))?;
    }
    Ok(())
}

/// Reads the number of moves on offer, and then the moves.
fn read_offer(referee: &mut Referee) -> Result<BTreeSet<Square>, Failure> {
    let line = read_rest_of_turn(referee)?;
    let Ok(count) = line.parse::<u16>() else {
        return Err(
            referee.error_in_last_line(&format!("{} is not a number of moves", quoted(&line)))
        );
    };
    let mut offered = BTreeSet::new();
    for _ in 0..count {
        let line = read_rest_of_turn(referee)?;
        offered.insert(square_in(&line, referee)?);
    }
    Ok(offered)
}

fn read_rest_of_turn(referee: &mut Referee) -> Result<String, Failure> {
    referee
        .read()?
        .ok_or_else(|| referee.error_in_last_line("the input ends in the middle of a turn"))
}

fn square_in(line: &str, referee: &Referee) -> Result<Square, Failure> {
    parse_square(line).ok_or_else(|| {
        referee.error_in_last_line(&format!("{} is not a row and a column", quoted(line)))
    })
}

fn not_this_board(cause: &str, rules: Rules, referee: &Referee) -> Failure {
    referee
        .error_in_last_line(&format!("{cause}; if the referee does not play {rules}, give --board"))
}
