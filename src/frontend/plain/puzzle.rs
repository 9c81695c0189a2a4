//! Puzzles as prompts and lines.

use std::io::{self, IsTerminal, Write};

use tictactoe::{Game, Level, Rules};

use super::{Form, Plain};
use crate::coach::{Puzzle, Ruling, ThinkOptions, TimeShare, mover_after};
use crate::frontend::failure::{Failure, warn};
use crate::play::{Fingerprint, GameRecord, Request, Series};
use crate::store::Store;

/// At a terminal, more are offered after the first.
pub fn run(
    rules: Rules,
    form: Form,
    options: ThinkOptions,
    mut store: Store,
) -> Result<(), Failure> {
    let mut plain = Plain::new(Series::of(GameRecord::puzzle(Game::new(rules))), form, options);
    for number in 0.. {
        let practice = store.practice(rules, options.recall())();
        let seed = options.seed().wrapping_add(number);
        let puzzle = Puzzle::find(&practice, seed, &options.budget(), TimeShare::WHOLE);
        let puzzle = puzzle.ok_or_else(|| Failure::Failed(Puzzle::none_found(rules)))?;
        if !plain.solve(&puzzle)? {
            break;
        }
        store.count_puzzle(rules, puzzle.was_missed.then(|| Fingerprint::of(&puzzle.game)));
        store.take_notices().iter().for_each(|notice| warn(notice));
        if !(io::stdin().is_terminal() && plain.agrees("Another puzzle?")?) {
            break;
        }
    }
    Ok(())
}

impl Plain {
    /// False if the player quits.
    fn solve(&mut self, puzzle: &Puzzle) -> Result<bool, Failure> {
        let (mut position, start) = (puzzle.game.clone(), puzzle.game.moves().len());
        let defender = mover_after(start + 1);
        if puzzle.was_missed {
            writeln!(self.out, "You missed this win in a game.")?;
        }
        while position.outcome().is_none() {
            self.sit_at(Series::of(GameRecord::puzzle(position.clone())));
            self.show_board()?;
            let wins_in = puzzle.wins_in - (position.moves().len() - start) as u16 / 2;
            writeln!(self.out, "{}", Puzzle { wins_in, ..puzzle.clone() }.title())?;
            let played = match self.ask()? {
                None => return Ok(false),
                Some(Request::Place(square)) => square,
                Some(_) => {
                    writeln!(self.out, "Not in a puzzle")?;
                    continue;
                }
            };
            if let Err(refusal) = self.request(Request::Place(played)) {
                writeln!(self.out, "{refusal}")?;
                continue;
            }
            let ruling =
                puzzle.judge(self.series.game(), &mut self.engine, &self.think_options.budget());
            if let Some(refutation) = ruling.refutation(played, defender) {
                writeln!(self.out, "{refutation}. Try again.")?;
                continue;
            }
            if let Ruling::Right(Some(reply)) = ruling {
                let _ = self.request(Request::PlaceForCpu(Level::Hard, reply));
                writeln!(self.out, "Right. {defender} plays {reply}")?;
            }
            position = self.series.game().clone();
        }
        self.show_board()?;
        writeln!(self.out, "Solved!")?;
        Ok(true)
    }
}
