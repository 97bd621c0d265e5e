//! An action's `do` and `what`, and the cells that each kind needs.

use sonmat_engine::rules::{Cue, CueKind, Effect, Formula, Leap, Switch, Target, Turn, Window};
use sonmat_engine::{CueId, Defs, Id, ResourceId};

use super::cells::Cells;
use super::names::{Dictionary, Names};
use super::scope::Usage;

/// Tags are bits of one word.
pub(super) const MAX_TAGS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Hit,
    Heal,
    Gain,
    Apply,
    Remove,
    RemoveTagged,
    Extend,
    CutCooldown,
    Summon,
    HitStop,
    Interrupt,
    Capture,
    Flee,
    Launch,
    Dash,
    KnockBack,
    Teleport,
    Rotate,
    Window,
    Shake,
    Animate,
    Effect,
    Sound,
    TrailOn,
    TrailOff,
    Afterimage,
}

pub(super) const KINDS: &[(&str, Kind)] = &[
    ("hit", Kind::Hit),
    ("heal", Kind::Heal),
    ("gain", Kind::Gain),
    ("apply", Kind::Apply),
    ("remove", Kind::Remove),
    ("remove_tagged", Kind::RemoveTagged),
    ("extend", Kind::Extend),
    ("cut_cooldown", Kind::CutCooldown),
    ("summon", Kind::Summon),
    ("hit_stop", Kind::HitStop),
    ("interrupt", Kind::Interrupt),
    ("capture", Kind::Capture),
    ("flee", Kind::Flee),
    ("launch", Kind::Launch),
    ("dash", Kind::Dash),
    ("knock_back", Kind::KnockBack),
    ("teleport", Kind::Teleport),
    ("rotate", Kind::Rotate),
    ("window", Kind::Window),
    ("shake", Kind::Shake),
    ("animate", Kind::Animate),
    ("effect", Kind::Effect),
    ("sound", Kind::Sound),
    ("trail_on", Kind::TrailOn),
    ("trail_off", Kind::TrailOff),
    ("afterimage", Kind::Afterimage),
];

/// What an action's cells are read against.
pub(super) struct Setting<'s> {
    pub names: &'s Names,
    pub cues: &'s Defs<CueId, Cue>,
}

impl Kind {
    /// Whether the running skill's end must be able to undo it.
    pub fn is_part_of_its_skill(self) -> bool {
        matches!(self, Self::Window | Self::TrailOn | Self::TrailOff)
    }

    pub fn usual_amount(self) -> Formula {
        Formula::constant(if matches!(self, Self::Rotate | Self::Teleport) { 0.0 } else { 1.0 })
    }

    /// The cells that it must have and those that it may have, besides `what`.
    fn cells(self) -> (&'static [&'static str], &'static [&'static str]) {
        match self {
            Self::Heal
            | Self::Gain
            | Self::Extend
            | Self::CutCooldown
            | Self::HitStop
            | Self::Capture
            | Self::Flee => (&["amount"], &[]),
            Self::Dash | Self::KnockBack => (&["amount", "duration"], &[]),
            Self::Hit | Self::Launch | Self::Shake | Self::Teleport | Self::Rotate => {
                (&[], &["amount"])
            }
            Self::Apply => (&[], &["amount", "duration"]),
            Self::Summon => (&[], &["amount", "duration", "limit"]),
            Self::Window | Self::TrailOn => (&[], &["duration"]),
            _ => (&[], &[]),
        }
    }
}

/// A status acts on its holder. Elsewhere, what helps or is the user's own goes to the actor.
pub(super) fn usual_target(effect: &Effect, kind: Kind, owner: &str) -> Target {
    let is_on_actor = match kind {
        Kind::Heal | Kind::Gain | Kind::CutCooldown => owner != "status",
        Kind::Effect | Kind::Sound => ["skill", "trigger"].contains(&owner),
        Kind::Teleport => matches!(effect, Effect::Teleport(Leap::Forward)),
        Kind::Rotate => !matches!(effect, Effect::Rotate(Turn::ToTarget)),
        Kind::Summon | Kind::Flee | Kind::Dash | Kind::Shake | Kind::Animate | Kind::Afterimage => {
            true
        }
        other => other.is_part_of_its_skill(),
    };
    if is_on_actor { Target::Actor } else { Target::Other }
}

/// What an effect turns on, which its `duration` turns off again.
pub(super) fn switch_of(effect: &Effect, setting: &Setting<'_>) -> Option<Switch> {
    match *effect {
        Effect::Open(window) => Some(Switch::Window(window)),
        Effect::Play(cue) => match setting.cues[cue].kind {
            CueKind::Trail { hand, .. } => Some(Switch::Trail(hand)),
            _ => None,
        },
        _ => None,
    }
}

pub(super) fn effect(
    row: &Cells<'_>,
    kind: Kind,
    owner: &str,
    usage: Usage,
    setting: &Setting<'_>,
) -> Option<Effect> {
    let (names, (needed, allowed)) = (setting.names, kind.cells());
    let name = KINDS.iter().find(|(_, known)| *known == kind).map_or("", |(name, _)| name);
    for (column, wanted) in
        [("amount", "an amount"), ("duration", "the seconds that it takes"), ("limit", "")]
    {
        if needed.contains(&column) {
            row.require(column, wanted);
        } else if !allowed.contains(&column) {
            row.unused(column, &format!("`{name}` takes none"));
        }
    }
    if matches!(
        kind,
        Kind::Heal
            | Kind::HitStop
            | Kind::Interrupt
            | Kind::Capture
            | Kind::Flee
            | Kind::Dash
            | Kind::KnockBack
    ) {
        row.unused("what", &format!("`{name}` names nothing"));
    }
    let moves =
        matches!(kind, Kind::Launch | Kind::Dash | Kind::KnockBack | Kind::Teleport | Kind::Rotate);
    if (moves || row.has("shape")) && !names.has_space {
        row.needs_space(if moves { "do" } else { "shape" });
    }
    if kind.is_part_of_its_skill() && owner != "skill" {
        row.error(
            "unknown-choice",
            "do",
            format!("`{name}` lasts while a skill does"),
            "put it on a skill's timeline",
        );
    }
    let duration = || row.time_formula("duration", names, usage);
    Some(match kind {
        Kind::Hit => Effect::Hit(what(row, &names.hit_rules)?),
        Kind::Heal => Effect::Gain(ResourceId::HEALTH),
        Kind::Gain => Effect::Gain(what(row, &names.resources)?),
        Kind::Apply => Effect::Apply { duration: duration(), status: what(row, &names.statuses)? },
        Kind::Remove => Effect::Remove(what(row, &names.statuses)?),
        Kind::RemoveTagged => Effect::RemoveTagged((what(row, &names.tags)?.0 % MAX_TAGS) as u8),
        Kind::Extend => Effect::Extend(what(row, &names.statuses)?),
        Kind::CutCooldown => Effect::CutCooldown(what(row, &names.skills)?),
        Kind::Summon => Effect::Summon {
            duration: duration(),
            limit: row.count("limit"),
            kind: what(row, &names.units)?,
        },
        Kind::HitStop => Effect::HitStop,
        Kind::Interrupt => Effect::Interrupt,
        Kind::Capture => Effect::Capture,
        Kind::Flee => Effect::Flee,
        Kind::Launch => Effect::Launch(what(row, &names.projectiles)?),
        Kind::Dash => Effect::Dash(duration()?),
        Kind::KnockBack => Effect::KnockBack(duration()?),
        Kind::Teleport => {
            row.require("amount", "a distance");
            Effect::Teleport(one_of(
                row,
                &[("forward", Leap::Forward), ("before", Leap::Before), ("behind", Leap::Behind)],
            )?)
        }
        Kind::Rotate if row.has("amount") && !row.has("what") => Effect::Rotate(Turn::AsFacing),
        Kind::Rotate => Effect::Rotate(one_of(
            row,
            &[("target", Turn::ToTarget), ("input", Turn::ToInput), ("safety", Turn::ToSafety)],
        )?),
        Kind::Window => Effect::Open(one_of(
            row,
            &[
                ("cancel", Window::Cancel),
                ("invulnerable", Window::Invulnerable),
                ("parry", Window::Parry),
            ],
        )?),
        Kind::Shake => Effect::Shake(what(row, &names.shakes)?),
        Kind::TrailOff => {
            Effect::SwitchOff(switch_of(&Effect::Play(cue(row, kind, setting)?), setting)?)
        }
        Kind::Animate | Kind::Effect | Kind::Sound | Kind::TrailOn | Kind::Afterimage => {
            Effect::Play(cue(row, kind, setting)?)
        }
    })
}

fn what<I: Id>(row: &Cells<'_>, known: &Dictionary<I>) -> Option<I> {
    row.require("what", &format!("the id of a {}", known.noun));
    row.reference("what", known)
}

fn one_of<T: Copy>(row: &Cells<'_>, choices: &[(&str, T)]) -> Option<T> {
    let names: Vec<String> = choices.iter().map(|(name, _)| format!("`{name}`")).collect();
    row.require("what", &format!("one of {}", names.join(", ")));
    row.choice("what", choices)
}

/// A row of `effects`, which must be of the kind that the action plays.
fn cue(row: &Cells<'_>, kind: Kind, setting: &Setting<'_>) -> Option<CueId> {
    let id = what(row, &setting.names.cues)?;
    let cue = &setting.cues[id];
    let (fitting, remedy) = match cue.kind {
        CueKind::Animation => (kind == Kind::Animate, "`animate`"),
        CueKind::Effect => (kind == Kind::Effect, "`effect`"),
        CueKind::Sound => (kind == Kind::Sound, "`sound`"),
        CueKind::Trail { .. } => {
            (matches!(kind, Kind::TrailOn | Kind::TrailOff), "`trail_on` or `trail_off`")
        }
        _ => (kind == Kind::Afterimage, "`afterimage`"),
    };
    if !fitting {
        let message = format!("`{}` is not of the kind that this action plays", cue.id);
        row.error(
            "unknown-reference",
            "what",
            message,
            format!("name another, or play it with {remedy}"),
        );
    }
    fitting.then_some(id)
}
