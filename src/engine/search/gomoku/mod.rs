//! A grid on which five in a row wins, as Hard sees it: by what a stone would make on each free
//! square. A move changes that only for the 32 squares in line with it.

pub(crate) mod net;
pub(crate) mod shapes;
mod upkeep;

use super::gomoku::net::{FEATURES, Features, ShapeNet};
use super::gomoku::shapes::{
    CODES, Neighbours, PLACES, PROSPECT_OF, Prospect, SHAPE_OF, Shape, THREATS, Threat,
};
use super::position::EMPTY_KEY;
use super::{Clock, ForcedWin, Margins, Move, Position, Ranked, Score, Tuning, prover, win_at};
use crate::engine::game::Goal;
use crate::{Game, Mark, Rules, Square};
use upkeep::Undo;

/// How far a line reaches from a square. As many squares beyond each edge stand in for it.
const REACH: usize = 4;
const STRIDE: usize = Rules::MAX_SIDE as usize + REACH;
const CELLS: usize = 1024;
const WORDS: usize = ((STRIDE + REACH + 1) * STRIDE).div_ceil(64);
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

#[derive(Clone, Copy, Default)]
struct Cell {
    neighbours: [Neighbours; 4],
    /// For each mark, its four shapes here as one number.
    codes: [u16; 2],
    is_free: bool,
}

/// What is added up over the free squares, for each mark.
#[derive(Clone, Copy)]
struct Sums {
    counts: [[u16; THREATS]; 2],
    features: [Features; 2],
}

pub(crate) struct GomokuPosition<'a> {
    net: &'a ShapeNet,
    prospects: &'static [Prospect; CODES],
    shapes: &'static [[Shape; 2]; 1 << 16],
    cells: Box<[Cell; CELLS]>,
    /// For each mark and threat, the free squares that would make it.
    squares: [[[u64; WORDS]; THREATS]; 2],
    sums: Sums,
    /// By number of marks.
    undos: Vec<Undo>,
    centre: Move,
    area: u16,
    marks: u16,
    has_five: bool,
    key: u64,
}

pub(crate) fn is_gomoku_like(rules: Rules) -> bool {
    rules.goal() == Goal::MakeLine && rules.line_length() == 5
}

fn number_of(square: Square) -> Move {
    ((usize::from(square.row()) + REACH) * STRIDE + usize::from(square.column()) + REACH) as Move
}

/// The cells in line with one, each with the bit that stands for it among that one's neighbours.
fn in_line(cell: usize, direction: usize) -> impl Iterator<Item = (usize, usize)> {
    let first = cell - REACH * STEPS[direction];
    (0..8).map(move |bit| ((first + (bit + bit / REACH) * STEPS[direction]) % CELLS, bit))
}

impl<'a> GomokuPosition<'a> {
    pub fn new(game: &Game, net: &'a ShapeNet) -> Self {
        let (rules, sums) =
            (game.rules(), Sums { counts: [[0; THREATS]; 2], features: [[0; FEATURES]; 2] });
        let mut position = Self {
            net,
            prospects: &PROSPECT_OF,
            shapes: &SHAPE_OF,
            cells: Box::new([Cell::default(); CELLS]),
            squares: [[[0; WORDS]; THREATS]; 2],
            sums,
            undos: vec![Undo::new(sums); rules.squares().count()],
            centre: number_of(rules.centre()),
            area: rules.squares().count() as u16,
            marks: 0,
            has_five: false,
            key: EMPTY_KEY,
        };
        let board = || rules.squares().map(|square| usize::from(number_of(square)));
        board().for_each(|cell| position.cells[cell].is_free = true);
        for (cell, direction) in board().flat_map(|cell| (0..4).map(move |way| (cell, way))) {
            let beyond =
                in_line(cell, direction).filter(|&(other, _)| !position.cells[other].is_free);
            let neighbours = beyond.map(|(_, bit)| 0x101 << bit).sum::<u16>();
            let shape = position.shapes[usize::from(neighbours)][0];
            position.cells[cell].neighbours[direction] = neighbours;
            position.cells[cell]
                .codes
                .iter_mut()
                .for_each(|code| *code += shape as u16 * PLACES[direction]);
        }
        board().for_each(|cell| position.count(cell, 1));
        game.moves().iter().for_each(|&square| position.play(number_of(square)));
        position
    }

    pub fn prospect(&self, mark: Mark, mv: Move) -> Prospect {
        self.prospect_of(self.cells[usize::from(mv) % CELLS].codes[mark as usize])
    }

    fn prospect_of(&self, code: u16) -> Prospect {
        self.prospects[usize::from(code) % CODES]
    }

    pub(super) fn number_making(&self, mark: Mark, threat: Threat) -> u16 {
        self.sums.counts[mark as usize][threat as usize]
    }

    /// The free squares on which any of `marks` would make `least` or more.
    pub(super) fn for_each_making(
        &self,
        marks: &[Mark],
        least: Threat,
        mut take: impl FnMut(Move),
    ) {
        let mut union = [0; WORDS];
        for (&mark, threat) in marks
            .iter()
            .flat_map(|mark| (least as usize..THREATS).map(move |threat| (mark, threat)))
        {
            if self.sums.counts[mark as usize][threat] > 0 {
                union
                    .iter_mut()
                    .zip(&self.squares[mark as usize][threat])
                    .for_each(|(all, word)| *all |= word);
            }
        }
        for (index, mut word) in union.into_iter().enumerate() {
            while word != 0 {
                take((index * 64) as Move + word.trailing_zeros() as Move);
                word &= word - 1;
            }
        }
    }

    pub(super) fn first_making(&self, mark: Mark, threat: Threat) -> Option<Move> {
        if self.number_making(mark, threat) == 0 {
            return None;
        }
        let (index, word) = self.squares[mark as usize][threat as usize]
            .iter()
            .enumerate()
            .find(|(_, word)| **word != 0)?;
        Some((index * 64) as Move + word.trailing_zeros() as Move)
    }

    pub(super) fn ranked(&self, mv: Move) -> Ranked {
        let mover = self.to_move();
        let ranks = |mark| self.net.ranks[usize::from(self.prospect(mark, mv).combination)];
        Ranked { mv, rank: i32::from(ranks(mover)[0]) + i32::from(ranks(mover.opponent())[1]) }
    }

    /// Appends every move that leaves the opponent nothing unstoppable, and the mover's own fours.
    /// If the mover [is threatened](Position::is_threatened), any other move loses.
    pub(super) fn defences(&self, out: &mut Vec<Ranked>) {
        let (mover, start) = (self.to_move(), out.len());
        let Some(first) = self.first_making(mover.opponent(), Threat::Unstoppable) else { return };
        let around = (0..4).flat_map(|direction| in_line(first.into(), direction));
        let free =
            around.map(|(cell, _)| cell as Move).filter(|&mv| self.cells[usize::from(mv)].is_free);
        out.extend(
            free.chain([first]).filter(|&mv| self.spoils(mv, first)).map(|mv| self.ranked(mv)),
        );
        self.for_each_making(&[mover.opponent()], Threat::Unstoppable, |target| {
            for index in (start..out.len()).rev().filter(|_| target != first) {
                if !self.spoils(out[index].mv, target) {
                    out.swap_remove(index);
                }
            }
        });
        self.for_each_making(&[mover], Threat::BareFour, |mv| {
            if out[start..].iter().all(|each| each.mv != mv) {
                out.push(self.ranked(mv));
            }
        });
    }

    /// Whether the mover's stone on `mv` would keep the opponent's on `target` from being unstoppable.
    fn spoils(&self, mv: Move, target: Move) -> bool {
        let (mover, cell) = (self.to_move() as usize, &self.cells[usize::from(target)]);
        let mut fives = 0;
        for (direction, &neighbours) in cell.neighbours.iter().enumerate() {
            let shape = |neighbours: u16| self.shapes[usize::from(neighbours)][1 - mover];
            if shape(neighbours) >= Shape::Four {
                let stone =
                    in_line(target.into(), direction).find(|&(other, _)| other == usize::from(mv));
                let after = shape(neighbours | stone.map_or(0, |(_, bit)| 1 << (bit + 8 * mover)));
                fives += u8::from(after >= Shape::Four) + u8::from(after >= Shape::OpenFour);
            }
        }
        mv == target || fives < 2
    }
}

impl Position for GomokuPosition<'_> {
    const TUNING: Tuning = Tuning {
        beam: 30,
        beam_per_ply: 3,
        margins: Some(Margins { fall: 43, rise: 200, drift: 48 }),
        reduction: 1.2,
        rank_cut: 0.35,
        unknown_cut: 1.2,
        breadth_cost: 0.0,
        threat_cost: 0.9,
        history: 0.6,
        refutation: 240,
        confidence: 0.62,
    };

    fn square(&self, mv: Move) -> Square {
        Square::at(
            (usize::from(mv) % STRIDE - REACH) as u8,
            (usize::from(mv) / STRIDE - REACH) as u8,
        )
    }

    fn play(&mut self, mv: Move) {
        self.place(mv);
    }

    fn undo(&mut self, mv: Move) {
        self.lift(mv);
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn marks(&self) -> u16 {
        self.marks
    }

    fn free(&self) -> u16 {
        self.area - self.marks
    }

    fn final_score(&self) -> Option<Score> {
        if self.has_five { Some(-win_at(self.marks)) } else { (self.free() == 0).then_some(0) }
    }

    fn wins_at_once(&self) -> bool {
        self.number_making(self.to_move(), Threat::Five) > 0
    }

    fn wins_in_two(&self) -> bool {
        self.number_making(self.to_move(), Threat::Unstoppable) > 0
    }

    fn is_threatened(&self) -> bool {
        self.number_making(self.to_move().opponent(), Threat::Unstoppable) > 0
    }

    fn estimate(&self) -> Score {
        let mover = self.to_move() as usize;
        self.net.estimate([&self.sums.features[mover], &self.sums.features[1 - mover]])
    }

    fn legal_moves(&self) -> Vec<Move> {
        (0..CELLS as Move).filter(|&mv| self.cells[usize::from(mv)].is_free).collect()
    }

    fn promising_moves(&mut self, out: &mut Vec<Ranked>) {
        let start = out.len();
        if let Some(mv) = self.first_making(self.to_move(), Threat::Five).or(self.must_block()) {
            out.push(self.ranked(mv));
        } else if self.is_threatened() {
            self.defences(out);
        } else if self.marks == 0 {
            out.push(self.ranked(self.centre));
        }
        for least in [Threat::Shape, Threat::Nothing] {
            if out.len() == start {
                self.for_each_making(&[Mark::X, Mark::O], least, |mv| out.push(self.ranked(mv)));
            }
        }
    }

    fn must_block(&self) -> Option<Move> {
        self.first_making(self.to_move().opponent(), Threat::Five)
    }

    fn forcing_moves(&mut self, out: &mut Vec<Ranked>) {
        let (mover, block) = (self.to_move(), self.must_block());
        let least = if block.is_some() { Threat::BareFour } else { Threat::Four };
        self.for_each_making(&[mover], least, |mv| {
            out.extend(block.is_none_or(|block| block == mv).then(|| self.ranked(mv)))
        });
    }

    fn prove_win(&mut self, attacker: Mark, clock: &Clock) -> Option<ForcedWin> {
        prover::prove(self, attacker, clock)
    }

    fn draws_fill_the_board(&self) -> bool {
        true
    }
}
