// Bundles the sources into dist/, which is committed so that the service needs no Node to serve it.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const FOLDER = new URL(".", import.meta.url);
const { version } = JSON.parse(readFileSync(new URL("script.json", FOLDER), "utf8"));

const NOTICE = `// Roundcall ${version}, MIT licence. Built by clients/roll20/build.mjs: edit the sources.`;
const USERSCRIPT = `// ==UserScript==
// @name Roundcall relay
// @namespace roundcall
// @version ${version}
// @description Carries the Roundcall Mod script's requests from Roll20's chat to your Roundcall service.
// @license MIT
// @match https://app.roll20.net/editor*
// @noframes
// @connect 127.0.0.1
// @grant GM_xmlhttpRequest
// @grant GM_getValue
// @grant GM_setValue
// @grant GM_registerMenuCommand
// ==/UserScript==`;

function bundle(entry, settings) {
  return buildSync({
    absWorkingDir: fileURLToPath(FOLDER),
    entryPoints: [entry],
    bundle: true,
    write: false,
    target: "es2022",
    banner: { js: NOTICE },
    ...settings,
  }).outputFiles[0].text;
}

/** Each file of dist/, by name. */
export function bundles() {
  return {
    // Roll20 joins a game's scripts into one, so a leading "use strict" would reach the others.
    "Roundcall.js": bundle("mod/main.js", { target: "es2020", globalName: "Roundcall", tsconfigRaw: {} }),
    "roundcall.user.js": bundle("relay/userscript.js", { banner: { js: `${USERSCRIPT}\n${NOTICE}` } }),
    "page.js": bundle("relay/page.js"),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [name, text] of Object.entries(bundles())) writeFileSync(new URL(`dist/${name}`, FOLDER), text);
}
