import { Landmark, Mail } from "lucide-react";
import Link from "next/link";
import { DropZone } from "@/components/import/drop-zone";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { CurrencyProposal } from "./currency-proposal";
import { LoadSampleButton } from "./sample-buttons";

interface WelcomeProps {
  currency: string;
  offersSample: boolean;
  hasMailbox: boolean;
}

/** The first screen: every way to begin, in view at once. */
export function Welcome({ currency, offersSample, hasMailbox }: WelcomeProps) {
  return (
    <div className="mx-auto max-w-2xl">
      <EmptyState
        title="No memories yet"
        description={
          hasMailbox
            ? "Your mail is connected, and each receipt that is found shows here. A bank or a file adds the rest."
            : "Your bank knows what you paid, and your mail knows what for. Start with either, or with a file."
        }
        className="px-0 pt-0 pb-5"
      >
        <Button asChild>
          <Link href="/settings/mail">
            <Mail />
            {hasMailbox ? "See your mailbox" : "Connect mail"}
          </Link>
        </Button>
        <Button asChild>
          <Link href="/settings/bank">
            <Landmark />
            Connect a bank
          </Link>
        </Button>
        {offersSample && <LoadSampleButton />}
      </EmptyState>
      <CurrencyProposal currency={currency} />
      <DropZone namesAccount />
      <p className="mt-3 text-[0.8125rem] text-subtle">
        A file that names no currency is read as {currency}.{" "}
        <Link href="/settings" className="link">
          Change your currency
        </Link>
      </p>
    </div>
  );
}
