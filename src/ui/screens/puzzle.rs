//! A puzzle.

use super::PlayingScreen;
use crate::app::puzzle::{Attempt, Puzzling, Stage};
use crate::coach::{Puzzle, Ruling, mover_after};
use crate::text::words::capitalized;
use crate::ui::prelude::*;
use crate::ui::widgets::{Card, Dialog};

pub struct PuzzleScreen<'a>(pub &'a Puzzling, pub View<'a>);

impl StatefulWidget for PuzzleScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(puzzling, view @ View { model, theme }) = self;
        let (puzzle, attempt) = match &puzzling.stage {
            Stage::Set(puzzle, attempt) => (puzzle, &**attempt),
            Stage::Searching(_) => {
                return Card(&[Phrase::new("Making a puzzle")]).render(area, buffer);
            }
            Stage::NoneFound => {
                let words = capitalized(Puzzle::none_found(model.settings.rules));
                return Card(&[Phrase::new(words)]).render(area, buffer);
            }
        };
        match attempt {
            Attempt::Solving(playing) => PlayingScreen(playing, Some(heading(puzzle, model)), view)
                .render(area, buffer, targets),
            Attempt::Refuted(before, played, ruling, items) => {
                let defender = mover_after(before.moves().len() + 1);
                let short = match ruling {
                    Ruling::Wrong { reply: Some(reply), .. } => {
                        format!("{defender} answers {reply}")
                    }
                    _ => "The game is over".into(),
                };
                let why =
                    ruling.refutation(*played, defender).map(|why| Phrase::new(why).or(short));
                let question =
                    Dialog::new(Phrase::new("Not that way").styled(theme.accent()), items, view);
                Dialog { remark: why, ..question }.render(area, buffer, targets);
            }
            Attempt::Solved(items) => {
                Dialog::new(Phrase::new("Solved!").styled(theme.good_news()), items, view)
                    .render(area, buffer, targets);
            }
        }
    }
}

fn heading(puzzle: &Puzzle, model: &Model) -> Phrase {
    let (begun_at, now) = (puzzle.game.moves().len(), model.series.game().moves().len());
    let left = puzzle.wins_in.saturating_sub((now - begun_at) as u16 / 2);
    let short = format!("{} to win in {left}", mover_after(begun_at));
    match left == puzzle.wins_in {
        _ if !model.is_my_turn() => Phrase::new("Checking"),
        true if puzzle.was_missed => {
            Phrase::new(format!("{}: you missed this in a game", puzzle.title())).or(short)
        }
        true => Phrase::new(puzzle.title()).or(short),
        false => Phrase::new(format!("Right! Now win in {left}")).or(short),
    }
}
