//! The cryptography behind every TLS connection.

use std::sync::Arc;

use rustls::crypto::CryptoProvider;

/// Each connection names its provider, since a program that links a second one has no default.
#[allow(deprecated, reason = "ring builds anywhere with no extra tools")]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}
