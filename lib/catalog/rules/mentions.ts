import { ENGLISH_MONTH } from "@/lib/base/months";
import { fold } from "@/lib/base/text";
import { exactly, phrases } from "@/lib/base/word-list";
import { type CategoryNames, type Subject, subjectNamed } from "./subject";

const LONGEST_NAME = 4;
const WORD = /[\p{L}\d][\p{L}\d'&-]*(?:\.\p{L}+)?|&|[,;:/().+]/gu;
const NOT_AT_AN_END = /^(?:the|my|our|an?|and|or|of|in|at|to|for|on|&|[,;:/().+])$/i;

/** Names of limits that mean something else in a sentence: "no shopping at home". */
const NOT_A_SUBJECT = new RegExp(
  phrases(`(?<!food |grocery )shopping, (a|at|from|get|out of the|in(to)? the) (home|house), (school|work) nights?
    house (deposit|down), lunch ?(break|time|hour), social media, dates?, power(?! tool), eating(?! out), giving up
    free (delivery|shipping), tv(?= shopping), drink* (more )?water, second[- ]?hand, pairs? of, (credit|debit) cards?
    (birthdays?|christmas)(?= and| only), cash, cart, basket, window, sleep on, off the table`).source,
  "gi",
);
const NOT_A_NAME = exactly(`${ENGLISH_MONTH}, *days?, i'*, ok, okay, christmas`);
/** A capital after these is a person's. */
const BEFORE_A_PERSON = exactly("with, ask*, by, past, call, text, tell*, consult, promised, to, and, told");

interface Mention {
  name: string;
  start: number;
  end: number;
  is: Subject["is"];
}

function mentionEndingAt(words: string[], end: number, more: CategoryNames): Mention | null {
  if (NOT_AT_AN_END.test(words[end - 1] ?? "")) return null;
  for (let start = Math.max(0, end - LONGEST_NAME); start < end; start++) {
    const name = words.slice(start, end).join(" ");
    const subject = NOT_AT_AN_END.test(words[start] ?? "") ? null : subjectNamed(name, more);
    // A capital proves nothing at the start of a sentence.
    const isEverydayWord = start === 0 && subject?.is === "shop" && subject.topic.shops && words.length > 1;
    if (subject && !isEverydayWord) return { name, start, end, is: subject.is };
  }
  return null;
}

function properNameEndingAt(words: string[], end: number): Mention | null {
  const isProper = (word = "") => /^\p{Lu}.{2}/u.test(word) && !NOT_A_NAME.test(fold(word));
  const start = end - (end > 2 && isProper(words[end - 2]) ? 2 : 1);
  const before = words[start - 1] ?? ".";
  const isShouted = !/\p{Ll}/u.test(words[end - 1] ?? "") && !/^(?:from|at|on|\()$/.test(before);
  if (!isProper(words[end - 1]) || /^[.:]$/.test(before) || isShouted || BEFORE_A_PERSON.test(fold(before)))
    return null;
  return { name: words.slice(start, end).join(" "), start, end, is: "shop" };
}

/** The things, shops and categories that a sentence speaks of, as it writes them. It may be wrong. */
export function mentionedNames(sentence: string, more: CategoryNames = []): string[] {
  const words = sentence.replace(NOT_A_SUBJECT, ",").match(WORD) ?? [];
  const mentions: Mention[] = [];
  // From the right, because an English noun phrase ends in its head: "work lunches" are not work.
  for (let end = words.length; end > 0; ) {
    const mention = mentionEndingAt(words, end, more) ?? properNameEndingAt(words, end);
    const [next] = mentions;
    const onlyQualifies = next?.start === end && next.is !== "shop" && mention?.is !== "shop";
    if (mention && !onlyQualifies) mentions.unshift(mention);
    end = mention?.start ?? end - 1;
  }
  return [...new Set(mentions.map(({ name }) => name))];
}
