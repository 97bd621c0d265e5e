//! A setup with names in place of ids. A key of several words is in snake case for Python, and in camel case for JavaScript.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;
use sonmat::{Control, Fighter, Pack, Party, Point, Setup, Side, Terms, Ties};
use sonmat_diagnostics::{suggest, text};

use crate::view::winner;
use crate::{Done, Seed, bad_argument, time_of};

/// As on the command line.
const DEFAULT_SEED: u64 = 1;
const HOST: &str = "host";

/// Who fights, and how.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NamedSetup {
    a: Option<String>,
    b: Option<String>,
    fighters: Vec<NamedFighter>,
    seed: Option<Seed>,
    hosted: usize,
    #[serde(alias = "hostedB")]
    hosted_b: Option<usize>,
    policy: Option<String>,
    #[serde(alias = "policyB")]
    policy_b: Option<String>,
    level: Option<u16>,
    #[serde(alias = "levelB")]
    level_b: Option<u16>,
    #[serde(alias = "timeLimit")]
    time_limit: Option<f64>,
    #[serde(alias = "hostMovesUnits")]
    host_moves_units: bool,
    #[serde(alias = "hostDetectsHits")]
    host_detects_hits: bool,
    #[serde(alias = "ignoresSpace")]
    ignores_space: bool,
    endless: bool,
    room: u16,
    truces: Vec<[u8; 2]>,
    ties: Option<NamedTies>,
    pub(crate) record: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum NamedTies {
    Fair,
    Setup,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NamedSide {
    A,
    B,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedFighter {
    unit: String,
    side: NamedSide,
    control: Option<String>,
    level: Option<u16>,
    #[serde(default)]
    stats: BTreeMap<String, f64>,
    #[serde(default)]
    resources: BTreeMap<String, f64>,
    statuses: Option<Vec<String>>,
    #[serde(default)]
    granted: Vec<String>,
    position: Option<[f64; 2]>,
    #[serde(default)]
    wave: u16,
    faction: Option<u8>,
    #[serde(default)]
    immortal: bool,
    #[serde(default)]
    wild: bool,
}

/// What a server asks of a recording besides its setup.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    allow: Vec<String>,
    #[serde(alias = "maxBytes")]
    max_bytes: Option<usize>,
    #[serde(alias = "maxCommands")]
    max_commands: Option<usize>,
    #[serde(alias = "maxSeconds")]
    max_seconds: Option<f64>,
}

impl From<NamedSide> for Side {
    fn from(side: NamedSide) -> Self {
        match side {
            NamedSide::A => Self::A,
            NamedSide::B => Self::B,
        }
    }
}

impl NamedFighter {
    pub fn resolve(&self, pack: &Pack) -> Done<Fighter> {
        let (inner, rules) = (pack.compiled(), &pack.compiled().rules);
        macro_rules! row {
            ($find:ident, $table:ident, $noun:expr, $name:expr) => {
                pack.$find($name).ok_or_else(|| {
                    let what = text!("there is no {noun} `{name}`", noun = $noun, name = $name);
                    bad_argument(
                        "fighter",
                        what,
                        suggest($name, rules.$table.iter().map(|row| &row.id)),
                    )
                })
            };
        }
        let mut fighter =
            Fighter::new(row!(unit, units, text!("unit"), &self.unit)?, self.side.into());
        if let Some(level) = self.level {
            let missing = || {
                bad_argument(
                    "level",
                    text!("no stat is named for levels"),
                    text!("name one as `rules.level`"),
                )
            };
            fighter.stats.push((inner.level.ok_or_else(missing)?, level.into()));
        }
        for (name, value) in &self.stats {
            fighter.stats.push((row!(stat, stats, text!("stat"), name)?, *value));
        }
        for (name, value) in &self.resources {
            fighter.resources.push((row!(resource, resources, text!("resource"), name)?, *value));
        }
        let statuses = |names: &Vec<String>| {
            names.iter().map(|name| row!(status, statuses, text!("status"), name)).collect()
        };
        fighter.statuses = self.statuses.as_ref().map(statuses).transpose()?;
        fighter.granted = self
            .granted
            .iter()
            .map(|name| row!(skill, skills, text!("skill"), name))
            .collect::<Done<_>>()?;
        fighter.control = match self.control.as_deref() {
            None => Control::Pack,
            Some(HOST) => Control::Host,
            Some(policy) => inner.control(policy, fighter.kind)?,
        };
        fighter.position = self.position.map(|[x, y]| Point::new(x, y));
        (fighter.wave, fighter.faction) = (self.wave, self.faction);
        (fighter.immortal, fighter.is_wild) = (self.immortal, self.wild);
        Ok(fighter)
    }
}

impl NamedSetup {
    pub(crate) fn seed(&self) -> u64 {
        self.seed.map_or(DEFAULT_SEED, |seed| seed.0)
    }

    /// Side A comes first, then side B, and then the list of fighters.
    pub(crate) fn resolve(&self, pack: &Pack) -> Done<Setup> {
        let lineup = |units: &Option<String>, level, policy: &Option<String>| {
            let party = units
                .as_ref()
                .map(|units| Party::new(units).at_level(level).played_by(policy.clone()));
            if party.is_none() && (level.is_some() || policy.is_some()) {
                return Err(bad_argument(
                    "options",
                    text!("a level or a policy is for `a` or `b`"),
                    text!("give each of `fighters` its own"),
                ));
            }
            party.map_or(Ok(Vec::new()), |party| Ok(pack.compiled().lineup(&party)?.0))
        };
        let mut fighters = lineup(&self.a, self.level, &self.policy)?;
        fighters.iter_mut().for_each(|fighter| fighter.side = Side::A);
        for mut fighter in lineup(&self.b, self.level_b, &self.policy_b)? {
            fighter.side = Side::B;
            fighters.push(fighter);
        }
        for fighter in &self.fighters {
            fighters.push(fighter.resolve(pack)?);
        }
        self.give_to_host(&mut fighters)?;

        let mut setup = Setup::new(fighters);
        setup.time_limit =
            self.time_limit.map(|seconds| time_of("time_limit", seconds)).transpose()?;
        (setup.host_moves_units, setup.host_detects_hits) =
            (self.host_moves_units, self.host_detects_hits);
        (setup.ignores_space, setup.is_endless, setup.room) =
            (self.ignores_space, self.endless, self.room);
        setup.truces.clone_from(&self.truces);
        setup.ties = self.ties.map(|ties| match ties {
            NamedTies::Fair => Ties::Fair,
            NamedTies::Setup => Ties::Setup,
        });
        Ok(setup)
    }

    fn give_to_host(&self, fighters: &mut [Fighter]) -> Done<()> {
        let own = fighters.iter().filter(|fighter| fighter.side == Side::A).count();
        // A number past everyone can only mean "the whole side".
        if self.hosted_b.is_none() && (own + 1..=fighters.len()).contains(&self.hosted) {
            let what = text!(
                "it is {hosted}, and counts only side A, which has {own}",
                hosted = self.hosted,
                own
            );
            return Err(bad_argument(
                "hosted",
                what,
                text!("say how many of side B the host plays, as `hostedB` or `hosted_b`"),
            ));
        }
        for (side, count) in [(Side::A, self.hosted), (Side::B, self.hosted_b.unwrap_or(0))] {
            let of_side = fighters.iter_mut().filter(|fighter| fighter.side == side);
            of_side.take(count).for_each(|fighter| fighter.control = Control::Host);
        }
        Ok(())
    }

    /// What a client's recording of this battle came to.
    pub fn verify(&self, pack: &Pack, recording: &[u8], limits: Limits) -> Done {
        let missing = || {
            bad_argument(
                "setup",
                text!("it has no `seed`"),
                text!("give the one that the client was granted"),
            )
        };
        let mut terms = Terms::new(self.resolve(pack)?, self.seed.ok_or_else(missing)?.0);
        terms.allow = limits.allow;
        terms.max_bytes = limits.max_bytes.unwrap_or(terms.max_bytes);
        terms.max_commands = limits.max_commands.unwrap_or(terms.max_commands);
        terms.max_time = limits
            .max_seconds
            .map_or(Ok(terms.max_time), |seconds| time_of("max_seconds", seconds))?;
        let verified = pack.verify(recording, &terms)?;
        Ok(json!({
            "is_over": verified.outcome.is_some(), "winner": winner(verified.outcome),
            "now": verified.now.seconds(), "checksum": format!("{:016x}", verified.checksum),
        }))
    }
}
