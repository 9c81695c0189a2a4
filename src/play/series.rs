//! Two seats and the games between them: turns, undo and the score. Every front end plays
//! through a [`Series`].

use std::fmt;

use tictactoe::{Game, Level, Mark, MoveError, Outcome, Rules, Square};

use super::{Opponent, PlayAs, Score, Seat};

/// What a seat can do to the game. It holds no text, so a guest can be trusted with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Place(Square),
    Propose(Proposal),
}

/// Granted at once, except between friends, who must both ask.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Proposal {
    Undo,
    AnotherGame,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    OutOfTurn,
    Illegal(MoveError),
    NothingToUndo,
    NothingToRedo,
    GameUnfinished,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfTurn => f.write_str("Not your turn"),
            Self::Illegal(error) => error.fmt(f),
            Self::NothingToUndo => f.write_str("Nothing to undo"),
            Self::NothingToRedo => f.write_str("Nothing to redo"),
            Self::GameUnfinished => f.write_str("Finish this game"),
        }
    }
}

/// One game and all that has to be known to go on with it, or to put it in the record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameRecord {
    pub game: Game,
    pub opponent: Opponent,
    /// The first seat's mark.
    pub first_mark: Mark,
    /// Moves that were taken back; the last is the next to be redone.
    pub undone: Vec<Square>,
    /// Undo or the coach was used.
    pub assisted: bool,
    /// The game has ended once, so later endings count nothing.
    pub counted: bool,
}

impl GameRecord {
    pub fn new(rules: Rules, opponent: Opponent, first_mark: Mark) -> Self {
        let game = Game::new(rules);
        Self { game, opponent, first_mark, undone: Vec::new(), assisted: false, counted: false }
    }

    pub fn seat_of(&self, mark: Mark) -> Seat {
        if mark == self.first_mark { Seat::First } else { Seat::Second }
    }

    pub fn mark_of(&self, seat: Seat) -> Mark {
        if seat == Seat::First { self.first_mark } else { self.first_mark.opponent() }
    }

    /// Whether a person has a mark on the board.
    fn can_undo(&self) -> bool {
        let cpu_opens = matches!(self.opponent, Opponent::Cpu(_)) && self.first_mark == Mark::O;
        self.game.moves().len() > usize::from(cpu_opens)
    }

    /// Whether a person has placed a mark, even one that was taken back.
    pub fn is_begun(&self) -> bool {
        self.can_undo() || !self.undone.is_empty() || self.counted
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.game.outcome()? {
            Outcome::Win(mark) => Some(self.seat_of(mark)),
            Outcome::Draw => None,
        }
    }
}

/// What an accepted request came to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// The other seat has yet to agree.
    Proposed,
    Moved,
    /// The game ended for the first time, and belongs in the record.
    Finished,
    NewGame,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Series {
    record: GameRecord,
    play_as: PlayAs,
    score: Score,
    proposal: Option<(Seat, Proposal)>,
    /// Grows with every change to the board, so that a late request can be told from a fresh one.
    revision: u64,
}

impl Series {
    pub fn new(rules: Rules, opponent: Opponent, play_as: PlayAs) -> Self {
        let first_mark = if play_as == PlayAs::O { Mark::O } else { Mark::X };
        let record = GameRecord::new(rules, opponent, first_mark);
        Self { record, play_as, score: Score::default(), proposal: None, revision: 0 }
    }

    /// Starts a game. The score runs on if the opponent and the board are the same.
    pub fn start(&mut self, rules: Rules, opponent: Opponent, play_as: PlayAs) {
        let mut record = Self::new(rules, opponent, play_as).record;
        if play_as == PlayAs::Alternate && self.is_like(&record) {
            record.first_mark = self.record.mark_of(if self.record.is_begun() {
                Seat::Second
            } else {
                Seat::First
            });
        }
        self.resume(record, play_as);
    }

    /// Goes on with a game that was put aside, with the score as for [`start`](Self::start).
    pub fn resume(&mut self, record: GameRecord, play_as: PlayAs) {
        let score = if self.is_like(&record) { self.score } else { Score::default() };
        let revision = self.revision + 1;
        *self = Self { record, play_as, score, proposal: None, revision };
    }

    /// Clears the board and keeps the marks.
    pub fn restart(&mut self) {
        let GameRecord { opponent, first_mark, .. } = self.record;
        self.resume(GameRecord::new(self.game().rules(), opponent, first_mark), self.play_as);
    }

    fn is_like(&self, other: &GameRecord) -> bool {
        (self.game().rules(), self.record.opponent) == (other.game.rules(), other.opponent)
    }

    pub fn record(&self) -> &GameRecord {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn proposal(&self) -> Option<(Seat, Proposal)> {
        self.proposal
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether whoever sits at `seat` may move. Two people at one keyboard share both seats.
    pub fn is_turn_of(&self, seat: Seat) -> bool {
        let to_move = self.game().to_move().map(|mark| self.record.seat_of(mark));
        to_move.is_some_and(|to_move| to_move == seat || self.record.opponent == Opponent::Person)
    }

    /// The CPU's level, if it is the CPU's turn.
    pub fn cpu_to_move(&self) -> Option<Level> {
        match self.record.opponent {
            Opponent::Cpu(level) if self.is_turn_of(Seat::Second) => Some(level),
            _ => None,
        }
    }

    pub fn request(&mut self, seat: Seat, request: Request) -> Result<Progress, Refusal> {
        match request {
            Request::Place(_) if !self.is_turn_of(seat) => Err(Refusal::OutOfTurn),
            Request::Place(square) => self.place(square),
            Request::Propose(Proposal::Undo) if !self.record.can_undo() => {
                Err(Refusal::NothingToUndo)
            }
            Request::Propose(Proposal::AnotherGame) if self.game().outcome().is_none() => {
                Err(Refusal::GameUnfinished)
            }
            Request::Propose(proposal)
                if self.record.opponent == Opponent::Friend
                    && self.proposal != Some((seat.other(), proposal)) =>
            {
                self.proposal = Some((seat, proposal));
                Ok(Progress::Proposed)
            }
            Request::Propose(Proposal::Undo) => {
                self.take_back();
                while self.cpu_to_move().is_some() && self.take_back() {}
                Ok(Progress::Moved)
            }
            Request::Propose(Proposal::AnotherGame) => {
                self.start(self.game().rules(), self.record.opponent, self.play_as);
                Ok(Progress::NewGame)
            }
        }
    }

    /// Plays again what was undone, up to a person's next turn.
    pub fn redo(&mut self) -> Result<Progress, Refusal> {
        let mut progress = Err(Refusal::NothingToRedo);
        while let Some(square) = self.record.undone.pop() {
            progress = self.advance(square);
            if self.cpu_to_move().is_none() {
                break;
            }
        }
        progress
    }

    /// Takes back all but the first `marks` moves.
    pub fn rewind(&mut self, marks: usize) {
        while self.game().moves().len() > marks && self.take_back() {}
    }

    pub fn note_coaching(&mut self) {
        self.record.assisted = true;
    }

    pub fn withdraw_proposal(&mut self) {
        self.proposal = None;
    }

    fn place(&mut self, square: Square) -> Result<Progress, Refusal> {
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
        self.score.add(self.record.winner(), 1);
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
