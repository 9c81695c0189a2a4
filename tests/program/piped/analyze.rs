//! `tictactoe analyze`, which says what each move of a position leads to.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Output;

use serde_json::{Value, json};

use crate::home::Home;
use crate::{AMPLE_TIME, assert_contains, command, piped};

fn analyze(arguments: &str) -> String {
    piped(&format!("analyze {AMPLE_TIME} {arguments}"), "").success()
}

#[test]
fn a_json_report_is_one_line_with_its_fields_in_a_fixed_order() {
    let report = analyze("--json a1");
    let start = concat!(
        r#"{"board":"classic","to_move":"O","exact":true,"result":"draw","plies":8,"#,
        r#""best":["b2"],"chance":0.5,"line":["b2","#,
    );
    assert!(report.starts_with(start), "{report}");
    let first_move = r#""forced":null,"moves":[{"square":"b1","result":"X","plies":6,"chance":0,"#;
    assert_contains(&report, first_move);
    assert_eq!(report.lines().count(), 1);
}

#[test]
fn a_finished_game_has_a_result_and_no_moves() {
    let report = piped("analyze --json a1,a2 B1 2b,c1 --board misere", "").json();
    let expected = json!({
        "board": "misere",
        "to_move": null,
        "exact": true,
        "result": "O",
        "plies": 0,
        "best": [],
        "chance": null,
        "line": [],
        "depth": 0,
        "forced": null,
        "forbidden": [],
        "moves": [],
    });
    assert_eq!(report, expected);
}

#[test]
fn a_report_claims_nothing_that_is_not_proven() {
    // No amount of time that a machine could give proves anything about Ultimate's second move.
    for milliseconds in [0, 20] {
        let arguments = format!("analyze --json --board ultimate --think {milliseconds} e5");
        let report = piped(&arguments, "").json();
        assert_eq!(report["exact"], false);
        assert_eq!(report["result"], Value::Null);
        assert_eq!(report["plies"], Value::Null);
        assert_eq!(report["forced"], Value::Null);
        assert_eq!(report["best"].as_array().unwrap().len(), 1);

        let moves = report["moves"].as_array().unwrap();
        assert_eq!(moves.len(), 8);
        assert_eq!(moves[0]["square"], "d4");
        assert_eq!(moves[0]["result"], Value::Null);
        assert_eq!(moves[0]["plies"], Value::Null);
    }
}

#[test]
fn with_no_time_there_is_no_chance() {
    let report = piped("analyze --json --board ultimate --think 0 e5", "").json();
    assert_eq!(report["chance"], Value::Null);
}

#[test]
fn the_board_is_inferred_from_the_moves() {
    assert_eq!(piped("analyze --json --think 0 h8h7", "").json()["board"], "gomoku");
}

#[test]
fn a_report_for_people_has_the_board_the_verdict_and_each_move() {
    let report = analyze("b2 b1");
    assert_contains(&report, "2 |   | X |   |");
    assert_contains(&report, "X to move: win in 3");
    assert_contains(&report, "  B3  draw");
}

#[test]
fn a_line_in_json_is_its_moves_and_never_the_empty_board() {
    let answer = |line| piped(&format!("analyze --json {AMPLE_TIME} -"), line);
    assert_eq!(answer("[\"b2\",\"b1\"]\n").json()["result"], "X");
    assert_contains(&answer("[[1,1],[0,1]]\n").out, "do not say which is the row");
}

#[test]
fn a_report_for_people_calls_an_estimate_an_estimate() {
    assert_contains(&piped("analyze --board gomoku --think 20 h8", "").success(), "an estimate");
}

#[test]
fn a_long_forced_win_is_reported_with_its_first_move() {
    let moves = "h12 f12 g11 e11 e10 d10 f10 d9 h10 e9 f9 e8 h8 h7";
    let proof = json!({"winner": "X", "within": 13});

    // A search of gomoku uses all of its time, so a slow machine is given more until it has enough.
    let report = [500, 2_000, 8_000, 32_000]
        .into_iter()
        .map(|milliseconds| format!("analyze --json --board gomoku --think {milliseconds} {moves}"))
        .map(|arguments| piped(&arguments, "").json())
        .find(|report| report["forced"] == proof)
        .expect("the win is proven");
    assert_eq!(report["chance"], 1);
    // Both of these moves win in 13 plies.
    assert!([json!(["g10"]), json!(["i13"])].contains(&report["best"]), "{report}");
}

#[test]
fn in_a_lost_position_the_first_best_move_is_a_block() {
    // X has four in a row from H8 to K8, open at both ends.
    let report = analyze("--board gomoku h8 h9 i8 i9 j8 g10 k8");
    assert!(report.contains("Best: G8 ") || report.contains("Best: L8 "), "{report}");
}

#[test]
fn each_line_is_answered_before_the_next_is_sent_and_a_bad_one_sets_the_status() {
    let home = Home::new();
    let arguments = format!("analyze --json {AMPLE_TIME} -");
    let mut child = command(home.path(), &arguments).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |line: &str| -> Value {
        writeln!(input, "{line}").unwrap();
        let answer = answers.next().unwrap().unwrap();
        serde_json::from_str(&answer).unwrap()
    };

    let empty_line_from_windows = "\u{feff}\r";
    assert_eq!(ask(empty_line_from_windows)["plies"], 9);
    assert_eq!(ask("b2 d1")["error"], "move 2, \"d1\": D1 is off the board");
    assert_eq!(ask(&"b2 ".repeat(2000))["error"], "the line is over 4096 bytes");
    assert_eq!(ask("b2, b1")["result"], "X");

    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn each_kind_of_line_ending_ends_one_line() {
    let answers = piped("analyze --json -", "a1\rb2\r\nc3\n").success();
    assert_eq!(answers.lines().count(), 3);
}

#[test]
fn each_of_the_best_moves_has_its_own_line() {
    let report = piped(&format!("analyze --json --lines 3 {AMPLE_TIME} a1"), "").json();
    let moves = report["moves"].as_array().unwrap();
    let with_a_line: Vec<_> = moves.iter().filter(|each| !each["line"].is_null()).collect();
    assert_eq!(with_a_line.len(), 3);
    for each in with_a_line {
        assert_eq!(each["line"][0], each["square"]);
        assert_eq!(each["plies"], each["line"].as_array().unwrap().len());
    }
    assert_contains(&analyze("--lines 3 a1"), "\nLine 3: ");
}

/// Runs `analyze` in a folder that holds one file.
fn analyze_beside(name: &str, contents: &str, arguments: &str) -> Output {
    let home = Home::new();
    fs::write(home.path().join(name), contents).unwrap();
    let mut command = command(home.path(), &format!("analyze --json --think 0 {arguments}"));
    command.current_dir(home.path()).output().unwrap()
}

fn report_in(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_file_is_analyzed_and_one_of_several_games_must_be_picked() {
    let games = "(;GM[4]SZ[15];B[hh])\n(;GM[4]SZ[9]\n;B[ee];W[ef])\n";
    let second = report_in(&analyze_beside("two.sgf", games, "--game 2 two.sgf"));
    assert_eq!(second["moves"].as_array().unwrap().len(), 79);

    for (arguments, cause) in [
        ("two.sgf", "holds 2 games; pick one with --game N"),
        ("--game 3 two.sgf", "there is no game 3"),
        ("missing.sgf", "cannot analyze missing.sgf"),
    ] {
        let output = analyze_beside("two.sgf", games, arguments);
        assert!(!output.status.success());
        assert_contains(&String::from_utf8_lossy(&output.stderr), cause);
    }
}

#[test]
fn a_file_that_is_named_like_a_move_does_not_replace_the_move() {
    assert_eq!(report_in(&analyze_beside("b2", "gomoku: h8", "b2"))["board"], "classic");
}

#[test]
fn input_that_begins_a_record_of_several_lines_is_one_position() {
    for (record, to_move) in [
        ("(;GM[4]SZ[15]C[a smile :)\n];B[hh]\n;W[hi])\n", "X"),
        ("(\n;GM[4]SZ[15]AB[hh][hi][hj]PL[B])\n", "X"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n", "O"),
        ("[Black \"Ann\"]\n[White \"Bo\"]\n\n1. h8 h9 2. i9\n", "O"),
    ] {
        assert_eq!(piped("analyze --json --think 0 -", record).json()["to_move"], to_move);
    }
}

#[test]
fn records_of_one_line_are_answered_one_by_one() {
    for line in ["(;GM[4]SZ[15];B[hh])\n", "[Black \"Ann\"] 1. h8 h9\n"] {
        let answers = piped("analyze --json --think 0 -", line.repeat(2)).success();
        assert_eq!(answers.lines().count(), 2);
    }
}
