//! What the release binary costs in bytes, time and memory, seen through a pty.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use support::pty::{Launch, Terminal};
use support::*;

const LAUNCHES: usize = 400;

fn main() {
    for (columns, rows) in [(80, 24), (20, 8)] {
        cursor_moves(columns, rows);
    }
    idling();
    latency();
    first_frame();
    memory();
}

fn two_players(columns: u16, rows: u16) -> Terminal {
    let mut terminal = launch("--two-player").size(columns, rows).spawn();
    terminal.wait_for("Esc menu");
    terminal
}

/// The bytes and the write calls that follow from some keys.
fn cost(terminal: &mut Terminal, keys: &str) -> (usize, u64) {
    let writes = proc_field(terminal.id(), "io", "syscw");
    terminal.output.clear();
    terminal.send(keys);
    while terminal.read(Duration::from_millis(30)) {}
    (terminal.output.len(), proc_field(terminal.id(), "io", "syscw") - writes)
}

/// Every move from every square, on an empty board and on a nearly full one.
fn cursor_moves(columns: u16, rows: u16) {
    let mut terminal = two_players(columns, rows);
    let mut costs = Vec::new();
    for marks in ["", "51374628"] {
        cost(&mut terminal, marks);
        for key in ["ddds", "aaaw", "sssd", "wwwa"].map(|keys| keys.repeat(3)).concat().chars() {
            costs.push(cost(&mut terminal, &key.to_string()));
        }
    }
    let (bytes, writes): (Vec<_>, Vec<_>) = costs.into_iter().unzip();
    let (least, most) = (bytes.iter().min().unwrap(), bytes.iter().max().unwrap());
    let writes = writes.iter().max().unwrap();
    println!("cursor move at {columns}x{rows}: {least} to {most} bytes, at most {writes} write");
}

fn idling() {
    let mut terminal = two_players(80, 24);
    println!("a key that changes nothing: {} bytes", cost(&mut terminal, "x").0);
    let before = cpu_time(terminal.id());
    terminal.read(Duration::from_secs(5));
    let spent = cpu_time(terminal.id()) - before;
    println!("idle for 5 s: {} bytes, {spent:.1?} of CPU", terminal.output.len());
}

fn latency() {
    let mut terminal = two_players(80, 24);
    println!("key to frame, cursor move: {:.2?}", cursor_latency(&mut terminal));
    let marks = [("\r", "B2: X"), ("u", "B2: empty")].into_iter().cycle().take(500);
    let times = marks.map(|(key, text)| key_to_frame(&mut terminal, key, text));
    println!("key to frame, a mark or an undo, saved first: {:.2?}", median(times.collect()));

    let mut terminal = launch("--two-player").without_signals().spawn();
    terminal.wait_for("Esc menu").hang_up();
    let dropped = std::time::Instant::now();
    terminal.exit();
    println!("gone after a hang-up with no SIGHUP: {:.0?}", dropped.elapsed());
}

fn first_frame() {
    let mut build = Command::new(env!("CARGO"));
    assert!(
        build
            .args(["build", "-q", "--release", "--example", "one_box"])
            .status()
            .unwrap()
            .success()
    );
    let one_box = Path::new(PROGRAM).with_file_name("examples/one_box");

    let veteran = tempfile::tempdir().unwrap();
    let state = veteran.path().join(".local/state/tictactoe");
    let game = "2026-12-25T09:00:00Z classic random x a1,a2,b1,b2,c1 unassisted win\n";
    fs::create_dir_all(&state).unwrap();
    fs::write(state.join("record.txt"), format!("tictactoe record 1\n{}", game.repeat(100_000)))
        .unwrap();

    let opening = |_| {
        let mut terminal = launch("").home(veteran.path()).spawn();
        key_to_frame(terminal.wait_for("Q quit"), "www\r", "Past games: 1 of")
    };
    println!("Past games, with 100,000 on record: {:.1?}", median((0..21).map(opening).collect()));

    let typist = tempfile::tempdir().unwrap();
    let config = typist.path().join(".config/tictactoe");
    fs::create_dir_all(&config).unwrap();
    let keys = Command::new(PROGRAM).args(["keys", "--no-save"]).output().unwrap();
    fs::write(config.join("keys.toml"), keys.stdout).unwrap();

    // Interleaved, so that a busy moment falls on all alike.
    let mut times = [(); 5].map(|()| Vec::new());
    for _ in 0..LAUNCHES {
        let launches = [
            (Launch::new(&one_box), "┘"),
            (launch(""), "Q quit"),
            (launch("").home(veteran.path()), "Q quit"),
            (launch("").home(typist.path()), "Q quit"),
            (launch("--cpu hard"), "Esc menu"),
        ];
        for ((launch, last_drawn), times) in launches.into_iter().zip(&mut times) {
            let mut terminal = launch.spawn();
            times.push(arrival_of(&mut terminal, last_drawn) - terminal.started);
        }
    }
    let medians = times.map(median);
    let names = [
        "one box",
        "the menu",
        "the menu with 100,000 games on record",
        "the menu with a whole keys.toml",
        "--cpu hard",
    ];
    for (name, time) in names.into_iter().zip(medians) {
        println!("first frame, {name}: {time:.2?}, {:.2} times", time.div_duration_f64(medians[0]));
    }
}

fn memory() {
    println!(
        "peak memory, classic against Hard with the coach: {} KiB",
        peak_kib_with_the_coach(PROGRAM)
    );
    for board in ["ultimate", "gomoku"] {
        let mut terminal = launch(&format!("--cpu hard --board {board} --think 5000")).spawn();
        terminal
            .wait_for("Your turn")
            .send("\r")
            .wait_for("Last move: O")
            .send("t")
            .wait_for("Tip: ");
        println!("peak memory, {board} with 5 s searches: {} KiB", peak_kib(terminal.id()));
    }
}
