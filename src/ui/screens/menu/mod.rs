//! Draws the Menu screen.

mod caption;
mod footer;
mod heading;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Padding, StatefulWidget, Widget};

use crate::app::screens::menu::Menu;
use crate::text::notation::parse_size;
use crate::text::rules::summary;
use crate::text::words::capitalized;
use crate::ui::layout::{SpareRows, centred, take_top};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{
    ChoiceList, FRAME_COLUMNS, FRAME_ROWS, Panel, Preview, frame, titled_frame,
};
use footer::Footer;
use heading::heading;

/// The height of the title, which stands in for the logo in a small window.
const TITLE_ROWS: u16 = 1;
/// The footer usually has a row for the caption, and one for the record or a notice.
const USUAL_FOOTER_ROWS: u16 = 2;
/// A long notice has to leave this many rows for the title and the list.
const ROWS_ABOVE_NOTICE: u16 = 3;
/// The rows of the longest list, with the gaps between its groups.
const MAX_LIST_ROWS: u16 = 14;

/// The frames hold the smallest pictures of Ultimate and of gomoku, or anything up to the largest
/// picture that is comfortable to look at.
const MIN_FRAME_HEIGHT: u16 = 15 + FRAME_ROWS;
const MAX_FRAME_HEIGHT: u16 = 34 + FRAME_ROWS;
const MIN_LIST_FRAME_WIDTH: u16 = 33;
const MIN_PREVIEW_FRAME_WIDTH: u16 = 35 + FRAME_COLUMNS;
const GAP_BETWEEN_FRAMES: u16 = 2;
const MIN_FRAMES_WIDTH: u16 = MIN_LIST_FRAME_WIDTH + GAP_BETWEEN_FRAMES + MIN_PREVIEW_FRAME_WIDTH;
const MAX_FRAMES_WIDTH: u16 = 130;

/// A heading, the list beside a preview of the chosen board, and a footer about the selected row.
/// A small window gets the list alone, with no frame.
pub struct MenuScreen<'a> {
    pub menu: &'a Menu,
    pub view: View<'a>,
}

impl StatefulWidget for MenuScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let footer = Footer { menu: self.menu, view: self.view };
        let notice_rows = footer.notice_rows(area.width).min(area.height - ROWS_ABOVE_NOTICE);
        let spare_rows = area.height.saturating_sub(TITLE_ROWS + self.menu.items.rows.len() as u16);
        let footer_rows = spare_rows.clamp(1, USUAL_FOOTER_ROWS).max(notice_rows);

        let above_footer = Rect { height: area.height - footer_rows, ..area };
        let has_room_for_frames =
            area.width >= MIN_FRAMES_WIDTH && above_footer.height >= TITLE_ROWS + MIN_FRAME_HEIGHT;
        let bottom = if has_room_for_frames {
            self.render_framed(above_footer, buffer, targets)
        } else {
            self.render_plain(above_footer, buffer, targets)
        };

        let footer_area = Rect { y: bottom, height: footer_rows, ..area };
        let phrases = footer.phrases(footer_area.as_size());
        Panel::new(&phrases, Alignment::Center).render(footer_area, buffer);
    }
}

impl MenuScreen<'_> {
    /// Draws the heading and the two frames, and returns the row at which the footer starts.
    fn render_framed(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) -> u16 {
        // A quarter of the window is as much as the heading deserves.
        let heading_rows = (area.height - MIN_FRAME_HEIGHT).min(area.height / 4);
        let heading = heading(Rect { height: heading_rows, ..area }, self.view.theme);
        let heading_rows = heading.height() as u16;

        let mut spare_rows = SpareRows(area.height - heading_rows - MIN_FRAME_HEIGHT);
        let gap = spare_rows.take_one();
        let top_margin = spare_rows.take_one();
        let frame_height = (MIN_FRAME_HEIGHT + spare_rows.0).min(MAX_FRAME_HEIGHT);
        // The frames grow together in both directions, so that the picture fills its own.
        let width = (4 * frame_height).clamp(MIN_FRAMES_WIDTH, MAX_FRAMES_WIDTH);
        let width = width.min(area.width - (area.width - MIN_FRAMES_WIDTH) / 8);

        let height = top_margin + heading_rows + gap + frame_height;
        let mut rest = centred(area, width, height);
        take_top(&mut rest, top_margin);
        heading.render(take_top(&mut rest, heading_rows + gap), buffer);

        let list_width = MIN_LIST_FRAME_WIDTH + (width - MIN_FRAMES_WIDTH) / 8;
        let columns = Layout::horizontal([Constraint::Length(list_width), Constraint::Fill(1)]);
        let [list_area, preview_area] = rest.layout(&columns.spacing(GAP_BETWEEN_FRAMES));
        self.render_framed_list(list_area, buffer, targets);
        self.render_preview(preview_area, buffer);
        rest.bottom()
    }

    /// The first row has the same place however many rows there are.
    fn render_framed_list(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let top = (area.height - FRAME_ROWS - MAX_LIST_ROWS).div_ceil(2);
        let frame = frame(self.view.theme).padding(Padding::new(1, 1, top, 0));
        self.grouped_list().render(frame.inner(area), buffer, targets);
        frame.render(area, buffer);
    }

    fn render_preview(&self, area: Rect, buffer: &mut Buffer) {
        let View { model, theme } = self.view;
        let typed_board = self.menu.size.as_deref().and_then(parse_size);
        let rules = typed_board.unwrap_or(model.settings.rules);
        let about = Phrase::from(summary(rules)).fit(area.width - FRAME_COLUMNS);
        let frame = titled_frame(&Phrase::new(capitalized(rules)), area.width, theme)
            .title_bottom(Line::from(format!(" {about} ")).centered());
        Preview { game: &Preview::sample_game(rules), theme }.render(frame.inner(area), buffer);
        frame.render(area, buffer);
    }

    /// Draws the heading over the list, and returns the row at which the footer starts. Spare rows
    /// go first to the gaps, and then to the logo.
    fn render_plain(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) -> u16 {
        let grouped = self.grouped_list();
        let has_gaps = area.height >= TITLE_ROWS + grouped.size().height + 2;
        let (list, gap) = if has_gaps { (grouped, 1) } else { (self.list(), 0) };
        let list_size = list.size();

        let heading_rows = area.height.saturating_sub(list_size.height + 2 * gap);
        let heading = heading(Rect { height: heading_rows, ..area }, self.view.theme);
        let heading_rows = heading.height() as u16 + gap;

        let mut rest = centred(area, area.width, heading_rows + list_size.height + gap);
        heading.render(take_top(&mut rest, heading_rows), buffer);
        let list_area = Rect { height: rest.height - gap, ..rest };
        list.render(centred(list_area, list_size.width, list_area.height), buffer, targets);
        rest.bottom()
    }

    fn list(&self) -> ChoiceList {
        let Self { menu, view } = self;
        ChoiceList::with_values(&menu.items, |&item| menu.value(item, view.model), view.theme)
    }

    fn grouped_list(&self) -> ChoiceList {
        let mut list = self.list();
        for (index, row) in self.menu.items.rows.iter().enumerate() {
            if row.item.begins_a_group() {
                list.add_gap_above(index);
            }
        }
        list
    }
}
