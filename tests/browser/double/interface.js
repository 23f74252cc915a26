// Foundry's own interface: the list of players, the settings' buttons, the hotbar and macros.

import {
  checkScope,
  collection,
  events,
  json,
  onlyKeys,
  request,
  state,
  strict,
  userId,
  violation,
} from "./client.js";
import { menus } from "./settings.js";
import { installScratch, newId } from "./scratch.js";
import { user } from "./users.js";

const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const stored = (kind) => state.world[kind] ?? {};
const hotbar = () => stored("hotbars")[userId] ?? {};

function folder(id) {
  const { name, type } = stored("folders")[id];
  const remove = () => request("delete_listed", { kind: "folders", id_: id });
  return strict("Folder#", { id, name, type, delete: remove });
}

function macro(id) {
  const { name, img, command, flags = {}, ownership = {} } = stored("macros")[id];
  const visible = user(userId).isGM || ownership.default >= LEVELS.LIMITED;
  return strict("Macro#", {
    id,
    name,
    img,
    visible,
    getFlag(scope, key) {
      checkScope(scope);
      return flags[scope]?.[key];
    },
    toDragData: () => ({ type: "Macro", uuid: `Macro.${id}` }),
    delete: () => request("delete_listed", { kind: "macros", id_: id }),
    execute() {
      if (!visible) violation(`${userId} may not run ${name}`);
      return new (async () => {}).constructor(command)();
    },
  });
}

async function create(op, data) {
  const id = newId();
  await request(op, { id_: id, data });
  return id;
}

const assign = (id, slot) => request("assign_macro", { macro: id, slot });

/** The first page of the hotbar. */
function drawHotbar() {
  const slots = Array.from({ length: 10 }, (_, index) => {
    const held = () => globalThis.game.macros.get(hotbar()[index + 1]);
    return make("div", {
      id: `slot-${index + 1}`,
      style: "width: 52px; height: 52px; border: 1px solid; font-size: 11px; overflow: hidden",
      onclick: () => held()?.execute(),
      ondragover: (event) => event.preventDefault(),
      ondrop(event) {
        const data = JSON.parse(event.dataTransfer.getData("text/plain"));
        if (data.type !== "Macro") violation(`a ${data.type} was dropped on the hotbar`);
        assign(data.uuid.replace("Macro.", ""), index + 1);
      },
    });
  });
  const show = () =>
    slots.forEach((slot, index) => {
      const name = stored("macros")[hotbar()[index + 1]]?.name ?? "";
      if (slot.textContent !== name) slot.textContent = name;
    });
  events.addEventListener("server", show);
  show();
  const bar = make("div", { style: "position: fixed; bottom: 4px; left: 200px; display: flex" });
  bar.append(...slots);
  document.body.append(bar);
}

export async function install({ hooks, listeners, gestures }) {
  const { game } = globalThis;
  const { version } = await json("/modules/melee-bridge/module.json");
  game.modules.get("melee-bridge").version = state.world.moduleVersion ?? version;
  game.modules.get("melee-bridge").active = true;
  game.version = `${state.world.generation}.0`;
  game.system.version = "1.0";
  globalThis.Hooks.off = (name, listener) =>
    listeners.set(
      name,
      listeners.get(name).filter((each) => each !== listener),
    );
  installScratch();

  if (!("CONST" in globalThis)) globalThis.CONST = strict("CONST", {});
  globalThis.CONST.DOCUMENT_OWNERSHIP_LEVELS = strict("levels", LEVELS);
  Object.assign(globalThis.CONST, {
    TOKEN_DISPOSITIONS: strict("TOKEN_DISPOSITIONS", { SECRET: -2 }),
    TOKEN_DISPLAY_MODES: strict("TOKEN_DISPLAY_MODES", { HOVER: 30, OWNER: 40, ALWAYS: 50 }),
    TEXT_ANCHOR_POINTS: strict("TEXT_ANCHOR_POINTS", { TOP: 2 }),
    REGION_EVENTS: strict("REGION_EVENTS", {
      TOKEN_TURN_START: "tokenTurnStart",
      TOKEN_TURN_END: "tokenTurnEnd",
    }),
  });
  globalThis.Folder = strict("Folder", {
    create: async (data) => folder(await create("create_folder", data)),
  });
  globalThis.Macro = strict("Macro", {
    async createDocuments(list, options = {}) {
      onlyKeys("Macro.createDocuments", options, []);
      return (await Promise.all(list.map((data) => create("create_macro", data)))).map(macro);
    },
  });
  game.folders = collection(() => Object.keys(stored("folders")).map(folder));
  game.macros = collection(() => Object.keys(stored("macros")).map(macro));
  Object.defineProperty(game.user, "hotbar", { get: hotbar });
  game.user.assignHotbarMacro = (held, slot) => assign(held?.id ?? null, slot);
  drawHotbar();

  // Foundry draws the list before it is ready, and again as users come and go.
  hooks("renderPlayers");
  const players = make("aside", { id: "players", style: "position: fixed; bottom: 4px" });
  document.body.append(players);
  const renderPlayers = () => {
    players.replaceChildren();
    globalThis.Hooks.callAll("renderPlayers", strict("Players", {}), players);
  };
  listeners.get("setup").push(renderPlayers);
  listeners.get("userConnected").push(renderPlayers);

  gestures.openMenu = (key) => void new (menus.get(`melee-bridge.${key}`).type)().render(true);
}
