//! Every recipe of the cookbook gives the result that it shows.

use std::collections::BTreeMap;

use crate::support::{Desk, repository};

/// Each fenced block's language and text, with the paragraph before it.
fn blocks(section: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let parts: Vec<&str> = section.split("```").collect();
    let pairs: Vec<_> = parts.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    pairs.into_iter().map(|(before, block)| {
        let (language, text) = block.split_once('\n').unwrap();
        (before.trim().lines().last().unwrap_or_default().trim_matches('`'), language, text)
    })
}

#[test]
fn each_recipe_checks_clean_and_prints_its_result() {
    let page = std::fs::read_to_string(repository().join("docs/cookbook.md")).unwrap();
    let sections: Vec<&str> = page.split("\n## ").collect();
    assert!(sections.len() > 20);
    for recipe in &sections[1..] {
        let (desk, mut manifest, mut expected) = (Desk::new(), String::new(), "");
        let mut tables = BTreeMap::<&str, Vec<String>>::new();
        for (place, (title, language, text)) in
            blocks(sections[0]).chain(blocks(recipe)).enumerate()
        {
            match language {
                "toml" => manifest += text,
                "text" => expected = text,
                _ => {
                    desk.write(&format!("game/{place}.csv"), text);
                    tables.entry(title).or_default().push(format!("{place}.csv"));
                }
            }
        }
        let listed: String =
            tables.iter().map(|(table, files)| format!("{table} = {files:?}\n")).collect();
        desk.write("game/sonmat.toml", format!("{manifest}[tables]\n{listed}"));
        let sides =
            if tables.contains_key("teams") { "--a us --b them" } else { "--a hero --b foe" };
        let run = desk.run(&format!("fight game {sides}"));
        let printed: String = run.out.lines().flat_map(|line| [line.trim(), "\n"]).collect();
        let name = recipe.lines().next().unwrap();
        assert!(run.err.is_empty(), "{name}: {}", run.err);
        assert!(!expected.is_empty() && printed.contains(expected), "{name}:\n{printed}");
    }
}
