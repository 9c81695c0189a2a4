//! Which searches the prover tries, and in what order.

use super::{Attacks, Prover};
use crate::Mark;
use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::{ForcedWin, Position, SearchLimits, Stopped};

/// The kind of win that one search looks for.
#[derive(Clone, Copy)]
pub(crate) struct WinKind {
    attacks: Attacks,
    /// The most plies that the win may take.
    plies: u16,
}

/// The searches for a win by threats alone, cheapest first. A short win is found far sooner if long
/// ones are ruled out.
pub(crate) const BY_THREATS: &[WinKind] = &[
    WinKind { attacks: Attacks::Fours, plies: 25 },
    WinKind { attacks: Attacks::Threats, plies: 11 },
    WinKind { attacks: Attacks::Fours, plies: 99 },
    WinKind { attacks: Attacks::Threats, plies: 31 },
    WinKind { attacks: Attacks::Threats, plies: 51 },
];

/// The searches that also try the best few quiet moves. These seldom end unless they find a win.
pub(crate) const WITH_QUIET_MOVES: &[WinKind] = &[
    WinKind { attacks: Attacks::ThreatsAndQuietMoves, plies: 31 },
    WinKind { attacks: Attacks::ThreatsAndQuietMoves, plies: 51 },
];

/// Returns a win for `attacker`, whoever is to move, if one is proven within the limits.
pub(crate) fn prove(
    position: &mut GomokuPosition,
    attacker: Mark,
    kinds: &[WinKind],
    limits: &SearchLimits,
) -> Option<ForcedWin> {
    for &WinKind { attacks, plies } in kinds {
        let horizon = position.marks() + plies;
        let found =
            Prover::new(position, attacker, attacks, horizon, limits.remaining()).find_win();
        match found {
            Ok(Some(win)) => return Some(shorten(win, position, attacker, attacks, limits)),
            Ok(None) => {}
            Err(Stopped) => break,
        }
    }
    None
}

/// Looks for ever shorter wins, because the first proof that is found is seldom the shortest. Each
/// attempt may take half of the remaining budget.
fn shorten(
    mut win: ForcedWin,
    position: &mut GomokuPosition,
    attacker: Mark,
    attacks: Attacks,
    limits: &SearchLimits,
) -> ForcedWin {
    loop {
        let horizon = win.final_marks - 1;
        let mut prover = Prover::new(position, attacker, attacks, horizon, limits.eighths(4));
        match prover.find_win() {
            Ok(Some(shorter)) => win = shorter,
            Ok(None) | Err(Stopped) => return win,
        }
    }
}
