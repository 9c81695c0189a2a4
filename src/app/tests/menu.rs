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
    driver.select("Learn").press(Key::Esc);
    assert_eq!(driver.selected_row(), "Learn");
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

#[test]
fn learn_holds_the_puzzles_and_the_past_games_and_they_lead_back_to_it() {
    let mut driver = Driver::at_menu();
    assert_eq!(
        driver.choose("Learn").rows(),
        [
            "Lessons",
            "Today's puzzle",
            "Puzzles",
            "Analysis board",
            "Past games",
            "Progress",
            "Back"
        ]
    );
    assert_eq!(driver.choose("Past games").act(Action::Back).selected_row(), "Past games");
    assert_eq!(driver.act(Action::Back).context(), Context::Menu);
}

#[test]
fn continue_is_offered_only_for_a_game_that_has_a_mark() {
    let mut driver = Driver::at_menu();
    let usual_rows = driver.rows();
    assert_eq!(driver.enter().act(Action::Back).rows(), usual_rows);
    assert_eq!(driver.enter().play("b2").act(Action::Back).selected_row(), "Continue");
}

#[test]
fn the_row_of_further_settings_speaks_of_rules_only_on_a_board_that_has_a_choice_of_them() {
    let mut driver = Driver::at_menu();
    driver.select("Board");
    for has_rules in [false, false, false, true, true] {
        let rows = driver.rows();
        assert_eq!(rows.contains(&"Rules and clock"), has_rules, "{rows:?}");
        assert_eq!(rows.contains(&"Clock and bell"), !has_rules, "{rows:?}");
        driver.act(Action::Right);
    }
    assert!(driver.type_text("7x6k4").enter().rows().contains(&"Clock and bell"));
}
