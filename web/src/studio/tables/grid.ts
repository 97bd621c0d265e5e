import {
  CellStyleModule,
  ClientSideRowModelModule,
  type ColDef,
  createGrid,
  type GridApi,
  type GridOptions,
  LocaleModule,
  ModuleRegistry,
  QuickFilterModule,
  RenderApiModule,
  RowApiModule,
  ScrollApiModule,
  TextEditorModule,
  themeQuartz,
} from "ag-grid-community";
import type { Table } from "sonmat/lab";
import { nextFrame } from "../next-frame.ts";
import type { Edits } from "../project/store.ts";
import { say } from "../words.ts";

ModuleRegistry.registerModules([
  CellStyleModule,
  ClientSideRowModelModule,
  LocaleModule,
  QuickFilterModule,
  RenderApiModule,
  RowApiModule,
  ScrollApiModule,
  TextEditorModule,
]);

const THEME = themeQuartz.withParams({
  accentColor: "var(--link)",
  backgroundColor: "var(--card)",
  foregroundColor: "var(--ink)",
  borderColor: "var(--line)",
  headerBackgroundColor: "var(--page)",
  headerTextColor: "var(--quiet)",
  browserColorScheme: "inherit",
  fontFamily: "inherit",
  fontSize: 13,
  headerFontSize: 12,
  spacing: 5,
  rowHeight: 27,
  headerHeight: 28,
  cellHorizontalPadding: 8,
  columnBorder: true,
  wrapperBorder: false,
  wrapperBorderRadius: 0,
});
/** The rows that tell how wide a column should be, and whether it holds numbers. */
const SAMPLE = 60;
/** How many columns it has after each of its first frames, and then how many rows. */
const FIRST_COLUMNS = [0, 1, 3, 6, 9];
const FIRST_ROWS = [1, 4, 8, 12, 16];

type Row = Table["rows"][number];

export interface Cells {
  /** The values that replace the files' own. */
  edits(): Edits;
  isBad(address: string): boolean;
  onEdit(address: string, text: string | null): void;
  onFocus(address: string): void;
}

/** Only for alignment, sorting and which cells open: the lab decides what a number is. */
const looksNumeric = (text: string): boolean => /^[-+]?[\d.]+(e[-+]?\d+)?%?$/i.test(text);
const collator = new Intl.Collator(undefined, { numeric: true });

function compare(x: string, y: string): number {
  return looksNumeric(x) && looksNumeric(y) ? Number.parseFloat(x) - Number.parseFloat(y) : collator.compare(x, y);
}

/** The place of a row's first number that is no flag and no copy of its id, or else of its first number. */
function firstAmountOf({ id, cells }: Row): number {
  const amount = cells.findIndex((text) => looksNumeric(text) && !["0", "1", id].includes(text));
  return amount >= 0 ? amount : Math.max(0, cells.findIndex(looksNumeric));
}

/** Wide enough for the heading and for most of the texts. A letter beyond ASCII counts as two. */
function widthOf(heading: string, texts: string[], most: number): number {
  const lettersOf = (text: string): number => text.length + (text.match(/[^ -~]/g)?.length ?? 0);
  const usual = texts.map(lettersOf).sort((x, y) => x - y)[Math.round(0.8 * (texts.length - 1))] ?? 0;
  return Math.min(most, Math.max(56, 26 + 8.4 * usual, 26 + 7 * lettersOf(heading)));
}

/** One table at a time, in AG Grid, which draws all values as text. */
export class Grid {
  private readonly api: GridApi<Row>;
  private table: Table = { name: "", columns: [], rows: [], takes_text: false };
  private places = new Map<Row, number>();

  constructor(
    element: HTMLElement,
    private readonly cells: Cells,
  ) {
    this.api = createGrid<Row>(element, {
      theme: THEME,
      readOnlyEdit: true,
      // By their places, since faulty data can have one id twice.
      getRowId: ({ data }) => String(this.places.get(data)),
      animateRows: false,
      suppressOverlays: ["loading", "noRows"],
      rowBuffer: 2,
      stopEditingWhenCellsLoseFocus: true,
      suppressMovableColumns: true,
      // Tab leaves the grid, and the arrows move within it.
      tabToNextCell: ({ editing, nextCellPosition }) => (editing && nextCellPosition) || false,
      tabToNextHeader: () => false,
      getLocaleText: ({ key, defaultValue }) => (key === "noMatchingRows" ? say("noRows") : defaultValue),
      defaultColDef: { comparator: compare, cellDataType: false },
      onCellEditRequest: ({ data, column, newValue }) => {
        const [place, text] = [Number(column.getColId()), String(newValue ?? "").trim()];
        cells.onEdit(this.addressOf(data, place), text === data.cells[place] ? null : text);
      },
      onCellFocused: ({ rowIndex, column }) => {
        const row = rowIndex === null ? undefined : this.api.getDisplayedRowAtIndex(rowIndex)?.data;
        const place = Number(typeof column === "string" ? column : column?.getColId());
        if (row && place >= 0) cells.onFocus(this.addressOf(row, place));
      },
    });
  }

  /** It draws a few rows in each frame, so that the page never waits for it. */
  async show(table: Table): Promise<void> {
    this.api.stopEditing();
    this.api.clearFocusedCell();
    [this.table, this.places] = [table, new Map(table.rows.map((row, place) => [row, place]))];
    const sample = table.rows.slice(0, SAMPLE);
    const ids: ColDef<Row> = {
      colId: "id",
      headerName: "id",
      pinned: "left",
      cellClass: "row-id",
      width: Math.max(
        56,
        ...sample.map(({ id }) => widthOf("id", [id], Math.min(table.name ? 190 : 300, innerWidth * 0.4))),
      ),
      valueGetter: ({ data }) => data?.id,
    };
    const columns = table.columns.map((name, place) =>
      this.column(
        name,
        place,
        sample.map((row) => row.cells[place] ?? ""),
      ),
    );
    // Where only numbers can be changed, they come first, after the name.
    const isFirst = (place: number): boolean =>
      table.takes_text || table.columns[place] === "name" || sample.some((row) => looksNumeric(row.cells[place] ?? ""));
    const ordered = [true, false].flatMap((first) => columns.filter((_, place) => isFirst(place) === first));
    const steps: GridOptions<Row>[] = [
      // With the old columns gone first, no width or sort passes to a new one in the same place.
      { columnDefs: [], rowData: [] },
      ...[...FIRST_COLUMNS, ordered.length].map((count) => ({ columnDefs: [ids, ...ordered.slice(0, count)] })),
      ...FIRST_ROWS.map((count) => ({ rowData: table.rows.slice(0, count) })),
      { rowData: table.rows },
    ];
    for (const step of steps) {
      if (this.api.isDestroyed()) return;
      this.api.updateGridOptions(step);
      await nextFrame();
    }
  }

  /** The edits have changed. */
  refresh(): void {
    this.api.refreshCells();
  }

  filter(text: string): void {
    this.api.setGridOption("quickFilterText", text);
  }

  /** Goes to a cell's address, or for a row's to its first amount. It gives that cell's address. */
  reveal(address: string, takesFocus: boolean): string | undefined {
    const { name, columns, rows } = this.table;
    const within = name ? address.slice(name.length + 1) : address;
    const [id, column] = [within.slice(0, within.lastIndexOf(".")), within.slice(within.lastIndexOf(".") + 1)];
    const row = rows.find((own) => own.id === within) ?? rows.find((own) => own.id === id);
    const named = row?.id === within ? -1 : columns.indexOf(column);
    const place = named >= 0 ? named : row ? firstAmountOf(row) : 0;
    this.api.forEachNode(({ data, rowIndex }) => {
      if (data !== row || rowIndex === null) return;
      this.api.ensureIndexVisible(rowIndex, "middle");
      this.api.ensureColumnVisible(String(place));
      if (takesFocus) this.api.setFocusedCell(rowIndex, String(place));
    });
    // A column that the table lacks can still be set.
    return row && (row.id === within || named >= 0 ? this.addressOf(row, place) : address);
  }

  close(): void {
    this.api.destroy();
  }

  private addressOf(row: Row, place: number): string {
    const { name, columns } = this.table;
    return name ? `${name}.${row.id}.${columns[place]}` : row.id;
  }

  private column(name: string, place: number, sample: string[]): ColDef<Row> {
    const isEditable = (row?: Row): boolean => {
      const text = row?.cells[place] ?? "";
      return this.table.takes_text || text === "" || looksNumeric(text);
    };
    const editOf = (row?: Row): string | undefined => row && this.cells.edits()[this.addressOf(row, place)];
    const filled = sample.filter((text) => text !== "");
    return {
      colId: String(place),
      headerName: name,
      width: widthOf(name, sample, this.table.name ? 240 : 420),
      headerClass: filled.length > 0 && filled.every(looksNumeric) ? "ag-right-aligned-header" : undefined,
      valueGetter: ({ data }) => editOf(data) ?? data?.cells[place],
      editable: ({ data }) => isEditable(data),
      cellClassRules: {
        number: ({ value }) => looksNumeric(value ?? ""),
        fixed: ({ data }) => !isEditable(data),
        edited: ({ data }) => editOf(data) !== undefined,
        bad: ({ data }) => data !== undefined && this.cells.isBad(this.addressOf(data, place)),
      },
    };
  }
}
