//! Gameplay effects: how long each lasts, how it stacks, and what it changes.

mod modifiers;
mod tags;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use sonmat_diagnostics::{Text, text};
use sonmat_mapping::{Query, Record, RowFault, Stop};
use sonmat_pack::Provenance;

pub(crate) use self::modifiers::{Amount, Change, Modifier};
pub(crate) use self::tags::{Tags, is_within};
use super::references::nearest_or;
use super::{Figure, Importer, Roster};
use crate::Profile;
use crate::export::{COMPONENT, value};

const SECTION: &str = "tables.gameplay_effects";
/// Fields that change a fight, and that a status cannot stand for.
const UNMODELLED: &str = "Executions ConditionalGameplayEffects OverflowEffects PrematureExpirationEffectClasses \
    RoutineExpirationEffectClasses GrantedAbilities ApplicationRequirements";
/// The components that are read, and those that only the screen needs.
const KNOWN_COMPONENTS: [&str; 6] =
    ["TargetTags", "AssetTags", "ChanceToApply", "TargetTagRequirements", "UIData", "Cue"];

pub(crate) struct Effect {
    pub id: String,
    pub source: Provenance,
    /// Nothing for an instant one.
    pub lasting: Option<Lasting>,
    pub chance: f64,
    /// What it does at once, or each period.
    pub changes: Vec<Change>,
    pub modifiers: Vec<Modifier>,
    /// What its modifiers read as `value`.
    pub value: Option<String>,
    pub tags: Tags,
}

pub(crate) struct Lasting {
    /// Nothing for one that never ends.
    pub duration: Option<Amount>,
    pub period: Option<Figure>,
    pub runs_as_applied: bool,
    /// The pack's word for what it keeps an instance for.
    pub per: &'static str,
    pub most_stacks: u16,
    pub restarts_duration: bool,
    pub restarts_ticks: bool,
    /// Whether running out takes one stack, and not all.
    pub loses_one_stack: bool,
}

impl Lasting {
    pub fn stacks_up(&self) -> bool {
        self.per != "application" && self.most_stacks > 1
    }
}

/// Reads one effect.
struct Reader<'r, 'a> {
    record: &'r Record<'a>,
    profile: &'r Profile,
    roster: &'r Roster,
    /// What the game does with it and the pack will not.
    left_out: Vec<Text>,
}

impl Importer<'_> {
    pub(super) fn add_effects(&mut self, roster: &mut Roster) -> Result<(), Stop> {
        let swings =
            roster.characters.iter().flat_map(|own| &own.combos).flat_map(|combo| &combo.swings);
        let of_motions = swings
            .chain(roster.skills.iter().map(|skill| &skill.motion))
            .map(|motion| &motion.extras);
        let mut named = BTreeMap::new();
        for extras in roster.characters.iter().map(|own| &own.extras).chain(of_motions) {
            for name in extras.effects.iter().chain(&extras.self_effects) {
                named
                    .entry(name.to_lowercase())
                    .or_insert_with(|| (name.clone(), extras.place.clone().unwrap_or_default()));
            }
        }
        if named.is_empty() && !self.profile.has(&format!("{SECTION}.where")) {
            return Ok(());
        }
        let selection = self.profile.config.tables.gameplay_effects.selection(SECTION);
        let query = Query::run(self.context, &selection, self.findings)?;
        for record in &query.records {
            let is_named = named.remove(&record.name().to_lowercase()).is_some();
            let mut reader = Reader { record, profile: self.profile, roster, left_out: Vec::new() };
            let is_wanted = if is_named { Ok(true) } else { query.keeps(record) };
            let effect =
                is_wanted.and_then(|is_wanted| is_wanted.then(|| reader.effect()).transpose());
            if !reader.left_out.is_empty() {
                let message = text!(
                    "`{name}` is read without {list}",
                    name = record.name(),
                    list = Text::join(&reader.left_out, text!("; or "))
                );
                let remedy = text!(
                    "name its attributes under `{SECTION}.attributes`, or add what is missing as rows of `actions` or `modifiers`",
                    SECTION
                );
                self.findings.warning("unmodelled-effect", record.place(), message, remedy);
            }
            self.findings.append(record.take_doubts());
            match effect {
                Ok(effect) => {
                    roster.effects.extend(effect.map(|effect| (effect.id.to_lowercase(), effect)))
                }
                Err(fault) => fault.report(
                    &text!("the gameplay effect `{name}`", name = record.name()),
                    record.place(),
                    self.findings,
                ),
            }
        }
        for (name, place) in named.into_values() {
            let names = query.records.iter().map(Record::name);
            let otherwise = text!("export it too, as .t3d or from FModel");
            let remedy = nearest_or(self.findings, &name, names, otherwise);
            self.findings.error(
                "unknown-reference",
                *place,
                text!("the export has no gameplay effect `{name}`", name),
                remedy,
            );
        }
        self.warn_of_idle_effects(roster);
        Ok(())
    }

    fn warn_of_idle_effects(&mut self, roster: &Roster) {
        let granted: BTreeSet<&String> =
            roster.effects.values().flat_map(|effect| &effect.tags.granted).collect();
        for effect in roster.effects.values() {
            for tag in effect
                .tags
                .required
                .iter()
                .filter(|tag| !granted.iter().any(|own| is_within(own, tag)))
            {
                let message = text!(
                    "`{id}` never lands: it needs the tag `{tag}`, which none of the effects that are read grants",
                    id = effect.id,
                    tag
                );
                let remedy =
                    text!("name an effect that grants it in a character's or a skill's `effects`");
                self.findings.warning("unmodelled-effect", effect.source.place(), message, remedy);
            }
        }
        for character in &roster.characters {
            let own = character.extras.effects.iter().filter_map(|name| roster.effect(name));
            for effect in own.filter(|effect| effect.lasting.is_none()) {
                let message = text!(
                    "`{id}` does not enter with `{effect}`, which is instant",
                    id = character.id,
                    effect = effect.id
                );
                self.findings.warning(
                    "unmodelled-effect",
                    character.place.clone(),
                    message,
                    text!("read its numbers as stats, through a `join`"),
                );
            }
        }
    }
}

impl Roster {
    pub fn effect(&self, name: &str) -> Option<&Effect> {
        self.effects.get(&name.to_lowercase())
    }
}

impl Reader<'_, '_> {
    /// A field that an effect leaves out has Unreal's default, so its parents must all be there.
    fn effect(&mut self) -> Result<Effect, RowFault> {
        self.record.check()?;
        if let Some(parent) = self.record.missing_parent() {
            let what = text!(
                "it takes what it does not set from `{parent}`, which the export lacks",
                parent
            );
            return Err(RowFault::new(
                "missing-parent",
                what,
                text!("export `{parent}` too", parent),
            ));
        }
        let lasting =
            match self.choice("DurationPolicy", &["Instant", "HasDuration", "Infinite"])? {
                "Instant" => None,
                policy => Some(self.lasting(policy == "HasDuration")?),
            };
        let chance = [
            format!("ChanceToApply{COMPONENT}.ChanceToApplyToTarget"),
            "ChanceToApplyToTarget".to_owned(),
        ];
        let chance = chance
            .iter()
            .find(|path| self.has(path))
            .map(|path| self.scalable(path, 1.0))
            .transpose()?;
        let mut effect = Effect {
            id: self.record.name().to_owned(),
            source: self.record.source(),
            lasting,
            chance: chance.map_or(1.0, |figure| figure.value),
            changes: Vec::new(),
            modifiers: Vec::new(),
            value: None,
            tags: self.tags(),
        };
        self.add_modifiers(&mut effect)?;
        let is_unknown_component = |name: &String| {
            name.strip_suffix(COMPONENT).is_some_and(|kind| !KNOWN_COMPONENTS.contains(&kind))
        };
        let components = self.record.table().fields().into_iter().filter(is_unknown_component);
        let unread: Vec<String> = UNMODELLED
            .split_whitespace()
            .map(str::to_owned)
            .chain(components)
            .filter(|name| self.has(name))
            .collect();
        self.left_out.extend(unread.iter().map(|name| text!("its `{name}`", name)));
        Ok(effect)
    }

    fn lasting(&mut self, has_duration: bool) -> Result<Lasting, RowFault> {
        let ending = self.choice(
            "StackExpirationPolicy",
            &["ClearEntireStack", "RemoveSingleStackAndRefreshDuration", "RefreshDuration"],
        )?;
        let per = match self
            .choice("StackingType", &["None", "AggregateBySource", "AggregateByTarget"])?
        {
            "None" => "application",
            "AggregateBySource" => "source",
            _ => "holder",
        };
        let (limit, stacks) = (self.scalable("StackLimitCount", 0.0)?.value, per != "application");
        let runs_out = has_duration && !(stacks && ending == "RefreshDuration");
        Ok(Lasting {
            duration: runs_out.then(|| self.magnitude("DurationMagnitude")).transpose()?,
            period: Some(self.scalable("Period", 0.0)?).filter(|period| period.value > 0.0),
            runs_as_applied: self.scalable("bExecutePeriodicEffectOnApplication", 1.0)?.value
                != 0.0,
            per,
            most_stacks: if limit < 1.0 { u16::MAX } else { limit as u16 },
            restarts_duration: self.choice(
                "StackDurationRefreshPolicy",
                &["RefreshOnSuccessfulApplication", "NeverRefresh"],
            )? != "NeverRefresh",
            restarts_ticks: self.choice(
                "StackPeriodResetPolicy",
                &["ResetOnSuccessfulApplication", "NeverReset"],
            )? != "NeverReset",
            loses_one_stack: stacks && ending == "RemoveSingleStackAndRefreshDuration",
        })
    }

    /// Whether a field is there, and is not an empty list.
    fn has(&self, path: &str) -> bool {
        self.record
            .field(path)
            .is_some_and(|field| field.as_array().is_none_or(|items| !items.is_empty()))
    }

    /// The first of `choices` is Unreal's default.
    fn choice(&self, path: &str, choices: &[&'static str]) -> Result<&'static str, RowFault> {
        let Some(text) = self.record.field(path).as_ref().and_then(value::text) else {
            return Ok(choices[0]);
        };
        choices.iter().copied().find(|own| own.eq_ignore_ascii_case(&text)).ok_or_else(|| {
            let remedy = text!("a gameplay effect has one of {list} there; map any other asset to `statuses` yourself", list = choices.join(", "));
            RowFault::new("unknown-choice", text!("its `{path}` is `{text}`", path, text), remedy)
        })
    }

    /// A number or a `ScalableFloat`.
    fn scalable(&self, path: &str, default: f64) -> Result<Figure, RowFault> {
        let lacks_value = |field: Value| field.is_object() && value::get(&field, "Value").is_none();
        if !self.has(path) || self.record.field(path).is_some_and(lacks_value) {
            return Ok(default.into());
        }
        Ok(Figure { value: self.record.number(path)?, source: Some(self.record.source_of(path)) })
    }
}
