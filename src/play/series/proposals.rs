//! Taking a move back and playing another game, which need the consent of anyone else who plays.
//! Redo is here too, as the reverse of undo.

use std::time::Instant;

use tictactoe::Rung;

use super::{Occasion, Series};
use crate::play::{Cpu, GameRecord, Person, Player, Proposal, Refusal, Seat, TableChange};

impl Series {
    /// Fails, with the reason, if this table never allows undo or redo.
    pub fn check_undo_is_not_barred(&self) -> Result<(), Refusal> {
        if self.record.has_a_bot() {
            return Err(Refusal::BotCannotUndo);
        }
        if self.occasion == Occasion::Tournament {
            return Err(Refusal::NotInATournament);
        }
        Ok(())
    }

    /// Fails, with the reason, if no move can be taken back now.
    pub fn check_can_undo(&self) -> Result<(), Refusal> {
        self.check_undo_is_not_barred()?;
        if self.record.decision.is_some() {
            return Err(Refusal::GameIsOver);
        }
        if !self.record.has_a_persons_mark() {
            return Err(Refusal::NothingToUndo);
        }
        Ok(())
    }

    fn check_can_play_again(&self) -> Result<(), Refusal> {
        if self.occasion == Occasion::Tournament {
            return Err(Refusal::NotInATournament);
        }
        if !self.record.is_over() {
            return Err(Refusal::GameUnfinished);
        }
        Ok(())
    }

    /// Grants a proposal at once if nobody else plays, and otherwise once both people have made it.
    pub(super) fn propose(
        &mut self,
        person: Person,
        proposal: Proposal,
        now: Instant,
    ) -> Result<TableChange, Refusal> {
        let is_alone = self.record.is_private_to(person);
        if !is_alone && !self.record.seats(person) {
            return Err(Refusal::NotYourGame);
        }
        match proposal {
            Proposal::Undo => self.check_can_undo()?,
            Proposal::AnotherGame => self.check_can_play_again()?,
        }

        let is_agreed = self.proposal.is_some_and(|(by, same)| by != person && same == proposal);
        if !is_alone && !is_agreed {
            self.proposal = Some((person, proposal));
            return Ok(TableChange::BoardUnchanged);
        }
        match proposal {
            Proposal::Undo => {
                self.undo(now);
                Ok(TableChange::Moved)
            }
            Proposal::AnotherGame => {
                self.begin_another_game();
                Ok(TableChange::NewGame)
            }
        }
    }

    pub(super) fn next_on_ladder(
        &mut self,
        person: Person,
        rung: Rung,
        now: Instant,
    ) -> Result<TableChange, Refusal> {
        if !self.record.is_on_the_ladder() {
            return Err(Refusal::NotYourGame);
        }
        let change = self.propose(person, Proposal::AnotherGame, now)?;
        self.record.players[Seat::Second] = Player::Cpu(Cpu::Ladder(rung));
        Ok(change)
    }

    fn begin_another_game(&mut self) {
        let rules = self.game().rules();
        let players = self.record.players;
        let first_mark = self.next_first_mark(rules, players, self.play_as);
        let mut record = GameRecord::new(self.next_board.unwrap_or(rules), players, first_mark);
        record.names = self.record.names.clone();
        *self = Self { occasion: self.occasion, ..self.followed_by(record) };
    }

    /// Takes moves back until it is a person's turn.
    fn undo(&mut self, now: Instant) {
        self.stop_clock(now);
        self.draw_offer = None;
        loop {
            if let Some(choice) = self.record.undo_choice() {
                self.record.undone_choices.push(choice);
            } else if let Some(square) = self.record.game.undo() {
                self.record.undone.push(square);
            } else {
                break;
            }
            self.record.assisted = true;
            self.note_board_change();
            if self.cpu_to_move().is_none() {
                break;
            }
        }
    }

    /// Plays again what was undone, until it is a person's turn.
    pub(super) fn redo(&mut self, now: Instant) -> Result<TableChange, Refusal> {
        self.check_undo_is_not_barred()?;
        self.stop_clock(now);
        self.draw_offer = None;
        let mut change = None;
        loop {
            if !self.record.choices_due().is_empty()
                && let Some(choice) = self.record.undone_choices.pop()
            {
                change = Some(self.advance_by_choice(choice)?);
            } else if let Some(square) = self.record.undone.pop() {
                change = Some(self.advance(square)?);
            } else {
                break;
            }
            if self.cpu_to_move().is_none() {
                break;
            }
        }
        change.ok_or(Refusal::NothingToRedo)
    }
}
