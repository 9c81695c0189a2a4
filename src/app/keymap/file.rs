//! A key map as `keys.toml`.

use std::fmt::Write;
use std::ops::Range;
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::bindings::BINDINGS;
use super::labels::{key_name, key_named};
use super::{ARROWS, Action, DIRECTIONS, Digits, Key, Keymap, Layout, latin_key};
use crate::text::words::{joined, lower, quoted};

const PREAMBLE: &str = "\
# The keys of tictactoe. Keep only the lines that you change: a line under [keys] beats the layout.
# The arrows, Enter, Esc and Ctrl-C always work.";

/// Where in the text, and what is wrong there.
type Fault = (Range<usize>, String);

impl Keymap {
    /// `layout` is the flag's, which beats the file's. The error names the line and the cause.
    pub fn from_toml(text: &str, layout: Option<Layout>) -> Result<Self, String> {
        if text.is_empty() {
            return Ok(Self::new(layout.unwrap_or_default(), Digits::default()));
        }
        read(text, layout).map_err(|(span, cause)| {
            let line = 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
            format!("line {line}: {cause}")
        })
    }

    pub fn to_toml(&self) -> String {
        let (layout, digits) = (lower(self.layout), lower(self.digits));
        let mut text = format!("{PREAMBLE}\n\nlayout = \"{layout}\" # qwerty, azerty or dvorak\n");
        let _ = writeln!(
            text,
            "digits = \"{digits}\" # reading (1 is top left) or keypad (7 is)\n\n[keys]"
        );
        for (action, keys) in self.keys.iter().filter(|(action, _)| **action != Action::Number) {
            let name = |key| serde_json::Value::from(lower(key_name(key)));
            let _ = writeln!(text, "{} = [{}]", lower(action), joined(keys.iter().map(name), ", "));
        }
        text
    }
}

fn read(text: &str, flag: Option<Layout>) -> Result<Keymap, Fault> {
    let table = DeTable::parse(text)
        .map_err(|error| (error.span().unwrap_or_default(), error.message().into()))?;
    let (mut layout, mut digits, mut entries) = (Layout::default(), Digits::default(), Vec::new());
    for (name, value) in table.get_ref() {
        match (name.get_ref().as_ref(), value.get_ref()) {
            ("layout", _) => {
                layout = word(value, "layout is \"qwerty\", \"azerty\" or \"dvorak\"")?
            }
            ("digits", _) => digits = word(value, "digits is \"reading\" or \"keypad\"")?,
            ("keys", DeValue::Table(keys)) => entries.extend(keys),
            (other, _) => {
                return Err((
                    name.span(),
                    format!("{} is not layout, digits or [keys]", quoted(other)),
                ));
            }
        }
    }
    entries.sort_by_key(|(name, _)| name.span().start);

    let mut keymap = Keymap::new(flag.unwrap_or(layout), digits);
    let overruled = flag.map(|_| Keymap::new(layout, digits));
    let mut claimed = Vec::from_iter(DIRECTIONS.into_iter().zip(ARROWS));
    claimed.extend([
        (Action::Place, Key::Enter),
        (Action::Choose, Key::Enter),
        (Action::Back, Key::Esc),
    ]);
    for (name, value) in entries {
        let action = name.get_ref().parse().ok().filter(|&action| action != Action::Number);
        let unknown = || format!("{} is no action; see `tictactoe keys`", quoted(name.get_ref()));
        let (action, mut keys) =
            (action.ok_or_else(|| (name.span(), unknown()))?, read_keys(value)?);
        // A file that was printed for one layout must not undo a flag for another.
        if overruled.as_ref().is_some_and(|overruled| keys == overruled.keys(action)) {
            continue;
        }
        let is_rival =
            |&&(other, key): &&(Action, Key)| keys.contains(&key) && compete(action, other);
        if let Some((other, key)) = claimed.iter().find(is_rival) {
            let cause = format!(
                "{} is already the key for {}",
                quoted(&lower(key_name(key))),
                lower(other)
            );
            return Err((value.span(), cause));
        }
        // A usual key gives way to one that was asked for.
        if keys != keymap.keys(action) {
            for (&other, others) in &mut keymap.keys {
                others.retain(|key| !(keys.contains(key) && compete(action, other)));
            }
        }
        let fixed = claimed.iter().find(|(each, key)| *each == action && !keys.contains(key));
        keys.extend(fixed.map(|(_, key)| key));
        claimed.extend(keys.iter().map(|&key| (action, key)));
        keymap.keys.insert(action, keys);
    }
    Ok(keymap)
}

fn word<T: FromStr>(value: &Spanned<DeValue>, expected: &str) -> Result<T, Fault> {
    let word = value.get_ref().as_str().and_then(|text| text.parse().ok());
    word.ok_or_else(|| (value.span(), expected.into()))
}

/// A list of keys, or one by itself.
fn read_keys(value: &Spanned<DeValue>) -> Result<Vec<Key>, Fault> {
    let items = value.get_ref().as_array().map_or(vec![value], |list| list.iter().collect());
    let read = |item: &Spanned<DeValue>| {
        let name = item.get_ref().as_str().ok_or("a key is a string, such as \"z\"".to_owned());
        name.and_then(read_key).map_err(|cause| (item.span(), cause))
    };
    items.into_iter().map(read).collect()
}

fn read_key(name: &str) -> Result<Key, String> {
    match name.parse::<char>() {
        Ok('0'..='9') => Err(format!("{} is kept for the names of squares", quoted(name))),
        Ok(c) if !c.is_control() => Ok(Key::Char(latin_key(c))),
        _ => key_named(name).ok_or_else(|| {
            format!("{} is no key: give one character, or a name such as \"tab\"", quoted(name))
        }),
    }
}

/// Whether two actions are ever offered together, so that they cannot share a key.
fn compete(first: Action, second: Action) -> bool {
    let contexts = |action| {
        BINDINGS
            .iter()
            .filter(move |each| each.actions.contains(&action))
            .flat_map(|each| each.contexts)
    };
    first != second && contexts(first).any(|one| contexts(second).any(|other| one == other))
}
