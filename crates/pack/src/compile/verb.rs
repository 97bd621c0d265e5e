//! The description of one kind of action, and how a row of `actions` is read and checked by it.

use sonmat_diagnostics::{Text, text};
use sonmat_engine::rules::{Cue, CueKind, Effect, Formula, Occasion, Switch};
use sonmat_engine::{CueId, Defs, HitRuleId, Id, SelectorId};

use super::cells::Cells;
use super::names::{Dictionary, Names};
use super::scope::Usage;

/// The cells whose meaning depends on the kind, and what to ask for where one is missing.
const CELLS: [(&str, Text); 5] = [
    ("what", text!("what it is about")),
    ("amount", text!("an amount")),
    ("duration", text!("the seconds that it takes")),
    ("limit", text!("a count")),
    ("value", text!("a number")),
];

/// One value of an action's `do`.
pub(super) struct Verb {
    pub name: &'static str,
    /// The cells that it reads, with `!` after those that it must have.
    pub cells: &'static str,
    pub meaning: &'static str,
    pub default_target: DefaultTarget,
    pub default_amount: f64,
    pub amount_is_time: bool,
    pub needs: Needs,
    pub read: fn(&Reading<'_, '_>) -> Option<Effect>,
}

/// Whom an action is done to where its `target` is empty.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DefaultTarget {
    Target,
    Actor,
    /// The actor; in a status, its holder.
    Beneficiary,
    /// The actor; in a status, in a projectile or after a hit, the target.
    Scene,
    /// The target; in a trigger, the unit that the occasion happened to.
    Subject,
    /// The target if `what` speaks of one, and otherwise the actor.
    AsNamed,
}

/// What an action makes no sense without.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    Nothing,
    Plane,
    Turns,
    Gauge,
    /// The running skill's end must be able to undo it.
    Timeline,
    TriggerOn(&'static [Occasion]),
}

/// What an action belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Skill,
    Status,
    /// With its occasion, unless the trigger's `on` is invalid.
    Trigger(Option<Occasion>),
    Projectile,
    /// A hit that it follows.
    Hit,
}

/// A row, with what its cells are read against.
pub(super) struct Reading<'r, 'a> {
    pub row: &'r Cells<'a>,
    pub names: &'r Names,
    pub cues: &'r Defs<CueId, Cue>,
    pub usage: Usage,
}

impl Verb {
    pub const fn new(
        name: &'static str,
        cells: &'static str,
        default_target: DefaultTarget,
        meaning: &'static str,
        read: fn(&Reading<'_, '_>) -> Option<Effect>,
    ) -> Self {
        Self {
            name,
            cells,
            meaning,
            default_target,
            default_amount: 1.0,
            amount_is_time: false,
            needs: Needs::Nothing,
            read,
        }
    }

    pub const fn needs(self, needs: Needs) -> Self {
        Self { needs, ..self }
    }

    pub const fn in_seconds(self) -> Self {
        Self { amount_is_time: true, ..self }
    }

    pub const fn defaults_to_zero(self) -> Self {
        Self { default_amount: 0.0, ..self }
    }

    /// Whether a cell is required, if this kind reads it at all.
    fn requires(&self, column: &str) -> Option<bool> {
        let cell = self.cells.split(' ').find(|cell| cell.trim_end_matches('!') == column)?;
        Some(cell.ends_with('!'))
    }

    pub fn effect(&self, reading: &Reading<'_, '_>, owner: Owner) -> Option<Effect> {
        let Reading { row, names, .. } = *reading;
        for (column, wanted) in CELLS {
            match self.requires(column) {
                // A missing `what` is reported as it is read, where the message can name its table.
                Some(true) if column != "what" => row.require(column, wanted),
                None if row.has(column) => {
                    row.unused(column, text!("`{name}` takes none", name = self.name))
                }
                _ => {}
            }
        }
        let misplaced = |what: Text, remedy: Text| {
            row.error(
                "unknown-choice",
                "do",
                text!("`{name}` {what}", name = self.name, what),
                remedy,
            )
        };
        match (self.needs, owner) {
            (Needs::Plane, _) if !names.has_space => row.needs_space("do"),
            (Needs::Turns, _) if !names.has_turns => row.needs_turns("do"),
            (Needs::Gauge, _) if !names.has_gauge => misplaced(
                text!("needs an action gauge"),
                text!("add `order = \"gauge\"` under `[turns]`"),
            ),
            (Needs::Timeline, owner) if owner != Owner::Skill => {
                misplaced(text!("lasts while a skill does"), text!("put it on a skill's timeline"))
            }
            (Needs::TriggerOn(_), Owner::Trigger(None)) => {}
            (Needs::TriggerOn(occasions), owner)
                if !occasions.iter().any(|on| owner == Owner::Trigger(Some(*on))) =>
            {
                misplaced(
                    text!("has nothing to change here"),
                    text!("give it to {words}", words = self.needs.words()),
                );
            }
            _ => {}
        }
        (self.read)(reading)
    }

    pub fn default_target(&self, row: &Cells<'_>, owner: Owner) -> SelectorId {
        let names_target = || {
            row.text("what").is_some_and(|what| {
                ["before", "behind", "target"].contains(&what.to_lowercase().as_str())
            })
        };
        match (self.default_target, owner) {
            (DefaultTarget::Subject, Owner::Trigger(_)) => SelectorId::WATCHED,
            (DefaultTarget::Target | DefaultTarget::Subject, _)
            | (DefaultTarget::Beneficiary, Owner::Status)
            | (DefaultTarget::Scene, Owner::Status | Owner::Projectile | Owner::Hit) => {
                SelectorId::TARGET
            }
            (DefaultTarget::AsNamed, _) if names_target() => SelectorId::TARGET,
            _ => SelectorId::ACTOR,
        }
    }

    /// Its row in the manual.
    pub fn manual_row(&self) -> String {
        let cells = |is_required| {
            let own =
                CELLS.into_iter().filter(|(column, _)| self.requires(column) == Some(is_required));
            own.map(|(column, _)| format!("`{column}`")).collect::<Vec<_>>().join(", ")
        };
        let target = match self.default_target {
            DefaultTarget::Target => "`target`",
            DefaultTarget::Actor => "`self`",
            DefaultTarget::Beneficiary => "`self`; in a status, `target`",
            DefaultTarget::Scene => "`self` in a skill or a trigger; else `target`",
            DefaultTarget::Subject => "`target`; in a trigger, `watched`",
            DefaultTarget::AsNamed => "`target` if `what` needs one; else `self`",
        };
        let needs = match self.needs {
            Needs::Nothing => String::new(),
            needs => format!(" Needs {}.", needs.words().english()),
        };
        format!(
            "| `{}` | {} | {} | {target} | {}{needs} |",
            self.name,
            cells(true),
            cells(false),
            self.meaning
        )
    }
}

impl Needs {
    fn words(self) -> Text {
        match self {
            Self::Nothing => Text::default(),
            Self::Plane => text!("a plane"),
            Self::Turns => text!("turns"),
            Self::Gauge => text!("an action gauge"),
            Self::Timeline => text!("a skill's timeline"),
            Self::TriggerOn(occasions) => {
                let own = Occasion::ALL.iter().filter(|(_, on)| occasions.contains(on));
                text!(
                    "a trigger on {list}",
                    list = Text::join(own.map(|(name, _)| format!("`{name}`")), text!(" or "))
                )
            }
        }
    }
}

impl Reading<'_, '_> {
    pub fn what<I: Id>(&self, known: &Dictionary<I>) -> Option<I> {
        if !self.row.has("what") {
            self.row.require("what", text!("the id of a {noun}", noun = known.noun));
        }
        self.row.reference("what", known)
    }

    /// Format 1 lets a heal have anything in `what`, so an unknown hit rule is only a warning.
    pub fn optional_rule(&self) -> Option<HitRuleId> {
        let name = self.row.text("what")?;
        let rule = self.names.hit_rules.get(&name);
        if rule.is_none() {
            self.row.unused("what", text!("there is no hit rule `{name}`", name));
        }
        rule
    }

    pub fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Option<T> {
        let names: Vec<String> = choices.iter().map(|(name, _)| format!("`{name}`")).collect();
        self.row.require("what", text!("one of {list}", list = names.join(", ")));
        self.row.choice("what", choices)
    }

    pub fn duration(&self) -> Option<Formula> {
        self.row.time_formula("duration", self.names, self.usage)
    }

    /// A row of `effects`, which must be of the kind that `verb` plays.
    pub fn cue(&self, verb: &str) -> Option<Effect> {
        let id = self.what(&self.names.cues)?;
        let played_by = match self.cues[id].kind {
            CueKind::Animation => "animate",
            CueKind::Effect => "effect",
            CueKind::Sound => "sound",
            CueKind::Trail { .. } => "trail_on",
            _ => "afterimage",
        };
        if played_by != verb {
            let message =
                text!("`{id}` is not of the kind that this action plays", id = self.cues[id].id);
            self.row.error(
                "unknown-reference",
                "what",
                message,
                text!("name another, or play it with `{played_by}`", played_by),
            );
        }
        (played_by == verb).then_some(Effect::Play(id))
    }
}

/// What an effect turns on, which its `duration` turns off again.
pub(super) fn switch_of(effect: &Effect, cues: &Defs<CueId, Cue>) -> Option<Switch> {
    match *effect {
        Effect::Open(window) => Some(Switch::Window(window)),
        Effect::Play(cue) => match cues[cue].kind {
            CueKind::Trail { hand, .. } => Some(Switch::Trail(hand)),
            _ => None,
        },
        _ => None,
    }
}
