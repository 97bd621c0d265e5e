//! States and buffs, as statuses.

use super::{Cells, Writer, chance, number, on, on_any};
use crate::data::{DEATH, Effect, Id, PARAMS, Row, State, Trait};

/// Lasts for the rest of a round. A battler that a state restricts loses the actions that it had chosen.
const REELING: &str = "reeling";
/// The policy of a battler that has lost control.
pub(super) const FRENZY: &str = "frenzy";
const CANNOT_MOVE: u8 = 4;
/// The HP that an immortal battler keeps in place of 0, at which Sonmat would fell it.
const NO_HEALTH: &str = "0.000001";

impl Writer<'_> {
    /// What ends "after acting" is given one more round, and is taken off as its holder's turn in that round ends.
    fn end_after_acting(&mut self, id: &str) {
        let is_due = on("turn_end").with("if", format!("a.remaining.{id} <= 1"));
        self.add_trigger(id, "lapse", is_due, [Cells::action("remove", id, "self")]);
    }

    /// Whether a state needs a marker once damage has removed it: in MV, the same blow cannot apply it again.
    pub(super) fn blocks_reapplying(&self, state: Id) -> bool {
        let adds_it = |skill: &Id| {
            let (skill, is_by_attack) =
                (&self.game.skills[skill].data, self.is_touched(Trait::ATTACK_STATE, state));
            let adds = |own: &Effect| {
                own.code == Effect::ADD_STATE
                    && (own.data_id == state || (own.data_id == 0 && is_by_attack))
            };
            skill.damage.takes_hp() && skill.effects.iter().any(adds)
        };
        !self.game.system.is_mz()
            && self.game.states[&state].data.remove_by_damage
            && self.skills.keys().any(adds_it)
    }

    /// Writes a state's actions and triggers, and gives `cells` with the state's columns added.
    pub(super) fn state(&mut self, id: &str, row: &Row<State>, mut cells: Cells) -> Cells {
        let state = &row.data;
        let (least, more) = (state.min_turns.max(1.0), state.max_turns - state.min_turns);
        if let timing @ 1..=2 = state.auto_removal_timing {
            let drawn = if more > 0.0 {
                format!(" + floor(random() * {})", number(more + 1.0))
            } else {
                String::new()
            };
            cells = cells.with("duration", number(least + f64::from(timing == 1)) + &drawn);
        }
        if state.auto_removal_timing == 1 {
            self.end_after_acting(id);
        }
        if self.stats.contains_key("states") {
            self.add_flag(id, "states");
        }
        if state.remove_by_damage {
            self.end_by_damage(id, row);
        }
        let resisted = state
            .traits
            .iter()
            .filter(|own| own.code == Trait::STATE_RESIST && self.is_state(own.data_id));
        let mut on_apply: Vec<Cells> = resisted
            .map(|own| Cells::action("remove", format!("state_{}", own.data_id), "target"))
            .collect();
        if state.restriction > 0 {
            self.add_flag(id, "restricted");
            self.add_flag(
                id,
                &if state.restriction >= CANNOT_MOVE {
                    "stuck".to_owned()
                } else {
                    format!("confusion_{}", state.restriction)
                },
            );
            // The second stack tells a state that is renewed from one that has just come.
            on_apply.push(
                Cells::action("apply", REELING, "target")
                    .with("if", "b.restricted == 1 and stacks == 1"),
            );
            cells = cells.with("stacking", "add").with("max_stacks", 2);
            cells = match state.restriction < CANNOT_MOVE && !self.attacks().is_empty() {
                true => cells.with("policy", FRENZY),
                false => cells.with("stuns", "yes"),
            };
        }
        self.add_numbered(
            "actions",
            &format!("{id}_apply"),
            &[("status", id), ("at", "apply")],
            on_apply,
        );
        cells
    }

    pub(super) fn is_state(&self, id: Id) -> bool {
        id != DEATH && self.game.states.contains_key(&id)
    }

    fn end_by_damage(&mut self, id: &str, row: &Row<State>) {
        let mut actions = vec![Cells::action("remove", id, "self")];
        if self.blocks_reapplying(row.id) {
            let lost = format!("{id}_lost");
            self.add(
                "statuses",
                Cells::of(&lost).with("name", format!("({})", row.label())).with("duration", 1),
            );
            self.add_trigger(
                &lost,
                "forget",
                on_any("targeted"),
                [Cells::action("remove", &lost, "self")],
            );
            actions.push(Cells::action("apply", lost, "self"));
        }
        let holds =
            [Some("damage > 0".to_owned()), chance(number(row.data.chance_by_damage / 100.0))];
        self.add_trigger(id, "shake", on_any("hit_taken").only_if(holds), actions);
    }

    pub(super) fn substitute(&mut self, id: &str) {
        let trigger = on("targeted")
            .with("watch", "dying_friends")
            .with("if", "skill.hit_type != 0 and not a.stuck");
        self.add_trigger(id, "substitute", trigger, [Cells::action("redirect", "", "self")]);
    }

    /// A unit that resists the death state stays standing at 0 HP, and falls when it loses that resistance.
    pub(super) fn immortality(&mut self, id: &str) {
        self.add_trigger(
            id,
            "endure",
            on("before_fall"),
            [Cells::action("prevent_fall", "", "self").with("amount", NO_HEALTH)],
        );
        let fall = Cells::gain("hp", -1, "target")
            .with("if", format!("b.hp < 0.5 and not b.resists_{DEATH}"));
        self.add_numbered(
            "actions",
            &format!("{id}_end"),
            &[("status", id), ("at", "end")],
            [fall],
        );
    }

    pub(super) fn shared_statuses(&mut self) {
        self.add(
            "statuses",
            Cells::of(REELING)
                .with("name", "Reeling")
                .with("name_ko", "행동 취소")
                .with("duration", 1)
                .with("stuns", "yes"),
        );
        let fragile = self
            .game
            .states
            .values()
            .filter(|row| row.id != DEATH && row.data.remove_by_restriction);
        let removals: Vec<Cells> = fragile
            .map(|row| Cells::action("remove", format!("state_{}", row.id), "target"))
            .collect();
        self.add_numbered("actions", REELING, &[("status", REELING), ("at", "apply")], removals);
        for stat in PARAMS {
            for (kind, sign) in [("buff", "+"), ("debuff", "-")] {
                let (id, name) =
                    (format!("{kind}_{stat}"), format!("{}{sign}", stat.to_uppercase()));
                self.add(
                    "statuses",
                    Cells::of(&id).with("name", name).with("stacking", "add").with("max_stacks", 2),
                );
                self.add_modifier(
                    &id,
                    "rate",
                    (stat, "multiply"),
                    format!("1 {sign} 0.25 * stacks"),
                    None,
                );
                self.end_after_acting(&id);
            }
            let id = format!("growth_{stat}");
            let growth = Cells::of(&id)
                .with("name", format!("{}++", stat.to_uppercase()))
                .with("persists", "yes");
            self.add("statuses", growth.with("stacking", "add").with("max_stacks", u16::MAX));
            self.add_modifier(&id, "sum", (stat, "flat"), "stacks".to_owned(), None);
        }
    }
}
