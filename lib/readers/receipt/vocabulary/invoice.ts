/** What an invoice prints around its two parties. These are matched in folded text. */
import { anyOf } from "@/lib/base/word-list";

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
