import { addDays, dayIn } from "@/lib/base/dates";
import { serverTimeZone } from "@/lib/platform/users";

/** One purchase of today's, as its receipt and as a card's export, and a question about buying its like again. */
export function mainJob() {
  const today = dayIn(serverTimeZone());
  const usDate = (day: string) => day.replace(/(\d+)-(\d+)-(\d+)/, "$2/$3/$1");
  return {
    receipt: [
      "From: Harbor Audio <orders@harboraudio.example>",
      "To: robin@mail.example",
      "Subject: Your receipt for order HA-20417",
      `Date: ${new Date(`${today}T12:00:00Z`).toUTCString()}`,
      "Message-ID: <ha-20417@harboraudio.example>",
      "Content-Type: text/html; charset=utf-8",
      "",
      "<h1>Thanks for your order</h1><p>Order number: HA-20417</p><table>",
      "<tr><td>Aria wireless headphones</td><td>Qty 1</td><td>$199.00</td></tr>",
      "<tr><td>Braided audio cable</td><td>Qty 1</td><td>$14.50</td></tr>",
      "<tr><td>Subtotal</td><td></td><td>$213.50</td></tr>",
      "<tr><td>Tax</td><td></td><td>$17.61</td></tr>",
      "<tr><td>Total</td><td></td><td>$231.11</td></tr></table>",
    ].join("\r\n"),
    statement: [
      "Transaction Date,Post Date,Description,Type,Amount",
      `${usDate(today)},${usDate(addDays(today, 1))},SP HARBOR AUDIO 8005550142 OR,Sale,-231.11`,
      "01/15/2020,01/15/2020,AUTOMATIC PAYMENT - THANK YOU,Payment,500.00",
    ].join("\n"),
    budget: "# Budget\n\n- Electronics: $300 a month\n",
    question: {
      p_impulse_fast: 0.2,
      product: "Nimbus noise-cancelling headphones",
      cost: 249,
      website: "shop.example",
    },
  };
}
