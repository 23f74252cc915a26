/** A round's order, as the tracker shows it. */

import { oneAtATime } from "../../base/one-at-a-time.js";
import { writeSheet } from "../sheets.js";
import { canAct, lineUp, linesWith, systemCounts } from "./entries.js";
import { entryState, exists, flagChanges, isRolled, settledRules } from "./store.js";
import { moveQueue } from "./system-turns.js";

/** @import { RoundOutcome } from "../../base/types.js" */
/** @import { Line } from "./entries.js" */

const inTurn = oneAtATime();

/** What the tracker takes off the number of somebody who must act last. */
const SETBACK = 100;

/**
 * Foundry sorts by one number, highest first. So under reverse initiative it gets each total with a
 * minus sign, and whoever won a roll-off or an ambush gets just enough more.
 * @param {RoundOutcome} outcome
 * @param {boolean} reverse
 */
function sortNumbers({ order, initiative }, reverse) {
  /** @type {Map<string, number>} */
  const numbers = new Map();
  let below = -Infinity;
  for (const id of order.filter((each) => each in initiative).reverse()) {
    below = Math.max(signed(initiative[id], reverse), Math.round(below * 100 + 1) / 100);
    numbers.set(id, below);
  }
  return numbers;
}

/** @type {(total: number, reverse: boolean) => number} */
const signed = (total, reverse) => (reverse ? 0 - total : total);

/**
 * @param {Line} line
 * @param {number | null} total
 * @param {number | null} placed
 */
function placing({ entry, last = false }, total, placed) {
  const state = { total, placed, last };
  return { _id: entry.id, initiative: placed, ...flagChanges(entry, { entry: state }) };
}

/** @type {(line: Line, number: number) => number} */
const setBack = ({ last }, number) => (last ? number - SETBACK : number);

/** @param {Line} line */
function isMisplaced({ entry, total, last }) {
  const state = entryState(entry);
  return total !== null && (total !== state.total || Boolean(last) !== Boolean(state.last));
}

/**
 * @param {string} combatId
 * @param {RoundOutcome} outcome
 */
export function showOrder(combatId, outcome) {
  return inTurn(async () => {
    const combat = game.combats.get(combatId);
    if (!combat) return;
    const { reverse } = await settledRules();
    const numbers = sortNumbers(outcome, reverse);
    const keepTheirs = systemCounts("initiative") && !reverse;
    const changes = lineUp(combat).flatMap((line) => {
      const id = line.body?.id ?? "";
      const number = numbers.get(id);
      if (number === undefined) return [];
      const theirs = keepTheirs && !entryState(line.entry).last && line.entry.initiative;
      return [placing(line, outcome.initiative[id], setBack(line, theirs || number))];
    });
    if (changes.length) await combat.updateEmbeddedDocuments("Combatant", changes);

    const { round, card } = outcome;
    const turn = Math.max(0, lineUp(combat).findIndex(canAct));
    await combat.update({
      ...(combat.started && { turn }),
      ...flagChanges(combat, { rounds: { cards: { [round]: card }, wraps: { [round]: [] } } }),
    });
    await moveQueue(combat, "top");
  });
}

/**
 * Does `followSheets` if a change to this actor calls for it.
 * @param {Combat.Implementation} combat
 * @param {Actor.Implementation} actor
 */
export async function followActor(combat, actor) {
  if (isRolled(combat) && linesWith(combat, actor).some(isMisplaced)) await followSheets(combat);
}

/**
 * Move each entry whose sheet has another initiative than the one that it was placed by: it held its
 * action, spent an action point, changed machines, or was knocked down.
 * @param {Combat.Implementation} combat
 */
export function followSheets(combat) {
  return inTurn(async () => {
    if (!exists(combat) || !isRolled(combat)) return;
    const { reverse } = await settledRules();
    const before = lineUp(combat);
    const changes = before
      .filter(isMisplaced)
      .map((line) => placing(line, line.total, setBack(line, signed(line.total ?? 0, reverse))));
    if (!changes.length) return;
    const current = combat.combatant?.id;
    await combat.updateEmbeddedDocuments("Combatant", changes);
    const turn = turnAfterMove(before, lineUp(combat), current);
    if (turn >= 0) await combat.update({ turn });
  });
}

/**
 * A number that was typed or rolled in the tracker goes to the sheet, where the rules read it.
 * @param {Combat.Implementation} combat
 * @param {string | null} entryId
 */
export function followEntry(combat, entryId) {
  return inTurn(async () => {
    if (!exists(combat) || !isRolled(combat)) return;
    const line = lineUp(combat).find(({ entry }) => entry.id === entryId);
    const typed = line?.entry.initiative;
    if (!line?.body || !line.mind || typeof typed !== "number") return;
    if (typed === entryState(line.entry).placed) return;
    const { reverse } = await settledRules();
    const meant = reverse ? Math.abs(typed) : typed;
    const total = Math.floor(meant);
    for (const { actor } of new Set([line.body, line.mind])) {
      await writeSheet(actor, [["initiative", total]]);
    }
    await combat.updateEmbeddedDocuments("Combatant", [
      placing(line, total, signed(meant, reverse)),
    ]);
  });
}

/**
 * Nobody loses a turn to a move: it goes to the first of those who had yet to act in this pass.
 * @param {Line[]} before
 * @param {Line[]} after
 * @param {string | null | undefined} current The id of the entry whose turn it was.
 */
function turnAfterMove(before, after, current) {
  const ids = before.map(({ entry }) => entry.id);
  const toCome = new Set(ids.slice(Math.max(0, ids.indexOf(current ?? null))));
  return after.findIndex(
    (line) => line.entry.id === current || (toCome.has(line.entry.id) && canAct(line)),
  );
}
