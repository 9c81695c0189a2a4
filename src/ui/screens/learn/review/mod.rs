//! Draws a review.

mod best_line;
mod comment;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::screens::learn::review::{Mode, Reviewing};
use crate::coach::{Review, commentary};
use crate::formats::import::share_line;
use crate::text::words::capitalized;
use crate::ui::geometry::Geometry;
use crate::ui::layout::{GameLayout, Stack, Words, centred, take_bottom, take_top};
use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{
    Board, FRAME_COLUMNS, FRAME_ROWS, Graph, Headline, MoveList, Panel, news, title, titled_frame,
};
use best_line::BestLine;
use comment::Comment;

/// The most rows for the graph, inside its frame.
const MAX_GRAPH_ROWS: u16 = 12;
/// The rows that most comments fit, with their frame.
const USUAL_COMMENT_ROWS: u16 = 9;
/// A column of this height has room for the best line too.
const MIN_ROWS_FOR_BEST_LINE: u16 = 28;
/// Under a board, the words get this many rows before the graph gets any.
const MIN_WORD_ROWS: u16 = 3;
/// The least space between the title and the summary.
const HEADER_GAP: u16 = 2;
/// The title leaves this many columns, which hold `Lost at move 10`.
const NARROWEST_SUMMARY: u16 = 15;

const HOW_TO_SHARE: &str = "Copied, if your terminal allows it. If not, select it and copy it \
    yourself. Paste it into the menu to open the game.";

/// A position of a reviewed game, with a comment on it, the graph and the list of moves.
pub struct ReviewScreen<'a> {
    pub reviewing: &'a Reviewing,
    pub view: View<'a>,
}

impl StatefulWidget for ReviewScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Reviewing { review, index, mode, .. } = self.reviewing;
        let mut comment = match mode {
            Mode::Game => Comment::on_game(review, *index, self.view),
            Mode::Line { moves, step } => Comment::on_line(review, *index, moves, *step),
            Mode::Sharing => return self.render_share_line(area, buffer),
        };
        let Some(layout) = GameLayout::for_review(review.game.rules(), area) else {
            return self.render_share_line(area, buffer);
        };

        self.render_board(&comment, layout.board, buffer, targets);
        self.render_header(layout.header, buffer);

        if self.reviewing.shows_notes() {
            let notes = review.notes.iter().map(|note| Phrase::from(note.wording()));
            comment.words.splice(..0, notes);
        }
        comment.words.extend(news(self.view));
        match layout.words {
            Words::Column(column) => self.render_column(&comment, column, buffer, targets),
            Words::Stacked(stack) => self.render_stacked(&comment, stack, buffer, targets),
        }
    }
}

impl ReviewScreen<'_> {
    /// Draws the comment, the best line, the moves and the graph. Only a long comment moves the
    /// others, by taking rows from the list of moves.
    fn render_column(
        &self,
        comment: &Comment,
        mut column: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let Reviewing { review, index: shown, .. } = self.reviewing;
        let theme = self.view.theme;
        let has_best_line = column.height >= MIN_ROWS_FOR_BEST_LINE;

        // The graph's height is even, so that X and O have as many rows each.
        let quarter = column.height / 4;
        let graph_rows = (quarter - quarter % 2).clamp(Graph::SHORTEST, MAX_GRAPH_ROWS);
        let graph_area = take_bottom(&mut column, graph_rows + FRAME_ROWS);
        let frame = titled_frame(&Phrase::new("Who was ahead"), column.width, theme);
        Graph { review, shown: *shown, theme }.render(frame.inner(graph_area), buffer, targets);
        frame.render(graph_area, buffer);

        let words = Panel::new(&comment.words, Alignment::Left);
        let needed_rows = words.full_height(column.width - FRAME_COLUMNS) + FRAME_ROWS;
        let most_rows = column.height - MoveList::MIN_HEIGHT;
        let comment_area =
            take_top(&mut column, needed_rows.max(USUAL_COMMENT_ROWS).min(most_rows));
        let frame = titled_frame(&comment.heading, column.width, theme);
        words.render(frame.inner(comment_area), buffer);
        frame.render(comment_area, buffer);

        if has_best_line && column.height >= BestLine::HEIGHT + MoveList::MIN_HEIGHT {
            let area = take_top(&mut column, BestLine::HEIGHT);
            BestLine { review, shown: *shown, theme }.render(area, buffer);
        }
        MoveList::of_review(review, *shown, theme).render(column, buffer, targets);
    }

    /// Draws the heading above the board, and under it the comment and, if it fits, the graph.
    fn render_stacked(
        &self,
        comment: &Comment,
        stack: Stack,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let Reviewing { review, index: shown, .. } = self.reviewing;
        let Stack { headline, mut panel, alignment, .. } = stack;
        Headline { phrase: comment.heading.clone(), alignment }.render(headline, buffer);

        if panel.height >= MIN_WORD_ROWS + Graph::SHORTEST {
            let graph = Graph { review, shown: *shown, theme: self.view.theme };
            graph.render(take_bottom(&mut panel, Graph::SHORTEST), buffer, targets);
        }
        Panel::new(&comment.words, alignment).render(panel, buffer);
    }

    /// Draws the position, with the squares that the comment refers to highlighted.
    fn render_board(
        &self,
        comment: &Comment,
        geometry: Geometry,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let position = self.reviewing.position();
        let rules = position.rules();
        let last_move = position.moves().last().copied();

        let mut board = Board::new(&position, geometry, self.view.theme);
        board.highlighted = comment.highlighted;
        board.notes = comment.better_squares.clone();
        board.cursor = comment.suggested;
        board.is_numbered = true;

        board.render(geometry.area(), buffer);
        targets.cursor = geometry.centre(last_move.unwrap_or(rules.centre()));
    }

    fn render_header(&self, area: Rect, buffer: &mut Buffer) {
        let review = &self.reviewing.review;
        let area = area.inner(Margin::new(1, 0));

        let room = area.width.saturating_sub(NARROWEST_SUMMARY + HEADER_GAP);
        let title = review_title(review, room, self.view.theme);
        let room = area.width.saturating_sub(title.width() as u16 + HEADER_GAP);
        title.render(area, buffer);
        comment::summary(review, self.reviewing.own_mark)
            .fit(room)
            .right_aligned()
            .render(area, buffer);
    }

    /// Draws the game as one line of text. The line runs from edge to edge, so that selecting it
    /// takes nothing else along.
    fn render_share_line(&self, area: Rect, buffer: &mut Buffer) {
        let line = share_line(&self.reviewing.review.to_imported());
        let phrases = [
            Phrase::new(line).styled(Style::new().bold()),
            Phrase::default(),
            Phrase::new(HOW_TO_SHARE),
        ];

        let text: Text = phrases.iter().flat_map(|phrase| phrase.wrap(area.width)).collect();
        let place = centred(area, area.width, text.height() as u16);
        text.render(place, buffer);
    }
}

/// Names the board, the players and an ending off the board. If the room is short, the program's
/// name is dropped first, and then the board's.
fn review_title(review: &Review, room: u16, theme: Theme) -> Line<'static> {
    let ending = commentary::ending(review).map(|ending| ending.short);
    let about_game: Vec<String> = commentary::players(review).into_iter().chain(ending).collect();
    let details = [&[capitalized(review.game.rules())], &about_game[..]].concat();

    let whole = title(&details, theme);
    if about_game.is_empty() || whole.width() <= usize::from(room) {
        return whole;
    }
    Phrase::new(details.join(" - ")).or_short(about_game.join(" - ")).fit(room).bold()
}
