/** Chat codes in Foundry: hears them, calls from the queue, and skips those who pass. */

import { cardId, newKey } from "../base/ids.js";
import { oneAtATime } from "../base/one-at-a-time.js";
import { t, UserError } from "../base/text.js";
import { callsInterrupt, readCodes } from "../chat-queue/codes.js";
import { afterPassing, heard, isWaiting, passesOf, pressed } from "../chat-queue/queue.js";
import { postCard } from "../foundry/chat.js";
import { link, relay, seat, station } from "../foundry/client.js";
import { ID } from "../foundry/constants.js";
import { api } from "../foundry/api.js";
import { canAct, lineUp } from "../foundry/combat/entries.js";
import { asKeeper, isServing, unattended } from "./keeper.js";
import { change, exists, isRolled, settledRules, stored } from "../foundry/combat/store.js";
import { advance, justPassed } from "./turns.js";

/** @import { Code } from "../chat-queue/codes.js" */
/** @import { Press } from "../chat-queue/queue.js" */
/** @import { Line } from "../foundry/combat/entries.js" */

/** @typedef {{id: string, user: string, codes: Code[]}} Typed One chat message's codes. */

const inTurn = oneAtATime();

/** How long a code that no GM's tab saw still counts. */
const STALE_MS = 5 * 60_000;
/** How many messages the queue remembers having taken. */
const REMEMBERED = 100;

/** @param {string} html */
function textOf(html) {
  const lines = html.replace(/<br\s*\/?>|<\/p>/gi, "$&\n");
  return new DOMParser().parseFromString(lines, "text/html").body.textContent ?? "";
}

/** @param {string} id */
export const nameOf = (id) => game.users.get(id)?.name ?? t("Queue.Somebody");

/**
 * Say something in the chat.
 * @param {string} text
 * @param {string} [only] The one user who is to read it.
 */
function note(text, only) {
  return postCard({
    id: cardId(newKey()),
    html: `<p>${text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</p>`,
    rolls: [],
    sender: only ?? game.user.id,
    visibility: only ? "self" : "public",
  });
}

/**
 * The hook `chatMessage`, which runs only in the tab where the line was typed.
 * @param {string} typed
 */
export function hearInterrupt(typed) {
  if (stored("tracker").rules.reverse && callsInterrupt(textOf(typed))) api().interrupt();
}

/**
 * The hook `createChatMessage`.
 * @param {ChatMessage.Implementation} message
 * @param {string} user Who created it.
 */
export function hearCodes(message, user) {
  const typed = codesIn(message, user);
  if (typed) asKeeper(() => take(typed));
}

/** Take the codes that were typed while no GM's tab was there, as during a reload. */
export async function hearMissed() {
  /** @param {ChatMessage.Implementation} message */
  const time = (message) => message._stats.createdTime ?? 0;
  const recent = game.messages.filter((message) => time(message) > Date.now() - STALE_MS);
  for (const message of recent.sort((a, b) => time(a) - time(b))) {
    const typed = codesIn(message, message._stats.lastModifiedBy);
    if (typed) await take(typed);
  }
}

/**
 * @param {ChatMessage.Implementation} message
 * @param {string | null} user Who wrote it, which the server vouches for. Its `author` is only a field.
 * @returns {Typed | undefined}
 */
function codesIn(message, user) {
  if (!user || message.author?.id !== user) return undefined;
  if (message.isRoll || message.getFlag(ID, "version")) return undefined;
  const { id, whisper } = message;
  if (whisper.length && !whisper.some((each) => game.users.get(each ?? "")?.isGM)) return undefined;
  const codes = readCodes(textOf(message.content));
  return id && codes.length ? { id, user, codes } : undefined;
}

/** @param {Typed} typed Taking it again does nothing. */
async function take({ id, user, codes }) {
  const { limits } = await settledRules();
  if (!limits) return;
  /** @type {string[]} */
  let remarks = [];
  await change("queue", (queue) => {
    const { taken = [] } = queue;
    if (taken.includes(id)) return queue;
    const result = heard(queue, user, codes, limits);
    remarks = result.remarks.map(({ key, limit }) => t(`Queue.${key}`, { limit }));
    for (const { code } of result.queue.waiting.slice(queue.waiting.length)) {
      seat.notify("info", `${nameOf(user)} ${t(`Queue.State.${code}`)}`);
    }
    return { ...result.queue, taken: [...taken, id].slice(-REMEMBERED) };
  });
  for (const remark of remarks) await note(remark, user);
  if (codes.some(({ code }) => code === "pass")) {
    for (const combat of game.combats.contents) await skipPassers(combat);
  }
}

/**
 * A GM's button. The keeper alone saves the queue: a setting is saved whole, so of two browsers
 * that saved it at once, one would lose its change.
 * @param {Press} press
 */
export function queueControls(press) {
  const relayed = async () => {
    const { taken } = await relay.request("queue", press);
    if (!taken) throw new UserError(t("Queue.NotSaved"));
  };
  unattended(station.keeps().then((keeps) => (keeps ? carryOut(press) : relayed())));
}

relay.serve("queue", (press, sender) => {
  const work = () => link.decided().then(() => carryOut(press));
  return sender.isGM && station.isKeeper() ? { work } : undefined;
});

/** @param {Press} press */
async function carryOut(press) {
  let words = "";
  await change("queue", (queue) => {
    if (press.button === "Call" && isWaiting(queue, press.user, press.code)) {
      words = t(`Queue.Called.${press.code}`, { name: nameOf(press.user) });
    }
    return pressed(queue, press);
  });
  if (words) await note(words);
}

/**
 * Who plays an entry: those whose own character it is, else its owners who are here, else any.
 * @param {Line} line
 */
export function playersOf({ mind }) {
  const owners = game.users.filter(
    (user) => !user.isGM && Boolean(mind?.actor.testUserPermission(user, "OWNER")),
  );
  const choices = [
    owners.filter((user) => user.character === mind?.actor),
    owners.filter((user) => user.active),
  ];
  return (choices.find((users) => users.length) ?? owners).map((user) => user.id);
}

/**
 * While the turn is a passing player's, use one pass and move on.
 * @param {Combat.Implementation} combat
 */
export function skipPassers(combat) {
  return inTurn(async () => {
    if (!isServing() || !stored("tracker").rules.limits) return;
    const { round } = combat;
    try {
      while (exists(combat) && combat.round === round && isRolled(combat)) {
        const line = lineUp(combat)[combat.turn ?? -1];
        const players =
          line && canAct(line) && !justPassed.has(line.entry.id) ? playersOf(line) : [];
        if (!players.length || !players.every((user) => passesOf(stored("queue"), user))) return;
        await change("queue", (queue) => players.reduce(afterPassing, queue));
        await note(t("Queue.Passed", { name: players.map(nameOf).join(", ") }));
        justPassed.add(line.entry.id);
        // Somebody may have moved on meanwhile.
        if (combat.combatant?.id === line.entry.id) await advance(combat);
      }
    } finally {
      justPassed.clear();
    }
  });
}
