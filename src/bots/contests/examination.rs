//! An examination plays every line against a player on a small board, from both sides, and
//! judges each of its moves by the exact solver.
//!
//! A bot cannot be set back to an earlier position, so each line is a whole game from the start.

use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tictactoe::{Budget, Game, Mark, Outcome, Square, solve};

use super::mover::Mover;
use super::parallel::in_parallel;
use crate::bots::{Conditions, Forfeit, PlayerSpec};
use crate::play::{Cpu, GameRecord, Person, Player, Request, Series};

/// A larger board has millions of lines.
pub const MAX_SQUARES: usize = 12;

/// What an examination has found.
#[derive(Default)]
pub struct Findings {
    pub games: u64,
    pub losses: u64,
    pub shortest_loss: Option<LostGame>,
    /// Each position in which the player had a forced win and let it go, with its move there.
    pub missed_wins: BTreeMap<Vec<Option<Mark>>, Mistake>,
    /// The moves of a game after which the player gave two different answers. If there is one,
    /// other lines exist than those that were played.
    pub answered_differently: Option<Vec<Square>>,
    /// The player's answers after each sequence of moves.
    answers: HashMap<Vec<Square>, Vec<Square>>,
    /// How many games have been started, which also numbers them.
    games_begun: u64,
}

#[derive(Clone)]
pub struct LostGame {
    pub game: Game,
    /// The player's mark.
    pub mark: Mark,
    /// A forfeit ends the examination, since every later game might wait for the same timeout.
    pub forfeit: Option<Forfeit>,
}

/// A move that made the result under best play worse.
#[derive(Clone)]
pub struct Mistake {
    pub before: Game,
    pub played: Square,
    /// What the position was worth, and the moves that kept that.
    pub was: Outcome,
    pub better: Vec<Square>,
}

impl Mistake {
    /// Returns what is wrong with a legal move, if anything is.
    fn of(before: &Game, played: Square) -> Option<Self> {
        let analysis = solve(before, u16::MAX, &Budget::new(Duration::MAX));
        let was = analysis.value()?.outcome();
        let is_mistake = analysis.value_of(played)?.outcome() != was;
        is_mistake.then(|| Self {
            before: before.clone(),
            played,
            was,
            better: analysis.best().to_vec(),
        })
    }
}

impl LostGame {
    /// Returns the move from which the game was lost against best play, unless it was from the
    /// start.
    pub fn losing_move(&self) -> Option<Mistake> {
        let mut position = self.game.clone();
        while let Some(played) = position.undo() {
            if position.to_move() == Some(self.mark)
                && let Some(mistake) = Mistake::of(&position, played)
            {
                return Some(mistake);
            }
        }
        None
    }

    /// Returns the sort key. Forfeits come first, then shorter games, and then the order of the
    /// moves decides.
    fn order(&self) -> (bool, usize, &[Square]) {
        (self.forfeit.is_none(), self.game.moves().len(), self.game.moves())
    }
}

pub struct Examination {
    pub player: PlayerSpec<Cpu>,
    pub conditions: Conditions,
    /// The seed for a CPU in every game. Without one, each game has a different seed.
    pub seed: Option<u64>,
}

/// One game to play: the player's mark, and which move the examiner picks on each of its first
/// turns, among those that let the game go on. After those turns it picks the first.
struct Variation {
    mark: Mark,
    picks: Vec<usize>,
}

impl Examination {
    pub fn run(&self) -> Findings {
        // The examiner's first move divides the work. As O, it has one move fewer to pick from.
        let squares = self.conditions.rules.squares().count();
        let mut branches = Vec::new();
        for (mark, first_moves) in [(Mark::X, squares - 1), (Mark::O, squares)] {
            branches.extend((0..first_moves).map(|pick| (mark, pick)));
        }

        let findings = Mutex::new(Findings::default());
        in_parallel(self.conditions.jobs, branches.into_iter(), |(mark, pick)| {
            let mut waiting = vec![Variation { mark, picks: vec![pick] }];
            while let Some(variation) = waiting.pop() {
                self.play(&variation, &mut waiting, &findings)?;
            }
            ControlFlow::Continue(())
        });
        findings.into_inner()
    }

    /// Plays one variation, and pushes those that branch off it onto the stack `waiting`.
    fn play(
        &self,
        variation: &Variation,
        waiting: &mut Vec<Variation>,
        findings: &Mutex<Findings>,
    ) -> ControlFlow<()> {
        let number = findings.lock().begin_game()?;
        let mut mover = Mover::start(&self.player, &self.conditions, self.seed.unwrap_or(number));
        // The examiner takes the seat that a person would have.
        let players = [self.player.player(), Player::OWNER];
        let mut series =
            Series::of(GameRecord::new(self.conditions.rules, players, variation.mark));
        let mut picks = Vec::new();

        while !series.record.is_over() {
            if !series.is_turn_of(Person::Owner) {
                let before = series.game().clone();
                match mover.play(&mut series) {
                    Ok(square) => findings.lock().note_answer(&before, square),
                    Err(forfeit) => findings.lock().note_end(before, variation.mark, Some(forfeit)),
                }
                continue;
            }

            let onward = moves_that_go_on(series.game());
            if onward.is_empty() {
                break;
            }
            let pick = variation.picks.get(picks.len()).copied();
            if pick.is_none() {
                for other in 1..onward.len() {
                    waiting.push(Variation {
                        mark: variation.mark,
                        picks: [&picks[..], &[other]].concat(),
                    });
                }
            }
            let pick = pick.unwrap_or(0);
            picks.push(pick);
            // A player that has answered differently this time may have left fewer moves.
            let request = Request::Place(onward[pick % onward.len()]);
            series.request(Person::Owner, request, Instant::now()).expect("the move is legal");
        }
        ControlFlow::Continue(())
    }
}

/// Returns the legal moves that do not end the game.
fn moves_that_go_on(game: &Game) -> Vec<Square> {
    let goes_on = |&square: &Square| game.after(square).is_ok_and(|next| !is_over(&next));
    game.legal_moves().filter(goes_on).collect()
}

fn next_positions(game: &Game) -> impl Iterator<Item = Game> {
    game.legal_moves().filter_map(|square| game.after(square).ok())
}

fn is_over(game: &Game) -> bool {
    game.outcome().is_some()
}

impl Findings {
    /// Counts the missed wins for a script that ranks bots by them. A forfeit leaves the other
    /// positions untried, so it counts as a miss in every way of filling the board. That is more
    /// than any working bot can have.
    pub fn missed_wins_to_grade_by(&self) -> usize {
        const STATES_OF_A_SQUARE: usize = 3;
        match self.forfeited() {
            Some(lost) => STATES_OF_A_SQUARE.pow(lost.game.rules().squares().count() as u32),
            None => self.missed_wins.len(),
        }
    }

    fn forfeited(&self) -> Option<&LostGame> {
        self.shortest_loss.as_ref().filter(|lost| lost.forfeit.is_some())
    }

    /// Returns a number for the game that is about to be played, unless there has been a forfeit.
    fn begin_game(&mut self) -> ControlFlow<(), u64> {
        if self.forfeited().is_some() {
            return ControlFlow::Break(());
        }
        self.games_begun += 1;
        ControlFlow::Continue(self.games_begun)
    }

    fn note_answer(&mut self, before: &Game, square: Square) {
        let answers = self.answers.entry(before.moves().to_vec()).or_default();
        if answers.contains(&square) {
            return;
        }
        answers.push(square);
        if answers.len() > 1 {
            self.answered_differently.get_or_insert_with(|| before.moves().to_vec());
        }
        self.note_missed_win(before, square);

        // A reply that ends the game needs no answer, so it is counted here and never played.
        let (Some(mark), Ok(after)) = (before.to_move(), before.after(square)) else {
            return;
        };
        for ending in next_positions(&after).chain([after.clone()]).filter(is_over) {
            self.note_end(ending, mark, None);
        }
    }

    fn note_missed_win(&mut self, before: &Game, square: Square) {
        if let Some(mistake) = Mistake::of(before, square)
            && Some(mistake.was) == before.to_move().map(Outcome::Win)
        {
            let position = before.rules().squares().map(|square| before.mark_at(square)).collect();
            self.missed_wins.entry(position).or_insert(mistake);
        }
    }

    /// Counts a game in which the player had `mark`.
    fn note_end(&mut self, game: Game, mark: Mark, forfeit: Option<Forfeit>) {
        self.games += 1;
        if forfeit.is_none() && game.outcome() != Some(Outcome::Win(mark.opponent())) {
            return;
        }
        self.losses += 1;
        let lost = LostGame { game, mark, forfeit };
        if self.shortest_loss.as_ref().is_none_or(|shortest| lost.order() < shortest.order()) {
            self.shortest_loss = Some(lost);
        }
    }
}
