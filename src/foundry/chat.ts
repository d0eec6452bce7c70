import { recipients, type Audience } from "./audience.js";
import type { UpdateData } from "./documents.js";
import { listen } from "./hooks.js";
import { escapeEnrichers } from "./text.js";

/** Some game systems return before their message is created. */
const LATE_MESSAGE_MS = 1000;

/** Runs a task, and amends the messages that this client posts meanwhile. `changesTo` returns undefined to skip one. */
export async function amendingMessages<T>(
  changesTo: (message: ChatMessage.Implementation) => UpdateData | undefined,
  task: () => T,
): Promise<Awaited<T>> {
  const amended = new Set<ChatMessage.Implementation>();
  let isLate = false;
  const stopListening = listen(["preCreateChatMessage"], (message: ChatMessage.Implementation) => {
    const changes = changesTo(message);
    if (!changes) return;
    message.updateSource(changes);
    amended.add(message);
    // A further message would be that of the next task, as in a group's cast.
    if (isLate) stopListening();
  });
  try {
    return await task();
  } finally {
    isLate = true;
    if (amended.size > 0) stopListening();
    else setTimeout(stopListening, LATE_MESSAGE_MS);
  }
}

/** Who a message is from: an actor, or only a name. */
export type Sender = Actor.Implementation | string;

/** Foundry's own `getSpeaker` would add the selected token to a name. */
export const speakerFor = (sender: Sender) =>
  typeof sender === "string"
    ? { scene: null, token: null, actor: null, alias: sender }
    : ChatMessage.implementation.getSpeaker({ actor: sender });

/** The actor who speaks in a message. For an unlinked token, that is the token's own. */
export const speakerOf = ({ speaker }: ChatMessage.Implementation): Actor.Implementation | undefined =>
  ChatMessage.implementation.getSpeakerActor(speaker) ?? undefined;

interface Post {
  actor: Sender;
  audience: Audience;
  content: string;
  /** HTML that follows `content`. Unlike in `content`, its links and inline rolls work. The two get a plain card. */
  richText?: string;
  flags?: object;
  sound?: string;
}

/** Posts as the actor. The message has no `rolls`, which would show a stub and 3D dice to non-recipients. */
export async function post({ actor, audience, content, richText, flags, sound }: Post): Promise<boolean> {
  const escaped = escapeEnrichers(content);
  const message = await ChatMessage.implementation.create({
    speaker: speakerFor(actor),
    content: richText === undefined ? escaped : `<div class="chaos-plain-card">${escaped}${richText}</div>`,
    whisper: recipients(audience),
    blind: audience.mode === "blind",
    ...(flags && { flags }),
    ...(sound && { sound }),
  });
  return message !== undefined;
}
