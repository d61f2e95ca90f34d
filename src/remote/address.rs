//! A server's address, read from what people type or paste.

use std::fmt;
use std::str::FromStr;

use url::Url;

use super::Error;
use crate::protocol::RoomCode;

/// Where a server is and, if it was read from an invite link, which room.
///
/// It takes `host:port` or an `http`, `https`, `ws` or `wss` URL, with or without a sub-path, and
/// shows as the address of the server's page.
///
/// ```
/// let address: adivina::remote::Address = "https://example.org/juegos/?room=K7QM2X".parse()?;
/// assert_eq!(address.room(), Some("K7QM2X"));
/// assert_eq!(address.to_string(), "https://example.org/juegos/");
/// # Ok::<(), adivina::remote::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    is_secure: bool,
    /// The host, the port and the path, ending in `/`.
    base: String,
    room: Option<String>,
}

impl Address {
    /// The room that the invite link named.
    pub fn room(&self) -> Option<&str> {
        self.room.as_deref()
    }

    /// The same server, with another room or none.
    pub(crate) fn with_room(&self, room: Option<&str>) -> Self {
        Self { room: room.map(str::to_owned), ..self.clone() }
    }

    pub(super) fn is_secure(&self) -> bool {
        self.is_secure
    }

    /// A load balancer can keep a room on one node if everyone names it, and spells it alike.
    pub(super) fn socket_url(&self) -> String {
        let room = self.room().and_then(RoomCode::parse);
        let query = room.map(|code| format!("?room={code}")).unwrap_or_default();
        format!("{}://{}ws{query}", if self.is_secure { "wss" } else { "ws" }, self.base)
    }
}

impl FromStr for Address {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let scheme = if text.contains("://") { "" } else { "http://" };
        let url = Url::parse(&format!("{scheme}{text}"))
            .map_err(|cause| Error::BadAddress(cause.to_string()))?;
        let is_secure = match url.scheme() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            other => {
                return Err(Error::BadAddress(format!("`{other}` is not http, https, ws or wss")));
            }
        };
        let host = &url[url::Position::BeforeHost..url::Position::AfterPort];
        let path = url.path();
        let path = path.strip_suffix("/ws").or(path.strip_suffix("/index.html")).unwrap_or(path);
        let room = url.query_pairs().find(|(key, code)| key == "room" && !code.is_empty());
        Ok(Self {
            is_secure,
            base: format!("{host}{}/", path.trim_end_matches('/')),
            room: room.map(|(_, code)| code.into_owned()),
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.base)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_name_a_server_leads_to_its_socket() {
        for (typed, socket, room) in [
            ("localhost:8080", "ws://localhost:8080/ws", None),
            (" 10.0.0.5:80/?room=k7q-m2x\n", "ws://10.0.0.5/ws?room=K7QM2X", Some("k7q-m2x")),
            ("[::1]:8080", "ws://[::1]:8080/ws", None),
            ("HTTP://Example.org", "ws://example.org/ws", None),
            ("https://example.org/juegos", "wss://example.org/juegos/ws", None),
            ("https://example.org/a/b/?x=1&room=k7q#top", "wss://example.org/a/b/ws", Some("k7q")),
            ("http://example.org/index.html?room=", "ws://example.org/ws", None),
            ("ws://example.org:81/ws", "ws://example.org:81/ws", None),
            ("wss://example.org:443/news", "wss://example.org/news/ws", None),
        ] {
            let address: Address = typed.parse().unwrap();
            assert_eq!((address.socket_url().as_str(), address.room()), (socket, room), "{typed}");
        }
    }

    #[test]
    fn a_bad_address_names_its_fault() {
        for (typed, cause) in [("", "empty host"), ("ftp://x", "`ftp`"), ("x:99999", "port")] {
            let error = typed.parse::<Address>().unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
