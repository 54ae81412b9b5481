import { simplify } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import type { Column } from "./column";
import type { GridRow } from "./grid";

export interface Wallet {
  name: string;
  /** Where it keeps only one, and so its export names none. */
  currency?: string;
  /** What only its export has among the headings. */
  headings?: RegExp;
  /** How its export's title names it. A bank's title may name a wallet too, as a search term or a linked card. */
  title?: RegExp;
}

const WALLETS: Wallet[] = [
  {
    name: "PayPal",
    headings: phrases("paypal, from email address, balance impact, time zone, timezone, zeitzone"),
  },
  { name: "Venmo", headings: phrases("venmo, funding source") },
  { name: "Cash App", headings: phrases("name of sender receiver") },
  { name: "Alipay", currency: "CNY", title: phrases("支付宝账户, 支付宝交易记录, 支付宝 中国") },
  { name: "WeChat Pay", currency: "CNY", title: phrases("微信支付账单") },
  { name: "PayPay", headings: phrases("利用国 取引内容 取引先 取引方法") },
];

/** A wallet's payments show again on the card that funds it, and its name is how they are counted once. */
export function walletOf(columns: Column[], above: GridRow[]): Wallet | undefined {
  const header = simplify(columns.map(({ heading }) => heading).join(" "));
  const title = simplify(above.flatMap(({ cells }) => cells).join(" "));
  return WALLETS.find((wallet) => wallet.headings?.test(header) || wallet.title?.test(title));
}
