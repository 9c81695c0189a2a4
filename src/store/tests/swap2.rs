//! A Swap2 opening in the settings, an unfinished game and the record.

use tictactoe::{Mark, Swap2Choice, Swap2Stage};

use super::Scratch;
use crate::play::{Opening, SavedGame, Seat, Setting};
use crate::store::files::record::line;

const GAME: &str = include_str!("../../../tests/fixtures/swap2/game.txt");
const RECORD: &str = include_str!("../../../tests/fixtures/swap2/record.txt");

#[test]
fn the_setting_is_kept() {
    let scratch = Scratch::empty();
    for opening in [Opening::Swap2, Opening::Free] {
        scratch.store().save_setting(Setting::Opening(opening));
        assert_eq!(scratch.store().settings().opening, opening);
    }
}

#[test]
fn a_game_is_kept_in_the_middle_of_its_opening_with_what_can_be_redone() {
    let game = Scratch::with([("game.txt", GAME)]).store().unfinished().remove(0);
    assert_eq!(game.swap2_stage(), Some(Swap2Stage::TwoStones));
    assert_eq!(game.seat_to_move(), Some(Seat::Second));
    assert_eq!(game.undone_choices, [Swap2Choice::Take(Mark::O)]);

    let scratch = Scratch::empty();
    scratch.store().save_game(SavedGame::new(game));
    scratch.assert_has_games_of(GAME);
}

#[test]
fn an_opening_that_does_not_fit_its_game_is_refused_with_the_cause() {
    for (sound, damaged, cause) in [
        ("swap2,add-two", "swap2", "do not fit"),
        ("swap2,add-two", "swap2,add-two,take-x", "do not fit"),
        ("swap2,add-two", "swap2,pass", "a choice is"),
        ("swap2,add-two", "swap1", "begins with swap2"),
        ("redo-choices take-o", "", "do not fit"),
        ("board standard", "board renju", "does not open"),
    ] {
        let scratch = Scratch::with([("game.txt", GAME.replace(sound, damaged))]);
        let mut store = scratch.store();
        assert_eq!(store.unfinished(), [], "{damaged}");
        let notices = store.take_notices();
        assert!(notices[0].contains(cause), "{notices:?}");
    }
}

#[test]
fn the_record_keeps_who_opened_and_who_ended_up_as_x() {
    let line = RECORD.lines().nth(1).unwrap();
    let game = line::parse(line, 2).unwrap();
    assert_eq!((game.opener(), game.seat_of(Mark::X)), (Seat::First, Seat::Second));
    assert_eq!(line::write(&game, None), line);
}
