// A service's address, from what a GM types or pastes.

// A slip in the "://" is forgiven, or "http" would be taken for the host.
const SCHEME = /^(https?)(?:[:;]\/*|\/+)/i;
// These seldom have a certificate: a name with no dot, a number, a .local name, or a port other than HTTPS's.
const NEARBY = /^([\w-]+|[\d.]+|\[.*\]|[^/]*\.local|[^/]*:\d+)(?<!:443)(\/|$)/i;
const OWN_PAGE = /(\/(join|players|docs|openapi\.\w+|(v1|clients)(\/.*)?))?\/*$/;

/**
 * @param {string} typed
 * @returns {string | undefined} It ends in a slash. Undefined if what was typed is no web address.
 */
export function serviceRoot(typed) {
  const rest = typed.replace(SCHEME, "");
  const scheme = SCHEME.exec(typed)?.[1] ?? (NEARBY.test(rest) ? "http" : "https");
  const whole = `${scheme}://${rest}`;
  if (/\s|^[^/]*:\//.test(rest) || !URL.canParse(whole)) return undefined;
  const { origin, pathname } = new URL(whole);
  return `${origin}${pathname.replace(OWN_PAGE, "")}/`;
}
