//! How many of the long wins in a gomoku match `analyze` proves within its default second. Each
//! game gives at most two positions: one with a win by fours alone, and one with another win that
//! the rival announced.

use std::time::Duration;

use tictactoe::{Budget, Game, Outcome, analyze};

use crate::PlayedGame;
use crate::fours::wins_by_fours;

// The wins that count, by their length in plies.
const SHORTEST: usize = 11;
const LONGEST_BY_FOURS: usize = 25;
const LONGEST_ANNOUNCED: usize = 21;

/// A win that is not proven with this much is taken to need a quiet move, and so to be no win by
/// threats.
const PATIENT_TIME: Duration = Duration::from_secs(10);
const PATIENT_MEMORY: usize = 1024 * 1024 * 1024;

pub fn report(played: &[PlayedGame]) {
    let by_fours: Vec<Game> = played.iter().filter_map(earliest_win_by_fours).collect();
    let proven = by_fours.len() - unproven(&by_fours, &Budget::default()).len();
    println!("wins by fours: {proven} of {} proven", by_fours.len());

    let announced: Vec<Game> = played.iter().filter_map(earliest_other_announced_win).collect();
    let missed = unproven(&announced, &Budget::default());
    let proven = announced.len() - missed.len();
    println!("other wins that the rival announced: {proven} of {} proven", announced.len());

    let patient = Budget::new(PATIENT_TIME).with_memory(PATIENT_MEMORY);
    let proven_later = missed.len() - unproven(&missed, &patient).len();
    println!("{proven_later} more of those proven with {PATIENT_TIME:?} and 1 GiB");
}

/// Returns the positions in which `analyze` proves no win for the player to move.
fn unproven(positions: &[Game], budget: &Budget) -> Vec<Game> {
    let is_unproven = |game: &&Game| {
        let winner = analyze(game, budget).forced().map(|forced| forced.winner());
        winner != game.to_move()
    };
    positions.iter().filter(is_unproven).cloned().collect()
}

/// Returns the earliest of the winner's last turns that has a win by fours, and no short one.
fn earliest_win_by_fours(played: &PlayedGame) -> Option<Game> {
    let Some(Outcome::Win(winner)) = played.game.outcome() else {
        return None;
    };
    let mut game = played.game.clone();
    let mut earliest = None;
    for _ in 0..LONGEST_BY_FOURS {
        game.undo();
        if game.to_move() == Some(winner)
            && wins_by_fours(&game, LONGEST_BY_FOURS)
            && !wins_by_fours(&game, SHORTEST - 2)
        {
            earliest = Some(game.clone());
        }
    }
    earliest
}

/// Returns the first position in which the rival announced a long win that fours alone do not give.
fn earliest_other_announced_win(played: &PlayedGame) -> Option<Game> {
    let earliest = played.announced_wins.iter().find(|win| {
        (SHORTEST..=LONGEST_ANNOUNCED).contains(&win.plies)
            && !wins_by_fours(&win.game, LONGEST_BY_FOURS)
    })?;
    Some(earliest.game.clone())
}
