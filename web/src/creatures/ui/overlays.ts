// Windows over the game. Each is a function that reads the campaign, so a redraw never shows stale data.

import { el } from "../../shared/dom.ts";
import { LISTS, nextChoice } from "./cursor.ts";
import type { Pad, Press } from "./pad.ts";

export interface Layer {
  redraw(): void;
  close(): void;
}

/** What a window that takes input is drawn with. */
export interface Controls<Result> {
  done(result: Result): void;
  /** A button whose `key` keeps the cursor on it through a redraw. The window is redrawn after `act`. */
  button(key: string, act: () => unknown, ...content: (Node | string | false)[]): HTMLButtonElement;
}

const CHOICES = "button, input";

export class Overlays {
  private readonly layers = new Set<Layer>();

  constructor(
    private readonly root: HTMLElement,
    private readonly pad: Pad,
  ) {}

  /** A layer that takes no input. */
  show(draw: () => HTMLElement): Layer {
    let element = this.root.appendChild(draw());
    const layer = {
      redraw: (): void => {
        const next = draw();
        element.replaceWith(next);
        element = next;
      },
      close: (): void => {
        element.remove();
        this.layers.delete(layer);
      },
    };
    this.layers.add(layer);
    return layer;
  }

  /** A window that takes all input until it calls `done`. With `back`, the back key closes it with that result. */
  ask<Result>(draw: (controls: Controls<Result>) => HTMLElement, back?: Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      const holder = this.root.appendChild(el("div", { class: "modal" }));
      let cursor = "";
      const choices = (): HTMLElement[] => [...holder.querySelectorAll<HTMLElement>(CHOICES)];
      const current = (): HTMLElement | undefined => choices().find((own) => own.dataset.key === cursor);
      const redraw = (): void => {
        const place = choices().findIndex((own) => own.dataset.key === cursor);
        const scrolled = [...holder.querySelectorAll(LISTS)].map((list) => list.scrollTop);
        holder.replaceChildren(draw(controls));
        for (const [number, list] of holder.querySelectorAll(LISTS).entries()) list.scrollTop = scrolled[number] ?? 0;
        const next = current() ?? choices()[Math.min(Math.max(place, 0), choices().length - 1)];
        if ([...this.root.querySelectorAll(".modal")].at(-1) === holder) next?.focus();
      };
      const close = (): void => {
        if (!this.layers.delete(layer)) return;
        holder.remove();
        unlisten();
      };
      const fail = (error: unknown): void => {
        close();
        reject(error);
      };
      const controls: Controls<Result> = {
        done(result) {
          close();
          resolve(result);
        },
        button(key, act, ...content) {
          const onclick = async (): Promise<void> => {
            cursor = key;
            await act();
            if (holder.isConnected) redraw();
          };
          return el("button", { type: "button", "data-key": key, onclick: () => onclick().catch(fail) }, ...content);
        },
      };
      const hear = (press: Press): void => {
        const from = current();
        if (press === "back") back !== undefined && controls.done(back);
        else if (press !== "ok") (from && nextChoice(from, choices(), press))?.focus();
        else if (from instanceof HTMLInputElement) from.form?.requestSubmit();
        else from?.click();
      };
      const [layer, unlisten] = [{ redraw, close }, this.pad.listen(hear)];
      holder.addEventListener("focusin", ({ target }) => {
        cursor = (target as HTMLElement).dataset.key ?? cursor;
        for (const own of choices()) own.classList.toggle("cursor", own === target);
      });
      this.layers.add(layer);
      redraw();
    });
  }

  redraw(): void {
    for (const layer of this.layers) layer.redraw();
  }
}
