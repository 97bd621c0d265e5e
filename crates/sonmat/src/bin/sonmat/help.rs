//! `--help` in Korean. The English is in the arguments' comments, and `locales/help.ko.po` has the Korean for each.

use std::fmt::Display;
use std::sync::LazyLock;

use clap::{Arg, Command};
use polib::catalog::Catalog;

static KOREAN: LazyLock<Catalog> = LazyLock::new(|| {
    polib::po_file::parse_from_reader(include_str!("../../../locales/help.ko.po").as_bytes())
        .expect("a test parses the catalogue")
});

fn korean(english: &dyn Display) -> String {
    let english = english.to_string();
    let entry = KOREAN.find_message(None, &english, None);
    entry.and_then(|entry| entry.msgstr().ok()).map_or(english.clone(), str::to_owned)
}

pub fn in_korean(command: Command) -> Command {
    reworded(command, &korean)
}

type Say<'s> = &'s dyn Fn(&dyn Display) -> String;

fn reworded(mut command: Command, say: Say<'_>) -> Command {
    // This adds `--help`, `--version` and the `help` command.
    command.build();
    let about = command.get_about().map(|about| say(about)).unwrap_or_default();
    command
        .about(about)
        .help_template(format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}", say(&"Usage")))
        .subcommand_help_heading(say(&"Commands"))
        .mut_args(|arg| reworded_arg(arg, say))
        .mut_subcommands(|own| reworded(own, say))
}

/// Clap's words for a default and for the choices cannot be replaced, so those are hidden and written again.
fn reworded_arg(arg: Arg, say: Say<'_>) -> Arg {
    let heading = say(&if arg.is_positional() { "Arguments" } else { "Options" });
    let mut help = arg.get_help().map(|help| say(help)).unwrap_or_default();
    let arg = arg.help_heading(heading).long_help(None);
    if !arg.get_action().takes_values() {
        return arg.help(help);
    }
    for default in arg.get_default_values() {
        help += &format!(" [{}: {}]", say(&"default"), default.to_string_lossy());
    }
    for choice in arg.get_possible_values() {
        let about = choice.get_help().map(|about| format!(": {}", say(about)));
        help += &format!("\n- {}{}", choice.get_name(), about.unwrap_or_default());
    }
    arg.help(help.trim_start().to_owned()).hide_default_value(true).hide_possible_values(true)
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::BTreeSet;

    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_line_of_help_has_an_entry_and_every_entry_a_line() {
        let lines = RefCell::new(BTreeSet::new());
        reworded(crate::args::Cli::command(), &|line| {
            lines.borrow_mut().insert(line.to_string());
            line.to_string()
        });
        let entries: BTreeSet<_> = KOREAN.messages().map(|own| own.msgid().to_owned()).collect();
        let lines = lines.into_inner();
        let unmatched: Vec<_> = lines.symmetric_difference(&entries).collect();
        assert!(unmatched.is_empty(), "add to locales/help.ko.po, or remove: {unmatched:#?}");
    }
}
