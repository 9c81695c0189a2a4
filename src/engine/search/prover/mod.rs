//! Proving long wins where five in a row wins. The attacker plays only fours and open threes, and
//! the defender tries every reply that does not lose at once, fours included.
//!
//! This is depth-first proof-number search: it always looks where the least is left to show.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::gomoku::GomokuPosition;
use super::gomoku::shapes::Threat;
use super::position::{key_of, order};
use super::{Clock, ForcedWin, Move, Position, Ranked, Stopped};
use crate::Mark;

/// The weakest threats that the attacker may use, and the plies that the win may take. A short win
/// is found far sooner under a near horizon.
const ATTEMPTS: [(Threat, u16); 5] = [
    (Threat::BareFour, 25),
    (Threat::OpenThree, 11),
    (Threat::BareFour, 99),
    (Threat::OpenThree, 31),
    (Threat::OpenThree, 51),
];
const NEVER: u32 = u32::MAX / 4;
/// An attacker's move that ranks this much lower is guessed to need one more position solved.
const RANK_PER_WORK: i32 = 64;
/// An entry counts as this much, so that the table stays within two thirds of the memory as it grows.
const BYTES_PER_ENTRY: usize = 256;

/// Roughly how many positions have yet to be solved, to prove the win and to refute it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Work {
    to_prove: u32,
    to_refute: u32,
    /// Once it is proven, the most marks on the final board.
    marks: u16,
}

impl Work {
    const REFUTED: Self = Self { to_prove: NEVER, to_refute: 0, marks: 0 };
    const UNLIMITED: Self = Self { to_prove: NEVER, to_refute: NEVER, marks: 0 };

    /// As the mover sees it: the work to succeed, and the work to fail.
    fn for_mover(self, is_attacker: bool) -> (u32, u32) {
        if is_attacker { (self.to_prove, self.to_refute) } else { (self.to_refute, self.to_prove) }
    }

    fn from_mover(is_attacker: bool, to_succeed: u32, to_fail: u32) -> Self {
        let (to_prove, to_refute) =
            Self { to_prove: to_succeed, to_refute: to_fail, marks: 0 }.for_mover(is_attacker);
        Self { to_prove, to_refute, marks: 0 }
    }
}

/// A position's key is already well mixed.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.try_into().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub(super) fn prove(
    position: &mut GomokuPosition,
    attacker: Mark,
    clock: &Clock,
) -> Option<ForcedWin> {
    let marks = position.marks();
    for (least, plies) in ATTEMPTS {
        let mut attempt = |horizon, clock| {
            let mut prover = Prover::new(position, attacker, least, horizon, clock);
            Ok::<_, Stopped>(prover.solve()?.map(|marks| ForcedWin { marks, line: prover.line() }))
        };
        let Some(mut win) = attempt(marks + plies, clock.eighths(8)).ok()? else { continue };
        // The first proof that is found is seldom the shortest.
        while let Ok(Some(shorter)) = attempt(win.marks - 1, clock.eighths(4)) {
            win = shorter;
        }
        return Some(win);
    }
    None
}

pub(super) struct Prover<'a, 'b> {
    pub position: &'a mut GomokuPosition<'b>,
    attacker: Mark,
    least: Threat,
    /// The most marks that the final board may hold.
    horizon: u16,
    pub clock: Clock,
    known: HashMap<u64, Work, BuildHasherDefault<KeyHasher>>,
    /// The move lists of all the positions on the current path.
    moves: Vec<Ranked>,
}

impl<'a, 'b> Prover<'a, 'b> {
    pub fn new(
        position: &'a mut GomokuPosition<'b>,
        attacker: Mark,
        least: Threat,
        horizon: u16,
        clock: Clock,
    ) -> Self {
        Self {
            position,
            attacker,
            least,
            horizon,
            clock,
            known: HashMap::default(),
            moves: Vec::new(),
        }
    }

    /// The most marks on the final board, if the attacker wins.
    pub fn solve(&mut self) -> Result<Option<u16>, Stopped> {
        let work = self.explore(Work::UNLIMITED)?;
        Ok((work.to_prove == 0).then_some(work.marks))
    }

    /// In a proven position, the attacker's quickest move or the defender's most stubborn.
    pub fn next_move(&mut self) -> Option<Move> {
        let (mover, start) = (self.position.to_move(), self.moves.len());
        self.list_moves();
        let listed = self.moves.split_off(start);
        let proven = listed.iter().filter_map(|each| {
            let work = self.known.get(&(self.position.key() ^ key_of(mover, each.mv)))?;
            (work.to_prove == 0).then_some((work.marks, each.mv))
        });
        let chosen = if mover == self.attacker { proven.min() } else { proven.max() };
        chosen.map(|(_, mv)| mv).or_else(|| {
            let making = |(mark, threat)| self.position.first_making(mark, threat);
            let pressing =
                [Threat::Five, Threat::Unstoppable].map(|it| [(mover, it), (mover.opponent(), it)]);
            pressing.into_iter().flatten().find_map(making)
        })
    }

    fn line(&mut self) -> Vec<Move> {
        let mut line = Vec::new();
        while self.position.final_score().is_none()
            && let Some(mv) = self.next_move()
        {
            self.position.play(mv);
            line.push(mv);
        }
        line.iter().rev().for_each(|&mv| self.position.undo(mv));
        line
    }

    /// Lists the moves that matter, or gives the verdict if there is no need of any.
    fn list_moves(&mut self) -> Option<Work> {
        let position = &*self.position;
        let (mover, marks, start) = (position.to_move(), position.marks(), self.moves.len());
        let is_attacker = mover == self.attacker;
        let won_after = |plies| match marks + plies {
            marks if marks <= self.horizon => Work { to_prove: 0, to_refute: NEVER, marks },
            _ => Work::REFUTED,
        };
        let soonest = if is_attacker { 3 } else { 4 };
        if position.wins_at_once() {
            return Some(if is_attacker { won_after(1) } else { Work::REFUTED });
        } else if position.number_making(mover.opponent(), Threat::Five) > 1 {
            return Some(if is_attacker { Work::REFUTED } else { won_after(2) });
        } else if marks + soonest > self.horizon {
            return Some(Work::REFUTED);
        } else if let Some(block) = position.must_block() {
            self.moves.push(position.ranked(block));
        } else if is_attacker && position.wins_in_two() {
            return Some(won_after(3));
        } else if position.is_threatened() {
            position.defences(&mut self.moves);
            let is_a_threat =
                |each: &Ranked| position.prospect(mover, each.mv).threat >= self.least;
            for index in (start..self.moves.len()).rev().filter(|_| is_attacker) {
                if !is_a_threat(&self.moves[index]) {
                    self.moves.swap_remove(index);
                }
            }
            if !is_attacker && self.moves.len() == start {
                return Some(won_after(4));
            }
        } else if is_attacker {
            position
                .for_each_making(&[mover], self.least, |mv| self.moves.push(position.ranked(mv)));
        }
        order(&mut self.moves[start..], None);
        (self.moves.len() == start).then_some(Work::REFUTED)
    }

    /// Works on the position until it is solved, or has as much left to do as `limit`.
    fn explore(&mut self, limit: Work) -> Result<Work, Stopped> {
        self.clock.tick()?;
        if self.known.len() >= self.clock.memory() / BYTES_PER_ENTRY {
            return Err(Stopped);
        }
        let start = self.moves.len();
        let work = self.list_moves().map_or_else(|| self.explore_listed(start, limit), Ok);
        self.moves.truncate(start);
        self.known.insert(self.position.key(), *work.as_ref().map_err(|_| Stopped)?);
        work
    }

    fn explore_listed(&mut self, start: usize, limit: Work) -> Result<Work, Stopped> {
        let mover = self.position.to_move();
        let is_attacker = mover == self.attacker;
        let (most_to_succeed, most_to_fail) = limit.for_mover(is_attacker);
        loop {
            // The mover succeeds by any one move, and fails only by all of them.
            let (mut easiest, mut runner_up, mut hardest, mut open) = ((NEVER, 0), NEVER, 0, 0);
            // A defence that is not listed loses in four plies at most.
            let mut marks = if is_attacker { u16::MAX } else { self.position.marks() + 4 };
            for &Ranked { mv, rank } in &self.moves[start..] {
                let behind = ((self.moves[start].rank - rank) / RANK_PER_WORK) as u32;
                let guess = Work {
                    to_prove: if is_attacker { 2 + behind } else { 1 },
                    to_refute: 1,
                    marks: 0,
                };
                let work =
                    *self.known.get(&(self.position.key() ^ key_of(mover, mv))).unwrap_or(&guess);
                let (succeed, fail) = work.for_mover(is_attacker);
                (hardest, open) = (hardest.max(fail), open + u32::from(fail > 0));
                runner_up = runner_up.min(succeed.max(easiest.0));
                if succeed < easiest.0 {
                    easiest = (succeed, mv);
                }
                if work.to_prove == 0 {
                    marks = if is_attacker { marks.min(work.marks) } else { marks.max(work.marks) };
                }
            }
            // Not their sum: the same stones are reached in many orders, and would count many times.
            let others = open.saturating_sub(1);
            let to_fail = if hardest == NEVER { NEVER } else { (hardest + others).min(NEVER - 1) };
            let (to_succeed, mv) = easiest;
            if to_succeed >= most_to_succeed || to_fail >= most_to_fail {
                return Ok(Work { marks, ..Work::from_mover(is_attacker, to_succeed, to_fail) });
            }
            // Going a little past the runner-up saves switching back and forth.
            let patience = most_to_succeed.min(runner_up + runner_up / 4 + 1);
            self.position.play(mv);
            let explored =
                self.explore(Work::from_mover(is_attacker, patience, most_to_fail - others));
            self.position.undo(mv);
            explored?;
        }
    }
}
