//! The texts of each language, from `locales/`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use sonmat_pack::Language;

const ENGLISH: &str = include_str!("../locales/en.ftl");
const KOREAN: &str = include_str!("../locales/ko.ftl");

pub(crate) struct Words(FluentBundle<FluentResource>);

/// `say!(words, "key", name = value)`
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($key, &[$((stringify!($name), ::fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use say;

pub(crate) fn code(language: Language) -> &'static str {
    if language == Language::Korean { "ko" } else { "en" }
}

impl Words {
    pub fn new(language: Language) -> Self {
        let source = if language == Language::Korean { KOREAN } else { ENGLISH };
        let mut bundle = FluentBundle::new(code(language).parse().into_iter().collect());
        // The marks that isolate right-to-left names would show up in terminals and Markdown.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source.to_owned()).expect("a test parses the locales"),
        );
        Self(bundle)
    }

    pub fn get(&self, key: &str) -> String {
        self.format(key, &[])
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.has_message(key)
    }

    /// For keys made from the user's data, which may have no text.
    pub fn find(&self, key: &str) -> Option<String> {
        self.has(key).then(|| self.get(key))
    }

    /// The text for a variant of one of the model's plain enums.
    pub fn of(&self, prefix: &str, variant: &impl std::fmt::Debug) -> String {
        self.get(&format!("{prefix}-{variant:?}").to_lowercase())
    }

    /// The texts of columns, by the ends of their keys with spaces between.
    pub fn headers(&self, keys: &str) -> Vec<String> {
        keys.split_whitespace().map(|key| self.get(&format!("col-{key}"))).collect()
    }

    /// A list for a sentence: a long one has only its first few.
    pub fn some_of(&self, names: &[String]) -> String {
        const NAMED: usize = 6;
        self.at_most(NAMED, names.iter().cloned()).join(", ")
    }

    /// The first `most` items, and then one that says how many more there are, if any.
    pub fn at_most(
        &self,
        most: usize,
        items: impl ExactSizeIterator<Item = String>,
    ) -> Vec<String> {
        let more = self.and_more(items.len(), most);
        items.take(most).chain(more).collect()
    }

    /// Says how many of `count` items are left out when only `most` are shown, if any are.
    pub fn and_more(&self, count: usize, most: usize) -> Option<String> {
        (count > most).then(|| say!(self, "and-more", count = count - most))
    }

    pub fn stat(&self, id: &str) -> String {
        self.find(&format!("stat-{id}")).unwrap_or_else(|| id.to_owned())
    }

    pub fn format(
        &self,
        key: &str,
        values: &[(&'static str, fluent_bundle::FluentValue<'_>)],
    ) -> String {
        let pattern = self.0.get_message(key).and_then(|message| message.value());
        let (args, mut errors): (FluentArgs<'_>, _) =
            (values.iter().cloned().collect(), Vec::new());
        let text = pattern
            .map(|pattern| self.0.format_pattern(pattern, Some(&args), &mut errors).into_owned());
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "the text `{key}` is missing or faulty: {errors:?}"
        );
        text.unwrap_or_else(|| key.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each key with the names of the values that its text uses.
    fn outline(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        assert!(FluentResource::try_new(source.to_owned()).is_ok());
        let (mut keys, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if let Some((name, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
                assert!(keys.insert(name, BTreeSet::new()).is_none(), "{name} is there twice");
                key = name;
            }
            let values = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            keys.entry(key).or_default().extend(values);
        }
        keys
    }

    #[test]
    fn both_languages_have_the_same_texts_with_the_same_values() {
        assert_eq!(outline(ENGLISH), outline(KOREAN));
    }
}
