//! A gameplay effect's modifiers. One that is instant or periodic changes a resource, and any other a stat while it lasts.

use sonmat_diagnostics::text;
use sonmat_mapping::RowFault;
use sonmat_pack::without_noise;

use super::{Effect, Lasting, Reader, SECTION};
use crate::data::{SCALABLE_MAGNITUDE, attribute};
use crate::export::{is_named, value};
use crate::kit::Figure;
use crate::profile::entry;

const OPERATIONS: [&str; 9] = [
    "Additive",
    "AddBase",
    "Multiplicitive",
    "MultiplyAdditive",
    "Division",
    "DivideAdditive",
    "Override",
    "MultiplyCompound",
    "AddFinal",
];
const DAMAGE: &str = "damage";
const HEALING: &str = "healing";
/// In place of a stat, marks an attribute that does not matter.
const IGNORED: &str = "#";

#[derive(Clone)]
pub(crate) enum Amount {
    Number(Figure),
    /// In the pack's language, where `a` applies the effect to `b`.
    Formula(String),
}

impl Amount {
    pub fn text(&self) -> String {
        match self {
            Self::Number(figure) => without_noise(figure.value).to_string(),
            Self::Formula(text) => format!("({text})"),
        }
    }

    fn through(&self, factor: f64, addend: f64) -> Self {
        match self {
            Self::Number(figure) => Self::Number(figure.through(factor, addend)),
            Self::Formula(_) => Self::Formula(format!("{} * {factor} + {addend}", self.text())),
        }
    }

    fn per_stack(self, stacks_up: bool) -> Self {
        if stacks_up { Self::Formula(format!("{} * stacks", self.text())) } else { self }
    }
}

/// What an effect does to a resource.
pub(crate) enum Change {
    Damage(Amount),
    Healing(Amount),
    Gain(String, Amount),
}

pub(crate) struct Modifier {
    pub stat: String,
    /// The pack's word.
    pub kind: &'static str,
    pub value: Amount,
}

impl Reader<'_, '_> {
    pub(super) fn add_modifiers(&mut self, effect: &mut Effect) -> Result<(), RowFault> {
        let list = self.record.field("Modifiers").unwrap_or_default();
        let is_executed = effect.lasting.as_ref().is_none_or(|lasting| lasting.period.is_some());
        let stacks_up = effect.lasting.as_ref().is_some_and(Lasting::stacks_up)
            && self.scalable("bFactorInStackCount", 1.0)?.value != 0.0;
        for (index, modifier) in
            value::items(&list).iter().enumerate().filter(|(_, own)| own.is_object())
        {
            let path =
                if list.is_array() { format!("Modifiers.{index}") } else { "Modifiers".to_owned() };
            let name = attribute(modifier, "Attribute").unwrap_or_default();
            let fits = |own: &String| own == IGNORED || self.is_resource(own) == is_executed;
            let target = match self.meanings(&name).into_iter().find(fits) {
                Some(target) if target == IGNORED => continue,
                Some(target) => target,
                None => {
                    let kind = if is_executed { text!("resource") } else { text!("stat") };
                    self.left_out.push(text!(
                        "its modifier of `{name}`, which is no {kind} of the pack",
                        name,
                        kind
                    ));
                    continue;
                }
            };
            if ["SourceTags", "TargetTags"]
                .iter()
                .any(|side| self.has_requirements(&format!("{path}.{side}")))
            {
                self.left_out.push(text!("its modifier of `{name}`, which depends on tags", name));
                continue;
            }
            let (operation, amount) = (
                self.choice(&format!("{path}.ModifierOp"), &OPERATIONS)?,
                self.magnitude(&format!("{path}.ModifierMagnitude"))?,
            );
            let is_read = if is_executed {
                operation.starts_with("Add")
            } else {
                add_modifier(effect, &target, operation, amount.clone(), stacks_up)
            };
            if is_read && is_executed {
                effect.changes.extend(changes(target, &amount, stacks_up));
            }
            self.left_out.extend(
                (!is_read)
                    .then(|| text!("its modifier `{operation}` of `{name}`", operation, name)),
            );
        }
        Ok(())
    }

    /// What an attribute may be in the pack, the likeliest first.
    fn meanings(&self, attribute: &str) -> Vec<String> {
        let (profile, tables) = (self.profile, &self.profile.config.tables);
        let listed = entry(&tables.gameplay_effects.attributes, attribute);
        if let Some((_, given)) =
            listed.filter(|(key, _)| profile.has(&format!("{SECTION}.attributes.{key}")))
        {
            return vec![given.clone()];
        }
        let is_read_as = |formula: Option<&sonmat_tables::Scalar>| {
            formula.is_some_and(|own| is_named(&own.to_string(), attribute))
        };
        let stats = self
            .roster
            .stats
            .iter()
            .chain(profile.keys_of("stats"))
            .chain(profile.keys_of("resources"));
        let named = stats.filter(|name| {
            is_named(name, attribute) || is_read_as(tables.characters.stats.get(*name))
        });
        let own = [
            ("attack", tables.characters.base_damage.as_ref()),
            ("max_hp", Some(&tables.characters.hp)),
        ];
        let own = own
            .into_iter()
            .filter(|(_, formula)| is_read_as(*formula))
            .map(|(name, _)| name.to_owned());
        let usual = listed
            .map(|(_, name)| name)
            .filter(|name| self.roster.has_mana || !name.ends_with("mp"));
        named.cloned().chain(own).chain(usual.cloned()).collect()
    }

    fn is_resource(&self, name: &str) -> bool {
        [DAMAGE, HEALING, "hp", "mp"].contains(&name)
            || self.profile.keys_of("resources").any(|own| own == name)
    }

    pub(super) fn magnitude(&self, path: &str) -> Result<Amount, RowFault> {
        let kinds = ["ScalableFloat", "AttributeBased", "SetByCaller", "CustomCalculationClass"];
        match self.choice(&format!("{path}.MagnitudeCalculationType"), &kinds)? {
            "ScalableFloat" => {
                self.scalable(&format!("{path}.{SCALABLE_MAGNITUDE}"), 0.0).map(Amount::Number)
            }
            "AttributeBased" => self.of_attribute(&format!("{path}.AttributeBasedMagnitude")),
            "SetByCaller" => {
                let key = |name: &str| {
                    value::text(&self.record.field(&format!("{path}.SetByCallerMagnitude.{name}"))?)
                        .filter(|own| own != "None")
                };
                let tag = key("DataTag").or_else(|| key("DataName")).unwrap_or_default();
                let given = entry(&self.profile.config.tables.gameplay_effects.set_by_caller, &tag);
                given.map(|(_, formula)| Amount::Formula(formula.to_string())).ok_or_else(|| {
                    let remedy = text!(
                        "give a number or a formula as `{SECTION}.set_by_caller.\"{tag}\"`",
                        SECTION,
                        tag
                    );
                    RowFault::new(
                        "missing-setting",
                        text!("the game's code sets its `{path}`, as `{tag}`", path, tag),
                        remedy,
                    )
                })
            }
            _ => Err(needs_code(path)),
        }
    }

    fn of_attribute(&self, path: &str) -> Result<Amount, RowFault> {
        let curve = self
            .record
            .field(&format!("{path}.AttributeCurve.RowName"))
            .as_ref()
            .and_then(value::text);
        let is_plain = self
            .choice(&format!("{path}.AttributeCalculationType"), &["AttributeMagnitude"])
            .is_ok();
        if !is_plain || curve.is_some_and(|row| !["", "None"].contains(&row.as_str())) {
            return Err(needs_code(path));
        }
        let backing = self.record.field(&format!("{path}.BackingAttribute")).unwrap_or_default();
        let name = attribute(&backing, "AttributeToCapture").unwrap_or_default();
        let stat = self
            .meanings(&name)
            .into_iter()
            .find(|own| ![DAMAGE, HEALING, IGNORED].contains(&own.as_str()))
            .ok_or_else(|| {
                let remedy = text!(
                    "say which stat that is, as `{SECTION}.attributes.{name}`",
                    SECTION,
                    name
                );
                RowFault::new(
                    "unknown-name",
                    text!("its `{path}` reads the attribute `{name}`", path, name),
                    remedy,
                )
            })?;
        let who = if self
            .choice(&format!("{path}.BackingAttribute.AttributeSource"), &["Source", "Target"])?
            == "Source"
        {
            "a"
        } else {
            "b"
        };
        let number = |name: &str, default| {
            self.scalable(&format!("{path}.{name}"), default)
                .map(|figure| without_noise(figure.value))
        };
        let (factor, before, after) = (
            number("Coefficient", 1.0)?,
            number("PreMultiplyAdditiveValue", 0.0)?,
            number("PostMultiplyAdditiveValue", 0.0)?,
        );
        Ok(Amount::Formula(format!("{factor} * ({who}.{stat} + {before}) + {after}")))
    }
}

fn needs_code(path: &str) -> RowFault {
    RowFault::new(
        "unmodelled-effect",
        text!("only the game's code can work its `{path}` out", path),
        text!("write it as rows of `statuses` and `actions`"),
    )
}

fn changes(target: String, amount: &Amount, stacks_up: bool) -> Vec<Change> {
    let sign = if let Amount::Number(figure) = &amount { Some(figure.value > 0.0) } else { None };
    let (gain, loss) =
        (amount.clone().per_stack(stacks_up), amount.through(-1.0, 0.0).per_stack(stacks_up));
    match (target.as_str(), sign) {
        (DAMAGE, _) => vec![Change::Damage(gain)],
        (HEALING, _) | ("hp", Some(true)) => vec![Change::Healing(gain)],
        ("hp", Some(false)) => vec![Change::Damage(loss)],
        // Whichever is above 0 happens.
        ("hp", None) => vec![Change::Damage(loss), Change::Healing(gain)],
        _ => vec![Change::Gain(target, gain)],
    }
}

/// Adds a modifier, or gives false if a pack cannot express it.
///
/// Unreal sums its factors' excess over 1, so x1.2 and x1.3 make x1.5. That is a pack's `percent`.
fn add_modifier(
    effect: &mut Effect,
    stat: &str,
    operation: &str,
    amount: Amount,
    stacks_up: bool,
) -> bool {
    let amount = match amount {
        // A pack's modifier cannot read who applied it, and a status keeps one value.
        Amount::Formula(text) if *effect.value.get_or_insert_with(|| text.clone()) == text => {
            Amount::Formula("value".to_owned())
        }
        Amount::Formula(_) => return false,
        number => number,
    };
    let above_one = amount.through(1.0, -1.0).per_stack(stacks_up);
    let (kind, value) = match operation {
        "Additive" | "AddBase" => ("flat", amount.per_stack(stacks_up)),
        "Multiplicitive" | "MultiplyAdditive" => ("percent", above_one),
        "Division" | "DivideAdditive" => {
            ("multiply", Amount::Formula(format!("1 / (1 + {})", above_one.text())))
        }
        "MultiplyCompound" if stacks_up => {
            ("multiply", Amount::Formula(format!("pow({}, stacks)", amount.text())))
        }
        "MultiplyCompound" => ("multiply", amount),
        "Override" => ("override", amount),
        _ => return false,
    };
    effect.modifiers.push(Modifier { stat: stat.to_owned(), kind, value });
    true
}
