//! A security key gets in without a touch only if its line in `authorized_keys` allows that.

use rand::SeedableRng;
use rand::rngs::StdRng;
use russh::keys::agent::AgentIdentity;
use russh::keys::signature::Signer as _;
use russh::keys::ssh_encoding::Encode;
use russh::keys::ssh_key::Signature;
use russh::keys::ssh_key::public::{EcdsaPublicKey, KeyData, SkEcdsaSha2NistP256, SkEd25519};
use russh::keys::ssh_key::sha2::{Digest, Sha256};
use russh::keys::{Algorithm, EcdsaCurve, HashAlg, PrivateKey, PublicKey};
use russh::{SendError, Signer};

use super::client::key_from_seed;
use super::fixture::TestServer;
use super::key_files::certificate_for;
use crate::club::Club;
use crate::server::auth::admission::Admission;
use crate::server::auth::authorized_keys;
use crate::server::limits::Limits;

/// The name that OpenSSH goes by on a security key.
const APPLICATION: &str = "ssh:";
/// A signature's byte of flags and its counter. The user-presence flag is not set.
const FLAGS_AND_COUNTER: [u8; 5] = [0; 5];

/// Stands in for a security key that nobody touches.
struct UntouchedKey {
    private: PrivateKey,
    public: PublicKey,
}

impl UntouchedKey {
    fn of_each_type() -> [Self; 2] {
        let p256 = Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 };
        let ecdsa = PrivateKey::random(&mut StdRng::seed_from_u64(1), p256).unwrap();
        [key_from_seed(1), ecdsa].map(Self::holding)
    }

    fn holding(private: PrivateKey) -> Self {
        let public = match private.public_key().key_data() {
            KeyData::Ed25519(key) => KeyData::SkEd25519(SkEd25519::new(*key, APPLICATION)),
            KeyData::Ecdsa(EcdsaPublicKey::NistP256(point)) => {
                KeyData::SkEcdsaSha2NistP256(SkEcdsaSha2NistP256::new(*point, APPLICATION))
            }
            other => panic!("no security key uses {}", other.algorithm()),
        };
        Self { private, public: public.into() }
    }

    fn line_with(&self, options: &str) -> String {
        format!("{options} {}", self.public.to_openssh().unwrap())
    }

    /// Tries to log in, first with the key and then with a certificate for it.
    async fn gets_in(&mut self, server: &TestServer) -> [bool; 2] {
        let key = self.public.clone();
        let certificate = certificate_for(&key);

        let mut session = server.link().await.session;
        let by_key = session.authenticate_publickey_with("ann", key, None, self).await;
        let mut session = server.link().await.session;
        let by_certificate =
            session.authenticate_certificate_with("ann", certificate, None, self).await;
        [by_key, by_certificate].map(|answer| answer.unwrap().success())
    }
}

impl Signer for UntouchedKey {
    type Error = SendError;

    /// Returns the request with a signature after it, as OpenSSH's `PROTOCOL.u2f` lays one out.
    async fn auth_sign(
        &mut self,
        _key: &AgentIdentity,
        _hash: Option<HashAlg>,
        mut request: Vec<u8>,
    ) -> Result<Vec<u8>, SendError> {
        let application_hash = Sha256::digest(APPLICATION);
        let request_hash = Sha256::digest(&request);
        let message = [&application_hash[..], &FLAGS_AND_COUNTER, &request_hash[..]].concat();
        let plain_signature = self.private.try_sign(&message).unwrap();

        let bytes = [plain_signature.as_bytes(), &FLAGS_AND_COUNTER].concat();
        let signature = Signature::new(self.public.algorithm(), bytes).unwrap();
        signature.encode_prefixed(&mut request).unwrap();
        Ok(request)
    }
}

fn club_for(file: &str) -> TestServer {
    let admission = Admission::Keys(authorized_keys::parse(file.as_bytes()).unwrap());
    let limits = Limits::STANDARD;
    TestServer::new(admission, Club::empty(limits.club), limits)
}

#[test]
fn a_line_that_requires_a_touch_is_refused() {
    for key in UntouchedKey::of_each_type() {
        for options in ["", "restrict,pty"] {
            let file = format!("# the club\n{} no-touch-required", key.line_with(options));
            let error = authorized_keys::parse(file.as_bytes()).unwrap_err().to_string();
            let expected = "line 2: this server cannot check that a security key was touched";
            assert!(error.starts_with(expected), "{error}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn no_touch_required_lets_in_the_key_and_its_certificate() {
    for mut key in UntouchedKey::of_each_type() {
        for options in ["no-touch-required", "No-Touch-Required,restrict,pty"] {
            let server = club_for(&key.line_with(options));
            assert_eq!(key.gets_in(&server).await, [true, true], "{options}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_line_for_the_ordinary_key_inside_does_not_let_in_a_security_key() {
    for mut key in UntouchedKey::of_each_type() {
        let server = club_for(&key.private.public_key().to_openssh().unwrap());
        assert_eq!(key.gets_in(&server).await, [false, false]);
    }
}
