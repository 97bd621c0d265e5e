//! Going on from a save, under a pack that may have been edited since.

use std::collections::BTreeSet;
use std::sync::Arc;

use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_engine::{Battle, Discard, Time};
use sonmat_pack::{Pack, Position};

use crate::fighting::Fight;
use crate::save::SavedFight;
use crate::{Campaign, Creature, Order, OrderError, Save};

impl Campaign {
    /// The campaign of a save, and a warning for each thing in it that the pack no longer has.
    #[doc(hidden)]
    pub fn resume(
        pack: Arc<Pack>,
        rules_hash: u64,
        save: Save,
    ) -> Result<(Self, Diagnostics), Diagnostics> {
        let (mut campaign, mut findings) = (Self::of(pack, rules_hash)?, Diagnostics::default());
        campaign.journal = save.journal;
        campaign.report_missing(&mut findings);
        campaign.set_creatures_aside();
        if campaign.journal.party.is_empty() {
            let (message, remedy) = (
                text!("the pack has none of this save's creatures"),
                text!("load it with the pack that it was made with"),
            );
            findings.error("other-rules", Place::default(), message, remedy);
            return Err(findings);
        }
        campaign.restore_position(&mut findings);
        if let Some(Err(reason)) = save.fight.map(|fight| campaign.resume_fight(fight)) {
            campaign.fight = None;
            let remedy = text!("the party is as it was before the battle");
            findings.warning(
                "battle-called-off",
                Place::default(),
                text!("the battle cannot go on: {reason}", reason),
                remedy,
            );
        }
        // A battle that is called off is over for the errands too.
        let errands = campaign.play(&mut Vec::new(), |play| play.run_errands());
        match errands {
            Err(OrderError::Fault(fault)) => Err(campaign.pack.explain(&fault).into()),
            _ => Ok((campaign, findings)),
        }
    }

    fn report_missing(&self, findings: &mut Diagnostics) {
        let (journal, content) = (&self.journal, &self.pack.content);
        let creatures =
            || journal.party.iter().chain(&journal.collection).chain(&journal.set_aside);
        let mut report = |table: &str, ids: BTreeSet<&String>, is_known: &dyn Fn(&str) -> bool| {
            for id in ids.into_iter().filter(|id| !is_known(id)) {
                let (place, message) = (
                    Place::default().address(format!("{table}.{id}")),
                    text!("the save has `{id}`, and the pack has not", id),
                );
                findings.warning(
                    "missing-id",
                    place,
                    message,
                    text!("it is kept, and counts again once the pack has it"),
                );
            }
        };
        let species = creatures().map(|creature| &creature.species).chain(&journal.seen);
        report(self.pack.rules.unit_table, species.collect(), &|id| self.game().kind(id).is_ok());
        let items = creatures()
            .flat_map(|creature| creature.equipment.values())
            .chain(journal.inventory.keys());
        report("items", items.collect(), &|id| content.items.contains_key(id));
        let quests = journal.active_quests.keys().chain(&journal.completed_quests);
        report("quests", quests.collect(), &|id| content.quests.contains_key(id));
        report("trainers", journal.beaten.iter().collect(), &|id| {
            content.trainers.contains_key(id)
        });
    }

    /// Sets aside those whose species has gone, and brings back those whose species has returned.
    fn set_creatures_aside(&mut self) {
        let (units, journal) = (&self.pack.rules.units, &mut self.journal);
        let is_gone =
            |creature: &mut Creature| units.iter().all(|unit| unit.id != creature.species);
        journal.collection.extend(journal.set_aside.extract_if(.., |creature| !is_gone(creature)));
        for list in [&mut journal.party, &mut journal.collection] {
            journal.set_aside.extend(list.extract_if(.., is_gone));
        }
        if journal.party.is_empty() && !journal.collection.is_empty() {
            journal.party.push(journal.collection.remove(0));
        }
    }

    fn restore_position(&mut self, findings: &mut Diagnostics) {
        let (maps, journal) = (&self.pack.content.maps, &mut self.journal);
        let has_room = |at: &Position| maps.get(&at.map).is_some_and(|map| map.is_free(at.tile));
        journal.refuge =
            journal.refuge.take().filter(has_room).or_else(|| self.rules.start.clone());
        if let Some(lost) = journal.position.take_if(|at| !has_room(at)) {
            let (place, [x, y]) =
                (Place::default().address(format!("maps.{}", lost.map)), lost.tile);
            let message = text!(
                "the save is at column {x}, row {y} of `{map}`, where nobody can stand now",
                x,
                y,
                map = lost.map
            );
            findings.warning(
                "missing-id",
                place,
                message,
                text!("the game goes on where the party was last healed"),
            );
            journal.lost_positions.push(lost);
        }
        journal.position = journal.position.take().or_else(|| journal.refuge.clone());
    }

    fn resume_fight(&mut self, saved: SavedFight) -> Result<(), Text> {
        let SavedFight { rules_hash, context, battle } = saved;
        let mut battle =
            Battle::load(Arc::clone(&self.pack.rules), battle).map_err(|error| error.text())?;
        if let Some(trainer) =
            context.trainer.as_ref().filter(|id| !self.pack.content.trainers.contains_key(*id))
        {
            return Err(text!("the pack has no trainer `{trainer}`", trainer));
        }
        let is_edited = rules_hash != self.rules_hash;
        if is_edited {
            battle
                .reload(Arc::clone(&self.pack.rules), &mut Discard)
                .map_err(|error| error.text())?;
        }
        self.fight = Some(Fight { battle, context });
        if is_edited {
            // The edit may have ended the battle.
            self.order(&Order::Advance { by: Time::ZERO }, &mut Vec::new()).map_err(|error| {
                match error {
                    OrderError::Fault(fault) => fault.text(),
                    OrderError::Refused(refusal) => refusal.text(),
                    OrderError::Denied(denial) => Text::relayed(denial),
                }
            })?;
        }
        Ok(())
    }
}
