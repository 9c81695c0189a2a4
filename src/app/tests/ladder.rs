//! The ladder, as a player climbs it.

use std::fs;
use std::time::Duration;

use tempfile::TempDir;
use tictactoe::{Budget, Mark, Rules, Rung, analyze};

use crate::app::{Action, Context};
use crate::coach::testing::nodes;
use crate::play::{Cpu, Difficulty, Ladder, LadderProgress, PlayAs, Player, Seat};
use crate::store::{Folder, Store};
use crate::testing::{Driver, Setup};

/// X wins this board by force, so a test can win whenever it likes.
const WINNABLE: &str = "4x3k3";

fn launch_in(folder: &TempDir, level: Difficulty) -> Driver {
    let store = Store::new(Some(Folder::at(folder.path().into())));
    let mut setup = Setup { store, ..Setup::on_board(WINNABLE) };
    setup.settings.level = level;
    setup.launch()
}

fn on_the_ladder(folder: &TempDir) -> Driver {
    let mut driver = launch_in(folder, Difficulty::Ladder);
    driver.choose("Start: you vs CPU");
    driver
}

fn win(driver: &mut Driver) {
    while driver.think().context() == Context::Board {
        let analysis = analyze(driver.app.model.table.series.game(), &Budget::new(Duration::MAX));
        driver.play(&analysis.best()[0].to_string());
    }
    assert_eq!(driver.app.model.table.series.record.winner(), Some(Seat::First));
}

fn opponent(driver: &Driver) -> String {
    driver.app.model.table.series.record.player(Seat::Second).to_string()
}

fn stored_progress(folder: &TempDir) -> LadderProgress {
    let mut store = Store::new(Some(Folder::at(folder.path().into())));
    store.ladder().progress_on(WINNABLE.parse().unwrap())
}

#[test]
fn wins_in_a_row_take_ever_longer_steps_and_the_score_runs_on() {
    let folder = TempDir::new().unwrap();
    let mut driver = on_the_ladder(&folder);
    for rung in [1, 2, 3, 5, 7, 10, 13, 16, 19, 20, 20] {
        assert_eq!(opponent(&driver), format!("ladder:{rung}"));
        win(&mut driver);
        driver.choose("Play again");
    }
    assert_eq!(driver.app.model.table.series.score.wins(Seat::First), 11);
}

#[test]
fn a_loss_takes_the_player_down_but_not_their_best() {
    let folder = TempDir::new().unwrap();
    let text = format!("tictactoe ladder 1\nboard {WINNABLE}\nrung 20\nwins-in-a-row 4\n");
    fs::write(folder.path().join("ladder.txt"), text).unwrap();
    let mut driver = launch_in(&folder, Difficulty::Ladder);
    driver.app.model.settings.play_as = PlayAs::O;
    driver.choose("Start: you vs CPU");
    while driver.think().context() == Context::Board {
        let free = driver.app.model.table.series.game().legal_moves().next().unwrap();
        driver.play(&free.to_string());
    }

    let expected =
        LadderProgress { rung: Rung::new(19).unwrap(), best: Rung::HIGHEST, wins_in_a_row: 0 };
    assert_eq!(stored_progress(&folder), expected);
}

#[test]
fn a_win_with_help_moves_nobody() {
    let folder = TempDir::new().unwrap();
    let mut driver = on_the_ladder(&folder);
    win(driver.act(Action::Tip));
    assert_eq!(opponent(driver.choose("Play again")), "ladder:1");
    assert_eq!(stored_progress(&folder).rung, Rung::LOWEST);
}

#[test]
fn winning_one_game_twice_climbs_once() {
    let folder = TempDir::new().unwrap();
    let mut driver = on_the_ladder(&folder);
    win(&mut driver);
    win(driver.act(Action::Undo));
    assert_eq!(stored_progress(&folder).rung.number(), 2);
}

#[test]
fn a_rung_that_is_asked_for_by_number_moves_nobody() {
    let folder = TempDir::new().unwrap();
    let mut driver = launch_in(&folder, "ladder:9".parse().unwrap());
    win(driver.choose("Start: you vs CPU"));
    assert_eq!(opponent(driver.choose("Play again")), "ladder:9");
    assert_eq!(driver.app.model.progress.ladder, Ladder::default());
    assert!(!folder.path().join("ladder.txt").exists());
}

#[test]
fn a_ladder_game_that_is_continued_in_a_later_run_still_counts() {
    let folder = TempDir::new().unwrap();
    on_the_ladder(&folder).play("b2");

    let mut driver = launch_in(&folder, Difficulty::default());
    win(driver.choose("Continue"));
    assert_eq!(stored_progress(&folder).rung.number(), 2);
    assert_eq!(opponent(&on_the_ladder(&folder)), "ladder:2");
}

#[test]
fn each_board_has_a_ladder_of_its_own() {
    let folder = TempDir::new().unwrap();
    let mut driver = on_the_ladder(&folder);
    win(&mut driver);
    driver.app.model.settings.rules = Rules::GOMOKU;
    assert_eq!(driver.app.model.chosen_cpu(), Cpu::Ladder(Rung::LOWEST));
}

#[test]
fn marks_alternate_from_rung_to_rung() {
    let folder = TempDir::new().unwrap();
    let mut driver = launch_in(&folder, Difficulty::Ladder);
    driver.app.model.settings.play_as = PlayAs::Alternate;
    win(driver.choose("Start: you vs CPU"));
    let record =
        &driver.choose("Main menu").choose("Start: you vs CPU").app.model.table.series.record;
    assert_eq!(record.first_mark, Mark::O);
    assert_eq!(record.player(Seat::Second), Player::Cpu(Cpu::Ladder(Rung::new(2).unwrap())));
}

/// Returns a player who has climbed to rung 2, and is under way in a game there.
fn under_way_on_rung_two(folder: &TempDir) -> Driver {
    let mut driver = on_the_ladder(folder);
    win(&mut driver);
    driver.choose("Play again").play("b2").think();
    driver
}

#[test]
fn resigning_and_restarting_each_take_the_player_down() {
    for row in ["Resign", "Restart"] {
        let folder = TempDir::new().unwrap();
        let mut driver = under_way_on_rung_two(&folder);
        driver.act(Action::Pause).choose(row);
        assert_eq!(stored_progress(&folder).rung.number(), 1, "{row}");
        if row == "Resign" {
            driver.choose("Play again");
        }
        assert_eq!(opponent(&driver), "ladder:1");
        assert_eq!(driver.play("b2").recorded_games().len(), 2);
    }
}

#[test]
fn a_game_that_is_replaced_is_lost_at_the_first_mark_of_the_new_one() {
    let folder = TempDir::new().unwrap();
    drop(under_way_on_rung_two(&folder));

    let mut driver = launch_in(&folder, Difficulty::Ladder);
    driver.choose("Start: two players");
    assert_eq!(stored_progress(&folder).rung.number(), 2);
    driver.play("a1 b1 c3");
    assert_eq!(stored_progress(&folder).rung.number(), 1);
    assert_eq!(driver.recorded_games().len(), 1);
}

#[test]
fn each_rule_of_a_board_has_a_ladder_of_its_own() {
    let folder = TempDir::new().unwrap();
    let store = || Store::new(Some(Folder::at(folder.path().into())));
    let mut setup = Setup { store: store(), ..Setup::on_board("standard") };
    setup.settings.level = Difficulty::Ladder;
    let mut driver = setup.launch();
    driver.choose("Start: you vs CPU");

    // The lowest rung plays almost at random, so a shallow search beats it.
    while driver.think().context() == Context::Board {
        let analysis = analyze(driver.app.model.table.series.game(), &nodes(2_000));
        driver.play(&analysis.best()[0].to_string());
    }
    assert_eq!(store().ladder().progress_on(Rules::STANDARD).rung.number(), 2);
    assert_eq!(store().ladder().progress_on(Rules::GOMOKU).rung, Rung::LOWEST);
}
