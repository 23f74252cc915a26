/** One imported combatant, from its preview until it is in the world. */

import { mergeEdits } from "../base/merge.js";
import { oneAtATime } from "../base/one-at-a-time.js";
import { explain } from "../base/text.js";
import { updatedSheet } from "../sheet/changes.js";
import { describeChanges } from "../sheet/wording.js";
import { overlaid } from "./overlaying.js";

/** @import { Fact, ImportResult, Remark } from "../base/protocol.js" */
/** @import { Json } from "../base/types.js" */
/** @import { Match } from "./matching.js" */
/** @import { World } from "./world.js" */

/**
 * What all the combatants of one preview share.
 * @typedef {object} Context
 * @property {World} world
 * @property {ImportResult} reading
 * @property {(params: Json) => Promise<ImportResult>} read Asks the sidecar.
 * @property {() => boolean} keepsWounds
 */

/** @typedef {{before: Json, after: Json, changes: ReturnType<typeof describeChanges>}} Update */

/** @type {(one: Remark, other: Remark) => boolean} */
const saySame = (one, other) => one.text === other.text && one.message === other.message;

export class Arrival {
  /** Whether it is ticked. */
  isWanted = true;
  isLinked = false;
  /** The member that it updates. Empty: it is created. */
  target = "";
  /** @type {Match} */
  match = { candidates: [], isSure: false };
  /** @type {Update | undefined} */
  update;
  /** Why its target cannot be read, if it cannot. */
  problem = "";
  /** @type {readonly Fact[] | undefined} Its figures as cells, once they have been asked for. */
  figures;
  /** @type {readonly Remark[]} What is wrong with the corrections that are not in the sheet yet. */
  faults = [];
  /** @type {Record<string, string>[]} The corrections that are in the sheet, in order. */
  corrections = [];

  #context;
  #inTurn = oneAtATime();
  /** @type {Record<string, string>} */
  #refused = {};
  /** @type {readonly Remark[]} The remarks that follow from the sheet, and change with it. */
  #ofTheSheet = [];

  /**
   * @param {string} id
   * @param {Context} context
   * @param {Remark[]} remarks
   */
  constructor(id, context, remarks) {
    const { combatants, missing, previews } = context.reading;
    const { pilot, ...sheet } = /** @type {Json} */ (combatants[id]);
    this.id = id;
    this.#context = context;
    /** @type {Json} */
    this.sheet = sheet;
    /** A machine arrives empty, since its pilot is a token, and neither has one yet. */
    this.pilotName = pilot ? String(combatants[pilot].name) : "";
    this.missing = missing[id];
    this.facts = previews[id];
    this.remarks = remarks;
  }

  get needsAttention() {
    const isUnsure = this.match.candidates.length > 0 && !this.match.isSure;
    const isLacking = this.update
      ? this.update.changes.some(({ after }) => !after)
      : this.missing.length > 0;
    return isUnsure || isLacking || Boolean(this.problem) || this.remarks.some((it) => it.matters);
  }

  /** Whether importing it would change the world. */
  get changesAnything() {
    return !this.target || Boolean(this.update?.changes.length);
  }

  /** @param {Match} match */
  takeMatch(match) {
    const { candidates, isSure } = (this.match = match);
    this.aimAt(isSure ? candidates[0].id : "");
    this.isWanted = isSure || !candidates.length;
  }

  /** @param {string} target */
  aimAt(target) {
    Object.assign(this, { target, update: undefined, problem: "" });
    if (!target) return;
    const { world, reading, keepsWounds } = this.#context;
    try {
      const { name, ...fields } = world.sheet(target);
      const before = { name, ...fields }; // Changes are listed in this order.
      const kept = keepsWounds() ? before : { ...before, statuses: [], effects: {} };
      const columns = reading.form === "json" ? Object.keys(before) : reading.columns;
      const after = this.#withWounds(before, overlaid(kept, this.sheet, columns));
      this.update = { before, after, changes: describeChanges(before, after) };
    } catch (error) {
      this.problem = explain(error);
    }
  }

  /** @type {(current: Json, wanted: Json) => Json} */
  #withWounds = (current, wanted) =>
    updatedSheet(current, wanted, { keepWounds: this.#context.keepsWounds() });

  /**
   * Has the sidecar read some figures anew. With none, it only fetches `figures`.
   * @param {Record<string, string>} cells By their labels.
   */
  correct(cells) {
    return this.#inTurn(async () => {
      const typed = { ...this.#refused, ...cells };
      const text = JSON.stringify({ [this.id]: this.sheet });
      this.#refused = typed;
      const reply = await this.#context.read({ text, corrections: { [this.id]: typed } });
      this.faults = reply.faults;
      if (!reply.faults.length) this.#takeCorrected(reply, typed);
    });
  }

  /** Resolves when every correction so far has been answered. */
  answered() {
    return this.#inTurn(() => {});
  }

  /** Whether something was typed that is not in the sheet. */
  get hasRefusedCorrections() {
    return Object.keys(this.#refused).length > 0;
  }

  /**
   * @param {ImportResult} reply
   * @param {Record<string, string>} typed
   */
  #takeCorrected({ combatants, missing, previews, figures, notes, unread }, typed) {
    const isOld = (/** @type {Remark} */ remark) =>
      [...this.#ofTheSheet, ...notes].some((each) => saySame(each, remark));
    this.remarks = [...notes, ...unread, ...this.remarks.filter((each) => !isOld(each))];
    this.#ofTheSheet = [...notes, ...unread];
    this.#refused = {};
    this.figures = figures[this.id];
    if (!Object.keys(typed).length) return;
    this.corrections.push(typed);
    this.sheet = combatants[this.id];
    this.missing = missing[this.id];
    this.facts = previews[this.id];
    this.aimAt(this.target);
  }

  /**
   * Creates it or updates its target, and from then on stands for that member.
   * @param {string} folder
   */
  async arrive(folder) {
    const { world } = this.#context;
    if (this.update) {
      // Whatever has happened to it since the preview stays, wounds included.
      const now = world.sheet(this.target);
      const { merged } = mergeEdits(this.update.before, this.update.after, now);
      await world.update(this.target, this.#withWounds(now, merged));
    }
    const id = this.target || (await world.create(this.sheet, { folder, linked: this.isLinked }));
    this.takeMatch({ candidates: [{ id, name: this.sheet.name }], isSure: true });
    return id;
  }
}
