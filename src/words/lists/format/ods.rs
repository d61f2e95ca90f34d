//! OpenDocument spreadsheets. calamine would expand every repeated row and column of every sheet
//! before showing one cell, which a file of 1 KB can make gigabytes, so they are read here.

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, MAX_SHEETS, attribute};
use super::{Workbook, damaged};
use crate::words::lists::Unreadable;
use crate::words::lists::entries::excerpt;
use crate::words::lists::grid::{Grid, MAX_BYTES, Origin};

/// LibreOffice writes equal neighbours once, with a count. No list has this many of one word.
const MAX_REPEATS: usize = 1000;

#[derive(Default)]
pub struct Book {
    /// The sheets that are not hidden, each with its place in `sheets`.
    visible: Vec<(String, usize)>,
    sheets: Vec<Grid>,
    /// The style that is being defined, and those that hide a sheet.
    style: String,
    hiding_styles: Vec<String>,
    /// The memory that the sheets before the current one take.
    earlier_bytes: usize,
    line: u32,
    row_repeats: usize,
    /// The row's cells that have text, each with its column.
    cells: Vec<(usize, String)>,
    row_bytes: usize,
    column: usize,
    cell_repeats: usize,
    text: String,
    /// How many paragraphs, and how many comments, the parser is inside.
    paragraphs: usize,
    comments: usize,
}

pub fn has_password(archive: &mut Archive) -> Result<bool, Unreadable> {
    const MANIFEST: &str = "META-INF/manifest.xml";
    let mut is_encrypted = false;
    if archive.has(MANIFEST) {
        archive.scan(MANIFEST, |event| {
            is_encrypted |=
                matches!(event, Event::Start(tag) if tag.local_name().as_ref() == "encryption-data");
            Ok(())
        })?;
    }
    Ok(is_encrypted)
}

impl Book {
    pub fn open(mut archive: Archive) -> Result<Self, Unreadable> {
        let (mut book, mut is_spreadsheet) = (Self::default(), false);
        archive.scan("content.xml", |event| {
            match event {
                Event::Start(tag) if tag.name().as_ref() == "office:spreadsheet" => {
                    is_spreadsheet = true;
                }
                Event::Start(tag) if !is_spreadsheet => book.note_style(&tag),
                _ if !is_spreadsheet => {}
                Event::Start(tag) => book.start(&tag),
                Event::End(tag) => book.end(tag.name().as_ref())?,
                Event::Text(text) => book.write(&text.xml10_content()),
                Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
                    Some(c) => book.write(c.encode_utf8(&mut [0; 4])),
                    None => book.write(resolve_xml_entity(&entity).unwrap_or_default()),
                },
                _ => {}
            }
            book.check_size()
        })?;
        if is_spreadsheet { Ok(book) } else { Err(Unreadable::NotAList { kind: "a document" }) }
    }

    fn note_style(&mut self, tag: &BytesStart) {
        if let Some(name) = attribute(tag, "style:name") {
            self.style = excerpt(&name);
        } else if attribute(tag, "table:display").is_some_and(|shown| shown == "false")
            && self.hiding_styles.len() < MAX_SHEETS
        {
            self.hiding_styles.push(self.style.clone());
        }
    }

    fn start(&mut self, tag: &BytesStart) {
        let repeats = |name| attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1);
        match tag.name().as_ref() {
            "table:table" => {
                let [name, style] = ["table:name", "table:style-name"]
                    .map(|key| attribute(tag, key).unwrap_or_default());
                if !self.hiding_styles.contains(&style) {
                    self.visible.push((excerpt(&name), self.sheets.len()));
                }
                self.earlier_bytes += self.sheets.last().map_or(0, Grid::bytes);
                self.sheets.push(Grid::default());
                self.line = 0;
            }
            "table:table-row" => {
                (self.row_repeats, self.column) = (repeats("table:number-rows-repeated"), 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.cell_repeats = repeats("table:number-columns-repeated");
                self.text.clear();
            }
            "office:annotation" => self.comments += 1,
            "text:p" => {
                self.paragraphs += 1;
                self.write(" ");
            }
            "text:s" | "text:tab" | "text:line-break" => self.write(" "),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if self.paragraphs > 0 && self.comments == 0 {
            self.text.push_str(text);
        }
    }

    fn end(&mut self, tag: &str) -> Result<(), Unreadable> {
        match tag {
            "text:p" => self.paragraphs = self.paragraphs.saturating_sub(1),
            "office:annotation" => self.comments = self.comments.saturating_sub(1),
            "table:table-cell" | "table:covered-table-cell" => return self.end_cell(),
            "table:table-row" => return self.end_row(),
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self) -> Result<(), Unreadable> {
        let columns = self.column..self.column.saturating_add(self.cell_repeats);
        self.column = columns.end;
        // Trimmed once here, since no limit counts the spaces that each repeat would drop.
        let text = std::mem::take(&mut self.text).trim().to_owned();
        if !text.is_empty() {
            for column in columns {
                self.cells.push((column, text.clone()));
                self.row_bytes += size_of::<(usize, String)>() + text.len();
                self.check_size()?;
            }
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Unreadable> {
        let first = self.line;
        self.line = first.saturating_add(self.row_repeats.try_into().unwrap_or(u32::MAX));
        let Some(sheet) = self.sheets.last_mut().filter(|_| !self.cells.is_empty()) else {
            return Ok(());
        };
        if self.row_repeats > MAX_REPEATS {
            return Err(Unreadable::UnpacksTooLarge);
        }
        for above in first..self.line {
            self.cells.iter().try_for_each(|(column, text)| sheet.put_cell(*column, text))?;
            sheet.end_row(Origin::line(above + 1))?;
        }
        self.cells.clear();
        self.row_bytes = 0;
        Ok(())
    }

    fn check_size(&self) -> Result<(), Unreadable> {
        let sheets = self.earlier_bytes + self.sheets.last().map_or(0, Grid::bytes);
        let bytes = sheets + self.row_bytes + self.text.len();
        let fits = bytes <= MAX_BYTES && self.sheets.len() <= MAX_SHEETS;
        if fits { Ok(()) } else { Err(Unreadable::UnpacksTooLarge) }
    }
}

impl Workbook for Book {
    fn sheet_names(&self) -> Vec<String> {
        self.visible.iter().map(|(name, _)| name.clone()).collect()
    }

    fn sheet(&mut self, index: usize) -> Result<Grid, Unreadable> {
        Ok(std::mem::take(&mut self.sheets[self.visible[index].1]))
    }
}
