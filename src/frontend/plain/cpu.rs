//! The CPU's turn in plain mode.

use std::thread;
use std::time::Instant;

use tictactoe::Square;

use super::dialogue::Dialogue;
use super::opening;
use crate::coach::mover_after;
use crate::frontend::failure::Failure;
use crate::play::{Cpu, Person, Request};
use crate::text::words::name;

pub fn take_turn(dialogue: &mut Dialogue, cpu: Cpu) -> Result<(), Failure> {
    if dialogue.series.record.swap2_stage().is_some() {
        return opening::take_cpus_step(dialogue, cpu);
    }
    let started = Instant::now();
    let square =
        think(dialogue, cpu).ok_or_else(|| Failure::Failed("the CPU has no move".into()))?;
    play_mark(dialogue, Request::PlaceForCpu(cpu, square), square, started)
}

/// Makes the request that places a CPU's or a bot's mark, and says so. The turn began at `started`.
pub fn play_mark(
    dialogue: &mut Dialogue,
    request: Request,
    square: Square,
    started: Instant,
) -> Result<(), Failure> {
    let before = dialogue.series.clone();
    match dialogue.request(request) {
        Ok(_) => {}
        // On a very short clock, even the CPU's flag can fall.
        Err(_) if dialogue.series.record.is_over() => return Ok(()),
        Err(refusal) => return Err(refusal.into()),
    }

    // A person needs time to follow two CPUs, but a pipe gets the whole game at once.
    let record = &before.record;
    if record.is_between_programs() && dialogue.console.is_watched() {
        dialogue.request(Request::StopClock)?;
        thread::sleep(record.cpu_pause().saturating_sub(started.elapsed()));
        dialogue.request(Request::StartClock)?;
    }

    let seat = record.seat_of(mover_after(record.game.moves().len()));
    dialogue.console.say(format!("{} plays {square}", name(record, seat, Person::Owner)))?;
    Ok(dialogue.follow_cpus_mark()?)
}

/// Chooses the CPU's move, in no more time than its clock can spare.
fn think(dialogue: &mut Dialogue, cpu: Cpu) -> Option<Square> {
    let Dialogue { series, engine, think_options, .. } = dialogue;
    let budget = think_options.budget_within(series.time_for_move(Instant::now()));
    cpu.choose_move(engine, series.game(), think_options.seed(), &budget)
}
