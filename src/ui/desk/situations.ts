// What a referee must keep in mind of the living: the party's reaction modifiers, and the scenes that are switched on.
import { modifierFit } from "../../engine/ongoing.js";
import { ongoingOf, ongoingOfKind, scenesOf, switchOf } from "../../play/effects/ongoing.js";
import type { Ledger } from "../../play/storage/stored-ledger.js";
import { signedText } from "../wording/numbers.js";
import { inScene, sourceName, textAtAnyStage } from "../wording/ongoing.js";
import { ownerView } from "./owner.js";

const byOwner = <Line>(ledgers: readonly Ledger[], linesOf: (ledger: Ledger) => Line[]) =>
  ledgers.flatMap((ledger) => {
    const lines = ledger.entries.size > 0 ? linesOf(ledger) : [];
    return lines.length > 0 ? [{ ...ownerView(ledger.actor), lines }] : [];
  });

export const reactionsView = (party: readonly Ledger[]) =>
  byOwner(party, (ledger) =>
    ongoingOfKind(ledger, "modifier")
      .filter(({ effect }) => modifierFit(effect, "reaction", { scenes: [] }) !== "no")
      .map((borne) => ({
        text: inScene(signedText(borne.effect.amount), borne.effect.when),
        source: sourceName(borne),
      })),
  );

/** A scene that nothing on the actor depends on any more is left out. */
export const scenesView = (ledgers: readonly Ledger[]) =>
  byOwner(ledgers, (ledger) =>
    scenesOf(ledger.actor).flatMap((scene) => {
      const effects = ongoingOf(ledger)
        .filter(({ effect }) => switchOf(effect) === scene)
        .map(({ effect, entry }) => ({
          text: textAtAnyStage(effect),
          source: sourceName({ entry }),
        }));
      return effects.length > 0 ? [{ scene, effects }] : [];
    }),
  );
