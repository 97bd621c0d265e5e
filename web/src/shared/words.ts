import type { Label } from "sonmat";
import { readSetting, writeSetting } from "./settings.ts";

export type Language = "en" | "ko";

const asked = new URLSearchParams(location.search).get("lang") ?? readSetting("language") ?? navigator.language;
let current: Language = asked.startsWith("ko") ? "ko" : "en";

export function language(): Language {
  return current;
}

export function setLanguage(next: Language): void {
  current = next;
  writeSetting("language", next);
}

/** A pack's own text. */
export function label(text: Label | undefined, fallback = ""): string {
  return text === undefined ? fallback : ((current === "ko" ? text.korean : null) ?? text.default);
}

/** The Korean particle that fits a word. In a pair such as `이/가`, the first follows a final consonant. */
function particle(word: string, pair: string): string {
  const [closed = "", open = ""] = pair.split("/");
  const syllable = word.charCodeAt(word.length - 1) - 0xac00;
  if (syllable < 0 || syllable > 11171) return `${closed}(${open})`;
  const RIEUL = 8;
  const last = syllable % 28;
  return last === 0 || (last === RIEUL && closed === "으로") ? open : closed;
}

type Say<Key> = (key: Key, values?: Record<string, string | number>) => string;

/** Texts as `[English, Korean]`. `{name}` takes a value, and `{name:이/가}` adds the particle that fits it. */
export function words<Key extends string>(texts: Record<Key, [string, string]>): Say<Key> {
  return (key, values = {}) =>
    texts[key][current === "ko" ? 1 : 0].replace(/\{(\w+)(?::([^}]+))?\}/g, (_, name: string, pair?: string) => {
      const value = String(values[name] ?? "");
      return pair ? value + particle(value, pair) : value;
    });
}
