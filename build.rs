//! Fingerprints the code that a room's snapshot depends on.

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    if !cfg!(feature = "app") {
        return Ok(());
    }
    let mut hasher = DefaultHasher::new();
    for folder in ["src/game", "src/room"] {
        println!("cargo::rerun-if-changed={folder}");
        for file in files(Path::new(folder))? {
            fs::read(file)?.hash(&mut hasher);
        }
    }
    println!("cargo::rustc-env=ROOM_SOURCE_HASH={:x}", hasher.finish());
    Ok(())
}

fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(files(&path)?);
        } else {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}
