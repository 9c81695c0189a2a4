//! The prompts and the hint for choosing a side in a Swap2 opening.

use std::io;

use tictactoe::{Level, Mark, Swap2Choice, Swap2Move};

use super::Dialogue;
use crate::play::Person;
use crate::text::swap2;
use crate::text::words::joined;

pub fn prompt(choices: &[Swap2Choice]) -> String {
    format!("Side ({}): ", joined(choices.iter().map(|&choice| word_for(choice)), "/"))
}

/// Parses a choice from its word, or from its label on the full screen. An error says what may be
/// typed.
pub fn parse_choice(text: &str, choices: &[Swap2Choice]) -> Result<Swap2Choice, String> {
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
        && let Some(Swap2Move::Choose(choice)) = best_step(dialogue)
    {
        dialogue.note_coaching();
        return dialogue.console.say(swap2::tip(choice).long);
    }
    dialogue.console.say(swap2::no_advice().long)
}

fn best_step(dialogue: &Dialogue) -> Option<Swap2Move> {
    let record = &dialogue.series.record;
    let options = dialogue.think_options;
    record.swap2?.cpu_move(&record.game, Level::Hard, options.seed(), &options.budget())
}
