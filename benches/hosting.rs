//! What a guest costs the host, with russh's client on 127.0.0.1.

#[path = "../tests/support/client.rs"]
mod client;
mod support;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use client::{Address, Guest};
use support::pty::Terminal;
use support::*;

fn main() {
    let mut host = launch("host --listen 127.0.0.1:0 --play-as o").spawn();
    let address = Address::find(&host.wait_for("Esc leave").text());
    let waiting = resident_kib(host.id());
    println!("memory while waiting: {waiting} KiB");
    run(async {
        let mut guest = address.join().await;
        host.wait_for("Friend's turn");
        println!("the first guest, at 80x24: {} KiB more", resident_kib(host.id()) - waiting);
        latency(&mut host, &mut guest).await;
        drop(guest);
        joins_and_drops(&mut host, &address).await;
    });
    flood(&mut host, &address);
}

fn run(work: impl Future<Output = ()>) {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work);
}

/// From the guest's Enter until the mark is on both screens.
async fn latency(host: &mut Terminal, guest: &mut Guest) {
    let mut times = Vec::new();
    for _ in 0..100 {
        let pressed = Instant::now();
        guest.send("\r").await;
        guest.wait_for("B2: X").await;
        arrival_of(host, "B2: X");
        times.push(pressed.elapsed());

        host.send("u");
        guest.wait_for("Friend asks to undo").await;
        guest.send("u").await;
        guest.wait_for("B2: empty").await;
        host.wait_for("B2: empty");
        // The server rests after each request.
        tokio::time::sleep(Duration::from_millis(120)).await;
    }
    println!("a guest's mark to both screens: {:.2?}", median(times));
}

async fn joins_and_drops(host: &mut Terminal, address: &Address) {
    for joins in 1..=1100 {
        let guest = address.join().await;
        host.wait_until("friend", |host| !host.text().contains("Friend has gone"));
        let Guest { session, .. } = guest;
        session.disconnect(russh::Disconnect::ByApplication, "", "").await.unwrap();
        let _ = session.await;
        host.wait_for("Friend has gone").output.clear();
        if joins % 1000 == 100 {
            println!("memory after {joins} joins and drops: {} KiB", resident_kib(host.id()));
        }
    }
}

/// A guest at the largest size sends keys, clicks and garbage as fast as they are taken.
fn flood(host: &mut Terminal, address: &Address) {
    println!("the host's key to frame: {:.2?}", cursor_latency(host));
    let is_over = AtomicBool::new(false);
    let flood = async {
        address.flood("", &is_over).await;
    };
    std::thread::scope(|scope| {
        scope.spawn(|| run(flood));
        host.wait_until("friend", |host| !host.text().contains("Friend has gone"));
        for _ in 0..3 {
            std::thread::sleep(Duration::from_secs(3));
            let (latency, memory) = (cursor_latency(host), resident_kib(host.id()));
            println!("the same under a flood at 300x100: {latency:.2?}, with {memory} KiB");
        }
        is_over.store(true, Ordering::Relaxed);
    });
}
