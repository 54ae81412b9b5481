import { listOf, phrases } from "@/lib/base/word-list";

/** Promotions say "member" and "points" too, but seldom these. */
export const NUMBER_LABELS =
  listOf(`member number, membership number, member no, membership no, member id, membership id, member account
  account number, account no, loyalty number, loyalty id, rewards id, your number, numéro de membre, n de membre
  no de membre, numéro d'adhérent, n d'adhérent, numéro de fidélité, carte de fidélité, numéro de compte, n de carte
  votre numéro, mitgliedsnummer, mitgliedsnr, mitglieds nr, mitgliedernummer, mitgliedschaftsnummer, kundennummer
  kontonummer, número de socio, número de miembro, numero socio, lidmaatschapsnummer, medlemsnummer
  frequent flyer, vielfliegernummer`);

export const NEWS_OF_AN_ACCOUNT =
  listOf(`you've reached, you have reached, you've achieved, you are now, you're now, is now, upgraded, congratulations
  your status, new status, your tier, current status, current tier, félicitations, votre statut, désormais
  glückwunsch, ihr status, neuer status, your balance, points balance, miles balance, will expire`);

/** The subjects of mail about an account or a trip. */
export const ACCOUNT_SUBJECTS =
  listOf(`welcome, statement, summary, account, membership, confirmation, confirmed, reservation, receipt, folio, status
  itinerary, boarding, password, profile, activity, congratulations, bienvenue, relevé, compte, statut, adhésion, facture, willkommen
  kontoauszug, kontoübersicht, konto, mitgliedschaft, buchungsbestätigung, reservierung, rechnung`);

export const ADVERT_SUBJECT =
  phrases(`offers?, sale, save, savings, deals?, off, bonus, earn, double, triple, [2-9]x, free, win, exclusive, limited
  last chance, ends, hurry, miss, book, escape, getaways?, discover, explore, unlock, reach, fast track, rates?
  weekend, summer, winter, spring, offres?, promo*, gagnez, profitez, economisez, decouvrez, reduction, soldes
  *angebote?, sparen, rabatt, sichern, entdecken`);

/** What adverts say and account mail does not, the surest first. */
export const ADVERT_PHRASES =
  listOf(`book now, book by, limited time, register now, offer ends, sale, deals, save, off, bonus points, offer, offers
  réservez, profitez, offre, offres, jetzt buchen, sparen, angebot, angebote, bonus, book, earn, unsubscribe`);
