import { fetchWithoutTimeout } from "./fetch";

/** Without these, Ollama lets a model think and samples at temperature 1. The likeliest to be rejected is first. */
const OPTIONS = [
  { field: { reasoning_effort: "none" }, complaint: /reasoning|thinking/i },
  { field: { temperature: 0 }, complaint: /temperature/i },
];

const INVALID_REQUEST = [400, 422];

/**
 * A fetch that adds the options to each chat request, and asks again without one that the server rejects.
 * It leaves an option out for good only when the server named it, and then answered without it.
 */
export function createCompatibleFetch(): typeof fetch {
  let accepted = OPTIONS;

  return async (url, init) => {
    if (!String(url).endsWith("/chat/completions")) return fetchWithoutTimeout(url, init);
    const request = JSON.parse(String(init?.body));
    const named = new Set<(typeof OPTIONS)[number]>();
    let options = accepted;
    for (;;) {
      const body = JSON.stringify(Object.assign({}, request, ...options.map(({ field }) => field)));
      const response = await fetchWithoutTimeout(url, { ...init, body });
      if (response.ok) {
        accepted = accepted.filter((option) => !named.has(option));
        return response;
      }
      const error = await response.clone().text();
      const culprit = options.find(({ complaint }) => complaint.test(error));
      const suspect = culprit ?? (INVALID_REQUEST.includes(response.status) ? options[0] : undefined);
      if (!suspect) return response;
      if (culprit) named.add(culprit);
      options = options.filter((option) => option !== suspect);
    }
  };
}
