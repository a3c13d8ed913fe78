/** Draws the pictures in the list of lessons. */

import { startCanvases } from "./canvas.js";

startCanvases();
