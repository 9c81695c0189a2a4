//! `tictactoe examine` plays every line against a player, and says where it goes wrong.

use std::io::{self, Write};
use std::ops::ControlFlow;

use tictactoe::{Game, Outcome, Square};

use super::interruptible;
use crate::bots::contests::examination::{Examination, Findings, LostGame, MAX_SQUARES, Mistake};
use crate::commands::Style;
use crate::commands::json::{self, ExaminationReport};
use crate::formats::import::{Imported, share_line};
use crate::frontend::failure::{Failure, warn_in_lines};
use crate::frontend::plain::grid;
use crate::text::words::{any_of, counted, joined, lower};

pub fn examine(examination: Examination, style: Style) -> Result<(), Failure> {
    let rules = examination.conditions.rules;
    if rules.squares().count() > MAX_SQUARES {
        return Err(Failure::Usage(format!(
            "{rules} has too many lines to play them all; \
             examine takes a board of up to {MAX_SQUARES} squares, and match takes any"
        )));
    }

    let mut findings = Findings::default();
    let keep = |found| {
        findings = found;
        Ok(ControlFlow::Continue(()))
    };
    interruptible::run(move |send| send(examination.run()), keep)?;

    let mut out = io::stdout().lock();
    match style {
        Style::ForPeople => out.write_all(report(&findings).as_bytes())?,
        Style::Json => {
            json::write_line(&mut out, &ExaminationReport::new(&findings))?;
            for remark in [about_forfeit(&findings), about_sampling(&findings)].iter().flatten() {
                warn_in_lines(remark);
            }
        }
    }
    match findings.shortest_loss {
        Some(_) => Err(Failure::CanLose),
        None => Ok(()),
    }
}

fn report(findings: &Findings) -> String {
    let games = counted(findings.games, "game");
    let mut paragraphs = Vec::new();
    match (&findings.shortest_loss, about_forfeit(findings)) {
        (Some(lost), Some(forfeit)) => {
            paragraphs.push(forfeit);
            if !lost.game.moves().is_empty() {
                paragraphs.push(diagram(&lost.game));
            }
            return paragraphs.join("\n\n") + "\n";
        }
        (Some(lost), None) => {
            let losses = findings.losses;
            paragraphs.push(format!(
                "It can lose, and did in {losses} of {games}. In the shortest, it is {}:",
                lost.mark
            ));
            paragraphs.push(diagram(&lost.game));
            paragraphs.push(about_losing_move(lost));
        }
        (None, _) if findings.answered_differently.is_some() => {
            paragraphs.push(format!("It lost none of {games}."));
        }
        (None, _) => {
            paragraphs.push(format!("It cannot lose. Every line was played, in {games}."));
        }
    }
    paragraphs.push(about_missed_wins(findings));
    paragraphs.extend(about_sampling(findings));
    paragraphs.join("\n\n") + "\n"
}

/// Formats a game as the line that `review` parses, followed by its last position.
fn diagram(game: &Game) -> String {
    let line = share_line(&Imported::from(game.clone()));
    format!("{line}\n{}", grid(game).trim_end())
}

fn about_losing_move(lost: &LostGame) -> String {
    let Some(Mistake { before, played, was, better }) = lost.losing_move() else {
        return format!("No move is to blame: on this board {} loses to best play.", lost.mark);
    };
    let kept = if was == Outcome::Draw { "held the draw" } else { "won" };
    let moment = after(before.moves());
    format!("{played}, played {moment}, lost the game. {} would have {kept}.", any_of(&better))
}

fn about_missed_wins(findings: &Findings) -> String {
    let missed = findings.missed_wins.values();
    // The example is the fullest board, because its win is the easiest to see.
    let Some(example) = missed.max_by_key(|mistake| mistake.before.moves().len()) else {
        return "It let no forced win go.".into();
    };
    format!(
        "It let a forced win go in {}. For example, {} it played {}, and {} wins.",
        counted(findings.missed_wins.len() as u64, "position"),
        after(example.before.moves()),
        example.played,
        any_of(&example.better),
    )
}

fn about_forfeit(findings: &Findings) -> Option<String> {
    let lost = findings.shortest_loss.as_ref()?;
    let forfeit = lost.forfeit.as_ref()?;
    Some(format!(
        "The examination stopped at a forfeit. As {}, the bot {}",
        lost.mark,
        forfeit.explanation()
    ))
}

fn about_sampling(findings: &Findings) -> Option<String> {
    let moment = after(findings.answered_differently.as_ref()?);
    Some(format!(
        "It does not always answer alike, so this verdict is a sample: \
         {moment} it gave two answers."
    ))
}

/// Returns a phrase such as `after a1 b2`, for the position that these moves lead to.
fn after(moves: &[Square]) -> String {
    match moves {
        [] => "on the empty board".into(),
        _ => format!("after {}", lower(joined(moves, " "))),
    }
}
