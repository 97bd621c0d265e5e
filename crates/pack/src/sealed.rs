//! The JSON in which recordings and saves are kept: a format version first, and a checksum last.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use xxhash_rust::xxh3::xxh3_64;

const CHECKSUM: &str = "checksum";

/// One kind of sealed file.
#[derive(Clone, Debug)]
pub struct Seal {
    /// What it is called, such as `recording`.
    pub noun: Text,
    /// Its newest format.
    pub format: u64,
    /// What to do about one that is damaged.
    pub remedy: Text,
}

fn checksum(document: &Value) -> Value {
    format!("{:016x}", xxh3_64(document.to_string().as_bytes())).into()
}

impl Seal {
    /// The file for a struct whose maps all have text for keys.
    pub fn close(&self, contents: &impl Serialize) -> Vec<u8> {
        let mut document = json!({"format": self.format, "is": self.title()});
        let own = serde_json::to_value(contents).expect("every key is a string");
        own.as_object().into_iter().flatten().for_each(|(key, part)| document[key] = part.clone());
        document[CHECKSUM] = checksum(&document);
        format!("{document}\n").into_bytes()
    }

    /// What a file holds. `file` names it in messages, and `from_format_1` migrates one of that format.
    pub fn open<T: DeserializeOwned>(
        &self,
        file: &str,
        bytes: &[u8],
        from_format_1: fn(&mut Value) -> Option<()>,
    ) -> Result<T, Diagnostics> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut document: Value = serde_json::from_slice(bytes).map_err(|_| self.damaged(file))?;
        if let Some(format) = document["format"].as_u64().filter(|format| *format > self.format) {
            let message = text!(
                "`{file}` has format {format}, and this Sonmat reads up to {newest}",
                file,
                format,
                newest = self.format
            );
            return Err(Diagnostics::of_error(
                "unknown-format",
                Place::file(file),
                message,
                text!("update Sonmat"),
            ));
        }
        let written = document.as_object_mut().and_then(|parts| parts.shift_remove(CHECKSUM));
        let is_whole = written == Some(checksum(&document))
            && document["is"] == self.title()
            && (document["format"] != 1 || from_format_1(&mut document).is_some());
        is_whole
            .then(|| serde_json::from_value(document).ok())
            .flatten()
            .ok_or_else(|| self.damaged(file))
    }

    /// The error for a file that cannot have been written so.
    pub fn damaged(&self, file: &str) -> Diagnostics {
        let message =
            text!("`{file}` is not a {noun}, or is cut short or damaged", file, noun = self.noun);
        Diagnostics::of_error("damaged-file", Place::file(file), message, self.remedy.clone())
    }

    fn title(&self) -> String {
        format!("a Sonmat {}", self.noun.english())
    }
}
