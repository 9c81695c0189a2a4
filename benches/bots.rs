//! What the referee adds to a bot's move, whether `engine` keeps to its time, and how fast and how
//! well `examine` places a player on the ladder.
//!
//! `cargo bench --bench bots -- GAMES` sets the number of games for the second part.
//! `cargo bench --bench bots -- placement TRIALS [BOARD...]` runs only the third, and places each
//! rung that many times.

#[path = "support/opening.rs"]
mod opening;
mod support;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::Value;
use tempfile::TempDir;
use tictactoe::{Budget, Game, Level, Mark, Rules, Square, cpu_move};

use opening::random_opening;
use support::PROGRAM;

const REFEREED_GAMES: usize = 200;
const TIMED_GAMES: u64 = 1000;
const OPENING_MOVES: u64 = 4;
const TIME_FOR_A_MOVE: Duration = Duration::from_millis(100);

const PLACEMENT_BOARDS: [&str; 3] = ["ultimate", "gomoku", "renju"];
const HIGHEST_RUNG_PLACED: u64 = 15;

/// Each of Gomocup's rules, with its number.
const RULES: [(Rules, u8); 5] = [
    (Rules::GOMOKU, 0),
    (Rules::STANDARD, 1),
    (Rules::RENJU, 4),
    (Rules::CARO_FREE, 8),
    (Rules::CARO, 9),
];

fn main() {
    let is_given = |word: &str| std::env::args().any(|argument| argument == word);
    let count = std::env::args().find_map(|word| word.parse().ok());
    let mut trials = 1;
    if is_given("placement") {
        trials = count.unwrap_or(trials);
    } else {
        measure_referee("codingame", "ultimate");
        measure_referee("gomocup", "gomoku");
        measure_engine(count.unwrap_or(TIMED_GAMES));
    }

    let is_any_board_given = PLACEMENT_BOARDS.into_iter().any(is_given);
    for board in PLACEMENT_BOARDS {
        if is_given(board) || !is_any_board_given {
            measure_placement(board, trials);
        }
    }
}

/// Places each rung, as a bot in a process of its own, and compares the result with its number.
fn measure_placement(board: &str, trials: u64) {
    let protocol = if board == "ultimate" { "codingame" } else { "gomocup" };
    let mut errors = Vec::new();
    let mut slowest = Duration::ZERO;
    for rung in 1..=HIGHEST_RUNG_PLACED {
        let bot = format!("{protocol}:'{PROGRAM}' engine {protocol} --cpu ladder:{rung}");
        let bot = format!("{bot} --board {board}");
        for _ in 0..trials {
            let started = Instant::now();
            let output = Command::new(PROGRAM)
                .args(["examine", &bot, "--board", board, "--json", "--no-save"])
                .output()
                .unwrap();
            slowest = slowest.max(started.elapsed());
            assert!(output.status.success(), "{output:?}");
            let verdict: Value = serde_json::from_slice(&output.stdout).unwrap();
            errors.push(verdict["rung"].as_u64().unwrap().abs_diff(rung));
        }
    }
    let within = |rungs| errors.iter().filter(|&&error| error <= rungs).count();
    println!(
        "{board}: of {} placements, {} were exact, {} within one rung and {} within two; \
         the slowest took {slowest:.1?}",
        errors.len(),
        within(0),
        within(1),
        within(2),
    );
}

/// Matches two bots that hardly think. The whole time is charged to the referee, though it includes
/// starting the bots and their own work, so the figure is an upper bound.
fn measure_referee(protocol: &str, board: &str) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("openings"), "e5").unwrap();
    let bot = format!("{protocol}:'{PROGRAM}' engine {protocol} --cpu random --board {board}");

    let started = Instant::now();
    let output = Command::new(PROGRAM)
        .args(["match", &bot, &bot, "--board", board, "--games", &REFEREED_GAMES.to_string()])
        .args(["--openings", "openings", "--record", "games", "--no-save"])
        .current_dir(folder.path())
        .output()
        .unwrap();
    let time = started.elapsed();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");

    let record = fs::read_to_string(folder.path().join("games")).unwrap();
    let moves = record.split_whitespace().filter(|word| word.parse::<Square>().is_ok()).count();
    let games_at_once = std::thread::available_parallelism().unwrap().get();
    let each = time * games_at_once as u32 / moves as u32;
    println!("{protocol} on {board}: at most {each:.1?} a move, over {moves} moves");
}

/// Plays `engine gomocup` against Easy, under each rule in turn, with a new process for each game.
fn measure_engine(games: u64) {
    let mut times = Vec::new();
    for seed in 0..games {
        let (rules, rule_number) = RULES[seed as usize % RULES.len()];
        let engines_mark = if seed % 2 == 0 { Mark::X } else { Mark::O };
        let mut brain = Brain::start(rule_number);
        let mut game =
            random_opening(rules, OPENING_MOVES, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        while let Some(mover) = game.to_move() {
            let square = if mover == engines_mark {
                let asked = Instant::now();
                let square = brain.choose(&game);
                times.push(asked.elapsed());
                square
            } else {
                cpu_move(&game, Level::Easy, seed, &Budget::default()).unwrap()
            };
            game.play(square).unwrap();
        }
    }
    let late = times.iter().filter(|&&time| time > TIME_FOR_A_MOVE).count();
    let slowest = times.iter().max().unwrap();
    println!(
        "{games} games: {late} of {} moves were late; the slowest took {slowest:.1?}",
        times.len()
    );
}

struct Brain(Child);

impl Brain {
    fn start(rule_number: u8) -> Self {
        let mut command = Command::new(PROGRAM);
        command.args(["engine", "gomocup"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut brain = Self(command.spawn().unwrap());
        let time = TIME_FOR_A_MOVE.as_millis();
        let answer =
            brain.ask(&format!("INFO rule {rule_number}\nINFO timeout_turn {time}\nSTART 15\n"));
        assert_eq!(answer, "OK");
        brain
    }

    fn choose(&mut self, game: &Game) -> Square {
        let mut request = "BOARD\n".to_owned();
        for &square in game.moves() {
            let owner = if game.mark_at(square) == game.to_move() { 1 } else { 2 };
            request += &format!("{},{},{owner}\n", square.column(), square.row());
        }
        let answer = self.ask(&(request + "DONE\n"));
        let (column, row) = answer.split_once(',').unwrap();
        Square::new(column.parse().unwrap(), row.parse().unwrap()).unwrap()
    }

    fn ask(&mut self, request: &str) -> String {
        self.0.stdin.as_mut().unwrap().write_all(request.as_bytes()).unwrap();
        let mut answer = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
        answer.trim().to_owned()
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        // `wait` closes the child's stdin, which makes it exit.
        let _ = self.0.wait();
    }
}
