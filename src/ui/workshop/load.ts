import { runOnce } from "../run-once.js";

/** The windows in which a referee shapes the module's content. They bring a parser, and are seldom opened. */
export const openWorkshop = (window: "openTables" | "openVeils"): Promise<void> =>
  runOnce(window, async () => {
    const workshop = await import("./index.js");
    await workshop.templates.load();
    await workshop[window]();
  });
