//! The host key, by which a returning visitor's `ssh` recognises this server.

use std::fs::File;
use std::io::Read;

use rand::TryRng;
use rand::rngs::{SysError, SysRng};
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{Algorithm, PrivateKey};

use super::admission::fingerprint;
use crate::store::{Store, StoreError};

/// No more of a key's file is read than this many bytes.
const LARGEST_FILE: u64 = 16 * 1024;

pub struct HostKey {
    pub private: PrivateKey,
    /// Whether the key could not be stored, and so will differ next time.
    pub is_temporary: bool,
}

impl HostKey {
    /// Returns the stored key. If there is none, a new key is made, and is stored if it can be.
    pub fn obtain(store: &mut Store) -> Result<Self, SysError> {
        let new_key = generate()?;
        if let Ok(new_text) = new_key.to_openssh(LineEnding::LF)
            && let Some(stored) = store.host_key(read, &new_text)
        {
            return Ok(Self { private: stored, is_temporary: false });
        }
        Ok(Self { private: new_key, is_temporary: true })
    }

    pub fn fingerprint(&self) -> String {
        fingerprint(self.private.public_key())
    }
}

fn generate() -> Result<PrivateKey, SysError> {
    let mut seed = [0; 32];
    SysRng.try_fill_bytes(&mut seed)?;
    Ok(Ed25519Keypair::from_seed(&seed).into())
}

fn read(file: File) -> Result<PrivateKey, StoreError> {
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE).read_to_end(&mut bytes)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    // An editor on Windows may have added carriage returns, which the parser does not allow.
    let text = text.replace('\r', "");

    match PrivateKey::from_openssh(text.trim()) {
        Ok(key) if key.algorithm() == Algorithm::Ed25519 && !key.is_encrypted() => Ok(key),
        _ => Err(StoreError::Damaged("it is no Ed25519 key without a passphrase".into())),
    }
}
