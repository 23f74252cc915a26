// The combat, as a live view of the server's data.

import { actor } from "./actors.js";
import { installChatBox } from "./chat-box.js";
import {
  checkScope,
  collection,
  events,
  merged,
  onlyKeys,
  request,
  state,
  strict,
  violation,
} from "./client.js";
import { token } from "./documents.js";
import { drawTracker, openTracker } from "./tracker.js";

const HOOKS = [
  ...["combatStart", "combatTurn", "combatRound", "updateCombat", "deleteCombat"],
  ...["createCombatant", "updateCombatant", "deleteCombatant"],
  ...["createToken", "updateToken", "deleteToken", "renderCombatTracker", "updateActor"],
  ...["createActiveEffect", "deleteActiveEffect", "updateSetting", "createSetting"],
];
const ROUND_SECONDS = 15;

/** Hooks for the tracker's parts of the double. */
let fire;

/** How many of this tab's changes to the combat the server has yet to answer. */
let unsaved = 0;

/** Where the turn was before it last moved, and the turn events that this tab has run. */
let previous = {};
const turnEvents = [];

function saving(op, args) {
  unsaved += 1;
  return request(op, args).finally(() => (unsaved -= 1));
}

function flagOf(data, scope, key) {
  checkScope(scope);
  return structuredClone(data.flags?.[scope]?.[key]);
}

function entry(id, data) {
  const place = () => (id in state.world.tokens ? token(id) : null);
  return strict("Combatant", {
    id,
    get token() {
      return place();
    },
    get actor() {
      return place()?.actor ?? null;
    },
    get name() {
      return place()?.name ?? "Unknown";
    },
    get initiative() {
      return data().initiative;
    },
    get hidden() {
      return Boolean(data().hidden);
    },
    get isDefeated() {
      return Boolean(data().defeated || this.actor?.statuses.has("dead"));
    },
    get parent() {
      return combat();
    },
    getFlag: (scope, key) => flagOf(data(), scope, key),
  });
}

const highestFirst = (entries) =>
  Object.keys(entries).sort(
    (a, b) =>
      (entries[b].initiative ?? -Infinity) - (entries[a].initiative ?? -Infinity) ||
      (a > b ? 1 : -1),
  );

/** @param last A deleted combat keeps its last data. */
function combat(last = state.world.combat) {
  if (!last) return null;
  const data = () => (state.world.combat?.id === last.id ? (last = state.world.combat) : last);
  const entries = (ids) => ids.map((id) => entry(id, () => data().combatants[id]));
  const move = (hook, round, turn, direction) => {
    const delta = self.getTimeDelta(self.round, self.turn, round, turn);
    const [changes, options] = [
      { round, turn },
      { direction, worldTime: { delta } },
    ];
    fire(hook, self, changes, options);
    return self.update(changes, options);
  };
  const self = strict("Combat", {
    id: last.id,
    get round() {
      return data().round;
    },
    get turn() {
      return data().turn;
    },
    get started() {
      return data().round > 0;
    },
    get turns() {
      return entries(highestFirst(data().combatants));
    },
    get combatant() {
      return this.turns[this.turn];
    },
    get previous() {
      return previous;
    },
    get flags() {
      return structuredClone(data().flags ?? {});
    },
    _onEndTurn: async ({ id }) => void turnEvents.push(`end ${id}`),
    _onStartTurn: async ({ id }) => void turnEvents.push(`start ${id}`),
    clearMovementHistories: async ([{ id }]) => void turnEvents.push(`clear ${id}`),
    combatants: collection(() => entries(Object.keys(data().combatants))),
    getFlag: (scope, key) => flagOf(data(), scope, key),
    getTimeDelta: (fromRound, _fromTurn, toRound) => (toRound - fromRound) * ROUND_SECONDS,
    async update(given, options = {}) {
      onlyKeys("Combat#update", options, ["direction", "worldTime", "turnEvents"]);
      const differing = Object.entries(given).filter(([key, value]) => data()[key] !== value);
      if (!differing.length) return;
      await saving("update_combat", { changes: Object.fromEntries(differing), options });
    },
    updateEmbeddedDocuments(type, updates, given = {}) {
      if (type !== "Combatant") violation(`a combat has no ${type}`);
      onlyKeys("updateEmbeddedDocuments", given, ["turnEvents", "combatTurn"]);
      // The turn stays with its entry when the order changes.
      const changes = Object.fromEntries(updates.map((update) => [update._id, update]));
      const kept = highestFirst(merged(data().combatants, changes)).indexOf(this.combatant?.id);
      const options = { ...(kept >= 0 && { combatTurn: kept }), ...given };
      return request("update_combatants", { updates, options });
    },
    startCombat() {
      const changes = { round: 1, turn: 0 };
      fire("combatStart", self, changes);
      return self.update(changes);
    },
    // Past either end of the order, a step of one turn is a step of one round.
    nextTurn() {
      const turn = (this.turn ?? -1) + 1;
      return turn < this.turns.length ? move("combatTurn", this.round, turn, 1) : this.nextRound();
    },
    previousTurn() {
      return this.turn ? move("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
    },
    nextRound() {
      return move("combatRound", this.round + 1, 0, 1);
    },
    previousRound() {
      const round = Math.max(this.round - 1, 0);
      return move("combatRound", round, round ? this.turns.length - 1 : null, -1);
    },
    endCombat: () => saving("delete_combat", {}),
  });
  return self;
}

/** What an update hook is given: only the fields that changed. */
function difference(old, fresh) {
  if (old?.constructor !== Object || fresh?.constructor !== Object) return fresh;
  const keys = Object.keys(fresh).filter((key) => !same(old[key], fresh[key]));
  return Object.fromEntries(keys.map((key) => [key, difference(old[key], fresh[key])]));
}

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function announceTokens(before, now) {
  for (const id of new Set([...Object.keys(before.tokens), ...Object.keys(now.tokens)])) {
    const [old, fresh] = [before, now].map(
      ({ tokens }) => tokens[id] && { ...tokens[id], delta: 0 },
    );
    if (!old) fire("createToken", token(id));
    else if (!fresh) fire("deleteToken", token(id), {});
    else if (!same(old, fresh)) fire("updateToken", token(id), difference(old, fresh));
  }
  const entries = ({ combat }) => Object.keys(combat?.combatants ?? {}).length;
  if (entries(now) > entries(before)) fire("createCombatant");
  if (entries(now) < entries(before) && now.combat) fire("deleteCombatant", null, {});
}

/** Foundry takes a lower turn in the same round for a rewind, and runs no event for it. */
function runTurnEvents(old) {
  const { round, turn, combatant } = combat();
  if (round === old.round && turn === old.turn) return;
  previous = { round: old.round, turn: old.turn };
  previous.combatantId = highestFirst(old.combatants)[old.turn] ?? null;
  if (round < old.round || (round === old.round && turn < old.turn) || !combatant) return;
  if (previous.combatantId) turnEvents.push(`end ${previous.combatantId}`);
  turnEvents.push(`start ${combatant.id}`, `clear ${combatant.id}`);
}

/** A status is an effect on its actor, so it has hooks of its own. */
function announceActors(before, now, by) {
  const compare = (old, fresh, find) => {
    if (!old || old === fresh) return;
    const rest = (data) => JSON.stringify({ ...data, statuses: null });
    if (rest(old) !== rest(fresh)) fire("updateActor", find(), difference(old, fresh), {}, by);
    const [had, has] = [old.statuses ?? [], fresh.statuses ?? []];
    if (`${had}` === `${has}`) return;
    const hook = has.length > had.length ? "createActiveEffect" : "deleteActiveEffect";
    fire(hook, strict("ActiveEffect", { parent: find() }), {});
  };
  for (const [id, data] of Object.entries(now.actors)) {
    compare(before.actors[id], data, () => actor(id, null));
  }
  for (const [id, { delta }] of Object.entries(now.tokens)) {
    compare(before.tokens[id]?.delta, delta, () => token(id).actor);
  }
}

export function install({ hooks, listeners, gestures }) {
  hooks(...HOOKS);
  fire = (name, ...args) => listeners.get(name).forEach((listener) => listener(...args));
  globalThis.game.combats = collection(() => (combat() ? [combat()] : []));
  Object.defineProperty(globalThis.game, "combat", { get: () => combat() });

  let before = state.world;
  events.addEventListener("server", ({ detail }) => {
    if (!detail.world) return;
    const { combatChanged, combatantsChanged, combatDeleted, setting, options, by } = detail;
    const old = before;
    before = detail.world;
    announceTokens(old, detail.world);
    if (combatChanged) runTurnEvents(old.combat);
    if (combatChanged) fire("updateCombat", combat(), combatChanged, options, by);
    for (const [id, changes] of Object.entries(combatantsChanged ?? {})) {
      fire("updateCombatant", combat().combatants.get(id), changes, options, by);
    }
    if (combatDeleted) fire("deleteCombat", combat(combatDeleted), {}, by);
    if (setting) {
      const hook = setting in old.settings ? "updateSetting" : "createSetting";
      fire(hook, strict("Setting", { key: setting }));
    }
    announceActors(old, detail.world, by);
    if (JSON.stringify(old.combat) !== JSON.stringify(detail.world.combat)) drawTracker(fire);
  });

  gestures.turnEvents = turnEvents;
  gestures.combatIsSaved = () => unsaved === 0;
  gestures.openTracker = () => openTracker(fire);
  gestures.createCombat = (tokens) => request("create_combat", { tokens });
  installChatBox({ hooks, gestures, fire });
}
