import { useRef, useState } from "react";
import { ApiError } from "@/components/hooks/api";
import { messageOf } from "@/lib/base/errors";
import { type AskEvent, type Asked, askEventSchema } from "@/lib/tools/ask/contract";

export interface Exchange {
  question: string;
  /** The latest news of it. Null until there is any. */
  event: AskEvent | null;
}

const FOLLOWED_UP = 6;

async function* eventsOf(asked: Asked, signal: AbortSignal): AsyncGenerator<AskEvent> {
  const response = await fetch("/api/ask", {
    method: "POST",
    signal,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(asked),
  });
  if (!response.ok || !response.body)
    throw new ApiError(response.status, await response.json().catch(() => null));
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield askEventSchema.parse(JSON.parse(line));
  }
}

export function useConversation() {
  const [exchanges, setExchanges] = useState<Exchange[]>([]);
  const [isAsking, setAsking] = useState(false);
  const stopper = useRef<AbortController | null>(null);

  async function ask(question: string) {
    const earlier = exchanges.flatMap(({ question: asked, event }) =>
      event && "answer" in event
        ? {
            question: asked,
            answer: event.answer
              .map(({ text }) => text)
              .join("")
              .slice(0, 4000),
          }
        : [],
    );
    const show = (event: AskEvent | null) => setExchanges([...exchanges, { question, event }]);
    const controller = new AbortController();
    stopper.current = controller;
    show(null);
    setAsking(true);
    try {
      for await (const event of eventsOf(
        { question, earlier: earlier.slice(-FOLLOWED_UP) },
        controller.signal,
      ))
        show(event);
    } catch (error) {
      show({ failure: controller.signal.aborted ? "Stopped." : messageOf(error) });
    } finally {
      setAsking(false);
    }
  }

  return { exchanges, isAsking, ask, stop: () => stopper.current?.abort() };
}
