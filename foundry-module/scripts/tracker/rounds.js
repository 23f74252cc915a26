/** Rolls each round that a combat reaches, and ends the fight when the combat ends. */

import { roundTicks } from "../actions/round-ticks.js";
import { newKey } from "../base/ids.js";
import { oneAtATime } from "../base/one-at-a-time.js";
import { t } from "../base/text.js";
import { link, seat } from "../foundry/client.js";
import { combatantId } from "../foundry/tokens.js";
import { lineUp, systemCounts, tokensOf } from "../foundry/combat/entries.js";
import { isServing, refreshRules } from "./keeper.js";
import { roundOptions } from "../foundry/combat/round-options.js";
import {
  change,
  combatState,
  entryState,
  exists,
  flagChanges,
  isRolled,
  stored,
} from "../foundry/combat/store.js";

/** @import { Reply } from "../base/types.js" */

const inTurn = oneAtATime();

/**
 * The referee keys a round by its combat and number, so asking twice rolls once. The combat's own
 * record also holds when the chat has been cleared and another GM serves.
 * @param {Combat.Implementation} combat
 * @param {number} round
 * @returns {Promise<Reply>}
 */
export function rollRound(combat, round) {
  return inTurn(async () => {
    const tokens = tokensOf(combat);
    if (!exists(combat) || isRolled(combat, round)) return { status: "resolved" };
    if (!tokens.length) return { status: "error", message: t("Error.NoFight") };
    await refreshRules();
    const ticks = await roundTicks(seat, tokens);
    const action = { ...roundOptions(combat, round), ...ticks, kind: "new-round", round };
    const order = { key: newKey(), action, tokens, combat: combat.id ?? "" };
    const reply = await seat.send({ type: "act", visibility: "public", ...order });
    return reply.status === "resolved" ? { status: "resolved", card: reply.card } : reply;
  });
}

/**
 * A rewind rolls nothing, and neither does coming forward again.
 * @param {Combat.Implementation} combat Its round has just changed.
 */
export async function roundReached(combat) {
  const { round } = combat;
  const rolled = Object.keys(combatState(combat).cards ?? {}).map(Number);
  if (!round || rolled.some((each) => each >= round && isRolled(combat, each))) return;
  await combat.update(flagChanges(combat, { rounds: { due: round } }));
  if (systemCounts("initiative") && rolled.some((each) => each < round)) await clearOld(combat);
  if (!isServing()) return seat.notify("warn", t("Tracker.RoundWaits", { advice: link.advice }));
  await rollDue(combat, round);
}

/**
 * Clears the numbers of the round before. A game system may do so only when a GM ends the round.
 * @param {Combat.Implementation} combat
 */
async function clearOld(combat) {
  const cleared = combat.turns
    .filter((entry) => entry.initiative !== null && entry.initiative === entryState(entry).placed)
    .map(({ id }) => ({ _id: id, initiative: null }));
  if (cleared.length) await combat.updateEmbeddedDocuments("Combatant", cleared);
}

/**
 * Roll the round that was reached and has never been rolled, if there is one.
 * @param {Combat.Implementation} combat
 */
export async function rollIfDue(combat) {
  const { due, cards } = combatState(combat);
  if (due && due === combat.round && !cards?.[due]) await rollDue(combat, due);
}

/** @type {(combat: Combat.Implementation, round: number) => Promise<void>} */
async function rollDue(combat, round) {
  if (systemCounts("initiative") && lineUp(combat).some(hasYetToRoll)) return;
  const { message } = await rollRound(combat, round);
  if (message) seat.notify("error", t("Tracker.RoundFailed", { round, message }));
}

/** @param {import("../foundry/combat/entries.js").Line} line */
function hasYetToRoll({ entry, body, within, down }) {
  return Boolean(body) && !within && !down && typeof entry.initiative !== "number";
}

/** @param {Combat.Implementation} combat It has just been deleted. */
export async function combatEnded(combat) {
  // An encounter that was only prepared has nothing to clear, and a card would give it away.
  if (!combat.started && !combatState(combat).cards) return;
  const fight = { combat: combat.id ?? "", tokens: tokensOf(combat) };
  await change("tracker", (tracker) => {
    const others = tracker.ended.filter((each) => each.combat !== fight.combat);
    return { ...tracker, ended: [...others, fight] };
  });
  if (isServing()) await endFights();
  else seat.notify("warn", t("Tracker.EndWaits", { advice: link.advice }));
}

/**
 * Those of these tokens that still exist, and are not in the middle of another combat.
 * @param {string[]} uuids
 */
async function released(uuids) {
  const busy = new Set(
    game.combats
      .filter((combat) => combat.started && isRolled(combat))
      .flatMap((combat) => combat.turns.map(({ token }) => token && combatantId(token))),
  );
  /** @type {any[]} */
  const tokens = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
  return tokens
    .filter((token) => token?.actor && !busy.has(combatantId(token)))
    .map((token) => token.uuid);
}

function endFights() {
  return inTurn(async () => {
    for (const { combat, tokens: everyone } of stored("tracker").ended) {
      const tokens = await released(everyone);
      const order = { key: `end:${combat}`, action: { kind: "end-fight" }, tokens };
      if (tokens.length) {
        const { status, message } = await seat.send({
          type: "act",
          visibility: "public",
          ...order,
        });
        if (status !== "resolved" && !isServing()) return;
        if (message) seat.notify("error", t("Tracker.EndFailed", { message }));
      }
      await change("tracker", (tracker) => ({
        ...tracker,
        ended: tracker.ended.filter((each) => each.combat !== combat),
      }));
    }
  });
}

/** Do what waited for the sidecar. Call it on becoming `serving`. */
export async function catchUp() {
  await refreshRules();
  await endFights();
  for (const combat of game.combats.contents) {
    // A player can begin a round while no GM's tab is there to see it.
    const unseen = combat.round > (combatState(combat).due ?? Infinity);
    await (unseen ? roundReached(combat) : rollIfDue(combat));
  }
}
