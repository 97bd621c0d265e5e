//! Who is compared with whom.

use std::collections::BTreeMap;
use std::sync::Arc;

use sonmat_engine::UnitKind;
use sonmat_pack::Pack;

/// A band of levels ends at this many times its first, and one more.
const BAND: f64 = 1.25;

/// The characters of one stage and one band of levels.
pub(crate) struct League {
    /// Its least and greatest level, if others have levels outside those.
    pub band: Option<[u16; 2]>,
    pub members: Vec<UnitKind>,
}

pub(crate) fn own_level(pack: &Pack, unit: UnitKind) -> Option<u16> {
    pack.rules.units[unit].base[pack.level?].as_constant().map(|level| level as u16)
}

/// Groups characters by stage, and then by level unless `analysis.level` sets one for all.
pub(crate) fn leagues(pack: &Pack, units: &[UnitKind]) -> Vec<League> {
    leagues_at(pack, units, pack.analysis.level.map(u16::from))
}

/// As [`leagues`]. With a `common_level`, the characters' own levels do not separate them.
pub(crate) fn leagues_at(
    pack: &Pack,
    units: &[UnitKind],
    common_level: Option<u16>,
) -> Vec<League> {
    let level =
        |unit: UnitKind| own_level(pack, unit).filter(|_| common_level.is_none()).unwrap_or(0);
    let mut levels: Vec<u16> = units.iter().map(|unit| level(*unit)).collect();
    levels.sort_unstable();
    let mut bands: Vec<[u16; 2]> = Vec::new();
    for level in levels {
        match bands.last_mut() {
            Some([first, last]) if f64::from(level) <= f64::from(*first) * BAND + 1.0 => {
                *last = level
            }
            _ => bands.push([level; 2]),
        }
    }
    let mut leagues = BTreeMap::<_, Vec<UnitKind>>::new();
    for unit in units {
        let band = bands.iter().copied().find(|[_, last]| level(*unit) <= *last);
        leagues
            .entry((pack.units[*unit].stage, band.filter(|_| bands.len() > 1)))
            .or_default()
            .push(*unit);
    }
    leagues.into_iter().map(|((_, band), members)| League { band, members }).collect()
}

/// Where no two share a role, roles are only labels, and all are one group.
pub(crate) fn by_role(pack: &Pack, units: &[UnitKind]) -> Vec<Vec<UnitKind>> {
    let mut roles = BTreeMap::<_, Vec<UnitKind>>::new();
    units.iter().for_each(|unit| roles.entry(&pack.units[*unit].role).or_default().push(*unit));
    if roles.len() == units.len() { vec![units.to_vec()] } else { roles.into_values().collect() }
}

/// The groups whose members duel each other: those of one league and one role, if there are two or more.
pub(crate) fn peer_groups(pack: &Pack, units: &[UnitKind]) -> Vec<Arc<[UnitKind]>> {
    let all = leagues(pack, units);
    all.iter()
        .flat_map(|league| by_role(pack, &league.members))
        .filter(|group| group.len() > 1)
        .map(Arc::from)
        .collect()
}

/// Maps each member of these groups to its group.
pub(crate) fn by_member(groups: &[Arc<[UnitKind]>]) -> BTreeMap<UnitKind, Arc<[UnitKind]>> {
    groups.iter().flat_map(|group| group.iter().map(|unit| (*unit, Arc::clone(group)))).collect()
}
