//! Gear that nobody has a reason to wear. This follows from the tables alone, and needs no fight.

use sonmat_diagnostics::{Text, text};

use super::Writer;
use super::notes::name_list;
use crate::course::Course;
use crate::data::{Gear, Trait};
use crate::equipment::Piece;

fn traits_of(gear: &Gear) -> Vec<(u8, u32, u64)> {
    let mut traits: Vec<_> = gear
        .traits
        .iter()
        .filter(|own| !own.is_neutral())
        .map(|own| (own.code, own.data_id, own.value.to_bits()))
        .collect();
    traits.sort_unstable();
    traits
}

impl Writer<'_> {
    pub(super) fn useless_gear(&self, course: &Course) -> Vec<(&'static str, Text)> {
        let game = self.game;
        let party_traits: Vec<Vec<Trait>> =
            course.party.iter().map(|id| game.own_traits(&game.actors[id].data)).collect();
        let wearers_of = |piece: Piece<'_>| {
            party_traits.iter().map(|own| piece.is_allowed_by(own)).collect::<Vec<bool>>()
        };
        let pieces: Vec<_> = game
            .gear()
            .filter(|own| own.row.is_named())
            .map(|own| (own, wearers_of(own), traits_of(&own.row.data)))
            .collect();
        // The editor's lists have rows that are only headings.
        let does_anything = |piece: &Piece<'_>| piece.row.data.type_id > 0;
        let unworn = pieces
            .iter()
            .filter(|(piece, wearers, _)| does_anything(piece) && !wearers.contains(&true))
            .map(|own| own.0.row.label());
        let outdone = pieces.iter().filter(|own| own.1.contains(&true)).filter_map(|(piece, wearers, traits)| {
            let gear = &piece.row.data;
            let is_needed = piece.is_weapon && self.stats.contains_key(&format!("weapon_type_{}", gear.type_id));
            let better = pieces.iter().find(|(other, its_wearers, its_traits)| {
                let own = &other.row.data;
                (other.is_weapon, own.etype_id, its_traits) == (piece.is_weapon, gear.etype_id, traits)
                    && (!is_needed || own.type_id == gear.type_id)
                    // A price of 0 is that of a treasure, which may come much later.
                    && 0.0 < own.price && own.price <= gear.price
                    && own.params.iter().zip(gear.params).all(|(more, less)| *more >= less)
                    && (own.params, own.price) != (gear.params, gear.price)
                    && wearers.iter().zip(its_wearers).all(|(can, can_too)| !can || *can_too)
            })?;
            Some(format!("{} < {}", piece.row.label(), better.0.row.label()))
        });
        let lists = [
            (
                "outdone_gear",
                text!(
                    "Another piece is at least as good for all who can wear it, and costs no more"
                ),
                name_list(outdone),
            ),
            ("unworn_gear", text!("Nobody in the party can wear"), name_list(unworn)),
        ];
        let sentence = |(id, what, names): (_, Text, Option<Text>)| {
            Some((id, text!("{what}: {names}.", what, names = names?)))
        };
        lists.into_iter().filter_map(sentence).collect()
    }
}
