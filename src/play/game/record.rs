//! One game, as it is played, saved, counted and reviewed.

use std::time::Duration;

use chrono::{DateTime, Utc};
use derive_more::Display;
use tictactoe::{Game, Level, Mark, Outcome, Rules, Square, Swap2, Swap2Choice};

use crate::play::{BySeat, Cause, Clock, Cpu, Decision, Ending, Name, Person, Player, Seat};

/// The CPU waits this long before its mark, so that the player sees their own mark first.
const CPU_PAUSE: Duration = Duration::from_millis(300);
/// A watcher has both sides' moves to follow, and needs longer.
const CPU_PAUSE_WHEN_WATCHED: Duration = Duration::from_millis(800);

/// A game together with who plays it, and how it has been played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameRecord {
    /// The rules and the moves.
    pub game: Game,

    pub players: BySeat<Player>,
    /// The players' names. Only players at a club have names.
    pub names: BySeat<Option<Name>>,
    /// The mark of the player in the first seat. X moves first, whichever seat holds it.
    pub first_mark: Mark,
    /// The choices so far, if the game is opened by Swap2.
    pub swap2: Option<Swap2>,
    /// The moves that were taken back. The last of them is the next to be redone.
    pub undone: Vec<Square>,
    /// The Swap2 choices that were taken back, in the same order.
    pub undone_choices: Vec<Swap2Choice>,
    /// Whether undo or the coach was used.
    pub assisted: bool,
    pub kind: GameKind,
    pub clock: Option<Clock>,
    /// How the game was ended, if that was not on the board.
    pub decision: Option<Decision>,
    /// When the game ended. It is set when a finished game is recorded, and is `None` at the table.
    pub time: Option<DateTime<Utc>>,
    /// The club's tournament in which the game was played. It is set together with the time.
    pub tournament: Option<TournamentNumber>,
}

/// Identifies one of a club's tournaments. They are numbered from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, Display)]
pub struct TournamentNumber(pub u32);

/// What a game is played for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    /// The game's ending will count in the score and in the record.
    Contest,
    /// The game has ended once already, or is played on from a review, so no ending counts.
    Settled,
    /// The game is a puzzle, which is neither saved nor counted.
    Puzzle,
}

impl GameRecord {
    /// Returns a contest on an empty board.
    pub fn new(rules: Rules, players: BySeat<Player>, first_mark: Mark) -> Self {
        Self {
            game: Game::new(rules),
            players,
            names: [None, None],
            first_mark,
            swap2: None,
            undone: Vec::new(),
            undone_choices: Vec::new(),
            assisted: false,
            kind: GameKind::Contest,
            clock: None,
            decision: None,
            time: None,
            tournament: None,
        }
    }

    /// Returns a position for the local player to solve, against the best defence.
    pub fn puzzle(game: Game) -> Self {
        let players = [Player::OWNER, Player::from(Level::Hard)];
        let solver = game.to_move().unwrap_or(Mark::X);
        let blank = Self::new(game.rules(), players, solver);
        Self { game, kind: GameKind::Puzzle, ..blank }
    }

    /// Returns how the game ended, or `None` while it goes on.
    ///
    /// Everything above the engine asks this method whether a game is over, because the board alone
    /// can tell only of lines and of full boards.
    pub fn ending(&self) -> Option<Ending> {
        if let Some(Decision { winner, cause }) = self.decision {
            return Some(Ending { winner: winner.map(|mark| self.seat_of(mark)), cause });
        }
        let winner = match self.game.outcome()? {
            Outcome::Win(mark) => Some(self.seat_of(mark)),
            Outcome::Draw => None,
        };
        Some(Ending { winner, cause: Cause::on_board(&self.game) })
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// The stones of a Swap2 opening are nobody's moves until a side is taken.
    pub fn have_both_moved(&self) -> bool {
        self.game.moves().len() >= Seat::BOTH.len() && self.swap2_stage().is_none()
    }

    /// Whether both players have moved and the game goes on, so that leaving it would lose it.
    pub fn is_under_way(&self) -> bool {
        self.have_both_moved() && !self.is_over()
    }

    /// Returns the winner's seat, or `None` if the game is drawn or still goes on.
    pub fn winner(&self) -> Option<Seat> {
        self.ending()?.winner
    }

    pub fn is_puzzle(&self) -> bool {
        self.kind == GameKind::Puzzle
    }

    pub fn seat_of(&self, mark: Mark) -> Seat {
        if mark == self.first_mark { Seat::First } else { Seat::Second }
    }

    pub fn mark_of(&self, seat: Seat) -> Mark {
        match seat {
            Seat::First => self.first_mark,
            Seat::Second => self.first_mark.opponent(),
        }
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.players[seat]
    }

    /// Returns the mark whose turn it is, or `None` once the game is over.
    pub fn mark_to_move(&self) -> Option<Mark> {
        if self.decision.is_some() { None } else { self.game.to_move() }
    }

    /// Returns the seat whose turn it is, or `None` once the game is over. In a Swap2 opening, a
    /// seat places both marks.
    pub fn seat_to_move(&self) -> Option<Seat> {
        let mark = self.mark_to_move()?;
        match self.swap2_stage() {
            Some(stage) if stage.is_openers() => Some(self.opener()),
            Some(_) => Some(self.opener().other()),
            None => Some(self.seat_of(mark)),
        }
    }

    /// Returns the player whose turn it is, or `None` once the game is over.
    pub fn player_to_move(&self) -> Option<Player> {
        Some(self.player(self.seat_to_move()?))
    }

    /// Whether `person` holds a seat, and is not just watching.
    pub fn seats(&self, person: Person) -> bool {
        self.players.contains(&Player::Person(person))
    }

    /// Returns the seat of `person`, unless they hold neither seat or both.
    pub fn only_seat_of(&self, person: Person) -> Option<Seat> {
        match self.players.map(|player| player == Player::Person(person)) {
            [true, false] => Some(Seat::First),
            [false, true] => Some(Seat::Second),
            _ => None,
        }
    }

    /// Whether no other person plays, so that `person` needs nobody's consent to undo.
    pub fn is_private_to(&self, person: Person) -> bool {
        self.players.iter().all(|&player| player.is_program() || player == Player::Person(person))
    }

    /// Whether the game's result moves the player up or down the ladder.
    pub fn is_on_the_ladder(&self) -> bool {
        matches!(self.players, [Player::OWNER, Player::Cpu(Cpu::Ladder(_))])
    }

    /// Whether giving the game up would be a loss on the ladder.
    pub fn has_a_rung_at_stake(&self) -> bool {
        self.is_on_the_ladder() && self.is_under_way() && self.kind == GameKind::Contest
    }

    pub fn is_between_people(&self) -> bool {
        !self.players.iter().any(|player| player.is_program())
    }

    pub fn is_between_programs(&self) -> bool {
        self.players.iter().all(|player| player.is_program())
    }

    pub fn has_a_bot(&self) -> bool {
        self.players.contains(&Player::Bot)
    }

    /// Returns the game as it goes into the record of `person`, where their seat is the first.
    pub fn as_seen_by(&self, person: Person) -> Self {
        let own_seat = self.only_seat_of(person).unwrap_or(Seat::First);
        let names = [own_seat, own_seat.other()].map(|seat| self.names[seat].clone());
        Self { first_mark: self.mark_of(own_seat), names, ..self.clone() }
    }

    /// Returns the least time before a CPU's mark.
    pub fn cpu_pause(&self) -> Duration {
        if self.is_between_programs() { CPU_PAUSE_WHEN_WATCHED } else { CPU_PAUSE }
    }

    /// Whether a mark that a person placed is on the board, or a choice that they made stands.
    pub fn has_a_persons_mark(&self) -> bool {
        let has_opened = !self.game.moves().is_empty();
        let has_answered = match self.swap2 {
            Some(swap2) => swap2.choices().next().is_some(),
            None => self.have_both_moved(),
        };
        let is_a_person = |seat| !self.player(seat).is_program();
        (has_opened && is_a_person(self.opener()))
            || (has_answered && is_a_person(self.opener().other()))
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() || !self.undone_choices.is_empty()
    }

    pub(in crate::play) fn forget_undone(&mut self) {
        self.undone.clear();
        self.undone_choices.clear();
    }

    /// Whether a person has played in this game, even if their marks were taken back.
    pub fn is_begun(&self) -> bool {
        self.has_a_persons_mark() || self.can_redo() || self.kind != GameKind::Contest
    }
}

/// One page of the finished games. A long history is read a page at a time, from the newest game.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Page {
    /// The games, the newest first.
    pub games: Vec<GameRecord>,
    /// How many lines of the file, or rows of the database, did not parse as a game.
    pub unreadable: u64,
    /// Where the next older page ends, if there is one.
    pub older: Option<PageCursor>,
}

/// Where a page ends: a byte offset in `record.txt`, or a game's id in a club's database. Only the
/// source that gave a cursor can interpret it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PageCursor(pub u64);
