//! `tictactoe examine` on a small board plays every line against a player, and says where it goes
//! wrong.

use std::io::{self, Write};
use std::ops::ControlFlow;

use tictactoe::{Game, Outcome, Square};

use super::interruptible;
use crate::bots::contests::examination::{Examination, Findings, LostGame, Mistake};
use crate::commands::Style;
use crate::commands::json::{self, ExaminationReport};
use crate::formats::import::{Imported, share_line};
use crate::frontend::failure::{Failure, warn_in_lines};
use crate::frontend::plain::grid;
use crate::text::words::{any_of, counted, joined, lower};

pub fn examine(examination: Examination, style: Style) -> Result<(), Failure> {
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
            let forfeit = findings.shortest_loss.as_ref().and_then(about_forfeit);
            for remark in [forfeit, about_sampling(&findings)].iter().flatten() {
                warn_in_lines(remark);
            }
        }
    }
    match findings.shortest_loss {
        Some(_) => Err(Failure::FailedExamination),
        None => Ok(()),
    }
}

fn report(findings: &Findings) -> String {
    if let Some(forfeit) = findings.shortest_loss.as_ref().and_then(about_forfeit) {
        return forfeit + "\n";
    }
    let games = counted(findings.games, "game");
    let mut paragraphs = Vec::new();
    match &findings.shortest_loss {
        Some(lost) => {
            let losses = findings.losses;
            paragraphs.push(format!(
                "It can lose, and did in {losses} of {games}. In the shortest, it is {}:",
                lost.mark
            ));
            paragraphs.push(diagram(&lost.game));
            paragraphs.push(about_losing_move(lost));
        }
        None if findings.answered_differently.is_some() => {
            paragraphs.push(format!("It lost none of {games}."));
        }
        None => {
            paragraphs.push(format!("It cannot lose. Every line was played, in {games}."));
        }
    }
    paragraphs.push(about_missed_wins(findings));
    paragraphs.extend(about_sampling(findings));
    paragraphs.join("\n\n") + "\n"
}

/// Formats a game as the line that `review` parses, followed by its last position.
pub fn diagram(game: &Game) -> String {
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

/// Explains the forfeit that ended this game, if one did.
pub fn about_forfeit(lost: &LostGame) -> Option<String> {
    let explanation = lost.forfeit.as_ref()?.explanation();
    let mut text =
        format!("The examination stopped at a forfeit. As {}, the bot {explanation}", lost.mark);
    if !lost.game.moves().is_empty() {
        text += &format!("\n\n{}", diagram(&lost.game));
    }
    Some(text)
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
