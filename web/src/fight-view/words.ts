import { words } from "../shared/words.ts";

export const say = words({
  log: ["Combat log", "전투 기록"],
  hit: ["{unit}'s {source} hits {target} for {amount}.", "{unit}의 {source}! {target}에게 {amount}의 피해."],
  critical: [
    "Critical! {unit}'s {source} hits {target} for {amount}.",
    "치명타! {unit}의 {source}! {target}에게 {amount}의 피해.",
  ],
  miss: ["{unit}'s {source} misses {target}.", "{unit}의 {source:이/가} 빗나갔다."],
  dodge: ["{target} dodges {unit}'s {source}.", "{target:이/가} {unit}의 {source:을/를} 피했다."],
  parry: ["{target} parries {unit}'s {source}.", "{target:이/가} {unit}의 {source:을/를} 받아넘겼다."],
  missed: ["Miss", "빗나감"],
  uses: ["{unit} uses {skill}.", "{unit}의 {skill}!"],
  heals: ["{unit} recovers {amount} HP.", "{unit:이/가} HP를 {amount} 회복했다."],
  status: ["{unit} is affected by {status}.", "{unit}에게 {status} 효과가 걸렸다."],
  interrupt: ["{unit}'s {skill} is interrupted.", "{unit}의 {skill:이/가} 끊겼다."],
  summon: ["{owner} summons {unit}.", "{owner:이/가} {unit:을/를} 불러냈다."],
  switch: ["{to} comes in for {unit}.", "{unit} 대신 {to:이/가} 나섰다."],
  turnLost: ["{unit} loses a turn.", "{unit:은/는} 움직이지 못했다."],
  fall: ["{unit} falls.", "{unit:이/가} 쓰러졌다."],
  revive: ["{unit} is revived.", "{unit:이/가} 되살아났다."],
  round: ["Round {round}", "{round}라운드"],
  wave: ["Wave {wave}", "웨이브 {wave}"],
});

/** The same in both languages. */
export const levelText = (level: number | string): string => `Lv ${level}`;

const REFUSALS = {
  "too-dear": ["There is not enough gold.", "골드가 부족합니다."],
  "not-enough": ["There is none left.", "남은 것이 없습니다."],
  "not-for-sale": ["The shop does not deal in that.", "상점에서 다루지 않는 물건입니다."],
  "no-effect": ["That would do nothing now.", "지금은 효과가 없습니다."],
  "no-battle": ["That is for use in a fight.", "전투 중에만 쓸 수 있습니다."],
  "not-wild": ["That works only against the wild.", "야생 상대에게만 쓸 수 있습니다."],
  "on-cooldown": ["That is not ready yet.", "아직 재사용 대기 중입니다."],
  "cannot-pay": ["Its cost cannot be paid.", "자원이 부족합니다."],
  "requirement-unmet": ["What it requires does not hold.", "사용 조건이 맞지 않습니다."],
  "wrong-target": ["That skill cannot be aimed at this target.", "그 기술은 이 대상에게 쓸 수 없습니다."],
  "no-such-target": ["That skill has no target now.", "지금은 그 기술을 쓸 대상이 없습니다."],
  busy: ["Another skill is under way.", "다른 기술을 쓰는 중입니다."],
  stunned: ["Stunned!", "기절 상태입니다!"],
  other: ["That cannot be done now ({code}).", "지금은 할 수 없습니다 ({code})."],
} satisfies Record<string, [string, string]>;

const sayRefusal = words(REFUSALS);

export function refusal(code: string): string {
  return sayRefusal(code in REFUSALS ? (code as keyof typeof REFUSALS) : "other", { code });
}
