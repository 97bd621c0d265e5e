//! What libraries say in their errors. These reach us as finished English, so the usual ones are known by their shape.

use crate::catalogue;

/// Marks a template for the test of the catalogue. Its placeholders are filled by matching, not by arguments.
macro_rules! phrase {
    ($template:literal) => {
        $template
    };
}

/// The first that fits counts, so the particular ones come before the general ones.
const PHRASES: &[&str] = &[
    // Our own words, which serde and `io::Error` can only carry as strings.
    phrase!("a number, a text such as \"{{Field}}\", a list of those, or a table with `by`"),
    phrase!("a text such as \"{{Field}}\", or a list of them"),
    phrase!("a file name, or a list of them"),
    phrase!("a file name, or a table with `set`"),
    phrase!("a table, or a list of them"),
    phrase!("a number, a formula, or a table of `value`, `min`, `max` and `whole`"),
    phrase!("a number, or a formula in quotes"),
    phrase!("a number, or a table of `control`, `survival`, `mobility` and `team`, none below 0"),
    phrase!("a part of a montage's name, or its index from 0"),
    phrase!("an encoding such as cp949, shift_jis, gbk or windows-1252"),
    phrase!("a unit's name, or its id"),
    phrase!("0 or more"),
    phrase!("a number above 0"),
    phrase!("a whole number from 1 to 65535"),
    phrase!("a whole number from 1"),
    phrase!("a whole number up to 65535"),
    phrase!("a whole number"),
    phrase!("a number"),
    phrase!("it has the key `{key}` twice"),
    phrase!("it is not a plain file"),
    phrase!("it is read-only"),
    phrase!("it uses over {count} files"),
    phrase!("{value} is no whole number below 2^53, or below 2^64 as text"),
    // The operating system.
    phrase!("No such file or directory (os error {code})"),
    phrase!("Permission denied (os error {code})"),
    phrase!("Not a directory (os error {code})"),
    phrase!("Is a directory (os error {code})"),
    phrase!("File exists (os error {code})"),
    phrase!("Read-only file system (os error {code})"),
    phrase!("No space left on device (os error {code})"),
    // Numbers on the command line.
    phrase!("invalid digit found in string"),
    phrase!("number too large to fit in target type"),
    phrase!("{value} is not in {range}"),
    // JSON.
    phrase!("{said} at line {line} column {column}"),
    phrase!("EOF while parsing {said}"),
    phrase!("expected value"),
    phrase!("expected ident"),
    phrase!("key must be a string"),
    phrase!("trailing comma"),
    phrase!("trailing characters"),
    phrase!("invalid escape"),
    phrase!("invalid number"),
    phrase!("number out of range"),
    phrase!("control character (\\u0000-\\u001F) found while parsing a string"),
    phrase!("an object"),
    phrase!("a list"),
    phrase!("a value"),
    // TOML.
    phrase!("duplicate key"),
    phrase!("string values must be quoted"),
    phrase!("key with no value"),
    phrase!("missing value"),
    phrase!("unclosed table"),
    phrase!("unclosed array table"),
    phrase!("unclosed array"),
    phrase!("unclosed inline table"),
    phrase!("invalid basic string"),
    phrase!("invalid literal string"),
    phrase!("invalid multi-line basic string"),
    phrase!("invalid unquoted key"),
    phrase!("missing escaped value"),
    phrase!("missing opening quote"),
    phrase!("missing comma between array elements"),
    phrase!("missing comma between key-value pairs"),
    phrase!("too few unicode value digits"),
    phrase!("unexpected key or value"),
    phrase!("extra `=`"),
    phrase!("extra assignment between key-value pairs"),
    phrase!("extra comma in array"),
    phrase!("extra comma in inline table"),
    phrase!("invalid inline table element"),
    phrase!("invalid key-value pair"),
    phrase!("invalid value"),
    phrase!("invalid float"),
    phrase!("invalid boolean"),
    phrase!("missing assignment between key-value pairs"),
    phrase!("missing key for inline table element"),
    phrase!("missing value for key"),
    phrase!("missing array opening"),
    phrase!("missing inline table opening"),
    phrase!("missing table open"),
    phrase!("unexpected `=` in array"),
    phrase!("unexpected content"),
    phrase!("unexpected leading zero"),
    phrase!("unquoted keys cannot be empty"),
    phrase!("key"),
    phrase!("value"),
    phrase!("value, `]`"),
    phrase!("letters, numbers, `-`, `_`"),
    phrase!("literal string"),
    phrase!("newline, `#`"),
    // Serde.
    phrase!("invalid type: map, expected {wanted}"),
    phrase!("invalid type: {said}, expected {wanted}"),
    phrase!("invalid value: {said}, expected {wanted}"),
    phrase!("invalid length {count}, expected {wanted}"),
    phrase!("missing field `{name}`"),
    phrase!("duplicate field `{name}`"),
    phrase!("unknown field `{name}`, expected {wanted}"),
    phrase!("unknown variant `{name}`, expected {wanted}"),
    phrase!("expected {wanted}, found {value}"),
    phrase!("expected {wanted}"),
    phrase!("{said}, expected nothing"),
    phrase!("{said}, expected {wanted}"),
    phrase!("one of {list}"),
    phrase!("`{one}` or `{other}`"),
    phrase!("string {value}"),
    phrase!("integer {value}"),
    phrase!("floating point {value}"),
    phrase!("boolean {value}"),
    phrase!("sequence"),
    phrase!("a string"),
    phrase!("a boolean"),
    phrase!("a sequence"),
    phrase!("a map"),
    phrase!("an array of length {count}"),
    phrase!("struct {name}"),
];

/// These placeholders hold more of the library's words. All others hold data.
const NESTED: [&str; 2] = ["said", "wanted"];

/// The Korean for a library's words, or else the words as they are.
pub(crate) fn korean(said: &str) -> String {
    let known = PHRASES.iter().find_map(|phrase| Some((phrase, parts(phrase, said)?)));
    let Some((phrase, parts)) = known else { return said.to_owned() };
    let mut out = String::new();
    crate::template::fill(catalogue::korean(phrase), &mut out, &|name, out| {
        let part = parts.iter().find(|(own, _)| *own == name).map_or("", |(_, part)| part);
        if NESTED.contains(&name) { out.push_str(&korean(part)) } else { out.push_str(part) }
    });
    out
}

/// What stands for each placeholder, if the words fit the phrase.
fn parts<'s>(phrase: &'static str, said: &'s str) -> Option<Vec<(&'static str, &'s str)>> {
    /// A library's error is a line. The bound keeps the nesting shallow when one quotes a user's long text.
    const LONGEST: usize = 1000;

    let (mut rest, mut open, mut parts) =
        (Some(said).filter(|_| said.len() <= LONGEST)?, None, Vec::new());
    for (words, placeholder) in crate::template::pieces(phrase) {
        rest = match open {
            None => rest.strip_prefix(words)?,
            Some(name) => {
                let (part, after) =
                    if words.is_empty() { (rest, "") } else { rest.split_once(words)? };
                parts.push((name, part));
                after
            }
        };
        open = placeholder;
    }
    rest.is_empty().then_some(parts)
}
