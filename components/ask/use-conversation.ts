import { useSyncExternalStore } from "react";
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

interface Conversation {
  exchanges: Exchange[];
  /** Ends the question that is being answered, if one is. */
  stopper: AbortController | null;
}

const UNBEGUN: Conversation = { exchanges: [], stopper: null };

// Kept until the tab is reloaded, so that it is still there after a figure's link was followed.
let conversation = UNBEGUN;
const listeners = new Set<() => void>();

function update(changes: Partial<Conversation>): void {
  conversation = { ...conversation, ...changes };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const answered = (exchanges: Exchange[]): Asked["earlier"] =>
  exchanges.flatMap(({ question, event }) =>
    event && "answer" in event
      ? {
          question,
          answer: event.answer
            .map(({ text }) => text)
            .join("")
            .slice(0, 4000),
        }
      : [],
  );

const stop = () => conversation.stopper?.abort();

async function ask(question: string): Promise<void> {
  stop();
  const { exchanges } = conversation;
  const stopper = new AbortController();
  const show = (event: AskEvent) =>
    update({ exchanges: conversation.exchanges.with(exchanges.length, { question, event }) });
  update({ exchanges: [...exchanges, { question, event: null }], stopper });
  try {
    const earlier = answered(exchanges).slice(-FOLLOWED_UP);
    for await (const event of eventsOf({ question, earlier }, stopper.signal)) show(event);
  } catch (error) {
    show({ failure: stopper.signal.aborted ? "Stopped." : messageOf(error) });
  } finally {
    if (conversation.stopper === stopper) update({ stopper: null });
  }
}

export function useConversation() {
  const { exchanges, stopper } = useSyncExternalStore(
    subscribe,
    () => conversation,
    () => UNBEGUN,
  );
  return { exchanges, isAsking: stopper !== null, ask, stop };
}
