//! Reading a 20 MB and a 200 MB export: the larger may take 12 times as long, and 3 times its size in memory.
//!
//! Each is the example roster among a game's other data, in a dialect of its own. The peer is `serde_json` reading the
//! same bytes into a tree.
#![allow(clippy::unwrap_used, reason = "a failed step should fail the benchmark")]

use std::fmt::Write;
use std::path::Path;

use cpu_time::ProcessTime;
use serde_json::{Value, json};
use sonmat::Loader;

const ROUNDS: u32 = 5;
const MEGABYTE: usize = 1_000_000;

/// Adds about this many bytes to the export in a folder.
type Padding = fn(&Path, usize);

fn main() {
    let shapes: [(&str, Padding); 4] = [
        ("asset list: skills of monsters, in the table that is used", used_rows),
        ("asset list: montages", montages),
        ("FModel: a table", fmodel_rows),
        ("the editor's CSV: a table", csv_rows),
    ];
    let mut is_within = true;
    println!(
        "{:58} {:>7} {:>8} {:>6} {:>7} {:>8}",
        "", "20 MB", "200 MB", "ratio", "memory", "to peer"
    );
    for (name, pad) in shapes {
        let [small, large] = [20, 200].map(|size| export(pad, size * MEGABYTE));
        let load =
            |folder: &Path| assert_eq!(Loader::new().open(folder).unwrap().counts()["units"], 12);
        // The same bytes of each, the small around the large, so that both meet the machine's noise alike.
        let five = || seconds(|| (0..5).for_each(|_| load(small.path())));
        let (mut short, mut long) = (0.0, 0.0);
        for _ in 0..ROUNDS {
            let (before, middle, after) = (five(), seconds(|| load(large.path())), five());
            short += (before + after) / f64::from(10 * ROUNDS);
            long += middle / f64::from(ROUNDS);
        }
        let files: Vec<_> =
            std::fs::read_dir(large.path()).unwrap().map(|file| file.unwrap().path()).collect();
        let size: u64 = files.iter().map(|file| file.metadata().unwrap().len()).sum();
        let memory =
            allocation_counter::measure(|| load(large.path())).bytes_max as f64 / size as f64;
        let is_all_json = !large.path().join("Big.csv").exists();
        let peer = seconds(|| {
            let documents =
                files.iter().filter(|file| file.extension().is_some_and(|end| end == "json"));
            documents.for_each(|file| {
                drop(serde_json::from_slice::<Value>(&std::fs::read(file).unwrap()).unwrap())
            });
        });
        let to_peer = if is_all_json { format!("{:.2}x", long / peer) } else { "-".to_owned() };
        println!(
            "{name:58} {short:6.2}s {long:7.2}s {:6.1} {memory:6.2}x {to_peer:>8}",
            long / short
        );
        is_within &= long <= 12.0 * short && memory < 3.0;
    }
    assert!(is_within, "reading is not linear, or takes too much memory");
}

fn seconds(job: impl FnOnce()) -> f64 {
    let start = ProcessTime::now();
    job();
    start.elapsed().as_secs_f64()
}

fn export(pad: Padding, bytes: usize) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/roster")).unwrap()
    {
        let file = file.unwrap();
        std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    pad(folder.path(), bytes);
    folder
}

/// With no spaces, which is the least text for the most data.
fn repeat(bytes: usize, between: char, item: impl Fn(usize) -> String) -> String {
    let mut text = item(0);
    for index in 1..bytes / (text.len() + 1) {
        write!(text, "{between}{}", item(index)).unwrap();
    }
    text
}

fn skill(index: usize) -> Value {
    json!({
        "name": format!("Monster skill {index:07}"), "stalkerName": "monster", "skillDamageRate": 1.5, "coolTime": 8,
        "manaCost": 10, "castingTime": 0.5, "bIsUltimate": false, "desc": "Deals {0}% of its attack.", "descValues": [150],
        "useMontages": [format!("/Game/Monsters/AM_{index:07}.AM_{index:07}")],
    })
}

fn used_rows(folder: &Path, bytes: usize) {
    let file = folder.join("DataTable.json");
    let text = std::fs::read_to_string(&file).unwrap();
    let (before, table) = text.split_once("\"DT_Skill\"").unwrap();
    let (head, rows) = table.split_once('[').unwrap();
    let more = repeat(bytes, ',', |index| {
        json!({"RowName": format!("m{index:07}"), "Data": skill(index)}).to_string()
    });
    std::fs::write(file, format!("{before}\"DT_Skill\"{head}[{more},{rows}")).unwrap();
}

fn montages(folder: &Path, bytes: usize) {
    let notifies = [0.2, 0.5, 0.9].map(|time| {
        json!({"NotifyName": "Hit", "NotifyClass": "AN_Hit", "TriggerTime": time, "CustomProperties": {"AttackMultiplier": "1"}})
    });
    let assets = repeat(bytes, ',', |index| {
        let name = format!("AM_{index:07}");
        json!({"AssetName": name, "AssetPath": format!("/Game/Monsters/{name}.{name}"), "SequenceLength": 1.5, "AnimNotifies": notifies})
            .to_string()
    });
    std::fs::write(folder.join("Big.json"), format!("{{\"Assets\":[{assets}]}}")).unwrap();
}

fn fmodel_rows(folder: &Path, bytes: usize) {
    let rows = repeat(bytes, ',', |index| format!("\"m{index:07}\":{}", skill(index)));
    let text = format!("[{{\"Type\":\"DataTable\",\"Name\":\"DT_Monsters\",\"Rows\":{{{rows}}}}}]");
    std::fs::write(folder.join("Big.json"), text).unwrap();
}

fn csv_rows(folder: &Path, bytes: usize) {
    let rows = repeat(bytes, '\n', |index| {
        format!(
            "m{index:07},\"Monster skill {index:07}\",\"1.500000\",\"8.000000\",\"10\",\"False\",\"(Min=1.000000,Max=2.000000)\",\
             \"/Script/Engine.AnimMontage'/Game/Monsters/AM_{index:07}.AM_{index:07}'\""
        )
    });
    std::fs::write(
        folder.join("Big.csv"),
        format!("---,Title,Rate,Cooldown,Cost,Ultimate,Range,Montage\n{rows}"),
    )
    .unwrap();
}
