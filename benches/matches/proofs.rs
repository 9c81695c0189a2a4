//! How many of the long wins in a gomoku match `analyze` proves within its default second.

use std::collections::HashSet;
use std::time::Duration;

use tictactoe::{Budget, Game, Mark, Outcome, Square, analyze};

const SHORTEST: usize = 11;
const LONGEST_BY_FOURS: usize = 25;
const LONGEST_CLAIM: usize = 21;
/// What this does not prove is taken to need a quiet move, and so to be no win by threats.
const PATIENCE: Duration = Duration::from_secs(10);

/// `claims` are, for each game, the positions in which the rival announced a win, with its plies.
pub fn report(games: &[&Game], claims: &[&[(Game, usize)]]) {
    let by_fours = Vec::from_iter(games.iter().filter_map(|game| longest_win_by_fours(game)));
    let needs_more = |(game, plies): &&(Game, usize)| {
        (SHORTEST..=LONGEST_CLAIM).contains(plies) && !wins_by_fours(game, LONGEST_BY_FOURS)
    };
    let claimed =
        claims.iter().filter_map(|claims| Some(claims.iter().find(needs_more)?.0.clone()));
    let (by_fours, claimed) = (Proven::of(&by_fours), Proven::of(&Vec::from_iter(claimed)));
    println!("wins by fours: {} of {} proven", by_fours.in_time, by_fours.positions);
    println!(
        "other wins that the rival announced: {} of {} proven; {} more with {PATIENCE:?}",
        claimed.in_time, claimed.positions, claimed.with_patience
    );
}

struct Proven {
    positions: usize,
    in_time: usize,
    with_patience: usize,
}

impl Proven {
    fn of(positions: &[Game]) -> Self {
        let is_proven = |game: &Game, budget: &Budget| {
            analyze(game, budget).forced().map(|win| win.winner()) == game.to_move()
        };
        let missed =
            Vec::from_iter(positions.iter().filter(|game| !is_proven(game, &Budget::default())));
        let patient = Budget::new(PATIENCE).with_memory(1 << 30);
        Self {
            positions: positions.len(),
            in_time: positions.len() - missed.len(),
            with_patience: missed.iter().filter(|game| is_proven(game, &patient)).count(),
        }
    }
}

/// Among the winner's last turns, the earliest with a win by fours that is not a short one.
fn longest_win_by_fours(game: &Game) -> Option<Game> {
    let Some(Outcome::Win(winner)) = game.outcome() else { return None };
    let earlier = std::iter::successors(Some(game.clone()), |game| {
        let mut game = game.clone();
        game.undo().map(|_| game)
    });
    let turns = earlier.take(LONGEST_BY_FOURS + 1).filter(|game| game.to_move() == Some(winner));
    turns
        .filter(|game| wins_by_fours(game, LONGEST_BY_FOURS) && !wins_by_fours(game, SHORTEST - 2))
        .last()
}

/// A plain search, which shares nothing with the engine's.
fn wins_by_fours(game: &Game, plies: usize) -> bool {
    let rules = game.rules();
    let line = |start: Square, (right, down): (i8, i8)| {
        let at = |step: i8| {
            Square::new(
                start.column().checked_add_signed(right * step)?,
                start.row().checked_add_signed(down * step)?,
            )
        };
        (0..5)
            .map(|step| at(step).filter(|&square| rules.contains(square)))
            .collect::<Option<Vec<_>>>()
    };
    let lines = rules
        .squares()
        .flat_map(|start| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| line(start, way)));
    search(game, plies, &Vec::from_iter(lines.flatten()), &mut HashSet::new())
}

fn search(
    game: &Game,
    plies: usize,
    lines: &[Vec<Square>],
    seen: &mut HashSet<Vec<Option<Mark>>>,
) -> bool {
    let Some(mover) = game.to_move() else { return false };
    let gaps = |game: &Game, mark: Mark, held: usize| {
        let count = |line: &[Square], it| line.iter().filter(|&&at| game.mark_at(at) == it).count();
        let open = lines
            .iter()
            .filter(|line| count(line, Some(mark)) == held && count(line, None) == 5 - held);
        Vec::from_iter(open.flatten().copied().filter(|&at| game.mark_at(at).is_none()))
    };
    if !gaps(game, mover, 4).is_empty() {
        return true;
    }
    let is_new =
        plies >= 3 && seen.insert(game.rules().squares().map(|at| game.mark_at(at)).collect());
    is_new
        && gaps(game, mover, 3).into_iter().any(|four| {
            let next = game.after(four).expect("a free square");
            let blocked = next.after(gaps(&next, mover, 4)[0]).expect("a free square");
            gaps(&next, mover.opponent(), 4).is_empty() && search(&blocked, plies - 2, lines, seen)
        })
}
