// What a game system and an actor's sheet are built on. Our own system is loaded by its manifest.

import { actor } from "./actors.js";
import { events, json, onlyKeys, state, strict, violation } from "./client.js";
import { SYSTEMS } from "./systems.js";
import { ApplicationV2 } from "./windows.js";

const ID = "melee-bridge-system";
const ROOT = `/systems/${ID}/`;

class NumberField {
  constructor(options) {
    onlyKeys("NumberField", options, ["required", "nullable", "integer", "initial", "min"]);
    this.initial = options.initial;
  }
}

const initialData = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.initial]));

class SchemaField {
  constructor(fields) {
    this.initial = initialData(fields);
  }
}

class TypeDataModel {}

class ActorSheetV2 extends ApplicationV2 {
  get actor() {
    return this.options.document;
  }

  get title() {
    return this.actor.name;
  }

  async _onFirstRender() {}
}

class FilePicker {
  static implementation = FilePicker;

  constructor(options) {
    onlyKeys("FilePicker", options, ["type", "current", "callback"]);
    this.options = options;
  }

  async browse() {
    this.options.callback("data:,");
  }
}

function installSheets({ foundry, game }, gestures) {
  let Sheet;
  const registerSheet = (_class, _scope, sheet, options) => {
    onlyKeys("registerSheet", options, ["makeDefault", "label"]);
    if (!(sheet.prototype instanceof ActorSheetV2)) violation("that is not an actor's sheet");
    game.i18n.localize(options.label);
    Sheet = sheet;
  };
  foundry.applications.sheets = strict("sheets", { ActorSheetV2 });
  foundry.applications.apps = strict("apps", {
    FilePicker,
    DocumentSheetConfig: { registerSheet },
  });

  // An actor keeps its sheet, and renders it again when it changes.
  const sheets = new Map();
  const sheetOf = (document) =>
    sheets.get(document) ?? sheets.set(document, new Sheet({ document })).get(document);
  events.addEventListener("server", () => sheets.forEach((sheet) => sheet.render()));
  gestures.openActorSheet = (id, tokenId = null) => void sheetOf(actor(id, tokenId)).render(true);
  return sheetOf;
}

/** Call it after the actors' part is installed. */
export async function install({ hooks, listeners, gestures }) {
  const { Actor, CONFIG, foundry, game, Hooks } = globalThis;
  hooks("preCreateActor");
  const sheetOf = installSheets(globalThis, gestures);
  if (state.world.system !== ID) return;

  const manifest = await json(`${ROOT}system.json`);
  foundry.abstract = strict("foundry.abstract", { TypeDataModel });
  foundry.data = strict("foundry.data", { fields: strict("fields", { NumberField, SchemaField }) });
  CONFIG.Actor = strict("CONFIG.Actor", { dataModels: {} });
  CONFIG.time = strict("CONFIG.time", { roundTime: 0 });
  for (const path of manifest.esmodules) await globalThis.files.script(ROOT + path);

  const names = Object.keys(manifest.documentTypes.Actor);
  Object.assign(game.documentTypes, { Actor: ["base", ...names], Item: ["base"] });
  listeners.get("setup").push(() => {
    const models = names.map((name) => CONFIG.Actor.dataModels[name]);
    const data = models.map((model, index) => [names[index], initialData(model.defineSchema())]);
    SYSTEMS[ID] = { types: Object.fromEntries(data) };
  });

  const { create } = Actor;
  Actor.create = async (given) => {
    const data = { ...given };
    const updateSource = (changes) => Object.assign(data, changes);
    await Hooks.callAll(
      "preCreateActor",
      strict("Actor", { type: data.type, updateSource }),
      given,
    );
    const made = await create(data);
    return Object.assign(made, { sheet: sheetOf(made) });
  };
}
