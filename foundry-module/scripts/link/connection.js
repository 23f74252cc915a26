/** The WebSocket to the sidecar: pairing, calls, and reconnecting. */

import { oneAtATime } from "../base/one-at-a-time.js";
import { t, UserError } from "../base/text.js";
import { localPermission, obstacle } from "./unreachable.js";

/** @import { Obstacle } from "./unreachable.js" */
/** @import { Json } from "../base/types.js" */

/**
 * @typedef {"unpaired" | "connecting" | "serving" | "standby"
 *   | Obstacle | "bad-url" | "wrong-secret" | "wrong-protocol"} LinkState
 * @typedef {"serving" | "standby"} Role
 * @typedef {{url: string, secret: string, world: string}} Pairing
 */

const PROTOCOL = 1;
const RETRY_MS = 2000;
const REPLY_MS = 30_000;

/** @type {Record<number, LinkState>} */
const HELLO_FAULTS = { [-32002]: "wrong-secret", [-32003]: "wrong-protocol" };

/** The sidecar may or may not have seen the request. */
export class LinkLost extends UserError {}

/** The sidecar answered with an error. */
export class SidecarError extends UserError {
  /** @param {{code: number, message: string, data?: {pointer?: string}}} error */
  constructor({ code, message, data }) {
    const pointer = data?.pointer ?? "";
    const sheet = /^\/combatants\/([^/]+)/.exec(pointer)?.[1];
    super(message, sheet?.replaceAll("~1", "/").replaceAll("~0", "~"));
    this.code = code;
    this.pointer = pointer;
  }
}

export class Connection {
  /** @type {LinkState} */
  state = "unpaired";
  /** The sidecar's version, once it has paired. */
  version = "";
  /** @type {PermissionStatus | undefined} */
  #permission;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Pairing | undefined} */
  #pairing;
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  #calls = new Map();
  #reached = false;
  #lastId = 0;
  #maxBytes = Infinity;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  /** @type {Role | undefined} The sidecar's advice, once it has paired. */
  #role;
  #inTurn = oneAtATime();
  #onChange;
  #decide;

  /**
   * @param {(state: LinkState) => void} onChange
   * @param {(role: Role, cause: "paired" | "promoted" | "asked") => Promise<Role>} [decide]
   *   Has the last word on whether this connection serves.
   */
  constructor(onChange, decide = async (role) => role) {
    this.#onChange = onChange;
    this.#decide = decide;
  }

  get paired() {
    return this.state === "serving" || this.state === "standby";
  }

  /** Like `paired`, but also while it is being decided whether this connection serves. */
  get accepted() {
    return Boolean(this.#role);
  }

  get pairing() {
    return this.#pairing;
  }

  /** The state as a sentence that says what to do. */
  get advice() {
    return t(`Link.${this.state}`, { url: this.#pairing?.url ?? "" });
  }

  /** @param {Pairing} pairing */
  open(pairing) {
    if (!pairing.secret) return this.close();
    this.#drop();
    this.#pairing = pairing;
    this.#reached = false;
    this.#become("connecting");
    if (!/^wss?:\/\/[^#]+$/i.test(pairing.url) || !URL.canParse(pairing.url)) {
      return this.#become("bad-url");
    }
    localPermission(new URL(pairing.url)).then((status) => (this.#permission = status));
    this.#connect(pairing);
  }

  close() {
    this.#drop();
    this.#become("unpaired");
  }

  /**
   * Decide again whether this connection serves.
   * @param {"paired" | "promoted" | "asked"} [cause]
   */
  reconsider(cause = "asked") {
    const socket = this.#socket;
    return this.#inTurn(async () => {
      if (!socket || socket !== this.#socket || !this.#role) return;
      // If it cannot be decided, connecting afresh tries again.
      const role = await this.#decide(this.#role, cause).catch(() => this.#lost(socket));
      if (role && socket === this.#socket) this.#become(role);
    });
  }

  /** Resolves when every decision that is under way, such as a hand-over, has been made. */
  decided() {
    return this.#inTurn(() => {});
  }

  /**
   * @param {string} method
   * @param {Json} params
   * @returns {Promise<any>}
   */
  call(method, params) {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN || (!this.paired && method !== "hello")) {
      return Promise.reject(new LinkLost(this.advice));
    }
    const id = ++this.#lastId;
    const text = JSON.stringify({ jsonrpc: "2.0", id, method, params });
    // The sidecar would hang up, and the request would be sent again at every reconnection.
    if (new Blob([text]).size > this.#maxBytes) {
      return Promise.reject(new UserError(t("Error.TooLarge")));
    }
    const silence = setTimeout(() => this.#lost(socket), REPLY_MS);
    socket.send(text);
    return new Promise((resolve, reject) => this.#calls.set(id, { resolve, reject })).finally(() =>
      clearTimeout(silence),
    );
  }

  /** @param {Pairing} pairing */
  #connect(pairing) {
    /** @type {WebSocket} */
    let socket;
    try {
      socket = new WebSocket(pairing.url);
    } catch {
      return this.#become(
        this.#obstacle(pairing) === "not-encrypted" ? "not-encrypted" : "bad-url",
      );
    }
    this.#socket = socket;
    socket.onopen = () => this.#hello(pairing);
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lost(socket);
  }

  /** @param {Pairing} pairing */
  async #hello({ secret, world }) {
    this.#reached = true;
    try {
      const { role, limits, version } = await this.call("hello", {
        protocol: PROTOCOL,
        secret,
        world,
      });
      this.#maxBytes = limits.message_bytes;
      this.version = version;
      this.#role ??= role;
      this.reconsider("paired");
    } catch (error) {
      if (!(error instanceof SidecarError)) return;
      this.#drop();
      this.#become(HELLO_FAULTS[error.code] ?? "wrong-secret");
    }
  }

  /** @param {Json} message */
  #receive(message) {
    if (message.method === "role") {
      this.#role = message.params.role;
      return void this.reconsider("promoted");
    }
    // A request that could not be parsed has no id, but replies come in order.
    const id = message.id === null ? this.#calls.keys().next().value : message.id;
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (message.error) call?.reject(new SidecarError(message.error));
    else call?.resolve(message.result);
  }

  /** @param {WebSocket} socket */
  #lost(socket) {
    const pairing = this.#pairing;
    if (socket !== this.#socket || !pairing) return;
    // The browser does not block what has connected, so then the sidecar itself has gone.
    const state = this.#reached ? "unreachable" : this.#obstacle(pairing);
    this.#drop();
    this.#retry = setTimeout(() => this.#connect(pairing), RETRY_MS);
    this.#become(state);
  }

  /** @param {Pairing} pairing */
  #obstacle({ url }) {
    return obstacle(new URL(location.href), new URL(url), this.#permission?.state);
  }

  #drop() {
    clearTimeout(this.#retry);
    this.#role = undefined;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = undefined;
    }
    for (const call of this.#calls.values()) call.reject(new LinkLost(t("Link.lost")));
    this.#calls.clear();
  }

  /** @param {LinkState} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.#onChange(state);
  }
}
