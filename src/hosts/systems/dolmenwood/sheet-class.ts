// Dolmenwood's own sheet for adventurers, which holds its code for listing and casting spells.

type CastAction = (
  this: { actor: Actor.Implementation },
  event: null,
  target: { dataset: { itemId: string | null } },
) => Promise<void>;

interface RegisteredSheet {
  id: string;
  cls: { DEFAULT_OPTIONS?: { actions?: { castSpell?: CastAction } } };
}

const castActionOf = (sheet: RegisteredSheet | undefined) => sheet?.cls.DEFAULT_OPTIONS?.actions?.castSpell;

/** It stays registered when a module's sheet is used in its place. */
function adventurerSheet(): RegisteredSheet | undefined {
  const byType: Partial<Record<string, Record<string, object>>> = CONFIG.Actor.sheetClasses;
  return (Object.values(byType.Adventurer ?? {}) as RegisteredSheet[]).find(castActionOf);
}

/** Returns the path of the sheet's class, for `wrapMethodAt`. */
export function adventurerSheetPath(): string | undefined {
  const sheet = adventurerSheet();
  return sheet && `CONFIG.Actor.sheetClasses.Adventurer["${sheet.id}"].cls`;
}

export const castAction = (): CastAction | undefined => castActionOf(adventurerSheet());
