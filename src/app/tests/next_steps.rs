//! What the result suggests next.

use std::time::Duration;

use tempfile::TempDir;
use tictactoe::{Budget, Level, Rules, Rung, analyze};

use crate::app::{Context, Event};
use crate::play::{Cpu, LadderProgress, PlayAs, Player, Seat};
use crate::store::{Folder, Store};
use crate::testing::{Driver, Setup};

const USUAL_ROWS: [&str; 3] = ["Play again", "Review", "Main menu"];

/// X wins this board by force, against any level.
fn against(level: Level) -> Setup {
    Setup { players: Some([Player::OWNER, level.into()]), ..Setup::on_board("4x3k3") }
}

fn play_perfectly(driver: &mut Driver) -> &mut Driver {
    while driver.think().context() == Context::Board {
        let analysis = analyze(driver.app.model.table.series.game(), &Budget::new(Duration::MAX));
        driver.play(&analysis.best()[0].to_string());
    }
    driver
}

#[test]
fn two_wins_in_a_row_lead_on_to_each_level_in_turn() {
    let mut driver = against(Level::Random).launch();
    for (label, level) in
        [("Try Easy", Level::Easy), ("Try Medium", Level::Medium), ("Try Hard", Level::Hard)]
    {
        assert_eq!(play_perfectly(&mut driver).rows(), USUAL_ROWS);
        play_perfectly(driver.choose("Play again"));
        assert_eq!(driver.selected_row(), "Play again");

        driver.choose(label);
        assert_eq!(driver.app.model.table.series.record.player(Seat::Second), level.into());
        assert_eq!(driver.app.model.settings.level, level.into());
    }
    play_perfectly(&mut driver);
    assert_eq!(play_perfectly(driver.choose("Play again")).rows(), USUAL_ROWS);
}

#[test]
fn a_win_from_an_earlier_run_counts_as_one_of_the_two() {
    let folder = TempDir::new().unwrap();
    let store = || Store::new(Some(Folder::at(folder.path().into())));
    play_perfectly(&mut Setup { store: store(), ..against(Level::Easy) }.launch());

    let mut driver = Setup { store: store(), ..against(Level::Easy) }.launch();
    let (stats, _) = store().record_file().unwrap().count_games().unwrap();
    driver.send(Event::Stats { stats, notice: None });
    assert!(play_perfectly(&mut driver).rows().contains(&"Try Medium"));
}

#[test]
fn two_draws_with_hard_on_classic_lead_on_to_ultimate() {
    let mut driver = Driver::against_hard(PlayAs::X);
    assert_eq!(play_perfectly(&mut driver).rows(), USUAL_ROWS);
    play_perfectly(driver.choose("Play again")).choose("Try Ultimate");

    let record = &driver.app.model.table.series.record;
    assert_eq!(record.game.rules(), Rules::ULTIMATE);
    assert_eq!(record.player(Seat::Second), Player::Cpu(Cpu::Ladder(Rung::LOWEST)));
}

#[test]
fn the_top_of_the_classic_ladder_leads_on_to_ultimate_too() {
    let players = Some([Player::OWNER, Player::Cpu(Cpu::Ladder(Rung::HIGHEST))]);
    let mut driver = Setup { players, ..Setup::default() }.launch();
    let progress = LadderProgress { rung: Rung::HIGHEST, ..LadderProgress::default() };
    driver.app.model.progress.ladder.boards.push((Rules::CLASSIC, progress));
    play_perfectly(&mut driver);
    assert!(play_perfectly(driver.choose("Play again")).rows().contains(&"Try Ultimate"));
}
