//! Who is let in, and by which of SSH's methods.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;
use russh::client::{AuthResult, Config, KeyboardInteractiveAuthResponse};
use russh::keys::{Algorithm, EcdsaCurve, HashAlg, PrivateKey, PrivateKeyWithHashAlg};
use russh::{MethodKind, Preferred};

use super::client::{Link, User, key_from_seed};
use super::fixture::{TestHost, TestServer, WRONG_CODE};
use crate::club::Club;
use crate::server::auth::admission::{Admission, fingerprint};
use crate::server::limits::Limits;

#[tokio::test(start_paused = true)]
async fn only_keys_and_prompts_are_listed_as_methods() {
    let mut link = TestServer::club().link().await;
    let answer = link.session.authenticate_none("ann").await.unwrap();

    let AuthResult::Failure { remaining_methods, .. } = answer else {
        panic!("ann was let in before she could show a key");
    };
    assert_eq!(remaining_methods[..], [MethodKind::PublicKey, MethodKind::KeyboardInteractive]);
}

#[tokio::test(start_paused = true)]
async fn a_connection_gets_one_guess_at_a_code() {
    let host = TestHost::new();
    let mut link = host.server.link().await;

    assert!(!link.session.authenticate_none(WRONG_CODE).await.unwrap().success());
    assert!(!link.try_to_log_in(&host.invited).await);
    assert!(host.server.lets_in(&host.invited).await);
}

#[tokio::test(start_paused = true)]
async fn a_club_refuses_a_code_that_opens_nothing() {
    assert!(!TestServer::club().lets_in(&User::named(WRONG_CODE)).await);
}

#[tokio::test(start_paused = true)]
async fn the_right_code_gets_in_by_a_prompt_or_a_password() {
    let host = TestHost::new();
    let code = &host.invited.name;

    let mut by_prompt = host.server.link().await.session;
    let answer = by_prompt.authenticate_keyboard_interactive_start(code, None).await;
    assert!(matches!(answer, Ok(KeyboardInteractiveAuthResponse::Success)));

    let mut by_password = host.server.link().await.session;
    assert!(by_password.authenticate_password(code, "").await.unwrap().success());
}

#[tokio::test(start_paused = true)]
async fn the_right_code_gets_in_with_any_kind_of_key() {
    let host = TestHost::new();
    for algorithm in [
        Algorithm::Ed25519,
        Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 },
        Algorithm::Rsa { hash: None },
    ] {
        let key = PrivateKey::random(&mut StdRng::seed_from_u64(1), algorithm.clone()).unwrap();
        let key = PrivateKeyWithHashAlg::new(Arc::new(key), Some(HashAlg::Sha256));

        let mut link = host.server.link().await;
        let answer = link.session.authenticate_publickey(&host.invited.name, key).await.unwrap();
        assert!(answer.success(), "{algorithm}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_client_with_only_an_old_cipher_gets_in() {
    let host = TestHost::new();
    let cipher = vec![russh::cipher::AES_128_CTR].into();
    let preferred = Preferred { cipher, ..Preferred::default() };

    let mut link = Link::over(host.server.pipe(), Config { preferred, ..Config::default() }).await;
    assert!(link.try_to_log_in(&host.invited).await);
}

const LISTED_KEYS: [u32; 2] = [1, 2];
const UNLISTED_KEY: u32 = 3;

fn fingerprint_of(seed: u32) -> String {
    fingerprint(key_from_seed(seed).public_key())
}

fn club_for_listed_keys() -> TestServer {
    let admission = Admission::Keys(LISTED_KEYS.map(fingerprint_of).into());
    let limits = Limits::STANDARD;
    TestServer::new(admission, Club::empty(limits.club), limits)
}

#[tokio::test(start_paused = true)]
async fn whoever_has_no_listed_key_is_refused_and_logged() {
    let server = club_for_listed_keys();

    assert!(!server.lets_in(&User::named("ann")).await);
    server.wait_for_log("127.0.0.1 was refused: no key was offered").await;

    assert!(!server.lets_in(&User::named("ann").with_key(UNLISTED_KEY)).await);
    let key = fingerprint_of(UNLISTED_KEY);
    server.wait_for_log(&format!("127.0.0.1 was refused: the key {key} is not listed")).await;
}

#[tokio::test(start_paused = true)]
async fn a_tables_code_does_not_stand_in_for_a_listed_key() {
    let server = club_for_listed_keys();
    let [anns_key, bobs_key] = LISTED_KEYS;
    let (_ann, code) = server.open_private_table(&User::named("ann").with_key(anns_key)).await;

    assert!(!server.lets_in(&User::named(&code)).await);
    assert!(!server.lets_in(&User::named(&code).with_key(UNLISTED_KEY)).await);
    let mut bob = server.enter(&User::named(&code).with_key(bobs_key)).await;
    bob.wait_for("ann's turn").await;
}
