// The panel's list of the ways in which this world's rules differ from the published ones.
import { t } from "../../foundry/i18n.js";
import { setting } from "../../foundry/settings.js";
import { houseRules } from "../../play/rules/world-rules.js";
import type { Part } from "../shared/parts.js";
import { render } from "../shared/templates.js";
import { ruleDifferences } from "../wording/house-rules.js";
import { renderSection, type Folds } from "./folds.js";

/** Is empty if there are none. */
export function houseRulesPart(folds: Folds): Part {
  const [house, key] = [houseRules(), "house-rules"];
  const open = folds.get(key);
  return {
    inputs: [JSON.stringify(house), open, setting("veils").join()],
    html() {
      const lines = ruleDifferences(house);
      const title = t("Rules.differences", { count: lines.length });
      return lines.length > 0 ? renderSection({ key, title, open }, () => render("sheet/house-rules", lines)) : "";
    },
  };
}
