import type { Export } from "./export";

export const EUROPE: Export[] = [
  {
    name: "Wise statement",
    currency: "EUR",
    rows: ["2026-03-04 -18.40 Harbour", "2026-03-02 200.00"],
    text: `"TransferWise ID",Date,Amount,Currency,Description,"Payment Reference","Running Balance","Exchange From","Exchange To","Exchange Rate","Payer Name","Payee Name","Payee Account Number",Merchant,"Total fees"
CARD-1,04-03-2026,-18.40,EUR,"Card transaction of 20.00 USD issued by Harbour Books",,181.60,EUR,USD,1.09,,,,"Harbour Books",0.09
TRANSFER-2,02-03-2026,200.00,EUR,"Received money from Ada",,200.00,,,,Ada,,,,0.00`,
  },
  {
    name: "Wise history",
    currency: "GBP",
    rows: ["2026-03-04 -15.70 Harbour", "2026-03-02 200.00 Bo Lind"],
    text: `ID,Status,Direction,"Created on","Finished on","Source fee amount","Source fee currency","Target fee amount","Target fee currency","Source name","Source amount (after fees)","Source currency","Target name","Target amount (after fees)","Target currency","Exchange rate",Reference
CARD-1,COMPLETED,OUT,"2026-03-04 10:00:00","2026-03-04 10:00:00",0.07,GBP,,,"Ada Park",15.70,GBP,"Harbour Books",20.00,USD,1.27,
TRANSFER-2,COMPLETED,IN,"2026-03-02 09:00:00","2026-03-02 09:01:00",,,,,"Bo Lind",200.0,GBP,"Ada Park",200.0,GBP,1.0,`,
  },
  {
    name: "Starling",
    currency: "GBP",
    rows: ["2026-03-02 -3.10 Pret", "2026-03-05 50.00"],
    text: `Date,Counter Party,Reference,Type,Amount (GBP),Balance (GBP),Spending Category,Notes
,Opening Balance,,,,100.00,,
02/03/2026,Pret,PRET LONDON GBR,CONTACTLESS,-3.10,96.90,EATING_OUT,
05/03/2026,Bo Lind,Dinner,FASTER PAYMENT,50.00,146.90,INCOME,`,
  },
  {
    name: "Barclays",
    rows: ["2026-03-09 -27.00 RIVERSIDE", "2026-03-06 1500.00"],
    text: `Number,Date,Account,Amount,Subcategory,Memo
,09/03/2026,20-00-00 12345678,-27.00,PAYMENT,RIVERSIDE GYM         ON 07 MAR          BCC
0,06/03/2026,20-00-00 12345678,1500.00,DIRECTDEP,ORBIT LTD             SALARY BGC`,
  },
  {
    name: "HSBC, no header",
    rows: ["2026-03-23 -1050.00 HOMELET", "2026-03-20 2200.00"],
    text: `23/03/2026,HOMELET RENT SO,"-1,050.00"
20/03/2026,ORBIT LTD CR,"2,200.00"`,
  },
  {
    name: "Lloyds",
    rows: ["2026-03-04 -12.30 GREENGROCER", "2026-03-02 20.00"],
    text: `Transaction Date,Transaction Type,Sort Code,Account Number,Transaction Description,Debit Amount,Credit Amount,Balance
04/03/2026,DEB,'30-00-00,12345678,GREENGROCER CD 1234,12.30,,107.70
02/03/2026,FPI,'30-00-00,12345678,B LIND,,20.00,120.00`,
  },
  {
    name: "NatWest",
    rows: ["2026-03-16 -9.00 CINEMA", "2026-03-17 35.00"],
    text: `
Date, Type, Description, Value, Balance, Account Name, Account Number

16/03/2026,POS,"'1234 14MAR26 , CINEMA , LEEDS GB",-9.00,91.00,"'PARK A","'600000-12345678",
17/03/2026,BAC,"'B LIND",35.00,126.00,"'PARK A","'600000-12345678",`,
  },
  {
    name: "DKB",
    currency: "EUR",
    rows: ["2026-03-05 -23.4 REWE", "2026-03-02 2400 Orbit"],
    text: `"Girokonto";"DE02120300000000202051"
""
"Kontostand vom 06.03.2026:";"2.376,60 €"
""
"Buchungsdatum";"Wertstellung";"Status";"Zahlungspflichtige*r";"Zahlungsempfänger*in";"Verwendungszweck";"Umsatztyp";"IBAN";"Betrag (€)";"Gläubiger-ID";"Mandatsreferenz";"Kundenreferenz"
"05.03.26";"05.03.26";"Gebucht";"ISSUER";"REWE Markt";"VISA Debitkartenumsatz";"Ausgang";"DE96";"-23,4";"";"";"4860"
"02.03.26";"02.03.26";"Gebucht";"Orbit GmbH";"Ada Park";"Gehalt";"Eingang";"DE11";"2.400";"";"";""`,
  },
  {
    name: "Comdirect, two tables",
    encoding: "latin1",
    currency: "EUR",
    rows: ["2026-03-03 -3.20 BAECKER", "2026-03-03 -49.90 Stadtwerke", "2026-03-01 -12.00 KINO"],
    text: `;
"Umsätze Girokonto";"Zeitraum: 30 Tage";
"Neuer Kontostand";"950,10 EUR";

"Buchungstag";"Wertstellung (Valuta)";"Vorgang";"Buchungstext";"Umsatz in EUR";
"offen";"--";"Kartenverfügung";"Kto/IBAN: Buchungstext: BAECKER";"-3,20";
"03.03.2026";"03.03.2026";"Lastschrift / Belastung";"Auftraggeber: Stadtwerke Buchungstext: Strom";"-49,90";

"Alter Kontostand";"1.000,00 EUR";

"Umsätze Visa-Karte";"Zeitraum: 30 Tage";
"Buchungstag";"Umsatztag";"Vorgang";"Referenz";"Buchungstext";"Umsatz in EUR";
"02.03.2026";"01.03.2026";"Visa-Umsatz";"1234567";" KINO AM PARK ";"-12,00";`,
  },
  {
    name: "Deutsche Bank",
    encoding: "latin1",
    currency: "EUR",
    rows: ["2026-03-02 -19.99 Telefon", "2026-03-04 80.00"],
    text: `Umsätze Konto (00);;;Kundennummer: 100 1234567
01.03.2026 - 05.03.2026
Letzter Kontostand;;;;500,00;EUR
Buchungstag;Wert;Umsatzart;Begünstigter / Auftraggeber;Verwendungszweck;IBAN;BIC;Kundenreferenz;Betrag;Anzahl der Schecks;Soll;Haben;Währung
02.03.2026;02.03.2026;"SEPA-Lastschrift";Telefon AG;Rechnung 3;DE1;X;;;;-19,99;;EUR
04.03.2026;04.03.2026;"SEPA-Gutschrift";Bo Lind;Danke;DE2;Y;;;;;80,00;EUR
Kontostand;05.03.2026;;;560,01;EUR`,
  },
  {
    name: "Rabobank",
    currency: "EUR",
    rows: ["2026-03-02 -7.45 Jumbo", "2026-03-03 25.00"],
    text: `"IBAN/BBAN","Munt","BIC","Volgnr","Datum","Rentedatum","Bedrag","Saldo na trn","Tegenrekening IBAN/BBAN","Naam tegenpartij","Code","Omschrijving-1","Oorspr bedrag","Oorspr munt","Koers"
"NL00RABO0123456789","EUR","RABONL2U","000000000000001","2026-03-02","2026-03-02","-7,45","+92,55","","Jumbo Utrecht","bc","Betaalautomaat 12:01","","",""
"NL00RABO0123456789","EUR","RABONL2U","000000000000002","2026-03-03","2026-03-03","+25,00","+117,55","NL11","B Lind","cb","Etentje","","",""`,
  },
  {
    name: "ABN AMRO, no header",
    currency: "EUR",
    rows: ["2026-03-02 -12.50 Hema", "2026-03-03 -4.00"],
    text: `123456789\tEUR\t20260302\t500,00\t487,50\t20260302\t-12,50\tBEA, Betaalpas Hema Delft,PAS123
123456789\tEUR\t20260303\t487,50\t483,50\t20260303\t-4,00\tBEA, Betaalpas Kiosk,PAS123`,
  },
  {
    name: "BNP Paribas, no header",
    rows: ["2026-03-02 -34.20 MONOPRIX", "2026-03-05 1800.00"],
    text: `"Compte de chèques";"Compte de chèques";****1234;06/03/2026;;2 765,80
02/03/2026;PAIEMENT CB;FACTURE CARTE;FACTURE CARTE DU 280226 MONOPRIX;-34,20
05/03/2026;VIREMENT;VIR RECU;VIR SEPA RECU /DE ORBIT SALAIRE;1 800,00`,
  },
  {
    name: "Boursorama",
    rows: ["2026-03-04 -16.90 PICARD", "2026-03-02 1250.00"],
    text: `dateOp;dateVal;label;category;categoryParent;supplierFound;amount;comment;accountNum;accountLabel;accountbalance
2026-03-04;2026-03-04;"CARTE 03/03/26 PICARD CB*1234";"Alimentation";"Vie quotidienne";picard;-16,90;;00040123456;BoursoBank;1233.1
2026-03-02;2026-03-02;"VIR ORBIT";"Virements reçus";"Virements";;"1 250,00";;00040123456;BoursoBank;1233.1`,
  },
  {
    name: "Crédit Agricole",
    encoding: "latin1",
    currency: "EUR",
    rows: ["2026-03-04 -8.60 BOULANGERIE", "2026-03-02 30.00"],
    text: `Téléchargement du 06/03/2026;

Solde au 06/03/2026 521,40 EUR

Date;Libellé;Débit euros;Crédit euros;
04/03/2026;"PAIEMENT PAR CARTE
X1234 BOULANGERIE 03/03

";8,60;;
02/03/2026;"VIREMENT EN VOTRE FAVEUR
LIND";;30,00;`,
  },
  {
    name: "Intesa",
    currency: "EUR",
    rows: ["2026-03-03 -42.15 Esselunga", "2026-03-01 1600.00"],
    text: `Data;Operazione;Dettagli;Conto o carta;Contabilizzazione;Categoria;Valuta;Importo
03/03/2026;Esselunga;Pagamento POS;Conto 1000/0001;CONTABILIZZATO;Generi alimentari;EUR;-42,15
01/03/2026;Stipendio;Bonifico Orbit;Conto 1000/0001;CONTABILIZZATO;Stipendi;EUR;1.600,00`,
  },
  {
    name: "Fineco",
    rows: ["2026-03-03 -20.00 Libreria", "2026-03-05 15.50"],
    text: `Data Operazione;Data Valuta;Entrate;Uscite;Descrizione;Descrizione Completa
03/03/2026;03/03/2026;;-20;Pagamento Visa Debit;Libreria Centrale Milano
05/03/2026;05/03/2026;15,5;;Bonifico SEPA;Ord: Bo Lind`,
  },
  {
    name: "BBVA",
    currency: "EUR",
    rows: ["2026-03-03 -56.32 Mercadona", "2026-03-01 900.00"],
    text: `;Últimos movimientos
;Fecha de generación del informe: 06/03/2026

;F.Valor;Fecha;Concepto;Movimiento;Importe;Divisa;Disponible;Divisa;Observaciones
;02/03/2026;03/03/2026;Mercadona;Pago con tarjeta;-56,32;EUR;843,68;EUR;
;01/03/2026;01/03/2026;Transferencia recibida;Orbit;900;EUR;900;EUR;`,
  },
  {
    name: "mBank",
    encoding: "windows-1250",
    currency: "PLN",
    rows: ["2026-03-02 -21.37 ŻABKA", "2026-03-03 1200.00"],
    text: `mBank S.A. Bankowość Detaliczna;
#Za okres:;
01.03.2026;31.03.2026;
#Waluta;
PLN;
#Saldo początkowe;100,00 PLN;

#Data operacji;#Data księgowania;#Opis operacji;#Tytuł;#Nadawca/Odbiorca;#Numer konta;#Kwota;#Saldo po operacji;
2026-03-02;2026-03-02;ZAKUP PRZY UŻYCIU KARTY;"ŻABKA Z1 /ŁÓDŹ";"  ";'';-21,37;78,63;
2026-03-03;2026-03-03;PRZELEW PRZYCHODZĄCY;"WYPŁATA";"ORBIT";'11';1 200,00;1 278,63;

;;;;;;#Saldo końcowe;1 278,63 PLN;`,
  },
  {
    name: "DNB Norway",
    rows: ["2026-03-02 -189.90 Kiwi", "2026-03-04 500.00"],
    text: `"Dato";"Forklaring";"Rentedato";"Ut fra konto";"Inn på konto"
"02.03.2026";"Varekjøp Kiwi 505";"02.03.2026";189.9;""
"04.03.2026";"Overføring Bo";"04.03.2026";"";500`,
  },
  {
    name: "Swedbank",
    encoding: "latin1",
    currency: "SEK",
    rows: ["2026-03-01 -95.00 ICA", "2026-03-03 250.00"],
    text: `* Transaktioner Period 2026-03-01–2026-03-05 Skapad 2026-03-06 10:00 CET
Radnummer,Clearingnummer,Kontonummer,Produkt,Valuta,Bokföringsdag,Transaktionsdag,Valutadag,Referens,Beskrivning,Belopp,Bokfört saldo
1,81059,1234567890,"Privatkonto",SEK,2026-03-02,2026-03-01,2026-03-02,"ICA NARA","ICA NARA",-95.00,905.00
2,81059,1234567890,"Privatkonto",SEK,2026-03-03,2026-03-03,2026-03-03,"Swish","Swish mottagen",250.00,1155.00`,
  },
  {
    name: "Swedbank Baltics, with balance rows",
    currency: "EUR",
    rows: ["2026-03-02 -6.20 RIMI", "2026-03-03 10.00"],
    text: `"Client account";"Row type";"Date";"Beneficiary/Payer";"Details";"Amount";"Currency";"Debit/Credit";"Transfer reference";
"EE001234";"10";"01.03.2026";"";"Opening balance";"50,00";"EUR";"K";"";
"EE001234";"20";"02.03.2026";"RIMI";"Card 1234";"6,20";"EUR";"D";"20260302001";
"EE001234";"20";"03.03.2026";"BO LIND";"Lunch";"10,00";"EUR";"K";"20260303001";
"EE001234";"82";"31.03.2026";"";"Turnover";"6,20";"EUR";"D";"";
"EE001234";"86";"31.03.2026";"";"closing balance";"53,80";"EUR";"K";"";`,
  },
  {
    name: "Fio",
    currency: "CZK",
    rows: ["2026-03-02 -349.00 Albert", "2026-03-03 1000.00"],
    text: `"ID pohybu";"Datum";"Objem";"Měna";"Protiúčet";"Název protiúčtu";"Zpráva pro příjemce";"Typ"
"26001";"02.03.2026";"-349";"CZK";"";"";"Nákup: Albert, Praha";"Platba kartou"
"26002";"03.03.2026";"1000";"CZK";"123";"Bo Lind";"";"Bezhotovostní příjem"`,
  },
  {
    name: "Tinkoff",
    encoding: "windows-1251",
    currency: "RUB",
    rows: ["2026-03-02 -540.00 Пятёрочка"],
    text: `"Дата операции";"Дата платежа";"Номер карты";"Статус";"Сумма операции";"Валюта операции";"Сумма платежа";"Валюта платежа";"Категория";"Описание"
"02.03.2026 12:00:01";"02.03.2026";"*1234";"OK";"-540,00";"RUB";"-540,00";"RUB";"Супермаркеты";"Пятёрочка"
"03.03.2026 13:00:01";"";"*1234";"FAILED";"-99,00";"RUB";"-99,00";"RUB";"Сервис";"Подписка"`,
  },
  {
    name: "Swisscard",
    currency: "CHF",
    rows: ["2026-03-02 -18.50", "2026-03-05 400.00"],
    text: `Transaction date,Description,Card number,Currency,Amount,Debit/Credit,Status,Category
02.03.2026,"COOP-1234, BERN",3776 60**** *1234,CHF,18.50,Debit,Posted,Groceries
05.03.2026,"YOUR PAYMENT",3776 60**** *1234,CHF,-400.00,Credit,Posted,Payment`,
  },
  {
    name: "Amex Germany",
    rows: ["2026-03-02 -24.00", "2026-03-14 300.00"],
    text: `Datum,Beschreibung,Betrag
02/03/2026,BLUMEN HOLM BERLIN,"24,00"
14/03/2026,ZAHLUNG ERHALTEN. BESTEN DANK.,"-300,00"`,
  },
  {
    name: "Barclaycard, signed sides without a header",
    rows: ["2026-03-16 -20.00", "2026-03-14 100.00"],
    text: `16 Mar 26,"Zorp Outfitters, London",Visa,Shopping,,20.00
14 Mar 26,Payment By Direct Debit,n/a,,-100.00,`,
  },
  {
    name: "ASN, no header",
    currency: "EUR",
    rows: ["2026-03-02 -20.00 Etentje", "2026-03-03 -5.50 Kiosk"],
    text: `02-03-2026,NL00ASNB0123456789,EUR,100.00,EUR,-20.00,02-03-2026,2754,Etentje,12
03-03-2026,NL00ASNB0123456789,EUR,80.00,EUR,-5.50,03-03-2026,7913,Kiosk,12`,
  },
  {
    name: "LCL, a bare closing balance",
    rows: ["2026-03-02 -20.50 MONOPRIX", "2026-03-03 900.00"],
    text: `02/03/2026;-20,5;Carte;;CB MONOPRIX 01/03/26;;0;Divers
03/03/2026;900;Virement;;VIR ORBIT SALAIRE;;0;Divers
06/03/2026;979,5;;01234 056789A`,
  },
  {
    name: "Crypto.com card",
    currency: "EUR",
    rows: ["2026-03-03 -11.70 Tesco"],
    text: `Timestamp (UTC),Transaction Description,Currency,Amount,Native Currency,Native Amount,Native Amount (in USD)
2026-03-03 10:00:00,Tesco,GBP,-10.0,EUR,-11.7,-12.7`,
  },
  {
    name: "a card with the price abroad beside its debits",
    currency: "CHF",
    rows: ["2026-03-02 -34.55", "2026-03-04 -116.54"],
    text: `Purchase date;Booking text;Amount;Original currency;Currency;Debit;Credit;Booked
02.03.2026;Coop;34.55;CHF;CHF;34.55;;03.03.2026
04.03.2026;Hotel Adler;120.00;EUR;CHF;116.54;;05.03.2026
07.03.2026;SBB;8.80;CHF;;;;`,
  },
  {
    name: "the currency beside the account's number",
    currency: "EUR",
    rows: ["2026-03-16 -23.18"],
    text: `Conta;0123456789 - EUR - Conta à ordem
Data mov.;Descrição;Débito;Crédito
16-03-2026;COMPRA PINGO DOCE;23,18;`,
  },
  {
    name: "daily turnover, and a description over two rows",
    rows: ["2026-03-02 -45.20 POS MEGA IMAGE"],
    text: `Data,Descriere,Debit,Credit
2026-03-02,Plata la POS,45.20,
,MEGA IMAGE,,
2026-03-02,RULAJ ZI,45.20,0.00`,
  },
  {
    name: "a date on each day's first row only",
    rows: ["2026-03-02 -12.40", "2026-03-02 -31.00", "2026-03-02 1500.00"],
    text: `Date,Details,Paid out,Paid in,Balance
02 Mar 2026,TESCO,12.40,,
,THAMES WATER,31.00,,
,ORBIT LTD,,1500.00,2456.60`,
  },
  {
    name: "Polish under ASCII headings, and a description past the header",
    encoding: "windows-1250",
    rows: ["2026-03-16 -23.18 Opłata 7423 Adres: BIEDRONKA"],
    text: `Data operacji,Kwota,Opis transakcji,""
2026-03-16,-23.18,Opłata 7423,Adres: BIEDRONKA`,
  },
  {
    name: "a dash before the time",
    rows: ["2026-03-16 -1245.50"],
    text: "Tarih/Saat;Tutar;Açıklama\n16/03/2026-12:10:11;-1.245,50;MIGROS",
  },
];
