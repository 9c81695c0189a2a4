//! What a square is worth, in the room that a cell has. A proof is letters, and an estimate digits.

use tictactoe::{Mark, Outcome, Value};

use crate::coach::{Chance, Worth};
use crate::text::words::{moves_to_win, prospect};
use crate::ui::prelude::*;

/// `sign` stands for an estimate whose digits do not fit.
pub fn note(worth: Worth, sign: String, mover: Mark, room: usize, theme: Theme) -> (String, Style) {
    let forms = match worth {
        Worth::Exact(value) => exact_forms(value, mover, room),
        Worth::Chance(chance) if chance.is_proven() => vec![format!("{chance:#}")],
        Worth::Chance(chance) => {
            vec![format!("{chance:#}"), chance.percent().to_string(), sign]
        }
        Worth::Unknown => vec!["?".into()],
    };
    let letter = forms[0][..1].to_ascii_uppercase();
    let style = match worth.chance(mover) {
        Some(Chance::Win) => theme.good_news(),
        Some(Chance::Loss) => Style::new().dim(),
        Some(Chance::Draw) => Style::new(),
        _ => theme.accent(),
    };
    (forms.into_iter().find(|form| form.len() <= room).unwrap_or(letter), style)
}

/// Of `win in 2`, `win 2` and `W2`, those that suit the room. All the cells of a board have one form.
fn exact_forms(value: Value, mover: Mark, room: usize) -> Vec<String> {
    let words = prospect(value, mover);
    if value.outcome() == Outcome::Draw {
        return vec![words];
    }
    let coded = format!("{}{}", words[..1].to_ascii_uppercase(), moves_to_win(value, mover));
    let forms = [
        (9, words.clone()),
        (7, words.replace(" in", "").replace("loss now", "loses")),
        (0, coded),
    ];
    forms.into_iter().filter(|(least, _)| room >= *least).map(|(_, form)| form).collect()
}
