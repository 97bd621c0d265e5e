//! The yardstick `dps`: each character against a dummy, by formula and by fighting. `docs/dps.md` gives the method.

mod accounts;
mod arena;
mod causes;
mod character;
mod checks;
mod derivation;
mod describe;
mod dummy;
mod figures;
mod kit;
mod ledger;
mod meter;
mod replay;
mod roster;
mod scenarios;
mod scores;
mod search;
mod sheet;
mod timeline;
mod traits;
mod warnings;
mod window;
mod worth;

pub(crate) use self::checks::run as checks;
pub use self::replay::rotation_battle;
pub(crate) use self::roster::Roster;
pub(crate) use self::traits::describe as roles;
pub(crate) use self::worth::weights;
