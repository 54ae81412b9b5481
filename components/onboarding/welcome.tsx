import { FolderInput, Mail, Sparkles } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { DropZone } from "@/components/import/drop-zone";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { CurrencyProposal } from "./currency-proposal";
import { LoadSampleButton } from "./sample-buttons";

interface ChoiceProps {
  icon: ReactNode;
  title: string;
  description: string;
  className?: string;
  children: ReactNode;
}

function Choice({ icon, title, description, className, children }: ChoiceProps) {
  return (
    <Card className={className}>
      <div className="flex h-full flex-col items-start">
        <h3 className="flex items-center gap-2.5 font-display text-xl tracking-tight">
          <span className="grid size-8 place-items-center rounded-full bg-accent-soft text-accent [&_svg]:size-4">
            {icon}
          </span>
          {title}
        </h3>
        <p className="mt-2 mb-4 flex-1 leading-relaxed text-pretty text-muted">{description}</p>
        {children}
      </div>
    </Card>
  );
}

/** The first screen: the ways to begin. */
export function Welcome({ currency, offersSample }: { currency: string; offersSample: boolean }) {
  return (
    <div>
      <EmptyState
        title="No memories yet"
        description="Your inbox already knows what you bought. Choose how Keepsake should find out."
        className="pt-0 pb-7"
      />
      <CurrencyProposal currency={currency} />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {offersSample && (
          <Choice
            icon={<Sparkles />}
            title="Look around first"
            description="A made-up year of receipts, charges and notes lights up every page. It goes when your own data comes."
          >
            <LoadSampleButton />
          </Choice>
        )}
        <Choice
          icon={<Mail />}
          title="Connect your mail"
          description="Gmail, any IMAP mailbox or a forwarding address. Receipts then arrive by themselves."
          className={offersSample ? undefined : "sm:col-span-2"}
        >
          <Button asChild>
            <Link href="/settings/mail">Connect mail</Link>
          </Button>
        </Choice>
        <Choice
          icon={<FolderInput />}
          title="Drop in files"
          description="A bank export is the quickest start. Receipts then say what each charge was for."
          className="sm:col-span-2"
        >
          <DropZone namesAccount />
          <p className="mt-3 text-[0.8125rem] text-subtle">
            A file that names no currency is read as {currency}.{" "}
            <Link href="/settings" className="link">
              Change your currency
            </Link>
          </p>
        </Choice>
      </div>
    </div>
  );
}
