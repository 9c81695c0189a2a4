//! Draws the player's progress on one board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, StatefulWidget, Widget};

use crate::app::screens::learn::progress::ProgressPage;
use crate::coach::{Progress, Suggestion, Topic};
use crate::play::{Climb, Seat};
use crate::text::words::{Wording, capitalized};
use crate::ui::layout::{centred, take_bottom, take_top};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Card, LadderBar, LadderPath, LongList, Panel, titled_frame};

/// A narrower or a shorter area has only the words, with no frame.
const NARROWEST_FRAME: u16 = 64;
const SHORTEST_FRAME: u16 = 19;
const WIDEST_FRAME: u16 = 76;
const LABEL_WIDTH: u16 = "Recent games   ".len() as u16;
/// The rows in a frame without the chart: 2 each for the borders, the ladder, the results, the
/// mistakes and the lessons with the puzzles; 1 for the suggestion; 5 blank; and 1 for a notice.
const ROWS_WITHOUT_CHART: u16 = 17;
/// The chart needs a row for each of its two labels, and a blank one above it.
const SHORTEST_CHART: u16 = 2;
const GAP_ABOVE_CHART: u16 = 1;
/// The ladder's bar has two columns for each rung.
const BAR_WIDTH: u16 = 40;

pub struct ProgressScreen<'a> {
    pub page: &'a ProgressPage,
    pub view: View<'a>,
}

impl StatefulWidget for ProgressScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let theme = self.view.theme;
        let Some(progress) = &self.page.progress else {
            let phrases = [self.view.notice().unwrap_or_else(|| Phrase::new("Loading"))];
            return Card { phrases: &phrases, theme }.render(area, buffer);
        };
        let last_row = if area.width >= NARROWEST_FRAME && area.height >= SHORTEST_FRAME {
            self.render_framed(progress, area, buffer)
        } else {
            self.render_words(progress, area, buffer)
        };
        let row = |_| self.suggestion(progress);
        LongList { count: 1, selected: 0, row, theme }.render(last_row, buffer, targets);
    }
}

impl ProgressScreen<'_> {
    fn heading(&self) -> Phrase {
        Phrase::new(format!("Progress: {}", capitalized(self.view.model.settings.rules)))
    }

    fn suggestion(&self, progress: &Progress) -> Phrase {
        let has_a_game_to_finish = self.view.model.game_to_finish().is_some();
        let Wording { long, short } = match progress.suggestion() {
            None => return Phrase::new("Next:"),
            Some(Suggestion::Ladder(_)) if has_a_game_to_finish => {
                Wording::same("Finish your game")
            }
            Some(suggestion) => progress.about_suggestion(suggestion),
        };
        Phrase::new(format!("Next: {long}")).or_short(short)
    }

    /// Draws a line for each topic, and returns the row for the suggestion.
    fn render_words(&self, progress: &Progress, mut area: Rect, buffer: &mut Buffer) -> Rect {
        let heading = self.view.notice().unwrap_or_else(|| self.heading());
        heading.fit(area.width).bold().render(take_top(&mut area, 1), buffer);

        let mut phrases = Topic::ALL.map(|topic| {
            let Wording { long, short } = progress.about(topic);
            Phrase::new(format!("{topic}: {long}")).or_short(short)
        });
        let last_row = take_bottom(&mut area, 1);
        // A mixture of wrapped lines and short ones would be hard to read.
        if Panel::new(&phrases, Alignment::Left).full_height(area.width) > area.height {
            phrases = phrases.map(|phrase| phrase.on_one_line(area.width));
        }
        Panel::new(&phrases, Alignment::Left).render(area, buffer);
        last_row
    }

    /// Draws the topics with their pictures, and returns the row for the suggestion.
    fn render_framed(&self, progress: &Progress, area: Rect, buffer: &mut Buffer) -> Rect {
        let theme = self.view.theme;
        let rungs = progress.path();
        let path = LadderPath { rungs: &rungs, theme };
        let spare_rows = area.height - ROWS_WITHOUT_CHART;
        let has_moved = rungs.iter().any(|&rung| rung != progress.ladder.rung);
        let chart_rows = if has_moved && spare_rows >= SHORTEST_CHART + GAP_ABOVE_CHART {
            (path.full_height().max(SHORTEST_CHART) + GAP_ABOVE_CHART).min(spare_rows)
        } else {
            0
        };

        let mut outside = centred(area, WIDEST_FRAME, ROWS_WITHOUT_CHART + chart_rows);
        let notice = self.view.notice().unwrap_or_default();
        notice.fit(outside.width).centered().render(take_bottom(&mut outside, 1), buffer);
        let frame =
            titled_frame(&self.heading(), outside.width, theme).padding(Padding::new(2, 2, 1, 0));
        let mut inside = frame.inner(outside);
        frame.render(outside, buffer);

        let mut under_ladder = self.render_topic(
            progress,
            Topic::Ladder,
            take_top(&mut inside, 3 + chart_rows),
            buffer,
        );
        let climb = Climb { from: progress.ladder.rung, to: progress.ladder.rung };
        let bar = Rect { width: BAR_WIDTH, ..take_top(&mut under_ladder, 1) };
        LadderBar { climb, theme }.render(bar, buffer);
        let mut chart = take_top(&mut under_ladder, chart_rows);
        take_top(&mut chart, GAP_ABOVE_CHART);
        path.render(chart, buffer);

        let under_score =
            self.render_topic(progress, Topic::RecentGames, take_top(&mut inside, 3), buffer);
        self.results(progress, under_score.width).render(under_score, buffer);

        for (topic, rows) in [(Topic::Lessons, 1), (Topic::Puzzles, 2), (Topic::Mistakes, 3)] {
            self.render_topic(progress, topic, take_top(&mut inside, rows), buffer);
        }
        take_top(&mut inside, 1)
    }

    /// Draws a topic's label and its words, and returns the area under the first line of those.
    fn render_topic(
        &self,
        progress: &Progress,
        topic: Topic,
        area: Rect,
        buffer: &mut Buffer,
    ) -> Rect {
        let columns = Layout::horizontal([Constraint::Length(LABEL_WIDTH), Constraint::Fill(1)]);
        let [label, mut words] = columns.areas(area);
        Line::from(topic.to_string()).bold().render(label, buffer);
        Panel::new(&[progress.about(topic).into()], Alignment::Left).render(words, buffer);
        take_top(&mut words, 1);
        words
    }

    /// Returns a letter for each recent result, the oldest first.
    fn results(&self, progress: &Progress, width: u16) -> Line<'static> {
        let theme = self.view.theme;
        let mut line = Line::default();
        for record in progress.recent_games() {
            let letter = match record.winner() {
                Some(Seat::First) => Span::styled("W ", theme.advice()),
                Some(Seat::Second) => Span::styled("L ", Style::new()),
                None => Span::styled("D ", theme.quiet()),
            };
            line.spans.insert(0, letter);
        }
        let caption = Span::styled(" latest last", theme.quiet());
        if line.spans.len() > 1 && line.width() + caption.width() <= usize::from(width) {
            line.push_span(caption);
        }
        line
    }
}
