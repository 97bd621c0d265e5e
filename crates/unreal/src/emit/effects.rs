//! Gameplay effects as statuses, and the actions that apply them.

use indexmap::IndexSet;
use sonmat_pack::LIST_SEPARATOR;

use super::skills::moment;
use super::{Row, Writer, number};
use crate::kit::{Amount, Change, Effect, Lasting, Motion, is_within};
use crate::profile::DOT;

/// A pack can have 64 tags, and this leaves some for the profile's own statuses.
const MOST_TAGS: usize = 48;

impl Row {
    fn amount(self, column: &str, amount: &Amount) -> Self {
        match amount {
            Amount::Number(figure) => self.figure(column, figure),
            Amount::Formula(text) => self.with(column, text),
        }
    }

    /// With these conditions, and any that it has.
    fn only_if(mut self, conditions: &[String]) -> Self {
        let own = self.cells.extract_if(.., |(column, _)| column == "if").map(|(_, text)| text);
        let all: Vec<String> =
            own.filter(|text| !text.is_empty()).chain(conditions.iter().cloned()).collect();
        self.with("if", all.join(" and "))
    }

    fn change(self, change: &Change) -> Self {
        let (row, amount) = match change {
            Change::Damage(amount) => (self.with("do", "hit").with("what", DOT), amount),
            Change::Healing(amount) => (self.with("do", "heal"), amount),
            Change::Gain(resource, amount) => {
                return self.with("do", "gain").with("what", resource).amount("amount", amount);
            }
        };
        let is_formula = matches!(amount, Amount::Formula(_));
        row.amount("amount", amount)
            .maybe("if", is_formula.then(|| format!("{} > 0", amount.text())))
    }
}

impl Effect {
    /// An instant effect of several actions lands whole or not at all. So it becomes a status that lasts no time, whose
    /// conditions are checked once.
    fn needs_carrier(&self) -> bool {
        let tags = &self.tags;
        let may_fail = self.chance < 1.0 || !tags.required.is_empty() || !tags.ignored.is_empty();
        self.lasting.is_none() && may_fail && (self.changes.len() > 1 || !tags.removes.is_empty())
    }
}

impl Writer<'_> {
    pub(super) fn effect_statuses(&mut self) {
        let effects = &self.roster.effects;
        let all: IndexSet<&String> =
            effects.values().flat_map(|effect| &effect.tags.granted).collect();
        for (effect, lasting) in
            effects.values().filter_map(|effect| Some((effect, effect.lasting.as_ref()?)))
        {
            let tags = all
                .iter()
                .take(MOST_TAGS)
                .filter(|tag| effect.tags.granted.contains(tag))
                .map(|tag| tag.as_str());
            self.effect_status(effect, lasting, &tags.collect::<Vec<_>>().join(LIST_SEPARATOR));
        }
        effects.values().filter(|effect| effect.needs_carrier()).for_each(|own| self.carrier(own));
    }

    fn carrier(&mut self, effect: &Effect) {
        let (id, mut count) = (&effect.id, 0);
        let status = Row::new("statuses", id).sourced("", Some(&effect.source));
        self.add(status.with("per", "application").with("duration", 0));
        let action = || {
            count += 1;
            Row::new("actions", format!("{id}_apply{count}")).with("status", id).with("at", "apply")
        };
        self.instant_actions(effect, action).into_iter().for_each(|row| self.add(row));
    }

    /// What an instant effect does, each on a row from `action`.
    fn instant_actions(&self, effect: &Effect, mut action: impl FnMut() -> Row) -> Vec<Row> {
        let mut rows: Vec<Row> =
            effect.changes.iter().map(|change| action().change(change)).collect();
        let removed = self.removed_by(effect);
        rows.extend(removed.iter().map(|other| action().with("do", "remove").with("what", other)));
        rows
    }

    fn effect_status(&mut self, effect: &Effect, lasting: &Lasting, tags: &str) {
        let (id, stacks) = (&effect.id, lasting.per != "application");
        let runs_as_applied = lasting.period.is_some() && lasting.runs_as_applied;
        // Unreal executes a periodic effect on application only if that starts its period. A stack that does not is told
        // apart by the status's `value`, which the `apply` action then tests.
        let starts_ticks = if lasting.restarts_ticks {
            lasting.loses_one_stack.then(|| "1".to_owned())
        } else {
            Some(format!("not b.stacks.`{id}`"))
        };
        let starts_ticks = starts_ticks.filter(|_| runs_as_applied && stacks);
        let restarts = match (lasting.restarts_duration, lasting.restarts_ticks) {
            (true, true) => "both",
            (true, false) => "duration",
            (false, true) => "ticks",
            (false, false) => "neither",
        };
        let row = Row::new("statuses", id)
            .sourced("", Some(&effect.source))
            .with("per", lasting.per)
            .with("tags", tags);
        let row =
            lasting.duration.iter().fold(row, |row, duration| row.amount("duration", duration));
        let row = lasting.period.iter().fold(row, |row, period| row.time("period", period));
        self.add(
            row.when(stacks, |row| {
                row.with("stacking", "add")
                    .with("max_stacks", lasting.most_stacks)
                    .with("restarts", restarts)
            })
            .maybe("stuns", effect.tags.stuns.then_some(true))
            .maybe("value", starts_ticks.as_ref().or(effect.value.as_ref())),
        );
        for (place, modifier) in (1..).zip(&effect.modifiers) {
            let row = Row::new("modifiers", format!("{id}_{place}")).with("status", id);
            self.add(
                row.with("stat", &modifier.stat)
                    .with("kind", modifier.kind)
                    .amount("value", &modifier.value),
            );
        }
        let action = |name: String, at: &str| {
            Row::new("actions", format!("{id}_{name}")).with("status", id).with("at", at)
        };
        for (place, change) in (1..).zip(&effect.changes) {
            self.add(action(format!("tick{place}"), "tick").change(change));
            if runs_as_applied {
                let first = Vec::from_iter(starts_ticks.as_ref().map(|_| "value".to_owned()));
                self.add(action(format!("apply{place}"), "apply").change(change).only_if(&first));
            }
        }
        for other in self.removed_by(effect) {
            self.add(
                action(format!("removes_{other}"), "apply")
                    .with("do", "remove")
                    .with("what", other),
            );
        }
        if lasting.loses_one_stack && lasting.duration.is_some() {
            let again = action("again".to_owned(), "expire")
                .with("do", "apply")
                .with("what", id)
                .with("amount", "stacks - 1");
            self.add(again.with("if", "stacks > 1").maybe("value", starts_ticks.map(|_| 0)));
        }
    }

    fn removed_by(&self, effect: &Effect) -> Vec<String> {
        let is_removed = |other: &&Effect| {
            let mut tags = other.tags.granted.iter().chain(&other.tags.own);
            other.lasting.is_some()
                && other.id != effect.id
                && tags.any(|tag| effect.tags.removes.iter().any(|own| is_within(tag, own)))
        };
        let others = self.roster.effects.values().filter(|_| !effect.tags.removes.is_empty());
        others.filter(is_removed).map(|other| other.id.clone()).collect()
    }

    /// What must hold for an effect to land on `b`.
    fn conditions(&self, effect: &Effect) -> Vec<String> {
        let has = |tag: &String| {
            let grants = |other: &&Effect| {
                other.lasting.is_some() && other.tags.granted.iter().any(|own| is_within(own, tag))
            };
            let held: Vec<String> = self
                .roster
                .effects
                .values()
                .filter(grants)
                .map(|other| format!("b.stacks.`{}`", other.id))
                .collect();
            (!held.is_empty()).then(|| format!("({})", held.join(" or ")))
        };
        let required =
            effect.tags.required.iter().map(|tag| has(tag).unwrap_or_else(|| false.to_string()));
        let ignored = effect.tags.ignored.iter().filter_map(has).map(|held| format!("not {held}"));
        required
            .chain(ignored)
            .chain((effect.chance < 1.0).then(|| format!("chance({})", number(effect.chance))))
            .collect()
    }

    /// Whether what it puts on its target deals damage.
    pub(super) fn harms(&self, motion: &Motion) -> bool {
        let effects = motion.extras.effects.iter().filter_map(|name| self.roster.effect(name));
        effects.flat_map(|effect| &effect.changes).any(|change| matches!(change, Change::Damage(_)))
    }

    /// A target gets them if the first hit lands. With no hit, and on the user, they come as the skill ends.
    pub(super) fn apply_effects(&mut self, skill: &str, motion: &Motion) {
        let (roster, extras) = (self.roster, &motion.extras);
        let all = extras
            .effects
            .iter()
            .map(|name| (name, false))
            .chain(extras.self_effects.iter().map(|name| (name, true)));
        let end = moment(motion, motion.counted_cancel().unwrap_or(motion.duration.value));
        let mut count = 0;
        for (effect, is_own) in
            all.filter_map(|(name, is_own)| Some((roster.effect(name)?, is_own)))
        {
            let mut action = || {
                count += 1;
                let row = Row::new("actions", format!("{skill}_effect{count}"));
                match (is_own, motion.hits.is_empty()) {
                    (false, false) => {
                        row.with("after", format!("{skill}_hit1")).with("target", "target")
                    }
                    (false, true) if motion.hits_every_enemy => {
                        row.with("skill", skill).with("at", &end).with("target", "enemies")
                    }
                    _ => row
                        .with("skill", skill)
                        .with("at", &end)
                        .with("target", if is_own { "self" } else { "target" }),
                }
            };
            let rows: Vec<Row> = if effect.lasting.is_some() || effect.needs_carrier() {
                vec![action().with("do", "apply").with("what", &effect.id)]
            } else {
                self.instant_actions(effect, action)
            };
            let conditions = self.conditions(effect);
            rows.into_iter().for_each(|row| self.add(row.only_if(&conditions)));
        }
    }
}
