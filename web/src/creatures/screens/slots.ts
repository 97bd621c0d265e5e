// The windows that load a game and save one.

import { Save } from "sonmat";
import { el, pickFile } from "../../shared/dom.ts";
import type { KeptGame } from "../../shared/kept-games.ts";
import { failureText, saySaves, timeOf } from "../../shared/save-words.ts";
import { now, type SlotContent, savesOf } from "../../shared/storage.ts";
import { label } from "../../shared/words.ts";
import { AUTOSAVE, contentOf, exportSave, keptGames, type Opened, openSlot, SLOTS } from "../saves.ts";
import type { Context, Session } from "../session.ts";
import { choices, page, portrait } from "../ui/parts.ts";
import { say } from "../words.ts";

const titleOf = (slot: string): string => (slot === AUTOSAVE ? say("autosave") : say("slot", { slot }));

function summary({ content }: Context, title: string, { save, failure }: SlotContent): (Node | string | false)[] {
  const heading = el("b", {}, title);
  const trouble =
    failure !== undefined && el("small", { class: "bad" }, failureText(failure), " ", save && say("backup"));
  if (!save) return [heading, trouble || el("span", { class: "quiet" }, say("empty"))];
  const { name, position, party } = save.journal();
  const place = label(content.maps[position?.map ?? ""]?.name);
  return [
    heading,
    el("span", {}, `${name} · ${place}`, trouble || el("small", {}, timeOf(save))),
    el("span", { class: "faces" }, ...party.map(({ species }) => portrait(species))),
  ];
}

function pick<Key extends string>({ overlays }: Context, entries: () => [Key, string][]): Promise<Key | null> {
  const rows = (): [Key, Key, string][] => entries().map(([key, text]) => [key, key, text]);
  return overlays.ask<Key | null>((controls) => choices(controls, rows()), null);
}

export async function loadSlot(context: Context): Promise<Opened | null> {
  const { pack } = context.launch;
  let [trouble, opened]: [(() => string) | null, Opened | null] = [null, null];
  await context.overlays.ask<null>((controls) => {
    const resume = (name: () => string, open: () => Opened | null): void => {
      try {
        opened = open();
        if (opened) controls.done(null);
      } catch (error) {
        trouble = () => `${say("loadFailed", { name: name() })} ${failureText(error)}`;
        context.overlays.redraw();
      }
    };
    const slotRow = (slot: string): HTMLElement => {
      const [name, open] = [() => titleOf(slot), () => openSlot(context, slot)];
      return controls.button(slot, () => resume(name, open), ...summary(context, name(), contentOf(context, slot)));
    };
    const keptRow = ({ number, save }: KeptGame): HTMLElement => {
      const name = (): string => saySaves("earlier");
      const act = async (): Promise<void> => {
        const choice = await pick(context, () => [
          ["resume", say("continue")],
          ["delete", saySaves("delete")],
        ]);
        if (choice === "resume") resume(name, () => ({ campaign: pack.resume(save), source: { kept: number } }));
        if (choice === "delete" && (await pick(context, () => [["for-good", saySaves("deleteForGood")]]))) {
          keptGames(context).remove(number);
        }
      };
      return controls.button(`kept-${number}`, act, ...summary(context, name(), { save }));
    };
    const take = async (file: File): Promise<void> => {
      const [name, text] = [() => file.name, await file.text()];
      resume(name, () => ({ campaign: pack.resume(Save.parse(file.name, text)), source: "elsewhere" }));
    };
    const fromFile = controls.button("import", () => pickFile(".save,.json", take), say("import"));
    const rows = [...[AUTOSAVE, ...SLOTS].map(slotRow), fromFile, ...keptGames(context).list().map(keptRow)];
    const alert = trouble && el("p", { class: "bad", role: "alert" }, trouble());
    return page("slots", controls, [say("continue")], el("div", { class: "rows" }, ...rows), alert);
  }, null);
  return opened;
}

export async function saveSlot(session: Session): Promise<void> {
  const { context, campaign } = session;
  let outcome: () => Node | false = () => false;
  const write = async (slot: string): Promise<void> => {
    if (contentOf(context, slot).save && !(await pick(context, () => [["overwrite", say("overwrite")]]))) return;
    // A tab that has been overtaken ends here, so that its old game replaces no slot either.
    session.save();
    try {
      savesOf(context.launch.id).write(slot, campaign.save(now()));
      outcome = () => el("p", { class: "good", role: "status" }, say("saved"));
    } catch (error) {
      outcome = () => el("p", { class: "bad", role: "alert" }, say("saveFailed", { why: failureText(error) }));
    }
  };
  await context.overlays.ask<null>((controls) => {
    const row = (slot: string): HTMLElement =>
      controls.button(slot, () => write(slot), ...summary(context, titleOf(slot), contentOf(context, slot)));
    const toFile = controls.button("export", () => exportSave(campaign), say("export"));
    return page("slots", controls, [say("save")], el("div", { class: "rows" }, ...SLOTS.map(row), toFile), outcome());
  }, null);
}
