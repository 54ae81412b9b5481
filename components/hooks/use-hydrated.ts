import { useSyncExternalStore } from "react";

const subscribe = () => () => {};

/** False on the server and during hydration, so that what only the browser knows cannot mismatch. */
export const useHydrated = (): boolean =>
  useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
