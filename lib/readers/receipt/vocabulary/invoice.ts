/** What an invoice prints around its two parties. These are matched in folded text. */
import { anyOf, phrases } from "@/lib/base/word-list";

export const ADDRESSEE_LABEL = new RegExp(
  String.raw`^${anyOf(`
    (bill|ship|sold|deliver|invoice)(e?d)? to( address)?, (billing|shipping|delivery|invoice) address, attn, attention, t.a.v, z.hd
    (rechnungs|liefer)(adresse|anschrift), (factuur|aflever|bezorg)adres, adresse de (facturation|livraison), facture a, facturar a
  `)}(?!\p{L})`,
  "u",
);

export const ISSUER_LABEL = new RegExp(
  String.raw`(?<!\p{L})${anyOf(`
    sold by, issued by, payable to, verkauft von, vendu par, verkocht door, vendido por, venduto da
    titulaire du compte, kontoinhaber, zahlungsempfanger, ten name van, beneficiary
  `)}(?!\p{L})`,
  "u",
);

/** What the law has a company say of itself. A VAT number is not among it, since the customer's is printed too. */
export const IMPRINT = new RegExp(
  String.raw`(?<!\p{L})${anyOf(`
    registered (office|in), company (no|number|reg), kvk, handelsregister, hrb, amtsgericht, geschaftsfuhrer, sitz der gesellschaft
    siege social, au capital, rcs, registro mercantil, sede legale
  `)}(?!\p{L})`,
  "u",
);

/** Who an invoice went to follows. The reader's own is said to have gone to them, or to an address. */
export const SENT_TO_ANOTHER = phrases(
  "invoice( #?[a-z-]{0,8}[0-9][a-z0-9-]{0,20})?( is| was| has been)?( successfully)? (sent|e-?mailed|on its way) to(?! (you|your|the|this|[^ ]+@))",
);

/** Before a verb whose subject is the reader, or whoever acts for them. */
const NOT_BY_READER = String.raw`(?<!\b(you|we|autopay|having)('ve)?( (have|haven't|has|not|yet|just|now|already|[a-z]{3,15}ly)){0,3} )`;

/** Someone other than the reader paid, or is yet to, and the reader gets the money. */
export const PAID_BY_ANOTHER = phrases(`
  has (now |just )?paid (the )?invoice, ${NOT_BY_READER}(paid your |made a payment …)invoice
  (let you know|notify you|e-?mail you) (when|once) (it's|it is|they) (been )?(paid|pay|viewed)
  (funds|money)(?<!refund[^.]{0,60}) (will|should) (arrive|be|be deposited) in(to)? your (bank|account)
`);

export const FROM_LABEL = /^(?:from|bill from|issued by|von|de)(?::| \|) /;
