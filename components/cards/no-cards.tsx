import { Mail } from "lucide-react";
import Link from "next/link";
import { DropZone } from "@/components/import/drop-zone";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { Section } from "@/components/ui/section";
import { BRANDS, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import type { MailToScan } from "@/lib/features/loyalty";
import { brandStyle } from "./brand-style";
import { LoginAndRun, ScanMyMail } from "./scan-buttons";

const FAN = [
  { brand: "Delta", place: "-translate-x-[38%] translate-y-3 -rotate-12" },
  { brand: "Hilton", place: "translate-x-[38%] translate-y-3 rotate-12" },
  { brand: "Marriott", place: "relative" },
] as const;

function FanOfCards() {
  return (
    <div aria-hidden className="grid justify-center">
      {FAN.map(({ brand, place }) => (
        <div
          key={brand}
          style={brandStyle(brand)}
          className={cn(
            "col-start-1 row-start-1 flex h-24 w-38 flex-col justify-between rounded-xl p-3.5 shadow-float ring-1 ring-white/15 ring-inset sm:h-32 sm:w-52 sm:p-4",
            place,
          )}
        >
          <span className="h-1.5 w-12 rounded-full" style={{ background: PROGRAMS[brand].colors.accent }} />
          <span className="text-left font-mono tracking-widest text-white">••• ••• •••</span>
        </div>
      ))}
    </div>
  );
}

export function NoCards({ mail }: { mail: MailToScan }) {
  return (
    <>
      <Card className="flex flex-col items-center overflow-hidden py-10 text-center sm:py-14">
        <FanOfCards />
        <h2 className="mt-14 font-display text-3xl tracking-tight text-balance">
          Your numbers are already in your inbox
        </h2>
        <p className="mt-2 max-w-md leading-relaxed text-pretty text-muted">
          Keepsake searches your mail for {BRANDS.length} hotel, airline and car-hire programs, and warns you
          before points expire. It only reads, and needs none of their passwords.
        </p>
        <div className="mt-6 flex flex-wrap justify-center gap-2">
          {(mail.canLogIn || !mail.hasMail) && (
            <LoginAndRun size="lg" variant={mail.canLogIn && !mail.hasMail ? "primary" : "secondary"} />
          )}
          {mail.hasMail ? (
            <ScanMyMail size="lg" variant="primary" />
          ) : (
            <Button asChild size="lg" variant={mail.canLogIn ? "secondary" : "primary"}>
              <Link href="/settings/mail">
                <Mail /> {mail.canLogIn ? "Use another mailbox" : "Connect a mailbox"}
              </Link>
            </Button>
          )}
        </div>
        {!mail.hasMail && (
          <p className="mt-3 text-[0.8125rem] text-subtle">
            {mail.canLogIn
              ? "Login and Run asks Google for read-only access to Gmail."
              : "Any IMAP account works at once. Login and Run needs Google set up on this server first."}
          </p>
        )}
      </Card>
      <Section
        title="Or bring the mail yourself"
        description="Drop in a Google Takeout archive or a few saved .eml files, then scan them."
      >
        <DropZone />
      </Section>
    </>
  );
}
