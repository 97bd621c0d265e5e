use std::io;

use sonmat::campaign::Storage;
use wasm_bindgen::prelude::*;

use sonmat_host::js::{Done, to_js};

/// A campaign as it stood.
#[wasm_bindgen]
pub struct Save(pub(crate) sonmat::campaign::Save);

#[wasm_bindgen]
impl Save {
    /// Reads one. `name` is for messages.
    pub fn parse(name: &str, text: &str) -> Done<Save> {
        Ok(Self(sonmat::campaign::Save::from_bytes(name, text.as_bytes())?))
    }

    /// As JSON, with a format version and a checksum.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.0.to_bytes()).into_owned()
    }

    /// The time that it was made with.
    #[wasm_bindgen(js_name = savedAt)]
    pub fn saved_at(&self) -> f64 {
        self.0.saved_at as f64
    }

    /// What the player had.
    #[wasm_bindgen(unchecked_return_type = "Data.Journal")]
    pub fn journal(&self) -> JsValue {
        to_js(&self.0.journal)
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Data.TextStorage")]
    pub type TextStorage;

    #[wasm_bindgen(method, getter, catch)]
    fn length(this: &TextStorage) -> Result<u32, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn key(this: &TextStorage, index: u32) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &TextStorage, name: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set_item(this: &TextStorage, name: &str, text: &str) -> Result<(), JsValue>;
}

struct Prefixed {
    storage: TextStorage,
    prefix: String,
}

fn io_error(thrown: JsValue) -> io::Error {
    let message = js_sys::Reflect::get(&thrown, &"message".into()).unwrap_or(thrown);
    io::Error::other(message.as_string().unwrap_or_else(|| "the storage refused".to_owned()))
}

impl Storage for Prefixed {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let text = self.storage.get_item(&format!("{}{name}", self.prefix)).map_err(io_error)?;
        Ok(text.map(String::into_bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (name, text) = (format!("{}{name}", self.prefix), String::from_utf8_lossy(bytes));
        self.storage.set_item(&name, &text).map_err(io_error)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for index in 0..self.storage.length().map_err(io_error)? {
            let key = self.storage.key(index).map_err(io_error)?;
            names.extend(key.and_then(|key| Some(key.strip_prefix(&self.prefix)?.to_owned())));
        }
        Ok(names)
    }
}

/// Save slots, each with a backup.
#[wasm_bindgen]
pub struct Saves(sonmat::campaign::Saves<Prefixed>);

#[wasm_bindgen]
impl Saves {
    /// Keeps them under names that start with `prefix`.
    #[wasm_bindgen(constructor)]
    pub fn new(storage: TextStorage, prefix: String) -> Saves {
        Self(sonmat::campaign::Saves::new(Prefixed { storage, prefix }))
    }

    /// The slots that hold something.
    pub fn slots(&self) -> Done<Vec<String>> {
        Ok(self.0.slots()?)
    }

    /// A slot's save.
    pub fn read(&self, slot: &str) -> Done<Save> {
        Ok(Save(self.0.read(slot)?))
    }

    /// The one that it had before.
    #[wasm_bindgen(js_name = readBackup)]
    pub fn read_backup(&self, slot: &str) -> Done<Save> {
        Ok(Save(self.0.read_backup(slot)?))
    }

    /// If this throws, the slot is as it was.
    pub fn write(&mut self, slot: &str, save: &Save) -> Done<()> {
        Ok(self.0.write(slot, &save.0)?)
    }
}
