//! The server that is measured, and how its visitors connect.

use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;
use tokio::time::Instant;

use crate::client::{Client, Link, User};
use crate::support::{PROGRAM, cpu_time, resident_kib};

/// Nobody runs out of time during a run at this time control.
const CLOCK: &str = "10+5";

/// Visitors come from many loopback addresses, as the server limits how many may come from one.
const FIRST_ADDRESS: Ipv4Addr = Ipv4Addr::new(127, 0, 1, 1);
const ADDRESSES: u32 = 200;
const VISITORS_PER_ADDRESS: u32 = 40;

/// A running `tictactoe serve`, which is killed when this is dropped. It saves as any server does,
/// in a home folder of its own.
pub struct ServerProcess {
    child: Child,
    port: u16,
    visitors_so_far: u32,
    _home: TempDir,
}

impl ServerProcess {
    pub fn start() -> Self {
        let home = TempDir::new().unwrap();
        let mut child = Command::new(PROGRAM)
            .args(["serve", "--listen", "127.0.0.1:0", "--board", "gomoku", "--clock", CLOCK])
            .env_clear()
            .env("HOME", home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();

        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let port = line.trim().strip_prefix("Listening on 127.0.0.1:").unwrap().parse().unwrap();
        Self { child, port, visitors_so_far: 0, _home: home }
    }

    pub fn memory_kib(&self) -> u64 {
        resident_kib(self.child.id())
    }

    /// Returns a new visitor at the menu, who has a name and a key that nobody else has.
    pub async fn visitor(&mut self) -> Client {
        let number = self.visitors_so_far;
        self.visitors_so_far += 1;
        let offset = (number / VISITORS_PER_ADDRESS) % ADDRESSES;
        let address = Ipv4Addr::from_bits(FIRST_ADDRESS.to_bits() + offset);
        let user = User::named(&format!("p{number}")).with_key(number);

        let mut visitor = Link::from_address(address, self.port).await.enter(&user).await;
        visitor.wait_for("Play someone").await;
        visitor
    }

    /// Returns a new visitor who watches the first table in the lobby.
    pub async fn watcher(&mut self) -> Client {
        let mut watcher = self.visitor().await;
        watcher.go_to_lobby().await;
        watcher.choose("Watch").await;
        watcher.wait_for("Watching").await;
        watcher
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Measures the server's CPU use since the meter was started, as a share of one core.
pub struct CpuMeter {
    process_id: u32,
    started: Instant,
    used_before: Duration,
}

impl CpuMeter {
    pub fn start(server: &ServerProcess) -> Self {
        let process_id = server.child.id();
        Self { process_id, started: Instant::now(), used_before: cpu_time(process_id) }
    }

    pub fn percent(&self) -> f64 {
        // The total can fall, as it leaves out the threads that have ended.
        let used = cpu_time(self.process_id).saturating_sub(self.used_before);
        100.0 * used.div_duration_f64(self.started.elapsed())
    }
}
