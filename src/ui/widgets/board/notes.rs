//! Writes a square's value in its cell. A proven value is written in letters, and an estimate in
//! digits.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use tictactoe::{Mark, Outcome, Square, Value};

use super::Board;
use crate::coach::{Chance, MoveValue};
use crate::text::words::{describe_value, moves_to_win};
use crate::ui::theme::Theme;

// The room that each form of an exact value needs. Going by the longest value of each form gives
// all the cells of a board the same form.
const ROOM_FOR_WORDS: usize = "loss in 2".len();
const ROOM_FOR_FEWER_WORDS: usize = "loss 12".len();

/// Free squares to point out, with their values.
#[derive(Clone)]
pub struct Notes {
    /// The player who would move there.
    pub mover: Mark,
    /// The squares, the best first.
    pub squares: Vec<(Square, MoveValue)>,
}

impl Board<'_> {
    pub(super) fn has_note(&self, square: Square) -> bool {
        let Some(notes) = &self.notes else {
            return false;
        };
        notes.squares.iter().any(|&(noted, _)| noted == square)
    }

    pub(super) fn draw_notes(&self, buffer: &mut Buffer) {
        let Some(Notes { mover, squares }) = &self.notes else {
            return;
        };
        for (index, &(square, worth)) in squares.iter().enumerate() {
            let rank = if squares.len() == 1 { "+".to_owned() } else { (index + 1).to_string() };
            let text = wording(worth, rank, *mover, self.room_for_note());
            let style = Style::reset().patch(style(worth, *mover, self.theme));

            let centre = self.geometry.centre(square);
            let x = centre.x - (text.len() as u16 - 1) / 2;
            let to_edge = self.geometry.cell(square).right() - x;
            buffer.set_stringn(x, centre.y, text, usize::from(to_edge), style);
        }
    }

    /// A note keeps clear of its neighbour, and of its cell's border. Every cell has the same room,
    /// so that a rank never stands beside a percentage.
    fn room_for_note(&self) -> usize {
        let width = usize::from(self.geometry.shape.size.width);
        if self.geometry.shape.is_boxed { width - 2 } else { width - 1 }
    }
}

/// Returns the fullest wording that fits, or else its first letter. `rank` stands in for an
/// estimate whose digits do not fit.
fn wording(worth: MoveValue, rank: String, mover: Mark, room: usize) -> String {
    let fullest_first = match worth {
        MoveValue::Exact(value) => exact_wordings(value, mover, room),
        MoveValue::Chance(chance) if chance.is_proven() => vec![format!("{chance:#}")],
        MoveValue::Chance(chance) => {
            vec![format!("{chance:#}"), chance.percent().to_string(), rank]
        }
        MoveValue::Unknown => vec!["?".to_owned()],
    };
    match fullest_first.iter().find(|text| text.len() <= room) {
        Some(text) => text.clone(),
        None => initial(&fullest_first[0]),
    }
}

/// Returns those of `win in 2`, `win 2` and `W2` that suit the room.
fn exact_wordings(value: Value, mover: Mark, room: usize) -> Vec<String> {
    let words = describe_value(value, mover);
    if value.outcome() == Outcome::Draw {
        return vec![words];
    }

    let mut wordings = Vec::new();
    if room >= ROOM_FOR_WORDS {
        wordings.push(words.clone());
    }
    if room >= ROOM_FOR_FEWER_WORDS {
        wordings.push(words.replace(" in", "").replace("loss now", "loses"));
    }
    wordings.push(format!("{}{}", initial(&words), moves_to_win(value, mover)));
    wordings
}

fn initial(words: &str) -> String {
    words[..1].to_ascii_uppercase()
}

fn style(worth: MoveValue, mover: Mark, theme: Theme) -> Style {
    match worth.chance(mover) {
        Some(Chance::Win) => theme.good_news(),
        Some(Chance::Loss) => Style::new().dim(),
        Some(Chance::Draw) => Style::new(),
        _ => theme.accent(),
    }
}
