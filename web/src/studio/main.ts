import "../../../crates/report/assets/report.css";
import "../../../crates/report/assets/sorting.js";
import "./styles/base.css";
import "./styles/door.css";
import "./styles/workspace.css";
import "./styles/report.css";
import "./styles/tables.css";
import "./styles/figures.css";
import "./styles/lists.css";
import "./styles/profile.css";
import "./styles/tuner.css";
import "./styles/dialogs.css";
import { App } from "./app.ts";

const root = document.getElementById("studio");
if (root) new App(root);
