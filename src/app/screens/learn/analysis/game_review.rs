//! The review of the game that an analysis board began from, and the questions that it asks.
//!
//! As in [`Review`], a position's *index* is the number of moves before it. What the review says at
//! an index is about the move that was played next, so the board shows the position before that
//! move.

use std::collections::BTreeSet;

use tictactoe::{Mark, Outcome};

use crate::coach::commentary::{self, Remark};
use crate::coach::{BestLines, Chance, Effort, Evaluations, Listener, Review, Tip, TurningPoint};
use crate::formats::study::{MoveTree, NodeId, Study};

#[derive(Debug)]
pub struct GameReview {
    pub review: Review,
    /// Whose review it is. With no player, it is that of both sides.
    pub player: Option<Mark>,
    /// The indexes of the mistakes whose better move the player has found, or has been told.
    pub answered: BTreeSet<usize>,
    /// Until the player does anything, the board shows the move that they most need to see.
    pub follows_key_move: bool,
    /// The node of each position of the game, from the first that is judged.
    nodes: Vec<NodeId>,
}

/// What a position of the tree has to do with the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// The player made a mistake at this index, and is asked for a better move.
    Question(usize),
    /// The position is the game's, at this index.
    Game(usize),
    /// The last move was tried in place of the player's mistake at this index.
    Try(usize),
    /// The position is off the game's line, or there is no game.
    Other,
}

impl GameReview {
    /// Returns `None` if the study is not of a game.
    pub fn new(study: &Study, player: Option<Mark>) -> Option<Self> {
        study.is_of_a_game().then(|| Self {
            review: Review::new(study.imported.clone()),
            player,
            answered: BTreeSet::new(),
            follows_key_move: false,
            nodes: [vec![NodeId::ROOT], study.game_line()].concat(),
        })
    }

    /// Returns the index of a node's position, if the node is on the game's own line.
    pub fn index_of(&self, node: NodeId) -> Option<usize> {
        Some(self.review.first + self.nodes.iter().position(|&own| own == node)?)
    }

    pub fn node_at(&self, index: usize) -> Option<NodeId> {
        self.nodes.get(index.checked_sub(self.review.first)?).copied()
    }

    pub fn last_node(&self) -> NodeId {
        self.nodes[self.nodes.len() - 1]
    }

    /// Returns the index of the last position of the game on the way to a node.
    pub fn index_leading_to(&self, node: NodeId, tree: &MoveTree) -> usize {
        let path = tree.path_to(node);
        let shared = path.iter().zip(&self.nodes[1..]).take_while(|(one, other)| one == other);
        self.review.first + shared.count()
    }

    pub fn topic(&self, node: NodeId, tree: &MoveTree) -> Topic {
        let index_before = tree.parent(node).and_then(|parent| self.index_of(parent));
        match (self.index_of(node), index_before) {
            (Some(index), _) if self.is_unanswered(index) => Topic::Question(index),
            (Some(index), _) => Topic::Game(index),
            (None, Some(index)) if self.is_own_mistake(index) => Topic::Try(index),
            (None, _) => Topic::Other,
        }
    }

    pub fn is_unanswered(&self, index: usize) -> bool {
        self.is_own_mistake(index) && !self.answered.contains(&index)
    }

    /// The move that lost the game counts as a mistake, however small its fall.
    fn is_own_mistake(&self, index: usize) -> bool {
        let Some(judged) = self.review.judged(index).filter(|judged| judged.better.is_some())
        else {
            return false;
        };
        let is_own = self.player.is_none_or(|mark| mark == judged.mover);
        is_own && (judged.verdict.is_some() || self.turning_point_at(index).is_some())
    }

    /// Returns the point at which the game was lost, if it is the move with this index.
    pub fn turning_point_at(&self, index: usize) -> Option<TurningPoint> {
        TurningPoint::of(&self.review).filter(|point| point.index == Some(index))
    }

    /// Returns the node before the player's first mistake after `index` or, if there is none,
    /// before their first of all.
    pub fn next_mistake(&self, index: usize) -> Option<NodeId> {
        let mut in_order = (index + 1..self.review.moves.len()).chain(0..=index);
        self.node_at(in_order.find(|&index| self.is_own_mistake(index))?)
    }

    /// Says whether a move tried at `index` is good enough, given the lines of the position after
    /// it. Returns `None` while those are too shallow to tell.
    pub fn is_good_try(&self, index: usize, after: &BestLines) -> Option<bool> {
        let tried = after.chance.map(Chance::flipped)?;
        let is_reliable = tried.is_proven() || after.effort >= Effort::Short;
        let judged = self.review.judged(index).filter(|_| is_reliable)?;
        // The review's own suggestion is right, even if two searches differ over it.
        let is_suggested =
            judged.better.map(|better| &better.tip.square) == after.position.moves().last();
        Some(judged.is_good_try(tried) || (is_suggested && tried != Chance::Loss))
    }

    /// Says whether a move tried at `index`, which ends the game, is good enough.
    pub fn is_good_ending(&self, index: usize, outcome: Outcome) -> Option<bool> {
        let judged = self.review.judged(index)?;
        Some(judged.is_good_try(Chance::proven(outcome, judged.mover)))
    }

    pub fn stops_unfinished_at(&self, index: usize) -> bool {
        index == self.review.moves.len() && self.review.ending.is_none()
    }

    /// Returns the move to recommend at an index: a better one than was played, the punishment of
    /// the move before, or the best move where the game was ended off the board.
    pub fn tip_at(&self, index: usize) -> Option<&Tip> {
        let Some(judged) = self.review.judged(index) else {
            return self.review.final_tip().filter(|_| index == self.review.moves.len());
        };
        match judged.better {
            Some(better) => Some(&better.tip),
            None => self.punishment_at(index)?.tip,
        }
    }

    /// Returns the move, in the position at `index`, that punishes the move before it.
    pub fn punishment_at(&self, index: usize) -> Option<Remark<'_>> {
        let before = index.checked_sub(1)?;
        commentary::punishment(&self.review, before, &self.review.judged(before)?, self.listener())
    }

    pub fn listener(&self) -> Listener {
        self.player.map_or(Listener::Onlooker, Listener::Player)
    }

    /// Stores a round's results, and returns the node that the board should now show, if any.
    pub fn add_evaluations(&mut self, evaluations: Evaluations) -> Option<NodeId> {
        let is_first_round = !self.review.has_quick_pass();
        self.review.add_evaluations(evaluations);
        let is_last_round = self.review.next_round().is_none();

        // Between those two rounds the position does not change, so that it can be read.
        if !self.follows_key_move || !(is_first_round || is_last_round) {
            return None;
        }
        let key_node = self.review.key_move(self.player).and_then(|index| self.node_at(index));
        Some(key_node.unwrap_or(self.last_node()))
    }
}
