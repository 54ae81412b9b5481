import { Bubbles, CreditCard, Inbox, NotebookPen, ReceiptText, Settings2, ShoppingBag } from "lucide-react";

export const PAGES = [
  { href: "/memories", label: "Memories", Icon: Bubbles, keys: "g m", keywords: "spending month home" },
  {
    href: "/purchases",
    label: "Purchases",
    Icon: ReceiptText,
    keys: "g p",
    keywords: "receipts orders import",
  },
  { href: "/cards", label: "Cards", Icon: CreditCard, keys: "g c", keywords: "hotel loyalty membership" },
  { href: "/checkout", label: "Checkout", Icon: ShoppingBag, keys: "g o", keywords: "decisions parked" },
  {
    href: "/notes",
    label: "Notes",
    Icon: NotebookPen,
    keys: "g n",
    keywords: "goals budget limits state behavior",
  },
  { href: "/settings", label: "Settings", Icon: Settings2, keys: "g s", keywords: "preferences" },
];

export const NEEDS_YOU = {
  href: "/needs-you",
  label: "Needs you",
  Icon: Inbox,
  keys: "g y",
  keywords: "review failed paused due",
};

export const SETTINGS_PAGES = [
  { href: "/settings", label: "General", keywords: "currency time zone" },
  { href: "/settings/mail", label: "Mail", keywords: "gmail imap inbound forwarding postmark sendgrid" },
  { href: "/settings/bank", label: "Bank", keywords: "accounts statements" },
  { href: "/settings/model", label: "Model", keywords: "engine openai vertex usage cost" },
  { href: "/settings/extension", label: "Extension", keywords: "browser chrome" },
  { href: "/settings/tokens", label: "API tokens", keywords: "keys" },
  { href: "/settings/data", label: "Your data", keywords: "export restore backup delete" },
];
