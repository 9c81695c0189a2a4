//! What `club games --json` and `club standings --json` say, as each member's results.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::home::Home;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Results {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
}

impl Results {
    pub fn games(self) -> u64 {
        self.wins + self.losses + self.draws
    }
}

/// Returns the finished games between people, the newest first.
pub fn games(home: &Home) -> Vec<Value> {
    json_lines(home, "club games --json")
}

pub fn standings(home: &Home) -> Vec<Value> {
    json_lines(home, "club standings --json")
}

fn json_lines(home: &Home, arguments: &str) -> Vec<Value> {
    let output = home.run(arguments).success();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Returns the results of everyone who has played, having checked that the ratings count just the
/// games that are listed. All games must be rated and on one board, and none may end meanwhile.
#[track_caller]
pub fn agreed_results(home: &Home) -> BTreeMap<String, Results> {
    let by_games = results_by_games(home);
    assert_eq!(results_by_standings(home), by_games);
    by_games
}

fn results_by_games(home: &Home) -> BTreeMap<String, Results> {
    let mut by_name: BTreeMap<String, Results> = BTreeMap::new();
    for game in games(home) {
        for mark in ["X", "O"] {
            let name = game["names"][mark].as_str().unwrap();
            let results = by_name.entry(name.into()).or_default();
            match game["result"].as_str().unwrap() {
                "draw" => results.draws += 1,
                winner if winner == mark => results.wins += 1,
                _ => results.losses += 1,
            }
        }
    }
    by_name
}

fn results_by_standings(home: &Home) -> BTreeMap<String, Results> {
    let mut by_name = BTreeMap::new();
    for line in standings(home) {
        let count = |field: &str| line[field].as_u64().unwrap();
        let results =
            Results { wins: count("wins"), losses: count("losses"), draws: count("draws") };
        assert_eq!(count("games"), results.games());
        by_name.insert(line["name"].as_str().unwrap().into(), results);
    }
    by_name
}
