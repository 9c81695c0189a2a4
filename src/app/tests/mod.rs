mod learning;
mod people;

use std::time::Duration;

use tictactoe::{Level, Mark};

use super::keymap::{Digits, Keymap, Layout};
use super::testing::Driver;
use super::*;
use crate::coach::Answer;
use crate::play::{GameRecord, PlayAs, Player, Seat, Setting, Settings};
use crate::text::words::lower;

const X_WINS: &str = "14253";

fn against_cpu(play_as: PlayAs) -> Driver {
    Driver::new(Settings { play_as, ..Settings::default() }, Some(Player::Cpu(Level::Hard)))
}

fn changes(driver: &Driver) -> Vec<&Effect> {
    use Effect::{ForgetGame, Record, SaveGame, SaveSetting};
    let is_stored = |effect: &&Effect| {
        matches!(effect, SaveSetting(_) | SaveGame(_) | ForgetGame(_) | Record(_))
    };
    driver.effects.iter().filter(is_stored).collect()
}

fn finished(driver: &Driver) -> Vec<&GameRecord> {
    let records = driver.effects.iter().filter_map(|effect| match effect {
        Effect::Record(record) => Some(record),
        _ => None,
    });
    records.collect()
}

#[test]
fn one_enter_starts_a_game_against_the_random_cpu() {
    let mut driver = Driver::menu();
    driver.keys("\r");
    assert_eq!(driver.app.context(), Context::Board);
    assert_eq!(driver.app.model.series.record.players[1], Player::Cpu(Level::Random));
}

#[test]
fn space_visits_every_row_and_wraps_and_esc_does_nothing() {
    let mut driver = Driver::menu();
    for item in driver.list().0.into_iter().chain(["Start: you vs CPU"]) {
        assert_eq!(driver.list().1, item);
        driver.keys("\x1b ");
    }
    assert_eq!(driver.effects, []);
}

#[test]
fn a_changed_setting_is_stored_without_the_flags() {
    let flagged = Settings { rules: "7x6k4".parse().unwrap(), ..Settings::default() };
    let mut driver = Driver::new(flagged, None);
    let level = driver.list().0.iter().position(|&label| label == "CPU level").unwrap();
    driver.send(Event::Click(Target::Arrow(level, Step::Previous))).keys("\rd");
    let levels =
        [Level::Hard, Level::Random, Level::Easy].map(Setting::Level).map(Effect::SaveSetting);
    assert_eq!(changes(&driver), levels.each_ref());
}

#[test]
fn the_cursor_wraps_at_every_edge() {
    let mut driver = Driver::two_players("classic");
    for (keys, square) in [("ww", "B3"), ("s", "B1"), ("hh", "C1"), ("l", "A1"), ("jk", "A1")] {
        assert_eq!(driver.keys(keys).app.model.cursor.to_string(), square);
    }
}

#[test]
fn a_refusal_costs_no_turn_and_lasts_until_the_next_key() {
    let mut driver = Driver::two_players("classic");
    for (keys, refusal) in [
        ("\r\r", "B2 is taken"),
        ("/d1\r", "Column D is off the board: type a letter from A to C."),
        ("/a9\r", "Row 9 is off the board: type a number from 1 to 3."),
        ("/22\r", "\"22\" is not a column: type a letter from A to C."),
        ("/bb\r", "\"b\" is not a row: type a number from 1 to 3."),
        ("r", "Nothing to redo"),
    ] {
        assert_eq!(driver.keys(keys).complaint().unwrap(), refusal);
        assert_eq!(driver.keys("x").complaint(), None);
    }
    assert_eq!(driver.keys("/a1\x1b/ 3,c\r").moves(), "b2 c3");
}

#[test]
fn a_double_tap_cannot_skip_the_result() {
    let mut driver = Driver::two_players("classic");
    driver.keys(X_WINS).now += Duration::from_millis(299);
    driver.send(Event::Key(Key::Char(' '))).send(Event::Key(Key::Enter));
    assert_eq!(driver.list().1, "Play again");
    driver.now += Duration::from_millis(1);
    assert_eq!(driver.send(Event::Key(Key::Enter)).app.context(), Context::Board);
}

#[test]
fn the_cpu_waits_while_the_board_is_not_in_play() {
    for (away, back) in [("e", "e"), ("?", "x"), ("\x1b", "\r")] {
        let mut driver = against_cpu(PlayAs::X);
        assert_eq!(driver.keys("1").keys(away).think().moves(), "a1");
        assert_eq!(driver.keys(back).think().moves(), "a1 b2");
    }
}

#[test]
fn a_reply_from_before_an_undo_is_dropped_even_in_the_same_position() {
    let mut driver = against_cpu(PlayAs::X);
    let stale = driver.keys("1").job.clone().unwrap();
    assert_eq!(driver.keys("u").job, None);
    driver
        .keys("1")
        .send(Event::Answer(stale.revision, Answer::CpuMove(Level::Hard, "c3".parse().ok())));
    assert_eq!(driver.think().moves(), "a1 b2");
}

#[test]
fn only_the_first_ending_counts() {
    let mut driver = Driver::two_players("classic");
    driver.keys(X_WINS).keys("u96");
    assert_eq!(driver.app.model.series.record.winner(), Some(Seat::Second));
    assert_eq!(driver.keys(" \r").think().keys("\r").app.context(), Context::Board);
    driver.keys("rrrrrr");
    assert_eq!(driver.app.context(), Context::Result);
    assert_eq!(finished(&driver).len(), 1);
    assert!(!finished(&driver)[0].assisted);
    let score = driver.app.model.series.score;
    assert_eq!((score.games(), score.wins(Seat::First)), (1, 1));
}

#[test]
fn undo_and_coaching_mark_a_game_as_assisted() {
    for help in ["t", "v", "5u"] {
        let mut driver = Driver::two_players("classic");
        assert!(finished(driver.keys(help).keys(X_WINS))[0].assisted, "{help}");
    }
}

#[test]
fn a_new_game_replaces_the_kept_one_only_once_a_person_has_played() {
    let mut driver = against_cpu(PlayAs::O);
    driver.think();
    let free = driver.app.model.series.game().legal_moves().next().unwrap();
    let kept = driver.send(Event::Click(Target::Square(free))).moves();
    let saves = changes(&driver).len();

    assert_eq!(driver.keys("\x1b \r").think().app.model.series.game().moves().len(), 1);
    assert_eq!(changes(&driver).len(), saves);
    assert_eq!(driver.keys("\x1b\r").moves(), kept);
    assert_eq!(driver.keys("\x1b  \r9\x1b\r").moves(), "c3");
}

#[test]
fn the_tip_moves_the_cursor_and_review_plays_on_from_the_mistake() {
    let mut driver = Driver::two_players("classic");
    assert_eq!(driver.keys("1425t").think().app.model.cursor.to_string(), "C1");
    assert_eq!(driver.keys("\r \r").think().keys("\r").moves(), "a1");
}

#[test]
fn in_ultimate_the_cursor_jumps_into_the_board_to_be_played() {
    let mut driver = Driver::two_players("ultimate");
    assert_eq!(driver.play("d4").app.model.cursor.to_string(), "B2");
    assert_eq!(driver.keys("\r").app.model.cursor.to_string(), "E5");
    assert_eq!(driver.keys("1").moves(), "d4 b2");
}

#[test]
fn two_cpus_play_at_a_watchable_pace_and_wait_while_paused() {
    let mut model = Model::new(Settings::default(), Vec::new(), Instant::now());
    model.start([Level::Hard, Level::Random].map(Player::Cpu));
    let mut driver = Driver::of(App::new(model));
    assert_eq!(
        driver.job.as_ref().unwrap().not_before,
        Some(driver.now + Duration::from_millis(800))
    );
    let marks = |driver: &mut Driver| driver.think().app.model.series.game().moves().len();
    assert_eq!(["5\r", "u", "e", "", "e"].map(|keys| marks(driver.keys(keys))), [1, 2, 2, 2, 3]);
    while driver.think().job.is_some() {}
    assert_eq!((driver.app.context(), changes(&driver).len()), (Context::Result, 0));
}

#[test]
fn typing_the_name_of_any_square_and_enter_plays_that_square() {
    for board in ["classic", "4x4", "ultimate", "gomoku", "19x19k5"] {
        for square in board.parse::<tictactoe::Rules>().unwrap().squares() {
            let (mut driver, name) = (Driver::two_players(board), lower(square));
            assert_eq!((driver.keys(&name).moves(), driver.app.model.cursor), ("".into(), square));
            assert_eq!(driver.keys("\r").moves(), name, "{board}");
        }
    }
}

#[test]
fn a_name_that_will_not_do_places_nothing_even_with_enter() {
    for (board, keys, why) in [
        ("classic", "a4", "Row 4 is off the board"),
        ("classic", "c,0", "Row 0 is off the board"),
        ("gomoku", "h19", "Row 19 is off the board"),
        ("19x19k5", "\rur5", "LetterIsSpent"),
    ] {
        let mut driver = Driver::two_players(board);
        let moves = driver.keys(keys).moves();
        assert!(driver.keys("\r").complaint().unwrap().contains(why), "{keys}");
        assert_eq!((driver.moves(), moves.len() > 3), (moves, false));
        assert_eq!(driver.app.model.cursor, driver.app.model.series.game().rules().centre());
    }
}

#[test]
fn a_digit_that_follows_no_column_letter_still_places() {
    assert_eq!(Driver::two_players("classic").keys("w1d3b2\r9").moves(), "a1 c1 b2 c3");
}

#[test]
fn a_separator_in_a_name_never_lets_its_digit_play_another_square() {
    for keys in ["c 3", "c,3", "c, 3", "c-3", "c.3"] {
        let mut driver = Driver::two_players("classic");
        assert_eq!([driver.keys(keys).moves(), driver.keys("\r").moves()], ["", "c3"], "{keys}");
    }
    let mut dvorak = Driver::two_players("classic");
    dvorak.app.model.keymap = Keymap::new(Layout::Dvorak, Digits::Reading);
    assert_eq!(dvorak.keys("c,3\ra,1\r").moves(), "c3 a1");

    // A moves left, and Space places there.
    let mut driver = Driver::two_players("classic");
    assert!(driver.keys("a 3").complaint().unwrap().contains("LetterIsSpent"));
    assert_eq!(driver.keys("\r").moves(), "a2");
    driver.keys("a ").now += Duration::from_secs(5);
    assert_eq!(driver.keys("3").moves(), "a2 c2 c1");
}

#[test]
fn a_name_is_erased_by_the_key_that_is_bound_to_that() {
    let mut driver = Driver::two_players("gomoku");
    driver.app.model.keymap = Keymap::from_toml("[keys]\nerase = 'delete'", None).unwrap();
    assert_eq!(driver.keys("h12").send(Event::Key(Key::Delete)).keys("\r").moves(), "h1");
}

#[test]
fn a_name_can_be_corrected_and_typed_during_the_pause() {
    for (keys, moves) in
        [("c13\x7f2\r", "c12"), ("b2\x7f3\r", "b3"), ("ee4\r", "e4"), ("eb2\r", "b2")]
    {
        assert_eq!(Driver::two_players("gomoku").keys(keys).moves(), moves);
    }
    assert!(Driver::two_players("gomoku").keys("8").complaint().unwrap().contains("not a column"));
}
