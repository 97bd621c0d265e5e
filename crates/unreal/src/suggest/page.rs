//! The profile's text, as it is put together.

use sonmat_diagnostics::{Text, text};
use toml::Value;

use super::vocabulary::is_exact;
use super::{Suggestion, Undecided};

/// The most candidates listed for one setting.
const LISTED: usize = 12;

#[derive(Default)]
pub(super) struct Page {
    text: String,
    section: String,
    undecided: Vec<Undecided>,
}

impl Page {
    pub fn section(&mut self, key: &str) {
        key.clone_into(&mut self.section);
        self.text += &format!("\n[{key}]\n");
    }

    /// One more part of a pack's table, or one more join of that. `place` counts from 0.
    pub fn part(&mut self, header: &str, place: String) {
        self.section = place;
        self.text += &format!("\n[[{header}]]\n");
    }

    /// One more item of a list of tables in this section.
    pub fn item(&mut self, key: &str) {
        self.text += &format!("\n[[{}.{key}]]\n", self.section);
    }

    /// Names from the export may hold anything, and must not end the comment.
    pub fn comment(&mut self, text: &str) {
        self.text += &format!("# {}\n", text.replace(char::is_control, " "));
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.text += &format!("{key} = {}\n", value.into());
    }

    /// Sets the best of some candidates, if there is one, and asks about it if others come close.
    pub fn choose(&mut self, key: &str, question: Text, candidates: Vec<String>) {
        match candidates.as_slice() {
            [] => {}
            [only] => self.set(key, only.as_str()),
            _ => self.doubt(key, question, candidates.into_iter().map(Value::from).collect()),
        }
    }

    /// Sets the best of some fields, and asks about it unless it is the only one and its name is one of `terms`.
    pub fn choose_field(
        &mut self,
        key: &str,
        terms: &str,
        fields: &[&str],
        spell: impl Fn(&str) -> String,
    ) {
        let candidates = fields.iter().map(|field| spell(field));
        match fields {
            [only] if !is_exact(only, terms) => {
                let question = text!("Only a part of this field's name fits. Is it the right one?");
                self.doubt(key, question, candidates.map(Value::from).collect());
            }
            _ => self.choose(key, text!("Several fields could be this."), candidates.collect()),
        }
    }

    /// Sets the first candidate, and asks about it.
    pub fn doubt(&mut self, key: &str, question: Text, candidates: Vec<Value>) {
        let first = candidates.first().cloned();
        self.ask(key, question, candidates);
        first.into_iter().for_each(|value| self.set(key, value));
        self.undecided.last_mut().into_iter().for_each(|open| open.written.end = self.text.len());
    }

    /// Asks about a setting, and leaves it as it is.
    pub fn ask(&mut self, key: &str, question: Text, mut candidates: Vec<Value>) {
        candidates.truncate(LISTED);
        self.comment(&format!("CHECK `{key}`: {}", question.english()));
        if candidates.len() > 1 {
            let listed: Vec<String> = candidates.iter().map(Value::to_string).collect();
            self.comment(&format!("Candidates: {}", listed.join(", ")));
        }
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let setting = format!("{}.{key}", self.section).trim_start_matches('.').to_owned();
        let (key, written) = (key.to_owned(), self.text.len()..self.text.len());
        let (values, candidates) = (candidates.clone(), candidates.iter().map(plain).collect());
        self.undecided.push(Undecided { setting, candidates, question, key, values, written });
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.text.contains(text)
    }

    pub fn finish(self) -> Suggestion {
        Suggestion { profile: self.text, undecided: self.undecided }
    }
}
