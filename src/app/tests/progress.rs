//! The Progress screen, and where it leads.

use tictactoe::{Level, Rules};

use crate::app::screens::learn::puzzle::Kind;
use crate::app::{Action, Context, Screen};
use crate::coach::Topic;
use crate::play::{Difficulty, Player};
use crate::testing::{Driver, Setup};

fn open_progress(driver: &mut Driver) -> &mut Driver {
    driver.choose("Learn").choose("Progress")
}

#[test]
fn enter_waits_for_the_suggestion_and_then_follows_it() {
    let mut driver = Driver::at_menu();
    assert_eq!(open_progress(&mut driver).act(Action::Back).selected_row(), "Progress");

    assert_eq!(driver.enter().enter().context(), Context::OneChoice);
    let Screen::Puzzle(puzzles) = &driver.think().app.screen else {
        panic!("another screen is on show");
    };
    assert_eq!(puzzles.kind, Kind::Lesson { index: 0 });
}

#[test]
fn the_ladder_is_started_if_there_is_no_game_to_finish() {
    let mut driver = Setup::on_board("misere").launch();
    open_progress(&mut driver).think().enter();
    let record = &driver.app.model.table.series.record;
    assert!(record.is_on_the_ladder());
    assert_eq!(record.game.rules(), Rules::MISERE);
    assert_eq!(driver.app.model.settings.level, Difficulty::Ladder);

    let mut driver = Setup::on_board("misere").between([Player::OWNER; 2]).launch();
    driver.play("a1 b2").act(Action::Back);
    assert_eq!(open_progress(&mut driver).think().enter().moves(), "a1 b2");
    assert_eq!(driver.context(), Context::Board);
}

#[test]
fn a_seed_does_not_hide_the_players_games() {
    let setup = Setup::default().between([Player::OWNER, Level::Hard.into()]);
    assert!(setup.think_options.seed.is_some());
    let mut driver = setup.launch();
    while let Some(square) = driver.app.model.table.series.game().clone().legal_moves().next() {
        driver.play(&square.to_string()).think_until_done();
    }

    driver.choose("Main menu");
    let Screen::Progress(page) = &open_progress(&mut driver).think().app.screen else {
        panic!("another screen is on show");
    };
    let progress = page.progress.as_ref().unwrap();
    assert_eq!(progress.about(Topic::RecentGames).long, "0 won, 1 lost, 0 drawn");
    assert!(progress.about(Topic::Mistakes).long.contains("once in your last game; see lesson"));
}
