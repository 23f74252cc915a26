// Actors, as live views of the server's data.

import {
  checkScope,
  collection,
  memoised,
  merged,
  onlyKeys,
  request,
  state,
  strict,
  userId,
  violation,
} from "./client.js";
import { token, tokens } from "./documents.js";
import { SYSTEMS } from "./systems.js";
import { user } from "./users.js";

const OWNER = 3;
const gameSystem = () => SYSTEMS[state.world.system ?? "worldbuilding"] ?? { types: { hero: {} } };
const newId = () =>
  Array.from({ length: 16 }, () => Math.floor(Math.random() * 16).toString(16)).join("");

function flagOf(data, scope, key) {
  checkScope(scope);
  return data.flags?.[scope]?.[key];
}

const item = (id, data) =>
  strict("Item", {
    id,
    name: data.name,
    type: data.type,
    system: data.system,
    getFlag: (scope, key) => flagOf(data, scope, key),
  });

/** A token's changes are laid over its base actor field by field, but its items are whole. */
function prepared(base, delta) {
  const source = { type: "character", ...merged(base, delta) };
  source.items = { ...base?.items, ...delta.items };
  const system = structuredClone(source.system);
  if (base) gameSystem().prepare?.(system, source.type, Object.values(source.items));
  return { ...source, system, source };
}

export const actor = memoised((id, tokenId) => {
  // As in Foundry, an actor is prepared when it changes and not when it is read.
  let latest = {};
  const data = () => {
    const [base, delta] = [state.world.actors[id], tokenId && state.world.tokens[tokenId].delta];
    if (!latest.data || latest.base !== base || latest.delta !== delta)
      latest = { base, delta, data: prepared(base, delta ?? {}) };
    return latest.data;
  };
  const address = { actor_id: id, token_id: tokenId };
  return strict("Actor", {
    id,
    documentName: "Actor",
    uuid: tokenId ? `Scene.field.Token.${tokenId}.Actor.${id}` : `Actor.${id}`,
    get name() {
      return data().name;
    },
    get img() {
      return data().img ?? null;
    },
    get prototypeToken() {
      const { name = data().name, displayName = 0 } = data().prototypeToken ?? {};
      return strict("PrototypeToken", { name, displayName });
    },
    pack: null,
    get token() {
      return tokenId ? token(tokenId) : null;
    },
    getDependentTokens: () => tokens().filter((each) => state.world.tokens[each.id].actorId === id),
    get ownership() {
      const owners = data().owners.map((owner) => [owner, OWNER]);
      return { default: 0, ...Object.fromEntries(owners) };
    },
    get type() {
      return data().type;
    },
    get system() {
      return data().system;
    },
    get _source() {
      return strict("Actor#_source", { system: data().source.system });
    },
    get items() {
      return collection(() => Object.entries(data().items).map((entry) => item(...entry)));
    },
    get folder() {
      return globalThis.game.folders.contents.find((each) => each.id === data().folder) ?? null;
    },
    get statuses() {
      return new Set(data().statuses);
    },
    get hasPlayerOwner() {
      return data().owners.length > 0;
    },
    get isOwner() {
      return this.testUserPermission(user(userId), "OWNER");
    },
    testUserPermission(who, level) {
      if (level !== "OWNER") violation(`unknown permission ${level}`);
      return who.isGM || data().owners.includes(who.id);
    },
    getFlag: (scope, key) => flagOf(data(), scope, key),
    delete: () => request("delete_actor", { actor_id: id }),
    updateEmbeddedDocuments(name, updates) {
      if (name !== "Item") violation(`unknown embedded document ${name}`);
      return request("update_items", { ...address, updates });
    },
    update(changes, options = {}) {
      onlyKeys("Actor#update", options, ["diff"]);
      return request("update_actor", { ...address, changes, diff: options.diff ?? true });
    },
    toggleStatusEffect(status, { active }) {
      if (typeof active !== "boolean") violation("toggleStatusEffect needs `active`");
      const known = Object.values(globalThis.CONFIG.statusEffects);
      if (!known.some((each) => each.id === status)) violation(`unknown status ${status}`);
      return request("set_status", { ...address, status, active });
    },
  });
});

/** Adds this file's part of Foundry's globals. `hooks` makes hook names known. */
export function install({ hooks, gestures }) {
  // An actor's own sheet, as far as its header. A system builds it on either kind of window.
  hooks("getActorSheetHeaderButtons", "getHeaderControlsActorSheetV2");
  gestures.openActor = async (id, tokenId, modern) => {
    const [hook, name, click] = modern
      ? ["getHeaderControlsActorSheetV2", "action", "onClick"]
      : ["getActorSheetHeaderButtons", "class", "onclick"];
    const entries = [];
    await globalThis.Hooks.callAll(
      hook,
      strict("ActorSheet", { actor: actor(id, tokenId) }),
      entries,
    );
    const header = document.body.appendChild(document.createElement("header"));
    for (const entry of entries) {
      onlyKeys(hook, entry, ["label", "icon", name, click]);
      const button = header.appendChild(document.createElement("button"));
      Object.assign(button, { textContent: entry.label, onclick: entry[click] });
    }
  };

  const { game } = globalThis;
  game.actors = collection(() => Object.keys(state.world.actors).map((id) => actor(id, null)));
  game.documentTypes = strict("game.documentTypes", {
    Actor: ["base", ...Object.keys(gameSystem().types)],
  });
  globalThis.CONST ??= strict("CONST", {});
  globalThis.CONST.TOKEN_DISPLAY_MODES = strict("TOKEN_DISPLAY_MODES", { OWNER: 40 });
  globalThis.Actor = strict("Actor", {
    async create({ ownership = {}, ...data }) {
      const owners = Object.keys(state.world.users).filter((who) => ownership[who] === OWNER);
      onlyKeys("Actor.create", data, [
        "name",
        "type",
        "folder",
        "system",
        "flags",
        "prototypeToken",
      ]);
      const template = gameSystem().types[data.type] ?? violation(`no actor type ${data.type}`);
      const id = newId();
      const system = merged(template, data.system ?? {});
      await request("create_actor", { actor_id: id, data: { flags: {}, ...data, system, owners } });
      return actor(id, null);
    },
  });
}
