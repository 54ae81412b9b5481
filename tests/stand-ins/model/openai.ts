import { randomUUID } from "node:crypto";
import { tokenize, truncate } from "./context";
import {
  embed,
  type ModelReply,
  type ModelRequest,
  Rejection,
  replyCalls,
  replyText,
  textOf,
  USAGE,
} from "./wire";

const UNSUPPORTED = ["oneOf", "allOf", "not", "if", "dependentRequired", "dependentSchemas"];

/** OpenAI's rules for strict output schemas. */
function checkStrictSchema(schema, isRoot = true): void {
  if (isRoot && schema.type !== "object")
    throw new Rejection("invalid_json_schema: the root must be an object");
  const keyword = UNSUPPORTED.find((name) => name in schema) ?? (schema.format === "uri" ? "uri" : null);
  if (keyword) throw new Rejection(`invalid_json_schema: '${keyword}' is not permitted`);
  if (schema.type === "object") {
    const optional = Object.keys(schema.properties ?? {}).find((name) => !schema.required?.includes(name));
    if (optional) throw new Rejection(`invalid_json_schema: '${optional}' must be required`);
    if (schema.additionalProperties !== false)
      throw new Rejection("invalid_json_schema: additionalProperties");
  }
  for (const child of [...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? []), schema.items]) {
    if (child) checkStrictSchema(child, false);
  }
}

function fieldsOf(schema): string[] {
  if (schema) checkStrictSchema(schema);
  return Object.keys(schema?.properties ?? {});
}

const textBy = (messages, roles: string[]) =>
  messages
    .filter((message) => roles.includes(message.role))
    .map((message) => textOf(message.content))
    .join("\n");

function checkCallsAnswered(callIds: string[], answeredIds: string[]): void {
  const open = callIds.find((id) => !answeredIds.includes(id));
  if (open) throw new Rejection(`No tool output found for function call ${open}`);
}

/** Chat Completions as Ollama serves it, with a context of this many tokens. */
export function chat(context: number) {
  let asked: ModelRequest;
  let room: number;
  const resultsIn = (messages) => messages.filter((message) => message.role === "tool");
  return {
    read(body): ModelRequest {
      checkCallsAnswered(
        body.messages.flatMap((message) => message.tool_calls?.map(({ id }) => id) ?? []),
        resultsIn(body.messages).map((message) => message.tool_call_id),
      );
      const { messages, isTruncated, tokensLeft } = truncate(body, context);
      room = tokensLeft;
      asked = {
        api: "chat",
        instructions: textBy(messages, ["system", "developer"]),
        prompt: textBy(messages, ["user"]),
        toolResults: resultsIn(messages).map((message) => textOf(message.content)),
        tools: body.tools?.map((tool) => tool.function.name) ?? [],
        fields: fieldsOf(body.response_format?.json_schema?.schema),
        isTruncated,
        body,
      };
      return asked;
    },
    write(reply: ModelReply) {
      const tool_calls = replyCalls(reply).map(({ name, input }) => ({
        id: `call_${randomUUID()}`,
        type: "function",
        function: { name, arguments: JSON.stringify(input) },
      }));
      const tokens = tokenize(replyText(reply) ?? "");
      const isCut = tokens.length > room;
      asked.isTruncated ||= isCut;
      const content = isCut ? tokens.slice(0, room).join("") : replyText(reply);
      const finish_reason = isCut ? "length" : tool_calls.length > 0 ? "tool_calls" : "stop";
      return {
        id: `chatcmpl-${randomUUID()}`,
        choices: [{ index: 0, message: { role: "assistant", content, tool_calls }, finish_reason }],
        usage: { prompt_tokens: USAGE.input, completion_tokens: USAGE.output },
      };
    },
  };
}

export const responses = {
  read(body): ModelRequest {
    if (body.reasoning?.effort === "minimal") throw new Rejection("Unsupported value: 'minimal'");
    const ofType = (type: string) => body.input.filter((item) => item.type === type);
    if (body.store === false && ofType("item_reference").length > 0) throw new Rejection("Item not found");
    checkCallsAnswered(
      ofType("function_call").map((item) => item.call_id),
      ofType("function_call_output").map((item) => item.call_id),
    );
    return {
      api: "responses",
      instructions: body.instructions ?? textBy(body.input, ["system", "developer"]),
      prompt: textBy(body.input, ["user"]),
      toolResults: ofType("function_call_output").map((item) => textOf(item.output)),
      tools: body.tools?.map((tool) => tool.name) ?? [],
      fields: fieldsOf(body.text?.format?.schema),
      body,
    };
  },
  write(reply: ModelReply) {
    const text = replyText(reply);
    const content = [{ type: "output_text", text, annotations: [] }];
    const calls = replyCalls(reply).map(({ name, input }) => ({
      type: "function_call",
      id: `fc_${randomUUID()}`,
      call_id: `call_${randomUUID()}`,
      name,
      arguments: JSON.stringify(input),
    }));
    return {
      id: `resp_${randomUUID()}`,
      created_at: Math.floor(Date.now() / 1000),
      output:
        text === null ? calls : [{ type: "message", role: "assistant", id: `msg_${randomUUID()}`, content }],
      usage: { input_tokens: USAGE.input, output_tokens: USAGE.output },
    };
  },
};

export function openAiEmbeddings({ input, dimensions = 1536 }) {
  const texts: string[] = [input].flat();
  if (texts.length > 2048) throw new Rejection("input may hold at most 2048 texts");
  const data = texts.map((text, index) => ({ index, embedding: embed(text, dimensions) }));
  return { texts, reply: { data, usage: { prompt_tokens: texts.length } } };
}
