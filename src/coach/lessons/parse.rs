//! Parses a file of lessons.

use tictactoe::{Game, Rules};

use super::Lesson;
use super::fields::{Field, Fields, LessonError};
use super::step::Step;
use crate::coach::MistakeKind;
use crate::formats::import::parse_game;

pub fn lessons(text: &'static str, rules: Rules) -> Result<Vec<Lesson>, LessonError> {
    let mut fields = Fields::of(text);
    let mut lessons: Vec<Lesson> = Vec::new();
    while !fields.is_empty() {
        let id = fields.required("lesson")?;
        if id.value.contains(char::is_whitespace) {
            return Err(id.error("a lesson's id is one word"));
        }
        if lessons.iter().any(|earlier| earlier.id == id.value) {
            return Err(id.error(format!("an earlier lesson has the id `{}`", id.value)));
        }
        lessons.push(lesson(id.value, &mut fields, rules)?);
    }
    Ok(lessons)
}

fn lesson(id: &'static str, fields: &mut Fields, rules: Rules) -> Result<Lesson, LessonError> {
    let title = fields.required("title")?.value;
    let mends = match fields.optional("mends")? {
        Some(field) => mistakes(&field)?,
        None => Vec::new(),
    };
    let game = position(&fields.block("position")?, rules)?;

    let mut steps = Vec::new();
    let mut next_position = Some(game.clone());
    while let Some(position) = next_position {
        let step = Step::parse(fields, &position)?;
        next_position = step.position_after(&position);
        steps.push(step);
    }

    let moral = fields.required("moral")?.value;
    Ok(Lesson { id, title, game, moral, mends, steps })
}

fn position(field: &Field, rules: Rules) -> Result<Game, LessonError> {
    let text = format!("{}\n{}", field.value, field.indented_lines.join("\n"));
    let game = parse_game(&text, Some(rules)).map_err(|cause| field.error(cause))?.game;
    if game.rules() != rules {
        return Err(field.error(format!("this is a position of {}", game.rules())));
    }
    if game.outcome().is_some() {
        return Err(field.error("the game is already over"));
    }
    Ok(game)
}

fn mistakes(field: &Field) -> Result<Vec<MistakeKind>, LessonError> {
    let kind_called = |name| match name {
        "missed-win" => Ok(MistakeKind::MissedWin),
        "missed-block" => Ok(MistakeKind::MissedBlock),
        "missed-fork" => Ok(MistakeKind::MissedFork),
        "allowed-fork" => Ok(MistakeKind::AllowedFork),
        "gave-board-away" => Ok(MistakeKind::GaveBoardAway),
        "gave-free-choice" => Ok(MistakeKind::GaveFreeChoice),
        "caught-by-foul" => Ok(MistakeKind::CaughtByFoul),
        _ => Err(field.error(format!("`{name}` is not a kind of mistake"))),
    };
    field.value.split_whitespace().map(kind_called).collect()
}
