// Mail and chat apps re-encode links and add to them. The address is mended before anyone reads it.

/** A `#`, as it is or percent-encoded any number of times. */
export const HASH = /#|%(?:25)*23/;

/** The route in what followed the `#`. */
export function mended(route) {
  const plain = route.replace(/%(?:25)*2F/gi, "/").replace(/^(?:[#!/]|%(?:25)*2[03])+/, "");
  if (/(^|\/)open\//i.test(plain)) return plain;
  if (/STK7/i.test(plain)) return `open/${plain}`;
  return plain.replace(/[?&].*|(?:[/.,;:!*_)\]']|%22|%3E|%20|%E2%80%..)+$/gi, "");
}

export function mendAddress() {
  const { pathname, search, hash } = location;
  const [query, ...swallowed] = search.split(HASH);
  const given = hash.slice(1) || swallowed.join("");
  const route = mended(given);
  if (given && (hash !== `#/${route}` || query !== search)) {
    history.replaceState(history.state, "", `${pathname}${query}#/${route}`);
  }
}
