//! Tracks one connection's attempts to log in, and remembers who was let in.

use std::net::IpAddr;
use std::sync::Arc;

use derive_more::Display;
use russh::server::Auth;
use tokio::sync::watch;

use crate::club::Identity;
use crate::server::auth::admission::{Credential, LoginAnswer};
use crate::server::shared::Server;

/// A user name is truncated to this many characters.
const LONGEST_USER_NAME: usize = 64;

/// How far a connection has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LoginStage {
    Pending,
    /// The client has given a wrong code, and gets no second guess.
    WrongCode,
    /// The client has logged in, and its game has begun.
    Done,
}

/// Why a server that lets in only some keys has not let a client in, in words for the log.
#[derive(Display)]
enum KeyProblem {
    #[display("the key {_0} is not listed")]
    NotListed(String),
    #[display("no key was offered")]
    NoneOffered,
}

pub struct Login {
    server: Arc<Server>,
    stage: watch::Sender<LoginStage>,
    /// The user name and the key are those of the attempt that was let in.
    pub identity: Identity,
    key_problem: Option<KeyProblem>,
    /// A client that has offered a banned key cannot go on to log in with another, or with none.
    has_offered_banned_key: bool,
}

impl Login {
    pub fn new(server: Arc<Server>, origin: IpAddr, stage: watch::Sender<LoginStage>) -> Self {
        let identity = Identity { user: String::new(), key: None, origin };
        Self { server, stage, identity, key_problem: None, has_offered_banned_key: false }
    }

    /// Answers an attempt in which the client has not proven to hold a key.
    pub fn attempt(&mut self, user: &str, credential: Credential) -> Auth {
        if *self.stage.borrow() == LoginStage::WrongCode {
            return Auth::reject();
        }
        let answer = self.server.admission.answer(user, credential, &self.server.club);
        self.has_offered_banned_key |= answer == LoginAnswer::BannedKey;
        match answer {
            LoginAnswer::Admit if self.has_offered_banned_key => {}
            LoginAnswer::Admit | LoginAnswer::BannedKey => {
                self.identity.user = user.chars().take(LONGEST_USER_NAME).collect();
                self.identity.key = None;
                self.key_problem = None;
                return Auth::Accept;
            }
            LoginAnswer::TryAnotherWay => {}
            LoginAnswer::NotListed => self.note_key_problem(credential),
            LoginAnswer::WrongCode => {
                self.stage.send_replace(LoginStage::WrongCode);
            }
        }
        Auth::reject()
    }

    /// Answers an attempt that was signed by the key with this fingerprint.
    pub fn attempt_with_proven_key(&mut self, user: &str, key: String) -> Auth {
        let answer = self.attempt(user, Credential::Key(&key));
        if matches!(answer, Auth::Accept) {
            self.identity.key = Some(key);
        }
        answer
    }

    /// Notes that the client's game has begun.
    pub fn finish(&self) {
        self.stage.send_replace(LoginStage::Done);
    }

    /// The last key that was offered is remembered, as the operator may want to list it.
    fn note_key_problem(&mut self, credential: Credential) {
        if let Credential::Key(key) = credential {
            self.key_problem = Some(KeyProblem::NotListed(key.into()));
        } else if self.key_problem.is_none() {
            self.key_problem = Some(KeyProblem::NoneOffered);
        }
    }
}

impl Drop for Login {
    /// A refusal is logged when the connection ends, as until then a listed key may still follow.
    fn drop(&mut self) {
        if let Some(problem) = &self.key_problem {
            self.server.log(format!("{} was refused: {problem}", self.identity.origin));
        }
    }
}
