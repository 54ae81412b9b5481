import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { normalizeNumber } from "@/lib/catalog/loyalty/programs";
import { type Claim, checkClaim as check } from "@/lib/readers/loyalty/check-claim";
import { findMemberships } from "@/lib/readers/loyalty/find-memberships";
import { findSightings } from "@/lib/readers/loyalty/find-sightings";
import type { ReadableMail } from "@/lib/readers/loyalty/sighting";
import { LAYOUTS } from "@/tests/fixtures/cards/layouts";
import { mailsOf } from "@/tests/fixtures/cards/mail";
import { open, outcomeOf, toCards } from "./simulate";

const mail = (text: string, address = "news@hilton.com"): ReadableMail => ({
  from: { name: "Hilton Honors", address },
  to: [{ name: "Nora Lindqvist", address: "nora@example.org" }],
  subject: "Hello",
  text,
  failedDmarc: false,
});
const claim = (number: string, tier: string | null = null) => ({
  number,
  tier,
  confidence: 99,
});
const checkClaim = (source: ReadableMail, claimed: Claim) => check(source, claimed, "Hilton");
const dated = (text: string, year: number, address?: string) =>
  findSightings(mail(text, address)).map((sighting) => ({ ...sighting, sentAt: new Date(year, 0) }));

describe("a model's claim", () => {
  it.each([
    ["an invented number", "Member number: 604118273", "604118274"],
    ["part of a number", "Member number: 6041182730", "604118273"],
    ["a masked number", "Member number: XXX118273", "XXX118273"],
    ["the digits that a mask leaves", "Member number: XXX118273", "118273"],
    ["a confirmation number", "Confirmation number: 3041182730", "3041182730"],
    ["a bank account", "Account number: 604118273\nRouting number: 021000021", "604118273"],
    ["a balance", "You have 604118273 points", "604118273"],
  ])("is refused for %s", (_, text, number) => {
    expect(checkClaim(mail(text), claim(number))).toHaveProperty("refusal");
  });

  it("stands for a label that the built-in extractor cannot read", () => {
    const japanese = mail("会員番号：604 118 273\n会員資格は Gold です");
    expect(findSightings(japanese)).toEqual([]);
    expect(checkClaim(japanese, claim("604118273", "Gold"))).toMatchObject({
      number: "604118273",
      tier: "Gold",
      confidence: 99,
      doubt: null,
    });
  });

  it.each([
    ["a look-alike sender", mail("Member number: 604118273", "news@hilton.com.example.net")],
    ["another brand's sender", mail("Honors number: 604118273", "news@ihg.com")],
    ["another guest", mail("Guest: Piet Vermeer\nMember number: 604118273")],
  ])("cannot confirm the number of %s", (_, source) => {
    expect(checkClaim(source, claim("604118273"))).toMatchObject({
      confidence: 40,
      doubt: expect.any(String),
    });
  });

  it("loses a tier that is only advertised, or is not there", () => {
    const source = mail("Member number: 604118273\nReach Gold in 4 nights");
    expect(checkClaim(source, claim("604118273", "Gold"))).toMatchObject({ tier: null });
    expect(checkClaim(source, claim("604118273", "Diamond"))).toMatchObject({ tier: null });
  });
});

describe("several mails", () => {
  it("let a masked number confirm an unsure one", () => {
    const unsure = dated("Member number: 6118273", 2024);
    expect(outcomeOf(toCards(unsure))).toEqual({ confirmed: [], review: ["6118273"] });
    expect(outcomeOf(toCards([...unsure, ...dated("Member number: XXX8273", 2025)])).confirmed).toEqual([
      "6118273",
    ]);
  });

  it("let a masked number of the reader's confirm one whose owner was unclear", () => {
    const unclear = dated("Your room is ready.\nTobias Renner\nMember number: 604118273", 2024);
    expect(unclear).toMatchObject([{ doubt: "unclear_owner" }]);
    expect(toCards([...unclear, ...dated("Your member number: XXXXX8273", 2025)])).toMatchObject([
      { status: "confirmed", doubt: null },
    ]);
  });

  it("do not let a masked number confirm a look-alike's", () => {
    const sightings = [
      ...dated("Member number: 604118273", 2024, "a@hi1ton.com"),
      ...dated("Member number: XXXXX8273", 2025),
    ];
    expect(outcomeOf(toCards(sightings)).confirmed).toEqual([]);
  });

  it("keep a look-alike from setting the tier", () => {
    const sightings = [
      ...dated("Member number: 604118273", 2024),
      ...dated("Member number: 604118273\nTier: Diamond", 2025, "a@hi1ton.com"),
    ];
    expect(outcomeOf(toCards(sightings)).confirmed).toEqual(["604118273"]);
    expect(outcomeOf(toCards(sightings.toReversed())).confirmed).toEqual(["604118273"]);
  });

  it("give a tier with no number to neither of two cards", () => {
    const sightings = ["Member number: 604118273", "Member number: 710293845", "You've reached Gold"].flatMap(
      (text, index) => dated(text, 2020 + index),
    );
    expect(outcomeOf(toCards(sightings)).confirmed).toEqual(["604118273", "710293845"]);
  });
});

it.each([
  ["Your status is valid through March 31, 2028.", "2028-03-31"],
  ["Expires | 12/31/2027", "2027-12-31"],
  ["Votre statut est valable jusqu'au 31 décembre 2027", "2027-12-31"],
  ["Ihr Status ist gültig bis 01.03.2028", "2028-03-01"],
  ["Your points expire on March 31, 2028.", null],
  ["Offer valid through March 31, 2028.", null],
  ["Tier: Gold\nValid until March 31, 2028", "2028-03-31"],
  ["Your Trip Credit\nAmount: $184.20\nExpires: March 31, 2028", null],
  ["Save 20% on your next stay\nValid through March 31, 2028", null],
])("reads the expiry in %j as %s", (text, expiresOn) => {
  expect(findSightings(mail(`Member number: 604118273\n${text}`))).toMatchObject([{ expiresOn }]);
});

it.each([
  ["a code for members", "Just for members: 482019375", []],
  ["a booking captioned below", "Hilton Honors\n3419087265\nConfirmation number", []],
  ["a strip under a row of links", "Book | Offers | Points\nNora | Gold | 604118273", ["604118273 Gold"]],
  [
    "a formal greeting",
    "Bonjour Madame, Monsieur,\nArrivée : 3 mai\nVotre numéro de membre : 604118273",
    ["604118273"],
  ],
  ["a nickname", "Dear Nonna Lind,\nYour member number: 604118273", ["604118273"]],
  [
    "two accounts",
    "Member number: 604118273\nGold Member\nMember number: 710293845\nTier: Silver",
    ["604118273 Gold", "710293845 Silver"],
  ],
])("is not misled by %s", (_, text, confirmed) => {
  expect(outcomeOf(toCards(dated(text, 2025)))).toEqual({ confirmed, review: [] });
});

it("takes the brand of a bare body from its text, and no hotel from an airline's mail", async () => {
  const message = await open({
    from: "a@delta.com",
    subject: "Your trip",
    body: "SkyMiles member number: 9012837465\nStay with Hilton.",
  });
  expect(findMemberships(message)).toMatchObject([{ kind: "airline", brand: "Delta" }]);
  const bare = {
    ...message,
    from: { name: "", address: "" },
    text: "World of Hyatt\nMember number: 552019384K",
  };
  expect(findMemberships(bare)).toEqual([
    { kind: "hotel", brand: "Hyatt", number: "552019384K", tier: null },
  ]);
});

it("never reports a number that is not in the text, however the text is cut and spliced", async () => {
  const texts = (await Promise.all(LAYOUTS.flatMap(mailsOf).map(open))).map(({ text }) => text);
  const piece = fc.oneof(
    fc
      .tuple(fc.constantFrom(...texts), fc.nat(120), fc.nat(200))
      .map(([text, from, length]) => text.slice(from, from + length)),
    fc.string({ unit: "binary", maxLength: 8 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
    const text = pieces.join("");
    for (const { number } of findSightings(mail(text))) expect(normalizeNumber(text)).toContain(number ?? "");
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
