//! A club: its seats, and its limits.

use std::sync::Mutex;

use super::*;
use crate::play::club::ClubLimits;

struct Fixture {
    club: Club,
    port: u16,
    log: Arc<Mutex<Vec<String>>>,
    running: Running,
}

impl Fixture {
    fn new(limits: Limits) -> Self {
        Self::with(Admission::Open, Club::new(limits.club, Vec::new()), limits)
    }

    /// Its log panics when someone called `bomb` comes.
    fn with(admission: Admission, club: Club, limits: Limits) -> Self {
        let listener = listener::bind(LOOPBACK, 0..=0).unwrap();
        let (port, log) = (listener.local_addr().unwrap().port(), Arc::<Mutex<Vec<_>>>::default());
        let lines = log.clone();
        let logger = move |line: String| {
            assert!(line != "bomb from 127.0.0.1 has come", "on purpose");
            lines.lock().unwrap().push(line);
        };
        let options = ThinkOptions { time: BRIEF, seed: Some(1) };
        let server = Server::new(admission, club.clone(), limits, Pool::new(1), options);
        let server = Server { logger: Some(Box::new(logger)), saves_tables: true, ..server };
        Self { club, port, log, running: server.start(listener, client::key_from_seed(0)).unwrap() }
    }

    fn user(&self, user: &str) -> Address {
        Address::new(self.port, user)
    }

    /// A game between `ann`, who has key 1, and `bob`, who has none. X stands on B2.
    async fn game(&self) -> [Guest; 2] {
        let mut ann = lobby(self.user("ann").with_key(1)).await;
        ann.send("\r").await.wait_for("Waiting for an opponent").await;
        let mut bob = lobby(self.user("bob")).await;
        bob.wait_for("Join ann").await.send("  \r").await.wait_for("ann's turn (X)").await;
        ann.wait_for("Your turn (X)").await.send("5").await.wait_for("bob's turn (O)").await;
        bob.wait_for("Your turn (O)").await;
        [ann, bob]
    }
}

async fn lobby(address: Address) -> Guest {
    let mut guest = address.enter().await;
    guest.wait_for("> Play someone").await.send("\r").await.wait_for("Open a private table").await;
    guest
}

fn with_club(club: ClubLimits) -> Limits {
    Limits { club, ..LAX }
}

async fn is_let_in(address: Address) -> bool {
    address.authenticate(&mut address.connect().await).await
}

#[tokio::test]
async fn no_name_and_no_other_key_takes_a_seat() {
    let server = Fixture::new(LAX);
    let [ann, mut bob] = server.game().await;
    drop(ann);
    bob.wait_for("ann has gone: the seat is kept for 10 minutes").await;
    let user = |name| server.user(name);
    for impostor in [
        user("ann"),
        user("ann").with_key(2),
        user("eve").with_key(1),
        user("bob"),
        user("bob").with_key(1),
    ] {
        let mut impostor = lobby(impostor).await;
        impostor.wait_for("Watch ann vs bob").await.send("  \r").await.wait_for("Watching").await;
        impostor.send("1utv\r?").await.wait_for("Game Controls").await;
        assert!(!impostor.text().contains("tip"));
    }
    assert!(!is_let_in(user("ab2d-ef3h-jkmn")).await);
    let log = server.log.lock().unwrap().concat();
    assert!(log.contains("ann from 127.0.0.1 has gone") && log.contains("ann (2) from"));
    user("Ann")
        .with_key(1)
        .enter()
        .await
        .wait_for("bob's turn (O)")
        .await
        .wait_for("Last move: X at B2")
        .await;
}

#[tokio::test]
async fn offering_a_key_without_holding_it_takes_no_seat() {
    struct Unable;
    impl russh::Signer for Unable {
        type Error = russh::AgentAuthError;
        async fn auth_sign(
            &mut self,
            _: &russh::keys::agent::AgentIdentity,
            _: Option<russh::keys::HashAlg>,
            mut data: Vec<u8>,
        ) -> Result<Vec<u8>, Self::Error> {
            let forged =
                [&[0, 0, 0, 83, 0, 0, 0, 11][..], b"ssh-ed25519", &[0, 0, 0, 64], &[1; 64]];
            data.extend(forged.concat());
            Ok(data)
        }
    }
    let server = Fixture::new(LAX);
    let _players = server.game().await;
    let (mut session, anns) =
        (server.user("ann").connect().await, client::key_from_seed(1).public_key().clone());
    assert!(
        !session
            .authenticate_publickey_with("ann", anns, None, &mut Unable)
            .await
            .unwrap()
            .success()
    );
    assert!(session.authenticate_password("ann", "").await.unwrap().success());
    let mut impostor = Guest::open(session).await;
    impostor.sit("xterm", 80, 24).await;
    impostor.wait_for("> Play someone").await;
}

#[tokio::test]
async fn a_key_or_a_seat_code_puts_out_a_connection_that_hangs_on() {
    let server = Fixture::new(LAX);
    let [mut ann, mut bob] = server.game().await;
    assert!(!ann.text().contains("Seat code"));
    let code = bob.code("Seat code: ").await;
    let mut by_name = server.user(&code.to_uppercase()).enter().await;
    bob.wait_for("taken by a new connection").await;
    by_name.wait_for("Your turn (O)").await.send("1").await;
    ann.wait_for("Last move: O at A1").await;

    let mut by_lobby = lobby(server.user("anyone")).await;
    by_lobby.send(&format!("\x1b[200~{code}\x1b[201~\r")).await.wait_for("ann's turn (X)").await;
    by_name.wait_for("taken by a new connection").await;
    let mut again = server.user("ann").with_key(1).enter().await;
    ann.wait_for("taken by a new connection").await;
    again.wait_for("Your turn (X)").await.send("9").await.wait_for("bob's turn").await;
    assert!(!server.log.lock().unwrap().concat().to_lowercase().contains(&code[..9]));
}

#[tokio::test]
async fn a_private_table_is_unlisted_and_its_code_opens_no_seat_that_is_held() {
    let server = Fixture::new(with_club(ClubLimits { wrong_codes: 1, ..ClubLimits::STANDARD }));
    let mut ann = lobby(server.user("ann")).await;
    let code = ann.send(" \r").await.code("Table code: ").await;
    let mut eve = lobby(server.user("eve")).await;
    eve.send("  \rab2d-ef3h-jkmn\r").await.wait_for("That code is wrong").await;
    eve.send(&format!("\r{code}\r")).await.wait_for("Too many wrong codes").await;
    assert!(!eve.text().contains("ann"));

    let mut bob = lobby(server.user("bob")).await;
    bob.send(&format!("w\r{code}\r")).await.wait_for("ann's turn (X)").await;
    drop(bob);
    ann.wait_for("bob has gone").await;
    let mut by_code = server.user(&code).enter().await;
    by_code.wait_for("Watching").await.wait_for("connect with your seat code").await;
}

#[tokio::test]
async fn whoever_came_by_a_tables_code_comes_back_by_that_code_and_their_key() {
    let server = Fixture::new(LAX);
    let mut ann = lobby(server.user("ann")).await;
    let code = ann.send(" \r").await.code("Table code: ").await;
    let line = |key| server.user(&code).with_key(key);
    line(2).enter().await.wait_for("B2: empty").await;
    ann.wait_for("Guest has gone").await;
    line(3).enter().await.wait_for("Watching").await;
    line(2).enter().await.wait_for("ann's turn (X)").await.wait_for("B2: empty").await;
}

#[tokio::test]
async fn a_table_goes_when_it_is_left_or_abandoned_and_its_codes_with_it() {
    for is_abandoned in [false, true] {
        let server = Fixture::new(LAX);
        let [mut ann, mut bob] = server.game().await;
        let code = bob.code("Seat code: ").await;
        if is_abandoned {
            assert_eq!(
                bob.send("\x03")
                    .await
                    .wait_for(&format!("as the name: {code}"))
                    .await
                    .wait_for_close()
                    .await,
                Some(130)
            );
            let (start, time) = (Instant::now(), LAX.club.seat_time);
            [start, start + time - BRIEF].into_iter().for_each(|now| server.club.sweep(now));
            assert_eq!(server.club.to_save().len(), 1);
            server.club.sweep(start + time);
        } else {
            bob.send("q \r").await.wait_for("> Play someone").await;
        }
        ann.wait_for("bob has left").await.send("q").await.wait_for("> Play someone").await;
        assert!(server.club.to_save().is_empty() && !is_let_in(server.user(&code)).await);
    }
}

#[tokio::test]
async fn a_full_server_says_so_until_someone_goes() {
    for (visitors, has_room_elsewhere) in
        [(Cap { in_all: 1, per_address: 9 }, false), (Cap { in_all: 9, per_address: 1 }, true)]
    {
        let server = Fixture::new(Limits { visitors, ..LAX });
        let first = lobby(server.user("ann")).await;
        assert_eq!(
            server
                .user("bob")
                .enter()
                .await
                .wait_for("server is full")
                .await
                .wait_for_close()
                .await,
            Some(1)
        );
        // Only Linux answers on the rest of 127.0.0.0/8.
        if cfg!(target_os = "linux") {
            let elsewhere = Address { from: [127, 0, 0, 2].into(), ..server.user("cy") };
            elsewhere
                .enter()
                .await
                .wait_for(if has_room_elsewhere { "Play someone" } else { "server is full" })
                .await;
        }
        drop(first);
        let is_in = async || {
            let mut next = server.user("bob").enter().await;
            while next.text().trim().is_empty() && next.receive().await {}
            next.text().contains("Play someone")
        };
        patiently(async { while !is_in().await {} }).await;
    }
}

#[tokio::test]
async fn tables_and_watchers_have_their_limits() {
    let standard = ClubLimits::STANDARD;
    for (club, keys, words) in [
        (ClubLimits { tables: 1, ..standard }, "\r", "the server is full"),
        (
            ClubLimits { tables_per_address: 1, ..standard },
            " \r",
            "your network has all that it may",
        ),
        (ClubLimits { watchers_per_table: 1, ..standard }, "  \r", "That table is full"),
    ] {
        let server = Fixture::new(with_club(club));
        let _players = server.game().await;
        let mut watcher = lobby(server.user("cy")).await;
        watcher.wait_for("Watch").await.send("  \r").await.wait_for("Watching").await;
        lobby(server.user("di"))
            .await
            .wait_for("Watch")
            .await
            .send(keys)
            .await
            .wait_for(words)
            .await;
    }
}

#[tokio::test]
async fn a_table_that_was_left_empty_makes_room_for_a_new_one() {
    let server =
        Fixture::new(with_club(ClubLimits { tables_per_address: 1, ..ClubLimits::STANDARD }));
    for name in ["ann", "bob"] {
        let mut opener = lobby(server.user(name)).await;
        opener.send("\r").await.wait_for("Waiting").await.send("\x03").await.wait_for_close().await;
    }
    assert_eq!(server.club.to_save().len(), 1);
}

#[test]
fn a_mistyped_code_is_not_taken_for_a_name_nor_a_name_for_a_code() {
    let is_code = crate::play::club::Code::is_meant_by;
    assert!(
        ["kx7m-4qwp-e9t", "kx7m4qwpe9t0", "KX7M-4QWP-E9TAA", "zzzz-zzzz-zzzz"]
            .into_iter()
            .all(is_code)
    );
    assert!(!["mary-jane-1999", "team2members", "r2d2", "cs101-student"].into_iter().any(is_code));
}

#[tokio::test]
async fn authorized_keys_close_the_server_to_all_else_even_with_a_code() {
    let listed = |seed| client::key_from_seed(seed).public_key().to_openssh().unwrap();
    let text = format!("# the club\n{} Ann at home\n\nrestrict,pty {}\n", listed(1), listed(2));
    let server = Fixture::with(
        Admission::Keys(authorized_keys::read(text.as_bytes()).unwrap()),
        Club::new(LAX.club, Vec::new()),
        LAX,
    );
    let mut ann = lobby(server.user("ann").with_key(1)).await;
    let code = ann.send(" \r").await.code("Table code: ").await;
    for (key, user, is_in) in [
        (None, "ann", false),
        (Some(3), "ann", false),
        (None, &code, false),
        (Some(2), &code, true),
    ] {
        assert_eq!(is_let_in(Address { key, ..server.user(user) }).await, is_in, "{key:?} {user}");
    }
    let unlisted = admission::fingerprint(client::key_from_seed(3).public_key());
    let expected = format!("127.0.0.1 was refused: the key {unlisted} is not listed");
    let is_logged = || server.log.lock().unwrap().contains(&expected);
    patiently(async {
        while !is_logged() {
            tokio::task::yield_now().await;
        }
    })
    .await;
    let by_code = server.user(&code).with_key(2);
    for _ in 0..2 {
        by_code.enter().await.wait_for("ann's turn").await.wait_for("B2: empty").await;
    }
}

#[tokio::test]
async fn a_panic_ends_one_connection_with_a_clean_terminal_and_is_logged() {
    let server = Fixture::new(LAX);
    let [mut ann, mut bob] = server.game().await;
    assert_eq!(
        server.user("bomb").enter().await.wait_for("hit a bug").await.wait_for_close().await,
        Some(101)
    );
    assert!(
        server.log.lock().unwrap().contains(&"bomb from 127.0.0.1 was ended by a panic".into())
    );
    bob.send("1").await;
    ann.wait_for("Last move: O at A1").await;
}

#[tokio::test]
async fn a_name_reaches_the_screen_and_the_log_as_text() {
    let server = Fixture::new(LAX);
    let mut odd =
        lobby(server.user("\x1b[2J\u{202e}Zo\u{200b}\u{eb}\n\u{3164} is far too long")).await;
    odd.send("\r").await.wait_for("Waiting").await;
    lobby(server.user("bob")).await.wait_for("Join 2JZo\u{eb} is far ").await;
    assert_eq!(server.log.lock().unwrap()[0], "2JZo\u{eb} is far from 127.0.0.1 has come");
}

#[tokio::test]
async fn a_closing_server_tells_everyone_and_its_tables_go_on_in_the_next() {
    let server = Fixture::new(LAX);
    let [mut ann, mut bob] = server.game().await;
    let (code, mut idler) = (bob.code("Seat code: ").await, lobby(server.user("cy")).await);
    server.running.close();
    for (guest, words) in
        [(&mut ann, "same name and key"), (&mut bob, &code), (&mut idler, "stopping")]
    {
        assert_eq!(guest.wait_for_close().await, Some(0));
        assert!(guest.text().contains(words) && !guest.screen.screen().alternate_screen());
    }
    let next = Fixture::with(Admission::Open, Club::new(LAX.club, server.club.to_save()), LAX);
    let mut bob = next.user(&code).enter().await;
    bob.wait_for("ann has gone").await;
    let mut ann = next.user("ann").with_key(1).enter().await;
    ann.wait_for("bob's turn").await;
    bob.send("1").await;
    ann.wait_for("Last move: O at A1").await;
}

#[tokio::test(start_paused = true)]
async fn a_busy_visitor_is_made_to_rest_for_the_others_share() {
    let (mut pace, started) = (pace::Pace::new(10), tokio::time::Instant::now());
    for _ in 0..130 {
        pace.spend(Duration::from_millis(1));
        pace.rest().await;
    }
    assert_eq!(started.elapsed(), Duration::from_secs(1));
}

#[tokio::test]
async fn the_end_of_the_servers_thread_is_noticed() {
    let Fixture { running, .. } = Fixture::new(LAX);
    assert!(!running.has_ended());
    running.close();
    assert_eq!(running.stopped.recv(), Err(std::sync::mpsc::RecvError));
    assert!(running.has_ended());
}
