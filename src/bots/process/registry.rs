//! Keeps a registry of the bots' processes, so that none outlives this program.

use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Weak};
use std::{io, thread};

use parking_lot::Mutex;
use process_wrap::std::{ChildWrapper, CommandWrap};

/// The processes that have been started, or `None` once no more may be.
static STARTED: Mutex<Option<Vec<Weak<Mutex<Group>>>>> = Mutex::new(Some(Vec::new()));

/// Kills every bot, and lets no other start. Call this before any exit that runs no destructors.
pub fn kill_all() {
    let started = STARTED.lock().take().unwrap_or_default();
    for group in started.iter().filter_map(Weak::upgrade) {
        group.lock().kill();
    }
}

/// Never returns if another thread has called [`kill_all`], and so is about to end the program.
pub fn block_if_exiting() {
    while STARTED.lock().is_none() {
        thread::park();
    }
}

/// Calls [`kill_all`] when it is dropped, as it is when the program returns or panics.
pub struct KillOnDrop;

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        kill_all();
    }
}

/// A process that is killed when this is dropped, together with those that it has started.
pub struct ChildGuard(Arc<Mutex<Group>>);

/// Our ends of a process's standard streams.
pub struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

/// Lets one thread kill a process that another is waiting for.
pub struct KillHandle(Arc<Mutex<Group>>);

impl KillHandle {
    pub fn kill(self) {
        self.0.lock().kill();
    }
}

impl ChildGuard {
    /// Starts a command, with a pipe for each of its standard streams.
    pub fn start(mut command: Command) -> io::Result<(Self, Pipes)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        // A process group of its own also keeps the terminal's Ctrl-C from reaching the bot.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        // The lock is held until the process is registered, so that `kill_all` cannot miss it.
        let mut started = STARTED.lock();
        let started = started.as_mut().ok_or(io::Error::other("this program is ending"))?;
        let mut child = command.spawn()?;
        let pipes = Pipes {
            stdin: child.stdin().take().expect("standard input is piped"),
            stdout: child.stdout().take().expect("standard output is piped"),
            stderr: child.stderr().take().expect("standard error is piped"),
        };
        let group = Arc::new(Mutex::new(Group { child, is_killed: false }));
        started.retain(|earlier| earlier.strong_count() > 0);
        started.push(Arc::downgrade(&group));
        Ok((Self(group), pipes))
    }

    /// Returns how the process ended, if it has.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        self.0.lock().leader_status()
    }

    pub fn kill_handle(&self) -> KillHandle {
        KillHandle(self.0.clone())
    }

    pub fn kill(&self) {
        self.0.lock().kill();
    }
}

impl Drop for ChildGuard {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A process and its descendants: a process group on Unix, and a job object on Windows. The wrapper
/// acts on them all, and its inner child on the leader alone.
struct Group {
    child: Box<dyn ChildWrapper>,
    is_killed: bool,
}

impl Group {
    fn leader_status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok()?
    }

    /// Errors are ignored, because each call here fails only if its process has exited already.
    fn kill(&mut self) {
        if self.is_killed {
            return;
        }
        self.is_killed = true;
        let _ = self.child.start_kill();
        // The leader has to be reaped, and may have moved to another process group.
        if self.leader_status().is_none() {
            let _ = self.child.inner_mut().kill();
        }
    }
}
