//! Whether a league of fast bots keeps every core busy, and its memory flat.

mod support;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

use support::{PROGRAM, resident_kib};

const BOTS: usize = 30;
const GAMES_PER_PAIR: usize = 20;
const GAMES: usize = BOTS * (BOTS - 1) / 2 * GAMES_PER_PAIR;
const LEVELS: [&str; 4] = ["random", "easy", "medium", "hard"];
/// Memory is read once each of these shares of the games has been played.
const PERCENTAGES: [usize; 3] = [10, 50, 90];
const POLL_INTERVAL: Duration = Duration::from_millis(100);

fn main() {
    let folder = TempDir::new().unwrap();
    let record = folder.path().join("games.txt");
    let mut command = Command::new(PROGRAM);
    command.args(["match", "--no-save", "--games", &GAMES_PER_PAIR.to_string(), "--record"]);
    command.arg(&record).stdout(Stdio::null());
    for (number, level) in (1..=BOTS).zip(LEVELS.iter().cycle()) {
        let engine = format!("'{PROGRAM}' engine codingame --board classic --cpu {level}");
        command.arg(format!("bot{number}=codingame:{engine} --seed {number}"));
    }

    let started = Instant::now();
    let before = CpuTicks::now();
    let mut league = command.spawn().unwrap();
    let games_played = || fs::read_to_string(&record).map_or(0, |text| text.lines().count());
    for percent in PERCENTAGES {
        while games_played() < GAMES * percent / 100 {
            assert!(league.try_wait().unwrap().is_none(), "the league has ended early");
            thread::sleep(POLL_INTERVAL);
        }
        println!("after {percent}% of the games: {} KiB", resident_kib(league.id()));
    }
    assert!(league.wait().unwrap().success());

    let after = CpuTicks::now();
    let busy = 100 - 100 * (after.idle - before.idle) / (after.all - before.all);
    println!("{GAMES} games in {:.1?}, with the cores {busy}% busy", started.elapsed());
}

/// How all the cores together have spent their time since the machine started.
struct CpuTicks {
    idle: u64,
    all: u64,
}

impl CpuTicks {
    fn now() -> Self {
        const IDLE_COLUMN: usize = 3;
        let statistics = fs::read_to_string("/proc/stat").expect("Linux's /proc");
        let columns = statistics.lines().next().unwrap().split_whitespace().skip(1);
        let ticks: Vec<u64> = columns.map(|column| column.parse().unwrap()).collect();
        Self { idle: ticks[IDLE_COLUMN], all: ticks.iter().sum() }
    }
}
