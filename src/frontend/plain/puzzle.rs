//! Puzzles in plain mode.

use tictactoe::{Game, Level, Rules, Square};

use super::Form;
use super::dialogue::{Dialogue, Reply};
use crate::coach::{Finish, Puzzle, Ruling, ThinkOptions, TimeShare};
use crate::frontend::failure::{Failure, warn};
use crate::play::{Fingerprint, GameRecord, Request, Series};
use crate::store::Store;
use crate::text::fouls::explained;

/// How a puzzle was left.
enum PuzzleOutcome {
    Solved,
    /// The player has played the win out, but had asked the coach.
    Shown,
    Quit,
}

/// Runs one puzzle. A person at a terminal is then offered more.
pub fn run(
    rules: Rules,
    form: Form,
    options: ThinkOptions,
    mut store: Store,
) -> Result<(), Failure> {
    let mut dialogue = Dialogue::new(series_at(Game::new(rules)), form, options)?;
    for number in 0.. {
        let read_practice = store.practice(rules, options.practice_scope());
        let seed = options.seed().wrapping_add(number);
        let Some(puzzle) =
            Puzzle::find(&read_practice(), seed, &options.budget(), TimeShare::WHOLE)
        else {
            return Err(Failure::Failed(Puzzle::none_found(rules)));
        };
        match set_puzzle(&mut dialogue, &puzzle)? {
            PuzzleOutcome::Quit => break,
            PuzzleOutcome::Shown => {}
            PuzzleOutcome::Solved => {
                let missed = puzzle.was_missed.then(|| Fingerprint::of(&puzzle.game));
                store.count_puzzle(rules, missed);
            }
        }
        for notice in store.take_notices() {
            warn(&notice);
        }
        if !dialogue.console.is_input_a_terminal() || !dialogue.agrees("Another puzzle?")? {
            break;
        }
    }
    Ok(())
}

fn series_at(position: Game) -> Series {
    Series::of(GameRecord::puzzle(position))
}

/// Asks for moves until the puzzle is solved. After a wrong one, the same position is shown again.
fn set_puzzle(dialogue: &mut Dialogue, puzzle: &Puzzle) -> Result<PuzzleOutcome, Failure> {
    if puzzle.was_missed {
        dialogue.console.say("You missed this win in a game.")?;
    }

    let mut rest = puzzle.clone();
    let mut has_had_help = false;
    while rest.game.outcome().is_none() {
        dialogue.sit_at(series_at(rest.game.clone()));
        dialogue.show_board()?;
        dialogue.console.say(rest.title())?;
        let reply = dialogue.ask_for_move()?;
        has_had_help |= dialogue.series.record.assisted;
        match reply {
            Reply::Quit => return Ok(PuzzleOutcome::Quit),
            Reply::Request(Request::Place(square)) => {
                if try_move(dialogue, puzzle, square)? {
                    rest.game = dialogue.series.game().clone();
                    rest.wins_in = rest.wins_in.saturating_sub(1);
                }
            }
            Reply::Request(_) | Reply::TimeUp => dialogue.console.say("Not in a puzzle")?,
        }
    }

    dialogue.show_board()?;
    if let Some(finish) = Finish::of(&rest.game) {
        dialogue.console.say(finish.wording().long)?;
    }
    if has_had_help {
        dialogue.console.say("That wins. You asked the coach, so this one does not count.")?;
        return Ok(PuzzleOutcome::Shown);
    }
    dialogue.console.say("Solved!")?;
    Ok(PuzzleOutcome::Solved)
}

/// Plays the solver's move and the defender's reply, and returns whether the move was right.
fn try_move(dialogue: &mut Dialogue, puzzle: &Puzzle, square: Square) -> Result<bool, Failure> {
    if let Err(refusal) = dialogue.request(Request::Place(square)) {
        dialogue.console.say(explained(&refusal))?;
        return Ok(false);
    }

    let defender = puzzle.solver().opponent();
    let budget = dialogue.think_options.budget();
    let ruling = puzzle.judge(dialogue.series.game(), &mut dialogue.engine, &budget);
    if let Some(refutation) = ruling.refutation(square, defender) {
        dialogue.console.say(format!("{refutation}. Try again."))?;
        return Ok(false);
    }
    if let Ruling::Right { reply: Some(reply) } = ruling {
        dialogue.request(Request::PlaceForCpu(Level::Hard.into(), reply))?;
        dialogue.console.say(format!("Right. {defender} plays {reply}"))?;
    }
    Ok(true)
}
