//! What a bot is sent, and how long it is waited for.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::BotFolder;
use crate::{assert_contains, assert_lacks};

/// This bot plays the move that is listed first.
const TAKES_THE_FIRST_OFFER: &str = r#"
while read last; do
    read count
    read first
    while [ "$count" -gt 1 ]; do read other; count=$((count - 1)); done
    echo $first
done"#;

/// Returns a Gomocup bot that fills the top row. It runs a command at each of three moments.
pub fn gomocup_bot(folder: &BotFolder, [at_start, at_first_move, at_end]: [&str; 3]) -> String {
    let script = format!(
        r#"column=0
        while read -r line; do
            echo "$line" >>heard
            case $line in
                START*) {at_start}; echo OK ;;
                BEGIN|DONE) {at_first_move}; echo 0,0 ;;
                TURN*) column=$((column + 1)); echo $column,0 ;;
                END) {at_end}; exit ;;
            esac
        done"#
    );
    folder.bot("gomocup", &script)
}

/// Plays one game from the empty board, with the bot as X, and returns the bot's standing.
fn standing(folder: &BotFolder, bot: &str, flags: &str) -> Value {
    let call = format!("match --games 1 --openings none --seed 1 --json {flags}");
    let result = folder.run(&call, &[&format!("bot={bot}"), "random"]);
    let report: Value = serde_json::from_str(&result.out).unwrap();
    let standings = report["standings"].as_array().unwrap();
    standings.iter().find(|standing| standing["name"] == "bot").unwrap().clone()
}

#[test]
fn a_late_move_forfeits_unless_the_margin_allows_it() {
    let folder = BotFolder::new();
    let bot = folder.bot_that("turn=$((turn + 1)); [ $turn = 2 ] && sleep 0.8; echo $first");

    let strict = standing(&folder, &bot, "--think 100");
    assert_eq!(strict["forfeits"], 1);
    assert!(strict["slowest_ms"].as_u64().unwrap() >= 200, "{strict}");

    let lenient = standing(&folder, &bot, "--think 100 --margin 60000");
    assert_eq!(lenient["forfeits"], 0);
    assert!(lenient["slowest_ms"].as_u64().unwrap() >= 800, "{lenient}");
}

#[test]
fn a_codingame_bots_first_answer_has_the_time_to_start_and_is_not_its_slowest_move() {
    let folder = BotFolder::new();
    // The bot's second turn is a forfeit of another kind, which takes no time to speak of.
    let bot = folder.bot("codingame", "sleep 3; echo 1 1; echo 1 1; sleep 600");

    let patient = standing(&folder, &bot, "--think 100 --record games.txt");
    assert_contains(&folder.read("games.txt"), "illegal-move");
    assert!(patient["slowest_ms"].as_u64().unwrap() < 3000, "{patient}");

    standing(&folder, &bot, "--think 100 --startup 100 --record games.txt");
    assert_contains(&folder.read("games.txt"), "classic: 0-1 timeout");
}

#[test]
fn a_gomocup_bot_may_load_before_its_ok_or_at_its_first_move() {
    let folder = BotFolder::new();
    for commands in [["sleep 1.5", ":", ":"], [":", "sleep 1.5", ":"]] {
        let bot = gomocup_bot(&folder, commands);
        let flags = "--board gomoku --think 0 --margin 1000";
        assert_eq!(standing(&folder, &bot, flags)["wins"], 1);
        assert_eq!(standing(&folder, &bot, &format!("{flags} --startup 0"))["forfeits"], 1);
    }
}

#[test]
fn the_wait_for_ok_does_not_include_the_time_to_think() {
    let folder = BotFolder::new();
    let bot = gomocup_bot(&folder, ["sleep 600", ":", ":"]);
    let call =
        "match --board gomoku --games 1 --openings none --think 600000 --startup 50 --margin 20";
    assert_contains(&folder.run(call, &[&bot, "random"]).err, "gave no answer within 70 ms");
}

#[test]
fn a_gomocup_bot_is_sent_no_cr_and_has_time_to_save_after_end() {
    let folder = BotFolder::new();
    let bot = gomocup_bot(&folder, [":", ":", "sleep 0.4; echo kept >saved"]);
    assert_eq!(standing(&folder, &bot, "--board gomoku")["wins"], 1);
    assert_lacks(&folder.read("heard"), "\r");
    assert_eq!(folder.read("saved"), "kept\n");
}

#[test]
fn a_bot_that_ignores_end_is_killed_and_keeps_its_win() {
    let folder = BotFolder::new();
    let bot = gomocup_bot(&folder, [":", ":", "echo $$ >ids; sleep 600"]);
    let standing = standing(&folder, &bot, "--board gomoku");
    assert_eq!((&standing["wins"], &standing["forfeits"]), (&json!(1), &json!(0)));
    folder.assert_nothing_is_left_running();
}

#[test]
fn the_legal_moves_are_shuffled_anew_for_each_game_of_a_match_and_a_seed_repeats_them() {
    let folder = BotFolder::new();
    let bot = folder.bot("codingame", TAKES_THE_FIRST_OFFER);
    let games = || {
        let call = "match --games 10 --jobs 1 --openings none --seed 1 --record games.txt";
        folder.run(call, &[&bot, &bot]).success();
        folder.read("games.txt")
    };
    let record = games();
    let first_moves: HashSet<_> = record.lines().map(|line| line.split(' ').nth(1)).collect();
    assert!(first_moves.len() > 2, "{record}");
    assert_eq!(games(), record);
}

#[test]
fn the_shuffle_leaves_an_examination_exact_and_the_same_in_every_run() {
    let folder = BotFolder::new();
    let bot = folder.bot("codingame", TAKES_THE_FIRST_OFFER);
    let verdict = |flags| {
        let report = folder.run(flags, &[&bot]).out;
        assert_lacks(&report, "sample");
        report.lines().next().unwrap().to_owned()
    };
    let unseeded = verdict("examine");
    assert_contains(&unseeded, "It can lose");
    assert_eq!(verdict("examine"), unseeded);
    assert_ne!(verdict("examine --seed 1"), unseeded);
}
