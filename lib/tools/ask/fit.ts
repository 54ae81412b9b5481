import type { ModelMessage } from "ai";
import { shrinkToFit } from "@/lib/platform/ai/context";
import { estimateTokens } from "@/lib/platform/ai/tokens";
import type { Asked } from "./contract";

function shortened(message: ModelMessage, share: number): ModelMessage {
  if (message.role !== "tool" || share === 1) return message;
  const content = message.content.map((part) => {
    if (part.type !== "tool-result" || part.output.type !== "text") return part;
    const { value } = part.output;
    return {
      ...part,
      output: {
        type: "text" as const,
        value: `${value.slice(0, Math.floor(value.length * share))} [cut short]`,
      },
    };
  });
  return { ...message, content };
}

/** The question always stays. Earlier questions and the ends of results give way, the oldest results most. */
export function fitConversation(
  { earlier, question, steps }: Asked & { steps: ModelMessage[] },
  tokens: number,
): ModelMessage[] {
  const latest = steps.findLast(({ role }) => role === "tool");
  return shrinkToFit<ModelMessage[]>(
    (share) => [
      ...earlier.slice(earlier.length - Math.ceil(earlier.length * share)).flatMap((turn): ModelMessage[] => [
        { role: "user", content: turn.question },
        { role: "assistant", content: turn.answer },
      ]),
      { role: "user", content: question },
      ...steps.map((message) => shortened(message, message === latest ? share : share ** 2)),
    ],
    (messages) => estimateTokens(JSON.stringify(messages)) <= tokens,
  );
}
