interface Timed {
  ms: number;
}

type Task = (round: number) => Promise<Timed>;

const WARM_UP_ROUNDS = 10;

export async function timed(work: () => Promise<unknown>): Promise<Timed> {
  const started = performance.now();
  await work();
  return { ms: performance.now() - started };
}

export function percentile(samples: number[], fraction: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.ceil(sorted.length * fraction) - 1] ?? Number.NaN;
}

/** Times the tasks in turn, round after round, so that a figure and its floor meet the same noise. */
export async function sampleInTurn<Name extends string>(tasks: Record<Name, Task>, rounds: number) {
  const samples: Record<string, number[]> = {};
  for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
    for (const [name, task] of Object.entries<Task>(tasks)) {
      const { ms } = await task(round);
      if (round >= WARM_UP_ROUNDS) samples[name] = [...(samples[name] ?? []), ms];
    }
  }
  return samples as Record<Name, number[]>;
}
