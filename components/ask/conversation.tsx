"use client";

import { LoaderCircle, RotateCw, Square } from "lucide-react";
import Link from "next/link";
import { useQueryState } from "nuqs";
import { type SubmitEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import { typedIn } from "./location";
import { type Exchange, useConversation } from "./use-conversation";

const ACTIVITIES: Record<string, string> = {
  search_purchases: "Searching your purchases",
  get_purchase: "Reading a purchase",
  sum_spending: "Adding up",
  list_subscriptions: "Looking at what recurs",
  list_alerts: "Looking at the alerts",
  read_budget: "Reading your budget",
  read_notes: "Reading your notes",
  list_loyalty_programs: "Looking at your programs",
  judge_purchase: "Weighing it",
};

const EXAMPLES = [
  "Where did the money go last month?",
  "What do I pay for every month?",
  "What is left to spend?",
];

function Reply({ event }: Pick<Exchange, "event">) {
  if (event && "failure" in event) return <p className="text-muted">{event.failure}</p>;
  if (event && "answer" in event) {
    return (
      <p className="leading-relaxed wrap-anywhere whitespace-pre-wrap">
        {event.answer.map(({ text, link }, index) =>
          link ? (
            <Link key={index} href={link} prefetch={false} className="link tabular-nums">
              {text}
            </Link>
          ) : (
            text
          ),
        )}
      </p>
    );
  }
  return (
    <p className="flex items-center gap-2 text-muted">
      <LoaderCircle aria-hidden className="size-4 animate-spin" />
      {(event && ACTIVITIES[event.tool]) ?? "Thinking"}
    </p>
  );
}

export function Conversation() {
  const { exchanges, isAsking, ask, stop } = useConversation();
  const [typed, setTyped] = useState("");
  const [q, setQ] = useQueryState("q", { shallow: true, history: "replace" });
  const taken = useRef<string | null>(null);
  const take = useEffectEvent((given: string | null) => {
    if (given === taken.current) return;
    taken.current = given;
    const question = typedIn({ q: given ?? "" });
    if (!question) return;
    // Coming back from a link must not pay for the question again.
    void setQ(null);
    void ask(question);
  });
  useEffect(() => take(q), [q]);

  // An answer pushes the field down, and out of sight in a long conversation.
  const form = useRef<HTMLFormElement>(null);
  const latest = exchanges.at(-1);
  useEffect(() => {
    if (latest) form.current?.scrollIntoView({ block: "nearest" });
  }, [latest]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isAsking) return;
    void ask(typed.trim());
    setTyped("");
  }

  return (
    <div className="max-w-2xl space-y-4">
      <div role="log" className="space-y-4">
        {exchanges.map(({ question, event }, index) => (
          <Card key={index} className="space-y-2">
            <h2 className="font-medium wrap-anywhere">{question}</h2>
            <Reply event={event} />
            {event && "failure" in event && index === exchanges.length - 1 && (
              <Button size="sm" onClick={() => ask(question)}>
                <RotateCw />
                Try again
              </Button>
            )}
          </Card>
        ))}
      </div>
      <form ref={form} onSubmit={submit} className="flex scroll-mb-24 gap-2">
        <Input
          aria-label="Question"
          placeholder={exchanges.length > 0 ? "Ask a follow-up" : "What did the cat cost this year?"}
          maxLength={500}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {isAsking ? (
          <Button key="stop" onClick={stop}>
            <Square />
            Stop
          </Button>
        ) : (
          <Button type="submit" variant="primary" disabled={!typed.trim()}>
            Ask
          </Button>
        )}
      </form>
      {!latest && (
        <fieldset aria-label="Examples" className="flex flex-wrap gap-2">
          {EXAMPLES.map((example) => (
            <Button key={example} size="sm" onClick={() => ask(example)}>
              {example}
            </Button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
