//! Bots that forfeit a game by misbehaving.

use std::fs;

use serde_json::{Value, json};

use super::BotFolder;
use crate::{assert_contains, assert_lacks, launch, piped};

/// Plays a game in which `bot` is O after X's C3. Checks that it forfeits, and returns the message.
#[track_caller]
fn forfeit_of(folder: &BotFolder, bot: &str, flags: &str) -> String {
    folder.write("openings.txt", "c3\n");
    let call = format!("match --games 1 --openings openings.txt --record games.txt --json {flags}");
    let result = folder.run(&call, &["easy", bot]);
    let score: Value = serde_json::from_str(&result.out).unwrap();
    assert_eq!(score["forfeits"], json!([0, 1]), "{result:?}");
    assert_eq!(score["wins"], 1);
    assert_eq!(result.status, Some(0));
    result.err
}

#[test]
fn a_script_that_is_named_with_no_interpreter_is_not_called_missing() {
    let folder = BotFolder::new();
    folder.write("bot.py", "");
    folder.run("match easy codingame:bot.py", &[]).assert_failed(1, "bot.py is there, but cannot");
}

#[test]
fn a_missing_script_cannot_start_although_its_interpreter_can() {
    let result = BotFolder::new().run("match easy", &["codingame:sh misspelt.sh"]);
    result.assert_failed(1, "B could not be started: sh cannot find misspelt.sh");
}

#[test]
#[ignore = "needs python3 and node"]
fn python_and_node_are_understood_when_they_find_no_script() {
    for (interpreter, script) in [("python3", "misspelt.py"), ("node", "misspelt.js")] {
        let bot = format!("codingame:{interpreter} {script}");
        let result = BotFolder::new().run("match easy", &[&bot]);
        result.assert_failed(1, &format!("{interpreter} cannot find {script}"));
    }
}

#[test]
fn a_game_that_was_forfeited_before_any_move_opens_with_its_cause() {
    let folder = BotFolder::new();
    let call = "match --games 2 --jobs 1 --openings none --record games.txt";
    folder.run(call, &["codingame:true", "easy"]);
    let list = folder.run("review games.txt", &[]).success();
    assert_contains(&list, "0 moves  O won");
    assert_contains(&list, "1 move  X won");

    let report = folder.run("review games.txt --game 1", &[]).success();
    assert_contains(&report, "A bot (X) forfeited by a crash, and B easy (O) won");
    assert_lacks(&report, "No mistakes");
    let review = folder.run("review games.txt --game 1 --json", &[]).json();
    assert_eq!((&review["moves"], &review["forfeit"]), (&json!([]), &json!("crash")));
    let sgf = folder.run("review games.txt --game 1 --sgf", &[]).success();
    assert_contains(&sgf, "RE[W+F]XE[crash]");

    let mut terminal = launch("review --game 1").arg(folder.path_of("games.txt")).spawn();
    terminal.wait_for("End of the game").wait_for("a crash");
}

#[test]
fn a_review_gives_the_forfeit_in_place_of_no_mistakes() {
    for (kind, ending, words) in [
        ("illegal-move", "abandoned", "an illegal move"),
        ("stray-output", "abandoned", "stray output"),
        ("timeout", "time", "a timeout"),
    ] {
        let game = format!("classic: b2 a1 c3 1-0 {kind}");
        let report = piped("review -", &game).success();
        assert_contains(&report, &format!("The game was lost by {words}"));
        assert_lacks(&report, "No mistakes");
        let review = piped("review --json --think 0 -", &game).json();
        assert_eq!((&review["ending"], &review["forfeit"]), (&json!(ending), &json!(kind)));
    }
}

#[test]
fn a_bot_that_exits_forfeits_with_its_status_and_its_last_words() {
    let folder = BotFolder::new();
    let message = forfeit_of(&folder, &folder.bot_that("echo oops >&2; exit 3"), "");
    assert_contains(&message, "ended before it had moved (exit status: 3)");
    assert_contains(&message, "Its standard error ends with:\n    oops\n");

    let review = piped("review --json --think 0 -", folder.read("games.txt")).json();
    assert_eq!((&review["result"], &review["ending"]), (&json!("X"), &json!("abandoned")));
    assert_eq!(review["forfeit"], "crash");
}

#[test]
fn a_bot_that_hangs_forfeits_and_is_ended_with_its_helpers() {
    let folder = BotFolder::new();
    let message = forfeit_of(&folder, &folder.hanging_bot(), "--think 0 --startup 2000");
    assert_contains(&message, "gave no answer within 2100 ms");
    assert_contains(&message, "Likely cause: a missing flush");
    assert_contains(&message, "It answered nothing.");
    folder.assert_nothing_is_left_running();
}

#[test]
fn an_illegal_move_is_quoted_with_the_request() {
    let folder = BotFolder::new();
    let message = forfeit_of(&folder, &folder.bot_that("echo 2 2 mine"), "");
    assert_contains(&message, "played an illegal move: C3 is taken");
    assert_contains(&message, "It was sent:\n    2 2\n    8\n");
    assert_contains(&message, "\n    ... (5 more lines)\n");
    assert_contains(&message, "It answered:\n    2 2 mine\n");
    assert_contains(&message, "The game was classic: c3\n");
    assert_contains(&message, "3 |   |   | X |");
    assert_contains(&folder.read("games.txt"), "classic: c3 1-0 illegal-move");
}

#[test]
fn whatever_a_bot_writes_stays_text() {
    let folder = BotFolder::new();
    let bot = folder.bot_that(r"printf '\033[2J\377\n' >&2; printf '\033]0;x\007\n'");
    let message = forfeit_of(&folder, &bot, "");
    assert_contains(&message, "did not answer with a row and a column");
    assert_contains(&message, "Likely cause: debug text on standard output");
    assert!(message.chars().all(|c| c == '\n' || (' '..='~').contains(&c)), "{message:?}");
}

#[test]
fn a_flood_is_a_forfeit_with_line_ends_or_without() {
    let folder = BotFolder::new();
    for (protocol, flood) in
        [("codingame", "cat /dev/zero"), ("codingame", "yes ''"), ("gomocup", "yes MESSAGE hello")]
    {
        let bot = folder.bot(protocol, flood);
        let message = forfeit_of(&folder, &bot, "--board gomoku --think 600000");
        assert_contains(&message, "flooded its output");
    }
}

#[test]
fn a_gomocup_bot_that_refuses_the_board_is_quoted() {
    let folder = BotFolder::new();
    let bot = folder.bot("gomocup", "read start; echo ERROR too small; read end");
    let message = forfeit_of(&folder, &bot, "--board gomoku");
    assert_contains(&message, "It was sent:\n    START 15\nIt answered:\n    ERROR too small\n");
}

#[test]
fn only_the_end_of_a_long_standard_error_is_kept_and_the_bot_plays_on() {
    let folder = BotFolder::new();
    let bot = folder.bot_that("yes noise | head -c 1000000 >&2; echo the end >&2; echo $first");
    let result = folder.run("match --games 1 easy", &[&bot]);
    assert_lacks(&result.out, "forfeited");
    assert_contains(&result.err, "the end");

    let path = folder.home.state_folder().join("bot.log");
    assert_contains(&result.err, &path.display().to_string());
    let log = fs::read_to_string(path).unwrap();
    assert!(log.ends_with("the end\n"));
    assert!((256 * 1024..257 * 1024).contains(&log.len()), "{}", log.len());
}

#[test]
fn with_no_save_the_standard_error_is_only_printed() {
    let folder = BotFolder::new();
    let bot = folder.bot_that("echo thinking >&2; echo $first");
    assert_contains(&folder.run("match --games 1 --no-save easy", &[&bot]).err, "thinking");
    assert!(folder.home.is_empty());
}
