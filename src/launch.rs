//! Starts a game, on the full screen or in plain mode, as the flags and the stored settings say.

use std::io::{self, IsTerminal};
use std::time::Instant;

use tictactoe::Level;

use crate::app::{App, Model, Transition};
use crate::bots::Lineup;
use crate::cli::{Cli, Command, HostFlags};
use crate::frontend::failure::{Failure, warn};
use crate::frontend::{bot_log, local, plain, signals};
use crate::play::{Ladder, Player, Series};
use crate::store::Store;
use crate::text::time::TimeZone;
use crate::tui::{self, Display, Hosting, Pool, Services, Session};

/// One thread thinks for the host, and one for a friend who joins.
const THINKING_THREADS: usize = 2;

pub fn play(cli: &Cli) -> Result<(), Failure> {
    if is_plain(cli) { plain_game(cli) } else { full_screen(cli, Transition::Stay) }
}

/// Runs the full-screen game, which opens on the screen that `opening` leads to.
pub fn full_screen(cli: &Cli, opening: Transition) -> Result<(), Failure> {
    let mut store = cli.store();
    let mut app = App::new(model(cli, &mut store));
    cli.check_opening(app.model.settings.rules)?;
    let lineup = cli.lineup(app.model.settings.rules)?;
    app.go(opening);

    local::run(|waker| {
        let pool = Pool::new(THINKING_THREADS);
        let mut services = Services::new(store, pool.clone(), cli.think_options(), waker);
        services.bots.lineup = lineup;
        services.hosting = hosting(cli, pool);
        let display = Display::new(cli.theme(), cli.mouse());
        let mut session = Session::new(app, display, services);
        if matches!(cli.command, Some(Command::Host(_))) {
            session.invite(Instant::now()).map_err(Failure::Failed)?;
        }
        Ok(session)
    })
}

/// Builds the model from the stored files and the flags.
fn model(cli: &Cli, store: &mut Store) -> Model {
    let settings = store.settings().with(cli.overrides());
    let mut model = Model::new(settings, store.saved_games(), Instant::now());
    model.launch.time_zone = TimeZone::Local;
    model.launch.flagged_board = cli.board;
    model.launch.has_chosen_mark |= cli.play_as.is_some();

    let (keymap, fault) = cli.keymap();
    model.keymap = keymap;
    model.notices.extend(fault);

    model.progress.ladder = store.ladder();
    let own_rung = model.progress.ladder.progress_on(settings.rules).rung;
    if let Some(players) = cli.players(settings, own_rung) {
        model.start(players);
    }
    model
}

#[cfg(feature = "ssh")]
fn hosting(cli: &Cli, pool: Pool) -> Option<Box<dyn Hosting>> {
    let HostFlags { listen, advertise } = match &cli.command {
        Some(Command::Host(flags)) => flags.clone(),
        _ => HostFlags::default(),
    };
    Some(Box::new(crate::server::Host::new(listen, advertise, pool, cli.shared_think_options())))
}

#[cfg(not(feature = "ssh"))]
fn hosting(_: &Cli, _: Pool) -> Option<Box<dyn Hosting>> {
    None
}

fn plain_game(cli: &Cli) -> Result<(), Failure> {
    let settings = cli.settings_from_flags();
    cli.check_opening(settings.rules)?;
    let ladder = if cli.needs_the_ladder() { cli.store().ladder() } else { Ladder::default() };
    let own_rung = ladder.progress_on(settings.rules).rung;
    let against_random = [Player::OWNER, Player::from(Level::Random)];
    let players = cli.players(settings, own_rung).unwrap_or(against_random);
    let series = Series::new(settings.rules, players, settings.play_as)
        .with_clock(settings.clock)
        .with_opening(settings.opening);
    with_bots(cli, cli.lineup(settings.rules)?, |bots| {
        let store = store_for_plain_mode(cli);
        let form = cli.plain_form();
        plain::game::run(series, bots, ladder, form, settings, cli.think_options(), store)
    })
}

/// Runs a game in plain mode. However that ends, its bots end too, and their log is published.
fn with_bots(
    cli: &Cli,
    mut bots: Lineup,
    play: impl FnOnce(&mut Lineup) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let named = bots.named();
    if named.is_empty() {
        return play(&mut bots);
    }
    let signals_store = cli.store();
    signals::kill_bots_on_signal(move || bot_log::publish_seated(&named, &signals_store))?;

    let played = play(&mut bots);
    bots.dismiss_and_wait();
    bot_log::publish_seated(&bots.named(), &cli.store());
    played
}

/// Games that a script pipes in are not the player's own, so they are not saved.
pub fn store_for_plain_mode(cli: &Cli) -> Store {
    if io::stdin().is_terminal() { cli.store() } else { Store::off() }
}

pub fn is_plain(cli: &Cli) -> bool {
    cli.asks_for_plain_mode() || !has_full_screen()
}

pub fn has_full_screen() -> bool {
    let is_dumb = std::env::var("TERM").is_ok_and(|term| tui::is_dumb(&term));
    if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return false;
    }
    if let Some(reason) = local::why_keys_cannot_be_read() {
        warn(reason);
        return false;
    }
    true
}
