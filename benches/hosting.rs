//! What a guest costs someone who runs `tictactoe host`, in time and in memory.
//!
//! The host is the built program on a pty, and the guest is russh's client on 127.0.0.1. Both have
//! a window of 80x24 unless a figure says otherwise.

#[path = "../tests/support/client/mod.rs"]
mod client;
mod support;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use client::{Client, Link, User, read_invitation};
use support::pty::{Terminal, keys};
use support::{arrival_of, cursor_latency, launch, median, resident_kib};

const TIMED_MARKS: usize = 100;
/// The server rate-limits a guest for 100 ms after each undo request. This pause keeps that out of
/// the timings.
const PAUSE_AFTER_UNDO: Duration = Duration::from_millis(120);

/// Memory is read after this many joins, when the allocator has settled, and again at the end.
const WARM_UP_JOINS: u32 = 100;
const JOINS: u32 = 1100;

const FLOOD_READINGS: u32 = 3;
const BETWEEN_FLOOD_READINGS: Duration = Duration::from_secs(3);

/// What a guest needs to know to join.
struct Invitation {
    port: u16,
    user: User,
}

impl Invitation {
    /// Takes the seat, and waits for the first frame.
    async fn join(&self) -> Client {
        let mut guest = Link::to_port(self.port).await.enter(&self.user).await;
        guest.wait_for("Esc leave").await;
        guest
    }
}

fn main() {
    let mut host = launch("host --listen 127.0.0.1:0 --play-as o").spawn();
    let (port, user) = read_invitation(&host.wait_for("Esc leave").text());
    let invitation = Invitation { port, user };

    block_on(async {
        let guest = measure_first_guest(&mut host, &invitation).await;
        measure_marks(&mut host, guest).await;
        measure_joins_and_drops(&mut host, &invitation).await;
    });
    measure_flood(&mut host, &invitation);
}

fn block_on(work: impl Future<Output = ()>) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(work);
}

async fn measure_first_guest(host: &mut Terminal, invitation: &Invitation) -> Client {
    let while_waiting = resident_kib(host.id());
    println!("memory while waiting: {while_waiting} KiB");

    let guest = invitation.join().await;
    host.wait_for("Friend's turn");
    println!("the first guest: {} KiB more", resident_kib(host.id()) - while_waiting);
    guest
}

/// Times each mark from the guest's Enter until it is on both screens, and then has it undone.
async fn measure_marks(host: &mut Terminal, mut guest: Client) {
    let mut times = Vec::new();
    for _ in 0..TIMED_MARKS {
        let pressed = Instant::now();
        guest.send(keys::ENTER).await;
        guest.wait_for("B2: X").await;
        arrival_of(host, "B2: X");
        times.push(pressed.elapsed());

        host.send(keys::UNDO);
        guest.wait_for("Friend asks to undo").await;
        guest.send(keys::UNDO).await;
        guest.wait_for("B2: empty").await;
        host.wait_for("B2: empty");
        tokio::time::sleep(PAUSE_AFTER_UNDO).await;
    }
    println!("a guest's mark to both screens, median of {TIMED_MARKS}: {:.2?}", median(times));

    hang_up(host, guest).await;
}

async fn measure_joins_and_drops(host: &mut Terminal, invitation: &Invitation) {
    for joins in 1..=JOINS {
        let guest = invitation.join().await;
        wait_for_return(host);
        hang_up(host, guest).await;
        if joins == WARM_UP_JOINS || joins == JOINS {
            println!("memory after {joins} joins and drops: {} KiB", resident_kib(host.id()));
        }
    }
}

/// Times the host's own keys, alone and then while a guest with the largest window floods the game.
fn measure_flood(host: &mut Terminal, invitation: &Invitation) {
    println!("the host's key to frame, with no guest: {:.2?}", cursor_latency(host));

    let is_over = AtomicBool::new(false);
    let flood = async {
        let mut guest = Link::to_port(invitation.port).await.log_in(&invitation.user).await;
        guest.ask_for_game("xterm", 300, 100).await;
        guest.flood(&is_over).await;
    };
    thread::scope(|scope| {
        scope.spawn(|| block_on(flood));
        wait_for_return(host);
        for _ in 0..FLOOD_READINGS {
            thread::sleep(BETWEEN_FLOOD_READINGS);
            let latency = cursor_latency(host);
            let memory = resident_kib(host.id());
            println!("the same under a flood at 300x100: {latency:.2?}, with {memory} KiB");
        }
        is_over.store(true, Ordering::Relaxed);
    });
}

/// Disconnects the guest, and waits until the host has seen that.
async fn hang_up(host: &mut Terminal, guest: Client) {
    guest.session.disconnect(russh::Disconnect::ByApplication, "", "").await.unwrap();
    let _how_it_ended = guest.session.await;
    host.wait_for("Friend has gone");
    // The buffer of the host's output would otherwise grow with every join.
    host.output.clear();
}

fn wait_for_return(host: &mut Terminal) {
    host.wait_until("return of the friend", |host| !host.shows("Friend has gone"));
}
