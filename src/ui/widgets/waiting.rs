//! What the opener of a club's table sees until someone joins.

use super::{Card, seat_code};
use crate::play::club::Seating;
use crate::text::words::{capitalized, minutes};
use crate::ui::prelude::*;

pub struct WaitingCard<'a>(pub &'a Seating, pub View<'a>);

impl Widget for WaitingCard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(Seating { series, table_code, seat_time, .. }, View { model, theme }) = self;
        let gap = || (area.height > 12).then(Phrase::default);
        let mut words =
            vec![Phrase::new("Waiting for an opponent").or("Waiting").styled(Style::new().bold())];
        words.push(Phrase::new(capitalized(series.game().rules())));
        words.extend(gap());
        if let Some(code) = table_code {
            words.push(Phrase::new(format!("Table code: {code}")).or(code).styled(theme.accent()));
            words.push(
                Phrase::new(
                    "Your friend enters it under Play someone, or gives it to ssh as the name.",
                )
                .or("is for your friend"),
            );
            words.extend(gap());
        }
        if let Some(time) = seat_time.map(minutes) {
            let code = seat_code(model);
            let way = if code.is_some() {
                "give this to ssh as the name"
            } else {
                "come back by the same name and key"
            };
            let short = if code.is_some() { "If you drop, use" } else { "" };
            words.push(Phrase::new(format!("If your link drops, {way} within {time}.")).or(short));
            words.extend(code);
        }
        Card(&words).render(area, buffer);
    }
}
