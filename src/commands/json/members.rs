//! The JSON of `club members`.

use serde::Serialize;

use crate::store::ListedMember;
use crate::text::time::rfc3339;

#[derive(Serialize)]
pub struct MemberReport {
    name: String,
    last_here: Option<String>,
    banned: bool,
}

impl MemberReport {
    pub fn new(member: &ListedMember) -> Self {
        Self {
            name: member.name.to_string(),
            last_here: member.last_here.map(rfc3339),
            banned: member.is_banned,
        }
    }
}
