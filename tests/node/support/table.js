/** People at a table with no Foundry and no browser: the module's own code, and a real sidecar. */

import { setImmediate as tick } from "node:timers/promises";

import { dressCard } from "../../../foundry-module/scripts/actions/card.js";
import { macros } from "../../../foundry-module/scripts/actions/macros.js";
import { Station } from "../../../foundry-module/scripts/referee/station.js";
import { Tray } from "../../../foundry-module/scripts/widgets/tray.js";
import { Screen, View } from "./screen.js";
import { SECRET, sharedSidecar } from "./sidecar.js";
import { eventually } from "./waiting.js";
import { newWorld, worldTabletop } from "./world.js";

const WRITES = ["save", "write", "postCard", "amendCard", "showOrder"];
const PATIENCE = { offer: 1500, decline: 20, backup: 50, handOver: 2 };
const NEVER = new Promise(() => {});

/**
 * A table whose GM is connected. It is cleared away when the test ends. `setup` may have
 * `combatants`, `owners`, `positions`, `packs`, `rules`, `options` and the GM's `sidecar`.
 */
export async function openTable(test, setup) {
  const table = emptyTable(test, setup);
  table.gm = await table.join("gm").connect(setup?.sidecar);
  return table;
}

/** The same with nobody at it yet. */
export function emptyTable(test, setup) {
  const table = new Table(newWorld(setup));
  test.after(() => table.users.forEach((user) => user.leave()));
  return table;
}

class Table {
  /** One for each open tab. */
  users = [];
  /** Every write that was carried out, as `[name, ...values]`. */
  writes = [];
  packets = [];
  /** Gets each write before it is made. It may throw to fail it, or return a promise to delay it. */
  beforeWrite = () => {};
  /** Every claim that was written. `beforeClaim` may return a promise to delay one. */
  claims = [];
  beforeClaim = () => {};

  constructor(world) {
    this.world = world;
  }

  /** Open a tab. A user whose id starts with "gm" is a GM. */
  join(id) {
    const user = new User(this, id);
    this.users.push(user);
    this.review();
    return user;
  }

  /** The stored sheet itself: changing it changes the world. */
  sheet(id) {
    return this.world.combatants[id];
  }

  get cards() {
    return this.world.cards;
  }

  get jobs() {
    return this.world.ledger?.jobs ?? [];
  }

  /** Resolves when nothing is unfinished. */
  settled() {
    return eventually(() => !this.jobs.length);
  }

  /** Tell every tab that the users or the claim have changed. */
  review() {
    for (const user of this.users) user.station.review();
  }

  /** Resolves when a write that `matches` has been sent, which is never carried out or answered. */
  stall(matches) {
    return new Promise((resolve) => {
      this.beforeWrite = (...write) => {
        if (!matches(...write)) return undefined;
        this.beforeWrite = () => {};
        resolve();
        return NEVER;
      };
    });
  }
}

const overTheWire = (data) => JSON.parse(JSON.stringify(data));

class User {
  screen = new Screen();
  /** The texts of the notifications that this user has had. */
  notices = [];
  /** The orders that this user has sent. */
  orders = [];
  visibility = "public";
  /** Gives the GM's say on who is in an area: their tokens, or null to call it off. */
  review = async ({ listed }) => listed.map(({ token }) => token);
  /** What release 0.1 left in this browser. */
  browserLedger;
  #selection = { selected: [], targeted: [] };
  #pairing = { url: "", secret: "" };
  #hear;
  #gone = false;
  #table;
  #tray;

  constructor(table, id) {
    const { world } = table;
    this.#table = table;
    this.id = id;
    this.isGM = id.startsWith("gm");
    this.seat = this.#seat(world);
    this.api = macros(this.seat);
    this.tabletop = this.#tabletop(table);
    this.station = new Station({
      network: this.#network(table),
      table: this.tabletop,
      pairing: () => ({ ...this.#pairing, world: world.id }),
      claim: {
        get: () => world.claim,
        set: async (claim) => {
          await table.beforeClaim();
          await tick();
          if (this.#gone) return;
          table.claims.push(claim);
          world.claim = claim;
          table.review();
        },
      },
      notify: this.seat.notify,
      onChange() {},
      patience: PATIENCE,
    });
    this.link = this.station.link;
    this.referee = this.station.referee;
    this.station.listen();
    this.#tray = new Tray(this.screen.element, this.seat, id);
    this.#tray.show(overTheWire(table.jobs));
  }

  /** Pair with a sidecar, as the set-up window does, and wait for the outcome. */
  async connect(sidecar, { secret = SECRET, insist = true } = {}) {
    this.#pairing = { url: (sidecar ?? (await sharedSidecar())).url, secret };
    this.link.close();
    if (insist) this.station.insist();
    this.station.review();
    await eventually(() => this.link.state !== "connecting");
    return this;
  }

  /** Close the tab. Whatever it was doing stops there. */
  leave() {
    this.#gone = true;
    this.#table.users = this.#table.users.filter((user) => user !== this);
    this.link.close();
    this.#table.review();
  }

  /** Hear nothing from other tabs until the function that it returns is called. */
  freeze() {
    const [hear, queued] = [this.#hear, []];
    this.#hear = (...packet) => queued.push(packet);
    return () => {
      this.#hear = hear;
      for (const packet of queued) hear(...packet);
    };
  }

  /** Resolves to the user in the tab that has been loaded again. */
  async reload() {
    this.leave();
    const again = this.#table.join(this.id);
    if (this.#table.gm === this) this.#table.gm = again;
    const { url, secret } = this.#pairing;
    return secret ? again.connect({ url }, { secret, insist: false }) : again;
  }

  /** Select a token, or a list of them, and target others. Returns the macros. */
  point(selected, ...targeted) {
    this.#selection = { selected: [selected ?? []].flat(), targeted };
    return this.api;
  }

  /** The newest open window, once there is one. */
  dialog() {
    return this.screen.dialog();
  }

  /** The question that this user is being asked, once there is one. */
  async question() {
    return new View(await eventually(() => this.screen.element.querySelector(".mb-question")));
  }

  /** The tray as it is now. It is empty if nothing is waiting. */
  get tray() {
    const { element } = this.screen;
    return new View(element.querySelector(".mb-tray") ?? element.ownerDocument.createElement("p"));
  }

  /** A card as this user sees it: the latest, unless an id is given. */
  card(id = this.#table.cards.at(-1).id) {
    const card = this.#table.cards.find((each) => each.id === id);
    const element = this.screen.element.ownerDocument.createElement("div");
    element.innerHTML = card.html;
    dressCard(element, this.seat, card, card.sender === this.id);
    return new View(element);
  }

  #network(table) {
    return {
      me: () => ({ id: this.id, isGM: this.isGM }),
      users: () => [
        ...new Map(table.users.map(({ id, isGM }) => [id, { id, isGM, active: true }])).values(),
      ],
      emit: async (packet) => {
        if (this.#gone) return;
        const sent = overTheWire(packet);
        table.packets.push(sent);
        await tick();
        for (const user of table.users) if (user !== this) user.#hear(sent, this.id);
      },
      listen: (hear) => (this.#hear = hear),
    };
  }

  #tabletop(table) {
    const tabletop = worldTabletop(table.world, {
      isOnline: (id) => table.users.some((user) => user.id === id),
      review: (...values) => this.review(...values),
    });
    const writes = WRITES.map((name) => [
      name,
      async (...values) => {
        await tick();
        await table.beforeWrite(name, ...values);
        if (this.#gone) await NEVER;
        await tabletop[name](...overTheWire(values));
        table.writes.push([name, ...values]);
        if (name === "save")
          for (const user of table.users) user.#tray.show(overTheWire(table.jobs));
      },
    ]);
    const browserLedger = {
      load: () => structuredClone(this.browserLedger),
      clear: async () => (this.browserLedger = undefined),
    };
    return { ...tabletop, ...Object.fromEntries(writes), browserLedger };
  }

  #seat(world) {
    const memory = {};
    return {
      isGM: () => this.isGM,
      selection: () => this.#selection,
      tokens: () =>
        Object.entries(world.combatants)
          .filter(([id]) => this.isGM || !world.hidden.includes(id))
          .map(([id, { name, statuses, initiative = null }]) => ({
            id,
            name,
            owned: this.isGM || world.owners[id] === this.id,
            down: ["dead", "destroyed", "coma", "unconscious"].some((it) => statuses?.includes(it)),
            initiative,
          })),
      // `world.combat` is `{combat, round}`, and perhaps `tokens` and `options`.
      fight: () => ({ tokens: Object.keys(world.combatants), ...world.combat }),
      visibility: () => this.visibility,
      send: async (order) => {
        this.orders.push(order);
        return overTheWire(await this.station.send(overTheWire(order)));
      },
      dialog: this.screen.openDialog,
      window: this.screen.openDialog,
      notify: (_level, text) => this.notices.push(text),
      switches: () => structuredClone(world.switches),
      setSwitches: async (switches) => void (world.switches = overTheWire(switches)),
      options: () => world.options,
      stances: {
        get: async (token) => world.stances[token] ?? {},
        async set(token, changes) {
          world.stances[token] = { ...world.stances[token], ...changes };
        },
      },
      memory: {
        get: async (token) => structuredClone(memory[token] ?? {}),
        set: async (token, choices) => void (memory[token] = overTheWire(choices)),
      },
    };
  }
}
