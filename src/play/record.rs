//! One game, as it is played, saved, counted and reviewed.

use std::time::{Duration, SystemTime};

use tictactoe::{Game, Level, Mark, Outcome, Rules, Square};

use super::{Name, Person, Player, Seat};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameRecord {
    /// The rules and the moves.
    pub game: Game,
    pub players: [Player; 2],
    /// At a club, what each is called.
    pub names: [Option<Name>; 2],
    /// The first seat's mark.
    pub first_mark: Mark,
    /// Moves that were taken back; the last is the next to be redone.
    pub undone: Vec<Square>,
    /// Undo or the coach was used.
    pub assisted: bool,
    /// The game has ended once, so later endings count nothing.
    pub counted: bool,
    /// It is neither kept nor counted.
    pub is_puzzle: bool,
    /// The result and the time of a game that was read from the record.
    pub result: Option<Outcome>,
    pub time: Option<SystemTime>,
}

impl GameRecord {
    pub fn new(rules: Rules, players: [Player; 2], first_mark: Mark) -> Self {
        let (game, undone) = (Game::new(rules), Vec::new());
        let (result, time) = (None, None);
        Self {
            game,
            players,
            names: [None, None],
            first_mark,
            undone,
            assisted: false,
            counted: false,
            is_puzzle: false,
            result,
            time,
        }
    }

    /// A position to be solved against the best defence.
    pub fn puzzle(game: Game) -> Self {
        let (players, mover) = ([Player::LOCAL, Player::Cpu(Level::Hard)], game.to_move());
        let blank = Self::new(game.rules(), players, mover.unwrap_or(Mark::X));
        Self { game, counted: true, is_puzzle: true, ..blank }
    }

    pub fn seat_of(&self, mark: Mark) -> Seat {
        if mark == self.first_mark { Seat::First } else { Seat::Second }
    }

    pub fn mark_of(&self, seat: Seat) -> Mark {
        if seat == Seat::First { self.first_mark } else { self.first_mark.opponent() }
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.players[seat as usize]
    }

    pub fn player_to_move(&self) -> Option<Player> {
        self.game.to_move().map(|mark| self.player(self.seat_of(mark)))
    }

    /// The seat of someone who holds one and not the other.
    pub fn only_seat_of(&self, person: Person) -> Option<Seat> {
        let seat = Seat::BOTH.into_iter().find(|&seat| self.player(seat) == Player::Person(person));
        seat.filter(|_| self.players[0] != self.players[1])
    }

    /// Whether nobody else plays, so that `person` needs no one's consent.
    pub fn is_private_to(&self, person: Person) -> bool {
        self.players.iter().all(|&each| each.level().is_some() || each == Player::Person(person))
    }

    /// The game as it goes into the record of `person`, whose seat is always the first there.
    pub fn as_seen_by(&self, person: Person) -> Self {
        let own_mark = self.only_seat_of(person).map(|seat| self.mark_of(seat));
        Self {
            first_mark: own_mark.unwrap_or(self.first_mark),
            names: [None, None],
            ..self.clone()
        }
    }

    pub fn seats(&self, person: Person) -> bool {
        self.players.contains(&Player::Person(person))
    }

    pub fn is_between_cpus(&self) -> bool {
        self.players.iter().all(|player| player.level().is_some())
    }

    /// Whether it is saved while it goes on, and recorded when it ends.
    pub fn is_kept(&self) -> bool {
        !self.is_between_cpus() && !self.is_puzzle
    }

    /// The least time before a CPU's mark, so that each move can be seen.
    pub fn cpu_pause(&self) -> Duration {
        Duration::from_millis(if self.is_between_cpus() { 800 } else { 300 })
    }

    pub fn has_a_persons_mark(&self) -> bool {
        let mut placed = [Mark::X, Mark::O].into_iter().take(self.game.moves().len());
        placed.any(|mark| self.player(self.seat_of(mark)).level().is_none())
    }

    /// Whether a person has placed a mark, even one that was taken back.
    pub fn is_begun(&self) -> bool {
        self.has_a_persons_mark() || !self.undone.is_empty() || self.counted
    }

    /// Takes the place of the game on the same board, in a list that has the latest first.
    pub fn put_first_in(&self, games: &mut Vec<Self>) {
        games.retain(|other| other.game.rules() != self.game.rules());
        games.insert(0, self.clone());
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.result.or(self.game.outcome())? {
            Outcome::Win(mark) => Some(self.seat_of(mark)),
            Outcome::Draw => None,
        }
    }
}

/// A stretch of the record, the newest game first.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Page {
    pub games: Vec<GameRecord>,
    /// Lines that hold no whole game.
    pub unreadable: u64,
    /// Where the page after this one ends, if there is one.
    pub older: Option<Bookmark>,
}

/// A place in the record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bookmark(pub u64);
