// Typing in the chat log. The box is drawn only once a test opens it.

import { message } from "./chat.js";
import { events, request, state, strict, userId } from "./client.js";

export function installChatBox({ hooks, gestures, fire }) {
  hooks("chatMessage", "createChatMessage", "updateChatMessage", "renderChatLog");
  const known = new Set(Object.keys(state.world.messages));
  events.addEventListener("server", ({ detail: { message: id, by } }) => {
    if (!id || !(id in state.world.messages)) return;
    const hook = known.has(id) ? "updateChatMessage" : "createChatMessage";
    known.add(id);
    // Whatever was not typed is a card, which a GM's browser posts.
    fire(hook, message(id), {}, by ?? globalThis.game.users.activeGM?.id);
  });

  /** `author` differs from the user when a GM's macro speaks for somebody. */
  gestures.say = (text, { whisper = [], author = userId } = {}) => {
    const escaped = Object.assign(document.createElement("p"), { textContent: text });
    // Foundry 14's chat box is a rich text editor.
    const content = state.world.generation >= 14 ? escaped.outerHTML : escaped.innerHTML;
    fire("chatMessage", strict("ChatLog", {}), content, { user: userId });
    return request("type_message", { data: { author, content, whisper } });
  };

  gestures.openChat = () => {
    if (document.getElementById("chat-log")) return;
    const log = Object.assign(document.createElement("section"), { id: "chat-log" });
    const box = Object.assign(document.createElement("input"), { ariaLabel: "Chat message" });
    box.onkeydown = async ({ key }) => {
      if (key !== "Enter") return;
      await gestures.say(box.value.trim());
      box.value = "";
    };
    const messages = document.getElementById("chat");
    messages.replaceWith(log);
    log.append(messages, box);
    log.style.cssText = "width: 300px; margin-left: auto";
    messages.style.padding = "0";
    fire("renderChatLog", strict("ChatLog", {}), log);
  };
}
