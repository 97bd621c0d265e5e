//! One of the fights behind a DPS figure, to watch.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::Battle;
use sonmat_pack::Pack;

use super::arena::Arena;
use super::dummy::Defences;
use super::kit::Kit;
use super::scenarios::Player;
use crate::RunOptions;

/// The first fight of a character's rotation against the dummy, at its start.
pub fn rotation_battle(pack: &Pack, id: &str, options: &RunOptions) -> Result<Battle, Diagnostics> {
    let arena = Arena::new(pack, pack.character(id)?, &Defences::of(pack).medians, options);
    let battle = Kit::measure(&arena, &[])
        .and_then(|kit| arena.first_battle(&Player::new(&arena, &kit).rotation()?.plan));
    battle.map_err(|fault| pack.explain(&fault).into())
}
