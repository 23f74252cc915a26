/** What a browser has and the screen lacks. Import this first, before the code under test. */

import { Element, EventTarget } from "happy-dom";

// The screen's events are happy-dom's, and only its own targets take them.
Object.assign(globalThis, { EventTarget });

// happy-dom does not reflect this property to its attribute.
Object.defineProperty(Element.prototype, "ariaLabel", {
  get() {
    return this.getAttribute("aria-label");
  },
  set(label) {
    if (label !== null) this.setAttribute("aria-label", label);
  },
});
