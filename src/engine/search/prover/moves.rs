//! The prover's terminal positions and move generation. Omitting an attacker's move can only miss a
//! win, but omitting a defence would make a proof unsound.

use super::Prover;
use super::proof_numbers::{ProofNumbers, Side};
use crate::Mark;
use crate::engine::search::gomoku::threat_table::Threat;
use crate::engine::search::moves::{RankedMove, sort_by_rank};
use crate::engine::search::{DRAW, MoveIndex, Position};

/// An attacker who is to move wins in this many plies by an open four: the four, a block, the five.
const PLIES_BY_OPEN_FOUR: u16 = 3;
/// A defender who is to move, and does not prevent that open four, loses one ply later.
pub(super) const PLIES_IF_UNDEFENDED: u16 = PLIES_BY_OPEN_FOUR + 1;

/// A win after a quiet move seldom takes fewer plies than this.
const PLIES_AFTER_A_QUIET_MOVE: u16 = 8;

/// A quiet move is tried only if it is among this many that rank highest.
const PLACES_FOR_QUIET_MOVES: usize = 6;

/// The moves that the attacker may play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attacks {
    Fours,
    /// Fours and open threes.
    Threats,
    /// Threats, and the best few quiet moves.
    ThreatsAndQuietMoves,
}

impl Prover<'_, '_> {
    /// Returns the result of a position that is too near the end, or the horizon, to need a search.
    pub(super) fn static_result(&self) -> Option<ProofNumbers> {
        let position = &*self.position;
        let mover = position.to_move();
        if position.terminal_eval().is_some() {
            return Some(ProofNumbers::DISPROVEN);
        }
        if position.wins_at_once() {
            return Some(self.won_by(mover, 1));
        }
        if position.is_beyond_blocking() {
            return Some(self.won_by(mover.opponent(), 2));
        }
        let fewest_plies = match self.side_to_move() {
            Side::Attacker => PLIES_BY_OPEN_FOUR,
            Side::Defender => PLIES_IF_UNDEFENDED,
        };
        if position.marks() + fewest_plies > self.horizon {
            return Some(ProofNumbers::DISPROVEN);
        }
        let has_an_open_four = position.must_block().is_none() && position.wins_in_two();
        if has_an_open_four && (mover != self.attacker || self.defender_has_room()) {
            return Some(self.won_by(mover, PLIES_BY_OPEN_FOUR));
        }
        None
    }

    /// Pushes the moves to search onto the stack, in order. If there are none, this returns the
    /// position's result.
    pub(super) fn list_moves(&mut self) -> Option<ProofNumbers> {
        let start = self.move_stack.len();
        if self.side_to_move() == Side::Attacker {
            self.list_attacks();
        } else if self.is_defender_forced() {
            self.list_forced_replies();
            self.sort_by_net(start);
            if self.move_stack.len() == start {
                return Some(self.won_by(self.attacker, PLIES_IF_UNDEFENDED));
            }
        } else if self.may_go_on_quietly() {
            self.list_every_reply();
        }

        // The attack fails if the attacker has no move to try, or the defender no threat to answer.
        (self.move_stack.len() == start).then_some(ProofNumbers::DISPROVEN)
    }

    /// Returns whether the defender, who is to move, faces a four or an open three.
    pub(super) fn is_defender_forced(&self) -> bool {
        self.position.must_block().is_some() || self.position.is_threatened()
    }

    /// Lists the replies to a threat that do not lose at once.
    pub(super) fn list_forced_replies(&mut self) {
        if self.position.must_block().is_some() {
            self.position.list_blocks(&mut self.move_stack);
        } else if self.defender_has_room() {
            self.position.defences(&mut self.move_stack);
        } else {
            self.list_every_reply();
        }
    }

    /// A quiet move is expensive to prove, so it is followed up only if the net has the attacker
    /// ahead.
    fn may_go_on_quietly(&mut self) -> bool {
        self.attacks == Attacks::ThreatsAndQuietMoves
            && self.position.marks() + PLIES_AFTER_A_QUIET_MOVE <= self.horizon
            && self.position.static_eval() <= DRAW
    }

    /// Lists every legal move. The lowest-ranked comes first, because it acts as a null move: the
    /// win that follows it is a short one, and can be replayed after most of the others.
    fn list_every_reply(&mut self) {
        let start = self.move_stack.len();
        let near = self.position.active_squares();
        for mv in near.iter() {
            self.position.list_if_legal(mv, &mut self.move_stack);
        }
        self.sort_by_net(start);
        let far = self.position.legal_moves().into_iter().filter(|&mv| !near.contains(mv));
        self.move_stack.extend(far.map(RankedMove::unranked));
        self.move_stack[start..].rotate_right(1);
    }

    fn list_attacks(&mut self) {
        match self.attacks {
            Attacks::Fours => self.list_threats(Threat::BareFour),
            Attacks::Threats => self.list_threats(Threat::OpenThree),
            Attacks::ThreatsAndQuietMoves => self.list_threats_and_quiet_moves(),
        }
    }

    /// Lists the attacker's moves that make at least `weakest`. An attacker who is threatened must
    /// defend with the same move.
    fn list_threats(&mut self, weakest: Threat) {
        let start = self.move_stack.len();
        let position = &*self.position;
        if position.must_block().is_some() {
            position.list_blocks(&mut self.move_stack);
        } else if position.is_threatened() {
            position.defences(&mut self.move_stack);
            self.drop_weaker_than(weakest, start);
        } else {
            for mv in position.making_at_least(&[self.attacker], weakest).iter() {
                position.list_if_legal(mv, &mut self.move_stack);
            }
        }
        self.sort_by_net(start);
    }

    /// Lists the attacker's few best moves of any kind, and the threats among the rest.
    fn list_threats_and_quiet_moves(&mut self) {
        let start = self.move_stack.len();
        self.position.list_promising_moves(&mut self.move_stack);
        self.sort_by_net(start);
        self.drop_weaker_than(Threat::OpenThree, start + PLACES_FOR_QUIET_MOVES);
    }

    pub(super) fn threat_on(&self, mv: MoveIndex) -> Threat {
        self.position.threat_info(self.attacker, mv).threat
    }

    /// Removes the moves from `start` on whose threat is weaker than `weakest`.
    fn drop_weaker_than(&mut self, weakest: Threat, start: usize) {
        let mut end = start;
        for index in start..self.move_stack.len() {
            let listed = self.move_stack[index];
            if self.threat_on(listed.mv) >= weakest {
                self.move_stack[end] = listed;
                end += 1;
            }
        }
        self.move_stack.truncate(end);
    }

    fn sort_by_net(&mut self, start: usize) {
        self.position.rank_by_net(&mut self.move_stack[start..]);
        sort_by_rank(&mut self.move_stack[start..], None);
    }

    /// A defender who runs out of legal moves has drawn, so an open four is a sure win only against
    /// one who cannot.
    fn defender_has_room(&self) -> bool {
        self.position.has_room_to_move(self.attacker.opponent())
    }

    /// Returns the proof numbers of a game that `winner` wins in `plies`.
    fn won_by(&self, winner: Mark, plies: u16) -> ProofNumbers {
        let final_marks = self.position.marks() + plies;
        if winner == self.attacker && final_marks <= self.horizon {
            ProofNumbers::proven(final_marks)
        } else {
            ProofNumbers::DISPROVEN
        }
    }
}
