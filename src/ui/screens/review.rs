//! The review, which is a part of the Result screen.

use tictactoe::Game;

use crate::coach::{JudgedMove, Review, Verdict};
use crate::text::words::{any_of, counted, joined};
use crate::ui::prelude::*;
use crate::ui::widgets::{Board, Header, Headline, Panel, news};

/// More than this many alternatives are marked on the board but not named.
const MOST_NAMED: usize = 4;

/// The review if it is ready, and the number of the move on show.
pub struct ReviewScreen<'a>(pub Option<&'a Review>, pub usize, pub View<'a>);

impl StatefulWidget for ReviewScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(review, index, view @ View { model, theme }) = self;
        let whole = model.series.game();
        let Some(layout) = GameLayout::plan(whole.rules(), area) else { return };
        let GameLayout { header, headline, board, panel, alignment } = layout;
        Header(view).render(header, buffer);
        let Some((review, step)) = review.and_then(|it| Some((it, it.moves.get(index)?))) else {
            Board::new(whole, board, theme).render(board.area(), buffer);
            Panel(&[Phrase::new("Coach is thinking")], alignment).render(panel, buffer);
            return Headline(Phrase::new("Review"), alignment).render(headline, buffer);
        };
        let mut game = Game::new(whole.rules());
        whole.moves()[..=index].iter().for_each(|&square| _ = game.play(square));
        let (cursor, notes) = (Some(step.played), Some((step.mover, step.better.clone())));
        Board { cursor, notes, ..Board::new(&game, board, theme) }.render(board.area(), buffer);
        let place = format!("{} of {}", index + 1, review.moves.len());
        let title = Phrase::new(format!("Review: move {place}")).or(format!("Review: {place}"));
        Headline(title, alignment).render(headline, buffer);
        let mut lines = lines(review, step, theme);
        lines.extend(news(view));
        Panel(&lines, alignment).render(panel, buffer);
        targets.cursor = board.centre(step.played);
    }
}

fn lines(review: &Review, step: &JudgedMove, theme: Theme) -> Vec<Phrase> {
    let JudgedMove { mover, played, verdict, .. } = step;
    let (long, short) = match verdict {
        Verdict::KeptWin if review.moves.last() == Some(step) => ("wins", "wins"),
        Verdict::KeptWin => ("keeps the win", "keeps the win"),
        Verdict::KeptDraw => ("holds the draw", "holds the draw"),
        Verdict::AlreadyLost => ("comes too late: every move loses", "comes too late"),
        Verdict::ThrewAwayWin => ("threw away the win", "lost the win"),
        Verdict::ThrewAwayDraw => ("threw away the draw", "lost the draw"),
        Verdict::PassedUpWin => ("passed up a proven win", "passed up a win"),
        Verdict::Loses => ("loses by force", "loses by force"),
        Verdict::Unproven => ("is not proven good or bad", "is unproven"),
    };
    let style = if verdict.is_turning_point() { theme.accent() } else { Style::new() };
    let judgement =
        Phrase::new(format!("{mover} at {played} {long}")).or(format!("{played} {short}"));
    vec![judgement.styled(style), alternatives(step), summary(review)]
}

fn alternatives(step: &JudgedMove) -> Phrase {
    let squares: Vec<_> = step.better.iter().map(|&(square, _)| square).take(MOST_NAMED).collect();
    let (named, listed) = (any_of(&squares), joined(squares.iter().take(3), " "));
    let (long, short) = match step.verdict {
        _ if squares.is_empty() => return Phrase::default(),
        Verdict::Loses => (format!("Try {named} instead: a best guess"), "Try"),
        Verdict::PassedUpWin => (format!("{named} would have won"), "Better:"),
        _ => (format!("{named} would have kept it"), "Better:"),
    };
    Phrase::new(long).or(format!("{short} {listed}"))
}

/// Only a review in which everything is proven may speak of mistakes, or of there being none.
fn summary(review: &Review) -> Phrase {
    let is_certain = review.moves.iter().all(|each| each.verdict.is_certain());
    let (gist, scope) = match (review.turning_points().count() as u64, is_certain) {
        (0, true) => ("No mistakes".into(), "in this game"),
        (count, true) => (counted(count, "mistake"), "in this game"),
        (0, false) => ("No mistakes found".into(), "by a short search"),
        (count, false) => (counted(count, "turning point"), "found by a short search"),
    };
    Phrase::new(format!("{gist} {scope}")).or(gist)
}
