import type { Export } from "./export";

export const AMERICAS: Export[] = [
  {
    name: "Capital One card",
    rows: ["2026-03-02 -54.10 FRESH FIELDS", "2026-03-04 300.00"],
    text: `Transaction Date,Posted Date,Card No.,Description,Category,Debit,Credit
2026-03-02,2026-03-03,4821,FRESH FIELDS #210,Merchandise,54.10,
2026-03-04,2026-03-04,4821,CAPITAL ONE MOBILE PYMT,Payment/Credit,,300.00`,
  },
  {
    name: "Capital One 360",
    rows: ["2026-03-20 -18.25 NOODLE", "2026-03-15 2100.00"],
    text: `Account Number,Transaction Description,Transaction Date,Transaction Type,Transaction Amount,Balance
7731,Debit Card Purchase - NOODLE HOUSE,03/20/26,Debit,18.25,2481.75
7731,Deposit from ORBIT LABS,03/15/26,Credit,2100,2500`,
  },
  {
    name: "Apple Card",
    currency: "USD",
    rows: ["2026-03-05 -8.75 LARK", "2026-03-03 250.00", "2026-03-01 -33.29"],
    text: `Transaction Date,Clearing Date,Description,Merchant,Category,Type,Amount (USD),Purchased By
03/05/2026,03/06/2026,"LARK AND FINCH 12 ELM ST PORTLAND 97201 OR USA","Lark And Finch","Restaurants","Purchase","8.75","Ada Park"
03/03/2026,03/03/2026,"ACH DEPOSIT INTERNET TRANSFER FROM ACCOUNT ENDING IN 1111","Ach Deposit","Payment","Payment","-250.00","Ada Park"
03/01/2026,03/01/2026,"MONTHLY INSTALLMENTS (3 OF 24)","Monthly Installments","Installment","Installment","33.29","Ada Park"`,
  },
  {
    name: "US Bank",
    rows: ["2026-03-02 -41.00 FUEL DEPOT", "2026-03-06 950.50"],
    text: `"Date","Transaction","Name","Memo","Amount"
"2026-03-02","DEBIT","DEBIT PURCHASE -VISA FUEL DEPOT","Download from usbank.com.","-41.0000"
"2026-03-06","CREDIT","ELECTRONIC DEPOSIT ORBIT","Download from usbank.com.","950.5000"`,
  },
  {
    name: "PayPal",
    currency: "USD",
    rows: ["2026-03-14 -25.00 Kite Supply", "2026-03-14 25.00", "2026-03-18 100.00"],
    text: `"Date","Time","TimeZone","Name","Type","Status","Currency","Gross","Fee","Net","From Email Address","To Email Address","Transaction ID","Item Title","Balance"
"03/14/2026","09:12:44","PDT","Kite Supply","Express Checkout Payment","Completed","USD","-25.00","0.00","-25.00","a@example.com","k@example.com","1AB","Kite line","-25.00"
"03/14/2026","09:12:44","PDT","","Bank Deposit to PP Account ","Pending","USD","25.00","0.00","25.00","","a@example.com","2CD","","0.00"
"03/18/2026","10:00:00","PDT","Bo Lind","General Payment","Completed","USD","100.00","-3.20","96.80","b@example.com","a@example.com","3EF","","96.80"`,
  },
  {
    name: "Cash App",
    currency: "USD",
    rows: ["2026-03-02 -12.00 TAQUERIA", "2026-03-03 40.00 Bo Lind"],
    text: `Transaction ID,Date,Transaction Type,Currency,Amount,Fee,Net Amount,Asset Type,Asset Price,Asset Amount,Status,Notes,Name of sender/receiver,Account
ab1,2026-03-02 12:01:09 EST,Cash Card Debit,USD,-$12,$0,-$12,,,,CARD CHARGED,TAQUERIA SOL,,Your Cash
ab2,2026-03-03 18:44:00 EST,Received P2P,USD,$40,$0,$40,,,,PAYMENT DEPOSITED,tickets,Bo Lind,Your Cash`,
  },
  {
    name: "PNC",
    rows: ["2026-03-17 -1200.00 OAK RIDGE", "2026-03-16 75.00"],
    text: `Date,Description,Withdrawals,Deposits,Category,Balance
03/17/2026,"OAK RIDGE APTS","$1,200.00",,"Rent","$875.00"
03/16/2026,"ZEL FROM BO",,"$75.00","Other","$2,075.00"`,
  },
  {
    name: "Ally",
    rows: ["2026-03-31 4.12", "2026-03-02 500.00"],
    text: `Date, Time, Amount, Type, Description
2026-03-31,23:59:01,4.12,Deposit,Interest Paid
2026-03-02,04:10:11,500,Deposit,Requested transfer from ADA`,
  },
  {
    name: "Navy Federal",
    rows: ["2026-03-19 -9.99 STREAMLY", "2026-03-13 800.00"],
    text: `Posting Date,Transaction Date,Amount,Credit Debit Indicator,type,Type Group,Reference,Instructed Currency,Currency Exchange Rate,Instructed Amount,Description,Category,Check Serial Number,Card Ending
03/20/2026,03/19/2026,9.99,Debit,POS,POS,,,,,STREAMLY,Entertainment,,1234
03/13/2026,03/13/2026,800.00,Credit,ACH Credit,ACH,,,,,ORBIT LABS,Paychecks,,`,
  },
  {
    name: "Schwab",
    rows: ["2026-03-16 -60.00", "2026-03-13 1.02"],
    text: `"Transactions  for Checking account XXXXXX-1234 as of 03/20/2026 10:00:00 AM ET"
"Date","Type","Check #","Description","Withdrawal (-)","Deposit (+)","RunningBalance"
"Pending Transactions are not reflected within this sort."
"Posted Transactions"
"03/16/2026","ATM","","MAIN ST BRANCH","$60.00","","$941.02"
"03/13/2026","INTADJUST","","Interest Paid","","$1.02","$1,001.02"`,
  },
  {
    name: "Amex, three columns",
    rows: ["2026-03-21 -88.40", "2026-03-19 -15.00", "2026-03-14 -230.17"],
    text: `Date,Description,Amount
03/21/2026,AplPay HOLLIS & CO   BROOKLYN            NY,88.40
03/19/2026,NYCT PAYGO           NEW YORK            NY,15.00
03/14/2026,VERIDIAN             800-555-0100        TX,230.17`,
  },
  {
    name: "RBC",
    currency: "CAD",
    rows: ["2026-03-16 -6.45 TIMBER", "2026-03-17 900.00"],
    text: `"Account Type","Account Number","Transaction Date","Cheque Number","Description 1","Description 2","CAD$","USD$"
Chequing,01234-5678901,3/16/2026,,"IDP PURCHASE - 1234","TIMBER CAFE",-6.45,,
Chequing,01234-5678901,3/17/2026,,"PAYROLL DEPOSIT","ORBIT",900.00,,`,
  },
  {
    name: "TD Canada, no header",
    rows: ["2026-03-16 -22.60 NORTHERN", "2026-03-17 -5.00", "2026-03-18 400.00"],
    text: `03/16/2026,NORTHERN BOOKS,22.60,,977.40
03/17/2026,MONTHLY ACCOUNT FEE,5.00,,972.40
03/18/2026,E-TRANSFER ***abc,,400.00,1372.40`,
  },
  {
    name: "CIBC card, no header",
    rows: ["2026-03-09 -31.07", "2026-03-05 200.00"],
    text: `2026-03-09,"MAPLE HARDWARE TORONTO, ON",31.07,,4500********1234
2026-03-05,PAYMENT THANK YOU/PAIEMENT MERCI,,200.00,4500********1234`,
  },
  {
    name: "BMO",
    rows: ["2026-03-02 -14.50 CORNER", "2026-03-03 60.00"],
    text: `Following data is valid as of 20260310101500 (Year/Month/Day/Hour/Minute/Second)


First Bank Card,Transaction Type,Date Posted, Transaction Amount,Description

'5510290000000000',DEBIT,20260302,-14.5,[PR]CORNER STORE
'5510290000000000',CREDIT,20260303,60.0,[CW]ETRNSFR AD RECVD`,
  },
  {
    name: "Nubank card",
    rows: ["2026-03-02 -45.90", "2026-03-04 -120.00", "2026-03-08 800.00"],
    text: `date,title,amount
2026-03-02,Sabor Caseiro,45.90
2026-03-04,Lojas Aurora - Parcela 1/3,120.00
2026-03-08,Pagamento recebido,-800.00`,
  },
  {
    name: "Chilean bank, whole pesos",
    rows: ["2026-03-02 -12990.00", "2026-03-05 850000.00"],
    text: `Fecha;Descripción;Cargos;Abonos;Saldo
02/03/2026;COMPRA LIDER;12.990;;87.010
05/03/2026;REMUNERACION;;850.000;937.010`,
  },
  {
    name: "USAA, a double minus",
    rows: ["2026-03-16 -20.00", "2026-03-14 1500.00"],
    text: `posted,,3/16/2026,,ZORP OUTFITTERS,Shopping,-20.00
posted,,3/14/2026,,ORBIT LABS,Paycheck,--1500.00`,
  },
  {
    name: "Caixa, a daily balance",
    rows: ["2026-03-02 -20.00 COMPRA"],
    text: `"Conta";"Data_Mov";"Nr_Doc";"Historico";"Valor";"Deb_Cred"
"0001";"20260302";"000123";"COMPRA ELO";"20.00";"D"
"0001";"20260303";"000000";"SALDO DIA";"80.00";"C"`,
  },
  {
    name: "a pending mark before the date",
    rows: ["2026-03-17 -31.07", "2026-03-16 -40.00"],
    text: `Transaction Date,Description,Amount
PENDING - 03/17/2026,GIANT EAGLE,- $31.07
2026-03-16,SHEETZ 0211,- $40.00`,
  },
  {
    name: "a card known by its number, with numbered rows",
    rows: ["2026-03-02 -18.07", "2026-03-05 500.00", "2026-03-06 -112.40"],
    text: `Item #,Card #,Transaction Date,Transaction Amount,Description
1,'5191',20260302,18.07,SHOPPERS DRUG MART
2,'5191',20260305,-500.0,TRSF 567
3,'5191',20260306,112.4,CANADIAN TIRE`,
  },
];
