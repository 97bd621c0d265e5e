//! What games call things. Each list is in order of preference, and a term's words are run together.

use crate::words::words;

pub(super) const CHARACTER_TABLES: &str = "character characters hero heroes unit units player champion class monster creature enemy stat stats 캐릭터 영웅 유닛 角色 キャラクター";
pub(super) const SKILL_TABLES: &str =
    "skill skills ability abilities spell spells move moves 스킬 技能 スキル";
pub(super) const DEFAULT_ROWS: &str = "default defaults base template common 기본";

pub(super) const PLAYERS: &str =
    "hero heroes player players class classes champion champions 영웅 직업";
pub(super) const ENEMIES: &str =
    "monster monsters enemy enemies mob mobs boss bosses 몬스터 적 보스 怪物";
pub(super) const STAGES: &str = "stage stages encounter encounters dungeon dungeons mission missions battle battles floor troop troops 스테이지 던전 关卡";
pub(super) const WAVE: &str = "wave waves 웨이브";
pub(super) const LEVEL: &str = "level lv lvl 레벨 等级";
pub(super) const COUNT: &str = "count amount quantity qty num 수량 마릿수";
pub(super) const VALUE: &str = "value amount val 값 수치";
/// With a stat's name, these mark what it gains each level.
pub(super) const GROWTH: &str = "growth perlevel perlv lv lvl level gain up 성장";
pub(super) const DEFENCE: &str = "defense defence def armor armour 방어력 防御力";
pub(super) const SPEED: &str = "spd speed agility agi 속도";
pub(super) const TARGET: &str = "target targettype targeting scope 대상";
pub(super) const EVERY_ENEMY: &str = "enemies all aoe area everyone 전체";

pub(super) const NAME: &str = "displayname name title 이름 名字 名称 名前";
pub(super) const DESCRIPTION: &str = "description desc tooltip 설명 描述 技能描述 説明";
pub(super) const ROLE: &str = "role class job archetype element elementtype 역할 직업 职业";
pub(super) const WEAPON: &str = "weapon weapontype 무기";
pub(super) const HEALTH: &str = "maxhp hp maxhealth health basehp hitpoints life 체력 生命 体力";
pub(super) const MANA: &str = "maxmp mp maxmana mana 마나";
pub(super) const MANA_REGEN: &str = "manaregen mpregen manaregeneration 마나회복";
pub(super) const ATTACK: &str = "basedamage attackpower attackdamage baseattack attack atk damage dmg power 공격력 攻击力 攻撃力";
pub(super) const RATE: &str = "damagerate damagemultiplier damagescale damageratio coefficient multiplier power damage dmg rate ratio 배율 계수 데미지 피해량 伤害 倍率 威力";
pub(super) const COOLDOWN: &str = "cooldown cooltime recast cd 쿨타임 쿨다운 冷却时间 クールタイム";
pub(super) const COST: &str = "manacost mpcost cost mana mp 마나소모 마나 消耗";
pub(super) const CAST_TIME: &str = "casttime castingtime 시전시간";
pub(super) const ULTIMATE: &str = "isultimate ultimate 궁극기";
pub(super) const PLAY_RATE: &str = "playrate animrate montagerate playspeed animspeed";
pub(super) const INTERVAL: &str = "attackinterval attackdelay attacktime interval 공격간격";
pub(super) const ATTACK_SPEED: &str = "attackspeed attackspersecond 공격속도";
pub(super) const DURATION: &str = "animtime animlength actiontime duration length";
/// The parts of an action, which add up to its length.
pub(super) const PHASES: &str =
    "windup startup predelay active release swing recovery postdelay backswing endlag 선딜 후딜";
pub(super) const STATS: [(&str, &str); 5] = [
    ("strength", "strength str 힘"),
    ("dexterity", "dexterity dex agility agi 민첩"),
    ("intelligence", "intelligence int intellect 지능"),
    ("constitution", "constitution con vitality"),
    ("wisdom", "wisdom wis 지혜"),
];
/// Words that rule a loose fit out: `AttackRange` has `attack` in it, but is no attack.
const ASIDES: &str = "type id chance range radius resist resistance reduction bonus growth per receive taken speed \
    crit critical regen interval delay count index angle distance capture exp play flags mask steal leech drain";

pub(super) const HITS: &str = "damage hit hitbox hitcheck";
pub(super) const POSSIBLE_HITS: &str =
    "attack projectile shoot fire trace collision melee strike impact";
pub(super) const NOT_HITS: &str = "input steering reset sound audio foley trail fx vfx sfx niagara particle react reaction stop \
    combo cancel camera shake footstep rotation warp warping immune invincible show end disable";
pub(super) const WINDOWS: &str =
    "combo combowindow attackinput cancel chain inputwindow inputbuffer nextattack";

pub(super) fn folded_words(name: &str) -> Vec<String> {
    words(name).into_iter().map(|word| name[word].to_lowercase()).collect()
}

/// The place in `terms` of the first that is a run of whole words of a name.
pub(super) fn mention(name: &str, terms: &str) -> Option<usize> {
    let words = folded_words(name);
    let has =
        |term: &str| (1..=3).any(|length| words.windows(length).any(|run| run.concat() == term));
    terms.split_whitespace().position(has)
}

/// Whether a field's name is one of the terms, and does not merely have one in it.
pub(super) fn is_exact(path: &str, terms: &str) -> bool {
    fit(path, terms).is_some_and(|(is_loose, _)| !is_loose)
}

/// How well a field's name fits, where less is better: being a term outranks having one in it.
pub(super) fn fit(path: &str, terms: &str) -> Option<(bool, usize)> {
    let own = folded_words(path.rsplit('.').next().unwrap_or(path)).concat();
    if let Some(place) = terms.split_whitespace().position(|term| term == own) {
        return Some((false, place));
    }
    let place = mention(path, terms)?;
    let term = terms.split_whitespace().nth(place)?;
    let is_aside = |word: &String| {
        !term.contains(word.as_str()) && ASIDES.split_whitespace().any(|aside| aside == word)
    };
    (!folded_words(path).iter().any(is_aside)).then_some((true, place))
}

/// The names that fit best, and those that come close.
pub(super) fn best_fits<'n>(names: impl IntoIterator<Item = &'n str>, terms: &str) -> Vec<&'n str> {
    let mut fits: Vec<_> =
        names.into_iter().filter_map(|name| Some((fit(name, terms)?, name))).collect();
    fits.sort_by_key(|(fit, _)| *fit);
    let is_loose = fits.first().is_some_and(|((is_loose, _), _)| *is_loose);
    fits.into_iter().filter(|((own, _), _)| *own == is_loose).map(|(_, name)| name).collect()
}

/// A path as a formula spells it.
pub(super) fn name(path: &str) -> String {
    let is_word = |part: &str| {
        part.starts_with(char::is_alphabetic)
            && part.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    let parts = path
        .split('.')
        .map(|part| if is_word(part) { part.to_owned() } else { format!("`{part}`") });
    parts.collect::<Vec<_>>().join(".")
}

/// A field as a template spells it.
pub(super) fn braced(field: &str) -> String {
    format!("{{{field}}}")
}
