//! The syntax of a template: `{name}` is a placeholder, and a brace that stands for itself is doubled.

/// Each run of words, with the placeholder that follows it. The last run has none.
pub(crate) fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let mut next = Some(template);
    std::iter::from_fn(move || {
        let rest = next.take()?;
        let Some(at) = rest.find(['{', '}']) else { return Some((rest, None)) };
        let (brace, after) = rest[at..].split_at(1);
        if let Some(after) = after.strip_prefix(brace) {
            next = Some(after);
            return Some((&rest[..=at], None));
        }
        let (name, after) = after.split_once('}').unwrap_or((after, ""));
        next = Some(after);
        Some((&rest[..at], Some(name)))
    })
}

/// Writes a template out, and has `value` write each placeholder.
pub(crate) fn fill(template: &str, out: &mut String, value: &dyn Fn(&str, &mut String)) {
    for (words, placeholder) in pieces(template) {
        out.push_str(words);
        placeholder.into_iter().for_each(|name| value(name, out));
    }
}
