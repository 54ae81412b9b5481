const RETRY_MS = 60_000;

/** A shop may ignore a released click, or want a size first. The same click, soon after, is only a second try. */
export function watchTries() {
  let last: { key: string; path: string; at: number } | undefined;

  // Once the shopper has been elsewhere the click has done its work, even if this same document comes back.
  function forget() {
    last = undefined;
  }
  const forgetIfMoved = () => last?.path === location.pathname || forget();
  for (const type of ["pagehide", "popstate"]) addEventListener(type, forget);
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, forgetIfMoved, { capture: true });

  return {
    note(key: string): void {
      last = { key, path: location.pathname, at: Date.now() };
    },
    isRepeat: (key: string): boolean => last?.key === key && Date.now() - last.at < RETRY_MS,
  };
}
