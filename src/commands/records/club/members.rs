//! The operator's commands that list, recover, rename, ban and remove a club's members.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::iter;

use super::{ClubFolder, NAME_WIDTH};
use crate::club::{Code, CodePurpose, Member, OneTimeCode};
use crate::commands::Style;
use crate::commands::json::{self, MemberReport};
use crate::frontend::failure::Failure;
use crate::play::Name;
use crate::server::cannot_use_database;
use crate::store::{Database, ListedMember, MemberChange, MemberError};
use crate::text::time::{self, TimeZone};
use crate::text::words::{padded, quoted};

const NOT_ERASED: &str = "the name is still on the disk, because another program is reading \
    club.db. Close that program: a running server then erases the name, and so does this command";
const RULES_FOR_NAMES: &str = "a name has up to 12 columns of letters, digits, spaces and -_.'";

impl ClubFolder {
    pub fn members(&self, style: Style) -> Result<(), Failure> {
        let members =
            self.open()?.list_members().map_err(|error| cannot_use_database(&self.0, &error))?;
        let mut out = BufWriter::new(io::stdout().lock());
        for member in &members {
            match style {
                Style::ForPeople => writeln!(out, "{}", members_line(member))?,
                Style::Json => json::write_line(&mut out, &MemberReport::new(member))?,
            }
        }
        Ok(out.flush()?)
    }

    /// Prints the code alone on standard output, so that a script can pass it on.
    pub fn recover(&self, typed: &str) -> Result<(), Failure> {
        let one_time = OneTimeCode::generate(CodePurpose::Recovery, time::now())
            .map_err(|error| Failure::Failed(format!("cannot make a code: {error}")))?;
        let name = self.change(typed, |database, name| database.recover(name, one_time))?.name;
        writeln!(io::stdout(), "{}", one_time.code)?;
        if io::stderr().is_terminal() {
            writeln!(
                io::stderr(),
                "{name} gives this to ssh as the user name: once, within a day"
            )?;
        }
        Ok(())
    }

    pub fn rename(&self, typed: &str, new: &str) -> Result<(), Failure> {
        let new_name = parse_new_name(new)
            .map_err(|cause| Failure::Failed(format!("cannot use {}: {cause}", quoted(new))))?;
        let member = self.change(typed, |database, name| database.rename(name, &new_name))?;
        let way_in = if member.keys.is_empty() {
            "with their code, as before".to_owned()
        } else {
            format!(
                "with {} as the ssh user name; the old name still works",
                quoted(new_name.text())
            )
        };
        writeln!(io::stdout(), "Renamed {} to {new_name}, who connects {way_in}", member.name)?;
        Ok(())
    }

    pub fn ban(&self, typed: &str) -> Result<(), Failure> {
        let member = self.change(typed, |database, name| database.set_banned(name, true))?;
        Ok(writeln!(io::stdout(), "Banned {}", member.name)?)
    }

    pub fn unban(&self, typed: &str) -> Result<(), Failure> {
        let member = self.change(typed, |database, name| database.set_banned(name, false))?;
        let name = member.name;
        let report = if member.is_banned {
            format!("Unbanned {name}")
        } else {
            format!("{name} is not banned")
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }

    pub fn remove(&self, typed: &str) -> Result<(), Failure> {
        let nobody = || Failure::Failed(format!("{}, nor is a guest", no_member_called(typed)));
        let cannot_use = |error| cannot_use_database(&self.0, &error);
        let name = parse_exactly(typed).ok_or_else(nobody)?;
        let mut database = self.open()?;
        let removal = database.remove(&name).map_err(cannot_use)?;

        let may_have_a_server = self.deliver(database, removal.order)?;
        let mut database = self.open()?;
        if !may_have_a_server {
            database.withdraw(removal.order).map_err(cannot_use)?;
        }
        let has_ended_a_visit = database.take_guest_found(removal.order).map_err(cannot_use)?;
        // The write-ahead log is truncated even if nobody was found, so that running the command
        // again completes an earlier removal.
        let is_erased = self.retry(|| Ok(database.erase_deleted_text()?))?;

        let removed = match removal.member {
            Some(member) => member.name.to_string(),
            None if removal.has_found_guest || has_ended_a_visit => format!("the guest {name}"),
            None => return Err(nobody()),
        };
        if !is_erased {
            return Err(Failure::Failed(format!("{removed} has been removed, but {NOT_ERASED}")));
        }
        Ok(writeln!(io::stdout(), "Removed {removed}")?)
    }

    /// Changes the member whose name was typed, and waits for a running server to do the same.
    /// Returns the member as they were.
    fn change(
        &self,
        typed: &str,
        change: impl FnOnce(&mut Database, &Name) -> Result<MemberChange, MemberError>,
    ) -> Result<Member, Failure> {
        let mut database = self.open()?;
        let changed = parse_exactly(typed)
            .ok_or(MemberError::NoSuchMember)
            .and_then(|name| change(&mut database, &name));
        let MemberChange { member, order } = changed.map_err(|error| match error {
            MemberError::NoSuchMember => Failure::Failed(no_member_called(typed)),
            MemberError::NameIsTaken(other) => {
                Failure::Failed(format!("that name is taken by {other}, or looks like theirs"))
            }
            MemberError::IsBanned => {
                Failure::Failed(format!("{} is banned; unban them first", quoted(typed)))
            }
            MemberError::Store(error) => cannot_use_database(&self.0, &error),
        })?;
        self.deliver(database, order)?;
        Ok(member)
    }
}

/// Parses a name as the club shows it. Parsing strips invalid characters, so "an!n" would match
/// "ann". The name therefore has to survive a round trip.
fn parse_exactly(typed: &str) -> Option<Name> {
    let typed = typed.trim();
    Name::parse(typed).filter(|name| name.to_string() == typed)
}

/// Accepts only a name that a newcomer to an empty club would get unchanged.
fn parse_new_name(typed: &str) -> Result<Name, &'static str> {
    if Code::might_be_in(typed) {
        return Err("it could be taken for a code");
    }
    let name = parse_exactly(typed).filter(|name| name.number == 1).ok_or(RULES_FOR_NAMES)?;
    if name.clone().numbered_among(iter::empty()) != name {
        return Err("the screens use that word in place of a name");
    }
    Ok(name)
}

fn no_member_called(typed: &str) -> String {
    format!("no member is called {}", quoted(typed))
}

fn members_line(ListedMember { name, last_here, is_banned }: &ListedMember) -> String {
    let time = last_here.map_or("unknown".into(), |time| TimeZone::Local.to_the_minute(time));
    let remark = if *is_banned { ", banned" } else { "" };
    format!("{} last here {time}{remark}", padded(name, NAME_WIDTH))
}
