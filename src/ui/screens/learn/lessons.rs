//! Draws the list of a board's lessons.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::app::screens::learn::lessons::LessonList;
use crate::text::words::{capitalized, padded};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ListPage, LongList};

const LIST_WIDTH: u16 = 44;
const TITLE_WIDTH: usize = 32;

pub struct LessonListScreen<'a> {
    pub list: &'a LessonList,
    pub view: View<'a>,
}

impl StatefulWidget for LessonListScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let LessonList { course, progress, index } = self.list;
        let theme = self.view.theme;
        let count = course.lessons.len();
        let heading = Phrase::new(format!("Lessons: {}", capitalized(course.rules)));
        let done = Phrase::new(format!("{} of {count} done", course.count_done(progress)));
        let rows = LongList { count, selected: *index, row: |index| self.row(index), theme };

        ListPage::of_short_list(heading, rows, (LIST_WIDTH, count as u16).into(), theme)
            .with_subheading(done)
            .with_caption(self.view.notice().unwrap_or_else(|| self.caption()))
            .render(area, buffer, targets);
    }
}

impl LessonListScreen<'_> {
    fn row(&self, index: usize) -> Phrase {
        let lesson = &self.list.course.lessons[index];
        let title = format!("{}. {}", index + 1, lesson.title);
        if !self.list.progress.has_done(lesson.id) {
            return Phrase::new(title);
        }
        Phrase::new(format!("{} done", padded(&title, TITLE_WIDTH)))
            .or_short(format!("{}. done", index + 1))
    }

    fn caption(&self) -> Phrase {
        let board = self.view.model.settings.rules;
        if board == self.list.course.rules {
            return Phrase::new("Each is a move or two to find").or_short("Find the move");
        }
        let long =
            format!("{} has no lessons of its own, and these are the nearest", capitalized(board));
        Phrase::new(long).or_short("The nearest board")
    }
}
