//! A skill's hit rule: whether it lands, and the game's steps from its formula to its damage.

use std::collections::BTreeSet;

use super::{Writer, all, any, chance, number, product};
use crate::data::{Damage, Id, Skill, Trait};
use crate::formula::Translation;

/// The rule of a skill that cannot fail, and has no damage.
const SURE: &str = "sure";
/// The attack element of an actor with no weapon.
const BARE_HANDS: Id = 1;

impl Writer<'_> {
    /// Writes a skill's hit rule, and returns the rule's id.
    pub(super) fn hit_rule(
        &mut self,
        id: &str,
        skill: &Skill,
        translation: &Translation,
    ) -> String {
        let (is_physical, is_magical) = (skill.is_physical(), skill.is_magical());
        let aim = product([
            Some(number(skill.success_rate / 100.0)),
            is_physical.then(|| "a.hit".to_owned()),
        ]);
        let evasion = self
            .param("b", "eva")
            .filter(|_| is_physical)
            .or(self.param("b", "mev").filter(|_| is_magical));
        let lands = all([chance(aim), evasion.map(|rate| format!("not chance({rate})"))]);
        let mut steps: Vec<(String, String)> =
            (!lands.is_empty()).then(|| ("lands".to_owned(), lands)).into_iter().collect();
        let id = if steps.is_empty() && skill.damage.kind == Damage::NONE { SURE } else { id };
        steps.extend(translation.steps.iter().cloned());
        steps.extend(
            self.damage(skill, translation).into_iter().map(|(name, text)| (name.to_owned(), text)),
        );
        let rule: toml::Table = steps.into_iter().map(|(name, text)| (name, text.into())).collect();
        self.hit_rules.insert(id.to_owned(), rule.into());
        id.to_owned()
    }

    fn damage(&mut self, skill: &Skill, translation: &Translation) -> Vec<(&'static str, String)> {
        let damage = &skill.damage;
        if damage.kind == Damage::NONE {
            return vec![("damage", "0".to_owned())];
        }
        let mut steps = vec![("formula", translation.value.clone())];
        let element =
            self.element_rate(damage.element_id).map(|rate| steps.push(("element", rate)));
        let critical = damage
            .critical
            .then(|| steps.push(("critical", "chance(a.cri * (1 - b.cev))".to_owned())));
        let scaled = product([
            Some("formula".to_owned()),
            element.map(|()| "element".to_owned()),
            self.param("b", "pdr").filter(|_| skill.is_physical()),
            self.param("b", "mdr").filter(|_| skill.is_magical()),
            self.param("b", "rec").filter(|_| damage.is_recovery()),
            critical.map(|()| "if(critical, 3, 1)".to_owned()),
        ]);
        steps.push(("scaled", scaled));
        let mut amount = "scaled".to_owned();
        if damage.variance > 0.0 {
            steps.push(("spread", format!("floor(scaled * {} / 100)", number(damage.variance))));
            steps.push((
                "varied",
                "scaled + floor(random() * (spread + 1)) + floor(random() * (spread + 1)) - spread"
                    .to_owned(),
            ));
            amount = "varied".to_owned();
        }
        if self.is_touched(Trait::FLAG, Trait::GUARDS) && !damage.is_recovery() {
            amount += " / if(b.guards and not b.stuck, 2 * max(b.grd, 0.001), 1)";
        }
        let whole = match damage.kind {
            // The game rounds recovery as negative damage, so a half goes toward 0.
            _ if damage.is_recovery() => format!("ceil({amount} - 0.5)"),
            Damage::HP => format!("round({amount})"),
            Damage::HP_DRAIN => format!("min(round({amount}), b.hp)"),
            _ => format!("min(round({amount}), b.mp)"),
        };
        steps.push(("damage", whole));
        steps
    }

    /// An attack goes by the one of its elements that does the most.
    fn element_rate(&mut self, element: i64) -> Option<String> {
        if let Ok(element) = Id::try_from(element) {
            return self.read("b", Trait::ELEMENT_RATE, element);
        }
        self.touched_ids(Trait::ELEMENT_RATE).first()?;
        self.stats.extend([("armed".to_owned(), 0), (format!("attack_element_{BARE_HANDS}"), 0)]);
        let elements: BTreeSet<Id> =
            self.touched_ids(Trait::ATTACK_ELEMENT).into_iter().chain([BARE_HANDS]).collect();
        let has = |id: &Id| match *id {
            BARE_HANDS => format!("a.attack_element_{id} or a.is_actor and not a.armed"),
            _ => format!("a.attack_element_{id}"),
        };
        let rate = |id: &Id| {
            format!(
                "if({}, {}, 0)",
                has(id),
                self.read("b", Trait::ELEMENT_RATE, *id).unwrap_or("1".to_owned())
            )
        };
        let (rates, kinds): (Vec<String>, Vec<String>) =
            elements.iter().map(|id| (rate(id), has(id))).unzip();
        Some(format!("if({}, max(0, {}), 1)", any(&kinds), rates.join(", ")))
    }
}
