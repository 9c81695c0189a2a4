//! Which `authorized_keys` files are accepted, and what is said of the others.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use russh::keys::ssh_key::Mpint;
use russh::keys::ssh_key::certificate::Builder;
use russh::keys::ssh_key::public::{DsaPublicKey, KeyData, OpaquePublicKey, RsaPublicKey};
use russh::keys::{Algorithm, Certificate, EcdsaCurve, PrivateKey, PublicKey};

use super::client::key_from_seed;
use crate::server::auth::admission::fingerprint;
use crate::server::auth::authorized_keys;

/// A key as it stands in a file, with no options and no comment.
fn written_key(seed: u32) -> String {
    key_from_seed(seed).public_key().to_openssh().unwrap()
}

#[track_caller]
fn assert_lists(file: &[u8], seeds: &[u32]) {
    let expected: HashSet<String> =
        seeds.iter().map(|&seed| fingerprint(key_from_seed(seed).public_key())).collect();
    match authorized_keys::parse(file) {
        Ok(listed) => assert_eq!(listed, expected),
        Err(error) => panic!("{error}, in:\n{}", String::from_utf8_lossy(file)),
    }
}

#[track_caller]
fn error_for(file: &str) -> String {
    authorized_keys::parse(file.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let ann = written_key(1);
    let bob = written_key(2);
    let bob_with_tabs = bob.replace(' ', "\t");

    for file in [
        format!("{ann}\n{bob}\n"),
        format!("{ann}\n{bob}"),
        format!("\u{feff}{ann}\r\n{bob}\r\n"),
        format!("# the club\n\n \t\n{ann}\n  # {}\n{bob}\n\n", written_key(3)),
        format!("  {ann}  \n\t{bob_with_tabs}\tbob@home\n"),
        format!("{ann} Zo\u{eb}'s \"old\" laptop, #2\npty  \t {bob}\n"),
    ] {
        assert_lists(file.as_bytes(), &[1, 2]);
    }
}

#[test]
fn a_file_in_utf_16_is_read_by_its_byte_order_mark() {
    let text = format!("\u{feff}{}\r\n", written_key(1));
    let file: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_lists(&file, &[1]);
}

#[test]
fn a_comment_need_not_be_utf_8() {
    let file = [written_key(1).as_bytes(), b" Zo\xeb\n"].concat();
    assert_lists(&file, &[1]);
}

#[test]
fn a_key_in_another_keys_comment_is_not_listed() {
    let file = format!("{} replaces {}", written_key(1), written_key(2));
    assert_lists(file.as_bytes(), &[1]);
}

#[test]
fn harmless_options_are_accepted_with_or_without_a_comment() {
    let key = written_key(1);
    for options in ["no-port-forwarding", "no-X11-forwarding,no-user-rc", "restrict,pty", "PTY"] {
        assert_lists(format!("{options} {key}").as_bytes(), &[1]);
        assert_lists(format!("{options} {key} Ann at home").as_bytes(), &[1]);
    }
}

#[test]
fn any_other_option_is_refused_by_name() {
    for (options, name) in [
        (r#"from="192.0.2.1,192.0.2.2""#, "from"),
        (r#"expiry-time="20200101""#, "expiry-time"),
        (r#"command="true""#, "command"),
        (r#"pty,command="ls -l /tmp""#, "command"),
        (r#"environment="A=b""#, "environment"),
        (r#"principals="ann""#, "principals"),
        ("cert-authority", "cert-authority"),
        ("verify-required", "verify-required"),
        ("no-pty", "no-pty"),
        ("no-user-rc,no-such-option", "no-such-option"),
        ("example.org", "example.org"),
    ] {
        let file = format!("{options} {}", written_key(1));
        assert_eq!(error_for(&file), format!("line 1: the option \"{name}\" is not supported"));
    }
}

#[test]
fn a_key_quoted_inside_a_command_is_not_let_in() {
    let inner = written_key(1);
    let outer = written_key(2);
    for command in [format!("echo {inner} "), format!("echo -n {inner} x"), inner] {
        let file = format!("command=\"{command}\" {outer}");
        assert_eq!(error_for(&file), "line 1: the option \"command\" is not supported");
    }
}

#[test]
fn a_marked_key_is_refused() {
    for marker in ["@revoked", "@cert-authority"] {
        let file = format!("{}\n{marker} {}", written_key(1), written_key(2));
        assert_eq!(error_for(&file), format!("line 2: a key marked \"{marker}\" cannot be let in"));
    }
}

#[test]
fn restrict_is_refused_unless_pty_follows_it() {
    for options in ["restrict", "pty,restrict", "restrict,port-forwarding"] {
        let error = error_for(&format!("{options} {}", written_key(1)));
        assert!(error.starts_with("line 1: \"restrict\" forbids the terminal"), "{error}");
    }
}

#[test]
fn a_line_that_is_no_key_is_named_by_its_number() {
    let error = error_for("# the club\r\n\r\nssh-ed25519 oops\r\n");
    assert_eq!(error, "line 3: \"ssh-ed25519 oops\" is no public key");
}

#[test]
fn bare_carriage_returns_hide_no_key_in_silence() {
    let error = error_for(&format!("{} ann\r{} bob\r", written_key(1), written_key(2)));
    assert!(error.starts_with("line 1: it holds a carriage return"), "{error}");
}

#[test]
fn a_file_with_no_key_is_refused() {
    assert_eq!(error_for("# nobody\n"), "it lists no key, so nobody could come in");
}

/// Returns the largest number that has this many bits.
fn number_of_bits(bits: usize) -> Mpint {
    let mut bytes = vec![u8::MAX; bits.div_ceil(8)];
    bytes[0] >>= bytes.len() * 8 - bits;
    Mpint::from_bytes(&bytes).unwrap()
}

fn rsa_key(modulus_bits: usize, exponent_bits: usize) -> KeyData {
    let modulus = number_of_bits(modulus_bits);
    let exponent = number_of_bits(exponent_bits);
    KeyData::Rsa(RsaPublicKey::new(exponent, modulus).unwrap())
}

fn line_for(key: KeyData) -> String {
    PublicKey::from(key).to_openssh().unwrap()
}

/// Returns a user's certificate for the key, which never expires.
pub fn certificate_for(key: &PublicKey) -> Certificate {
    let nonce = [0; 16];
    let mut builder = Builder::new(nonce, key.key_data().clone(), 0, u64::MAX).unwrap();
    builder.valid_principal("ann").unwrap();
    builder.sign(&key_from_seed(0)).unwrap()
}

#[test]
fn ecdsa_keys_and_rsa_keys_of_1024_to_8192_bits_are_listed() {
    let mut keys = vec![rsa_key(1024, 17), rsa_key(8192, 17)];
    for curve in [EcdsaCurve::NistP256, EcdsaCurve::NistP384, EcdsaCurve::NistP521] {
        let key = PrivateKey::random(&mut StdRng::seed_from_u64(1), Algorithm::Ecdsa { curve });
        keys.push(key.unwrap().public_key().key_data().clone());
    }

    for key in keys {
        let expected = HashSet::from([fingerprint(&key.clone().into())]);
        assert_eq!(authorized_keys::parse(line_for(key).as_bytes()).unwrap(), expected);
    }
}

#[test]
fn a_type_of_key_that_could_never_log_in_is_refused_by_name() {
    let [p, q, g, y] = [1024, 160, 1023, 1022].map(number_of_bits);
    let dsa = KeyData::Dsa(DsaPublicKey::new(p, q, g, y).unwrap());
    let algorithm = Algorithm::new("new@example.org").unwrap();
    let unknown = KeyData::Other(OpaquePublicKey::new(vec![1; 32], algorithm));

    for (key, name) in [(dsa, "ssh-dss"), (unknown, "new@example.org")] {
        let file = format!("{}\n{}", written_key(1), line_for(key));
        let cause = format!("keys of the type \"{name}\" are not supported");
        assert_eq!(error_for(&file), format!("line 2: {cause}; use Ed25519, ECDSA or RSA"));
    }
}

#[test]
fn an_rsa_key_that_could_never_log_in_is_refused_with_the_cause() {
    for (key, cause) in [
        (rsa_key(1023, 17), "an RSA key needs at least 1024 bits"),
        (rsa_key(8193, 17), "an RSA key may have at most 8192 bits"),
        (rsa_key(2048, 64), "the RSA key cannot be used: public exponent too large"),
    ] {
        assert_eq!(error_for(&line_for(key)), format!("line 1: {cause}"));
    }
}

#[test]
fn a_certificate_is_refused_as_a_certificate() {
    let certificate = certificate_for(key_from_seed(1).public_key()).to_openssh().unwrap();
    let with_option = format!("pty {certificate}");
    let mislabelled = certificate.replace("-cert-v01@openssh.com", "");

    for file in [certificate, with_option, mislabelled] {
        let cause = "a certificate cannot be listed; list the key that it certifies";
        assert_eq!(error_for(&file), format!("line 1: {cause}"));
    }
}
