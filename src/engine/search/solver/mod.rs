//! The exact solver. Whatever it reports is proven: it guesses nothing and skips no move that
//! could matter.

pub(super) mod traps;

use super::position::{natural_order, order};
use super::transposition::{Table, Window};
use super::{Clock, INFINITY, Move, Position, Ranked, Score, Stopped, decided_at, win_at};

/// With this many free squares or fewer, the solver goes straight to the end of the game.
pub(crate) const SOLVABLE: u16 = 16;

/// What is proven about each legal move.
pub(crate) struct Proofs {
    pub moves: Vec<(Move, Option<Score>)>,
    /// Every win or loss that ends with at most this many marks on the board has been found.
    pub searched_to: u16,
}

impl Proofs {
    pub fn is_complete(&self) -> bool {
        self.moves.iter().all(|(_, score)| score.is_some())
    }

    /// The position's score, if no unproven move could beat it.
    pub fn score(&self) -> Option<Score> {
        let best = self.moves.iter().filter_map(|&(_, score)| score).max()?;
        (self.is_complete() || best >= win_at(self.searched_to + 1)).then_some(best)
    }

    /// The position's score or, failing that, the quickest win that is proven so far.
    pub fn assured(&self) -> Option<Score> {
        self.score().or(self
            .moves
            .iter()
            .filter_map(|&(_, score)| score)
            .max()
            .filter(|&best| best > 0))
    }

    /// The moves that keep the assured score or, without one, all that are not proven to lose.
    pub fn candidates(&self) -> Vec<Move> {
        let best = self.assured();
        let is_candidate = |score: Option<Score>| match best {
            Some(_) => score == best,
            None => score.is_none_or(|score| score >= 0),
        };
        self.moves.iter().filter(|(_, score)| is_candidate(*score)).map(|&(mv, _)| mv).collect()
    }
}

/// When the solver may stop before its time is up.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Until {
    BestMoveIsKnown,
    EveryMoveIsKnown,
    /// Every win and loss is known that ends with at most this many marks on the board.
    Marks(u16),
}

pub(crate) struct Solver<'a, P> {
    pub position: &'a mut P,
    pub clock: Clock,
    table: Table,
    /// The move lists of all the positions on the current path.
    moves: Vec<Ranked>,
    /// The number of marks at which the search stops. A game still open there scores 0.
    horizon: u16,
    /// A horizon that no game outlasts, so that 0 means a draw.
    end: u16,
}

impl<'a, P: Position> Solver<'a, P> {
    pub fn new(position: &'a mut P, clock: Clock) -> Self {
        let table = Table::new(position.free(), &clock);
        let end = position.marks() + position.free();
        Self { position, clock, table, moves: Vec::new(), horizon: end, end }
    }

    /// Proves what time allows, pushing the horizon out one ply at a time.
    pub fn prove(&mut self, until: Until) -> Proofs {
        let marks = self.position.marks();
        let moves = self.position.legal_moves().into_iter().map(|mv| (mv, None)).collect();
        self.resume(Proofs { moves, searched_to: marks }, until)
    }

    pub fn resume(&mut self, mut proofs: Proofs, until: Until) -> Proofs {
        let last = if let Until::Marks(marks) = until { marks.min(self.end) } else { self.end };
        let next = proofs.searched_to + 1;
        let first = if self.position.free() <= SOLVABLE { last.max(next) } else { next };
        for horizon in first..=last {
            self.horizon = horizon;
            for (mv, proof) in proofs.moves.iter_mut().filter(|(_, proof)| proof.is_none()) {
                let Ok(score) = self.score_of(*mv, Window::FULL) else { return proofs };
                *proof = (score != 0 || horizon == self.end).then_some(score);
            }
            proofs.searched_to = horizon;
            let best_is_known = proofs.score().is_some() || proofs.candidates().len() == 1;
            if proofs.is_complete() || until == Until::BestMoveIsKnown && best_is_known {
                break;
            }
        }
        proofs
    }

    /// Every move that keeps the position's score, searching to the end of the game.
    pub fn best_moves(&mut self) -> Result<Vec<Move>, Stopped> {
        self.horizon = self.end;
        let mut moves = Vec::new();
        for mv in self.position.legal_moves() {
            moves.push((mv, Some(self.score_of(mv, Window::FULL)?)));
        }
        Ok(Proofs { moves, searched_to: self.end }.candidates())
    }

    /// Best play to the end from a position whose proven score is `score`, beginning with one of
    /// `allowed` if that is given. Of equal moves it takes the most natural, such as a block.
    pub fn line(&mut self, score: Score, allowed: Option<&[Move]>) -> Result<Vec<Move>, Stopped> {
        if self.position.final_score().is_some() {
            return Ok(Vec::new());
        }
        self.horizon = decided_at(score).unwrap_or(self.end);
        for mv in natural_order(self.position) {
            let reaches = Window { alpha: score - 1, beta: score };
            if allowed.map_or_else(
                || Ok(self.score_of(mv, reaches)? >= score),
                |moves| Ok(moves.contains(&mv)),
            )? {
                let rest = self.after(mv, |solver| solver.line(-score, None))?;
                return Ok([vec![mv], rest].concat());
            }
        }
        Err(Stopped)
    }

    /// Runs `look` with `mv` on the board.
    pub fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play(mv);
        let seen = look(self);
        self.position.undo(mv);
        seen
    }

    fn score_of(&mut self, mv: Move, window: Window) -> Result<Score, Stopped> {
        self.after(mv, |solver| Ok(-solver.score(window.flipped())?))
    }

    fn score(&mut self, mut window: Window) -> Result<Score, Stopped> {
        self.clock.tick()?;
        if let Some(score) = self.position.final_score() {
            return Ok(score);
        }
        let marks = self.position.marks();
        let plies = self.horizon - marks;
        if plies == 0 {
            return Ok(0);
        }
        if self.position.wins_at_once() {
            return Ok(win_at(marks + 1));
        }

        let mover = self.position.to_move();
        let reach = |mark, soonest| if self.position.may_win(mark, plies) { soonest } else { 0 };
        let at_most = reach(mover, win_at(marks + 2));
        let at_least = -reach(mover.opponent(), win_at(marks + 1));
        if at_most <= window.alpha || at_least == at_most {
            return Ok(at_most);
        }
        if at_least >= window.beta {
            return Ok(at_least);
        }
        window = Window { alpha: window.alpha.max(at_least), beta: window.beta.min(at_most) };

        let key = self.position.key();
        let known = self.table.get(key);
        if let Some(score) = known.filter(|e| e.depth == plies).and_then(|e| e.settles(window)) {
            return Ok(score);
        }
        let start = self.moves.len();
        self.position.relevant_moves(plies, &mut self.moves);
        order(&mut self.moves[start..], known.map(|entry| entry.best));
        let found = self.best_listed(start, window);
        self.moves.truncate(start);
        let (score, best) = found?;
        self.table.put(key, plies, window, score, best);
        Ok(score)
    }

    /// The best of the moves listed from `start` on.
    fn best_listed(&mut self, start: usize, mut window: Window) -> Result<(Score, Move), Stopped> {
        let mut best = (-INFINITY, 0);
        for index in start..self.moves.len() {
            let mv = self.moves[index].mv;
            let score = self.score_of(mv, window)?;
            if score > best.0 {
                best = (score, mv);
                window.alpha = window.alpha.max(score);
                if score >= window.beta {
                    break;
                }
            }
        }
        Ok(best)
    }
}
