//! A best move, and a reason that is true of the position.

use std::collections::BTreeSet;

use derive_more::Display;
use tictactoe::{Analysis, Budget, Game, Outcome, Square, Value, analyze};

use crate::text::words::moves_to_win;

/// Each reads after "It" or a square, and fits 20 columns after "It".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
pub enum Reason {
    #[display("wins")]
    Wins,
    #[display("blocks")]
    Blocks,
    #[display("makes two threats")]
    MakesTwoThreats,
    #[display("wins in {_0}")]
    WinsIn(u16),
    /// Proven, though not how soon at the soonest.
    #[display("forces a win")]
    ForcesAWin,
    #[display("stops a fork")]
    StopsAFork,
    #[display("holds the draw")]
    HoldsTheDraw,
    #[display("delays the loss")]
    LosesLatest,
    #[display("loses, as all do")]
    Hopeless,
    /// Nothing is proven; this is what Hard would play.
    #[display("is a best guess")]
    Estimate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
#[display("Tip: {square}, it {reason}")]
pub struct Tip {
    pub square: Square,
    pub reason: Reason,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    pub analysis: Analysis,
    /// `None` if the game is over.
    pub tip: Option<Tip>,
}

impl Advice {
    pub fn new(game: &Game, budget: &Budget) -> Self {
        let analysis = analyze(game, budget);
        // Of equal moves, a block and then the one nearest the centre are the most natural.
        let centre = game.rules().centre();
        let distance = |at: &Square| {
            at.column().abs_diff(centre.column()).max(at.row().abs_diff(centre.row()))
        };
        let square =
            analysis.best().iter().copied().min_by_key(|at| (!blocks(game, *at), distance(at)));
        let tip = square.map(|square| Tip { square, reason: reason(game, &analysis, square) });
        Self { analysis, tip }
    }
}

fn reason(game: &Game, analysis: &Analysis, square: Square) -> Reason {
    let Some(mover) = game.to_move() else { return Reason::Estimate };
    let value = analysis.value_of(square);
    let lost = Outcome::Win(mover.opponent());
    let loses_to_a_fork = |(other, value): (Square, Option<Value>)| {
        // The move, a fork, a block and the win.
        value.is_some_and(|value| value.outcome() == lost && value.plies() == 4)
            && allows_fork(game, other)
    };
    match value.map(|value| (value.outcome(), value)) {
        _ if wins_at_once(game, square) => Reason::Wins,
        Some((Outcome::Win(winner), value)) if winner == mover => match game.after(square) {
            Ok(next) if faces_two_threats(&next) => Reason::MakesTwoThreats,
            _ => Reason::WinsIn(moves_to_win(value, mover)),
        },
        None if analysis.forced().is_some_and(|it| it.winner() == mover) => Reason::ForcesAWin,
        _ if blocks(game, square) => Reason::Blocks,
        Some((outcome, _))
            if outcome == lost && analysis.moves().all(|(_, other)| other == value) =>
        {
            Reason::Hopeless
        }
        Some((outcome, _)) if outcome == lost && analysis.is_exact() => Reason::LosesLatest,
        Some((outcome, _)) if outcome == lost => Reason::Estimate,
        Some(_) if analysis.moves().any(loses_to_a_fork) => Reason::StopsAFork,
        Some(_) => Reason::HoldsTheDraw,
        None => Reason::Estimate,
    }
}

fn successors(game: &Game) -> impl Iterator<Item = Game> {
    game.legal_moves().filter_map(|square| game.after(square).ok())
}

fn wins_at_once(game: &Game, square: Square) -> bool {
    game.after(square).is_ok_and(|next| next.outcome() == game.to_move().map(Outcome::Win))
}

/// Whether another move would let the opponent win on this very square.
fn blocks(game: &Game, square: Square) -> bool {
    successors(game).any(|next| wins_at_once(&next, square))
}

/// Whether every move leaves the opponent a win, and not always on the same square.
fn faces_two_threats(game: &Game) -> bool {
    let mut threats = BTreeSet::new();
    for next in successors(game) {
        let Some(win) = next.legal_moves().find(|&square| wins_at_once(&next, square)) else {
            return false;
        };
        threats.insert(win);
    }
    threats.len() >= 2
}

fn allows_fork(game: &Game, square: Square) -> bool {
    game.after(square).is_ok_and(|next| successors(&next).any(|fork| faces_two_threats(&fork)))
}
