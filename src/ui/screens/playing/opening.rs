//! Draws the choice of a side, in a Swap2 opening.

use super::status::about_last_key;
use crate::app::screens::playing::Playing;
use crate::app::screens::playing::opening::SideChoice;
use crate::text::swap2;
use crate::ui::phrase::Phrase;
use crate::ui::view::View;
use crate::ui::widgets::Dialog;

/// Returns the board and the list of choices, with whatever there is to say under it.
pub fn dialog<'a>(choice: &SideChoice, playing: &Playing, view: View<'a>) -> Dialog<'a> {
    let model = view.model;
    let headline = swap2::turn(&model.table.series.record, model.table.person()).map(Phrase::from);
    let remark = if let Some(input_error) = about_last_key(playing, view) {
        input_error
    } else if let Some(tip) = choice.tip {
        Phrase::from(swap2::tip(tip)).styled(view.theme.advice())
    } else if choice.wants_tip {
        Phrase::new("Coach is thinking")
    } else {
        swap2::about_choice(choice.items.selected()).into()
    };
    Dialog::new(headline.unwrap_or_default(), &choice.items, view).with_remark(Some(remark))
}
