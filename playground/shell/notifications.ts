import { element, find } from "../foundry/dom.js";
import { game, type ui } from "../foundry/game.js";
import { cleanHTML } from "../foundry/sanitize.js";

const LIFETIME = 6000;

function notifier(kind: string): typeof ui.notifications.info {
  return (message, { localize, format, permanent } = {}) => {
    const notification = element("li", { class: `notification ${kind}` });
    // A notification is markup, so a name that was not escaped shows here.
    notification.innerHTML = cleanHTML(localize || format ? game.i18n.format(message, format) : String(message));
    notification.addEventListener("click", () => notification.remove());
    find("#notifications").append(notification);
    if (!permanent) setTimeout(() => notification.remove(), LIFETIME);
  };
}

export const notifications = {
  info: notifier("info"),
  success: notifier("success"),
  warn: notifier("warning"),
  error: notifier("error"),
};
