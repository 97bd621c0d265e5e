//! What a pack's own use of a stat says about how to show it to a player.

use serde::Serialize;
use sonmat::campaign::CampaignRules;
use sonmat::{ModifierKind, Pack, StatId, UnitKind};
use sonmat_engine::rules::{Formula, Modifier, Variable};

#[derive(Serialize)]
pub struct StatTraits {
    is_own: bool,
    is_share: bool,
    is_lower_better: bool,
}

/// For each stat in order. A pack with no campaign has none.
pub fn stat_traits(pack: &Pack, kind: UnitKind) -> Vec<StatTraits> {
    let Some(campaign) = &pack.content().settings else { return Vec::new() };
    let traits = |stat| {
        let usage = Usage { pack, campaign, kind, stat };
        StatTraits {
            is_own: usage.is_own(),
            is_share: usage.is_share(),
            is_lower_better: usage.is_lower_better(),
        }
    };
    pack.compiled().rules.stats.ids().map(traits).collect()
}

struct Usage<'p> {
    pack: &'p Pack,
    campaign: &'p CampaignRules,
    kind: UnitKind,
    stat: StatId,
}

impl Usage<'_> {
    /// Whether it belongs on this unit's sheet: it is not a reward, a stat that only other units have, or a constant that
    /// only their formulas read.
    fn is_own(&self) -> bool {
        let (units, campaign, stat) = (&self.pack.compiled().rules.units, self.campaign, self.stat);
        let is_read_by = |kind: UnitKind| units[kind].base.iter().any(|base| self.is_read_in(base));
        let is_setting = [campaign.level_stat, campaign.exp_to_next].contains(&stat)
            || [campaign.price_factor, campaign.drop_rate].contains(&Some(stat));
        if is_setting || is_read_by(self.kind) {
            return true;
        } else if [campaign.exp_reward, campaign.gold_reward].contains(&Some(stat)) {
            return false;
        }
        let own = self.base();
        let is_constant = own.as_constant().is_some()
            && units.iter().all(|unit| unit.base[stat].address() == own.address());
        let is_for_others =
            own.address().is_empty() || (is_constant && units.ids().any(is_read_by));
        !is_for_others || self.modifiers().next().is_some()
    }

    /// It lies between 0 and 1, the campaign takes it for a share, or the pack writes it as a percentage.
    fn is_share(&self) -> bool {
        let def = &self.pack.compiled().rules.stats[self.stat];
        let is_percentage = |formula: &Formula| {
            let number = self.text(formula).and_then(|text| {
                text.strip_suffix('%').and_then(|number| number.trim().parse::<f64>().ok())
            });
            number.is_some()
        };
        let mut added = self.modifiers().filter(|own| own.kind == ModifierKind::Flat);
        (def.max > 0.0 && def.max <= 1.0)
            || [self.campaign.price_factor, self.campaign.drop_rate].contains(&Some(self.stat))
            || is_percentage(self.base())
            || added.any(|own| is_percentage(&own.value))
    }

    /// It is a price factor or the EXP for a level, or a skill's time or cost is exactly this stat.
    fn is_lower_better(&self) -> bool {
        let rules = &self.pack.compiled().rules;
        let mut burdens = rules.skills.iter().flat_map(|skill| {
            let costs = skill.costs.iter().map(|(_, cost)| cost);
            [&skill.cast_time, &skill.duration, &skill.cooldown].into_iter().chain(costs)
        });
        let is_it = |formula: &Formula| {
            let is_name =
                |text: String| text.chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
            self.is_read_in(formula) && self.text(formula).is_some_and(is_name)
        };
        self.campaign.price_factor == Some(self.stat)
            || self.campaign.exp_to_next == self.stat
            || burdens.any(is_it)
    }

    fn base(&self) -> &Formula {
        &self.pack.compiled().rules.units[self.kind].base[self.stat]
    }

    fn modifiers(&self) -> impl Iterator<Item = &Modifier> {
        let statuses = self.pack.compiled().rules.statuses.iter();
        statuses.flat_map(|status| &status.modifiers).filter(|own| own.stat == self.stat)
    }

    fn is_read_in(&self, formula: &Formula) -> bool {
        let is_it = |read: &Variable| matches!(read, Variable::Stat(_, stat) if *stat == self.stat);
        formula.variables().iter().any(is_it)
    }

    fn text(&self, formula: &Formula) -> Option<String> {
        self.pack.compiled().draft.text(formula.address()).ok().flatten()
    }
}
