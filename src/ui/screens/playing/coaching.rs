//! Formats the coach's tip and values for the panel of a game in play.

use tictactoe::{Mark, Square};

use super::status::about_lost_game;
use crate::app::screens::playing::Playing;
use crate::coach::{BEST_SHOWN, Listener, MoveValue, Tip, Values};
use crate::text::words::{any_of, joined};
use crate::ui::phrase::Phrase;
use crate::ui::view::View;

/// Returns all that the coach has to say, which is nothing while the opponent is to move.
pub fn all_advice(playing: &Playing, view: View) -> Vec<Phrase> {
    if !view.model.table.is_my_turn() {
        return Vec::new();
    }
    let parts = [advice(playing, view), definition(playing, view), about_lost_game(view)];
    parts.into_iter().flatten().collect()
}

/// Returns what the coach has to say, if the player has asked for anything.
fn advice(playing: &Playing, view: View) -> Option<Phrase> {
    if let Some(tip) = playing.tip() {
        Some(about_tip(tip, view.model.table.cursor).styled(view.theme.advice()))
    } else if let Some(values) = playing.values() {
        about_values(values)
    } else if playing.wants_tip || playing.wants_values {
        Some(Phrase::new("Coach is thinking"))
    } else {
        None
    }
}

/// Says what the term in the current tip means, if the player has not been told yet.
pub fn definition(playing: &Playing, view: View) -> Option<Phrase> {
    let term = playing.tip()?.reason.term()?;
    view.model.progress.glossary.is_new(term).then(|| term.definition().into())
}

fn about_tip(tip: &Tip, cursor: Square) -> Phrase {
    // Without its square, the reason is true only while the cursor is on that square.
    let short = if cursor == tip.square {
        format!("It {}", tip.why(Listener::Player(tip.mover)).short)
    } else {
        format!("Tip: {}", tip.square)
    };
    Phrase::new(tip).or_short(short)
}

/// Says what the cells have no room for, which is nothing if every move is shown with its proven
/// value.
fn about_values(values: &Values) -> Option<Phrase> {
    let shown = values.shown();
    if values.are_all_proven() && shown.len() == values.moves.len() {
        return None;
    }

    let best = &shown[..shown.len().min(BEST_SHOWN)];
    let ratings: Vec<String> =
        best.iter().filter_map(|&(square, worth)| rating(square, worth, values.mover)).collect();
    let best_ratings = format!("Best: {}", joined(&ratings, ", "));

    match values.survivors() {
        Some(0) => Some(Phrase::new("Every move loses")),
        Some(count) => {
            let long =
                format!("Every move loses except {}. {best_ratings}", name_survivors(count, best));
            Some(Phrase::new(long).or_short("Other moves lose"))
        }
        None => {
            let top_rating = ratings.first()?;
            Some(Phrase::new(best_ratings).or_short(format!("Best: {top_rating}")))
        }
    }
}

/// Writes a square with its value, as in `B2 55%` or `A1 win in 2`.
fn rating(square: Square, worth: MoveValue, mover: Mark) -> Option<String> {
    match worth {
        MoveValue::Chance(chance) => Some(format!("{square} {chance:#}")),
        MoveValue::Exact(_) => Some(format!("{square} {}", worth.words(mover))),
        MoveValue::Unknown => None,
    }
}

/// Names the moves that are not known to lose, or counts them if they are more than the best few.
fn name_survivors(count: usize, best: &[(Square, MoveValue)]) -> String {
    if count != best.len() {
        return format!("the {count} marked");
    }
    let squares: Vec<Square> = best.iter().map(|&(square, _)| square).collect();
    any_of(&squares).replace(" or ", " and ")
}
