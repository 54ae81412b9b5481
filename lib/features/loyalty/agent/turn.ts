import { type ModelMessage, modelMessageSchema, type ToolCallPart } from "ai";
import { z } from "zod";
import type { ScanTurn } from "@/lib/platform/db/generated/client";

const resultSchema = z.object({
  toolCallId: z.string(),
  toolName: z.string(),
  full: z.string(),
  brief: z.string(),
});

const outcomeSchema = z.object({
  answers: z.array(resultSchema),
  /** Searches and reads spent by the end of the turn. */
  spent: z.number(),
});

export type Result = z.infer<typeof resultSchema>;

/** The model's reply, and the results of the tools that it called. */
export interface Turn {
  reply: ModelMessage[];
  results: Result[];
}

export const TOO_MANY = "Not run: too many calls at once.";

/** Previews or a mail, as opposed to a refusal or a confirmation, which have only one form. */
export const hasContent = ({ full, brief }: Result): boolean => full !== brief;

export const replyOf = ({ reply }: ScanTurn) => z.array(modelMessageSchema).parse(JSON.parse(reply));

export const outcomeOf = ({ answers }: ScanTurn) =>
  answers === null ? null : outcomeSchema.parse(JSON.parse(answers));

export const toTurn = (row: ScanTurn): Turn => ({
  reply: replyOf(row),
  results: outcomeOf(row)?.answers ?? [],
});

export const partsOf = (reply: ModelMessage[]) =>
  reply.flatMap(({ content }) => (typeof content === "string" ? [] : [...content]));

export const callsOf = (reply: ModelMessage[]): ToolCallPart[] =>
  partsOf(reply).filter((part) => part.type === "tool-call");
