//! `tictactoe analyze`.

use std::io::{self, BufWriter, Write};

use serde_json::{Value as Json, json};
use tictactoe::{Analysis, Budget, Game, Outcome, Rules, Value};

use super::Style;
use crate::frontend::failure::Failure;
use crate::frontend::plain::grid;
use crate::text::line_reader::{Line, LineReader, MAX_LINE};
use crate::text::notation::replay;
use crate::text::words::{counted, joined, lower, prospect};

pub fn analyze(
    rules: Rules,
    moves: &[String],
    style: Style,
    budget: &Budget,
) -> Result<(), Failure> {
    if moves == ["-"] {
        return dialogue(rules, style, budget);
    }
    let game = replay(rules, &moves.join(" ")).map_err(Failure::WrongCall)?;
    Ok(answer(&game, style, budget, &mut io::stdout().lock())?)
}

fn dialogue(rules: Rules, style: Style, budget: &Budget) -> Result<(), Failure> {
    let out = &mut BufWriter::new(io::stdout().lock());
    let mut input = LineReader::new(io::stdin().lock());
    let mut bad_lines = 0;
    while let Some(line) = input.read()? {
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
    let lines = counted(bad_lines, "line");
    match bad_lines {
        0 => Ok(()),
        _ => Err(Failure::Failed(format!("{lines} could not be analyzed; the answers say why"))),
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
    let leads_to = |value: Option<Value>| value.map_or("not proven".into(), |v| prospect(v, mover));
    writeln!(out, "{mover} to move: {}", leads_to(analysis.value()))?;
    let best = joined(analysis.best(), " ");
    match analysis.value() {
        Some(_) => writeln!(out, "Best: {best}")?,
        None => writeln!(out, "Best, as an estimate: {best}")?,
    }
    let (proven, unproven): (Vec<_>, Vec<_>) =
        analysis.moves().partition(|(_, value)| value.is_some());
    for (square, value) in proven {
        writeln!(out, "  {square:4}{}", leads_to(value))?;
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
