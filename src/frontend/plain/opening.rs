//! A Swap2 opening in plain mode: the choice of a side, and the CPU's steps.

use std::io;

use tictactoe::{Level, Mark, Swap2Choice, Swap2Move};

use super::dialogue::Dialogue;
use crate::frontend::failure::Failure;
use crate::play::{Cpu, Person, Request};
use crate::text::swap2;
use crate::text::words::{joined, name};

pub fn prompt(choices: &[Swap2Choice]) -> String {
    format!("Side ({}): ", joined(choices.iter().map(|&choice| word_for(choice)), "/"))
}

/// Reads a choice as its word, or as the full screen labels it. An error says what may be typed.
pub fn read_choice(text: &str, choices: &[Swap2Choice]) -> Result<Swap2Choice, String> {
    for &choice in choices {
        let names = [word_for(choice), swap2::label(choice)];
        if names.iter().any(|name| name.eq_ignore_ascii_case(text)) {
            return Ok(choice);
        }
    }
    Err(how_to_choose(choices))
}

/// Lists the words that may be typed, each with what follows from it.
pub fn how_to_choose(choices: &[Swap2Choice]) -> String {
    let line = |&choice| format!("Type {}: {}", word_for(choice), swap2::about_choice(choice).long);
    joined(choices.iter().map(line), "\n")
}

fn word_for(choice: Swap2Choice) -> &'static str {
    match choice {
        Swap2Choice::Take(Mark::X) => "x",
        Swap2Choice::Take(Mark::O) => "o",
        Swap2Choice::AddTwo => "two",
    }
}

/// Makes one step for a CPU, and says what it was.
pub fn take_cpus_step(dialogue: &mut Dialogue, cpu: Cpu) -> Result<(), Failure> {
    let before = dialogue.series.clone();
    let record = &before.record;
    let (Some(step), Some(seat), Some(mark)) =
        (think(dialogue, cpu), record.seat_to_move(), record.mark_to_move())
    else {
        return Err(Failure::Failed("the CPU has no move".into()));
    };
    dialogue.request(Request::for_cpu(cpu, step))?;
    match step {
        Swap2Move::Place(square) => {
            let who = name(record, seat, Person::Owner);
            dialogue.console.say(format!("{who} places {mark} at {square}"))?;
            dialogue.follow_cpus_mark()?;
        }
        Swap2Move::Choose(_) => say_choice(dialogue)?,
    }
    Ok(())
}

/// Says what has just been chosen.
pub fn say_choice(dialogue: &mut Dialogue) -> io::Result<()> {
    match swap2::last_choice(&dialogue.series.record, Person::Owner) {
        Some(choice) => dialogue.console.say(choice.long),
        None => Ok(()),
    }
}

/// Advises on a choice, or says that there is no advice for a stone.
pub fn give_hint(dialogue: &mut Dialogue) -> io::Result<()> {
    if !dialogue.series.record.choices_due().is_empty()
        && let Some(Swap2Move::Choose(choice)) = think(dialogue, Level::Hard.into())
    {
        dialogue.note_coaching();
        return dialogue.console.say(swap2::tip(choice).long);
    }
    dialogue.console.say(swap2::no_advice().long)
}

fn think(dialogue: &Dialogue, cpu: Cpu) -> Option<Swap2Move> {
    let record = &dialogue.series.record;
    let options = dialogue.think_options;
    cpu.swap2_move(record.swap2?, &record.game, options.seed(), &options.budget())
}
