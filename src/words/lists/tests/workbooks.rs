//! Lists in xlsx and ods files, and files that are no list.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook};
use zip::write::SimpleFileOptions;

use super::*;

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let sheet = format!(r#"<table:table table:name="Hoja">{rows}</table:table>"#);
    zip(&[("content.xml", &format!("<office:spreadsheet>{sheet}</office:spreadsheet>"))])
}

fn ods_row(repeats: u64, cells: &[(u64, &str)]) -> String {
    let cell = |(repeats, text): &(u64, &str)| {
        let tag = format!(r#"table:table-cell table:number-columns-repeated="{repeats}""#);
        format!("<{tag}><text:p>{text}</text:p></table:table-cell>")
    };
    let cells: String = cells.iter().map(cell).collect();
    format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#)
}

fn xlsx(cells: impl Iterator<Item = (u32, u16, String)>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, column, text) in cells {
        sheet.write_string(row, column, text).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_workbook_gives_the_sheet_that_names_its_columns_or_the_one_asked_for() {
    let book = json!({"sheets": [
        {"name": "Notas: 1/2", "rows": [["Lee esto primero"]]},
        {"name": "notas 12", "rows": [[], [null, "Nº", "Palabra", "Pista"], [null, 1, "Troya", 1184],
                                      [null, 2, "=A1+B1", "<r><t>x</t></r>"]]},
    ]});
    let file = spreadsheet::write(book.to_string().as_bytes()).unwrap();
    let list = read_with(&file, "").unwrap();
    assert_eq!(shown(&list.entries), ["Troya → 1184", "=A1+B1 → <r><t>x</t></r>"]);
    assert_eq!((list.entries[0].line, list.sheets), (3, vec!["Notas 12".into(), "2".into()]));
    assert_eq!(shown(&read_with(&file, "sheet=0").unwrap().entries), ["Lee esto primero"]);
    assert!(matches!(read_with(&file, "sheet=2"), Err(Unreadable::Empty)));
}

#[test]
fn an_ods_is_read_with_its_repeats_and_without_its_comments() {
    let comment = "<office:annotation><text:p>ojo</text:p></office:annotation>";
    let rows = [
        ods_row(3, &[(1024, "")]),
        ods_row(1, &[(2, ""), (2, "taxi"), (16_000, "")]),
        ods_row(1, &[(2, ""), (1, &format!("a&#241;o{comment}<text:s/>nuevo")), (1, "R&amp;B")]),
        ods_row(1_048_000, &[(16_384, "")]),
    ];
    let list = read_with(ods(&rows.concat()), "").unwrap();
    assert_eq!(shown(&list.entries), ["taxi → taxi", "año nuevo → R&B"]);
    assert_eq!(list.entries[1].line, 5);
}

#[test]
fn a_hidden_sheet_of_an_ods_is_passed_over() {
    let style = r#"<style:style style:name="h"><style:table-properties table:display="false"/></style:style>"#;
    let sheets = [("h", "oculto"), ("v", "visible")].map(|(style, word)| {
        let row = ods_row(1, &[(1, word)]);
        format!(r#"<table:table table:style-name="{style}">{row}</table:table>"#)
    });
    let content = format!("{style}<office:spreadsheet>{}</office:spreadsheet>", sheets.concat());
    assert_eq!(
        shown(&read_with(zip(&[("content.xml", &content)]), "").unwrap().entries),
        ["visible"]
    );
}

#[test]
fn a_cell_is_read_as_its_sheet_shows_it() {
    let cells = [
        (46281.0, "m/d/yy", "9/16/26"),
        (46281.0, "yyyy\\-mm\\-dd", "2026-09-16"),
        (46281.75, "[$-C0A]dd/mm/yyyy hh:mm;@", "16/09/2026 18:00"),
        (0.5, "h:mm", "12:00"),
        (0.5, "0%", "50%"),
        (0.125, "0.0%", "12.5%"),
        (3.0, r#"0 "days""#, "3"),
        (1e300, "yyyy", ""),
    ];
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_boolean(0, 0, true).unwrap();
    sheet.write_with_format(0, 1, 46281, &Format::new().set_num_format_index(14)).unwrap();
    for (row, (value, code, _)) in (1..).zip(cells) {
        sheet.write(row, 0, "x").unwrap();
        sheet.write_with_format(row, 1, value, &Format::new().set_num_format(code)).unwrap();
    }
    let file = workbook.save_to_buffer().unwrap();
    let read = |language| {
        read_with(&file, &format!("header=0&secret=0&hint=1&language={language}")).unwrap()
    };
    let (spanish, english) = (shown(&read("es").entries), shown(&read("en").entries));
    assert_eq!([&spanish[0], &english[0]], ["VERDADERO → 16/09/2026", "TRUE → 9/16/2026"]);
    assert_eq!(spanish[1..], cells.map(|(.., shown)| format!("x → {shown}"))[..7]);
    assert_eq!(skipped(&read("es")), [(9, "hint_too_long")]);
}

#[test]
fn the_parts_of_an_xlsx_may_be_anywhere_in_its_archive() {
    let mut book =
        zip::ZipArchive::new(Cursor::new(xlsx([(0, 0, "gato".into())].into_iter()))).unwrap();
    let parts = Vec::from_iter((0..book.len()).map(|index| {
        let part = book.by_index(index).unwrap();
        (part.name().unwrap().into_owned(), std::io::read_to_string(part).unwrap())
    }));
    for (from, to) in [("/", "\\"), ("xl/", "")] {
        let moved = |(name, text): &(String, String)| {
            (
                name.replace(from, to),
                if to.is_empty() { text.replace(from, to) } else { text.clone() },
            )
        };
        let parts = Vec::from_iter(parts.iter().map(moved));
        let file = zip(&Vec::from_iter(parts.iter().map(|(name, text)| (&**name, &**text))));
        assert_eq!(shown(&read_with(file, "").unwrap().entries), ["gato"]);
    }
}

#[test]
fn one_far_away_cell_costs_only_its_row() {
    let file = xlsx([(0, 0, "gato".into()), (1_048_575, 16_383, "x".into())].into_iter());
    let list = read_with(file, "").unwrap();
    assert_eq!(
        (shown(&list.entries), skipped(&list)),
        (vec!["gato".into()], vec![(1 << 20, "no_secret")])
    );
}

#[test]
fn a_file_that_unpacks_to_far_more_than_its_size_is_refused() {
    let long = "a".repeat(30_000);
    for file in [
        ods(&ods_row(1_000_000, &[(1, "gato")])),
        ods(&ods_row(1, &[(u64::MAX, "gato")])),
        ods(&ods_row(1000, &[(1, &long)])),
        ods(&ods_row(1, &[(1, &long.repeat(10))])),
        ods(&"<a>".repeat(1000)),
        xlsx((0..300).map(|row| (row, 16_383, "x".into()))),
        xlsx((0..1000).map(|row| (row, 0, long.clone()))),
        xlsx((0..1000).map(|row| (row, 0, " ".repeat(30_000)))),
        zip(&[("xl/workbook.xml", &"<sheet/>".repeat(1000))]),
    ] {
        assert_eq!(refusal(file), "unpacks_too_large");
    }
}

#[test]
fn the_spaces_around_a_repeated_cell_are_not_repeated_with_it() {
    let padded = format!("gato{}", " ".repeat(120_000));
    let list = read_with(ods(&ods_row(1000, &[(200, &padded)])), "secret=0&hint=none").unwrap();
    assert_eq!(shown(&list.entries), ["gato"; 1000]);
}

#[test]
fn an_archive_whose_parts_share_their_bytes_is_refused() {
    let book = Cursor::new(xlsx([(0, 0, "gato".into())].into_iter()));
    let mut zip = zip::ZipWriter::new_append(book).unwrap();
    zip.shallow_copy_file("xl/worksheets/sheet1.xml", "xl/worksheets/sheet2.xml").unwrap();
    assert_eq!(refusal(zip.finish().unwrap().into_inner()), "unpacks_too_large");
}

#[test]
fn what_is_no_list_is_refused_for_what_it_is() {
    let cut = xlsx(std::iter::empty())[..500].to_vec();
    for (file, cause) in [
        (&b" \n# nothing\n"[..], "empty"),
        (b"12\n34", "no_words"),
        (b"palabra,pista", "no_words"),
        (b"%PDF-1.7\n", "not_a_list"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not_a_list"),
        (b"<!DOCTYPE html><p>gato", "not_a_list"),
        (&zip(&[("word/document.xml", "<w/>")]), "not_a_list"),
        (&zip(&[("content.xml", "<office:text/>")]), "not_a_list"),
        (&zip(&[("collection.anki2", "")]), "unsupported"),
        (&zip(&[("xl/workbook.bin", "")]), "unsupported"),
        (&zip(&[("META-INF/manifest.xml", "<m:encryption-data/>")]), "unsupported"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "unsupported"),
        (br#"["gato", "#, "damaged"),
        (&cut, "damaged"),
    ] {
        assert_eq!(refusal(file), cause, "{:?}", String::from_utf8_lossy(file));
    }
}
