// The language and the colours, and the buttons that switch them.

import { el } from "../shared/dom.ts";
import { readSetting, writeSetting } from "../shared/settings.ts";
import { language, setLanguage } from "../shared/words.ts";
import { say } from "./words.ts";

export function applyTheme(theme = readSetting("theme")): void {
  document.documentElement.dataset.theme = theme ?? "";
}

function isDark(): boolean {
  const chosen = document.documentElement.dataset.theme;
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function preferenceButtons(relabel: () => void): HTMLElement[] {
  const switchLanguage = (): void => {
    setLanguage(language() === "ko" ? "en" : "ko");
    document.documentElement.lang = language();
    relabel();
    document.getElementById("language")?.focus();
  };
  const switchTheme = (): void => {
    const theme = isDark() ? "light" : "dark";
    writeSetting("theme", theme);
    applyTheme(theme);
  };
  return [
    el("button", { type: "button", id: "language", class: "plain", onclick: switchLanguage }, say("otherLanguage")),
    el(
      "button",
      {
        type: "button",
        id: "theme",
        class: "plain",
        "aria-label": say("theme"),
        title: say("theme"),
        onclick: switchTheme,
      },
      "◐",
    ),
  ];
}
