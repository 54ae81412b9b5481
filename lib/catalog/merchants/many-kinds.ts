import { wordSet } from "@/lib/base/word-list";
import { PAYMENT_SERVICES } from "@/lib/catalog/payment-services";
import { merchantFromName } from "./merchant";
import { MARKETPLACES } from "./processors";

/** Filed under their main trade, though a trolley there may hold a television or a coat. */
const SUPERCENTRES =
  wordSet(`Meijer, Fred Meyer, Tesco, Asda, Sainsbury's, Carrefour, Auchan, Leclerc, Kaufland, Prisma
  Soriana, Real Canadian Superstore, Bilka, Globus, Marktkauf, Hipercor, Alcampo, Cora, Instacart, Shipt`);

/** A marketplace, a department store, a supercentre, or a payment service that hides the shop. */
export function sellsManyKinds(merchantName: string): boolean {
  const { name, likelyCategory } = merchantFromName(merchantName);
  const isService = PAYMENT_SERVICES.some((service) => service.name === name);
  return likelyCategory === "shopping" || isService || MARKETPLACES.has(name) || SUPERCENTRES.has(name);
}
