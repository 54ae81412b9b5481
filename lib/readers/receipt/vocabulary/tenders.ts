/** How a receipt names the ways that it was paid, and where a refund goes. */
import { exactly, phrases } from "@/lib/base/word-list";
import { spellingsOf } from "@/lib/catalog/payment-services";
import { STORED_VALUE } from "./labels";

export const CARD_BRAND = phrases(`
  visa, master ?card, amex, american express, discover, maestro, diners, jcb, (credit|debit|bank) ?card, kreditkarte
  carte (bancaire|bleue), carta di credito, クレジットカード, ${spellingsOf("wallet")}, ${spellingsOf("lender")}
`);

export const WALLET = phrases(`${spellingsOf("wallet")}, ${spellingsOf("personal")}`);

/** A "Birthday card" is none, so the word needs last digits beside it, or "your". */
export const ANY_CARD = new RegExp(
  `${
    phrases(`
      (^|(your|by|to|on|with|per|par|con) )(card|karte|carte|tarjeta|carta|cartão), *card [^a-z0-9]{0,4}[0-9]{4}
      ending (in|with), debit, bank account, lastschrift, girocard, ec-karte
    `).source
  }|[*•x]{2} ?\\d{4}\\b`,
);

/** Labels the figure of the card or credit that is named above it. */
export const TENDER_AMOUNT = exactly("(payment )?amount( paid| charged| applied)?, betrag, montant");

/** Money that a shop or a wallet holds for its customer. */
export const FUNDS = phrases("balance, funds, guthaben, solde, saldo");
/** An invoice and a till call their total this. */
export const ONLY_FUNDS = exactly("[^a-z]{0,6}(total |account |invoice )?(balance|solde|saldo)");

/** A word that the name of a shop's own money tends to have in it. */
export const CREDIT = phrases(`
  cash, rewards?, points, credits?, balance(?! (due|payable|owed|to pay)), funds, wallet, certificates?, bucks, coins, miles, cash ?back
  *guthaben, *punkte, avoir, cagnotte, solde, saldo, puntos, punti, tegoed, ポイント
`);

export const REWARDS = phrases(
  "rewards?, points, miles, cash ?back, punkte, puntos, punti, punten, ポイント",
);
export const OWN_CURRENCY = phrases("[a-z]+ (cash|bucks|dollars|coins|points|rewards|credits?)$");
export const ONLY_A_CREDIT = exactly("e?-?gift ?(card|certificate), store credit");

export const CASH = exactly(
  "cash, cash (paid|tend|tendered|payment), paid (in|by|with) cash, payment method…cash, cash on delivery",
);

export const APPLIED = phrases(
  "applied, used, redeemed, covered, paid (with|by|using), eingelöst, utilisée?s?, 利用",
);

/** Credit that is offered, or put by, or summed up over time. It paid nothing here. */
export const CREDIT_ELSEWHERE = phrases(`
  be (applied|used|redeemed|covered), to your (account|wallet|balance), get, receive, refer*, friends?, future, (this|last) (year|month)
`);
export const TO_THIS_PAYMENT = phrases("(to|of|for|on) this (order|purchase|booking|payment|invoice)");

export const PAID_BY = phrases("paid (in full )?(with|by|using), payment( method)?(?=:| [|]), bezahlt mit");

/** Owed, earned or left over: a figure beside the payments that paid nothing. */
export const NOT_A_TENDER = phrases(`
  due, remaining, outstanding, later, deposit, instal?lments?, payments? [0-9], earn(s|ed|ing)?, saved?, savings?, change, left, next
  (new|current|available|previous) …balance, balance is, (at|on) (the )?(property|hotel|arrival|delivery), net, you('ll| will)
`);

export const SHOP_CREDIT = new RegExp(
  `${STORED_VALUE.source}|${
    phrases(`
      (shop|merchandise|travel|flight|site|app) credits?, e-?credits?, credit (to|on) your ([a-z.]+ )?account, (as|in) (an? )?([a-z]+ )?credits?, your ([a-z.]+ )?(balance|wallet|credits)
      rewards (balance|account), kundenkonto, avoir, bon d'achat, tegoed*
    `).source
  }`,
);

/** What follows says where the money goes. */
export const REFUNDED_TO = phrases(`
  (refund*|credited|issued|added|returned|applied|sent|loaded|back|goes|appear|available)(?= (…)?(to|as|on|onto|in|via|by)(?![a-z]))
  refund (method|type|destination), issued( you)?(?= (an? |your )?…credit), (wir|wurde|wird|betrag)(?= …(erstattet|gutgeschrieben)), rembours*, reembols*
`);

export const REFUND_METHOD = exactly("refund (method|type|destination), refunded to");

/** Beside a fee, these say that the shop keeps it. */
export const DEDUCTED = phrases(
  "less(?! than), minus, deduct*, withheld, restocking, abzüglich, abzgl, abgezogen, déduction, déduits?, moins, menos",
);

export const ORIGINAL_PAYMENT = phrases("original (payment|form|method)");

/** Small print about refunds in general, which says nothing of this one. */
export const POLICY = phrases(`
  if, unless, or, can, could, prefer, choose, refunds, (orders|purchases|items|gifts) (paid|made|bought|purchased), any, next time, falls, wenn, oder
`);
