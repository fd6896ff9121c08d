// A link whose `#` was encoded, or dropped, names a page that the host does not have.
import { HASH, mended } from "./head/address.js";

const { origin, pathname, search, hash } = location;
const at = pathname.search(new RegExp(`${HASH.source}|(?<=/)/*open(/|%2F)STK7`, "i"));
if (at >= 0) {
  location.replace(`${origin}${pathname.slice(0, at)}#/${mended(pathname.slice(at) + search + hash)}`);
}
