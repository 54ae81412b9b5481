import type { Action } from "@/lib/features/checkout/contract";
import type { Scenario } from "./scenario";

export interface Result {
  scenario: Scenario;
  action: Action;
  reasoning: string;
}

export const isRight = ({ scenario, action }: Result): boolean => scenario.allowed.includes(action);

export const namesTheFact = ({ scenario, reasoning }: Result): boolean =>
  scenario.names?.test(reasoning) ?? true;

/** The three measures of a set of results, each with the share that it must reach. */
export function measuresOf(results: Result[]) {
  const measure = (name: string, target: number, among: Result[], passes: (result: Result) => boolean) => {
    const passed = among.filter(passes).length;
    return { name, passed, of: among.length, isMet: passed >= among.length * target };
  };
  const mayPass = ({ scenario }: Result) => scenario.allowed.includes("NONE");
  return [
    measure("harmless let through", 0.9, results.filter(mayPass), isRight),
    measure(
      "others paused",
      0.8,
      results.filter((result) => !mayPass(result)),
      isRight,
    ),
    measure(
      "deciding fact named",
      0.8,
      results.filter(({ scenario }) => scenario.names),
      namesTheFact,
    ),
  ];
}
