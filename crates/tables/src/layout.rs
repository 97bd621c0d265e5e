//! The `[files]` section of a manifest or a profile, which overrides what is detected about a file.

use std::num::NonZeroU32;

use encoding_rs::Encoding;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sonmat_diagnostics::{Diagnostics, suggest, text};

use crate::{Declared, Needs, Settings, Source};

const EVERY_FILE: &str = "*";

/// How to read each file, by its name, by `name.xlsx#Sheet`, or `"*"` for all. Whatever is left out is detected.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Layouts {
    entries: IndexMap<String, Layout>,
    #[serde(skip)]
    needs: Vec<(String, Needs)>,
}

/// How to read one file or sheet.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    /// The encoding of a file that is neither UTF-8 nor UTF-16, such as `cp949`, `shift_jis` or `gbk`.
    #[serde(default)]
    #[schemars(with = "Option<String>")]
    encoding: Option<NamedEncoding>,
    /// What stands between cells.
    pub(crate) separator: Option<Separator>,
    /// The decimal mark. The other one then separates thousands.
    pub(crate) decimal: Option<Decimal>,
    /// The line or row of the headers, from 1.
    pub(crate) header_row: Option<NonZeroU32>,
    /// The first line or row of data. No row from there on is taken for labels.
    pub(crate) first_row: Option<NonZeroU32>,
    /// The last line or row of data.
    pub(crate) last_row: Option<NonZeroU32>,
    /// What a comment row starts with: `#` and `//` by default.
    pub(crate) comments: Option<Vec<String>>,
    /// New names for columns, by header, or by letter for one that has none. `"#"` makes one a comment.
    #[serde(default)]
    pub(crate) columns: IndexMap<String, String>,
    #[serde(skip)]
    pub(crate) needs: Needs,
    /// Whether the encoding is that of `"*"`, which files in UTF-8 may be under too.
    #[serde(skip)]
    shares_encoding: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub(crate) enum Separator {
    #[serde(rename = ",")]
    Comma,
    #[serde(rename = ";")]
    Semicolon,
    #[serde(rename = "\t", alias = "tab", alias = "\\t")]
    Tab,
    #[serde(rename = "|")]
    Bar,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
pub(crate) enum Decimal {
    #[default]
    #[serde(rename = ".")]
    Point,
    #[serde(rename = ",")]
    Comma,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
struct NamedEncoding(&'static Encoding);

impl TryFrom<String> for NamedEncoding {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        // The web's labels lack the names by which Windows users know these.
        let label = match name.trim().to_ascii_lowercase().as_str() {
            "cp949" | "ms949" | "uhc" => "euc-kr",
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp950" => "big5",
            _ => &name,
        };
        Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            format!(
                "expected an encoding such as cp949, shift_jis, gbk or windows-1252, found {name}"
            )
        })
    }
}

impl Separator {
    /// The likeliest is last, since `max_by_key` gives the last of equals.
    pub const ALL: [Self; 4] = [Self::Bar, Self::Tab, Self::Semicolon, Self::Comma];

    pub fn byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
            Self::Tab => b'\t',
            Self::Bar => b'|',
        }
    }
}

impl Layout {
    /// The encoding that was declared.
    pub fn encoding(&self) -> Declared {
        match self.encoding {
            Some(NamedEncoding(encoding)) if self.shares_encoding => Declared::ForAll(encoding),
            Some(NamedEncoding(encoding)) => Declared::ForFile(encoding),
            None => Declared::Nothing,
        }
    }

    fn over(self, wider: Self) -> Self {
        Self {
            encoding: self.encoding.or(wider.encoding),
            separator: self.separator.or(wider.separator),
            decimal: self.decimal.or(wider.decimal),
            header_row: self.header_row.or(wider.header_row),
            first_row: self.first_row.or(wider.first_row),
            last_row: self.last_row.or(wider.last_row),
            comments: self.comments.or(wider.comments),
            columns: wider.columns.into_iter().chain(self.columns).collect(),
            ..Self::default()
        }
    }
}

impl Layouts {
    /// The `[files]` of a manifest or a profile, whatever else is in it, and that section alone as TOML.
    pub fn read(source: &dyn Source, file: &str) -> Result<(Self, String), Diagnostics> {
        #[derive(Deserialize)]
        struct Section {
            #[serde(default)]
            files: Layouts,
        }

        let mut settings = Settings::read(source, file)?;
        settings.values.retain(|key, _| key == "files");
        Ok((settings.deserialize::<Section>()?.files, settings.values.to_string()))
    }

    /// Says what is looked for in a table, which is named by its file, with or without the extension, or by its sheet.
    pub fn expect(&mut self, table: &str, needs: Needs) {
        self.needs.push((table.to_owned(), needs));
    }

    /// The settings for a file or one of its sheets. A narrower entry outranks a wider one.
    pub fn of(&self, file: &str, sheet: Option<&str>) -> Layout {
        let in_full = sheet.map(|sheet| format!("{file}#{sheet}"));
        let origins = || [file].into_iter().chain(in_full.as_deref());
        let own = origins()
            .flat_map(|name| self.entries.iter().filter(move |(key, _)| names_file(key, name)));
        let own = own.fold(Layout::default(), |wider, (_, layout)| layout.clone().over(wider));
        let shares_encoding = own.encoding.is_none();
        let mut layout = own.over(self.entries.get(EVERY_FILE).cloned().unwrap_or_default());
        layout.shares_encoding = shares_encoding;
        layout.needs =
            Needs::of(layout.columns.keys().map(String::as_str).filter(|name| !is_letters(name)));
        let stem = file.rsplit_once('.').map(|(stem, _)| stem);
        for (table, needs) in &self.needs {
            if origins().chain(stem).chain(sheet).any(|name| names_file(table, name)) {
                layout.needs.add(needs);
            }
        }
        layout
    }

    /// Warns of each entry that is for none of `files`, which may have a sheet after `#`.
    pub fn check(&self, files: &[String], settings: &Settings, findings: &mut Diagnostics) {
        let whole = |name: &String| name.rsplit_once('#').map(|(file, _)| file.to_owned());
        for key in self.entries.keys().filter(|key| *key != EVERY_FILE) {
            let is_it = |name: &String| names_file(key, name);
            if !files.iter().any(|name| is_it(name) || whole(name).as_ref().is_some_and(is_it)) {
                findings.warning(
                    "unknown-reference",
                    settings.place(&format!("files.{key}")),
                    text!("there are settings for `{key}`, and no such file is read", key),
                    suggest(key, files),
                );
            }
        }
    }
}

/// Whether a key of `columns` may be a column's letter, and so no header.
fn is_letters(key: &str) -> bool {
    key.len() == 1 && key.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// Whether a key names a file, with or without the folders before it.
fn names_file(key: &str, file: &str) -> bool {
    let fold = |name: &str| format!("/{}", name.replace('\\', "/").to_lowercase());
    fold(file).ends_with(&fold(key))
}

/// A setting for one file, as a remedy spells it.
pub(crate) fn setting(file: &str, key: &str) -> String {
    format!("`files.\"{}\".{key}`", file.rsplit(['/', '\\']).next().unwrap_or(file))
}
