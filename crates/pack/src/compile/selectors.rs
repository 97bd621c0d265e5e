//! The `selectors` table, after those that every pack has.

use sonmat_diagnostics::text;
use sonmat_engine::rules::{Centre, Formula, Group, Order, Selector, Shape, Variable};
use sonmat_engine::{Defs, Id, SelectorId, ShapeId};

use super::cells::Cells;
use super::names::{Dictionary, Names};
use super::scope::{self, Usage};

const GROUPS: &[(&str, Group)] = &[
    ("enemies", Group::Enemies),
    ("allies", Group::Allies),
    ("all", Group::All),
    ("self", Group::Actor),
    ("target", Group::Target),
    ("owner", Group::Owner),
    ("watched", Group::Watched),
];
const LIVES: &[(&str, [bool; 2])] =
    &[("standing", [true, false]), ("fallen", [false, true]), ("any", [true, true])];
const CENTRES: &[(&str, Centre)] = &[
    ("self", Centre::Actor),
    ("target", Centre::Target),
    ("point", Centre::Point),
    ("last", Centre::Last),
];

/// In the order of the constants of [`SelectorId`]. Those from `enemy` on take one unit.
const PREDEFINED: [(&str, Group); 12] = [
    ("self", Group::Actor),
    ("target", Group::Target),
    ("owner", Group::Owner),
    ("watched", Group::Watched),
    ("enemies", Group::Enemies),
    ("allies", Group::Allies),
    ("enemy", Group::Enemies),
    ("nearest_enemy", Group::Enemies),
    ("weakest_enemy", Group::Enemies),
    ("random_enemy", Group::Enemies),
    ("weakest_ally", Group::Allies),
    ("fallen_ally", Group::Allies),
];

pub(super) fn dictionary(rows: &[Cells<'_>]) -> Dictionary<SelectorId> {
    let own = rows.iter().filter(|row| !is_predefined(row)).map(|row| row.id);
    Dictionary::new(text!("selector"), false, PREDEFINED.iter().map(|(id, _)| *id).chain(own))
}

fn is_predefined(row: &Cells<'_>) -> bool {
    PREDEFINED.iter().any(|(id, _)| sonmat_tables::same_column(id, row.id))
}

fn predefined(names: &Names) -> Defs<SelectorId, Selector> {
    let mut all: Defs<SelectorId, Selector> = PREDEFINED
        .iter()
        .map(|(id, from)| Selector { is_predefined: true, ..Selector::new(id, *from) })
        .collect();
    let formula = |id: &str, text| {
        scope::formula(text, &format!("selectors.{id}"), names, Usage::Check)
            .expect("every pack has health")
    };
    all.iter_mut()
        .skip(SelectorId::ENEMY.index())
        .for_each(|selector| selector.take = Some(Formula::constant(1.0)));
    all[SelectorId::NEAREST_ENEMY].order = Order::Nearest;
    all[SelectorId::WEAKEST_ENEMY].order = Order::Highest(formula("weakest_enemy", "-b.hp"));
    all[SelectorId::RANDOM_ENEMY].order = Order::Drawn(Formula::constant(1.0));
    all[SelectorId::WEAKEST_ALLY].filter = Some(formula("weakest_ally", "b.max_hp > 0"));
    all[SelectorId::WEAKEST_ALLY].order =
        Order::Highest(formula("weakest_ally", "-(b.hp / b.max_hp)"));
    all[SelectorId::FALLEN_ALLY].life = [false, true];
    all
}

pub(super) fn compile(
    rows: &[Cells<'_>],
    names: &Names,
    shapes: &Defs<ShapeId, Shape>,
) -> Defs<SelectorId, Selector> {
    let (taken, own): (Vec<_>, Vec<_>) = rows.iter().partition(|row| is_predefined(row));
    for row in taken {
        row.error(
            "duplicate-id",
            "id",
            text!("every pack has a selector `{id}`", id = row.id),
            text!("give this one another id"),
        );
    }
    let mut selectors = predefined(names);
    own.iter().for_each(|row| _ = selectors.push(selector(row, names)));
    // Each level of counting multiplies the cost by the number of units, and a cycle would have no end.
    for (row, selector) in own.iter().zip(selectors.iter().skip(PREDEFINED.len())) {
        for (column, inner) in counted_by(selector, shapes) {
            if let Some((_, deeper)) = counted_by(&selectors[inner], shapes).first() {
                let chain = [selector, &selectors[inner], &selectors[*deeper]]
                    .map(|own| own.id.as_str())
                    .join(" -> ");
                row.error(
                    "selector-cycle",
                    column,
                    text!("a selector that is counted counts another: {chain}", chain),
                    text!("write the condition out in one of them"),
                );
            }
        }
    }
    selectors
}

/// The selectors that a selector's formulas read as `count.NAME`, each with the formula's column.
fn counted_by(
    selector: &Selector,
    shapes: &Defs<ShapeId, Shape>,
) -> Vec<(&'static str, SelectorId)> {
    let order = match &selector.order {
        Order::Highest(formula) => Some(("order", formula)),
        Order::Drawn(formula) => Some(("weight", formula)),
        Order::Place | Order::Nearest => None,
    };
    let sizes = selector
        .shape
        .iter()
        .flat_map(|shape| shapes[*shape].size.iter().flatten())
        .map(|size| ("shape", size));
    let cells = [("where", &selector.filter), ("take", &selector.take)];
    let formulas = cells
        .into_iter()
        .filter_map(|(column, formula)| Some((column, formula.as_ref()?)))
        .chain(order)
        .chain(sizes);
    let counted = |(column, formula): (&'static str, &Formula)| {
        formula.variables().into_iter().filter_map(move |variable| {
            if let Variable::Count(id) = variable { Some((column, id)) } else { None }
        })
    };
    formulas.flat_map(counted).collect()
}

fn selector(row: &Cells<'_>, names: &Names) -> Selector {
    row.require("from", text!("`enemies`, `allies` or `all`"));
    let order = match ["order", "weight"].map(|column| row.formula(column, names, Usage::Ranking)) {
        [Some(_), Some(_)] => {
            row.error(
                "unknown-choice",
                "weight",
                text!("`{id}` has both an `order` and a `weight`", id = row.id),
                text!("keep one of them"),
            );
            Order::Place
        }
        [Some(order), _] => Order::Highest(order),
        [_, Some(weight)] => Order::Drawn(weight),
        _ if row.choice("centre", CENTRES) == Some(Centre::Last) => Order::Nearest,
        _ => Order::Place,
    };
    let (take, centre) = (
        row.formula("take", names, Usage::Ranking),
        row.choice("centre", CENTRES).unwrap_or(Centre::Actor),
    );
    if let Some(count) = take
        .as_ref()
        .and_then(Formula::as_constant)
        .filter(|count| *count < 1.0 || count.fract() != 0.0)
    {
        row.error(
            "out-of-range",
            "take",
            text!("`take` is {count}", count),
            text!("give a whole number of 1 or more, or empty the cell for all"),
        );
    }
    let can_repeat = row.has("weight") || centre == Centre::Last;
    if !can_repeat {
        row.unused("repeats", text!("only a draw by `weight` or a chain can come back to a unit"));
    }
    let repeats = row.flag("repeats").unwrap_or(false) && can_repeat;
    if repeats {
        row.require("take", text!("how many times it chooses"));
    }
    if row.has("shape") && !names.has_space {
        row.needs_space("shape");
    }
    Selector {
        life: row.choice("life", LIVES).unwrap_or([true, false]),
        filter: row.formula("where", names, Usage::Filter),
        order,
        take,
        repeats,
        shape: row.reference("shape", &names.shapes),
        centre,
        ..Selector::new(row.id, row.choice("from", GROUPS).unwrap_or(Group::Enemies))
    }
}

impl Cells<'_> {
    /// A predefined selector may have a space for its `_`, as any choice may.
    pub fn selector(&self, column: &str, names: &Names) -> Option<SelectorId> {
        let text = self.text(column)?;
        let predefined =
            PREDEFINED.iter().position(|(id, _)| sonmat_tables::same_column(id, &text));
        predefined.map(SelectorId::at).or_else(|| self.resolve(column, &text, &names.selectors))
    }
}
