//! Packs written as one text, and fights that are asked about by name.

use std::path::Path;

use serde_json::Value;
use sonmat::{
    Battle, Command, CommandError, Control, Diagnostics, Event, Fault, Files, Loader, Log, Pack,
    Placement, Point, Setup, Time, UnitId,
};

pub type Events = Vec<(Time, Event)>;

/// The manifest's sections come first. A line `== units` then starts `units.csv`, and `== units more` adds `more.csv` to
/// that table. Every pack gets the hit rule `plain`, which deals the action's amount.
///
/// The text's first line is line 2 of the manifest, and a table's header is line 1 of its file.
pub fn files(text: &str) -> Files {
    let text: String = text.trim().lines().flat_map(|line| [line.trim(), "\n"]).collect();
    let text = format!("format = 1\n{text}");
    let mut parts = text.split("\n== ");
    let mut manifest =
        format!("{}\n[hits.plain]\ndamage = 'amount'\n[tables]\n", parts.next().unwrap());
    let mut tables = std::collections::BTreeMap::<&str, Vec<String>>::new();
    let mut files = Files::default();
    for part in parts {
        let (title, rows) = part.split_once('\n').unwrap();
        let (table, file) = title.split_once(' ').unwrap_or((title, title));
        tables.entry(table).or_default().push(format!("{file}.csv"));
        files.insert(format!("{file}.csv"), rows);
    }
    for (table, names) in tables {
        manifest += &format!("{table} = {names:?}\n");
    }
    files.insert("sonmat.toml", manifest);
    files
}

pub fn load(text: &str, overrides: &[(&str, &str)]) -> Result<Pack, Diagnostics> {
    let set = |loader: Loader, (address, value): &(&str, &str)| loader.set(*address, value);
    overrides.iter().fold(Loader::new(), set).read(&files(text))
}

/// A pack that must load without a warning, but for the instant skills that only a test casts.
#[track_caller]
pub fn pack_with(text: &str, overrides: &[(&str, &str)]) -> Pack {
    let pack = load(text, overrides).unwrap_or_else(|faults| panic!("{faults}"));
    let is_clean = pack.diagnostics().iter().all(|found| found.code == "endless-acting");
    assert!(is_clean, "{}", pack.diagnostics());
    pack
}

#[track_caller]
pub fn pack(text: &str) -> Pack {
    pack_with(text, &[])
}

pub fn open(folder: &str, loader: Loader) -> Pack {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    loader.open(folder).unwrap_or_else(|faults| panic!("{faults}"))
}

pub fn busy_pack() -> Pack {
    open("tests/fixtures/pack-v1", Loader::new())
}

pub fn arena() -> Pack {
    open("../../examples/arena", Loader::new())
}

/// Each finding as `code file:line (address)`, sorted.
pub fn places(findings: &Diagnostics) -> Vec<String> {
    let mut places: Vec<_> =
        findings.iter().map(|found| format!("{} {}", found.code, found.place)).collect();
    places.sort();
    places
}

/// The events of the rest of a battle, played in one jump.
pub fn rest_of(mut battle: Battle) -> Events {
    let mut events = Vec::new();
    battle.finish(&mut events).unwrap();
    events
}

/// The events of the rest of a battle, played in these steps of microseconds over and over.
pub fn in_steps(mut battle: Battle, steps: &[u64]) -> Events {
    let (mut events, mut steps) = (Vec::new(), steps.iter().cycle());
    while battle.outcome().is_none() {
        battle.advance(Time::from_micros(*steps.next().unwrap()), &mut events).unwrap();
    }
    events
}

pub struct Fight {
    pub pack: Pack,
    pub battle: Battle,
    pub events: Events,
}

impl Fight {
    pub fn of(pack: Pack, setup: Setup) -> Self {
        Self { battle: pack.battle(setup, 7).unwrap(), pack, events: Vec::new() }
    }

    pub fn between(pack: Pack, a: &str, b: &str) -> Self {
        let setup = pack.versus(a, b).unwrap();
        Self::of(pack, setup)
    }

    /// `hero` against `foe`, each played by its policy.
    pub fn auto(pack: Pack) -> Self {
        Self::between(pack, "hero", "foe")
    }

    /// `hero` against `foe`, who do only what the test commands.
    pub fn manual(pack: Pack) -> Self {
        Self::manual_between(pack, "hero", "foe")
    }

    pub fn manual_between(pack: Pack, a: &str, b: &str) -> Self {
        let mut setup = pack.versus(a, b).unwrap();
        setup.fighters.iter_mut().for_each(|fighter| fighter.control = Control::Host);
        Self::of(pack, setup)
    }

    /// `hero`, who does only what the test commands, against `foe` and its policy.
    pub fn against_policy(pack: Pack) -> Self {
        let mut setup = pack.versus("hero", "foe").unwrap();
        setup.fighters[0].control = Control::Host;
        Self::of(pack, setup)
    }

    pub fn send(&mut self, command: Command) -> Result<(), CommandError> {
        self.battle.command(command, &mut self.events)
    }

    /// The hero's player presses a skill's button.
    pub fn press(&mut self, skill: &str) -> Result<(), CommandError> {
        self.send(Command::Press {
            unit: self.id("hero"),
            skill: self.pack.skill(skill).unwrap(),
            target: None,
        })
    }

    pub fn walk(&mut self, unit: &str, x: f64, y: f64) -> &mut Self {
        self.send(Command::Walk { unit: self.id(unit), direction: Point::new(x, y) }).unwrap();
        self
    }

    pub fn placement(&self, unit: &str) -> Placement {
        self.battle.placement(self.id(unit)).unwrap()
    }

    #[track_caller]
    pub fn assert_at(&self, unit: &str, x: f64, y: f64) -> &Self {
        let position = self.placement(unit).position;
        assert!((position - Point::new(x, y)).length() < 1e-9, "{unit} is at {position:?}");
        self
    }

    /// Plays up to and including this time.
    pub fn at(&mut self, seconds: f64) -> &mut Self {
        let by = Time::from_seconds(seconds) - self.battle.now();
        self.battle.advance(by, &mut self.events).unwrap();
        self
    }

    /// The fault that playing on must run into.
    pub fn fault(&mut self) -> Fault {
        self.battle.finish(&mut self.events).unwrap_err()
    }

    /// The first unit of this kind, standing or not.
    pub fn id(&self, name: &str) -> UnitId {
        let wanted = self.pack.unit(name).unwrap();
        let entered = self.events.iter().filter_map(|(_, event)| match event {
            Event::Entered { unit, kind, .. } => Some((*unit, *kind)),
            _ => None,
        });
        let standing = self.battle.units().map(|(unit, kind, _)| (unit, kind));
        entered.chain(standing).find(|(_, kind)| *kind == wanted).unwrap().0
    }

    pub fn try_cast(&mut self, unit: &str, skill: &str, target: &str) -> Result<(), CommandError> {
        let (unit, skill, target) =
            (self.id(unit), self.pack.skill(skill).unwrap(), self.id(target));
        self.battle.command(Command::Cast { unit, skill, target }, &mut self.events)
    }

    #[track_caller]
    pub fn cast_by(&mut self, unit: &str, skill: &str, target: &str) -> &mut Self {
        self.try_cast(unit, skill, target).unwrap();
        self
    }

    /// The hero casts at the foe.
    #[track_caller]
    pub fn cast(&mut self, skill: &str) -> &mut Self {
        self.cast_by("hero", skill, "foe")
    }

    pub fn signal(&mut self, unit: &str, signal: &str) -> &mut Self {
        let (unit, signal) = (self.id(unit), self.pack.signal(signal).unwrap());
        self.battle.command(Command::Signal { unit, signal }, &mut self.events).unwrap();
        self
    }

    pub fn stat(&self, unit: &str, stat: &str) -> f64 {
        self.battle.stat(self.id(unit), self.pack.stat(stat).unwrap()).unwrap()
    }

    pub fn resource(&self, unit: &str, resource: &str) -> f64 {
        self.battle.resource(self.id(unit), self.pack.resource(resource).unwrap()).unwrap()
    }

    pub fn hp(&self, unit: &str) -> f64 {
        self.resource(unit, "hp")
    }

    pub fn stacks(&self, unit: &str, status: &str) -> u16 {
        self.battle.stacks(self.id(unit), self.pack.status(status).unwrap())
    }

    pub fn log(&self) -> Vec<Value> {
        let mut log = Log::new(&self.pack);
        self.events.iter().for_each(|(time, event)| sonmat::Sink::event(&mut log, *time, *event));
        log.take()
    }

    /// The log's entries of one kind.
    pub fn entries(&self, kind: &str) -> Vec<Value> {
        self.log().into_iter().filter(|entry| entry["kind"] == kind).collect()
    }

    pub fn numbers(&self, kind: &str, field: &str) -> Vec<f64> {
        self.entries(kind).iter().map(|entry| entry[field].as_f64().unwrap()).collect()
    }

    pub fn names(&self, kind: &str, field: &str) -> Vec<String> {
        self.entries(kind).iter().map(|entry| entry[field].as_str().unwrap().to_owned()).collect()
    }

    pub fn times(&self, kind: &str) -> Vec<f64> {
        self.numbers(kind, "t")
    }

    /// Each hit's time and damage.
    pub fn hits(&self) -> Vec<(f64, f64)> {
        self.times("hit").into_iter().zip(self.numbers("hit", "damage")).collect()
    }

    /// Each skill started, as `time skill`.
    pub fn starts(&self) -> Vec<String> {
        let starts = self.times("skill_start").into_iter().zip(self.names("skill_start", "skill"));
        starts.map(|(time, skill)| format!("{time} {skill}")).collect()
    }

    /// The kinds of the log's entries at one instant.
    pub fn kinds_at(&self, seconds: f64) -> Vec<String> {
        let entries = self.log().into_iter().filter(|entry| entry["t"] == seconds);
        entries.map(|entry| entry["kind"].as_str().unwrap().to_owned()).collect()
    }
}
