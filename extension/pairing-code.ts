/** Where Keepsake is, and the token that lets the extension ask it. */
export interface Connection {
  url: string;
  token: string;
}

const PREFIX = "keepsake_";
const CONTENTS = /^(https?:\/\/\S+) ([\w-]+)$/;

/** One word to copy, in place of an address and a token. It is as secret as the token. */
export const toPairingCode = ({ url, token }: Connection): string =>
  PREFIX + btoa(`${url} ${token}`).replaceAll("=", "");

/** Null for anything that is not a whole pairing code. Line breaks from a paste do no harm. */
export function fromPairingCode(code: string): Connection | null {
  const compact = code.replace(/\s/g, "");
  if (!compact.startsWith(PREFIX)) return null;
  try {
    const [, url = "", token = ""] = CONTENTS.exec(atob(compact.slice(PREFIX.length))) ?? [];
    return { url: new URL(url).origin, token };
  } catch {
    return null;
  }
}
