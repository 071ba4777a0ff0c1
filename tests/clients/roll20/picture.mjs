// Draws docs/gm/roll20.png from the stand-in: three columns of the cards that the script really sends.

import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "../../support/browser.mjs";
import { crypt, GM } from "./support/game.mjs";
import { service } from "./support/shared-service.mjs";

const PICTURE = fileURLToPath(new URL("../../../docs/gm/roll20.png", import.meta.url));
const STYLE = `
  body { margin: 0; background: #f1f1f1; color: #404040; font: 13px/18px Helvetica, Arial, sans-serif }
  main { display: inline-flex; gap: 16px; padding: 12px } section { width: 280px } section > div { margin-top: 6px }`;

test("the guide's picture", async (t) => {
  const { game, archer, wizard, everyone } = crypt(t, service);
  const column = async (heading, player, doing) => {
    const since = game.messages.length;
    await doing();
    return `<section><b>${heading}</b>${game.seenBy(player, since).join("")}</section>`;
  };
  const columns = [
    await column("A player declares (stand-in)", wizard, async () => {
      await game.start(everyone);
      await game.click(wizard, "Fireball");
    }),
    await column("The GM calls the round (stand-in)", GM, async () => {
      await game.say(GM, "!roundcall");
      await game.click(archer, "Shortbow");
    }),
    await column("Everyone sees the order (stand-in)", archer, () => game.click(GM, "Call the round")),
  ];
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setContent(`<style>${STYLE}</style><main>${columns.join("")}</main>`);
  await page.locator("main").screenshot({ path: PICTURE });
});
