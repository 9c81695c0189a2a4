//! Keeps track of every bot's process, so that none outlives this program.

use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Weak};
use std::{io, thread};

use parking_lot::Mutex;

/// The processes that have been started, or `None` once no more may be.
static STARTED: Mutex<Option<Vec<Weak<Mutex<Family>>>>> = Mutex::new(Some(Vec::new()));

/// Ends every bot, and lets no other start. Call this on any way out that runs no destructors.
pub fn stop_all() {
    let started = STARTED.lock().take().unwrap_or_default();
    for family in started.iter().filter_map(Weak::upgrade) {
        family.lock().end();
    }
}

/// Never returns if another thread has called [`stop_all`], and so is about to end the program.
pub(super) fn halt_if_ending() {
    while STARTED.lock().is_none() {
        thread::park();
    }
}

/// Calls [`stop_all`] when it is dropped, as it is when the program returns or panics.
pub struct KillOnDrop;

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        stop_all();
    }
}

/// A process that is ended when this is dropped. On Unix, so are those that it has started.
pub(super) struct Running(Arc<Mutex<Family>>);

/// Lets one thread end a process that another is waiting for.
pub(super) struct Stopper(Arc<Mutex<Family>>);

impl Stopper {
    pub fn stop(self) {
        self.0.lock().end();
    }
}

struct Family {
    child: Child,
    is_ended: bool,
}

impl Running {
    /// Starts a command. `take_pipes` is given the new process, to take what it needs of it.
    pub fn start<T>(
        mut command: Command,
        take_pipes: impl FnOnce(&mut Child) -> T,
    ) -> io::Result<(Self, T)> {
        // In a group of its own, a bot is not sent the terminal's Ctrl-C, and can be ended whole.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        // The lock is held until the process is listed, so that `stop_all` cannot miss it.
        let mut started = STARTED.lock();
        let started = started.as_mut().ok_or(io::Error::other("this program is ending"))?;
        let mut child = command.spawn()?;
        let pipes = take_pipes(&mut child);
        let family = Arc::new(Mutex::new(Family { child, is_ended: false }));
        started.retain(|earlier| earlier.strong_count() > 0);
        started.push(Arc::downgrade(&family));
        Ok((Self(family), pipes))
    }

    /// Returns how the process ended, if it has.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        self.0.lock().child.try_wait().ok()?
    }

    pub fn stopper(&self) -> Stopper {
        Stopper(self.0.clone())
    }

    pub fn end(&self) {
        self.0.lock().end();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.end();
    }
}

impl Family {
    /// Each call here fails only if its process has gone already.
    fn end(&mut self) {
        if self.is_ended {
            return;
        }
        self.is_ended = true;
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
