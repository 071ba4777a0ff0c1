// Naming a service, which a page on a static host needs for phones.

/** @import { Typed } from "../controls/form.js" */
import { FieldError, ProblemError, RoundcallError } from "../../js/api/errors.js";
import { serviceRoot } from "../../js/api/service-root.js";
import { openDialog } from "../controls/dialogs.js";
import { form, submitButton } from "../controls/form.js";
import { h } from "../dom.js";
import { apiKey, serviceUrl, useService } from "../store/service.js";

/**
 * @param {string} why
 * @param {() => unknown} then Called once a service has answered.
 */
export function askForService(why, then) {
  /** @param {Typed} typed */
  const submit = async (typed) => {
    const url = serviceRoot(typed("address"));
    if (!url) throw new FieldError("address", "Type an address, such as http://127.0.0.1:8000.");
    await useService(url, typed("key")).catch((error) => Promise.reject(explained(error, url)));
    then();
  };
  openDialog("service", "Use a Roundcall service", () =>
    form("service", submit, (input) => [
      h("p", {}, why),
      input("address", "The service's address", {
        value: serviceUrl(),
        placeholder: "http://127.0.0.1:8000",
        inputmode: "url",
        autocapitalize: "off",
      }),
      input("key", "Its key, if it has one", { type: "password", value: apiKey() }),
      h(
        "p.help",
        {},
        "To get one, download Roundcall to this computer, which needs Python 3.11 or later, and run ",
        h("code", {}, "make run ARGS=--lan"),
        " in its folder. Its address is then http://127.0.0.1:8000. Your fights stay in this browser.",
      ),
      submitButton("Use this service", { class: "primary" }),
    ]),
  );
}

/**
 * @param {unknown} error
 * @param {string} url
 */
function explained(error, url) {
  if (error instanceof ProblemError && error.status === 401)
    return new FieldError("key", "This service needs a key that it accepts. Ask its host for one.");
  if (!(error instanceof RoundcallError)) return error;
  if (error.constructor === RoundcallError) return new FieldError("key", error.message);
  if (error instanceof ProblemError && error.status === 404)
    return new FieldError(
      "address",
      "A service is there, but not at this path. Leave off the end of the address.",
    );
  if (url === new URL(".", location.href).href)
    return new FieldError(
      "address",
      "That is this page's address, which has only files. A service has its own.",
    );
  const isInsecure = location.protocol === "https:" && !/^(https:|http:\/\/(127\.|localhost))/.test(url);
  const advice = " A secure page can reach only an https address, or http://127.0.0.1 on this computer.";
  return new FieldError("address", error.message + (isInsecure ? advice : ""));
}
