//! The JSON of `analyze`.

use serde::Serialize;
use tictactoe::{Analysis, Game, Value};

use super::{Fraction, names_of};
use crate::text::fouls::forbidden_points;
use crate::text::words::lower;

/// The answer of `analyze -` to a line that it cannot parse.
#[derive(Serialize)]
pub struct ErrorReport {
    pub error: String,
}

/// The answer of `analyze`.
#[derive(Serialize)]
pub struct AnalysisReport {
    board: String,
    to_move: Option<String>,
    exact: bool,
    result: Option<String>,
    plies: Option<u16>,
    best: Vec<String>,
    chance: Option<Fraction>,
    line: Vec<String>,
    depth: u16,
    forced: Option<ForcedWin>,
    moves: Vec<AnalyzedMove>,
    forbidden: Vec<ForbiddenPoint>,
}

#[derive(Serialize)]
struct ForbiddenPoint {
    square: String,
    kind: String,
}

#[derive(Serialize)]
struct ForcedWin {
    winner: String,
    within: u16,
}

#[derive(Serialize)]
struct AnalyzedMove {
    square: String,
    result: Option<String>,
    plies: Option<u16>,
    chance: Option<Fraction>,
    line: Option<Vec<String>>,
}

impl AnalysisReport {
    pub fn new(game: &Game, analysis: &Analysis) -> Self {
        let forced = analysis.forced().map(|forced| ForcedWin {
            winner: forced.winner().to_string(),
            within: forced.within(),
        });
        let moves = analysis.moves().map(|(square, value)| AnalyzedMove {
            square: lower(square),
            result: result_of(value),
            plies: value.map(Value::plies),
            chance: analysis.chance_of(square).map(Fraction),
            line: analysis.lines().find(|line| line[0] == square).map(names_of),
        });
        let forbidden = forbidden_points(game).into_iter().map(|(square, foul)| ForbiddenPoint {
            square: lower(square),
            kind: foul.to_string().replace(' ', "-"),
        });
        Self {
            board: game.rules().to_string(),
            to_move: game.to_move().map(|mark| mark.to_string()),
            exact: analysis.is_exact(),
            result: result_of(analysis.value()),
            plies: analysis.value().map(Value::plies),
            best: names_of(analysis.best()),
            chance: analysis.chance().map(Fraction),
            line: names_of(analysis.line()),
            depth: analysis.depth(),
            forced,
            moves: moves.collect(),
            forbidden: forbidden.collect(),
        }
    }
}

fn result_of(value: Option<Value>) -> Option<String> {
    value.map(|value| value.outcome().to_string())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};
    use tictactoe::{Engine, Outcome};

    use super::AnalysisReport;
    use crate::coach::testing::{NODE_COUNTS, Solved, nodes, solved_positions};
    use crate::formats::import::moves_line;

    /// Checks the `result`, `plies` and `chance` of a position or of a move against the truth.
    fn assert_claims_are_true(claims: &Json, truth: &Json, case: &str) {
        let chance = claims["chance"].as_f64();
        if matches!(chance, Some(0.0 | 0.5 | 1.0)) {
            assert_eq!(claims["chance"], truth["chance"], "{case}");
        }
        assert_eq!(claims["result"].is_null(), claims["plies"].is_null(), "{case}");
        if !claims["result"].is_null() {
            assert_eq!(claims["result"], truth["result"], "{case}");
            assert_eq!(claims["chance"], truth["chance"], "{case}");
        }
    }

    fn assert_forced_win_is_true(report: &Json, solved: &Solved, case: &str) {
        let forced = &report["forced"];
        if forced.is_null() {
            assert!(report["result"].is_null() || report["result"] == "draw", "{case}");
            return;
        }
        let value = solved.truth.value().unwrap();
        let Outcome::Win(winner) = value.outcome() else {
            panic!("a drawn position has a forced win: {case}");
        };
        assert_eq!(forced["winner"], winner.to_string(), "{case}");
        assert!(forced["within"].as_u64().unwrap() >= value.plies().into(), "{case}");
        assert_eq!(report["chance"], u8::from(report["to_move"] == forced["winner"]), "{case}");
    }

    #[test]
    fn whatever_an_analysis_claims_is_true_and_its_fields_agree() {
        for solved in solved_positions() {
            let game = &solved.game;
            let truth = json!(AnalysisReport::new(game, &solved.truth));
            for count in NODE_COUNTS {
                let analysis = Engine::default().analyze(game, 1, &nodes(count), |_| {});
                let report = json!(AnalysisReport::new(game, &analysis));
                let case = format!("{} with {count} nodes: {report}", moves_line(game));

                assert!(report["chance"].is_number(), "{case}");
                assert!(report["best"].as_array().unwrap().contains(&report["line"][0]), "{case}");
                assert_claims_are_true(&report, &truth, &case);
                assert_forced_win_is_true(&report, &solved, &case);
                for index in 0..game.legal_moves().count() {
                    assert_claims_are_true(&report["moves"][index], &truth["moves"][index], &case);
                }
            }
        }
    }
}
