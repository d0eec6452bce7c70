import { audienceFor } from "../foundry/audience.js";
import { post } from "../foundry/chat.js";
import { asParagraph } from "../foundry/text.js";

/** Posts a spell's name and text, where the system has no card that the module can ask for. */
export async function postPlainCard({ actor, name }: Item.Implementation, description: string): Promise<void> {
  if (actor) await post({ actor, audience: audienceFor(actor), content: asParagraph(name), richText: description });
}
