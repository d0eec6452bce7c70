type Referee = typeof import("./index.js");

export type RefereeAction = Exclude<keyof Referee, "templates">;

/** The referee's windows and rules, which players never download. */
export async function loadReferee(): Promise<Referee> {
  const referee = await import("./index.js");
  await referee.templates.load();
  return referee;
}
