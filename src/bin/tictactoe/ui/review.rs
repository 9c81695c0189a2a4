//! What is said about a move under review.

use ratatui::style::Style;

use super::Theme;
use super::text::Phrase;
use crate::coach::{Review, Step, Verdict};
use crate::words::{any_of, counted, joined};

/// More than this many alternatives are marked on the board but not named.
const MOST_NAMED: usize = 4;

pub fn lines(review: &Review, step: &Step, theme: Theme) -> Vec<Phrase> {
    let Step { mover, played, verdict, .. } = step;
    let (long, short) = match verdict {
        Verdict::KeptWin => ("keeps the win", "keeps the win"),
        Verdict::KeptDraw => ("holds the draw", "holds the draw"),
        Verdict::AlreadyLost => ("comes too late: every move loses", "comes too late"),
        Verdict::ThrewAwayWin => ("threw away the win", "lost the win"),
        Verdict::ThrewAwayDraw => ("threw away the draw", "lost the draw"),
        Verdict::MissedWin => ("passed up a proven win", "missed a win"),
        Verdict::AllowedLoss => ("allowed a forced loss", "allows a loss"),
        Verdict::Unproven => ("is not proven good or bad", "is unproven"),
    };
    let style = if verdict.is_mistake() { theme.accent() } else { Style::new() };
    let judgement =
        Phrase::new(format!("{mover} at {played} {long}")).or(format!("{played} {short}"));
    vec![judgement.styled(style), alternatives(step), summary(review)]
}

fn alternatives(step: &Step) -> Phrase {
    let squares: Vec<_> = step.better.iter().map(|&(square, _)| square).take(MOST_NAMED).collect();
    let (named, listed) = (any_of(&squares), joined(squares.iter().take(3), " "));
    match step.verdict {
        _ if squares.is_empty() => Phrase::default(),
        Verdict::AllowedLoss => {
            Phrase::new(format!("{named} is a best guess")).or(format!("Try {listed}"))
        }
        Verdict::MissedWin => {
            Phrase::new(format!("{named} would have won")).or(format!("Better: {listed}"))
        }
        _ => Phrase::new(format!("{named} would have kept it")).or(format!("Better: {listed}")),
    }
}

fn summary(review: &Review) -> Phrase {
    let is_proven = review.steps.iter().all(|step| step.verdict != Verdict::Unproven);
    let mistakes = match review.mistakes().count() {
        0 => "No mistakes".into(),
        count => counted(count as u64, "mistake"),
    };
    match is_proven {
        true => Phrase::new(format!("{mistakes} in this game")).or(mistakes),
        false => Phrase::new(format!("{mistakes} found by a short search"))
            .or(format!("{mistakes} found")),
    }
}
