/** What a result does to an actor's points, noted on the actor so that every browser can show it. */

import { cardId } from "../base/ids.js";
import { ID } from "./constants.js";

/** @typedef {{card: string, combatant: string, points: number}} PointsChange Negative for damage. */

const POINTS = /^(hp|sdc|mdc|armor|(sections|layers)\.[^.]+)\.value$/;

/**
 * What to add to the update that writes a result. It is empty if no points change.
 * @param {string} combatant
 * @param {import("../base/types.js").Update[]} updates
 * @param {string} key
 */
export function pointsNote(combatant, updates, key) {
  const points = updates
    .filter(({ path }) => POINTS.test(path))
    .reduce((sum, { before, after }) => sum + after - before, 0);
  return points ? { [`flags.${ID}.change`]: { card: cardId(key), combatant, points } } : {};
}

/**
 * The change that an update has just noted, if any.
 * @param {Actor.Implementation} actor
 * @param {import("../base/types.js").Json} changed
 * @returns {PointsChange | undefined}
 */
export function notedPoints(actor, changed) {
  return changed.flags?.[ID]?.change && actor.getFlag(ID, "change");
}
