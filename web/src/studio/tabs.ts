import { el, fill } from "../shared/dom.ts";

/** A title with a count, or `false` for a tab that is not there. */
type Label = [title: string, count?: number] | false;

/** Tabs that the arrow keys move between. The style sheet may show a panel beside the others, and then hides its tab. */
export class Tabs<Name extends string> {
  readonly element: HTMLElement;
  private readonly buttons = new Map<Name, HTMLButtonElement>();

  constructor(private readonly panels: Record<Name, HTMLElement>) {
    const list = el("div", { role: "tablist", onkeydown: (event) => this.onKey(event as KeyboardEvent) });
    for (const [name, panel] of Object.entries(panels) as [Name, HTMLElement][]) {
      const button = el("button", {
        type: "button",
        role: "tab",
        id: `tab-${name}`,
        "aria-controls": `panel-${name}`,
        onclick: () => this.select(name),
      });
      Object.assign(panel, { id: `panel-${name}`, role: "tabpanel" });
      panel.setAttribute("aria-labelledby", button.id);
      this.buttons.set(name, button);
    }
    list.append(...this.buttons.values());
    this.element = el("div", { class: "tabs" }, list, ...Object.values<HTMLElement>(panels));
    this.select(Object.keys(panels)[0] as Name);
  }

  label(labels: Record<Name, Label>): void {
    for (const [name, button] of this.buttons) {
      const [title, count] = labels[name] || [];
      button.hidden = title === undefined;
      fill(button, title, Boolean(count) && el("span", { class: "count" }, count));
    }
  }

  select(chosen: Name): void {
    for (const [name, button] of this.buttons) {
      button.ariaSelected = String(name === chosen);
      button.tabIndex = name === chosen ? 0 : -1;
      this.panels[name].classList.toggle("selected", name === chosen);
    }
  }

  selectIfHidden(name: Name): void {
    if (!this.panels[name].checkVisibility()) this.select(name);
  }

  private onKey(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const shown = [...this.buttons].filter(([, button]) => button.checkVisibility());
    const [name, button] = shown.at((shown.findIndex(([, own]) => own === event.target) + step) % shown.length) ?? [];
    if (name) this.select(name);
    button?.focus();
  }
}
