//! Answers the requests of one SSH client.
//!
//! A client logs in, opens a channel, asks for a terminal (a *pty*), and then asks for a shell. The
//! game takes the place of that shell. Commands and subsystems are refused here, and russh refuses
//! forwarding and whatever else is not answered here.

use std::collections::HashMap;
use std::sync::Arc;

use ratatui::layout::Size;
use russh::keys::{Certificate, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Handle, Handler, Msg, PublicKeyOffer, Response, Session,
    VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelWriteHalf, Error, Pty};
use tokio::sync::oneshot;

use super::login::Login;
use crate::server::auth::admission::{Credential, fingerprint};
use crate::server::shared::Server;
use crate::server::visit::Arrival;
use crate::server::visit::farewell::EXIT_REFUSED;
use crate::server::visit::inbox::Inbox;
use crate::tui::{detect_theme, is_dumb};

/// SSH's number for the standard error stream.
const STANDARD_ERROR: u32 = 1;

const ONLY_A_GAME: &str =
    "This is a game of tic-tac-toe, and it runs no commands. Connect without one.";
const NEEDS_A_TERMINAL: &str = "This game needs a terminal. Connect with ssh -t.";
const NEEDS_A_FULL_TERMINAL: &str = "This game needs a full terminal, and yours has TERM=dumb.";

/// The environment variables that decide a visitor's theme. No other is kept.
const THEME_VARIABLES: [&str; 6] = ["TERM", "COLORTERM", "LC_ALL", "LC_CTYPE", "LANG", "NO_COLOR"];
/// A variable's value is truncated to this many characters.
const LONGEST_VALUE: usize = 64;

pub struct ConnectionHandler {
    server: Arc<Server>,
    login: Login,
    /// A connection may open only one channel.
    has_opened_a_channel: bool,
    /// The channel's write half, until it is handed to the game or the client is refused.
    screen: Option<ChannelWriteHalf<Msg>>,
    has_terminal: bool,
    environment: HashMap<&'static str, String>,
    inbox: Arc<Inbox>,
    /// Sending the arrival begins the game. The handle that goes with it is for keepalives.
    arrival: Option<oneshot::Sender<(Arrival, Handle)>>,
}

impl ConnectionHandler {
    pub fn new(
        server: Arc<Server>,
        login: Login,
        arrival: oneshot::Sender<(Arrival, Handle)>,
    ) -> Self {
        let inbox = Arc::new(Inbox::new(server.limits.input_buffer_size));
        Self {
            server,
            login,
            has_opened_a_channel: false,
            screen: None,
            has_terminal: false,
            environment: HashMap::new(),
            inbox,
            arrival: Some(arrival),
        }
    }

    fn set_variable(&mut self, name: &str, value: &str) {
        if let Some(name) = THEME_VARIABLES.into_iter().find(|&known| known == name) {
            self.environment.insert(name, value.chars().take(LONGEST_VALUE).collect());
        }
    }

    fn resize(&self, columns: u32, rows: u32) {
        let width = u16::try_from(columns).unwrap_or(u16::MAX);
        let height = u16::try_from(rows).unwrap_or(u16::MAX);
        self.inbox.resize(Size::new(width, height));
    }

    /// Prints `reason` on the client's terminal, and closes the channel. If the game is already
    /// running on the channel, the request merely fails and the game goes on.
    fn refuse(
        &mut self,
        channel: ChannelId,
        reason: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        if self.screen.is_none() {
            return session.channel_failure(channel);
        }
        self.screen = None;

        // The request is reported as a success, as OpenSSH would otherwise quit before showing the
        // reason.
        session.channel_success(channel)?;
        session.extended_data(channel, STANDARD_ERROR, format!("{reason}\r\n"))?;
        session.exit_status_request(channel, EXIT_REFUSED)?;
        session.eof(channel)?;
        session.close(channel)
    }
}

impl Handler for ConnectionHandler {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        Ok(self.login.attempt(user, Credential::Nothing))
    }

    async fn auth_password(&mut self, user: &str, _password: &str) -> Result<Auth, Error> {
        Ok(self.login.attempt(user, Credential::Keyless))
    }

    async fn auth_keyboard_interactive(
        &mut self,
        user: &str,
        _submethods: &str,
        _response: Option<Response<'_>>,
    ) -> Result<Auth, Error> {
        Ok(self.login.attempt(user, Credential::Keyless))
    }

    /// Says whether a key would be accepted. Anyone can offer anyone's public key, so this proves
    /// nothing.
    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        let key = fingerprint(offer.public_key);
        Ok(self.login.attempt(user, Credential::Key(&key)))
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        proven: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        let key = fingerprint(proven.public_key);
        Ok(self.login.attempt_with_proven_key(user, key))
    }

    /// A certificate stands for the key inside it, which the client has proven to hold. The
    /// certificate's signer is ignored, so its holder is the same visitor after it is renewed.
    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        certificate: &Certificate,
    ) -> Result<Auth, Error> {
        let key = PublicKey::from(certificate.public_key().clone());
        Ok(self.login.attempt_with_proven_key(user, fingerprint(&key)))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _session: &mut Session,
    ) -> Result<(), Error> {
        if self.has_opened_a_channel {
            // Dropping the reply refuses the channel.
            return Ok(());
        }
        self.has_opened_a_channel = true;
        // Input comes through `data`, so the channel's reading half is not needed.
        let (_, screen) = channel.split();
        self.screen = Some(screen);
        reply.accept().await;
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _pixel_width: u32,
        _pixel_height: u32,
        _modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.set_variable("TERM", term);
        self.resize(columns, rows);
        self.has_terminal = true;
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.set_variable(name, value);
        session.channel_success(channel)
    }

    /// Begins the game, if the client's terminal can show it and the server has room.
    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        if !self.has_terminal {
            return self.refuse(channel, NEEDS_A_TERMINAL, session);
        }
        if self.environment.get("TERM").is_some_and(|term| is_dumb(term)) {
            return self.refuse(channel, NEEDS_A_FULL_TERMINAL, session);
        }
        // Without a screen, this client has already been given the game or been refused.
        if self.screen.is_none() {
            return session.channel_failure(channel);
        }

        let origin = self.login.identity.origin;
        let count_guard =
            match self.server.connection_counts.try_add(origin, self.server.limits.visitors) {
                Ok(guard) => guard,
                Err(no_room) => {
                    self.server.log(format!("{origin} was turned away: full"));
                    return self.refuse(channel, &no_room.to_string(), session);
                }
            };

        let (Some(screen), Some(sender)) = (self.screen.take(), self.arrival.take()) else {
            return session.channel_failure(channel);
        };
        let variable = |name: &str| self.environment.get(name).cloned();
        // This machine cannot look up the charset of a locale on the client's.
        let charset_of = |_locale: &str| None;
        let arrival = Arrival {
            identity: self.login.identity.clone(),
            screen,
            theme: detect_theme(variable, charset_of),
            inbox: self.inbox.clone(),
            _count_guard: count_guard,
        };
        if sender.send((arrival, session.handle())).is_err() {
            return Err(Error::Disconnect);
        }
        self.login.finish();
        session.channel_success(channel)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _command: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.refuse(channel, ONLY_A_GAME, session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _name: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.refuse(channel, ONLY_A_GAME, session)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _single_connection: bool,
        _protocol: &str,
        _cookie: &str,
        _screen_number: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn window_change_request(
        &mut self,
        _channel: ChannelId,
        columns: u32,
        rows: u32,
        _pixel_width: u32,
        _pixel_height: u32,
        _session: &mut Session,
    ) -> Result<(), Error> {
        self.resize(columns, rows);
        Ok(())
    }

    async fn data(
        &mut self,
        _channel: ChannelId,
        bytes: &[u8],
        _session: &mut Session,
    ) -> Result<(), Error> {
        self.inbox.add_typed(bytes);
        Ok(())
    }

    async fn channel_close(
        &mut self,
        _channel: ChannelId,
        _session: &mut Session,
    ) -> Result<(), Error> {
        self.inbox.close();
        Ok(())
    }
}
