//! The menu and its settings.

use tictactoe::Level;

use crate::app::{Action, Context, Effect, Event, Key, Step, Target};
use crate::play::{Difficulty, Player, Setting};
use crate::testing::{Driver, Setup};

#[test]
fn one_enter_starts_a_game_against_the_random_cpu() {
    let mut driver = Driver::at_menu();
    driver.enter();
    assert_eq!(driver.context(), Context::Board);
    assert_eq!(driver.app.model.table.series.record.players[1], Player::from(Level::Random));
}

#[test]
fn space_visits_every_row_and_wraps() {
    let mut driver = Driver::at_menu();
    for row in driver.rows() {
        assert_eq!(driver.selected_row(), row);
        driver.press(Key::Char(' '));
    }
    assert_eq!(driver.selected_row(), "Start: you vs CPU");
    assert_eq!(driver.effects, []);
}

#[test]
fn esc_does_nothing_in_the_menu() {
    let mut driver = Driver::at_menu();
    driver.select("Puzzles").press(Key::Esc);
    assert_eq!(driver.selected_row(), "Puzzles");
    assert_eq!(driver.effects, []);
}

#[test]
fn a_changed_setting_is_stored_without_those_that_flags_chose() {
    let mut driver = Setup::on_board("7x6k4").launch();
    let row = driver.rows().iter().position(|&label| label == "CPU level").unwrap();
    driver.send(Event::Click(Target::Arrow(row, Step::Previous)));
    driver.enter();
    driver.act(Action::Right);

    let levels = [Difficulty::Ladder, Level::Random.into(), Level::Easy.into()];
    let saves = levels.map(|level| Effect::SaveSetting(Setting::Level(level)));
    assert_eq!(driver.changes_to_files(), saves.each_ref());
}
