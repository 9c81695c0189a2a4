//! `tictactoe serve`: a club's server, which has no terminal of its own.
//!
//! The connections run on the server's thread. The main thread does the *upkeep*, which must not
//! hold them up: it stores each change as it comes, and sweeps the club once a second.

use std::fs;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::auth::admission::Admission;
use super::auth::authorized_keys;
use super::auth::host_key::HostKey;
use super::connections::listener;
use super::failure::cannot_serve;
use super::limits::Limits;
use super::log::Log;
use super::shared::Server;
use super::storage::open_club::StoredClub;
use super::storage::writer::ClubWriter;
use crate::club::Club;
use crate::coach::ThinkOptions;
use crate::frontend::failure::Failure;
use crate::frontend::signals::catch_stop_signals;
use crate::play::Settings;
use crate::store::Store;
use crate::text::time;
use crate::text::words::{counted, printable};
use crate::tui::Pool;

/// The threads are few because each may hold 96 MiB while it searches.
const MOST_THINKING_THREADS: usize = 4;
/// A day adds less than a point to a rating's deviation.
const AGEING_INTERVAL: Duration = Duration::from_secs(24 * 60 * 60);
const HOW_TO_OPEN: &str =
    "only this machine can connect; to let others in, add --listen 0.0.0.0:2222";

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
    let is_told_to_stop = listen_for_stop_order().map_err(cannot_serve)?;
    let log = Log::start()?;
    let _flush_guard = log.flush_on_drop();
    let listener = listener::bind(address).map_err(Failure::Failed)?;
    let bound = listener.local_addr()?;

    let limits = Limits::STANDARD.within_open_files();
    let StoredClub { club, archive, mut writer, lock_file } =
        StoredClub::open(&store, limits.club, &log)?;
    // Nobody may log in before the waiting orders are carried out, and the old codes have expired.
    writer.save();
    club.expire_codes(time::now());
    store.tidy();
    let host_key = HostKey::obtain(&mut store).map_err(cannot_serve)?;
    for notice in store.take_notices() {
        log.write_line(printable(&notice));
    }

    log_host_key(&log, &host_key);
    if lock_file.is_some() {
        log.write_line(format!("{} restored", counted(club.table_count() as u64, "table")));
    } else {
        log.write_line("nothing is stored, so games will not outlast a restart".into());
    }
    log.write_line(format!("room for {}", counted(limits.visitors.in_all as u64, "visitor")));
    if address.ip().is_loopback() {
        log.write_line(HOW_TO_OPEN.into());
    }

    let mut server = Server::new(admission, club.clone(), limits, thinking_pool(), options);
    server.settings = settings;
    server.saves_tables = lock_file.is_some();
    server.archive = Some(archive);
    server.storage = Some(writer.progress.clone());
    let servers_log = log.clone();
    server.logger = Some(Box::new(move |line| servers_log.write_line(line)));
    let server_thread = server.start(listener, host_key.private).map_err(cannot_serve)?;
    // The server goes on even if nobody reads its standard output.
    let _ = writeln!(io::stdout(), "Listening on {bound}");

    let should_stop = || is_told_to_stop.load(Ordering::SeqCst) || server_thread.has_ended();
    do_upkeep(&club, &mut writer, limits.upkeep_interval, should_stop);

    let has_crashed = server_thread.has_ended();
    // The goodbyes say whether the games are saved, so that has to be known by then.
    writer.save();
    // Everyone is disconnected before the last save, so that no move is made after it.
    drop(server_thread);
    let saved = writer.try_to_save();
    log.write_line(format!("stopped with {}", counted(club.table_count() as u64, "table")));
    saved.map_err(Failure::Failed)?;
    if has_crashed {
        return Err(cannot_serve("a panic has stopped the listener"));
    }
    Ok(())
}

/// Loops until told to stop: sleeps until the club has a change or a sweep is due, and then saves
/// or sweeps.
fn do_upkeep(
    club: &Club,
    writer: &mut ClubWriter,
    interval: Duration,
    should_stop: impl Fn() -> bool,
) {
    let mut next_sweep = Instant::now();
    let mut next_ageing = Instant::now() + AGEING_INTERVAL;
    while !should_stop() {
        let now = Instant::now();
        let is_sweep_due = now >= next_sweep;
        if is_sweep_due {
            club.sweep(now);
            club.expire_codes(time::now());
            writer.erase_deleted_text();
            next_sweep = now + interval;
        }
        if now >= next_ageing {
            club.age_ratings(time::now());
            next_ageing = now + AGEING_INTERVAL;
        }
        if is_sweep_due || !writer.progress.is_failing() {
            writer.save();
        }
        thread::park_timeout(next_sweep.saturating_duration_since(Instant::now()));
    }
}

fn read_keys(path: &Path) -> Result<Admission, Failure> {
    let cannot_use = |cause| Failure::Failed(format!("cannot use {}: {cause}", path.display()));
    let file = fs::read(path).map_err(|error| cannot_use(error.to_string()))?;
    let keys = authorized_keys::parse(&file).map_err(|error| cannot_use(error.to_string()))?;
    Ok(Admission::Keys(keys))
}

/// Returns a flag that is set when a signal asks the program to end. The signal also unparks this
/// thread.
fn listen_for_stop_order() -> io::Result<Arc<AtomicBool>> {
    let wait_for_signal = catch_stop_signals()?;
    let is_told_to_stop = Arc::new(AtomicBool::new(false));
    let flag = is_told_to_stop.clone();
    let main_thread = thread::current();
    thread::Builder::new().spawn(move || {
        wait_for_signal();
        flag.store(true, Ordering::SeqCst);
        main_thread.unpark();
    })?;
    Ok(is_told_to_stop)
}

fn log_host_key(log: &Log, host_key: &HostKey) {
    let remark = if host_key.is_temporary { " (temporary)" } else { "" };
    log.write_line(format!("host key {}{remark}", host_key.fingerprint()));
}

fn thinking_pool() -> Pool {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    Pool::in_background(cores.min(MOST_THINKING_THREADS))
}
