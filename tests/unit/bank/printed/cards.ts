import type { Printed } from "./printed";

export const CARDS: Printed[] = [
  {
    name: "sections across New Year, two boxes abreast and a price abroad",
    account: "Account ending 5512",
    rows: [
      "2025-12-20 300.00 THANK YOU",
      "2025-12-18 -64.10 NEW BALANCE OUTLET",
      "2025-12-30 -21.80 MUSEO",
      "2026-01-03 -1009.00 TOTAL WINE",
      "2026-01-14 -3.15 INTEREST",
    ],
    text: `
Pinewood Card Statement            Account Number: XXXX XXXX XXXX 5512
Opening/Closing Date   12/15/25 - 01/14/26
Previous Balance        $300.00        Payment Due Date       02/10/26
Payments, Credits      -$300.00        Minimum Payment Due      $35.00
Purchases            +$1,094.90        Credit Limit          $5,000.00
New Balance           $1,098.05
~~~
Date     Merchant Name or Description                  $ Amount
PAYMENTS AND OTHER CREDITS
12/20    Payment THANK YOU                              -300.00
PURCHASES
12/18    NEW BALANCE OUTLET KITTERY ME                    64.10
12/30    MUSEO DEL MAR CADIZ                              21.80
         20.00 EUR X 1.09 (EXCHG RATE)
01/03    TOTAL WINE 418 DOVER NH                       1,009.00
INTEREST CHARGED
01/14    PURCHASE INTEREST CHARGE                          3.15
         TOTAL INTEREST FOR THIS PERIOD                   $3.15

2026 Totals Year-to-Date
Total fees charged in 2026          $0.00
Purchases      24.99%      $151.00       $3.15`,
  },
  {
    name: "sections with no signs, month names and a summary in a row",
    rows: [
      "2026-04-28 80.00",
      "2026-05-02 12.00 HATS",
      "2026-04-23 -30.00 SUNOCO",
      "2026-05-09 -18.25 76 FUEL",
    ],
    text: `
Summit Visa statement          Apr 21 - May 20, 2026
Previous                                     New
Balance        Payments      Purchases       Balance       Minimum payment
$80.00         $92.00        $48.25          $36.25        $25.00

Payments and Credits
Trans Date   Post Date   Description                 Amount
Apr 28       Apr 28      ONLINE PYMT                 $80.00
May 2        May 4       HATS AND CO                 $12.00
Purchases
Trans Date   Post Date   Description                 Amount
Apr 23 Apr 24 SUNOCO 0123                            $30.00
May 9        May 11      76 FUEL                     $18.25
Total purchases                                      $48.25`,
  },
  {
    name: "CR marks, references and a balance in credit",
    currency: "GBP",
    rows: ["2026-03-03 150.00", "2026-03-05 -42.50 HARBOUR BOOKS LEITH EDINBURGH", "2026-03-09 9.99 KITE"],
    text: `
Thistle Bank credit card statement
Statement date 12 March 2026          Minimum payment £0.00
Balance from previous statement                          £100.00
03 MAR   04 MAR   74929900   DIRECT DEBIT PAYMENT         150.00   CR
05 MAR   06 MAR   74929911   HARBOUR BOOKS LEITH           42.50
                  EDINBURGH
09 MAR   09 MAR   74929922   KITE SUPPLY                    9.99CR
New balance                                               £17.49 CR`,
  },
  {
    name: "German figures with the sign behind",
    currency: "EUR",
    rows: ["2026-02-02 1200.00", "2026-02-03 -1049.90 MOEBEL", "2026-02-10 -9.20 ZORP"],
    text: `
Kreditkartenabrechnung vom 01.02.2026 bis 28.02.2026
Belegdatum   Buchung    Beschreibung            Fremdwährung     Betrag in EUR
Saldo Vormonat                                                     1.200,00 -
02.02.26     02.02.26   Ausgleich                                  1.200,00 +
03.02.26     04.02.26   MOEBEL KRANZ ULM                           1.049,90 -
10.02.26     11.02.26   ZORP INC                   10,00 USD           9,20 -
Neuer Saldo                                                        1.059,10 -`,
  },
  {
    name: "interest that only the summary lists",
    rows: ["2026-06-14 -8.00 ZORP", "2026-06-15 -12.00 BLIP", "2026-06-30 -1.75 Interest"],
    text: `
Card statement for 06/01/2026 through 06/30/2026
Previous balance: $100.00
Interest charged: $1.75
New balance: $121.75
Minimum payment: $25.00
06/14   ZORP         8.00
06/15   BLIP        12.00`,
  },
  {
    name: "only a total, in Portuguese",
    currency: "BRL",
    rows: ["2026-08-04 -35.90 Padaria", "2026-08-17 -1210.00 Zorp"],
    text: `
Fatura do cartão - Banco Ipê        Vencimento 10/09/2026
Pagamento mínimo   R$ 186,00
04 AGO    Padaria Aurora             R$ 35,90
17 AGO    Zorp 2/10               R$ 1.210,00
Total a pagar                     R$ 1.245,90`,
  },
  {
    name: "a box of rewards beside the rows",
    rows: ["2026-03-02 -31.00 KITE SUPPLY SALEM OR", "2026-03-04 -8.20 ZORP"],
    text: `
Card statement     Mar 1, 2026 - Mar 31, 2026
Previous Balance    $10.00
New Balance         $49.20       Credit Line   $900
Date     Description       Category          Amount
Mar 2    KITE SUPPLY       Merchandise        31.00 ⧫      Rewards earned   $0.39
         SALEM OR                                          Rewards used     $0.00
Mar 4    ZORP              Services            8.20        Rewards left     $4.10`,
  },
  {
    name: "single spaces and a payment with no sign",
    rows: ["2026-09-14 -12.00 STORE 418", "2026-09-15 50.00", "2026-09-20 -100.00 ZORP 12"],
    text: `
Elm Bank Mastercard statement, closing date 09/30/2026
Previous balance 50.00
09/14 STORE 418 12.00
09/15 PAYMENT RECEIVED 50.00
09/20 ZORP 12 100.00
New balance 112.00
Minimum payment 10.00`,
  },
];
