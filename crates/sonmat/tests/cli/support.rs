use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A scratch folder with a copy of each example in it, under the example's name.
pub struct Desk(TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for example in ["duel", "roster"] {
            desk.copy(&repository().join("examples").join(example), example);
        }
        desk
    }

    pub fn copy(&self, from: &Path, to: &str) {
        for file in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
            let name = format!("{to}/{}", file.file_name().to_str().unwrap());
            if file.path().is_dir() {
                self.copy(&file.path(), &name);
            } else {
                self.write(&name, std::fs::read(file.path()).unwrap());
            }
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} has no {old}");
        self.write(name, text.replacen(old, new, 1));
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sonmat"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command
    }

    /// Runs a command line whose arguments have no spaces in them.
    pub fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The codes of a command's errors and warnings.
    pub fn faults(&self, line: &str) -> Vec<String> {
        let document = self.run(&format!("{line} --json")).json();
        let faults =
            items(&document["diagnostics"]).iter().filter(|found| found["severity"] != "note");
        faults.map(|found| found["code"].as_str().unwrap().to_owned()).collect()
    }

    /// Imports `game`, and gives a reader of the numbers in the pack's `units` and `skills`.
    pub fn imported(&self) -> impl Fn(&str) -> f64 + use<> {
        assert_eq!(self.faults("import game --out pack --force"), [""; 0]);
        let tables = ["units", "skills"]
            .map(|name| self.json(&format!("inspect pack/{name}.csv"))["tables"][0].take());
        move |address| {
            let [table, id, column] = address.split('.').collect::<Vec<_>>()[..] else {
                panic!("{address}")
            };
            let rows = &tables[usize::from(table == "skills")]["rows"];
            by_id(rows, id)["fields"][column].as_str().unwrap().parse().unwrap()
        }
    }

    /// The document of a command that succeeds.
    pub fn json(&self, line: &str) -> Value {
        let ran = self.run(&format!("{line} --json"));
        assert_eq!(ran.code, 0, "{line}: {}", ran.err);
        ran.json()
    }
}

impl Ran {
    pub fn json(&self) -> Value {
        let document: Value = serde_json::from_str(&self.out).unwrap();
        assert_eq!(document["format"], 1);
        document
    }

    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Short windows, for runs on the duel that are about its win rate and not its DPS.
pub const BRIEF: &str = "--set analysis.basic_seconds=2 --set analysis.rotation_seconds=2 --set analysis.burst_seconds=2";

impl Desk {
    /// A desk that also has `gym`, a pack with no rolls. A swing takes 1 s, so the monk's and the mage's DPS is their
    /// attack. The knight cuts for triple at 0, 8, 16 and 24 s: (4 x 300 + 26 x 100) / 30.
    pub fn with_gym() -> Self {
        let desk = Self::new();
        desk.write(
            "gym/sonmat.toml",
            "format = 1\n[tables]\nunits = 'units.csv'\nskills = 'skills.csv'\nactions = 'actions.csv'\n\
             [stats]\nmight = 1.0  # for all\n[hits.physical]\ndamage = 'a.atk * a.might * amount'\n",
        );
        desk.write(
            "gym/units.csv",
            "id,role,hp,atk,skills\nknight,warrior,1000,100,cut;swing\nmonk,warrior,1000,100,swing\nmage,mage,1000,110,swing\n",
        );
        desk.write("gym/skills.csv", "id,duration,cooldown,rate\nswing,1,0,1\ncut,1,7,3\n");
        desk.write(
            "gym/actions.csv",
            "id,skill,at,do,what,amount\na,swing,0.5,hit,physical,skill.rate\nb,cut,0.5,hit,physical,skill.rate\n",
        );
        desk
    }

    /// A desk that also has `keep`. Each hero has one shot, which fells the ogre as often as its luck says. Then the
    /// ogre fells them all. So a party clears it unless every member misses.
    pub fn with_keep(encounter: &str) -> Self {
        let desk = Self::new();
        desk.pack(
            "keep",
            &format!(
                "[rules]\nlevel = 'level'\n[stats]\nlevel = 10\nluck = 0\n\
                 [hits.shot]\ndamage = 'if(chance(a.luck * a.level / 10), 100, 0)'\n[hits.roar]\ndamage = '100'\n\
                 [analysis.encounters.gate]\nagainst = 'ogre'\n{encounter}"
            ),
            &[
                (
                    "units",
                    "id,role,ranked,hp,luck,skills ann,bow,,100,0.1,shot bo,bow,,100,0.2,shot cy,bow,,100,0.3,shot \
                     di,gun,,100,0.4,shot ed,gun,,100,0.6,shot ogre,,no,100,,roar",
                ),
                ("skills", "id,duration,cooldown shot,1,999 roar,2,"),
                ("actions", "id,skill,at,do,what,target s,shot,end,hit,shot, r,roar,end,hit,roar,enemies"),
                ("statuses", "id charm"),
                ("modifiers", "id,status,stat,kind,value m,charm,luck,flat,0.2"),
            ],
        );
        desk
    }

    /// A desk that also has this example.
    pub fn with_example(name: &str) -> Self {
        let desk = Self::new();
        desk.copy(&repository().join("examples").join(name), name);
        desk
    }

    /// Writes a pack from its manifest's sections and its tables, whose rows are given with spaces between.
    pub fn pack(&self, folder: &str, manifest: &str, tables: &[(&str, &str)]) {
        let listed: String =
            tables.iter().map(|(name, _)| format!("{name} = '{name}.csv'\n")).collect();
        self.write(
            &format!("{folder}/sonmat.toml"),
            format!("format = 1\n{manifest}\n[tables]\n{listed}"),
        );
        for (name, rows) in tables {
            let rows: String = rows.split_whitespace().flat_map(|row| [row, "\n"]).collect();
            self.write(&format!("{folder}/{name}.csv"), rows);
        }
    }

    /// Every file directly in a folder.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = std::fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap);
        entries
            .filter(|entry| entry.path().is_file())
            .map(|file| {
                (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap())
            })
            .collect()
    }
}

/// The item of a list that has this id.
#[track_caller]
pub fn by_id<'a>(list: &'a Value, id: &str) -> &'a Value {
    items(list).iter().find(|item| item["id"] == id).unwrap()
}

#[track_caller]
pub fn assert_near(found: &Value, expected: f64) {
    assert!((number(found) - expected).abs() < 1e-4, "found {found}, expected {expected}");
}

/// Twice the half-width is four standard errors, which no seed should miss.
#[track_caller]
pub fn assert_covers(estimate: &Value, exact: f64) {
    let (mean, ci95) = (number(&estimate["mean"]), number(&estimate["ci95"]));
    assert!((mean - exact).abs() <= 2.0 * ci95, "{estimate} is far from {exact}");
}

/// A text in an encoding, by its label. UTF-16 gets a byte-order mark.
pub fn encoded(text: &str, label: &str) -> Vec<u8> {
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    match label {
        "utf-16le" => units().flat_map(u16::to_le_bytes).collect(),
        "utf-16be" => units().flat_map(u16::to_be_bytes).collect(),
        _ => {
            let (bytes, _, is_lossy) =
                encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text);
            assert!(!is_lossy);
            bytes.into_owned()
        }
    }
}
