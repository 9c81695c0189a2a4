//! Parses and writes a key map as `keys.toml`.

use std::ops::Range;
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::bindings::share_a_context;
use super::labels::{key_name, key_named};
use super::{Action, Digits, Key, Keymap, Layout, latin_key};
use crate::text::words::{joined, lower, quoted};

const PREAMBLE: &str = "\
# The keys of tictactoe. Keep only the lines that you change: a line under [keys] beats the layout.
# The arrows, Enter, Esc and Ctrl-C always work.";

/// These keys work whatever the file says, so that no file can lock a player in.
const FIXED_KEYS: [(Action, Key); 7] = [
    (Action::Up, Key::Up),
    (Action::Left, Key::Left),
    (Action::Down, Key::Down),
    (Action::Right, Key::Right),
    (Action::Place, Key::Enter),
    (Action::Choose, Key::Enter),
    (Action::Back, Key::Esc),
];

/// What is wrong with the file, and the byte range where it is.
struct ParseError {
    span: Range<usize>,
    cause: String,
}

impl ParseError {
    fn at<T>(item: &Spanned<T>, cause: impl Into<String>) -> Self {
        Self { span: item.span(), cause: cause.into() }
    }
}

/// What a file asks for.
#[derive(Default)]
struct KeysFile {
    layout: Layout,
    digits: Digits,
    /// The lines under `[keys]`, in the file's order.
    entries: Vec<Entry>,
}

struct Entry {
    action: Action,
    keys: Vec<Key>,
    /// The bytes of the file that list the keys.
    span: Range<usize>,
}

impl Keymap {
    /// Parses a file. A layout given by a flag overrides the file's. An error names the line and
    /// the cause.
    pub fn from_toml(text: &str, layout_flag: Option<Layout>) -> Result<Self, String> {
        let keymap = KeysFile::parse(text).and_then(|file| file.into_keymap(layout_flag));
        keymap.map_err(|error| {
            let earlier_lines = text.bytes().take(error.span.start).filter(|&byte| byte == b'\n');
            format!("line {}: {}", earlier_lines.count() + 1, error.cause)
        })
    }

    pub fn to_toml(&self) -> String {
        let layout = lower(self.layout);
        let digits = lower(self.digits);
        let mut text = format!("{PREAMBLE}\n\n");
        text += &format!("layout = \"{layout}\" # qwerty, azerty or dvorak\n");
        text += &format!("digits = \"{digits}\" # reading (1 is top left) or keypad (7 is)\n");
        text += "\n[keys]\n";
        for (&action, keys) in &self.keys {
            if action != Action::Number {
                text += &format!(
                    "{} = [{}]\n",
                    lower(action),
                    joined(keys.iter().map(toml_key_name), ", ")
                );
            }
        }
        text
    }

    /// Unbinds `keys` from every other action that shares a context with `action`.
    fn unbind_conflicts(&mut self, action: Action, keys: &[Key]) {
        for (&other, its_keys) in &mut self.keys {
            if share_a_context(action, other) {
                its_keys.retain(|key| !keys.contains(key));
            }
        }
    }
}

/// Writes a key's name as a TOML string, whose escapes are those of JSON.
fn toml_key_name(key: &Key) -> String {
    serde_json::Value::from(lower(key_name(key))).to_string()
}

impl KeysFile {
    fn parse(text: &str) -> Result<Self, ParseError> {
        let table = DeTable::parse(text).map_err(|error| ParseError {
            span: error.span().unwrap_or_default(),
            cause: error.message().into(),
        })?;

        let mut file = Self::default();
        for (name, value) in table.get_ref() {
            match (name.get_ref().as_ref(), value.get_ref()) {
                ("layout", _) => {
                    file.layout = parse_word(value, r#"layout is "qwerty", "azerty" or "dvorak""#)?;
                }
                ("digits", _) => {
                    file.digits = parse_word(value, r#"digits is "reading" or "keypad""#)?;
                }
                ("keys", DeValue::Table(keys)) => file.entries = parse_entries(keys)?,
                (other, _) => {
                    let cause = format!("{} is not layout, digits or [keys]", quoted(other));
                    return Err(ParseError::at(name, cause));
                }
            }
        }
        Ok(file)
    }

    fn into_keymap(self, layout_flag: Option<Layout>) -> Result<Keymap, ParseError> {
        let file_defaults = Keymap::new(self.layout, self.digits);
        let mut keymap = Keymap::new(layout_flag.unwrap_or(self.layout), self.digits);
        let mut claimed = FIXED_KEYS.to_vec();

        for mut entry in self.entries {
            // A file that was printed for one layout must not undo a flag that names another.
            if layout_flag.is_some() && entry.keys == file_defaults.keys(entry.action) {
                continue;
            }
            entry.check_against(&claimed)?;
            if entry.keys != keymap.keys(entry.action) {
                keymap.unbind_conflicts(entry.action, &entry.keys);
            }
            entry.add_fixed_key();
            claimed.extend(entry.keys.iter().map(|&key| (entry.action, key)));
            keymap.keys.insert(entry.action, entry.keys);
        }
        keymap.unbind_shadowed_keys();
        Ok(keymap)
    }
}

impl Entry {
    /// Rejects a key that is fixed, or that an earlier line has bound, to a conflicting action.
    fn check_against(&self, claimed: &[(Action, Key)]) -> Result<(), ParseError> {
        for (other, key) in claimed {
            if self.keys.contains(key) && share_a_context(self.action, *other) {
                let name = quoted(&lower(key_name(key)));
                let cause = format!("{name} is already the key for {}", lower(other));
                return Err(ParseError { span: self.span.clone(), cause });
            }
        }
        Ok(())
    }

    fn add_fixed_key(&mut self) {
        for (action, key) in FIXED_KEYS {
            if action == self.action && !self.keys.contains(&key) {
                self.keys.push(key);
            }
        }
    }
}

fn parse_word<T: FromStr>(value: &Spanned<DeValue>, expected: &str) -> Result<T, ParseError> {
    let word = value.get_ref().as_str().and_then(|text| text.parse().ok());
    word.ok_or_else(|| ParseError::at(value, expected))
}

fn parse_entries(table: &DeTable) -> Result<Vec<Entry>, ParseError> {
    let mut lines: Vec<_> = table.iter().collect();
    lines.sort_by_key(|(name, _)| name.span().start);

    let mut entries = Vec::new();
    for (name, value) in lines {
        let action = name.get_ref().parse().ok().filter(|&action| action != Action::Number);
        let Some(action) = action else {
            let cause = format!("{} is no action; see `tictactoe keys`", quoted(name.get_ref()));
            return Err(ParseError::at(name, cause));
        };
        entries.push(Entry { action, keys: parse_keys(value)?, span: value.span() });
    }
    Ok(entries)
}

/// Parses a list of keys, or one key by itself.
fn parse_keys(value: &Spanned<DeValue>) -> Result<Vec<Key>, ParseError> {
    match value.get_ref().as_array() {
        Some(list) => list.iter().map(parse_key).collect(),
        None => Ok(vec![parse_key(value)?]),
    }
}

fn parse_key(value: &Spanned<DeValue>) -> Result<Key, ParseError> {
    let Some(name) = value.get_ref().as_str() else {
        return Err(ParseError::at(value, r#"a key is a string, such as "z""#));
    };
    let error = |why: &str| ParseError::at(value, format!("{} {why}", quoted(name)));
    match name.parse::<char>() {
        Ok('0'..='9') => Err(error("is kept for the names of squares")),
        Ok(character) if !character.is_control() => Ok(Key::Char(latin_key(character))),
        _ => key_named(name)
            .ok_or_else(|| error(r#"is no key: give one character, or a name such as "tab""#)),
    }
}
