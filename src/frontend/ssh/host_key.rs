//! The key by which a returning friend's `ssh` recognises this host.

use std::fs::File;
use std::io::Read;

use rand::TryRng;
use rand::rngs::{SysError, SysRng};
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{Algorithm, PrivateKey};

use crate::store::{Fault, Store};

const LARGEST_FILE: u64 = 16 * 1024;

/// The stored key or else a new one, which is stored if it can be; and whether it is temporary.
pub fn obtain(store: &mut Store) -> Result<(PrivateKey, bool), SysError> {
    let mut seed = [0; 32];
    SysRng.try_fill_bytes(&mut seed)?;
    let fresh = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
    let text = fresh.to_openssh(LineEnding::LF);
    let kept = text.ok().and_then(|text| store.host_key(read, &text));
    Ok(kept.map_or((fresh, true), |kept| (kept, false)))
}

fn read(file: File) -> Result<PrivateKey, Fault> {
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes).replace(['\r', '\u{feff}'], "");
    let is_usable = |key: &PrivateKey| key.algorithm() == Algorithm::Ed25519 && !key.is_encrypted();
    PrivateKey::from_openssh(text.trim())
        .ok()
        .filter(is_usable)
        .ok_or(Fault::Damaged("it is no Ed25519 key without a passphrase".into()))
}
