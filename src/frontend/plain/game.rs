//! A game in plain mode, from its first move to its result.

use std::time::Instant;
use std::{io, thread};

use super::Form;
use super::dialogue::{Dialogue, Reply};
use crate::coach::{ThinkOptions, mover_after};
use crate::frontend::failure::{Failure, warn};
use crate::play::{Cpu, Ladder, Person, Request, Series};
use crate::store::Store;
use crate::text::words::{about_climb, name, own_goal, state_of_play};

/// Whether the player stayed for what was asked of them.
#[derive(PartialEq, Eq)]
enum Turn {
    Taken,
    Quit,
}

/// Plays one game. Someone who listens at a terminal is then offered another.
pub fn run(
    series: Series,
    mut ladder: Ladder,
    form: Form,
    think_options: ThinkOptions,
    mut store: Store,
) -> Result<(), Failure> {
    store.tidy();
    let mut dialogue = Dialogue::new(series, form, think_options);
    loop {
        dialogue.show_board()?;
        while !dialogue.series.record.is_over() {
            if let Some(cpu) = dialogue.series.cpu_to_move() {
                take_cpus_turn(&mut dialogue, cpu)?;
            } else if take_persons_turn(&mut dialogue)? == Turn::Quit {
                return Ok(());
            }
        }

        if !dialogue.series.record.is_between_cpus() {
            store.add_to_record(&dialogue.series.record);
        }
        for notice in store.take_notices() {
            warn(&notice);
        }
        show_state(&mut dialogue)?;
        // A game that is piped in is not stored, and so moves nobody.
        if dialogue.console.is_typed_at()
            && let Some(climb) = ladder.count(&dialogue.series.record)
        {
            dialogue.console.say(about_climb(climb, &dialogue.series.record).long)?;
        }

        // A script expects exactly one game, so only a listener is asked.
        let has_a_listener = form == Form::Spoken && dialogue.console.is_typed_at();
        if !has_a_listener || !dialogue.agrees("Another game?")? {
            return Ok(());
        }
        let another_game = dialogue.request(ladder.request_another_game(&dialogue.series.record));
        another_game.map_err(|refusal| Failure::Failed(refusal.to_string()))?;
    }
}

fn take_cpus_turn(dialogue: &mut Dialogue, cpu: Cpu) -> Result<(), Failure> {
    let started = Instant::now();
    let before = dialogue.series.clone();
    let options = dialogue.think_options;
    let choice =
        cpu.choose_move(&mut dialogue.engine, before.game(), options.seed(), &options.budget());
    let square = choice.ok_or_else(|| Failure::Failed("the CPU has no move".into()))?;
    let placed = dialogue.request(Request::PlaceForCpu(cpu, square));
    placed.map_err(|refusal| Failure::Failed(refusal.to_string()))?;

    // A person needs time to follow two CPUs, but a pipe gets the whole game at once.
    let record = &before.record;
    if record.is_between_cpus() && dialogue.console.is_watched() {
        thread::sleep(record.cpu_pause().saturating_sub(started.elapsed()));
    }

    let seat = record.seat_of(mover_after(record.game.moves().len()));
    dialogue.console.say(format!("{} plays {square}", name(record, seat, Person::LOCAL)))?;
    if dialogue.form == Form::Spoken {
        dialogue.say_consequences()?;
    } else if record.is_between_cpus() {
        dialogue.show_board()?;
    }
    Ok(())
}

/// Asks for moves until the table grants one, or the player quits.
fn take_persons_turn(dialogue: &mut Dialogue) -> Result<Turn, Failure> {
    show_state(dialogue)?;
    let mark = mover_after(dialogue.series.game().moves().len());
    while let Reply::Request(request) = dialogue.ask_for_move()? {
        if let Err(refusal) = dialogue.request(request) {
            dialogue.console.say(refusal)?;
            continue;
        }
        if let Request::Place(square) = request
            && dialogue.form == Form::Spoken
        {
            dialogue.console.say(format!("{mark} plays {square}"))?;
            dialogue.say_consequences()?;
        }
        return Ok(Turn::Taken);
    }
    Ok(Turn::Quit)
}

/// Shows the board, and says whose turn it is or who has won.
fn show_state(dialogue: &mut Dialogue) -> io::Result<()> {
    dialogue.show_board()?;
    let record = &dialogue.series.record;
    if let Some(cause) = own_goal(record) {
        dialogue.console.say(cause)?;
    }
    dialogue.console.say(state_of_play(record, Person::LOCAL))
}
