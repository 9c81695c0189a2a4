//! `tictactoe examine` on a large board places a player on the ladder, and shows its worst moves.

use std::io::{self, Write};
use std::ops::ControlFlow;

use tictactoe::Rung;

use super::examine::{about_forfeit, diagram};
use super::interruptible;
use super::progress::ProgressBar;
use crate::bots::contests::placement::{Assessment, Estimate, MAX_GAMES, Placement};
use crate::coach::{Listener, WeakMove};
use crate::commands::Style;
use crate::commands::json::{self, PlacementReport};
use crate::frontend::failure::Failure;
use crate::text::words::counted;

/// Runs the placement. If it is interrupted, what it has found so far is printed.
pub fn place(placement: Placement, style: Style) -> Result<(), Failure> {
    let mut assessment = Assessment::new(placement.conditions.rules);
    let mut progress = ProgressBar::new(MAX_GAMES);
    progress.show(0, "no rung yet");
    let keep = |latest: Assessment| {
        let estimate = &latest.estimate;
        progress.show(estimate.games(), &format!("near rung {}", estimate.rung()));
        assessment = latest;
        Ok(ControlFlow::Continue(()))
    };
    let ended = interruptible::run(move |send| placement.run(send), keep);
    progress.clear();

    let mut out = io::stdout().lock();
    match style {
        Style::ForPeople => out.write_all(report(&assessment).as_bytes())?,
        Style::Json => json::write_line(&mut out, &PlacementReport::new(&assessment))?,
    }
    ended?;
    match assessment.forfeited {
        Some(_) => Err(Failure::FailedExamination),
        None => Ok(()),
    }
}

fn report(assessment: &Assessment) -> String {
    let Assessment { estimate, worst_moves, forfeited } = assessment;
    if let Some(forfeit) = forfeited.as_ref().and_then(about_forfeit) {
        return format!("{forfeit}\n\nA bot that forfeits is given rung 0.\n");
    }
    if estimate.games() == 0 {
        return "No game was finished.\n".into();
    }

    let mut paragraphs = vec![about_rung(estimate)];
    paragraphs.push(match worst_moves.len() {
        0 => "No weak move was found.".into(),
        1 => "Its worst move:".into(),
        _ => "Its worst moves, each from a different game:".into(),
    });
    for (number, weak) in (1..).zip(worst_moves) {
        paragraphs.push(format!("{number}. {}", about_weak_move(weak)));
        paragraphs.push(diagram(&weak.position));
    }
    paragraphs.join("\n\n") + "\n"
}

fn about_rung(estimate: &Estimate) -> String {
    let verdict = match estimate.rung() {
        0 => "It is at rung 0, below the ladder".into(),
        rung => format!("It holds level with rung {rung} of {}", Rung::HIGHEST.number()),
    };
    let range = match estimate.range().into_inner() {
        (lowest, highest) if lowest == highest => "No other rung is likely".into(),
        (lowest, highest) => format!("The likely range is {lowest} to {highest}"),
    };
    format!("{verdict}. {range}, after {}.", counted(estimate.games(), "game"))
}

fn about_weak_move(weak: &WeakMove) -> String {
    let WeakMove { played, chance, better, better_chance, .. } = weak;
    format!(
        "As {} it played {played}, which left it {chance}.\n   \
         {} keeps {better_chance}: it {}",
        better.mover,
        better.square,
        better.why(Listener::Onlooker).long,
    )
}
