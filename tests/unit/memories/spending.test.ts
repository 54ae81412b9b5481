import { expect, test } from "vitest";
import { charge, outcome } from "./ledger";

const counts = (cents: number, text: string) => {
  const [descriptor = "", bankLabel = null] = text.split(" // ");
  return outcome([charge(1, cents, descriptor, { bankLabel })]) !== "";
};

test.each([
  "ONLINE TRANSFER TO SAV XXXXXX1234 REF #IB0X",
  "Transfer to Savings",
  "Online Banking transfer to CHK 4421 Confirmation# 1234",
  "CAPITAL ONE AUTOPAY PYMT",
  "CHASE CREDIT CRD AUTOPAY PPD ID: 4760039224",
  "AMEX EPAYMENT ACH PMT",
  "DISCOVER E-PAYMENT 1234",
  "CITI CARD ONLINE PAYMENT",
  "APPLECARD GSBANK PAYMENT",
  "Payment to Chase card ending in 1234 03/18",
  "CREDIT CARD PAYMENT",
  "VISA CARD PAYMENT",
  "AMAZON STORE CARD PAYMENT SYNCB",
  "TARGET CARD SRVC BILL PAY",
  "BARCLAYCARD // Direct Debit",
  "VANGUARD BUY INVESTMENT",
  "Holiday // Pot transfer",
  "Umbuchung Tagesgeld",
  "Kreditkartenabrechnung 03/2026",
  "VIR INTERNE LIVRET A",
  "Traspaso a cuenta de ahorro",
  "Pagamento de fatura",
  "PAGTO CARTÃO DE CRÉDITO",
  "Sold EUR to GBP",
  "Naar Oranje spaarrekening",
  "Överföring 5521 00 12345",
])("money out is not spending: %s", (text) => expect(counts(10000, text)).toBe(false));

test.each([
  "CARD PAYMENT TO TESCO STORES",
  "Marlowe // Card payment",
  "DEBIT CARD PAYMENT QUILLON",
  "GEICO AUTOPAY",
  "VERIZON WIRELESS PAYMENTS",
  "CHASE MORTGAGE PAYMENT",
  "CHASE STREET DELI // Card payment",
  "Discover Books // ACH_DEBIT",
  "Online transfer to Oakview Apartments rent",
  "AIRPORT TRANSFERS LISBOA",
  "PAYPAL INST XFER SPOTIFY",
  "PAYPAL INST XFER",
  "Zelle payment to Ana Ruiz",
  "ATM WITHDRAWAL 001234",
  "MONTHLY SERVICE FEE",
  "WIRE TRANSFER FEE",
  "INTEREST CHARGE ON PURCHASES",
  "Stadtwerke Ulm // ONLINE-UEBERWEISUNG",
  "Überweisung Miete März",
  "Erika Muster // Outgoing Transfer",
  "SAVINGS MART 0012",
])("money out is spending: %s", (text) => expect(counts(10000, text)).toBe(true));

test.each([
  "ACME CORP PAYROLL PPD ID: 123",
  "ACME CORP",
  "AMAZON.COM SERVICES DIRECT DEP",
  "STARBUCKS CORP // ACH_CREDIT",
  "Gehalt März",
  "Nomina recibida",
  "Payment Thank You-Mobile // Payment",
  "AUTOMATIC PAYMENT - THANK",
  "ONLINE PAYMENT",
  "INTEREST PAYMENT",
  "IRS TREAS 310 TAX REF",
  "CASHBACK BONUS REDEMPTION",
  "MOBILE DEPOSIT : REF NUMBER :0001",
  "VENMO CASHOUT",
  "PAYPAL TRANSFER",
  "Zelle payment from Ana Ruiz",
  "Transfer from Savings",
])("money in is not a refund: %s", (text) => expect(counts(-10000, text)).toBe(false));

test.each([
  "AMZN Mktp US",
  "AMAZON MKTPLACE PMTS // Payments and Credits",
  "Quillon // Return",
  "REFUND QUILLON",
  "SQ *QUILLON",
  "PAYPAL *QUILLON",
  "QUILLON #12 DENVER CO",
  "Erstattung Quillon",
  "LATE FEE REVERSAL",
])("money in is a refund: %s", (text) => expect(counts(-10000, text)).toBe(true));
