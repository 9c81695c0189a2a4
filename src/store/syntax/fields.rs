//! The named values of a stored file. Each remembers its line, so that an error can point to it.

use std::fmt::Display;
use std::str::FromStr;

use crate::store::StoreError;
use crate::text::words::quoted;

/// Some fields, in the order of the file. Reading a field marks it as used.
#[derive(Default)]
pub struct Fields(Vec<Field>);

struct Field {
    line: u64,
    /// The name, in lower case.
    name: String,
    value: String,
    is_used: bool,
}

impl Field {
    fn error(&self, cause: impl Display) -> StoreError {
        StoreError::at(self.line, format!("{} {}: {cause}", self.name, quoted(&self.value)))
    }
}

impl Fields {
    pub fn add(&mut self, line: u64, name: &str, value: &str) {
        self.0.push(Field {
            line,
            name: name.to_ascii_lowercase(),
            value: value.trim().to_owned(),
            is_used: false,
        });
    }

    /// Puts the fields called `name` first, and keeps the order of the others.
    pub fn move_to_front(&mut self, name: &str) {
        self.0.sort_by_key(|field| field.name != name);
    }

    /// Moves all the fields out into sections. Each field called `name` begins a new section.
    pub fn split_before(&mut self, name: &str) -> Vec<Self> {
        let mut sections: Vec<Self> = Vec::new();
        for field in self.0.drain(..) {
            match sections.last_mut() {
                Some(section) if field.name != name => section.0.push(field),
                _ => sections.push(Self(vec![field])),
            }
        }
        sections
    }

    /// Returns a field's value in its own letter case, if there is such a field.
    pub fn as_written(&mut self, name: &str) -> Option<String> {
        let field = self.0.iter_mut().find(|field| field.name == name)?;
        field.is_used = true;
        Some(field.value.clone())
    }

    /// Parses every field called `name`, in order. `parse` is given each value in its own case.
    pub fn repeated<T, E: Display>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>, StoreError> {
        let mut values = Vec::new();
        for field in self.0.iter_mut().filter(|field| field.name == name) {
            field.is_used = true;
            values.push(parse(&field.value).map_err(|cause| field.error(cause))?);
        }
        Ok(values)
    }

    /// Parses a field that may be missing. `parse` is given the value in lower case.
    pub fn optional<T, E: Display>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, StoreError> {
        let Some(value) = self.as_written(name) else {
            return Ok(None);
        };
        match parse(&value.to_ascii_lowercase()) {
            Ok(value) => Ok(Some(value)),
            Err(cause) => Err(self.error_in(name, cause)),
        }
    }

    /// Parses a field that has to be there. `parse` is given the value in lower case.
    pub fn required<T, E: Display>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, StoreError> {
        self.optional(name, parse)?.ok_or_else(|| self.missing(name))
    }

    /// Parses a field. One that is missing has its type's default value.
    pub fn parsed_or_default<T>(&mut self, name: &str) -> Result<T, StoreError>
    where
        T: FromStr<Err: Display> + Default,
    {
        Ok(self.optional(name, str::parse)?.unwrap_or_default())
    }

    /// Returns an error that quotes a field, and says what is wrong with it.
    pub fn error_in(&self, name: &str, cause: impl Display) -> StoreError {
        match self.0.iter().find(|field| field.name == name) {
            Some(field) => field.error(cause),
            None => self.missing(name),
        }
    }

    /// Returns the error for a missing field called `name`.
    pub fn missing(&self, name: &str) -> StoreError {
        let first_line = self.0.first().map_or(1, |field| field.line);
        StoreError::at(first_line, format!("this board has no \"{name}\""))
    }

    /// Refuses any field that has not been used, because the next save would lose it.
    pub fn reject_unused(self) -> Result<(), StoreError> {
        let Some(unused) = self.0.iter().find(|field| !field.is_used) else {
            return Ok(());
        };
        let is_repeated = self.0.iter().any(|field| field.is_used && field.name == unused.name);
        let cause = if is_repeated { "is given twice" } else { "is not known here" };
        Err(StoreError::at(unused.line, format!("{} {cause}", quoted(&unused.name))))
    }
}
