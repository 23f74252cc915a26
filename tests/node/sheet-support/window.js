/** A person at a window with a Save button. */

import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";

import "../support/browser-gaps.js";
import { editSheet } from "../../../foundry-module/scripts/sheet/editor.js";
import { Screen, View } from "../support/screen.js";

export class Editor extends View {
  constructor(screen) {
    const dialog = screen.dialogs.at(-1);
    super(dialog.element);
    Object.assign(this, { screen, dialog });
  }

  /** Opens the combat sheet. `result` is what it resolves to. */
  static of(sheet, options) {
    const screen = new Screen();
    const result = editSheet(screen.openDialog, sheet, options);
    return Object.assign(new Editor(screen), { result });
  }

  get isOpen() {
    return this.screen.dialogs.includes(this.dialog);
  }

  get complaint() {
    return this.element.querySelector(".mb-error").textContent;
  }

  /** The label of the box that was refused. */
  get refusedBox() {
    return this.element.querySelector("[aria-invalid]")?.getAttribute("aria-label");
  }

  turnTo(page) {
    this.press(page);
    return this;
  }

  row(name) {
    const rows = [...this.element.querySelectorAll(".mb-sheet-row")];
    return new View(rows.findLast((each) => each.getAttribute("aria-label") === name));
  }

  /** Adds a row and fills it in. */
  add(button, values, within = this) {
    const adder = within.button(button);
    within.press(button);
    return fillIn(new View(adder.previousElementSibling), values);
  }

  /** Presses a button, and lets what it starts finish. */
  async submit(label = "Save") {
    this.press(label);
    await setImmediate();
    return this;
  }

  async save(label) {
    await this.submit(label);
    assert.ok(!this.isOpen, this.complaint || this.text);
    return this.result;
  }
}

export function fillIn(view, values) {
  for (const [label, value] of Object.entries(values)) view.fill(label, value);
  return view;
}
