//! What was read, but may not be what was meant.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use serde::Serialize;

use super::entries::ListedWord;

/// Of each cause, so that many of one do not hide another.
const MAX_WARNINGS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Duplicate,
}

#[derive(Debug, Serialize)]
pub struct Warning {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    pub cause: Cause,
    pub message: String,
}

#[derive(Debug, Default, Serialize)]
pub struct Warnings(pub Vec<Warning>);

impl Warnings {
    pub fn about(entries: &[ListedWord]) -> Self {
        let (mut warnings, hasher) = (Self::default(), RandomState::new());
        let mut first_lines = HashMap::new();
        for ListedWord { secret, line, .. } in entries {
            if let Some(first) = first_lines.insert(hasher.hash_one(secret.to_lowercase()), line) {
                let message = format!("`{secret}` is also on line {first}");
                warnings.add(Some(*line), Cause::Duplicate, message);
            }
        }
        warnings
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn add(&mut self, line: Option<u32>, cause: Cause, message: String) {
        if self.0.iter().filter(|warning| warning.cause == cause).count() < MAX_WARNINGS {
            self.0.push(Warning { line, cause, message });
        }
    }
}
