//! A reconnecting client.
