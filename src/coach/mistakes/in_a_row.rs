//! Mistakes on a board where a line of marks wins.

use tictactoe::Game;

use super::MistakeKind;
use super::threats::{QuickWin, ThreatSearch};
use crate::coach::tactics::defence::Defence;

/// Returns what was wrong with the move that has this index.
pub fn mistake_at(game: &Game, index: usize, search: &ThreatSearch) -> Option<MistakeKind> {
    let mistake = missed_chance(game, index, search).or_else(|| chance_given(game, index, search));
    mistake.filter(|_| !search.is_exhausted())
}

/// A chance is missed only if it is gone by the player's next turn.
fn missed_chance(game: &Game, index: usize, search: &ThreatSearch) -> Option<MistakeKind> {
    let kind = match search.quick_win(&game.rewound_to(index))? {
        QuickWin::Line => MistakeKind::MissedWin,
        QuickWin::Fork => MistakeKind::MissedFork,
        QuickWin::Foul => return None,
    };
    let next_turn = game.rewound_to(index + 2);
    let was_cut_short = next_turn.moves().len() < index + 2 && next_turn.outcome().is_none();
    (!was_cut_short && search.quick_win(&next_turn).is_none()).then_some(kind)
}

/// A move is not to blame for a win that no other move would have stopped.
fn chance_given(game: &Game, index: usize, search: &ThreatSearch) -> Option<MistakeKind> {
    let before = game.rewound_to(index);
    match search.quick_win(&game.rewound_to(index + 1))? {
        QuickWin::Line => {
            let had_a_block = matches!(Defence::needed_in(&before), Some(Defence::Blocks(_)));
            had_a_block.then_some(MistakeKind::MissedBlock)
        }
        QuickWin::Fork => search.can_defend(&before).then_some(MistakeKind::AllowedFork),
        QuickWin::Foul => search.can_defend(&before).then_some(MistakeKind::CaughtByFoul),
    }
}
