import type { Export } from "./export";

export const ASIA_PACIFIC: Export[] = [
  {
    name: "CommBank, no header",
    rows: ["2026-03-06 -64.20 WOOLWORTHS", "2026-03-04 1900.00"],
    text: `06/03/2026,"-64.20","WOOLWORTHS 1234 NEWTOWN NS AUS Card xx1234 Value Date: 04/03/2026","+2335.80"
04/03/2026,"+1900.00","Salary ORBIT PTY","+2400.00"`,
  },
  {
    name: "Westpac",
    rows: ["2026-03-16 -5.50 BEAN", "2026-03-17 45.00"],
    text: `Bank Account,Date,Narrative,Debit Amount,Credit Amount,Balance,Categories,Serial
032000123456,16/03/2026,"DEBIT CARD PURCHASE BEAN THERE",5.50,,94.50,PAYMENT,
032000123456,17/03/2026,"DEPOSIT-OSKO B LIND",,45.00,139.50,DEP,`,
  },
  {
    name: "NAB, no header",
    rows: ["2026-03-02 -32.00 CHEMIST", "2026-03-03 10.00"],
    text: `02 Mar 26,-32.00,000000000000,,EFTPOS DEBIT,V1234 CHEMIST WAREHOUSE,468.00
03 Mar 26,10.00,000000000000,,TRANSFER CREDIT,BO LIND,478.00`,
  },
  {
    name: "ASB",
    currency: "NZD",
    rows: ["2026-03-02 -24.00 NEW WORLD", "2026-03-03 60.00"],
    text: `Created date / time : 06 March 2026 / 10:00:00
Bank 12; Branch 3000; Account 0123456-00 (Streamline)
From date 20260301
Avail Bal : 536.00 as of 20260306
Ledger Balance : NZD 536.00 as of 20260306
Date,Unique Id,Tran Type,Cheque Number,Payee,Memo,Amount

2026/03/02,2026030201,EFTPOS,,"NEW WORLD","EFTPOS",-24.00
2026/03/03,2026030301,D/C,,"D/C FROM B LIND","rent",60.00`,
  },
  {
    name: "HDFC",
    rows: ["2026-03-02 -450.00 SWIGGY", "2026-03-05 125000.00"],
    text: ` Date     ,Narration                       ,Value Dat,Debit Amount       ,Credit Amount      ,Chq/Ref Number   ,Closing Balance
 02/03/26  ,UPI-SWIGGY-swiggy@icici         ,02/03/26 ,        450.00     ,          0.00     ,0000406200000001 ,     9550.00
 05/03/26  ,NEFT CR-ORBIT PVT LTD           ,05/03/26 ,          0.00     ,     125000.00     ,N065000000000002 ,   134550.00`,
  },
  {
    name: "SBI",
    rows: ["2026-03-02 -2000.00 ATM", "2026-03-05 125000.00"],
    text: `Account Name       :\tMs. A PARK
Account Number     :\t_00000012345678901
Balance as on 1 Mar 2026 :\t10,000.00
Txn Date\tValue Date\tDescription\tRef No./Cheque No.\t        Debit\tCredit\tBalance
2 Mar 2026\t2 Mar 2026\t   ATM WDL-ATM CASH 1234\t \t2,000.00\t \t8,000.00
5 Mar 2026\t5 Mar 2026\t   BY TRANSFER-NEFT ORBIT\tTRANSFER FROM 1\t \t1,25,000.00\t1,33,000.00
**This is a computer generated statement`,
  },
  {
    name: "ICICI",
    currency: "INR",
    rows: ["2026-03-02 -799.00 BOOKSHOP", "2026-03-04 5000.00"],
    text: `S No.,Value Date,Transaction Date,Cheque Number,Transaction Remarks,Withdrawal Amount (INR ),Deposit Amount (INR ),Balance (INR )
1,02/03/2026,02/03/2026,-,UPI/BOOKSHOP,799.00,0.0,201.00
2,04/03/2026,04/03/2026,-,IMPS/BO LIND,0.0,5000.00,5201.00`,
  },
  {
    name: "Kotak, two Dr/Cr columns",
    rows: ["2026-03-02 -300.00", "2026-03-04 1000.00"],
    text: `Sl. No.,Date,Description,Chq / Ref number,Amount,Dr / Cr,Balance,Dr / Cr
1,02-03-2026,UPI/CHAI POINT,UPI-1,300.00,DR,"4,700.00",CR
2,04-03-2026,UPI/BO LIND,UPI-2,"1,000.00",CR,"5,700.00",CR`,
  },
  {
    name: "MUFG",
    encoding: "shift_jis",
    rows: ["2026-03-02 -3000.00 セブン", "2026-03-25 250000.00"],
    text: `"日付","摘要","摘要内容","支払い金額","預かり金額","差引残高","メモ","未資金化区分","入払区分"
"2026/3/2","カード","セブンギンコウ","3,000","","97,000","","","支払い"
"2026/3/25","給料","オービット","","250,000","347,000","","","入金"`,
  },
  {
    name: "Rakuten Card",
    rows: ["2026-03-02 -1280.00 ローソン", "2026-03-04 -5400.00"],
    text: `"利用日","利用店名・商品名","利用者","支払方法","利用金額","支払手数料","支払総額","4月支払金額","5月繰越残高"
"2026/03/02","ローソン","本人","1回払い","1280","0","1280","1280","0"
"2026/03/04","ユニクロ","本人","1回払い","5400","0","5400","5400","0"`,
  },
  {
    name: "Rakuten Bank",
    encoding: "shift_jis",
    currency: "JPY",
    rows: ["2026-03-02 -980", "2026-03-03 10000"],
    text: `取引日,入出金(円),取引後残高(円),入出金内容
20260302,-980,49020,デビット ショテン
20260303,10000,59020,リンド ボー`,
  },
  {
    name: "WeChat Pay",
    currency: "CNY",
    rows: ["2026-03-02 -28.00 面馆", "2026-03-03 100.00"],
    text: `微信支付账单明细,,,,,,,
交易时间,交易类型,交易对方,商品,收/支,金额(元),支付方式,当前状态
2026-03-02 12:00:00,商户消费,老街面馆,午餐,支出,¥28.00,零钱,支付成功
2026-03-03 09:00:00,转账,小林,/,收入,¥100.00,/,已收钱`,
  },
  {
    name: "DBS",
    rows: ["2026-03-02 -6.80 TOAST", "2026-03-03 88.00"],
    text: `Account Details For:,POSB Savings 123-45678-9
Statement as at:,06 Mar 2026
Available Balance:,581.20

Transaction Date,Reference,Debit Amount,Credit Amount,Transaction Ref1,Transaction Ref2,Transaction Ref3
02 Mar 2026,MST, 6.80, ,TOAST BOX SI NG 28FEB,4628-XXXX,,
03 Mar 2026,ICT, , 88.00,PayNow From: BO,,,`,
  },
  {
    name: "tildes between the cells",
    rows: ["2026-03-14 -487.00", "2026-03-15 12000.00"],
    text: `DATE~Description~AMT~Debit / Credit
14/03/2026~SWIGGY~487.00~
15/03/2026~NETBANKING TRANSFER~12,000.00~Cr`,
  },
];
