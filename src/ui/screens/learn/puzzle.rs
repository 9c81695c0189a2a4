//! Draws a puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};
use tictactoe::{Game, Square};

use crate::app::Model;
use crate::app::screens::learn::puzzle::{Attempt, Puzzles, Stage};
use crate::coach::{Finish, Puzzle, Ruling};
use crate::text::words::capitalized;
use crate::ui::phrase::Phrase;
use crate::ui::screens::playing::PlayingScreen;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Card, Dialog, Tone};

/// The search for a puzzle, the puzzle itself, or how an attempt at it has turned out.
pub struct PuzzleScreen<'a> {
    pub puzzles: &'a Puzzles,
    pub view: View<'a>,
}

impl StatefulWidget for PuzzleScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let theme = self.view.theme;
        match &self.puzzles.stage {
            Stage::ReadingPractice | Stage::Searching(_) => {
                Card { phrases: &[Phrase::new("Making a puzzle")], theme }.render(area, buffer);
            }
            Stage::NoneFound => {
                let words = capitalized(Puzzle::none_found(self.view.model.settings.rules));
                Card { phrases: &[Phrase::new(words)], theme }.render(area, buffer);
            }
            Stage::Set { puzzle, attempt } => {
                self.render_attempt(puzzle, attempt, area, buffer, targets);
            }
        }
    }
}

impl PuzzleScreen<'_> {
    fn render_attempt(
        &self,
        puzzle: &Puzzle,
        attempt: &Attempt,
        area: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let view = self.view;
        match attempt {
            Attempt::Solving(playing) => {
                let task = Some(task(puzzle, view.model));
                PlayingScreen { playing, task, view }.render(area, buffer, targets);
            }
            Attempt::Refuted { before, played, ruling, items } => {
                let headline = Phrase::new("Not quite");
                let why = why_wrong(before, *played, ruling);
                Dialog::new(headline, items, view).with_remark(why).render(area, buffer, targets);
            }
            Attempt::Won { items } if self.puzzles.has_had_a_tip => {
                let why = Phrase::new("You had a tip, so this one does not count");
                let dialog = Dialog::new(Phrase::new("That wins"), items, view);
                let dialog = dialog.with_remark(Some(why.or_short("Tips do not count")));
                dialog.render(area, buffer, targets);
            }
            Attempt::Won { items } => {
                let dialog = Dialog::new(Phrase::new("Solved!"), items, view);
                let how = Finish::of(view.model.table.series.game())
                    .map(|finish| finish.wording().into());
                dialog.with_tone(Tone::GoodNews).with_remark(how).render(area, buffer, targets);
            }
        }
    }
}

/// Says what the player has yet to do.
fn task(puzzle: &Puzzle, model: &Model) -> Phrase {
    if !model.table.is_my_turn() {
        return Phrase::new("Checking");
    }

    let moves_at_start = puzzle.game.moves().len();
    let own_moves_made = (model.table.series.game().moves().len() - moves_at_start) as u16 / 2;
    let moves_left = puzzle.wins_in.saturating_sub(own_moves_made);

    let long = if moves_left < puzzle.wins_in {
        format!("Right! Now win in {moves_left}")
    } else if puzzle.was_missed {
        format!("{}: you missed this in a game", puzzle.title())
    } else {
        puzzle.title()
    };
    let solver = puzzle.solver();
    Phrase::new(long).or_short(format!("{solver} to win in {moves_left}"))
}

/// Says why the move that was played in the position `before` does not win.
fn why_wrong(before: &Game, played: Square, ruling: &Ruling) -> Option<Phrase> {
    let defender = before.mover_after(before.moves().len() + 1);
    let long = ruling.refutation(played, defender)?;
    let short = match ruling {
        Ruling::Wrong { reply: Some(reply), .. } => format!("{defender} answers {reply}"),
        _ => "The game is over".to_owned(),
    };
    Some(Phrase::new(long).or_short(short))
}
