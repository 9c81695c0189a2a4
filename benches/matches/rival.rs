//! Another program, spoken to through its standard input and output.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use tictactoe::{Game, Rules, Square};

#[derive(Clone, Copy)]
enum Protocol {
    Gomocup,
    Crossfish,
    Analyze,
}

pub struct Rival {
    protocol: Protocol,
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
    rules: Rules,
    millis: u128,
    /// How many moves of this game it has been told of, or made.
    known: usize,
    /// The plies to the win that it announced with its last move, if it did.
    pub claim: Option<usize>,
}

impl Rival {
    pub fn start(protocol: &str, program: &str, rules: Rules, time: Duration) -> Self {
        let millis = time.as_millis();
        let (protocol, arguments) = match protocol {
            "gomocup" => (Protocol::Gomocup, String::new()),
            "crossfish" => (Protocol::Crossfish, "match".into()),
            "analyze" => {
                (Protocol::Analyze, format!("analyze --json --board {rules} --think {millis} -"))
            }
            other => panic!("{other} is not gomocup, crossfish or analyze"),
        };
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().expect("the rival starts");
        let answers = BufReader::new(child.stdout.take().expect("a pipe")).lines();
        Self { protocol, child, answers, rules, millis, known: 0, claim: None }
    }

    pub fn new_game(&mut self) {
        self.known = 0;
        match self.protocol {
            Protocol::Gomocup => {
                self.say(&format!("START {}", self.rules.width()));
                self.answer(|line| (line == "OK").then_some(()));
                self.say(&format!("INFO rule 0\nINFO timeout_match 100000000\nINFO time_left 100000000\nINFO timeout_turn {}", self.millis));
            }
            Protocol::Crossfish => self.say("NEW"),
            Protocol::Analyze => {}
        }
    }

    /// Its move, and the time that it took.
    pub fn choose(&mut self, game: &Game) -> (Square, Duration) {
        let moves = game.moves();
        let request: String = match self.protocol {
            Protocol::Gomocup => {
                // Its own stones are 1, and ours 2.
                let stone = |(count, at): (usize, &Square)| {
                    format!("{},{},{}\n", at.column(), at.row(), 1 + (moves.len() - count) % 2)
                };
                format!("BOARD\n{}DONE", String::from_iter(moves.iter().enumerate().map(stone)))
            }
            Protocol::Crossfish => {
                let apply = |at: &Square| {
                    format!(
                        "APPLY {} {}\n",
                        at.row() / 3 * 3 + at.column() / 3,
                        at.row() % 3 * 3 + at.column() % 3
                    )
                };
                format!(
                    "{}GO {}",
                    String::from_iter(moves[self.known..].iter().map(apply)),
                    self.millis
                )
            }
            Protocol::Analyze => moves.iter().map(|square| format!("{square} ")).collect(),
        };
        self.known = moves.len() + 1;
        self.say(&request);
        let (started, protocol) = (Instant::now(), self.protocol);
        let mut claim = None;
        let square = self.answer(|line| {
            if let Some((_, rest)) = line.split_once("Eval ") {
                claim =
                    rest.strip_prefix("+M").and_then(|rest| rest.split(' ').next()?.parse().ok());
            }
            let numbers =
                line.split([',', ' ']).map(|part| part.parse().ok()).collect::<Option<Vec<u8>>>();
            match (protocol, numbers.as_deref()) {
                (Protocol::Gomocup, Some(&[column, row])) => Square::new(column, row),
                (Protocol::Crossfish, Some(&[board, cell])) => {
                    Square::new(board % 3 * 3 + cell % 3, board / 3 * 3 + cell / 3)
                }
                _ => serde_json::from_str::<serde_json::Value>(line).ok()?["best"][0]
                    .as_str()?
                    .parse()
                    .ok(),
            }
        });
        self.claim = claim;
        (square, started.elapsed())
    }

    fn say(&mut self, text: &str) {
        // Some programs drop a command that comes in the instant after their move.
        std::thread::sleep(Duration::from_millis(3));
        let input = self.child.stdin.as_mut().expect("a pipe");
        input.write_all(format!("{text}\n").as_bytes()).expect("the rival listens");
    }

    /// Passes over its chatter.
    fn answer<T>(&mut self, mut read: impl FnMut(&str) -> Option<T>) -> T {
        self.answers.find_map(|line| read(line.ok()?.trim())).expect("the rival answers")
    }
}

impl Drop for Rival {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
