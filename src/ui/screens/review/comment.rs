//! Works out what a review says about the position on show, and which squares it points at.

use tictactoe::Square;

use crate::coach::{JudgedMove, Review, Tip, commentary, mover_after};
use crate::text::words::{Wording, joined};
use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;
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
    /// The squares that the words speak of.
    pub highlighted: &'a [Square],
    /// The moves that would have been better than the one that was played.
    pub better_squares: Option<Notes>,
    /// The best move at the end of an unfinished game.
    pub suggested: Option<Square>,
}

impl<'a> Comment<'a> {
    /// Comments on the move with this index or, past the last move, on the final position.
    pub fn on_game(review: &'a Review, index: usize, theme: Theme) -> Self {
        let move_count = review.game.moves().len();
        if index >= move_count {
            return Self::on_final_position(review, index);
        }

        let place = format!("{} of {move_count}", index + 1);
        let heading =
            Phrase::new(format!("Review: move {place}")).or_short(format!("Review: {place}"));
        let Some(judged) = review.judged(index) else {
            return Self { heading, words: vec![why_unrated(review)], ..Self::default() };
        };

        Self {
            heading,
            words: about_move(review, index, &judged, theme),
            highlighted: squares_spoken_of(review, index, &judged),
            better_squares: better_squares(&judged),
            suggested: None,
        }
    }

    /// Comments on a line that could be played in place of the move with this index. `step` is the
    /// index of the line's last move on the board.
    pub fn on_line(review: &Review, index: usize, line: &[Square], step: usize) -> Self {
        let is_better = review.judged(index).is_some_and(|judged| judged.better.is_some());
        let kind = if is_better { "Better" } else { "Best" };
        let place = format!("{} of {}", step + 1, line.len());
        let heading =
            Phrase::new(format!("{kind} line: {place}")).or_short(format!("{kind}: {place}"));

        let this_move = Phrase::new(format!("{} at {}", mover_after(index + step), line[step]));
        let start = match review.game.moves().get(index) {
            Some(played) => Phrase::new(format!("In place of move {}, {played}:", index + 1))
                .or_short(format!("In place of {played}:")),
            None => Phrase::new("From here:"),
        };
        let words = vec![this_move, start, moves_of_line(line, step)];
        Self { heading, words, ..Self::default() }
    }

    /// Gives the best move, and the mover's chance, where an unfinished game stops.
    fn on_final_position(review: &'a Review, index: usize) -> Self {
        let mover = mover_after(index);
        let heading = Phrase::new(format!("Review: {mover} to move"));
        let Some(tip) = review.rating(index).and_then(|rating| rating.best.as_ref()) else {
            return Self { heading, words: vec![why_unrated(review)], ..Self::default() };
        };

        let words = match review.chance(index) {
            Some(chance) => {
                let chance = chance.for_side(mover);
                let about_chance = Phrase::new(format!("{mover}'s chance: {chance}"))
                    .or_short(format!("{mover}: {chance:#}"));
                vec![Phrase::new(tip), about_chance]
            }
            None => vec![why_unrated(review)],
        };
        Self {
            heading,
            words,
            highlighted: &tip.about,
            better_squares: None,
            suggested: Some(tip.square),
        }
    }
}

/// Sums up the whole game so far as it has been rated, and says whether the coach is still at work.
pub fn summary(review: &Review) -> Phrase {
    if !review.has_glanced() {
        return Phrase::default();
    }

    let Wording { long, short } = commentary::summary(review);
    if review.next_round().is_some() {
        Phrase::new(format!("{long}; looking deeper")).or_short(format!("{short}..."))
    } else {
        Phrase::new(long).or_short(short)
    }
}

fn why_unrated(review: &Review) -> Phrase {
    if review.has_glanced() { Phrase::new("Not rated") } else { Phrase::new("Coach is thinking") }
}

/// Says what a move was, what was better, what it cost, and how it can be punished.
fn about_move(review: &Review, index: usize, judged: &JudgedMove, theme: Theme) -> Vec<Phrase> {
    let mut judgement = Phrase::from(commentary::judgement(review, index, judged));
    if judged.verdict.is_some() {
        judgement = judgement.styled(theme.accent());
    }

    let mut words = vec![judgement];
    words.extend(commentary::better(judged).map(Phrase::from));
    words.extend(commentary::chances(judged).map(Phrase::from));
    if let Some(punishment) = commentary::punishment(review, index, judged) {
        words.push(punishment.words.into());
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
    if let Some(tip) = only_better_move(judged)
        && !tip.about.is_empty()
        && !has_small_boards
    {
        return &tip.about;
    }

    match commentary::punishment(review, index, judged) {
        Some(punishment) => &punishment.reply.about,
        None => &[],
    }
}

/// Returns the better move, unless several are as good as each other.
fn only_better_move<'a>(judged: &JudgedMove<'a>) -> Option<&'a Tip> {
    let better = judged.better?;
    if better.equals.len() == 1 { Some(&better.tip) } else { None }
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

    let upcoming = line[step..].iter().take(MOVES_IN_SHORT);
    Phrase::new(names.join(" ")).or_short(joined(upcoming, " "))
}
