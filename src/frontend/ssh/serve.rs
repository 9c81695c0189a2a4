//! `tictactoe serve`: a club's server, which has no terminal of its own.
//!
//! The connections run on the server's thread. The main thread does the *upkeep*, which must not
//! hold them up: every few seconds it closes abandoned tables, and saves the rest.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Instant;

use super::admission::Admission;
use super::host_key::HostKey;
use super::limits::Limits;
use super::log::Log;
use super::server::Server;
use super::{authorized_keys, listener};
use crate::coach::ThinkOptions;
use crate::frontend::failure::Failure;
use crate::frontend::signals::await_order_to_stop;
use crate::play::Settings;
use crate::play::club::{Club, SavedTable};
use crate::store::Store;
use crate::text::words::{counted, printable};
use crate::tui::Pool;

/// The threads are few because each may hold 96 MiB while it searches.
const MOST_THINKING_THREADS: usize = 4;
const HOW_TO_OPEN: &str =
    "only this machine can connect; to let others in, add --listen 0.0.0.0:2222";
const FOLDER_IN_USE: &str =
    "another server keeps its tables in this state folder; give this one its own, or --no-save";

/// Serves until a signal says to stop. `settings` are what a visitor's menu begins with.
pub fn serve(
    address: SocketAddr,
    authorized_keys: Option<&Path>,
    settings: Settings,
    options: ThinkOptions,
    mut store: Store,
) -> Result<(), Failure> {
    let admission = match authorized_keys {
        Some(path) => read_keys(path)?,
        None => Admission::Open,
    };
    let stop_order = listen_for_stop_order().map_err(cannot_serve)?;
    let log = Log::start()?;
    let listener = listener::bind(address).map_err(Failure::Failed)?;
    let bound = listener.local_addr()?;

    let claim = claim_tables(&store, &log)?;
    let saves_tables = claim.is_some();
    store.tidy();
    let host_key = HostKey::obtain(&mut store).map_err(cannot_serve)?;
    let restored = store.tables();
    for notice in store.take_notices() {
        log.say(printable(&notice));
    }

    let limits = Limits::STANDARD.within_open_files();
    log_host_key(&log, &host_key);
    if saves_tables {
        log.say(format!("{} restored", counted(restored.len() as u64, "table")));
    } else {
        log.say("nothing is stored, so games will not outlast a restart".into());
    }
    log.say(format!("room for {}", counted(limits.visitors.in_all as u64, "visitor")));
    if address.ip().is_loopback() {
        log.say(HOW_TO_OPEN.into());
    }

    let club = Club::new(limits.club, restored);
    let mut server = Server::new(admission, club.clone(), limits, thinking_pool(), options);
    server.settings = settings;
    server.saves_tables = saves_tables;
    let servers_log = log.clone();
    server.logger = Some(Box::new(move |line| servers_log.say(line)));
    let server_thread = server.start(listener, host_key.private).map_err(cannot_serve)?;
    // The server goes on even if nobody reads its standard output.
    let _ = writeln!(io::stdout(), "Listening on {bound}");

    let mut upkeep = Upkeep { club, store, log, saves_tables, last_saved: Vec::new() };
    loop {
        let waited = stop_order.recv_timeout(limits.upkeep_interval);
        if waited != Err(RecvTimeoutError::Timeout) || server_thread.has_ended() {
            break;
        }
        upkeep.do_round();
    }

    let has_crashed = server_thread.has_ended();
    // Everyone is sent away before the last save, so that no move is made after it.
    drop(server_thread);
    upkeep.finish()?;
    if has_crashed {
        return Err(cannot_serve("a panic has stopped the listener"));
    }
    Ok(())
}

struct Upkeep {
    club: Club,
    store: Store,
    log: Log,
    saves_tables: bool,
    /// The tables as they were at the last try to save them.
    last_saved: Vec<SavedTable>,
}

impl Upkeep {
    /// Closes the abandoned tables, and saves the rest if they have changed.
    fn do_round(&mut self) {
        self.club.sweep(Instant::now());
        let tables = self.club.to_save();
        if tables == self.last_saved {
            return;
        }
        if let Err(message) = self.save(&tables) {
            self.log.say(message);
        }
        self.last_saved = tables;
    }

    /// Saves the tables for the last time, and ends the log.
    fn finish(self) -> Result<(), Failure> {
        let tables = self.club.to_save();
        let saved = self.save(&tables);
        self.log.say(format!("stopped with {}", counted(tables.len() as u64, "table")));
        self.log.finish();
        saved.map_err(Failure::Failed)
    }

    fn save(&self, tables: &[SavedTable]) -> Result<(), String> {
        if !self.saves_tables {
            return Ok(());
        }
        self.store.save_tables(tables).map_err(|error| format!("cannot save the tables: {error}"))
    }
}

fn read_keys(path: &Path) -> Result<Admission, Failure> {
    let cannot_use = |cause| Failure::Failed(format!("cannot use {}: {cause}", path.display()));
    let file = fs::read(path).map_err(|error| cannot_use(error.to_string()))?;
    let keys = authorized_keys::read(&file).map_err(|error| cannot_use(error.to_string()))?;
    Ok(Admission::Keys(keys))
}

/// Returns a channel that gets a message when a signal asks the program to end.
fn listen_for_stop_order() -> io::Result<Receiver<()>> {
    let wait_for_signal = await_order_to_stop()?;
    let (sender, stop_order) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        wait_for_signal();
        // Sending fails only if the server has already stopped.
        let _ = sender.send(());
    })?;
    Ok(stop_order)
}

/// Keeps other servers from the saved tables for as long as the returned file is open. Returns
/// `None` if the tables cannot be saved, which does not keep the server from running.
fn claim_tables(store: &Store, log: &Log) -> Result<Option<File>, Failure> {
    match store.claim_tables() {
        Ok(claim) => Ok(claim),
        Err(error) if error.kind() == ErrorKind::WouldBlock => Err(cannot_serve(FOLDER_IN_USE)),
        Err(error) => {
            log.say(format!("cannot use the state folder: {error}"));
            Ok(None)
        }
    }
}

fn log_host_key(log: &Log, host_key: &HostKey) {
    let remark = if host_key.is_temporary { " (temporary)" } else { "" };
    log.say(format!("host key {}{remark}", host_key.fingerprint()));
}

fn thinking_pool() -> Pool {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    Pool::in_background(cores.min(MOST_THINKING_THREADS))
}

fn cannot_serve(cause: impl Display) -> Failure {
    Failure::Failed(format!("cannot serve: {cause}"))
}
