//! The games between two players, and the rules of the table: turns, undo and the score.

use tictactoe::{Game, Level, Mark, Rules, Square};

use super::*;

/// Only a [`Table`](super::Table) can make a request of one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Series {
    pub record: GameRecord,
    play_as: PlayAs,
    pub score: Score,
    presence: [Presence; 2],
    /// Another board for the next game.
    pub next_board: Option<Rules>,
    pub proposal: Option<(Person, Proposal)>,
    /// Grows with every change to the board, so that a late request can be told from a fresh one.
    pub revision: u64,
}

impl Series {
    pub fn new(rules: Rules, players: [Player; 2], play_as: PlayAs) -> Self {
        let first_mark = if play_as == PlayAs::O { Mark::O } else { Mark::X };
        let record = GameRecord::new(rules, players, first_mark);
        let (score, presence) = Default::default();
        Self { record, play_as, score, presence, next_board: None, proposal: None, revision: 0 }
    }

    /// One that begins part of the way through a game.
    pub fn of(record: GameRecord) -> Self {
        let blank = Self::new(record.game.rules(), record.players, PlayAs::X);
        Self { record, ..blank }
    }

    /// Between people, who swap sides after each game.
    pub fn restored(record: GameRecord, score: Score) -> Self {
        Self { score, play_as: PlayAs::Alternate, ..Self::of(record) }
    }

    /// A new game. The score runs on if the players and the board are the same.
    pub fn next(&self, rules: Rules, players: [Player; 2], play_as: PlayAs) -> Self {
        let mut record = Self::new(rules, players, play_as).record;
        if play_as == PlayAs::Alternate && self.is_like(&record) {
            let seat = if self.record.is_begun() { Seat::Second } else { Seat::First };
            record.first_mark = self.record.mark_of(seat);
        }
        self.resumed(record, play_as)
    }

    /// A game that was put aside, with the score as for [`next`](Self::next).
    pub fn resumed(&self, record: GameRecord, play_as: PlayAs) -> Self {
        let score = if self.is_like(&record) { self.score } else { Score::default() };
        Self {
            record,
            play_as,
            score,
            next_board: None,
            proposal: None,
            revision: self.revision + 1,
            ..*self
        }
    }

    /// An empty board, with the same marks.
    pub fn restarted(&self) -> Self {
        let GameRecord { players, first_mark, .. } = self.record;
        self.resumed(GameRecord::new(self.game().rules(), players, first_mark), self.play_as)
    }

    fn is_like(&self, other: &GameRecord) -> bool {
        (self.game().rules(), self.record.players) == (other.game.rules(), other.players)
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn is_turn_of(&self, person: Person) -> bool {
        self.record.player_to_move() == Some(Player::Person(person))
    }

    pub fn cpu_to_move(&self) -> Option<Level> {
        self.record.player_to_move()?.level()
    }

    /// Whether the other person in the game is there; `Here` if there is none.
    pub fn opponents_presence(&self, person: Person) -> Presence {
        let is_other =
            |player: Player| player.level().is_none() && player != Player::Person(person);
        let seat = Seat::BOTH.into_iter().find(|&seat| is_other(self.record.player(seat)));
        seat.map_or(Presence::Here, |seat| self.presence[seat as usize])
    }

    /// A seat whose person is not here, if there is one.
    pub fn absence(&self) -> Option<(Seat, Presence)> {
        let seats = Seat::BOTH.into_iter().zip(self.presence);
        seats
            .filter(|(_, it)| matches!(it, Presence::Gone | Presence::Left))
            .max_by_key(|&(_, it)| it == Presence::Left)
    }

    pub(super) fn set_presence(&mut self, person: Person, presence: Presence) {
        if let Some(seat) = self.record.only_seat_of(person)
            && self.presence[seat as usize] != Presence::Left
        {
            self.presence[seat as usize] = presence;
            self.proposal.take_if(|_| presence != Presence::Here);
        }
    }

    pub(super) fn request(
        &mut self,
        person: Person,
        request: Request,
    ) -> Result<Progress, Refusal> {
        let opponent = self.opponents_presence(person);
        match request {
            Request::ChooseBoard(rules)
                if self.record.only_seat_of(person) == Some(Seat::First) =>
            {
                // Whoever has asked for another game has not asked for this one.
                (self.next_board, self.proposal) =
                    (Some(rules).filter(|&it| it != self.game().rules()), None);
                Ok(Progress::Noted)
            }
            Request::ChooseBoard(_) => Err(Refusal::NotYourGame),
            _ if opponent == Presence::Left => Err(Refusal::FriendHasLeft),
            // It stands until they are back to answer it.
            Request::Propose(Proposal::AnotherGame) => self.propose(person, Proposal::AnotherGame),
            _ if opponent != Presence::Here => Err(Refusal::FriendIsAway),
            Request::Place(square) => self.place(Player::Person(person), square),
            Request::Propose(proposal) => self.propose(person, proposal),
            _ if !self.record.is_private_to(person) => Err(Refusal::NotYourGame),
            Request::PlaceForCpu(level, square) => self.place(Player::Cpu(level), square),
            Request::Redo => self.redo(),
            Request::NoteCoaching => {
                self.record.assisted = true;
                Ok(Progress::Noted)
            }
        }
    }

    fn propose(&mut self, person: Person, proposal: Proposal) -> Result<Progress, Refusal> {
        let is_private = self.record.is_private_to(person);
        let has_a_say = is_private || self.record.only_seat_of(person).is_some();
        let is_over = self.game().outcome().is_some();
        let is_agreed = self.proposal.is_some_and(|(by, same)| by != person && same == proposal);
        match proposal {
            _ if !has_a_say => Err(Refusal::NotYourGame),
            Proposal::Undo if !self.record.has_a_persons_mark() => Err(Refusal::NothingToUndo),
            Proposal::AnotherGame if !is_over => Err(Refusal::GameUnfinished),
            _ if !is_private && !is_agreed => {
                self.proposal = Some((person, proposal));
                Ok(Progress::Noted)
            }
            Proposal::Undo => {
                while self.take_back() && self.cpu_to_move().is_some() {}
                Ok(Progress::Moved)
            }
            Proposal::AnotherGame => {
                let (rules, players) = (self.game().rules(), self.record.players);
                let first_mark = self.next(rules, players, self.play_as).record.first_mark;
                let blank = GameRecord::new(self.next_board.unwrap_or(rules), players, first_mark);
                *self = self.resumed(
                    GameRecord { names: self.record.names.clone(), ..blank },
                    self.play_as,
                );
                Ok(Progress::NewGame)
            }
        }
    }

    /// Plays again what was undone, up to a person's next turn.
    fn redo(&mut self) -> Result<Progress, Refusal> {
        let mut progress = Err(Refusal::NothingToRedo);
        while let Some(square) = self.record.undone.pop() {
            progress = self.advance(square);
            if self.cpu_to_move().is_none() {
                break;
            }
        }
        progress
    }

    fn place(&mut self, player: Player, square: Square) -> Result<Progress, Refusal> {
        if self.record.player_to_move() != Some(player) {
            return Err(Refusal::OutOfTurn);
        }
        let progress = self.advance(square)?;
        self.record.undone.clear();
        Ok(progress)
    }

    fn advance(&mut self, square: Square) -> Result<Progress, Refusal> {
        self.record.game.play(square).map_err(Refusal::Illegal)?;
        self.board_changed();
        if self.game().outcome().is_none() || self.record.counted {
            return Ok(Progress::Moved);
        }
        self.record.counted = true;
        self.score.count(self.record.winner());
        Ok(Progress::Finished)
    }

    fn take_back(&mut self) -> bool {
        let Some(square) = self.record.game.undo() else { return false };
        self.record.undone.push(square);
        self.record.assisted = true;
        self.board_changed();
        true
    }

    fn board_changed(&mut self) {
        self.revision += 1;
        self.proposal = None;
    }
}
