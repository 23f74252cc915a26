/** The combatants of one preview, and bringing the ticked ones into the world. */

import { explain, t, UserError } from "../base/text.js";
import { Arrival } from "./arrival.js";
import { matchesOf } from "./matching.js";

/** @import { Reply } from "../base/types.js" */
/** @import { Context } from "./arrival.js" */

export class Batch {
  #context;
  /** @type {Set<string>} The members that there were when the matches were made. */
  #known = new Set();

  /** @param {Context} context */
  constructor(context) {
    const { reading } = (this.#context = context);
    const remarks = [...reading.notes, ...reading.unread];
    const about = (/** @type {string | null} */ id) => remarks.filter((it) => it.combatant === id);
    this.reading = reading;
    /** The remarks that are about no one combatant. */
    this.remarks = about(null);
    this.arrivals = Object.keys(reading.combatants).map(
      (id) => new Arrival(id, context, about(id)),
    );
    this.#matchAnew(this.arrivals);
  }

  get #ticked() {
    return this.arrivals.filter((each) => each.isWanted && each.changesAnything);
  }

  get counts() {
    const updated = this.#ticked.filter((each) => each.target).length;
    return { created: this.#ticked.length - updated, updated };
  }

  /**
   * Takes over what the GM chose and typed in a preview of the same text.
   * @param {Batch} earlier
   */
  async carryOver(earlier) {
    for (const { id, isLinked, isWanted, target, corrections } of earlier.arrivals) {
      const arrival = this.arrivals.find((each) => each.id === id);
      if (!arrival) continue;
      Object.assign(arrival, { isLinked, isWanted }).aimAt(target);
      for (const cells of corrections) await arrival.correct(cells);
    }
  }

  /**
   * Returns those whose match has changed.
   * @param {Arrival[]} [all] These take their match whether or not it has changed.
   */
  #matchAnew(all) {
    const members = this.#context.world.members();
    const [known, present] = [this.#known, new Set(members.map(({ id }) => id))];
    const matches = matchesOf(this.reading, members);
    const matchOf = (/** @type {Arrival} */ { id, match }) => matches.get(id) ?? match;
    const isStale = (/** @type {Arrival} */ each) =>
      each.target
        ? !present.has(each.target)
        : matchOf(each).candidates.some(({ id }) => !known.has(id));
    const changed = all ?? this.arrivals.filter(isStale);
    for (const arrival of changed) arrival.takeMatch(matchOf(arrival));
    this.#known = present;
    return changed;
  }

  /**
   * @param {string} folder For those that are created. Empty for none.
   * @returns {Promise<Reply>}
   */
  async bringIn(folder) {
    await Promise.all(this.arrivals.map((each) => each.answered()));
    if (this.#matchAnew().length) throw new UserError(t("Import.WorldChanged"));
    const [ticked, { created, updated }] = [this.#ticked, this.counts];
    checkTicked(ticked);
    /** @type {string[]} */
    const data = [];
    for (const [count, arrival] of ticked.entries()) {
      const isNew = !arrival.target;
      const id = await arrival.arrive(folder).catch((error) => {
        const words = { count, name: arrival.sheet.name, problem: explain(error) };
        throw new UserError(t("Import.Stopped", words));
      });
      this.#known.add(id);
      if (isNew) data.push(id);
    }
    const key = `Import.${this.#context.world.words}.Done.${outcomeOf({ created, updated })}`;
    const message = t(key, { created, updated, name: ticked[0].sheet.name });
    return { status: "resolved", message, data };
  }
}

/**
 * The key of the text for so many.
 * @param {{created: number, updated: number}} counts
 */
export function outcomeOf({ created, updated }) {
  if (created && updated) return "Both";
  return `${updated ? "Update" : "Create"}${created + updated === 1 ? "One" : ""}`;
}

/** @param {Arrival[]} ticked */
function checkTicked(ticked) {
  if (!ticked.length) throw new UserError(t("Import.TickSome"));
  const unfinished = ticked.find((each) => each.hasRefusedCorrections);
  if (unfinished) throw new UserError(t("Import.Unfinished", { name: unfinished.sheet.name }));
  const targets = ticked.map(({ target }) => target);
  const second = ticked.find(({ target }, at) => target && targets.indexOf(target) < at);
  if (second) throw new UserError(t("Import.Twice", { name: second.sheet.name }));
}
