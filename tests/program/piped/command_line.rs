//! Flags, help and exit statuses. Other programs rely on these.

use std::io;

use serde_json::json;

use crate::home::Home;
use crate::{AMPLE_TIME, assert_contains, assert_lacks, command, piped};

#[test]
fn a_wrong_call_gets_one_line_and_status_2() {
    for (arguments, cause) in [
        ("--cpu hard --two-player", "cannot be used with"),
        ("--cpu genius", "random, easy, medium, hard"),
        ("--board 21x3k3", "3 to 20 a side"),
        ("--think soon", "--think"),
        ("--threads 0", "--threads"),
        ("analyze --threads 257", "--threads"),
        ("--plain stats", "cannot go with a command"),
        ("host --listen 2222", "ADDRESS:PORT"),
        ("host --advertise a;b", "a host name or an IP address"),
        ("stats --json --no-save", "--no-save forbids reading"),
        ("analyze b2 b2", "move 2, \"b2\": B2 is taken"),
    ] {
        piped(arguments, "").assert_failed(2, cause);
    }
}

#[test]
fn an_escape_sequence_in_a_wrong_flag_is_not_echoed() {
    let result = piped("--\x1b[2J", "");
    result.assert_failed(2, "unexpected argument");
    assert_lacks(&result.err, "\x1b");
}

#[test]
fn help_lists_the_flags_and_mentions_the_stored_settings() {
    let help = piped("--help", "").success();
    assert_contains(&help, "--two-player");
    assert_contains(&help, "stored settings");
}

#[test]
fn a_commands_help_lists_only_the_flags_that_affect_it() {
    for (arguments, flags) in [
        ("analyze --help", "--json --lines --game --board --think --threads --help"),
        ("help stats", "--json --board --help"),
        ("man -h", "--help"),
    ] {
        let help = piped(arguments, "").success();
        let listed: Vec<_> =
            help.split_whitespace().filter(|word| word.starts_with("--")).collect();
        assert_eq!(listed.join(" "), flags);
    }
}

#[test]
fn the_help_of_host_and_serve_lists_swap2() {
    for arguments in ["host --help", "serve --help"] {
        assert_contains(&piped(arguments, "").success(), "--swap2");
    }
}

#[test]
fn a_command_accepts_flags_that_do_not_affect_it() {
    assert_eq!(piped("stats --ascii --seed 1", "").success(), piped("stats", "").success());
}

#[test]
fn the_version_is_the_packages() {
    assert_contains(&piped("--version", "").success(), env!("CARGO_PKG_VERSION"));
}

#[test]
fn the_manual_page_has_a_section_for_a_command() {
    assert_contains(&piped("man", "").success(), ".SS analyze");
}

#[test]
fn completions_know_the_flags() {
    assert_contains(&piped("completions bash", "").success(), "--no-mouse");
    assert_contains(&piped("completions fish", "").success(), "no-mouse");
}

#[test]
fn a_closed_output_pipe_ends_the_program_quietly() {
    let home = Home::new();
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
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = command(home.path(), arguments).stdout(writer).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments}");
    }
}

#[test]
fn stats_with_no_games_is_an_empty_report() {
    assert_eq!(
        piped("stats --json", "").json(),
        json!({"games": 0, "breakdown": [], "ladder": [], "puzzles": [], "lessons": []})
    );
}

#[test]
fn hosting_needs_a_terminal() {
    piped("host --listen 127.0.0.1:0", "").assert_failed(1, "needs a terminal");
}

#[test]
fn the_last_value_of_a_repeated_flag_wins_on_either_side_of_a_command() {
    for arguments in [
        "--board gomoku --board misere analyze --json",
        "--board gomoku analyze --json --json --board misere",
        "analyze --json --board gomoku --ascii --ascii --board misere",
    ] {
        assert_eq!(piped(arguments, "").json()["board"], "misere", "{arguments}");
    }
}

#[test]
fn the_last_of_two_levels_is_the_one_that_plays() {
    let game = |levels| piped(&format!("{levels} --seed 1 {AMPLE_TIME}"), "").success();
    let repeated = game("--autoplay random --autoplay hard --cpu random --cpu hard");
    assert_eq!(repeated, game("--autoplay hard --cpu hard"));
    assert_ne!(repeated, game("--autoplay random --cpu random"));
}
