/**
 * One tab's place at the table: its connection, its referee, and the way to the tab that serves.
 *
 * Every GM who has a secret connects. GMs may each run a sidecar, and neither sidecar would know of
 * the other, so the world says which tab serves. A tab claims that only once it has paired.
 */

import { t } from "../base/text.js";
import { Connection } from "../link/connection.js";
import { Relay } from "../link/relay.js";
import { changesWorld, Referee } from "./referee.js";

/** @import { Pairing, Role } from "../link/connection.js" */
/** @import { Handling, Network, PATIENCE } from "../link/relay.js" */
/** @import { Order, Reply, Seat, Sender, Tabletop } from "../base/types.js" */

/**
 * @typedef {object} Surroundings
 * @property {Network} network
 * @property {Tabletop} table
 * @property {() => Pairing} pairing
 * @property {{get: () => string, set: (claim: string) => Promise<unknown>}} claim In the world: the
 *   id of the GM who last served, and after a space that of the tab, while it still does.
 * @property {Seat["notify"]} notify
 * @property {() => void} onChange Called when the link's state has changed.
 * @property {typeof PATIENCE & {handOver: number}} [patience]
 */

/** Long enough for the last writes of the tab that served before to arrive. */
const HAND_OVER_MS = 300;

export class Station {
  #around;
  /** Whether this tab is to serve even if another does. */
  #insisting = false;
  /** The tab that was last known to serve. */
  #server = "";

  /** @param {Surroundings} around */
  constructor(around) {
    const { network, table, notify, onChange, patience } = around;
    this.#around = around;
    this.relay = new Relay(network, patience);
    this.relay.serve("order", (order, sender) => this.#handling(order, sender));
    this.relay.serve("roll-call", (tab) =>
      tab === this.relay.tab ? { work: async () => true, harmless: true } : undefined,
    );
    this.link = new Connection(
      (state) => {
        if (state === "serving") this.referee.resume();
        else this.referee.pause();
        this.#resignIfCutOff();
        onChange();
      },
      (role, cause) => this.#decide(role, cause),
    );
    /** @type {Tabletop["tell"]} */
    const tell = (user, text) =>
      user === network.me().id ? notify("warn", text) : this.relay.tell(user, text);
    this.referee = new Referee({ ...table, tell }, this.link, (text) => notify("error", text));
  }

  listen() {
    this.#server = this.#servingTab();
    this.relay.listen((text) => this.#around.notify("warn", text));
  }

  /** The id of the GM who serves, or who last did, or else of any GM who is online. */
  host() {
    const online = this.#around.network.users().filter(({ isGM, active }) => isGM && active);
    const [user] = this.#around.claim.get().split(" ");
    return (online.find(({ id }) => id === user) ?? online[0])?.id;
  }

  /**
   * The tab that the world names keeps the tracker and the queue, from the moment that it is named.
   * While none is, the host's tabs do.
   */
  isKeeper() {
    const server = this.#servingTab();
    return server ? server === this.relay.tab : this.host() === this.#around.network.me().id;
  }

  /**
   * Whether this tab is to act on what every tab has just seen. It answers once a hand-over is done.
   * A tab can close without a word, so one that does not answer a roll call loses its claim.
   */
  async keeps() {
    const { id, isGM } = this.#around.network.me();
    const server = this.#servingTab();
    if (isGM && server && server !== this.relay.tab) {
      if ((await this.relay.request("roll-call", server)).taken) return false;
      if (server === this.#servingTab()) await this.#claim(id);
    }
    const keeps = this.isKeeper();
    await this.link.decided();
    return keeps;
  }

  /** Serve from this tab as soon as it has paired, whoever serves now. */
  insist() {
    this.#insisting = true;
  }

  /** Call it at the start, and whenever the claim changes or a user comes or goes. */
  review() {
    const server = this.#servingTab();
    if (server !== this.#server && this.#server) this.relay.abandon(this.#server);
    this.#server = server;
    if (!this.#around.network.me().isGM) return;
    this.#resignIfCutOff();
    if (this.link.state === "unpaired") this.link.open(this.#around.pairing());
    else this.link.reconsider();
  }

  /**
   * @param {Order} order
   * @returns {Promise<Reply>}
   */
  async send(order) {
    const me = this.#around.network.me();
    if (this.link.state === "serving") return this.referee.handle(order, me);
    if (!this.host()) return { status: "error", message: t("Error.NoGM") };
    const own = this.host() === me.id && !this.link.paired ? this.link.advice : undefined;
    const { taken, answer, declined } = await this.relay.request("order", order, own);
    if (taken) return answer ?? { status: "pending", message: t("Notice.HandedOver") };
    if (this.link.paired) return this.#takeOver(order, me);
    return { status: "error", message: declined ?? t("Error.NoReply") };
  }

  /**
   * @param {Order} order
   * @param {Sender} sender
   * @returns {Handling}
   */
  #handling(order, sender) {
    const { network, notify } = this.#around;
    if (this.link.state === "serving") {
      return { work: () => this.referee.handle(order, sender), harmless: !changesWorld(order) };
    }
    // A tab can close without a word while its user stays online in another.
    if (this.link.paired) return { work: () => this.#takeOver(order, sender), backup: true };
    if (this.host() !== network.me().id) return undefined;
    if (!this.#servingTab()) notify("warn", this.link.advice);
    return { decline: sender.isGM ? this.link.advice : t("Error.GMNotConnected") };
  }

  /**
   * @param {Order} order
   * @param {Sender} sender
   */
  async #takeOver(order, sender) {
    this.insist();
    await this.link.reconsider();
    return this.referee.handle(order, sender);
  }

  /** Empty if none does. */
  #servingTab() {
    const [user, tab = ""] = this.#around.claim.get().split(" ");
    return user === this.host() ? tab : "";
  }

  /**
   * @param {Role} role The sidecar's advice: of the tabs that it knows, the first serves.
   * @param {"paired" | "promoted" | "asked"} cause
   * @returns {Promise<Role>}
   */
  async #decide(role, cause) {
    const { id } = this.#around.network.me();
    const server = this.#servingTab();
    // A GM who reloads or moves to another browser leaves a claim behind.
    const isFree = !server || cause === "promoted" || (cause === "paired" && this.host() === id);
    if (server !== this.relay.tab && (this.#insisting || (role === "serving" && isFree))) {
      await this.#claim(`${id} ${this.relay.tab}`);
    }
    this.#insisting = false;
    return this.#servingTab() === this.relay.tab ? "serving" : "standby";
  }

  /** @param {string} text */
  async #claim(text) {
    const { claim, patience } = this.#around;
    const before = claim.get();
    await claim.set(text);
    const ms = patience?.handOver ?? HAND_OVER_MS;
    if (before.includes(" ")) await new Promise((resolve) => setTimeout(resolve, ms));
  }

  /** A tab that has lost its sidecar makes way for any GM who has one, even if its claim is new. */
  #resignIfCutOff() {
    if (this.link.accepted) return;
    const { claim, network } = this.#around;
    // If this fails, the next order finds that nobody offers, and another tab takes over.
    if (this.#servingTab() === this.relay.tab) claim.set(network.me().id).catch(() => {});
  }
}
