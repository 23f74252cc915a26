/** The practice table's line-up as the world that is imported into and exported from. */

import { newKey } from "../foundry-module/scripts/base/ids.js";
import { offerFile } from "../foundry-module/scripts/house-rules/file.js";
import { editedStart } from "./starting-sheet.js";
import { carrierOf } from "./table.js";

/** @import { World } from "../foundry-module/scripts/rosters/world.js" */
/** @import { Store } from "./store.js" */
/** @import { Game } from "./table.js" */

const NEWCOMER_FEET = 30;
const APART_FEET = 5;

/**
 * Each change goes to the fight in hand and to the kept line-up.
 * @param {Store} store
 * @param {Game} game
 * @param {() => void} changed
 * @returns {World}
 */
export function practiceWorld(store, game, changed) {
  return {
    words: "Table",
    hasFolders: false,
    members: () => Object.entries(game.combatants).map(([id, { name }]) => ({ id, name })),
    sheet: (id) => structuredClone(game.combatants[id]),
    async create(sheet) {
      const id = newKey();
      const [x, y] = game.positions[carrierOf(game, game.selected)];
      const inLine = Object.values(game.positions).filter(([at]) => at === x + NEWCOMER_FEET);
      const position = [x + NEWCOMER_FEET, y + inLine.length * APART_FEET];
      /** @param {Pick<Game, "combatants" | "positions">} lineup */
      const add = ({ combatants, positions }) => {
        combatants[id] = structuredClone(sheet);
        positions[id] = [...position];
      };
      store.editLineup(game.cast, add);
      add(game);
      changed();
      return id;
    },
    async update(id, sheet) {
      const before = game.combatants[id];
      store.editLineup(game.cast, ({ combatants }) => {
        if (combatants[id]) combatants[id] = editedStart(before, sheet, combatants[id]);
      });
      game.combatants[id] = sheet;
      changed();
    },
    saveFile: (text, name) =>
      offerFile(document.body, new File([text], name, { type: "text/csv" })),
  };
}
