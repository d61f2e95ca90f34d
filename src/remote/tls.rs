//! What a secure connection to a server trusts, and the cryptography behind it.

use std::sync::Arc;

use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;
use rustls::{ClientConfig, RootCertStore};

use super::Error;

/// Each connection names its provider, since a program that links a second one has no default.
#[allow(deprecated, reason = "ring builds anywhere with no extra tools")]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// The system's root certificates.
pub fn roots() -> Result<Vec<CertificateDer<'static>>, Error> {
    let roots = rustls_native_certs::load_native_certs().certs;
    let cause = "no root certificates were found; name some in SSL_CERT_FILE";
    if roots.is_empty() { Err(Error::Unreachable(cause.into())) } else { Ok(roots) }
}

pub fn config() -> Result<Arc<ClientConfig>, Error> {
    let mut trusted = RootCertStore::empty();
    trusted.add_parsable_certificates(roots()?);
    let builder = ClientConfig::builder_with_provider(provider())
        .with_safe_default_protocol_versions()
        .map_err(|cause| Error::Unreachable(cause.to_string()))?;
    Ok(Arc::new(builder.with_root_certificates(trusted).with_no_client_auth()))
}
