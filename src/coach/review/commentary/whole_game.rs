//! What a review says of the game as a whole: who played, how it ended, and where it was lost.

use tictactoe::Mark;

use crate::coach::{Review, TurningPoint};
use crate::text::endings::{cause_of, forfeit_in_words};
use crate::text::words::{Wording, counted};

/// Says who played, if either player has a name: `al (X) vs bo (O)`.
pub fn players(review: &Review) -> Option<String> {
    let has_a_name = review.names.x.is_some() || review.names.o.is_some();
    has_a_name.then(|| format!("{} vs {}", player(review, Mark::X), player(review, Mark::O)))
}

fn player(review: &Review, mark: Mark) -> String {
    match review.names.of(mark) {
        Some(name) => format!("{name} ({mark})"),
        None => mark.to_string(),
    }
}

/// Says how the game ended, unless the board shows that: `bo (O) resigned, and al (X) won`.
pub fn ending(review: &Review) -> Option<Wording> {
    let ending = review.ending?;
    if let Some(foul) = review.foul {
        let [x, o] = [Mark::X, Mark::O].map(|mark| player(review, mark));
        let long = format!("{x} lost by a foul ({} at {}), and {o} won", foul.kind, foul.square);
        return Some(Wording::new(long, "Foul: O wins"));
    }
    if ending.cause.is_none() {
        return Some(result_without_cause(review, ending.winner));
    }
    let Wording { long: cause, short } = cause_of(ending, |mark| player(review, mark))?;
    let long = match ending.winner {
        Some(winner) => format!("{cause}, and {} won", player(review, winner)),
        None => "The players agreed a draw".to_owned(),
    };
    Some(Wording::new(long, short))
}

fn result_without_cause(review: &Review, winner: Option<Mark>) -> Wording {
    let (result, short) = match winner {
        Some(winner) => (format!("{} won", player(review, winner)), format!("{winner} won")),
        None => ("It was a draw".to_owned(), "Drawn".to_owned()),
    };
    Wording::new(format!("{result}; the record does not say how"), short)
}

/// Says where a game was lost. `name_move` names the move with an index, as in `move 3`.
pub fn turning_point(point: TurningPoint, name_move: impl Fn(usize) -> String) -> Wording {
    let loser = point.loser;
    match (point.index.map(name_move), point.is_proven) {
        (Some(name), true) => {
            Wording::new(format!("{loser}'s losing move was {name}"), format!("Lost at {name}"))
        }
        (Some(name), false) => Wording::new(
            format!("{loser}'s losing move was probably {name}"),
            format!("Likely lost at {name}"),
        ),
        (None, true) => {
            Wording::new(format!("{loser} was lost from the start"), "Lost from the start")
        }
        (None, false) => Wording::new(
            format!("{loser} was probably lost from the start"),
            "Likely lost from the start",
        ),
    }
}

/// Counts the mistakes. The count is worded as final only if the review cannot have missed any. A
/// game that was forfeited is never said to have had none.
pub fn summary(review: &Review) -> Wording {
    if review.chance(review.first).is_none() {
        return Wording::same("Not rated");
    }
    let count = review.mistakes().count();
    let forfeit = review.ending.and_then(|ending| ending.cause?.forfeit());
    if let (Some(kind), 0) = (forfeit, count) {
        let long = format!("The game was lost by {}", forfeit_in_words(kind));
        return Wording::new(long, "Forfeited");
    }
    if review.moves.is_empty() && review.ending.is_some() {
        return Wording::same("No move was played");
    }
    let mistakes = match count {
        0 => "No mistakes".to_owned(),
        count => counted(count as u64, "mistake"),
    };
    if review.has_found_every_mistake() {
        Wording::new(format!("{mistakes} in this game"), mistakes)
    } else {
        Wording::same(format!("{mistakes} found"))
    }
}
