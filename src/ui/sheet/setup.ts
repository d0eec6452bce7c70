import { MAX_SPELL_LEVEL } from "../../engine/limits.js";
import { t } from "../../foundry/i18n.js";
import type { Caster } from "../../play/casting/caster.js";
import { jsonOptions } from "../shared/fields.js";

/** The actor's switches and overrides. Each shows the value that applies while it is not set. */
export function setupView({ actor, profile, level, pool, highestSlot, kind, chaotic, wantsPoints }: Caster) {
  const automatic = (isSet: boolean, value: string) => ({
    text: isSet ? t("Setup.automatic") : t("Setup.automaticNow", { value }),
  });
  const yesNo = (value: boolean | undefined) =>
    t(value === undefined ? "Setup.unknown" : value ? "Setup.yes" : "Setup.no");
  const switchOf = (field: "points" | "chaotic" | "inTheOpen", now: boolean | undefined) => ({
    field,
    options: jsonOptions<boolean | null>(
      profile[field],
      [null, automatic(profile[field] !== null, yesNo(now))],
      [true, "Setup.yes"],
      [false, "Setup.no"],
    ),
  });
  const numberOf = (field: "level" | "pool" | "highestSlot", now: number | undefined, min: number, max?: number) => ({
    field,
    value: profile[field],
    placeholder: automatic(profile[field] !== null, String(now ?? t("Setup.unknown"))).text,
    min,
    max,
  });

  return {
    locked: !game.user.isGM,
    fields: [
      switchOf("points", wantsPoints),
      numberOf("level", level, 1),
      numberOf("pool", pool, 0),
      numberOf("highestSlot", highestSlot, 0, MAX_SPELL_LEVEL),
      {
        field: "kind" as const,
        options: jsonOptions<typeof profile.kind>(
          profile.kind,
          [null, automatic(profile.kind !== null, t(kind ? `Setup.kinds.${kind}` : "Setup.unknown"))],
          ["arcane", "Setup.kinds.arcane"],
          ["divine", "Setup.kinds.divine"],
          ["none", "Setup.kinds.none"],
        ),
      },
      switchOf("chaotic", chaotic),
      ...(actor.hasPlayerOwner ? [] : [switchOf("inTheOpen", false)]),
    ].map((view) => ({ ...view, label: t(`Setup.${view.field}`) })),
    kin: { label: t("Setup.kin"), hint: t("Setup.kinHint"), value: profile.kin, locked: !actor.isOwner },
  };
}
