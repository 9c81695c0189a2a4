//! The Playing and Result screens: a board, with a headline and a panel of text or choices.

use ratatui::layout::{HorizontalAlignment, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Clear;
use tictactoe::{Game, Square};

use super::board::{Board, Notes};
use super::layout::GameLayout;
use super::text::{Phrase, below, middle, row};
use super::{Canvas, invitation, list, review, status};
use crate::app::{App, Context, Ending, Mode, Playing, Screen, Stage, Target};
use crate::text::words::{own_goal, state_of_play};

const LEAVE_THE_GAME: &str = "Leave the game?";

pub fn draw(app: &App, area: Rect, canvas: &mut Canvas) {
    let layout = GameLayout::plan(app.rules(), area);
    // While a friend is away the line to bring them back has to show, in place of the board if
    // it does not fit above it.

    let invitation = app.open_invitation().filter(|invitation| match app.context() {
        Context::Waiting => true,
        Context::Board => {
            !layout.as_ref().is_some_and(|layout| layout.header_fits(&invitation.command))
        }
        _ => false,
    });
    match (invitation, layout, &app.screen) {
        (Some(invitation), ..) => invitation::draw(app, invitation, area, canvas),
        (_, Some(layout), Screen::Playing(playing)) => {
            GameScreen { app, layout, canvas }.draw_playing(playing)
        }
        (_, Some(layout), Screen::Result(ending)) => {
            GameScreen { app, layout, canvas }.draw_ending(ending)
        }
        // Only the question of leaving is asked in a window too small for the board.
        _ => {
            canvas.render(LEAVE_THE_GAME, area);
            list::draw(app, below(area, 2), canvas);
        }
    }
}

pub struct GameScreen<'a, 'b> {
    pub app: &'a App,
    pub layout: GameLayout,
    pub canvas: &'a mut Canvas<'b>,
}

impl GameScreen<'_, '_> {
    fn draw_playing(&mut self, playing: &Playing) {
        let game = self.app.series.game();
        self.draw_header();
        match playing.mode {
            Mode::Paused { .. } => return self.draw_choices(Phrase::new("Paused")),
            Mode::Leaving { .. } => return self.draw_choices(Phrase::new(LEAVE_THE_GAME)),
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

    fn draw_ending(&mut self, ending: &Ending) {
        let record = self.app.series.record();
        self.draw_header();
        match ending.stage {
            Stage::Leaving { .. } => self.draw_choices(Phrase::new(LEAVE_THE_GAME)),
            Stage::Choices { .. } => {
                let winner =
                    record.winner().map(|seat| self.canvas.theme.mark(record.mark_of(seat)));
                let result = Phrase::new(state_of_play(record, self.app.person()));
                self.draw_choices(result.styled(winner.unwrap_or_default()));
                self.draw_score_beside_board();
            }
            Stage::Review { step } => self.draw_review(ending, step),
        }
    }

    fn draw_review(&mut self, ending: &Ending, index: usize) {
        let whole = self.app.series.game();
        let Some((review, step)) =
            ending.review.as_ref().and_then(|r| Some((r, r.moves.get(index)?)))
        else {
            self.draw_board(whole, None, None);
            self.draw_panel(&[Phrase::new("Coach is thinking")]);
            return self.draw_headline(&Phrase::new("Review"));
        };
        let mut so_far = whole.moves().iter().take(index + 1);
        let Ok(game) = so_far.try_fold(Game::new(whole.rules()), |game, &at| game.after(at)) else {
            return;
        };
        self.draw_board(&game, Some(step.played), Some((step.mover, step.better.clone())));
        let place = format!("{} of {}", index + 1, review.moves.len());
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
        let has_spare_row = usize::from(panel.height) > self.app.items().len();
        let cause = own_goal(self.app.series.game()).filter(|_| has_spare_row).map(Phrase::new);
        let message = status::message(self.app, self.canvas.theme).or(cause);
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
