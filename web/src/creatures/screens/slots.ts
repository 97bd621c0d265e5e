// Save slots, and saves as files.

import { type Campaign, Save } from "sonmat";
import { download, el, pickFile } from "../../shared/dom.ts";
import { faultList, faultsOf } from "../../shared/faults.ts";
import { savesOf } from "../../shared/storage.ts";
import { label, language } from "../../shared/words.ts";
import type { Session, Setting } from "../session.ts";
import { choices, page, portrait } from "../ui/parts.ts";
import { say } from "../words.ts";

export const AUTOSAVE = "auto";
const SLOTS = ["1", "2", "3"];

/** What a slot holds: a save, its backup beside the reason that it cannot be read, or nothing. */
interface Held {
  save?: Save;
  failure?: unknown;
}

const saveNow = ({ campaign }: Session): Save => campaign.save(Date.now() / 1000);

/** Gives what was thrown, or null. */
export function writeSlot(session: Session, slot: string): unknown {
  try {
    savesOf(session.setting.launch.id).write(slot, saveNow(session));
    return null;
  } catch (error) {
    return error;
  }
}

function read({ launch }: Setting, slot: string): Held {
  const saves = savesOf(launch.id);
  try {
    return saves.slots().includes(slot) ? { save: saves.read(slot) } : {};
  } catch (failure) {
    try {
      return { save: saves.readBackup(slot), failure };
    } catch {
      return { failure };
    }
  }
}

export function hasSaves(setting: Setting): boolean {
  return [AUTOSAVE, ...SLOTS].some((slot) => read(setting, slot).save);
}

function summary({ content }: Setting, slot: string, { save, failure }: Held): (Node | string | false)[] {
  const heading = el("b", {}, slot === AUTOSAVE ? say("autosave") : say("slot", { slot }));
  const trouble =
    failure !== undefined && el("small", { class: "bad" }, faultsOf(failure)[0]?.message, " ", save && say("backup"));
  if (!save) return [heading, trouble || el("span", { class: "quiet" }, say("empty"))];
  const { name, position, party } = save.journal();
  const time = new Date(save.savedAt() * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const place = label(content.maps[position?.map ?? ""]?.name);
  return [
    heading,
    el("span", {}, `${name} · ${place}`, trouble || el("small", {}, time)),
    el("span", { class: "faces" }, ...party.map(({ species }) => portrait(species))),
  ];
}

export async function loadSlot(setting: Setting): Promise<Campaign | null> {
  let [failure, campaign]: [unknown, Campaign | null] = [null, null];
  await setting.overlays.ask<null>((controls) => {
    const resume = (open: () => Save): void => {
      try {
        campaign = setting.launch.pack.resume(open());
        controls.done(null);
      } catch (error) {
        failure = error;
        setting.overlays.redraw();
      }
    };
    const row = (slot: string): HTMLElement => {
      const held = read(setting, slot);
      return controls.button(slot, () => held.save && resume(() => held.save as Save), ...summary(setting, slot, held));
    };
    const take = (file: File): unknown => file.text().then((text) => resume(() => Save.parse(file.name, text)));
    const fromFile = controls.button("import", () => pickFile(".save,.json", take), say("import"));
    const list = el("div", { class: "rows" }, ...[AUTOSAVE, ...SLOTS].map(row), fromFile);
    return page("slots", controls, [say("continue")], list, failure !== null && faultList(faultsOf(failure)));
  }, null);
  return campaign;
}

export async function saveSlot(session: Session): Promise<void> {
  const { setting } = session;
  let outcome: () => Node | false = () => false;
  const write = async (slot: string, held: Held): Promise<void> => {
    const confirm = (): Promise<true | null> =>
      setting.overlays.ask<true | null>((controls) => choices(controls, [["overwrite", true, say("overwrite")]]), null);
    if (held.save && !(await confirm())) return;
    const failure = writeSlot(session, slot);
    outcome = () =>
      failure === null
        ? el("p", { class: "good", role: "status" }, say("saved"))
        : el("div", { role: "alert" }, el("span", { class: "bad" }, say("saveFailed")), faultList(faultsOf(failure)));
  };
  await setting.overlays.ask<null>((controls) => {
    const row = (slot: string): HTMLElement => {
      const held = read(setting, slot);
      return controls.button(slot, () => write(slot, held), ...summary(setting, slot, held));
    };
    const toFile = controls.button("export", () => download("sonmat.save", saveNow(session).text()), say("export"));
    return page("slots", controls, [say("save")], el("div", { class: "rows" }, ...SLOTS.map(row), toFile), outcome());
  }, null);
}
