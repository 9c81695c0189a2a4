//! A one-time code lets a member in from a new machine. It is given to `ssh` as the user name.

use chrono::{DateTime, TimeDelta, Utc};
use derive_more::{Display, FromStr};
use rand::rngs::SysError;

use crate::club::Code;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OneTimeCode {
    pub code: Code,
    pub purpose: CodePurpose,
    pub expires: DateTime<Utc>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, FromStr)]
#[display(rename_all = "kebab-case")]
#[from_str(rename_all = "kebab-case")]
pub enum CodePurpose {
    /// The member has asked for the code in the lobby. It adds the client's key.
    AddKey,
    /// The operator has made the code. It adds the client's key, or gives a client that has none a
    /// new member's code.
    Recovery,
}

impl CodePurpose {
    /// Returns how long a code works for.
    pub fn lifetime(self) -> TimeDelta {
        match self {
            Self::AddKey => TimeDelta::minutes(10),
            Self::Recovery => TimeDelta::days(1),
        }
    }
}

impl OneTimeCode {
    pub fn generate(purpose: CodePurpose, now: DateTime<Utc>) -> Result<Self, SysError> {
        Ok(Self { code: Code::generate()?, purpose, expires: now + purpose.lifetime() })
    }
}
