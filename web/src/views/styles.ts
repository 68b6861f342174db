import { type CSSResult, unsafeCSS } from "lit";
import binary from "./binary.css";
import graph from "./graph.css";
import moves from "./moves.css";
import recursion from "./recursion.css";
import time from "./time.css";
import views from "./views.css";

export const viewStyles: CSSResult = unsafeCSS([views, moves, recursion, binary, graph, time].join(""));
