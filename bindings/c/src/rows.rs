//! A pack's rows: their ids, names and labels.

use std::ffi::c_char;

use num_enum::TryFromPrimitive;
use sonmat_diagnostics::suggest;
use sonmat_engine::Id;

use crate::error::{Done, Error, Failure};
use crate::pack::Pack;
use crate::raw::{Code, Out, Text, text};
use crate::values::{CueId, HitRuleId, SkillId, engine_id};

/// A list in a pack, whose rows have the ids from 1 to its count.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, TryFromPrimitive)]
pub enum Table {
    #[default]
    None = 0,
    Units = 1,
    Skills = 2,
    Statuses = 3,
    Stats = 4,
    Resources = 5,
    Triggers = 6,
    Signals = 7,
    HitRules = 8,
    Shapes = 9,
    Projectiles = 10,
    Shakes = 11,
    /// The effects table.
    Cues = 12,
}

/// A language of labels.
#[repr(u32)]
#[derive(Clone, Copy, TryFromPrimitive)]
pub enum Language {
    /// English, or the data's own language.
    English = 0,
    /// Korean, where the row has it.
    Korean = 1,
}

impl Table {
    fn name(self, pack: &sonmat::Pack, index: usize) -> Option<&str> {
        let (rules, blank) = (&pack.compiled().rules, pack.compiled().blank);
        Some(match self {
            Self::None => return None,
            // The blank unit comes last, and is no row of the table.
            Self::Units => &rules.units.get(index).filter(|_| index != blank.index())?.id,
            Self::Skills => &rules.skills.get(index)?.id,
            Self::Statuses => &rules.statuses.get(index)?.id,
            Self::Stats => &rules.stats.get(index)?.id,
            Self::Resources => &rules.resources.get(index)?.id,
            Self::Triggers => &rules.triggers.get(index)?.id,
            Self::Signals => rules.signals.get(index)?,
            Self::HitRules => &rules.hit_rules.get(index)?.id,
            Self::Shapes => &rules.shapes.get(index)?.id,
            Self::Projectiles => &rules.projectiles.get(index)?.id,
            Self::Shakes => &rules.shakes.get(index)?.id,
            Self::Cues => &rules.cues.get(index)?.id,
        })
    }

    fn names(self, pack: &sonmat::Pack) -> impl Iterator<Item = &str> {
        (0..).map_while(move |index| self.name(pack, index))
    }

    fn name_of(self, pack: &sonmat::Pack, id: u32) -> Done<&str> {
        let missing = || Failure::not_found(format!("the pack has no row {id} in {self:?}"));
        self.name(pack, id.wrapping_sub(1) as usize).ok_or_else(missing)
    }

    /// The engine's id for a row, which is safe to index with.
    pub fn row<I: Id>(self, pack: &sonmat::Pack, id: u32) -> Done<I> {
        self.name_of(pack, id).map(|_| engine_id(id))
    }
}

fn read_language(language: &Code<Language>) -> Done<sonmat::Language> {
    Ok(match language.read("language")? {
        Language::English => sonmat::Language::English,
        Language::Korean => sonmat::Language::Korean,
    })
}

/// The number of rows in a table.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_count(pack: Pack, table: Code<Table>, result: Out<u32>) -> Error {
    result.give(|| Ok(table.read("table")?.names(&*pack.get()?).count() as u32))
}

/// The id of the row with a name, such as `slash`. It is a search, so keep the answer.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_find(
    pack: Pack,
    table: Code<Table>,
    name: Text,
    result: Out<u32>,
) -> Error {
    result.give(|| {
        let (pack, table, name) = (pack.get()?, table.read("table")?, name.read("name")?);
        let index = match table {
            Table::Stats => pack.stat(name).map(Id::index),
            Table::Resources => pack.resource(name).map(Id::index),
            Table::Signals => pack.signal(name).map(Id::index),
            _ => table.names(&pack).position(|own| own == name),
        };
        index.map(|index| index as u32 + 1).ok_or_else(|| {
            let remedy = suggest(name, table.names(&pack)).english();
            Failure::not_found(format!("the pack has no `{name}` in {table:?}; {remedy}"))
        })
    })
}

/// A row's name: what its `id` column has.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_name(
    pack: Pack,
    table: Code<Table>,
    id: u32,
    buffer: Out<c_char>,
    capacity: usize,
    size: Out<usize>,
) -> Error {
    text(buffer, capacity, size, |write| table.read("table")?.name_of(&*pack.get()?, id).map(write))
}

/// What players call a unit, a skill or a status. Any other row gives its name.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_label(
    pack: Pack,
    table: Code<Table>,
    id: u32,
    language: Code<Language>,
    buffer: Out<c_char>,
    capacity: usize,
    size: Out<usize>,
) -> Error {
    text(buffer, capacity, size, |write| {
        let (pack, table, language) =
            (pack.get()?, table.read("table")?, read_language(&language)?);
        let (name, inner) = (table.name_of(&pack, id)?, pack.compiled());
        write(match table {
            Table::Units => inner.units[engine_id(id)].name.get(language),
            Table::Skills => inner.skills[engine_id(id)].name.get(language),
            Table::Statuses => inner.status_names[engine_id(id)].get(language),
            _ => name,
        });
        Ok(())
    })
}

/// A skill's description, which may be empty.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_description(
    pack: Pack,
    skill: SkillId,
    language: Code<Language>,
    buffer: Out<c_char>,
    capacity: usize,
    size: Out<usize>,
) -> Error {
    text(buffer, capacity, size, |write| {
        let pack = pack.get()?;
        let skill = &pack.compiled().skills[Table::Skills.row(&pack, skill)?];
        read_language(&language).map(|language| write(skill.description.get(language)))
    })
}

/// What the host's own assets call an animation, an effect or a sound.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_asset(
    pack: Pack,
    cue: CueId,
    buffer: Out<c_char>,
    capacity: usize,
    size: Out<usize>,
) -> Error {
    text(buffer, capacity, size, |write| {
        let pack = pack.get()?;
        Table::Cues.row(&pack, cue).map(|cue| write(&pack.cue(cue).asset))
    })
}

/// The name of a step of a hit rule, counted from 0 as events have it.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_step_name(
    pack: Pack,
    rule: HitRuleId,
    step: u32,
    buffer: Out<c_char>,
    capacity: usize,
    size: Out<usize>,
) -> Error {
    text(buffer, capacity, size, |write| {
        let pack = pack.get()?;
        let rule = &pack.compiled().rules.hit_rules[Table::HitRules.row(&pack, rule)?];
        let missing = || Failure::not_found(format!("`{}` has no step {step}", rule.id));
        rule.steps.get(step as usize).map(|step| write(&step.name)).ok_or_else(missing)
    })
}
