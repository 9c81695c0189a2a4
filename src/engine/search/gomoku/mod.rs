//! The search position for five in a row, on a grid of any size. It tracks what a stone would make
//! on each free square. Along one line that is a *shape*, such as an open three, and the four
//! shapes together give the square's [`ThreatInfo`]. A move changes only the nearby squares that
//! are in line with it, so the position is updated incrementally.
//!
//! - [`layout`] numbers the squares;
//! - [`shapes`] and [`threat_table`] are the lookup tables of what a stone would make;
//! - [`make_unmake`] plays and undoes moves;
//! - [`threats`] finds the squares that make a threat or answer one;
//! - [`net`] evaluates the position, and ranks its moves.

pub(crate) mod layout;
mod make_unmake;
pub(crate) mod net;
pub(crate) mod shapes;
#[cfg(test)]
mod tests;
pub(crate) mod threat_table;
mod threats;

use super::eval::win_at;
use super::moves::RankedMove;
use super::position::ForcedWin;
use super::timed::tuning::{Margins, Tuning};
use super::zobrist::initial_key;
use super::{DRAW, Eval, MoveIndex, Position, SearchLimits, prover};
use crate::engine::game::Grid;
use crate::{FiveRule, Game, Mark, Outcome, Rules, Square};
use layout::{AXES, CELLS, SquareSet, move_at};
use make_unmake::UndoRecord;
use net::GomokuNet;
use net::embeddings::EmbeddingCache;
use net::patterns::PatternTable;
use shapes::{Neighbours, ShapeTable, shapes_under};
use threat_table::{Legality, Threat, ThreatInfo, ThreatTable, threat_table_for};

/// What is known about one square, or about one cell of the border around the board.
#[derive(Clone, Copy, Default)]
struct SquareState {
    neighbours: [Neighbours; AXES],
    /// For each mark, its four shapes here as one number.
    codes: [u16; 2],
    is_free: bool,
}

/// For each mark, how many free squares would make each threat.
type ThreatCounts = [[u16; Threat::COUNT]; 2];

pub(crate) struct GomokuPosition<'net> {
    net: &'net GomokuNet,
    rules: Rules,
    rule: FiveRule,
    // Caching these references avoids the lazy-initialisation check at each use.
    shapes: &'static ShapeTable,
    patterns: &'static PatternTable,
    /// The threat table for each mark.
    threat_tables: [&'static ThreatTable; 2],
    cells: Box<[SquareState; CELLS]>,
    /// A copy of the stones for the rules' own check of a double three. It stays empty under
    /// freestyle.
    stones: Grid,
    /// For each mark and threat, the free squares that would make it.
    threat_squares: [[SquareSet; Threat::COUNT]; 2],
    threat_counts: ThreatCounts,
    embeddings: EmbeddingCache,
    /// How to undo each move, indexed by the number of marks before it.
    undo_records: Vec<UndoRecord>,
    centre: MoveIndex,
    area: u16,
    marks: u16,
    mover: Mark,
    /// Whether the last move won the game.
    has_five: bool,
    key: u64,
}

impl<'net> GomokuPosition<'net> {
    pub fn new(game: &Game, net: &'net GomokuNet) -> Self {
        let rules = game.rules();
        let rule = rules.five_rule().expect("this position is only for five in a row");
        let mut position = Self {
            net,
            rules,
            rule,
            patterns: PatternTable::get(),
            shapes: shapes_under(rule),
            threat_tables: Mark::BOTH.map(|mark| threat_table_for(mark, rule)),
            stones: Grid::default(),
            cells: Box::new([SquareState::default(); CELLS]),
            threat_squares: Default::default(),
            threat_counts: ThreatCounts::default(),
            embeddings: EmbeddingCache::empty(),
            undo_records: vec![UndoRecord::blank(); rules.area()],
            centre: move_at(rules.centre()),
            area: rules.area() as u16,
            marks: 0,
            mover: Mark::X,
            has_five: false,
            key: initial_key(game),
        };
        position.set_up_empty_board();
        for (square, mark) in game.placements() {
            position.mover = mark;
            position.play(move_at(square));
        }
        position.mover = game.mover();
        position.has_five = matches!(game.outcome(), Some(Outcome::Win(_)));
        position
    }

    /// Returns what stands near a square, along each axis.
    #[cfg(feature = "train")]
    pub fn lines_through(&self, mv: MoveIndex) -> [Neighbours; AXES] {
        self.cells[usize::from(mv) % CELLS].neighbours
    }

    /// Returns what `mark` would make on a free square.
    pub fn threat_info(&self, mark: Mark, mv: MoveIndex) -> ThreatInfo {
        let code = self.cells[usize::from(mv) % CELLS].codes[mark as usize];
        self.threat_tables[mark as usize].get(code)
    }

    pub fn is_free(&self, mv: MoveIndex) -> bool {
        self.cells[usize::from(mv)].is_free
    }

    /// Returns whether the mover may play on a free square.
    pub fn is_legal(&self, mv: MoveIndex) -> bool {
        match self.threat_info(self.to_move(), mv).legality {
            Legality::Sure => true,
            Legality::DoubleThree => self.stones.foul_at(self.rules, self.square(mv)).is_none(),
            Legality::Forbidden => false,
        }
    }

    fn free_moves(&self) -> impl Iterator<Item = MoveIndex> {
        (0..CELLS as MoveIndex).filter(|&mv| self.is_free(mv))
    }

    pub fn first_legal_move(&self) -> Option<MoveIndex> {
        self.free_moves().find(|&mv| self.is_legal(mv))
    }

    /// Lists a free square, unless it is forbidden to the mover.
    #[inline]
    pub fn list_if_legal(&self, mv: MoveIndex, out: &mut Vec<RankedMove>) {
        if self.is_legal(mv) {
            out.push(RankedMove::unranked(mv));
        }
    }

    /// Lists the [promising moves](Position::promising_moves), without their ranks.
    pub fn list_promising_moves(&self, out: &mut Vec<RankedMove>) {
        let start = out.len();
        if let Some(win) = self.first_making(self.to_move(), Threat::Five) {
            out.push(RankedMove::unranked(win));
        } else if self.must_block().is_some() {
            self.list_blocks(out);
        } else if self.is_threatened() {
            self.defences(out);
        } else if self.marks == 0 {
            out.push(RankedMove::unranked(self.centre));
        }

        if out.len() == start {
            self.list_squares_making(Threat::Minor, out);
        }
        if out.len() == start {
            self.list_squares_making(Threat::Nothing, out);
        }
    }

    /// Lists the squares on which either player would make at least `weakest`.
    fn list_squares_making(&self, weakest: Threat, out: &mut Vec<RankedMove>) {
        for mv in self.making_at_least(&Mark::BOTH, weakest).iter() {
            self.list_if_legal(mv, out);
        }
    }
}

impl Position for GomokuPosition<'_> {
    const TUNING: Tuning = Tuning {
        max_moves: 30,
        moves_per_ply: 2.2,
        rank_pruning: 0.78,
        margins: Some(Margins {
            reverse_futility: 50.0,
            razoring: 165.0,
            aspiration: 73.0,
            under_threat: 290.0,
        }),
        late_move_reduction: 0.92,
        root_reduction: 0.72,
        rank_reduction: 0.38,
        internal_iterative_reduction: 0.95,
        branching_cost: 0.1,
        threat_cost: 0.95,
        block_extension: 0.25,
        correction_weight: 0.55,
        history_weight: 0.7,
        killer_bonus: 167.0,
    };
    const HAS_PROVER: bool = true;
    const DRAWS_FILL_THE_BOARD: bool = false;

    fn square(&self, mv: MoveIndex) -> Square {
        layout::square_of(mv)
    }

    fn play(&mut self, mv: MoveIndex) {
        self.make_move(mv);
    }

    fn undo(&mut self, mv: MoveIndex) {
        self.unmake_move(mv);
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
        self.area - self.marks
    }

    fn terminal_eval(&self) -> Option<Eval> {
        if self.has_five {
            return Some(-win_at(self.marks));
        }
        let has_a_move = match self.rule {
            FiveRule::Renju => self.first_legal_move().is_some(),
            _ => self.free_squares() > 0,
        };
        if has_a_move { None } else { Some(DRAW) }
    }

    fn wins_at_once(&self) -> bool {
        self.number_making(self.to_move(), Threat::Five) > 0
    }

    fn static_eval(&mut self) -> Eval {
        self.evaluate_by_net()
    }

    fn calibration(&self) -> f32 {
        0.75
    }

    fn legal_moves(&self) -> Vec<MoveIndex> {
        self.free_moves().filter(|&mv| self.is_legal(mv)).collect()
    }

    fn promising_moves(&mut self, out: &mut Vec<RankedMove>) {
        let start = out.len();
        self.list_promising_moves(out);
        self.rank_by_net(&mut out[start..]);
    }

    fn forcing_moves(&mut self, out: &mut Vec<RankedMove>) {
        let mover = self.to_move();
        if let Some(block) = self.must_block() {
            for block in [Some(block), self.other_block()].into_iter().flatten() {
                if self.threat_info(mover, block).threat >= Threat::BareFour {
                    out.push(RankedMove::unranked(block));
                }
            }
            return;
        }
        // A bare four leads to no further one, so it is seldom part of a win by fours. The net is
        // too slow to rank these moves, so the rank is the combination's index, which increases
        // with its strength.
        for mv in self.making_at_least(&[mover], Threat::FourAndThree).iter() {
            if self.is_legal(mv) {
                out.push(RankedMove { mv, rank: self.threat_info(mover, mv).combination.into() });
            }
        }
    }

    fn must_block(&self) -> Option<MoveIndex> {
        let five = self.first_making(self.to_move().opponent(), Threat::Five)?;
        if self.rule.has_blocked_fives() {
            return self.caro_blocks().next().or(Some(five));
        }
        if self.is_legal(five) { Some(five) } else { self.first_legal_move() }
    }

    fn other_block(&self) -> Option<MoveIndex> {
        if self.rule.has_blocked_fives() { self.caro_blocks().nth(1) } else { None }
    }

    fn wins_in_two(&self) -> bool {
        self.number_making(self.to_move(), Threat::Unstoppable) > 0
    }

    fn is_threatened(&self) -> bool {
        self.number_making(self.to_move().opponent(), Threat::Unstoppable) > 0
    }

    fn prove_by_threats(&mut self, attacker: Mark, limits: &SearchLimits) -> Option<ForcedWin> {
        prover::prove(self, attacker, prover::BY_THREATS, limits)
    }

    fn prove_with_quiet_moves(
        &mut self,
        attacker: Mark,
        limits: &SearchLimits,
    ) -> Option<ForcedWin> {
        prover::prove(self, attacker, prover::WITH_QUIET_MOVES, limits)
    }
}
