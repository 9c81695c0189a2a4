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
    PassedUpWin,
    /// This move is proven to lose, and whether any other would have done better is not known.
    Loses,
    Unproven,
}

impl Verdict {
    /// A mistake or, where not everything is proven, what may have been one.
    pub fn is_turning_point(self) -> bool {
        matches!(self, Self::ThrewAwayWin | Self::ThrewAwayDraw | Self::PassedUpWin | Self::Loses)
    }

    pub fn is_certain(self) -> bool {
        !matches!(self, Self::PassedUpWin | Self::Loses | Self::Unproven)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct JudgedMove {
    pub mover: Mark,
    pub played: Square,
    pub verdict: Verdict,
    /// At a turning point, the moves to try instead.
    pub better: Vec<(Square, Option<Value>)>,
}

/// A move, and the analysis of the position that it was played in.
pub struct Studied {
    pub mover: Mark,
    pub played: Square,
    pub analysis: Analysis,
}

impl Studied {
    /// `before` and `after` are what the positions around the move are proven to lead to.
    fn judge(&self, before: Option<Outcome>, after: Option<Outcome>) -> JudgedMove {
        let Self { mover, played, analysis } = self;
        let (won, lost) = (Outcome::Win(*mover), Outcome::Win(mover.opponent()));
        let keeping = |outcome| {
            let keeps =
                |(_, value): &(_, Option<Value>)| value.is_some_and(|v| v.outcome() == outcome);
            analysis.moves().filter(keeps).collect::<Vec<_>>()
        };
        let (verdict, better) = match after {
            _ if before == Some(lost) => (Verdict::AlreadyLost, Vec::new()),
            Some(outcome) if outcome == won => (Verdict::KeptWin, Vec::new()),
            Some(_) if before == Some(won) => (Verdict::ThrewAwayWin, keeping(won)),
            None if before == Some(won) => (Verdict::PassedUpWin, keeping(won)),
            None => (Verdict::Unproven, Vec::new()),
            Some(Outcome::Draw) => (Verdict::KeptDraw, Vec::new()),
            Some(_) if !keeping(Outcome::Draw).is_empty() => {
                (Verdict::ThrewAwayDraw, keeping(Outcome::Draw))
            }
            Some(_) => {
                let guesses = analysis.best().iter().filter(|&guess| guess != played);
                (Verdict::Loses, guesses.map(|&guess| (guess, None)).collect())
            }
        };
        JudgedMove { mover: *mover, played: *played, verdict, better }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub moves: Vec<JudgedMove>,
}

impl Review {
    /// The budget is for the whole game. Going backwards lets the quickly solved endgame leave
    /// its share to the opening.
    pub fn new(game: &Game, budget: &Budget) -> Self {
        let started = Instant::now();
        let mut earlier = game.clone();
        let mut studied = Vec::new();
        while let Some(played) = earlier.undo()
            && let Some(mover) = earlier.to_move()
        {
            let positions_left = earlier.moves().len() as u32 + 1;
            let share = budget.time().saturating_sub(started.elapsed()) / positions_left;
            let analysis = analyze(&earlier, &budget.with_time(share));
            studied.push(Studied { mover, played, analysis });
        }
        studied.reverse();
        Self::judge(&studied, game.outcome())
    }

    /// A short search sees less from some positions than from their neighbours, so proofs are
    /// first carried along the game: a move into a won position was made from a won one, and
    /// every move from a lost position leads to a lost one.
    pub fn judge(studied: &[Studied], ending: Option<Outcome>) -> Self {
        let own_proofs = studied.iter().map(|each| each.analysis.value().map(Value::outcome));
        let mut proven: Vec<_> = own_proofs.chain([ending]).collect();
        for (index, Studied { mover, played, analysis }) in studied.iter().enumerate() {
            let still_lost =
                proven[index].filter(|&outcome| outcome == Outcome::Win(mover.opponent()));
            let of_move = analysis.value_of(*played).map(Value::outcome);
            proven[index + 1] = proven[index + 1].or(of_move).or(still_lost);
        }
        for (index, each) in studied.iter().enumerate().rev() {
            let already_won =
                proven[index + 1].filter(|&outcome| outcome == Outcome::Win(each.mover));
            proven[index] = proven[index].or(already_won);
        }
        let around = studied.iter().zip(proven.windows(2));
        Self { moves: around.map(|(each, proven)| each.judge(proven[0], proven[1])).collect() }
    }

    pub fn turning_points(&self) -> impl Iterator<Item = (usize, &JudgedMove)> {
        self.moves.iter().enumerate().filter(|(_, each)| each.verdict.is_turning_point())
    }

    /// Where to open: the first turning point of `mark`, or else anyone's, or else the last move.
    pub fn opening_move(&self, mark: Option<Mark>) -> usize {
        let own = self.turning_points().find(|(_, each)| Some(each.mover) == mark);
        let first = own.or_else(|| self.turning_points().next());
        first.map_or(self.moves.len().saturating_sub(1), |(index, _)| index)
    }
}
