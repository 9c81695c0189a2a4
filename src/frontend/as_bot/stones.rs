//! The board as Gomocup's protocol knows it: our stones and the opponent's, and no colours.

use tictactoe::{Game, Mark, Rules, Square};

use crate::bots::protocols::gomocup::format_square;
use crate::formats::import::SetUp;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Us,
    Opponent,
}

/// The stones, in the order in which they were given.
#[derive(Debug, Clone, Default)]
pub struct StoneList(Vec<(Square, Side)>);

impl StoneList {
    pub fn of_game(game: &Game, our_mark: Mark) -> Self {
        let side_of = |square| {
            if game.mark_at(square) == Some(our_mark) { Side::Us } else { Side::Opponent }
        };
        Self(game.moves().iter().map(|&square| (square, side_of(square))).collect())
    }

    pub fn add(&mut self, square: Square, side: Side) -> Result<(), String> {
        if self.index_of(square).is_some() {
            return Err(format!("{} is taken", format_square(square)));
        }
        self.0.push((square, side));
        Ok(())
    }

    pub fn remove(&mut self, square: Square) -> Result<(), String> {
        let index = self.index_of(square).ok_or(format!("{} is empty", format_square(square)))?;
        self.0.remove(index);
        Ok(())
    }

    /// Returns a game with these stones in which we are to move.
    pub fn game(&self, rules: Rules) -> Result<Game, String> {
        if let Some(&(square, _)) = self.0.iter().find(|&&(square, _)| !rules.contains(square)) {
            return Err(format!("{} is off the board", format_square(square)));
        }
        let ours = self.of(Side::Us);
        let theirs = self.of(Side::Opponent);
        let set_up = if ours.len() == theirs.len() {
            SetUp { x: ours, o: theirs }
        } else if ours.len() + 1 == theirs.len() {
            SetUp { x: theirs, o: ours }
        } else {
            let (ours, theirs) = (ours.len(), theirs.len());
            return Err(format!(
                "it cannot be my turn with {ours} of my stones and {theirs} others"
            ));
        };
        set_up.play(rules).ok_or_else(|| "no game reaches the position that it sets up".into())
    }

    fn of(&self, wanted: Side) -> Vec<Square> {
        self.0.iter().filter(|&&(_, side)| side == wanted).map(|&(square, _)| square).collect()
    }

    fn index_of(&self, wanted: Square) -> Option<usize> {
        self.0.iter().position(|&(square, _)| square == wanted)
    }
}
