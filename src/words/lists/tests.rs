use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;

use super::*;

fn read_with(file: impl AsRef<[u8]>, query: &str) -> Result<List, Unreadable> {
    read(file.as_ref(), &Options::default().with(query).unwrap())
}

/// Each entry as `secret` or `secret → hint`.
fn shown(entries: &[ListedWord]) -> Vec<String> {
    let show = |ListedWord { secret, hint, .. }: &ListedWord| match hint {
        Some(hint) => format!("{secret} → {hint}"),
        None => secret.to_string(),
    };
    entries.iter().map(show).collect()
}

#[track_caller]
fn check(files: &[&str], expected: &[&str]) {
    for file in files {
        let list = read_with(file, "").unwrap_or_else(|cause| panic!("{file:?} {cause}"));
        assert_eq!(shown(&list.entries), expected, "{file:?}");
    }
}

fn skipped(list: &List) -> Vec<(u32, &str)> {
    list.skipped.iter().map(|skipped| (skipped.line, skipped.cause)).collect()
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> String {
    json!(read_with(file, "").map(drop).unwrap_err())["cause"].as_str().unwrap().to_owned()
}

#[test]
fn words_alone_are_read_however_they_are_written() {
    check(
        &[
            "mitosis\nenzima\ntejido",
            "palabras\nmitosis\nenzima\ntejido\n",
            "Vocabulario del tema 4\n\nmitosis\renzima\r\ntejido\x1a",
            "Ciencias:\nPalabra\nmitosis\nenzima\ntejido",
            "1. mitosis\n2. enzima\n3. tejido",
            "1) mitosis\n2.- enzima\n10.tejido",
            "- mitosis\n* enzima\n•tejido",
            "•\tmitosis\n•\tenzima\n•\ttejido",
            "1\tmitosis\n2\tenzima\n3\ttejido",
            "mitosis,enzima,tejido",
            "mitosis, enzima, tejido",
            "mitosis;enzima;tejido;",
            r#"["mitosis", "enzima", "tejido"]"#,
            r#"{"palabras": ["mitosis", "enzima", "tejido"]}"#,
            "3\nmitosis/S\nenzima/SG\tpo:noun\ntejido",
            "id,word\n1,mitosis\n2,enzima\n3,tejido",
        ],
        &["mitosis", "enzima", "tejido"],
    );
    check(&["enzima,mitosis,tejido,glucosa"], &["enzima", "mitosis", "tejido", "glucosa"]);
}

#[test]
fn hints_are_read_however_they_are_written() {
    check(
        &[
            "mitosis\tdivisión celular\nenzima\tproteína",
            "mitosis: división celular\nenzima: proteína",
            "mitosis = división celular\nenzima=proteína",
            "1. mitosis - división celular\n2. enzima – proteína",
            "M;mitosis;división celular\nE;enzima;proteína",
            "Repaso de 2.º B\nPalabra;Pista\nmitosis;división celular\nenzima;proteína",
            "Nombre:,Fecha:\n,\nDefinición,Término\ndivisión celular,mitosis\nproteína,enzima",
            "categoría,palabra,pista\nC,mitosis,división celular\nC,enzima,proteína",
            "#,word,clue\n1,mitosis,\"división\ncelular\"\n2,enzima,proteína",
            "\"palabra,pista\"\n\"mitosis,división celular\"\n\"enzima,proteína\"",
            "word,hint\nmitosis,división celular\nhint,word\nproteína,enzima",
            "mitosis\t\"división\ncelular\"\nenzima\tproteína",
            "```\n1. **mitosis:** división celular\n2. **enzima**: proteína\n```",
            "mitosis,división celular;enzima,proteína;",
            "#separator:tab\n#html:true\n<b>mitosis</b>\tdivisión<br>celular\nenzima\tproteína&nbsp;",
            "#separator:Semicolon\n#guid column:1\n#deck column:2\nxY;Bio;mitosis;división celular\n\
             \"a;b\";Bio;enzima;proteína",
            r#"[["mitosis", "división celular"], ["enzima", "proteína"]]"#,
            r#"{"mitosis": "división celular", "enzima": "proteína"}"#,
            r#"[{"id": 1, "pista": "división celular", "palabra": "mitosis"},
                {"palabra": "enzima", "pista": "proteína", "tags": []}]"#,
        ],
        &["mitosis → división celular", "enzima → proteína"],
    );
}

#[test]
fn a_category_is_a_hint_and_not_a_secret() {
    check(
        &[
            "Categoria,Palabra\nCiencias,mitosis\nCiencias,enzima\nCiencias,tejido",
            "Repaso del lunes\n\nmitosis\tCiencias\nenzima\tCiencias\ntejido\tCiencias",
            "Ciencias,mitosis\nCiencias,enzima\nCiencias,tejido",
            r#"{"Ciencias": ["mitosis", "enzima", "tejido"]}"#,
            r#"{"temas": [{"nombre": "Ciencias", "palabras": ["mitosis", "enzima", "tejido"]}]}"#,
        ],
        &["mitosis → Ciencias", "enzima → Ciencias", "tejido → Ciencias"],
    );
    check(&["Categoria,Palabra\nCiencias,mitosis"], &["mitosis → Ciencias"]);
    check(&["M;mitosis;División de la célula"], &["mitosis → División de la célula"]);
}

#[test]
fn the_files_of_release_1_read_as_they_did() {
    check(
        &[
            "ñandú; un ave, de América",
            "ñandú\tun ave, de América\t\t",
            "ñandú | un ave,  de América",
            "palabra,pista\n,\nñandú,\"un ave, de América\",",
            "Nº, Pista, Palabra\n1, \"un ave, de América\", ñandú",
            "ñandú,un ave, de América",
            "sep=;\n# aves\n\"ñandú\";\"un ave, de América\"",
        ],
        &["ñandú → un ave, de América"],
    );
    check(
        &[
            "¿Qué tal, jefe?\n20,000 leagues\n\"sí,no\", dos\nuno,dos; tres\n\"Hola\", dijo él\n\tgato",
        ],
        &[
            "¿Qué tal, jefe?",
            "20,000 leagues",
            "sí,no → dos",
            "uno,dos → tres",
            "Hola → dijo él",
            "gato",
        ],
    );
    for same in ["Misión: imposible\nRocky\n\"Tiburón\" vuelve", "1.º de mayo\n2.5 litros\n3-D"]
    {
        check(&[same], &Vec::from_iter(same.lines()));
    }
    check(&["secreto\npalabra\npista"], &["secreto", "palabra", "pista"]);
    assert_eq!(shown(&read_with(b"\xf1and\xfa\r\n", "").unwrap().entries), ["ñandú"]);
    let joined = ["año\n\u{feff}canción\n".as_bytes(), b"ni\xf1o"].concat();
    assert_eq!(shown(&read_with(joined, "").unwrap().entries), ["año", "canción", "niño"]);
    let utf_16: Vec<u8> = "\u{feff}ñu\tave".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(shown(&read_with(utf_16, "").unwrap().entries), ["ñu → ave"]);
}

#[test]
fn a_mark_keeps_the_words_under_it_to_one_language() {
    let file = "# Comment\ntaxi\n[ES]\ngato; Tema 4\n[en]\ncat\n[fr]\nchat";
    let list = read_with(file, "").unwrap();
    let languages: Vec<_> = list.entries.iter().map(|entry| entry.only).collect();
    assert_eq!(languages, [None, Some(crate::game::Language::Es), Some(crate::game::Language::En)]);
    let spanish = read_with(file, "language=es").unwrap();
    assert_eq!(shown(&spanish.entries), ["taxi", "gato → Tema 4"]);
    assert_eq!(skipped(&spanish), [(6, "other_language"), (8, "other_language")]);
}

#[test]
fn a_bad_line_is_skipped_and_named() {
    let (good, hint) = ("mitosis\n".repeat(17_000), "a".repeat(130));
    let list = read_with(format!("{good}bœuf\ngato;{hint}\n123\n;ave\n\"ñu\nenzima"), "").unwrap();
    assert_eq!((list.entries.len(), list.entries[17_000].line), (17_001, 17_006));
    let causes = ["foreign_letter", "hint_too_long", "no_letter", "no_secret", "open_quote"];
    assert_eq!(skipped(&list), Vec::from_iter((17_001..).zip(causes)));
    assert!(list.skipped[0].message.starts_with("`bœuf` cannot be a secret: the letter `œ`"));

    let list = read_with(format!("Unit 4\ncat\n{}", "7\n".repeat(1500)), "").unwrap();
    assert_eq!((skipped(&list)[0], list.more_skipped), ((1, "title"), Some(501)));
}

#[test]
fn what_could_mean_two_things_is_put_to_the_person() {
    for (file, first_entries) in [
        ("gato, animal\npera, fruta", &["gato → animal", "gato, animal", "gato"][..]),
        ("uno,dos,tres,cuatro\ncinco,seis", &["uno", "uno → dos, tres, cuatro"]),
        (
            "el que cuida ovejas;pastor\nel que hace pan;panadero\nel que apaga fuegos;bombero",
            &["pastor → el que cuida ovejas", "el que cuida ovejas → pastor"],
        ),
    ] {
        let Err(Unreadable::Ambiguous { choices, .. }) = read_with(file, "") else {
            panic!("{file}")
        };
        let offered: Vec<_> =
            choices.iter().map(|choice| shown(&choice.entries).remove(0)).collect();
        let chosen = choices.iter().map(|choice| read_with(file, choice.query).unwrap());
        assert_eq!(offered, first_entries);
        assert_eq!(offered, Vec::from_iter(chosen.map(|list| shown(&list.entries).remove(0))));
    }
}

#[test]
fn the_person_can_overrule_any_guess() {
    let file = "palabra;pista;nivel\ngato;cat;fácil";
    for (query, expected) in [
        ("secret=1", &["cat → gato"][..]),
        ("hint=2", &["gato → fácil"]),
        ("hint=none", &["gato"]),
        ("header=0&hint=1", &["palabra → pista", "gato → cat"]),
        ("across=true", &["gato", "cat", "fácil"]),
        ("separator=none&header=1", &["gato;cat;fácil"]),
    ] {
        assert_eq!(shown(&read_with(file, query).unwrap().entries), expected, "{query}");
    }
    let list = json!(read_with(file, "").unwrap());
    assert_eq!(
        list["layout"],
        json!({"separator": "semicolon", "header": 1, "secret": 0, "hint": 1})
    );
    assert_eq!(list["columns"][2], json!({"name": "nivel", "samples": ["fácil"]}));
    assert!(read_with(file, &format!("secret={0}&header={0}", usize::MAX)).is_err());
    assert!(Options::default().with("separator=x").err().unwrap().contains("`semicolon`"));
}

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
    let mut workbook = rust_xlsxwriter::Workbook::new();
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
        zip(&[("xl/workbook.xml", &"<sheet/>".repeat(1000))]),
    ] {
        assert_eq!(refusal(file), "unpacks_too_large");
    }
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
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "unsupported"),
        (br#"["gato", "#, "damaged"),
        (&cut, "damaged"),
    ] {
        assert_eq!(refusal(file), cause, "{:?}", String::from_utf8_lossy(file));
    }
}
