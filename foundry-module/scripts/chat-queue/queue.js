/** What chat codes change: who waits to be called, who is away, and who passes. */

/** @import { Absence, Code, Request } from "./codes.js" */

/**
 * @typedef {object} Queue
 * @property {{user: string, code: Request}[]} waiting First come, first.
 * @property {{user: string, code: Absence}[]} away
 * @property {{user: string, turns: number}[]} passing
 * @property {string[]} [taken] In Foundry, the ids of the latest messages whose codes have counted.
 */

/** @typedef {{aid: number, pass: number}} Limits */
/** @typedef {import("../base/protocol.js").RuleInfo} RuleInfo */

/**
 * Something that the typist should be told, as a text key and its number.
 * @typedef {{key: "AidFull" | "PassLimit", limit: number}} Remark
 */

/**
 * One of the GM's buttons, as data, so that the one tab which saves the queue can press it.
 * @typedef {{button: "Call" | "Drop", user: string, code: Request}
 *   | {button: "Back", user: string}
 *   | {button: "Used", user: string, turns: number}} Press `turns` is what the panel showed.
 */

/** @type {Queue} */
export const EMPTY_QUEUE = { waiting: [], away: [], passing: [] };

/**
 * What the house rules say of the chat. `limits` is null when codes are off.
 * @param {RuleInfo[]} rules From the `rules` order.
 * @returns {{limits: Limits | null, reverse: boolean}}
 */
export function chatRules(rules) {
  /** @param {string} feature */
  const inForce = (feature) => rules.find((rule) => rule.active && rule.provides.includes(feature));
  const codes = inForce("chat-codes");
  /** @param {string} name */
  const option = (name) => Number(codes?.options.find((each) => each.name === name)?.value);
  return {
    limits: codes ? { aid: option("aid_limit"), pass: option("pass_limit") } : null,
    reverse: Boolean(inForce("reverse-order")),
  };
}

/**
 * @param {Queue} queue
 * @param {string} user
 * @param {Code[]} codes One message's.
 * @param {Limits} limits
 * @returns {{queue: Queue, remarks: Remark[]}}
 */
export function heard(queue, user, codes, limits) {
  /** @type {Map<string, Remark>} */
  const remarks = new Map();
  /** @type {(key: Remark["key"], limit: number) => void} */
  const remark = (key, limit) => void remarks.set(key, { key, limit });

  for (const each of codes) {
    const { code } = each;
    if (code === "pass") {
      if (each.turns > limits.pass) remark("PassLimit", limits.pass);
      queue = withPasses(queue, user, Math.min(each.turns, limits.pass));
    } else if (code === "back") {
      queue = returned(queue, user);
    } else if (code === "afk" || code === "brb") {
      queue = { ...queue, away: [...returned(queue, user).away, { user, code }] };
    } else if (!isWaiting(queue, user, code)) {
      const helpers = queue.waiting.filter((entry) => entry.code === "aid").length;
      if (code === "aid" && helpers >= limits.aid) remark("AidFull", limits.aid);
      else queue = { ...queue, waiting: [...queue.waiting, { user, code }] };
    }
  }
  return { queue, remarks: [...remarks.values()] };
}

/**
 * Two GMs who press the same button change the queue once.
 * @param {Queue} queue
 * @param {Press} press
 * @returns {Queue}
 */
export function pressed(queue, press) {
  const { user } = press;
  if (press.button === "Back") return returned(queue, user);
  if (press.button !== "Used") return withoutRequest(queue, user, press.code);
  return passesOf(queue, user) === press.turns ? afterPassing(queue, user) : queue;
}

/** @type {(queue: Queue, user: string, code: Request) => boolean} */
export function isWaiting(queue, user, code) {
  return queue.waiting.some((entry) => entry.user === user && entry.code === code);
}

/** @type {(queue: Queue, user: string, code: Request) => Queue} */
function withoutRequest(queue, user, code) {
  const waiting = queue.waiting.filter((entry) => entry.user !== user || entry.code !== code);
  return { ...queue, waiting };
}

/** @type {(queue: Queue, user: string) => Queue} */
function returned(queue, user) {
  return { ...queue, away: queue.away.filter((entry) => entry.user !== user) };
}

/** @type {(queue: Queue, user: string) => number} */
export function passesOf(queue, user) {
  return queue.passing.find((entry) => entry.user === user)?.turns ?? 0;
}

/** @type {(queue: Queue, user: string, turns: number) => Queue} */
function withPasses(queue, user, turns) {
  const others = queue.passing.filter((entry) => entry.user !== user);
  return { ...queue, passing: turns > 0 ? [...others, { user, turns }] : others };
}

/** @type {(queue: Queue, user: string) => Queue} */
export function afterPassing(queue, user) {
  return withPasses(queue, user, passesOf(queue, user) - 1);
}
