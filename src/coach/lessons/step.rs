//! One move that a lesson asks for, with the feedback on every move that could be tried.

use std::collections::BTreeMap;

use tictactoe::{Game, Square};

use super::fields::{Field, Fields, LessonError};
use crate::coach::{Feedback, Standing};
use crate::play::SmallBoard;
use crate::text::small_boards::place_of_board;
use crate::text::words::Wording;

#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    pub task: &'static str,
    pub hint: Wording,
    /// The first of the right moves.
    pub answer: Square,
    /// Every legal move has an entry.
    pub feedback: BTreeMap<Square, Feedback>,
    /// What is true of the right moves, and of no others. Only the tests read it.
    pub goal: Field,
    /// What each explanation claims, with the wrong moves that get it. Only the tests read them.
    pub checks: Vec<(Field, Vec<Square>)>,
}

impl Step {
    /// Parses the fields from a `task` to the last of its wrong moves.
    pub fn parse(fields: &mut Fields, game: &Game) -> Result<Self, LessonError> {
        let task = fields.required("task")?.value;
        let hint = wording(&fields.required("hint")?)?;
        let goal = fields.required("goal")?;
        let right = fields.required("right")?;
        let answers = squares(&right)?;
        let reply = fields.optional("reply")?;
        if reply.is_some() && answers.len() > 1 {
            return Err(right.error("a task that leads to another has only one right move"));
        }

        // A required field is never empty, so there is a first answer.
        let answer = answers[0];
        let mut step =
            Self { task, hint, answer, feedback: BTreeMap::new(), goal, checks: Vec::new() };
        for square in answers {
            let after = game.after(square).map_err(|cause| right.error(cause))?;
            let feedback = feedback_on_right_move(reply.as_ref(), &after)?;
            step.add(square, feedback, &right)?;
        }
        while fields.next_is("wrong") {
            step.parse_wrong_moves(fields, game)?;
        }
        match step.moves_without_feedback(game).first() {
            Some(square) => Err(right.error(format!("{square} is neither right nor wrong"))),
            None => Ok(step),
        }
    }

    /// Returns the position of the next step, or `None` if this is the last.
    pub fn position_after(&self, game: &Game) -> Option<Game> {
        let reply = self.feedback.get(&self.answer)?.reply?;
        game.after(self.answer).ok()?.after(reply).ok()
    }

    fn parse_wrong_moves(&mut self, fields: &mut Fields, game: &Game) -> Result<(), LessonError> {
        let wrong = fields.required("wrong")?;
        let replies = fields.optional("reply")?;
        let why = fields.required("why")?;
        let check = fields.required("check")?;

        let moves = match wrong.value {
            "others" => self.moves_without_feedback(game),
            _ => squares(&wrong)?,
        };
        if moves.is_empty() {
            return Err(wrong.error("there are no other moves"));
        }
        for &square in &moves {
            let after = game.after(square).map_err(|cause| wrong.error(cause))?;
            let reply = replies.as_ref().map(|field| first_legal(field, &after)).transpose()?;
            let words = explanation(&why, square, reply, game)?;
            self.add(square, Feedback { reply, standing: Standing::Wrong(words) }, &wrong)?;
        }
        self.checks.push((check, moves));
        Ok(())
    }

    fn add(&mut self, square: Square, feedback: Feedback, list: &Field) -> Result<(), LessonError> {
        match self.feedback.insert(square, feedback) {
            Some(_) => Err(list.error(format!("{square} is listed twice"))),
            None => Ok(()),
        }
    }

    fn moves_without_feedback(&self, game: &Game) -> Vec<Square> {
        game.legal_moves().filter(|square| !self.feedback.contains_key(square)).collect()
    }
}

/// A right move that has a reply leads to another step. `after` is the position after that move.
fn feedback_on_right_move(reply: Option<&Field>, after: &Game) -> Result<Feedback, LessonError> {
    Ok(match reply {
        Some(field) => {
            Feedback { reply: Some(first_legal(field, after)?), standing: Standing::GoesOn }
        }
        None => Feedback { reply: None, standing: Standing::Solved },
    })
}

fn first_legal(replies: &Field, game: &Game) -> Result<Square, LessonError> {
    let legal = squares(replies)?.into_iter().find(|&reply| game.after(reply).is_ok());
    legal.ok_or_else(|| {
        let played = game.moves().last().map(Square::to_string).unwrap_or_default();
        replies.error(format!("no such reply is legal after {played}"))
    })
}

/// Returns the words of `why` for one move, with `{reply}` and `{board}` filled in.
fn explanation(
    why: &Field,
    played: Square,
    reply: Option<Square>,
    game: &Game,
) -> Result<Wording, LessonError> {
    let board = board_matching(played, game);
    let fill_in = |mut text: String| {
        if let Some(reply) = reply {
            text = text.replace("{reply}", &reply.to_string());
        }
        if let Some(board) = board {
            text = text.replace("{board}", place_of_board(board));
        }
        if text.contains('{') {
            return Err(why.error("there is nothing to put in place of the word in braces"));
        }
        Ok(text)
    };
    let Wording { long, short } = wording(why)?;
    Ok(Wording::new(fill_in(long)?, fill_in(short)?))
}

/// Returns the small board that a square sends the reply to, whether or not that board is open.
fn board_matching(square: Square, game: &Game) -> Option<SmallBoard> {
    let side = game.rules().small_board_side()?;
    let corner = Square::new(square.column() % side * side, square.row() % side * side)?;
    SmallBoard::all(game.rules()).into_iter().find(|board| board.first == corner)
}

fn squares(field: &Field) -> Result<Vec<Square>, LessonError> {
    let square_called =
        |name: &str| name.parse().map_err(|_| field.error(format!("`{name}` is not a square")));
    field.value.split_whitespace().map(square_called).collect()
}

fn wording(field: &Field) -> Result<Wording, LessonError> {
    match field.value.split_once('|') {
        Some((long, short)) => Ok(Wording::new(long.trim(), short.trim())),
        None => Err(field.error("expected the words, then `|`, then their short form")),
    }
}
