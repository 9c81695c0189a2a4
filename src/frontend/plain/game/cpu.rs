//! The CPU's turn in plain mode.

use std::time::Instant;
use std::{io, thread};

use tictactoe::Square;

use crate::coach::{Answer, Task, TimeShare};
use crate::frontend::failure::Failure;
use crate::frontend::plain::dialogue::{Dialogue, opening};
use crate::play::{GameRecord, Person, Request};
use crate::text::words::name;

/// Runs the task that finds the CPU's move, in no more time than its clock can spare, and plays it.
pub fn take_turn(dialogue: &mut Dialogue, task: &Task) -> Result<(), Failure> {
    let started = Instant::now();
    let options = dialogue.think_options;
    let budget = options.budget_within(dialogue.series.time_for_move(started));
    let request = match options.answer(&mut dialogue.engine, task, &budget, TimeShare::WHOLE) {
        Answer::CpuMove(cpu, Some(square)) => Request::PlaceForCpu(cpu, square),
        Answer::Swap2Move(cpu, Some(step)) => Request::for_cpu(cpu, step),
        _ => return Err(Failure::Failed("the CPU has no move".into())),
    };
    play_move(dialogue, request, started)
}

/// Makes the request that moves for a CPU or a bot, and announces it. The turn began at `started`.
pub fn play_move(
    dialogue: &mut Dialogue,
    request: Request,
    started: Instant,
) -> Result<(), Failure> {
    let before = dialogue.series.clone();
    // A person needs time to follow two CPUs, but a pipe gets the whole game at once.
    if before.record.is_between_programs() && dialogue.console.is_output_a_terminal() {
        thread::sleep(before.pause_before_mark(started).saturating_sub(started.elapsed()));
    }

    match dialogue.request(request) {
        Ok(_) => {}
        // On a very short clock, even the CPU can run out of time.
        Err(_) if dialogue.series.record.is_over() => return Ok(()),
        Err(refusal) => return Err(refusal.into()),
    }

    match request {
        Request::PlaceForCpu(_, square) | Request::PlaceForBot(square) => {
            say_mark(dialogue, &before.record, square)?;
        }
        _ => opening::say_choice(dialogue)?,
    }
    Ok(())
}

/// Says who has placed a mark on `square`, in the game that stood as `before`.
fn say_mark(dialogue: &mut Dialogue, before: &GameRecord, square: Square) -> io::Result<()> {
    let Some(seat) = before.seat_to_move() else {
        return Ok(());
    };
    let who = name(before, seat, Person::Owner);
    if before.swap2_stage().is_some() {
        let mark = before.game.mover_after(before.game.moves().len());
        dialogue.console.say(format!("{who} places {mark} at {square}"))?;
    } else {
        dialogue.console.say(format!("{who} plays {square}"))?;
    }
    dialogue.follow_cpus_mark()
}
