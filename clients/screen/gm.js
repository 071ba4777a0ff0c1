// The GM's page: opens the browser's fight, and draws it after every change.

import { keepDrawn } from "./drawing.js";
import { askForKeyIfWanted } from "./forms/key.js";
import { listen } from "./input.js";
import { hostPhones } from "./phones/gm/hosting.js";
import { publishToPlayers } from "./players/publish.js";
import { FIGHT, keepHistory, resume } from "./store/keeping.js";
import { LIBRARY, rereadLibrary } from "./store/library.js";
import { refreshCatalogue, refreshMenus } from "./store/menus.js";
import { refreshOdds } from "./store/odds.js";
import { page, watch } from "./store/page.js";
import { store } from "./store/store.js";

watch(() => {
  askForKeyIfWanted();
  if (!page.open || store.state.waiting) return;
  refreshCatalogue();
  refreshMenus();
  refreshOdds();
});

window.addEventListener("storage", ({ key }) => {
  if (key === FIGHT) resume();
  if (key === LIBRARY) rereadLibrary();
});
window.addEventListener("pagehide", keepHistory);

keepDrawn();
publishToPlayers(store);
hostPhones();
listen();
resume();
