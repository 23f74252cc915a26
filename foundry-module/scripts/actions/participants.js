/** Who acts and on whom: from the selection, or else from a form. */

import { t, textOr, UserError } from "../base/text.js";
import { field } from "../widgets/fields.js";
import { showForm } from "../widgets/form.js";

/** @import { ActionKind } from "../base/manifest-types.js" */
/** @import { Field } from "../widgets/controls.js" */
/** @import { Json, Seat } from "../base/types.js" */

/** @param {ActionKind} type */
export function needsActor({ names }) {
  return names === "actor" || names === "both";
}

/**
 * The targeted tokens are the action's targets, or else the last others that it has to name.
 * @param {Seat} seat
 * @param {ActionKind} type
 * @param {Json} given
 */
export function fillFromSelection(seat, type, given) {
  const { names, references, required } = type;
  const { selected, targeted } = seat.selection();
  if (needsActor(type) && selected.length === 1) given.actor ??= selected[0];
  if (names === "both" || names === "targets") {
    const group = names === "targets" && !targeted.length ? selected : targeted;
    if (group.length) given.targets ??= group;
    return;
  }
  const aimed = required.findLast((name) => name in references);
  if (!aimed || !targeted.length) return;
  if (references[aimed].several) given[aimed] ??= targeted;
  else if (targeted.length === 1) given[aimed] ??= targeted[0];
}

/**
 * The tokens that a field of an action may name.
 * @param {Seat} seat
 * @param {ActionKind} type
 * @param {string} name
 * @param {Json} given
 */
export function candidatesFor(seat, { names, references }, name, given) {
  const fighting = names === "fight" ? seat.fight().tokens : undefined;
  return seat
    .tokens()
    .filter(
      ({ id }) => fighting?.includes(id) ?? (id !== given.actor || references[name]?.mayBeActor),
    );
}

/**
 * @param {Seat} seat
 * @param {string} title
 * @returns {Promise<string | undefined>}
 */
export async function askWhoActs(seat, title) {
  const owned = seat.tokens().filter((token) => token.owned);
  if (!owned.length) throw new UserError(t("Error.NoToken"));
  if (owned.length === 1) return owned[0].id;
  const fields = [tokenField("actor", "one", owned)];
  return (await showForm(seat.dialog, { title, fields }))?.actor;
}

/**
 * The field for the targets, where the selection has not said.
 * @param {Seat} seat
 * @param {ActionKind} type
 * @param {Json} given
 * @param {import("./picking.js").Pick} pick
 * @param {string[]} [actors]
 * @returns {Field[]}
 */
export function targetFields(seat, { names, is }, given, pick, actors = [given.actor]) {
  if (given.targets || (names !== "both" && names !== "targets")) return [];
  const others = seat.tokens().filter(({ id }) => !actors.includes(id));
  const downLast = others.toSorted((a, b) => Number(Boolean(a.down)) - Number(Boolean(b.down)));
  const one = is === "attack" && actors.length === 1;
  const targets = tokenField("targets", one ? "one" : "many", names === "both" ? downLast : others);
  if (one && pick.offers?.some((offer) => offer.on_self)) {
    const name = nameOf(seat, given.actor) ?? "";
    /** @param {Json} values */
    const shownIf = (values) => Boolean(pick.offers?.[values.pick]?.on_self);
    targets.choices?.unshift({
      value: given.actor,
      label: t("Form.Self", { name }),
      shownIf,
      usual: true,
    });
  }
  // An area around a point, or around the actor, finds its own targets.
  return [{ ...targets, shownIf: ({ point, within_ft }) => !point && !(within_ft && given.actor) }];
}

/**
 * The fields for the others that an action names, apart from those that a rule has a question for.
 * @param {Seat} seat
 * @param {ActionKind} type
 * @param {Json} given
 * @param {string[]} asked
 * @returns {Field[]}
 */
export function referenceFields(seat, type, given, asked) {
  return Object.entries(type.references).flatMap(([name, { several }]) => {
    const required = type.required.includes(name);
    const title = type.fields.find(({ path }) => path === name)?.title;
    const wanted = required ? !given[name] : title || type.names === "fight";
    if (!wanted || asked.includes(name)) return [];
    const tokens = candidatesFor(seat, type, name, given);
    const label = title ?? textOr(`Field.${name}`, name);
    return { ...tokenField(name, several ? "many" : "one", tokens), label, required };
  });
}

/**
 * @param {string} name
 * @param {"one" | "many"} type
 * @param {{id: string, name: string, down?: boolean}[]} tokens
 */
function tokenField(name, type, tokens) {
  const choices = tokens.map(({ id, name, down }) => ({
    value: id,
    label: down ? t("Form.Down", { name }) : name,
  }));
  return field(name, type, { choices, required: true });
}

/**
 * @param {Seat} seat
 * @param {Json} given
 * @returns {string[]}
 */
export function targetNames(seat, given) {
  /** @type {string[]} */
  const targets = given.targets ?? [""];
  const names = new Map(seat.tokens(targets).map(({ id, name }) => [id, name]));
  return targets.map((id) => names.get(id) ?? t("Form.TheTarget"));
}

/**
 * A token's name, as this user knows it.
 * @param {Seat} seat
 * @param {string} [token]
 */
export function nameOf(seat, token = "") {
  return seat.tokens([token]).find(({ id }) => id === token)?.name;
}
