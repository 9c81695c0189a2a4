//! A study is a game or a position, with the variations that have been tried on it.

mod annotation;
mod saved;
#[cfg(test)]
mod tests;
mod tree;

use derive_more::Display;
use tictactoe::{Game, MoveError, Square};

pub use annotation::Annotation;
pub use saved::SavedStudy;
pub use tree::{MAX_MOVES, MoveTree, NodeId};

use super::export::{self, Layout};
use super::import::{Conclusion, ForbiddenMove, Imported, share_line};

/// Swap2 opens a game with three stones, or with this many.
const MOST_STONES_IN_AN_OPENING: usize = 5;

/// A tree of legal moves, and the game from which it began.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Study {
    /// The game under review, whose own line is always in the tree. In a free analysis it has no
    /// moves past its set-up.
    pub imported: Imported,
    /// The root is the position after the game's set-up.
    pub tree: MoveTree,
}

/// Why a move cannot be added to a study.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
pub enum StudyError {
    Illegal(MoveError),
    #[display("the board holds 20,000 moves, which is the limit; delete a variation")]
    Full,
}

impl From<Imported> for Study {
    fn from(imported: Imported) -> Self {
        let mut tree = MoveTree::default();
        let mut last = NodeId::ROOT;
        for square in imported.moves().into_iter().skip(imported.set_up) {
            last = tree.add(last, square);
        }
        Self { imported, tree }
    }
}

impl Study {
    /// Whether the study began from a game, and so is not a free analysis. A game may have been
    /// forfeited before its first move.
    pub fn is_of_a_game(&self) -> bool {
        let has_moves = self.imported.moves().len() > self.imported.set_up;
        has_moves || self.imported.ending_off_the_board().is_some()
    }

    /// Whether the study is a position to solve: it began from set-up stones, and nothing shows
    /// that it was played as a game.
    pub fn is_a_problem(&self) -> bool {
        let Imported { game, set_up, names, .. } = &self.imported;
        let has_stones = *set_up > 0 || game.start().is_some();
        let has_names = names.x.is_some() || names.o.is_some();
        let has_a_set_opening = game.rules().five_rule().is_some()
            && (1..=MOST_STONES_IN_AN_OPENING).contains(set_up)
            && self.is_of_a_game();
        let was_played =
            has_names || has_a_set_opening || self.imported.ending_off_the_board().is_some();
        has_stones && !was_played
    }

    /// Returns the game's own moves, with its closing foul if it has one.
    pub fn game_line(&self) -> Vec<NodeId> {
        self.tree.path_to(self.end_of_game())
    }

    /// Returns the game's last move, which in a free analysis is the root.
    pub fn end_of_game(&self) -> NodeId {
        self.tree.follow(&self.imported.moves()[self.imported.set_up..])
    }

    /// Returns the moves that a printed review is about: the game's, or else the main line.
    pub fn reviewed_line(&self) -> Vec<NodeId> {
        if self.is_of_a_game() {
            return self.game_line();
        }
        self.tree.path_to(self.tree.end_of_line(NodeId::ROOT))
    }

    /// Returns the [reviewed line](Self::reviewed_line) as a game.
    pub fn reviewed_game(&self) -> Imported {
        let end = self.tree.end_of_line(NodeId::ROOT);
        if self.is_of_a_game() || end == NodeId::ROOT {
            return self.imported.clone();
        }
        let (game, foul) = self.position(end);
        let ending =
            if foul.is_some() { Some(Conclusion::FOUL) } else { Conclusion::on_board(&game) };
        Imported { game, foul, ending, ..self.imported.clone() }
    }

    /// Returns the position after a move. If the move is a foul, that is returned with the position
    /// before it.
    pub fn position(&self, id: NodeId) -> (Game, Option<ForbiddenMove>) {
        let mut game = self.imported.game.rewound_to(self.imported.set_up);
        let mut foul = None;
        for square in self.tree.squares_to(id) {
            // The only move in a tree that the rules can refuse is a foul that ends its line.
            if let Err(MoveError::Forbidden(_, kind)) = game.play(square) {
                foul = Some(ForbiddenMove { square, kind });
            }
        }
        (game, foul)
    }

    /// Returns the move on `square` that follows a node, and adds it if it is new.
    pub fn play(&mut self, id: NodeId, square: Square) -> Result<NodeId, StudyError> {
        if let Some(child) = self.tree.child_on(id, square) {
            return Ok(child);
        }
        let (mut game, foul) = self.position(id);
        if foul.is_some() {
            return Err(StudyError::Illegal(MoveError::GameOver));
        }
        game.play(square).map_err(StudyError::Illegal)?;
        if self.tree.is_full() {
            return Err(StudyError::Full);
        }
        Ok(self.tree.add(id, square))
    }

    /// Whether a move is off the main line.
    pub fn can_promote(&self, id: NodeId) -> bool {
        let main_line = self.tree.path_to(self.tree.end_of_line(NodeId::ROOT));
        !main_line.starts_with(&self.tree.path_to(id))
    }

    /// Makes the line through a move the main line.
    pub fn promote(&mut self, id: NodeId) {
        for node in self.tree.path_to(id) {
            self.tree.move_to_front(node);
        }
    }

    /// Whether a node is a move that is not one of the game's own.
    pub fn can_delete(&self, id: NodeId) -> bool {
        id != NodeId::ROOT && self.tree.contains(id) && !self.game_line().contains(&id)
    }

    /// Removes a move and all that follow it, if it [can be deleted](Self::can_delete). Returns its
    /// parent.
    pub fn delete(&mut self, id: NodeId) -> NodeId {
        if self.can_delete(id) {
            self.tree.remove(id);
        }
        self.tree.parent(id).unwrap_or(NodeId::ROOT)
    }

    /// Returns the same tree as a free analysis, which has no players and no result.
    pub fn without_game(self) -> Self {
        let Imported { game, set_up, mut notes, .. } = self.imported;
        notes.retain(|note| !note.is_about_the_result());
        let imported = Imported { set_up, notes, ..Imported::from(game.rewound_to(set_up)) };
        Self { imported, tree: self.tree }
    }

    pub fn sgf(&self) -> String {
        export::study_sgf(self, Layout::MovePerLine)
    }

    /// Returns the line to share, or SGF if that line would leave something out.
    pub fn share_text(&self) -> String {
        let goes_past_the_game =
            self.is_of_a_game() && !self.tree.children(self.end_of_game()).is_empty();
        if self.tree.has_variations() || self.tree.has_comments() || goes_past_the_game {
            return self.sgf();
        }
        share_line(&self.reviewed_game())
    }
}
