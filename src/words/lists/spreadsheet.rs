//! Writing rows as an xlsx file. Unlike CSV it opens alike in every locale, and no text in it is
//! ever taken for a formula.

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use serde::Deserialize;

/// A report of 100 pupils by 100 words, several times over.
const MAX_CELLS: usize = 50_000;
const MAX_SHEETS: usize = 8;
/// Excel's own limit on a sheet's name.
const MAX_NAME: usize = 31;
/// In pixels. A long hint should not push the other columns off the screen.
const MAX_COLUMN_WIDTH: u32 = 400;

#[derive(Deserialize)]
struct Export {
    sheets: Vec<Sheet>,
}

#[derive(Deserialize)]
struct Sheet {
    #[serde(default)]
    name: String,
    rows: Vec<Vec<Option<Cell>>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a cell must be a string, a number or null")]
enum Cell {
    Text(String),
    Number(f64),
}

#[derive(Debug, thiserror::Error)]
pub enum Unwritable {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("a spreadsheet has 1 to {MAX_SHEETS} sheets, and up to {MAX_CELLS} cells")]
    Size,
    #[error(transparent)]
    Xlsx(#[from] XlsxError),
}

/// Writes `{"sheets": [{"name": "…", "rows": [["text", 3, null]]}]}`.
pub fn write(json: &[u8]) -> Result<Vec<u8>, Unwritable> {
    let Export { sheets } = serde_json::from_slice(json)?;
    let cells: usize = sheets.iter().flat_map(|sheet| &sheet.rows).map(|r| r.len().max(1)).sum();
    if cells > MAX_CELLS || !(1..=MAX_SHEETS).contains(&sheets.len()) {
        return Err(Unwritable::Size);
    }
    let (mut workbook, mut names) = (Workbook::new(), Vec::new());
    for sheet in sheets {
        let name = free_name(&sheet.name, &names);
        names.push(name.to_lowercase());
        fill(workbook.add_worksheet().set_name(name)?, &sheet.rows)?;
    }
    Ok(workbook.save_to_buffer()?)
}

fn fill(sheet: &mut Worksheet, rows: &[Vec<Option<Cell>>]) -> Result<(), XlsxError> {
    let (heading, plain) = (Format::new().set_bold(), Format::new());
    for (row, cells) in (0..).zip(rows) {
        let format = if row == 0 { &heading } else { &plain };
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Some(Cell::Text(text)) => {
                    sheet.write_string_with_format(row, column, text, format)?
                }
                Some(Cell::Number(number)) => {
                    sheet.write_number_with_format(row, column, *number, format)?
                }
                None => continue,
            };
        }
    }
    sheet.set_freeze_panes(1, 0)?.set_autofit_max_width(MAX_COLUMN_WIDTH).autofit();
    Ok(())
}

/// A name that Excel accepts, and that no earlier sheet has.
fn free_name(wanted: &str, taken: &[String]) -> String {
    let fit = wanted.chars().filter(|&c| !c.is_control() && !r"[]:*?/\'".contains(c));
    let mut units = 0;
    let fit = fit.take_while(|c| {
        units += c.len_utf16();
        units <= MAX_NAME
    });
    let name = fit.collect::<String>().trim().to_owned();
    let numbers = (taken.len() + 1..).map(|number| number.to_string());
    // Excel keeps `History` for itself.
    let is_free = |name: &String| {
        !name.is_empty()
            && !name.eq_ignore_ascii_case("history")
            && !taken.contains(&name.to_lowercase())
    };
    std::iter::once(name).chain(numbers).find(is_free).unwrap_or_default()
}
