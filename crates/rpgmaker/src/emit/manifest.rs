//! The imported pack's `sonmat.toml`.

use toml::{Table, Value};

use super::{Writer, product};
use crate::course::Course;
use crate::data::{ATTACK, EX_PARAMS, PARAMS, PARTY_SIZE, SP_PARAMS, Trait};

/// The game has no limit on rounds, but a simulated fight needs one.
pub(super) const MOST_ROUNDS: i64 = 500;
/// The stats that the written rules always read.
const FLAGS: [&str; 7] =
    ["level", "is_actor", "restricted", "stuck", "confusion_2", "confusion_3", "guards"];
/// Where a loss ends the game, proposals bring a fight up to this clear rate.
const LEAST_CLEAR_RATE: f64 = 0.5;

pub(super) fn table<K: Into<String>>(entries: impl IntoIterator<Item = (K, Value)>) -> Value {
    Value::Table(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
}

impl Writer<'_> {
    /// `sections` are `[tables]` and `[files]`.
    pub(super) fn manifest(&mut self, sections: Table, course: &Course) -> String {
        let system = &self.game.system;
        let mut manifest = Table::new();
        let mut set = |key: &str, value: Value| manifest.insert(key.to_owned(), value);
        set("format", sonmat_pack::FORMAT.into());
        if !system.game_title.trim().is_empty() {
            set("name", system.game_title.trim().into());
        }
        set("clock", "turns".into());
        for (key, section) in sections {
            set(&key, section);
        }
        set("turns", self.turns());
        set("rules", table([("level", "level".into()), ("ties", "setup".into())]));
        set("limits", table([("seconds", MOST_ROUNDS.into())]));
        set(
            "resources",
            table([("mp", Table::new().into()), ("tp", table([("start", 0.into())]))]),
        );
        set("stats", self.stat_section());
        set("analysis", self.analysis(course));
        set("hits", std::mem::take(&mut self.hit_rules).into());
        format!(
            "# Imported from an RPG Maker project. `sources.csv` says where each value came from.\n{manifest}"
        )
    }

    fn turns(&self) -> Value {
        let mut speed = "a.agi + floor(random() * floor(5 + a.agi / 4))".to_owned();
        if !self.skills.is_empty() {
            speed += " + skill.speed";
        }
        if let Some(bonus) =
            self.read("a", Trait::ATTACK_SPEED, 0).filter(|_| !self.attacks().is_empty())
        {
            speed += &format!(
                " + {}",
                product([Some("(skill.attack_skill == a.attack_skill)".to_owned()), Some(bonus)])
            );
        }
        let most = self
            .game
            .troops
            .values()
            .map(|own| own.data.members.len())
            .max()
            .unwrap_or(0)
            .max(PARTY_SIZE);
        table([
            // One that cannot move has its empty turn before all others, and the party wins a tie.
            ("speed", format!("if(a.stuck, 1e9, {speed}) + a.is_actor / 2").into()),
            ("actions", self.actions_formula().into()),
            ("plan_ahead", true.into()),
            ("active", (most.min(u16::MAX.into()) as i64).into()),
        ])
    }

    fn stat_section(&self) -> Value {
        let is_mz = self.game.system.is_mz();
        let param = |stat: &str| {
            let (least, most) = match stat {
                "mhp" => (1, 999_999),
                "mmp" => (0, 9999),
                _ => (i64::from(!is_mz), 999),
            };
            let range = [("value", least.into()), ("min", least.into())]
                .into_iter()
                .chain((!is_mz).then(|| ("max", most.into())));
            table(range.chain([("whole", true.into())]))
        };
        let mut stats: Table =
            PARAMS.into_iter().map(|stat| (stat.to_owned(), param(stat))).collect();
        let mut attacks = self
            .touched_ids(Trait::ATTACK_SKILL)
            .into_iter()
            .map(|id| format!("if(attacks_with_{id}, {id}, 0)"))
            .peekable();
        let attack = match attacks.peek() {
            Some(_) => format!("max({ATTACK}, {})", attacks.collect::<Vec<_>>().join(", ")),
            None => ATTACK.to_string(),
        };
        let derived = [
            ("hp", if is_mz { "mhp" } else { "if(is_actor, min(mhp, 9999), mhp)" }),
            ("mp", "mmp"),
            ("tp", "100"),
            ("attack_skill", &attack),
        ];
        stats.extend(derived.map(|(stat, formula)| (stat.to_owned(), formula.into())));
        let usual = FLAGS
            .into_iter()
            .chain(EX_PARAMS)
            .map(|stat| (stat, 0))
            .chain(SP_PARAMS.map(|stat| (stat, 1)));
        for (stat, value) in
            usual.chain(self.stats.iter().map(|(stat, value)| (stat.as_str(), *value)))
        {
            stats.entry(stat).or_insert(value.into());
        }
        stats.into()
    }

    fn analysis(&mut self, course: &Course) -> Value {
        let (mut encounters, mut levels) = (Table::new(), Vec::new());
        for (troop, meeting) in &course.meetings {
            let Some(level) = course.level_at(self.game, meeting) else { continue };
            let pool: Vec<String> = meeting.party.iter().map(|id| format!("actor_{id}")).collect();
            let (id, size) = (format!("troop_{troop}"), pool.len().min(PARTY_SIZE) as i64);
            let cells = [
                ("against", id.as_str().into()),
                ("name", self.game.troops[troop].label().into()),
                ("level", i64::from(level).into()),
                ("size", size.into()),
                ("pool", pool.into()),
            ];
            let band =
                (!meeting.may_be_lost).then(|| ("clear_rate", vec![LEAST_CLEAR_RATE, 1.0].into()));
            encounters.insert(id, table(cells.into_iter().chain(band)));
            levels.push(i64::from(level));
        }
        // Duels and DPS compare the actors as they are halfway through the game.
        let level = levels.get(levels.len() / 2).map(|level| ("level", (*level).into()));
        // An actor has dozens of skills, which makes searching their orders and decisions slow.
        let efforts = [("search_budget", 12.into()), ("search_effort", 0.4.into())];
        let sections = [("encounters", encounters.into()), ("notes", self.notes(course))];
        table(level.into_iter().chain(efforts).chain(sections))
    }
}
