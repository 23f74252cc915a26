/**
 * A round goes down the order several times. Foundry knows nothing of such passes, and takes the
 * step from the end of one to the top of the next for a rewind.
 */

import { combatState, flagChanges } from "../foundry/combat/store.js";

/** @param {Combat.Implementation} combat */
const wrapsOf = (combat) => combatState(combat).wraps?.[combat.round] ?? [];

/**
 * The turn that came before this one, if this one began a pass.
 * @param {Combat.Implementation} combat
 * @returns {number} -1 if it did not.
 */
export function endOfLastPass(combat) {
  const wrap = wrapsOf(combat).at(-1);
  const placeOf = (/** @type {string} */ entry) => combat.turns.findIndex(({ id }) => id === entry);
  return wrap && (combat.turn ?? 0) <= Math.max(0, placeOf(wrap.to)) ? placeOf(wrap.from) : -1;
}

/**
 * The step that the turn has just made, if it was into another pass or back out of one.
 * @param {Combat.Implementation} combat
 * @param {number | undefined} direction
 */
export function stepBetweenPasses({ previous, combatant, round, turn }, direction) {
  if (!previous?.combatantId || !combatant?.id || previous.round !== round) return undefined;
  if (Math.sign((previous.turn ?? 0) - (turn ?? 0)) !== direction) return undefined;
  const wrap = { from: previous.combatantId, to: combatant.id };
  const ended = { round, turn: previous.turn, skipped: false };
  return { direction, wrap, combatant, ended, begun: { ...ended, turn } };
}

/**
 * One browser calls it for each such step.
 * @param {Combat.Implementation} combat
 * @param {NonNullable<ReturnType<typeof stepBetweenPasses>>} step
 */
export async function notePass(combat, { direction, wrap, combatant, ended, begun }) {
  const { round } = ended;
  if (round !== combat.round) return;
  const wraps = direction > 0 ? [...wrapsOf(combat), wrap] : wrapsOf(combat).slice(0, -1);
  await combat.update(flagChanges(combat, { rounds: { wraps: { [round]: wraps } } }));
  if (direction < 0) return;

  /** @type {any} Foundry has no public way to run a turn's events. */
  const inside = combat;
  const { TOKEN_TURN_END, TOKEN_TURN_START } = CONST.REGION_EVENTS;
  const last = combat.combatants.get(wrap.from);
  if (last) {
    await inside._onEndTurn(last, ended);
    await tellRegions(last, TOKEN_TURN_END, { combat, ...ended });
  }
  await inside._onStartTurn(combatant, begun);
  await combat.clearMovementHistories([combatant]);
  await tellRegions(combatant, TOKEN_TURN_START, { combat, ...begun });
}

/**
 * @param {Combatant.Implementation} combatant
 * @param {string} event
 * @param {object} context
 */
async function tellRegions(combatant, event, context) {
  const { token } = combatant;
  /** @type {any[]} */
  const regions = [...(token?.regions ?? [])];
  for (const region of regions) await region._triggerEvent(event, { token, combatant, ...context });
}
