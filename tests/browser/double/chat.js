// Chat messages: modes, the sanitiser, enrichment, and who sees what.

import { checkScope, onlyKeys, request, state, strict, userId, violation } from "./client.js";
import { settings } from "./settings.js";
import { user } from "./users.js";

export const MODES = {
  13: { option: "rollMode", names: ["publicroll", "gmroll", "blindroll", "selfroll"] },
  14: { option: "messageMode", names: ["public", "gm", "blind", "self", "ic"] },
};
const TAGS = "div span strong b p details summary button meter table tbody tr td th".split(" ");

export const Roll = strict("Roll", {
  fromData(data) {
    const [die, ...others] = data.terms;
    const faces = die.results.map(({ result }) => result);
    const sound =
      data.class === "Roll" &&
      data.evaluated &&
      die.class === "Die" &&
      die.evaluated &&
      !others.length &&
      data.formula === `${die.number}d${die.faces}` &&
      faces.length === die.number &&
      faces.every((face) => face >= 1 && face <= die.faces) &&
      data.total === faces.reduce((sum, face) => sum + face);
    return sound ? data : violation(`not a finished roll: ${JSON.stringify(data)}`);
  },
});

export const ChatMessage = strict("ChatMessage", {
  getSpeaker: ({ token }) => ({
    scene: token.parent.id,
    token: token.id,
    actor: token.actor.id,
    alias: token.name,
  }),
  async create(given, options) {
    const { option, names } = MODES[state.world.generation];
    onlyKeys("ChatMessage.create", options, ["keepId", option]);
    const data = { whisper: [], blind: false, ...given };
    if (!options.keepId) data._id = String(Math.random()).padEnd(18, "0").slice(2, 18);
    // The worst case: with no mode and no whisper, the creating user's own mode applies.
    const mode = options[option] ?? (data.whisper.length ? null : settings.get("core", option));
    if (mode) {
      if (!names.includes(mode)) violation(`unknown ${option} ${mode}`);
      const gms = Object.keys(state.world.users).filter((id) => state.world.users[id].isGM);
      data.whisper = [[], gms, gms, [userId], []][names.indexOf(mode)];
      data.blind = mode === names[2];
    }
    await request("create_message", { data });
  },
});

export function message(id) {
  const { author, content, whisper, blind, flags, rolls, _stats = {} } = state.world.messages[id];
  return strict("ChatMessage#", {
    id,
    author: author in state.world.users ? user(author) : null,
    content,
    whisper,
    isRoll: Boolean(rolls?.length),
    flags,
    _stats,
    isContentVisible:
      !whisper.length ||
      whisper.includes(userId) ||
      (author === userId && !(blind && rolls.length)),
    isAuthor: author === userId,
    update(changes) {
      onlyKeys("ChatMessage#update", changes, ["content", "flags"]);
      return request("update_message", { id_: id, changes });
    },
    getFlag(scope, key) {
      checkScope(scope);
      return flags[scope]?.[key];
    },
    setFlag(scope, key, value) {
      checkScope(scope);
      return request("update_message", { id_: id, changes: { [`flags.${scope}.${key}`]: value } });
    },
  });
}

export function sanitised(html) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  for (const element of holder.querySelectorAll("*")) {
    if (!TAGS.includes(element.localName))
      violation(`the sanitiser may remove <${element.localName}>`);
    for (const name of element.getAttributeNames()) {
      if (!/^(class|style|data-.*|aria-.*)$/.test(name))
        violation(`the sanitiser may remove ${name}=`);
    }
  }
  return holder;
}

/** Runs on parsed text, one node at a time, so escaping does not stop it. */
function enrich(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    node.data = node.data.replace(/\[\[.*?\]\]|@\w+\[.*?\]|https?:\/\/\S+/g, "ENRICHED");
  }
}

export function renderMessage(id) {
  const item = Object.assign(document.createElement("li"), { id: `message-${id}` });
  if (message(id).isContentVisible) item.append(sanitised(state.world.messages[id].content));
  else {
    const masked = () => Object.assign(document.createElement("div"), { className: "dice-roll" });
    item.append("Somebody rolled privately.", ...state.world.messages[id].rolls.map(masked));
  }
  enrich(item);
  globalThis.Hooks.callAll("renderChatMessageHTML", message(id), item);
  const drawn = document.getElementById(item.id);
  if (drawn) drawn.replaceWith(item);
  else document.getElementById("chat").append(item);
}
