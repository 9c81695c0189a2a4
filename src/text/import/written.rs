//! A game as a text gives it, and how that is checked against the rules.

use tictactoe::{Game, Rules, Square};

use super::line::score;
use super::{Conclusion, Imported, Names};
use crate::text::notation::{move_fault, read_size};
use crate::text::words::lower;

/// What a text says, which may not be legal.
#[derive(Default)]
pub struct Written {
    pub board: Option<Rules>,
    pub set_up: SetUp,
    pub moves: Vec<Square>,
    pub names: Names,
    /// The result and its cause, if the text gives both.
    pub ending: Option<Conclusion>,
}

/// The marks that stand on the board before the first move.
#[derive(Default)]
pub struct SetUp {
    pub x: Vec<Square>,
    pub o: Vec<Square>,
}

/// The point at which a written game could be played no further.
pub struct Stop {
    moves_played: usize,
    pub cause: String,
}

impl Written {
    pub fn play(&self, rules: Rules) -> Result<Imported, Stop> {
        let mut game = self.set_up.play(rules).map_err(|cause| Stop { moves_played: 0, cause })?;
        let set_up = game.moves().len();
        for (moves_played, &square) in self.moves.iter().enumerate() {
            if let Err(error) = game.play(square) {
                let cause = move_fault(moves_played + 1, &lower(square), error);
                return Err(Stop { moves_played, cause });
            }
        }

        if let Some(ending) = self.ending
            && let Err(objection) = ending.check(&game)
        {
            let stated = format!("{} {}", score(ending.winner), lower(ending.cause));
            let cause = format!("it ends \"{stated}\", but {objection}");
            return Err(Stop { moves_played: self.moves.len(), cause });
        }
        let ending = self.ending.or(Conclusion::on_board(&game));
        Ok(Imported { game, set_up, names: self.names.clone(), ending })
    }

    /// Tries the usual boards from the smallest up. If the game fits none, the error is from the
    /// board on which it got furthest, because that is the likeliest to be the real one.
    pub fn play_on_first_board_that_fits(&self) -> Result<Imported, String> {
        let mut boards = vec![Rules::CLASSIC, Rules::ULTIMATE, Rules::GOMOKU];
        boards.extend(read_size("20x20"));

        let mut most_played = None;
        let mut likeliest_cause = String::new();
        for rules in boards {
            let stop = match self.play(rules) {
                Ok(imported) => return Ok(imported),
                Err(stop) => stop,
            };
            if Some(stop.moves_played) > most_played {
                most_played = Some(stop.moves_played);
                likeliest_cause = format!("{} (read as {rules})", stop.cause);
            }
        }
        Err(likeliest_cause)
    }
}

impl SetUp {
    pub fn count(&self) -> usize {
        self.x.len() + self.o.len()
    }

    /// Makes up a game that leads to these marks.
    fn play(&self, rules: Rules) -> Result<Game, String> {
        let x_count = self.x.len();
        let o_count = self.o.len();
        if x_count != o_count && x_count != o_count + 1 {
            return Err(format!(
                "it sets up {x_count} X and {o_count} O, but X opens and they take turns"
            ));
        }
        if let Some(square) = self.x.iter().chain(&self.o).find(|&&at| !rules.contains(at)) {
            return Err(format!("it sets up {square}, which is off the board"));
        }

        // If the position has a line, a mark of that line has to come last, so each mark is tried
        // as the last in turn.
        let rotations = x_count.clamp(1, rules.squares().count());
        let game = (0..rotations).find_map(|rotation| self.play_rotated(rules, rotation));
        game.ok_or_else(|| "no game reaches the position that it sets up".into())
    }

    /// Plays the marks in turn. Each side begins `rotation` places into its list, and wraps around.
    fn play_rotated(&self, rules: Rules, rotation: usize) -> Option<Game> {
        let mut game = Game::new(rules);
        for played in 0..self.count() {
            let marks = if played % 2 == 0 { &self.x } else { &self.o };
            game.play(marks[(played / 2 + rotation) % marks.len()]).ok()?;
        }
        Some(game)
    }
}
