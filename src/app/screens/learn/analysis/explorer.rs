//! A study, and the player's place in its tree of moves.

use std::sync::Arc;

use tictactoe::{Game, Square};

use crate::app::Step;
use crate::formats::import::ForbiddenMove;
use crate::formats::study::{MoveTree, NodeId, Study, StudyError};

/// Walks and edits a study. A clone is cheap, because the study is copied only when it is edited.
#[derive(Debug, Clone)]
pub struct Explorer {
    pub study: Arc<Study>,
    /// The move that led to the position on the board.
    pub current: NodeId,
    pub position: Game,
    /// The current move, if it is a foul. The position is then the one before it.
    pub foul: Option<ForbiddenMove>,
    /// Whether the study holds any work of the player's own, which no other board may replace.
    pub is_changed: bool,
}

impl Explorer {
    pub fn new(study: Study, current: NodeId) -> Self {
        let (position, foul) = study.position(current);
        Self { study: Arc::new(study), current, position, foul, is_changed: false }
    }

    pub fn tree(&self) -> &MoveTree {
        &self.study.tree
    }

    /// Whether this is the same study as `other`, at the same move.
    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.study, &other.study) && self.current == other.current
    }

    /// Returns the position, unless the game is over there.
    pub fn position_to_search(&self) -> Option<&Game> {
        let is_over = self.foul.is_some() || self.position.outcome().is_some();
        if is_over { None } else { Some(&self.position) }
    }

    /// Returns the square of the move that a step forward would make.
    pub fn next_square(&self) -> Option<Square> {
        self.tree().square(*self.tree().children(self.current).first()?)
    }

    pub fn go_to(&mut self, node: NodeId) {
        self.current = node;
        (self.position, self.foul) = self.study.position(node);
    }

    /// Returns the move before the current one, or the first of those that follow it. At either end
    /// of a line, that is the current move itself.
    pub fn neighbour(&self, step: Step) -> NodeId {
        let neighbour = match step {
            Step::Previous => self.tree().parent(self.current),
            Step::Next => self.tree().children(self.current).first().copied(),
        };
        neighbour.unwrap_or(self.current)
    }

    /// Cycles through the moves that were played in place of the current one.
    pub fn sibling(&self, step: Step) -> NodeId {
        match self.tree().parent(self.current) {
            Some(parent) => step.cycle(self.tree().children(parent), self.current),
            None => self.current,
        }
    }

    /// Makes some moves from the current position. A move that the tree has already is followed.
    pub fn play(&mut self, moves: &[Square]) -> Result<(), StudyError> {
        for &square in moves {
            let next = match self.tree().child_on(self.current, square) {
                Some(child) => child,
                None => self.add(square)?,
            };
            self.go_to(next);
        }
        Ok(())
    }

    fn add(&mut self, square: Square) -> Result<NodeId, StudyError> {
        let added = Arc::make_mut(&mut self.study).play(self.current, square)?;
        self.is_changed = true;
        Ok(added)
    }

    /// Adds the moves of a game that was played on from this study, and stays where it is.
    pub fn add_game(&mut self, game: &Game) -> Result<(), StudyError> {
        let (root, _) = self.study.position(NodeId::ROOT);
        // Undo can take a game back past the stones that the study begins with.
        let Some(moves) = game.moves().strip_prefix(root.moves()) else {
            return Ok(());
        };
        let current = self.current;
        self.go_to(NodeId::ROOT);
        let added = self.play(moves);
        self.go_to(current);
        added
    }

    /// Returns the first move of the variation that the current move is in, if it is in one.
    pub fn start_of_variation(&self) -> Option<NodeId> {
        let tree = self.tree();
        let begins_a_variation = |&node: &NodeId| {
            tree.parent(node).is_some_and(|parent| tree.children(parent)[0] != node)
        };
        tree.path_to(self.current).into_iter().rfind(begins_a_variation)
    }

    pub fn promote(&mut self) {
        Arc::make_mut(&mut self.study).promote(self.current);
        self.is_changed = true;
    }

    /// Deletes a move with all that follow it, and goes to the move before it.
    pub fn delete(&mut self, node: NodeId) {
        let parent = Arc::make_mut(&mut self.study).delete(node);
        self.is_changed = true;
        self.go_to(parent);
    }
}
