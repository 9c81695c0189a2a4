//! Asking the system for a locale's charset.

use std::process::Command;

/// `None` if the locale is not installed. The C function for this would need `unsafe`.
pub fn charset_of(locale: &str) -> Option<String> {
    let answer = Command::new("locale").arg("charmap").env("LC_ALL", locale).output().ok()?;
    let is_known = answer.status.success() && answer.stderr.is_empty();
    is_known.then(|| String::from_utf8_lossy(&answer.stdout).into())
}
