//! Proving long wins where five in a row wins.
//!
//! The *attacker* plays only threats: fours, and perhaps open threes. The *defender* tries every
//! reply that does not lose at once, including fours of their own. So few moves are left that a win
//! can be proven dozens of plies ahead, but a win that needs a quiet move is never found.
//!
//! This file chooses which searches to try, and [`search`] carries out one of them.

mod numbers;
pub(super) mod search;
#[cfg(test)]
mod tests;

use super::gomoku::GomokuPosition;
use super::gomoku::prospects::Threat;
use super::position::ForcedWin;
use super::{Position, SearchLimits, Stopped};
use crate::Mark;
use search::Prover;

/// The kind of win that one search looks for.
struct WinKind {
    /// The weakest threat that the attacker may play.
    weakest: Threat,
    /// The most plies that the win may take.
    plies: u16,
}

/// The searches, cheapest first. A short win is found far sooner if long ones are ruled out.
const WIN_KINDS: [WinKind; 5] = [
    WinKind { weakest: Threat::BareFour, plies: 25 },
    WinKind { weakest: Threat::OpenThree, plies: 11 },
    WinKind { weakest: Threat::BareFour, plies: 99 },
    WinKind { weakest: Threat::OpenThree, plies: 31 },
    WinKind { weakest: Threat::OpenThree, plies: 51 },
];

/// Returns a win for `attacker`, whoever is to move, if one is proven within the limits.
pub(super) fn prove(
    position: &mut GomokuPosition,
    attacker: Mark,
    limits: &SearchLimits,
) -> Option<ForcedWin> {
    for WinKind { weakest, plies } in WIN_KINDS {
        let horizon = position.marks() + plies;
        let found = Prover::new(position, attacker, weakest, horizon, limits.rest()).find_win();
        match found {
            Ok(Some(win)) => return Some(shorten(win, position, attacker, weakest, limits)),
            Ok(None) => {}
            Err(Stopped) => break,
        }
    }
    None
}

/// Looks for ever shorter wins, because the first proof that is found is seldom the shortest. Each
/// try may take half of what is left.
fn shorten(
    mut win: ForcedWin,
    position: &mut GomokuPosition,
    attacker: Mark,
    weakest: Threat,
    limits: &SearchLimits,
) -> ForcedWin {
    loop {
        let horizon = win.final_marks - 1;
        let mut prover = Prover::new(position, attacker, weakest, horizon, limits.eighths(4));
        match prover.find_win() {
            Ok(Some(shorter)) => win = shorter,
            Ok(None) | Err(Stopped) => return win,
        }
    }
}
