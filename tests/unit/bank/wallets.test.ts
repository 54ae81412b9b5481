import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { figures, read, refusal } from "./support";

const leftOut = (file: string | Uint8Array) =>
  read(file).skipped.map(({ reason, isUnreadable }) => (isUnreadable ? "unreadable" : reason));
const NEITHER = "It is neither money in nor money out.";

describe("a wallet's export", () => {
  const alipay = iconv.encode(
    `支付宝账户：lin@example.com
起始时间：[2026-07-01 00:00:00]    终止时间：[2026-07-31 23:59:59]
${"本回单仅供个人对账使用，不能作为付款的凭证。\n".repeat(120)}
交易时间,交易分类,交易对方,商品说明,收/支,金额,收/付款方式,交易状态,备注,
2026-07-09 10:00:00,退款,山水茶行,退款-绿茶,不计收支,8.00,余额,退款成功,,
2026-07-08 10:00:00,退款,北风鞋店,退款-布鞋,不计收支,90.00,余额,退款成功,,
2026-07-07 10:00:00,服饰,北风鞋店,布鞋,支出,90.00,余额,交易关闭,,
2026-07-06 10:00:00,数码,小米之家,耳机,支出,199.00,,等待付款,,
2026-07-05 10:00:00,信用借还,花呗,还款,不计收支,300.00,余额,还款成功,,
2026-07-04 10:00:00,餐饮,山水茶行,绿茶,支出,58.00,余额,交易成功,,`,
    "gbk",
  );

  it("counts what was paid and what came back, under the wallet's name and currency", () => {
    expect(read(alipay)).toMatchObject({
      period: { from: "2026-07-01", until: "2026-07-31" },
      rows: [
        { amountMinor: 800, payee: "山水茶行" },
        { amountMinor: -5800, currency: "CNY", account: "Alipay", payee: "山水茶行", note: "绿茶" },
      ],
      voided: [{ amountMinor: -9000 }, { amountMinor: -19900 }],
    });
    expect(leftOut(alipay)).toEqual([
      NEITHER,
      'Its status is "交易关闭".',
      'Its status is "等待付款".',
      NEITHER,
    ]);
  });

  it.each([
    ["a slash", "微信支付账单明细\n交易时间,交易对方,收/支,金额(元)", "支出", "/"],
    ["nothing", "支付宝交易记录明细查询\n交易创建时间,交易对方,收/支,金额（元）", "支出", ""],
    ["a word that we know", "Date,Payee,Type,Amount", "Expense", "Transfer"],
    ["a word that we know, under a heading that we do not", "Date,Payee,Flow,Amount", "Out", "Neutral"],
  ])("leaves out a row whose direction is %s", (_, header, out, neither) => {
    const file = `${header}\n2026-07-01,Deli,${out},4.00\n2026-07-02,Pocket,${neither},50.00`;
    expect(figures(file)).toEqual(["2026-07-01 -4.00"]);
    expect(leftOut(file)).toEqual([NEITHER]);
  });

  it("takes any third word beside in and out for neither, and a closed order for none", () => {
    const file = `Date,Merchant,Income/Expense,Amount,Status
2026-07-01,Deli,Expense,4.00,Paid\n2026-07-02,Bo,Income,9.00,Paid\n2026-07-03,Fund,Sweep,50.00,Paid\n2026-07-04,Hats,Expense,7.00,Closed`;
    expect(figures(file)).toEqual(["2026-07-01 -4.00", "2026-07-02 9.00"]);
  });

  it.each([
    [
      "a signed transfer",
      "Date,Payee,Type,Amount\n2026-07-01,Deli,Expense,-4.00\n2026-07-02,Rent,Transfer,-50.00",
    ],
    [
      "a card's closed period",
      "Date,Payee,Amount,Status\n2026-07-01,Deli,-4.00,Open\n2026-07-02,Rent,-50.00,Closed",
    ],
  ])("keeps %s", (_, file) => {
    expect(figures(file)).toEqual(["2026-07-01 -4.00", "2026-07-02 -50.00"]);
  });

  it("still refuses a ledger's row that is neither debit nor credit", () => {
    const file =
      "Date,Payee,D/C,Amount\n2026-07-01,Deli,D,4.00\n2026-07-02,Pay,C,9.00\n2026-07-03,Zorp,,5.00";
    expect(refusal(file).message).toContain("does not say whether");
  });

  it("keeps a person and the note apart, whoever asked for the money", () => {
    const { rows } = read(`ID,Datetime,Type,Status,Note,From,To,Amount (total),Funding Source
1,2026-07-01T10:00:00,Payment,Complete,lawn,Ada Park,Bo Lind,- $30.00,Visa
2,2026-07-02T10:00:00,Charge,Complete,tickets,Bo Lind,Ada Park,- $12.00,Visa`);
    expect(rows).toMatchObject([
      {
        account: "Venmo",
        description: "Bo Lind lawn",
        payee: "Bo Lind",
        note: "lawn",
        isCurrencyAssumed: true,
      },
      { payee: "Bo Lind", note: "tickets" },
    ]);
  });
});

describe("a history in several currencies", () => {
  const file = `Status,Direction,Created on,Source fee amount,Source fee currency,Source name,Source amount (after fees),Source currency,Target name,Target amount (after fees),Target currency
COMPLETED,OUT,2026-07-09,0.21,CHF,Ada Park,40.00,CHF,Ramen Ya,7000,JPY
COMPLETED,IN,2026-07-08,0.10,USD,Kite Supply,20.00,USD,Ada Park,17.10,CHF
REFUNDED,OUT,2026-07-07,0.00,CHF,Ada Park,75.00,CHF,Bo Lind,75.00,CHF
CANCELLED,OUT,2026-07-06,0.00,CHF,Ada Park,9.00,CHF,Tram,9.00,CHF
COMPLETED,NEUTRAL,2026-07-05,0.00,EUR,Ada Park,100.00,EUR,Ada Park,94.00,CHF
COMPLETED,IN,2026-07-04,0.00,EUR,Ada Park,100.00,EUR,Ada Park,100.00,EUR`;

  it("keeps the holder's name out of a description", () => {
    const signed = file
      .replace("Target currency", "$&,Created by")
      .replaceAll(/(?<=,[A-Z]{3})$/gm, ",Ada Park");
    expect(read(signed).rows[0]?.description).toBe("Ramen Ya");
  });

  it("takes the account's side of each row, with the fee on top", () => {
    const { rows, voided } = read(file);
    expect(rows).toMatchObject([
      { amountMinor: -4000, currency: "CHF", feeMinor: 21, original: { minor: -7000, currency: "JPY" } },
      {
        amountMinor: 1710,
        currency: "CHF",
        payee: "Kite Supply",
        original: { minor: 2000, currency: "USD" },
      },
      { amountMinor: 10000, currency: "EUR", bankLabel: "Own account" },
    ]);
    expect(rows[1]?.feeMinor).toBeUndefined();
    expect(voided?.map(({ payee }) => payee)).toEqual(["Bo Lind", "Tram"]);
  });
});
