/** How a later mail about an order says what it is for. */
import { phrases } from "@/lib/base/word-list";
import { spellingsOf } from "@/lib/catalog/payment-services";

export const RETURN_BEGUN = phrases(`
  (your|the) (prepaid |free )?returns? (shipping |mailing )?(label|code|slip|qr code), print (out )?(the|your) …label, your label for
  return (request|authori[sz]ation|is (approved|confirmed|booked)|has been (approved|accepted|created|registered|booked|submitted)), rma (#|no|number)
  collect your return, send back (your|the), (drop off|ship|post|mail) (your|the) (return|items?|package|parcel) (by|before|within), return (it|the items?|your items?) by
  (rücksende|retouren)(etikett|schein|label), étiquette de retour, etiqueta de devolución, etichetta di reso, retourlabel
`);

/** Every parcel has this label, whether or not anything goes back. */
export const ENCLOSED = phrases("(in|inside|with) (the|your|every) (box|parcel|package|order), enclosed");

/** In a subject the bare word is enough, unless it is a journey's or a tax form's. */
export const ABOUT_A_RETURN = phrases(`
  (your|a|to|item|order) (return|exchange)(?! (flight|ticket|trip|journey|fare|to|of the)), ^returns? (?!flight|ticket|trip|journey|fare)[a-z#]+, drop-?off (receipt|confirm*)
  rücksendung, rückgabe, retoure, umtausch, (votre|ton|de) retour, devolución, devolução, (tuo|di) reso, retourzending, (je|uw) retour, din retur, 返品
`);

export const REFUND_TO_COME = phrases(`
  (estimated|expected) refund, refund …(once|when|after) (we|it|the|your), (will|'ll) (issue|process) your refund, voraussichtliche erstattung
`);

/** Only a reminder opens with these. */
export const REMINDS = phrases(`
  (a|friendly|quick|gentle) reminder (that|about|of|to), (is|are) due (in [0-9]+ days?|today|tomorrow|soon), not yet (received|been) (your )?(payment|paid), (still|remains) (open|unpaid|outstanding|waiting)
  (is|are|starts?|begins?) (tomorrow|next week|in [0-9]+ days?), see you tomorrow, tomorrow's (show|event|flight|trip|game|appointment), [0-9]+ (days?|weeks?) (to go|until|away)
  (don't|do not) forget (to (pick up|collect) )?your (order|booking|reservation|appointment), is (coming up|almost here|(just )?around the corner)
  (beginnt|startet) (morgen|in [0-9]+ tagen), (nur )?noch [0-9]+ tage bis
`);

/** Confirmations say these too, but not as their subject. */
export const ANTICIPATION = phrases(`
  get ready for, (prepare|getting ready|ready) for your, look(ing)? forward to (seeing|welcoming), see you (soon|on|in|next), before (you|your) (go|fly|travel|arrive|trip|stay|visit)
  waiting for you, bald geht's los, préparez votre, prepara tu
`);

/** A subject that tells the time is about something that was bought before, or is yet to be. */
export const LOOKS_AHEAD = phrases(`
  ^today, tonight, tomorrow, soon, still, (next|this) (week|weekend), in [0-9]+ (days?|hours?|weeks?), is due, time (to|for), heads up, on hold, last (day|call)
  (a )?changes? (to|in) your, (schedule|time|gate|venue) change, morgen, bald, demain, bientôt, mañana, domani, amanhã
  in [0-9]+ (tagen|giorni), dans [0-9]+ jours, en [0-9]+ días, approche, se acerca
`);

/** The money is yet to be taken. A confirmation may say so too, but also that it is one. */
export const CHARGE_TO_COME = phrases(`
  (will|'ll) (be )?(attempt to |automatically )?(charged?|processed|debited|billed|taken|collected|withdrawn|renew(ed)?) …on, (make|last day for) changes (by|until|before)
  (is not|isn't) a (ticket|booking|confirmation|bill)
`);

/** A sentence that speaks to the reader. */
export const REMARK =
  /^(?=.*\b(?:you|your|we|our|please|ihre?|deine?|wir|bitte|vous|votre|nous)\b)(?:[^ |]+ ){4,}[^ |]*[.!]$/;
export const ACKNOWLEDGES = phrases(
  "thanks?, enjoy, congrat*, welcome, (is|are) (booked|confirmed), all set, danke?, bestätig*, merci, confirmée?",
);

/** What a changed booking had cost. */
export const PAID_BEFORE = phrases(`
  (original|previous|old|exchanged) (fare|tickets?|booking|flight), (already|previously) paid, paid (previously|before|so far)
  bereits (bezahlt|gezahlt), (ursprünglicher|bisheriger|alter) *preis, déjà (payé|réglé), ya pagado, già pagato, reeds betaald
`);

export const NUMBERED_INSTALMENT = phrases(
  "(payment|instal?lment|rate|cuota|parcela|rata|échéance|termijn) #?[0-9]{1,2} (of|von|de|di|sur|van) [0-9]{1,2}",
);
export const PAYMENT_PLAN = phrases(`
  instal?lments?, pay in [0-9], (payment|pay later) plan, loan, ratenzahlung, ratenkauf, mensualités?, cuotas?, ${spellingsOf("lender")}
`);
export const LEFT_TO_PAY = phrases(`
  remaining, outstanding, left to pay, restbetrag, offener betrag, reste à payer, restant, pendiente, residuo
`);

/** What a shop writes about once a thing is bought. */
export const AFTERCARE = phrases(`
  warranty, (product|device) regist*, (register|protect) your, (payment|instal?lment) schedule, garantie, garantía, garanzia, produktregistrierung
  (itinerary|flight|schedule) (has )?changed
`);

export const FINAL_BILL = phrases(`
  final (total|amount|bill|receipt|charge|order total), (updated|adjusted|revised|new|original) (order )?total, (weight|price) adjust*, adjusted for weight
  unavailable, out of stock, sold out, (^|(was|were|items?) )not available, (were|was|been) (substituted|replaced|removed), substituted (with|for|items?), (weren't|were not|not been) charged for
  (couldn't|could not|unable to) (find|supply|pick), items? (was|were|is|are) missing
  nicht (lieferbar|verfügbar), ersatzartikel, indisponibles?, no disponibles?
`);

export const NEW_TOTAL = phrases("(updated|adjusted|revised|new) (order )?total");

/** Leads up to the sum that an order was confirmed at. */
export const EARLIER_TOTAL = phrases(`
  (original|previous|initial|estimated) (order )?total, (was|were|we) (temporarily |pre-?)?authori[sz]ed
`);

export const HANDED_OVER = phrases(`
  (been|was|were|order) (picked up|collected|delivered), thanks?( you)? for (picking up|collecting), (pick ?up|delivery) (is )?complete*
`);

/** One parcel's total is not the order's. */
export const PARCEL_SENT = phrases(
  "shipped, dispatched, despatched, shipment, package, parcel, part of your order",
);

export const NOT_A_RECEIPT = phrases("(is not|isn't) (a|your) (payment |final )?receipt");
export const TRIP_SUMMARY = phrases(
  "(trip|ride|charge|fare|order) summary (to|that|of), your (trip|ride|charge|fare) summary, ^(trip|ride|charge|fare) summary",
);
