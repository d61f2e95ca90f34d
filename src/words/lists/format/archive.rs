//! The zip archive and the XML that xlsx and ods are made of, read within bounds. Sizes are
//! counted as they unpack, since an archive can declare any.

use std::io::{BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use zip::{ZipArchive, ZipWriter};

use super::damaged;
use crate::words::lists::Unreadable;

/// A real workbook of 4 MiB unpacks to about ten times that.
const MAX_UNPACKED_BYTES: u64 = 64 << 20;
/// One tag or run of text. Excel allows 32,767 characters in a cell.
const MAX_EVENT_BYTES: u64 = 128 << 10;
/// The parser remembers each open tag, and a workbook nests about ten.
const MAX_DEPTH: usize = 64;
const MAX_PARTS: usize = 2000;
pub const MAX_SHEETS: usize = 256;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    bytes_left: u64,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Unreadable> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        // Parts that share their bytes would make a copy many times the size of the file.
        if zip.len() > MAX_PARTS || zip.has_overlapping_files().map_err(damaged)? {
            return Err(Unreadable::UnpacksTooLarge);
        }
        Ok(Self { zip, bytes_left: MAX_UNPACKED_BYTES })
    }

    pub fn has(&self, part: &str) -> bool {
        self.zip.index_for_name(part).is_some()
    }

    pub fn parts(&self) -> Vec<String> {
        self.zip.file_names().flatten().map(|name| name.into_owned()).collect()
    }

    /// Shows `visit` each event of a part. All the parts scanned share one allowance.
    pub fn scan(
        &mut self,
        part: &str,
        mut visit: impl FnMut(Event) -> Result<(), Unreadable>,
    ) -> Result<(), Unreadable> {
        let part = BufReader::new(self.zip.by_name(part).map_err(damaged)?);
        let mut xml = Reader::from_reader(part.take(0));
        xml.config_mut().expand_empty_elements = true;
        let (mut buffer, mut depth) = (Vec::new(), 0);
        loop {
            let allowance = self.bytes_left.min(MAX_EVENT_BYTES);
            xml.get_mut().set_limit(allowance);
            buffer.clear();
            let event = xml.read_event_into(&mut buffer);
            let unused = xml.get_ref().limit();
            self.bytes_left -= allowance - unused;
            if unused == 0 || depth > MAX_DEPTH {
                return Err(Unreadable::UnpacksTooLarge);
            }
            let event = event.map_err(damaged)?;
            match event {
                Event::Eof => return Ok(()),
                Event::Start(_) => depth += 1,
                Event::End(_) => depth = depth.saturating_sub(1),
                _ => {}
            }
            visit(event)?;
        }
    }

    /// A new archive of just these parts, still packed.
    pub fn copy(&mut self, parts: &[String]) -> zip::result::ZipResult<Cursor<Vec<u8>>> {
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for part in parts {
            copy.raw_copy_file(self.zip.by_name(part)?)?;
        }
        copy.finish()
    }
}

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}
