//! `tictactoe match` with names, with more than two players, and with `--sprt`.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::BotFolder;
use crate::{assert_contains, assert_lacks, launch, piped};

/// Returns one field of each line of the standings.
fn column(result: &Value, field: &str) -> Value {
    result["standings"].as_array().unwrap().iter().map(|line| line[field].clone()).collect()
}

#[test]
fn each_pair_plays_its_games_and_the_record_has_the_names() {
    let folder = BotFolder::new();
    let call = "match --games 30 --seed 1 --record games.txt --json";
    let result = folder.run(call, &["Zo\u{eb} B=random", "hard", "ann=medium"]).json();

    assert_eq!(result["games"], 90);
    assert_eq!(column(&result, "name"), json!(["hard", "ann", "Zo\u{eb} B"]));
    assert_eq!(column(&result, "games"), json!([60, 60, 60]));
    assert_eq!(result["standings"][0]["losses"], 0);
    assert!(result.get("wins").is_none());

    let list = folder.run("review games.txt", &[]).success();
    assert_eq!(list.lines().filter(|line| line.contains("ann")).count(), 60);
    assert_contains(&list, "Zo\u{eb} B");
}

#[test]
fn the_cross_table_adds_up_to_the_table() {
    let report = piped("match random easy hard easy --games 10 --seed 1", "").success();
    let paragraphs: Vec<&str> = report.split("\n\n").collect();
    assert_eq!(paragraphs[0], "A league of 4 players, after 60 games");
    assert_contains(paragraphs[1], "B easy");

    let from_the_end = |line: &str, count| -> Vec<f64> {
        let words = line.split_whitespace().rev().take(count);
        words.map(|word| word.parse().unwrap_or(0.0)).collect()
    };
    let rows: Vec<_> = paragraphs[1].lines().zip(paragraphs[3].lines()).skip(1).collect();
    assert_eq!(rows.len(), 4);
    for (standing, against_each) in rows {
        let points = from_the_end(standing, 4)[3];
        assert_eq!(from_the_end(against_each, 4).iter().sum::<f64>(), points, "{report}");
    }
}

#[test]
fn the_number_of_jobs_does_not_change_the_result() {
    let ratings = |jobs| {
        let call = format!("match random easy medium --games 11 --seed 2 --json --jobs {jobs}");
        column(&piped(&call, "").json(), "elo")
    };
    assert_eq!(ratings(1), ratings(5));
}

#[test]
fn as_many_games_as_jobs_are_played_at_once() {
    let folder = BotFolder::new();
    // The bot moves only once three copies of it have started.
    folder.write("started", "");
    let bot = folder.bot_that(
        "echo $$ >>started; until [ $(sort -u started | wc -l) = 3 ]; do sleep 0.01; done; echo $first",
    );
    let result = folder.run("match --games 3 --jobs 3 --json easy", &[&bot]).json();
    assert_eq!(result["forfeits"], json!([0, 0]));
}

#[test]
fn a_wrong_list_of_players_is_a_wrong_call() {
    for (call, cause) in [
        ("match easy", "needs two players"),
        ("match ann=easy ANN=hard", "two players are called \"ANN\""),
        ("match =easy hard", "a name has 1 to 64"),
        ("match ann= hard", "a player is random"),
        ("match easy medium hard --sprt", "--sprt is for two players"),
        ("match easy hard --jobs 0", "1..=256"),
    ] {
        piped(call, "").assert_failed(2, cause);
    }
    BotFolder::new().run("match hard", &["a\u{1b}[2J=easy"]).assert_failed(2, "visible characters");
}

#[test]
fn an_equals_sign_in_a_command_ends_no_name() {
    let folder = BotFolder::new();
    let bot = format!("{} --depth=3", folder.first_move_bot());
    let result = folder.run("match --games 2 --json", &[&bot, &format!("ann={bot}")]).json();
    assert_eq!(column(&result, "name"), json!(["A bot", "ann"]));
}

#[test]
fn a_misspelt_program_fails_a_match_of_two_and_leaves_the_record_alone() {
    let folder = BotFolder::new();
    folder.write("games.txt", "kept");
    let result = folder.run("match --record games.txt easy", &["codingame:./no-such-bot"]);
    result.assert_failed(1, "B could not be started: ./no-such-bot");
    assert_eq!(result.out, "");
    assert_eq!(folder.read("games.txt"), "kept");
}

#[test]
fn a_bot_that_never_moves_is_withdrawn_and_forfeits_the_rest_unplayed() {
    let folder = BotFolder::new();
    let silent = format!("silent={}", folder.bot("codingame", "echo >>starts"));
    let call = "match --games 20 --jobs 1 --record games.txt easy hard";
    let report = folder.run(call, &[&silent, "gone=codingame:./no-such-bot"]).out;

    assert_contains(&report, "after 120 games");
    assert_contains(&report, "silent never moved, so it was withdrawn, and lost 46 games unplayed");
    assert_eq!(folder.read("starts").lines().count(), 4);
    assert_eq!(folder.read("games.txt").lines().count(), 120);
}

#[test]
fn a_bot_that_is_broken_as_x_alone_is_not_withdrawn() {
    let folder = BotFolder::new();
    let bot = folder.bot_that(r#"[ "$last" = "-1 -1" ] && exit; echo $first"#);
    let result = folder.run("match --games 20 --openings none --json", &[&bot, "easy"]);
    assert_eq!(serde_json::from_str::<Value>(&result.out).unwrap()["forfeits"], json!([10, 0]));
}

#[test]
fn ctrl_c_prints_the_table_so_far() {
    let mut terminal = launch("match random easy hard --games 1000000").spawn();
    terminal.wait_for("of 3000000: 3 players");
    terminal.wait_until_gone("] 0 of");
    terminal.signal(Signal::INT);
    terminal.wait_for("The points of each row");
    assert_eq!(terminal.exit().code(), Some(130));
}

#[test]
fn a_sequential_test_stops_at_its_verdict() {
    for (players, verdict) in
        [("hard random", "stronger"), ("random hard", "weaker"), ("hard hard", "no-difference")]
    {
        let result = piped(&format!("match {players} --sprt --seed 1 --json"), "").json();
        assert_eq!(result["verdict"], verdict);
        assert!(result["games"].as_u64().unwrap() < 200, "{result}");
    }
    let report = piped("match new=hard old=random --sprt", "").success();
    assert_contains(&report, "+/-40 Elo, wrong 1 time in 20: new is stronger than old.");
}

#[test]
fn a_sequential_test_that_runs_out_of_games_has_no_verdict() {
    let result = piped("match hard random --sprt --games 4 --json", "").json();
    assert_eq!(result.get("verdict"), Some(&Value::Null));
    assert!(piped("match hard random --games 4 --json", "").json().get("verdict").is_none());
}

#[test]
fn nothing_but_draws_still_leaves_room_for_a_difference() {
    let report = piped("match hard hard --games 30", "").success();
    assert_contains(&report, "Score: 50.0%, the same from every opening");
    assert_contains(&report, "Elo difference: +0 +/- 23");
    assert_lacks(&report, "is stronger,");
}
