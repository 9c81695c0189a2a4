//! Makes, redeems and expires the [one-time codes](OneTimeCode) that add a key to a member.

use std::time::SystemTime;

use chrono::{DateTime, Utc};

use super::ClubState;
use crate::club::{
    ClubNews, Code, CodePurpose, Denial, Identity, MOST_KEYS, MemberId, MemberKey, OneTimeCode,
    Refusal,
};

/// What a one-time code has done for its member.
#[derive(Clone, Copy)]
pub struct Redeemed {
    pub member: MemberId,
    /// Their new member's code, if they came with no key to add.
    pub new_code: Option<Code>,
}

impl Redeemed {
    /// Returns the news for the visitor, which has to wait until the change has been synced.
    pub fn news(self) -> ClubNews {
        self.new_code.map_or(ClubNews::KeyAdded, ClubNews::MembersCode)
    }
}

impl ClubState {
    /// Makes the code that `Add a key` shows. Any earlier one stops working.
    pub fn new_key_code(&mut self, id: MemberId) -> Result<Code, Denial> {
        let member = self.members.member(id).ok_or(Denial::NotAMember)?;
        if member.keys.len() >= MOST_KEYS {
            return Err(Denial::TooManyKeys);
        }
        let one_time = OneTimeCode::generate(CodePurpose::AddKey, SystemTime::now().into())
            .map_err(|_| Denial::NoRandomness)?;
        self.edit_member(id, |member| member.set_one_time_code(one_time));
        Ok(one_time.code)
    }

    /// Uses up the one-time code that a visitor gave as their user name, if they gave one. After a
    /// refusal the code still works.
    pub fn redeem(&mut self, identity: &Identity) -> Result<Option<Redeemed>, Refusal> {
        let Some((id, one_time)) = self.one_time_code_in(&identity.user) else {
            return Ok(None);
        };
        if self.storage.is_failing {
            return Err(Refusal::CannotSave);
        }
        let new_code = match (&identity.key, one_time.purpose) {
            (Some(_), _) => None,
            (None, CodePurpose::AddKey) => return Err(Refusal::NoKeyToAdd),
            (None, CodePurpose::Recovery) => {
                Some(Code::generate().map_err(|_| Refusal::NoRandomness)?)
            }
        };
        self.edit_member(id, |member| {
            member.one_time_codes.retain(|&other| other != one_time);
            if let Some(fingerprint) = identity.key.clone() {
                member.add_key(MemberKey { fingerprint, added: Some(SystemTime::now().into()) });
            }
            member.code = new_code.or(member.code);
        });
        Ok(Some(Redeemed { member: id, new_code }))
    }

    fn one_time_code_in(&self, user: &str) -> Option<(MemberId, OneTimeCode)> {
        let code = Code::parse(user)?;
        let member = self.members.with_code(code)?;
        Some((member.id, member.one_time_code(code)?))
    }

    pub fn expire_codes(&mut self, now: DateTime<Utc>) {
        let is_valid = |one_time: &OneTimeCode| now < one_time.expires;
        let mut owners = Vec::new();
        for member in self.members.with_one_time_codes() {
            if !member.one_time_codes.iter().all(is_valid) {
                owners.push(member.id);
            }
        }
        for id in owners {
            self.edit_member(id, |member| member.one_time_codes.retain(is_valid));
        }
    }
}
