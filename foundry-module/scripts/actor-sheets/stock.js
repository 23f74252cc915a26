/** The armory's stock, and giving it to actors. An actor gets a copy of its own. */

import { oneAtATime } from "../base/one-at-a-time.js";
import { isRecord, same } from "../base/paths.js";
import { t, UserError } from "../base/text.js";
import { FORMAT, ID } from "../foundry/constants.js";
import { refuseNewer } from "../foundry/formats.js";
import { createActor, inspectSheet } from "../foundry/sheets.js";
import { idFor } from "../sheet/ids.js";
import { entryAt } from "../sheet/layout.js";
import { problemsOf } from "../sheet/problems.js";
import { KINDS, OF_A_MACHINE } from "./kinds.js";
import { checkedValues, saveSheet } from "./saving.js";
import { STARTERS } from "./starters.js";

/** @import { Values } from "../sheet/changes.js" */
/** @import { Json } from "../base/types.js" */

/**
 * @typedef {object} Stocked
 * @property {string} id
 * @property {string} kind A key of `KINDS`.
 * @property {Json} data
 * @property {string} [by] The name of the user who last saved it.
 */

/**
 * The `armory` setting. A saved entry replaces the built-in one of the same id.
 * @typedef {{saved: Stocked[], removed: string[]}} Armory
 */

const WEAR = ["dropped", "speed", "docked", "targeting_out", "reactor_damaged"];

/** @type {Set<() => void>} */
const watchers = new Set();

/**
 * Hear of every change to the armory, until the function that this returns is called.
 * @param {() => void} listener
 */
export function watchArmory(listener) {
  watchers.add(listener);
  return () => void watchers.delete(listener);
}

export function registerArmory() {
  game.settings.register(ID, "armory", {
    scope: "world",
    config: false,
    type: Object,
    default: { version: FORMAT, saved: [], removed: [] },
    onChange: () => watchers.forEach((listener) => listener()),
  });
}

/** @returns {Armory} */
function stored() {
  const { version, ...armory } = game.settings.get(ID, "armory");
  refuseNewer(version);
  return armory;
}

const inTurn = oneAtATime();

/**
 * Foundry stores a setting whole, so a write undoes any that another GM made while it was on its
 * way. Whoever wrote last has seen that one arrive, and makes the change again on top of it.
 * @param {(armory: Armory) => Armory} change
 */
function changeArmory(change) {
  return inTurn(async () => {
    /** @type {Armory | undefined} */
    let base = stored();
    while (base) {
      const changed = change(base);
      /** @type {Armory[]} */
      const arrived = [];
      const unwatch = watchArmory(() => arrived.push(stored()));
      await game.settings.set(ID, "armory", { ...changed, version: FORMAT }).finally(unwatch);
      base = arrived[arrived.findIndex((each) => same(each, changed)) - 1];
    }
  });
}

/**
 * @param {Json[]} catalog The campaign pack's weapons.
 * @returns {{stock: (Stocked & {builtIn: boolean})[], hidden: number}} With a count of those removed.
 */
export function listStock(catalog) {
  const { saved, removed } = stored();
  /** @type {Stocked[]} */
  const listed = catalog.map((data) => ({
    id: `catalog:${data.catalog ?? data.name}`,
    kind: "weapon",
    data,
  }));
  const all = [...new Map([...STARTERS, ...listed, ...saved].map((it) => [it.id, it])).values()];
  const stock = all
    .filter(({ id, kind }) => kind in KINDS && !removed.includes(id))
    .map((entry) => ({ ...entry, builtIn: !saved.includes(entry) }));
  stock.sort((one, other) => one.data.name.localeCompare(other.data.name, [], { numeric: true }));
  return { stock, hidden: all.filter(({ id }) => removed.includes(id)).length };
}

/** @param {string} id */
export function savedEntry(id) {
  return stored().saved.find((entry) => entry.id === id);
}

/**
 * If another GM removed it while it was being edited, it comes back.
 * @param {Stocked} entry
 */
export async function saveEntry({ id, kind, data }) {
  await changeArmory(({ saved, removed }) => ({
    saved: [...saved.filter((each) => each.id !== id), { id, kind, data, by: game.user.name }],
    removed: removed.filter((each) => each !== id),
  }));
}

/**
 * It is only put away, so that a slip of the mouse loses nothing.
 * @param {string} id
 */
export async function removeEntry(id) {
  await changeArmory(({ saved, removed }) => ({ saved, removed: [...removed, id] }));
}

export async function restoreEntries() {
  await changeArmory(({ saved }) => ({ saved, removed: [] }));
}

/**
 * A copy with every pool full, and none of a fight's wear.
 * @param {Json} data
 * @returns {Json}
 */
function asNew(data) {
  const kept = Object.entries(data).filter(([key, it]) => isRecord(it) || !WEAR.includes(key));
  const copy = Object.fromEntries(kept.map(([key, it]) => [key, isRecord(it) ? asNew(it) : it]));
  return typeof copy.max === "number" ? { ...copy, value: copy.max } : copy;
}

/**
 * What a sheet has that the armory can keep.
 * @param {Json} sheet
 * @returns {Omit<Stocked, "id">[]}
 */
export function stockable(sheet) {
  /** @type {Omit<Stocked, "id">[]} */
  const found = Object.values(sheet.weapons ?? {}).map((weapon) => {
    const data = asNew(weapon);
    delete data.section;
    return { kind: "weapon", data };
  });
  if (sheet.armor) {
    found.push({ kind: "armor", data: asNew({ name: entryAt("armor").title, ...sheet.armor }) });
  }
  for (const data of Object.values(sheet.powers ?? {})) found.push({ kind: "power", data });
  if (sheet.mecha) {
    const keys = ["name", "weapons", ...OF_A_MACHINE].filter((key) => key in sheet);
    const data = asNew(Object.fromEntries(keys.map((key) => [key, sheet[key]])));
    found.push({ kind: "mecha", data });
  }
  return found;
}

/**
 * @param {Actor.Implementation} actor
 * @param {Stocked[]} things
 * @returns {Values}
 */
function gains(actor, things) {
  const { sheet, parts } = inspectSheet(actor);
  /** @type {Record<string, string[]>} */
  const taken = {};
  /** @type {Values} */
  const values = [];
  /** @type {(list: string, row: Json) => void} */
  const add = (list, row) => {
    const ids = (taken[list] ??= Object.keys(sheet[list] ?? {}));
    ids.push(idFor(row.name, ids));
    values.push([`${list}.${ids.at(-1)}`, row]);
  };
  for (const { kind, data } of things) {
    const fresh = asNew(data);
    if (kind === "armor") values.push(["armor", fresh]);
    else if (kind !== "mecha") add(KINDS[kind].path, fresh);
    else {
      // The weapons of the machine that it was go with that machine.
      for (const id of sheet.mecha ? Object.keys(sheet.weapons ?? {}) : []) {
        const isItem = parts.some(({ prefix }) => prefix === `weapons.${id}.`);
        if (!isItem) values.push([`weapons.${id}`, null]);
      }
      for (const key of OF_A_MACHINE) {
        if (key in fresh || sheet.mecha) values.push([key, fresh[key] ?? null]);
      }
      for (const weapon of Object.values(fresh.weapons ?? {})) add("weapons", weapon);
    }
  }
  return values;
}

/**
 * @param {Stocked[]} things
 * @param {{actor: Actor.Implementation, name: string}[]} takers
 * @param {boolean} become Whether a taker turns into a mecha, or gets a new actor to board.
 */
export async function give(things, takers, become) {
  const machines = become ? [] : things.filter(({ kind }) => kind === "mecha");
  const carried = things.filter((thing) => !machines.includes(thing));
  for (const kind of ["armor", "mecha"]) {
    const several = carried.filter((thing) => thing.kind === kind).length > 1;
    if (several) throw new UserError(t(`Armory.OnlyOne.${kind}`));
  }
  const [problem] = machines.flatMap(({ data }) => problemsOf(asNew(data)));
  if (problem) throw new UserError(problem.message);
  // Worked out first, so that a token and the actor that it copies get one weapon between them.
  const plans = takers.map((taker) => ({ ...taker, values: gains(taker.actor, carried) }));
  for (const { actor, name, values } of plans) checkedValues(actor, name, values);
  for (const { actor, name, values } of plans) {
    await saveSheet(actor, values);
    for (const { data } of machines) {
      const sheet = { ...asNew(data), name: t("Armory.MachineOf", { machine: data.name, name }) };
      await createActor(sheet, { linked: true, ownership: actor.ownership });
    }
  }
}
