// The page as a whole: whether it is open or busy, what has gone wrong, and when it is drawn.

/** @import { Fault } from "../../js/front-end.js" */
import { CommandError, FieldError, ProblemError, RoundcallError } from "../../js/front-end.js";
import { Unreadable } from "../fight/saved.js";

export const page = {
  /** Whether there is a fight to show. */
  open: false,
  /** How many pieces of work are under way. */
  busy: 0,
  /** Whether something has changed since it was last drawn. */
  stale: false,
  keyWanted: false,
  /** What failed for want of the service, and how to try it again. */
  trouble: /** @type {{message: string, retry: () => unknown} | undefined} */ (undefined),
  /** The last thing refused, and the form or button that asked for it. */
  refusal: /** @type {{by: string, errors: Fault[]} | undefined} */ (undefined),
  /** Something that the last change did besides what was asked. */
  notice: "",
  /** Why the browser's saved fight cannot be opened. Nothing is saved over it while this is set. */
  unreadable: "",
  unsaved: false,
};

/** @type {(() => void)[]} */
const watchers = [];
let areWatchersDue = false;

/** @param {() => void} watcher Called after every change, before the page is drawn. */
export function watch(watcher) {
  watchers.push(watcher);
}

export function redraw() {
  page.stale = true;
  tellWatchers();
}

/** @type {(() => void)[]} What waits for the next drawing. */
export const afterDrawing = [];

/** @param {() => void} work Needs the page as it is about to be drawn, such as moving the focus. */
export function whenDrawn(work) {
  afterDrawing.push(work);
  redraw();
}

/** For a change that needs no drawing, such as the start of a call. */
export function tellWatchers() {
  if (areWatchersDue) return;
  areWatchersDue = true;
  queueMicrotask(() => {
    areWatchersDue = false;
    for (const watcher of watchers) watcher();
  });
}

/** @param {Partial<typeof page>} changes */
export function show(changes) {
  Object.assign(page, changes);
  redraw();
}

/**
 * Runs what a form or button asked for. If that fails, the reason is shown there.
 * @param {string} by Empty for the page as a whole.
 * @param {() => unknown} work
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export async function attempt(by, work) {
  if (page.refusal || page.trouble || page.notice)
    show({ refusal: undefined, trouble: undefined, notice: "" });
  try {
    await busyWith(work);
    return true;
  } catch (error) {
    report(error, by, () => attempt(by, work));
    return false;
  }
}

/**
 * @param {unknown} error
 * @param {string} by
 * @param {() => unknown} retry
 */
export function report(error, by, retry) {
  if (!(error instanceof RoundcallError || error instanceof Unreadable)) throw error;
  const status = error instanceof ProblemError ? error.status : undefined;
  const message = status === 401 ? "Roundcall needs a key that it accepts." : error.message;
  if (status === 401) show({ keyWanted: true });
  if (status === 422) show({ refusal: { by, errors: /** @type {ProblemError} */ (error).errors } });
  else if (by || error instanceof Unreadable || error instanceof CommandError) {
    const pointer = error instanceof FieldError ? `/${error.field}` : "";
    show({ refusal: { by, errors: [{ pointer, code: "failed", detail: message }] } });
  } else show({ trouble: { message, retry } });
}

/** @param {() => unknown} work */
export async function busyWith(work) {
  page.busy++;
  tellWatchers();
  try {
    await work();
  } finally {
    show({ busy: page.busy - 1 });
  }
}
