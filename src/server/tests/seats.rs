//! Who can get into a seat at a club, and who cannot.

use russh::keys::HashAlg;
use russh::keys::agent::AgentIdentity;

use super::client::{Client, User, key_from_seed};
use super::fixture::{ANNS_KEY, TestServer};
use super::keys::{ENTER, HELP, TIP, UNDO, VALUES};

const ANOTHER_KEY: u32 = 2;

#[tokio::test(start_paused = true)]
async fn a_name_and_its_key_lead_back_to_the_seat_whatever_the_letter_case() {
    let server = TestServer::club();
    let (ann, mut bob) = server.start_game().await;
    drop(ann);
    bob.wait_for("ann has gone").await;
    bob.wait_for("kept for 10 minutes").await;
    server.wait_for_log("ann from 127.0.0.1 has gone").await;

    let mut ann = server.enter(&User::named("Ann").with_key(ANNS_KEY)).await;
    ann.wait_for("bob's turn (O)").await;
    ann.wait_for("Last move: X at B2").await;
}

#[tokio::test(start_paused = true)]
async fn neither_a_name_nor_a_key_alone_takes_a_seat() {
    let server = TestServer::club();
    let (ann, mut bob) = server.start_game().await;
    drop(ann);
    bob.wait_for("ann has gone").await;

    for impostor in [
        User::named("ann"),
        User::named("ann").with_key(ANOTHER_KEY),
        User::named("eve").with_key(ANNS_KEY),
        User::named("bob"),
        User::named("bob").with_key(ANNS_KEY),
    ] {
        let mut impostor = server.enter(&impostor).await;
        impostor.wait_for("> Play someone").await;
    }
    server.wait_for_log("ann (2) from 127.0.0.1 has come").await;
}

#[tokio::test(start_paused = true)]
async fn a_watcher_can_change_nothing_and_has_no_coach() {
    let server = TestServer::club();
    let _players = server.start_game().await;
    let before = server.shared.club.change_count();

    let mut watcher = server.enter_lobby(&User::named("cy")).await;
    watcher.choose("Watch ann vs bob").await;
    watcher.wait_for("Watching").await;
    watcher.place("a1").await;
    for key in [UNDO, TIP, VALUES, ENTER, HELP] {
        watcher.send(key).await;
    }

    watcher.wait_for("Game Controls").await;
    assert!(!watcher.shows("tip"));
    assert_eq!(server.shared.club.change_count(), before);
}

/// Stands in for someone who knows a public key and not its private half.
struct WrongSigner;

impl russh::Signer for WrongSigner {
    type Error = russh::AgentAuthError;

    /// Appends a signature that has the right form and the wrong value.
    async fn auth_sign(
        &mut self,
        _: &AgentIdentity,
        _: Option<HashAlg>,
        mut message: Vec<u8>,
    ) -> Result<Vec<u8>, Self::Error> {
        let signature = [with_length(b"ssh-ed25519"), with_length(&[1; 64])].concat();
        message.extend(with_length(&signature));
        Ok(message)
    }
}

/// Encodes bytes as an SSH string.
fn with_length(bytes: &[u8]) -> Vec<u8> {
    let length = bytes.len() as u32;
    [&length.to_be_bytes(), bytes].concat()
}

#[tokio::test(start_paused = true)]
async fn offering_a_key_without_holding_it_takes_no_seat() {
    let server = TestServer::club();
    let _players = server.start_game().await;
    let anns_public_key = key_from_seed(ANNS_KEY).public_key().clone();

    let mut link = server.link().await;
    let session = &mut link.session;
    let answer =
        session.authenticate_publickey_with("ann", anns_public_key, None, &mut WrongSigner).await;
    assert!(!answer.unwrap().success());
    assert!(session.authenticate_password("ann", "").await.unwrap().success());

    let mut impostor = Client::open(link).await;
    impostor.ask_for_game("xterm", 80, 24).await;
    impostor.wait_for("> Play someone").await;
}

#[tokio::test(start_paused = true)]
async fn a_key_evicts_a_connection_that_is_still_in_the_seat() {
    let server = TestServer::club();
    let (mut earlier, _bob) = server.start_game().await;
    assert!(!earlier.shows("Seat code"));

    let mut later = server.enter(&User::named("ann").with_key(ANNS_KEY)).await;
    earlier.wait_for("taken by a new connection").await;
    later.wait_for("bob's turn (O)").await;
}

#[tokio::test(start_paused = true)]
async fn a_seats_code_works_as_the_user_name_and_is_never_logged() {
    let server = TestServer::club();
    let (mut ann, mut earlier) = server.start_game().await;
    let code = earlier.code_after("Seat code: ").await;

    let mut later = server.enter(&User::named(&code.to_uppercase())).await;
    earlier.wait_for("taken by a new connection").await;
    later.wait_for("Your turn (O)").await;
    later.place("a1").await;
    ann.wait_for("Last move: O at A1").await;

    // A name is cut short in the log, so even the start of the code is looked for.
    let (start_of_code, _) = code.rsplit_once('-').unwrap();
    let log = server.log().join("\n").to_lowercase();
    assert!(!log.contains(start_of_code), "{log}");
}

#[tokio::test(start_paused = true)]
async fn a_seats_code_can_be_pasted_in_the_lobby() {
    let server = TestServer::club();
    let (_ann, mut earlier) = server.start_game().await;
    let code = earlier.code_after("Seat code: ").await;

    let mut later = server.enter_lobby(&User::named("anyone")).await;
    later.paste(&code).await;
    later.send(ENTER).await;
    later.wait_for("Your turn (O)").await;
    earlier.wait_for("taken by a new connection").await;
}

#[tokio::test(start_paused = true)]
async fn a_private_table_is_not_listed() {
    let server = TestServer::club();
    let _anns_table = server.open_private_table(&User::named("ann")).await;
    let mut bob = server.enter_lobby(&User::named("bob")).await;
    bob.choose("Open a table").await;

    // Once the later table is shown, the earlier one would be too.
    let mut eve = server.enter_lobby(&User::named("eve")).await;
    eve.wait_for("Join bob").await;
    assert!(!eve.shows("Join ann"), "{}", eve.text());
}

#[tokio::test(start_paused = true)]
async fn a_tables_code_opens_no_seat_that_is_held() {
    let server = TestServer::club();
    let (mut ann, code) = server.open_private_table(&User::named("ann")).await;
    let mut bob = server.enter_lobby(&User::named("bob")).await;
    bob.enter_code(&code).await;
    bob.wait_for("ann's turn (X)").await;
    drop(bob);
    ann.wait_for("bob has gone").await;

    let mut latecomer = server.enter(&User::named(&code)).await;
    latecomer.wait_for("Watching").await;
    latecomer.wait_for("connect with your seat").await;
}

#[tokio::test(start_paused = true)]
async fn whoever_came_by_a_tables_code_comes_back_by_that_code_and_their_key() {
    let server = TestServer::club();
    let (mut ann, code) = server.open_private_table(&User::named("ann")).await;
    let friend = User::named(&code).with_key(2);
    let someone_else = User::named(&code).with_key(3);

    let mut first_visit = server.enter(&friend).await;
    first_visit.wait_for("ann's turn (X)").await;
    drop(first_visit);
    ann.wait_for("Guest has gone").await;

    let mut watcher = server.enter(&someone_else).await;
    watcher.wait_for("Watching").await;

    let mut second_visit = server.enter(&friend).await;
    ann.wait_for("Your turn (X)").await;
    ann.place("b2").await;
    second_visit.wait_for("Your turn (O)").await;
}

#[tokio::test(start_paused = true)]
async fn a_name_reaches_the_screen_and_the_log_as_plain_text() {
    let server = TestServer::club();
    let odd_name = "\x1b[2J\u{202e}Zo\u{200b}ë\n\u{3164} is far too long";
    let mut owner = server.enter_lobby(&User::named(odd_name)).await;
    owner.choose("Open a table").await;

    let mut bob = server.enter_lobby(&User::named("bob")).await;
    bob.wait_for("Join 2JZoë is far ").await;
    assert_eq!(server.log()[0], "2JZoë is far from 127.0.0.1 has come");
}

#[tokio::test(start_paused = true)]
async fn a_members_code_with_dashes_or_quotes_logs_in_and_most_of_it_is_refused() {
    let server = TestServer::club();
    let mut guest = server.enter(&User::named("cy")).await;
    guest.choose("Remember me").await;
    let code = guest.code_after("Your code: ").await;

    for typed in
        [code.replace('-', "\u{2013}"), code.replace('-', "_"), format!("\u{2018}{code}\u{2019}")]
    {
        server.enter(&User::named(&typed)).await.wait_for("> Play someone").await;
        assert!(!server.lets_in(&User::named(&format!("{typed}x"))).await);
    }

    assert!(server.log().iter().all(|line| line.starts_with("cy from")), "{:?}", server.log());
}
