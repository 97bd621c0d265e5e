//! A setup with names in place of ids, which mean nothing under edited tables.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_engine::{Control, Fighter, Point, Setup, Side, Ties, Time};

use crate::Pack;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct NamedSetup {
    fighters: Vec<NamedFighter>,
    time_limit: Option<Time>,
    ignores_space: bool,
    host_moves_units: bool,
    host_detects_hits: bool,
    pub ties: Option<Ties>,
    is_endless: bool,
    room: u16,
    truces: Vec<[u8; 2]>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct NamedFighter {
    unit: String,
    side: Side,
    control: Control,
    /// A policy of the pack, in place of `control`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    policy: Option<String>,
    stats: Vec<(String, f64)>,
    immortal: bool,
    position: Option<Point>,
    wave: u16,
    faction: Option<u8>,
    #[serde(default)]
    resources: Vec<(String, f64)>,
    #[serde(default)]
    statuses: Option<Vec<String>>,
    #[serde(default)]
    granted: Vec<String>,
    #[serde(default)]
    is_wild: bool,
}

pub(super) fn found<T>(id: Option<T>, noun: Text, name: &str) -> Result<T, Diagnostics> {
    id.ok_or_else(|| {
        let message = text!(
            "the recording uses the {noun} `{name}`, which this pack does not have",
            noun,
            name
        );
        Diagnostics::of_error(
            "other-rules",
            Place::default(),
            message,
            text!("replay it with the pack that it holds"),
        )
    })
}

pub(super) fn unrecordable(what: Text) -> Diagnostics {
    Diagnostics::of_error(
        "bad-setup",
        Place::default(),
        text!("{what} cannot be recorded", what),
        text!("leave it out"),
    )
}

impl NamedFighter {
    pub fn of(fighter: &Fighter, pack: &Pack) -> Result<Self, Diagnostics> {
        let (rules, &Fighter { side, immortal, position, wave, is_wild, faction, .. }) =
            (&pack.inner.rules, fighter);
        let (control, policy) = match &fighter.control {
            Control::Policy(own) => {
                let name = pack.inner.name_of_policy(own, fighter.kind);
                (
                    Control::Pack,
                    Some(
                        name.ok_or_else(|| unrecordable(text!("a policy that is not the pack's")))?,
                    ),
                )
            }
            own => (own.clone(), None),
        };
        Ok(Self {
            unit: pack.id_of_unit(fighter.kind).to_owned(),
            side,
            control,
            policy,
            stats: fighter
                .stats
                .iter()
                .map(|(id, value)| (rules.stats[*id].id.clone(), *value))
                .collect(),
            immortal,
            position,
            wave,
            faction,
            resources: fighter
                .resources
                .iter()
                .map(|(id, value)| (rules.resources[*id].id.clone(), *value))
                .collect(),
            statuses: fighter
                .statuses
                .as_ref()
                .map(|list| list.iter().map(|id| rules.statuses[*id].id.clone()).collect()),
            granted: fighter.granted.iter().map(|id| rules.skills[*id].id.clone()).collect(),
            is_wild,
        })
    }

    pub fn resolve(&self, pack: &Pack) -> Result<Fighter, Diagnostics> {
        let mut fighter =
            Fighter::new(found(pack.unit(&self.unit), text!("unit"), &self.unit)?, self.side);
        for (name, value) in &self.stats {
            fighter.stats.push((found(pack.stat(name), text!("stat"), name)?, *value));
        }
        for (name, value) in &self.resources {
            fighter.resources.push((found(pack.resource(name), text!("resource"), name)?, *value));
        }
        for name in &self.granted {
            fighter.granted.push(found(pack.skill(name), text!("skill"), name)?);
        }
        let status = |name: &String| found(pack.status(name), text!("status"), name);
        fighter.statuses =
            self.statuses.as_ref().map(|list| list.iter().map(status).collect()).transpose()?;
        (fighter.immortal, fighter.position, fighter.wave, fighter.is_wild) =
            (self.immortal, self.position, self.wave, self.is_wild);
        fighter.faction = self.faction;
        let policy = self
            .policy
            .as_ref()
            .map(|name| found(pack.inner.control(name, fighter.kind).ok(), text!("policy"), name))
            .transpose()?;
        Ok(fighter.controlled_by(policy.unwrap_or_else(|| self.control.clone())))
    }
}

impl NamedSetup {
    /// The first key, such as `fighters.2.stats`, in which two setups differ. The order of stats and resources does not count.
    pub fn first_difference(&self, other: &Self) -> Option<String> {
        let [own, other] = [self, other].map(|setup| {
            let mut setup = setup.clone();
            for fighter in &mut setup.fighters {
                fighter.stats.sort_by(|x, y| x.0.cmp(&y.0));
                fighter.resources.sort_by(|x, y| x.0.cmp(&y.0));
            }
            json!(setup)
        });
        let differing = |x: &Value, y: &Value| {
            let mut keys =
                [x, y].into_iter().filter_map(Value::as_object).flat_map(|own| own.keys());
            keys.find(|key| x[key] != y[key]).cloned()
        };
        let [ours, theirs] =
            [&own, &other].map(|setup| setup["fighters"].as_array().into_iter().flatten());
        let of_fighter = |(place, (x, y))| Some(format!("fighters.{place}.{}", differing(x, y)?));
        ours.zip(theirs).enumerate().find_map(of_fighter).or_else(|| differing(&own, &other))
    }

    pub fn of(setup: &Setup, pack: &Pack) -> Result<Self, Diagnostics> {
        let &Setup {
            time_limit,
            ignores_space,
            host_moves_units,
            host_detects_hits,
            ties,
            is_endless,
            room,
            ..
        } = setup;
        let fighters = setup
            .fighters
            .iter()
            .map(|fighter| NamedFighter::of(fighter, pack))
            .collect::<Result<_, _>>()?;
        Ok(Self {
            fighters,
            time_limit,
            ignores_space,
            host_moves_units,
            host_detects_hits,
            ties,
            is_endless,
            room,
            truces: setup.truces.clone(),
        })
    }

    pub fn resolve(&self, pack: &Pack) -> Result<Setup, Diagnostics> {
        let fighters = self.fighters.iter().map(|fighter| fighter.resolve(pack));
        let mut setup = Setup::new(fighters.collect::<Result<Vec<_>, _>>()?);
        (setup.time_limit, setup.ignores_space) = (self.time_limit, self.ignores_space);
        (setup.host_moves_units, setup.host_detects_hits) =
            (self.host_moves_units, self.host_detects_hits);
        (setup.ties, setup.is_endless, setup.room) = (self.ties, self.is_endless, self.room);
        setup.truces.clone_from(&self.truces);
        Ok(setup)
    }
}
