//! The storage that a battle sets aside, so that playing never allocates. It goes by what the fighters can reach.

use crate::Setup;
use crate::rules::{Effect, Per, Row, Rules};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Room {
    /// What one unit can come to hold.
    pub slots: usize,
    pub instances: usize,
    pub passives: usize,
    pub snapshots: usize,
    pub listeners: usize,
    /// What the whole battle can come to hold.
    pub kinds: usize,
    pub summons: usize,
    pub shots: usize,
}

impl Room {
    pub fn of_rows(rules: &Rules, rows: impl Iterator<Item = Row>) -> Self {
        let (mut room, mut most_skills) = (Self::default(), 0);
        // The most that one more instance can add, of the statuses that a unit can hold several times.
        let mut repeat = Self::default();
        for row in rows {
            match row {
                Row::Unit(kind) => {
                    let def = &rules.units[kind];
                    room.kinds += 1;
                    room.passives = room.passives.max(def.statuses.len());
                    most_skills = def.skills.len().max(most_skills);
                }
                Row::Skill(_) => {}
                Row::Status(status) => {
                    let def = &rules.statuses[status];
                    let (snapshots, listeners) =
                        (usize::from(def.snapshots), def.links.triggers.len());
                    room.slots += def.grants.len();
                    room.instances += 1;
                    room.snapshots += snapshots;
                    room.listeners += listeners;
                    if def.per != Per::Holder {
                        repeat.instances = 1;
                        repeat.snapshots = repeat.snapshots.max(snapshots);
                        repeat.listeners = repeat.listeners.max(listeners);
                    }
                }
                Row::Projectile(_) => room.shots = rules.limits.projectiles as usize,
            }
            let mut has_summons = false;
            rules.actions_of(row, |action| {
                has_summons |= matches!(action.effect, Effect::Summon { .. })
            });
            room.summons = if has_summons { rules.limits.summons.into() } else { room.summons };
        }
        let repeats = usize::from(rules.limits.instances);
        Self {
            slots: room.slots + most_skills,
            instances: room.instances + repeat.instances * repeats,
            snapshots: room.snapshots + repeat.snapshots * repeats,
            listeners: room.listeners + repeat.listeners * repeats,
            ..room
        }
    }

    /// A host that spawns can bring in any row. Any host can apply a few statuses that no fighter would.
    pub fn of_battle(rules: &Rules, setup: &Setup) -> Self {
        let whole = rules.links.room;
        let mut room = if setup.is_endless || setup.room > 0 {
            whole
        } else {
            let rows = setup.fighters.iter().flat_map(|fighter| {
                let statuses = fighter.statuses.iter().flatten().copied().map(Row::Status);
                statuses
                    .chain(fighter.granted.iter().copied().map(Row::Skill))
                    .chain([Row::Unit(fighter.kind)])
            });
            let own = Self::of_rows(rules, rules.reachable(rows).into_iter());
            let with_slack =
                |own: usize, whole: usize| whole.min(own + usize::from(rules.limits.instances));
            Self {
                slots: with_slack(own.slots, whole.slots),
                instances: with_slack(own.instances, whole.instances),
                snapshots: with_slack(own.snapshots, whole.snapshots),
                listeners: with_slack(own.listeners, whole.listeners),
                ..own
            }
        };
        room.slots += setup.fighters.iter().map(|fighter| fighter.granted.len()).max().unwrap_or(0);
        room.shots = match setup.space(rules) {
            Some(_) if setup.host_detects_hits => rules.limits.projectiles as usize,
            Some(_) => room.shots,
            None => 0,
        };
        room
    }

    /// The units that there can be at once.
    pub fn places(&self, setup: &Setup) -> usize {
        setup.fighters.len() + self.summons + usize::from(setup.room)
    }
}
