/** What the content script notes about a visit. None of it leaves the browser. */
export interface Behaviour {
  /** While the page was in view. */
  secondsOnPage: number;
  /** Since the visit to the shop began. */
  secondsToCart: number;
  screensScrolled: number;
  clicks: number;
  hour: number;
  isUrgent: boolean;
}

type Habit = "timeOnPage" | "timeToCart" | "scrollRate" | "clickRate";

/** The user's own usual, on a log scale, as a running mean and variance. */
export type Baseline = Record<Habit, { mean: number; variance: number }>;

/** The share of purchases taken to be impulses before anything is seen. */
const PRIOR = 0.2;

/** How many standard deviations an impulse is taken to move each habit. Negative means less of it. */
const SHIFTS: Record<Habit, number> = {
  timeOnPage: -0.7,
  timeToCart: -0.6,
  scrollRate: 0.35,
  clickRate: 0.35,
};
const HABITS: Habit[] = ["timeOnPage", "timeToCart", "scrollRate", "clickRate"];

/** How much likelier an impulse is than a planned purchase to come late at night, or under pressure. */
const LATE_RATIO = 1.8;
const URGENCY_RATIO = 1.6;
const isLate = (hour: number) => hour >= 23 || hour < 5;

/** One odd reading, such as a page left open overnight, counts for no more than this many deviations. */
const MAX_DEVIATIONS = 2;
const MIN_VARIANCE = 0.25;
/** The weight of the newest purchase, so that the baseline is about the last twenty. */
const LEARNING_RATE = 0.1;
/** Rates over less time than this are noise. */
const MIN_RATE_SECONDS = 10;

const usually = (value: number) => ({ mean: Math.log1p(value), variance: 1 });

export const STARTING_BASELINE: Baseline = {
  timeOnPage: usually(60),
  timeToCart: usually(240),
  scrollRate: usually(4),
  clickRate: usually(4),
};

function habitsOf({
  secondsOnPage,
  secondsToCart,
  screensScrolled,
  clicks,
}: Behaviour): Record<Habit, number> {
  const minutes = Math.max(secondsOnPage, MIN_RATE_SECONDS) / 60;
  return {
    timeOnPage: Math.log1p(secondsOnPage),
    timeToCart: Math.log1p(secondsToCart),
    scrollRate: Math.log1p(screensScrolled / minutes),
    clickRate: Math.log1p(clicks / minutes),
  };
}

/**
 * Bayes' rule in log-odds. A habit is normal around the user's baseline, and shifted by d deviations on
 * impulse, so a reading z deviations out has a log likelihood ratio of d·z − d²/2.
 */
export function impulseScore(behaviour: Behaviour, baseline: Baseline): number {
  const habits = habitsOf(behaviour);
  let logOdds = Math.log(PRIOR / (1 - PRIOR));
  for (const habit of HABITS) {
    const { mean, variance } = baseline[habit];
    const z = (habits[habit] - mean) / Math.sqrt(Math.max(variance, MIN_VARIANCE));
    const d = SHIFTS[habit];
    logOdds += d * Math.max(-MAX_DEVIATIONS, Math.min(MAX_DEVIATIONS, z)) - d ** 2 / 2;
  }
  if (isLate(behaviour.hour)) logOdds += Math.log(LATE_RATIO);
  if (behaviour.isUrgent) logOdds += Math.log(URGENCY_RATIO);
  // Two decimals, so that the score cannot be solved for the behaviour behind it.
  return Math.round(100 / (1 + Math.exp(-logOdds))) / 100;
}

export function learn(behaviour: Behaviour, baseline: Baseline): Baseline {
  const habits = habitsOf(behaviour);
  const next = { ...baseline };
  for (const habit of HABITS) {
    const { mean, variance } = baseline[habit];
    const gap = habits[habit] - mean;
    next[habit] = {
      mean: mean + LEARNING_RATE * gap,
      variance: (1 - LEARNING_RATE) * (variance + LEARNING_RATE * gap ** 2),
    };
  }
  return next;
}
