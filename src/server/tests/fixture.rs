//! Servers for tests. They have no thread and no socket: each connection is a task on the test's
//! own runtime, joined to its client by a pipe in memory.

use std::net::{IpAddr, Ipv4Addr};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tictactoe::Rules;
use tokio::io::DuplexStream;
use tokio::sync::watch;

use super::client::{Client, Link, User, key_from_seed, with_timeout};
use crate::club::{Club, ClubLimits, Code};
use crate::coach::ThinkOptions;
use crate::play::{Person, PlayAs, Player, Presence, Series, Table, TableChange, Viewer};
use crate::server::auth::admission::Admission;
use crate::server::connections::connection::{Connection, protocol_config};
use crate::server::connections::login::LoginStage;
use crate::server::limits::Limits;
use crate::server::shared::Server;
use crate::server::visit::event_loop::Notifier;
use crate::tui::Pool;

pub const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
pub const THINK_OPTIONS: ThinkOptions =
    ThinkOptions { time: Duration::from_millis(200), seed: Some(1), threads: NonZeroUsize::MIN };
/// A code of the right form that belongs to nothing.
pub const WRONG_CODE: &str = "ab2d-ef3h-jkmn";
/// The seed of the key that `ann` has in [`TestServer::start_game`].
pub const ANNS_KEY: u32 = 1;
/// A test server panics when someone of this name comes.
pub const NAME_THAT_PANICS: &str = "bomb";
/// How many bytes a pipe holds in each direction.
pub const PIPE_SIZE: usize = 1 << 20;

pub struct TestServer {
    pub shared: Arc<Server>,
    log: Arc<Mutex<Vec<String>>>,
}

impl TestServer {
    /// Returns an open club with the standard limits.
    pub fn club() -> Self {
        Self::club_with(Limits::STANDARD)
    }

    pub fn club_with(limits: Limits) -> Self {
        Self::new(Admission::Open, Club::empty(limits.club), limits)
    }

    pub fn club_limited_to(club: ClubLimits) -> Self {
        Self::club_with(Limits { club, ..Limits::STANDARD })
    }

    pub fn new(admission: Admission, club: Club, limits: Limits) -> Self {
        let log = Arc::new(Mutex::new(Vec::new()));
        let lines = log.clone();
        let logger = move |line: String| {
            if line.starts_with(NAME_THAT_PANICS) && line.ends_with("has come") {
                panic!("on purpose");
            }
            lines.lock().push(line);
        };

        let mut server = Server::new(admission, club, limits, Pool::new(1), THINK_OPTIONS);
        server.logger = Some(Box::new(logger));
        server.saves_tables = true;
        Self { shared: Arc::new(server), log }
    }

    /// Opens a connection that seems to come from `origin`, and returns the client's end of it.
    pub fn pipe_from(&self, origin: IpAddr) -> DuplexStream {
        let (clients_end, servers_end) = tokio::io::duplex(PIPE_SIZE);
        let (input, output) = tokio::io::split(servers_end);
        let connection = Connection {
            server: self.shared.clone(),
            config: Arc::new(protocol_config(key_from_seed(0), &self.shared)),
            origin,
            stage: watch::Sender::new(LoginStage::Pending),
        };
        tokio::spawn(connection.run(input, output));
        clients_end
    }

    pub fn pipe(&self) -> DuplexStream {
        self.pipe_from(LOOPBACK)
    }

    pub async fn link(&self) -> Link {
        Link::over(self.pipe(), Default::default()).await
    }

    pub async fn lets_in(&self, user: &User) -> bool {
        self.link().await.try_to_log_in(user).await
    }

    /// Logs in and asks for the game.
    pub async fn enter(&self, user: &User) -> Client {
        self.link().await.enter(user).await
    }

    pub async fn enter_lobby(&self, user: &User) -> Client {
        let mut client = self.enter(user).await;
        client.go_to_lobby().await;
        client
    }

    /// Returns the owner of a private table, and the table's code.
    pub async fn open_private_table(&self, user: &User) -> (Client, String) {
        let mut owner = self.enter_lobby(user).await;
        owner.choose("Open a private table").await;
        let code = owner.code_after("Table code: ").await;
        (owner, code)
    }

    /// Returns `ann`, who has a key, and `bob`, who has none. They are at a listed table, where she
    /// has placed an X on B2.
    pub async fn start_game(&self) -> (Client, Client) {
        let mut ann = self.enter_lobby(&User::named("ann").with_key(ANNS_KEY)).await;
        ann.choose("Open a table").await;
        ann.wait_for("Waiting for an opponent").await;
        let mut bob = self.enter_lobby(&User::named("bob")).await;
        bob.choose("Join ann").await;

        ann.wait_for("Your turn (X)").await;
        ann.place("b2").await;
        ann.wait_for("bob's turn (O)").await;
        bob.wait_for("Your turn (O)").await;
        (ann, bob)
    }

    pub fn table_count(&self) -> usize {
        self.shared.club.table_count()
    }

    pub fn close(&self) {
        self.shared.is_closed.send_replace(true);
    }

    pub fn log(&self) -> Vec<String> {
        self.log.lock().clone()
    }

    pub async fn wait_for_log(&self, line: &str) {
        eventually(|| self.log().iter().any(|logged| logged == line)).await;
    }
}

/// Waits until the condition holds.
pub async fn eventually(holds: impl Fn() -> bool) {
    let polling = async {
        while !holds() {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    };
    with_timeout(polling).await;
}

/// Returns a host's table at which the friend holds X, and so is to move.
pub fn hosts_table() -> Table {
    Table::new(Series::new(Rules::CLASSIC, [Player::OWNER, Player::JOINER], PlayAs::O))
}

/// A host's server, with the test in the host's seat.
pub struct TestHost {
    pub server: TestServer,
    /// The user whose name is the invitation's code.
    pub invited: User,
    viewer: Viewer,
    notifier: Arc<Notifier>,
}

impl TestHost {
    pub fn new() -> Self {
        Self::with(Limits::STANDARD)
    }

    pub fn with(limits: Limits) -> Self {
        let table = hosts_table();
        let notifier = Arc::new(Notifier::default());
        let viewer = table.join(Person::Owner, notifier.clone().into());
        // The news of the host's own arrival is discarded.
        for _ in viewer.news() {}

        let code = Code::generate().unwrap();
        let club = Club::for_host(table, limits.club);
        let server = TestServer::new(Admission::Invitation(code), club, limits);
        Self { server, invited: User::named(&code.to_string()), viewer, notifier }
    }

    /// Logs in with the invitation, but does not ask for the game.
    pub async fn log_in(&self) -> Client {
        self.server.link().await.log_in(&self.invited).await
    }

    pub async fn seat_friend(&self) -> Client {
        let mut friend = self.server.enter(&self.invited).await;
        friend.wait_for("Your turn (X)").await;
        self.expect_friend_to_be(Presence::Here).await;
        friend
    }

    /// Checks that the next thing to happen at the table is this change in the friend's presence.
    pub async fn expect_friend_to_be(&self, presence: Presence) {
        let series = self.next_change().await;
        assert_eq!(series.opponents_presence(Person::Owner), presence);
    }

    /// Checks that `friend` has the seat and can move, and that nothing else has happened at the
    /// table in the meantime.
    pub async fn expect_first_move_from(&self, friend: &Client) {
        friend.place("a1").await;
        let series = self.next_change().await;
        assert_eq!(series.game().moves(), ["a1".parse().unwrap()]);
    }

    /// Waits for a change to the series. Notices of who has come and gone are passed over.
    async fn next_change(&self) -> Arc<Series> {
        /// The wait is longer than any of the server's own timeouts.
        const LONGEST_WAIT: Duration = Duration::from_secs(600);

        loop {
            for news in self.viewer.news() {
                if !matches!(news.change, TableChange::Attendance(_)) {
                    return news.series;
                }
            }
            tokio::time::timeout(LONGEST_WAIT, self.notifier.notified())
                .await
                .expect("nothing happened");
        }
    }
}
