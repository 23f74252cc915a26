/** Sends a macro's action, after a form for whatever it leaves open. */

import { kindOf } from "../base/action-kinds.js";
import { newKey } from "../base/ids.js";
import { getPath } from "../base/paths.js";
import { t, UserError } from "../base/text.js";
import { showForm } from "../widgets/form.js";
import { keepFacts, withTargetsParts } from "./attack-form.js";
import { actionOf, draftOf, isComplete, withValues } from "./drafting.js";
import { takesArea, withAreaFilled } from "./group-area.js";
import { remember } from "./last-choices.js";
import { nameOf } from "./participants.js";
import { watcherFor } from "./previews.js";
import { asReply } from "./reporting.js";
import { roundTicks } from "./round-ticks.js";

/** @import { Draft } from "./drafting.js" */
/** @import { Json, Reply, Seat } from "../base/types.js" */

/**
 * @param {Seat} seat
 * @param {string} kind
 * @param {Json} options
 * @returns {Promise<Reply>}
 */
export async function act(seat, kind, { choices, gather, ...options }) {
  const type = kindOf(kind);
  if (!seat.isGM() && !type.players) throw new UserError(t("Error.GMAction"));
  const draft = await draftOf(seat, type, options);
  if (!draft) return { status: "cancelled" };
  const { given, pick, fight } = draft;
  if (kind === "new-round" && fight && !given.ticked) {
    Object.assign(given, await roundTicks(seat, fight.tokens));
  }

  /** @param {Json} answered */
  const send = async (answered) => {
    if (type.is === "attack" || type.skills.length) await remember(seat, kind, answered);
    if (takesArea(seat, type)) answered = await withAreaFilled(seat, answered);
    const dice = JSON.parse(JSON.stringify(answered.dice ?? {}));
    return seat.send({
      type: "act",
      key: newKey(),
      action: actionOf(seat, draft, answered),
      visibility: seat.visibility(),
      tokens: fight?.tokens,
      combat: kind === "new-round" ? fight?.combat : undefined,
      choices,
      dice: Object.keys(dice).length ? dice : undefined,
      gather,
    });
  };
  const asked = options.form && (draft.fields.length || pick.fields);
  return asked || !isComplete(draft)
    ? sendFromForm(seat, draft, send)
    : send({ ...given, ...pick.settled });
}

/**
 * After an error the form is there as it was left, and says what is wrong.
 * @param {Seat} seat
 * @param {Draft} draft
 * @param {(answered: Json) => Promise<Reply>} send
 * @returns {Promise<Reply>}
 */
async function sendFromForm(seat, draft, send) {
  const { type, given, pick, last } = draft;
  let fields = [
    ...(pick.fields ?? []),
    ...(await withTargetsParts(seat, type, draft.fields, given)).map((each) => ({
      ...each,
      value: getPath(given, each.name) ?? getPath(last, each.name) ?? each.value,
    })),
  ];
  const form = { title: titleOf(seat, draft), notes: pick.notes, watch: watcherFor(seat, draft) };
  for (let error; ;) {
    const values = await showForm(seat.dialog, { ...form, fields, error });
    if (!values) return { status: "cancelled" };
    const answered = withValues(draft, values);
    await keepFacts(seat, draft.fields, answered);
    const reply = await send(answered).catch(asReply);
    if (reply.status !== "error") return reply;
    error = reply.message;
    fields = fields.map((each) => ({ ...each, value: values[each.name] }));
  }
}

/**
 * The action, and who takes it or else who gets it.
 * @param {Seat} seat
 * @param {Draft} draft
 */
function titleOf(seat, { type: { title: action }, given, members }) {
  const named = members?.map(({ token }) => token) ?? [given.actor ?? given.targets].flat();
  const name = nameOf(seat, named[0]);
  if (!name) return action;
  const more = named.length - 1;
  return t(more ? "Form.TitleMany" : "Form.Title", { action, name, more });
}
