/** Starts the playground. */

import { startCurves } from "./curves.js";
import { byId } from "./dom.js";
import { startFields } from "./fields.js";
import { startImporter } from "./importer.js";
import { startInsight } from "./insight.js";
import { startKeys } from "./keys.js";
import { startPlayer } from "./player.js";
import { startServer } from "./server.js";
import { startSession } from "./session.js";
import { startShare } from "./share.js";
import { startStage } from "./stage.js";
import { startTabs } from "./tabs.js";
import { startTimeline } from "./timeline.js";

startSession();
startServer();
startStage();
startPlayer();
startTimeline();
startTabs();
startCurves();
startFields();
startInsight();
startImporter();
startShare();
startKeys();
byId("predict-switch").addEventListener("click", async () => {
  (await import("./predict.js")).togglePredict();
});
