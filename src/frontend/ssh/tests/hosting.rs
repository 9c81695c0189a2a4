//! A host's table, and the limits on any one connection.

use ratatui::layout::Size;
use russh::keys::HashAlg;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::guest::TaskWaker;
use super::throttle::Throttled;
use super::*;
use crate::app::Invitation;
use crate::play::club::Code;
use crate::play::{Person, PlayAs, Player, Presence, Progress, Series, Table, Viewer};
use crate::store::{Folder, Store};
use crate::tui::Hosting;

/// A server whose guest holds X, and is to move.
struct Fixture {
    hosting: Host,
    invitation: Invitation,
    address: Address,
    viewer: Viewer,
    woken: Arc<TaskWaker>,
}

impl Fixture {
    fn new(limits: Limits) -> Self {
        Self::with_store(limits, &mut Store::off())
    }

    fn with_store(limits: Limits, store: &mut Store) -> Self {
        let options = ThinkOptions { time: BRIEF, seed: Some(1) };
        let mut hosting = Host::new(Some((LOOPBACK, 0).into()), None, Pool::new(1), options);
        hosting.limits = limits;
        let table =
            Table::new(Series::new(Rules::CLASSIC, [Player::LOCAL, Player::GUEST], PlayAs::O));
        let woken = Arc::new(TaskWaker::default());
        let viewer = table.join(Person::LOCAL, woken.clone().into());
        viewer.news().for_each(drop);
        let invitation = hosting.open(table, store).unwrap();
        Self { hosting, address: Address::find(invitation.command()), invitation, viewer, woken }
    }

    async fn next_news(&mut self) -> Arc<Series> {
        loop {
            if let Some(news) =
                self.viewer.news().find(|it| !matches!(it.progress, Progress::Visited(_)))
            {
                return news.series;
            }
            patiently(self.woken.0.notified()).await;
        }
    }

    async fn expect(&mut self, guest: Presence) {
        assert_eq!(self.next_news().await.opponents_presence(Person::LOCAL), guest);
    }

    async fn seat(&mut self) -> Guest {
        let guest = self.address.join().await;
        self.expect(Presence::Here).await;
        guest
    }

    /// The guest still has the seat, and the host has heard nothing else from anyone.
    async fn expect_a_move_from(&mut self, guest: &mut Guest) {
        guest.send("1").await;
        assert_eq!(self.next_news().await.game().moves(), ["a1".parse().unwrap()]);
    }

    /// A connection that says nothing, if the server takes it.
    async fn knock(&self) -> Option<TcpStream> {
        let mut stream = TcpStream::connect((LOOPBACK, self.address.port)).await.unwrap();
        patiently(stream.read_u8()).await.ok().map(|_| stream)
    }
}

async fn wait_for_hang_up(mut stream: TcpStream) {
    let _ = patiently(stream.read_to_end(&mut Vec::new())).await;
}

#[tokio::test]
async fn at_a_cap_the_oldest_stranger_makes_room_and_nobody_who_is_in() {
    for strangers in [Cap { in_all: 2, per_address: 9 }, Cap { in_all: 9, per_address: 2 }] {
        let mut host = Fixture::new(Limits { strangers, ..LAX });
        let mut guest = host.seat().await;
        let (oldest, newer) = (host.knock().await.unwrap(), host.address.log_in().await);
        let _third = host.knock().await.unwrap();
        wait_for_hang_up(oldest).await;
        let _fourth = host.knock().await.unwrap();
        let _ = patiently(newer).await;
        host.expect_a_move_from(&mut guest).await;
    }
}

#[tokio::test]
async fn whoever_does_not_sit_down_in_time_is_cut_off() {
    let host = Fixture::new(Limits { login_time: BRIEF * 5, ..LAX });
    let (silent, logged_in) = (host.knock().await.unwrap(), host.address.log_in().await);
    wait_for_hang_up(silent).await;
    let _ = patiently(logged_in).await;
}

#[tokio::test]
async fn a_connection_gets_one_guess_and_none_is_not_advertised() {
    use russh::MethodKind::{KeyboardInteractive, PublicKey};
    let host = Fixture::new(LAX);
    let mut session = host.address.connect().await;
    let answer = session.authenticate_none("abcd-efgh-jkmn").await.unwrap();
    let russh::client::AuthResult::Failure { remaining_methods, .. } = answer else {
        panic!("let in")
    };
    assert_eq!(remaining_methods[..], [PublicKey, KeyboardInteractive]);
    assert!(
        !session.authenticate_none(&host.address.user).await.is_ok_and(|answer| answer.success())
    );
}

#[tokio::test]
async fn the_right_code_gets_in_by_any_method_and_with_an_old_cipher() {
    use rand::SeedableRng;
    use russh::client::{Config, KeyboardInteractiveAuthResponse};
    use russh::keys::{Algorithm, EcdsaCurve, PrivateKeyWithHashAlg};
    let host = Fixture::new(LAX);
    let (address, code) = (&host.address, &host.address.user);
    let answer = address.connect().await.authenticate_keyboard_interactive_start(code, None).await;
    assert!(matches!(answer, Ok(KeyboardInteractiveAuthResponse::Success)));
    assert!(address.connect().await.authenticate_password(code, "").await.unwrap().success());
    let ecdsa = Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 };
    for algorithm in [Algorithm::Ed25519, ecdsa, Algorithm::Rsa { hash: None }] {
        let key = PrivateKey::random(&mut rand::rngs::StdRng::seed_from_u64(1), algorithm).unwrap();
        let key = PrivateKeyWithHashAlg::new(Arc::new(key), Some(HashAlg::Sha256));
        assert!(address.connect().await.authenticate_publickey(code, key).await.unwrap().success());
    }
    let cipher = vec![russh::cipher::AES_128_CTR].into();
    let preferred = russh::Preferred { cipher, ..Default::default() };
    address.log_in_with(Config { preferred, ..Default::default() }).await;
}

#[tokio::test]
async fn all_but_the_game_is_refused_and_the_guest_keeps_the_seat() {
    let mut host = Fixture::new(LAX);
    let mut guest = host.seat().await;
    for (request, words) in
        [("exec", "runs no commands"), ("subsystem", "runs no commands"), ("shell", "ssh -t")]
    {
        let mut other = Guest::open(host.address.log_in().await).await;
        match request {
            "exec" => other.channel.exec(true, "id").await,
            "subsystem" => other.channel.request_subsystem(true, "sftp").await,
            _ => other.channel.request_shell(true).await,
        }
        .unwrap();
        assert_eq!(other.wait_for_close().await, Some(1));
        assert!(other.screen.screen().contents().contains(words), "{request}");
    }
    let port = host.address.port.into();
    assert!(guest.session.channel_open_session().await.is_err());
    assert!(
        guest.session.channel_open_direct_tcpip("127.0.0.1", port, "127.0.0.1", 1).await.is_err()
    );
    assert!(guest.session.tcpip_forward("127.0.0.1", 0).await.is_err());
    guest.channel.exec(true, "id").await.unwrap();
    guest.channel.request_shell(true).await.unwrap();
    host.expect_a_move_from(&mut guest).await;
}

#[tokio::test]
async fn a_latecomer_watches_or_takes_the_seat_and_a_leaving_host_says_so() {
    let mut host = Fixture::new(LAX);
    let mut ghost = host.seat().await;
    let (mut watcher, mut guest) = (host.address.enter().await, host.address.enter().await);
    watcher.wait_for("> Watch").await.send("\r").await.wait_for("Watching").await.send("5").await;
    guest.wait_for("> Watch").await.send(" \r").await.wait_for("Your turn").await;
    ghost.wait_for("taken by a new connection").await;
    host.expect_a_move_from(&mut guest).await;
    watcher.wait_for("Last move: X at A1").await;

    host.hosting.close();
    assert_eq!(guest.wait_for_close().await, Some(0));
    let screen = guest.screen.screen();
    assert_eq!(screen.contents().trim(), "The host has left the game.");
    assert!(!screen.alternate_screen() && !screen.bracketed_paste());
    // The port closes in the background.
    patiently(async { while TcpStream::connect((LOOPBACK, host.address.port)).await.is_ok() {} })
        .await;
}

#[tokio::test]
async fn keepalives_notice_a_dead_link_and_spare_an_idle_guest() {
    let mut host = Fixture::new(Limits { silence_interval: BRIEF * 2, ..LAX });
    let mut guest = host.seat().await;
    tokio::time::sleep(BRIEF * 10).await;
    host.expect_a_move_from(&mut guest).await;
    // The client runs on this thread, so while it is blocked the link is open but silent.
    let started = Instant::now();
    while host.viewer.series().opponents_presence(Person::LOCAL) != Presence::Gone {
        assert!(started.elapsed() < Duration::from_secs(30), "the guest is still seated");
        std::thread::sleep(BRIEF / 10);
    }
}

#[tokio::test]
async fn a_guest_who_takes_no_output_is_dropped() {
    let mut host = Fixture::new(Limits { write_time: BRIEF, ..LAX });
    let config = russh::client::Config { window_size: 0, ..Default::default() };
    let guest = Guest::open(host.address.log_in_with(config).await).await;
    guest.sit("xterm", 80, 24).await;
    host.expect(Presence::Here).await;
    host.expect(Presence::Gone).await;
}

#[tokio::test]
async fn size_and_theme_are_the_guests_own_and_the_size_is_clamped() {
    let host = Fixture::new(Limits { window: Size::new(60, 20), ..LAX });
    let mut guest = Guest::open(host.address.log_in().await).await;
    guest.sit("vt100", u32::MAX, 70_000).await;
    guest.wait_for("Esc leave").await;
    let text = guest.screen.screen().contents();
    assert!(
        text.is_ascii() && text.lines().count() == 20 && text.lines().all(|line| line.len() <= 60)
    );
    guest.channel.window_change(20, 8, 0, 0).await.unwrap();
    guest.wait_for("2  . [.] .").await;
}

#[tokio::test]
async fn input_beyond_the_bound_is_dropped() {
    let mut host = Fixture::new(Limits { waiting_input: 1024, ..LAX });
    let mut guest = Guest::open(host.address.log_in().await).await;
    // Sent before sitting down, so that none of it is played in the meantime.
    guest.send(&format!("{}d", "x".repeat(1023))).await;
    guest.send("9").await;
    guest.sit("xterm", 80, 24).await;
    guest.wait_for("C2: empty").await;
    host.expect(Presence::Here).await;
    host.expect_a_move_from(&mut guest).await;
}

#[tokio::test]
async fn garbage_ends_only_its_own_connection() {
    let mut host = Fixture::new(LAX);
    let mut guest = host.seat().await;
    let mut stranger = host.knock().await.unwrap();
    let _ = stranger.write_all(&[b"SSH-2.0-x\r\n", &[0xff; 4096][..]].concat()).await;
    wait_for_hang_up(stranger).await;
    guest
        .send(&format!("\x1b]0;title\x07\x1b[<0;0;0M\x1b[200~{}\x1b[201~", "5\r".repeat(20_000)))
        .await;
    host.expect_a_move_from(&mut guest).await;
}

#[tokio::test(start_paused = true)]
async fn a_flood_is_read_no_faster_than_the_limit() {
    let started = tokio::time::Instant::now();
    Throttled::new(tokio::io::repeat(0), 1000).read_exact(&mut [0; 5100]).await.unwrap();
    assert_eq!(started.elapsed(), Duration::from_secs(5));
}

#[test]
fn a_character_that_is_split_between_packets_waits_for_its_end() {
    let mut inbox = handler::Inbox { typed: b"a\xd1".into(), ..Default::default() };
    assert_eq!(inbox.take().typed, b"a");
    inbox.typed.push(0x86);
    assert_eq!(inbox.take().typed, "\u{446}".as_bytes());
}

#[test]
fn each_invitation_has_a_new_code_whatever_the_seed() {
    let [first, second] = [(); 2].map(|()| Fixture::new(LAX).address.user);
    assert_ne!(first, second);
    let code = Code::generate().unwrap();
    let text = code.to_string();
    let admits = |user: &str| Code::read(user) == Some(code);
    assert!(
        admits(&text) && admits(&text.replace('-', "").to_uppercase()) && Code::is_meant_by(&text)
    );
    assert!(![&text[1..], &format!("{text}a"), "", &first].into_iter().any(admits));
}

#[test]
fn the_host_key_is_kept_privately_or_else_said_to_be_temporary() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("host_key");
    std::fs::write(&path, "not a key").unwrap();
    #[cfg(unix)]
    std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600)).unwrap();
    let mut store = Store::new(Some(Folder::at(scratch.path().into())));
    let [first, second] = [(); 2].map(|()| Fixture::with_store(LAX, &mut store).invitation);
    assert_eq!((&first.fingerprint, first.is_key_temporary), (&second.fingerprint, false));
    assert_eq!(
        store.take_notices(),
        [
            "host_key is damaged: kept as host_key.kept-1 (it is no Ed25519 key without a passphrase)"
        ]
    );
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = || path.metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!(mode(), 0o600);
        std::fs::set_permissions(&path, PermissionsExt::from_mode(0o644)).unwrap();
        assert_eq!(Fixture::with_store(LAX, &mut store).invitation.fingerprint, first.fingerprint);
        assert_eq!((mode(), store.take_notices().len()), (0o600, 1));
    }

    let temporary = Fixture::with_store(LAX, &mut Store::new(None)).invitation;
    assert!(temporary.is_key_temporary && temporary.fingerprint != first.fingerprint);
}

#[tokio::test]
async fn a_dumb_terminal_is_told_so_and_takes_no_seat() {
    let mut host = Fixture::new(LAX);
    let mut guest = host.seat().await;
    let mut dumb = Guest::open(host.address.log_in().await).await;
    dumb.sit("dumb", 80, 24).await;
    assert_eq!(dumb.wait_for_close().await, Some(1));
    assert!(dumb.screen.screen().contents().starts_with("This game needs a full terminal"));
    host.expect_a_move_from(&mut guest).await;
}
