/** Draws the pictures in the list of lessons. F2 projects them from the first. */

import { byId } from "../dom.js";
import { startCanvases } from "./canvas.js";

startCanvases();
addEventListener("keydown", ({ key }) => key === "F2" && byId("project").click());
