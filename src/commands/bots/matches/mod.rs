//! `tictactoe match` plays a match between two players or a league among more, and prints the
//! result.

mod names;
mod openings;
mod record;
mod scorer;
mod summary;
mod tables;

use std::io::{self, Write};
use std::path::Path;

use tictactoe::{Game, Rules};

use super::{conditions_for, interruptible};
use crate::bots::contests::matches::Match;
use crate::bots::{self, PlayerSpec};
use crate::cli::{Cli, MatchFlags, OpeningsFlag};
use crate::commands::json::{self, MatchReport};
use crate::frontend::bot_log;
use crate::frontend::failure::{Failure, warn};
use crate::play::Cpu;
use names::PlayerName;
use record::MatchRecordFile;
use scorer::{Scorer, Stopping};

/// Plays the match. If it is interrupted, the result so far is printed.
pub fn play_match(cli: &Cli, flags: &MatchFlags) -> Result<(), Failure> {
    let names = PlayerName::for_each(&flags.players)?;
    let players: Vec<_> = flags.players.iter().map(|player| player.spec.clone()).collect();
    if players.len() < 2 {
        return Err(Failure::Usage("a match needs two players, or more for a league".into()));
    }
    if flags.sprt && players.len() > 2 {
        return Err(Failure::Usage(format!(
            "--sprt is for two players, and not {}",
            players.len()
        )));
    }
    let conditions = conditions_for(&players, cli, &flags.jobs)?;
    let the_match = Match {
        players: players.clone(),
        openings: openings_for(flags, conditions.rules)?,
        conditions,
        games_per_pair: flags.games_per_pair(),
        seed: cli.shared_think_options().seed(),
    };
    let record = flags.record.as_deref().map(MatchRecordFile::open).transpose()?;
    let stopping = if flags.sprt { Stopping::AtVerdict } else { Stopping::AfterLastGame };

    let mut scorer = Scorer::new(&names, the_match.game_count(), stopping, record);
    let ended = interruptible::run(move |send| the_match.play(send), |game| scorer.take(&game));
    scorer.progress.clear();
    bots::kill_all();

    let has_failed_to_begin = scorer.tally.games == 0 && matches!(ended, Err(Failure::Failed(_)));
    if has_failed_to_begin {
        return ended;
    }
    let printed = if flags.json { print_json(&scorer) } else { print_summary(&scorer) };
    report_standard_errors(&players, &names, cli);
    printed?;
    ended
}

/// Returns the set openings. With none, the match generates its own.
fn openings_for(flags: &MatchFlags, rules: Rules) -> Result<Vec<Game>, Failure> {
    match (&flags.openings, &flags.record) {
        (None, _) => Ok(Vec::new()),
        (Some(OpeningsFlag::EmptyBoard), _) => Ok(vec![Game::new(rules)]),
        (Some(OpeningsFlag::File(path)), Some(record)) if is_same_file(path, record) => {
            Err(Failure::Usage("--record would overwrite the openings".into()))
        }
        (Some(OpeningsFlag::File(path)), _) => openings::read_openings(path, rules),
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

fn print_summary(scorer: &Scorer) -> io::Result<()> {
    io::stdout().write_all(summary::of(scorer).as_bytes())
}

fn print_json(scorer: &Scorer) -> io::Result<()> {
    let names: Vec<String> = scorer.names.iter().map(PlayerName::to_string).collect();
    let mut report = MatchReport::new(&scorer.tally, &names);
    if scorer.stopping == Stopping::AtVerdict {
        report.add_verdict(scorer.verdict());
    }
    json::write_line(&mut io::stdout(), &report)?;
    for remark in summary::remarks(scorer) {
        warn(&remark);
    }
    Ok(())
}

/// Keeps what the bots wrote to standard error. A league's would push its table off the screen, and
/// so is not shown.
fn report_standard_errors(players: &[PlayerSpec<Cpu>], names: &[PlayerName], cli: &Cli) {
    let named = names.iter().zip(players);
    let bots = named.filter_map(|(name, player)| Some((name.short(), player.bot()?)));
    if players.len() == 2 {
        bot_log::publish(bots, &cli.store());
    } else {
        bot_log::keep(bots, &cli.store());
    }
}
