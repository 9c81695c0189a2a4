//! Named values, each of which remembers its line.

use std::fmt::Display;
use std::str::FromStr;

use super::Fault;
use crate::text::words::quoted;

#[derive(Default)]
pub struct Fields(Vec<Field>);

struct Field {
    line: u64,
    name: String,
    value: String,
    is_taken: bool,
}

impl Fields {
    pub fn add(&mut self, line: u64, name: &str, value: &str) {
        let (name, value) = (name.to_ascii_lowercase(), value.trim().into());
        self.0.push(Field { line, name, value, is_taken: false });
    }

    pub fn move_to_front(&mut self, name: &str) {
        self.0.sort_by_key(|field| field.name != name);
    }

    /// Cuts before each field called `name`.
    pub fn sections(&mut self, name: &str) -> Vec<Self> {
        let mut sections: Vec<Self> = Vec::new();
        for field in self.0.drain(..) {
            match sections.last_mut() {
                Some(section) if field.name != name => section.0.push(field),
                _ => sections.push(Self(vec![field])),
            }
        }
        sections
    }

    /// Reads a field in lower case, if it is there.
    pub fn take<T, E: Display>(
        &mut self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Fault> {
        self.take_as_written(name, |value| read(&value.to_ascii_lowercase()))
    }

    pub fn take_as_written<T, E: Display>(
        &mut self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Fault> {
        let Some(field) = self.0.iter_mut().find(|field| field.name == name) else {
            return Ok(None);
        };
        field.is_taken = true;
        let fault =
            |cause| Fault::at(field.line, format!("{name} {}: {cause}", quoted(&field.value)));
        read(&field.value).map(Some).map_err(fault)
    }

    pub fn required<T, E: Display>(
        &mut self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, Fault> {
        let line = self.0.first().map_or(1, |field| field.line);
        self.take(name, read)?
            .ok_or_else(|| Fault::at(line, format!("this game has no \"{name}\"")))
    }

    pub fn optional<T: FromStr<Err: Display> + Default>(&mut self, name: &str) -> Result<T, Fault> {
        Ok(self.take(name, str::parse)?.unwrap_or_default())
    }

    /// Refuses a field that was not taken, as the next save would lose it.
    pub fn finish(self) -> Result<(), Fault> {
        let Some(extra) = self.0.iter().find(|field| !field.is_taken) else { return Ok(()) };
        let is_repeated = self.0.iter().any(|field| field.is_taken && field.name == extra.name);
        let cause = if is_repeated { "is given twice" } else { "is not known here" };
        Err(Fault::at(extra.line, format!("{} {cause}", quoted(&extra.name))))
    }
}
