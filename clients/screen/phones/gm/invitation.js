// Phones on the GM's page: the invitation, the seats, and who is connected.

/** @import { Invitation } from "./table.js" */
import { button, chip, errorText, field, tickProps, withText } from "../../controls/controls.js";
import { closeDialog, openDialog } from "../../controls/dialogs.js";
import { h } from "../../dom.js";
import { askForService } from "../../serverless/address.js";
import { busyWith, redraw } from "../../store/page.js";
import { isServed, serviceUrl } from "../../store/service.js";
import { creatures } from "../../store/store.js";
import { RelayError } from "../relay.js";
import { table } from "./hosting.js";

/** @type {{invitation?: Invitation, failure?: string, link: number, closing?: boolean}} */
let shown = { link: 0 };

export function inviteButton() {
  const connected = table.seats.filter((seat) => seat.connected).length;
  const label = table.trouble ? "Phones cut off" : `Phones ${connected}/${party().length}`;
  return button(table.isOpen ? label : "Invite players", invite, {
    id: "invite",
    class: table.isOpen && table.trouble ? "danger" : "quiet",
  });
}

/** @param {string} id */
export function phoneBadge(id) {
  const seat = table.seats.find((each) => each.id === id);
  return seat && seatState(seat);
}

/** @param {{connected: boolean}} seat */
function seatState({ connected }) {
  return h("span.tag.phone", { class: connected && "connected" }, connected ? "On a phone" : "Phone asleep");
}

function party() {
  return creatures().filter(({ kind }) => kind === "player");
}

function nameService() {
  const why = "Phones reach your screen through a Roundcall service. The players' window needs none.";
  askForService(why, invite);
}

function invite() {
  if (!serviceUrl()) return nameService();
  const isNew = !table.isOpen;
  table.open();
  shown = { link: 0 };
  openDialog("invitation", "Invite players", contents, { wide: true });
  return busyWith(async () => {
    try {
      shown.invitation = await table.invitation(serviceUrl());
    } catch (error) {
      if (!(error instanceof RelayError)) throw error;
      shown.failure = error.message;
      if (isNew) table.forget();
    }
  });
}

function contents() {
  const { invitation, failure } = shown;
  const trouble = failure ?? (table.isOpen ? table.trouble : "This table was closed.");
  return [
    errorText(trouble),
    table.isOpen && h("div.invitation", {}, invitation ? wayIn(invitation) : h("div"), seats()),
    !isServed && [
      h("p.help", {}, `Phones reach your screen through the service at ${serviceUrl()}`),
      button("Use another service…", nameService, { class: "quiet" }),
    ],
  ];
}

/** @param {Invitation} invitation */
function wayIn({ code, reachable, links }) {
  const { url, qr } = links[shown.link];
  const { host } = new URL(url);
  const pick = withText((index) => change(() => Object.assign(shown, { link: Number(index) })));
  const options = links.map((link, value) => ({ value, label: new URL(link.url).host }));
  return h(
    "section.way-in",
    {},
    reachable ? h("img.qr", { src: qr, alt: "The QR code of the link" }) : outOfReach(),
    h(
      "div.stack",
      {},
      reachable && [
        h("p", {}, "Scan this, or open ", h("strong", {}, `${host}/join`), " and type"),
        h("p.code", {}, `${code.slice(0, 4)} ${code.slice(4)}`),
        h("p.help", {}, "A television opens ", h("strong", {}, `${host}/players`), " with the same code."),
      ],
      h("p.link", {}, h("a", { href: url, target: "_blank" }, url)),
      links.length > 1 && field("network", "Network", { options, current: shown.link, onchange: pick }),
      reachable &&
        h(
          "details",
          {},
          h("summary", {}, "If a phone cannot open it"),
          h("p.help", {}, "Put it on the same Wi-Fi as this computer, and not on a guest network. "),
          h("p.help", {}, "Then let Roundcall (or Python) through this computer's firewall."),
        ),
    ),
  );
}

function outOfReach() {
  return h(
    "div.out-of-reach.stack",
    { role: "alert" },
    h("p", {}, h("strong", {}, "Phones cannot reach this computer yet.")),
    h("p", {}, "Stop Roundcall with Ctrl+C, and start it again with"),
    h("code", {}, "make run ARGS=--lan"),
    h(
      "p.help",
      {},
      "or roundcall serve --lan. Your fight stays as it is. This computer must be on the Wi-Fi.",
    ),
    button("Check again", invite),
  );
}

function seats() {
  const { locked, announces } = table.settings;
  const rows = party().map(({ id, name }) => {
    const seat = table.seats.find((each) => each.id === id);
    const unseat = () => change(() => table.unseat(id));
    return h(
      "li",
      { key: id },
      h("bdi.name", {}, name),
      seat ? seatState(seat) : h("span.help", {}, "Free"),
      seat && button("Unseat", unseat, { class: "small", "aria-label": `Unseat ${name}` }),
    );
  });
  return h(
    "section.seats.stack",
    {},
    h("h3", {}, "Seats"),
    rows.length ? h("ul", {}, rows) : h("p.help", {}, "Add the party, and each player can take a seat."),
    field("announces", "Announce the monsters as each round opens", {
      help: "Players then see their odds. A new fight's first round waits for you, in case of an ambush.",
      ...tickProps(announces, () => change(() => table.set({ announces: !announces }))),
    }),
    table.strangers > 0 &&
      h("p.help", {}, `Phones with no seat: ${table.strangers}. Lock the seats to send them away.`),
    h(
      "div.buttons",
      {},
      chip("Lock the seats", locked, () => change(() => table.set({ locked: !locked }))),
      button(shown.closing ? "Close it, and end this link" : "Close the table", close, { class: "danger" }),
    ),
  );
}

function close() {
  if (!shown.closing) return change(() => Object.assign(shown, { closing: true }));
  table.close();
  closeDialog("invitation");
}

/** @param {() => unknown} work */
function change(work) {
  work();
  redraw();
}
