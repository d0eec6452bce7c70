// How a test acts at a seat: `world.player.run(performCast, mage, mage.item("Sleep"), {})`.
import type { Seat } from "../../playground/shared/protocol.js";
import { creatureOf } from "../../src/foundry/scene.js";
import { performCast } from "../../src/play/casting/cast.js";
import { findCaster } from "../../src/play/storage/deleted-casters.js";
import type { Client } from "./client.js";
import type { World } from "./world.js";

/** Names an actor, or one of its items, on every client alike. */
export class Ref {
  constructor(
    readonly uuid: string,
    readonly itemName?: string,
  ) {}

  item(name: string): Ref {
    return new Ref(this.uuid, name);
  }

  /** Whether a write is to this actor or to one of its items. */
  isTargetOf({ parentUuid, entries }): boolean {
    return entries !== undefined && this.uuid.startsWith(parentUuid ?? `Actor.${entries[0]._id}`);
  }

  on(client: Client) {
    const actor = client.own(findCaster)(this.uuid);
    return this.itemName ? actor.items.find(({ name }) => name === this.itemName) : actor;
  }
}

const documentsOn = (client: Client, value) =>
  value instanceof Ref ? value.on(client) : Array.isArray(value) ? value.map((it) => documentsOn(client, it)) : value;

export function userAt(world: World, seat: Seat) {
  const client = () => world.clients.get(seat);

  async function finish(work: Promise<unknown>) {
    const { unfinished } = client();
    let abandon;
    try {
      return await new Promise((resolve, reject) => {
        unfinished.add((abandon = reject));
        work.then(resolve, reject);
      });
    } finally {
      unfinished.delete(abandon);
      await world.settled();
    }
  }

  const user = {
    seat,
    get client() {
      return client();
    },

    /** Calls a function of the module's on this seat's client. One that writes resolves when the world has settled. */
    run(imported, ...args) {
      const result = client().own(imported)(...documentsOn(client(), args));
      return result instanceof Promise ? finish(result) : result;
    },

    /** Changes a document as its sheet would. */
    edit: (ref: Ref, changes) => finish(ref.on(client()).update(changes)),

    /** Acts with dice that show these faces, all of which must be asked for. */
    async rolling(faces: number[], act: () => Promise<unknown>, mayFollow: number[] = []) {
      const roller = client();
      const script = (roller.script = [...faces, ...mayFollow]);
      const result = await act().finally(() => (roller.script = undefined));
      if (script.length > mayFollow.length) throw new Error(`The dice ${script} were never rolled.`);
      return result;
    },

    /** The creatures that these actors are, as a user would target them. */
    targeting: (actors: Ref[]) => actors.map((actor) => user.run(creatureOf, actor)),

    /** Gives the cast's id and its receipt. `choices.targets` names actors. */
    cast(actor: Ref, spell: string, faces: number[], choices = {}) {
      const targets = user.targeting(choices.targets ?? []);
      return user.rolling(faces, () => user.run(performCast, actor, actor.item(spell), { ...choices, targets }));
    },
  };
  return user;
}
