//! Starts and stops a server, and reads its log.

use std::io::{BufRead, BufReader};
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::client::{Client, Link, User};
use crate::command;
use crate::home::Home;

/// The timeout for a line of the log. Only a test that is going to fail waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// A running server, which gets SIGKILL when this is dropped.
pub struct ServerProcess {
    child: Child,
    pub port: u16,
    unread_lines: Receiver<String>,
    log_so_far: String,
}

impl ServerProcess {
    pub fn start(home: &Home, flags: &str) -> Self {
        let arguments = format!("serve --listen 127.0.0.1:0 {flags}");
        let mut child = command(home.path(), &arguments).spawn().unwrap();

        let (sender, unread_lines) = mpsc::channel();
        let log = BufReader::new(child.stderr.take().unwrap());
        thread::spawn(move || {
            for line in log.lines() {
                // Sending fails only when the test has no more use for the log.
                let _ = sender.send(line.unwrap() + "\n");
            }
        });

        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let Some(port) = line.trim().strip_prefix("Listening on 127.0.0.1:") else {
            panic!("the server has not started:\n{}", String::from_iter(unread_lines));
        };
        Self { child, port: port.parse().unwrap(), unread_lines, log_so_far: String::new() }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// Logs in with russh's client, without waiting for the first frame.
    pub async fn visit(&self, user: &User) -> Client {
        Link::to_port(self.port).await.enter(user).await
    }

    #[track_caller]
    pub fn wait_for_log(&mut self, text: &str) {
        while !self.log_so_far.contains(text) {
            match self.unread_lines.recv_timeout(TIMEOUT) {
                Ok(line) => self.log_so_far.push_str(&line),
                Err(_) => panic!("no {text:?} in the log:\n{}", self.log_so_far),
            }
        }
    }

    /// Stops the server as an operator would, and returns how it ended and its whole log.
    pub fn try_to_stop(mut self) -> (ExitStatus, String) {
        kill_process(self.pid(), Signal::TERM).unwrap();
        self.log_so_far.extend(&self.unread_lines);
        (self.child.wait().unwrap(), self.log_so_far.clone())
    }

    /// Checks that the server shuts down cleanly, and returns its whole log.
    #[track_caller]
    pub fn stop(self) -> String {
        let (status, log) = self.try_to_stop();
        assert!(status.success(), "{log}");
        log
    }

    /// Ends the server with SIGKILL, which gives it no time to save.
    pub fn kill(self) {
        drop(self);
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
