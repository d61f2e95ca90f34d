//! Where the program keeps its files.

use std::path::PathBuf;

/// Its folder in the user's data folder, if the user has one. It may not exist yet.
pub fn data() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "adivina")?.data_local_dir().to_owned())
}
