//! What a pack or a profile expects of a table, so that its header need not be guessed.

use std::collections::BTreeSet;

/// The columns that a table's reader looks for.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    names: BTreeSet<String>,
    folded: BTreeSet<String>,
    texts: BTreeSet<String>,
    /// Whether `(2)` is surely a negative number. In an export, it may be one of Unreal's lists.
    pub(crate) lacks_literals: bool,
}

/// Case, spaces and underscores do not tell two names apart.
fn fold(name: &str) -> String {
    name.replace([' ', '_'], "").to_ascii_lowercase()
}

impl Needs {
    /// The names that a header may have. Not all of them need be columns.
    pub fn of<'n>(names: impl IntoIterator<Item = &'n str>) -> Self {
        let names = names.into_iter().filter(|name| name.contains(char::is_alphabetic));
        let names: BTreeSet<String> = names.map(str::to_owned).collect();
        Self { folded: names.iter().map(|name| fold(name)).collect(), names, ..Self::default() }
    }

    /// These columns hold lists or names, so `101,102` in one of them is not a number.
    pub fn with_texts<'n>(mut self, columns: impl IntoIterator<Item = &'n str>) -> Self {
        self.texts.extend(columns.into_iter().map(fold));
        self
    }

    /// The table has none of Unreal's literals.
    pub fn without_literals(self) -> Self {
        Self { lacks_literals: true, ..self }
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.names.extend(other.names.iter().cloned());
        self.folded.extend(other.folded.iter().cloned());
        self.texts.extend(other.texts.iter().cloned());
        self.lacks_literals |= other.lacks_literals;
    }

    /// 2 for a name as its reader spells it, and 1 for another spelling, which a label may have too.
    pub(crate) fn weight(&self, header: &str) -> usize {
        usize::from(self.names.contains(header)) + usize::from(self.folded.contains(&fold(header)))
    }

    pub(crate) fn is_text(&self, header: &str) -> bool {
        self.texts.contains(&fold(header))
    }
}
