//! Asks for the moves of one puzzle or lesson in plain mode.

use std::io;

use tictactoe::{Game, Level, Square};

use crate::coach::{Advice, Exercise, Hint, Standing, Struggle};
use crate::frontend::failure::Failure;
use crate::frontend::plain::dialogue::{Dialogue, Reply};
use crate::play::{GameRecord, Request, Series};
use crate::text::fouls::explained;

pub fn series_at(position: Game) -> Series {
    Series::of(GameRecord::puzzle(position))
}

/// Asks for moves until the exercise is solved, and returns what that took. Returns `None` if the
/// player quits. After a wrong move, the same position is set again.
pub fn solve(dialogue: &mut Dialogue, exercise: &Exercise) -> Result<Option<Struggle>, Failure> {
    let mut struggle = Struggle::default();
    let mut position = exercise.game().clone();
    let mut has_hint_for_this_move = false;
    loop {
        dialogue.sit_at(series_at(position.clone()));
        dialogue.show_board()?;
        dialogue.console.say(task(exercise, &position))?;

        let mut reply = dialogue.ask_for_move()?;
        while matches!(reply, Reply::Hint) {
            if has_hint_for_this_move {
                give_the_move(dialogue, exercise)?;
            } else {
                give_hint(dialogue, exercise)?;
            }
            has_hint_for_this_move = true;
            struggle.has_had_a_hint = true;
            reply = dialogue.ask_for_move()?;
        }
        struggle.has_had_a_tip |= dialogue.series.record.assisted;

        let square = match reply {
            Reply::Quit => return Ok(None),
            Reply::Request(Request::Place(square)) => square,
            _ => {
                dialogue.console.say("Not in a puzzle")?;
                continue;
            }
        };
        match try_move(dialogue, exercise, square)? {
            None => {}
            Some(Standing::Wrong(_)) => struggle.wrong_moves += 1,
            Some(Standing::GoesOn) => {
                position = dialogue.series.game().clone();
                has_hint_for_this_move = false;
            }
            Some(Standing::Solved) => {
                dialogue.show_board()?;
                return Ok(Some(struggle));
            }
        }
    }
}

fn task(exercise: &Exercise, position: &Game) -> String {
    match exercise {
        Exercise::Puzzle(puzzle) => {
            format!("{} to play and win in {}", puzzle.solver(), puzzle.moves_left(position))
        }
        Exercise::Lesson(lesson) => lesson.task(position).to_owned(),
    }
}

fn give_hint(dialogue: &mut Dialogue, exercise: &Exercise) -> io::Result<()> {
    let game = dialogue.series.game();
    let hint = match exercise {
        Exercise::Puzzle(_) => {
            let advice = Advice::new(&mut dialogue.engine, game, &dialogue.think_options.budget());
            advice.tip.map(|tip| Hint::towards(&tip, game))
        }
        Exercise::Lesson(lesson) => Some(lesson.hint(game)),
    };
    let Some(Hint { idea, .. }) = hint else {
        return Ok(());
    };
    dialogue.console.say(format!("Hint: {}. Type hint again for the move.", idea.long))
}

fn give_the_move(dialogue: &mut Dialogue, exercise: &Exercise) -> io::Result<()> {
    match exercise {
        Exercise::Puzzle(_) => dialogue.give_tip(),
        Exercise::Lesson(lesson) => {
            let square = lesson.answer(dialogue.series.game());
            dialogue.console.say(format!("Tip: {square}"))
        }
    }
}

/// Plays the move and, if it is right, the reply. Returns `None` if the move is against the rules.
fn try_move(
    dialogue: &mut Dialogue,
    exercise: &Exercise,
    square: Square,
) -> Result<Option<Standing>, Failure> {
    if let Err(refusal) = dialogue.request(Request::Place(square)) {
        dialogue.console.say(explained(&refusal))?;
        return Ok(None);
    }
    let game = dialogue.series.game();
    let opponent = game.mover_after(game.moves().len());
    let feedback = exercise.judge(game, &mut dialogue.engine, &dialogue.think_options.budget());

    if let Standing::Wrong(why) = &feedback.standing {
        dialogue.console.say(format!("{}. Try again.", why.long))?;
    } else if let Some(reply) = feedback.reply {
        dialogue.request(Request::PlaceForCpu(Level::Hard.into(), reply))?;
        dialogue.console.say(format!("Right. {opponent} plays {reply}"))?;
    }
    Ok(Some(feedback.standing))
}
