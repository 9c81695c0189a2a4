//! A page that shows one list, with a heading and a caption.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::widgets::{Padding, StatefulWidget, Widget};

use super::frame::{FRAME_COLUMNS, FRAME_ROWS, titled_frame};
use super::{ChoiceList, MARKER, Panel};
use crate::app::input::choices::MAX_LIST_PAGE_ROWS;
use crate::ui::layout::{centred, has_room_for_frame, take_bottom, take_top};
use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;
use crate::ui::view::Targets;

/// A subheading has a blank row under it.
const SUBHEADING_ROWS: u16 = 2;
/// Under a frame, a long caption or a notice may take a second row.
const CAPTION_ROWS: u16 = 2;
/// The frame of a short list is at least this wide, so that it does not hug its rows.
const MIN_FRAME_WIDTH: u16 = 40;
/// A long list needs all its columns, so its frame has no padding.
const BORDER_COLUMNS: u16 = 2;

/// How much of the window a list takes.
#[derive(Clone, Copy)]
enum Extent {
    /// The list has this size, and stands in the middle.
    Fixed(Size),
    /// The list may grow or change, and so has all the rows, and up to this many columns.
    UpToWidth(u16),
}

/// Returns the columns that the rows of a long list get, on a page that fills `area`.
pub fn long_list_width(area: Rect, max_width: u16) -> u16 {
    let borders = if has_room_for_frame(area) { BORDER_COLUMNS } else { 0 };
    (area.width - borders).min(max_width)
}

/// A list in a frame that has its heading, over a caption for the selected row. A small window gets
/// no frame and no subheading.
pub struct ListPage<L> {
    heading: Phrase,
    subheading: Phrase,
    list: L,
    extent: Extent,
    caption: Phrase,
    /// Whether the caption is being typed, and so has the cursor.
    pub is_typing: bool,
    theme: Theme,
}

impl ListPage<ChoiceList> {
    pub fn of_choices(heading: Phrase, list: ChoiceList, theme: Theme) -> Self {
        let size = list.size();
        Self::of_short_list(heading, list, size, theme)
    }
}

impl<L> ListPage<L> {
    /// Returns a page whose frame is just large enough for a list of this size.
    pub fn of_short_list(heading: Phrase, list: L, size: Size, theme: Theme) -> Self {
        Self::new(heading, list, Extent::Fixed(size), theme)
    }

    /// Returns a page that fills the window, for a list whose rows take up to `max_width` columns.
    pub fn of_long_list(heading: Phrase, list: L, max_width: u16, theme: Theme) -> Self {
        Self::new(heading, list, Extent::UpToWidth(max_width), theme)
    }

    fn new(heading: Phrase, list: L, extent: Extent, theme: Theme) -> Self {
        let blank = Phrase::default();
        Self {
            heading,
            subheading: blank.clone(),
            list,
            extent,
            caption: blank,
            is_typing: false,
            theme,
        }
    }

    pub fn with_subheading(self, subheading: Phrase) -> Self {
        Self { subheading, ..self }
    }

    pub fn with_caption(self, caption: Phrase) -> Self {
        Self { caption, ..self }
    }

    /// Draws the heading, and returns the areas for the list and for the caption.
    fn render_plain(&self, mut area: Rect, buffer: &mut Buffer) -> (Rect, Rect) {
        self.heading.fit(area.width).bold().render(take_top(&mut area, 1), buffer);
        let caption = take_bottom(&mut area, 1);
        (area, caption)
    }

    /// Draws the frame and the subheading, and returns the areas for the list and for the caption.
    fn render_framed(&self, area: Rect, buffer: &mut Buffer) -> (Rect, Rect) {
        let subheading_width = self.subheading.fit(area.width).width() as u16;
        let subheading_rows = if subheading_width > 0 { SUBHEADING_ROWS } else { 0 };
        let (size, padding) = match self.extent {
            Extent::Fixed(list) => {
                let content_width = list.width.max(subheading_width + 2 * MARKER.len() as u16);
                let width = (content_width + FRAME_COLUMNS).max(MIN_FRAME_WIDTH);
                let height = list.height + subheading_rows + 2 * FRAME_ROWS + CAPTION_ROWS;
                (Size::new(width, height), Padding::uniform(1))
            }
            Extent::UpToWidth(width) => (
                Size::new(width + BORDER_COLUMNS, area.height.min(MAX_LIST_PAGE_ROWS)),
                Padding::ZERO,
            ),
        };

        let mut outside = centred(area, size.width, size.height);
        let caption =
            Rect { x: area.x, width: area.width, ..take_bottom(&mut outside, CAPTION_ROWS) };
        let frame = titled_frame(&self.heading, outside.width, self.theme).padding(padding);
        let mut inside = frame.inner(outside);
        frame.render(outside, buffer);

        let under_heading = take_top(&mut inside, subheading_rows);
        let under_heading = under_heading.inner(Margin::new(MARKER.len() as u16, 0));
        let subheading = self.subheading.clone().or_styled(self.theme.quiet());
        subheading.fit(under_heading.width).render(under_heading, buffer);
        (inside, caption)
    }
}

impl<L: StatefulWidget<State = Targets>> StatefulWidget for ListPage<L> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let ((list_area, caption_area), alignment) = if has_room_for_frame(area) {
            (self.render_framed(area, buffer), Alignment::Center)
        } else {
            (self.render_plain(area, buffer), Alignment::Left)
        };
        self.list.render(list_area, buffer, targets);

        let phrases = [self.caption.or_styled(self.theme.quiet())];
        let panel = Panel::new(&phrases, alignment);
        if self.is_typing {
            targets.cursor = panel.end_of_line(0, caption_area);
        }
        panel.render(caption_area, buffer);
    }
}
