//! Counts, records and reports each game of a match as it ends.

use std::ops::ControlFlow;

use super::{MatchRecordFile, PlayerName};
use crate::bots::contests::matches::MatchGame;
use crate::bots::contests::scoring::sprt::{self, Verdict};
use crate::bots::{ForfeitReason, MatchTally};
use crate::commands::bots::progress::ProgressBar;
use crate::frontend::bot_log;
use crate::frontend::failure::Failure;
use crate::text::words::{abbreviated, counted, results};

/// A broken bot forfeits every game alike, so only this many of its forfeits are described.
const FORFEITS_TO_DESCRIBE: u64 = 1;
/// The progress bar has to fit on one line.
const NAME_WIDTH_IN_PROGRESS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stopping {
    AfterLastGame,
    /// The match ends early if the sequential test reaches a verdict.
    AtVerdict,
}

pub struct Scorer<'a> {
    pub names: &'a [PlayerName],
    pub tally: MatchTally,
    pub stopping: Stopping,
    pub progress: ProgressBar,
    record: Option<MatchRecordFile>,
}

impl<'a> Scorer<'a> {
    pub fn new(
        names: &'a [PlayerName],
        games: u64,
        stopping: Stopping,
        record: Option<MatchRecordFile>,
    ) -> Self {
        let tally = MatchTally::new(names.len());
        let mut scorer = Self { names, tally, stopping, progress: ProgressBar::new(games), record };
        scorer.show_progress();
        scorer
    }

    /// Takes a game, and returns whether the match is to go on.
    pub fn take(&mut self, game: &MatchGame) -> Result<ControlFlow<()>, Failure> {
        self.check_that_both_can_start(game)?;
        self.tally.count(game);
        if let Some(record) = &mut self.record {
            record.add(game, self.names)?;
        }
        self.describe_forfeit(game);
        self.show_progress();
        match self.verdict() {
            Some(_) => Ok(ControlFlow::Break(())),
            None => Ok(ControlFlow::Continue(())),
        }
    }

    /// Returns the verdict of the sequential test, if there is a test and it has one.
    pub fn verdict(&self) -> Option<Verdict> {
        let pair = self.tally.only_pair()?;
        if self.stopping != Stopping::AtVerdict || pair.too_few_different_games().is_some() {
            return None;
        }
        sprt::verdict(pair.rounds)
    }

    /// A league goes on without a bot that cannot start, but a match of two would mean nothing.
    fn check_that_both_can_start(&self, game: &MatchGame) -> Result<(), Failure> {
        if let Some((seat, forfeit)) = &game.played.forfeit
            && matches!(forfeit.reason, ForfeitReason::CannotStart(_))
            && self.tally.only_pair().is_some()
        {
            let name = self.names[game.pair[*seat]].short();
            return Err(Failure::Failed(format!("{name} {}", forfeit.reason)));
        }
        Ok(())
    }

    fn describe_forfeit(&self, game: &MatchGame) {
        let Some((seat, forfeit)) = &game.played.forfeit else {
            return;
        };
        let player = game.pair[*seat];
        if self.tally.players[player].forfeits <= FORFEITS_TO_DESCRIBE {
            self.progress.clear();
            let name = self.names[player].short();
            let number = self.tally.games;
            let message = format!("{name} forfeits game {number}: it {}", forfeit.explanation());
            bot_log::report_forfeit(&message, &game.played.record.game);
        }
    }

    fn show_progress(&mut self) {
        let remark = match self.tally.only_pair() {
            Some(pair) => {
                let name = abbreviated(self.names[0].short(), NAME_WIDTH_IN_PROGRESS);
                format!("{name} {}", results(pair.results))
            }
            None => {
                let forfeits = self.tally.players.iter().map(|player| player.forfeits).sum();
                format!("{} players, {}", self.names.len(), counted(forfeits, "forfeit"))
            }
        };
        self.progress.show(self.tally.games, &remark);
    }
}
