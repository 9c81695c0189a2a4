//! Finds the most informative [`Reason`] that is true of a move.
//!
//! This file has the reasons that every board shares: wins, blocks and proofs. [`long_lines`] and
//! [`ultimate`] have the reasons that need no proof, for the large boards, and [`plan`] has the
//! idea behind a forced win.

mod candidate;
mod long_lines;
mod plan;
mod ultimate;

use tictactoe::{Analysis, Game, Outcome, Rules, Square};

use super::reason::Reason;
use crate::coach::tactics::defence::{Defence, ForbiddenBlock, winning_squares};
use crate::coach::tactics::large_board::BoardLine;
use crate::coach::tactics::lines::{gap_in, nearly_made};
use crate::coach::tactics::shape::{Pattern, Shape};
use crate::coach::{Chance, Finish, Tip};
use crate::play::SmallBoard;
use crate::text::words::moves_to_win;
use candidate::{Candidate, successors};

/// A move that allows a fork loses in this many plies: the move, the fork, a block and the win.
const PLIES_TO_LOSE_BY_A_FORK: u16 = 4;

/// Explains the move on `square`. `analysis` is of `position`, in which the move is still to come.
pub fn explain(position: &Game, analysis: &Analysis, square: Square) -> Tip {
    let mover = position.mover_after(position.moves().len());
    let Ok(after) = position.after(square) else {
        return Tip { mover, square, reason: Reason::BestGuess, about: Vec::new() };
    };
    let candidate = Candidate { before: position, after, mover, square, analysis };
    let tip = candidate
        .as_the_last_move()
        .or_else(|| candidate.as_a_win())
        .or_else(|| candidate.as_a_block())
        .or_else(|| candidate.as_a_block_of_the_far_end())
        .or_else(|| candidate.as_a_move_in_place_of_a_block())
        .or_else(|| candidate.as_a_draw_or_loss())
        .or_else(|| candidate.as_an_unproven_gain())
        .unwrap_or_else(|| candidate.as_a_guess());
    if tip.is_minor() { candidate.as_the_only_move().unwrap_or(tip) } else { tip }
}

/// Each `as_` method returns a tip if its kind of reason is true of the move.
impl Candidate<'_> {
    fn as_the_last_move(&self) -> Option<Tip> {
        if let Some(Finish::MostBoards(count)) = Finish::of(&self.after) {
            return Some(self.tip(Reason::EndsInACount(count), Vec::new()));
        }
        if self.after.outcome() != Some(Outcome::Win(self.mover)) {
            return None;
        }
        Some(self.tip(Reason::Wins, self.lines_completed_by(self.mover)?))
    }

    fn as_a_win(&self) -> Option<Tip> {
        if self.chance() != Some(Chance::Win) {
            return None;
        }
        if let Some(lines) = fork_at(&self.after, self.square) {
            return Some(self.tip(Reason::MakesTwoThreats, lines));
        }
        if let Some(block) = ForbiddenBlock::faced_in(&self.after) {
            return Some(self.forcing_a_foul(block));
        }

        let value = self.analysis.value_of(self.square);
        let moves = value.map(|value| moves_to_win(value, self.mover));
        let reason = Reason::ForcesAWin { moves, plan: plan::behind(self) };
        let own_moves = self.expected_line().iter().copied().step_by(2).collect();
        Some(self.tip(reason, own_moves))
    }

    fn as_a_block(&self) -> Option<Tip> {
        let rules = self.before.rules();
        let opponent = self.mover.opponent();
        if rules == Rules::MISERE {
            return None;
        }
        if let Some(board) = SmallBoard::around(rules, self.square) {
            return ultimate::as_saving_the_game(self, board);
        }

        let lines = self.lines_completed_by(opponent)?;
        let reason = if winning_squares(&self.after.stones()?, opponent).is_empty() {
            Reason::Blocks(Shape::of(Pattern::Four, rules))
        } else {
            Reason::BlocksOneOfTwo
        };
        Some(self.tip(reason, lines))
    }

    /// Explains a move that leaves the gap of a four free, and yet spoils the five, as in caro.
    fn as_a_block_of_the_far_end(&self) -> Option<Tip> {
        let four = Shape::of(Pattern::Four, self.before.rules())?;
        let opponent = self.mover.opponent();
        let gaps = winning_squares(&self.before.stones()?, opponent);
        let gap = gaps.into_iter().find(|&gap| !self.after.completes_a_line(opponent, gap))?;
        let lines = nearly_made(self.before, opponent, gap);
        Some(self.tip(Reason::BlocksTheFarEnd(four), lines.concat()))
    }

    fn as_a_move_in_place_of_a_block(&self) -> Option<Tip> {
        let block = ForbiddenBlock::faced_in(self.before)?;
        let lines = nearly_made(self.before, self.mover.opponent(), block.square);
        Some(self.tip(Reason::MayNotBlock(block), lines.concat()))
    }

    fn as_a_draw_or_loss(&self) -> Option<Tip> {
        let value = self.analysis.value_of(self.square)?;
        if value.outcome() == Outcome::Draw {
            return Some(self.explain_draw());
        }
        if self.analysis.value() == Some(value)
            && let Some(tip) = self.as_a_loss_on_the_large_board()
        {
            return Some(tip);
        }
        if self.analysis.moves().all(|(_, other)| other == Some(value)) {
            return Some(self.tip(Reason::Hopeless, Vec::new()));
        }
        if self.analysis.value() == Some(value) {
            return Some(self.tip(Reason::LosesLatest, Vec::new()));
        }
        None
    }

    /// Says how a lost game of Ultimate is expected to end.
    fn as_a_loss_on_the_large_board(&self) -> Option<Tip> {
        let end = self.expected_end();
        if let Some(Finish::MostBoards(_)) = Finish::of(&end) {
            return Some(self.tip(Reason::HeadsForALostCount, Vec::new()));
        }
        let line = BoardLine::won_by(&end, self.mover.opponent())?;
        Some(self.tip(Reason::HeadsForALostLine(line), Vec::new()))
    }

    /// Explains a move that is proven to draw. That alone does not prove the position drawn.
    fn explain_draw(&self) -> Tip {
        if Chance::of_position(self.analysis, self.mover) != Some(Chance::Draw) {
            return self.tip(Reason::DrawsButMayMissAWin, Vec::new());
        }
        match self.fork_allowed_by_another_move() {
            Some(lines) => self.tip(Reason::StopsAFork, lines),
            None => self.tip(Reason::HoldsTheDraw, Vec::new()),
        }
    }

    /// Returns the lines of a fork that the opponent could make after a careless move. A fork that
    /// this move stands in the way of is preferred, as that is the easiest to see.
    fn fork_allowed_by_another_move(&self) -> Option<Vec<Square>> {
        let mut forks = Vec::new();
        for (careless, position) in successors(self.before) {
            if !self.may_lose_by_a_fork(careless) {
                continue;
            }
            for (reply, after_reply) in successors(&position) {
                forks.extend(fork_at(&after_reply, reply));
            }
        }
        let in_the_way = forks.iter().find(|lines| lines.contains(&self.square));
        in_the_way.or(forks.first()).cloned()
    }

    fn may_lose_by_a_fork(&self, square: Square) -> bool {
        self.analysis.value_of(square).is_some_and(|value| {
            value.outcome() == Outcome::Win(self.mover.opponent())
                && value.plies() == PLIES_TO_LOSE_BY_A_FORK
        })
    }

    fn as_the_only_move(&self) -> Option<Tip> {
        let loses =
            |square| Chance::of_move(self.analysis, square, self.mover) == Some(Chance::Loss);
        let (lost, left): (Vec<Square>, Vec<Square>) =
            self.before.legal_moves().partition(|&square| loses(square));
        let is_the_only_move = left == [self.square] && !lost.is_empty();
        is_the_only_move.then(|| self.tip(Reason::IsTheOnlyMove, Vec::new()))
    }

    /// Looks for a reason that needs no proof.
    fn as_an_unproven_gain(&self) -> Option<Tip> {
        match self.before.rules() {
            Rules::MISERE => None,
            rules if rules.small_board_side().is_some() => ultimate::explain(self),
            _ => long_lines::explain(self),
        }
    }

    fn as_a_guess(&self) -> Tip {
        let reason = match self.chance() {
            Some(Chance::Estimated(estimate)) => Reason::Scores(estimate),
            _ => Reason::BestGuess,
        };
        self.tip(reason, Vec::new())
    }
}

/// Returns the lines through the last mark, which is on `square`, if they can be completed on two
/// or more squares and no reply stops them all.
fn fork_at(game: &Game, square: Square) -> Option<Vec<Square>> {
    if game.rules() == Rules::MISERE {
        return None;
    }
    let mark = game.mark_at(square)?;
    let lines = nearly_made(game, mark, square);
    let first_gap = gap_in(game, mark, lines.first()?);
    let has_another_gap = lines.iter().any(|line| gap_in(game, mark, line) != first_gap);
    let is_fork = has_another_gap && Defence::needed_in(game) == Some(Defence::Impossible);
    is_fork.then(|| lines.concat())
}
