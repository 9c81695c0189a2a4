//! The host key is made once, and kept where only its owner can read it.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::server::auth::host_key::HostKey;
use crate::store::{Folder, Store};

/// A store in a scratch folder, in which a host key has just been made.
struct StoredKey {
    store: Store,
    path: PathBuf,
    fingerprint: String,
    _folder: TempDir,
}

impl StoredKey {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut store = Store::new(Some(Folder::at(folder.path().into())));
        let fingerprint = HostKey::obtain(&mut store).unwrap().fingerprint();
        Self { store, path: folder.path().join("host_key"), fingerprint, _folder: folder }
    }

    fn obtain_again(&mut self) -> HostKey {
        HostKey::obtain(&mut self.store).unwrap()
    }
}

#[test]
fn the_key_is_the_same_next_time() {
    let mut stored = StoredKey::new();
    let again = stored.obtain_again();
    assert_eq!(again.fingerprint(), stored.fingerprint);
    assert!(!again.is_temporary);
}

#[test]
fn the_key_outlasts_an_editor_on_windows() {
    let mut stored = StoredKey::new();
    let text = fs::read_to_string(&stored.path).unwrap();
    fs::write(&stored.path, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();

    assert_eq!(stored.obtain_again().fingerprint(), stored.fingerprint);
}

#[test]
fn a_damaged_key_is_set_aside_and_replaced() {
    let mut stored = StoredKey::new();
    fs::write(&stored.path, "not a key").unwrap();

    let replacement = stored.obtain_again();
    assert!(!replacement.is_temporary);
    assert_eq!(stored.obtain_again().fingerprint(), replacement.fingerprint());
    let notice =
        "host_key is damaged: kept as host_key.kept-1 (it is no Ed25519 key without a passphrase)";
    assert_eq!(stored.store.take_notices(), [notice]);
}

#[cfg(unix)]
#[test]
fn the_key_is_private_and_is_made_so_again() {
    use std::os::unix::fs::PermissionsExt;

    let mut stored = StoredKey::new();
    let path = stored.path.clone();
    let mode = || path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(), 0o600);

    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    assert_eq!(stored.obtain_again().fingerprint(), stored.fingerprint);
    assert_eq!(mode(), 0o600);
    let notice = "host_key was open to other users, and is now private";
    assert_eq!(stored.store.take_notices(), [notice]);
}

#[test]
fn with_nowhere_to_store_it_the_key_is_temporary() {
    let mut store = Store::new(None);
    let first = HostKey::obtain(&mut store).unwrap();
    let second = HostKey::obtain(&mut store).unwrap();
    assert!(first.is_temporary);
    assert_ne!(first.fingerprint(), second.fingerprint());
}
