//! A pack with other numbers. They go into the compiled rules of a spare copy, so a candidate costs no more in a large pack.

use std::sync::{Arc, Mutex};

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::{Formula, Row};
use sonmat_engine::{StatId, UnitKind};
use sonmat_pack::{Pack, Site};

use super::locked;

/// A number in place of the pack's own. Of two for one address, the later counts.
#[derive(Clone, Debug)]
pub(crate) struct Edit {
    address: Arc<Address>,
    pub value: f64,
}

#[derive(Debug)]
struct Address {
    path: String,
    owner: Option<Row>,
    site: Option<Site>,
}

impl PartialEq for Edit {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value && self.path() == other.path()
    }
}

impl Edit {
    pub fn new(pack: &Pack, path: &str, value: f64) -> Self {
        let address =
            Address { path: path.to_owned(), owner: pack.owner_of(path), site: pack.site(path) };
        Self { address: Arc::new(address), value }
    }

    /// Another number for the same address.
    pub fn to(&self, value: f64) -> Self {
        Self { value, ..self.clone() }
    }

    pub fn path(&self) -> &str {
        &self.address.path
    }

    /// The row that it belongs to. With none, it may bear on every fight.
    pub fn owner(&self) -> Option<Row> {
        self.address.owner
    }

    fn site(&self) -> Option<&Site> {
        self.address.site.as_ref().filter(|site| site.takes(self.value))
    }
}

pub(crate) struct Variants<'a> {
    pack: &'a Pack,
    spare: Mutex<Vec<Pack>>,
}

impl<'a> Variants<'a> {
    pub fn of(pack: &'a Pack) -> Self {
        Self { pack, spare: Mutex::default() }
    }

    /// Runs `work` on the pack with these edits. If one cannot be written into the compiled rules,
    /// such as a setting or a cooldown of 0, the pack is compiled anew.
    pub fn with<T>(
        &self,
        edits: &[Edit],
        work: impl FnOnce(&Pack) -> Result<T, Diagnostics>,
    ) -> Result<T, Diagnostics> {
        match edits.iter().map(Edit::site).collect::<Option<Vec<&Site>>>() {
            _ if edits.is_empty() => work(self.pack),
            None => work(&self.pack.variant(edits.iter().map(|edit| (edit.path(), edit.value)))?),
            Some(sites) => self.on_spare(|pack| {
                sites.iter().zip(edits).for_each(|(site, edit)| pack.put(site, edit.value));
                let result = work(pack);
                sites.iter().for_each(|site| pack.put(site, site.value));
                result
            }),
        }
    }

    /// The pack with another formula for one stat of one unit.
    pub fn with_stat<T>(
        &self,
        (unit, stat): (UnitKind, StatId),
        mut formula: Formula,
        work: impl FnOnce(&Pack) -> T,
    ) -> T {
        let mut swap = |pack: &mut Pack| {
            std::mem::swap(&mut Arc::make_mut(&mut pack.rules).units[unit].base[stat], &mut formula)
        };
        self.on_spare(|pack| {
            swap(pack);
            let result = work(pack);
            swap(pack);
            result
        })
    }

    /// `work` must leave the copy as it found it.
    fn on_spare<T>(&self, work: impl FnOnce(&mut Pack) -> T) -> T {
        let spare = locked(&self.spare).pop();
        let mut pack = spare.unwrap_or_else(|| self.pack.clone());
        let result = work(&mut pack);
        locked(&self.spare).push(pack);
        result
    }
}
