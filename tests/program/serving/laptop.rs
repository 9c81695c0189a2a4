//! A visitor who comes with OpenSSH's client.

use std::path::PathBuf;

use tempfile::{TempDir, tempdir};

use super::server::ServerProcess;
use crate::openssh::{make_key, ssh};
use crate::pty::{Launch, Terminal};

const CODE_LENGTH: usize = "kx7m-4qwp-e9ta".len();

/// A visitor's own machine: a folder for their known hosts, and for their key if they have one.
pub struct Laptop(TempDir);

impl Laptop {
    pub fn without_key() -> Self {
        Self(tempdir().unwrap())
    }

    pub fn with_key() -> Self {
        let folder = tempdir().unwrap();
        make_key(&folder.path().join("key"));
        Self(folder)
    }

    pub fn public_key_file(&self) -> PathBuf {
        self.0.path().join("key.pub")
    }

    pub fn ssh(&self, server: &ServerProcess) -> Launch {
        ssh(self.0.path(), server.port)
    }

    pub fn visit(&self, server: &ServerProcess, user: &str) -> Terminal {
        self.ssh(server).arg(format!("{user}@127.0.0.1")).spawn()
    }
}

/// Waits for a label, such as `Seat code: `, and returns the code that follows it.
pub fn code_after(visitor: &mut Terminal, label: &str) -> String {
    let text = visitor.wait_for(label).catch_up().text();
    let (_, rest) = text.split_once(label).unwrap();
    rest[..CODE_LENGTH].into()
}
