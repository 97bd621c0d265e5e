//! Bytes to text, and offsets in it to lines.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use sonmat_diagnostics::{Diagnostic, Diagnostics, Place, Severity, text};

use crate::layout::setting;

/// With fewer bytes outside ASCII than this, the detector is often wrong.
const ENOUGH_EVIDENCE: usize = 24;
/// With no more than this it has nothing to go on, and is told that the text is likeliest to be from Korea.
const ONE_WORD: usize = 4;
/// The detector has settled long before this many bytes.
const SAMPLE_BYTES: usize = 1 << 20;

/// What `[files]` says of a file's encoding.
#[derive(Clone, Copy, Debug)]
pub enum Declared {
    /// It says nothing.
    Nothing,
    /// The file's own entry names it.
    ForFile(&'static Encoding),
    /// It is that of every file that is not UTF-8.
    ForAll(&'static Encoding),
}

/// A file's text.
#[derive(Debug)]
pub struct Text {
    /// The text, without a byte-order mark.
    pub content: String,
    pub(crate) encoding: &'static Encoding,
    /// Says so if the encoding is a guess.
    pub findings: Diagnostics,
}

impl Text {
    /// A byte-order mark decides, then the file's own setting, then being valid UTF-8, and last `"*"` or the detector.
    pub fn decode(file: &str, mut bytes: Vec<u8>, declared: Declared) -> Result<Self, Diagnostics> {
        let mut findings = Diagnostics::default();
        let (marked, mark) = Encoding::for_bom(&bytes).unzip();
        bytes.drain(..mark.unwrap_or(0));
        let encoding = match (marked, declared) {
            (Some(encoding), _) | (None, Declared::ForFile(encoding)) => encoding,
            _ if Encoding::utf8_valid_up_to(&bytes) == bytes.len() => UTF_8,
            (None, Declared::ForAll(encoding)) => encoding,
            (None, Declared::Nothing) => detect(file, &bytes, &mut findings),
        };
        let refuse = |line: Option<u32>, what: sonmat_diagnostics::Text| {
            let mut place = Place::file(file);
            place.line = line;
            let remedy = text!(
                "save it as UTF-8 (in Excel: \"CSV UTF-8\") or as .xlsx, or set {setting} to what it is",
                setting = setting(file, "encoding")
            );
            Diagnostics::of_error(
                "unknown-encoding",
                place,
                text!("`{name}` {what}", name = file, what),
                remedy,
            )
        };
        // A large export is UTF-8, and is not copied.
        let content = if encoding == UTF_8 {
            String::from_utf8(bytes).map_err(|error| {
                let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                refuse(
                    Some(1 + line_ends(good, 0..good.len())),
                    text!("has a byte that is not UTF-8"),
                )
            })?
        } else {
            let decoded = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
            decoded
                .ok_or_else(|| refuse(None, text!("is not {name} text", name = name(encoding))))?
                .into()
        };
        match content.find('\0') {
            Some(at) => {
                let line = 1 + line_ends(content.as_bytes(), 0..at);
                Err(refuse(
                    Some(line),
                    text!(
                        "has a NUL character: it is not text, or is UTF-16 with no byte-order mark"
                    ),
                ))
            }
            None => Ok(Self { content, encoding, findings }),
        }
    }

    /// A text in this file's encoding. Nothing if that lacks one of its characters.
    pub(crate) fn encode(&self, text: &str) -> Option<Vec<u8>> {
        if self.encoding == UTF_16LE {
            Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect())
        } else if self.encoding == UTF_16BE {
            Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect())
        } else {
            let (bytes, _, is_lossy) = self.encoding.encode(text);
            (!is_lossy).then(|| bytes.into_owned())
        }
    }
}

/// Asks chardetng, and shows the user a word as it then reads.
fn detect(file: &str, bytes: &[u8], findings: &mut Diagnostics) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(16);
    let end = bytes.len().min(start + SAMPLE_BYTES);
    let sample = &bytes[start..end];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, end == bytes.len());
    let evidence = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let encoding = detector.guess((evidence <= ONE_WORD).then_some(b"kr"), Utf8Detection::Deny);
    // Any bytes at all are valid in a single-byte encoding, even UTF-8 with a broken one.
    let is_sure = evidence >= ENOUGH_EVIDENCE && !encoding.is_single_byte();
    let decoded = encoding.decode_without_bom_handling(sample).0;
    let words = decoded.split(|c: char| c.is_ascii_punctuation() || c.is_control());
    let example: String =
        words.into_iter().find(|word| !word.is_ascii()).unwrap_or("").chars().take(20).collect();
    findings.push(Diagnostic::new(
        if is_sure { Severity::Note } else { Severity::Warning },
        "guessed-encoding",
        Place::file(file).line(1 + line_ends(bytes, 0..bytes.len().min(start + 16))),
        text!("`{file}` is not UTF-8, and is taken for {name}: `{example}`", file, name = name(encoding), example = example.trim()),
        text!("if that looks wrong, or to settle it, set {setting} to `cp949`, `shift_jis`, `gbk` or the like", setting = setting(file, "encoding")),
    ));
    encoding
}

/// The web's EUC-KR is what Windows calls CP949.
fn name(encoding: &'static Encoding) -> &'static str {
    if encoding == EUC_KR { "CP949" } else { encoding.name() }
}

/// A line ends with LF, CRLF or a lone CR.
pub(crate) fn line_ends(bytes: &[u8], within: std::ops::Range<usize>) -> u32 {
    let ends_line = |at: &usize| match bytes[*at] {
        b'\n' => true,
        b'\r' => bytes.get(at + 1) != Some(&b'\n'),
        _ => false,
    };
    within.filter(ends_line).count() as u32
}

/// Finds the line of a byte in a text.
#[derive(Debug)]
pub struct Lines<'t> {
    bytes: &'t [u8],
    /// The line at the start of each block. One entry for each line could outweigh the text.
    blocks: Vec<u32>,
}

impl<'t> Lines<'t> {
    const BLOCK: usize = 256;

    /// Indexes a text.
    pub fn new(text: &'t str) -> Self {
        let bytes = text.as_bytes();
        let blocks = (0..=bytes.len()).step_by(Self::BLOCK).scan(1, |line, start| {
            let ends = line_ends(bytes, start..bytes.len().min(start + Self::BLOCK));
            Some(std::mem::replace(line, *line + ends))
        });
        Self { bytes, blocks: blocks.collect() }
    }

    /// The line of the byte at `offset`, counted from 1.
    pub fn of(&self, offset: usize) -> u32 {
        let block = offset / Self::BLOCK;
        self.blocks[block] + line_ends(self.bytes, block * Self::BLOCK..offset)
    }
}
