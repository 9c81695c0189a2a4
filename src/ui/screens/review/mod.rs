//! Draws a review.

mod comment;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Text;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::review::{Mode, Reviewing};
use crate::text::import::share_line;
use crate::text::words::capitalized;
use crate::ui::geometry::Geometry;
use crate::ui::layout::{GameLayout, centred};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Board, Graph, Headline, MoveList, Panel, news, title};
use comment::Comment;

/// The graph's least and greatest height, its row of pointers included.
const SHORTEST_GRAPH: u16 = 3;
const TALLEST_GRAPH: u16 = 14;
/// The rows for the words, in a panel that cannot give them all that they want.
const SQUEEZED_WORD_ROWS: u16 = 4;
/// The least space between the title and the summary.
const HEADER_GAP: u16 = 2;

const HOW_TO_SHARE: &str = "Copied, if your terminal allows that; if not, select it. \
    To open it, paste it into the menu.";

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
            Mode::Game => Comment::on_game(review, *index, theme),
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

        let [words_area, graph_area, moves_area] = divide_panel(&layout);
        comment.words.extend(news(self.view));
        Panel::new(&comment.words, layout.alignment).render(words_area, buffer);
        Graph { review, shown: *index, theme }.render(graph_area, buffer, targets);
        MoveList::of_review(review, *index, theme).render(moves_area, buffer, targets);
    }
}

impl ReviewScreen<'_> {
    /// Draws the position, with the squares that the comment speaks of pointed out.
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

        let title = title(&[capitalized(review.game.rules())]);
        let room = area.width.saturating_sub(title.width() as u16 + HEADER_GAP);
        title.render(area, buffer);
        comment::summary(review).fit(room).right_aligned().render(area, buffer);
    }

    /// Draws the game as one line of text. The line runs from edge to edge, so that selecting it
    /// takes nothing else along.
    fn render_share_line(&self, area: Rect, buffer: &mut Buffer) {
        let line = share_line(&self.reviewing.review.game);
        let phrases = [
            Phrase::new(line).styled(self.view.theme.accent()),
            Phrase::default(),
            Phrase::new(HOW_TO_SHARE),
        ];

        let text: Text = phrases.iter().flat_map(|phrase| phrase.wrap(area.width)).collect();
        let place = centred(area, area.width, text.height() as u16);
        text.render(place, buffer);
    }
}

/// Divides the panel among the words, the graph and the moves, in that order. No share depends on
/// the move on show, so that nothing jumps as the player steps through the game.
fn divide_panel(layout: &GameLayout) -> [Rect; 3] {
    let panel = layout.panel;
    let wanted = word_rows_wanted(layout);
    let word_rows = if panel.height >= wanted + SHORTEST_GRAPH {
        wanted
    } else {
        panel.height.min(SQUEEZED_WORD_ROWS)
    };

    // The graph takes three fifths of the rest. An even height leaves its bars an odd number of
    // rows, so that the line for an even chance is in the middle.
    let rest = panel.height - word_rows;
    let three_fifths = rest * 3 / 5;
    let even_height = three_fifths - three_fifths % 2;
    let graph_rows = even_height.clamp(SHORTEST_GRAPH, TALLEST_GRAPH).min(rest);

    panel.layout(&Layout::vertical([
        Constraint::Length(word_rows),
        Constraint::Length(graph_rows),
        Constraint::Fill(1),
    ]))
}

/// Returns the rows that a comment needs. A narrow panel has the short wordings, one to a row, and
/// a wider one wraps the long wordings.
fn word_rows_wanted(layout: &GameLayout) -> u16 {
    let is_under_board = layout.alignment == Alignment::Center;
    if is_under_board {
        return 3;
    }
    match layout.panel.width {
        ..24 => 4,
        24..56 => 8,
        56.. => 6,
    }
}
