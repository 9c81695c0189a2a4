//! Decodes the bytes of a file. That has to come before parsing, because in Shift_JIS or Big5 the
//! second byte of a character can be that of `\` or `]`.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// Every encoding's label is shorter than this.
const LONGEST_LABEL: usize = 32;

/// Decodes a file by its byte-order mark, or else by the `CA` of each game in SGF.
pub fn decode(bytes: &[u8]) -> String {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding.decode(bytes).0.into_owned();
    }
    if !bytes.trim_ascii_start().starts_with(b"(") {
        return decode_part(bytes, None);
    }

    let mut text = String::new();
    let mut part_start = 0;
    let mut tree_start = 0;
    let mut encoding = None;
    for offset in 0..bytes.len() {
        let rest = &bytes[offset..];
        if rest.strip_prefix(b"(").is_some_and(|tree| tree.trim_ascii_start().starts_with(b";")) {
            tree_start = offset;
        } else if let Some(declared) = declared_at(rest)
            && (encoding.is_none() || tree_start > part_start)
        {
            text += &decode_part(&bytes[part_start..tree_start], encoding);
            part_start = tree_start;
            encoding = Some(declared);
        }
    }
    text + &decode_part(&bytes[part_start..], encoding)
}

/// Returns the encoding that `bytes` name, if they begin with a property such as `CA[Big5]`.
fn declared_at(bytes: &[u8]) -> Option<&'static Encoding> {
    let (name, rest) = bytes.split_at_checked("CA".len())?;
    if !name.eq_ignore_ascii_case(b"CA") {
        return None;
    }
    let value = rest.trim_ascii_start().strip_prefix(b"[")?;
    let length = value.iter().take(LONGEST_LABEL).position(|&byte| byte == b']')?;
    // A file that can be searched in this way is not UTF-16, whatever it says.
    Encoding::for_label_no_replacement(&value[..length]).map(Encoding::output_encoding)
}

/// Text that names no encoding and is not UTF-8 is Latin-1, as both SGF and PGN specify.
fn decode_part(bytes: &[u8], declared: Option<&'static Encoding>) -> String {
    if let Some(encoding) = declared
        && encoding != UTF_8
    {
        return encoding.decode_without_bom_handling(bytes).0.into_owned();
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let bytes = without_false_escapes(bytes);
    declared.unwrap_or(WINDOWS_1252).decode_without_bom_handling(&bytes).0.into_owned()
}

/// Drops each `\` that is the last byte of a character in an unknown encoding, and stands before
/// the bracket that closes a value. It would escape that bracket, and the next move would be lost
/// in the value.
fn without_false_escapes(bytes: &[u8]) -> Vec<u8> {
    let mut kept = Vec::with_capacity(bytes.len());
    let mut follows_ascii = true;
    for (offset, &byte) in bytes.iter().enumerate() {
        let after_escape = bytes[offset..].strip_prefix(b"\\]");
        if follows_ascii || after_escape.is_none_or(closes_a_value) {
            kept.push(byte);
        }
        follows_ascii = byte.is_ascii();
    }
    kept
}

/// Whether the next bracket is a closing one. If so, the escape before these bytes was a real
/// escape.
fn closes_a_value(bytes: &[u8]) -> bool {
    bytes.iter().find(|byte| matches!(byte, b'[' | b']')) == Some(&b']')
}
