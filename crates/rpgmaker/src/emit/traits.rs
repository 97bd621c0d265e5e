//! Traits, as the modifiers and lists of a status.

use sonmat_diagnostics::{Place, text};
use sonmat_pack::Provenance;

use super::{Cells, Writer, list, number};
use crate::data::{self, ATTACK, DEATH, EX_PARAMS, Game, Id, PARAMS, Row, SP_PARAMS, State, Trait};
use crate::equipment::Piece;

/// Of the Action Times+ traits that have the same chance, only this many are rolled.
const MOST_EXTRA_ACTIONS: usize = 8;

/// A row that has traits.
#[derive(Clone)]
pub(super) struct Holder<'g> {
    pub id: String,
    pub name: String,
    pub source: Provenance,
    pub traits: &'g [Trait],
    pub kind: Kind<'g>,
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'g> {
    Actor,
    Enemy,
    Gear(Piece<'g>),
    State(&'g Row<State>),
}

fn holder<'g, T>(id: String, row: &Row<T>, traits: &'g [Trait], kind: Kind<'g>) -> Holder<'g> {
    Holder { id, name: row.label(), source: row.source(), traits, kind }
}

/// The status id of each piece. A second copy of a weapon needs a separate status.
pub(super) fn ids_of(worn: &[Piece<'_>]) -> Vec<String> {
    let id = |(place, piece): (usize, &Piece<'_>)| match worn[..place]
        .iter()
        .any(|own| own.id() == piece.id())
    {
        true => format!("{}_again", piece.id()),
        false => piece.id(),
    };
    worn.iter().enumerate().map(id).collect()
}

pub(super) fn holders(game: &Game) -> Vec<Holder<'_>> {
    let mut gear: indexmap::IndexMap<String, Piece<'_>> =
        game.gear().filter(|own| own.row.is_named()).map(|own| (own.id(), own)).collect();
    for actor in game.actors.values() {
        let worn = game.worn_by(&actor.data, |_, _| {});
        gear.extend(ids_of(&worn).into_iter().zip(worn));
    }
    let actors = game
        .actors
        .values()
        .map(|row| holder(format!("actor_{}", row.id), row, &row.data.traits, Kind::Actor));
    let classes = game
        .classes
        .values()
        .map(|row| holder(format!("class_{}", row.id), row, &row.data.traits, Kind::Actor));
    let enemies = game
        .enemies
        .values()
        .map(|row| holder(format!("enemy_{}", row.id), row, &row.data.traits, Kind::Enemy));
    let gear = gear
        .into_iter()
        .map(|(id, own)| holder(id, own.row, &own.row.data.traits, Kind::Gear(own)));
    let states = game.states.values().filter(|row| row.id != DEATH);
    let states = states
        .map(|row| holder(format!("state_{}", row.id), row, &row.data.traits, Kind::State(row)));
    actors.chain(classes).chain(enemies).chain(gear).chain(states).collect()
}

fn extra_actions(chance: f64) -> String {
    format!("extra_actions_{}", number(100.0 * chance.clamp(0.0, 1.0)).replace('.', "_"))
}

/// The stat that a trait changes, whether it multiplies it, and whether the trait's own value is the amount.
fn effect_of(own: &Trait) -> Option<(String, bool, bool)> {
    let (id, place) = (own.data_id, own.data_id as usize);
    let rate = |stat: String| Some((stat, true, true));
    let sum = |stat: String| Some((stat, false, true));
    let flag = |stat: String| Some((stat, false, false));
    match own.code {
        Trait::ELEMENT_RATE => rate(format!("element_rate_{id}")),
        Trait::DEBUFF_RATE => rate(format!("debuff_rate_{}", PARAMS.get(place)?)),
        Trait::STATE_RATE => rate(format!("state_rate_{id}")),
        Trait::STATE_RESIST => flag(format!("resists_{id}")),
        Trait::PARAM => rate((*PARAMS.get(place)?).to_owned()),
        Trait::EX_PARAM => sum((*EX_PARAMS.get(place)?).to_owned()),
        Trait::SP_PARAM => rate((*SP_PARAMS.get(place)?).to_owned()),
        Trait::ATTACK_ELEMENT => flag(format!("attack_element_{id}")),
        Trait::ATTACK_STATE => sum(format!("attack_state_{id}")),
        Trait::ATTACK_SPEED => sum("attack_speed".to_owned()),
        Trait::ATTACK_TIMES => sum("attack_times".to_owned()),
        Trait::ATTACK_SKILL => flag(format!("attacks_with_{id}")),
        Trait::ACTION_TIMES => flag(extra_actions(own.value)),
        Trait::FLAG if id == Trait::GUARDS => flag("guards".to_owned()),
        Trait::FLAG if id == Trait::KEEPS_TP => flag("keeps_tp".to_owned()),
        _ => None,
    }
}

impl Writer<'_> {
    /// `who.STAT`, if any trait changes that stat.
    pub(super) fn read(&self, who: &str, code: u8, data_id: Id) -> Option<String> {
        let (stat, ..) = effect_of(&Trait { code, data_id, value: 0.0 })?;
        self.is_touched(code, data_id).then(|| format!("{who}.{stat}"))
    }

    /// The same for an ex-parameter or a special one, by its name.
    pub(super) fn param(&self, who: &str, name: &str) -> Option<String> {
        let among = |code, names: [&str; 10]| {
            self.read(who, code, names.iter().position(|own| *own == name)? as Id)
        };
        among(Trait::EX_PARAM, EX_PARAMS).or_else(|| among(Trait::SP_PARAM, SP_PARAMS))
    }

    /// The skills that can be someone's Attack.
    pub(super) fn attacks(&self) -> Vec<Id> {
        let all: std::collections::BTreeSet<Id> =
            self.touched_ids(Trait::ATTACK_SKILL).into_iter().chain([ATTACK]).collect();
        all.into_iter().filter(|id| self.skills.contains_key(id)).collect()
    }

    /// The condition that a skill is its user's Attack. Nothing if all battlers have the same Attack.
    pub(super) fn is_attack(&self, id: Id) -> Option<String> {
        (!self.touched_ids(Trait::ATTACK_SKILL).is_empty())
            .then(|| format!("a.attack_skill == {id}"))
    }

    /// The formula for the actions in a turn. Each Action Times+ trait rolls separately.
    pub(super) fn actions_formula(&self) -> String {
        let mut chances = std::collections::BTreeMap::<String, (f64, usize)>::new();
        for own in self
            .holders
            .iter()
            .flat_map(|own| own.traits)
            .filter(|own| own.code == Trait::ACTION_TIMES && !own.is_neutral())
        {
            chances.entry(extra_actions(own.value)).or_insert((own.value, 0)).1 += 1;
        }
        let term = |(stat, (chance, count)): (String, (f64, usize))| {
            let roll = |least| format!("(a.{stat} >= {least} and chance({}))", number(chance));
            match chance >= 1.0 {
                true => format!(" + a.{stat}"),
                false => format!(
                    " + if(a.{stat}, {}, 0)",
                    (1..=count.min(MOST_EXTRA_ACTIONS)).map(roll).collect::<Vec<_>>().join(" + ")
                ),
            }
        };
        chances.into_iter().map(term).fold("1".to_owned(), |sum, term| sum + &term)
    }

    pub(super) fn add_modifier(
        &mut self,
        status: &str,
        name: &str,
        (stat, kind): (&str, &str),
        value: String,
        source: Option<Provenance>,
    ) {
        let id = format!("{status}_{name}");
        source
            .into_iter()
            .for_each(|source| self.tables.push_source(&format!("modifiers.{id}.value"), source));
        self.add(
            "modifiers",
            Cells::of(id)
                .with("status", status)
                .with("stat", stat)
                .with("kind", kind)
                .with("value", value),
        );
    }

    pub(super) fn add_flag(&mut self, status: &str, stat: &str) {
        self.stats.insert(stat.to_owned(), 0);
        self.add_modifier(status, stat, (stat, "flat"), "1".to_owned(), None);
    }

    pub(super) fn write_holders(&mut self) {
        for holder in self.holders.clone() {
            let Holder { id, name, source, traits, kind } = &holder;
            let of =
                |code: u8| traits.iter().filter(move |own| own.code == code).map(|own| own.data_id);
            let mut grants: Vec<Id> = of(Trait::ATTACK_SKILL).collect();
            grants.extend(of(Trait::ADD_SKILL).filter(|_| !matches!(kind, Kind::Enemy)));
            let is_sealed = |skill: &Id| {
                of(Trait::SEAL_SKILL).any(|own| own == *skill)
                    || of(Trait::SEAL_SKILL_TYPE)
                        .any(|own| own == self.game.skills[skill].data.stype_id)
            };
            let cells = Cells::of(id)
                .with("name", name)
                .with("seals", list("skill", self.skills.keys().copied().filter(is_sealed)));
            let cells = match kind {
                Kind::State(row) => {
                    grants.extend(
                        self.attacks()
                            .into_iter()
                            .filter(|_| (1..=3).contains(&row.data.restriction)),
                    );
                    self.state(id, row, cells)
                }
                _ => cells.with("persists", "yes"),
            };
            grants.retain(|skill| self.skills.contains_key(skill));
            self.add("statuses", cells.with("grants", list("skill", grants)));
            self.tables.push_source(&format!("statuses.{id}"), source.clone());
            if let Kind::Gear(piece) = kind {
                self.gear(id, *piece);
            }
            self.write_traits(&holder);
        }
    }

    fn write_traits(&mut self, Holder { id, name, source, traits, .. }: &Holder<'_>) {
        for (place, own) in traits.iter().enumerate().filter(|(_, own)| !own.is_neutral()) {
            let lacks = match own.code {
                Trait::STATE_RATE | Trait::STATE_RESIST | Trait::ATTACK_STATE => {
                    (!self.game.states.contains_key(&own.data_id)).then_some(text!("state"))
                }
                Trait::ADD_SKILL | Trait::SEAL_SKILL | Trait::ATTACK_SKILL => {
                    (!self.game.skills.contains_key(&own.data_id)).then_some(text!("skill"))
                }
                _ => None,
            };
            if let Some(kind) = lacks {
                let message = text!(
                    "a trait of `{name}` names {kind} {data_id}, which is missing or cannot be read",
                    name,
                    kind,
                    data_id = own.data_id
                );
                let place = Place::file(&source.file).line(source.line.unwrap_or(1));
                self.findings.warning(
                    "unknown-reference",
                    place,
                    message,
                    text!("choose another {kind}, or remove the trait", kind),
                );
            }
            let Some((stat, multiplies, has_value)) = effect_of(own) else { continue };
            let source = has_value.then(|| {
                data::field(
                    source,
                    format!("traits.{place}.value"),
                    [Trait::ATTACK_SPEED, Trait::ATTACK_TIMES].contains(&own.code),
                )
            });
            let value = number(if has_value { own.value } else { 1.0 });
            self.add_modifier(
                id,
                &format!("trait_{}", place + 1),
                (&stat, if multiplies { "multiply" } else { "flat" }),
                value,
                source,
            );
            self.stats.insert(stat, multiplies.into());
        }
        if traits.iter().any(|own| own.is(Trait::FLAG, Trait::SUBSTITUTES)) {
            self.substitute(id);
        }
        if traits.iter().any(|own| own.is(Trait::STATE_RESIST, DEATH)) {
            self.immortality(id);
        }
    }

    fn gear(&mut self, id: &str, Piece { is_weapon, row }: Piece<'_>) {
        for (place, (stat, value)) in
            PARAMS.into_iter().zip(row.data.params).enumerate().filter(|(_, own)| own.1 != 0.0)
        {
            let (source, plus) = (
                data::field(&row.source(), format!("params.{place}"), true),
                format!("plus_{stat}"),
            );
            self.add_modifier(id, stat, (stat, "flat"), number(value), Some(source.clone()));
            if self.stats.contains_key(&plus) {
                self.add_modifier(id, &plus, (&plus, "flat"), number(value), Some(source));
            }
        }
        for stat in ["armed".to_owned(), format!("weapon_type_{}", row.data.type_id)] {
            if is_weapon && self.stats.contains_key(&stat) {
                self.add_flag(id, &stat);
            }
        }
    }
}
