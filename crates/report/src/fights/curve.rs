//! The difficulty curve of a game whose party grows from fight to fight.

use std::collections::BTreeMap;

use sonmat_lab::model::{Encounter, Member};

use crate::Report;
use crate::block::Block;
use crate::chart::{Line, lines};
use crate::words::say;

/// Up to this many encounters at one level make no curve.
const FEW: usize = 4;

impl Report<'_> {
    /// Nothing where all encounters are met at one level, unless there are levels for each character to draw.
    pub(super) fn curve(&self) -> Option<Block> {
        let (encounters, soloists) = (&self.analysis.encounters, self.soloists());
        encounters.iter().skip(1).find(|encounter| {
            encounter.level != encounters[0].level
                || (!soloists.is_empty() && encounters.len() > FEW)
        })?;
        let line = |label: String, level: &dyn Fn(&Encounter) -> Option<u16>| {
            let point = |(place, own): (u32, _)| Some([place.into(), level(own)?.into(), 0.0]);
            Line { label, points: (1..).zip(encounters).filter_map(point).collect() }
        };
        let mut series = vec![line(self.words.get("curve-given"), &|encounter| encounter.level)];
        series.extend(soloists.is_empty().then(|| {
            line(self.words.get("col-level-needed"), &|encounter| encounter.level_needed)
        }));
        series.extend(
            soloists
                .iter()
                .map(|member| line(self.need_of(member), &|own| level_needed_by(own, member))),
        );
        let markup = lines(&self.words.get("curve"), &self.words.get("curve-order"), &series);
        // The table of encounters has the same levels.
        Some(Block::drawing(markup))
    }

    /// The characters whose own levels were looked for, in the order of their ids.
    pub(super) fn soloists(&self) -> Vec<&Member> {
        let members = self
            .analysis
            .encounters
            .iter()
            .filter(|encounter| encounter.levels_by_member)
            .flat_map(|encounter| &encounter.members);
        let by_id: BTreeMap<&str, &Member> =
            members.map(|member| (member.id.as_str(), member)).collect();
        by_id.into_values().collect()
    }

    pub(super) fn need_of(&self, member: &Member) -> String {
        say!(self.words, "level-needed-by", name = &member.name)
    }
}

pub(super) fn level_needed_by(encounter: &Encounter, member: &Member) -> Option<u16> {
    encounter.members.iter().find(|own| own.id == member.id)?.level_needed
}
