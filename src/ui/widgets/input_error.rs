//! Words the reasons for which a key on a board does nothing.

use tictactoe::{Game, MoveError};

use crate::app::{Action, InputError};
use crate::formats::study::StudyError;
use crate::play::{Refusal, SmallBoard};
use crate::text::fouls::about_foul;
use crate::text::small_boards::why_that_board;
use crate::text::swap2;
use crate::text::words::{capitalized, column_letter};
use crate::ui::phrase::Phrase;
use crate::ui::view::View;

/// Says why the last key did nothing. `game` is the position on the board.
pub fn about_input_error(input_error: &InputError, game: &Game, view: View) -> Phrase {
    let phrase = match input_error {
        InputError::LetterWasCommand(square) => {
            let letter = column_letter(square.column());
            let key = view.model.keymap.label(&[Action::Type]);
            let long =
                format!("{letter} is also a command here: type {key}{square} to play that square");
            Phrase::new(long).or_short(format!("Type {key}{square} instead"))
        }
        InputError::NoAdvice => swap2::no_advice().into(),
        InputError::Mistyped(mistyped) => Phrase::new(mistyped).or_short(mistyped.brief),
        InputError::Refused(Refusal::Illegal(error))
        | InputError::Untried(StudyError::Illegal(error)) => about_illegal_move(error, game),
        InputError::Refused(refusal) => Phrase::new(refusal),
        InputError::Untried(error) => Phrase::new(capitalized(error)),
        InputError::Impossible(error) => Phrase::new(format!("That cannot be set up: {error}")),
    };
    phrase.styled(view.theme.cursor_text())
}

fn about_illegal_move(error: &MoveError, game: &Game) -> Phrase {
    let phrase = Phrase::new(Refusal::Illegal(error.clone()));
    match *error {
        MoveError::WrongBoard { first, last, .. } => {
            why_that_board(SmallBoard { first, last }, game).into()
        }
        MoveError::ClosedBoard(_) => phrase.or_short("That board is closed"),
        MoveError::Forbidden(square, foul) => about_foul(square, foul).into(),
        _ => phrase,
    }
}
