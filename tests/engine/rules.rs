//! The rules against a naive referee, which reads the whole board after every move.

use proptest::collection::vec;
use proptest::prelude::{any, proptest};
use proptest::sample::Index;
use tictactoe::{Game, Mark, Outcome, Rules, Square, solve};

use crate::{MAX_SIDE, after, game, seeded, square, unfinished_game, unlimited};

const MAX_AREA: usize = MAX_SIDE as usize * MAX_SIDE as usize;

/// The referee's own record of a board.
struct NaiveBoard {
    rows: Vec<Vec<Option<Mark>>>,
}

impl NaiveBoard {
    fn new(width: u8, height: u8) -> Self {
        Self { rows: vec![vec![None; width.into()]; height.into()] }
    }

    fn at(&self, column: i32, row: i32) -> Option<Mark> {
        let row = self.rows.get(usize::try_from(row).ok()?)?;
        *row.get(usize::try_from(column).ok()?)?
    }

    fn is_empty_at(&self, square: Square) -> bool {
        self.at(square.column().into(), square.row().into()).is_none()
    }

    fn write(&mut self, column: u8, row: u8, mark: Option<Mark>) {
        self.rows[usize::from(row)][usize::from(column)] = mark;
    }

    /// Returns the mark that has `length` in a row, if either has.
    fn line_maker(&self, length: u8) -> Option<Mark> {
        for row in 0..self.rows.len() as i32 {
            for column in 0..self.rows[0].len() as i32 {
                let Some(mark) = self.at(column, row) else {
                    continue;
                };
                for (right, down) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                    let holds =
                        |step| self.at(column + step * right, row + step * down) == Some(mark);
                    if (0..i32::from(length)).all(holds) {
                        return Some(mark);
                    }
                }
            }
        }
        None
    }

    /// Returns the outcome on a board where `length` in a row wins.
    fn outcome(&self, length: u8) -> Option<Outcome> {
        let is_full = self.rows.iter().flatten().all(Option::is_some);
        match self.line_maker(length) {
            Some(mark) => Some(Outcome::Win(mark)),
            None => is_full.then_some(Outcome::Draw),
        }
    }

    /// Returns the outcome on one of Ultimate's small boards, given its column and row among them.
    fn small_outcome(&self, board_column: u8, board_row: u8) -> Option<Outcome> {
        let mut small = NaiveBoard::new(3, 3);
        for row in 0..3 {
            for column in 0..3 {
                let mark =
                    self.at((board_column * 3 + column).into(), (board_row * 3 + row).into());
                small.write(column, row, mark);
            }
        }
        small.outcome(3)
    }

    fn ultimate_outcome(&self, rules: Rules) -> Option<Outcome> {
        let mut winners = NaiveBoard::new(3, 3);
        let mut all_closed = true;
        for row in 0..3 {
            for column in 0..3 {
                match self.small_outcome(column, row) {
                    Some(Outcome::Win(mark)) => winners.write(column, row, Some(mark)),
                    Some(Outcome::Draw) => {}
                    None => all_closed = false,
                }
            }
        }
        let count = |mark| winners.rows.iter().flatten().filter(|&&won| won == Some(mark)).count();
        let leader =
            [Mark::X, Mark::O].into_iter().find(|&mark| count(mark) > count(mark.opponent()));
        match (winners.line_maker(3), leader) {
            (Some(mark), _) => Some(Outcome::Win(mark)),
            (None, Some(mark)) if all_closed && rules == Rules::ULTIMATE_MOST => {
                Some(Outcome::Win(mark))
            }
            (None, _) => all_closed.then_some(Outcome::Draw),
        }
    }

    /// Returns whether Ultimate allows a move on the small board of `square`, after the move
    /// `last`.
    fn ultimate_allows(&self, square: Square, last: Option<&Square>) -> bool {
        let is_open = |(column, row)| self.small_outcome(column, row).is_none();
        let board = (square.column() / 3, square.row() / 3);
        let named = last.map(|last| (last.column() % 3, last.row() % 3));
        match named {
            Some(named) if is_open(named) => board == named,
            _ => is_open(board),
        }
    }

    fn legal_moves(&self, rules: Rules, last: Option<&Square>) -> Vec<Square> {
        let mut legal = Vec::new();
        for row in 0..rules.height() {
            for column in 0..rules.width() {
                let square = Square::new(column, row).unwrap();
                let is_allowed =
                    rules.small_board_side().is_none() || self.ultimate_allows(square, last);
                if self.is_empty_at(square) && is_allowed {
                    legal.push(square);
                }
            }
        }
        legal
    }

    fn outcome_under(&self, rules: Rules) -> Option<Outcome> {
        match (rules, self.outcome(rules.line_length())) {
            (Rules::ULTIMATE | Rules::ULTIMATE_MOST, _) => self.ultimate_outcome(rules),
            (Rules::MISERE, Some(Outcome::Win(mark))) => Some(Outcome::Win(mark.opponent())),
            (_, outcome) => outcome,
        }
    }
}

/// Plays the picked moves to the end of a game, and checks each step against the referee.
fn assert_referee_agrees(rules: Rules, picks: &[Index]) {
    let mut game = Game::new(rules);
    let mut naive = NaiveBoard::new(rules.width(), rules.height());
    let mut mover = Mark::X;
    for pick in picks {
        let legal = naive.legal_moves(rules, game.moves().last());
        assert_eq!(game.legal_moves().collect::<Vec<_>>(), legal);
        assert_eq!(game.to_move(), Some(mover));

        let chosen = *pick.get(&legal);
        game.play(chosen).unwrap();
        naive.write(chosen.column(), chosen.row(), Some(mover));
        assert_eq!(game.mark_at(chosen), Some(mover));

        let outcome = naive.outcome_under(rules);
        assert_eq!(game.outcome(), outcome);
        let is_won_by_count =
            rules == Rules::ULTIMATE_MOST && outcome != naive.outcome_under(Rules::ULTIMATE);
        if matches!(outcome, Some(Outcome::Win(_))) && !is_won_by_count {
            assert!(game.deciding_squares().contains(&chosen));
        } else {
            assert_eq!(game.deciding_squares(), []);
        }
        if outcome.is_some() {
            assert_eq!(game.legal_moves().count(), 0);
            return;
        }
        mover = mover.opponent();
    }
    panic!("the game outlasted its board");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_referee_agrees_on_grids_with_short_lines(
        width in 3..=MAX_SIDE,
        height in 3..=MAX_SIDE,
        length in 3..=6_u8,
        picks in vec(any::<Index>(), MAX_AREA),
    ) {
        let length = length.min(width.max(height));
        assert_referee_agrees(Rules::in_a_row(width, height, length).unwrap(), &picks);
    }

    /// Random play seldom makes a long line, so most of these games fill their board.
    #[test]
    fn the_referee_agrees_on_grids_with_lines_of_any_length(
        width in 3..=MAX_SIDE,
        height in 3..=MAX_SIDE,
        length in 3..=MAX_SIDE,
        picks in vec(any::<Index>(), MAX_AREA),
    ) {
        let length = length.min(width.max(height));
        assert_referee_agrees(Rules::in_a_row(width, height, length).unwrap(), &picks);
    }

    #[test]
    fn the_referee_agrees_on_the_largest_board(
        length in 3..=MAX_SIDE,
        picks in vec(any::<Index>(), MAX_AREA),
    ) {
        assert_referee_agrees(Rules::in_a_row(MAX_SIDE, MAX_SIDE, length).unwrap(), &picks);
    }

    #[test]
    fn the_referee_agrees_on_misere(picks in vec(any::<Index>(), 9)) {
        assert_referee_agrees(Rules::MISERE, &picks);
    }

    #[test]
    fn the_referee_agrees_on_ultimate(picks in vec(any::<Index>(), 81)) {
        assert_referee_agrees(Rules::ULTIMATE, &picks);
        assert_referee_agrees(Rules::ULTIMATE_MOST, &picks);
    }
}

#[test]
fn the_longest_lines_win_on_the_largest_board() {
    let last = MAX_SIDE - 1;
    let line_of = |place: &dyn Fn(u8) -> (u8, u8)| -> Vec<Square> {
        let places = (0..MAX_SIDE).map(place);
        places.map(|(column, row)| Square::new(column, row).unwrap()).collect()
    };
    let last_row = line_of(&|step| (step, last));
    let last_column = line_of(&|step| (last, step));
    let falling_diagonal = line_of(&|step| (step, step));
    let rising_diagonal = line_of(&|step| (last - step, step));

    for line in [last_row, last_column, falling_diagonal, rising_diagonal] {
        let mut game = game("20x20k20", "");
        for &square in &line {
            game.play(square).unwrap();
            let elsewhere = game.legal_moves().find(|reply| !line.contains(reply));
            if let Some(reply) = elsewhere {
                game.play(reply).unwrap();
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
        assert_eq!(game.deciding_squares(), line);
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    for (board, moves, refused, reason) in [
        ("classic", "b2", "b2", "B2 is taken"),
        ("classic", "b2", "d1", "D1 is off the board"),
        ("classic", "", "z99", "Z99 is off the board"),
        ("classic", "a1 a2 b1 b2 c1", "c2", "the game is over"),
        ("20x20k5", "t20", "u20", "U20 is off the board"),
        ("20x20k5", "t20", "t21", "T21 is off the board"),
        ("ultimate", "e5", "a1", "A1 is on the wrong board: play in D4-F6"),
        ("ultimate", "b1 d1 c1 g1 a1", "b2", "B2 is on a closed board"),
    ] {
        let mut tried = game(board, moves);
        let error = tried.play(square(refused)).unwrap_err();
        assert_eq!(error.to_string(), reason);
        assert_eq!(tried, game(board, moves));
    }
}

#[test]
fn a_win_on_the_ninth_mark_is_a_win_and_shows_both_lines() {
    let game = game("classic", "b1 b2 c1 c2 a2 b3 a3 c3 a1");
    assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(game.deciding_squares(), ["a1", "b1", "c1", "a2", "a3"].map(square));
}

#[test]
fn six_in_a_row_wins_gomoku() {
    let game = game("gomoku", "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1");
    assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(game.deciding_squares(), ["a1", "b1", "c1", "d1", "e1", "f1"].map(square));
}

#[test]
fn undo_reopens_a_finished_game() {
    let mut finished = game("classic", "a1 a2 b1 b2 c1");
    assert_eq!(finished.undo(), Some(square("c1")));
    assert_eq!(finished, game("classic", "a1 a2 b1 b2"));
}

#[test]
fn an_empty_board_has_nothing_to_undo() {
    assert_eq!(Game::new(Rules::CLASSIC).undo(), None);
}

/// Returns who wins with best play, by trying every continuation on the referee's own board.
fn outcome_by_exhaustion(game: &Game) -> Outcome {
    let mut naive = NaiveBoard::new(9, 9);
    for (square, mark) in game.moves().iter().zip([Mark::X, Mark::O].into_iter().cycle()) {
        naive.write(square.column(), square.row(), Some(mark));
    }
    if let Some(outcome) = naive.outcome_under(game.rules()) {
        return outcome;
    }
    let mover = game.to_move().unwrap();
    let moves = naive.legal_moves(game.rules(), game.moves().last());
    let outcomes: Vec<_> =
        moves.iter().map(|&next| outcome_by_exhaustion(&after(game, next))).collect();
    let best_first = [Outcome::Win(mover), Outcome::Draw, Outcome::Win(mover.opponent())];
    best_first.into_iter().find(|outcome| outcomes.contains(outcome)).unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_ending_of_ultimate_by_most_boards_is_solved_rightly(picks in vec(any::<Index>(), 81)) {
        let game = unfinished_game("ultimate-most", 7, &picks);
        let analysis = solve(&game, u16::MAX, &unlimited());
        for (square, value) in analysis.moves() {
            assert_eq!(value.unwrap().outcome(), outcome_by_exhaustion(&after(&game, square)));
        }
    }
}
