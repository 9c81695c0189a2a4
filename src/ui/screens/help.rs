//! Draws the Help screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use tictactoe::{FiveRule, Game, Rules};

use crate::app::Target;
use crate::app::screens::help::{Help, HelpLine, PageLayout};
use crate::text::notation::replay;
use crate::text::rules::summary;
use crate::text::words::capitalized;
use crate::ui::layout::{centred, take_bottom};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{FRAME_COLUMNS, FRAME_ROWS, Panel, Preview, titled_frame};

/// X has taken the top right square of the board in the centre.
const ULTIMATE_MOVES: &str = "f4";
const ULTIMATE_CAPTION: &str = "X played top right, so O plays in the top right board.";
/// X has two stones in the row of H8, and two in its column.
const RENJU_MOVES: &str = "g8 g7 f8 i9 h7 g9 h6 j6";
const RENJU_CAPTION: &str = "X may not play at the marked point: it would make two open threes.";

const GAP_BESIDE_PICTURE: u16 = 2;
const CAPTION_ROWS: u16 = 2;

/// One page of the rules, the keys and the terms, beside a picture of the board if there is room.
pub struct HelpScreen<'a> {
    pub help: &'a Help,
    pub view: View<'a>,
}

impl StatefulWidget for HelpScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let model = self.view.model;
        let layout = PageLayout::new(self.help.rules, model.window);
        let mut pages = self.help.pages(model);
        // A window that has grown has fewer pages than when this one was turned to.
        let page = self.help.page.min(pages.len() - 1);

        // All the pages have one size, so that the eye need not look for the next. A picture and
        // its caption look square in half as many rows as columns.
        let text_rows = pages.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let picture_rows = match layout.picture_width(0) as u16 {
            0 => 0,
            width => width / 2,
        };
        let (width, height) = (layout.width as u16, text_rows.max(picture_rows));
        let inside = if layout.has_frame {
            let outside = centred(area, width + FRAME_COLUMNS, height + FRAME_ROWS);
            self.render_frame(page, pages.len(), outside, buffer)
        } else {
            centred(area, width, height)
        };

        let picture_width = Constraint::Length(layout.picture_width(page) as u16);
        let columns = Layout::horizontal([Constraint::Fill(1), picture_width]);
        let [text_area, picture_area] = inside.layout(&columns);
        self.text_of(pages.swap_remove(page)).render(text_area, buffer);
        if !picture_area.is_empty() {
            self.render_picture(picture_area, buffer);
        }

        targets.cursor = inside.as_position();
        targets.add(area, Target::Page);
    }
}

impl HelpScreen<'_> {
    /// Draws the frame with the board's name and the page's number, and returns its inside.
    fn render_frame(&self, page: usize, count: usize, area: Rect, buffer: &mut Buffer) -> Rect {
        let title = Phrase::new(capitalized(self.help.rules));
        let mut frame = titled_frame(&title, area.width, self.view.theme);
        if count > 1 {
            frame = frame.title_bottom(Line::from(format!(" {} of {count} ", page + 1)).centered());
        }
        let inside = frame.inner(area);
        frame.render(area, buffer);
        inside
    }

    fn render_picture(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.view.theme;
        let mut area = Rect { x: area.x + GAP_BESIDE_PICTURE, ..area }.intersection(area);
        let (game, caption) = illustration(self.help.rules);
        let caption = [caption.styled(theme.quiet())];
        Panel::new(&caption, Alignment::Center)
            .render(take_bottom(&mut area, CAPTION_ROWS), buffer);
        Preview { game: &game, theme }.render(area, buffer);
    }

    fn text_of(&self, page: Vec<HelpLine>) -> Text<'static> {
        let mut text = Text::default();
        for line in page {
            text.push_line(match line {
                HelpLine::Heading(title) => Line::styled(title, self.view.theme.advice()),
                HelpLine::Text { label, words } => Line::from(vec![label.bold(), words.into()]),
            });
        }
        text
    }
}

/// Returns a position that shows what is special about a board, and the words to go under it.
fn illustration(rules: Rules) -> (Game, Phrase) {
    let (rules, moves, caption) = if rules.small_board_side().is_some() {
        (rules, ULTIMATE_MOVES, ULTIMATE_CAPTION)
    } else if rules.five_rule() == Some(FiveRule::Renju) {
        (Rules::RENJU, RENJU_MOVES, RENJU_CAPTION)
    } else {
        return (Preview::sample_game(rules), summary(rules).into());
    };
    (replay(rules, moves).expect("the picture's moves are legal"), Phrase::new(caption))
}
