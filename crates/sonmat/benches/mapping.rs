//! Joining a link table of 50,000 and of 500,000 rows: the larger may take 15 times as long.
//!
//! Each row gives a unit one of its ten skills, and the unit's row joins them into a list. The peer is a join written for
//! these two files alone, with the `csv` crate and a hash map, which keeps no place of a cell and builds no pack.
#![allow(clippy::unwrap_used, reason = "a failed step should fail the benchmark")]

use std::collections::HashMap;
use std::fmt::Write;
use std::path::Path;

use cpu_time::ProcessTime;
use sonmat::Pack;

const ROUNDS: u32 = 3;
const SKILLS: usize = 1000;
const SKILLS_OF_A_UNIT: usize = 10;

const PROFILE: &str = r#"
format = 1
name = "Links"
hits.strike.damage = "a.atk"

[tables.units]
table = "Units"
join = [{ table = "UnitSkills", key = "{id}", on = "{unit}", list.skills = "{skill}", order = "slot" }]
set = { hp = "{hp}", atk = "{atk}", skills = "{skills}" }

[tables.skills]
table = "Skills"
set = { duration = "{seconds}", hit = "strike" }
"#;

fn main() {
    println!("{:>8} {:>8} {:>8} {:>8}", "links", "load", "peer", "to peer");
    let [small, large] = [50_000, 500_000].map(|links| {
        let folder = sheets(links);
        let units = links / SKILLS_OF_A_UNIT;
        let load =
            seconds(|| assert_eq!(Pack::open(folder.path()).unwrap().counts()["units"], units));
        let peer = seconds(|| assert_eq!(plain_join(folder.path()).len(), units));
        println!("{links:8} {load:7.3}s {peer:7.3}s {:7.1}x", load / peer);
        load
    });
    println!("ten times the rows take {:.1} times as long", large / small);
    assert!(large <= 15.0 * small, "joining is not linear");
}

fn seconds(job: impl Fn()) -> f64 {
    let start = ProcessTime::now();
    (0..ROUNDS).for_each(|_| job());
    start.elapsed().as_secs_f64() / f64::from(ROUNDS)
}

fn sheets(links: usize) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let write = |file: &str, header: &str, count: usize, row: &dyn Fn(usize) -> String| {
        let mut text = format!("{header}\n");
        (0..count).for_each(|index| writeln!(text, "{}", row(index)).unwrap());
        std::fs::write(folder.path().join(file), text).unwrap();
    };
    let units = links / SKILLS_OF_A_UNIT;
    write("Units.csv", "id,hp,atk", units, &|unit| format!("u{unit},{},20", 100 + unit % 50));
    write("Skills.csv", "id,seconds", SKILLS, &|skill| format!("s{skill},{}", 1 + skill % 3));
    // One unit's rows lie far apart, so that no join gains from their order.
    write("UnitSkills.csv", "unit,slot,skill", links, &|row| {
        let (unit, slot) = (row % units, row / units);
        format!("u{unit},{slot},s{}", (unit + 7 * slot) % SKILLS)
    });
    std::fs::write(folder.path().join("profile.toml"), PROFILE).unwrap();
    folder
}

fn plain_join(folder: &Path) -> Vec<(csv::StringRecord, String)> {
    let rows = |file| {
        csv::Reader::from_path(folder.join(file)).unwrap().into_records().map(Result::unwrap)
    };
    let mut skills: HashMap<String, Vec<(u32, String)>> = HashMap::new();
    for link in rows("UnitSkills.csv") {
        let skill = (link[1].parse().unwrap(), link[2].to_owned());
        skills.entry(link[0].to_owned()).or_default().push(skill);
    }
    let joined = rows("Units.csv").map(|unit| {
        let mut own = skills.remove(&unit[0]).unwrap();
        own.sort();
        let ids: Vec<_> = own.into_iter().map(|(_, id)| id).collect();
        (unit, ids.join(";"))
    });
    joined.collect()
}
