import type { Day } from "@/lib/base/dates";
import { type Brand, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { findBalance } from "./balance";
import { sightingsIn } from "./find-sightings";
import { findActivity, findCredits, findPointsExpiry } from "./point-dates";
import type { Report } from "./report";
import type { ReadableMail, Sighting } from "./sighting";
import { doubtAboutSender, isCalledMembers, type Survey, surveyMail } from "./survey";

export interface LoyaltyReading {
  sightings: Sighting[];
  report: (Report & { brand: Brand }) | null;
}

/** Only the program's own word counts, and only in a mail about one account. */
function reportIn(survey: Survey, sightings: Sighting[], sentOn: Day): LoyaltyReading["report"] {
  const { brand, grid, people, figures } = survey;
  if (!brand || doubtAboutSender(survey, brand)) return null;
  const endings = sightings
    .filter((sighting) => sighting.brand === brand && sighting.doubt !== "replaced")
    .flatMap(({ number, ending }) => number ?? ending ?? [])
    .sort((a, b) => b.length - a.length);
  const [ending = null] = endings;
  const greetsAnother = people.some(({ isBystander, isReader }) => isBystander && !isReader);
  if (ending ? endings.some((other) => !ending.endsWith(other)) : greetsAnother) return null;

  // "7HK****" has no ending to compare, and still marks the account's own lines.
  const numberRows = figures
    .filter((figure) =>
      figure.value ? ending?.endsWith(figure.value) : isCalledMembers(figure) && !figure.isSomeoneElses,
    )
    .map(({ row }) => row);
  const dating = { grid, sentOn, isDayFirst: PROGRAMS[brand].isDayFirst ?? false };
  const facts = {
    balance: findBalance(survey, numberRows),
    expiresOn: findPointsExpiry(dating),
    activeOn: findActivity(dating),
  };
  const credits = findCredits(dating);
  const saysNothing = credits.length === 0 && Object.values(facts).every((fact) => fact === null);
  return saysNothing ? null : { brand, ending, ...facts, credits };
}

/** All that one mail says about loyalty programs: numbers, tiers and points. */
export function readLoyalty(mail: ReadableMail, sentOn: Day): LoyaltyReading {
  const survey = surveyMail(mail);
  const sightings = sightingsIn(survey);
  return { sightings, report: reportIn(survey, sightings, sentOn) };
}
