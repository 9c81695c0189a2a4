//! What one server holds, with russh's client on 127.0.0.0/8. The load shares the machine.

#[path = "../tests/support/client.rs"]
mod client;
mod support;

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::task::{JoinHandle, spawn_local};
use tokio::time::{Instant, sleep, sleep_until};

use client::{Address, Guest};
use support::{PROGRAM, cpu_time, resident_kib};

const SECOND: Duration = Duration::from_secs(1);
const ROUND: Duration = Duration::from_secs(20);
const TABLES: u32 = 500;

struct Server {
    child: Child,
    port: u16,
    visitors: Cell<u32>,
    _home: tempfile::TempDir,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Server {
    fn start() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut command = Command::new(PROGRAM);
        command
            .args("serve --listen 127.0.0.1:0 --board gomoku".split(' '))
            .env_clear()
            .env("HOME", home.path());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = line.rsplit(':').next().unwrap().parse().unwrap();
        Self { child, port, visitors: Cell::new(0), _home: home }
    }

    /// Forty come from each address.
    fn newcomer(&self) -> Address {
        let number = self.visitors.replace(self.visitors.get() + 1);
        let from = (u32::from_be_bytes([127, 0, 1, 1]) + number / 40 % 200).into();
        Address { from, ..Address::new(self.port, &format!("p{number}")) }
    }

    async fn menu(&self) -> Guest {
        let mut guest = self.newcomer().enter().await;
        guest.wait_for("Play someone").await;
        guest
    }

    /// At the first table in the lobby.
    async fn watcher(&self) -> Guest {
        let mut guest = self.menu().await;
        take_first_table(&mut guest, "Watch").await.wait_for("Watching").await;
        guest
    }

    async fn table(&self) -> Table {
        let (mut x, mut o) = (self.menu().await, self.menu().await);
        x.send("\r\r").await.wait_for("Waiting").await;
        take_first_table(&mut o, "Join").await.wait_for("turn").await;
        x.wait_for("Your turn").await;
        Table { players: [x, o], marks: 0 }
    }
}

/// From the menu, when the lobby's row for it reads `offer`.
async fn take_first_table<'a>(guest: &'a mut Guest, offer: &str) -> &'a mut Guest {
    guest.send("\r").await.wait_for(offer).await.send("  \r").await
}

struct Table {
    players: [Guest; 2],
    marks: usize,
}

impl Table {
    /// Places a mark, and gives the time until the other screen shows it. Nobody ever makes a line.
    async fn place(&mut self) -> Duration {
        let (column, row) = (self.marks % 15, self.marks / 15 * 2);
        let square = format!("{}{}", char::from(b'A' + column as u8), row + 1);
        let [mover, other] =
            self.players.get_disjoint_mut([self.marks % 2, 1 - self.marks % 2]).unwrap();
        let (pressed, shown) = (Instant::now(), format!("at {square}"));
        mover.send(&format!("/{square}\r")).await;
        other.wait_for(&shown).await;
        let time = pressed.elapsed();
        mover.wait_for(&shown).await;
        self.marks += 1;
        time
    }
}

/// Each player places a mark every second. Gives the tables back.
async fn round(label: &str, server: &Server, tables: Vec<Table>) -> Vec<Table> {
    let (times, count) = (Rc::new(RefCell::new(Vec::new())), tables.len() as u32);
    let (start, cpu) = (Instant::now(), cpu_time(server.child.id()));
    let play = |(number, mut table): (u32, Table)| {
        let times = times.clone();
        spawn_local(async move {
            for step in 0..2 * ROUND.as_secs() as u32 {
                sleep_until(start + SECOND / 2 * step + SECOND / 2 * number / count).await;
                let time = table.place().await;
                times.borrow_mut().push(time);
            }
            table
        })
    };
    let tables = finish(Vec::from_iter((0..).zip(tables).map(play))).await;
    let (mut times, share) = (
        times.take(),
        cpu_time(server.child.id()).saturating_sub(cpu).div_duration_f64(start.elapsed()),
    );
    times.sort_unstable();
    let [median, most] = [50, 99].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{label}: median {median:.1?}, 99 in 100 within {most:.1?}, of {} marks; {:.0}% of a core",
        times.len(),
        100.0 * share
    );
    tables
}

async fn finish<T>(tasks: Vec<JoinHandle<T>>) -> Vec<T> {
    let mut results = Vec::new();
    for task in tasks {
        results.push(task.await.unwrap());
    }
    results
}

/// Keeps Hard thinking about gomoku, and gives the longest wait for a reply.
async fn play_hard(mut guest: Guest, is_over: &AtomicBool) -> Duration {
    guest.send("   awww \r").await.wait_for("Gomoku - Hard").await;
    let mut longest = Duration::ZERO;
    while !is_over.load(Ordering::Relaxed) {
        let pressed = Instant::now();
        guest.send("\r").await.wait_for("Last move: O").await;
        longest = longest.max(pressed.elapsed());
        guest.send("u").await.wait_for("H8: empty").await;
    }
    longest
}

async fn crowd() {
    static IS_OVER: AtomicBool = AtomicBool::new(false);
    let server = Server::start();
    let (id, mut tables) = (server.child.id(), vec![server.table().await]);
    let base = resident_kib(id);
    for players in [100, 2 * TABLES] {
        while 2 * (tables.len() as u32) < players {
            tables.push(server.table().await);
        }
        println!(
            "memory with {players} players: {} KiB each",
            (resident_kib(id) - base) / u64::from(players - 2)
        );
    }
    // Two rounds of keepalives, which are the idle server's work.
    let (before, idle) = (cpu_time(id), 60 * SECOND);
    sleep(idle).await;
    println!(
        "1,000 idle players: {:.2}% of a core",
        100.0 * (cpu_time(id) - before).div_duration_f64(idle)
    );

    let tables = round("1,000 players", &server, tables).await;
    let mut thinkers = Vec::new();
    for _ in 0..20 {
        thinkers.push(spawn_local(play_hard(server.menu().await, &IS_OVER)));
    }
    let flooder = server.newcomer();
    let flood = spawn_local(async move { flooder.flood("  \r", &IS_OVER).await });
    round("with 20 against Hard, and a flood", &server, tables).await;
    println!("memory then: {} KiB in all", resident_kib(id));
    IS_OVER.store(true, Ordering::Relaxed);
    println!("Hard's slowest reply: {:.1?}", finish(thinkers).await.into_iter().max().unwrap());
    flood.await.unwrap();
}

async fn watchers() {
    let server = Server::start();
    let tables = round("one table", &server, vec![server.table().await]).await;
    for _ in 0..200 {
        let mut watcher = server.watcher().await;
        spawn_local(async move { while watcher.channel.wait().await.is_some() {} });
    }
    round("the same with 200 watchers", &server, tables).await;
}

async fn joins_and_drops() {
    let server = Server::start();
    let _table = server.table().await;
    for joins in 1..=21_000 {
        drop(server.watcher().await);
        if joins % 5000 == 1000 {
            sleep(SECOND).await;
            println!(
                "memory after {joins} joins and drops: {} KiB",
                resident_kib(server.child.id())
            );
        }
    }
}

/// Name `crowd`, `watchers` or `joins` to run only that part.
fn main() {
    let limit = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    let named = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let is_wanted = |part: &str| named.is_empty() || named.contains(&part.into());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    tokio::task::LocalSet::new().block_on(&runtime, async {
        if is_wanted("crowd") {
            crowd().await;
        }
        if is_wanted("watchers") {
            watchers().await;
        }
        if is_wanted("joins") {
            joins_and_drops().await;
        }
    });
}
