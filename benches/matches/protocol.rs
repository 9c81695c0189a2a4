//! The lines of text in which a rival program is asked for a move, and in which it answers.

use std::fmt::Write;
use std::time::Duration;

use clap::ValueEnum;
use tictactoe::{Rules, Square};

#[derive(Clone, Copy, ValueEnum)]
pub enum Protocol {
    /// The protocol of the Gomocup tournament, for gomoku
    Gomocup,
    /// The match mode of the crossfish engine, for Ultimate
    Crossfish,
    /// The `analyze` command of another build of this game
    Analyze,
}

impl Protocol {
    /// Returns the arguments that the rival is started with.
    pub fn arguments(self, rules: Rules, time: Duration) -> Vec<String> {
        let line = match self {
            Self::Gomocup => String::new(),
            Self::Crossfish => "match".to_string(),
            Self::Analyze => {
                format!("analyze --json --board {rules} --think {} -", time.as_millis())
            }
        };
        line.split_whitespace().map(String::from).collect()
    }

    /// Returns the request for a move after `moves`, of which the rival knows the first `known`.
    pub fn request(self, moves: &[Square], known: usize, time: Duration) -> String {
        let mut request = String::new();
        match self {
            Self::Gomocup => {
                request.push_str("BOARD\n");
                for (index, square) in moves.iter().enumerate() {
                    // The rival's own stones are owned by 1, and ours, such as the last, by 2.
                    let owner = 1 + (moves.len() - index) % 2;
                    writeln!(request, "{},{},{owner}", square.column(), square.row()).unwrap();
                }
                request.push_str("DONE");
            }
            Self::Crossfish => {
                for square in &moves[known..] {
                    let board = square.row() / 3 * 3 + square.column() / 3;
                    let cell = square.row() % 3 * 3 + square.column() % 3;
                    writeln!(request, "APPLY {board} {cell}").unwrap();
                }
                write!(request, "GO {}", time.as_millis()).unwrap();
            }
            Self::Analyze => {
                for square in moves {
                    write!(request, "{square} ").unwrap();
                }
            }
        }
        request
    }

    /// Returns the move in a line of the rival's output, or `None` if the line says something else.
    pub fn read_move(self, line: &str) -> Option<Square> {
        match self {
            Self::Gomocup => {
                let (column, row) = two_numbers(line)?;
                Square::new(column, row)
            }
            Self::Crossfish => {
                let (board, cell) = two_numbers(line)?;
                Square::new(board % 3 * 3 + cell % 3, board / 3 * 3 + cell / 3)
            }
            Self::Analyze => {
                let answer: serde_json::Value = serde_json::from_str(line).ok()?;
                answer["best"][0].as_str()?.parse().ok()
            }
        }
    }
}

fn two_numbers(line: &str) -> Option<(u8, u8)> {
    let (first, second) = line.split_once([',', ' '])?;
    Some((first.parse().ok()?, second.parse().ok()?))
}
