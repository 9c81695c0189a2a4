//! Formats one game of a collection as a row of a list, for the full screen and for plain mode.

use tictactoe::Mark;

use super::{Collection, Imported};
use crate::text::words::{Wording, counted};

/// Formats the game with this index: `3. standard   25 moves  X won      Ann vs Bo`.
pub fn listed(games: &Collection, index: usize) -> Wording {
    let digits = games.count().to_string().len();
    let number = format!("{:digits$}.", index + 1);
    let imported = match games.game(index) {
        Ok(imported) => imported,
        Err(error) => return Wording::same(format!("{number} Cannot be read: {error}")),
    };

    let rules = imported.game.rules();
    let moves = counted(imported.moves().len() as u64, "move");
    let result = result(&imported);
    let players = players(&imported);
    let long = format!("{number} {rules:9} {moves:>9}  {result:9}  {players}");
    let short = format!("{number} {result:9} {players}");
    Wording::new(long.trim_end(), short.trim_end())
}

fn result(imported: &Imported) -> String {
    match imported.ending.map(|ending| ending.winner) {
        Some(Some(winner)) => format!("{winner} won"),
        Some(None) => "Drawn".to_owned(),
        None => "No result".to_owned(),
    }
}

fn players(imported: &Imported) -> String {
    match [Mark::X, Mark::O].map(|mark| imported.names.of(mark)) {
        [Some(x), Some(o)] => format!("{x} (X) vs {o} (O)"),
        [Some(x), None] => format!("{x} (X)"),
        [None, Some(o)] => format!("{o} (O)"),
        [None, None] => String::new(),
    }
}
