"""Foundry's windows: what Escape does to them, and what closing one can lose."""

from playwright.sync_api import expect

from tests.browser.game import both_generations

OPEN = """async ([kind, title, options]) => {
  const windows = await files.script("/modules/melee-bridge/scripts/foundry/dialog.js");
  const box = Object.assign(document.createElement("input"), { ariaLabel: title });
  const unsaved = kind === "openWindow" ? { unsaved: () => box.value !== "" } : {};
  windows[kind](title, (container) => container.append(box), { ...options, ...unsaved })
    .then((result) => double.replies.push([title, result]));
}"""


@both_generations
def test_escape_and_closing_lose_nothing(game):
    tab = game.join("ann")
    page = tab.page
    page.evaluate(OPEN, ["openDialog", "Form", {}])
    page.evaluate(OPEN, ["openDialog", "Question", {"keepOnEscape": True, "dismiss": None}])
    page.evaluate(OPEN, ["openWindow", "Editor", {"name": "editor"}])
    editor, question = (page.get_by_role("dialog", name=name) for name in ("Editor", "Question"))
    expect(editor).to_have_css("resize", "both")
    expect(question.get_by_role("button")).to_have_count(0)

    page.keyboard.press("Escape")
    assert tab.reply() == ["Form", None]
    editor.get_by_role("textbox").fill("typed")
    for window in (editor, question):
        window.get_by_role("textbox").press("Escape")
    expect(tab.dialog).to_have_count(2)

    page.evaluate(OPEN, ["openWindow", "Editor", {"name": "editor"}])
    assert tab.reply() == ["Editor", None]
    editor.locator(".window-cross").click()
    tab.press("Keep editing")
    expect(editor.get_by_role("textbox")).to_have_value("typed")
    tab.press("Cancel")
    tab.press("Discard the changes")
    assert tab.reply() == ["Editor", None]
    expect(editor).to_have_count(0)
