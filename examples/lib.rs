//! The example packs as bytes. They are a crate of their own, since a package can hold only what is in its folder.

/// Each file's name and bytes.
pub type Example = &'static [(&'static str, &'static [u8])];

macro_rules! example {
    ($folder:literal: $($file:literal),*) => {
        &[$(($file, include_bytes!(concat!($folder, "/", $file)))),*]
    };
}

/// `examples/arena`
pub const ARENA: Example = example!("arena":
    "actions.csv", "effects.csv", "modifiers.csv", "policies.csv", "projectiles.csv", "shakes.csv",
    "shapes.csv", "skills.csv", "sonmat.toml", "statuses.csv", "teams.csv", "triggers.csv",
    "units.csv"
);

/// `examples/creatures`
pub const CREATURES: Example = example!("creatures":
    "actions.csv", "chart.csv", "elements.csv", "encounters.csv", "items.csv", "maps.csv",
    "maps/cave.tmx", "maps/forest.tmx", "maps/snowfield.tmx", "maps/temple.tmx", "maps/tiles.png",
    "maps/tiles.tsx", "maps/village.tmx", "maps/volcano.tmx", "modifiers.csv", "npcs.csv",
    "objectives.csv", "parties.csv", "quests.csv", "skills.csv", "sonmat.toml", "species.csv",
    "statuses.csv", "teams.csv", "trainers.csv", "triggers.csv"
);

/// `examples/duel`
pub const DUEL: Example = example!("duel":
    "sonmat.toml", "units.csv", "skills.csv"
);

/// `examples/editor`
pub const EDITOR: Example = example!("editor":
    "DT_Heroes.csv", "DT_Skills.csv", "AM_Combo.t3d", "AM_Cast.t3d"
);

/// `examples/gacha`
pub const GACHA: Example = example!("gacha":
    "actions.csv", "chart.csv", "modifiers.csv", "policies.csv", "selectors.csv", "skills.csv",
    "sonmat.toml", "statuses.csv", "tags.csv", "teams.csv", "triggers.csv", "units.csv"
);

/// `examples/horde`
pub const HORDE: Example = example!("horde":
    "actions.csv", "modifiers.csv", "projectiles.csv", "selectors.csv", "shapes.csv", "skills.csv",
    "sonmat.toml", "statuses.csv", "teams.csv", "triggers.csv", "units.csv"
);

/// `examples/idle`
pub const IDLE: Example = example!("idle":
    "actions.csv", "encounters.csv", "equipment.csv", "heroes.csv", "items.csv", "modifiers.csv",
    "monsters.csv", "policies.csv", "skills.csv", "sonmat.toml", "statuses.csv", "teams.csv"
);

/// `examples/raid`
pub const RAID: Example = example!("raid":
    "actions.csv", "bosses.csv", "gear.csv", "heroes.csv", "modifiers.csv", "policies.csv",
    "selectors.csv", "skills.csv", "sonmat.toml", "statuses.csv", "tags.csv", "teams.csv",
    "triggers.csv"
);

/// `examples/roster`
pub const ROSTER: Example = example!("roster":
    "profile.toml", "DataTable.json", "AnimMontage.json", "Blueprint.json"
);

/// `examples/sheets`
pub const SHEETS: Example = example!("sheets":
    "Buff.csv", "Hero.csv", "HeroSkill.csv", "HeroStat.csv", "Monster.csv", "Skill.csv", "Stage.csv",
    "StageWave.csv", "profile.toml"
);
