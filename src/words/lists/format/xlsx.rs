//! Excel workbooks. calamine reads them, once it is known that doing so takes bounded memory.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;

use super::archive::{Archive, MAX_SHEETS, attribute};
use super::number::NumberFormats;
use super::{Workbook, damaged};
use crate::game::Language;
use crate::words::lists::Unreadable;
use crate::words::lists::grid::{Grid, MAX_BYTES, Origin};

/// What calamine may keep of a workbook: its text, and a record for each string, name and link.
const MAX_KEPT_BYTES: usize = 24 << 20;
const RECORD_BYTES: usize = 32;

pub struct Book {
    cells: Xlsx<Cursor<Vec<u8>>>,
    formats: NumberFormats,
    /// A workbook does not say what language it was shown in, so the list's is taken.
    language: Language,
}

pub fn is_workbook(archive: &Archive) -> bool {
    archive.parts().iter().any(|part| file_name(part) == "workbook.xml")
}

impl Book {
    pub fn open(mut archive: Archive, language: Language) -> Result<Self, Unreadable> {
        let mut parts = archive.parts();
        let styles = parts.iter().find(|part| file_name(part) == "styles.xml").cloned();
        parts.retain(|part| is_needed(part));
        let (mut kept, mut sheets) = (0, 0);
        for part in &parts {
            archive.scan(part, |event| {
                match event {
                    Event::Text(text) => kept += text.len(),
                    Event::CData(text) => kept += text.len(),
                    Event::Start(tag) => match tag.local_name().as_ref() {
                        "si" | "definedName" | "Relationship" => kept += RECORD_BYTES + tag.len(),
                        "sheet" => sheets += 1,
                        _ => {}
                    },
                    _ => {}
                }
                let fits = kept <= MAX_KEPT_BYTES && sheets <= MAX_SHEETS;
                if fits { Ok(()) } else { Err(Unreadable::UnpacksTooLarge) }
            })?;
        }
        let cells = Xlsx::new(archive.copy(&parts).map_err(damaged)?).map_err(damaged)?;
        let mut formats = NumberFormats::new(language, cells.has_1904_epoch());
        if let Some(styles) = styles {
            // Without its styles a workbook still has its words.
            let _ = read_formats(&mut archive, &styles, &mut formats);
        }
        Ok(Self { cells, formats, language })
    }
}

/// In lower case. Some programs write a part's folders with backslashes, or have none.
fn file_name(part: &str) -> String {
    part.rsplit(['/', '\\']).next().unwrap_or(part).to_lowercase()
}

/// Styles are left out with the pictures: calamine copies a font for each style that names it,
/// which a small file can make cost gigabytes.
fn is_needed(part: &str) -> bool {
    let name = file_name(part);
    let is_sheet = name.starts_with("sheet") || part.to_lowercase().contains("worksheets");
    let indexes = [".rels", "workbook.xml", "workbook.xml.rels", "sharedstrings.xml"];
    let is_style = name == "styles.xml" || name == "theme1.xml";
    (is_sheet && name.ends_with(".xml") && !is_style) || indexes.contains(&&*name)
}

fn read_formats(
    archive: &mut Archive,
    styles: &str,
    formats: &mut NumberFormats,
) -> Result<(), Unreadable> {
    let mut is_in_cell_styles = false;
    archive.scan(styles, |event| {
        let Event::Start(tag) = event else { return Ok(()) };
        let id = || attribute(&tag, "numFmtId").and_then(|id| id.parse().ok()).unwrap_or(0);
        match tag.local_name().as_ref() {
            "cellXfs" => is_in_cell_styles = true,
            "xf" if is_in_cell_styles => formats.add_style(id()),
            "numFmt" if !is_in_cell_styles => {
                formats.define(id(), attribute(&tag, "formatCode").unwrap_or_default());
            }
            _ => {}
        }
        Ok(())
    })
}

impl Workbook for Book {
    fn sheet_names(&self) -> Vec<String> {
        let sheets = self.cells.sheets_metadata().iter();
        let shown = sheets.filter(|sheet| sheet.visible == SheetVisible::Visible);
        shown.filter(|s| s.typ == SheetType::WorkSheet).map(|sheet| sheet.name.clone()).collect()
    }

    /// Cell by cell, since calamine's own table would hold every gap up to the furthest cell.
    fn sheet(&mut self, index: usize) -> Result<Grid, Unreadable> {
        let name = self.sheet_names().swap_remove(index);
        let mut cells = self.cells.worksheet_cells_reader(&name).map_err(damaged)?;
        let (mut grid, mut line, mut bytes) = (Grid::default(), 0, 0);
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let number;
            let text = match (cell.get_value(), self.language) {
                (DataRef::SharedString(text), _) => *text,
                (DataRef::String(text) | DataRef::DateTimeIso(text), _) => text,
                (DataRef::Float(value), _) => {
                    number = self.formats.show(*value, style);
                    &number
                }
                (DataRef::Bool(true), Language::Es) => "VERDADERO",
                (DataRef::Bool(false), Language::Es) => "FALSO",
                (DataRef::Bool(true), _) => "TRUE",
                (DataRef::Bool(false), _) => "FALSE",
                _ => continue,
            };
            // The grid does not count the spaces that it drops, and any cell can name a long string.
            bytes += text.len();
            if bytes > MAX_BYTES {
                return Err(Unreadable::UnpacksTooLarge);
            }
            let (row, column) = cell.get_position();
            if row + 1 != line {
                grid.end_row(Origin::line(std::mem::replace(&mut line, row + 1)))?;
            }
            grid.put_cell(column as usize, text)?;
        }
        grid.end_row(Origin::line(line))?;
        Ok(grid)
    }
}
