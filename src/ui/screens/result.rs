//! The Result screen.

use crate::app::result::{GameResult, Item};
use crate::play::Person;
use crate::text::words::{capitalized, state_of_play};
use crate::ui::prelude::*;
use crate::ui::widgets::{ChoiceList, Dialog, score_column};

pub struct ResultScreen<'a>(pub &'a GameResult, pub View<'a>);

impl StatefulWidget for ResultScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(state, view @ View { model, theme }) = self;
        let record = &model.series.record;
        let colour = match record.winner() {
            Some(seat) if record.only_seat_of(model.person()) == Some(seat) => theme.good_news(),
            winner => winner.map_or(Style::new(), |seat| theme.mark(record.mark_of(seat))),
        };
        let words = state_of_play(record, model.person());
        let short = record.winner().map(|seat| format!("{} wins!", record.mark_of(seat)));
        let result = Phrase::new(&words).or(short.unwrap_or(words)).styled(colour);
        let value = |&item: &Item| {
            (item == Item::Board).then(|| capitalized(GameResult::next_board(model)))
        };
        let list = ChoiceList::new(&state.items, value, theme);
        let remark = (model.person() == Person::WATCHER).then(|| Phrase::new("Watching"));
        Dialog { headline: result, list, remark, view }.render(area, buffer, targets);

        // A window without a header still shows the score, beside the board.
        let layout = GameLayout::plan(record.game.rules(), area).filter(|it| it.header.is_empty());
        let Some(board) = layout.map(|layout| layout.board.area()) else { return };
        let score = score_column(view);
        let place = Rect::new(board.right() + 1, board.y + 1, score.width() as u16, 3);
        if place.right() <= area.right() {
            score.render(place, buffer);
        }
    }
}
