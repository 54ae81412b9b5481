interface Dispatcher {
  dispatch(options: object, handler: object): boolean;
}

/** Where Node keeps the dispatcher of its fetch, which may be a proxy's. The number is its interface's version. */
const GLOBAL_DISPATCHERS = [2, 1].map((version) => Symbol.for(`undici.globalDispatcher.${version}`));

const dispatcher: Dispatcher = {
  dispatch(options, handler) {
    const global: Dispatcher = GLOBAL_DISPATCHERS.map((key) => Reflect.get(globalThis, key)).find(Boolean);
    return global.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  },
};

/** Node's fetch gives up after 300 s of silence. This one waits until the caller's signal aborts. */
export const fetchWithoutTimeout: typeof fetch = (url, init) =>
  fetch(url, { ...init, dispatcher } as RequestInit);
