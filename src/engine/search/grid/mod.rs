//! Any plain grid as the search sees it: not as squares but as *segments*, the places where a line
//! could stand. A segment is *live* for a player while it holds none of the opponent's marks.
//!
//! A move touches only the segments through its square, so wins, threats and the estimate are all
//! updated incrementally. Moves are numbered in reading order.

mod segments;
mod symmetry;
mod variants;

use std::collections::HashMap;

use super::eval::{MAX_ESTIMATE, win_at};
use super::moves::RankedMove;
use super::timed::tuning::Tuning;
use super::zobrist::{initial_key, key_of};
use super::{DRAW, Eval, MoveIndex, Position};
use crate::engine::game::{DIRECTIONS, Goal};
use crate::{Game, Mark, Rules, Square};
use segments::{LiveSegments, Segment};
pub(super) use variants::VariantPosition;

/// The timed search looks at no more than this many moves in a position.
const MAX_MOVES: usize = 10;

/// In a square's rank, building one's own segments comes a little before blocking the opponent's.
const BUILDING_WEIGHT: i32 = 5;
const BLOCKING_WEIGHT: i32 = 4;

/// The mover gets to use their segments first, so in an estimate those count for this percentage.
const TEMPO_PERCENT: i32 = 120;

pub(crate) struct GridPosition {
    rules: Rules,
    line_length: usize,
    /// Whether completing a line loses, as in misere.
    line_loses: bool,
    segments: Vec<Segment>,
    /// For each square, the indices of the segments that pass through it.
    segments_through: Vec<Vec<u16>>,
    /// For each mark, its live segments.
    live: [LiveSegments; 2],
    /// What stands on each square.
    squares: Vec<Option<Mark>>,
    /// A scratch buffer for adding up each square's rank, which is all zeros between calls.
    rank_sums: Vec<i32>,
    marks: u16,
    mover: Mark,
    key: u64,
}

impl GridPosition {
    pub fn new(game: &Game) -> Self {
        let rules = game.rules();
        let line_length = usize::from(rules.line_length());
        let segments = segments_of(rules);
        let mut segments_through = Vec::new();
        segments_through
            .resize_with(rules.area(), || Vec::with_capacity(DIRECTIONS.len() * line_length));
        for (index, segment) in segments.iter().enumerate() {
            for mv in segment.squares(line_length) {
                segments_through[usize::from(mv)].push(index as u16);
            }
        }
        let live = LiveSegments::new(segments.len(), line_length);

        let mut position = Self {
            rules,
            line_length,
            line_loses: rules.goal() == Goal::AvoidLine,
            segments,
            segments_through,
            live: [live.clone(), live],
            squares: vec![None; rules.area()],
            rank_sums: vec![0; rules.area()],
            marks: 0,
            mover: Mark::X,
            key: initial_key(game),
        };
        for (square, mark) in game.placements() {
            position.mover = mark;
            position.play(move_at(rules, square));
        }
        position.mover = game.mover();
        position
    }

    fn live(&self, mark: Mark) -> &LiveSegments {
        &self.live[mark as usize]
    }

    /// Returns the fewest marks that a segment must hold now for `mark` to fill it within `plies`.
    fn fewest_held(&self, mark: Mark, plies: u16) -> usize {
        let turns = if mark == self.to_move() { plies.div_ceil(2) } else { plies / 2 };
        self.line_length.saturating_sub(turns.into())
    }

    /// Returns whether `mark` could fill a segment within `plies`, if the opponent let them.
    fn may_fill_a_segment(&self, mark: Mark, plies: u16) -> bool {
        let mut enough_held = self.fewest_held(mark, plies)..self.line_length;
        enough_held.any(|held| self.live(mark).any_holding(held))
    }

    /// Returns true only if an opponent who does nothing but block can keep `mark` from filling a
    /// segment within `plies`.
    ///
    /// This is the theorem of Erdős and Selfridge. A live segment has a *potential* that doubles
    /// with each mark in it. A blocker who always takes the square with the most potential keeps
    /// the total from rising, so a total below that of one full segment never becomes one.
    fn can_be_blocked(&self, mark: Mark, plies: u16) -> bool {
        let mut potential = 0;
        for held in self.fewest_held(mark, plies)..self.line_length {
            potential += u64::from(self.live(mark).number_holding(held)) << held;
        }
        // A move that comes before the blocker's first can at most double the total.
        if mark == self.to_move() {
            potential *= 2;
        }
        potential < 1 << self.line_length
    }

    /// Lists the free squares of some live segments, ranked by what those segments are worth. Each
    /// pair in `selection` names a mark, and the fewest marks that one of its segments must hold to
    /// count.
    fn rank_squares(&mut self, selection: &[(Mark, usize)], out: &mut Vec<RankedMove>) {
        let start = out.len();
        for &(mark, fewest_held) in selection {
            let weight = if mark == self.to_move() { BUILDING_WEIGHT } else { BLOCKING_WEIGHT };
            for held in fewest_held..self.line_length {
                // Adding one makes every gain positive, so a sum of zero means "not listed yet".
                let gain = weight * (self.live(mark).score_of_segment(held) + 1);
                self.credit_segments(mark, held, gain, out);
            }
        }
        for listed in &mut out[start..] {
            listed.rank = std::mem::take(&mut self.rank_sums[usize::from(listed.mv)]);
        }
    }

    /// Adds `gain` to the rank sum of each free square in `mark`'s live segments that hold `held`
    /// marks, and lists each square the first time that it gains.
    fn credit_segments(&mut self, mark: Mark, held: usize, gain: i32, out: &mut Vec<RankedMove>) {
        for segment in self.live[mark as usize].holding(held) {
            for mv in self.segments[segment].squares(self.line_length) {
                if self.squares[usize::from(mv)].is_some() {
                    continue;
                }
                let sum = &mut self.rank_sums[usize::from(mv)];
                if *sum == 0 {
                    out.push(RankedMove::unranked(mv));
                }
                *sum += gain;
            }
        }
    }

    fn mark_on(&self, mv: MoveIndex) -> Option<Mark> {
        self.squares[usize::from(mv)]
    }

    fn is_free(&self, mv: MoveIndex) -> bool {
        self.mark_on(mv).is_none()
    }

    fn free_moves(&self) -> impl Iterator<Item = MoveIndex> {
        (0..self.squares.len() as MoveIndex).filter(|&mv| self.is_free(mv))
    }
}

impl Position for GridPosition {
    const TUNING: Tuning = Tuning::cautious(MAX_MOVES);
    const DRAWS_FILL_THE_BOARD: bool = true;
    const NEARLY_SOLVABLE: u16 = 25;

    fn square(&self, mv: MoveIndex) -> Square {
        let width = MoveIndex::from(self.rules.width());
        Square::at((mv % width) as u8, (mv / width) as u8)
    }

    fn play(&mut self, mv: MoveIndex) {
        let mover = self.to_move();
        let own = mover as usize;
        let other = mover.opponent() as usize;
        for &index in &self.segments_through[usize::from(mv)] {
            let index = usize::from(index);
            let held = self.segments[index].held.map(usize::from);
            self.segments[index].held[own] += 1;
            if held[other] == 0 {
                self.live[own].remove(index, held[own]);
                self.live[own].insert(index, held[own] + 1);
            }
            if held[own] == 0 {
                self.live[other].remove(index, held[other]);
            }
        }
        self.squares[usize::from(mv)] = Some(mover);
        self.key ^= key_of(mover, mv);
        self.marks += 1;
        self.mover = mover.opponent();
    }

    fn undo(&mut self, mv: MoveIndex) {
        self.marks -= 1;
        self.mover = self.mover.opponent();
        let mover = self.to_move();
        let own = mover as usize;
        let other = mover.opponent() as usize;
        self.key ^= key_of(mover, mv);
        self.squares[usize::from(mv)] = None;
        for &index in &self.segments_through[usize::from(mv)] {
            let index = usize::from(index);
            let held = self.segments[index].held.map(usize::from);
            self.segments[index].held[own] -= 1;
            if held[other] == 0 {
                self.live[own].remove(index, held[own]);
                self.live[own].insert(index, held[own] - 1);
            }
            if held[own] == 1 {
                self.live[other].insert(index, held[other]);
            }
        }
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn marks(&self) -> u16 {
        self.marks
    }

    fn to_move(&self) -> Mark {
        self.mover
    }

    fn free_squares(&self) -> u16 {
        self.squares.len() as u16 - self.marks
    }

    fn terminal_eval(&self) -> Option<Eval> {
        let last_mover = self.to_move().opponent();
        if self.live(last_mover).any_holding(self.line_length) {
            let win = win_at(self.marks);
            return Some(if self.line_loses { win } else { -win });
        }
        (self.free_squares() == 0).then_some(DRAW)
    }

    fn wins_at_once(&self) -> bool {
        !self.line_loses && self.live(self.to_move()).any_holding(self.line_length - 1)
    }

    fn static_eval(&mut self) -> Eval {
        let mover = self.to_move();
        let own = self.live(mover).total_score() * TEMPO_PERCENT / 100;
        let other = self.live(mover.opponent()).total_score();
        let limit = i32::from(MAX_ESTIMATE);
        let lead = (own - other).clamp(-limit, limit) as Eval;
        if self.line_loses { -lead } else { lead }
    }

    fn legal_moves(&self) -> Vec<MoveIndex> {
        self.free_moves().collect()
    }

    fn promising_moves(&mut self, out: &mut Vec<RankedMove>) {
        let start = out.len();
        if !self.line_loses {
            if self.marks == 0 {
                out.push(RankedMove::unranked(move_at(self.rules, self.rules.centre())));
            }
            self.rank_squares(&[(Mark::X, 1), (Mark::O, 1)], out);
        }
        if out.len() == start {
            out.extend(self.free_moves().map(RankedMove::unranked));
        }
    }

    fn relevant_moves(&mut self, plies: u16, out: &mut Vec<RankedMove>) {
        if self.line_loses {
            out.extend(self.free_moves().map(RankedMove::unranked));
        } else if let Some(block) = self.must_block() {
            out.push(RankedMove::unranked(block));
        } else {
            // A square outside every segment that can be filled in time is as good as a pass, and
            // where a line wins, a pass is never better than a move.
            let selection = Mark::BOTH.map(|mark| (mark, self.fewest_held(mark, plies)));
            self.rank_squares(&selection, out);
        }
    }

    fn symmetric_moves(&self) -> HashMap<MoveIndex, MoveIndex> {
        self.find_symmetric_moves()
    }

    fn forcing_moves(&mut self, out: &mut Vec<RankedMove>) {
        if !self.line_loses {
            self.rank_squares(&[(self.to_move(), self.line_length - 2)], out);
        }
    }

    fn must_block(&self) -> Option<MoveIndex> {
        if self.line_loses {
            return None;
        }
        let opponent = self.to_move().opponent();
        let segment = self.live(opponent).holding(self.line_length - 1).next()?;
        self.segments[segment].squares(self.line_length).find(|&mv| self.is_free(mv))
    }

    fn may_win(&self, mark: Mark, plies: u16) -> bool {
        if self.line_loses {
            self.may_fill_a_segment(mark.opponent(), plies)
        } else {
            !self.can_be_blocked(mark, plies)
        }
    }
}

fn move_at(rules: Rules, square: Square) -> MoveIndex {
    MoveIndex::from(square.row()) * MoveIndex::from(rules.width())
        + MoveIndex::from(square.column())
}

/// Returns every segment of an empty board.
fn segments_of(rules: Rules) -> Vec<Segment> {
    let steps = rules.line_length() - 1;
    let mut segments = Vec::new();
    for start in rules.squares() {
        for direction in DIRECTIONS {
            if let Some(end) = rules.step(start, direction, steps as i8) {
                let first = move_at(rules, start);
                let stride = (move_at(rules, end) - first) / MoveIndex::from(steps);
                segments.push(Segment { first, stride, held: [0; 2] });
            }
        }
    }
    segments
}
