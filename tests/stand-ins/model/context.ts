import { textOf } from "./wire";

export const OLLAMA_CONTEXT = 4096;

/** A rough tokenizer that shares nothing with the product's estimate. It counts each digit, as Qwen and Gemma do. */
const TOKEN = / ?[A-Z]?[a-z]{1,6}| ?[A-Z]{1,2}| ?[!-/:-@[-`{-~]{1,3}| ?\p{sc=Cyrillic}{1,2}| ?\p{L}|./gsu;

export const tokenize = (text: string): string[] => text.match(TOKEN) ?? [];

interface Message {
  role: string;
  content: unknown;
  tool_calls?: { function: { name: string; arguments: string } }[];
}

function renderMessage({ role, content, tool_calls = [] }: Message): string {
  const calls = tool_calls.map(({ function: call }) => `<call>${call.name} ${call.arguments}</call>`);
  return `<${role}>\n${textOf(content)}${calls.join("\n")}</${role}>\n`;
}

/** The text that a chat template would give the model. */
const render = (messages: Message[], tools: unknown[] = []): string =>
  [...tools.map((tool) => JSON.stringify(tool)), ...messages.map(renderMessage)].join("\n");

/**
 * What the model sees on Ollama, which never refuses a long prompt. It drops messages from the front, except
 * system ones and the last. If that is not enough, it cuts the text itself from the front.
 */
export function truncate(body: { messages: Message[]; tools?: unknown[] }, context: number) {
  const sizeOf = (messages: Message[]) => tokenize(render(messages, body.tools)).length;
  let { messages } = body;
  while (sizeOf(messages) > context) {
    const oldest = messages.slice(0, -1).find(({ role }) => role !== "system");
    if (!oldest) {
      const end = tokenize(render(messages, body.tools)).slice(-context / 2);
      messages = [{ role: "user", content: end.join("") }];
      break;
    }
    messages = messages.filter((message) => message !== oldest);
  }
  return { messages, isTruncated: messages !== body.messages, tokensLeft: context - sizeOf(messages) };
}
