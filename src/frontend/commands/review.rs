//! `tictactoe review`, as far as it needs no screen.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value as Json, json};
use tictactoe::{Budget, Engine, Rules};

use super::{Style, chance};
use crate::coach::{Chance, Review};
use crate::frontend::failure::Failure;
use crate::frontend::plain::review::report;
use crate::text::import::{Imported, read_file, read_game};
use crate::text::words::lower;

/// `source` is the name of a file, `-`, or the moves themselves.
pub fn read_source(source: &[String], board: Option<Rules>) -> Result<Imported, Failure> {
    let failed =
        |name: &str, fault: String| Failure::Failed(format!("cannot review {name}: {fault}"));
    match source {
        [dash] if dash == "-" => {
            read_file(io::stdin().lock(), board).map_err(|fault| failed("the input", fault))
        }
        [name] if is_a_file(name) => {
            let file = File::open(name).map_err(|error| error.to_string());
            file.and_then(|file| read_file(file, board)).map_err(|fault| failed(name, fault))
        }
        _ => read_game(&source.join(" "), board).map_err(Failure::WrongCall),
    }
}

/// One that is there, or one that is named as only a file would be.
fn is_a_file(name: &str) -> bool {
    let is_a_type =
        |ending: &str| ending.len() > 2 && ending.chars().all(|c| c.is_ascii_alphabetic());
    let ending = Path::new(name).extension().and_then(|ending| ending.to_str());
    Path::new(name).exists()
        || ending.is_some_and(|it| is_a_type(it) && !it.chars().all(|c| "xoXO".contains(c)))
}

pub fn review(imported: Imported, budget: &Budget, style: Style) -> Result<(), Failure> {
    let review = Review::new(imported).completed(&mut Engine::default(), budget);
    if style == Style::ForPeople {
        return Ok(io::stdout().write_all(report(&review).as_bytes())?);
    }
    let moves = review.game.moves().iter().enumerate().map(|(index, square)| {
        let blamed = review.judged(index).and_then(|judged| judged.verdict.zip(judged.better));
        json!({
            "square": lower(square),
            "chance": chance(review.chance(index + 1).map(Chance::score)),
            "verdict": blamed.map(|(verdict, _)| verdict.to_string()),
            "better": blamed.map(|(_, better)| lower(better.tip.square)),
        })
    });
    let (board, result) =
        (review.game.rules().to_string(), review.game.outcome().map(|end| end.to_string()));
    Ok(writeln!(
        io::stdout(),
        "{}",
        json!({"board": board, "result": result, "moves": Json::from_iter(moves)})
    )?)
}
