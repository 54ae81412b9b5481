import type { Printed } from "./printed";

export const ACCOUNTS: Printed[] = [
  {
    name: "columns by position, a date for each day and two pages",
    currency: "GBP",
    account: "Account ending 4455",
    rows: [
      "2026-05-02 -12.40 CORNER SHOP YORK",
      "2026-05-02 -30.00 WATER",
      "2026-05-06 1500.00 ACME",
      "2026-05-20 -700.00 RENT",
    ],
    text: `
Ouse Bank       Your statement       1 May to 31 May 2026
Sort code 00-11-22     Account number 22334455
Date      Description                 Paid out     Paid in     Balance
01 May    Balance brought forward                              £100.00
02 May    CORNER SHOP                    12.40
          YORK
          WATER BOARD                    30.00                   57.60
06 May    ACME LTD                                1,500.00    1,557.60
          Balance carried forward                             1,557.60
Page 1 of 2
~~~
Ouse Bank
Date      Description                 Paid out     Paid in     Balance
          Balance brought forward                             1,557.60
20 May    RENT                          700.00                  857.60
31 May    Balance carried forward                               857.60`,
  },
  {
    name: "the amount on a row's last line, and an overdraft",
    rows: [
      "2026-05-13 -25.00 CORNER SHOP YORK",
      "2026-05-13 -5.00 BUS CO LEEDS",
      "2026-05-15 40.00 BO LIND GIFT",
    ],
    text: `
Bank statement
Opening balance      10.00
Closing balance      20.00
Date         Details               Payments     Receipts     Balance
13 May 26    CORNER SHOP
             YORK                     25.00
~~~
Date         Details               Payments     Receipts     Balance
             BUS CO
             LEEDS                     5.00                    20.00 D
15 May 26    BO LIND
             GIFT                                  40.00       20.00`,
  },
  {
    name: "sections of deposits, withdrawals and cheques, then daily balances",
    rows: [
      "2026-07-15 900.00 PAYROLL",
      "2026-07-03 -45.00 GROCER",
      "2026-07-18 -60.00 POWER",
      "2026-07-06 -10.00 1021",
      "2026-07-21 -20.00 1022",
    ],
    text: `
Prairie Bank checking      July 1, 2026 through July 31, 2026
Beginning balance on July 1, 2026         $200.00
Ending balance on July 31, 2026           $965.00
Deposits and additions
07/15    ACME PAYROLL                      900.00
Total deposits and additions              $900.00
Card withdrawals
07/03    Card Purchase 07/02 GROCER         45.00
Electronic payments
07/18    CITY POWER                         60.00
Checks paid
1021    07/06    10.00       1022    07/21    20.00
Daily ending balance
07/03    155.00      07/15    1,045.00
07/06    145.00`,
  },
  {
    name: "French columns, with the balances in them",
    currency: "EUR",
    rows: ["2026-04-03 -1234.56 LOYER", "2026-04-07 2000.00 SALAIRE"],
    text: `
Relevé de compte en euros du 01/04/2026 au 30/04/2026
Date     Libellé                       Valeur       Débit EUR      Crédit EUR
         Ancien solde au 31/03/2026                     50,00
03.04    PRLV LOYER AVRIL              02.04         1 234,56
07.04    VIR SALAIRE                   07.04                         2 000,00
         Total des opérations                        1 234,56        2 000,00
         Nouveau solde au 30/04/2026                                   715,44`,
  },
  {
    name: "S and H, between two dated balances",
    currency: "EUR",
    account: "Account ending 7766",
    rows: ["2026-03-02 -39.00 Stadtwerke Abschlag", "2026-03-05 15.50 Bo Lind"],
    text: `
Kontoauszug 3/2026        IBAN DE00 5001 0517 0099 8877 66
Kontostand in EUR am 27.02.2026                 410,00 H
02.03. 02.03.   Lastschrift                      39,00 S
                Stadtwerke
                Abschlag
05.03. 05.03.   Bo Lind                          15,50 H
Kontostand in EUR am 31.03.2026                 386,50 H`,
  },
  {
    name: "newest first, with nothing but a running balance",
    currency: "EUR",
    rows: ["2026-06-19 -8.00 Zorp", "2026-06-16 100.00 Blip", "2026-06-13 -22.00 Farmacia"],
    text: `
Banco Sol - Extracto
Fecha         Concepto            Importe          Saldo
19/06/2026    Zorp                -8,00 €       170,00 €
16/06/2026    Blip               100,00 €       178,00 €
13/06/2026    Farmacia Luna      -22,00 €        78,00 €`,
  },
  {
    name: "amounts that only the balance signs",
    currency: "INR",
    rows: ["2026-06-13 -450.00 ZORP", "2026-06-14 100000.00 BLIP"],
    text: `
Statement of account      Currency: INR
Opening Balance      1,000.00
13-Jun-2026   UPI/ZORP/8812          450.00         550.00
14-Jun-2026   NEFT/BLIP         1,00,000.00    1,00,550.00
Closing Balance      1,00,550.00`,
  },
  {
    name: "shops that are named like balances, totals and months",
    rows: [
      "2026-03-04 -40.00 MAY FLOWERS 12",
      "2026-03-04 -15.50 TOTAL WINE",
      "2026-03-05 -60.00 NEW BALANCE #118",
      "2026-03-09 -4.00 1-800- KITES",
    ],
    text: `
Current account statement
Opening balance      200.00
Date      Description             Paid out    Paid in    Balance
04 Mar 26 MAY FLOWERS 12             40.00
          TOTAL WINE                 15.50                144.50
05 Mar 26 NEW BALANCE #118           60.00                 84.50
09 Mar 26 1-800-                      4.00                 80.50
          KITES
Closing balance       80.50`,
  },
  {
    name: "headings on two lines, and a value date among the amounts",
    currency: "CHF",
    rows: ["2026-03-02 -28.50 Kiosk", "2026-03-16 1200.00 Zorp AG"],
    text: `
Kontoauszug 01.03.2026 - 31.03.2026
                           Belastungen   Gutschriften
Datum      Informationen         (CHF)          (CHF)   Valuta     Kontostand
01.03.26   Anfangssaldo                                                 50.00
02.03.26   Kiosk                 28.50                  01.03.26        21.50
16.03.26   Zorp AG                             1'200.00 16.03.26     1'221.50
31.03.26   Schlusssaldo                                              1'221.50`,
  },
  {
    name: "a value date under each date",
    currency: "EUR",
    rows: ["2026-03-02 -15.90 Kartenzahlung Blumen Kranz", "2026-03-05 -7.25 Lastschrift Zorp"],
    text: `
Girokonto - Kontoauszug
Alter Saldo      100,00 Euro
02.03.2026   Kartenzahlung                -15,90
02.03.2026   Blumen Kranz 15.90
05.03.2026   Lastschrift                   -7,25
06.03.2026   Zorp 7.25
             Neuer Saldo                   76,85`,
  },
  {
    name: "the date after the description",
    currency: "EUR",
    rows: ["2026-03-14 -5.10 ZORP Mastercard", "2026-03-20 -9.00 BLIP"],
    text: `
Bank Statement
01.03.2026 until 31.03.2026
Description           Booking Date        Amount
ZORP                    14.03.2026        -5,10€
Mastercard
BLIP                    20.03.2026        -9,00€
Mastercard

Previous balance     +20,00€
Your new balance      +5,90€`,
  },
  {
    name: "balances in a grid, a hold, and a price abroad under its amount",
    currency: "EUR",
    rows: ["2026-03-03 -11.00 Zorp To: Zorp Inc", "2026-03-07 -2.50 Tram"],
    text: `
EUR Statement
Product            Opening balance    Money out    Money in    Closing balance
Current Account    €50.00             €13.50       €0.00       €36.50
Pending from 1 March 2026 to 31 March 2026
Date           Description      Money out    Money in
30 Mar 2026    Deli             €7.00
Account transactions from 1 March 2026 to 31 March 2026
Date           Description      Money out    Money in    Balance
3 Mar 2026     Zorp             €11.00                   €39.00
               To: Zorp Inc     $12.00
7 Mar 2026     Tram             €2.50                    €36.50`,
  },
  {
    name: "only deposits, and an advert for a card",
    rows: ["2026-03-14 100.00 ZORP", "2026-03-20 25.00 BLIP"],
    text: `
Savings account statement
Ask us about a card with a credit limit that suits you.
Opening balance      10.00
03/14/2026   ZORP     100.00
03/20/2026   BLIP      25.00
Closing balance     135.00`,
  },
  {
    name: "the date between the amount and the balance",
    rows: ["2026-03-02 -60.60 FUEL STOP", "2026-03-04 20.25 ZORP"],
    text: `
Chequing account statement      March 31, 2026
Description         Withdrawals    Deposits    Date      Balance
STARTING BALANCE                               MAR01      100.00
FUEL STOP                 60.60                MAR02       39.40
ZORP                                  20.25    MAR04       59.65`,
  },
  {
    name: "balances with a space in them, after a colon",
    currency: "PLN",
    rows: ["2026-03-02 -40.00 APTEKA", "2026-03-04 -1250.50 CZYNSZ"],
    text: `
Wyciąg      Waluta PLN
Saldo początkowe: 9 100,00
2026-03-02    APTEKA        -40,00
2026-03-04    CZYNSZ     -1 250,50
Saldo końcowe: 7 809,50`,
  },
  {
    name: "yen",
    currency: "JPY",
    rows: ["2026-06-13 -1200 書店", "2026-06-25 250000 給与"],
    text: `
さくら銀行 取引明細
日付          摘要          出金        入金         残高
2026/06/13    書店         1,200                  48,800円
2026/06/25    給与                   250,000     298,800円`,
  },
];
