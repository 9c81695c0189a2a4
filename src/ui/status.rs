//! What is said about a game in progress.

use ratatui::style::Style;
use tictactoe::{Game, MoveError};

use super::text::Phrase;
use super::{Theme, notice};
use crate::app::{Action, App, Complaint, Mode, Playing};
use crate::play::{Presence, Proposal, Refusal, SmallBoard};
use crate::text::words::{prospect, state_of_play};

/// The panel's lines, cut down to `rows`, and which of them is about the cursor.
pub fn lines(app: &App, playing: &Playing, rows: u16, theme: Theme) -> (Vec<Phrase>, usize) {
    let game = app.series.game();
    let turn_style = game.to_move().map_or(Style::new(), |mark| theme.mark(mark)).bold();
    let turn = Phrase::new(state_of_play(app.series.record(), app.person())).styled(turn_style);
    let cursor = cursor_line(app, playing, theme);
    let mut messages: Vec<_> =
        message(app, theme).into_iter().chain(coach_line(app, playing, theme)).collect();
    messages.extend(destination(app));

    if rows < 4 {
        let most_pressing = messages.into_iter().next().unwrap_or_default();
        return (vec![most_pressing, turn, cursor], 2);
    }
    ([turn, cursor, last_move(game)].into_iter().chain(messages).collect(), 1)
}

/// A notice, or news of the friend.
pub fn message(app: &App, theme: Theme) -> Option<Phrase> {
    let news = match (app.friend(), app.series.proposal()) {
        (Presence::Gone, _) => {
            Some(Phrase::new("Friend has gone: the same ssh line brings them back"))
        }
        (_, Some((person, proposal))) => Some(match (person == app.person(), proposal) {
            (true, Proposal::Undo) => Phrase::new("You asked to undo: waiting for your friend"),
            (true, Proposal::AnotherGame) => {
                Phrase::new("You asked for another game: waiting for your friend")
                    .or("Waiting for friend")
            }
            (false, Proposal::Undo) => {
                let key = app.keymap.label(&[Action::Undo]);
                Phrase::new(format!("Friend asks to undo the last move: {key} agrees"))
                    .or(format!("Friend: undo? ({key})"))
            }
            (false, Proposal::AnotherGame) => {
                Phrase::new("Friend asks for another game: Play again agrees")
                    .or("Friend: play again?")
            }
        }),
        _ => None,
    };
    notice(app, theme).or(news.map(|news| news.styled(theme.accent())))
}

fn cursor_line(app: &App, playing: &Playing, theme: Theme) -> Phrase {
    if let Mode::Typing(text) = &playing.mode {
        return Phrase::new(format!("Square: {text}"));
    }
    if let Some(refusal) = &playing.refusal {
        let short = match refusal {
            Complaint::Mistyped(mistyped) => mistyped.brief.into(),
            Complaint::Refused(Refusal::Illegal(MoveError::WrongBoard { first, last, .. })) => {
                format!("Play in {first}-{last}")
            }
            Complaint::Refused(Refusal::Illegal(MoveError::ClosedBoard(_))) => {
                "That board is closed".into()
            }
            _ => refusal.to_string(),
        };
        return Phrase::new(refusal).or(short).styled(theme.accent());
    }
    let (game, at) = (app.series.game(), app.cursor);
    let advice = playing.advice.as_ref().filter(|_| playing.wants_values);
    let value = advice.and_then(|advice| advice.analysis.value_of(at)).zip(game.to_move());
    match (game.mark_at(at), value.map(|(value, mover)| prospect(value, mover))) {
        (Some(mark), _) => Phrase::new(format!("{at}: {mark}")),
        (None, None) => Phrase::new(format!("{at}: empty")),
        (None, Some(prospect)) => {
            Phrase::new(format!("{at}: empty, {prospect}")).or(format!("{at}: {prospect}"))
        }
    }
}

fn last_move(game: &Game) -> Phrase {
    let last = game.moves().last().and_then(|&square| Some((game.mark_at(square)?, square)));
    last.map_or_else(Phrase::default, |(mark, square)| {
        Phrase::new(format!("Last move: {mark} at {square}"))
    })
}

fn coach_line(app: &App, playing: &Playing, theme: Theme) -> Option<Phrase> {
    if !(playing.wants_tip || playing.wants_values) || !app.series.is_turn_of(app.person()) {
        return None;
    }
    let Some(advice) = &playing.advice else { return Some(Phrase::new("Coach is thinking")) };
    if let Some(tip) = advice.tip.filter(|_| playing.wants_tip) {
        // Without its square, the reason is true only while the cursor is there.
        let short = match app.cursor == tip.square {
            true => format!("It {}", tip.reason),
            false => format!("Tip: {}", tip.square),
        };
        return Some(Phrase::new(tip).or(short).styled(theme.accent()));
    }
    let is_partial = !advice.analysis.is_exact();
    is_partial
        .then(|| Phrase::new("Only proven wins and losses are shown").or("Only what is proven"))
}

/// Where the cursor's square would send the opponent.
fn destination(app: &App) -> Option<Phrase> {
    let game = app.series.game();
    let opponent = game.to_move().filter(|_| app.series.is_turn_of(app.person()))?.opponent();
    match SmallBoard::open_after(game, app.cursor)[..] {
        [] => None,
        [board] => Some(Phrase::new(format!("Sends {opponent} to {board}"))),
        _ => Some(Phrase::new(format!("Lets {opponent} choose a board"))),
    }
}
