/**
 * The key without which the server answers no question. It comes in the address that the terminal shows, and is
 * moved from there into the browser's storage: a link then works in another tab, and never gives the key away.
 */

const ITEM = "key";

export function takeKey() {
  const key = new URLSearchParams(location.search).get("key");
  if (key === null) return;
  localStorage.setItem(ITEM, key);
  history.replaceState(history.state, "", `/${location.hash}`);
}

/** Read for each request, since another tab may have brought the key of a restarted server. */
export const keyHeader = () => ({ "Explorer-Key": encodeURIComponent(localStorage.getItem(ITEM) ?? "") });
