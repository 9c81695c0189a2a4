//! A naive referee for five in a row under each rule. It follows the rules' own words, one square
//! at a time, and shares no code with the engine. The coach's tests use it too.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use tictactoe::{FiveRule, Foul, Game, Mark, Outcome, Square};

/// A column and a row, which may be off the board.
type Point = (i32, i32);

const DIRECTIONS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

fn point_of(square: Square) -> Point {
    (square.column().into(), square.row().into())
}

fn step(from: Point, direction: Point, count: i32) -> Point {
    (from.0 + direction.0 * count, from.1 + direction.1 * count)
}

/// How best play ends, and after how many more stones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Truth {
    pub outcome: Outcome,
    pub plies: u16,
}

#[derive(Clone)]
pub struct Referee {
    rule: FiveRule,
    side: i32,
    stones: BTreeMap<Point, Mark>,
    mover: Mark,
}

impl Referee {
    /// Copies the stones of a game, and nothing else of what the engine knows.
    pub fn of(game: &Game) -> Self {
        let rule = game.rules().five_rule().unwrap();
        let start = game.start().cloned().unwrap_or_default();
        let stones = start.marks.iter().map(|(&square, &mark)| (point_of(square), mark)).collect();
        let mut referee =
            Self { rule, side: game.rules().width().into(), stones, mover: start.to_move };
        for &square in game.moves() {
            referee.place(square);
        }
        referee
    }

    pub fn mover(&self) -> Mark {
        self.mover
    }

    fn place(&mut self, square: Square) {
        self.stones.insert(point_of(square), self.mover);
        self.mover = self.mover.opponent();
    }

    pub fn legal_moves(&self) -> Vec<Square> {
        let mut legal = Vec::new();
        for row in 0..self.side {
            for column in 0..self.side {
                let square = Square::new(column as u8, row as u8).unwrap();
                let is_forbidden = || self.mover() == Mark::X && self.foul_at(square).is_some();
                if self.is_empty((column, row)) && !is_forbidden() {
                    legal.push(square);
                }
            }
        }
        legal
    }

    /// Plays a legal move, and returns the outcome if it ends the game.
    pub fn play(&mut self, square: Square) -> Option<Outcome> {
        let mover = self.mover();
        self.place(square);
        if self.wins_at(point_of(square)) {
            Some(Outcome::Win(mover))
        } else if self.legal_moves().is_empty() {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    /// Returns whether a stone of `mark` on an empty square would win.
    pub fn would_win(&self, mark: Mark, square: Square) -> bool {
        !self.winning_rows(mark, square).is_empty()
    }

    /// Returns each row with which a stone of `mark` on an empty square would win.
    pub fn winning_rows(&self, mark: Mark, square: Square) -> Vec<Vec<Square>> {
        let point = point_of(square);
        if !self.is_empty(point) {
            return Vec::new();
        }
        let board = self.with(mark, point);
        let winning =
            DIRECTIONS.into_iter().filter(|&direction| board.wins_along(point, direction));
        let square_of = |(column, row): Point| Square::new(column as u8, row as u8).unwrap();
        winning
            .map(|direction| board.row(point, direction).into_iter().map(square_of).collect())
            .collect()
    }

    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        self.stones.get(&point_of(square)).copied()
    }

    /// Adds a stone out of turn, unless its square is taken or forbidden.
    pub fn with_stone(&self, mark: Mark, square: Square) -> Option<Self> {
        let is_forbidden = mark == Mark::X && self.foul_at(square).is_some();
        let is_allowed = self.is_empty(point_of(square)) && !is_forbidden;
        is_allowed.then(|| self.with(mark, point_of(square)))
    }

    /// Returns the most stones that one of `mark` on an empty square would have in a row.
    pub fn longest_row(&self, mark: Mark, square: Square) -> usize {
        let board = self.with(mark, point_of(square));
        DIRECTIONS
            .map(|direction| board.row(point_of(square), direction).len())
            .into_iter()
            .max()
            .unwrap()
    }

    pub fn foul_at(&self, square: Square) -> Option<Foul> {
        self.foul_on(point_of(square))
    }

    /// Returns what a legal move leads to, by trying every continuation.
    pub fn truth_of(
        &self,
        square: Square,
        known: &mut HashMap<Vec<(Point, Mark)>, Truth>,
    ) -> Truth {
        let mut next = self.clone();
        if let Some(outcome) = next.play(square) {
            return Truth { outcome, plies: 1 };
        }
        let key: Vec<_> = next.stones.clone().into_iter().collect();
        if !known.contains_key(&key) {
            let replies = next.legal_moves().into_iter().map(|reply| next.truth_of(reply, known));
            let best = replies.max_by_key(|truth| truth.worth_to(next.mover())).unwrap();
            known.insert(key.clone(), best);
        }
        Truth { plies: known[&key].plies + 1, ..known[&key] }
    }

    fn is_empty(&self, point: Point) -> bool {
        let sides = 0..self.side;
        sides.contains(&point.0) && sides.contains(&point.1) && !self.stones.contains_key(&point)
    }

    fn with(&self, mark: Mark, point: Point) -> Self {
        let mut board = self.clone();
        board.stones.insert(point, mark);
        board
    }

    /// Returns the unbroken row of one player's stones that the one on `point` is in, from end to
    /// end.
    fn row(&self, point: Point, direction: Point) -> Vec<Point> {
        let is_alike = |other: &Point| self.stones.get(other) == self.stones.get(&point);
        let mut first = point;
        while is_alike(&step(first, direction, -1)) {
            first = step(first, direction, -1);
        }
        (0..).map(|count| step(first, direction, count)).take_while(is_alike).collect()
    }

    fn ends_of(row: &[Point], direction: Point) -> [Point; 2] {
        [step(row[0], direction, -1), step(row[row.len() - 1], direction, 1)]
    }

    fn wins_at(&self, point: Point) -> bool {
        DIRECTIONS.into_iter().any(|direction| self.wins_along(point, direction))
    }

    fn wins_along(&self, point: Point, direction: Point) -> bool {
        let mark = self.stones[&point];
        let row = self.row(point, direction);
        let is_opposing = |end: &Point| self.stones.get(end) == Some(&mark.opponent());
        let is_blocked = Self::ends_of(&row, direction).iter().all(is_opposing);
        match (self.rule, mark) {
            (FiveRule::Freestyle, _) | (FiveRule::Renju, Mark::O) => row.len() >= 5,
            (FiveRule::Standard | FiveRule::Renju, _) => row.len() == 5,
            (FiveRule::Caro, _) => row.len() == 5 && !is_blocked,
            (FiveRule::CaroFree, _) => row.len() > 5 || (row.len() == 5 && !is_blocked),
            (rule, _) => panic!("the referee does not know {rule:?}"),
        }
    }

    fn foul_on(&self, point: Point) -> Option<Foul> {
        if self.rule != FiveRule::Renju || !self.is_empty(point) {
            return None;
        }
        let board = self.with(Mark::X, point);
        if board.wins_at(point) {
            return None;
        }
        if DIRECTIONS.into_iter().any(|direction| board.row(point, direction).len() > 5) {
            return Some(Foul::Overline);
        }
        let fours = DIRECTIONS.map(|direction| board.fours(point, direction).len());
        if fours.iter().sum::<usize>() > 1 {
            return Some(Foul::DoubleFour);
        }
        let is_three =
            |&index: &usize| fours[index] == 0 && board.has_three(point, DIRECTIONS[index]);
        ((0..DIRECTIONS.len()).filter(is_three).count() > 1).then_some(Foul::DoubleThree)
    }

    /// Returns the empty points within four of `point`, along a direction.
    fn gaps(&self, point: Point, direction: Point) -> Vec<Point> {
        let near = (-4..=4).map(|count| step(point, direction, count));
        near.filter(|&gap| self.is_empty(gap)).collect()
    }

    /// Returns each set of four stones, `point` among them, that one more makes exactly five.
    fn fours(&self, point: Point, direction: Point) -> BTreeSet<Vec<Point>> {
        let mut fours = BTreeSet::new();
        for gap in self.gaps(point, direction) {
            let mut row = self.with(Mark::X, gap).row(point, direction);
            if row.len() == 5 {
                row.retain(|&stone| stone != gap);
                fours.insert(row);
            }
        }
        fours
    }

    /// Returns whether `point` is in an open three along a direction: one more stone would make an
    /// open four, and that move is neither a foul nor a five.
    fn has_three(&self, point: Point, direction: Point) -> bool {
        self.gaps(point, direction).into_iter().any(|gap| {
            let board = self.with(Mark::X, gap);
            let row = board.row(point, direction);
            let makes_five = |&end: &Point| {
                board.is_empty(end) && board.with(Mark::X, end).row(point, direction).len() == 5
            };
            let is_open_four =
                row.len() == 4 && Self::ends_of(&row, direction).iter().all(makes_five);
            is_open_four && !board.wins_at(gap) && self.foul_on(gap).is_none()
        })
    }
}

impl Truth {
    /// Returns a score for `mark`, which is higher for a faster win and for a slower loss.
    pub fn worth_to(self, mark: Mark) -> i32 {
        match self.outcome {
            Outcome::Win(winner) if winner == mark => 1000 - i32::from(self.plies),
            Outcome::Win(_) => i32::from(self.plies) - 1000,
            Outcome::Draw => 0,
        }
    }
}
