use encoding_rs::{Encoding, UTF_8};
use sonmat_diagnostics::{Diagnostics, Place};

/// Bytes to text: UTF-8, or UTF-16 with a byte-order mark, as Unreal writes it. Anything else is refused, not guessed.
pub fn decode(file: &str, mut bytes: Vec<u8>) -> Result<String, Diagnostics> {
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    bytes.drain(..mark);
    let decoded = if encoding == UTF_8 {
        String::from_utf8(bytes).map_err(|error| {
            let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            Place::file(file).line(1 + good.iter().filter(|byte| **byte == b'\n').count() as u32)
        })
    } else {
        encoding
            .decode_without_bom_handling_and_without_replacement(&bytes)
            .map(Into::into)
            .ok_or_else(|| Place::file(file))
    };
    decoded
        .and_then(|text| if text.contains('\0') { Err(Place::file(file)) } else { Ok(text) })
        .map_err(|place| {
            let message = format!("`{file}` is not {} text", encoding.name());
            Diagnostics::of_error(
                "unknown-encoding",
                place,
                message,
                "save it as UTF-8 (in Excel: \"CSV UTF-8\")",
            )
        })
}

/// Finds the line of a byte in a text.
#[derive(Debug)]
pub struct Lines(Vec<usize>);

impl Lines {
    /// Indexes a text. A line ends with LF, CRLF or a lone CR.
    pub fn new(text: &str) -> Self {
        let ends =
            text.match_indices(['\n', '\r']).filter(|(at, _)| !text[*at..].starts_with("\r\n"));
        Self(ends.map(|(at, _)| at).collect())
    }

    /// The offset at which a line starts.
    pub(crate) fn start_of(&self, line: u32) -> Option<usize> {
        (line as usize).checked_sub(2).map_or(Some(0), |before| Some(self.0.get(before)? + 1))
    }

    /// The line of the byte at `offset`, counted from 1.
    pub fn of(&self, offset: usize) -> u32 {
        1 + self.0.partition_point(|end| *end < offset) as u32
    }
}
