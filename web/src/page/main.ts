import "../shared/theme.css";
import "./page.css";
import { init } from "sonmat";
import { Page } from "./page.ts";

const [bar, stage] = [document.getElementById("bar"), document.getElementById("stage")];
if (bar && stage) {
  // A canvas draws with whichever font it has at the time.
  new Page(bar, stage, Promise.all([init(), document.fonts.load("12px Galmuri11", "가A")]));
}
