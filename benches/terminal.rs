//! Measures what the full-screen game costs in bytes, time and memory, as seen through a pty.
//!
//! ```text
//! cargo bench --bench terminal
//! ```
//!
//! Unless a line says otherwise, the game is classic for two, in colour and Unicode, at 80x24.

mod support;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use tempfile::TempDir;
use tictactoe::{Game, Rules};

use support::pty::Terminal;
use support::pty::keys::{DOWN, ENTER, HOME, LEFT, RIGHT, STEP_FORWARD, TIP, UNBOUND, UNDO, UP};
use support::{
    KEY_PRESSES, PROGRAM, cpu_time, cursor_latency, key_to_frame, launch, launch_to_frame, median,
    peak_kib, peak_kib_with_the_coach, write_calls,
};

/// The sizes of window, as columns and rows.
const WINDOWS: [(u16, u16); 3] = [(20, 8), (80, 24), (160, 50)];
/// Output is taken to be complete when nothing more has come for this long.
const SILENCE: Duration = Duration::from_millis(50);
const IDLE_TIME: Duration = Duration::from_secs(5);

const LAUNCHES: usize = 400;
/// How many runs go into the median of a slower measurement.
const RUNS: usize = 21;
const GAMES_ON_RECORD: usize = 100_000;
const GAMES_IN_A_FILE: usize = 10_000;

fn main() {
    for (columns, rows) in WINDOWS {
        println!("At {columns}x{rows}:");
        let start_game = || launch("--two-player").size(columns, rows).spawn_game();
        report_cursor_moves(start_game());
        report_idling(start_game());
    }

    println!("From a key to its frame:");
    report_key_times();
    report_learning();
    report_list_of_games();
    report_analysis_board();

    println!("From launch to the first frame (median of {LAUNCHES}):");
    report_launch_times();

    println!("Peak memory:");
    report_memory();

    report_hang_up();
}

/// What the program sent in answer to a key.
struct Cost {
    bytes: usize,
    writes: u64,
}

fn cost_of_key(terminal: &mut Terminal, key: &str) -> Cost {
    let writes_before = write_calls(terminal.id());
    terminal.output.clear();
    terminal.send(key);
    while terminal.read(SILENCE) {}
    Cost { bytes: terminal.output.len(), writes: write_calls(terminal.id()) - writes_before }
}

fn report_cursor_moves(mut terminal: Terminal) {
    let mut costs = cost_of_every_cursor_move(&mut terminal);
    terminal.place(&["b2", "a1", "c1", "a3", "a2", "c2", "b1", "b3"]).catch_up();
    costs.extend(cost_of_every_cursor_move(&mut terminal));

    let fewest_bytes = costs.iter().map(|cost| cost.bytes).min().unwrap();
    let most_bytes = costs.iter().map(|cost| cost.bytes).max().unwrap();
    let most_writes = costs.iter().map(|cost| cost.writes).max().unwrap();
    println!(
        "  a cursor move, over every move on an empty and a nearly full board: \
         {fewest_bytes} to {most_bytes} bytes; most writes for one move: {most_writes}"
    );
}

/// Moves in each direction from each square. The cursor wraps at the edges, so three moves go once
/// around a row or a column, and a step aside leads to the next one.
fn cost_of_every_cursor_move(terminal: &mut Terminal) -> Vec<Cost> {
    const SIDE: usize = 3;
    let mut costs = Vec::new();
    for (along, aside) in [(RIGHT, DOWN), (LEFT, UP), (DOWN, RIGHT), (UP, LEFT)] {
        for _ in 0..SIDE {
            for _ in 0..SIDE {
                costs.push(cost_of_key(terminal, along));
            }
            costs.push(cost_of_key(terminal, aside));
        }
    }
    costs
}

fn report_idling(mut terminal: Terminal) {
    let bytes = cost_of_key(&mut terminal, UNBOUND).bytes;
    println!("  a key that changes nothing: {bytes} bytes");

    terminal.output.clear();
    let cpu_before = cpu_time(terminal.id());
    thread::sleep(IDLE_TIME);
    let cpu = cpu_time(terminal.id()) - cpu_before;
    terminal.read_what_has_come();
    println!("  idle for {IDLE_TIME:?}: {} bytes, {cpu:.1?} of CPU", terminal.output.len());
}

fn report_key_times() {
    let mut terminal = launch("--two-player").spawn_game();
    println!("  a cursor move: {:.2?} (median of {KEY_PRESSES})", cursor_latency(&mut terminal));

    let mut times = Vec::new();
    while times.len() < KEY_PRESSES {
        times.push(key_to_frame(&mut terminal, ENTER, "B2: X"));
        times.push(key_to_frame(&mut terminal, UNDO, "B2: empty"));
    }
    println!("  a mark or an undo, saved first: {:.2?} (median of {KEY_PRESSES})", median(times));
}

/// Times the screens under `Learn`. Every game on record is classic, so on another board Progress
/// has to search the whole record.
fn report_learning() {
    let home = home_with_a_long_record();
    for (board, row, words) in [
        ("classic", "Past games", "Past games: 1 of"),
        ("classic", "Progress", "20 won"),
        ("ultimate", "Progress", "None yet"),
        ("ultimate", "Lessons", "done"),
        ("ultimate", "Today's puzzle", "to play and win"),
    ] {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let mut terminal = launch(&format!("--board {board}")).home(home.path()).spawn_game();
            terminal.choose("Learn").select(row);
            times.push(key_to_frame(&mut terminal, ENTER, words));
        }
        let time = median(times);
        println!(
            "  {row} on {board}, with {GAMES_ON_RECORD} on record: {time:.1?} (median of {RUNS})"
        );
    }
}

fn report_list_of_games() {
    let moves = ";B[hh];W[ii];B[ig];W[jg];B[gi];W[jf];B[jh];W[if];B[gh];W[ih];B[ge];W[hf]";
    let game = format!("(;GM[4]SZ[15]RU[Renju]PB[Ann]PW[Bo]RE[W+R]{moves})\n");
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("games.sgf");
    fs::write(&file, game.repeat(GAMES_IN_A_FILE)).unwrap();

    let list_them = |_| launch_to_frame(launch("review").arg(&file), "Game 1 of");
    let time = median((0..RUNS).map(list_them).collect());
    println!("  a file of {GAMES_IN_A_FILE} games, launch included: {time:.1?} (median of {RUNS})");
}

/// Times a step, a tried move and its first lines, with the board saved before each frame.
fn report_analysis_board() {
    for variations in [0, 100] {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("tree.sgf");
        let record = tree_with_variations(variations);
        fs::write(&file, &record).unwrap();
        let mut terminal = launch("review").arg(&file).spawn_game();
        terminal.wait_for("No mistakes found").send(HOME).wait_for("Move 1, X");

        let (mut steps, mut tries, mut first_lines) = (Vec::new(), Vec::new(), Vec::new());
        for column in 'a'..='o' {
            steps.push(key_to_frame(&mut terminal, STEP_FORWARD, "Move 2, O"));
            terminal.send(&format!("/{column}12")).wait_for(&format!("Square: {column}12"));
            let tried = Instant::now();
            tries.push(key_to_frame(&mut terminal, ENTER, "Move 3, X"));
            terminal.wait_for("depth");
            first_lines.push(tried.elapsed());
            steps.push(key_to_frame(&mut terminal, HOME, "Move 1, X"));
        }
        let [step, tried, lines] = [steps, tries, first_lines].map(median);
        let moves = record.matches(';').count() - 1;
        println!(
            "  a tree of {moves} moves: a step {step:.2?}, a try {tried:.2?}, its lines {lines:.0?}"
        );
    }
}

/// Returns a game of gomoku with one move, and some variations of a hundred moves in its place.
fn tree_with_variations(count: usize) -> String {
    let mut record = "(;GM[4]SZ[15]RU[Freestyle](;B[hh])".to_owned();
    let mut rng = StdRng::seed_from_u64(1);
    for first in Rules::GOMOKU.squares().take(count) {
        let mut game = Game::new(Rules::GOMOKU).after(first).unwrap();
        while game.moves().len() < 100 {
            let next = game.after(game.legal_moves().choose(&mut rng).unwrap()).unwrap();
            if next.outcome().is_none() {
                game = next;
            }
        }
        record += "(";
        for (square, colour) in game.moves().iter().zip(["B", "W"].iter().cycle()) {
            let [column, row] =
                [square.column(), square.row()].map(|index| char::from(b'a' + index));
            record += &format!(";{colour}[{column}{row}]");
        }
        record += ")";
    }
    record + ")"
}

fn report_launch_times() {
    let long_record = home_with_a_long_record();
    let all_keys = home_with_a_whole_keys_toml();

    let mut to_menu = Vec::new();
    let mut with_record = Vec::new();
    let mut with_keys = Vec::new();
    let mut to_game = Vec::new();
    // The kinds of launch are interleaved, so that background load affects them all equally.
    for _ in 0..LAUNCHES {
        to_menu.push(launch_to_frame(launch(""), "Q quit"));
        with_record.push(launch_to_frame(launch("").home(long_record.path()), "Q quit"));
        with_keys.push(launch_to_frame(launch("").home(all_keys.path()), "Q quit"));
        to_game.push(launch_to_frame(launch("--cpu hard"), "Esc menu"));
    }
    println!("  the menu: {:.2?}", median(to_menu));
    println!("  the menu, with {GAMES_ON_RECORD} games on record: {:.2?}", median(with_record));
    println!("  the menu, with a whole keys.toml: {:.2?}", median(with_keys));
    println!("  a game, with --cpu hard: {:.2?}", median(to_game));
}

fn report_memory() {
    let peaks = (0..RUNS).map(|_| peak_kib_with_the_coach(PROGRAM)).collect();
    println!("  classic against Hard with the coach: {} KiB (median of {RUNS})", median(peaks));

    for (board, centre) in [("ultimate", "e5"), ("gomoku", "h8")] {
        let mut terminal = launch(&format!("--cpu hard --board {board} --think 5000")).spawn_game();
        terminal.place(&[centre]).wait_for("Last move: O");
        terminal.send(TIP).wait_for("Tip: ");
        println!("  {board}, after a reply and a tip of 5 s each: {} KiB", peak_kib(terminal.id()));
    }
}

fn report_hang_up() {
    let mut terminal = launch("--two-player").without_signals().spawn_game();
    // The game has to be waiting for a key, as it would be when a real link drops.
    terminal.catch_up();
    let hung_up = Instant::now();
    terminal.hang_up().exit();
    println!("From a hang-up with no SIGHUP to the exit: {:.0?}", hung_up.elapsed());
}

fn home_with_a_long_record() -> TempDir {
    let game = "2026-12-25T09:00:00Z classic random x a1,a2,b1,b2,c1 unassisted win\n";
    let record = format!("tictactoe record 1\n{}", game.repeat(GAMES_ON_RECORD));
    home_with_file(".local/state/tictactoe/record.txt", record.as_bytes())
}

fn home_with_a_whole_keys_toml() -> TempDir {
    let default_keys = Command::new(PROGRAM).args(["keys", "--no-save"]).output().unwrap();
    assert!(default_keys.status.success());
    home_with_file(".config/tictactoe/keys.toml", &default_keys.stdout)
}

fn home_with_file(path_in_home: impl AsRef<Path>, contents: &[u8]) -> TempDir {
    let home = TempDir::new().unwrap();
    let path = home.path().join(path_in_home);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
    home
}
