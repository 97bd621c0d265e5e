import { words } from "./words.ts";

/** A pack's stats and areas have ids but no names. These are names for common ids. */
const TERMS: Record<string, [string, string]> = {
  level: ["Level", "레벨"],
  max_hp: ["Max HP", "최대 HP"],
  max_mp: ["Max MP", "최대 MP"],
  hp_regen: ["HP regen", "HP 재생"],
  mp_regen: ["MP regen", "MP 재생"],
  str: ["STR", "힘"],
  con: ["CON", "체질"],
  dex: ["DEX", "민첩"],
  int: ["INT", "지능"],
  wis: ["WIS", "지혜"],
  cha: ["CHA", "매력"],
  atk: ["Attack", "공격력"],
  def: ["Defence", "방어력"],
  spd: ["Speed", "속도"],
  mag_atk: ["Magic attack", "마법 공격력"],
  mag_def: ["Magic defence", "마법 방어력"],
  crit_rate: ["Critical rate", "치명타율"],
  crit_damage: ["Critical damage", "치명타 피해"],
  evasion: ["Evasion", "회피"],
  accuracy: ["Accuracy", "명중"],
  block_rate: ["Block", "막기"],
  parry_rate: ["Parry", "받아넘기기"],
  attack_delay: ["Attack delay", "공격 간격"],
  price_factor: ["Prices", "가격 배율"],
  drop_rate: ["Drop rate", "드롭률"],
  bounty: ["Bounty", "현상금"],
  exp_yield: ["EXP yield", "주는 경험치"],
  exp_to_next: ["EXP to next", "필요 경험치"],
  meadow: ["Meadow", "초원"],
  woods: ["Woods", "숲"],
  peaks: ["Peaks", "산봉우리"],
  lair: ["Lair", "둥지"],
};

/** The word for an id, or else the id itself. */
export function term(id: string): string {
  return Object.hasOwn(TERMS, id) ? words(TERMS)(id) : id;
}
