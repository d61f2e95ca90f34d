//! How lists are read, in each of the ways that people write them.

mod properties;
mod warnings;
mod workbooks;

use serde_json::json;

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

#[track_caller]
fn check_clean(files: &[&str], expected: &[&str]) {
    check(files, expected);
    for file in files {
        assert_eq!(json!(read_with(file, "").unwrap().warnings), json!([]), "{file:?}");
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
    check_clean(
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
            "```json\n// Tema 4\n[\"mitosis\", \"enzima\", \"tejido\"]\n```",
            "3\nmitosis/S\nenzima/SG\tpo:noun\ntejido",
            "id,word\n1,mitosis\n2,enzima\n3,tejido",
        ],
        &["mitosis", "enzima", "tejido"],
    );
    check(&["enzima,mitosis,tejido,glucosa"], &["enzima", "mitosis", "tejido", "glucosa"]);
}

#[test]
fn hints_are_read_however_they_are_written() {
    check_clean(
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
            "word,hint\nmitosis,división celular\nword,hint\nenzima,proteína",
            "mitosis---división celular\nenzima---proteína",
            "mitosis—división celular\nenzima—proteína",
            "mitosis///división celular\nenzima///proteína",
            "mitosis => división celular\nenzima=>proteína",
            "mitosis / división celular\nenzima / proteína",
            "mitosis   división celular\nenzima    proteína",
            "mitosis,división celular,3\nenzima,proteína,1",
            "mitosis|división celular|1;;;\nenzima|proteína|2;;;",
            "mitosis|división celular;;\nenzima|proteína;;",
            "mitosis|\"división <i>celular</i>\"\nenzima|proteína",
            "{{c1::mitosis}}\tdivisión {{c2::celular::pista}}\nenzima\tproteína",
            "Palavra,Dica\nmitosis,división celular\nenzima,proteína",
            "Wort;Hinweis\nmitosis;división celular\nenzima;proteína",
            "Singular,Plural\nmitosis,división celular\nenzima,proteína",
            "German,English\nmitosis,división celular\nenzima,proteína",
            r#"{"mitosis": {"meaning": "división celular", "type": "noun"},
                "enzima": {"meaning": "proteína", "type": "noun"}}"#,
            r#"{"mitosis": {"a": "división celular"}, "enzima": {"a": "proteína"}}"#,
            r#"[{"a": "mitosis", "b": "división celular", "c": ["x"]},
                {"a": "enzima", "b": "proteína", "c": []}]"#,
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
    check_clean(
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
    let causes = ["comment", "comment", "comment", "other_language", "comment", "other_language"];
    assert_eq!(skipped(&spanish), Vec::from_iter([1, 3, 5, 6, 7, 8].into_iter().zip(causes)));
    let unattended = Options { unattended: true, ..Options::default() };
    assert_eq!(skipped(&read(file.as_bytes(), &unattended).unwrap()), [(8, "other_language")]);
}

#[test]
fn a_list_in_two_languages_gives_the_words_of_the_players() {
    for file in ["english,spanish\ndog,perro", "es;en\nperro;dog", r#"[{"en":"dog","es":"perro"}]"#]
    {
        for (query, entry) in [("language=en", "dog → perro"), ("language=es", "perro → dog")] {
            assert_eq!(shown(&read_with(file, query).unwrap().entries), [entry], "{file}");
        }
    }
}

#[test]
fn a_secret_with_enye_asks_for_spanish() {
    let language = |file| json!(read_with(file, "language=en").unwrap())["language"].clone();
    assert_eq!([language("sol\nel año"), language("AN\u{303}O")], ["es", "es"]);
    assert_eq!(language("year;año"), json!(null));
}

#[test]
fn a_later_row_is_never_the_heading() {
    check_clean(
        &[
            "palabra,traducción,tema\nperro,dog,animales\nsentido,meaning,conceptos\ncasa,house,lugares",
        ],
        &["perro → dog", "sentido → meaning", "casa → house"],
    );
    check(
        &["perro\tladra\ngato\tmaúlla\npalabra\tsignificado propio\ncasa\thogar"],
        &["perro → ladra", "gato → maúlla", "palabra → significado propio", "casa → hogar"],
    );
}

#[test]
fn a_year_above_a_list_is_a_title_and_no_count_of_words() {
    let list = read_with("2026\nperro\tdog\ny/o\tand/or", "").unwrap();
    assert_eq!(shown(&list.entries), ["perro → dog", "y/o → and/or"]);
    assert_eq!(skipped(&list), [(1, "title")]);
}

#[test]
fn a_skipped_row_has_the_cells_that_the_layout_reads() {
    for (file, cause, secret, hint) in [
        (
            "\tpalabra\tpista\n\tsol\tastro\n\tmi_casa\thogar; dulce",
            "underscore",
            "mi_casa",
            "hogar; dulce",
        ),
        (
            "1. sol; astro\n2. mar; agua\n3. mi_casa; hogar; dulce",
            "underscore",
            "mi_casa",
            "hogar; dulce",
        ),
        ("sol\tastro\n#tbt\tetiqueta", "comment", "#tbt", "etiqueta"),
        ("sol;astro\n// dos;\"barras\nmar;agua\"", "comment", "// dos", "\"barras"),
    ] {
        let list = read_with(file, "").unwrap();
        let [row] = &list.skipped[..] else { panic!("{file}") };
        assert_eq!((row.cause, &*row.secret, &*row.hint), (cause, secret, hint));
    }
}

#[test]
fn a_bad_line_is_skipped_and_named() {
    let (good, hint) = ("mitosis\n".repeat(17_000), "a".repeat(130));
    let list = read_with(format!("{good}кот\ngato;{hint}\n123\n;ave\n\"ñu\nenzima"), "").unwrap();
    assert_eq!((list.entries.len(), list.entries[17_000].line), (17_001, 17_006));
    let causes = ["foreign_letter", "hint_too_long", "no_letter", "no_secret", "open_quote"];
    assert_eq!(skipped(&list), Vec::from_iter((17_001..).zip(causes)));
    assert!(list.skipped[0].message.starts_with("`кот` cannot be a secret: the letter `к`"));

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
