//! Whom a skill is aimed at, where the host does not say.

use super::{Fallible, Run, check_target};
use crate::context::Context;
use crate::rules::{Choice, Formula};
use crate::{Event, SelectorId, Sink, SkillId, UnitId};

/// What a policy's search for a target came to.
#[repr(u32)]
pub(super) enum Aim {
    /// A target, and whether the line's condition has been checked against it already.
    At(UnitId, bool),
    /// Nobody is there, and the unit will be woken when someone comes.
    Nobody,
    /// Nobody fits, and nothing will announce it when someone does.
    NotYet,
}

impl<'a, S: Sink> Run<'a, S> {
    pub(super) fn line_of(&self, id: UnitId, choice: Option<u16>) -> Option<&'a Choice> {
        self.policy(id)?.choices.get(usize::from(choice?))
    }

    #[inline]
    pub(super) fn selector_for(&self, skill: SkillId, line: Option<&Choice>) -> SelectorId {
        let given = line.and_then(|line| line.target).or(self.rules.skills[skill].legal_targets);
        given.unwrap_or(SelectorId::NEAREST_ENEMY)
    }

    /// The first that a selector gives a unit.
    #[inline(always)]
    pub(super) fn first_of(
        &mut self,
        selector: SelectorId,
        id: UnitId,
        skill: Option<SkillId>,
    ) -> Fallible<Option<UnitId>> {
        let unit = &mut self.state.units[id];
        // These have an index, and so need no look at each unit.
        Ok(match selector {
            SelectorId::NEAREST_ENEMY if self.state.has_plane => self.nearest_on_grid(id),
            SelectorId::ENEMY | SelectorId::NEAREST_ENEMY => self.state.targets.first(unit.enemies),
            SelectorId::RANDOM_ENEMY => {
                self.state.targets.at_share(unit.enemies, unit.rolls.roll())
            }
            _ => self.first_selected(selector, &Context { skill, ..Context::new(id, id) })?,
        })
    }

    #[inline(never)]
    fn first_selected(
        &mut self,
        selector: SelectorId,
        context: &Context<'_>,
    ) -> Fallible<Option<UnitId>> {
        self.select_one(&self.rules.selectors[selector], context, |_, _| Ok(true))
    }

    pub(super) fn first_enemy(&mut self, id: UnitId) -> Fallible<Option<UnitId>> {
        self.first_of(SelectorId::ENEMY, id, None)
    }

    /// Finds a target for a policy's line. Unusable targets are filtered out before the selector picks, so that a bad pick
    /// does not make the unit wait. Predefined selectors that do not roll skip the filter.
    #[inline(always)]
    pub(super) fn aim(
        &mut self,
        id: UnitId,
        skill: SkillId,
        line: Option<&Choice>,
    ) -> Fallible<Aim> {
        let (def, selector) = (&self.rules.skills[skill], self.selector_for(skill, line));
        let reads_target =
            |holds: &Option<Formula>| holds.as_ref().is_some_and(|holds| holds.reads_target);
        let can_filter = def.legal_targets.is_some()
            || match selector {
                SelectorId::RANDOM_ENEMY => {
                    def.range.is_some()
                        || reads_target(&def.requires)
                        || line.is_some_and(|line| reads_target(&line.condition))
                }
                _ => !selector.is_predefined(),
            };
        Ok(if can_filter {
            self.aim_filtered(id, skill, selector, line)?
        } else {
            self.first_of(selector, id, Some(skill))?
                .map_or(Aim::Nobody, |target| Aim::At(target, false))
        })
    }

    #[inline(never)]
    fn aim_filtered(
        &mut self,
        id: UnitId,
        skill: SkillId,
        selector_id: SelectorId,
        line: Option<&Choice>,
    ) -> Fallible<Aim> {
        let (rules, context) = (self.rules, Context::of_skill(id, id, skill));
        let (def, selector) = (&rules.skills[skill], &rules.selectors[selector_id]);
        let condition =
            line.and_then(|line| line.condition.as_ref()).filter(|holds| holds.reads_target);
        let requires = def.requires.as_ref().filter(|holds| holds.reads_target);
        let is_checked = def.legal_targets.is_some_and(|legal| legal != selector_id);
        let mut was_refused = false;
        let found = self.select_one(selector, &context, |run, target| {
            let context = Context { target, ..context };
            let fits = (!is_checked
                || check_target(
                    rules,
                    &run.state,
                    &mut run.scratch.registers,
                    (id, target),
                    skill,
                )?
                .is_ok())
                && run.is_in_range(skill, &context)?
                && run.holds(requires, &context)?
                && run.holds(condition, &context)?;
            was_refused |= !fits;
            Ok(fits)
        })?;
        Ok(match found {
            Some(target) => Aim::At(target, condition.is_some()),
            None if was_refused || !selector.is_predefined || selector.takes_fallen() => {
                Aim::NotYet
            }
            None => Aim::Nobody,
        })
    }

    /// As [`Self::aim`] with no line, and with the rolls left as they were: for a look, or a command that may yet be refused.
    pub fn usual_target(&mut self, id: UnitId, skill: SkillId) -> Fallible<Option<UnitId>> {
        let rolls = self.state.units[id].rolls;
        let target = self.first_of(self.selector_for(skill, None), id, Some(skill));
        self.state.units[id].rolls = rolls;
        target
    }

    /// A new target in place of one that has gone. With no selector of its own, a skill on an ally takes the weakest.
    pub(super) fn aim_again(
        &mut self,
        id: UnitId,
        skill: SkillId,
        choice: Option<u16>,
        old: UnitId,
    ) -> Fallible<Option<UnitId>> {
        let line = self.line_of(id, choice);
        let has_selector = line.is_some_and(|line| line.target.is_some())
            || self.rules.skills[skill].legal_targets.is_some();
        if !has_selector && self.state.units[old].faction == self.state.units[id].faction {
            return self.first_of(SelectorId::WEAKEST_ALLY, id, Some(skill));
        }
        Ok(if let Aim::At(target, _) = self.aim(id, skill, line)? { Some(target) } else { None })
    }

    /// Gives a running skill another target, if its own has fallen. One that is for the fallen keeps it.
    pub(super) fn retarget(&mut self, id: UnitId) -> Fallible<Option<UnitId>> {
        let Some(cast) = self.state.units[id]
            .cast
            .filter(|cast| !self.state.units[cast.target].is_present() && cast.target != id)
        else {
            return Ok(None);
        };
        if self.rules.selectors[self.selector_for(cast.skill, self.line_of(id, cast.choice))].life
            [1]
        {
            return Ok(None);
        }
        let target = self.aim_again(id, cast.skill, cast.choice, cast.target)?;
        if let Some((target, cast)) = target.zip(self.state.units[id].cast.as_mut()) {
            cast.target = target;
            self.emit(Event::Retargeted { unit: id, target });
        }
        Ok(target)
    }
}
