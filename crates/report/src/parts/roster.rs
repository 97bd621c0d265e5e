//! Roster data: stats, combos and skills as they were read.

use sonmat_lab::model::{Character, Combo, Skill};
use sonmat_pack::SkillUse;

use super::{anchor, section, table};
use crate::Report;
use crate::block::{Block, Cell, Opens};
use crate::numbers::{fixed, trimmed};
use crate::words::say;

impl Report<'_> {
    pub(super) fn roster(&self) -> Vec<Block> {
        let mut blocks = vec![
            self.heading("stats"),
            self.stats(self.characters()),
            self.heading("kits"),
            self.aside("kits-note"),
        ];
        blocks.extend(self.characters().map(|character| Block::Fold {
            id: anchor("kit", character),
            title: self.name(character),
            summary: format!("{} · {}", character.id, self.role(character.role.as_ref())),
            blocks: self.kit(character),
        }));
        blocks.extend(self.summons());
        blocks.extend(self.dots());
        blocks
    }

    pub(super) fn stats<'c>(
        &self,
        characters: impl Iterator<Item = &'c Character> + Clone,
    ) -> Block {
        let mut names: Vec<&String> =
            self.characters().take(1).flat_map(|character| character.stats.keys()).collect();
        names.retain(|name| characters.clone().any(|character| character.stats[*name] != 0.0));
        let mut headers = self.headers("character role base-damage");
        headers.extend(names.iter().map(|name| self.stat(name)));
        let row = |character: &Character| {
            let name = Cell::text(self.name(character)).linked(anchor("kit", character));
            let head = [
                name,
                Cell::text(self.role(character.role.as_ref())),
                Cell::plain(character.base_damage),
            ];
            head.into_iter()
                .chain(names.iter().map(|name| Cell::plain(character.stats[*name])))
                .collect()
        };
        table(headers, characters.map(row))
    }

    pub(crate) fn stat(&self, id: &str) -> String {
        self.words.stat(id)
    }

    fn kit(&self, character: &Character) -> Vec<Block> {
        let mut blocks: Vec<Block> =
            character.combos.iter().flat_map(|combo| self.combo(character, combo)).collect();
        let rows = character.skills.iter().map(|skill| {
            let costs: Vec<String> = skill
                .costs
                .iter()
                .map(|(resource, cost)| format!("{} {}", trimmed(*cost), self.stat(resource)))
                .collect();
            let cooldown = if skill.charges > 1 {
                format!("{} ×{}", trimmed(skill.cooldown), skill.charges)
            } else {
                trimmed(skill.cooldown)
            };
            let cast = if skill.held {
                say!(self.words, "held-for", seconds = trimmed(skill.cast_time))
            } else {
                trimmed(skill.cast_time)
            };
            vec![
                Cell::text(&skill.name),
                Cell::text(self.skill_kind(skill)),
                Cell::or_none(
                    skill.is_attack.then(|| Cell::plain(skill.rate)).filter(|_| skill.rate > 0.0),
                ),
                Cell::number(cast, skill.cast_time),
                Cell::plain(skill.duration),
                Cell::number(cooldown, skill.cooldown),
                Cell::text(costs.join(", "))
                    .sorted_by(skill.costs.iter().fold(0.0, |sum, (_, cost)| sum + cost)),
                Cell::or_none(skill.rate_per_second.filter(|rate| *rate > 0.0).map(Cell::plain)),
                Cell::text(self.hits(skill)),
            ]
        });
        blocks.extend(section(
            self.subheading("skills"),
            [self.table("skill kind rate cast motion cooldown cost rate-per-second hits", rows)],
        ));
        let explained = character.skills.iter().map(|skill| {
            vec![
                Cell::text(&skill.name),
                Cell::code(&skill.id).opening(Opens::Source(format!("skills.{}", skill.id))),
                Cell::text(&skill.description),
                Cell::text(self.evidence(skill)),
            ]
        });
        blocks.extend(section(
            self.subheading("descriptions"),
            [self.table("skill id description evidence", explained)],
        ));
        if !character.passives.is_empty() {
            blocks.push(Block::Text(say!(
                self.words,
                "passives",
                names = character.passives.join(", ")
            )));
        }
        blocks
    }

    fn combo(&self, character: &Character, combo: &Combo) -> Vec<Block> {
        let weapon = combo.weapon.clone().unwrap_or_else(|| combo.swings[0].name.clone());
        let title = say!(
            self.words,
            if combo.ranked && character.combos.len() > 1 { "combo-ranked" } else { "combo" },
            weapon = weapon
        );
        let rows = combo.swings.iter().map(|swing| {
            let charge =
                Cell::or_none((swing.cast_time > 0.0).then(|| Cell::plain(swing.cast_time)));
            let cancel = Cell::or_none(swing.cancel_at.map(Cell::plain));
            vec![
                Cell::text(&swing.name),
                Cell::plain(swing.rate),
                Cell::decimal(swing.damage),
                charge,
                Cell::plain(swing.duration),
                cancel,
                Cell::text(self.hits(swing)),
            ]
        });
        vec![
            Block::Subheading(title),
            self.table("swing rate damage cast motion cancel-at hits", rows),
            Block::Text(self.basic_formula(character, combo)),
        ]
    }

    pub(super) fn basic_formula(&self, character: &Character, combo: &Combo) -> String {
        // Passives and a pack's own hit rule can make a swing deal something other than base damage x rate.
        let is_plain = combo
            .swings
            .iter()
            .all(|swing| (swing.damage - character.base_damage * swing.rate).abs() < 1e-6);
        let rates: Vec<String> = combo.swings.iter().map(|swing| trimmed(swing.rate)).collect();
        let swings = is_plain.then(|| {
            say!(
                self.words,
                "formula-swings",
                base = trimmed(character.base_damage),
                rates = rates.join(" + ")
            ) + " "
        });
        swings.unwrap_or_default() + &self.cycle_formula(combo)
    }

    fn cycle_formula(&self, combo: &Combo) -> String {
        let (damage, time, dps) =
            (fixed(combo.cycle.damage, 1), trimmed(combo.cycle.time), fixed(combo.cycle.dps, 1));
        match combo.magazine {
            Some(magazine) => {
                say!(
                    self.words,
                    "formula-magazine",
                    shots = magazine.shots,
                    damage = damage,
                    time = time,
                    reload = trimmed(magazine.reload),
                    dps = dps
                )
            }
            None => say!(self.words, "formula-basic", damage = damage, time = time, dps = dps),
        }
    }

    fn hits(&self, skill: &Skill) -> String {
        let list =
            |times: &[f64]| times.iter().map(|time| trimmed(*time)).collect::<Vec<_>>().join(", ");
        if skill.assumed_hits.is_empty() {
            list(&skill.hits)
        } else {
            say!(self.words, "hits-assumed", times = list(&skill.assumed_hits))
        }
    }

    fn skill_kind(&self, skill: &Skill) -> String {
        self.words.get(match (skill.usage, skill.is_attack) {
            (SkillUse::Unused, _) => "kind-unused",
            (SkillUse::Reload, _) => "kind-reload",
            (SkillUse::Ultimate, true) => "kind-ultimate-attack",
            (SkillUse::Ultimate, false) => "kind-ultimate-utility",
            (_, true) => "kind-attack",
            (_, false) => "kind-utility",
        })
    }

    fn evidence(&self, skill: &Skill) -> String {
        let notify = skill.evidence_notify.clone().unwrap_or_default();
        match skill.evidence.as_deref() {
            Some(
                rule @ ("notify_name" | "custom_name" | "notify_class" | "event_tag"
                | "visual_only" | "rate" | "dot" | "profile"),
            ) => {
                say!(self.words, &format!("evidence-{rule}"), notify = notify)
            }
            Some(other) => other.to_owned(),
            None if skill.is_attack || skill.usage == SkillUse::Unused => String::new(),
            None => self.words.get("evidence-none"),
        }
    }

    fn summons(&self) -> Vec<Block> {
        let rows = self.characters().flat_map(|character| {
            character.summons.iter().map(|summon| {
                let life = Cell::or_none(summon.life.map(Cell::plain));
                vec![
                    self.character_cell(character),
                    Cell::text(&summon.name),
                    life,
                    Cell::plain(summon.cycle),
                    Cell::plain(summon.attacks_in_cycle as f64),
                    Cell::plain(summon.rate),
                ]
            })
        });
        section(
            self.heading("summons"),
            [self.table("character summon life cycle attacks-in-cycle rate", rows)],
        )
    }

    fn dots(&self) -> Vec<Block> {
        let rows = self.characters().flat_map(|character| {
            character.dots.iter().map(|dot| {
                let duration = Cell::or_none(dot.duration.map(Cell::plain));
                let total = Cell::or_none(dot.total.map(Cell::decimal));
                vec![
                    Cell::text(&dot.name),
                    self.character_cell(character),
                    Cell::text(dot.applied_by.join(", ")),
                    duration,
                    total,
                    Cell::decimal(dot.dps),
                ]
            })
        });
        let note = Block::Aside(say!(
            self.words,
            "dots-note",
            hp = trimmed(self.analysis.settings.dummy_hp)
        ));
        section(
            self.heading("dots"),
            [self.table("dot character applied-by duration total dps", rows), note],
        )
    }
}
