//! Mistakes in Ultimate, most of which are about where a move sends the reply.

use tictactoe::{Game, Outcome, Square};

use super::MistakeKind;
use crate::play::SmallBoard;

/// Returns what was wrong with the move that has this index.
pub fn mistake_at(game: &Game, index: usize) -> Option<MistakeKind> {
    let before = game.rewound_to(index);
    if before.legal_moves().any(|square| wins_game(&before, square)) {
        return Some(MistakeKind::MissedWin);
    }

    let after = game.rewound_to(index + 1);
    let played = *game.moves().get(index)?;
    let reply = *game.moves().get(index + 1)?;
    // One board for another may be a good exchange, unless the other ends the game.
    let was_an_exchange = wins_board(&before, played) && !wins_game(&after, reply);
    if !wins_board(&after, reply) || was_an_exchange || !has_a_safe_move(&before) {
        return None;
    }
    let had_a_free_choice = SmallBoard::open(&after).len() > 1;
    Some(if had_a_free_choice { MistakeKind::GaveFreeChoice } else { MistakeKind::GaveBoardAway })
}

/// Whether the player to move has a move after which the opponent cannot win a small board.
fn has_a_safe_move(game: &Game) -> bool {
    let mut successors = game.legal_moves().filter_map(|square| game.after(square).ok());
    successors.any(|next| {
        next.outcome().is_none() && !next.legal_moves().any(|reply| wins_board(&next, reply))
    })
}

fn wins_board(game: &Game, square: Square) -> bool {
    let outcome = game.after(square).ok().and_then(|next| next.small_board_outcome(square));
    is_won_by_mover(game, outcome)
}

fn wins_game(game: &Game, square: Square) -> bool {
    is_won_by_mover(game, game.after(square).ok().and_then(|next| next.outcome()))
}

fn is_won_by_mover(game: &Game, outcome: Option<Outcome>) -> bool {
    game.to_move().is_some_and(|mover| outcome == Some(Outcome::Win(mover)))
}
