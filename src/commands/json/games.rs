//! The JSON of `review` and `games`, which each describe a whole game.

use serde::Serialize;
use tictactoe::Mark;

use super::{Fraction, names_of};
use crate::coach::{Chance, Review};
use crate::formats::import::Imported;
use crate::play::{GameRecord, Seat};
use crate::text::time::rfc3339;
use crate::text::words::lower;

/// The players' names, by their marks.
#[derive(Serialize)]
#[serde(rename_all = "UPPERCASE")]
struct PlayerNames {
    x: Option<String>,
    o: Option<String>,
}

impl PlayerNames {
    fn of(game: &Imported) -> Self {
        let name_of = |mark| game.names.of(mark).map(ToString::to_string);
        Self { x: name_of(Mark::X), o: name_of(Mark::O) }
    }
}

/// Returns the winner's mark or `draw`, or `None` for an unfinished game.
fn result_of_game(game: &Imported) -> Option<String> {
    match game.ending?.winner {
        Some(mark) => Some(mark.to_string()),
        None => Some("draw".to_owned()),
    }
}

fn cause_of_ending(game: &Imported) -> Option<String> {
    Some(lower(game.ending?.cause?.in_general()))
}

fn kind_of_forfeit(game: &Imported) -> Option<String> {
    Some(game.ending?.cause?.forfeit()?.to_string())
}

/// The answer of `review`.
#[derive(Serialize)]
pub struct ReviewReport {
    board: String,
    result: Option<String>,
    moves: Vec<ReviewedMove>,
    ending: Option<String>,
    names: PlayerNames,
    /// Only a game that a bot has forfeited has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<String>,
}

#[derive(Serialize)]
struct ReviewedMove {
    square: String,
    chance: Option<Fraction>,
    verdict: Option<String>,
    better: Option<String>,
}

impl ReviewReport {
    pub fn new(review: &Review) -> Self {
        let mut moves = Vec::new();
        for (index, square) in review.moves.iter().enumerate() {
            let blamed = review.judged(index).filter(|judged| judged.verdict.is_some());
            let verdict = blamed.as_ref().and_then(|judged| judged.verdict);
            let better = blamed.and_then(|judged| judged.better);
            moves.push(ReviewedMove {
                square: lower(square),
                chance: review.chance(index + 1).map(Chance::fraction).map(Fraction),
                verdict: verdict.map(|verdict| verdict.to_string()),
                better: better.map(|better| lower(better.tip.square)),
            });
        }
        let game = review.to_imported();
        Self {
            board: review.game.rules().to_string(),
            result: result_of_game(&game),
            moves,
            ending: cause_of_ending(&game),
            names: PlayerNames::of(&game),
            forfeit: kind_of_forfeit(&game),
        }
    }
}

/// One line of the answer of `games`.
#[derive(Serialize)]
pub struct GameReport {
    board: String,
    result: Option<String>,
    moves: Vec<String>,
    time: Option<String>,
    opponent: String,
    you: String,
    assisted: bool,
    ending: Option<String>,
    names: PlayerNames,
    /// Only a game that a bot has forfeited has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<String>,
}

impl GameReport {
    pub fn new(record: &GameRecord) -> Self {
        let game = Imported::from(record);
        Self {
            board: record.game.rules().to_string(),
            result: result_of_game(&game),
            moves: names_of(record.game.moves()),
            time: record.time.map(rfc3339),
            opponent: record.player(Seat::Second).to_string(),
            you: record.first_mark.to_string(),
            assisted: record.assisted,
            ending: cause_of_ending(&game),
            names: PlayerNames::of(&game),
            forfeit: kind_of_forfeit(&game),
        }
    }
}
