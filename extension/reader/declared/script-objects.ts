/** An object that a script spells out, in JSON or as a JavaScript literal. */
export interface ScriptObject {
  /** The property that holds it, or that holds its list. */
  key: string;
  parent: ScriptObject | null;
  children: ScriptObject[];
  /** Its strings and numbers, as written. */
  fields: Map<string, string>;
}

const MAX_OBJECTS = 50_000;

/** The closing quote is optional, so that one that is missing costs a single pass. */
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|[\w$.]+|[{}:]/g;
const QUOTED = /^["']/;
const HOLDS_JSON = /\{\\+"/;

function unquoted(token: string): string {
  if (!QUOTED.test(token)) return token;
  const inner = token.slice(1, -1).replaceAll("\\'", "'");
  if (!inner.includes("\\")) return inner;
  try {
    return String(JSON.parse(`"${inner}"`));
  } catch {
    return inner;
  }
}

/**
 * Every object in a script's text, in order. Nothing is run: a content script cannot see the page's variables,
 * and state is as often a literal in code, or JSON inside a string, as it is valid JSON.
 */
export function objectsIn(
  source: string,
  found: ScriptObject[] = [],
  { isInString = false } = {},
): ScriptObject[] {
  const open: ScriptObject[] = [];
  let [key, previous] = ["", ""];
  for (const [token] of source.matchAll(TOKEN)) {
    if (found.length >= MAX_OBJECTS) break;
    const current = open.at(-1) ?? null;
    if (token === "{") {
      const object = { key, parent: current, children: [], fields: new Map() };
      current?.children.push(object);
      open.push(object);
      found.push(object);
    } else if (token === "}") {
      // The next object of a list stands under the same key.
      key = open.pop()?.key ?? "";
    } else if (token === ":") key = unquoted(previous);
    else if (!isInString && HOLDS_JSON.test(token)) objectsIn(unquoted(token), found, { isInString: true });
    else if (previous === ":") current?.fields.set(key, unquoted(token));
    previous = token;
  }
  return found;
}
