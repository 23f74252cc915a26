// The double's link to its server, and the strictness that all its parts share.

export const userId = new URLSearchParams(location.search).get("user");
export const state = { world: null };
export const violations = [];

export const json = async (path) => JSON.parse(await globalThis.files.text(path));

export function violation(message) {
  violations.push(message);
  throw new Error(message);
}

/** Reading a property that the double does not know is an error, not `undefined`. */
export function strict(name, object) {
  return new Proxy(object, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || key === "then") {
        return Reflect.get(target, key, receiver);
      }
      return violation(`${name}.${key} is not in the double`);
    },
  });
}

export function onlyKeys(name, object, allowed) {
  const unknown = Object.keys(object).filter((key) => !allowed.includes(key));
  if (unknown.length) violation(`${name} does not take ${unknown}`);
}

export function collection(list) {
  return strict("collection", {
    get contents() {
      return list();
    },
    get: (id) => list().find((each) => each.id === id),
    has: (id) => list().some((each) => each.id === id),
    filter: (test) => list().filter(test),
    [Symbol.iterator]: () => list().values(),
  });
}

const server = new URLSearchParams(location.search).get("server") ?? location.host;
const socket = new WebSocket(`ws://${server}/socket?user=${userId}`);
const replies = new Map();
export const events = new EventTarget();
export const joined = new Promise((resolve) => events.addEventListener("server", resolve));

/** A new object, which shares with the old one whatever has not changed. See `world_copy.py`. */
function updated(old, news) {
  if ("value" in news) return news.value;
  const part = (key) => (key in news.parts ? updated(old?.[key], news.parts[key]) : old[key]);
  return Object.fromEntries((news.keys ?? Object.keys(old)).map((key) => [key, part(key)]));
}

socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (message.news) message.world = state.world = updated(state.world, message.news);
  if (message.reply) replies.get(message.reply)(message.error);
  events.dispatchEvent(new CustomEvent("server", { detail: message }));
};

export function emit(channel, payload, recipients) {
  socket.send(JSON.stringify({ op: "emit", channel, payload, recipients }));
}

export function request(op, args) {
  const id = replies.size + 1;
  socket.send(JSON.stringify({ op, id, args }));
  return new Promise((resolve, reject) => {
    replies.set(id, (error) => (error ? reject(new Error(error)) : resolve()));
  });
}

const isRecord = (value) => value?.constructor === Object;

export function merged(base, changes) {
  if (!isRecord(base) || !isRecord(changes)) return structuredClone(changes);
  const result = structuredClone(base);
  for (const [key, value] of Object.entries(changes)) result[key] = merged(base[key], value);
  return result;
}

export function memoised(make) {
  const made = new Map();
  return (...ids) => made.get(`${ids}`) ?? made.set(`${ids}`, make(...ids)).get(`${ids}`);
}

export function checkScope(scope) {
  if (scope !== "melee-bridge") violation(`"${scope}" is not a flag scope`);
}
