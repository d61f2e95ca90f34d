//! Reading where a database is as libpq does: a URL or `keyword=value` pairs, then `PG…` variables.
//!
//! No error quotes a value, since any piece of a mistyped string may be a password.

use std::collections::BTreeMap;

use anyhow::{Context, bail, ensure};
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;

/// The variable that stands in for each parameter that is not given.
const VARIABLES: [(&str, &str); 15] = [
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("port", "PGPORT"),
    ("dbname", "PGDATABASE"),
    ("user", "PGUSER"),
    ("password", "PGPASSWORD"),
    ("options", "PGOPTIONS"),
    ("application_name", "PGAPPNAME"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("gssencmode", "PGGSSENCMODE"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
];
const BAD_URL: &str = "the URL is not valid: write postgres://USER:PASSWORD@HOST:PORT/DATABASE, \
    with any special character percent-encoded";
const BAD_PAIRS: &str = "the connection string is not valid: write keyword=value pairs with spaces \
    between, and single quotes round a value that has spaces";

pub struct Settings(BTreeMap<String, String>);

impl Settings {
    /// Whether a `--database` that is no URL is meant for PostgreSQL, and not as a file's name.
    pub fn are_pairs(text: &str) -> bool {
        let text = text.to_lowercase();
        let mut before_signs = text.rsplit('=').skip(1);
        before_signs.any(|before| {
            let keyword = before.trim_end().rsplit([' ', '\t', '\n', ';']).next();
            keyword == Some("service") || VARIABLES.iter().any(|&(known, _)| keyword == Some(known))
        })
    }

    pub fn read(text: &str, variable: impl Fn(&str) -> Option<String>) -> anyhow::Result<Self> {
        let url =
            ["postgres://", "postgresql://"].iter().find_map(|scheme| text.strip_prefix(scheme));
        let mut settings = match url {
            Some(url) => from_url(url).context(BAD_URL)?,
            None => from_pairs(text).context(BAD_PAIRS)?,
        };
        settings.retain(|_, value| !value.is_empty());
        for (keyword, name) in VARIABLES {
            if let Some(value) = variable(name).filter(|value| !value.is_empty()) {
                settings.entry(keyword.into()).or_insert(value);
            }
        }
        Ok(Self(settings))
    }

    pub fn take(&mut self, keyword: &str) -> Option<String> {
        self.0.remove(keyword)
    }

    pub fn has(&self, keyword: &str, value: &str) -> bool {
        self.0.get(keyword).is_some_and(|given| given == value)
    }

    /// All that has not been taken, once for each host.
    pub fn into_hosts(mut self) -> anyhow::Result<Vec<Config>> {
        let mut list = |keyword| -> Vec<String> {
            self.take(keyword).iter().flat_map(|list| list.split(',')).map(Into::into).collect()
        };
        let (names, addresses, mut ports) = (list("host"), list("hostaddr"), list("port"));
        let count = names.len().max(addresses.len());
        ensure!(count > 0, "no `host` is named");
        if let [port] = ports.as_slice() {
            ports = vec![port.clone(); count];
        }
        let lists = [("host", names), ("hostaddr", addresses), ("port", ports)];
        for (keyword, list) in &lists {
            ensure!(
                [0, count].contains(&list.len()),
                "`{keyword}` must have one value for each host"
            );
        }
        let host = |place: usize| {
            let own = lists.iter().filter_map(|(keyword, list)| {
                Some((keyword.to_string(), list.get(place)?.clone()))
            });
            Self(self.0.clone().into_iter().chain(own).collect()).into_config()
        };
        (0..count).map(host).collect()
    }

    /// Hands the settings to tokio-postgres, in the terms that it knows.
    fn into_config(mut self) -> anyhow::Result<Config> {
        let name = self.take("fallback_application_name").unwrap_or("adivina".into());
        self.0.entry("application_name".into()).or_insert(name);
        let mut pairs = String::new();
        for (keyword, value) in &self.0 {
            let (known_as, value) = match (keyword.as_str(), value.as_str()) {
                // Each of these allows what happens anyway.
                ("gssencmode", "disable" | "prefer") | ("sslcompression", _) | ("sslsni", "1") => {
                    continue;
                }
                ("client_encoding", "auto" | "UTF8" | "utf8" | "UTF-8" | "utf-8") => continue,
                ("gssencmode", _) => {
                    bail!("`gssencmode` must be disable or prefer: encrypt with `sslmode`")
                }
                ("target_session_attrs", "primary") => ("target_session_attrs", "read-write"),
                ("target_session_attrs", "read-only" | "standby" | "prefer-standby") => {
                    bail!(
                        "`target_session_attrs` must be any, read-write or primary: a node writes"
                    )
                }
                ("keepalives_count", value) => ("keepalives_retries", value),
                pair => pair,
            };
            let pair = format!("{known_as}='{}' ", value.replace('\\', r"\\").replace('\'', r"\'"));
            ensure!(
                pair.parse::<Config>().is_ok(),
                "the parameter `{keyword}` is not supported, or its value is not valid"
            );
            pairs += &pair;
        }
        pairs.parse().ok().context(BAD_PAIRS)
    }
}

/// Reads `[user[:password]@][host[:port],…][/dbname][?keyword=value&…]`.
fn from_url(url: &str) -> Option<BTreeMap<String, String>> {
    let (address, query) = url.split_once('?').unwrap_or((url, ""));
    let (login, address) = address.rsplit_once('@').unwrap_or(("", address));
    let (user, password) = login.split_once(':').unwrap_or((login, ""));
    let (servers, dbname) = address.split_once('/').unwrap_or((address, ""));
    let (hosts, ports): (Vec<_>, Vec<_>) = servers
        .split(',')
        .map(|server| {
            server.rsplit_once(':').filter(|_| !server.ends_with(']')).unwrap_or((server, ""))
        })
        .map(|(host, port)| (host.trim_matches(['[', ']']), port))
        .unzip();
    let (host, port) = (hosts.join(","), ports.join(","));
    let parts = [
        ("user", user),
        ("password", password),
        ("dbname", dbname),
        ("host", &host),
        ("port", &port),
    ];
    let parameters =
        query.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('='));
    let decode = |pair: Option<(&str, &str)>| {
        let (keyword, value) = pair.filter(|(keyword, _)| is_keyword(keyword))?;
        Some((keyword.to_owned(), percent_decode_str(value).decode_utf8().ok()?.into_owned()))
    };
    parts.map(Some).into_iter().chain(parameters).map(decode).collect()
}

/// A value ends at a space unless it is in single quotes, and a backslash escapes any character.
fn from_pairs(mut text: &str) -> Option<BTreeMap<String, String>> {
    let mut settings = BTreeMap::new();
    while !text.trim().is_empty() {
        let (keyword, rest) =
            text.split_once('=').filter(|(keyword, _)| is_keyword(keyword.trim()))?;
        let quoted = rest.trim_start().strip_prefix('\'');
        let (mut characters, mut value) =
            (quoted.unwrap_or(rest.trim_start()).chars(), String::new());
        loop {
            match (characters.next(), quoted) {
                (Some('\\'), _) => value.push(characters.next()?),
                (Some('\''), Some(_)) | (None, None) => break,
                (Some(space), None) if space.is_whitespace() => break,
                (character, _) => value.push(character?),
            }
        }
        settings.insert(keyword.trim().to_owned(), value);
        text = characters.as_str();
    }
    Some(settings)
}

fn is_keyword(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        let variable = |name: &str| (name == "PGUSER").then(|| "eva".to_owned());
        let Settings(settings) = Settings::read(text, variable).unwrap();
        settings.iter().map(|(keyword, value)| format!("{keyword}={value};")).collect()
    }

    #[test]
    fn urls_and_pairs_are_read_as_libpq_reads_them() {
        for (text, settings) in [
            ("postgres://ana:a%40b@db:1/x", "dbname=x;host=db;password=a@b;port=1;user=ana;"),
            (
                "postgresql://[::1],b:2?options=-c%20a%3D1",
                "host=::1,b;options=-c a=1;port=,2;user=eva;",
            ),
            ("postgres://%2Frun%2Fpg/x?dbname=y", "dbname=y;host=/run/pg;user=eva;"),
            (r" host = db password='a \'b\\' user=a\ b", r"host=db;password=a 'b\;user=a b;"),
        ] {
            assert_eq!(read(text), settings);
        }
    }

    #[test]
    fn each_host_has_its_own_port_or_the_only_one() {
        for (text, ports) in [("postgres://a,b:2", [5432, 2]), ("host=a,b port=1", [1, 1])] {
            let hosts = Settings::read(text, |_| None).unwrap().into_hosts().unwrap();
            assert_eq!(
                hosts.iter().flat_map(Config::get_ports).copied().collect::<Vec<_>>(),
                ports
            );
            assert_eq!(hosts[1].get_hosts(), [tokio_postgres::config::Host::Tcp("b".into())]);
        }
    }

    #[test]
    fn a_refusal_names_the_parameter_and_never_the_password() {
        for (text, cause) in [
            ("postgres://db?colour=red", "`colour`"),
            ("postgres://db?gssencmode=require", "`gssencmode`"),
            ("host=db target_session_attrs=standby", "`target_session_attrs`"),
            ("host=db port=hunter", "`port`"),
            ("dbname=x", "`host`"),
            ("host=a,b,c port=1,2", "`port`"),
            ("host=a,b hostaddr=127.0.0.1", "`hostaddr`"),
            ("host=db connect_timeout=soon", "`connect_timeout`"),
            ("postgres://ana:hunter?hunter@db/x?sslmode=require", "percent-encoded"),
            ("host=db password=hunter hunter", "single quotes"),
            ("host=db password='hunter", "single quotes"),
            ("Host=db;Password=hunter", "keyword=value"),
        ] {
            let error = Settings::read(text, |_| None).and_then(Settings::into_hosts).unwrap_err();
            let error = format!("{error:#}");
            assert!(error.contains(cause) && !error.contains("hunter"), "{text}: {error}");
        }
    }

    #[test]
    fn a_file_may_have_an_equals_sign_in_its_name() {
        assert!(
            ["host=db", "connect_timeout=1 user = a", "Server=db;Password=x"]
                .map(Settings::are_pairs)
                == [true; 3]
        );
        assert!(
            ["adivina.db", "year=2026.db", "/srv/host=a/adivina.db"].map(Settings::are_pairs)
                == [false; 3]
        );
    }
}
