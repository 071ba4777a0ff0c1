// The screen's one table, and the loop that keeps it in touch with the relay.

import { page, redraw } from "../../store/page.js";
import { apiKey, serviceUrl } from "../../store/service.js";
import { store } from "../../store/store.js";
import { keptValue } from "../kept.js";
import { relayAt } from "../relay.js";
import { Table } from "./table.js";

const MOST_IN_A_ROW = 3;

export const table = new Table({
  front: store,
  relay: relayAt(serviceUrl, apiKey),
  kept: keptValue("roundcall.table"),
});

let isSyncing = false;
let drawn = "";

/** With no table open, it makes no call. */
export function hostPhones() {
  new Worker(new URL("ticker.js", import.meta.url), { type: "module" }).onmessage = sync;
  // The tab that the GM is using answers the phones, so two tabs never change the fight at once.
  for (const type of ["focus", "pointerdown", "keydown"]) addEventListener(type, () => table.takeOver());
  if (!document.hidden) table.takeOver();
}

async function sync() {
  if (isSyncing || !page.open) return;
  isSyncing = true;
  try {
    for (let count = 1; (await table.sync()) && count < MOST_IN_A_ROW; count++);
  } finally {
    isSyncing = false;
  }
  const news = JSON.stringify([table.isOpen, table.settings, table.seats, table.strangers, table.trouble]);
  if (news !== drawn) redraw();
  drawn = news;
}
