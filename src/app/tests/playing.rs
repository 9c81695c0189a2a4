//! A game at one keyboard, from the first move to the result.

use std::collections::BTreeSet;
use std::time::Duration;

use tictactoe::Level;

use crate::app::{Action, Context, Event, Key, Target};
use crate::coach::Answer;
use crate::play::{PlayAs, Player, Seat, SmallBoard};
use crate::testing::{Driver, Setup, X_WINS};

#[test]
fn the_cursor_wraps_at_every_edge() {
    let mut driver = Driver::two_players("classic");
    assert_eq!(driver.act(Action::Up).act(Action::Up).cursor(), "b3");
    assert_eq!(driver.act(Action::Down).cursor(), "b1");
    assert_eq!(driver.act(Action::Left).act(Action::Left).cursor(), "c1");
    assert_eq!(driver.act(Action::Right).cursor(), "a1");
}

#[test]
fn wasd_the_arrows_and_vis_keys_all_move_the_cursor() {
    let arrows = [Key::Up, Key::Left, Key::Down, Key::Right];
    for keys in [['w', 'a', 's', 'd'].map(Key::Char), arrows, ['k', 'h', 'j', 'l'].map(Key::Char)] {
        let mut driver = Driver::two_players("classic");
        assert_eq!(keys.map(|key| driver.press(key).cursor()), ["b1", "a1", "a2", "b2"]);
    }
}

#[test]
fn a_refusal_costs_no_turn_and_lasts_until_the_next_key() {
    let mut driver = Driver::two_players("classic");
    assert_eq!(driver.play("b2 b2").input_error().unwrap(), "B2 is taken");
    assert_eq!(driver.act(Action::Redo).input_error().unwrap(), "Nothing to redo");
    assert_eq!(driver.press(Key::Char('x')).input_error(), None);
    assert_eq!(driver.play("c3").moves(), "b2 c3");
}

#[test]
fn a_double_tap_cannot_skip_the_result() {
    let mut driver = Driver::two_players("classic");
    driver.play(X_WINS).wait(Duration::from_millis(299));
    driver.send(Event::Key(Key::Char(' '))).send(Event::Key(Key::Enter));
    assert_eq!(driver.selected_row(), "Play again");

    driver.wait(Duration::from_millis(1)).send(Event::Key(Key::Enter));
    assert_eq!(driver.context(), Context::Board);
}

#[test]
fn the_cpu_waits_while_the_board_is_not_in_play() {
    for (away, back) in [
        (Action::Pause, Action::Pause),
        (Action::Help, Action::Back),
        (Action::Back, Action::Choose),
    ] {
        let mut driver = Driver::against_hard(PlayAs::X);
        assert_eq!(driver.play("a1").act(away).think().moves(), "a1", "{away}");
        assert_eq!(driver.act(back).think().moves(), "a1 b2", "{away}");
    }
}

#[test]
fn a_reply_from_before_an_undo_is_dropped_even_in_the_same_position() {
    let mut driver = Driver::against_hard(PlayAs::X);
    let cancelled = driver.play("a1").job.clone().unwrap();
    assert_eq!(driver.act(Action::Undo).job, None);

    let answer = Answer::CpuMove(Level::Hard.into(), "c3".parse().ok());
    driver.play("a1").send(Event::Answer { revision: cancelled.revision, answer });
    assert_eq!(driver.think().moves(), "a1 b2");
}

#[test]
fn only_the_first_ending_counts() {
    let mut driver = Driver::two_players("classic");
    driver.play(X_WINS).act(Action::Undo).play("c3 c2");
    assert_eq!(driver.app.model.table.series.record.winner(), Some(Seat::Second));

    let score = driver.app.model.table.series.score;
    assert_eq!((score.games(), score.wins(Seat::First)), (1, 1));

    // The game ends a third time when it is played on from its review.
    driver.choose("Review").think_until_done().act(Action::PlayOn);
    driver.think().act(Action::Pause).choose("Resign");
    assert_eq!(driver.context(), Context::Result);

    let [recorded] = driver.recorded_games()[..] else {
        panic!("not one game but {:?}", driver.recorded_games());
    };
    assert!(!recorded.assisted);
}

#[test]
fn undo_and_coaching_mark_a_game_as_assisted() {
    for help in [&[Action::Tip][..], &[Action::Values], &[Action::Place, Action::Undo]] {
        let mut driver = Driver::two_players("classic");
        for &action in help {
            driver.act(action);
        }
        assert!(driver.play(X_WINS).recorded_games()[0].assisted, "{help:?}");
    }
}

#[test]
fn the_tip_moves_the_cursor() {
    let mut driver = Driver::two_players("classic");
    assert_eq!(driver.play("a1 a2 b1 b2").act(Action::Tip).think().cursor(), "c1");
}

#[test]
fn in_ultimate_the_cursor_jumps_into_the_board_to_be_played() {
    let mut driver = Driver::two_players("ultimate");
    assert_eq!(driver.play("d4").cursor(), "b2");
    assert_eq!(driver.act(Action::Place).cursor(), "e5");
}

#[test]
fn digits_place_marks_only_on_a_board_of_nine_squares() {
    assert_eq!(Driver::two_players("classic").type_text("16").moves(), "a1 c2");
    assert_eq!(Driver::two_players("ultimate").type_text("1").moves(), "");
}

#[test]
fn two_cpus_play_at_a_watchable_pace_and_wait_while_paused() {
    let players = Some([Level::Hard, Level::Random].map(Player::from));
    let mut driver = Setup { players, ..Setup::default() }.launch();
    let first_move_at = driver.job.as_ref().unwrap().not_before;
    assert_eq!(first_move_at, Some(driver.now + Duration::from_millis(800)));

    let marks = |driver: &Driver| driver.app.model.table.series.game().moves().len();
    assert_eq!(marks(driver.play("b2").act(Action::Place).think()), 1);
    assert_eq!(marks(driver.act(Action::Undo).think()), 2);
    assert_eq!(marks(driver.act(Action::Pause).think().think()), 2);
    assert_eq!(marks(driver.choose("Resume").think()), 3);

    assert_eq!(driver.think_until_done().context(), Context::Result);
    assert!(driver.changes_to_files().is_empty());
}

#[test]
fn in_ultimate_the_cursor_wraps_within_the_board_to_be_played() {
    let mut driver = Driver::two_players("ultimate");
    driver.play("f4");
    let path = [Action::Right, Action::Right, Action::Up, Action::Up, Action::Left];
    assert_eq!(path.map(|action| driver.act(action).cursor()), ["i2", "g2", "g1", "g3", "i3"]);

    driver.send(Event::Click(Target::Square("a9".parse().unwrap())));
    assert_eq!((driver.moves(), driver.cursor()), ("f4".into(), "i3".into()));
}

#[test]
fn in_ultimate_the_cursor_reaches_every_open_board_and_no_closed_one() {
    let mut driver = Driver::two_players("ultimate");
    // X wins the top left board with a move that sends O there, so O has a free choice.
    driver.play("b1 d1 c1 g1 a1");
    let mut visited = BTreeSet::new();
    for _ in 0..9 {
        for _ in 0..9 {
            visited.insert(driver.act(Action::Right).cursor());
            visited.insert(driver.act(Action::Down).cursor());
        }
        driver.act(Action::Down);
    }

    let rules = driver.app.model.table.series.game().rules();
    let boards = SmallBoard::holding(rules, visited.iter().map(|name| name.parse().unwrap()));
    assert_eq!(boards, SmallBoard::all(rules)[1..]);
}
