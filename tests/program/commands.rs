//! Flags, exit statuses and JSON. These are promises to other programs.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::{command, piped};

fn json_of(arguments: &str) -> Value {
    serde_json::from_str(&piped(arguments, "").out).unwrap()
}

#[test]
fn a_wrong_call_gets_one_line_and_status_2() {
    for (arguments, cause) in [
        ("--cpu hard --two-player", "cannot be used with"),
        ("--cpu genius", "random, easy, medium, hard"),
        ("--board 21x3k3", "3 to 20 a side"),
        ("--think soon", "--think"),
        ("--plain stats", "cannot go with a command"),
        ("host --listen 2222", "ADDRESS:PORT"),
        ("host --advertise a;b", "a host name or an IP address"),
        ("stats --json --no-save", "--no-save forbids reading"),
        ("analyze b2 b2", "move 2, \"b2\": B2 is taken"),
        ("--\x1b[2J", "unexpected argument"),
    ] {
        let result = piped(arguments, "");
        assert_eq!((result.status, result.out.as_str()), (Some(2), ""), "{arguments}");
        assert!(result.err.contains(cause) && !result.err.contains('\x1b'), "{}", result.err);
        assert_eq!(result.err.lines().count(), 1);
    }
}

#[test]
fn help_version_and_completions() {
    for (arguments, text) in [
        ("--help", "--two-player"),
        ("--version", env!("CARGO_PKG_VERSION")),
        ("--help", "stored settings"),
        ("man", ".SS analyze"),
        ("completions bash", "--no-mouse"),
        ("completions fish", "no-mouse"),
    ] {
        let result = piped(arguments, "");
        assert!(result.status == Some(0) && result.out.contains(text), "{arguments}");
    }
}

#[test]
fn a_closed_output_pipe_ends_the_program_quietly() {
    let home = tempfile::tempdir().unwrap();
    for arguments in [
        "",
        "--help",
        "analyze",
        "analyze --json",
        "stats --json",
        "completions zsh",
        "man",
        "keys",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(home.path(), arguments).stdout(writer).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments}");
    }
}

#[test]
fn analyze_prints_json() {
    let out = piped("analyze --json a1", "").out;
    let start = r#"{"board":"classic","to_move":"O","exact":true,"result":"draw","plies":8,"best":["b2"],"chance":0.5,"line":["b2","#;
    assert!(
        out.contains(
            r#""forced":null,"moves":[{"square":"b1","result":"X","plies":6,"chance":0},"#
        )
    );
    assert!(out.starts_with(start) && out.lines().count() == 1, "{out}");
    assert_eq!(
        json_of("analyze --json a1,a2 B1 2b,c1 --board misere"),
        json!({"board": "misere", "to_move": null, "exact": true, "result": "O", "plies": 0, "best": [], "chance": null, "line": [], "depth": 0, "forced": null, "moves": []})
    );
}

#[test]
fn analyze_claims_nothing_that_it_has_not_proven() {
    for think in [0, 20] {
        let report = json_of(&format!("analyze --json --board ultimate --think {think} e5"));
        assert_eq!(
            [&report["exact"], &report["result"], &report["plies"]],
            [&json!(false), &json!(null), &json!(null)]
        );
        assert_eq!(
            [&report["best"], &report["moves"]].map(|list| list.as_array().unwrap().len()),
            [1, 8]
        );
        let first = &report["moves"][0];
        assert_eq!(
            [&first["square"], &first["result"], &first["plies"]],
            [&json!("d4"), &json!(null), &json!(null)]
        );
        assert!(report["forced"].is_null() && (think > 0 || report["chance"].is_null()));
    }
    assert!(piped("analyze --board gomoku --think 20 h8", "").out.contains("an estimate"));
}

#[test]
fn analyze_prints_a_board_for_people() {
    let out = piped("analyze b2 b1", "").out;
    for expected in ["2 |   | X |   |", "X to move: win in 3", "  B3  draw"] {
        assert!(out.contains(expected), "{expected} in {out}");
    }
}

#[test]
fn analyze_answers_each_line_before_the_next_is_sent() {
    let home = tempfile::tempdir().unwrap();
    let mut child = command(home.path(), "analyze --json -").spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (line, field, expected) in [
        ("\u{feff}\r", "plies", json!(9)),
        ("b2 d1", "error", json!("move 2, \"d1\": D1 is off the board")),
        (&"b2 ".repeat(2000), "error", json!("the line is over 4096 bytes")),
        ("b2, b1", "result", json!("X")),
    ] {
        writeln!(input, "{line}").unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer[field], expected);
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn stats_with_no_games_and_hosting_with_no_terminal() {
    assert_eq!(json_of("stats --json"), json!({"games": 0, "breakdown": []}));
    let result = piped("host --listen 127.0.0.1:0", "");
    assert!(result.status == Some(1) && result.err.contains("needs a terminal"));
}

#[test]
fn the_last_value_of_a_repeated_flag_wins() {
    for arguments in [
        "--board gomoku --board misere analyze --json",
        "--board gomoku analyze --json --json --board misere",
        "analyze --json --board gomoku --ascii --ascii --board misere",
    ] {
        assert_eq!(json_of(arguments)["board"], "misere", "{arguments}");
    }
    let game = piped("--autoplay random --autoplay hard --cpu random --cpu hard", "");
    assert!(game.out.ends_with("It's a draw!\n"));
}

#[test]
fn a_commands_help_lists_only_the_flags_that_affect_it() {
    for (command, flags) in [
        ("analyze --help", "--json --lines --board --think --help"),
        ("help stats", "--json --board --help"),
        ("man -h", "--help"),
    ] {
        let help = piped(command, "").out;
        let listed = help.split_whitespace().filter(|word| word.starts_with("--"));
        assert_eq!(Vec::from_iter(listed).join(" "), flags);
    }
    assert_eq!(piped("stats --ascii --seed 1", "").status, Some(0));
}

#[test]
fn a_cr_ends_a_line_of_input() {
    assert_eq!(piped("analyze --json -", "a1\rb2\r\nc3\n").out.lines().count(), 3);
}

#[test]
fn analyze_gives_a_long_proof_and_leads_with_the_block_when_lost() {
    let report =
        json_of("analyze --json --board gomoku h12 f12 g11 e11 e10 d10 f10 d9 h10 e9 f9 e8 h8 h7");
    assert_eq!(
        [&report["forced"], &report["chance"], &report["best"]],
        [&json!({"winner": "X", "within": 13}), &json!(1), &json!(["g10"])]
    );
    let lost = piped("analyze --board gomoku h8 h9 i8 i9 j8 g10 k8", "").out;
    assert!(lost.contains("Best: G8 ") || lost.contains("Best: L8 "), "{lost}");
}
