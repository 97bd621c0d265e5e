//! Templates, completions and watching.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::support::*;

#[test]
fn every_example_is_a_template_with_all_its_files() {
    let desk = Desk::new();
    let examples = std::fs::read_dir(repository().join("examples")).unwrap().map(Result::unwrap);
    for example in examples.filter(|entry| entry.path().is_dir()) {
        let name = example.file_name().into_string().unwrap();
        desk.copy(&example.path(), &name);
        desk.json(&format!("new fresh/{name} --template {name}"));
        let mut expected = desk.files(&name);
        for (_, bytes) in
            expected.iter_mut().filter(|(file, bytes)| file.ends_with(".csv") && !bytes.is_ascii())
        {
            // Without this mark, Excel garbles Korean.
            *bytes =
                [b"\xef\xbb\xbf", bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)].concat();
        }
        assert!(desk.files(&format!("fresh/{name}")) == expected, "{name}");
    }
}

#[test]
fn a_template_replaces_an_edited_file_only_by_force() {
    let desk = Desk::new();
    desk.edit("duel/units.csv", "ogre", "troll");
    assert_eq!(
        (desk.run("new duel").code, desk.read("duel/units.csv").contains("troll")),
        (1, true)
    );
    assert_eq!(
        (desk.run("new duel --force").code, desk.read("duel/units.csv").contains("troll")),
        (0, false)
    );
}

#[test]
fn each_shells_completions_know_the_commands_and_flags() {
    let desk = Desk::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let ran = desk.run(&format!("completions {shell}"));
        assert!(
            ran.code == 0 && ran.out.contains("tune") && ran.out.contains("fail-over"),
            "{shell}"
        );
    }
}

/// Ends the process even when the test fails.
struct Watcher(Child);

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn watching_follows_edits_and_outlives_broken_data() {
    let desk = Desk::with_gym();
    let (reader, writer) = std::io::pipe().unwrap();
    let mut command = desk.command("analyze gym --watch --out report");
    command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
    let _watcher = Watcher(command.spawn().unwrap());
    drop(command);
    let (sender, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let round = || {
        std::iter::repeat_with(|| lines.recv_timeout(Duration::from_secs(120)).unwrap())
            .take_while(|line| !line.contains("Watching"))
            .collect::<String>()
    };
    let monks_dps = || {
        let analysis: serde_json::Value =
            serde_json::from_str(&desk.read("report/analysis.json")).unwrap();
        number(&by_id(&analysis["characters"], "monk")["sheet"]["basic"])
    };
    round();
    assert_eq!(monks_dps(), 100.0);
    // Each edit changes the file's length, since a coarse clock may leave its time as it was.
    desk.edit("gym/sonmat.toml", "1.0", "= =x");
    assert!(round().contains("toml-syntax"));
    desk.edit("gym/sonmat.toml", "= =x", "2");
    round();
    assert_eq!(monks_dps(), 200.0);
}
