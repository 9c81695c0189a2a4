//! Why a move is good, in the game's own terms.

use std::fmt;

use tictactoe::{Analysis, Game, Mark, Outcome, Rules, Square};

use super::Chance;
use super::lines::{completing_boards, gap_in, nearly_made, open_runs};
use crate::play::SmallBoard;
use crate::text::words::{moves_to_win, number_word};

/// Each reads after "It" or a square. A length is how many marks a shape has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Wins,
    MakesTwoThreats,
    WinsIn(u16),
    /// Proven, though not how soon at the soonest.
    StartsAForcedWin,
    /// The opponent could win on this square.
    Blocks {
        length: Option<u8>,
    },
    StopsAFork,
    HoldsTheDraw,
    LosesLatest,
    Hopeless,
    MakesAThreat {
        length: u8,
    },
    BlocksOpenRun {
        length: u8,
    },
    MakesOpenRun {
        length: u8,
    },
    TakesABoard,
    SavesABoard,
    SendsWhereNothingIsTaken,
    KeepsAFreeChoice,
    /// There is nothing to name but the chance, and with no search not even that.
    Estimate(Option<Chance>),
}

/// The alternate form fits 20 columns after "It".
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = |verb, kind, length: u8| {
            let name = format!("{kind}{}", number_word(length));
            let article = if name.starts_with(['e', 'o']) { "an" } else { "a" };
            (format!("{verb} {article} {name}"), format!("{verb} {name}"))
        };
        let (long, short) = match *self {
            Self::Wins => ("wins", None),
            Self::MakesTwoThreats => ("makes two threats", None),
            Self::WinsIn(moves) => (&*format!("wins in {moves}"), None),
            Self::StartsAForcedWin => ("starts a forced win", Some("forces a win")),
            Self::Blocks { length: None } => ("blocks", None),
            Self::Blocks { length: Some(length) } => (&*shape("blocks", "", length).0, None),
            Self::StopsAFork => ("stops a fork", None),
            Self::HoldsTheDraw => ("holds the draw", None),
            Self::LosesLatest => ("delays the loss", None),
            Self::Hopeless => ("loses, as all do", None),
            Self::MakesAThreat { length } => (&*shape("makes", "", length).0, None),
            Self::BlocksOpenRun { length } => {
                (&*shape("blocks", "open ", length).0, Some(&*shape("blocks", "open ", length).1))
            }
            Self::MakesOpenRun { length } => {
                (&*shape("makes", "open ", length).0, Some(&*shape("makes", "open ", length).1))
            }
            Self::TakesABoard => ("takes a small board", Some("takes a board")),
            Self::SavesABoard => ("saves a small board", Some("saves a board")),
            Self::SendsWhereNothingIsTaken => {
                ("sends them where nothing can be taken", Some("gives no board"))
            }
            Self::KeepsAFreeChoice => ("keeps a free choice from them", Some("gives no choice")),
            Self::Estimate(None) => ("is a best guess", None),
            Self::Estimate(Some(chance)) => {
                (&*format!("has a chance of {chance}"), Some(&*format!("scores {chance:#}")))
            }
        };
        f.write_str(short.filter(|_| f.alternate()).unwrap_or(long))
    }
}

/// A reason, and the squares that it is about.
type Found = Option<(Reason, Vec<Square>)>;

/// A legal move, with the positions around it.
struct Move<'a> {
    before: &'a Game,
    after: Game,
    mover: Mark,
    square: Square,
    analysis: &'a Analysis,
}

/// The most telling reason that is true of a move. `analysis` is of the position before it.
pub fn explain(before: &Game, analysis: &Analysis, square: Square) -> (Reason, Vec<Square>) {
    let chance = analysis.chance_of(square).map(Chance::new);
    let found = before.to_move().zip(before.after(square).ok()).and_then(|(mover, after)| {
        let it = Move { before, after, mover, square, analysis };
        let by_sight = || match before.rules() {
            Rules::ULTIMATE => it.on_small_boards(),
            Rules::MISERE => None,
            _ => it.on_a_grid(),
        };
        it.winning().or_else(|| it.blocking()).or_else(|| it.proven()).or_else(by_sight)
    });
    let (reason, mut about) = found.unwrap_or(match chance {
        Some(Chance::LOSS) => (Reason::Estimate(None), Vec::new()),
        chance => (Reason::Estimate(chance), Vec::new()),
    });
    about.sort_unstable();
    about.dedup();
    (reason, about)
}

/// The lines of the two or more threats that the mark on `square` makes.
fn fork(game: &Game, square: Square) -> Option<Vec<Square>> {
    let mark = game
        .mark_at(square)
        .filter(|_| ![Rules::ULTIMATE, Rules::MISERE].contains(&game.rules()))?;
    let lines = nearly_made(game, mark, square);
    let gap = |line: &Vec<Square>| gap_in(game, mark, line);
    lines.iter().any(|line| gap(line) != gap(&lines[0])).then(|| lines.concat())
}

impl Move<'_> {
    /// The lines that `mark` would complete on this square.
    fn completed_by(&self, mark: Mark) -> Option<Vec<Square>> {
        Some(nearly_made(self.before, mark, self.square).concat()).filter(|lines| !lines.is_empty())
    }

    /// On the smallest boards a shape has no name.
    fn length_of_shape(&self, lacking: u8) -> Option<u8> {
        let length = self.before.rules().line_length();
        (length > 3).then_some(length - lacking)
    }

    fn winning(&self) -> Found {
        if self.after.outcome() == Some(Outcome::Win(self.mover)) {
            return Some((Reason::Wins, self.completed_by(self.mover)?));
        }
        self.analysis.chance_of(self.square).filter(|&chance| chance == 1.0)?;
        if let Some(lines) = fork(&self.after, self.square) {
            return Some((Reason::MakesTwoThreats, lines));
        }
        let value = self.analysis.value_of(self.square);
        let reason = value
            .map_or(Reason::StartsAForcedWin, |it| Reason::WinsIn(moves_to_win(it, self.mover)));
        let line = Some(self.analysis.line()).filter(|line| line.first() == Some(&self.square));
        Some((reason, line.unwrap_or_default().iter().step_by(2).copied().collect()))
    }

    fn blocking(&self) -> Found {
        let (rules, opponent) = (self.before.rules(), self.mover.opponent());
        let is_decisive = SmallBoard::around(rules, self.square)
            .is_none_or(|board| completing_boards(self.before, opponent).contains(&board));
        let lines =
            self.completed_by(opponent).filter(|_| is_decisive && rules != Rules::MISERE)?;
        Some((Reason::Blocks { length: self.length_of_shape(1) }, lines))
    }

    fn proven(&self) -> Found {
        let value = self.analysis.value_of(self.square)?;
        let reason = match value.outcome() {
            Outcome::Draw => {
                let fork = self.fork_allowed_by_another_move();
                return Some(fork.map_or((Reason::HoldsTheDraw, Vec::new()), |lines| {
                    (Reason::StopsAFork, lines)
                }));
            }
            _ if self.analysis.moves().all(|(_, other)| other == Some(value)) => Reason::Hopeless,
            _ if self.analysis.best().contains(&self.square) && self.analysis.value().is_some() => {
                Reason::LosesLatest
            }
            _ => return None,
        };
        Some((reason, Vec::new()))
    }

    /// It prefers a fork that this move stands in the way of, as that is the easiest to see.
    fn fork_allowed_by_another_move(&self) -> Option<Vec<Square>> {
        // The move, a fork, a block and the win.
        let loses_in_four = |other| {
            let value = self.analysis.value_of(other);
            value.is_some_and(|it| {
                it.outcome() == Outcome::Win(self.mover.opponent()) && it.plies() == 4
            })
        };
        let careless = self.before.legal_moves().filter(|&other| loses_in_four(other));
        let forks = careless.filter_map(|other| self.before.after(other).ok()).flat_map(|game| {
            Vec::from_iter(
                game.legal_moves().filter_map(|reply| fork(&game.after(reply).ok()?, reply)),
            )
        });
        forks.min_by_key(|lines| !lines.contains(&self.square))
    }

    fn on_a_grid(&self) -> Found {
        let (length, opponent) = (self.length_of_shape(2)?, self.mover.opponent());
        let threats = nearly_made(&self.after, self.mover, self.square).concat();
        if !threats.is_empty() {
            return Some((Reason::MakesAThreat { length: length + 1 }, threats));
        }
        let marks_in = |run: &[Square], mark| {
            Vec::from_iter(
                run.iter().copied().filter(|&square| self.after.mark_at(square) == Some(mark)),
            )
        };
        // The same marks may still be open on their other side.
        let is_closed = |marks: &Vec<Square>| {
            open_runs(&self.after, opponent, marks[0])
                .iter()
                .all(|run| marks_in(run, opponent) != *marks)
        };
        let theirs = open_runs(self.before, opponent, self.square);
        if let Some(marks) = theirs.iter().map(|run| marks_in(run, opponent)).find(is_closed) {
            return Some((Reason::BlocksOpenRun { length }, marks));
        }
        let own = marks_in(&open_runs(&self.after, self.mover, self.square).concat(), self.mover);
        (!own.is_empty()).then_some((Reason::MakesOpenRun { length }, own))
    }

    fn on_small_boards(&self) -> Found {
        let (rules, opponent) = (self.before.rules(), self.mover.opponent());
        let can_take = |game: &Game, board: SmallBoard| {
            board.squares(rules).any(|square| !nearly_made(game, opponent, square).is_empty())
        };
        if let Some(lines) = self.completed_by(self.mover) {
            return Some((Reason::TakesABoard, lines));
        }
        let here = SmallBoard::around(rules, self.square)?;
        if let Some(lines) = self.completed_by(opponent).filter(|_| !can_take(&self.after, here)) {
            return Some((Reason::SavesABoard, lines));
        }
        // Where it sends the opponent is a reason only if another move would do worse.
        let [there] = SmallBoard::open(&self.after)[..] else { return None };
        let others = Vec::from_iter(
            self.before.legal_moves().filter_map(|other| self.before.after(other).ok()),
        );
        let gives_a_board =
            |game: &Game| SmallBoard::open(game).into_iter().any(|board| can_take(game, board));
        let reason = if !can_take(&self.after, there) && others.iter().any(gives_a_board) {
            Reason::SendsWhereNothingIsTaken
        } else if others.iter().any(|game| SmallBoard::open(game).len() > 1) {
            Reason::KeepsAFreeChoice
        } else {
            return None;
        };
        Some((reason, there.squares(rules).collect()))
    }
}
