//! Five in a row under standard, renju and caro, for the solver and the weaker levels.
//!
//! Every win still fills a segment, so the segments of a [`GridPosition`] say where one is
//! possible. The rules then judge each such place, because a full segment may be spoilt by a sixth
//! stone or by two blocks, and a free square may be forbidden.

use super::{GridPosition, Segment, move_at};
use crate::engine::game::Grid;
use crate::engine::game::five::FIVE;
use crate::engine::search::eval::win_at;
use crate::engine::search::moves::RankedMove;
use crate::engine::search::timed::tuning::Tuning;
use crate::engine::search::{DRAW, Eval, MoveIndex, Position};
use crate::{FiveRule, Game, Mark, Outcome, Rules, Square};

const SEGMENT_LENGTH: usize = FIVE as usize;

/// Within this many plies, a player who has no four can win only by making one now.
const PLIES_BY_A_FOUR: u16 = 3;

pub(crate) struct VariantPosition {
    segments: GridPosition,
    stones: Grid,
    rules: Rules,
    /// Whether the last move won the game.
    has_five: bool,
}

/// A square on which a player would win, and the segment that they would fill.
struct FivePoint {
    mv: MoveIndex,
    segment: Segment,
}

impl VariantPosition {
    pub fn new(game: &Game) -> Self {
        let mut stones = Grid::default();
        for (square, mark) in game.placements() {
            stones.toggle(mark, square);
        }
        let has_five = matches!(game.outcome(), Some(Outcome::Win(_)));
        Self { segments: GridPosition::new(game), stones, rules: game.rules(), has_five }
    }

    /// Returns whether the mover may play on a free square.
    fn is_legal(&self, mv: MoveIndex) -> bool {
        let can_foul = self.rules.has_fouls() && self.to_move() == Mark::X;
        !can_foul || self.stones.foul_at(self.rules, self.square(mv)).is_none()
    }

    fn first_legal_move(&self) -> Option<MoveIndex> {
        self.segments.free_moves().find(|&mv| self.is_legal(mv))
    }

    /// Removes the forbidden moves from index `start` on.
    fn drop_fouls(&self, start: usize, moves: &mut Vec<RankedMove>) {
        for index in (start..moves.len()).rev() {
            if !self.is_legal(moves[index].mv) {
                moves.swap_remove(index);
            }
        }
    }

    fn makes_five(&self, stones: &Grid, mark: Mark, mv: MoveIndex) -> bool {
        !stones.lines_through(self.rules, mark, self.square(mv)).is_empty()
    }

    fn five_points(&self, mark: Mark) -> impl Iterator<Item = FivePoint> {
        self.segments.live(mark).holding(SEGMENT_LENGTH - 1).filter_map(move |index| {
            let segment = self.segments.segments[index];
            let mv = segment.squares(SEGMENT_LENGTH).find(|&mv| self.segments.is_free(mv))?;
            // The square may win in another direction while this segment is spoilt.
            let rows = self.stones.lines_through(self.rules, mark, self.square(mv));
            let is_won =
                segment.squares(SEGMENT_LENGTH).all(|held| rows.contains(&self.square(held)));
            is_won.then_some(FivePoint { mv, segment })
        })
    }

    /// Returns the legal moves that leave the opponent no five, given the first that they have.
    fn blocks(&self, five: &FivePoint) -> impl Iterator<Item = MoveIndex> {
        let can_block_the_ends = self.rules.five_rule().is_some_and(FiveRule::has_blocked_fives);
        let ends = if can_block_the_ends { self.beyond_the_ends(five.segment) } else { [None; 2] };
        let candidates = std::iter::once(five.mv).chain(ends.into_iter().flatten());
        candidates
            .filter(|&mv| self.segments.is_free(mv) && self.is_legal(mv) && self.stops_fives(mv))
    }

    fn stops_fives(&self, block: MoveIndex) -> bool {
        let mover = self.to_move();
        let mut stones = self.stones.clone();
        stones.toggle(mover, self.square(block));
        let is_stopped = |mv| mv == block || !self.makes_five(&stones, mover.opponent(), mv);
        self.five_points(mover.opponent()).all(|five| is_stopped(five.mv))
    }

    /// Returns the squares just before and just after a segment, where the board has them.
    fn beyond_the_ends(&self, segment: Segment) -> [Option<MoveIndex>; 2] {
        let last = segment.first + segment.stride * (SEGMENT_LENGTH as MoveIndex - 1);
        [(segment.first + segment.stride, segment.first), (last - segment.stride, last)].map(
            |(inner, end)| {
                let (inner, end) = (self.square(inner), self.square(end));
                let column = (2 * end.column()).checked_sub(inner.column())?;
                let row = (2 * end.row()).checked_sub(inner.row())?;
                let beyond =
                    Square::new(column, row).filter(|&square| self.rules.contains(square))?;
                Some(move_at(self.rules, beyond))
            },
        )
    }
}

impl Position for VariantPosition {
    const TUNING: Tuning = GridPosition::TUNING;
    const DRAWS_FILL_THE_BOARD: bool = false;

    fn square(&self, mv: MoveIndex) -> Square {
        self.segments.square(mv)
    }

    fn play(&mut self, mv: MoveIndex) {
        let mover = self.to_move();
        self.segments.play(mv);
        self.stones.toggle(mover, self.square(mv));
        let has_a_full_segment = self.segments.live(mover).any_holding(SEGMENT_LENGTH);
        self.has_five = has_a_full_segment && self.makes_five(&self.stones, mover, mv);
    }

    fn undo(&mut self, mv: MoveIndex) {
        self.segments.undo(mv);
        self.stones.toggle(self.to_move(), self.square(mv));
        self.has_five = false;
    }

    fn key(&self) -> u64 {
        self.segments.key()
    }

    fn marks(&self) -> u16 {
        self.segments.marks()
    }

    fn to_move(&self) -> Mark {
        self.segments.to_move()
    }

    fn free_squares(&self) -> u16 {
        self.segments.free_squares()
    }

    fn terminal_eval(&self) -> Option<Eval> {
        if self.has_five {
            return Some(-win_at(self.marks()));
        }
        self.first_legal_move().is_none().then_some(DRAW)
    }

    fn wins_at_once(&self) -> bool {
        self.five_points(self.to_move()).next().is_some()
    }

    fn static_eval(&mut self) -> Eval {
        self.segments.static_eval()
    }

    fn legal_moves(&self) -> Vec<MoveIndex> {
        self.segments.free_moves().filter(|&mv| self.is_legal(mv)).collect()
    }

    fn promising_moves(&mut self, out: &mut Vec<RankedMove>) {
        let start = out.len();
        self.segments.promising_moves(out);
        self.drop_fouls(start, out);

        // The segments do not tell a true five from a spoilt one, so a win or a block could rank
        // low enough to be pruned.
        let win = self.five_points(self.to_move()).next().map(|five| five.mv);
        for mv in [self.other_block(), self.must_block(), win].into_iter().flatten() {
            let top_rank = out[start..].iter().map(|listed| listed.rank).max().unwrap_or(0);
            match out[start..].iter_mut().find(|listed| listed.mv == mv) {
                Some(listed) => listed.rank = top_rank + 1,
                None => out.push(RankedMove { mv, rank: top_rank + 1 }),
            }
        }
        if out.len() == start {
            out.extend(self.legal_moves().into_iter().map(RankedMove::unranked));
        }
    }

    /// Under these rules a stone can hurt its owner, and one far away can decide what is forbidden.
    /// No move can therefore be left out, unless a block is forced or the horizon is very near.
    fn relevant_moves(&mut self, plies: u16, out: &mut Vec<RankedMove>) {
        let start = out.len();
        if let Some(block) = self.must_block() {
            out.push(RankedMove::unranked(block));
            out.extend(self.other_block().map(RankedMove::unranked));
        } else if plies <= PLIES_BY_A_FOUR {
            self.forcing_moves(out);
            if out.len() == start {
                out.extend(self.first_legal_move().map(RankedMove::unranked));
            }
        } else {
            // The squares near the stones are ranked, and the others follow them.
            self.segments.rank_squares(&[(Mark::X, 1), (Mark::O, 1)], out);
            let mut is_listed = vec![false; self.rules.area()];
            for listed in &out[start..] {
                is_listed[usize::from(listed.mv)] = true;
            }
            let others = self.segments.free_moves().filter(|&mv| !is_listed[usize::from(mv)]);
            out.extend(others.map(RankedMove::unranked));
            self.drop_fouls(start, out);
        }
    }

    fn forcing_moves(&mut self, out: &mut Vec<RankedMove>) {
        let start = out.len();
        self.segments.forcing_moves(out);
        self.drop_fouls(start, out);
    }

    fn must_block(&self) -> Option<MoveIndex> {
        let five = self.five_points(self.to_move().opponent()).next()?;
        let natural = Some(five.mv).filter(|&mv| self.is_legal(mv));
        self.blocks(&five).next().or(natural).or_else(|| self.first_legal_move())
    }

    fn other_block(&self) -> Option<MoveIndex> {
        let five = self.five_points(self.to_move().opponent()).next()?;
        self.blocks(&five).nth(1)
    }

    fn may_win(&self, mark: Mark, plies: u16) -> bool {
        // Under renju, X may be forbidden the very square that a block needs.
        if self.rules.has_fouls() && mark == Mark::O {
            return self.segments.may_fill_a_segment(mark, plies);
        }
        self.segments.may_win(mark, plies)
    }
}
