//! All the JSON that the commands print. Other programs rely on these fields, so a field may be
//! added, but never renamed or removed. `docs/command-line.md` says what each one holds.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use tictactoe::{Analysis, Game, Mark, Square, Value};

use crate::bots::MatchTally;
use crate::bots::contests::examination::Findings;
use crate::club::Ranking;
use crate::coach::{Chance, Puzzle, Review};
use crate::formats::import::Imported;
use crate::play::{GameRecord, Ladder, Seat, Stats};
use crate::text::fouls::forbidden_points;
use crate::text::time::rfc3339;
use crate::text::words::lower;

/// Writes a report as one line.
pub fn write_line(out: &mut impl Write, report: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, report)?;
    writeln!(out)
}

/// An expected score from 0 to 1. A win or a loss is written as a whole number.
struct Fraction(f64);

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            0.0 => serializer.serialize_u8(0),
            1.0 => serializer.serialize_u8(1),
            fraction => serializer.serialize_f64(fraction),
        }
    }
}

fn names_of(squares: &[Square]) -> Vec<String> {
    squares.iter().map(lower).collect()
}

fn result_of(value: Option<Value>) -> Option<String> {
    value.map(|value| value.outcome().to_string())
}

/// The score of a match, from A's side.
#[derive(Serialize)]
pub struct MatchReport {
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    score: Option<f64>,
    error: Option<f64>,
    forfeits: [u64; 2],
}

impl MatchReport {
    pub fn new(tally: &MatchTally) -> Self {
        let to_three_places = |number: f64| (number * 1000.0).round() / 1000.0;
        Self {
            games: tally.results.games(),
            wins: tally.results.wins(Seat::First),
            draws: tally.results.draws(),
            losses: tally.results.wins(Seat::Second),
            score: tally.score().map(to_three_places),
            error: tally.error().map(to_three_places),
            forfeits: tally.forfeits,
        }
    }
}

/// The verdict of `examine`.
#[derive(Serialize)]
pub struct ExaminationReport {
    can_lose: bool,
    missed_wins: usize,
    example: Option<Vec<String>>,
}

impl ExaminationReport {
    pub fn new(findings: &Findings) -> Self {
        Self {
            can_lose: findings.shortest_loss.is_some(),
            missed_wins: findings.missed_wins.len(),
            example: findings.shortest_loss.as_ref().map(|lost| names_of(lost.game.moves())),
        }
    }
}

/// The answer of `analyze -` to a line that it cannot read.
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

/// The players' names, by their marks.
#[derive(Serialize)]
#[serde(rename_all = "UPPERCASE")]
struct PlayerNames {
    x: Option<String>,
    o: Option<String>,
}

impl PlayerNames {
    fn of(game: &Imported) -> Self {
        let name_of = |mark| game.names.of(mark).map(ToString::to_string);
        Self { x: name_of(Mark::X), o: name_of(Mark::O) }
    }
}

/// Returns the winner's mark or `draw`, or `None` for an unfinished game.
fn result_of_game(game: &Imported) -> Option<String> {
    match game.ending?.winner {
        Some(mark) => Some(mark.to_string()),
        None => Some("draw".to_owned()),
    }
}

fn cause_of_ending(game: &Imported) -> Option<String> {
    Some(lower(game.ending?.cause?))
}

/// The answer of `review`.
#[derive(Serialize)]
pub struct ReviewReport {
    board: String,
    result: Option<String>,
    moves: Vec<ReviewedMove>,
    ending: Option<String>,
    names: PlayerNames,
}

#[derive(Serialize)]
struct ReviewedMove {
    square: String,
    chance: Option<Fraction>,
    verdict: Option<String>,
    better: Option<String>,
}

impl ReviewReport {
    pub fn new(review: &Review) -> Self {
        let mut moves = Vec::new();
        for (index, square) in review.moves.iter().enumerate() {
            let blamed = review.judged(index).filter(|judged| judged.verdict.is_some());
            let verdict = blamed.as_ref().and_then(|judged| judged.verdict);
            let better = blamed.and_then(|judged| judged.better);
            moves.push(ReviewedMove {
                square: lower(square),
                chance: review.chance(index + 1).map(Chance::fraction).map(Fraction),
                verdict: verdict.map(|verdict| verdict.to_string()),
                better: better.map(|better| lower(better.tip.square)),
            });
        }
        let game = review.to_imported();
        Self {
            board: review.game.rules().to_string(),
            result: result_of_game(&game),
            moves,
            ending: cause_of_ending(&game),
            names: PlayerNames::of(&game),
        }
    }
}

/// The answer of `puzzle`.
#[derive(Serialize)]
pub struct PuzzleReport {
    board: String,
    moves: Vec<String>,
    wins_in: u16,
    solutions: Vec<String>,
}

impl PuzzleReport {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            board: puzzle.game.rules().to_string(),
            moves: names_of(puzzle.game.moves()),
            wins_in: puzzle.wins_in,
            solutions: names_of(&puzzle.solutions),
        }
    }
}

/// One line of the answer of `games`.
#[derive(Serialize)]
pub struct GameReport {
    board: String,
    result: Option<String>,
    moves: Vec<String>,
    time: Option<String>,
    opponent: String,
    you: String,
    assisted: bool,
    ending: Option<String>,
    names: PlayerNames,
}

impl GameReport {
    pub fn new(record: &GameRecord) -> Self {
        let game = Imported::from(record);
        Self {
            board: record.game.rules().to_string(),
            result: result_of_game(&game),
            moves: names_of(record.game.moves()),
            time: record.time.map(rfc3339),
            opponent: record.player(Seat::Second).to_string(),
            you: record.first_mark.to_string(),
            assisted: record.assisted,
            ending: cause_of_ending(&game),
            names: PlayerNames::of(&game),
        }
    }
}

/// The answer of `stats`.
#[derive(Serialize)]
pub struct StatsReport {
    pub games: u64,
    pub breakdown: Vec<StatsRow>,
    pub ladder: Vec<LadderRow>,
}

/// The player's place on one board's ladder.
#[derive(Serialize)]
pub struct LadderRow {
    pub board: String,
    pub rung: u8,
    pub best: u8,
}

/// The games on one board against one opponent. Wins and losses are those of the first seat.
#[derive(Serialize)]
pub struct StatsRow {
    pub board: String,
    pub opponent: String,
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    pub assisted: u64,
}

impl StatsReport {
    pub fn new(stats: &Stats, ladder: &Ladder) -> Self {
        let mut breakdown = Vec::new();
        for (rules, opponent, totals) in stats.by_opponent() {
            breakdown.push(StatsRow {
                board: rules.to_string(),
                opponent: opponent.to_string(),
                games: totals.score.games(),
                wins: totals.score.wins(Seat::First),
                losses: totals.score.wins(Seat::Second),
                draws: totals.score.draws(),
                assisted: totals.assisted,
            });
        }
        let ladder = ladder.boards.iter().map(|(rules, progress)| LadderRow {
            board: rules.to_string(),
            rung: progress.rung.number(),
            best: progress.best.number(),
        });
        let games = breakdown.iter().map(|row| row.games).sum();
        Self { games, breakdown, ladder: ladder.collect() }
    }
}

/// One line of `club standings`.
#[derive(Serialize)]
pub struct RankingReport {
    name: String,
    board: String,
    rating: i64,
    deviation: i64,
    games: u64,
    wins: u64,
    losses: u64,
    draws: u64,
}

impl RankingReport {
    pub fn new(Ranking { name, rules, rating, .. }: &Ranking) -> Self {
        Self {
            name: name.to_string(),
            board: rules.to_string(),
            rating: rating.rounded(),
            deviation: rating.deviation.round() as i64,
            games: rating.score.games(),
            wins: rating.score.wins(Seat::First),
            losses: rating.score.wins(Seat::Second),
            draws: rating.score.draws(),
        }
    }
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
