//! Excel workbooks. calamine reads them, once it is known that doing so takes bounded memory.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;

use super::archive::{Archive, MAX_SHEETS};
use super::{Workbook, damaged};
use crate::words::lists::Unreadable;
use crate::words::lists::grid::{Grid, Origin};

/// What calamine may keep of a workbook: its text, and a record for each string, name and link.
const MAX_KEPT_BYTES: usize = 24 << 20;
const RECORD_BYTES: usize = 32;

pub struct Book(Xlsx<Cursor<Vec<u8>>>);

impl Book {
    pub fn open(mut archive: Archive) -> Result<Self, Unreadable> {
        let mut parts = archive.parts();
        parts.retain(|part| is_needed(&part.to_lowercase()));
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
        Ok(Self(Xlsx::new(archive.copy(&parts).map_err(damaged)?).map_err(damaged)?))
    }
}

/// Styles are left out with the pictures: calamine copies a font for each style that names it,
/// which a small file can make cost gigabytes.
fn is_needed(part: &str) -> bool {
    let is_cells = part.starts_with("xl/worksheets/") && part.ends_with(".xml");
    let indexes = ["_rels/.rels", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"];
    (is_cells && !part.ends_with("styles.xml"))
        || part == "xl/sharedstrings.xml"
        || indexes.contains(&part)
}

impl Workbook for Book {
    fn sheet_names(&self) -> Vec<String> {
        let sheets = self.0.sheets_metadata().iter();
        let shown = sheets.filter(|sheet| sheet.visible == SheetVisible::Visible);
        shown.filter(|s| s.typ == SheetType::WorkSheet).map(|sheet| sheet.name.clone()).collect()
    }

    /// Cell by cell, since calamine's own table would hold every gap up to the furthest cell.
    fn sheet(&mut self, index: usize) -> Result<Grid, Unreadable> {
        let name = self.sheet_names().swap_remove(index);
        let mut cells = self.0.worksheet_cells_reader(&name).map_err(damaged)?;
        let (mut grid, mut line) = (Grid::default(), 0);
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let number;
            let text = match cell.get_value() {
                DataRef::SharedString(text) => *text,
                DataRef::String(text) | DataRef::DateTimeIso(text) => text,
                DataRef::Float(value) => {
                    number = value.to_string();
                    &number
                }
                DataRef::Bool(true) => "TRUE",
                DataRef::Bool(false) => "FALSE",
                _ => continue,
            };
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
