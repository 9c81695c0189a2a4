//! Names, endings and clocks in the stored files.

use std::time::Duration;

use super::*;
use crate::play::{
    Bell, Cause, Clock, Decision, ForfeitKind, GameKind, Name, Settings, TimeControl,
};
use crate::text::line_reader::tests::SavedAs;

const SETTINGS_2: &str = include_str!("../../../tests/fixtures/version-2/settings.txt");
const GAME_3: &str = include_str!("../../../tests/fixtures/version-3/game.txt");
const RECORD_WITH_ENDINGS: &str = include_str!("../../../tests/fixtures/endings/record.txt");

const THREE_PLUS_TWO: TimeControl = TimeControl::in_seconds(180, 2);

/// Returns the games of the record, the oldest first.
fn recorded_games(scratch: &Scratch) -> Vec<GameRecord> {
    let page = scratch.store().past_games().page(None).unwrap();
    page.games.into_iter().rev().collect()
}

fn game_with_clock(x_left: Duration) -> GameRecord {
    let clock = Clock { x_left, ..Clock::new(THREE_PLUS_TWO) };
    GameRecord { clock: Some(clock), ..classic_game("b2 a1 c3") }
}

#[test]
fn a_line_keeps_the_names_and_the_ending_in_any_encoding() {
    let mut namesake = Name::new("Zo\u{eb} O'Neil");
    namesake.number = 2;
    let resigned = GameRecord {
        players: [Player::OWNER, Player::JOINER],
        names: [Some(Name::new("Al")), Some(namesake)],
        first_mark: Mark::O,
        decision: Some(Decision::lost_by(Mark::X, Cause::Resignation)),
        kind: GameKind::Settled,
        time: "2026-12-29T20:00:00Z".parse().ok(),
        ..classic_game("b2 a1")
    };
    for saved_as in SavedAs::ALL {
        let scratch = Scratch::with([("record.txt", saved_as.bytes_of(RECORD_WITH_ENDINGS))]);
        assert_eq!(recorded_games(&scratch)[0], resigned);
    }
}

#[test]
fn every_ending_is_written_back_as_it_was_read() {
    let games = recorded_games(&Scratch::with([("record.txt", RECORD_WITH_ENDINGS)]));
    let causes: Vec<Cause> = games.iter().map(|game| game.ending().unwrap().cause).collect();
    let expected = [Cause::Resignation, Cause::Time, Cause::Agreed, Cause::Abandoned, Cause::Line];
    assert_eq!(causes, expected);

    let lines = games.iter().map(|game| crate::store::files::record::line::write(game, None));
    assert!(lines.eq(RECORD_WITH_ENDINGS.lines().skip(1)));
}

#[test]
fn a_line_whose_ending_the_board_rules_out_is_skipped_with_its_cause() {
    for (rest, cause) in [
        ("a1,a2,b1,b2,c1 assisted ending=time win", "the moves end in a line, and X wins"),
        ("a1,a2 assisted ending=agreed win", "only a draw can be agreed"),
        ("a1,a2 assisted ending=line win", "the moves do not end the game"),
        ("a1,a2 assisted ending=boredom win", "it is line, full, resignation,"),
    ] {
        let record = format!("tictactoe record 1\n2026-12-29T20:00:00Z classic easy x {rest}");
        let scratch = Scratch::with([("record.txt", record)]);
        let (_, skipped) = scratch.store().record_file().unwrap().count_games().unwrap();
        let report = skipped.report("record.txt");
        assert!(report.contains("line 2: ending") && report.contains(cause), "{report}");
    }
}

#[test]
fn a_game_keeps_its_clock_and_the_time_left() {
    let game = game_with_clock(Duration::from_millis(178_250));
    assert_eq!(Scratch::with([("game.txt", GAME_3)]).store().unfinished()[0], game);

    let scratch = Scratch::empty();
    scratch.store().save_game(SavedGame::new(game));
    scratch.assert_has_games_of(GAME_3);
}

#[test]
fn a_game_is_forgotten_although_its_clock_is_finer_than_the_file() {
    let scratch = Scratch::empty();
    let mut store = scratch.store();
    let game = SavedGame::new(game_with_clock(Duration::from_nanos(178_250_000_001)));
    store.save_game(game.clone());
    store.forget_game(game.id);
    assert_eq!(store.unfinished(), []);
}

#[test]
fn the_settings_keep_the_clock_and_the_bell() {
    let scratch = Scratch::with(FIRST_RELEASE);
    let first_release = scratch.store().settings();
    assert_eq!((first_release.clock, first_release.bell), (None, Bell::On));

    scratch.store().save_setting(Setting::Clock(Some(THREE_PLUS_TWO)));
    scratch.store().save_setting(Setting::Bell(Bell::Off));
    assert!(scratch.text_of("settings.txt").lines().eq(SETTINGS_2.lines()));
    let expected = Settings { clock: Some(THREE_PLUS_TWO), bell: Bell::Off, ..first_release };
    assert_eq!(scratch.store().settings(), expected);

    scratch.store().save_setting(Setting::Clock(None));
    assert_eq!(scratch.store().settings().clock, None);
}

#[test]
fn a_forfeit_keeps_its_kind_in_a_field_that_an_older_release_ignores() {
    use crate::store::files::record::line::{parse, write};

    let line =
        |fields| format!("2026-12-29T20:03:00Z classic bot x b2,a1,c3 assisted {fields} win");
    for (fields, kind) in [
        ("ending=abandoned forfeit=illegal-move", ForfeitKind::IllegalMove),
        ("ending=time forfeit=timeout", ForfeitKind::Timeout),
    ] {
        let game = parse(&line(fields), 1).unwrap();
        assert_eq!(game.ending().unwrap().cause, Cause::Forfeit(kind));
        assert_eq!(write(&game, None), line(fields));
    }
    for fields in ["ending=abandoned forfeit=sulking", "ending=abandoned forfeit=timeout"] {
        assert_eq!(parse(&line(fields), 1).unwrap().ending().unwrap().cause, Cause::Abandoned);
    }
}
