//! An analysis board as it was left.

use tictactoe::{Mark, Rules, Square};

use super::{NodeId, Study};
use crate::formats::export::{self, Layout};
use crate::formats::import::{Note, parse_sgf_study};
use crate::play::GameId;

/// A study as it is stored. Its SGF stays unparsed until it is opened, because every save reads and
/// rewrites all the stored boards.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedStudy {
    pub id: GameId,
    /// The mark of the player whose review it is.
    pub player: Option<Mark>,
    /// Whether the player has changed the tree, which then holds work that is nowhere else.
    pub is_changed: bool,
    pub rules: Rules,
    /// The moves from the root to the position that was shown.
    pub path: Vec<Square>,
    pub sgf: String,
}

impl SavedStudy {
    pub fn new(
        id: GameId,
        study: &Study,
        current: NodeId,
        player: Option<Mark>,
        is_changed: bool,
    ) -> Self {
        Self {
            id,
            player,
            is_changed,
            rules: study.imported.game.rules(),
            path: study.tree.squares_to(current),
            sgf: export::study_sgf(study, Layout::Compact),
        }
    }

    /// Returns the study, and the node that was shown.
    pub fn open(&self) -> Result<(Study, NodeId), String> {
        let mut study = parse_sgf_study(&self.sgf, Some(self.rules))?;
        // Our SGF has no result for a game that is unfinished, which is no fault in it.
        study.imported.notes.retain(|note| *note != Note::UnknownResult);
        let current = study.tree.follow(&self.path);
        Ok((study, current))
    }
}
