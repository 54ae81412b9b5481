import { phrases } from "@/lib/base/word-list";
import type { Cadence } from "@/lib/catalog/terms";

export const RETURN_BY =
  phrases(`returns? (it |them |items? )?(by|until|through|before), return (window|period) (closes|ends)
  (eligible for returns?|returnable|returns accepted)…(until|through|by), last day to return, return deadline
  (rückgabe|zurückgeben|rücksendung)…bis, retours?…(jusqu'au|avant le), devol*…hasta, reso…entro il, retourneren…tot`);

export const RETURNING =
  phrases(`return*, send (it|them) back, change your mind, right to cancel, cancel this order, withdraw*
  rückgabe*, zurückgeben, rücksend*, widerruf*, retour*, rétractation, changer d'avis, devol*, desistimiento, reso, recesso, bedenktijd`);

/** These speak of returns, and of some other time than the window. */
export const NOT_A_WINDOW =
  phrases(`(?<!for a (full )?)refund*…within, business, working, werktag*, ouvr*, process*, credited, label, drop off, once we
  flight, check-in, arrival, pick-?up, rental`);

export const FINAL_SALE = phrases(
  "^final sale, all sales (are )?final, this (item|order) is (final sale|non-?returnable|not returnable)",
);

export const MONEY_COMING =
  phrases(`refund*, credit*, appear*, show*, allow, processed, erstatt*, gutschrift, gutgeschrieben, rembours*
  reembols*, rimbors*, terugbetal*, teruggestort`);

export const WORKING_DAYS = phrases(
  "business, working, banking, werktag*, arbeitstag*, ouvr*, habiles, laborables, lavorativi, werkdag*",
);

export const DELIVERED =
  phrases(`^delivered, (was|were|been|is|package|parcel|order) delivered, has arrived, ^zugestellt
  (wurde|wurden)…(zugestellt|geliefert), a été livrée?, ^livré, (ha sido|fue) entregado, ^entregado, ^consegnato, is…bezorgd`);

export const TRIAL_ENDS =
  phrases(`your…trial…(ends|will end|is ending|expires|will expire|runs (until|through)|is (active|good) (until|through))
  trial (period )?(ends|end date|ending), free (until|through), (subscription|membership|plan) will (automatically )?(start|begin)
  (testphase|probeabo*|testzeitraum|probemonat)…endet, essai…(prend fin|se termine|prendra fin), prueba…(termina|finaliza)
  prova…(termina|scade), proefperiode…(eindigt|loopt af)`);

export const A_TRIAL = phrases(
  "trial, testphase, probeabo*, probemonat, essai gratuit, prueba gratuita, prova gratuita, proefperiode",
);

export const RENEWS =
  phrases(`(will|to) (automatically |auto-?)?renew*, (auto-?)?renews, will be (automatically )?renewed, renewal date
  next (billing|payment|charge|renewal), (will|'ll) be (automatically )?(charged|billed), first (payment|charge)
  verlängert sich, nächste (abbuchung|zahlung), sera…renouvelée?, se renovará, si rinnoverà, wordt…verlengd`);

export const A_PLAN =
  phrases(`subscription, membership, plan, domain, premium, auto-?renew*, renew*, until cancell?ed, abo*
  mitgliedschaft, suscripción, abbonamento, lidmaatschap`);

/** On a receipt, these are in the names of ordinary goods, warranties and hotel rates. */
export const NO_PLAN = new RegExp(
  phrases("premium, (protection|care|warranty|payment|instal?lment|rate|floor) plan").source,
  "g",
);

/** Nothing is charged unless the user acts first. */
export const NO_CHARGE_COMING =
  phrases(`start (your|a)…trial, (try|get) (it|…) free, claim your, redeem (now|your|offer), offer (ends|expires), upgrade…to (keep|continue)
  add a (payment|card|credit card), no (credit )?card (is )?(required|on file|needed), jetzt (kostenlos|gratis) testen`);

export const AN_OFFER = phrases(
  "try, join, upgrade, switch to, sign up, subscribe (now|to|today), become a, get (a|free|unlimited)",
);

export const PLAN_ENDED =
  phrases(`(subscription|membership|plan|trial|auto-?renew*) (has been|was|is now|is) (cancell?ed|turned off)
  (subscription|membership|trial) has (ended|expired), will not (be |automatically |auto-?)?renew*, you('ve| have) cancell?ed your
  we('ve| have) cancell?ed your…(subscription|membership|plan|trial)
  (abo*|mitgliedschaft)…gekündigt, abonnement…résilié`);

/** A subject that does not say what was cancelled. */
export const FAREWELL = phrases("cancell?ation confirm*, sorry to see you go");

export const BEFORE_A_PRICE = phrases(
  "charged?, billed, bill, renew*, price, then, for, at, pay, total, amount, preis, für, prix, precio",
);

export const CADENCE_WORDS: [Cadence, RegExp][] = [
  [
    "year",
    phrases(`/ ?(year|yr), (per|a|each|every|one|1) year, yearly, annual*, 12 months, jährlich*, (pro|im) jahr, jahres*
    par an, annuel*, al año, anual, all'anno, per jaar`),
  ],
  ["quarter", phrases("quarterly, every (3|three) months, vierteljährlich*, trimestr*")],
  [
    "month",
    phrases(`/ ?(month|mo), (per|a|each|every) month, monthly, monatlich*, (pro|im) monat, par mois, mensuel*, al mes, mensual
    al mese, per maand`),
  ],
  ["week", phrases("/ ?(week|wk), (per|a|each|every) week, weekly, wöchentlich*, par semaine")],
];

export const PLAN_NEWS = phrases(
  "renew*, verläng*, renouvel*, (subscription|membership|plan)…(cancell?ed|ended|starts), welcome back, restart*, reactivat*, cancell?ed your…(subscription|membership|plan)",
);
