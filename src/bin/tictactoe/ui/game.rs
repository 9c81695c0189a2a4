//! The Playing and Result screens: a board, with a headline and a panel of text or choices.

use ratatui::layout::{HorizontalAlignment, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Clear;
use tictactoe::{Game, Square};

use super::board::{Board, Notes};
use super::layout::GameLayout;
use super::text::{Phrase, below, middle, row};
use super::{Canvas, list, review, status};
use crate::app::{App, Ending, Mode, Playing, Stage, Target};
use crate::words::state_of_play;

pub struct GameScreen<'a, 'b> {
    pub app: &'a App,
    pub layout: GameLayout,
    pub canvas: &'a mut Canvas<'b>,
}

impl GameScreen<'_, '_> {
    pub fn draw_playing(&mut self, playing: &Playing) {
        let game = self.app.series.game();
        self.draw_header();
        match playing.mode {
            Mode::Paused { .. } => return self.draw_choices(Phrase::new("Paused")),
            Mode::Leaving { .. } => return self.draw_choices(Phrase::new("Leave the game?")),
            Mode::Board | Mode::Typing(_) => {}
        }
        let advice = playing.advice.as_ref().filter(|_| playing.wants_values);
        let proven = advice
            .map(|advice| advice.analysis.moves().filter(|(_, value)| value.is_some()).collect());
        self.draw_board(game, Some(self.app.cursor), game.to_move().zip(proven));
        self.canvas.cursor_at(self.layout.board.centre(self.app.cursor));
        for square in game.rules().squares() {
            self.canvas.target(self.layout.board.cell(square), Target::Square(square));
        }

        let (lines, cursor_line) =
            status::lines(self.app, playing, self.layout.panel.height, self.canvas.theme);
        let ends = self.draw_panel(&lines);
        if let (Mode::Typing(_), Some(&end)) = (&playing.mode, ends.get(cursor_line)) {
            self.canvas.cursor_at(end);
        }
    }

    pub fn draw_ending(&mut self, ending: &Ending) {
        let round = self.app.series.round();
        self.draw_header();
        match ending.stage {
            Stage::Leaving { .. } => self.draw_choices(Phrase::new("Leave the game?")),
            Stage::Choices { .. } => {
                let winner = round.winner().map(|seat| self.canvas.theme.mark(round.mark_of(seat)));
                let result = Phrase::new(state_of_play(round, self.app.seat()));
                self.draw_choices(result.styled(winner.unwrap_or_default()));
                self.draw_score_beside_board();
            }
            Stage::Review { step } => self.draw_review(ending, step),
        }
    }

    fn draw_review(&mut self, ending: &Ending, index: usize) {
        let mut game = self.app.series.game().clone();
        let Some((review, step)) =
            ending.review.as_ref().and_then(|r| Some((r, r.steps.get(index)?)))
        else {
            self.draw_board(&game, None, None);
            self.draw_panel(&[Phrase::new("Coach is thinking")]);
            return self.draw_headline(&Phrase::new("Review"));
        };
        while game.moves().len() > index + 1 {
            game.undo();
        }
        self.draw_board(&game, Some(step.played), Some((step.mover, step.better.clone())));
        let place = format!("{} of {}", index + 1, review.steps.len());
        self.draw_headline(
            &Phrase::new(format!("Review: move {place}")).or(format!("Review: {place}")),
        );
        let mut lines = review::lines(review, step, self.canvas.theme);
        lines.extend(status::message(self.app, self.canvas.theme));
        self.draw_panel(&lines);
        self.canvas.cursor_at(self.layout.board.centre(step.played));
    }

    fn draw_board(&mut self, game: &Game, cursor: Option<Square>, notes: Option<Notes>) {
        let (geometry, theme) = (self.layout.board, self.canvas.theme);
        self.canvas.render(Board { game, geometry, theme, cursor, notes }, geometry.area());
    }

    fn draw_headline(&mut self, phrase: &Phrase) {
        let area = self.layout.headline;
        let line = phrase.fit(area.width).patch_style(Style::new().bold());
        self.canvas.render(Clear, area);
        self.canvas.render_line(line, self.layout.alignment, area);
    }

    fn draw_choices(&mut self, headline: Phrase) {
        self.draw_board(self.app.series.game(), None, None);
        self.draw_headline(&headline);
        let panel = self.layout.panel;
        let message = status::message(self.app, self.canvas.theme);
        let rows = (panel.height - u16::from(message.is_some())).min(self.app.items().len() as u16);
        let area = Rect { height: rows, ..panel };
        let area = match self.layout.alignment {
            HorizontalAlignment::Center => middle(area, list::width(self.app), rows),
            _ => area,
        };
        list::draw(self.app, area, self.canvas);
        let gap = u16::from(panel.height > rows + 1);
        self.draw_lines(message.as_slice(), below(panel, rows + gap));
    }

    fn draw_panel(&mut self, phrases: &[Phrase]) -> Vec<Position> {
        self.draw_lines(phrases, self.layout.panel)
    }

    /// Wraps the phrases where there are rows to spare, and otherwise shortens them. Returns
    /// where each line ends.
    fn draw_lines(&mut self, phrases: &[Phrase], area: Rect) -> Vec<Position> {
        let mut lines: Vec<_> = phrases.iter().flat_map(|phrase| phrase.wrap(area.width)).collect();
        if lines.len() > area.height.into() {
            lines = phrases.iter().map(|phrase| phrase.fit(area.width)).collect();
        }
        let rows = (0..area.height).map(|index| row(area, index));
        rows.zip(lines)
            .map(|(row, line)| self.canvas.render_line(line, self.layout.alignment, row))
            .collect()
    }
}
