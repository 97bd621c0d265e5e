//! Reporting a row's errors and warnings at the cells that the user wrote.

use sonmat_diagnostics::{Place, Text, text};

use super::Cells;

impl Cells<'_> {
    pub fn row_place(&self) -> Place {
        let imported = self.loader.draft.places.of_row(&self.address());
        imported.unwrap_or_else(|| self.table.place(self.row.line, self.table.key))
    }

    /// From here on, an error in this row makes only `owner` unsound.
    pub fn belongs_to(&self, owner: String) {
        self.owner.replace(Some(owner));
    }

    pub fn owner(&self) -> Option<String> {
        self.owner.borrow().clone()
    }

    fn place(&self, column: &str) -> Place {
        let address = self.address_of(column);
        if self.loader.draft.overridden.contains(&address) {
            Place::default().address(address)
        } else if self.own_text(column).is_none() && self.text(column).is_some() {
            self.loader.setting(&format!("defaults.{}.{column}", self.table_name))
        } else {
            let index = self.table.column(column).unwrap_or(self.table.key);
            let imported = self.loader.draft.places.of_cell((self.table_name, self.id), column);
            imported.unwrap_or_else(|| self.table.place(self.row.line, index)).address(address)
        }
    }

    fn mark_broken(&self) {
        match self.owner() {
            Some(owner) => drop(self.loader.broken.borrow_mut().insert(owner)),
            None => self.loader.has_fatal_error.set(true),
        }
    }

    pub fn error(&self, code: &'static str, column: &str, message: Text, remedy: Text) {
        self.mark_broken();
        self.loader.findings.borrow_mut().error(code, self.place(column), message, remedy);
    }

    pub fn out_of_range(&self, column: &str, number: f64, remedy: Text) {
        self.error("out-of-range", column, text!("`{column}` is {number}", column, number), remedy);
    }

    /// As [`Self::error`], for one item of a list. In imported data, each item may come from a different row.
    pub(super) fn item_error(
        &self,
        code: &'static str,
        (column, item): (&str, &str),
        message: Text,
        remedy: Text,
    ) {
        self.mark_broken();
        let address = self.address_of(column);
        let (place, message) = match self.loader.draft.places.of_item(&address, item)[..] {
            [first, second, ..] if code == "duplicate-id" => {
                (second.clone(), text!("{message}: here and at {first}", message, first))
            }
            [first, ..] => (
                first.clone(),
                text!(
                    "{message}, for the row at {row_place}",
                    message,
                    row_place = self.row_place()
                ),
            ),
            [] => (self.place(column), message),
        };
        self.loader.findings.borrow_mut().error(code, place.address(address), message, remedy);
    }

    pub fn warning(&self, code: &'static str, column: &str, message: Text, remedy: Text) {
        self.loader.findings.borrow_mut().warning(code, self.place(column), message, remedy);
    }

    /// Warns of a filled cell that means nothing in this row. A column's default gets no warning, since other rows may need it.
    pub fn unused(&self, column: &str, reason: Text) {
        if self.own_text(column).is_some() {
            let message =
                text!("`{column}` of `{id}` has no effect: {reason}", column, id = self.id, reason);
            self.warning("unused-cell", column, message, text!("empty the cell"));
        }
    }

    pub fn formula_error(&self, column: &str, mut error: sonmat_formula::Error) {
        self.mark_broken();
        let text = self.text(column).unwrap_or_default();
        if error.code == "unknown-name" && error.span.len() == text.len() {
            error.message =
                text!("`{text}` is not a number, and is not known here as a name", text);
        }
        let mut findings = self.loader.findings.borrow_mut();
        findings
            .error(error.code, self.place(column), error.message, error.remedy)
            .point_at(&text, error.span);
    }

    pub fn needs_space(&self, column: &str) {
        let message = text!(
            "`{column}` of `{id}` needs a plane, and the pack has none",
            column,
            id = self.id
        );
        self.error("missing-setting", column, message, text!("add `[space]` to the manifest"));
    }

    pub fn needs_turns(&self, column: &str) {
        let message = text!(
            "`{column}` of `{id}` needs turns, and the pack is in real time",
            column,
            id = self.id
        );
        self.error(
            "missing-setting",
            column,
            message,
            text!("add `clock = \"turns\"` to the manifest"),
        );
    }
}
