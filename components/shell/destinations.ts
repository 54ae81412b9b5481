import {
  Award,
  Bubbles,
  ChartPie,
  Inbox,
  NotebookPen,
  ReceiptText,
  Settings2,
  ShoppingBag,
} from "lucide-react";

export const MEMORIES_PAGES = [
  { href: "/memories", label: "Everything you bought" },
  { href: "/purchases", label: "Receipts" },
];

export const CHECKOUT_PAGES = [
  { href: "/checkout", label: "Decisions" },
  { href: "/notes", label: "Notes" },
];

/** The pages that have a shortcut. One that is `within` another is a tab there, and not in the navigation. */
export const PAGES = [
  { href: "/memories", label: "Memories", Icon: Bubbles, keys: "g m", keywords: "month home" },
  {
    href: "/spending",
    label: "Spending",
    Icon: ChartPie,
    keys: "g e",
    keywords: "report categories budgets income",
  },
  {
    href: "/purchases",
    label: "Receipts",
    within: "/memories",
    Icon: ReceiptText,
    keys: "g p",
    keywords: "purchases orders mail import",
  },
  {
    href: "/cards",
    label: "Loyalty",
    Icon: Award,
    keys: "g c",
    keywords: "cards hotel airline car points miles membership",
  },
  { href: "/checkout", label: "Checkout", Icon: ShoppingBag, keys: "g o", keywords: "decisions parked" },
  {
    href: "/notes",
    label: "Notes",
    within: "/checkout",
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

export const SPENDING_PAGES = [
  { href: "/spending", label: "Overview", keywords: "report income" },
  { href: "/spending/budgets", label: "Budgets", keywords: "limits left pace" },
  { href: "/spending/subscriptions", label: "Subscriptions", keywords: "recurring bills renewals" },
  { href: "/spending/money-back", label: "Money back", keywords: "alerts refunds returns owed" },
  { href: "/spending/tidy", label: "Tidy up", keywords: "other unknown merchants categories" },
];

export const SETTINGS_PAGES = [
  { href: "/settings", label: "General", keywords: "currency time zone" },
  { href: "/settings/mail", label: "Mail", keywords: "gmail imap inbound forwarding postmark sendgrid" },
  { href: "/settings/bank", label: "Bank", keywords: "accounts statements sync simplefin" },
  { href: "/settings/imports", label: "Imports", keywords: "watched folder what came in undo" },
  { href: "/settings/categories", label: "Categories", keywords: "standing choices rules merchants rename" },
  { href: "/settings/notifications", label: "Notifications", keywords: "digest smtp push ntfy calendar" },
  { href: "/settings/model", label: "Model", keywords: "engine openai vertex usage cost" },
  { href: "/settings/extension", label: "Extension", keywords: "browser chrome" },
  { href: "/settings/tokens", label: "API tokens", keywords: "keys assistants mcp claude" },
  { href: "/settings/data", label: "Your data", keywords: "export restore backup delete" },
];
