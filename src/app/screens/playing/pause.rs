//! The list that the pause key opens over a game.

use crate::app::{Choices, Model};
use crate::play::Bell;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Resume,
    Restart,
    OfferDraw,
    AcceptDraw,
    ClaimWin,
    Resign,
    Bell,
    Help,
    Leave,
}

/// Returns the rows that apply to the game now, with Resume selected.
pub fn list(model: &Model) -> Choices<Item> {
    let mut items = Choices::new(&[(Item::Resume, "Resume")]);
    if model.table.is_alone() && !model.table.is_from_analysis() {
        items.push(Item::Restart, "Restart");
    }
    if !model.table.is_watching() {
        if model.table.series.record.is_between_people() {
            let (item, label) = row_about_the_opponent(model);
            items.push(item, label);
        }
        items.push(Item::Resign, "Resign");
    }
    // The menu has this setting too, but a player cannot go there without leaving their opponent.
    if !model.table.is_alone() {
        match model.settings.bell {
            Bell::On => items.push(Item::Bell, "Mute the bell"),
            Bell::Off => items.push(Item::Bell, "Unmute the bell"),
        }
    }
    items.push(Item::Help, "Controls/Help");
    items.push(Item::Leave, model.exit_label());
    items
}

/// Brings an open list up to date. If the selected row has gone, the harmless first row is
/// selected, so that Enter cannot end the game by surprise.
pub fn refresh(items: &mut Choices<Item>, model: &Model) {
    let selected = items.selected();
    *items = list(model);
    items.select(selected);
}

/// These three rows share one position in the list, so that no other row ever moves under the
/// mouse.
fn row_about_the_opponent(model: &Model) -> (Item, &'static str) {
    if model.table.series.can_be_claimed_by(model.table.person()) {
        (Item::ClaimWin, "Claim the win")
    } else if model.table.series.is_draw_offered_to(model.table.person()) {
        (Item::AcceptDraw, "Accept the draw")
    } else {
        (Item::OfferDraw, "Offer a draw")
    }
}
