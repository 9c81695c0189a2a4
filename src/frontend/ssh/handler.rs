//! What a connection may ask for: once it is admitted, one session with a terminal, and nothing
//! else. russh refuses forwarding, and whatever else is not answered here.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use ratatui::layout::Size;
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelWriteHalf, Error, Pty};
use tokio::sync::{oneshot, watch};

use super::Server;
use super::admission::{Attempt, Ruling, fingerprint};
use super::slots::Pass;
use crate::play::club::Identity;
use crate::tui::{detect_theme, is_dumb};
use crate::ui::Theme;

const STANDARD_ERROR: u32 = 1;
const ONLY_A_GAME: &str =
    "This is a game of tic-tac-toe, and it runs no commands. Connect without one.";
const NEEDS_A_TERMINAL: &str = "This game needs a terminal. Connect with ssh -t.";
const NEEDS_A_FULL_TERMINAL: &str = "This game needs a full terminal, and yours has TERM=dumb.";

/// The part of a guest's environment that decides the theme.
const VARIABLES: [&str; 5] = ["TERM", "LC_ALL", "LC_CTYPE", "LANG", "NO_COLOR"];
const LONGEST_VALUE: usize = 64;

/// What the guest has sent and the game has not yet taken.
#[derive(Default)]
pub struct Inbox {
    pub typed: Vec<u8>,
    pub new_size: Option<Size>,
    pub is_closed: bool,
}

impl Inbox {
    /// Leaves behind the start of a character whose other bytes have yet to come.
    pub fn take(&mut self) -> Self {
        let tail = self.typed.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
        let typed = self.typed.split_off(self.typed.len() - tail);
        std::mem::replace(self, Self { typed, ..Self::default() })
    }
}

/// A visitor who is ready for the first frame.
pub struct Arrival {
    pub identity: Identity,
    pub _pass: Pass,
    pub screen: ChannelWriteHalf<Msg>,
    pub theme: Theme,
    pub inbox: watch::Sender<Inbox>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Login {
    Pending,
    WrongCode,
    /// The game has begun for them.
    Done,
}

type Handled = Result<(), Error>;

pub struct ConnectionHandler {
    server: Arc<Server>,
    login: watch::Sender<Login>,
    /// By the attempt that was let in.
    identity: Identity,
    /// Why the last attempt failed, on a server that is closed to all but some keys.
    refused: Option<String>,
    has_terminal: bool,
    has_opened_a_channel: bool,
    /// That channel, until it is given to the game or refused.
    screen: Option<ChannelWriteHalf<Msg>>,
    environment: HashMap<&'static str, String>,
    inbox: watch::Sender<Inbox>,
    arrival: Option<oneshot::Sender<Arrival>>,
}

impl ConnectionHandler {
    pub fn new(
        server: Arc<Server>,
        origin: IpAddr,
        login: watch::Sender<Login>,
        arrival: oneshot::Sender<Arrival>,
    ) -> Self {
        Self {
            server,
            login,
            identity: Identity { user: String::new(), key: None, origin },
            refused: None,
            has_terminal: false,
            has_opened_a_channel: false,
            screen: None,
            environment: HashMap::new(),
            inbox: watch::Sender::default(),
            arrival: Some(arrival),
        }
    }

    /// A connection gets one guess at a code.
    fn check(&mut self, user: &str, attempt: Attempt) -> Result<Auth, Error> {
        match self.server.admission.rule(user, attempt, &self.server.club) {
            _ if *self.login.borrow() == Login::WrongCode => {}
            Ruling::Admit => {
                (self.identity.user, self.identity.key) =
                    (user.chars().take(LONGEST_VALUE).collect(), None);
                self.refused = None;
                return Ok(Auth::Accept);
            }
            Ruling::TryAnotherWay => {}
            Ruling::NotListed => match attempt {
                Attempt::Key(key) => self.refused = Some(format!("the key {key} is not listed")),
                _ => _ = self.refused.get_or_insert_with(|| "no key was offered".into()),
            },
            Ruling::WrongCode => _ = self.login.send_replace(Login::WrongCode),
        }
        Ok(Auth::reject())
    }

    fn remember(&mut self, name: &str, value: &str) {
        if let Some(name) = VARIABLES.into_iter().find(|known| *known == name) {
            self.environment.insert(name, value.chars().take(LONGEST_VALUE).collect());
        }
    }

    fn resize(&self, columns: u32, rows: u32) {
        let [width, height] = [columns, rows].map(|side| side.try_into().unwrap_or(u16::MAX));
        self.inbox.send_modify(|inbox| inbox.new_size = Some(Size::new(width, height)));
    }

    fn refuse(&mut self, channel: ChannelId, why: &str, session: &mut Session) -> Handled {
        if self.screen.take().is_none() {
            return session.channel_failure(channel);
        }
        // Told of a failure, OpenSSH would quit before it had shown the reason.
        session.channel_success(channel)?;
        session.extended_data(channel, STANDARD_ERROR, format!("{why}\r\n"))?;
        session.exit_status_request(channel, 1)?;
        session.eof(channel)?;
        session.close(channel)
    }
}

impl Drop for ConnectionHandler {
    /// Only now is it known that no better key will follow.
    fn drop(&mut self) {
        if let Some(why) = &self.refused {
            self.server.log(format!("{} was refused: {why}", self.identity.origin));
        }
    }
}

impl Handler for ConnectionHandler {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        self.check(user, Attempt::Nothing)
    }

    async fn auth_password(&mut self, user: &str, _: &str) -> Result<Auth, Error> {
        self.check(user, Attempt::Keyless)
    }

    /// Anyone can offer anyone's public key, so this one is not noted.
    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        self.check(user, Attempt::Key(&fingerprint(offer.public_key)))
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        proven: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        let key = fingerprint(proven.public_key);
        self.check(user, Attempt::Key(&key)).inspect(|_| self.identity.key = Some(key))
    }

    async fn auth_keyboard_interactive(
        &mut self,
        user: &str,
        _: &str,
        _: Option<Response<'_>>,
    ) -> Result<Auth, Error> {
        self.check(user, Attempt::Keyless)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Handled {
        // Dropping the reply refuses the channel.
        if !std::mem::replace(&mut self.has_opened_a_channel, true) {
            self.screen = Some(channel.split().1);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Handled {
        self.remember("TERM", term);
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
    ) -> Handled {
        self.remember(name, value);
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Handled {
        if !self.has_terminal {
            return self.refuse(channel, NEEDS_A_TERMINAL, session);
        }
        if self.environment.get("TERM").is_some_and(|term| is_dumb(term)) {
            return self.refuse(channel, NEEDS_A_FULL_TERMINAL, session);
        }
        let _pass =
            match self.server.census.admit(self.identity.origin, self.server.limits.visitors) {
                Ok(pass) => pass,
                Err(why) => {
                    self.screen.iter().for_each(|_| {
                        self.server.log(format!("{} was turned away: full", self.identity.origin))
                    });
                    return self.refuse(channel, why, session);
                }
            };
        let Some((screen, arrival)) = self.screen.take().zip(self.arrival.take()) else {
            return session.channel_failure(channel);
        };
        let theme = detect_theme(|name| self.environment.get(name).cloned(), |_| None);
        let (identity, inbox) = (self.identity.clone(), self.inbox.clone());
        arrival
            .send(Arrival { identity, _pass, screen, theme, inbox })
            .map_err(|_| Error::Disconnect)?;
        self.login.send_replace(Login::Done);
        session.channel_success(channel)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Handled {
        self.refuse(channel, ONLY_A_GAME, session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Handled {
        self.refuse(channel, ONLY_A_GAME, session)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Handled {
        session.channel_failure(channel)
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Handled {
        self.resize(columns, rows);
        Ok(())
    }

    async fn data(&mut self, _: ChannelId, bytes: &[u8], _: &mut Session) -> Handled {
        self.inbox.send_modify(|inbox| {
            let room = self.server.limits.waiting_input.saturating_sub(inbox.typed.len());
            inbox.typed.extend(bytes.iter().take(room));
        });
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Handled {
        self.inbox.send_modify(|inbox| inbox.is_closed = true);
        Ok(())
    }
}
