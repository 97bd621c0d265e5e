//! Roles: what their members share, and what sets each apart.

use sonmat_lab::model::{Character, Mechanic, Quality, Role, Standout, Style};

use crate::Report;
use crate::block::{Block, Cell};
use crate::numbers::{NONE, fixed, percent, signed};
use crate::words::say;

impl Report<'_> {
    pub(super) fn roles(&self) -> Vec<Block> {
        let summary = self.analysis.roles.iter().map(|role| {
            vec![
                Cell::text(self.role_title(role)),
                Cell::plain(role.members.len() as f64),
                Cell::decimal(role.base_damage),
                Cell::decimal(role.rotation),
                Cell::decimal(role.burst),
            ]
        });
        let mut blocks = vec![
            self.aside("roles-note"),
            self.table("role members base-damage rotation burst", summary),
        ];
        for (index, role) in self.analysis.roles.iter().enumerate() {
            let members: Vec<&Character> = self
                .characters()
                .filter(|character| role.members.contains(&character.id))
                .collect();
            let content = vec![
                Block::Text(self.shared(role)),
                self.subheading("role-side-by-side"),
                self.stats(members.iter().copied()),
                self.table(
                    "character tier basic rotation burst utility attacks",
                    members.iter().map(|member| self.figures(member)),
                ),
                self.subheading("role-apart"),
                self.table(
                    "character mechanic strengths weaknesses style notes",
                    members.iter().map(|member| self.traits_row(member)),
                ),
            ];
            let names: Vec<&str> = members
                .iter()
                .take(5)
                .map(|member| member.name.as_str())
                .chain((members.len() > 5).then_some("…"))
                .collect();
            blocks.push(Block::Fold {
                id: format!("role-{index}"),
                title: self.role_title(role),
                summary: names.join(", "),
                blocks: content,
            });
        }
        blocks
    }

    fn role_title(&self, role: &Role) -> String {
        if role.id.is_some() { self.role(role.id.as_ref()) } else { self.words.get("no-role") }
    }

    fn shared(&self, role: &Role) -> String {
        if role.members.len() == 1 {
            return self.words.get("role-alone");
        }
        let mut lines = vec![say!(
            self.words,
            "role-means",
            count = role.members.len(),
            rotation = fixed(role.rotation, 1),
            burst = fixed(role.burst, 1)
        )];
        if !role.shared_mechanics.is_empty() {
            lines.push(say!(
                self.words,
                "role-shares",
                what = self.mechanics(&role.shared_mechanics)
            ));
        }
        lines.push(role.shared_style.map_or_else(
            || self.words.get("role-styles-differ"),
            |style| say!(self.words, "role-shares-style", style = self.style(style)),
        ));
        lines.join(" ")
    }

    fn figures(&self, member: &Character) -> Vec<Cell> {
        let attacks: Vec<&str> = member
            .skills
            .iter()
            .filter(|skill| skill.is_attack)
            .map(|skill| skill.name.as_str())
            .collect();
        let basic = Cell::or_none(
            (!member.combos.is_empty()).then(|| Cell::estimate(member.simulated.basic)),
        );
        let (rotation, burst) =
            (Cell::estimate(member.simulated.rotation), Cell::estimate(member.simulated.burst));
        vec![
            self.character_cell(member),
            Cell::tier(member.standing.tier),
            basic,
            rotation,
            burst,
            Cell::or_none(member.utility.map(Cell::plain)),
            Cell::text(attacks.join(", ")),
        ]
    }

    pub(super) fn traits_row(&self, member: &Character) -> Vec<Cell> {
        let traits = &member.traits;
        let list = |standouts: &[Standout], also: Option<String>| {
            let lines: Vec<String> = standouts
                .iter()
                .map(|standout| {
                    format!(
                        "{} {}%",
                        self.quality(standout.quality),
                        signed(standout.over_peers * 100.0, 0)
                    )
                })
                .chain(also)
                .collect();
            Cell::text(if lines.is_empty() { NONE.to_owned() } else { lines.join("\n") })
        };
        let core: Vec<String> = (!traits.mechanics.is_empty())
            .then(|| self.mechanics(&traits.mechanics))
            .into_iter()
            .chain(self.main_source(member))
            .collect();
        let weaknesses =
            list(&traits.weaknesses, traits.runs_dry.then(|| self.words.get("runs-dry")));
        vec![
            self.character_cell(member),
            Cell::text(core.join("\n")),
            list(&traits.strengths, None),
            weaknesses,
            Cell::text(self.style(traits.style)),
            Cell::text(&member.notes),
        ]
    }

    /// What deals most of a character's rotation, and its share.
    pub(super) fn main_source(&self, character: &Character) -> Option<String> {
        let rotation = character.simulated.rotation.mean;
        let top = character.fights.rotation.sources.first().filter(|_| rotation > 0.0)?;
        let (source, share) = (self.source(&top.source), percent(top.dps / rotation, 0));
        Some(say!(self.words, "why-source", source = source, share = share))
    }

    fn mechanics(&self, mechanics: &[Mechanic]) -> String {
        mechanics
            .iter()
            .map(|mechanic| self.words.of("mechanic", mechanic))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn style(&self, style: Style) -> String {
        self.words.of("style", &style)
    }

    pub(super) fn quality(&self, quality: Quality) -> String {
        self.words.of("quality", &quality)
    }
}
