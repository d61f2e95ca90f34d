//! Showing the numbers of an xlsx that stand for dates, times and percentages. Months are figures.

use std::collections::HashMap;

use calamine::{ExcelDateTime, ExcelDateTimeType};

use crate::game::Language;

/// Excel's own limits on the styles of a workbook and on its formats.
const MAX_STYLES: usize = 1 << 16;
const MAX_FORMATS: usize = 256;
/// Enough for a date in full. A code is read again for each cell.
const MAX_CODE_BYTES: usize = 64;
/// The end of the year 9999.
const MAX_DAYS: f64 = 2_958_466.0;

pub struct NumberFormats {
    /// The id of each style's format.
    styles: Vec<u32>,
    codes: HashMap<u32, String>,
    counts_from_1904: bool,
}

impl NumberFormats {
    pub fn new(language: Language, counts_from_1904: bool) -> Self {
        let date = if language == Language::Es { "dd/mm/yyyy" } else { "m/d/yyyy" };
        let moment = &*format!("{date} h:mm");
        // A workbook gives these by their ids alone.
        let built_in =
            [(9, "0%"), (10, "0.00%"), (14, date), (15, date), (16, date), (17, "mm/yyyy")];
        let times = [
            (18, "h:mm"),
            (19, "h:mm:ss"),
            (20, "h:mm"),
            (21, "h:mm:ss"),
            (22, moment),
            (45, "mm:ss"),
        ];
        let codes = built_in.into_iter().chain(times).map(|(id, code)| (id, code.to_owned()));
        Self { styles: Vec::new(), codes: codes.collect(), counts_from_1904 }
    }

    pub fn add_style(&mut self, format: u32) {
        if self.styles.len() < MAX_STYLES {
            self.styles.push(format);
        }
    }

    pub fn define(&mut self, format: u32, code: String) {
        if self.codes.len() < MAX_FORMATS && code.len() <= MAX_CODE_BYTES {
            self.codes.insert(format, essence(&code));
        }
    }

    pub fn show(&self, value: f64, style: usize) -> String {
        match self.styles.get(style).and_then(|format| self.codes.get(format)) {
            Some(code) if code.contains('%') => {
                let decimals =
                    code.split_once('.').map_or(0, |(_, rest)| rest.matches('0').count());
                format!("{:.decimals$}%", value * 100.0)
            }
            Some(code)
                if code.contains(['y', 'd', 'h', 'm']) && (0.0..MAX_DAYS).contains(&value) =>
            {
                moment(
                    ExcelDateTime::new(value, ExcelDateTimeType::DateTime, self.counts_from_1904),
                    code,
                )
            }
            _ => value.to_string(),
        }
    }
}

/// The code for a positive number, less its colours, its locale and its words.
fn essence(code: &str) -> String {
    let positive = code.split(';').next().unwrap_or(code).to_lowercase().replace("[h]", "h");
    let mut unquoted =
        positive.split(['"', '[', ']']).step_by(2).collect::<String>().replace("am/pm", "");
    while let Some(at) = unquoted.find('\\') {
        let escaped = unquoted[at + 1..].chars().next().filter(|c| c.is_alphabetic());
        unquoted.replace_range(at..=at + escaped.map_or(0, char::len_utf8), "");
    }
    unquoted
}

fn moment(moment: ExcelDateTime, code: &str) -> String {
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let (mut shown, mut rest) = (String::new(), code);
    while let Some(letter) = rest.chars().next() {
        let (run, after) = rest.split_at(rest.len() - rest.trim_start_matches(letter).len());
        let number = match (letter, run.len()) {
            ('y', ..=2) => Some(year % 100),
            ('y', _) => Some(year),
            ('m', _) if shown.ends_with(':') || after.starts_with(':') => Some(minute.into()),
            ('m', _) => Some(month.into()),
            ('d', ..=2) => Some(day.into()),
            ('h', _) => Some(hour.into()),
            ('s', _) => Some(second.into()),
            _ => None,
        };
        match number {
            Some(number) => shown += &format!("{number:0width$}", width = run.len().min(2)),
            None if letter.is_alphabetic() => {}
            None => shown += run,
        }
        rest = after;
    }
    shown.trim_start_matches([',', ' ']).to_owned()
}
