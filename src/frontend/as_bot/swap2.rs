//! One turn of a Swap2 opening, as Gomocup's protocol counts them. A turn may have several steps,
//! and whoever takes O places O's next stone in the same turn.

use std::time::{Duration, Instant};

use tictactoe::{Game, Mark, Swap2, Swap2Choice, Swap2Move};

use super::Thinker;

const ENDED: &str = "the opening cannot go on";

/// Adds our stones to `game`, within `time`. Returns the mark that we hold or, if the choice is now
/// the opponent's, the one that we keep unless they swap.
pub fn take_turn(thinker: &mut Thinker, game: &mut Game, time: Duration) -> Result<Mark, String> {
    let mut opening = opening_so_far(game)?;
    let is_opener = opening.stage(game).ok_or(ENDED)?.is_openers();
    let deadline = Instant::now() + time;
    // A choice may be followed by a stone, which needs a search too.
    let deadline_for_a_choice = deadline - time / 2;

    while let Some(stage) = opening.stage(game) {
        if stage.is_openers() != is_opener {
            return Ok(Mark::X);
        }
        let until = if stage.choices().is_empty() { deadline } else { deadline_for_a_choice };
        match thinker.step_in(opening, game, until).ok_or(ENDED)? {
            Swap2Move::Place(square) => game.play(square).map_err(|error| error.to_string())?,
            Swap2Move::Choose(Swap2Choice::Take(Mark::X)) => return Ok(Mark::X),
            Swap2Move::Choose(choice) => opening = opening.after(game, choice).ok_or(ENDED)?,
        }
    }

    let square = thinker.choose(game, deadline).ok_or(ENDED)?;
    game.play(square).map_err(|error| error.to_string())?;
    Ok(Mark::O)
}

/// Works out the choices that were made from the number of stones.
fn opening_so_far(game: &Game) -> Result<Swap2, String> {
    let begun = Swap2::default();
    let count = game.moves().len();
    if count == 0 || count == begun.stones() {
        return Ok(begun);
    }
    let with_two_more = begun.after(game, Swap2Choice::AddTwo);
    with_two_more
        .filter(|opening| count == opening.stones())
        .ok_or_else(|| format!("a Swap2 opening has 0, 3 or 5 stones, and not {count}"))
}
