//! `tictactoe analyze`.

use std::io::{self, BufWriter, Write};

use serde_json::{Value as Json, json};
use tictactoe::{Analysis, Budget, Engine, Game, Outcome, Rules, Value};

use super::{Style, chance, squares};
use crate::frontend::failure::Failure;
use crate::frontend::plain::grid;
use crate::text::import::read_line;
use crate::text::line_reader::{Line, LineReader, MAX_LINE};
use crate::text::words::{counted, joined, lower, prospect};

pub struct Analyst {
    pub engine: Engine,
    pub budget: Budget,
    pub lines: usize,
    pub style: Style,
}

impl Analyst {
    pub fn run(mut self, board: Option<Rules>, moves: &[String]) -> Result<(), Failure> {
        if moves == ["-"] {
            return self.dialogue(board);
        }
        let game = read_line(&moves.join(" "), board).map_err(Failure::WrongCall)?;
        Ok(self.answer(&game, &mut io::stdout().lock())?)
    }

    fn dialogue(&mut self, board: Option<Rules>) -> Result<(), Failure> {
        let out = &mut BufWriter::new(io::stdout().lock());
        let mut input = LineReader::new(io::stdin().lock());
        let mut bad_lines = 0;
        while let Some(line) = input.read()? {
            let game = match line {
                Line::Text(list) => read_line(&list, board),
                Line::TooLong => Err(format!("the line is over {MAX_LINE} bytes")),
            };
            bad_lines += u64::from(game.is_err());
            match (game, self.style) {
                (Ok(game), _) => self.answer(&game, out)?,
                (Err(error), Style::Json) => writeln!(out, "{}", json!({"error": error}))?,
                (Err(error), Style::ForPeople) => writeln!(out, "Error: {error}")?,
            }
            out.flush()?;
        }
        let lines = counted(bad_lines, "line");
        match bad_lines {
            0 => Ok(()),
            _ => {
                Err(Failure::Failed(format!("{lines} could not be analyzed; the answers say why")))
            }
        }
    }

    fn answer(&mut self, game: &Game, out: &mut impl Write) -> io::Result<()> {
        let analysis = self.engine.analyze(game, self.lines, &self.budget, |_| {});
        match self.style {
            Style::Json => writeln!(out, "{}", report(game, &analysis)),
            Style::ForPeople => describe(game, &analysis, out),
        }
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
    let leads_to = |square| match (analysis.value_of(square), analysis.chance_of(square)) {
        (Some(value), _) => Some(prospect(value, mover)),
        (None, Some(1.0)) => Some("wins by force".into()),
        (None, Some(0.0)) => Some("loses by force".into()),
        (None, chance) => chance.map(|chance| {
            format!("about {:.0}%, as an estimate", (100.0 * chance).clamp(1.0, 99.0))
        }),
    };
    let first = analysis.line().first().copied();
    let verdict = match (analysis.value(), analysis.forced()) {
        (Some(value), _) => prospect(value, mover),
        (None, Some(forced)) => {
            format!("{} wins by force, within {} plies", forced.winner(), forced.within())
        }
        (None, None) => format!(
            "not proven{}",
            first.and_then(leads_to).map_or(String::new(), |it| format!("; {it}"))
        ),
    };
    writeln!(out, "{mover} to move: {verdict}")?;
    let best =
        joined(first.iter().chain(analysis.best().iter().filter(|&&it| Some(it) != first)), " ");
    match analysis.value().is_some() || analysis.forced().is_some() {
        true => writeln!(out, "Best: {best}")?,
        false => writeln!(out, "Best, as an estimate: {best}")?,
    }
    writeln!(out, "Line: {}", joined(analysis.line(), " "))?;
    for (square, text) in game.legal_moves().filter_map(|square| Some((square, leads_to(square)?)))
    {
        writeln!(out, "  {square:4}{text}")?;
    }
    let unproven = game
        .legal_moves()
        .filter(|&square| !matches!(analysis.chance_of(square), Some(0.0 | 0.5 | 1.0)))
        .count();
    if unproven > 0 {
        writeln!(out, "Not proven: {}", counted(unproven as u64, "move"))?;
    }
    Ok(())
}

fn report(game: &Game, analysis: &Analysis) -> Json {
    let result = |value: Option<Value>| value.map(|value| value.outcome().to_string());
    let moves = analysis.moves().map(|(square, value)| {
        json!({"square": lower(square), "result": result(value), "plies": value.map(Value::plies), "chance": chance(analysis.chance_of(square))})
    });
    json!({
        "board": game.rules().to_string(),
        "to_move": game.to_move().map(|mark| mark.to_string()),
        "exact": analysis.is_exact(),
        "result": result(analysis.value()),
        "plies": analysis.value().map(Value::plies),
        "best": squares(analysis.best()),
        "chance": chance(analysis.chance()),
        "line": squares(analysis.line()),
        "depth": analysis.depth(),
        "forced": analysis.forced().map(|it| json!({"winner": it.winner().to_string(), "within": it.within()})),
        "moves": Json::from_iter(moves),
    })
}
