const isModule = (url) => url.includes("/modules/chaos-magic/");

/**
 * Samples a page's stack while `act` runs. Gives the milliseconds in the module's own code, with the browser's functions
 * that it calls, and those in `all` that it calls at once, which adds the table's documents, dice and templates.
 */
export async function profile(page, act) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 200 });
  await session.send("Profiler.start");
  await act();
  const { nodes, samples, timeDeltas } = (await session.send("Profiler.stop")).profile;
  await session.detach();

  const byId = new Map(nodes.map((node) => [node.id, node]));
  (function mark(node, caller) {
    const { url } = node.callFrame;
    node.own = url ? isModule(url) : caller.own;
    node.all = node.own || caller.all;
    for (const child of node.children ?? []) mark(byId.get(child), node);
  })(nodes[0], { own: false, all: false });
  const total = (key) => samples.reduce((sum, id, index) => sum + byId.get(id)[key] * timeDeltas[index], 0) / 1000;
  return { own: total("own"), all: total("all") };
}
