//! Draws a review.

mod comment;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::screens::learn::review::{Mode, Reviewing};
use crate::coach::{Review, commentary};
use crate::formats::import::share_line;
use crate::text::words::capitalized;
use crate::ui::geometry::Geometry;
use crate::ui::layout::{GameLayout, centred};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Board, Graph, Headline, MoveList, Panel, news, title};
use comment::Comment;

/// The most rows for the graph.
const TALLEST_GRAPH: u16 = 12;
/// The comment gets this many rows before the graph gets any.
const FEWEST_WORD_ROWS: u16 = 3;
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
        let theme = self.view.theme;
        let mut comment = match mode {
            Mode::Game => Comment::on_game(review, *index, self.view),
            Mode::Line { moves, step } => Comment::on_line(review, *index, moves, *step),
            Mode::Sharing => return self.render_share_line(area, buffer),
        };
        let Some(layout) = GameLayout::for_review(review.game.rules(), area) else {
            return self.render_share_line(area, buffer);
        };

        self.render_board(&comment, layout.board, buffer, targets);
        let headline = Headline { phrase: comment.heading, alignment: layout.alignment };
        headline.render(layout.headline, buffer);
        self.render_header(layout.header, buffer);

        if self.reviewing.shows_notes() {
            let notes = review.notes.iter().map(|note| Phrase::from(note.wording()));
            comment.words.splice(..0, notes);
        }
        comment.words.extend(news(self.view));
        let words = Panel::new(&comment.words, layout.alignment);
        let parts = PanelParts::new(layout.panel, words.full_height(layout.panel.width));
        words.render(parts.words, buffer);
        MoveList::of_review(review, *index, theme).render(parts.moves, buffer, targets);
        Graph { review, shown: *index, theme }.render(parts.graph, buffer, targets);
    }
}

impl ReviewScreen<'_> {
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
        // In Ultimate, a cursor would hide what the last move has done to its small board.
        if rules.small_board_side().is_none() {
            board.cursor = comment.suggested.or(last_move);
        }

        board.render(geometry.area(), buffer);
        targets.cursor = geometry.centre(last_move.unwrap_or(rules.centre()));
    }

    fn render_header(&self, area: Rect, buffer: &mut Buffer) {
        let review = &self.reviewing.review;
        let area = area.inner(Margin::new(1, 0));

        let title = review_title(review, area.width.saturating_sub(NARROWEST_SUMMARY + HEADER_GAP));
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
            Phrase::new(line).styled(self.view.theme.cursor_text()),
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
fn review_title(review: &Review, room: u16) -> Line<'static> {
    let ending = commentary::ending(review).map(|ending| ending.short);
    let about_game: Vec<String> = commentary::players(review).into_iter().chain(ending).collect();
    let details = [&[capitalized(review.game.rules())], &about_game[..]].concat();

    let whole = title(&details);
    if about_game.is_empty() || whole.width() <= usize::from(room) {
        return whole;
    }
    Phrase::new(details.join(" - ")).or_short(about_game.join(" - ")).fit(room).bold()
}

/// The parts of the panel, from the top down.
struct PanelParts {
    words: Rect,
    /// The area for the list of moves, which is empty if the comment needs its rows.
    moves: Rect,
    graph: Rect,
}

impl PanelParts {
    /// Divides a panel whose comment needs `word_rows`. Neither the graph nor the list ever shifts
    /// as the player steps through the game.
    fn new(panel: Rect, word_rows: u16) -> Self {
        // The graph takes a third. Its height is even, so that X and O have as many rows each.
        let third = panel.height / 3;
        let mut graph_rows = (third - third % 2).clamp(Graph::SHORTEST, TALLEST_GRAPH);
        if panel.height < FEWEST_WORD_ROWS + graph_rows {
            graph_rows = 0;
        }
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(graph_rows)]);
        let [upper, graph] = panel.layout(&rows);

        let usual_rows = usual_word_rows(panel.width);
        if word_rows > usual_rows || upper.height <= usual_rows {
            return Self { words: upper, moves: Rect::ZERO, graph };
        }
        let [words, moves, _gap] = upper.layout(&Layout::vertical([
            Constraint::Length(usual_rows),
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        Self { words, moves, graph }
    }
}

/// Returns the rows that most comments fit, in a panel of this width.
fn usual_word_rows(width: u16) -> u16 {
    match width {
        ..40 => 8,
        40.. => 6,
    }
}
