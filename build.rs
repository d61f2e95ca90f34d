//! Embeds the browser client, and fingerprints the code that a room's snapshot depends on.

use std::error::Error;
use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use flate2::Compression;
use flate2::write::GzEncoder;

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
    embed_client()
}

/// Writes a table of each file of `client/`, plain and gzipped.
fn embed_client() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=client");
    let client = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("client");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut table = String::new();
    for (index, file) in files(&client)?.iter().enumerate() {
        let path = file.strip_prefix(&client)?.to_string_lossy().replace('\\', "/");
        if path.ends_with(".d.ts") || path.ends_with(".md") {
            continue;
        }
        let plain = fs::read(file)?;
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&plain)?;
        let gzip = out.join(format!("{index}.gz"));
        fs::write(&gzip, encoder.finish()?)?;
        let mut hasher = DefaultHasher::new();
        plain.hash(&mut hasher);
        let etag = format!("W/\"{:x}\"", hasher.finish());
        writeln!(
            table,
            "Asset {{ path: {path:?}, etag: {etag:?}, plain: include_bytes!({file:?}), \
             gzip: include_bytes!({gzip:?}) }},"
        )?;
    }
    Ok(fs::write(out.join("assets.rs"), format!("&[{table}]"))?)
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
