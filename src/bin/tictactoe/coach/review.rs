//! A verdict on each move of a game.

use std::time::Instant;

use tictactoe::{Analysis, Budget, Game, Mark, Outcome, Square, Value, analyze};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    KeptWin,
    KeptDraw,
    AlreadyLost,
    ThrewAwayWin,
    ThrewAwayDraw,
    /// A win was proven for another move, and nothing is proven about this one.
    MissedWin,
    /// This move is proven to lose, and some other move is not.
    AllowedLoss,
    Unproven,
}

impl Verdict {
    pub fn is_mistake(self) -> bool {
        matches!(
            self,
            Self::ThrewAwayWin | Self::ThrewAwayDraw | Self::MissedWin | Self::AllowedLoss
        )
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub mover: Mark,
    pub played: Square,
    pub verdict: Verdict,
    /// After a mistake, the moves that would have avoided it.
    pub better: Vec<(Square, Option<Value>)>,
}

impl Step {
    pub fn judge(analysis: &Analysis, mover: Mark, played: Square) -> Self {
        let (won, lost) = (Outcome::Win(mover), Outcome::Win(mover.opponent()));
        let keeping = |outcome| {
            let keeps =
                |(_, value): &(_, Option<Value>)| value.is_some_and(|v| v.outcome() == outcome);
            analysis.moves().filter(keeps).collect::<Vec<_>>()
        };
        let (wins, draws) = (keeping(won), keeping(Outcome::Draw));
        let (verdict, better) = match analysis.value_of(played).map(Value::outcome) {
            Some(outcome) if outcome == won => (Verdict::KeptWin, Vec::new()),
            Some(_) if !wins.is_empty() => (Verdict::ThrewAwayWin, wins),
            None if !wins.is_empty() => (Verdict::MissedWin, wins),
            None => (Verdict::Unproven, Vec::new()),
            Some(Outcome::Draw) => (Verdict::KeptDraw, Vec::new()),
            Some(_) if !draws.is_empty() => (Verdict::ThrewAwayDraw, draws),
            Some(_) if keeping(lost).len() == analysis.moves().count() => {
                (Verdict::AlreadyLost, Vec::new())
            }
            Some(_) => {
                (Verdict::AllowedLoss, analysis.best().iter().map(|&at| (at, None)).collect())
            }
        };
        Self { mover, played, verdict, better }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub steps: Vec<Step>,
}

impl Review {
    /// The budget is for the whole game. Going backwards lets the quickly solved endgame leave
    /// its share to the opening.
    pub fn new(game: &Game, budget: &Budget) -> Self {
        let started = Instant::now();
        let mut game = game.clone();
        let mut steps = Vec::new();
        while let Some(played) = game.undo()
            && let Some(mover) = game.to_move()
        {
            let positions_left = game.moves().len() as u32 + 1;
            let share = budget.time().saturating_sub(started.elapsed()) / positions_left;
            steps.push(Step::judge(&analyze(&game, &budget.with_time(share)), mover, played));
        }
        steps.reverse();
        Self { steps }
    }

    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &Step)> {
        self.steps.iter().enumerate().filter(|(_, step)| step.verdict.is_mistake())
    }

    /// Where to open: the first mistake by `mark`, or else anyone's, or else the last move.
    pub fn opening_step(&self, mark: Option<Mark>) -> usize {
        let own = self.mistakes().find(|(_, step)| Some(step.mover) == mark);
        let first = own.or_else(|| self.mistakes().next());
        first.map_or(self.steps.len().saturating_sub(1), |(index, _)| index)
    }
}
