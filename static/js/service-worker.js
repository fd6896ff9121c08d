// Keeps one whole release for offline play. A new release installs beside it, and takes over only
// once every tab of the old one has closed.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

clientsClaim();
// Chat apps add tracking parameters to links.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
