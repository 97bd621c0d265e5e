//! The Korean catalogue has an entry for each template in the workspace's source, and no other.
#![allow(clippy::unwrap_used, reason = "a failed step should fail the test")]

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

const KOREAN: &str = include_str!("../locales/ko.po");

#[derive(Default)]
struct Source {
    templates: BTreeSet<String>,
    /// What `#[serde(expecting = "...")]` says.
    expectations: BTreeSet<String>,
}

impl Source {
    fn read() -> Self {
        let (root, mut source) =
            (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), Self::default());
        let members = ["crates", "bindings"].map(|folder| root.join(folder).read_dir().unwrap());
        let folders =
            members.into_iter().flatten().map(|member| member.unwrap().path().join("src"));
        for file in folders.filter(|folder| folder.is_dir()).flat_map(WalkDir::new) {
            let path = file.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                source.scan(std::fs::read_to_string(path).unwrap().parse().unwrap());
            }
        }
        source
    }

    /// By tokens, since a syntax tree does not reach inside other macros.
    fn scan(&mut self, tokens: TokenStream) {
        use TokenTree::{Group, Ident, Punct};

        let string =
            |token: TokenTree| syn::parse2::<syn::LitStr>(token.into()).ok().map(|own| own.value());
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for start in 0..tokens.len() {
            match &tokens[start..] {
                [Ident(name), Punct(mark), Group(arguments), ..]
                    if mark.as_char() == '!' && (name == "text" || name == "phrase") =>
                {
                    self.templates.extend(arguments.stream().into_iter().next().and_then(string));
                }
                [Ident(name), Punct(_), value, ..] if name == "expecting" => {
                    self.expectations.extend(string(value.clone()));
                }
                [Group(group), ..] => self.scan(group.stream()),
                _ => {}
            }
        }
    }
}

fn catalogue() -> BTreeMap<String, String> {
    let catalogue = polib::po_file::parse_from_reader(KOREAN.as_bytes()).unwrap();
    let entries = catalogue.messages();
    entries.map(|entry| (entry.msgid().to_owned(), entry.msgstr().unwrap().to_owned())).collect()
}

/// The names of the placeholders. A brace with no partner gives a name that no template has.
fn placeholders(template: &str) -> BTreeSet<String> {
    let (mut letters, mut names) = (template.chars().peekable(), BTreeSet::new());
    while let Some(letter) = letters.next() {
        if "{}".contains(letter) && letters.next_if_eq(&letter).is_none() {
            names.insert(letters.by_ref().take_while(|letter| *letter != '}').collect());
        }
    }
    names
}

#[test]
fn every_template_has_an_entry_and_every_entry_a_template() {
    let (templates, entries) = (Source::read().templates, catalogue().into_keys().collect());
    let missing: Vec<String> =
        templates.difference(&entries).map(|own| format!("msgid {own:?}\nmsgstr \"\"\n")).collect();
    assert!(missing.is_empty(), "add these to locales/ko.po:\n\n{}", missing.join("\n"));
    let unused: Vec<&String> = entries.difference(&templates).collect();
    assert!(unused.is_empty(), "remove these from locales/ko.po: {unused:#?}");
}

#[test]
fn an_entry_has_words_and_the_placeholders_of_its_template() {
    for (english, korean) in catalogue() {
        assert!(!korean.is_empty(), "{english:?} has no Korean");
        assert_eq!(placeholders(&english), placeholders(&korean), "{english:?}");
    }
}

#[test]
fn no_template_has_two_entries() {
    let mut seen = BTreeSet::new();
    for line in KOREAN.lines().filter(|line| line.starts_with("msgid ") && *line != "msgid \"\"") {
        assert!(seen.insert(line), "{line} is there twice");
    }
}

#[test]
fn what_a_setting_expects_is_known_when_serde_relays_it() {
    let source = Source::read();
    assert!(!source.expectations.is_empty());
    for said in &source.expectations {
        let phrase = said.trim_start_matches("expected ").replace('{', "{{").replace('}', "}}");
        assert!(source.templates.contains(&phrase), "add {phrase:?} to src/relayed.rs");
    }
}
