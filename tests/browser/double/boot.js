// Sets up Foundry's globals, then loads the module by its manifest, as Foundry does.

import { board, drawBoard } from "./board.js";
import { ChatMessage, message, MODES, renderMessage, Roll } from "./chat.js";
import {
  collection,
  emit,
  events,
  joined,
  json,
  onlyKeys,
  state,
  strict,
  userId,
  violation,
  violations,
} from "./client.js";
import { fromUuid, placeable, scene, tokens } from "./documents.js";
import { user } from "./users.js";
import { offered, scopeOf, settings } from "./settings.js";
import { ApplicationV2, notifications } from "./windows.js";

const ROOT = "/modules/melee-bridge/";
const HOOKS = ["init", "setup", "ready", "userConnected", "renderChatMessageHTML"];

await joined;
const { files } = globalThis;
const manifest = await json(`${ROOT}module.json`);
const texts = await Promise.all(manifest.languages.map(({ path }) => json(ROOT + path)));

const listeners = new Map(HOOKS.map((name) => [name, []]));
const on = (name, listener) =>
  (listeners.get(name) ?? violation(`unknown hook ${name}`)).push(listener);
const callAll = (name, ...args) => Promise.all(listeners.get(name).map((each) => each(...args)));

function checkChannel(channel) {
  if (!manifest.socket || channel !== `module.${manifest.id}`) violation(`no socket ${channel}`);
}

const module = strict("Module", { id: manifest.id });
const users = () => Object.keys(state.world.users).map((id) => user(id));
const layer = {
  controlled: [],
  get placeables() {
    return tokens().map(({ id }) => placeable(id));
  },
};
const builtIn = ["dead", "unconscious", "prone"].map((id) => ({ id, name: id }));

Object.assign(globalThis, {
  ChatMessage,
  Roll,
  fromUuid,
  Hooks: strict("Hooks", { on, once: on, callAll }),
  CONFIG: strict("CONFIG", {
    statusEffects: state.world.statusEffectsAsObject
      ? Object.fromEntries(builtIn.map((status) => [status.id, status]))
      : builtIn,
  }),
  canvas: strict("canvas", { tokens: strict("canvas.tokens", layer), ...board }),
  ui: strict("ui", { notifications }),
  foundry: strict("foundry", { applications: { api: strict("api", { ApplicationV2 }) } }),
  game: strict("game", {
    settings,
    release: strict("game.release", { generation: state.world.generation }),
    system: strict("game.system", { id: state.world.system ?? "worldbuilding" }),
    world: strict("game.world", { id: state.world.id }),
    scenes: collection(() => [scene]),
    modules: collection(() => [module]),
    // As in Foundry, finding one takes no longer in a long chat.
    messages: Object.assign(
      collection(() => Object.keys(state.world.messages).map(message)),
      {
        get: (id) => (id in state.world.messages ? message(id) : undefined),
        has: (id) => id in state.world.messages,
      },
    ),
    user: user(userId),
    users: Object.defineProperty(collection(users), "activeGM", {
      get: () => users().find((each) => each.isGM && each.active) ?? null,
    }),
    i18n: strict("game.i18n", {
      localize(key) {
        const text = texts
          .map((file) => key.split(".").reduce((node, part) => node?.[part], file))
          .findLast((found) => found !== undefined);
        return typeof text === "string" ? text : violation(`no text for ${key}`);
      },
    }),
    socket: strict("game.socket", {
      emit(channel, payload, options = {}) {
        checkChannel(channel);
        onlyKeys("emit", options, ["recipients"]);
        emit(channel, payload, options.recipients);
      },
      on(channel, listener) {
        checkChannel(channel);
        events.addEventListener("server", ({ detail }) => {
          if (detail.emit?.channel === channel) listener(detail.emit.payload, detail.sender);
        });
      },
    }),
  }),
});

// Each part adds its own globals, its hooks, and what a person can do with it.
const hooks = (...names) => names.forEach((name) => listeners.set(name, listeners.get(name) ?? []));
const gestures = {};
const PARTS = "actors combat interface directory turn-systems tokens-layer own-system";
for (const part of PARTS.split(" ")) {
  await (await files.script(`/double/${part}.js`)).install({ hooks, listeners, gestures });
}

const { option, names } = MODES[state.world.generation];
settings.register("core", option, { scope: "client", type: String, default: names[0] });
if (state.world.generation === 13) {
  settings.register("core", "gridTemplates", { scope: "world", type: Boolean, default: false });
}
for (const path of manifest.styles) {
  const textContent = await files.text(ROOT + path);
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}
for (const path of manifest.esmodules) await files.script(ROOT + path);
await callAll("init");
await callAll("setup");
Object.keys(state.world.messages).forEach(renderMessage);
events.addEventListener("server", ({ detail }) => {
  if (detail.world) drawBoard();
  if (detail.message) renderMessage(detail.message);
  const changed = detail.userConnected && user(detail.userConnected);
  if (changed) callAll("userConnected", changed, changed.active);
});
drawBoard();
await callAll("ready");

// What a person does with the mouse.
globalThis.double = {
  ...gestures,
  violations,
  offered,
  scopeOf,
  replies: [],
  point(selected, targeted) {
    layer.controlled = selected.map((id) => placeable(id));
    user(userId).targets = new Set(targeted.map((id) => placeable(id)));
  },
  setMode: (index) => settings.set("core", option, names[index]),
  setMacro(script) {
    const run = new (async () => {}).constructor(`return ${script}`);
    const button = Object.assign(document.createElement("button"), { textContent: "Macro" });
    button.onclick = async () => this.replies.push(await run());
    document.getElementById("hotbar").replaceChildren(button);
  },
};
