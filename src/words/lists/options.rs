//! What a person can say about how their list is to be read.

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::Error;

use super::format::Separator;
use crate::game::Language;

/// Whatever is left out is guessed.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Keeps only the entries that are not under another language's mark, such as `[en]`.
    pub language: Option<Language>,
    /// Nobody is there to choose, so a doubt about columns is settled for the first, and
    /// comments are not named.
    pub unattended: bool,
    pub(super) sheet: Option<usize>,
    pub(super) separator: Option<Separator>,
    pub(super) header: Option<usize>,
    pub(super) secret: Option<usize>,
    /// `Some(None)` asks for no hints.
    pub(super) hint: Option<Option<usize>>,
    pub(super) across: Option<bool>,
}

impl Options {
    /// Adds the options in a URL's query, or says which is not valid.
    pub fn with(mut self, query: &str) -> Result<Self, String> {
        for (key, value) in url::form_urlencoded::parse(query.as_bytes()) {
            let must_be = |what: &str| format!("`{key}` must be {what}");
            let number = || value.parse().map_err(|_| must_be("a number, from 0"));
            match &*key {
                "language" => self.language = Some(named(&value, &key)?),
                "separator" => self.separator = Some(named(&value, &key)?),
                "sheet" => self.sheet = Some(number()?),
                "header" => self.header = Some(number()?),
                "secret" => self.secret = Some(number()?),
                "hint" if value == "none" => self.hint = Some(None),
                "hint" => self.hint = Some(Some(number()?)),
                "across" => {
                    self.across = Some(value.parse().map_err(|_| must_be("true or false"))?)
                }
                _ => {}
            }
        }
        Ok(self)
    }
}

fn named<'a, T: Deserialize<'a>>(value: &'a str, key: &str) -> Result<T, String> {
    T::deserialize(value.into_deserializer()).map_err(|error: Error| format!("`{key}`: {error}"))
}
