//! Asks the system for a locale's charset.

use std::process::Command;

/// Returns the charset of a locale, or `None` if the locale is not installed.
///
/// This runs the `locale` program, because calling the C function would need `unsafe`.
pub fn charset_of(locale: &str) -> Option<String> {
    let answer = Command::new("locale").arg("charmap").env("LC_ALL", locale).output().ok()?;
    let is_installed = answer.status.success() && answer.stderr.is_empty();
    is_installed.then(|| String::from_utf8_lossy(&answer.stdout).into())
}
