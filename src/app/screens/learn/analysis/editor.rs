//! Sets up a position, with any marks and either side to move.

use tictactoe::{Game, Mark, Square, StartError, StartPosition};

use crate::app::Step;
use crate::play::SmallBoard;

/// The position being set up. It can always be played from, because a change that would end the
/// game, or that its rule makes impossible, is refused.
#[derive(Debug)]
pub struct Editor {
    pub game: Game,
    pub start: StartPosition,
    /// The position that the editor began with.
    original: StartPosition,
}

impl Editor {
    /// Begins from a position or, if the game is over there, from the one before it.
    pub fn new(position: &Game) -> Self {
        let mut game = position.clone();
        if game.outcome().is_some() {
            game.undo();
        }

        let mut start = StartPosition::default();
        for square in game.rules().squares() {
            start.marks.extend(game.mark_at(square).map(|mark| (square, mark)));
        }
        start.to_move = game.to_move().unwrap_or(Mark::X);
        if let [board] = SmallBoard::open(&game)[..] {
            start.next_board = Some(board.first);
        }
        Self { game, original: start.clone(), start }
    }

    pub fn has_changes(&self) -> bool {
        self.start != self.original
    }

    /// Changes a square from empty to X, to O, and back to empty. If one of those is refused, the
    /// square goes on to the next, and the error says why.
    pub fn cycle_square(&mut self, square: Square) -> Result<(), StartError> {
        let contents = [None, Some(Mark::X), Some(Mark::O)];
        let next = Step::Next.cycle(&contents, self.game.mark_at(square));
        let Err(refusal) = self.put(square, next) else {
            return Ok(());
        };
        self.put(square, Step::Next.cycle(&contents, next))?;
        Err(refusal)
    }

    fn put(&mut self, square: Square, content: Option<Mark>) -> Result<(), StartError> {
        let mut start = self.start.clone();
        match content {
            Some(mark) => start.marks.insert(square, mark),
            None => start.marks.remove(&square),
        };
        if self.change_to(start.clone()).is_ok() {
            return Ok(());
        }
        // A mark may close the small board that was to be played next, which frees the choice.
        start.next_board = None;
        self.change_to(start)
    }

    pub fn switch_side(&mut self) -> Result<(), StartError> {
        let mut start = self.start.clone();
        start.to_move = start.to_move.opponent();
        self.change_to(start)
    }

    /// Cycles Ultimate's next board through a free choice and the boards that are open.
    pub fn step_next_board(&mut self, step: Step) -> Result<(), StartError> {
        let corners = SmallBoard::all(self.game.rules()).into_iter().map(|board| board.first);
        let mut choices = vec![None];
        choices.extend(
            corners.filter(|&corner| self.game.small_board_outcome(corner).is_none()).map(Some),
        );

        let mut start = self.start.clone();
        start.next_board = step.cycle(&choices, start.next_board);
        self.change_to(start)
    }

    pub fn clear(&mut self) {
        self.game = Game::new(self.game.rules());
        self.start = StartPosition::default();
    }

    fn change_to(&mut self, start: StartPosition) -> Result<(), StartError> {
        self.game = Game::from_start(self.game.rules(), start.clone())?;
        self.start = start;
        Ok(())
    }
}
