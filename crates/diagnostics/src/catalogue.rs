//! The Korean for each English template, from `locales/ko.po`.

use std::sync::LazyLock;

use polib::catalog::Catalog;

/// Only [`korean`] refers to this, so a program that never translates is linked without it.
static KOREAN: LazyLock<Catalog> = LazyLock::new(|| {
    polib::po_file::parse_from_reader(include_str!("../locales/ko.po").as_bytes())
        .expect("a test parses the catalogue")
});

/// A template from outside this workspace has no entry, and stays as it is.
pub(crate) fn korean(template: &'static str) -> &'static str {
    let entry = KOREAN.find_message(None, template, None);
    entry.and_then(|entry| entry.msgstr().ok()).unwrap_or(template)
}
