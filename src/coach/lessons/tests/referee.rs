//! Decides whether the claims in a `goal` or a `check` are true of a move. It asks only the rules
//! and the solver, and shares no code with the lessons' judge.

use std::collections::HashMap;

use tictactoe::{Analysis, Game, Mark, Outcome, Square, StartPosition, solve};

use crate::coach::testing::ample;
use crate::coach::tests::lines_of_boards::PLACES;

/// A referee for the positions of one lesson.
#[derive(Default)]
pub struct Referee {
    /// A cache of solutions, by the moves that lead to the position and the depth in plies.
    solutions: HashMap<(Vec<Square>, u16), Analysis>,
}

/// A legal move in a position, with the reply that the lesson gives to it.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub game: &'a Game,
    pub played: Square,
    pub reply: Option<Square>,
}

impl Referee {
    /// Whether all of the claims, which commas separate, are true.
    pub fn all_hold(&mut self, claims: &str, trial: Trial) -> Result<bool, String> {
        for claim in claims.split(',') {
            if !self.holds(claim.trim(), trial)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn holds(&mut self, claim: &str, trial: Trial) -> Result<bool, String> {
        let Trial { game, played, reply } = trial;
        let mover = game.to_move().unwrap();
        let opponent = mover.opponent();
        let after = game.after(played).unwrap();

        if let Some(opposite) = claim.strip_prefix("not ") {
            return Ok(!self.holds(opposite, trial)?);
        }
        if let Some(about_reply) = claim.strip_prefix("reply ") {
            let played = reply.ok_or("there is no reply to check")?;
            return self.holds(about_reply, Trial { game: &after, played, reply: None });
        }
        if let Some(moves) = claim.strip_prefix("wins in ") {
            return Ok(self.winner_within(2 * count(moves)? - 1, trial) == Some(mover));
        }
        if let Some(moves) = claim.strip_prefix("survives ") {
            return Ok(self.winner_within(2 * count(moves)?, trial) != Some(opponent));
        }
        if let Some(place) = claim.strip_prefix("sends to ") {
            let board = PLACES.iter().position(|&name| name == place);
            let board = board.ok_or(format!("`{place}` is not a board"))?;
            return Ok(playable_boards(&after) == [board]);
        }
        if let Some((name, foul)) = claim.split_once(" is forbidden as ") {
            let (position, name) =
                name.strip_prefix("then ").map_or((game, name), |name| (&after, name));
            let square = name.parse().map_err(|_| format!("`{name}` is not a square"))?;
            return Ok(position.foul_at(square).is_some_and(|found| found.to_string() == foul));
        }
        Ok(match claim {
            "makes no threat" => threats(&after, mover).is_empty(),
            "makes one threat" => threats(&after, mover).len() == 1,
            "forks" => threats(&after, mover).len() > 1 && threats(&after, opponent).is_empty(),
            "blocks" => !threats(game, opponent).is_empty() && threats(&after, opponent).is_empty(),
            "makes no open three" => open_threes(&after, mover, played) == 0,
            "makes one open three" => open_threes(&after, mover, played) == 1,
            "makes two open threes" => open_threes(&after, mover, played) == 2,
            "forces a foul" => {
                threats(&after, mover).into_iter().any(|block| after.after(block).is_err())
            }
            "takes a board" => takes_a_board(game, played),
            "gives a board" => after.legal_moves().any(|next| takes_a_board(&after, next)),
            "gives a free choice" => playable_boards(&after).len() > 1,
            _ => return Err(format!("`{claim}` is not a claim")),
        })
    }

    /// Returns who can force a win within `plies`, of which the move on trial is the first.
    fn winner_within(&mut self, plies: u16, Trial { game, played, .. }: Trial) -> Option<Mark> {
        let outcome = if plies == 1 {
            game.after(played).unwrap().outcome()?
        } else {
            let entry = self.solutions.entry((game.moves().to_vec(), plies));
            let solution = entry.or_insert_with(|| solve(game, plies, &ample()));
            assert!(solution.is_exact() || solution.depth() == plies);
            solution.value_of(played).filter(|value| value.plies() <= plies)?.outcome()
        };
        match outcome {
            Outcome::Win(winner) => Some(winner),
            Outcome::Draw => None,
        }
    }
}

fn count(text: &str) -> Result<u16, String> {
    let moves = text.parse().ok().filter(|&moves| moves > 0);
    moves.ok_or(format!("`{text}` is not a number of moves"))
}

/// Returns the squares on which `mark` would complete a line.
fn threats(game: &Game, mark: Mark) -> Vec<Square> {
    game.rules().squares().filter(|&square| game.completes_a_line(mark, square)).collect()
}

/// Counts the lines through `centre` on which one more legal move would give `mark` an open four.
fn open_threes(game: &Game, mark: Mark, centre: Square) -> usize {
    let mut start = StartPosition::default();
    start.to_move = mark;
    start.marks.extend(game.rules().squares().filter_map(|at| Some((at, game.mark_at(at)?))));
    let moving_again = Game::from_start(game.rules(), start).unwrap();

    let is_open_three = |&(right, down): &(i8, i8)| {
        let square_at = |step: i8| {
            let column = centre.column().checked_add_signed(right * step)?;
            Square::new(column, centre.row().checked_add_signed(down * step)?)
        };
        let line: Vec<Square> = (-4..=4).filter_map(square_at).collect();
        let mut successors = line.iter().filter_map(|&square| moving_again.after(square).ok());
        successors
            .any(|next| line.iter().filter(|&&end| next.completes_a_line(mark, end)).count() > 1)
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter(is_open_three).count()
}

fn takes_a_board(game: &Game, square: Square) -> bool {
    matches!(game.after(square).unwrap().small_board_outcome(square), Some(Outcome::Win(_)))
}

/// Returns the small boards that have a legal move, as indexes into [`PLACES`].
fn playable_boards(game: &Game) -> Vec<usize> {
    let board_of = |square: Square| usize::from(square.row() / 3 * 3 + square.column() / 3);
    let has_a_move = |board: &usize| game.legal_moves().any(|square| board_of(square) == *board);
    (0..PLACES.len()).filter(has_a_move).collect()
}
