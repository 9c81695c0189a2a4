//! A board with a headline and a list of choices: the pause, the result, and leaving.

use super::{Board, ChoiceList, Header, Headline, MoveList, Panel, news};
use crate::app::Choices;
use crate::text::words::own_goal;
use crate::ui::prelude::*;

pub struct Dialog<'a> {
    pub headline: Phrase,
    pub list: ChoiceList,
    /// Goes under the list, unless there is news.
    pub remark: Option<Phrase>,
    pub view: View<'a>,
}

impl<'a> Dialog<'a> {
    pub fn new<T>(headline: Phrase, choices: &Choices<T>, view: View<'a>) -> Self {
        Self { headline, list: ChoiceList::new(choices, |_| None, view.theme), remark: None, view }
    }
}

impl StatefulWidget for Dialog<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { headline, list, remark, view } = self;
        let game = view.model.series.game();
        let Some(layout) = GameLayout::plan(game.rules(), area) else {
            let [top, rest] = area.layout(&Layout::vertical([Length(2), Fill(1)]));
            headline.fit(top.width).render(top, buffer);
            return list.render(rest, buffer, targets);
        };
        let GameLayout { header, headline: top, board, panel, alignment, moves } = layout;
        Header(view).render(header, buffer);
        Board::new(game, board, view.theme).render(board.area(), buffer);
        MoveList::of_play(view).render(moves, buffer, &mut Targets::default());
        Headline(headline, alignment).render(top, buffer);

        let size = list.size();
        let cause = own_goal(&view.model.series.record).map(Phrase::new);
        let message = news(view).or(remark).or(cause);
        let rows = (panel.height - u16::from(message.is_some())).min(size.height);
        let gap = u16::from(panel.height > rows + 1);
        let [mut choices, _, rest] =
            panel.layout(&Layout::vertical([Length(rows), Length(gap), Fill(1)]));
        if alignment == Alignment::Center {
            choices = centred(choices, size.width, rows);
        }
        list.render(choices, buffer, targets);
        Panel(message.as_slice(), alignment).render(rest, buffer);
    }
}
