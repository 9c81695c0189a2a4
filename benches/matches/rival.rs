//! Another program that plays the game, run as a child process and spoken to through its standard
//! input and output.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tictactoe::{Game, Rules, Square};

use crate::protocol::Protocol;

/// Some programs drop a command that comes in the instant after their move.
const PAUSE_BEFORE_A_COMMAND: Duration = Duration::from_millis(3);

/// Gomocup wants a time for the whole match too. This many milliseconds never run out.
const ENDLESS_MATCH: u64 = 100_000_000;

pub struct Rival {
    protocol: Protocol,
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    rules: Rules,
    time_per_move: Duration,
    /// How many moves of this game the rival has made or been told of.
    known_moves: usize,
}

pub struct RivalReply {
    pub square: Square,
    /// How long the rival took.
    pub time: Duration,
    /// The plies to the win that the rival announced with this move, if it announced one.
    pub wins_in: Option<usize>,
}

impl Rival {
    pub fn start(
        protocol: Protocol,
        program: &Path,
        rules: Rules,
        time_per_move: Duration,
    ) -> Self {
        let mut child = Command::new(program)
            .args(protocol.arguments(rules, time_per_move))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("the rival starts");
        let output = BufReader::new(child.stdout.take().expect("a pipe")).lines();
        Self { protocol, child, output, rules, time_per_move, known_moves: 0 }
    }

    pub fn new_game(&mut self) {
        self.known_moves = 0;
        match self.protocol {
            Protocol::Gomocup => {
                self.say(&format!("START {}", self.rules.width()));
                while self.read_line() != "OK" {}
                // Rule 0 is freestyle, where five or more in a row win.
                self.say("INFO rule 0");
                self.say(&format!("INFO timeout_match {ENDLESS_MATCH}"));
                self.say(&format!("INFO time_left {ENDLESS_MATCH}"));
                self.say(&format!("INFO timeout_turn {}", self.time_per_move.as_millis()));
            }
            Protocol::Crossfish => self.say("NEW"),
            Protocol::Analyze => {}
        }
    }

    /// Asks for the rival's move, and waits for it.
    pub fn choose(&mut self, game: &Game) -> RivalReply {
        let request = self.protocol.request(game.moves(), self.known_moves, self.time_per_move);
        self.known_moves = game.moves().len() + 1;
        self.say(&request);

        let started = Instant::now();
        let mut wins_in = None;
        loop {
            let line = self.read_line();
            if let Some((_, evaluation)) = line.split_once("Eval ") {
                wins_in = plies_to_win(evaluation);
            }
            if let Some(square) = self.protocol.read_move(&line) {
                return RivalReply { square, time: started.elapsed(), wins_in };
            }
        }
    }

    fn say(&mut self, command: &str) {
        thread::sleep(PAUSE_BEFORE_A_COMMAND);
        let input = self.child.stdin.as_mut().expect("a pipe");
        input.write_all(format!("{command}\n").as_bytes()).expect("the rival listens");
    }

    fn read_line(&mut self) -> String {
        let line = self.output.next().expect("the rival answers").expect("the answer is text");
        line.trim().to_string()
    }
}

impl Drop for Rival {
    fn drop(&mut self) {
        // Either call fails only if the rival has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Reads an evaluation such as `+M13`, which is how the Rapfi engine announces a win in 13 plies.
fn plies_to_win(evaluation: &str) -> Option<usize> {
    let first_word = evaluation.split(' ').next()?;
    first_word.strip_prefix("+M")?.parse().ok()
}
