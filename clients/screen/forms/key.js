// The key, for a service that wants one.

/** @import { Typed } from "../controls/form.js" */
import { FieldError, ProblemError } from "../../js/front-end.js";
import { openDialog } from "../controls/dialogs.js";
import { form, submitButton } from "../controls/form.js";
import { h } from "../dom.js";
import { resume } from "../store/keeping.js";
import { page } from "../store/page.js";
import { serviceUrl, useService } from "../store/service.js";

export function askForKeyIfWanted() {
  if (!page.keyWanted) return;
  page.keyWanted = false;
  openDialog("key", "This Roundcall needs a key", () =>
    form("key", submit, (input) => [
      h("p", {}, "Ask its host for one. It is kept in this browser, and never in an exported fight."),
      input("key", "Key", { type: "password" }),
      submitButton("Use this key", { class: "primary" }),
    ]),
  );
}

/** @param {Typed} typed */
async function submit(typed) {
  try {
    await useService(serviceUrl(), typed("key"));
  } catch (error) {
    const isWrong = error instanceof ProblemError && error.status === 401;
    throw isWrong ? new FieldError("key", "This Roundcall does not accept that key.") : error;
  }
  if (!page.open) await resume();
}
