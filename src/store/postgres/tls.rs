//! TLS to PostgreSQL, as libpq's `sslmode`, `sslrootcert`, `sslcert` and `sslkey` define it.

use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};
use tokio_postgres::config::SslMode;
use x509_cert::der::oid::db::{rfc4519::COMMON_NAME, rfc5280::ID_CE_SUBJECT_ALT_NAME};
use x509_cert::der::{Decode, Encode};
use x509_cert::{Certificate, TbsCertificate, Version};

use super::settings::Settings;

/// Takes the settings that are about TLS.
pub fn configure(settings: &mut Settings) -> anyhow::Result<(SslMode, ClientConfig)> {
    let (mode, root) = (settings.take("sslmode"), settings.take("sslrootcert"));
    let is_public = root.as_deref() == Some("system");
    // Anyone can get a certificate from the system's roots, so only its name proves anything.
    let mode = match mode.as_deref() {
        None | Some("require" | "verify-ca") if is_public => "verify-full",
        mode => mode.unwrap_or("prefer"),
    };
    let (ssl_mode, checks_chain, checks_name) = match mode {
        "disable" => (SslMode::Disable, false, false),
        "allow" | "prefer" => (SslMode::Prefer, false, false),
        "require" => (SslMode::Require, root.is_some(), false),
        "verify-ca" => (SslMode::Require, true, false),
        "verify-full" => (SslMode::Require, true, true),
        _ => bail!("`sslmode` must be disable, allow, prefer, require, verify-ca or verify-full"),
    };
    ensure!(checks_name || !is_public, "`sslrootcert=system` needs `sslmode=verify-full`");

    #[allow(deprecated, reason = "ring builds anywhere with no extra tools")]
    let provider = Arc::new(crypto::ring::default_provider());
    let verifier = Verifier {
        roots: checks_chain.then(|| Roots::read(root.filter(|_| !is_public))).transpose()?,
        checks_name,
        algorithms: provider.signature_verification_algorithms,
    };
    let builder = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier));
    let mut config = match (settings.take("sslcert"), settings.take("sslkey")) {
        (None, None) => builder.with_no_client_auth(),
        (Some(chain), Some(key)) => {
            let key = PrivateKeyDer::from_pem_file(&key).with_context(|| {
                format!("cannot read `sslkey` {key} as a PEM key with no passphrase")
            })?;
            let chain = certificates("sslcert", &chain)?;
            // Unlike `with_client_auth_cert`, this takes a certificate of version 1.
            let key = builder.crypto_provider().key_provider.load_private_key(key);
            let identity =
                rustls::sign::CertifiedKey::new(chain, key.context("cannot use `sslkey`")?);
            builder
                .with_client_cert_resolver(Arc::new(rustls::sign::SingleCertAndKey::from(identity)))
        }
        _ => bail!("`sslcert` and `sslkey` go together"),
    };
    if settings.has("sslnegotiation", "direct") {
        // With no request for TLS before it, this is how the server knows what the handshake is for.
        config.alpn_protocols = vec![b"postgresql".to_vec()];
    }
    Ok((ssl_mode, config))
}

fn certificates(keyword: &str, file: &str) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let certificates: Vec<_> = CertificateDer::pem_file_iter(file)
        .and_then(Iterator::collect)
        .with_context(|| format!("cannot read `{keyword}` {file}"))?;
    ensure!(!certificates.is_empty(), "`{keyword}` {file} holds no PEM certificate");
    Ok(certificates)
}

#[derive(Debug)]
struct Roots {
    authorities: RootCertStore,
    /// Those in `sslrootcert`. A database may show one of them as its own.
    named: Vec<CertificateDer<'static>>,
}

impl Roots {
    fn read(file: Option<String>) -> anyhow::Result<Self> {
        let named = file.map(|file| certificates("sslrootcert", &file)).transpose()?;
        let mut authorities = RootCertStore::empty();
        authorities.add_parsable_certificates(
            named.clone().unwrap_or_else(|| rustls_native_certs::load_native_certs().certs),
        );
        ensure!(
            !authorities.is_empty(),
            "found no root certificate: name a file with `sslrootcert`"
        );
        Ok(Self { authorities, named: named.unwrap_or_default() })
    }
}

/// Checks as much of the database's certificate as the `sslmode` asks for. PostgreSQL's manual has
/// people make certificates that the web no longer accepts: self-signed, of version 1, or with the
/// host in the common name alone.
#[derive(Debug)]
struct Verifier {
    roots: Option<Roots>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let parsed = || ParsedCertificate::try_from(certificate);
        match fields(certificate) {
            Some(fields) if roots.named.contains(certificate) => check_dates(&fields, now)?,
            Some(fields) if fields.version == Version::V1 => {
                return Err(Error::General(
                    "the database's certificate is X.509 version 1, whose issuer cannot be checked: \
                     issue it again with a subjectAltName, or add it to the `sslrootcert` file"
                        .into(),
                ));
            }
            _ => verify_server_cert_signed_by_trust_anchor(
                &parsed()?,
                &roots.authorities,
                chain,
                now,
                self.algorithms.all,
            )?,
        }
        if self.checks_name {
            match fields(certificate).as_ref().and_then(sole_common_name) {
                Some(common) if common.eq_ignore_ascii_case(name.to_str().as_bytes()) => {}
                Some(_) => return Err(CertificateError::NotValidForName.into()),
                None => verify_server_name(&parsed()?, name)?,
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let Some(old) = version_1(certificate) else {
            return crypto::verify_tls12_signature(message, certificate, signed, &self.algorithms);
        };
        let key = old.subject_public_key_info.subject_public_key.raw_bytes();
        let fitting = self.algorithms.mapping.iter().filter(|(scheme, _)| *scheme == signed.scheme);
        let mut algorithms = fitting.flat_map(|(_, algorithms)| *algorithms);
        match algorithms
            .any(|algorithm| algorithm.verify_signature(key, message, signed.signature()).is_ok())
        {
            true => Ok(HandshakeSignatureValid::assertion()),
            false => Err(CertificateError::BadSignature.into()),
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        match version_1(certificate).and_then(|old| old.subject_public_key_info.to_der().ok()) {
            Some(key) => crypto::verify_tls13_signature_with_raw_key(
                message,
                &key.into(),
                signed,
                &self.algorithms,
            ),
            None => crypto::verify_tls13_signature(message, certificate, signed, &self.algorithms),
        }
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

fn fields(certificate: &CertificateDer<'_>) -> Option<TbsCertificate> {
    Certificate::from_der(certificate).ok().map(|certificate| certificate.tbs_certificate)
}

fn version_1(certificate: &CertificateDer<'_>) -> Option<TbsCertificate> {
    fields(certificate).filter(|fields| fields.version == Version::V1)
}

fn check_dates(fields: &TbsCertificate, now: UnixTime) -> Result<(), CertificateError> {
    let seconds = |time: x509_cert::time::Time| time.to_unix_duration().as_secs();
    match now.as_secs() {
        now if now < seconds(fields.validity.not_before) => Err(CertificateError::NotValidYet),
        now if now > seconds(fields.validity.not_after) => Err(CertificateError::Expired),
        _ => Ok(()),
    }
}

/// The common name, which counts only in a certificate with no other names.
fn sole_common_name(fields: &TbsCertificate) -> Option<&[u8]> {
    if fields
        .extensions
        .iter()
        .flatten()
        .any(|extension| extension.extn_id == ID_CE_SUBJECT_ALT_NAME)
    {
        return None;
    }
    let mut attributes = fields.subject.0.iter().flat_map(|part| part.0.iter());
    attributes.find(|attribute| attribute.oid == COMMON_NAME).map(|name| name.value.value())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_direct_handshake_names_its_protocol() {
        let text = "sslmode=require sslnegotiation=direct";
        let (_, config) = configure(&mut Settings::read(text, |_| None).unwrap()).unwrap();
        assert_eq!(config.alpn_protocols, [b"postgresql"]);
    }
}
