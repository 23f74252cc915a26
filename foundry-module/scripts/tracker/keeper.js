/** Which browser keeps the tracker, and what it knows of the house rules. */

import { query } from "../base/ask-referee.js";
import { explain } from "../base/text.js";
import { chatRules } from "../chat-queue/queue.js";
import { link, seat, station } from "../foundry/client.js";
import { change } from "../foundry/combat/store.js";

/** @import { RuleInfo } from "../chat-queue/queue.js" */

export const isServing = () => link.state === "serving";

/**
 * For work that a hook starts, where nobody waits to show an error.
 * @param {Promise<unknown>} work
 */
export function unattended(work) {
  work.catch((error) => seat.notify("error", explain(error)));
}

/**
 * For a hook that runs in every tab: the keeper alone does the work. It may have no sidecar.
 * @param {() => Promise<unknown>} work
 */
export function asKeeper(work) {
  unattended(station.keeps().then((keeps) => keeps && work()));
}

/** Ask the sidecar what is in force, and save it for everybody. */
export async function refreshRules() {
  if (!isServing()) return;
  await change("tracker", async (tracker) => {
    /** @type {{rules: RuleInfo[]} | null} */
    const answer = await query(seat, { type: "rules" }).catch(() => null);
    // Rules that the sidecar refuses stop every action too, and the action says why.
    if (!answer) return tracker;
    return { ...tracker, rules: chatRules(answer.rules) };
  });
}
