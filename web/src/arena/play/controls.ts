import type { Point } from "sonmat";

/** For the hero's skills in order. The digits do the same. */
export const SKILL_KEYS = ["J", "K", "L", "U", "I", "O"];
/** The same on a standard gamepad, as indices of its buttons. */
const SKILL_BUTTONS = [2, 0, 3, 1, 5, 4, 7, 6];
export const BUTTON_NAMES = ["X", "A", "Y", "B", "RB", "LB", "RT", "LT"];

const PAD = { back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
const DEAD_ZONE = 0.2;
const WALK_KEYS = {
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
};
const MENU_KEYS: Record<string, MenuAction> = {
  Enter: "confirm",
  NumpadEnter: "confirm",
  Escape: "pause",
  KeyP: "pause",
  KeyR: "restart",
};

/** A gamepad has one button, `start`, that confirms a card and otherwise pauses. */
export type MenuAction = "confirm" | "pause" | "restart" | "start";

/** What the player wants in one frame. */
export interface Intent {
  walk: Point;
  /** Places in the hero's list of skills. */
  presses: number[];
  holdsAttack: boolean;
  /** Shares of the field's width and height, while a button of the mouse is down. */
  aimAt: Point | null;
  walkTo: Point | null;
}

/** The skill that a key uses, or -1. It reads `code`, the key's place, so any layout or input method works. */
function slotOf(code: string): number {
  if (code === "Space") return 1;
  return /^Digit[1-9]$/.test(code) ? Number(code.at(-1)) - 1 : SKILL_KEYS.findIndex((key) => code === `Key${key}`);
}

/** Whether a focused control needs this key itself, as a button needs Enter. A select does not. */
function needsKey(control: Element, code: string): boolean {
  if (code.endsWith("Enter")) return control.matches("a, button, summary");
  return /^(Space|Arrow)/.test(code) && control.matches("a, button, input, select, summary");
}

/** Merges keyboard, mouse, touch and gamepad. A press is kept for the next frame, so no quick tap is lost. */
export class Controls {
  usesGamepad = false;
  private readonly keys = new Set<string>();
  private padButtons: boolean[] = [];
  private presses: number[] = [];
  private pointer: Point = [0, 0];
  private pointerDoes: "aim" | "walk" | null = null;
  private hasClicked = false;

  constructor(
    field: HTMLElement,
    private readonly menu: (choice: MenuAction) => void,
    signal: AbortSignal,
  ) {
    const point = (event: PointerEvent): void => {
      const { left, top, width, height } = field.getBoundingClientRect();
      this.pointer = [(event.clientX - left) / width, (event.clientY - top) / height];
    };
    const down = (event: PointerEvent): void => {
      point(event);
      this.pointerDoes = event.button === 0 && event.pointerType === "mouse" ? "aim" : "walk";
      this.hasClicked = this.pointerDoes === "aim";
      if (this.hasClicked) this.press(0);
    };
    const release = (): void => {
      this.pointerDoes = null;
    };
    field.addEventListener("pointerdown", down, { signal });
    field.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    addEventListener("pointermove", point, { signal });
    for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, release, { signal });
    addEventListener("keydown", (event) => this.keyDown(event), { signal });
    addEventListener("keyup", (event) => this.keys.delete(event.code), { signal });
    addEventListener("blur", () => this.keys.clear(), { signal });
  }

  press(slot: number): void {
    this.presses.push(slot);
  }

  read(): Intent {
    const pad = navigator.getGamepads?.().find((found) => found?.connected);
    this.readButtons(pad?.buttons.map((button) => button.pressed) ?? []);
    const held = (way: keyof typeof WALK_KEYS): number =>
      Number(this.padButtons[PAD[way]] === true || WALK_KEYS[way].some((code) => this.keys.has(code)));
    const [across = 0, down = 0] = pad?.axes ?? [];
    const isTilted = Math.hypot(across, down) > DEAD_ZONE;
    const [x, y] = isTilted ? [across, -down] : [held("right") - held("left"), held("up") - held("down")];
    const length = Math.max(1, Math.hypot(x, y));
    const holdsKey = [...this.keys].some((code) => slotOf(code) === 0);
    const holdsButton = this.padButtons.some((isDown, button) => isDown && button === SKILL_BUTTONS[0]);
    const aims = this.hasClicked || this.pointerDoes === "aim";
    this.hasClicked = false;
    return {
      walk: [x / length, y / length],
      presses: this.presses.splice(0),
      holdsAttack: holdsKey || holdsButton || aims,
      aimAt: aims ? this.pointer : null,
      walkTo: this.pointerDoes === "walk" ? this.pointer : null,
    };
  }

  private readButtons(buttons: boolean[]): void {
    const fresh = buttons.flatMap((isDown, button) => (isDown && !this.padButtons[button] ? button : []));
    this.padButtons = buttons;
    for (const button of fresh) {
      this.usesGamepad = true;
      if (button === PAD.start) this.menu("start");
      else if (button === PAD.back) this.menu("restart");
      else if (SKILL_BUTTONS.includes(button)) this.press(SKILL_BUTTONS.indexOf(button));
    }
  }

  private keyDown(event: KeyboardEvent): void {
    const { code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof Element && needsKey(target, code)) return;
    const [slot, choice] = [slotOf(code), MENU_KEYS[code]];
    if (slot < 0 && !choice && !Object.values(WALK_KEYS).flat().includes(code)) return;
    event.preventDefault();
    this.usesGamepad = false;
    this.keys.add(code);
    if (event.repeat) return;
    if (choice) this.menu(choice);
    else if (slot >= 0) this.press(slot);
  }
}
