/**
 * The key without which the server answers no question. It comes in the address that the terminal shows, and is
 * kept in the browser's storage: a link then works in another tab, and never gives the key away.
 */

const ITEM = "key";

/** Read for each request, since another tab may have brought the key of a restarted server. */
export const storedKey = () => localStorage.getItem(ITEM) ?? "";

/**
 * Asks the first question. The key in the address is stored only once the server has taken it: one from an earlier
 * run would lock every tab out.
 * @template Reply
 * @param {(key: string) => Promise<Reply>} ask
 */
export async function signIn(ask) {
  const offered = new URLSearchParams(location.search).get("key");
  if (offered === null) return ask(storedKey());
  try {
    const reply = await ask(offered);
    localStorage.setItem(ITEM, offered);
    return reply;
  } catch (refusal) {
    return ask(storedKey()).catch(() => Promise.reject(refusal));
  }
}
