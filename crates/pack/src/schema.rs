//! The tables that a pack can have, and their columns.

use sonmat_diagnostics::Text;
use sonmat_tables::same_column;

pub(crate) const UNITS: &str = "units";
/// Another name for the table of units.
pub(crate) const SPECIES: &str = "species";
pub(crate) const SKILLS: &str = "skills";
pub(crate) const ACTIONS: &str = "actions";
pub(crate) const STATUSES: &str = "statuses";
pub(crate) const MODIFIERS: &str = "modifiers";
pub(crate) const TRIGGERS: &str = "triggers";
pub(crate) const TAGS: &str = "tags";
pub(crate) const SELECTORS: &str = "selectors";
pub(crate) const POLICIES: &str = "policies";
pub(crate) const TEAMS: &str = "teams";
pub(crate) const MEMBERS: &str = "members";
pub(crate) const STAGES: &str = "stages";
pub(crate) const SHAPES: &str = "shapes";
pub(crate) const PROJECTILES: &str = "projectiles";
pub(crate) const SHAKES: &str = "shakes";
pub(crate) const EFFECTS: &str = "effects";
pub(crate) const SOURCES: &str = "sources";
pub(crate) const ELEMENTS: &str = "elements";
pub(crate) const CHART: &str = "chart";
pub(crate) const ITEMS: &str = "items";
pub(crate) const ENCOUNTERS: &str = "encounters";
pub(crate) const TRAINERS: &str = "trainers";
pub(crate) const PARTIES: &str = "parties";
pub(crate) const NPCS: &str = "npcs";
pub(crate) const QUESTS: &str = "quests";
pub(crate) const OBJECTIVES: &str = "objectives";
pub(crate) const MAPS: &str = "maps";

/// The tables that no battle reads.
pub(crate) const OUTSIDE_BATTLE: &[&str] =
    &[SOURCES, STAGES, ITEMS, ENCOUNTERS, TRAINERS, PARTIES, NPCS, QUESTS, OBJECTIVES, MAPS];

/// Tables that need no `id`. A row's id is then these two cells with `:` between, where `#` is a running number.
pub(crate) const NATURAL_KEYS: &[(&str, [&str; 2])] = &[
    (CHART, ["attack", "defence"]),
    (PARTIES, ["trainer", "slot"]),
    (ENCOUNTERS, ["area", "#"]),
    (MEMBERS, ["team", "#"]),
];

/// Tables whose rows belong to a row of another, with the columns that can name it.
const OWNED: &[(&str, &str)] = &[
    (ACTIONS, "skill status trigger projectile after"),
    (MODIFIERS, "status"),
    (TRIGGERS, "status"),
    (POLICIES, "policy"),
    (OBJECTIVES, "quest"),
];

/// Starts the name of a skill's column for what it costs in one resource.
pub(crate) const COST_PREFIX: &str = "cost_";

/// The columns that hold prose, in whichever table has them. No rule reads them.
pub(crate) const PROSE_COLUMNS: &[&str] =
    &["name", "name_ko", "description", "description_ko", "notes", "notes_ko"];
/// The columns that hold lists, where `101,102` is two ids and not one number.
pub(crate) const LIST_COLUMNS: &str = "skills statuses inherits elements tags from units waves species levels drops items sells after pool slots grants seals";

/// Units, teams, members and skills may have further columns: stats, costs and a skill's own values.
const TABLES: &[(&str, &str)] = &[
    (
        UNITS,
        "id name name_ko skills statuses policy inherits role ranked basic ultimate ultimate_after notes notes_ko \
         utility utility_control utility_survival utility_mobility utility_team elements stage evolves_to evolves_at",
    ),
    (
        SKILLS,
        "id name name_ko description description_ko hit cast_time duration cancel_at cooldown cooldown_starts charges requires range \
         follow_up follow_up_window use attack weapon evidence evidence_notify hits_assumed hold unused_cancel_at element priority tier \
         legal_targets cooldown_clock takes_turn walk_share",
    ),
    (
        ACTIONS,
        "id skill status trigger projectile after at do what target shape amount duration limit value times if",
    ),
    (
        STATUSES,
        "id name name_ko duration period partial_tick stacking restarts max_stacks snapshot clock stuns tags \
         per value absorbs persists grants seals policy",
    ),
    (MODIFIERS, "id status stat kind value"),
    (TRIGGERS, "id status on signal watch skills statuses from if"),
    (TAGS, "id lands duration memory"),
    (SELECTORS, "id from life where order weight take repeats shape centre"),
    (POLICIES, "id policy skill move range target once weight spread if"),
    (TEAMS, "id units waves level"),
    (MEMBERS, "id team unit wave count level"),
    (
        STAGES,
        "id name name_ko against level size slots pool policy least_clear_rate most_clear_rate",
    ),
    (SHAPES, "id kind radius angle length width offset"),
    (PROJECTILES, "id speed radius life homing pierce spread"),
    (SHAKES, "id strength duration frequency"),
    (EFFECTS, "id kind asset hand fade ripple frequency count interval"),
    (SOURCES, "id file line cell table row field scale offset whole"),
    (ELEMENTS, "id name name_ko same_as"),
    (CHART, "id attack defence multiplier"),
    (ITEMS, "id name name_ko description description_ko price skill equips slot"),
    (ENCOUNTERS, "id area species levels weight drops"),
    (
        TRAINERS,
        "id name name_ko sprite before before_ko after after_ko policy level gold items exp_multiplier",
    ),
    (PARTIES, "id trainer slot species level"),
    (NPCS, "id name name_ko sprite lines lines_ko heals sells"),
    (
        QUESTS,
        "id name name_ko description description_ko giver after offer offer_ko thanks thanks_ko gold exp items gift gift_level ends",
    ),
    (OBJECTIVES, "id quest do what count"),
    (MAPS, "id name name_ko file terrain encounter_rate"),
];

pub(crate) fn table_names() -> impl Iterator<Item = &'static str> + Clone {
    TABLES.iter().map(|(name, _)| *name)
}

/// The names that a manifest may give its tables.
pub(crate) fn spellings() -> impl Iterator<Item = &'static str> + Clone {
    table_names().chain([SPECIES])
}

/// Which of [`table_names`] a manifest's name means.
pub(crate) fn meaning(table: &str) -> &str {
    if table == SPECIES { UNITS } else { table }
}

pub(crate) fn columns(table: &str) -> impl Iterator<Item = &'static str> {
    TABLES
        .iter()
        .filter(move |(name, _)| *name == meaning(table))
        .flat_map(|(_, columns)| columns.split_whitespace())
}

pub(crate) fn is_fixed_column(table: &str, column: &str) -> bool {
    columns(table).any(|known| same_column(known, column))
}

pub(crate) fn is_comment(column: &str) -> bool {
    column.is_empty() || column.starts_with(['#', '_']) || column.starts_with("//")
}

/// A header as formulas name it.
pub(crate) fn normalise(column: &str) -> String {
    column.to_ascii_lowercase().replace(' ', "_")
}

/// Whether the units table gives this column a meaning of its own, so that no stat can have its name.
pub fn is_unit_column(column: &str) -> bool {
    is_fixed_column(UNITS, column)
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// A name or a description.
    Prose,
    /// Ids, with `;` between them.
    List,
    /// A number, a formula, an id or a word.
    Value,
}

/// What a column of a table holds.
pub fn holds(table: &str, column: &str) -> Holds {
    let is_column = |known: &str| same_column(known, column);
    match is_fixed_column(table, column) {
        true if PROSE_COLUMNS.iter().copied().any(is_column) => Holds::Prose,
        true if LIST_COLUMNS.split_whitespace().any(is_column) => Holds::List,
        _ => Holds::Value,
    }
}

/// The table that a manifest means by a name, or else a remedy.
pub fn table_named(name: &str) -> Result<&'static str, Text> {
    spellings()
        .find(|known| *known == name)
        .ok_or_else(|| sonmat_diagnostics::suggest(name, spellings()))
}

/// The two cells that make the id of a row which needs no `id` column. Without the second, a running number takes its place.
pub fn natural_id<'c>(
    table: &str,
    cell: impl Fn(&str) -> Option<&'c str>,
) -> Option<(&'c str, Option<&'c str>)> {
    if let Some((_, [first, second])) = NATURAL_KEYS.iter().find(|(known, _)| *known == table) {
        return Some((cell(first).unwrap_or_default(), cell(second)));
    }
    let (_, owners) = OWNED.iter().find(|(known, _)| *known == table)?;
    Some((owners.split_whitespace().find_map(cell).unwrap_or_default(), None))
}
