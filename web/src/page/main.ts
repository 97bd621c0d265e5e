import "../shared/theme.css";
import "./page.css";
import { init } from "sonmat";
import { Page } from "./page.ts";

const [bar, stage] = [document.getElementById("bar"), document.getElementById("stage")];
if (bar && stage) {
  // The font is awaited, because a canvas does not redraw its text when a font arrives later.
  new Page(bar, stage, Promise.all([init(), document.fonts.load("12px Galmuri11", "가A")]));
}
