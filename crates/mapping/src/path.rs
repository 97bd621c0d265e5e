//! Following a dotted path into a field, through structs, maps, and lists that go by level.

use serde_json::Value;
use sonmat_diagnostics::{Text, text};

use crate::{Data, RowFault, folded};

/// The level at which a row is read.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub number: Option<f64>,
    /// The level of a list's first item.
    pub first: f64,
}

/// The value at a path.
#[derive(Default)]
pub struct Reached {
    /// The value.
    pub value: Value,
    /// With the index or key of each item that was chosen on the way.
    pub path: String,
    /// What was guessed on the way.
    pub guesses: Vec<Guess>,
}

/// A choice that the data did not settle.
pub enum Guess {
    /// A map has no entry for the level, and this lower one was taken.
    LowerLevel(f64),
    /// A list is shorter than the level, and its last item was taken.
    LastItem,
    /// A list of structs, whose name does not say so, was taken to have one for each level.
    ListOfLevels(String),
}

/// Parts of the names of lists that have an item for each level.
const LEVEL_WORDS: [&str; 7] = ["level", "lv", "rank", "tier", "grade", "upgrade", "레벨"];

/// Nothing where the field lacks the path. With `as_number`, a list or map at its end gives its item for the level too.
pub(crate) fn follow(
    data: &dyn Data,
    field: &Value,
    (name, rest): (&str, &str),
    level: Level,
    as_number: bool,
) -> Option<Result<Reached, RowFault>> {
    let reached = Reached { path: name.to_owned(), ..Reached::default() };
    Walk { data, level, reached, list: None }.run(field, rest, as_number).transpose()
}

struct Walk<'d> {
    data: &'d dyn Data,
    level: Level,
    reached: Reached,
    /// The path of a list of several items, of which the level chose one by its place.
    list: Option<String>,
}

impl Walk<'_> {
    fn run(
        mut self,
        mut field: &Value,
        rest: &str,
        as_number: bool,
    ) -> Result<Option<Reached>, RowFault> {
        let data = self.data;
        let mut steps = rest.split('.').filter(|step| !step.is_empty()).peekable();
        while let Some(step) = steps.next() {
            let is_in_items = || {
                (field.is_array() || by_level(data, field).is_some())
                    && members(data, field).iter().any(|item| data.member(item, step).is_some())
            };
            if named(data, field, step).is_none() && is_in_items() {
                field = self.item_for_level(field)?;
            }
            let Some((key, next)) = named(data, field, step) else { return Ok(None) };
            if as_number && steps.peek().is_none() {
                data.check_member(field, step, &self.reached.path)?;
            }
            field = next;
            self.reached.path += &format!(".{key}");
        }
        let is_list = field.as_array().is_some_and(|items| !items.is_empty());
        if as_number && (is_list || by_level(data, field).is_some()) {
            field = self.item_for_level(field)?;
        }
        if let Some(list) = self.list.filter(|_| as_number && data.is_curve(field)) {
            return Err(not_levels(&list, text!("items that have curves of their own"), "0"));
        }
        Ok((!field.is_null()).then(|| Reached { value: field.clone(), ..self.reached }))
    }

    fn item_for_level<'v>(&mut self, field: &'v Value) -> Result<&'v Value, RowFault> {
        let (key, item) = match by_level(self.data, field) {
            Some(entries) => self.entry_for_level(entries)?,
            None => {
                let index = self.index_for_level(field)?;
                (index.to_string(), &field[index])
            }
        };
        self.reached.path += &format!(".{key}");
        Ok(item)
    }

    fn entry_for_level<'v>(
        &mut self,
        entries: Vec<Entry<'v>>,
    ) -> Result<(String, &'v Value), RowFault> {
        let path = &self.reached.path;
        let level = self.level.number.ok_or_else(|| RowFault::no_level(path))?;
        let lower = entries.into_iter().filter(|entry| entry.level <= level);
        let entry = lower.max_by(|x, y| x.level.total_cmp(&y.level)).ok_or_else(|| {
            let what = text!("its `{path}` has no entry for level {level} or below", path, level);
            RowFault::new("out-of-range", what, text!("add one, or analyse another level"))
        })?;
        self.reached
            .guesses
            .extend((entry.level < level).then_some(Guess::LowerLevel(entry.level)));
        Ok((entry.key, entry.value))
    }

    fn index_for_level(&mut self, list: &Value) -> Result<usize, RowFault> {
        let (path, items) = (&self.reached.path, list.as_array().map_or(&[][..], Vec::as_slice));
        if let Some((key, _)) = self.data.entries(list).iter().flatten().next() {
            return Err(not_levels(path, text!("entries by name"), key));
        }
        if let Some((noun, names)) = self.data.named_items(items) {
            let example = names.into_iter().flatten().next().unwrap_or_else(|| "0".to_owned());
            return (items.len() == 1).then_some(0).ok_or_else(|| not_levels(path, noun, &example));
        }
        let level = self.level.number.ok_or_else(|| {
            RowFault::new(
                "not-a-number",
                text!("its `{path}` is a list, which is not a number", path),
                text!("correct the field, or name one item, as in `{path}.0`; if it goes by level, set `levels.level` in the profile", path),
            )
        })?;
        let index = (level - self.level.first).max(0.0) as usize;
        if items.len() > 1 {
            self.list = Some(path.clone());
            let says_level = {
                let name: Vec<u8> = folded(path).collect();
                LEVEL_WORDS
                    .iter()
                    .any(|word| name.windows(word.len()).any(|part| part == word.as_bytes()))
            };
            if !says_level && items.iter().any(Value::is_object) {
                self.reached.guesses.push(Guess::ListOfLevels(path.clone()));
            }
        }
        self.reached.guesses.extend((index >= items.len()).then_some(Guess::LastItem));
        Ok(index.min(items.len() - 1))
    }
}

fn not_levels(path: &str, holds: Text, example: &str) -> RowFault {
    RowFault::new(
        "ambiguous-list",
        text!("its `{path}` holds {holds}, and not one item for each level", path, holds),
        text!("name the one that counts, as in `{path}.{example}`", path, example),
    )
}

/// A map's values, or a list's items.
fn members<'v>(data: &dyn Data, value: &'v Value) -> Vec<&'v Value> {
    match data.entries(value) {
        Some(entries) => entries.into_iter().map(|(_, member)| member).collect(),
        None => value.as_array().into_iter().flatten().collect(),
    }
}

/// The member, entry or item that a step names, with the key by which the file has it.
fn named<'v>(data: &dyn Data, field: &'v Value, step: &str) -> Option<(String, &'v Value)> {
    let Some(items) = field.as_array() else {
        return Some((step.to_owned(), data.member(field, step)?));
    };
    if let Some((_, entry)) =
        data.entries(field).into_iter().flatten().find(|(key, _)| key.eq_ignore_ascii_case(step))
    {
        return Some((step.to_owned(), entry));
    }
    // In a map whose keys are numbers, a number is a key and never a place.
    let index =
        step.parse().ok().filter(|_| numbered_entries(data, field).is_none()).or_else(|| {
            let (_, names) = data.named_items(items)?;
            let mut found = (0..items.len()).filter(|index| {
                names[*index].as_ref().is_some_and(|own| own.eq_ignore_ascii_case(step))
            });
            found.next().filter(|_| found.next().is_none())
        })?;
    Some((index.to_string(), items.get(index)?))
}

/// An item that states its level.
pub struct Entry<'v> {
    level: f64,
    /// Its key or index.
    key: String,
    /// The item.
    pub value: &'v Value,
}

/// The items of a map from level to value, or of a list of structs that each have a `Level` of their own.
pub fn by_level<'v>(data: &dyn Data, field: &'v Value) -> Option<Vec<Entry<'v>>> {
    let entries = numbered_entries(data, field).or_else(|| {
        let items = field.as_array()?.iter().enumerate().map(|(index, value)| {
            let level = data.number(data.member(value, "Level")?)?;
            Some(Entry { level, key: index.to_string(), value })
        });
        let entries: Vec<_> = items.collect::<Option<_>>()?;
        entries.is_sorted_by(|x, y| x.level < y.level).then_some(entries)
    })?;
    (!entries.is_empty()).then_some(entries)
}

fn numbered_entries<'v>(data: &dyn Data, map: &'v Value) -> Option<Vec<Entry<'v>>> {
    let entries = data.entries(map)?.into_iter().map(|(key, value)| {
        let level = key.parse().ok().filter(|level: &f64| level.is_finite())?;
        Some(Entry { level, key, value })
    });
    entries.collect()
}
