/** The action menu: whatever this user can do under the table's rules, in groups. */

import { query } from "../base/ask-referee.js";
import { isRepeatedClick } from "../base/clicks.js";
import { builder } from "../base/dom.js";
import { ACTIONS, MENUS } from "../base/manifest.js";
import { t } from "../base/text.js";
import { nameOf } from "./participants.js";

/** @import { RulesResult } from "../base/protocol.js" */
/** @import { Json, Seat } from "../base/types.js" */

/** @typedef {{macro: string, title: string, menu: string, common?: boolean, options?: Json}} Item */

const WIDTH = 600;

/**
 * Resolves to the macro to call and its options, or to null if the menu is dismissed.
 * @param {Seat} seat
 * @param {string} [actor] The token that it is for, if not the selected one.
 * @returns {Promise<Item | null>}
 */
export async function chooseFromMenu(seat, actor) {
  const items = await itemsFor(seat, actor);
  const groups = Object.entries({ ...MENUS, table: t("ActionMenu.table") });
  /** @type {import("../base/windows.js").Mount<Item>} */
  const mount = (container, done) => {
    const el = builder(container);
    /** @param {Item} item */
    const button = (item) => {
      const onclick = () => isRepeatedClick() || done(item);
      return el(
        "button",
        { type: "button", className: item.common ? "mb-common" : "", onclick },
        item.title,
      );
    };
    const rows = groups.flatMap(([menu, title]) => {
      const buttons = items.filter((item) => item.menu === menu).map(button);
      const row = el("div", { role: "group", ariaLabel: title }, ...buttons);
      return buttons.length ? [el("small", { ariaHidden: "true" }, title), row] : [];
    });
    container.append(el("div", { className: "mb-form mb-menu" }, ...rows));
    container.querySelector("button")?.focus();
  };
  const name = nameOf(seat, actor);
  return seat.dialog(name ? t("ActionMenu.TitleFor", { name }) : t("ActionMenu.Title"), mount, {
    width: WIDTH,
  });
}

/**
 * @param {Seat} seat
 * @param {string} [actor]
 * @returns {Promise<Item[]>} The commonest first.
 */
async function itemsFor(seat, actor) {
  /** @type {RulesResult} */
  const { rules } = await query(seat, { type: "rules" });
  const active = rules.filter((rule) => rule.active);
  const kinds = new Set(active.flatMap((rule) => rule.actions));
  const actions = ACTIONS.flatMap(({ kind, macro, title, menu, common, players, names }) => {
    if (!macro || !menu || !kinds.has(kind) || !(players || seat.isGM())) return [];
    const own = actor && (names === "actor" || names === "both");
    return { macro, title, menu, common, options: { form: true, ...(own && { actor }) } };
  });
  /** @type {(macro: string, menu: string, offered: unknown, options?: Json) => Item[]} */
  const extra = (macro, menu, offered, options) =>
    offered ? [{ macro, menu, options, title: t(`Action.${macro}`) }] : [];
  const interrupts = active.some((rule) => rule.provides.includes("interrupts"));
  return [
    ...actions,
    ...extra("again", "attack", seat.memory, { actor }),
    ...extra("interrupt", "attack", interrupts, { actor }),
    ...extra("stance", "fight", seat.stances, actor ? { tokens: [actor] } : {}),
    ...extra("houseRules", "table", true),
  ];
}
