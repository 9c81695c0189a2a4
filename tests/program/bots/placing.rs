//! `tictactoe examine` on a board that is too large to play every line.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{BotFolder, our_engine};
use crate::{assert_contains, launch, piped};

#[test]
fn a_rung_is_placed_near_itself_and_a_seed_repeats_whatever_the_jobs() {
    let call = "examine ladder:6 --board ultimate --seed 1 --json";
    let verdict = piped(&format!("{call} --jobs 2"), "").json();
    let rung = verdict["rung"].as_u64().unwrap();
    assert!((4..=8).contains(&rung), "{verdict}");
    let [lowest, highest] = [0, 1].map(|end| verdict["range"][end].as_u64().unwrap());
    assert!((lowest..=highest).contains(&rung), "{verdict}");
    assert_eq!(verdict["forfeit"], Value::Null);
    assert_eq!(piped(&format!("{call} --jobs 5"), "").json(), verdict);
}

#[test]
fn a_gomocup_bot_that_plays_at_random_is_below_the_ladder_and_is_shown_better_moves() {
    let bot = our_engine("gomocup", "--cpu random --seed 1");
    let verdict = BotFolder::new().run("examine --board gomoku --seed 1 --json", &[&bot]).json();
    assert_eq!((&verdict["rung"], &verdict["forfeit"]), (&json!(0), &Value::Null));

    let worst_moves = verdict["worst_moves"].as_array().unwrap();
    assert_eq!(worst_moves.len(), 3);
    for weak in worst_moves {
        let text = |field: &str| weak[field].as_str().unwrap();
        let opponents_chance_after = |square: &str| {
            let line = format!("{} {square}\n", text("position"));
            let analysis = piped("analyze - --json --think 200", &line).json();
            let has_won = analysis["to_move"].is_null() && analysis["result"] != "draw";
            if has_won { 0.0 } else { analysis["chance"].as_f64().unwrap() }
        };
        let [played, better] = [text("played"), text("better")].map(opponents_chance_after);
        assert!(played > better + 0.3, "{weak}: {played} against {better}");
    }
}

#[test]
fn the_report_gives_the_rung_and_three_positions_that_review_opens() {
    let folder = BotFolder::new();
    let report =
        folder.run("examine --board 4x4k3 --seed 1", &[&folder.first_move_bot()]).success();
    assert_contains(&report, "The likely range is ");
    assert_contains(&report, "\n3. As ");

    let positions: Vec<&str> = report.split("\n\n").filter(|text| text.contains("+---+")).collect();
    assert_eq!(positions.len(), 3);
    for position in positions {
        piped("review - --think 10 --json", position).success();
    }
}

#[test]
fn a_bot_that_forfeits_gets_rung_0_and_fails() {
    let folder = BotFolder::new();
    let bot = folder.bot_that("echo thinking");
    let result = folder.run("examine --board ultimate --json", &[&bot]);
    assert_eq!(result.status, Some(1));
    let verdict: Value = serde_json::from_str(&result.out).unwrap();
    assert_eq!((&verdict["rung"], &verdict["range"]), (&json!(0), &Value::Null));
    assert_eq!(verdict["forfeit"]["cause"], "stray-output");
    assert_contains(&folder.run("examine --board ultimate", &[&bot]).out, "stopped at a forfeit");
}

#[test]
fn a_terminal_gets_a_progress_bar_and_ctrl_c_prints_the_rung_so_far() {
    let folder = BotFolder::new();
    // The bot hangs in its second game, so the placement cannot end by itself.
    let bot = folder.bot_that("[ -e first ] || echo $$ >first; grep -qx $$ first && echo $first");
    let call = "examine --board 4x4k3 --jobs 1 --think 600000 --json";
    let mut terminal = launch(call).arg(bot).spawn();
    terminal.wait_for("] 1 of 128: near rung ");
    terminal.signal(Signal::INT);
    terminal.wait_for(r#""games":1,"#);
    assert_eq!(terminal.exit().code(), Some(130));
}

#[test]
fn no_rung_is_made_up_before_any_game() {
    let folder = BotFolder::new();
    let call = "examine --board ultimate --think 600000 --json";
    let mut terminal = launch(call).arg(folder.hanging_bot()).spawn();
    folder.wait_for_hanging_bot();
    terminal.signal(Signal::INT);
    terminal.wait_for(r#"{"rung":null,"#);
    terminal.exit();
    folder.assert_nothing_is_left_running();
}
