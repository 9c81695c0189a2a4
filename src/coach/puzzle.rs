//! Wins to be found: made from the CPU's games, or taken from the player's own.

use std::time::{Duration, Instant};

use tictactoe::{
    Analysis, Budget, Engine, Game, Level, Mark, Outcome, Rules, Square, Value, solve,
};

use super::review::{mover_after, position_after};
use super::{Chance, TimeShare};
use crate::play::{Fingerprint, Practice};
use crate::text::words::moves_to_win;

/// A win in one is no puzzle, unless it was missed.
const EASIEST: u16 = 2;
const SOLVED_PER_STEP: u32 = 2;
/// Nodes, and not time, decide what is found, so that a seed repeats it.
const NODES_PER_POSITION: u64 = 300_000;
const MOST_GAMES: u64 = 400;
const TIME_FOR_OWN_GAMES: Duration = Duration::from_millis(250);
const TIME_IN_ALL: Duration = Duration::from_millis(750);
/// The winner and the loser of the games that are searched. Careless play leaves more to find.
const PAIRINGS: [[Level; 2]; 4] = [
    [Level::Medium, Level::Medium],
    [Level::Medium, Level::Easy],
    [Level::Medium, Level::Medium],
    [Level::Easy, Level::Random],
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    /// The solver's own moves. No win is quicker.
    pub wins_in: u16,
    /// Every first move that wins so soon.
    pub solutions: Vec<Square>,
    /// The player had this position, and missed the win.
    pub was_missed: bool,
}

/// What a move in a puzzle comes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ruling {
    /// Holds the defence that lasts longest, unless the move has won.
    Right(Option<Square>),
    /// Holds the reply that escapes, unless the game is over, and the solver's chance after it.
    Wrong(Option<Square>, Option<Chance>),
}

/// The plies in which a win in so many moves ends. In misere the loser places the last mark.
fn plies_for(wins_in: u16, rules: Rules) -> u16 {
    2 * wins_in - u16::from(rules != Rules::MISERE)
}

fn is_won_by(value: Option<Value>, mark: Mark) -> bool {
    value.is_some_and(|value| value.outcome() == Outcome::Win(mark))
}

/// Beyond these a proof takes too long, or the board has none.
fn hardest(rules: Rules) -> u16 {
    match rules.squares().count() {
        _ if rules == Rules::ULTIMATE => 6,
        ..=9 => 3,
        _ => 5,
    }
}

impl Puzzle {
    /// The position as a puzzle, if its player is proven to win in `most` moves or fewer.
    fn at(game: Game, most: u16, budget: &Budget) -> Option<(Self, Analysis)> {
        let mover = game.to_move()?;
        let analysis =
            solve(&game, plies_for(most, game.rules()), &budget.with_nodes(NODES_PER_POSITION));
        let value = analysis.value().filter(|&value| is_won_by(Some(value), mover))?;
        let solutions = analysis.moves().filter(|(_, other)| *other == Some(value));
        let solutions = solutions.map(|(square, _)| square).collect();
        let puzzle =
            Self { game, wins_in: moves_to_win(value, mover), solutions, was_missed: false };
        (analysis.is_exact() || analysis.depth() >= value.plies()).then_some((puzzle, analysis))
    }

    /// A win that the player has missed, or else a new puzzle as hard as they have earned. Once its
    /// `share` is spent any puzzle will do. It gives up within a second, whatever time `budget` has.
    pub fn find(practice: &Practice, seed: u64, budget: &Budget, share: TimeShare) -> Option<Self> {
        let started = Instant::now();
        let left_of = |time: Duration| budget.with_time(time.saturating_sub(started.elapsed()));
        let made = |wanted, time| Self::made(practice.rules, wanted, seed, &|| left_of(time));
        Self::missed(practice, &|| left_of(share.of(TIME_FOR_OWN_GAMES)))
            .or_else(|| made(Self::wanted(practice), share.of(TIME_IN_ALL)))
            .or_else(|| (share != TimeShare::WHOLE).then(|| made(EASIEST, TIME_IN_ALL))?)
    }

    /// The moves that the next puzzle should take.
    pub(super) fn wanted(practice: &Practice) -> u16 {
        let earned = u32::from(EASIEST) + practice.progress.solved / SOLVED_PER_STEP;
        earned.min(hardest(practice.rules).into()) as u16
    }

    pub(super) fn missed(practice: &Practice, budget: &dyn Fn() -> Budget) -> Option<Self> {
        const LONGEST: u16 = 3;
        practice.games.iter().find_map(|record| {
            let moves = record.game.moves();
            let is_own = |&index: &usize| {
                record.player(record.seat_of(mover_after(index))) == record.players[0]
            };
            (0..moves.len())
                .rev()
                .filter(is_own)
                .take_while(|_| !budget().time().is_zero())
                .find_map(|index| {
                    let (game, mover) = (position_after(&record.game, index), mover_after(index));
                    let is_new = !practice.progress.revisited.contains(&Fingerprint::of(&game));
                    // A slower win is not a missed one.
                    let soon_won = record.game.outcome() == Some(Outcome::Win(mover))
                        && moves.len() - index <= usize::from(2 * LONGEST + 3);
                    let (puzzle, analysis) =
                        (is_new && !soon_won).then(|| Self::at(game, LONGEST, &budget()))??;
                    let was_missed = !is_won_by(analysis.value_of(moves[index]), mover);
                    was_missed.then_some(Self { was_missed, ..puzzle })
                })
        })
    }

    /// One with `wanted` moves or, failing that, the hardest that was seen.
    pub(super) fn made(
        rules: Rules,
        wanted: u16,
        seed: u64,
        budget: &dyn Fn() -> Budget,
    ) -> Option<Self> {
        let mut hardest: Option<Self> = None;
        for number in (0..MOST_GAMES).take_while(|_| !budget().time().is_zero()) {
            let game = played(rules, number, seed, budget);
            let Some(Outcome::Win(winner)) = game.outcome() else { continue };
            // Back from the end, for as long as the win was already there.
            for index in (0..game.moves().len()).rev().filter(|&index| mover_after(index) == winner)
            {
                let Some((puzzle, _)) = Self::at(position_after(&game, index), wanted, &budget())
                else {
                    break;
                };
                let needs_thought = 2 * puzzle.solutions.len() <= puzzle.game.legal_moves().count();
                let to_beat = hardest.as_ref().map_or(EASIEST - 1, |it| it.wins_in);
                if needs_thought && puzzle.wins_in == wanted {
                    return Some(puzzle);
                } else if needs_thought && puzzle.wins_in > to_beat {
                    hardest = Some(puzzle);
                }
            }
        }
        hardest
    }

    /// Judges the solver's last move in `game`, which began as this puzzle.
    pub fn judge(&self, game: &Game, engine: &mut Engine, budget: &Budget) -> Ruling {
        /// Ample for a part of what was proven when the puzzle was made.
        const TO_PROVE: Duration = Duration::from_secs(30);
        const TO_REFUTE: Duration = Duration::from_millis(300);

        let solver = mover_after(self.game.moves().len());
        match game.outcome() {
            Some(Outcome::Win(winner)) if winner == solver => return Ruling::Right(None),
            Some(outcome) => return Ruling::Wrong(None, Some(Chance::of(outcome, solver))),
            None => {}
        }
        let used = (game.moves().len() - self.game.moves().len()) as u16;
        let left = plies_for(self.wins_in, game.rules()).saturating_sub(used);
        let proofs = solve(game, left, &budget.with_time(TO_PROVE));
        let loses_in_time =
            |value: Option<Value>| is_won_by(value.filter(|it| it.plies() <= left), solver);
        if loses_in_time(proofs.value()) {
            return Ruling::Right(proofs.line().first().copied());
        }
        let analysis =
            engine.analyze(game, 1, &budget.with_time(budget.time().min(TO_REFUTE)), |_| {});
        let mut replies = analysis.line().first().copied().into_iter().chain(game.legal_moves());
        let reply = replies.find(|&reply| !loses_in_time(proofs.value_of(reply)));
        let chance = reply.and_then(|reply| analysis.chance_of(reply));
        Ruling::Wrong(reply, chance.map(|chance| Chance::new(chance).flipped()))
    }

    pub fn none_found(rules: Rules) -> String {
        format!("no puzzle was found on {rules}; try another board")
    }

    /// `X to play and win in 3`.
    pub fn title(&self) -> String {
        format!("{} to play and win in {}", mover_after(self.game.moves().len()), self.wins_in)
    }
}

fn played(rules: Rules, number: u64, seed: u64, budget: &dyn Fn() -> Budget) -> Game {
    let (mut game, mut engine) = (Game::new(rules), Engine::default());
    let levels = PAIRINGS[number as usize % PAIRINGS.len()];
    let seed = seed.wrapping_mul(MOST_GAMES).wrapping_add(number);
    let stronger = (seed / MOST_GAMES + number / 4) as usize;
    let level = |game: &Game| levels[(game.moves().len() + stronger % 2) % 2];
    while !budget().time().is_zero()
        && let Some(square) =
            engine.cpu_move(&game, level(&game), seed, &budget().with_nodes(2_000))
    {
        let _ = game.play(square);
    }
    game
}

impl Ruling {
    /// What to tell a solver whose move at `played` was wrong.
    pub fn refutation(self, played: Square, defender: Mark) -> Option<String> {
        let Self::Wrong(reply, chance) = self else { return None };
        let outlook = match chance {
            Some(Chance::WIN) => "you still win, but not as soon".into(),
            Some(Chance::DRAW) => "it is a draw".into(),
            Some(Chance::LOSS) => "you lose".into(),
            Some(chance) => format!("your chance is {chance}"),
            None => "there is no such win".into(),
        };
        Some(match reply {
            Some(reply) => format!("Not {played}: {defender} answers {reply}, and {outlook}"),
            None => format!("Not {played}: {outlook}"),
        })
    }
}
