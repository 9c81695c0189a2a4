//! Sets up `match`, `examine` and `engine` from the command line.

mod examine;
mod interruptible;
mod matches;
mod placement;
mod progress;

use tictactoe::{FiveRule, Rules};

use super::style;
use crate::bots::contests::examination::{Examination, MAX_SQUARES};
use crate::bots::contests::placement::Placement;
use crate::bots::{self, Conditions, PlayerSpec, Protocol};
use crate::cli::{Cli, EngineFlags, ExamineFlags, JobsFlag};
use crate::frontend::as_bot::{Thinker, codingame, gomocup};
use crate::frontend::bot_log;
use crate::frontend::failure::Failure;
use crate::play::Cpu;

pub use matches::play_match;

pub fn examine(cli: &Cli, flags: &ExamineFlags) -> Result<(), Failure> {
    let player = flags.player.clone();
    let conditions = conditions_for([&player], cli, &flags.jobs)?;
    let options = cli.shared_think_options();
    let style = style(flags.json);

    let examined = if conditions.rules.squares().count() <= MAX_SQUARES {
        // An examination is exact only if a position is always put to the bot in the same way.
        let shuffle_seed = Some(options.seed.unwrap_or_default());
        let conditions = Conditions { shuffle_seed, ..conditions };
        examine::examine(Examination { player, conditions, seed: options.seed }, style)
    } else {
        placement::place(Placement { player, conditions, seed: options.seed() }, style)
    };
    bots::kill_all();
    bot_log::publish(flags.player.bot().map(|bot| ("the bot", bot)), &cli.store());
    examined
}

pub fn engine(cli: &Cli, flags: &EngineFlags) -> Result<(), Failure> {
    let options = cli.shared_think_options();
    let thinker = Thinker::new(cli.engine_cpu(flags)?, options.seed(), options.threads);
    match flags.protocol {
        Protocol::Gomocup => {
            let rule = cli.board.and_then(Rules::five_rule).unwrap_or(FiveRule::Freestyle);
            gomocup::run(thinker, rule, options.time)
        }
        Protocol::Codingame => {
            let rules = cli.board.unwrap_or(Rules::ULTIMATE_MOST);
            codingame::run(thinker, rules, cli.think_or(codingame::DEFAULT_TIME))
        }
    }
}

fn conditions_for<'a>(
    players: impl IntoIterator<Item = &'a PlayerSpec<Cpu>>,
    cli: &Cli,
    jobs: &JobsFlag,
) -> Result<Conditions, Failure> {
    let rules = cli.board.unwrap_or_default();
    for bot in players.into_iter().filter_map(PlayerSpec::bot) {
        bot.check_board(rules).map_err(Failure::Usage)?;
    }
    let options = cli.shared_think_options();
    Ok(Conditions {
        rules,
        think: options.time,
        threads: options.threads,
        extra_time: cli.extra_time(),
        shuffle_seed: None,
        jobs: jobs.count(options.threads),
    })
}
