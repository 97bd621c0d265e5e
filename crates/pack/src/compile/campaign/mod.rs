//! The manifest's `[campaign]`, and the tables of a campaign.

mod goods;
mod maps;
mod people;
mod quests;
mod reachable;

use sonmat_diagnostics::{Text, suggest, text};
use sonmat_engine::rules::{Effect, Rules};
use sonmat_engine::{Defs, Id, StatId, UnitKind};

use super::cells::Cells;
use super::names::{Dictionary, Names, Ordinal};
use super::settings::stat_named;
use super::{Loader, Rows};
use crate::manifest::CampaignSettings;
use crate::{CampaignRules, Content, UnitInfo, schema};

/// The most gold or EXP in one cell, which a float and a JSON reader both hold exactly.
const MOST_AMOUNT: f64 = 1e15;

/// What the rows of a campaign can refer to.
struct Index<'n> {
    names: &'n Names,
    items: Dictionary<Ordinal>,
    trainers: Dictionary<Ordinal>,
    npcs: Dictionary<Ordinal>,
    quests: Dictionary<Ordinal>,
    maps: Dictionary<Ordinal>,
}

impl Cells<'_> {
    /// A reference, as the id of the row that it means.
    fn id_in<I: Id>(&self, column: &str, known: &Dictionary<I>) -> Option<String> {
        self.reference(column, known).map(|id| known.name(id).to_owned())
    }

    /// As [`Self::id_in`], for a list. An id may be listed more than once.
    fn ids_in(&self, column: &str, known: &Dictionary<Ordinal>) -> Vec<String> {
        let id =
            |name: &String| self.resolve(column, name, known).map(|id| known.name(id).to_owned());
        self.list(column).iter().filter_map(id).collect()
    }

    /// An amount of gold or EXP. An empty cell is 0.
    fn amount(&self, column: &str) -> u64 {
        self.whole(column, MOST_AMOUNT).unwrap_or(0)
    }
}

pub(super) fn compile(
    loader: &Loader<'_>,
    rows: &Rows<'_>,
    names: &Names,
    level: Option<StatId>,
) -> Content {
    let ids =
        |noun, table: &str| Dictionary::new(noun, false, rows[table].iter().map(|row| row.id));
    let index = Index {
        names,
        items: ids(text!("item"), schema::ITEMS),
        trainers: ids(text!("trainer"), schema::TRAINERS),
        npcs: ids(text!("NPC"), schema::NPCS),
        quests: ids(text!("quest"), schema::QUESTS),
        maps: ids(text!("map"), schema::MAPS),
    };
    let has_levels = loader.manifest.campaign.is_some() || !rows[schema::PARTIES].is_empty();
    if has_levels && loader.manifest.rules.level.is_none() {
        let message = text!("creatures have levels here, and no stat is named for them");
        loader.setting_error(
            "missing-setting",
            "rules.level",
            message,
            text!("add `level = \"level\"` under `[rules]`"),
        );
    }
    let maps = maps::compile(loader, &rows[schema::MAPS], &index);
    let settings = loader
        .manifest
        .campaign
        .as_ref()
        .and_then(|own| settings(loader, own, &index, level, &maps));
    Content {
        settings,
        items: goods::items(&rows[schema::ITEMS], &index),
        encounters: goods::encounters(&rows[schema::ENCOUNTERS], &index),
        trainers: people::trainers(rows, &index),
        npcs: people::npcs(&rows[schema::NPCS], &index),
        quests: quests::compile(rows, &index),
        maps: maps.maps,
    }
}

/// What can only be checked once the rules are whole.
pub(super) fn check(
    loader: &Loader<'_>,
    rows: &Rows<'_>,
    rules: &Rules,
    infos: &Defs<UnitKind, UnitInfo>,
    content: &Content,
) {
    if let Some(run) = content.settings.as_ref().and_then(|settings| settings.run)
        && !rules.skills[run]
            .timeline
            .iter()
            .any(|(_, action)| matches!(action.effect, Effect::Flee))
    {
        let message = text!("`{id}` has no `flee` action", id = rules.skills[run].id);
        loader.setting_error(
            "bad-setting",
            "campaign.run",
            message,
            text!("give it one, or name another skill"),
        );
    }
    if rules.turns.is_some() || content.settings.is_some() {
        reachable::skills(&rows[schema::SKILLS], rules, content);
    }
    if !content.encounters.is_empty() {
        reachable::species(&rows[schema::UNITS], infos, content);
    }
}

fn settings(
    loader: &Loader<'_>,
    own: &CampaignSettings,
    index: &Index<'_>,
    level: Option<StatId>,
    maps: &maps::Atlas,
) -> Option<CampaignRules> {
    fn find<I: Id>(loader: &Loader<'_>, key: &str, name: &str, known: &Dictionary<I>) -> Option<I> {
        let id = known.get(name);
        if id.is_none() {
            let message = text!("there is no {noun} `{name}`", noun = known.noun, name);
            loader.setting_error(
                "unknown-reference",
                &format!("campaign.{key}"),
                message,
                suggest(name, known.iter()),
            );
        }
        id
    }

    let bad = |key: &str, what: Text, remedy: Text| {
        loader.setting_error(
            "bad-setting",
            &format!("campaign.{key}"),
            text!("`campaign.{key}` {what}", key, what),
            remedy,
        );
    };
    let checks = [
        (own.starters.is_empty(), "starters", text!("is empty"), text!("list at least one unit")),
        (
            !(1..=own.max_level).contains(&own.level),
            "level",
            text!("is out of bounds"),
            text!("give from 1 to `max_level`"),
        ),
        (own.party_size == 0, "party_size", text!("is 0"), text!("give 1 or more")),
        (
            !(0.0..=1.0).contains(&own.exp_share),
            "exp_share",
            text!("is out of bounds"),
            text!("give from 0 to 1"),
        ),
        (
            own.start.is_none() && index.maps.iter().len() > 0,
            "start",
            text!("is missing"),
            text!("name the first spot, as `map.spot`"),
        ),
    ];
    checks
        .into_iter()
        .filter(|check| check.0)
        .for_each(|(_, key, what, remedy)| bad(key, what, remedy));
    let start = own.start.as_ref().and_then(|start| {
        let report = |(message, remedy)| {
            loader.setting_error("unknown-reference", "campaign.start", message, remedy)
        };
        maps.spot(start).map_err(|fault| fault.map(report)).ok()
    });
    let (names, stat) = (index.names, |key: &str, name| {
        stat_named(loader, index.names, &format!("campaign.{key}"), name)
    });
    let item = |name: &String| {
        find(loader, "items", name, &index.items).map(|id| index.items.name(id).to_owned())
    };
    let to_next = Some(own.exp_to_next.clone());
    Some(CampaignRules {
        starters: own
            .starters
            .iter()
            .filter_map(|name| find(loader, "starters", name, &names.units))
            .collect(),
        level: own.level,
        max_level: own.max_level,
        party_size: own.party_size,
        gold: own.gold,
        items: own.items.iter().filter_map(item).collect(),
        start,
        exp_reward: stat("exp_reward", &own.exp_reward),
        gold_reward: stat("gold_reward", &own.gold_reward),
        exp_share: own.exp_share,
        price_factor: stat("price_factor", &own.price_factor),
        drop_rate: stat("drop_rate", &own.drop_rate),
        run: own.run.as_ref().and_then(|name| find(loader, "run", name, &names.skills)),
        exp_to_next: stat("exp_to_next", &to_next)?,
        level_stat: level?,
    })
}
