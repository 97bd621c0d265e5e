import { el, fill } from "../../shared/dom.ts";
import { faultList } from "../../shared/faults.ts";
import { nextFrame } from "../next-frame.ts";
import type { Edits } from "../project/store.ts";
import type { Session } from "../session.ts";
import { say } from "../words.ts";
import { Grid } from "./grid.ts";
import { type AddKnob, Inspector } from "./inspector.ts";

/** The table that most edits start in. */
const FIRST = ["units", "species"];

/** The data's tables, with the chosen cell above and the message of a bad value at its cell. */
export class TablesPane {
  readonly element: HTMLElement;
  private readonly names = el("select", { id: "table", onchange: () => void this.open(this.names.value) });
  private readonly search = el("input", { type: "search", id: "filter" });
  private readonly callout = el("div", { class: "callout", role: "alert", hidden: true });
  private readonly holder = el("div", { id: "grid" });
  private readonly inspector: Inspector;
  private grid: Grid | undefined;
  private edits: Edits = {};
  /** The addresses of the values that the lab has refused. */
  private bad: string[] = [];
  private drawing: Promise<void>;
  private placing = 0;
  private shown: string | null = null;

  constructor(
    private readonly session: Session,
    addKnob: AddKnob,
  ) {
    this.inspector = new Inspector(session, addKnob, () => this.showEdits());
    this.search.addEventListener("input", () => this.grid?.filter(this.search.value));
    const head = el("div", { class: "pane-head" }, this.names, this.search);
    this.element = el("section", { class: "tables" }, head, this.holder, this.callout, this.inspector.element);
    session.on(["data"], () => this.list());
    session.on(["edits"], () => this.showFaults());
    // While the data is being read.
    this.drawing = nextFrame().then(() => {
      if (!this.holder.isConnected) return;
      this.grid = new Grid(this.holder, {
        edits: () => this.edits,
        isBad: (address) => this.bad.includes(address),
        onEdit: (address, text) => this.session.project.edit({ [address]: text }),
        onFocus: (address) => void this.inspector.show(address),
      });
    });
  }

  /** Goes to the row or the cell at an address. */
  async reveal(address: string, takesFocus = true): Promise<void> {
    const [table = ""] = address.split(".");
    this.search.value = "";
    this.grid?.filter("");
    await this.open(this.session.data?.tables.includes(table) ? table : "");
    const cell = this.grid?.reveal(address, takesFocus);
    if (cell) await this.inspector.show(cell);
  }

  showEdits(): void {
    this.edits = this.session.wanted.edits;
    this.grid?.refresh();
    this.inspector.refresh();
  }

  close(): void {
    this.grid?.close();
  }

  private list(): void {
    const tables = this.session.data?.tables ?? [];
    const name = [this.shown, ...FIRST, tables[0]].find((own) => own != null && tables.includes(own));
    fill(this.names, ...tables.map((own) => el("option", { value: own }, own || say("settings"))));
    Object.assign(this.search, { placeholder: say("filter"), ariaLabel: say("filter") });
    this.names.ariaLabel = say("tables");
    this.element.hidden = name == null;
    this.shown = null;
    if (name != null) void this.open(name);
  }

  private async open(name: string): Promise<void> {
    this.names.value = name;
    if (name === this.shown) return this.drawing;
    // If this fails, so have the figures, and the report's place says why.
    const table = await this.session.quick.call("table", { ...this.session.wanted, edits: {} }, name).catch(() => null);
    if (!table || this.names.value !== name || name === this.shown) return this.drawing;
    [this.shown, this.edits] = [name, this.session.wanted.edits];
    this.inspector.clear();
    this.drawing = this.drawing.then(() => this.grid?.show(table));
    await this.drawing;
  }

  private showFaults(): void {
    const { faults, version, wanted, project } = this.session;
    const addresses = new Set([...Object.keys(wanted.edits), ...Object.keys(version?.edits ?? {})]);
    const fresh = [...addresses].filter((address) => wanted.edits[address] !== version?.edits[address]);
    const named = fresh.filter((address) => faults.some((fault) => fault.address === address));
    // A value can be sound in itself and break another row, and then the message names that row.
    this.bad = faults.length === 0 ? [] : named.length > 0 ? named : fresh;
    const restore = (): void =>
      project.edit(Object.fromEntries(this.bad.map((address) => [address, version?.edits[address] ?? null])));
    this.callout.hidden = faults.length === 0;
    fill(
      this.callout,
      faultList(faults.slice(0, 3)),
      el("button", { type: "button", id: "restore", onclick: restore }, say("restore")),
    );
    this.showEdits();
    this.placeCallout();
  }

  /** Under the bad cell while that is in view, and otherwise under the grid. It follows the cell from frame to frame. */
  private placeCallout(): void {
    cancelAnimationFrame(this.placing);
    if (this.callout.hidden || !this.callout.isConnected) return;
    const [cell, view] = [
      this.holder.querySelector(".bad")?.getBoundingClientRect(),
      this.holder.getBoundingClientRect(),
    ];
    if (this.callout.classList.toggle("at-cell", cell !== undefined && cell.top > view.top && cell.top < view.bottom)) {
      this.callout.style.cssText = `top:${(cell?.bottom ?? 0) + 4}px;--left:${cell?.left}px`;
    }
    this.placing = requestAnimationFrame(() => this.placeCallout());
  }
}
