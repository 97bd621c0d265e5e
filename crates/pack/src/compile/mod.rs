//! A draft to a pack. A faulty value is reported and replaced by a stand-in, so that one run finds every fault.

mod actions;
mod campaign;
mod cells;
mod cues;

mod elements;
mod encounters;
mod evolution;
mod hits;
mod lint;
mod names;
mod overrides;
mod policies;
mod scope;
mod selectors;
mod settings;
mod skills;
mod sources;
mod space;
mod stat_order;
mod stats;
mod statuses;
mod tags;
mod teams;
mod triggers;
mod turns;
mod units;
mod verb;
mod verbs;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sonmat_diagnostics::{Diagnostics, Place, Text};
use sonmat_engine::rules::Rules;
use sonmat_engine::{Ties, Time};

use self::cells::Cells;
pub use self::names::HEALTH;
use self::names::Names;
pub(crate) use self::scope::number;
pub use self::verbs::action_table;
use crate::manifest::{Manifest, TieRule};
use crate::{Draft, Pack, schema};

/// What every part of the compiler reports to.
pub(crate) struct Loader<'a> {
    draft: &'a Draft,
    manifest: &'a Manifest,
    findings: RefCell<Diagnostics>,
    /// The addresses of the rows with errors. The rest of the pack can still be used.
    broken: RefCell<BTreeSet<String>>,
    /// Whether an error belongs to no such row, so that there is no pack to give.
    has_fatal_error: std::cell::Cell<bool>,
}

/// The rows of each table, without those whose ids are missing or taken.
type Rows<'a> = BTreeMap<&'static str, Vec<Cells<'a>>>;

impl Loader<'_> {
    /// Where a key of the manifest is written.
    fn setting(&self, key: &str) -> Place {
        if self.draft.overridden.contains(key) {
            Place::default().address(key)
        } else {
            self.draft.manifest.place(key)
        }
    }

    fn setting_error(&self, code: &'static str, key: &str, message: Text, remedy: Text) {
        self.has_fatal_error.set(true);
        self.findings.borrow_mut().error(code, self.setting(key), message, remedy);
    }

    fn setting_formula_error(&self, key: &str, text: &str, error: sonmat_formula::Error) {
        self.has_fatal_error.set(true);
        self.findings
            .borrow_mut()
            .error(error.code, self.setting(key), error.message, error.remedy)
            .point_at(text, error.span);
    }
}

pub(crate) fn compile(draft: &Arc<Draft>) -> Result<Pack, Diagnostics> {
    let manifest: Manifest = draft.manifest.deserialize()?;
    let loader = Loader {
        draft,
        manifest: &manifest,
        findings: RefCell::new(draft.findings.clone()),
        broken: RefCell::default(),
        // A file or a row that could not be read may have belonged to any unit.
        has_fatal_error: draft.findings.has_errors().into(),
    };
    let rows: Rows<'_> = schema::table_names()
        .map(|table| (table, cells::rows_of(&loader, draft.name_of(table))))
        .collect();
    let names = Names::collect(&loader, &rows);
    overrides::check(&loader, &names);

    let (space, cues) = (space::settings(&loader, &names), cues::cues(&rows[schema::EFFECTS]));
    let shapes = space::shapes(&rows[schema::SHAPES], &names);
    let mut selectors = selectors::compile(&rows[schema::SELECTORS], &names, &shapes);
    let tags = tags::compile(&rows[schema::TAGS], &names);
    let mut actions = actions::compile(&rows, &names, &cues, &mut selectors);
    let projectiles = space::projectiles(&rows[schema::PROJECTILES], &names, &mut actions);
    let triggers = triggers::compile(&rows[schema::TRIGGERS], &names, &mut actions);
    let (statuses, status_names) = statuses::compile(&rows, &names, &mut actions);
    let (mut skills, skill_infos) = skills::compile(&rows[schema::SKILLS], &names, &mut actions);
    let turns = turns::compile(&loader, &names);
    let hit_rules = hits::compile(&loader, &names);
    let mut policies = policies::compile(&rows[schema::POLICIES], &names);
    skills::read_values(&rows[schema::SKILLS], &names, &mut skills);
    let resources = stats::resources(&loader, &names);
    let (speed, cooldown_scale, combo) = settings::stats_with_roles(&loader, &names);
    let level = settings::stat_named(&loader, &names, "rules.level", &manifest.rules.level);
    let recharge_rate =
        settings::stat_named(&loader, &names, "rules.recharge_rate", &manifest.rules.recharge_rate);
    let content = campaign::compile(&loader, &rows, &names, level);
    let (chart, element_names) = names.elements.compile(&rows);
    let stat_table = stats::compile(&loader, &rows, &names, &statuses);
    let (units, mut unit_infos) = units::compile(
        &rows[schema::UNITS],
        &names,
        stat_table.bases,
        &skills,
        &mut policies,
        &actions.summoned,
    );
    evolution::compile(&rows, &names, &units, &skill_infos, &mut unit_infos);
    let blank = sonmat_engine::Id::at(units.len() - 1);
    let (double_knockout, think_interval, limits) = settings::rules(&loader, &names);
    let rules = Rules {
        stats: stat_table.stats,
        stat_order: stat_table.order,
        resources,
        hit_rules,
        units,
        unit_table: draft.name_of(schema::UNITS),
        turns,
        chart,
        skills,
        statuses,
        triggers,
        tags,
        selectors,
        policies,
        signals: names.signals.iter().cloned().collect(),
        space,
        shapes,
        projectiles,
        strikes: actions.strikes,
        shakes: cues::shakes(&rows[schema::SHAKES]),
        shake_cap: manifest.rules.shake_cap,
        cues,
        combo,
        input_buffer: Time::from_seconds(manifest.rules.input_buffer),
        wave_delay: Time::from_seconds(manifest.rules.wave_delay),
        speed,
        cooldown_scale,
        recharge_rate,
        cuts_spill: manifest.rules.cuts_spill,
        summons_follow: manifest.rules.summons_follow,
        retargets: manifest.rules.retarget,
        ties: if manifest.rules.ties == TieRule::Setup { Ties::Setup } else { Ties::Fair },
        blows_trade: manifest.rules.blows_trade,
        double_knockout,
        think_interval,
        limits,
        links: Default::default(),
    }
    .linked(names.reads_threats.get(), names.reads_time.get());
    statuses::check_maxima(&rows[schema::MODIFIERS], &names, &rules);
    let teams = teams::compile(&loader, &rows, &names, level);
    let sources = sources::compile(&rows[schema::SOURCES]);
    lint::check(&loader, &rows, &names, &rules);
    campaign::check(&loader, &rows, &rules, &unit_infos, &content);

    let known = encounters::Known {
        names: &names,
        units: &unit_infos,
        teams: &teams,
        content: &content,
        level,
    };
    let mut analysis = manifest.analysis.clone();
    // The check ignores case, and whoever reads the setting does not.
    if let Some(unit) = analysis.dummy.as_ref().and_then(|name| names.units.get(name)) {
        analysis.dummy = Some(names.units.name(unit).to_owned());
    }
    analysis.encounters = encounters::compile(&loader, &rows[schema::STAGES], &known);
    let owned = [schema::ACTIONS, schema::MODIFIERS, schema::TRIGGERS, schema::MEMBERS]
        .iter()
        .flat_map(|table| &rows[table]);
    let owners = owned.filter_map(|row| Some((row.address(), row.owner()?))).collect();

    let mut findings = loader.findings.take();
    if draft.findings.has_errors() {
        // A name may well be defined in what could not be read, and a column used there.
        let knock_on = [
            "unknown-reference",
            "unknown-name",
            "unread-column",
            "unknown-element",
            "unobtainable",
            "skill-without-holder",
        ];
        findings.retain(|found| !knock_on.contains(&found.code) || draft.findings.contains(found));
    }
    findings.tidy();
    if loader.has_fatal_error.get() {
        return Err(findings);
    }
    Ok(Pack {
        name: manifest.name.clone(),
        name_ko: manifest.name_ko.clone(),
        rules: Arc::new(rules),
        units: unit_infos,
        skills: skill_infos,
        status_names,
        element_names,
        level,
        content,
        teams,
        blank,
        column_stats: names.stat_columns.iter().map(|(stat, _)| *stat).collect(),
        skill_values: names.skill_values.iter().cloned().collect(),
        policy_names: names.policies.iter().cloned().collect(),
        owners: Arc::new(owners),
        owned: Default::default(),
        analysis,
        findings,
        sources: Arc::new(sources),
        draft: Arc::clone(draft),
        rows: Default::default(),
        broken: loader.broken.take(),
    })
}
