use super::{Action, Effect, Rules};

/// What a battle must have room for. It is worked out once, so that starting a battle does not walk the whole pack.
#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    pub(crate) summons: bool,
    pub(crate) slots: usize,
    pub(crate) snapshots: usize,
}

impl Rules {
    /// The rules with their [`Self::needs`] worked out.
    pub fn measured(self) -> Self {
        let needs = Needs {
            summons: self.actions().any(|action| matches!(action.effect, Effect::Summon { .. })),
            slots: self.units.iter().map(|unit| unit.skills.len()).max().unwrap_or(0),
            snapshots: self.statuses.iter().filter(|status| status.snapshot.is_some()).count(),
        };
        Self { needs, ..self }
    }

    fn actions(&self) -> impl Iterator<Item = &Action> {
        let of_skills =
            self.skills.iter().flat_map(|skill| &skill.timeline).map(|(_, action)| action);
        let of_statuses = self
            .statuses
            .iter()
            .flat_map(|status| [&status.on_apply, &status.on_tick, &status.on_expire]);
        let of_triggers = self.triggers.iter().map(|trigger| &trigger.actions);
        of_skills.chain(of_statuses.chain(of_triggers).flatten())
    }
}
