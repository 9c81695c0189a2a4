//! Words for a club's slow games.

use std::time::Duration;

use super::endings::{cause_of, was_called_off};
use super::words::{Wording, counted};
use crate::club::{SlowStage, YourGame};

/// Says how long a player has to move: `2 days 5 hours`, or in short `2d 5h`.
pub fn time_left(time: Duration) -> Wording {
    let minutes = time.as_secs() / 60;
    let (days, hours) = (minutes / 60 / 24, minutes / 60 % 24);
    match (days, hours) {
        (0, 0) => Wording::new(counted(minutes, "minute"), format!("{minutes} min")),
        (0, _) => Wording::new(counted(hours, "hour"), format!("{hours}h")),
        (_, 0) => Wording::new(counted(days, "day"), format!("{days}d")),
        _ => Wording::new(
            format!("{} {}", counted(days, "day"), counted(hours, "hour")),
            format!("{days}d {hours}h"),
        ),
    }
}

pub fn opponent(game: &YourGame) -> String {
    game.opponent.as_ref().map_or("a former member".to_owned(), ToString::to_string)
}

/// Says whose turn it is and for how long, or else how the game ended.
pub fn stage(game: &YourGame) -> Wording {
    let (whose, time) = match game.stage {
        SlowStage::YourTurn { time_left } => ("Your turn", time_left),
        SlowStage::TheirTurn { time_left } => ("Their turn", time_left),
        SlowStage::Ended => return ending(game),
        SlowStage::CalledOff => return Wording::new("Called off: they were removed", "Called off"),
    };
    let Wording { long, short } = time_left(time);
    Wording::new(format!("{whose}, {long} left"), format!("{whose}, {short}"))
}

fn ending(game: &YourGame) -> Wording {
    let record = &game.series.record;
    let own_seat = record.only_seat_of(game.person);
    let result = match record.winner() {
        _ if was_called_off(record) => "No result",
        None => "Drawn",
        winner if winner == own_seat => "You won",
        Some(_) => "You lost",
    };
    let who = |mark| if Some(record.seat_of(mark)) == own_seat { "you" } else { "they" }.to_owned();
    match record.decision.and_then(|decision| cause_of(decision.into(), who)) {
        Some(cause) => Wording::new(format!("{result}: {}", cause.long.to_lowercase()), result),
        None => Wording::same(result),
    }
}

/// Tells a player who is elsewhere in the program what has happened in a game.
pub fn news(game: &YourGame) -> String {
    let opponent = opponent(game);
    if !game.is_going() {
        format!("Game over with {opponent}. {}", stage(game).long)
    } else if game.series.is_draw_offered_to(game.person) {
        format!("{opponent} offers a draw: see Your games, under Play someone")
    } else {
        format!("{opponent} has moved: see Your games, under Play someone")
    }
}

/// Tells a member who has just come of the games that ended while they were away.
pub fn ended_meanwhile(games: &[YourGame]) -> String {
    match games {
        [game] => news(game),
        _ => format!("{} games have ended: see Your games, under Play someone", games.len()),
    }
}

/// Sums up a member's list.
pub fn summary(games: &[YourGame]) -> Wording {
    let going = games.iter().filter(|game| game.is_going()).count();
    let to_move = games.iter().filter(|game| game.is_your_turn()).count();
    let mut long = format!("Your turn in {to_move} of {}", counted(going as u64, "game"));
    let ended = games.len() - going;
    if going == 0 {
        return Wording::same(format!("{} ended", counted(ended as u64, "game")));
    }
    if ended > 0 {
        long.push_str(&format!(", and {ended} more ended"));
    }
    Wording::new(long, format!("Your turn in {to_move}"))
}
