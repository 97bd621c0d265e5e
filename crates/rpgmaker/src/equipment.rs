//! Who can wear what.

use sonmat_diagnostics::{Text, text};

use crate::data::{Actor, Game, Gear, Id, Row, Trait};

const WEAPON_SLOT: Id = 1;
const DUAL_WIELD: Id = 1;

#[derive(Clone, Copy)]
pub struct Piece<'g> {
    pub is_weapon: bool,
    pub row: &'g Row<Gear>,
}

impl Piece<'_> {
    /// The id of its status in the pack.
    pub fn id(&self) -> String {
        format!("{}_{}", if self.is_weapon { "weapon" } else { "armor" }, self.row.id)
    }

    pub fn is_allowed_by(&self, traits: &[Trait]) -> bool {
        let (gear, code) =
            (&self.row.data, if self.is_weapon { Trait::EQUIP_WEAPON } else { Trait::EQUIP_ARMOR });
        traits.iter().any(|own| own.is(code, gear.type_id))
            && !traits.iter().any(|own| own.is(Trait::SEAL_SLOT, gear.etype_id))
    }
}

impl Game {
    pub fn gear(&self) -> impl Iterator<Item = Piece<'_>> {
        let weapons = self.weapons.values().map(|row| Piece { is_weapon: true, row });
        weapons.chain(self.armors.values().map(|row| Piece { is_weapon: false, row }))
    }

    /// The traits of an actor and of its class, without equipment.
    pub fn own_traits(&self, actor: &Actor) -> Vec<Trait> {
        let of_class =
            self.classes.get(&actor.class_id).into_iter().flat_map(|class| &class.data.traits);
        actor.traits.iter().chain(of_class).copied().collect()
    }

    /// Its starting equipment, less what it may not wear. `missing` is called with each id that no row has.
    pub fn worn_by(&self, actor: &Actor, mut missing: impl FnMut(Text, Id)) -> Vec<Piece<'_>> {
        let kind_of = |slot: Id, traits: &[Trait]| {
            let has_two = traits.iter().any(|own| own.is(Trait::SLOT_TYPE, DUAL_WIELD));
            if slot == WEAPON_SLOT + 1 && has_two { WEAPON_SLOT } else { slot }
        };
        let (own, mut worn) = (self.own_traits(actor), Vec::new());
        let slots = (WEAPON_SLOT..self.system.equip_types.len() as Id).zip(&actor.equips);
        for (slot, id) in
            slots.filter_map(|(slot, id)| Some((slot, id.as_ref().filter(|id| **id > 0)?)))
        {
            let is_weapon = kind_of(slot, &own) == WEAPON_SLOT;
            match if is_weapon { &self.weapons } else { &self.armors }.get(id) {
                Some(row) => worn.push((slot, Piece { is_weapon, row })),
                None => missing(if is_weapon { text!("weapon") } else { text!("armor") }, *id),
            }
        }
        // Taking one piece off can take away the right to another.
        loop {
            let of_gear = worn.iter().flat_map(|(_, piece)| &piece.row.data.traits);
            let traits: Vec<Trait> = own.iter().chain(of_gear).copied().collect();
            let is_barred = |(slot, piece): &(Id, Piece<'_>)| {
                !piece.is_allowed_by(&traits) || piece.row.data.etype_id != kind_of(*slot, &traits)
            };
            match worn.iter().position(is_barred) {
                Some(place) => _ = worn.remove(place),
                None => return worn.into_iter().map(|(_, piece)| piece).collect(),
            }
        }
    }
}
