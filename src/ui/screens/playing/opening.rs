//! Draws the choice of a side, in a Swap2 opening.

use super::status::about_complaint;
use crate::app::InputError;
use crate::app::screens::playing::opening::SideChoice;
use crate::text::swap2;
use crate::ui::phrase::Phrase;
use crate::ui::view::View;
use crate::ui::widgets::Dialog;

/// Returns the board and the list of choices, with whatever there is to say under it.
pub fn dialog<'a>(
    choice: &SideChoice,
    input_error: Option<&InputError>,
    view: View<'a>,
) -> Dialog<'a> {
    let model = view.model;
    let headline = swap2::turn(&model.table.series.record, model.table.person()).map(Phrase::from);
    let remark = if let Some(input_error) = input_error {
        about_complaint(input_error, model).styled(view.theme.cursor_text())
    } else if let Some(tip) = choice.tip {
        Phrase::from(swap2::tip(tip)).styled(view.theme.cursor_text())
    } else if choice.wants_tip {
        Phrase::new("Coach is thinking")
    } else {
        swap2::about_choice(choice.items.selected()).into()
    };
    Dialog::new(headline.unwrap_or_default(), &choice.items, view).with_remark(Some(remark))
}
