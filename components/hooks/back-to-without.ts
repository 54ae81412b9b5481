/**
 * Closes a sheet by going back, so that Back neither opens it again nor does nothing. Null when the step before was
 * not this page without `param`, as after a link from elsewhere.
 */
export function backToWithout(param: string): Promise<unknown> | null {
  if (typeof navigation === "undefined" || !navigation.currentEntry) return null;
  const before = navigation.entries()[navigation.currentEntry.index - 1];
  if (!before?.sameDocument || !before.url) return null;
  const [here, there] = [new URL(location.href), new URL(before.url)];
  here.searchParams.delete(param);
  if (here.pathname !== there.pathname || `${here.searchParams}` !== `${there.searchParams}`) return null;
  return new Promise((resolve) => {
    addEventListener("popstate", resolve, { once: true });
    // By its key, so that closing twice goes back once.
    navigation.traverseTo(before.key);
  });
}
