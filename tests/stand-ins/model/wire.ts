/** What was asked, the same for every provider. */
export interface ModelRequest {
  api: "chat" | "responses" | "vertex";
  instructions: string;
  /** The text of every user message. */
  prompt: string;
  /** Each tool result so far, in order, as text. */
  toolResults: string[];
  tools: string[];
  /** The top-level fields of the output schema, which tell one kind of call from another. */
  fields: string[];
  /** Whether a compatible server dropped part of the prompt or of the answer, for want of context. */
  isTruncated?: boolean;
  /** The request as it was sent. */
  body: Record<string, unknown>;
}

export type ModelReply =
  { json: unknown } | { text: string } | { toolCalls: { name: string; input: unknown }[] };

/** What the real service would answer with a 400. */
export class Rejection extends Error {}

/** Any other refusal, with the body that the real service gives it. */
export class Refusal extends Error {
  constructor(readonly reply: { status: number; body: unknown }) {
    super(`Refused with ${reply.status}`);
  }
}

export const USAGE = { input: 100, output: 20 };

export const replyText = (reply: ModelReply) =>
  "json" in reply ? JSON.stringify(reply.json) : "text" in reply ? reply.text : null;

export const replyCalls = (reply: ModelReply) => ("toolCalls" in reply ? reply.toolCalls : []);

export const textOf = (content): string =>
  typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "").join("");

/** A unit vector from the text's words, so that texts with words in common are close. */
export function embed(text: string, dimensions: number): number[] {
  if (!text) throw new Rejection("input cannot be an empty string");
  const vector = Array.from({ length: dimensions }, () => 0.001);
  for (const word of text.toLowerCase().match(/\w+/g) ?? []) {
    vector[[...word].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % dimensions, 7)] += 1;
  }
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}
