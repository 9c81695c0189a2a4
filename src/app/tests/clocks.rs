//! Games with a clock. A driver's every key or click takes one second.

use std::time::Duration;

use tictactoe::{Level, Mark, Rung};

use crate::app::{Action, Context, Event};
use crate::play::{Cause, Cpu, Player, Seat};
use crate::testing::{Driver, Setup, take_turns};

const SECOND: Duration = Duration::from_secs(1);
const HOUR: Duration = Duration::from_secs(3600);

/// Returns two players at one keyboard, with X's whole minute just starting to run.
fn under_way() -> Driver {
    let mut driver = Setup::default().with_clock("1+0").between([Player::OWNER; 2]).launch();
    driver.play("a1 b2");
    driver
}

fn seconds_of_x(driver: &Driver) -> u64 {
    driver.app.model.time_left(Mark::X).unwrap().as_secs()
}

#[test]
fn a_flag_falls_with_no_key_pressed_and_the_next_game_has_a_fresh_clock() {
    let mut driver = under_way();
    assert_eq!(driver.idle(59 * SECOND).context(), Context::Board);
    assert_eq!(driver.idle(SECOND).context(), Context::Result);
    assert_eq!(driver.recorded_games()[0].ending().unwrap().cause, Cause::Time);
    assert_eq!(driver.app.deadline(), None);
    assert_eq!(seconds_of_x(driver.choose("Play again")), 60);
}

#[test]
fn the_app_wakes_only_when_a_digit_is_due_to_change() {
    assert_eq!(Driver::two_players("classic").play("a1 b2").app.deadline(), None);

    let mut driver = under_way();
    let started = driver.now;
    assert_eq!(driver.idle(SECOND / 4).app.deadline(), Some(started + SECOND));
    assert_eq!(driver.idle(SECOND * 3 / 4).app.deadline(), Some(started + 2 * SECOND));
    assert_eq!(driver.act(Action::Pause).app.deadline(), None);
}

#[test]
fn the_pause_and_help_stop_a_local_clock() {
    for action in [Action::Pause, Action::Help] {
        let mut driver = under_way();
        driver.act(action).idle(HOUR).act(Action::Back);
        assert_eq!(seconds_of_x(driver.idle(9 * SECOND)), 50, "{action:?}");
    }
}

#[test]
fn suspending_a_local_game_pauses_it() {
    let mut driver = under_way();
    driver.send(Event::Suspend).idle(HOUR).choose("Resume");
    assert_eq!(seconds_of_x(driver.idle(SECOND)), 59);
}

#[test]
fn continue_brings_back_the_time_that_was_left() {
    let mut driver = under_way();
    driver.idle(19 * SECOND).act(Action::Back).idle(HOUR).choose("Continue");
    assert_eq!(seconds_of_x(driver.idle(SECOND)), 39);
}

#[test]
fn the_time_left_is_kept_when_the_program_ends() {
    let mut driver = under_way();
    driver.idle(20 * SECOND).send(Event::Close);
    assert_eq!(
        driver.app.model.unfinished.games[0].record.clock.unwrap().left(Mark::X),
        40 * SECOND
    );
}

#[test]
fn the_pause_does_not_stop_the_clock_against_someone_remote() {
    let mut host = Setup::default().with_clock("1+0").launch();
    let mut friend = host.invite().admit_friend();
    take_turns(&mut host, &mut friend, "a1 b2");
    host.act(Action::Pause).idle(HOUR);
    assert_eq!(friend.receive_all().app.model.table.series.record.winner(), Some(Seat::Second));
    assert_eq!(host.context(), Context::Result);
}

#[test]
fn restart_keeps_the_clock_but_puzzles_and_playing_on_have_none() {
    let mut driver = under_way();
    assert_eq!(seconds_of_x(driver.act(Action::Pause).choose("Restart")), 60);

    driver.play("a1 b2").idle(HOUR).choose("Review").think_until_done().act(Action::PlayOn);
    assert_eq!(driver.context(), Context::Board);
    assert_eq!(driver.app.model.table.series.time_control(), None);

    driver.act(Action::Back).act(Action::Back).choose("Learn").choose("Puzzles").think();
    assert_eq!(driver.context(), Context::Puzzle);
    assert_eq!(driver.app.model.table.series.time_control(), None);
}

/// With their usual pause, these CPUs would lose on time at their second timed move.
#[test]
fn cpus_on_the_clock_play_to_the_end() {
    let cpus = [Player::from(Level::Hard), Player::Cpu(Cpu::Rung(Rung::LOWEST))];
    let mut setup = Setup::on_board("ultimate").with_clock("0.02+0").between(cpus);
    setup.think_options.time = SECOND / 10;
    let mut driver = setup.launch();
    let record = &driver.think_until_done().app.model.table.series.record;
    assert!(record.game.outcome().is_some() && record.decision.is_none(), "{record:?}");
}

#[test]
fn the_menu_offers_no_clock_then_the_usual_ones_and_that_of_a_flag() {
    let mut driver = Setup::default().with_clock("7+7").launch();
    driver.choose("Clock and bell");
    let mut offered = Vec::new();
    for _ in 0..8 {
        offered.push(driver.enter().app.model.settings.clock.map(|clock| clock.to_string()));
    }
    assert_eq!(offered[0], None);
    assert_eq!(offered[3].as_deref(), Some("3+2"));
    assert_eq!(offered[7].as_deref(), Some("7+7"));

    assert_eq!(driver.act(Action::Left).choose("Back").selected_row(), "Clock and bell");
    assert_eq!(seconds_of_x(driver.choose("Start: you vs CPU")), 15 * 60);
}
