/** The tracker's two world settings, and its flags. */

import { oneAtATime } from "../../base/one-at-a-time.js";
import { same } from "../../base/paths.js";
import { EMPTY_QUEUE } from "../../chat-queue/queue.js";
import { FORMAT, ID } from "../constants.js";
import { refuseNewer } from "../formats.js";

/** @import { Limits, Queue } from "../../chat-queue/queue.js" */

/**
 * What the house rules say, kept where every browser can read it at once.
 * @typedef {{limits: Limits | null, reverse: boolean}} InForce
 */

/**
 * @typedef {object} Stored
 * @property {{rules: InForce, ended: {combat: string, tokens: string[]}[]}} tracker
 *   `ended` holds the fights whose end has not reached the sidecar yet.
 * @property {Queue} queue
 */

/**
 * @typedef {object} CombatState
 * @property {number} [due] The last round that was begun.
 * @property {Record<number, string>} [cards] The card of each round that was rolled.
 * @property {Record<number, {from: string, to: string}[]>} [wraps] For each round, the entry that
 *   ended each pass and the one that began the next.
 */

/**
 * @typedef {object} EntryState
 * @property {number | null} [total] The initiative that the entry was last placed by.
 * @property {number | null} [placed] The number that the tracker got for it.
 * @property {boolean} [last] It was placed at the end of the order.
 * @property {string | null} [group]
 * @property {boolean} [ambusher]
 */

/** @type {Stored} */
const DEFAULTS = {
  tracker: { rules: { limits: null, reverse: false }, ended: [] },
  queue: EMPTY_QUEUE,
};

/** @param {() => void} onChange */
export function registerStore(onChange) {
  for (const key of /** @type {const} */ (["tracker", "queue"])) {
    game.settings.register(ID, key, {
      scope: "world",
      config: false,
      type: Object,
      default: { ...DEFAULTS[key], version: FORMAT },
      onChange,
    });
  }
}

/**
 * Newer data reads as empty, and `change` refuses to overwrite it.
 * @template {keyof Stored} Key
 * @param {Key} key
 * @returns {Stored[Key]}
 */
export function stored(key) {
  /** @type {any} */
  const { version, ...value } = game.settings.get(ID, key);
  return version > FORMAT ? DEFAULTS[key] : value;
}

const inTurn = oneAtATime();

/**
 * @template {keyof Stored} Key
 * @param {Key} key
 * @param {(value: Stored[Key]) => Stored[Key] | Promise<Stored[Key]>} edit
 */
export function change(key, edit) {
  return inTurn(async () => {
    refuseNewer(/** @type {any} */ (game.settings.get(ID, key)).version);
    /** @type {any} */
    const value = await edit(stored(key));
    if (!same(value, stored(key))) await game.settings.set(ID, key, { ...value, version: FORMAT });
  });
}

/** The rules in force, once any change to them is saved. */
export function settledRules() {
  return inTurn(() => stored("tracker").rules);
}

/**
 * @param {Combat.Implementation} combat
 * @returns {CombatState}
 */
export function combatState(combat) {
  return combat.getFlag(ID, "rounds") ?? {};
}

/**
 * @param {Combatant.Implementation} entry
 * @returns {EntryState}
 */
export function entryState(entry) {
  return entry.getFlag(ID, "entry") ?? {};
}

/**
 * The data for an update that merges these into a combat's or an entry's flags.
 * @param {{getFlag: (scope: "melee-bridge", key: "version") => number | undefined}} document
 * @param {{rounds?: CombatState, entry?: EntryState}} flags
 */
export function flagChanges(document, flags) {
  refuseNewer(document.getFlag(ID, "version"));
  return { flags: { [ID]: { ...flags, version: FORMAT } } };
}

/** @param {Combat.Implementation} combat It may have been deleted while some work waited. */
export function exists(combat) {
  return Boolean(game.combats.get(combat.id ?? ""));
}

/**
 * A round whose card was undone counts as not rolled.
 * @param {Combat.Implementation} combat
 * @param {number} [round]
 */
export function isRolled(combat, round = combat.round) {
  const card = combatState(combat).cards?.[round];
  return Boolean(card) && !game.messages.get(card ?? "")?.getFlag(ID, "undone");
}
