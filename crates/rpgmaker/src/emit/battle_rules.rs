//! The status that every battler holds: regeneration, counterattacks, magic reflection and TP.

use super::{BATTLER, Cells, Writer, on, on_any, product};
use crate::data::{Id, Trait};

/// Held during a counterattack, which is one blow whatever the Attack's repeats.
pub(super) const COUNTERING: &str = "countering";

impl Writer<'_> {
    /// Whether anything answers a skill by its kind of hit.
    pub(super) fn reads_hit_types(&self) -> bool {
        self.can_counter()
            || self.param("a", "mrf").is_some()
            || self.is_touched(Trait::FLAG, Trait::SUBSTITUTES)
    }

    pub(super) fn can_counter(&self) -> bool {
        self.param("a", "cnt").is_some() && !self.attacks().is_empty()
    }

    pub(super) fn write_battle_rules(&mut self) {
        let most_lost = if self.game.system.opt_slip_death { "b.hp" } else { "max(b.hp - 1, 0)" };
        let regained = [
            (
                "hp",
                self.param("b", "hrg")
                    .map(|rate| (format!("max(floor(b.max_hp * {rate}), -{most_lost})"), rate)),
            ),
            ("mp", self.param("b", "mrg").map(|rate| (format!("floor(b.max_mp * {rate})"), rate))),
            ("tp", self.param("b", "trg").map(|rate| (format!("floor(b.max_tp * {rate})"), rate))),
        ];
        let tick = |(resource, own): (&str, Option<(String, String)>)| {
            own.map(|(amount, rate)| Cells::gain(resource, amount, "target").with("if", rate))
        };
        let ticks: Vec<Cells> = regained.into_iter().filter_map(tick).collect();
        let row = Cells::of(BATTLER)
            .with("name", "Battle rules")
            .with("name_ko", "전투 규칙")
            .with("persists", "yes");
        self.add("statuses", row.with("period", if ticks.is_empty() { "" } else { "1" }));
        self.add_numbered("actions", "regenerate", &[("status", BATTLER), ("at", "tick")], ticks);
        if self.can_counter() {
            self.add(
                "statuses",
                Cells::of(COUNTERING).with("name", "Counterattack").with("name_ko", "반격"),
            );
            let blow = |id: Id| {
                Cells::action("cast", format!("skill_{id}"), "target").only_if([self.is_attack(id)])
            };
            let mut actions = vec![
                Cells::action("negate", "", "self"),
                Cells::action("apply", COUNTERING, "self"),
            ];
            actions.extend(
                self.attacks()
                    .into_iter()
                    .map(blow)
                    .chain([Cells::action("remove", COUNTERING, "self")]),
            );
            let holds = "a.cnt > 0 and skill.hit_type == 1 and not a.stuck and chance(a.cnt)";
            self.add_trigger(BATTLER, "counter", on("targeted").with("if", holds), actions);
        }
        if self.param("a", "mrf").is_some() {
            let holds = "a.mrf > 0 and skill.hit_type == 2 and chance(a.mrf)";
            self.add_trigger(
                BATTLER,
                "reflect",
                on("targeted").with("if", holds),
                [Cells::action("redirect", "", "target")],
            );
        }
        if self.uses_tp {
            let gain = |amount: String| [Cells::gain("tp", amount, "self")];
            let is_fresh =
                self.read("a", Trait::FLAG, Trait::KEEPS_TP).map(|keeps| format!("not {keeps}"));
            self.add_trigger(
                BATTLER,
                "start",
                on("battle_start").only_if([is_fresh]),
                gain("floor(random() * 25)".to_owned()),
            );
            let charge =
                product([Some("50 * damage / a.max_hp".to_owned()), self.param("a", "tcr")]);
            self.add_trigger(
                BATTLER,
                "charge",
                on_any("hit_taken"),
                gain(format!("floor({charge})")),
            );
        }
    }
}
