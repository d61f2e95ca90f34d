//! The one layout of a file: which rows are its header, and which columns hold the secrets and hints.

use serde::Serialize;

use super::body::Body;
use super::entries::{excerpt, without_number};
use super::format::Separator;
use super::grid::Grid;
use super::header::{Header, names};
use super::names::NamedColumns;
use super::{Doubt, Options, SAMPLES};

const COMMAS: Doubt = Doubt {
    reason: "has a comma and a space on every line, so it could hold phrases or hints: put `;` \
             before each hint, or double quotes around each phrase",
    queries: &["separator=comma", "separator=none", "separator=comma&across=true"],
};
const GRID: Doubt = Doubt {
    reason: "has several words on each line, which could be secrets or hints: write one secret a \
             line, or name the columns in a first row, such as `word,hint`",
    queries: &["across=true", "across=false"],
};
const REVERSED: Doubt = Doubt {
    reason: "has phrases and then words, and either could be the secrets: name the \
             columns in a first row, such as `hint,word`",
    queries: &["secret=1&hint=0", "secret=0"],
};

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Layout {
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    separator: Option<Separator>,
    /// The rows above the first entry.
    pub header: usize,
    pub secret: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<usize>,
    /// Every cell is a secret.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub across: bool,
    #[serde(skip)]
    pub basis: Basis,
    /// The secrets come after numbers or bullets.
    #[serde(skip)]
    pub is_numbered: bool,
    /// How many columns the table has. A row may have more cells, if its hint has the separator.
    #[serde(skip)]
    pub width: usize,
    /// The row, counted from 0, that could as well be a heading as an entry.
    #[serde(skip)]
    pub doubtful_row: Option<usize>,
    /// Other columns could as well be the ones that were meant.
    #[serde(skip)]
    pub has_unsure_columns: bool,
}

/// Where the choice of columns comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Person,
    Names,
    Contents,
}

/// What a person needs to choose a column.
#[derive(Debug, Serialize)]
pub struct Column {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    samples: Vec<String>,
}

impl Layout {
    pub fn of(grid: &Grid, options: &Options) -> Self {
        let chosen = options.header.map(|rows| Header { rows, doubtful: None });
        let Header { rows: header, doubtful } = chosen.unwrap_or_else(|| Header::of(grid));
        let (names, body) = (names(grid, header), Body::below(grid, header));
        let language = options.language.unwrap_or_default();
        let named = NamedColumns::among(names.iter().copied()).for_players_of(language);
        let not_hint = options.hint.unwrap_or(named.hint);
        let secret = options.secret.or(named.secret).unwrap_or_else(|| body.secrets(not_hint));
        let hint = options.hint.unwrap_or_else(|| match named.hint {
            Some(hint) if hint != secret => Some(hint),
            // The person has swapped the columns.
            Some(_) if named.secret.is_some() => named.secret,
            _ => body.hints(secret),
        });
        let basis = match (options.secret, options.hint) {
            (None, None) if named.are_likely() => Basis::Names,
            (None, None) => Basis::Contents,
            _ => Basis::Person,
        };
        let across = options.across.unwrap_or(basis == Basis::Contents && body.is_one_run());
        let numbered = body.column(secret).filter(|cell| without_number(cell).is_some()).count();
        let has_spare_column = body.columns_of_words().count() > 2 && !named.are_complete();
        let is_unsure = has_spare_column
            || named.passes_over(language)
            || hint.is_some_and(|hint| body.has_definitions(secret, hint));
        let is_guess = basis != Basis::Person && options.across.is_none() && !across;
        Self {
            sheet: grid.sheet,
            separator: grid.separator,
            header,
            secret,
            hint: hint.filter(|_| !across),
            across,
            basis,
            is_numbered: 3 * numbered >= 2 * body.column(secret).count(),
            width: body.usual_width().max(names.len()),
            doubtful_row: doubtful,
            has_unsure_columns: is_guess && is_unsure,
        }
    }

    /// Why this guess is too unsure to go by. A person who has chosen anything is not asked.
    pub(super) fn doubt(&self, grid: &Grid, options: &Options) -> Option<Doubt> {
        let has_chosen = options.separator.is_some() || options.across.is_some();
        let body = Body::below(grid, self.header);
        if has_chosen || self.basis != Basis::Contents || body.rows() < 2 {
            None
        } else if self.separator == Some(Separator::None) && body.has_commas_throughout() {
            Some(COMMAS)
        } else if options.unattended {
            None
        } else if body.is_grid() {
            Some(GRID)
        } else {
            (self.secret == 0 && body.seems_reversed()).then_some(REVERSED)
        }
    }

    pub fn columns(&self, grid: &Grid) -> Vec<Column> {
        let (names, body) = (names(grid, self.header), Body::below(grid, self.header));
        let column = |column: usize| Column {
            name: names.get(column).filter(|name| !name.is_empty()).map(|name| excerpt(name)),
            samples: body.column(column).take(SAMPLES).map(excerpt).collect(),
        };
        (0..body.width()).map(column).collect()
    }
}

/// Whether a grid says which column holds the secrets.
pub fn has_named_columns(grid: &Grid) -> bool {
    NamedColumns::among(names(grid, Header::of(grid).rows).into_iter()).are_likely()
}
