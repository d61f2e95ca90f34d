//! What the fuzzer runs on the reader of lists.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Options, read};
use crate::game::Language;
use crate::game::hangman::Secret;
use crate::game::text::MAX_HINT;

const QUERIES: [&str; 6] =
    ["", "language=en", "across=true", "secret=1&header=1", "separator=dash", "separator=other"];
const PACKAGE: &str = r#"<Relationships><Relationship Id="w" Target="xl/workbook.xml"
    Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/>
    </Relationships>"#;
const WORKBOOK: &str = r#"<workbook><sheets><sheet name="a" r:id="s"/></sheets></workbook>"#;
const SHEETS: &str = r#"<Relationships><Relationship Id="s" Target="worksheets/sheet1.xml"
    Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/>
    </Relationships>"#;
const DATED: &str = r#"<worksheet><sheetData><row><c t="inlineStr"><is><t>sol</t></is></c>
    <c s="0"><v>46281.75</v></c></row></sheetData></worksheet>"#;

/// Reads the bytes as a list. Those that start as the XML of a sheet or of its styles does are
/// first put in a workbook, since a fuzzer would not find an archive's checksums.
pub fn fuzz_list(bytes: &[u8]) {
    let file = if bytes.starts_with(b"<office") {
        zip(&[("content.xml", bytes)])
    } else if bytes.starts_with(b"<worksheet") {
        xlsx(bytes, b"")
    } else if bytes.starts_with(b"<styleSheet") {
        xlsx(DATED.as_bytes(), bytes)
    } else {
        bytes.to_vec()
    };
    let options = Options::default().with(QUERIES[bytes.len() % QUERIES.len()]);
    let Ok(list) = read(&file, &options.expect("the query is valid")) else { return };
    // A room takes every entry as it stands.
    for entry in list.entries {
        let secret = Secret::parse(&entry.secret, Language::En).expect("an entry is a secret");
        assert_eq!(secret.as_str(), &*entry.secret);
        assert!(entry.hint.is_none_or(|hint| hint.chars().count() <= MAX_HINT));
    }
}

fn xlsx(sheet: &[u8], styles: &[u8]) -> Vec<u8> {
    zip(&[
        ("_rels/.rels", PACKAGE.as_bytes()),
        ("xl/workbook.xml", WORKBOOK.as_bytes()),
        ("xl/_rels/workbook.xml.rels", SHEETS.as_bytes()),
        ("xl/worksheets/sheet1.xml", sheet),
        ("xl/styles.xml", styles),
    ])
}

fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in parts {
        zip.start_file(*name, stored).expect("memory takes a part");
        zip.write_all(bytes).expect("memory takes its bytes");
    }
    zip.finish().expect("memory takes the directory").into_inner()
}
