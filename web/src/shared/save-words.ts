// What Creatures and Idle tell a player about saves. The package's own messages are for programmers, and in English.

import type { Diagnostic, Save } from "sonmat";
import { splitAddress } from "./battle.ts";
import { faultsOf } from "./faults.ts";
import { language, words } from "./words.ts";

export const saySaves = words({
  overtaken: [
    "Another tab has saved a newer game. This tab has stopped, so that it does not overwrite it.",
    "다른 탭에서 더 새로운 게임을 저장했습니다. 그 게임을 덮어쓰지 않도록 이 탭은 멈췄습니다.",
  ],
  loadNewer: ["Go on with the newer game", "최신 게임 이어 하기"],
  earlier: ["Earlier game", "이전 게임"],
  delete: ["Delete", "삭제"],
  deleteForGood: ["Delete for good", "완전히 삭제"],
});

const TROUBLES = {
  "damaged-file": ["It is damaged, or is not a saved game.", "손상되었거나 저장 파일이 아닙니다."],
  "unknown-format": [
    "The save is from a later version of the game. Reload the page to update it.",
    "더 새로운 버전에서 만든 저장입니다. 페이지를 새로 고쳐 업데이트하세요.",
  ],
  "other-rules": ["The save is from another game.", "다른 게임의 저장입니다."],
  "missing-file": ["There is no such save.", "그런 저장이 없습니다."],
  storage: [
    "The browser's storage is full, or is blocked for this site.",
    "브라우저 저장 공간이 가득 찼거나, 이 사이트에서 쓸 수 없게 되어 있습니다.",
  ],
  "missing-id": [
    "The game no longer has “{id}”. Your save keeps it, in case it returns.",
    "이제 게임에 ‘{id}’ 항목이 없습니다. 다시 생길 때를 위해 저장에는 남겨 둡니다.",
  ],
  "missing-place": [
    "The place where you stood is gone. You go on from where you last rested.",
    "서 있던 곳이 사라져, 마지막으로 쉬었던 곳에서 이어 합니다.",
  ],
  "battle-called-off": [
    "The battle was called off. Your party is as it was before it.",
    "진행 중이던 전투가 취소되어, 파티는 전투 전의 상태입니다.",
  ],
  pack: ["The game's data has a fault: {message}", "게임 데이터에 오류가 있습니다: {message}"],
} satisfies Record<string, [string, string]>;

const sayTrouble = words(TROUBLES);

/** One of a save's errors or warnings, in a player's words. */
export function troubleText({ code, address, message }: Diagnostic): string {
  const [table, id] = splitAddress(address ?? "");
  if (code === "missing-id" && table === "maps") return sayTrouble("missing-place");
  if (code === "unwritable-file" || code === "unreadable-file") return sayTrouble("storage");
  return sayTrouble(Object.hasOwn(TROUBLES, code) ? (code as keyof typeof TROUBLES) : "pack", { id, message });
}

/** Why a save could not be read or written, from what was thrown. */
export function failureText(error: unknown): string {
  if (error instanceof DOMException) return sayTrouble("storage");
  const errors = faultsOf(error).filter(({ severity }) => severity === "error");
  return errors.map(troubleText).join(" ");
}

export function timeOf(save: Save): string {
  return new Date(save.savedAt() * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}
