//! Moves as the searches see them. Alpha-beta is far quicker if the best move is tried first, so
//! each move is listed with a *rank*: its score for move ordering.

use super::Position;

/// A move, as the index of its square. Each kind of [`Position`] has its own numbering.
pub(crate) type MoveIndex = u16;

/// Every position's move indices are below this.
pub(super) const MOVE_INDICES: usize = 1024;

/// A move and its rank. Higher ranks are tried earlier.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RankedMove {
    pub mv: MoveIndex,
    pub rank: i32,
}

impl RankedMove {
    /// Returns a move with the neutral rank, 0.
    pub fn unranked(mv: MoveIndex) -> Self {
        Self { mv, rank: 0 }
    }
}

/// Sorts the highest ranks to the front, with `first` ahead of them all.
pub(super) fn sort_by_rank(moves: &mut [RankedMove], first: Option<MoveIndex>) {
    moves.sort_unstable_by_key(
        |listed| if Some(listed.mv) == first { i32::MIN } else { -listed.rank },
    );
}

/// Returns every legal move in the order that a person might think of them: a block first, then the
/// promising moves by rank, and then the rest.
pub(crate) fn natural_order(position: &mut impl Position) -> Vec<MoveIndex> {
    let mut promising = Vec::new();
    position.promising_moves(&mut promising);
    sort_by_rank(&mut promising, position.must_block());

    let mut moves: Vec<MoveIndex> = promising.iter().map(|listed| listed.mv).collect();
    for mv in position.legal_moves() {
        if !moves.contains(&mv) {
            moves.push(mv);
        }
    }
    moves
}
