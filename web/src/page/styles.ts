import { type CSSResult, unsafeCSS } from "lit";
import lineList from "./line-list.css";
import page from "./page.css";
import panels from "./panels.css";
import puzzleForm from "./puzzle-form.css";
import share from "./share.css";
import table from "./table.css";

export const pageStyles: CSSResult = unsafeCSS([page, share, panels, puzzleForm, lineList, table].join(""));
