//! Works out what a review says about the current position, and which squares it points at.

use tictactoe::{Mark, Square};

use crate::coach::{JudgedMove, Review, TurningPoint, commentary};
use crate::text::words::{Wording, joined};
use crate::ui::phrase::Phrase;
use crate::ui::view::View;
use crate::ui::widgets::Notes;

/// A cell has room for a rank of one digit.
const MOST_BETTER_SQUARES: usize = 9;
/// How many moves of a line its short wording lists.
const MOVES_IN_SHORT: usize = 4;

/// What is said about one position of a review.
#[derive(Default)]
pub struct Comment<'a> {
    pub heading: Phrase,
    pub words: Vec<Phrase>,
    /// The squares that the comment refers to.
    pub highlighted: &'a [Square],
    /// The moves that would have been better than the one that was played.
    pub better_squares: Option<Notes>,
    /// The best move in the final position, if moves were left; or a forbidden move.
    pub suggested: Option<Square>,
}

impl<'a> Comment<'a> {
    /// Comments on the move with this index or, past the last move, on the final position.
    pub fn on_game(review: &'a Review, index: usize, view: View) -> Self {
        let mut comment = match review.moves.get(index) {
            Some(&played) => Self::on_move(review, index, played, view),
            None => match commentary::ending(review) {
                Some(ending) => Self::on_ending(review, ending),
                None => Self::on_final_position(review, index),
            },
        };
        for term in commentary::terms(review, index) {
            if view.model.progress.glossary.is_new(term) {
                comment.words.push(term.definition().into());
            }
        }
        comment
    }

    /// Comments on a line that could be played in place of the move with this index. `step` is the
    /// index of the line's last move on the board.
    pub fn on_line(review: &Review, index: usize, line: &[Square], step: usize) -> Self {
        let is_better = review.judged(index).is_some_and(|judged| judged.better.is_some());
        let kind = if is_better { "Better" } else { "Best" };
        let place = format!("{} of {}", step + 1, line.len());
        let heading =
            Phrase::new(format!("{kind} line: {place}")).or_short(format!("{kind}: {place}"));

        let start = match review.moves.get(index) {
            Some(&played) if played == line[0] => {
                Phrase::new(format!("From move {}:", move_number(index)))
            }
            Some(played) => {
                Phrase::new(format!("Instead of {played} on move {}:", move_number(index)))
                    .or_short(format!("Instead of {played}:"))
            }
            None => Phrase::new("From here:"),
        };
        Self { heading, words: vec![start, moves_of_line(line, step)], ..Self::default() }
    }

    fn on_move(review: &'a Review, index: usize, played: Square, view: View) -> Self {
        let mover = review.game.mover_after(index);
        let heading = Phrase::new(format!("Move {}, {mover} at {played}", move_number(index)));
        // The board cannot hold a forbidden move, so its square is pointed at.
        let suggested = review.foul_at(index).map(|foul| foul.square);
        let Some(judged) = review.judged(index) else {
            return Self {
                heading,
                words: vec![why_unrated(review)],
                suggested,
                ..Self::default()
            };
        };

        Self {
            heading,
            words: about_move(review, index, &judged, view),
            highlighted: squares_spoken_of(review, index, &judged),
            better_squares: better_squares(&judged),
            suggested,
        }
    }

    /// Says how a game was ended off the board, and what could have been played there.
    fn on_ending(review: &'a Review, ending: Wording) -> Self {
        let heading = Phrase::new("End of the game");
        let mut comment = Self { heading, words: vec![ending.into()], ..Self::default() };
        if let Some(tip) = review.final_tip() {
            comment.words.push(commentary::unplayed(tip).into());
            comment.highlighted = &tip.about;
            comment.suggested = Some(tip.square);
        }
        comment
    }

    /// Gives the best move where an unfinished game stops.
    fn on_final_position(review: &'a Review, index: usize) -> Self {
        let mover = review.game.mover_after(index);
        let heading = Phrase::new(format!("Move {}, {mover} to play", move_number(index)));
        let Some(tip) = review.final_tip() else {
            return Self { heading, words: vec![why_unrated(review)], ..Self::default() };
        };

        Self {
            heading,
            words: vec![Phrase::new(tip).or_short(format!("Tip: {}", tip.square))],
            highlighted: &tip.about,
            better_squares: None,
            suggested: Some(tip.square),
        }
    }
}

/// Returns the number of the move with this index.
fn move_number(index: usize) -> usize {
    index + 1
}

/// Says where the game was lost or, if it was not, how many mistakes it had. Until the coach has
/// finished, the words also say that they may change.
pub fn summary(review: &Review, player: Option<Mark>) -> Phrase {
    if !review.has_quick_pass() {
        return Phrase::default();
    }

    let Wording { long, short } = match TurningPoint::concerning(review, player) {
        Some(point) => {
            commentary::turning_point(point, |index| format!("move {}", move_number(index)))
        }
        None => commentary::summary(review),
    };
    if review.next_round().is_some() {
        Phrase::new(format!("{short}; looking deeper")).or_short("Looking deeper")
    } else {
        Phrase::new(long).or_short(short)
    }
}

fn why_unrated(review: &Review) -> Phrase {
    if review.has_quick_pass() {
        Phrase::new("Not rated")
    } else {
        Phrase::new("Coach is thinking")
    }
}

/// Says what a move was, how it can be punished, and what was better.
fn about_move(review: &Review, index: usize, judged: &JudgedMove, view: View) -> Vec<Phrase> {
    let Wording { long, short } = commentary::judgement(review, index, judged);
    let turning_point = TurningPoint::of(review).filter(|point| point.index == Some(index));
    let mut judgement = match turning_point {
        Some(point) if point.is_proven => {
            Phrase::new(format!("It {long}. There is no way back")).or_short("No way back now")
        }
        Some(_) => Phrase::new(format!("It {long}. There is probably no way back"))
            .or_short("Little hope left now"),
        None => Phrase::new(format!("It {long}")).or_short(format!("It {short}")),
    };
    if judged.verdict.is_some() || turning_point.is_some() {
        judgement = judgement.styled(view.theme.mark(judged.mover).bold());
    }

    let better = commentary::better(judged);
    let punishment = commentary::punishment(review, index, judged);
    let mut words = vec![judgement];
    if let Some(punishment) = punishment {
        words.push(punishment.words.into());
    }
    if let Some(better) = better {
        words.push(Phrase::from(better.words).styled(view.theme.advice()));
    }
    words
}

/// Returns the squares that explain the better move, or else those that explain the punishment.
fn squares_spoken_of<'a>(
    review: &'a Review,
    index: usize,
    judged: &JudgedMove<'a>,
) -> &'a [Square] {
    // In Ultimate a reason covers a whole small board, in which the better square would be lost.
    let has_small_boards = review.game.rules().small_board_side().is_some();
    if let Some(tip) = commentary::better(judged).and_then(|remark| remark.tip)
        && !tip.about.is_empty()
        && !has_small_boards
    {
        return &tip.about;
    }

    match commentary::punishment(review, index, judged).and_then(|remark| remark.tip) {
        Some(reply) => &reply.about,
        None => &[],
    }
}

fn better_squares(judged: &JudgedMove) -> Option<Notes> {
    let better = judged.better?;
    let squares = better.equals.iter().copied().take(MOST_BETTER_SQUARES).collect();
    Some(Notes { mover: judged.mover, squares })
}

/// Lists a line's moves, with the one at `step` in brackets. The short wording starts from there.
fn moves_of_line(line: &[Square], step: usize) -> Phrase {
    let mut names: Vec<String> = line.iter().map(Square::to_string).collect();
    names[step] = format!("[{}]", line[step]);

    let upcoming = names[step..].iter().take(MOVES_IN_SHORT);
    Phrase::new(names.join(" ")).or_short(joined(upcoming, " "))
}
