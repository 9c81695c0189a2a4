//! How many tips give a reason early in a game on the large boards, and which reasons they give.
//!
//! Seeded games between CPUs are typed into plain mode, with a `hint` before every move. A number
//! after `--` sets the milliseconds for each tip: `cargo bench --bench tips -- 1000`. The word
//! `print` there prints every tip, to be read aloud.

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Command, Stdio};

use tictactoe::{Budget, Game, Level, Rules, Square, cpu_move};

const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");

const DEFAULT_MILLISECONDS: u64 = 100;
const GAMES_PER_PAIRING: u64 = 4;
const NODES_PER_CPU_MOVE: u64 = 20_000;

/// The players of X and of O.
const PAIRINGS: [[Level; 2]; 5] = [
    [Level::Medium, Level::Random],
    [Level::Easy, Level::Easy],
    [Level::Easy, Level::Medium],
    [Level::Medium, Level::Hard],
    [Level::Hard, Level::Hard],
];

/// The tips are counted in two stages of this many marks each.
const MARKS_PER_STAGE: usize = 20;

/// A tip that begins in one of these ways teaches nothing: it is a guess, or the game is lost.
const NO_REASON: [&str; 4] = ["looks best", "is only a guess", "holds out", "loses"];

/// A tip of Ultimate that has one of these phrases speaks of the large board.
const ABOUT_THE_LARGE_BOARD: [&str; 7] = [
    " need",
    "by taking",
    "of boards",
    "more small boards",
    "boards in a row",
    "no longer matters",
    "count of small boards",
];

fn main() {
    let milliseconds = std::env::args().find_map(|argument| argument.parse().ok());
    let milliseconds = milliseconds.unwrap_or(DEFAULT_MILLISECONDS);
    println!("{GAMES_PER_PAIRING} games for each pairing, and {milliseconds} ms for each tip");
    for rules in [Rules::ULTIMATE, Rules::GOMOKU, Rules::RENJU] {
        measure(rules, milliseconds);
    }
}

fn measure(rules: Rules, milliseconds: u64) {
    println!("\n{rules}");
    let mut early = Vec::new();
    let mut later = Vec::new();
    for levels @ [x, o] in PAIRINGS {
        let mut early_in_pairing = Vec::new();
        for seed in 0..GAMES_PER_PAIRING {
            let mut reasons = reasons_given(&opening(rules, levels, seed), milliseconds);
            later.extend(reasons.split_off(MARKS_PER_STAGE.min(reasons.len())));
            early_in_pairing.extend(reasons);
        }
        print_share(&format!("{x} against {o}, the first {MARKS_PER_STAGE}"), &early_in_pairing);
        early.extend(early_in_pairing);
    }

    print_share(&format!("all games, the first {MARKS_PER_STAGE}"), &early);
    print_share(&format!("all games, the next {MARKS_PER_STAGE}"), &later);
    let all = [early, later].concat();
    if rules == Rules::ULTIMATE {
        let speaks_of_it =
            |reason: &&String| ABOUT_THE_LARGE_BOARD.iter().any(|phrase| reason.contains(phrase));
        let count = all.iter().filter(speaks_of_it).count();
        println!("  {count} of {} tips speak of the large board", all.len());
    }
    if std::env::args().any(|argument| argument == "print") {
        for reason in &all {
            println!("  It {reason}");
        }
    } else {
        print_kinds(&all);
    }
}

/// Plays both stages of a game, or as much of them as it lasts.
fn opening(rules: Rules, levels: [Level; 2], seed: u64) -> Game {
    let budget = Budget::default().with_nodes(NODES_PER_CPU_MOVE);
    let mut game = Game::new(rules);
    for level in levels.into_iter().cycle().take(2 * MARKS_PER_STAGE) {
        let Some(square) = cpu_move(&game, level, seed, &budget) else {
            break;
        };
        game.play(square).unwrap();
    }
    game
}

/// Returns the words after "it" in the tip before each move of a game.
fn reasons_given(game: &Game, milliseconds: u64) -> Vec<String> {
    let mut program = Command::new(PROGRAM)
        .args(["--plain", "--two-player", "--no-save"])
        .args(["--board", &game.rules().to_string()])
        .args(["--think", &milliseconds.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();

    let mut script: String =
        game.moves().iter().map(|square| format!("hint\n{square}\n")).collect();
    script.push_str("quit\n");
    program.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = String::from_utf8(program.wait_with_output().unwrap().stdout).unwrap();

    let mut reasons = Vec::new();
    for line in output.lines().filter(|line| line.starts_with("Tip: ")) {
        let (_, reason) = line.split_once(", it ").unwrap();
        reasons.push(reason.to_owned());
    }
    assert_eq!(reasons.len(), game.moves().len(), "{output}");
    reasons
}

fn print_share(stage: &str, reasons: &[String]) {
    let teaches = |reason: &&String| !NO_REASON.iter().any(|start| reason.starts_with(start));
    let count = reasons.iter().filter(teaches).count();
    let percent = 100.0 * count as f64 / reasons.len() as f64;
    println!("  {stage} marks: a reason in {count} of {} tips, {percent:.0}%", reasons.len());
}

fn print_kinds(reasons: &[String]) {
    let mut counts = BTreeMap::new();
    for reason in reasons {
        *counts.entry(kind_of(reason)).or_insert(0) += 1;
    }
    let mut kinds: Vec<(usize, String)> =
        counts.into_iter().map(|(kind, count)| (count, kind)).collect();
    kinds.sort();
    for (count, kind) in kinds.into_iter().rev() {
        println!("  {count:>5}  {kind}");
    }
}

/// Returns a reason with a blank in place of each square, mark and number, and cut short at the
/// name of a small board.
fn kind_of(reason: &str) -> String {
    let places = ["the top", "the middle", "the centre", "the bottom"];
    let end = places.iter().filter_map(|place| reason.find(place)).min();
    let mut words = Vec::new();
    for word in reason[..end.unwrap_or(reason.len())].split_whitespace() {
        let bare = word.trim_end_matches("'s").trim_end_matches([',', ':', '%']);
        let is_a_detail = matches!(bare, "X" | "O")
            || bare.parse::<Square>().is_ok()
            || bare.parse::<u8>().is_ok();
        words.push(if is_a_detail { "_" } else { word });
    }
    words.join(" ")
}
