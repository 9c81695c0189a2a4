//! A series is the games between two players. This file has the rules of the table, as opposed to
//! those of the board: turns, undo, consent and the score.

mod absence;
mod decisions;
mod opening;
mod proposals;
mod slow;
mod stalling;
mod timing;

use std::time::Instant;

use tictactoe::{Game, Mark, Rules, Square};

use super::{
    BySeat, Clock, Cpu, GameKind, GameRecord, Opening, Person, PlayAs, Player, Presence, Proposal,
    Refusal, Request, Scoreline, Seat, TableChange, TimeControl,
};
pub use absence::WAIT_TO_CLAIM;
use absence::Wait;
pub use slow::{SlowTerms, TIME_FOR_A_SLOW_MOVE};
use stalling::StallTimer;
pub use stalling::{LONGEST_STALL, STALL_WARNING, Stall};
use timing::ClockState;

/// The kind of meeting that a series is, which decides some of the table's rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Friendly,
    /// A tournament's table has one game, in which no move is taken back.
    Tournament,
    /// Two members of a club play with no clock, and need not be there at the same time.
    Slow,
}

/// The game on a table, and the score of those before it. A series that people share is kept by a
/// [`Table`](super::Table), which gives them copies to read. A match between programs owns its own.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Series {
    /// The current game.
    pub record: GameRecord,
    pub score: Scoreline,
    pub occasion: Occasion,
    /// These apply only to a slow game.
    pub slow_terms: SlowTerms,
    /// The board that a host has chosen for the next game, if that differs from this game's.
    pub next_board: Option<Rules>,
    /// A proposal that waits for the other person's consent, and who made it.
    pub proposal: Option<(Person, Proposal)>,
    /// The seat that has offered a draw, until the other seat declines it by moving.
    pub draw_offer: Option<Seat>,
    /// Incremented by every change to the board, so that a stale request can be detected.
    pub revision: u64,
    /// Decides the first seat's mark in each new game.
    play_as: PlayAs,
    /// The opening of each new game, if its board can have it.
    opening: Opening,
    /// Only a game between two keyboards keeps track of presence.
    presence: BySeat<Presence>,
    clock_state: ClockState,
    wait: Wait,
    /// Only a series that limits the wait for a move has this timer.
    stall_timer: Option<StallTimer>,
}

impl Series {
    /// Returns a series whose first game is about to begin.
    pub fn new(rules: Rules, players: BySeat<Player>, play_as: PlayAs) -> Self {
        let record = GameRecord::new(rules, players, play_as.first_mark());
        Self { play_as, ..Self::of(record) }
    }

    /// Returns a series that begins part of the way through a game.
    pub fn of(record: GameRecord) -> Self {
        Self {
            opening: record.opening(),
            record,
            score: Scoreline::default(),
            occasion: Occasion::Friendly,
            slow_terms: SlowTerms::default(),
            next_board: None,
            proposal: None,
            draw_offer: None,
            revision: 0,
            play_as: PlayAs::X,
            presence: [Presence::Awaited; 2],
            clock_state: ClockState::Idle,
            wait: Wait::NotWaiting,
            stall_timer: None,
        }
    }

    /// Returns the series with a fresh clock for its game, or with none.
    pub fn with_clock(mut self, control: Option<TimeControl>) -> Self {
        self.record.clock = control.map(Clock::new);
        self
    }

    /// Returns a series that a server had saved. Its players swap sides after each game.
    pub fn restored(record: GameRecord, score: Scoreline) -> Self {
        Self {
            score,
            play_as: PlayAs::Alternate,
            clock_state: ClockState::AwaitingPlayers,
            wait: Wait::AfterRestart,
            ..Self::of(record)
        }
    }

    /// Returns the series with a new game on the table.
    pub fn next(&self, rules: Rules, players: BySeat<Player>, play_as: PlayAs) -> Self {
        let first_mark = self.next_first_mark(rules, players, play_as);
        self.resumed(GameRecord::new(rules, players, first_mark), play_as)
    }

    /// Returns the series with `record` on the table. The score runs on only if the board and the
    /// players are the same as before.
    pub fn resumed(&self, record: GameRecord, play_as: PlayAs) -> Self {
        let is_same_pairing = self.has_pairing(record.game.rules(), record.players);
        Self {
            score: if is_same_pairing { self.score } else { Scoreline::default() },
            revision: self.revision + 1,
            play_as,
            presence: self.presence,
            stall_timer: self.stall_timer,
            ..Self::of(record)
        }
    }

    /// Returns the series with its game begun again, by the same players with the same marks.
    pub fn restarted(&self) -> Self {
        let first_mark = self.record.first_mark_at_start();
        self.followed_by(GameRecord::new(self.game().rules(), self.record.players, first_mark))
    }

    /// Returns the series with a new game on the table, which has the same clock and opening.
    fn followed_by(&self, blank: GameRecord) -> Self {
        self.resumed(blank, self.play_as).with_clock(self.time_control()).with_opening(self.opening)
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.record.clock.map(|clock| clock.control)
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn is_turn_of(&self, person: Person) -> bool {
        self.record.player_to_move() == Some(Player::Person(person))
    }

    /// Returns the CPU whose turn it is, if it is a CPU's turn.
    pub fn cpu_to_move(&self) -> Option<Cpu> {
        self.record.player_to_move()?.cpu()
    }

    /// Returns the seat of the bot whose turn it is, if it is a bot's turn.
    pub fn bot_to_move(&self) -> Option<Seat> {
        self.record.seat_to_move().filter(|&seat| self.record.player(seat) == Player::Bot)
    }

    /// Carries out what `person` asks for, or says why not.
    pub fn request(
        &mut self,
        person: Person,
        request: Request,
        now: Instant,
    ) -> Result<TableChange, Refusal> {
        self.check_opponent_is_here(person, request)?;
        let change = self.grant(person, request, now)?;
        self.start_timers(now);
        Ok(change)
    }

    fn grant(
        &mut self,
        person: Person,
        request: Request,
        now: Instant,
    ) -> Result<TableChange, Refusal> {
        match request {
            Request::Place(square) => self.place(Player::Person(person), square, now),
            Request::Propose(proposal) => self.propose(person, proposal, now),
            Request::ChooseBoard(rules) => self.choose_board(person, rules),
            Request::PlaceForCpu(cpu, square) => {
                self.check_is_alone(person)?;
                self.place(Player::Cpu(cpu), square, now)
            }
            Request::PlaceForBot(square) => {
                self.check_is_alone(person)?;
                self.place(Player::Bot, square, now)
            }
            Request::ForfeitForBot(cause) => {
                self.check_is_alone(person)?;
                let seat = self.seat_in_turn(Player::Bot)?;
                Ok(self.forfeit(seat, cause, now))
            }
            Request::Choose(choice) => self.choose(Player::Person(person), choice),
            Request::ChooseForCpu(cpu, choice) => {
                self.check_is_alone(person)?;
                self.choose(Player::Cpu(cpu), choice)
            }
            Request::NextOnLadder(rung) => self.next_on_ladder(person, rung, now),
            Request::Redo => {
                self.check_is_alone(person)?;
                self.redo(now)
            }
            Request::NoteCoaching => {
                self.check_is_alone(person)?;
                self.record.assisted = true;
                Ok(TableChange::BoardUnchanged)
            }
            Request::Resign => self.resign(person, now),
            Request::OfferDraw => self.offer_draw(person, now),
            Request::AcceptDraw => self.accept_draw(person, now),
            Request::ClaimWin => self.claim_win(person, now),
            Request::StopClock => {
                self.check_is_alone(person)?;
                self.stop_clock(now);
                self.clock_state = ClockState::Paused;
                Ok(TableChange::BoardUnchanged)
            }
            Request::StartClock => {
                if self.clock_state == ClockState::Paused {
                    self.clock_state = ClockState::Idle;
                }
                Ok(TableChange::BoardUnchanged)
            }
        }
    }

    /// The game waits for an absent opponent, unless the clock is running. It can be ended without
    /// them, and the next game can be arranged.
    fn check_opponent_is_here(&self, person: Person, request: Request) -> Result<(), Refusal> {
        if self.is_slow() {
            return self.check_slow_request(request);
        }
        match (self.opponents_presence(person), request) {
            (Presence::Here, _) | (_, Request::ChooseBoard(_)) => Ok(()),
            (Presence::Left, _) => Err(Refusal::FriendHasLeft),
            (_, Request::Propose(Proposal::AnotherGame)) => Ok(()),
            (Presence::Gone, Request::Resign | Request::AcceptDraw | Request::ClaimWin) => Ok(()),
            (Presence::Gone, Request::Place(_)) if self.mark_on_the_clock().is_some() => Ok(()),
            (Presence::Awaited | Presence::Gone, _) => Err(Refusal::FriendIsAway),
        }
    }

    fn check_is_alone(&self, person: Person) -> Result<(), Refusal> {
        if self.record.is_private_to(person) { Ok(()) } else { Err(Refusal::NotYourGame) }
    }

    fn choose_board(&mut self, person: Person, rules: Rules) -> Result<TableChange, Refusal> {
        if self.record.only_seat_of(person) != Some(Seat::First) {
            return Err(Refusal::NotYourGame);
        }
        self.next_board = if rules == self.game().rules() { None } else { Some(rules) };
        // Whoever asked for another game was asking for one on the old board.
        self.proposal = None;
        Ok(TableChange::BoardUnchanged)
    }

    /// Returns the first seat's mark in a new game. Alternating marks swap only after a game that
    /// was really played.
    fn next_first_mark(&self, rules: Rules, players: BySeat<Player>, play_as: PlayAs) -> Mark {
        if play_as != PlayAs::Alternate || !self.has_pairing(rules, players) {
            play_as.first_mark()
        } else if self.record.is_begun() {
            self.record.first_mark_at_start().opponent()
        } else {
            self.record.first_mark_at_start()
        }
    }

    /// Whether the current game is between these players on this board.
    fn has_pairing(&self, rules: Rules, players: BySeat<Player>) -> bool {
        let is_the_same = |seat| self.record.player(seat).is_same_opponent_as(players[seat]);
        self.game().rules() == rules && Seat::BOTH.into_iter().all(is_the_same)
    }

    fn place(
        &mut self,
        player: Player,
        square: Square,
        now: Instant,
    ) -> Result<TableChange, Refusal> {
        let seat = self.seat_in_turn(player)?;
        let mark = self.record.mark_of(seat);
        let was_on_the_clock = self.record.have_both_moved();
        self.stop_clock(now);
        let change = self.advance(square)?;
        self.record.forget_undone();

        if self.draw_offer == Some(seat.other()) || self.record.is_over() {
            self.draw_offer = None;
        }
        let earns_increment = was_on_the_clock && !self.record.is_over();
        if earns_increment && let Some(clock) = &mut self.record.clock {
            clock.add_increment(mark);
        }
        Ok(change)
    }

    /// Returns the seat to move, if `player` is in it.
    fn seat_in_turn(&self, player: Player) -> Result<Seat, Refusal> {
        let seat = self.record.seat_to_move().ok_or(Refusal::OutOfTurn)?;
        if self.record.player(seat) == player { Ok(seat) } else { Err(Refusal::OutOfTurn) }
    }

    fn advance(&mut self, square: Square) -> Result<TableChange, Refusal> {
        if !self.record.choices_due().is_empty() {
            return Err(Refusal::ChoiceIsDue);
        }
        self.record.game.play(square).map_err(Refusal::Illegal)?;
        self.note_board_change();
        Ok(self.score_if_over())
    }

    /// Scores the game if it has just ended for the first time.
    fn score_if_over(&mut self) -> TableChange {
        match self.record.ending() {
            Some(ending) if self.record.kind == GameKind::Contest => {
                self.record.kind = GameKind::Settled;
                self.score.count(ending.winner);
                TableChange::Finished
            }
            _ => TableChange::Moved,
        }
    }

    fn note_board_change(&mut self) {
        self.revision += 1;
        self.slow_terms.time_left = TIME_FOR_A_SLOW_MOVE;
        self.proposal = None;
    }
}
