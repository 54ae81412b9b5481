import type { Export } from "./export";

export const HAND_MADE: Export[] = [
  {
    name: "one negative row",
    rows: ["2026-03-02 -4.50 Zorp"],
    text: "date,description,amount\n2026-03-02,Zorp,-4.50",
  },
  {
    name: "one coffee without a sign",
    rows: ["2026-03-02 -4.50"],
    text: "Date,Description,Amount\n2026-03-02,Blue Bottle Coffee,4.50",
  },
  {
    name: "no header, spaces and dollars",
    rows: ["2026-03-02 -12.00 Lunch", "2026-03-03 -30.00"],
    text: "2026-03-02, Lunch, $12\n2026-03-03, Gas, $30",
  },
  {
    name: "a Cost column",
    rows: ["2026-03-14 -1200.00 Sofa", "2026-03-15 -35.00"],
    text: "Date,What,Cost\n3/14/26,Sofa,1200\n3/15/26,Haircut,35",
  },
  {
    name: "a Spent column",
    rows: ["2026-03-14 -9.00 Zorp"],
    text: "when,where,spent\nMarch 14th 2026,Zorp,9",
  },
  {
    name: "quoted long dates",
    rows: ["2026-03-02 -129.99 Drill"],
    text: 'Date,Merchant,Amount\n"Mar 2, 2026",Drill World,-$129.99',
  },
  {
    name: "income and expense",
    rows: ["2026-03-01 3000.00", "2026-03-02 -900.00"],
    text: "Date,Item,Type,Amount\n2026-03-01,Job,Income,3000\n2026-03-02,Flat,Expense,900",
  },
  {
    name: "pay and one purchase",
    rows: ["2026-03-01 3000.00", "2026-03-02 -61.20"],
    text: "Date,Description,Amount\n2026-03-01,ACME PAYROLL,3000.00\n2026-03-02,Zorp,-61.20",
  },
  {
    name: "a purchase and its refund",
    rows: ["2026-03-01 -20.00", "2026-03-02 20.00"],
    text: "Date,Description,Amount\n2026-03-01,AMZN Mktp US*A1,-20.00\n2026-03-02,AMZN Mktp US*A1,20.00",
  },
  {
    name: "a comma in a name",
    rows: ["2026-03-01 -5.00 Smith, Jones", "2026-03-02 -6.00"],
    text: "Date,Description,Amount\n2026-03-01,Smith, Jones & Co,-5.00\n2026-03-02,Zorp,-6.00",
  },
  {
    name: "a Markdown table",
    rows: ["2026-03-01 -5.00 Zorp"],
    text: "| Date | Payee | Amount |\n|---|---|---|\n| 2026-03-01 | Zorp | -5.00 |",
  },
  {
    name: "shops with bookkeeping names",
    rows: ["2026-03-01 -80.00", "2026-03-02 -40.00"],
    text: "Date,Description,Amount\n2026-03-01,NEW BALANCE,-80.00\n2026-03-02,TOTAL,-40.00",
  },
  {
    name: "rent without a sign",
    rows: ["2026-03-01 -1500.00", "2026-03-02 -15.49"],
    text: "Date,Description,Amount\n2026-03-01,Rent,1500\n2026-03-02,Netflix,15.49",
  },
  {
    name: "amounts in cents",
    rows: ["2026-03-02 -4.50"],
    text: "date,description,amount_cents\n2026-03-02,Zorp,-450",
  },
];
