//! Starting a battle, and passing orders on to it.

use serde::{Deserialize, Serialize};
use sonmat_engine::{
    Battle, Command, Control, Event, Fighter, Id, Refusal, ResourceId, Setup, Side, SkillId, Time,
    UnitId, UnitKind,
};

use crate::play::{Done, Play};
use crate::{CreatureId, Denial, Entrant, News, Order};

#[derive(Clone, Debug)]
pub(crate) struct Fight {
    pub battle: Battle,
    pub context: Context,
}

/// What a battle means to the campaign.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Context {
    pub fighters: Vec<Entrant>,
    pub trainer: Option<String>,
    pub drops: Vec<String>,
    pub caught: Option<UnitId>,
    /// The items that have been chosen, and whose turns have yet to come.
    pub chosen: Vec<(UnitId, String)>,
}

impl Fight {
    /// The unit that an order is for: the one whose choice is awaited, or in real time the player's first standing one.
    fn actor(&self) -> Result<UnitId, Refusal> {
        let standing =
            self.battle.units().filter(|(_, _, side)| *side == Side::A).map(|(unit, ..)| unit);
        self.battle.awaited().chain(standing).next().ok_or(Refusal::NoSuchUnit)
    }

    fn unit_of(&self, creature: CreatureId) -> Option<UnitId> {
        self.context
            .fighters
            .iter()
            .position(|fighter| fighter.creature == Some(creature))
            .map(UnitId::at)
    }
}

impl Play<'_> {
    /// Starts a battle against one of an area's wild creatures. False if the area has none.
    pub fn meet_wild(&mut self, area: &str) -> Done<bool> {
        let all = self.game.pack.content.encounters.iter();
        let rows =
            all.filter(|row| row.area == area && row.weight > 0.0 && !row.species.is_empty());
        let mut left = self.journal.rolls.roll() * rows.clone().map(|row| row.weight).sum::<f64>();
        let is_drawn = |row: &&sonmat_pack::Encounter| {
            left -= row.weight;
            left < 0.0
        };
        let Some(row) = rows.clone().find(is_drawn).or(rows.clone().next_back()) else {
            return Ok(false);
        };
        let (kind, [least, greatest]) =
            (row.species[self.journal.draw(row.species.len())], row.levels);
        let level = least + self.journal.draw(usize::from(greatest - least) + 1) as u16;
        let mut fighter = self.game.pack.fighter(kind, level, Side::B);
        fighter.is_wild = true;
        self.begin(
            vec![fighter],
            &[(kind, level)],
            Context { drops: row.drops.clone(), ..Context::default() },
        )?;
        Ok(true)
    }

    pub fn challenge(&mut self, id: &str) -> Done {
        let trainer = self.game.pack.content.trainers.get(id).ok_or(Denial::Unknown)?;
        if self.journal.beaten.contains(id) {
            return Err(Denial::AlreadyBeaten.into());
        }
        self.say(&trainer.name, &trainer.before);
        let context = Context { trainer: Some(id.to_owned()), ..Context::default() };
        self.begin(self.game.pack.party_of(trainer).0, &trainer.party, context)
    }

    fn begin(
        &mut self,
        enemies: Vec<Fighter>,
        levels: &[(UnitKind, u16)],
        mut context: Context,
    ) -> Done {
        let (game, rules) = (self.game, &self.game.pack.rules);
        // Every item's skill, so that what can be used depends on the inventory alone.
        let mut granted: Vec<SkillId> = game
            .pack
            .content
            .items
            .values()
            .filter_map(|item| item.skill)
            .chain(game.rules.run)
            .collect();
        granted.sort();
        granted.dedup();
        let mut setup = Setup::new([]);
        for creature in self.journal.party.iter().filter(|creature| !creature.has_fainted()) {
            let mut fighter = game.fighter(creature)?;
            fighter.granted.extend(
                granted.iter().filter(|skill| !rules.units[fighter.kind].skills.contains(skill)),
            );
            setup.fighters.push(fighter.controlled_by(if rules.turns.is_some() {
                Control::Host
            } else {
                Control::Pack
            }));
            context.fighters.push(Entrant {
                species: creature.species.clone(),
                level: creature.level,
                creature: Some(creature.id),
            });
        }
        if setup.fighters.is_empty() {
            return Err(Denial::NobodyToFight.into());
        }
        setup.fighters.extend(enemies);
        let enemy = |&(kind, level): &(UnitKind, u16)| Entrant {
            species: rules.units[kind].id.clone(),
            level,
            creature: None,
        };
        context.fighters.extend(levels.iter().map(enemy));
        let battle = Battle::new(rules.clone(), setup, self.journal.draw_seed())?;
        let health = |unit| battle.gauge(UnitId::at(unit), ResourceId::HEALTH).unwrap_or_default();
        self.news.push(News::BattleStarted {
            trainer: context.trainer.clone(),
            fighters: context.fighters.clone(),
            health: (0..context.fighters.len()).map(health).collect(),
        });
        self.fight = Some(Fight { battle, context });
        self.order_in_battle(&Order::Advance { by: Time::ZERO })
    }

    pub fn order_in_battle(&mut self, order: &Order) -> Done {
        let (mut fight, mut events) = (self.fight.take().ok_or(Denial::NoBattle)?, Vec::new());
        match *order {
            Order::Advance { .. } if self.game.pack.rules.turns.is_some() => {
                fight.battle.advance(Time::NEVER, &mut events)?
            }
            Order::Advance { by } => fight.battle.advance(by, &mut events)?,
            _ => {
                let command = self.command_for(order, &mut fight)?;
                fight.battle.command(command, &mut events)?;
            }
        }
        for (time, event) in events {
            self.news.push(News::Battle { time, event });
            self.track_items_and_catch(event, &mut fight.context)?;
        }
        if fight.battle.outcome().is_some() {
            return self.settle(fight);
        }
        self.fight = Some(fight);
        Ok(())
    }

    fn command_for(&self, order: &Order, fight: &mut Fight) -> Done<Command> {
        let (unit, rules) = (fight.actor()?, &self.game.pack.rules);
        let press = |skill, target| Command::Press { unit, skill, target };
        Ok(match order {
            Order::Skill { skill, target } => {
                let kind =
                    fight.battle.units().find(|(id, ..)| *id == unit).ok_or(Refusal::NoSuchUnit)?.1;
                // Its granted skills are those of items, which `Use` takes from the inventory.
                let own =
                    rules.units[kind].skills.iter().find(|own| rules.skills[**own].id == *skill);
                let command = press(*own.ok_or(Refusal::NoSuchSkill)?, *target);
                fight.context.chosen.retain(|(other, _)| *other != unit);
                command
            }
            Order::Use { item, creature } => {
                let skill = self.game.item(item)?.skill.ok_or(Denial::NoEffect)?;
                if creature.is_some_and(|creature| fight.unit_of(creature) != Some(unit)) {
                    return Err(Refusal::NotItsTurn.into());
                }
                let chosen = &mut fight.context.chosen;
                chosen.retain(|(other, _)| *other != unit);
                chosen.push((unit, item.clone()));
                if chosen.iter().filter(|(_, other)| other == item).count()
                    > self.journal.count(item) as usize
                {
                    return Err(Denial::NotEnough.into());
                }
                if self.game.would_be_wasted(&fight.battle, unit, skill)? {
                    return Err(Denial::NoEffect.into());
                }
                press(skill, None)
            }
            Order::Run => press(self.game.rules.run.ok_or(Denial::NotHere)?, None),
            Order::Switch { creature } => {
                self.journal.creature(*creature)?;
                Command::Switch { unit, to: fight.unit_of(*creature).ok_or(Refusal::NotOnBench)? }
            }
            Order::Pass => Command::Pass { unit },
            _ => return Err(Denial::InBattle.into()),
        })
    }

    fn track_items_and_catch(&mut self, event: Event, context: &mut Context) -> Done {
        match event {
            Event::SkillStarted { unit, skill, .. } => {
                let is_it = |(user, item): &(UnitId, String)| {
                    *user == unit
                        && self.game.item(item).is_ok_and(|item| item.skill == Some(skill))
                };
                if let Some(place) = context.chosen.iter().position(is_it) {
                    self.take_items(&context.chosen.remove(place).1, 1)?;
                }
            }
            Event::TurnLost { unit, .. }
            | Event::InputDropped { unit, .. }
            | Event::Fell { unit, .. } => {
                context.chosen.retain(|(user, _)| *user != unit);
            }
            Event::CaptureTried { target, caught: true, .. } => context.caught = Some(target),
            _ => {}
        }
        Ok(())
    }
}
