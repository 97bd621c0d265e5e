//! Results go to standard output, and messages to standard error.

use std::io::Write;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;
use sonmat::{Diagnostic, Diagnostics, Language, Place, Severity};
use sonmat_diagnostics::{Text, text};
use sonmat_lab::JSON_FORMAT;
use sonmat_report::printable;

use crate::files::unwritable;

/// Beyond this many of one kind, messages are counted and not shown.
const SHOWN_OF_A_KIND: usize = 10;

pub struct Output {
    pub json: bool,
    pub language: Language,
    folder: Option<PathBuf>,
}

impl Output {
    pub fn new(json: bool, folder: Option<&Path>) -> Self {
        Self { json, language: Language::English, folder: folder.map(Path::to_owned) }
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// A copy in the user's language, for a JSON document.
    pub fn translated(&self, diagnostics: &Diagnostics) -> Diagnostics {
        diagnostics.clone().translated(self.language)
    }

    pub fn line(&self, text: &str) -> Result<(), Diagnostics> {
        self.stream(|out| writeln!(out, "{text}"))
    }

    /// A reader that has closed the pipe, as `head` does, is no failure.
    pub fn stream(
        &self,
        write: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
    ) -> Result<(), Diagnostics> {
        let mut out = std::io::BufWriter::new(std::io::stdout());
        match write(&mut out).and_then(|()| out.flush()) {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
                Err(unwritable(Path::new("standard output"), &error))
            }
            _ => Ok(()),
        }
    }

    /// The document with `--json`, and the text without.
    pub fn result(
        &self,
        document: &impl Serialize,
        text: impl FnOnce() -> String,
    ) -> Result<(), Diagnostics> {
        self.line(&if self.json { to_json(document) } else { text() })
    }

    /// Says where a file was written: beside the result, unless that is JSON.
    pub fn wrote(&self, what: &str, path: &Path, language: Language) -> Result<(), Diagnostics> {
        let line = sonmat_report::wrote(what, &path.display().to_string(), language);
        if self.json {
            self.say(&line)
        } else {
            self.line(&line)?
        }
        Ok(())
    }

    /// Something for the user that is not the result.
    pub fn say(&self, text: &str) {
        // There is nowhere left to report a failure of standard error.
        let _ = writeln!(anstream::stderr(), "{text}");
    }

    /// The same, in the user's language.
    pub fn tell(&self, text: Text) {
        self.say(&text.render(self.language));
    }

    pub fn failure(&self, diagnostics: &Diagnostics) {
        self.all_messages(diagnostics);
        if self.json {
            let _ = self.line(&to_json(
                &serde_json::json!({"format": JSON_FORMAT, "diagnostics": self.translated(diagnostics)}),
            ));
        }
    }

    pub fn all_messages(&self, diagnostics: &Diagnostics) {
        diagnostics.iter().for_each(|diagnostic| self.say(&self.render(diagnostic)));
    }

    /// Errors and warnings, without letting one kind push the result off the screen.
    pub fn messages(&self, diagnostics: &Diagnostics) {
        let (mut shown, mut held_back) = (Vec::new(), 0);
        for diagnostic in
            diagnostics.iter().filter(|diagnostic| diagnostic.severity != Severity::Note)
        {
            if shown.iter().filter(|code| **code == diagnostic.code).count() < SHOWN_OF_A_KIND {
                shown.push(diagnostic.code);
                self.say(&self.render(diagnostic));
            } else {
                held_back += 1;
            }
        }
        if held_back > 0 {
            self.tell(text!(
                "... and {held_back} more like these; `sonmat check` lists them all.\n",
                held_back
            ));
        }
    }

    fn render(&self, diagnostic: &Diagnostic) -> String {
        let words = |text: &Text| printable(&text.render(self.language));
        let level = match diagnostic.severity {
            Severity::Error => Level::ERROR.with_name(words(&text!("error"))),
            Severity::Warning => Level::WARNING.with_name(words(&text!("warning"))),
            _ => Level::NOTE.with_name(words(&text!("note"))),
        };
        let mut group = Group::with_title(
            level.primary_title(words(diagnostic.message_text())).id(diagnostic.code),
        );
        let mut place = diagnostic.place.clone();
        place.file = place.file.map(|file| self.locate(&file));
        let origin = (place != Place::default()).then(|| printable(&place.to_string()));
        match (&diagnostic.excerpt, origin) {
            (Some(excerpt), origin) => {
                // As the snippet's path, the place would get a line and column counted within the excerpt.
                let mark = AnnotationKind::Primary.span(excerpt.span.clone());
                group = group
                    .element(Snippet::source(&excerpt.text).line_numbering(false).annotation(mark));
                group = group.elements(
                    origin.map(|origin| Level::NOTE.with_name(words(&text!("at"))).message(origin)),
                );
            }
            (None, Some(origin)) => group = group.element(Origin::path(origin)),
            (None, None) => {}
        }
        let help =
            Level::HELP.with_name(words(&text!("help"))).message(words(diagnostic.remedy_text()));
        Renderer::styled().render(&[group.element(help)]) + "\n"
    }

    /// A path that an editor can open from where the command was run.
    pub fn locate(&self, file: &str) -> String {
        let within =
            self.folder.as_ref().filter(|folder| folder.is_dir()).map(|folder| folder.join(file));
        within
            .filter(|path| path.exists() || !Path::new(file).exists())
            .map_or_else(|| file.to_owned(), |path| path.display().to_string())
    }
}

pub fn to_json(document: &impl Serialize) -> String {
    serde_json::to_string_pretty(document).expect("every key is a string")
}
