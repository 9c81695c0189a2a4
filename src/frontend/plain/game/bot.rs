//! A bot's turn in plain mode.

use std::task::Waker;
use std::time::{Duration, Instant};

use tictactoe::Square;

use super::cpu::play_move;
use crate::bots::{Forfeit, Lineup};
use crate::frontend::failure::{Failure, warn_in_lines};
use crate::frontend::plain::dialogue::Dialogue;
use crate::play::{Person, Request, Seat};
use crate::text::endings::about_forfeit;

pub fn take_turn(dialogue: &mut Dialogue, bots: &mut Lineup, seat: Seat) -> Result<(), Failure> {
    let started = Instant::now();
    bots.ask(&dialogue.series, started, Waker::noop().clone());
    match await_answer(dialogue, bots) {
        Some(Ok(square)) => play_move(dialogue, Request::PlaceForBot(square), started)?,
        Some(Err(forfeit)) => {
            // The board is not part of this message, because it is shown when any game ends.
            let record = &dialogue.series.record;
            warn_in_lines(&about_forfeit(record, seat, Person::Owner, forfeit.explanation()));
            // The table refuses this only if the bot's time has just run out, which is a loss too.
            let _ = dialogue.request(Request::ForfeitForBot(forfeit.cause()));
        }
        None => {}
    }
    Ok(())
}

/// Returns the bot's answer, or `None` if its clock runs out first.
fn await_answer(dialogue: &mut Dialogue, bots: &mut Lineup) -> Option<Result<Square, Forfeit>> {
    while !dialogue.series.record.is_over() {
        let timeout = match dialogue.series.deadline() {
            Some(flag_fall) => flag_fall.saturating_duration_since(Instant::now()),
            None => Duration::MAX,
        };
        if let Some(answer) = bots.answer(timeout) {
            return Some(answer);
        }
        dialogue.tick();
    }
    None
}
