"""The chat log and its queue, as somebody at the test double sees them."""

from playwright.sync_api import expect

from tests.browser.tracker import switch_on

RULE = "campaign.chat-codes"


class Chat:
    def __init__(self, tab):
        tab.page.evaluate("double.openChat()")
        self.panel = tab.page.locator("#chat-log").get_by_role("region", name="Queue")
        self.waiting = self.panel.locator("ol > li > span:nth-child(2)")
        self.others = self.panel.locator("ul > li > span:nth-child(2)")
        self.log = tab.page.locator("#chat")


def host(game, **options):
    switch_on(game, RULE, options={RULE: options})
    gm = game.host()
    expect(Chat(gm).panel).to_be_visible()
    return gm
