//! A grid as the search sees it: not squares but *lanes*, the places where a line could stand.
//!
//! A move touches only the lanes through its square, so wins, threats and the estimate are all
//! kept up to date and never searched for.

use super::position::{EMPTY_KEY, MAX_ESTIMATE, key_of};
use super::{Move, Position, Ranked, Score, Tuning, win_at};
use crate::engine::game::{DIRECTIONS, Goal};
use crate::{Game, Mark, Rules, Square};

/// The worth of a live lane, by the number of marks that it lacks.
const WORTH: [i32; 5] = [0, 300, 40, 14, 2];

#[derive(Clone, Copy)]
struct Lane {
    first: Move,
    stride: Move,
    /// How many marks of each kind stand in it.
    held: [u8; 2],
}

/// The lanes that one player can still complete, grouped by how many marks they hold.
#[derive(Clone)]
struct LiveLanes {
    /// A bit set of lanes for each number of marks, one after the other.
    sets: Vec<u64>,
    words_per_set: usize,
    sizes: [u16; Rules::MAX_SIDE as usize + 1],
    worth: i32,
}

impl LiveLanes {
    fn none(lanes: usize, length: usize) -> Self {
        let words_per_set = lanes.div_ceil(64);
        let sets = vec![0; words_per_set * (length + 1)];
        Self { sets, words_per_set, sizes: Default::default(), worth: 0 }
    }

    /// Adds a lane to a group (`change` is 1) or takes it out (-1).
    fn adjust(&mut self, lane: usize, held: usize, change: i16, worth: &[i32]) {
        self.sets[held * self.words_per_set + lane / 64] ^= 1 << (lane % 64);
        self.sizes[held] = self.sizes[held].wrapping_add_signed(change);
        self.worth += i32::from(change) * worth[held];
    }

    fn holding(&self, held: usize) -> impl Iterator<Item = usize> {
        let words = if self.sizes[held] == 0 { 0 } else { self.words_per_set };
        let set = &self.sets[held * self.words_per_set..][..words];
        set.iter().enumerate().flat_map(|(index, &word)| {
            let mut rest = word;
            std::iter::from_fn(move || {
                let lane = (rest != 0).then(|| index * 64 + rest.trailing_zeros() as usize);
                rest &= rest.wrapping_sub(1);
                lane
            })
        })
    }
}

pub(crate) struct GridPosition {
    rules: Rules,
    length: usize,
    lanes: Vec<Lane>,
    lanes_through: Vec<Vec<u16>>,
    live: [LiveLanes; 2],
    /// The worth of a live lane, by the number of marks that it holds.
    worth: Vec<i32>,
    taken: Vec<bool>,
    /// Scratch space for ranking squares; all 0 between calls.
    ranks: Vec<i32>,
    marks: u16,
    key: u64,
}

impl GridPosition {
    pub fn new(game: &Game) -> Self {
        let rules = game.rules();
        let length = usize::from(rules.line_length());
        let area = rules.squares().count();
        let lanes = lanes_of(rules);
        let worth: Vec<_> = (0..=length)
            .map(|held| {
                WORTH.get(length - held).filter(|_| held > 0).map_or(0, |&w| w) + held as i32
            })
            .collect();
        let mut lanes_through =
            Vec::from_iter((0..area).map(|_| Vec::with_capacity(DIRECTIONS.len() * length)));
        let mut live = LiveLanes::none(lanes.len(), length);
        for (index, lane) in lanes.iter().enumerate() {
            live.adjust(index, 0, 1, &worth);
            for mv in lane.squares(length) {
                lanes_through[usize::from(mv)].push(index as u16);
            }
        }
        let mut position = Self {
            rules,
            length,
            lanes,
            lanes_through,
            live: [live.clone(), live],
            worth,
            taken: vec![false; area],
            ranks: vec![0; area],
            marks: 0,
            key: EMPTY_KEY,
        };
        for &square in game.moves() {
            position.play(number_of(rules, square));
        }
        position
    }

    fn avoids_lines(&self) -> bool {
        self.rules.goal() == Goal::AvoidLine
    }

    fn has_lane_lacking(&self, mark: Mark, lacking: usize) -> bool {
        self.live[mark as usize].sizes[self.length - lacking] > 0
    }

    /// The fewest marks that a lane must hold now for `mark` to fill it within `plies`.
    fn fewest_held(&self, mark: Mark, plies: u16) -> usize {
        let turns = if mark == self.to_move() { plies.div_ceil(2) } else { plies / 2 };
        self.length.saturating_sub(turns.into())
    }

    /// Appends the free squares of each mark's live lanes that hold at least the given number of
    /// marks, ranked by what those lanes are worth.
    fn rank_squares(&mut self, fewest_held: &[(Mark, usize)], out: &mut Vec<Ranked>) {
        let start = out.len();
        for &(mark, fewest) in fewest_held {
            // Building comes a little before blocking.
            let weight = if mark == self.to_move() { 5 } else { 4 };
            for held in fewest..self.length {
                let gain = weight * (self.worth[held] + 1);
                for lane in self.live[mark as usize].holding(held) {
                    for mv in self.lanes[lane].squares(self.length) {
                        let square = usize::from(mv);
                        if !self.taken[square] {
                            if self.ranks[square] == 0 {
                                out.push(Ranked { mv, rank: 0 });
                            }
                            self.ranks[square] += gain;
                        }
                    }
                }
            }
        }
        for each in &mut out[start..] {
            each.rank = std::mem::take(&mut self.ranks[usize::from(each.mv)]);
        }
    }

    fn free_squares(&self) -> impl Iterator<Item = Move> {
        (0..self.taken.len() as Move).filter(|&mv| !self.taken[usize::from(mv)])
    }

    fn unranked_moves(&self, out: &mut Vec<Ranked>) {
        out.extend(self.free_squares().map(|mv| Ranked { mv, rank: 0 }));
    }

    /// Puts a mark on a square (`change` is 1) or lifts it (-1).
    fn adjust(&mut self, mark: Mark, mv: Move, change: i16) {
        let (own, other) = (mark as usize, mark.opponent() as usize);
        self.taken[usize::from(mv)] = change > 0;
        self.key ^= key_of(mark, mv);
        for &lane in &self.lanes_through[usize::from(mv)] {
            let lane = usize::from(lane);
            let held = &mut self.lanes[lane].held;
            let without = usize::from(held[own]) - usize::from(change < 0);
            held[own] = held[own].wrapping_add_signed(change as i8);
            if held[other] == 0 {
                self.live[own].adjust(lane, without, -change, &self.worth);
                self.live[own].adjust(lane, without + 1, change, &self.worth);
            }
            if without == 0 {
                self.live[other].adjust(lane, held[other].into(), -change, &self.worth);
            }
        }
    }
}

impl Position for GridPosition {
    const TUNING: Tuning = Tuning::wary(10);

    fn square(&self, mv: Move) -> Square {
        let width = Move::from(self.rules.width());
        Square::at((mv % width) as u8, (mv / width) as u8)
    }

    fn play(&mut self, mv: Move) {
        self.adjust(self.to_move(), mv, 1);
        self.marks += 1;
    }

    fn undo(&mut self, mv: Move) {
        self.marks -= 1;
        self.adjust(self.to_move(), mv, -1);
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn marks(&self) -> u16 {
        self.marks
    }

    fn free(&self) -> u16 {
        self.taken.len() as u16 - self.marks
    }

    fn final_score(&self) -> Option<Score> {
        if self.has_lane_lacking(self.to_move().opponent(), 0) {
            let win = win_at(self.marks);
            return Some(if self.avoids_lines() { win } else { -win });
        }
        (self.free() == 0).then_some(0)
    }

    fn wins_at_once(&self) -> bool {
        !self.avoids_lines() && self.has_lane_lacking(self.to_move(), 1)
    }

    fn estimate(&self) -> Score {
        let worth = |mark: Mark| self.live[mark as usize].worth;
        // The player to move gets to use their lanes first.
        let lead = worth(self.to_move()) * 6 / 5 - worth(self.to_move().opponent());
        let lead = lead.clamp((-MAX_ESTIMATE).into(), MAX_ESTIMATE.into()) as Score;
        if self.avoids_lines() { -lead } else { lead }
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.free_squares().collect()
    }

    fn promising_moves(&mut self, out: &mut Vec<Ranked>) {
        let start = out.len();
        if !self.avoids_lines() {
            if self.marks == 0 {
                out.push(Ranked { mv: number_of(self.rules, self.rules.centre()), rank: 0 });
            }
            self.rank_squares(&[(Mark::X, 1), (Mark::O, 1)], out);
        }
        if out.len() == start {
            self.unranked_moves(out);
        }
    }

    /// A square outside every lane that can be filled in time is as good as a pass, and where a
    /// line wins, a pass is never better than a move.
    fn relevant_moves(&mut self, plies: u16, out: &mut Vec<Ranked>) {
        if self.avoids_lines() {
            self.unranked_moves(out);
        } else if let Some(mv) = self.must_block() {
            out.push(Ranked { mv, rank: 0 });
        } else {
            let fewest_held = [Mark::X, Mark::O].map(|mark| (mark, self.fewest_held(mark, plies)));
            self.rank_squares(&fewest_held, out);
        }
    }

    fn may_win(&self, mark: Mark, plies: u16) -> bool {
        let filler = if self.avoids_lines() { mark.opponent() } else { mark };
        let sizes = &self.live[filler as usize].sizes;
        sizes[self.fewest_held(filler, plies)..self.length].iter().any(|&size| size > 0)
    }

    fn must_block(&self) -> Option<Move> {
        if self.avoids_lines() {
            return None;
        }
        let lane = self.live[self.to_move().opponent() as usize].holding(self.length - 1).next()?;
        self.lanes[lane].squares(self.length).find(|&mv| !self.taken[usize::from(mv)])
    }

    fn forcing_moves(&mut self, out: &mut Vec<Ranked>) {
        if !self.avoids_lines() {
            self.rank_squares(&[(self.to_move(), self.length - 2)], out);
        }
    }

    fn draws_fill_the_board(&self) -> bool {
        true
    }
}

impl Lane {
    fn squares(self, length: usize) -> impl Iterator<Item = Move> {
        (0..length as Move).map(move |step| self.first + step * self.stride)
    }
}

fn number_of(rules: Rules, square: Square) -> Move {
    Move::from(square.row()) * Move::from(rules.width()) + Move::from(square.column())
}

fn lanes_of(rules: Rules) -> Vec<Lane> {
    let steps = rules.line_length() - 1;
    let lane = |start, direction| {
        let end = rules.step(start, direction, steps as i8)?;
        let first = number_of(rules, start);
        let stride = (number_of(rules, end) - first) / Move::from(steps);
        Some(Lane { first, stride, held: [0; 2] })
    };
    let starts = rules.squares().flat_map(|start| DIRECTIONS.map(|direction| (start, direction)));
    starts.filter_map(|(start, direction)| lane(start, direction)).collect()
}
