//! The words within an asset's or a field's name.

use std::ops::Range;

/// An id has few words, and a text may have any number.
const MOST_WORDS: usize = 8;

/// What `find` gives for the longest run of whole words in a text, and of those the first.
pub(crate) fn find_within<T>(text: &str, find: impl Fn(&str) -> Option<T>) -> Option<T> {
    let words = words(text);
    let mut runs: Vec<&str> = (0..words.len())
        .flat_map(|first| words[first..].iter().take(MOST_WORDS).map(move |last| (first, last.end)))
        .map(|(first, end)| &text[words[first].start..end])
        .collect();
    runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
    runs.into_iter().find_map(find)
}

/// The words of a name such as `GA_DarkKnight.Slash02` or `MaxHPBonus`.
pub(crate) fn words(text: &str) -> Vec<Range<usize>> {
    let (mut words, mut previous) = (Vec::<Range<usize>>::new(), ' ');
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        let starts_word = !previous.is_alphanumeric()
            || previous.is_numeric() != c.is_numeric()
            || (c.is_uppercase()
                && (previous.is_lowercase() || text[end..].starts_with(char::is_lowercase)));
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some(word) if !starts_word => word.end = end,
            _ => words.push(at..end),
        }
        previous = c;
    }
    words
}
