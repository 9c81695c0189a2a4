//! Draws the engine's best lines.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use tictactoe::{Mark, Square};

use crate::app::Target;
use crate::app::screens::learn::analysis::AnalysisBoard;
use crate::app::screens::learn::analysis::game_review::Topic;
use crate::coach::{BEST_SHOWN, BestLines, Chance, MoveValue};
use crate::text::words::joined;
use crate::ui::layout::take_bottom;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{FRAME_ROWS, titled_frame};

/// A line under a board lists no more moves than this.
const MOVES_IN_WORDS: usize = 4;

/// A row for each line, over a bar that is shared between X and O by their chances.
pub struct LinesPanel<'a> {
    pub board: &'a AnalysisBoard,
    pub has_bar: bool,
    pub view: View<'a>,
}

impl StatefulWidget for LinesPanel<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let quiet = self.view.theme.quiet();
        let mut frame = titled_frame(&Phrase::new("Best lines"), area.width, self.view.theme);
        let mut inside = frame.inner(area);
        let Some(lines) = self.board.visible_lines() else {
            Line::styled(self.why_there_are_none(), quiet).render(inside, buffer);
            return frame.render(area, buffer);
        };
        frame = frame.title(Line::styled(self.progress(lines), quiet).right_aligned());
        frame.render(area, buffer);

        if let Some(chance) = lines.chance.filter(|_| self.has_bar) {
            let bar = self.bar(chance.for_side(lines.values.mover), inside.width);
            bar.render(take_bottom(&mut inside, 1), buffer);
        }
        for (line, row) in lines.lines.iter().zip(inside.rows()) {
            self.row(lines, line, row.width).render(row, buffer);
            targets.add(row, Target::Line(line[0]));
        }
    }
}

impl LinesPanel<'_> {
    /// Returns the panel's rows, which are none while the lines are switched off.
    pub fn height(&self) -> u16 {
        if self.board.shows_lines {
            FRAME_ROWS + BEST_SHOWN as u16 + u16::from(self.has_bar)
        } else {
            0
        }
    }

    fn why_there_are_none(&self) -> &'static str {
        if self.board.explorer.position_to_search().is_none() {
            "The game is over"
        } else if self.board.is_position_barred {
            "Hidden until your game ends"
        } else if matches!(self.board.topic(), Topic::Question(_)) {
            "Hidden until you answer"
        } else {
            ""
        }
    }

    /// Says how deep the search is. Dots show that it goes on.
    fn progress(&self, lines: &BestLines) -> String {
        if lines.are_proven() {
            " proven ".to_owned()
        } else if self.board.next_effort(self.view.model).is_some() {
            format!(" depth {}.. ", lines.depth)
        } else {
            format!(" depth {} ", lines.depth)
        }
    }

    /// Returns a line's value, and then as many of its moves as fit, each in its player's colour.
    fn row(&self, lines: &BestLines, line: &[Square], width: u16) -> Line<'static> {
        let theme = self.view.theme;
        let widest = lines.lines.iter().map(|line| value_of(lines, line).len()).max().unwrap_or(0);
        let is_best = lines.lines.first().is_some_and(|best| best == line);
        let is_lost = lines.values.of(line[0]).chance(lines.values.mover) == Some(Chance::Loss);
        let style = if is_best && !is_lost { theme.advice() } else { Style::new().bold() };
        let mut row =
            Line::from(Span::styled(format!("{:widest$} ", value_of(lines, line)), style));

        let mut mover = lines.values.mover;
        for square in line {
            let span = Span::styled(format!(" {square}"), theme.mark(mover));
            if row.width() + span.width() > usize::from(width) {
                break;
            }
            row.push_span(span);
            mover = mover.opponent();
        }
        row
    }

    /// Returns the bar for X's `chance`. On a poorer terminal O's part is lower, so that colour is
    /// not all that tells the two apart.
    fn bar(&self, chance: Chance, width: u16) -> Line<'static> {
        let theme = self.view.theme;
        let bars = theme.glyphs().bars;
        let x_columns = (chance.fraction() * f64::from(width)).round() as usize;
        let o_columns = usize::from(width).saturating_sub(x_columns);
        let o_glyph = if theme.is_rich() { bars.full } else { bars.lower_half };
        Line::from(vec![
            Span::styled(bars.full.repeat(x_columns), theme.mark(Mark::X)),
            Span::styled(o_glyph.repeat(o_columns), theme.mark(Mark::O)),
        ])
    }
}

/// Returns what a line is worth to the player who begins it: `win in 2`, `~55%`.
fn value_of(lines: &BestLines, line: &[Square]) -> String {
    match lines.values.of(line[0]) {
        MoveValue::Chance(chance) => format!("{chance:#}"),
        MoveValue::Unknown => "?".to_owned(),
        exact @ MoveValue::Exact(_) => exact.words(lines.values.mover),
    }
}

/// Returns a phrase for each line, for a window that has no room for the panel.
pub fn in_words(lines: &BestLines) -> impl Iterator<Item = Phrase> {
    lines.lines.iter().map(|line| {
        let value = value_of(lines, line);
        let moves = joined(line.iter().take(MOVES_IN_WORDS), " ");
        Phrase::new(format!("{value} {moves}")).or_short(format!("{value} {}", line[0]))
    })
}
