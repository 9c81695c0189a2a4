//! The reasons that can be seen on the board, against a referee that tries the stones out.

use std::collections::BTreeSet;

use tictactoe::{Engine, FiveRule, Game, Level, Mark, Outcome, Rules, Square, analyze};

use super::five_referee::Referee;
use super::{RULES, crowded_game, empty_squares, has_a_spoilt_five};
use crate::coach::tactics::defence::ForbiddenBlock;
use crate::coach::tactics::shape::{Pattern, Shape};
use crate::coach::testing::{cpu_game, nodes};
use crate::coach::tests::random_start::set_up_game;
use crate::coach::tests::referee::{assert_is_sound, before_own_move, kind_of, positions_of};
use crate::coach::tips::advice::best_tip;
use crate::coach::tips::explain::explain;
use crate::coach::tips::reason::{LineReason, Plan, Reason, Threat};
use crate::coach::{BEST_SHOWN, Finish, Tip};

const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The squares in one direction from a stone, as far as a five through it could reach.
struct Line {
    mark: Mark,
    stone: Square,
    squares: Vec<Square>,
}

fn distance(from: Square, to: Square) -> u8 {
    from.column().abs_diff(to.column()).max(from.row().abs_diff(to.row()))
}

impl Line {
    fn all_through(mark: Mark, stone: Square) -> [Self; 4] {
        DIRECTIONS.map(|(right, down)| {
            let square_at = |step: i8| {
                let column = stone.column().checked_add_signed(right * step)?;
                Square::new(column, stone.row().checked_add_signed(down * step)?)
            };
            Self { mark, stone, squares: (-4..=4).filter_map(square_at).collect() }
        })
    }

    fn has(&self, board: &Referee, pattern: Pattern) -> bool {
        let held = self.squares.iter().filter(|&&at| board.mark_at(at) == Some(self.mark)).count();
        match pattern {
            Pattern::Four => held >= 4 && self.squares.iter().any(|&gap| self.wins(board, gap)),
            Pattern::OpenThree => held >= 3 && self.opens(board, &[self.stone], 1),
            Pattern::OpenTwo => held >= 2 && self.opens(board, &[self.stone], 2),
        }
    }

    fn wins(&self, board: &Referee, gap: Square) -> bool {
        board.winning_rows(self.mark, gap).iter().any(|row| row.contains(&self.stone))
    }

    /// Whether the given number of further legal moves make, with `stones`, a four that no block of
    /// an end stops.
    fn opens(&self, board: &Referee, stones: &[Square], more: u8) -> bool {
        if more > 0 {
            let is_near = |gap: &&Square| stones.iter().all(|&stone| distance(stone, **gap) <= 3);
            return self.squares.iter().filter(is_near).any(|&gap| {
                let grown = board.with_stone(self.mark, gap);
                grown.is_some_and(|grown| self.opens(&grown, &[stones, &[gap]].concat(), more - 1))
            });
        }
        let outlasts = |end, block| {
            let blocked = board.with_stone(self.mark.opponent(), block);
            blocked.is_none_or(|blocked| self.wins(&blocked, end))
        };
        self.squares.windows(6).any(|run| {
            let [first, last] = [run[0], run[5]];
            stones.iter().all(|stone| run[1..5].contains(stone))
                && self.wins(board, first)
                && self.wins(board, last)
                && outlasts(first, last)
                && outlasts(last, first)
        })
    }
}

/// Says, for each direction, whether the stone on `square` is part of any of `patterns`.
fn directions(board: &Referee, square: Square, patterns: &[Pattern]) -> [bool; 4] {
    let lines = Line::all_through(board.mark_at(square).unwrap(), square);
    lines.map(|line| patterns.iter().any(|&pattern| line.has(board, pattern)))
}

fn count(directions: [bool; 4]) -> u8 {
    directions.into_iter().filter(|&is_so| is_so).count() as u8
}

fn is_fork(board: &Referee, mark: Mark, square: Square) -> bool {
    let threats = [Pattern::Four, Pattern::OpenThree];
    board
        .with_stone(mark, square)
        .is_some_and(|with| count(directions(&with, square, &threats)) > 1)
}

/// A move, and the referee's board before and after it.
struct Trial<'a> {
    game: &'a Game,
    square: Square,
    mover: Mark,
    before: Referee,
    after: Referee,
}

impl<'a> Trial<'a> {
    fn of(game: &'a Game, square: Square) -> Self {
        let before = Referee::of(game);
        let mover = before.mover();
        let after = before.with_stone(mover, square).expect("a tip is never a forbidden point");
        Self { game, square, mover, before, after }
    }

    /// Whether the move makes threats in two directions, or two ways to win that no reply stops.
    fn forks(&self) -> bool {
        let ways_to_win = self.winning_squares(&self.after, self.mover).len();
        is_fork(&self.before, self.mover, self.square)
            || (ways_to_win >= 2 && self.blocks().is_empty())
    }

    fn winning_squares(&self, board: &Referee, mark: Mark) -> Vec<Square> {
        empty_squares(self.game).filter(|&square| board.would_win(mark, square)).collect()
    }

    /// Returns the legal replies after which the mover cannot win at once.
    fn blocks(&self) -> Vec<Square> {
        let gaps = self.winning_squares(&self.after, self.mover);
        let is_a_block = |&reply: &Square| {
            let blocked = self.after.with_stone(self.mover.opponent(), reply);
            blocked.is_some_and(|board| !gaps.iter().any(|&gap| board.would_win(self.mover, gap)))
        };
        empty_squares(self.game).filter(is_a_block).collect()
    }

    fn opponents_stones(&self) -> impl Iterator<Item = Square> {
        let is_theirs = |&at: &Square| self.before.mark_at(at) == Some(self.mover.opponent());
        self.game.rules().squares().filter(is_theirs)
    }

    fn made(&self, shape: Shape) -> u8 {
        count(directions(&self.after, self.square, &[shape.pattern]))
    }

    /// Counts the directions in which a stone of the opponent's was in a shape, and is no longer.
    fn blocked(&self, shape: Shape) -> u8 {
        let mut lost = [false; 4];
        for stone in self.opponents_stones() {
            let lines = Line::all_through(self.mover.opponent(), stone);
            for (direction, line) in lines.iter().enumerate() {
                lost[direction] |= line.squares.contains(&self.square)
                    && line.has(&self.before, shape.pattern)
                    && !line.has(&self.after, shape.pattern);
            }
        }
        count(lost)
    }

    /// Whether the opponent is left with no open three, which would win sooner than all but a four.
    fn has_time(&self) -> bool {
        let mut stones = self.opponents_stones();
        stones.all(|stone| count(directions(&self.after, stone, &[Pattern::OpenThree])) == 0)
    }

    /// Whether O could win on `block`, where X may not play, and X has no five of their own.
    fn is_forbidden(&self, board: &Referee, block: ForbiddenBlock) -> bool {
        board.would_win(Mark::O, block.square)
            && board.foul_at(block.square) == Some(block.foul)
            && self.winning_squares(board, Mark::X).is_empty()
    }

    fn shows(&self, reason: LineReason) -> bool {
        let Self { mover, ref before, ref after, .. } = *self;
        let opponent = mover.opponent();
        let has_a_four = !self.winning_squares(after, mover).is_empty();
        match reason {
            LineReason::HasRoom => {
                self.game.rules().squares().all(|at| before.mark_at(at).is_none())
            }
            LineReason::HemsIn(neighbour) => {
                distance(neighbour, self.square) == 1 && before.mark_at(neighbour) == Some(opponent)
            }
            LineReason::MakesAFork => {
                (has_a_four && self.blocks().is_empty())
                    || (self.has_time() && is_fork(before, mover, self.square))
            }
            LineReason::ForcesABlock { four, block, other_block } => {
                let named: Vec<Square> = std::iter::once(block).chain(other_block).collect();
                self.made(four) > 0 && self.blocks() == named
            }
            LineReason::Makes { shape, count } => self.has_time() && self.made(shape) == count,
            LineReason::Blocks { shape, count } => self.has_time() && self.blocked(shape) >= count,
            LineReason::BlocksAndMakes(shape) => {
                self.has_time() && self.blocked(shape) > 0 && self.made(shape) > 0
            }
            LineReason::PreventsAFork(at) => {
                is_fork(before, opponent, at) && !is_fork(after, opponent, at)
            }
            LineReason::PreparesAFork(at) => {
                self.has_time() && is_fork(after, mover, at) && !is_fork(before, mover, at)
            }
        }
    }
}

/// Plays a line out, and says whether O wins it on a square that X was not allowed to block.
fn ends_by_a_foul(game: &Game, line: &[Square], block: ForbiddenBlock) -> bool {
    let mut board = Referee::of(game);
    let &[ref lead_up @ .., elsewhere, last] = line else {
        return false;
    };
    lead_up.iter().all(|&square| board.play(square).is_none())
        && board.foul_at(last) == Some(block.foul)
        && last == block.square
        && board.play(elsewhere).is_none()
        && board.play(last) == Some(Outcome::Win(Mark::O))
}

fn is_the_plan(game: &Game, tip: &Tip, line: &[Square], plan: Plan) -> bool {
    let trial = Trial::of(game, tip.square);
    let makes = |threat| matches!(threat, Threat::Shape(shape) if trial.made(shape) > 0);
    match plan {
        Plan::Fork => trial.forks(),
        Plan::StartsWith(threat) => makes(threat),
        Plan::BuildsAFork { first, fork } => {
            let later = before_own_move(game, tip, line, fork);
            first.is_none_or(makes) && Trial::of(&later, fork).forks()
        }
        Plan::Finish(Finish::ForcedFoul(block)) => {
            line[0] == tip.square && ends_by_a_foul(game, line, block)
        }
        _ => false,
    }
}

/// Checks the claims of a tip that are visible on the board. `endings` checks the proofs.
pub fn is_true(game: &Game, tip: &Tip, line: &[Square]) -> bool {
    let trial = Trial::of(game, tip.square);
    let Trial { mover, ref before, ref after, .. } = trial;
    let opponent = mover.opponent();
    let dangers = trial.winning_squares(before, opponent);
    let dangers_left = trial.winning_squares(after, opponent);

    match tip.reason {
        Reason::Wins => before.would_win(mover, tip.square),
        _ if before.would_win(mover, tip.square) => false,
        Reason::Blocks(_) => dangers.contains(&tip.square) && dangers_left.is_empty(),
        Reason::BlocksOneOfTwo => dangers.contains(&tip.square) && !dangers_left.is_empty(),
        Reason::BlocksTheFarEnd(_) => {
            !dangers.contains(&tip.square) && dangers_left.len() < dangers.len()
        }
        Reason::ForcesAFoul(block) => mover == Mark::O && trial.is_forbidden(after, block),
        Reason::MayNotBlock(block) => mover == Mark::X && trial.is_forbidden(before, block),
        Reason::MakesTwoThreats => {
            trial.winning_squares(after, mover).len() >= 2 && trial.blocks().is_empty()
        }
        Reason::ForcesAWin { plan, .. } => {
            plan.is_none_or(|plan| is_the_plan(game, tip, line, plan))
        }
        Reason::OnLongLines(reason) => dangers_left.is_empty() && trial.shows(reason),
        Reason::Scores(_) | Reason::BestGuess => dangers_left.len() == dangers.len(),
        Reason::StopsAFork
        | Reason::IsTheOnlyMove
        | Reason::HoldsTheDraw
        | Reason::DrawsButMayMissAWin
        | Reason::LosesLatest
        | Reason::Hopeless => true,
        Reason::EndsInACount(_)
        | Reason::HeadsForALostCount
        | Reason::HeadsForALostLine(_)
        | Reason::InUltimate(_) => false,
    }
}

/// Explains every legal move with no search, and adds the kinds of reason to `kinds`.
fn check_every_move(game: &Game, kinds: &mut BTreeSet<String>) -> Vec<Tip> {
    let analysis = analyze(game, &nodes(0));
    let tips: Vec<Tip> = game.legal_moves().map(|at| explain(game, &analysis, at)).collect();
    for tip in &tips {
        assert_is_sound(game, tip, analysis.line(), is_true);
        kinds.insert(kind_of(tip));
    }
    tips
}

#[test]
fn the_reason_given_for_any_move_on_a_crowded_board_is_true() {
    for rule in RULES {
        let mut kinds = BTreeSet::new();
        let mut with_a_spoilt_five = 0;
        for seed in 0..6 {
            let rules = Rules::five_in_a_row(9, rule).unwrap();
            for game in positions_of(&crowded_game(rules, 15, seed)).skip(8).step_by(5) {
                with_a_spoilt_five += usize::from(has_a_spoilt_five(&game));
                let tips = check_every_move(&game, &mut kinds);
                // These games have no fours, so the replies to one are tested separately.
                let makes_a_four =
                    |tip: &&Tip| ["makes a four", "forces a foul"].contains(&&*kind_of(tip));
                if let Some(four) = tips.iter().find(makes_a_four) {
                    check_every_move(&game.after(four.square).unwrap(), &mut kinds);
                }
            }
        }

        let mut expected = vec!["blocks a four", "makes a four", "makes a fork", "stops a fork"];
        expected.extend(["makes open three", "blocks open three", "prepares a fork"]);
        match rule {
            FiveRule::Renju => expected.extend(["forces a foul", "is lost to a foul"]),
            FiveRule::Caro | FiveRule::CaroFree => expected.push("blocks a far end"),
            _ => {}
        }
        assert!(expected.iter().all(|&kind| kinds.contains(kind)), "{rule:?}: {kinds:?}");
        assert!(with_a_spoilt_five >= 5, "{rule:?}: {with_a_spoilt_five}");
    }
}

#[test]
fn the_reason_given_for_any_move_is_true_in_a_position_that_was_set_up() {
    for rule in RULES {
        let mut kinds = BTreeSet::new();
        for seed in 0..12 {
            let rules = Rules::five_in_a_row(9, rule).unwrap();
            check_every_move(&set_up_game(rules, 45 + 2 * seed as usize, seed), &mut kinds);
        }
        assert!(kinds.len() >= 6, "{rule:?}: {kinds:?}");
    }
}

#[test]
fn every_tip_in_games_on_a_full_board_is_true_and_most_give_a_reason() {
    for rule in RULES {
        let rules = Rules::five_in_a_row(15, rule).unwrap();
        let mut tips = Vec::new();
        for (seed, level) in (0..).zip([Level::Easy, Level::Medium, Level::Hard]) {
            let mut engine = Engine::default();
            for game in positions_of(&cpu_game(rules, [Level::Medium, level], seed, 50)) {
                let analysis = engine.analyze(&game, BEST_SHOWN, &nodes(3_000), |_| {});
                let tip = best_tip(&game, &analysis).unwrap();
                assert_is_sound(&game, &tip, analysis.line(), is_true);
                tips.push(tip);
            }
        }
        let guesses = tips.iter().filter(|tip| tip.reason.is_only_a_guess()).count();
        assert!(5 * guesses <= tips.len(), "{rule:?}: {guesses} of {}", tips.len());
    }
}
