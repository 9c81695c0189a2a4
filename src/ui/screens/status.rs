//! What is said about a game in progress.

use tictactoe::{Game, MoveError};
use unicode_width::UnicodeWidthStr;

use crate::app::playing::{Mode, Playing};
use crate::app::{Action, Complaint};
use crate::coach::{BEST_SHOWN, Values, Worth};
use crate::play::{Presence, Refusal, SmallBoard};
use crate::text::words::{any_of, column_letter, joined, state_of_play};
use crate::ui::prelude::*;
use crate::ui::widgets::{news, seat_code};

/// The panel's lines, cut down to its `room`, and which of them is about the cursor.
pub fn lines(
    playing: &Playing,
    heading: Option<Phrase>,
    room: Size,
    view: View,
) -> (Vec<Phrase>, u16) {
    let View { model, theme } = view;
    let game = model.series.game();
    let turn_style = game.to_move().map_or(Style::new(), |mark| theme.mark(mark)).bold();
    let turn = heading.unwrap_or_else(|| turn_line(model, room.width)).styled(turn_style);
    let cursor = cursor_line(model, playing, theme);
    let mut messages: Vec<_> =
        news(view).into_iter().chain(coach_line(model, playing, theme)).collect();
    messages.extend(free_choice(model).into_iter().chain(destination(model)));

    if room.height < 4 {
        // So small a window has no header to hold the seat code.
        let most_pressing = messages.into_iter().next().or(seat_code(model)).unwrap_or_default();
        return (vec![most_pressing, turn, cursor], 2);
    }
    ([turn, cursor, last_move(game)].into_iter().chain(messages).collect(), 1)
}

/// No move is taken while a seat is empty, so then it is nobody's turn.
fn turn_line(model: &Model, width: u16) -> Phrase {
    match model.series.absence().filter(|_| !model.is_alone()) {
        Some((_, Presence::Left)) => Phrase::new("Game abandoned"),
        Some(_) => Phrase::new("Game on hold"),
        None => {
            let state = state_of_play(&model.series.record, model.person());
            let mover = model.series.game().to_move().filter(|_| state.width() > width.into());
            Phrase::new(mover.map_or(state, |mark| format!("{mark} to play")))
        }
    }
}

fn cursor_line(model: &Model, playing: &Playing, theme: Theme) -> Phrase {
    if let Mode::Typing(text) = &playing.mode {
        return Phrase::new(format!("Square: {text}"));
    }
    if let Some(complaint) = &playing.complaint {
        return complaint_line(complaint, model).styled(theme.accent());
    }
    let (game, at) = (model.series.game(), model.cursor);
    let values = playing.values().filter(|values| values.of(at) != Worth::Unknown);
    match (game.mark_at(at), values.map(|values| values.of(at).words(values.mover))) {
        _ if model.is_watching() => Phrase::new("Watching"),
        (Some(mark), _) => Phrase::new(format!("{at}: {mark}")),
        (None, None) => Phrase::new(format!("{at}: empty")),
        (None, Some(prospect)) => {
            Phrase::new(format!("{at}: empty, {prospect}")).or(format!("{at}: {prospect}"))
        }
    }
}

fn complaint_line(complaint: &Complaint, model: &Model) -> Phrase {
    match complaint {
        Complaint::LetterIsSpent(square) => {
            let (letter, way) =
                (column_letter(square.column()), model.keymap.label(&[Action::Type]));
            let long =
                format!("{letter} is also a key, and has acted: type {way}{square} for the square");
            Phrase::new(long).or(format!("Type {way}{square} instead"))
        }
        Complaint::Mistyped(mistyped) => Phrase::new(mistyped).or(mistyped.brief),
        Complaint::Refused(why @ Refusal::Illegal(MoveError::WrongBoard { first, last, .. })) => {
            Phrase::new(why).or(format!("Play in {first}-{last}"))
        }
        Complaint::Refused(why @ Refusal::Illegal(MoveError::ClosedBoard(_))) => {
            Phrase::new(why).or("That board is closed")
        }
        Complaint::Refused(why) => Phrase::new(why),
    }
}

fn last_move(game: &Game) -> Phrase {
    let last = game.moves().last().and_then(|&square| Some((game.mark_at(square)?, square)));
    Phrase::new(last.map_or(String::new(), |(mark, at)| format!("Last move: {mark} at {at}")))
}

fn coach_line(model: &Model, playing: &Playing, theme: Theme) -> Option<Phrase> {
    if !(playing.wants_tip || playing.wants_values) || !model.is_my_turn() {
        return None;
    }
    if let Some(tip) = playing.tip() {
        // Without its square, the reason is true only while the cursor is there.
        let short = match model.cursor == tip.square {
            true => format!("It {:#}", tip.reason),
            false => format!("Tip: {}", tip.square),
        };
        return Some(Phrase::new(tip).or(short).styled(theme.accent()));
    }
    playing.values().map_or(Some(Phrase::new("Coach is thinking")), values_line)
}

/// What the squares themselves have no room to say.
fn values_line(values: &Values) -> Option<Phrase> {
    let shown = values.shown();
    let best = shown.iter().take(BEST_SHOWN);
    let rated = best.clone().filter_map(|&(square, worth)| match worth {
        Worth::Chance(chance) => Some(format!("{square} {chance:#}")),
        Worth::Exact(_) => Some(format!("{square} {}", worth.words(values.mover))),
        Worth::Unknown => None,
    });
    let rated = Vec::from_iter(rated);
    let names = Vec::from_iter(best.map(|&(square, _)| square));
    Some(match values.survivors() {
        _ if values.are_all_proven() && shown.len() == values.moves.len() => return None,
        Some(0) => Phrase::new("Every move loses"),
        Some(count) => {
            let safe =
                if count == names.len() { any_of(&names) } else { format!("the {count} marked") };
            Phrase::new(format!(
                "All but {} lose. Best: {}",
                safe.replace(" or ", " and "),
                joined(&rated, ", ")
            ))
            .or("All others lose")
        }
        None => Phrase::new(format!("Best: {}", joined(&rated, ", ")))
            .or(format!("Best: {}", rated.first()?)),
    })
}

fn free_choice(model: &Model) -> Option<Phrase> {
    let is_free = model.is_my_turn() && SmallBoard::open(model.series.game()).len() > 1;
    is_free.then(|| Phrase::new("Play in any open board").or("Any open board"))
}

/// Where the cursor's square would send the opponent.
fn destination(model: &Model) -> Option<Phrase> {
    let game = model.series.game();
    let opponent = game.to_move().filter(|_| model.is_my_turn())?.opponent();
    match SmallBoard::open_after(game, model.cursor)[..] {
        [] => None,
        [board] => Some(Phrase::new(format!("Sends {opponent} to {board}"))),
        _ => Some(Phrase::new(format!("Lets {opponent} choose a board"))),
    }
}
