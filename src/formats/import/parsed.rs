//! A game that has been parsed, and its validation by replaying it under the rules.

use tictactoe::{Game, Mark, MoveError, Rules, Square, StartPosition};

use super::board::{BoardCandidates, ParsedBoard, note_on_assuming};
use super::positions::captions::Captions;
use super::positions::set_up::SetUp;
use super::positions::ultimate_order;
use super::share_line::score;
use super::{Conclusion, ForbiddenMove, Imported, Names, Note};
use crate::play::Cause;
use crate::text::notation::move_error;
use crate::text::words::lower;

pub const NO_MOVES: &str = "it holds no moves";
pub const ENDED_AT_ONCE: &str = "it holds no moves, as it ended before the first";

const ADD_THE_MOVER: &str = "add a line that says whose turn it is, such as \"O to move\"";
const NO_NEXT_BOARD: &str = "it does not say where Ultimate is played next; \
    add a line such as \"Play in D4-F6\", or give the moves";

/// The output of a parser. Its moves have not been validated, and may be illegal.
#[derive(Default)]
pub struct ParsedGame {
    pub board: ParsedBoard,
    pub set_up: SetUp,
    /// Whether the text marks the set-up as the opening that a referee gave both players.
    pub has_marked_opening: bool,
    /// The side to move after the set-up, if the text says.
    pub first_mover: Option<Mark>,
    pub start: Option<StatedStart>,
    /// Only a position has captions. Its set-up is unordered.
    pub captions: Option<Captions>,
    pub moves: Vec<Square>,
    pub names: Names,
    pub result: StatedResult,
    /// These notes concern the result, and are dropped if the moves show it.
    pub notes: Vec<Note>,
    /// These notes say what had to be assumed to parse the moves.
    pub assumptions: Vec<Note>,
}

/// A text's statement that its set-up is a start position, even if moves could lead to it.
#[derive(Clone, Copy)]
pub struct StatedStart {
    /// A square of the small board that Ultimate is played in next, or `None` for any.
    pub next_board: Option<Square>,
}

/// What a text says of the game's result.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
pub enum StatedResult {
    /// The text is only moves or a position, so the game may still be going on.
    #[default]
    Nothing,
    /// The text is a record of a game, and gives no result.
    Unknown,
    /// Other programs are loose with results, so the moves override this one.
    Loosely(Conclusion),
    /// The text has a result and its cause as we write them, and the moves have to agree.
    Exactly(Conclusion),
}

/// Why the replay of a parsed game failed, and how far it got.
struct ReplayError {
    moves_played: usize,
    cause: String,
}

impl ParsedGame {
    /// Returns a position with no moves. `given` is the board that the player gave.
    pub fn position(set_up: SetUp, captions: Captions, given: Option<Rules>) -> Self {
        let board = ParsedBoard { rule: captions.rule(given), ..ParsedBoard::default() };
        let first_mover = captions.mover();
        Self { board, set_up, first_mover, captions: Some(captions), ..Self::default() }
    }

    /// Returns the mark that the next move would place.
    pub fn next_mark(&self) -> Mark {
        let first = self.first_mover.or(self.set_up.mover_by_count()).unwrap_or(Mark::X);
        if self.moves.len().is_multiple_of(2) { first } else { first.opponent() }
    }

    /// Returns the number of the next move. Set-up stones count if they were placed in turns.
    pub fn next_move_number(&self) -> usize {
        if self.is_set_up_in_turns() { self.marks_placed() + 1 } else { self.moves.len() + 1 }
    }

    /// Whether the set-up has the numbers of stones and the side to move that a game would give it.
    fn is_set_up_in_turns(&self) -> bool {
        let Some(mover) = self.set_up.mover_by_count() else {
            return false;
        };
        self.start.is_none() && self.first_mover.is_none_or(|stated| stated == mover)
    }

    pub fn marks_placed(&self) -> usize {
        self.set_up.count() + self.moves.len()
    }

    /// Takes this many of the first moves as a set opening, which no player chose for their own
    /// side.
    pub fn set_opening(&mut self, stones: usize) {
        self.set_up = SetUp::in_turn(&self.moves[..stones]);
        self.moves.drain(..stones);
    }

    /// Plays the game on its own board, or else on `given`, or else on the first that fits.
    pub fn play(&self, given: Option<Rules>) -> Result<Imported, String> {
        match self.board.candidates(given)? {
            BoardCandidates::Known(rules) => self.play_on(rules).map_err(|error| error.cause),
            BoardCandidates::Assumed(boards) => self.play_on_first_that_fits(&boards),
        }
    }

    /// If the game fits no board, the error is from the one on which it got furthest, because that
    /// is the likeliest to be the real one.
    fn play_on_first_that_fits(&self, boards: &[Rules]) -> Result<Imported, String> {
        let mut most_played = None;
        let mut likeliest_cause = String::new();
        for &rules in boards {
            let error = match self.play_on(rules) {
                Ok(mut imported) => {
                    imported.notes.extend(note_on_assuming(rules));
                    return Ok(imported);
                }
                Err(error) => error,
            };
            if Some(error.moves_played) > most_played {
                most_played = Some(error.moves_played);
                likeliest_cause = format!("{} (read as {rules})", error.cause);
            }
        }
        Err(likeliest_cause)
    }

    fn play_on(&self, rules: Rules) -> Result<Imported, ReplayError> {
        let mut game = self.play_set_up(rules).map_err(|cause| {
            // A board that has room for the marks is likelier to be the real one. Ultimate is not,
            // as its positions have captions that name it.
            let has_room = self.set_up.squares().all(|square| rules.contains(square));
            let is_likely = has_room && rules.small_board_side().is_none();
            ReplayError { moves_played: if is_likely { self.set_up.count() } else { 0 }, cause }
        })?;
        let set_up = game.moves().len();
        let mut foul = None;
        for (index, &square) in self.moves.iter().enumerate() {
            let moves_played = self.set_up.count() + index;
            let is_last = index + 1 == self.moves.len();
            match game.play(square) {
                Ok(()) => {}
                Err(MoveError::Forbidden(_, kind)) if is_last => {
                    foul = Some(ForbiddenMove { square, kind });
                }
                Err(error) => {
                    let cause = move_error(set_up + index + 1, &lower(square), error);
                    return Err(ReplayError { moves_played, cause });
                }
            }
        }

        let mut imported = Imported::from(game);
        imported.set_up = set_up;
        imported.names = self.names.clone();
        imported.notes.extend(self.board.note());
        imported.notes.extend(self.assumptions.iter().cloned());
        if self.first_mover.or(self.set_up.mover_by_count()).is_none() {
            imported.notes.push(Note::XAssumedToMove);
        }
        imported.foul = foul;
        if foul.is_some() {
            imported.ending = Some(Conclusion::FOUL);
        }
        self.conclude(&mut imported)
            .map_err(|cause| ReplayError { moves_played: self.marks_placed(), cause })?;
        Ok(imported)
    }

    /// Returns the set-up as moves if some order of them reaches it, or else as a start position.
    fn play_set_up(&self, rules: Rules) -> Result<Game, String> {
        self.set_up.check(rules)?;
        let in_turns = if self.is_set_up_in_turns() { self.play_in_turns(rules) } else { None };
        let game = match in_turns {
            Some(game) => game,
            None => Game::from_start(rules, self.start_position(rules)?)
                .map_err(|cause| format!("its position cannot be played: {cause}"))?,
        };
        if let Some(captions) = &self.captions {
            captions.check(&game)?;
        }
        Ok(game)
    }

    fn play_in_turns(&self, rules: Rules) -> Option<Game> {
        match &self.captions {
            Some(captions) if rules.small_board_side().is_some() => {
                ultimate_order::play(&self.set_up, rules, captions.next_board())
            }
            _ => self.set_up.play(rules),
        }
    }

    /// A record is read even if it leaves the turn open. Whoever typed a diagram can add a line.
    fn start_position(&self, rules: Rules) -> Result<StartPosition, String> {
        let mover = self.first_mover.or(self.set_up.mover_by_count());
        let mut start = StartPosition::default();
        start.marks = self.set_up.marks();
        start.to_move = mover.unwrap_or(Mark::X);
        start.next_board = self.start.and_then(|stated| stated.next_board);
        if let Some(captions) = &self.captions {
            if mover.is_none() {
                let [x, o] = [self.set_up.x.len(), self.set_up.o.len()];
                return Err(format!("it sets up {x} X and {o} O, so {ADD_THE_MOVER}"));
            }
            if rules.small_board_side().is_some() {
                start.next_board = captions.next_board().ok_or(NO_NEXT_BOARD)?.square();
            }
        }
        Ok(start)
    }

    /// Gives `imported`, which has only the ending that its moves show, the result that is stated.
    fn conclude(&self, imported: &mut Imported) -> Result<(), String> {
        match (self.result, imported.ending) {
            (StatedResult::Nothing, _) | (StatedResult::Unknown, Some(_)) => return Ok(()),
            (StatedResult::Loosely(stated), Some(shown)) => {
                if stated.winner != shown.winner {
                    imported.notes.push(Note::ResultOverruled(stated.winner));
                }
                return Ok(());
            }
            (StatedResult::Unknown, None) => imported.notes.push(Note::UnknownResult),
            (StatedResult::Loosely(stated), None) => {
                let cause = stated.cause.filter(|_| stated.check(&imported.game).is_ok());
                imported.ending = Some(Conclusion { cause, ..stated });
            }
            (StatedResult::Exactly(stated), _) => {
                check_exact(stated, imported)?;
                imported.ending = Some(stated);
            }
        }

        // The notes of a format concern a result that the moves do not show.
        imported.notes.extend(self.notes.iter().cloned());
        if imported.foul.is_none() {
            imported.notes.extend(forbidden_block(&imported.game));
        }
        Ok(())
    }
}

fn check_exact(stated: Conclusion, imported: &Imported) -> Result<(), String> {
    let verdict = match imported.foul {
        Some(_) if stated == Conclusion::FOUL => Ok(()),
        Some(_) => Err(format!("the moves end in a {}, and O wins", lower(Cause::Foul))),
        None => stated.check(&imported.game),
    };
    verdict.map_err(|objection| {
        let cause = stated.cause.map(lower).unwrap_or_default();
        format!("it ends \"{} {cause}\", but {objection}", score(stated.winner))
    })
}

/// A judge may remove a foul before saving the game. This finds the foul that X was driven to.
fn forbidden_block(game: &Game) -> Option<Note> {
    let fives_of = |mark| {
        let squares = game.rules().squares();
        squares.filter(|&square| game.completes_a_line(mark, square)).collect::<Vec<_>>()
    };
    if game.to_move() != Some(Mark::X) {
        return None;
    }
    let [block] = fives_of(Mark::O)[..] else {
        return None;
    };
    let foul = game.foul_at(block)?;
    fives_of(Mark::X).is_empty().then_some(Note::BlockIsForbidden(block, foul))
}
