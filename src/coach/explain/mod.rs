//! Finding the most telling [`Reason`] that is true of a move.

use tictactoe::{Analysis, Game, Mark, Outcome, Rules, Square};

use super::lines::{completing_boards, gap_in, nearly_made, open_runs};
use super::reason::Reason;
use super::{Chance, Tip};
use crate::play::SmallBoard;
use crate::text::words::moves_to_win;

/// A move that allows a fork loses in this many plies: the move, the fork, a block and the win.
const PLIES_TO_LOSE_BY_A_FORK: u16 = 4;

/// Shapes such as fours and open threes have names only where a line is at least this long.
const SHORTEST_LINE_WITH_SHAPES: u8 = 4;

/// Explains the move on `square`. `analysis` is of `position`, in which the move is still to come.
pub fn explain(position: &Game, analysis: &Analysis, square: Square) -> Tip {
    let (Some(mover), Ok(after)) = (position.to_move(), position.after(square)) else {
        return Tip { square, reason: Reason::BestGuess, about: Vec::new() };
    };
    let candidate = Candidate { before: position, after, mover, square, analysis };
    candidate
        .as_a_win()
        .or_else(|| candidate.as_a_block())
        .or_else(|| candidate.as_a_draw_or_loss())
        .or_else(|| candidate.by_sight())
        .unwrap_or_else(|| candidate.as_a_guess())
}

/// A legal move, with the positions around it. Each `as_` method returns a tip if its kind of reason
/// is true of the move.
struct Candidate<'a> {
    before: &'a Game,
    after: Game,
    mover: Mark,
    square: Square,
    /// The analysis of `before`.
    analysis: &'a Analysis,
}

impl Candidate<'_> {
    fn as_a_win(&self) -> Option<Tip> {
        if self.after.outcome() == Some(Outcome::Win(self.mover)) {
            return Some(self.tip(Reason::Wins, self.lines_completed_by(self.mover)?));
        }
        if self.chance() != Some(Chance::Win) {
            return None;
        }
        if let Some(lines) = fork_at(&self.after, self.square) {
            return Some(self.tip(Reason::MakesTwoThreats, lines));
        }

        let reason = match self.analysis.value_of(self.square) {
            Some(value) => Reason::WinsIn(moves_to_win(value, self.mover)),
            None => Reason::StartsAForcedWin,
        };
        let line = self.analysis.line();
        let mut own_moves = Vec::new();
        if line.first() == Some(&self.square) {
            own_moves.extend(line.iter().step_by(2));
        }
        Some(self.tip(reason, own_moves))
    }

    fn as_a_block(&self) -> Option<Tip> {
        let rules = self.before.rules();
        let opponent = self.mover.opponent();
        if rules == Rules::MISERE {
            return None;
        }
        // In Ultimate, a line wins the game only if its small board completes a line of boards.
        if let Some(board) = SmallBoard::around(rules, self.square)
            && !completing_boards(self.before, opponent).contains(&board)
        {
            return None;
        }

        let lines = self.lines_completed_by(opponent)?;
        Some(self.tip(Reason::Blocks { length: self.length_of_shape(1) }, lines))
    }

    fn as_a_draw_or_loss(&self) -> Option<Tip> {
        let value = self.analysis.value_of(self.square)?;
        if value.outcome() == Outcome::Draw {
            return Some(self.explain_draw());
        }
        if self.analysis.moves().all(|(_, other)| other == Some(value)) {
            return Some(self.tip(Reason::Hopeless, Vec::new()));
        }
        if self.analysis.value() == Some(value) {
            return Some(self.tip(Reason::LosesLatest, Vec::new()));
        }
        None
    }

    /// Explains a move that is proven to draw. That alone does not prove the position drawn.
    fn explain_draw(&self) -> Tip {
        if Chance::of_position(self.analysis, self.mover) != Some(Chance::Draw) {
            return self.tip(Reason::DrawsButMayMissAWin, Vec::new());
        }
        match self.fork_allowed_by_another_move() {
            Some(lines) => self.tip(Reason::StopsAFork, lines),
            None => self.tip(Reason::HoldsTheDraw, Vec::new()),
        }
    }

    /// Returns the lines of a fork that the opponent could make after a careless move. A fork that
    /// this move stands in the way of is preferred, as that is the easiest to see.
    fn fork_allowed_by_another_move(&self) -> Option<Vec<Square>> {
        let mut forks = Vec::new();
        for (careless, position) in successors(self.before) {
            if !self.may_lose_by_a_fork(careless) {
                continue;
            }
            for (reply, after_reply) in successors(&position) {
                forks.extend(fork_at(&after_reply, reply));
            }
        }
        let in_the_way = forks.iter().find(|lines| lines.contains(&self.square));
        in_the_way.or(forks.first()).cloned()
    }

    fn may_lose_by_a_fork(&self, square: Square) -> bool {
        self.analysis.value_of(square).is_some_and(|value| {
            value.outcome() == Outcome::Win(self.mover.opponent())
                && value.plies() == PLIES_TO_LOSE_BY_A_FORK
        })
    }

    /// Looks for a reason that can be seen on the board, with no search.
    fn by_sight(&self) -> Option<Tip> {
        match self.before.rules() {
            Rules::MISERE => None,
            Rules::ULTIMATE => self.as_a_fight_for_a_board().or_else(|| self.as_a_sending()),
            _ => self
                .as_a_threat()
                .or_else(|| self.as_closing_an_open_run())
                .or_else(|| self.as_making_an_open_run()),
        }
    }

    fn as_a_threat(&self) -> Option<Tip> {
        let length = self.length_of_shape(1)?;
        let threats = nearly_made(&self.after, self.mover, self.square);
        if threats.is_empty() {
            return None;
        }
        Some(self.tip(Reason::MakesAThreat { length }, threats.concat()))
    }

    fn as_closing_an_open_run(&self) -> Option<Tip> {
        let length = self.length_of_shape(2)?;
        let opponent = self.mover.opponent();
        for run in open_runs(self.before, opponent, self.square) {
            let marks = self.held_by(opponent, &run);
            // The same marks may still be open on their other side.
            let runs_left = open_runs(&self.after, opponent, marks[0]);
            if runs_left.iter().all(|left| self.held_by(opponent, left) != marks) {
                return Some(self.tip(Reason::BlocksOpenRun { length }, marks));
            }
        }
        None
    }

    fn as_making_an_open_run(&self) -> Option<Tip> {
        let length = self.length_of_shape(2)?;
        let runs = open_runs(&self.after, self.mover, self.square);
        if runs.is_empty() {
            return None;
        }
        let marks = self.held_by(self.mover, &runs.concat());
        Some(self.tip(Reason::MakesOpenRun { length }, marks))
    }

    /// Explains a move in Ultimate that takes or saves the small board that it is played on.
    fn as_a_fight_for_a_board(&self) -> Option<Tip> {
        if let Some(lines) = self.lines_completed_by(self.mover) {
            return Some(self.tip(Reason::TakesABoard, lines));
        }
        let opponent = self.mover.opponent();
        let board = SmallBoard::around(self.before.rules(), self.square)?;
        let lines = self.lines_completed_by(opponent)?;
        if can_take(&self.after, opponent, board) {
            return None;
        }
        Some(self.tip(Reason::SavesABoard, lines))
    }

    /// Explains a move in Ultimate by the small board that it sends the opponent to. That is a
    /// reason only if another move would do worse.
    fn as_a_sending(&self) -> Option<Tip> {
        let [target] = SmallBoard::open(&self.after)[..] else {
            return None;
        };
        let opponent = self.mover.opponent();
        let gives_a_board = |position: &Game| {
            SmallBoard::open(position).into_iter().any(|board| can_take(position, opponent, board))
        };
        let gives_a_choice = |position: &Game| SmallBoard::open(position).len() > 1;

        let others: Vec<Game> = successors(self.before).map(|(_, position)| position).collect();
        let reason = if !gives_a_board(&self.after) && others.iter().any(gives_a_board) {
            Reason::SendsWhereNothingIsTaken
        } else if others.iter().any(gives_a_choice) {
            Reason::KeepsAFreeChoice
        } else {
            return None;
        };
        Some(self.tip(reason, target.squares(self.before.rules()).collect()))
    }

    fn as_a_guess(&self) -> Tip {
        let reason = match self.chance() {
            Some(Chance::Estimated(estimate)) => Reason::Scores(estimate),
            _ => Reason::BestGuess,
        };
        self.tip(reason, Vec::new())
    }

    fn tip(&self, reason: Reason, mut about: Vec<Square>) -> Tip {
        about.sort_unstable();
        about.dedup();
        Tip { square: self.square, reason, about }
    }

    fn chance(&self) -> Option<Chance> {
        Chance::of_move(self.analysis, self.square, self.mover)
    }

    /// Returns the squares of the lines that `mark` would complete on this square, if there are any.
    fn lines_completed_by(&self, mark: Mark) -> Option<Vec<Square>> {
        let lines = nearly_made(self.before, mark, self.square);
        if lines.is_empty() { None } else { Some(lines.concat()) }
    }

    /// Returns the marks in a shape that is `lacking` so many of a line, if such shapes have names.
    fn length_of_shape(&self, lacking: u8) -> Option<u8> {
        let line_length = self.before.rules().line_length();
        (line_length >= SHORTEST_LINE_WITH_SHAPES).then_some(line_length - lacking)
    }

    /// Returns those of `squares` that `mark` holds after the move.
    fn held_by(&self, mark: Mark, squares: &[Square]) -> Vec<Square> {
        squares.iter().copied().filter(|&square| self.after.mark_at(square) == Some(mark)).collect()
    }
}

/// Returns each legal move together with the position that it leads to.
fn successors(game: &Game) -> impl Iterator<Item = (Square, Game)> {
    game.legal_moves().filter_map(|square| Some((square, game.after(square).ok()?)))
}

/// Returns the lines through the mark on `square`, if they can be completed on two or more squares.
fn fork_at(game: &Game, square: Square) -> Option<Vec<Square>> {
    if matches!(game.rules(), Rules::ULTIMATE | Rules::MISERE) {
        return None;
    }
    let mark = game.mark_at(square)?;
    let lines = nearly_made(game, mark, square);
    let first_gap = gap_in(game, mark, lines.first()?);
    let has_another_gap = lines.iter().any(|line| gap_in(game, mark, line) != first_gap);
    has_another_gap.then(|| lines.concat())
}

/// Whether `mark` could win a small board with one move on it.
fn can_take(game: &Game, mark: Mark, board: SmallBoard) -> bool {
    board.squares(game.rules()).any(|square| !nearly_made(game, mark, square).is_empty())
}
