//! `tictactoe analyze`.

use std::io::{self, BufReader, BufWriter, Write};

use serde_json::{Value as Json, json};
use tictactoe::{Analysis, Budget, Game, Mark, Outcome, Rules, Value};

use super::Style;
use crate::frontend::failure::Failure;
use crate::frontend::plain::grid;
use crate::text::line_reader::{Line, MAX_LINE, read_line};
use crate::text::notation::replay;
use crate::text::words::{counted, joined, lower, prospect};

pub fn analyze(
    rules: Rules,
    moves: &[String],
    style: Style,
    budget: &Budget,
) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    if moves == ["-"] {
        return dialogue(rules, style, budget, &mut out);
    }
    let game = replay(rules, &moves.join(" ")).map_err(Failure::WrongCall)?;
    answer(&game, style, budget, &mut out)?;
    Ok(out.flush()?)
}

fn dialogue(
    rules: Rules,
    style: Style,
    budget: &Budget,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut input = BufReader::new(io::stdin().lock());
    let mut bad_lines = 0;
    while let Some(line) = read_line(&mut input)? {
        let game = match line {
            Line::Text(list) => replay(rules, &list),
            Line::TooLong => Err(format!("the line is over {MAX_LINE} bytes")),
        };
        bad_lines += u64::from(game.is_err());
        match (game, style) {
            (Ok(game), _) => answer(&game, style, budget, out)?,
            (Err(error), Style::Json) => writeln!(out, "{}", json!({"error": error}))?,
            (Err(error), Style::ForPeople) => writeln!(out, "Error: {error}")?,
        }
        out.flush()?;
    }
    match bad_lines {
        0 => Ok(()),
        _ => Err(Failure::Failed(format!(
            "{} could not be analyzed; the answers say why",
            counted(bad_lines, "line")
        ))),
    }
}

fn answer(game: &Game, style: Style, budget: &Budget, out: &mut impl Write) -> io::Result<()> {
    let analysis = tictactoe::analyze(game, budget);
    match style {
        Style::Json => writeln!(out, "{}", report(game, &analysis)),
        Style::ForPeople => describe(game, &analysis, out),
    }
}

fn describe(game: &Game, analysis: &Analysis, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{}", grid(game))?;
    let Some(mover) = game.to_move() else {
        return match game.outcome() {
            Some(Outcome::Win(winner)) => writeln!(out, "{winner} has won."),
            _ => writeln!(out, "The game is drawn."),
        };
    };
    let leads_to = |value: Option<Value>, mover: Mark| {
        value.map_or("not proven".into(), |v| prospect(v, mover))
    };
    writeln!(out, "{mover} to move: {}", leads_to(analysis.value(), mover))?;
    let best = joined(analysis.best(), " ");
    match analysis.value() {
        Some(_) => writeln!(out, "Best: {best}")?,
        None => writeln!(out, "Best, as an estimate: {best}")?,
    }
    let (proven, unproven): (Vec<_>, Vec<_>) =
        analysis.moves().partition(|(_, value)| value.is_some());
    for (square, value) in proven {
        writeln!(out, "  {square:4}{}", leads_to(value, mover))?;
    }
    if !unproven.is_empty() {
        writeln!(out, "Not proven: {}", counted(unproven.len() as u64, "move"))?;
    }
    Ok(())
}

fn report(game: &Game, analysis: &Analysis) -> Json {
    let result = |value: Option<Value>| value.map(|value| value.outcome().to_string());
    let moves = analysis.moves().map(|(square, value)| {
        json!({"square": lower(square), "result": result(value), "plies": value.map(Value::plies)})
    });
    json!({
        "board": game.rules().to_string(),
        "to_move": game.to_move().map(|mark| mark.to_string()),
        "exact": analysis.is_exact(),
        "result": result(analysis.value()),
        "plies": analysis.value().map(Value::plies),
        "best": Json::from_iter(analysis.best().iter().map(lower)),
        "moves": Json::from_iter(moves),
    })
}
