// All that a report reads from results. A field that is added later must be optional here, or older files would not open.
import { z } from "zod";

const estimate = z.looseObject({ value: z.number(), low: z.number(), high: z.number() });
const byName = (part: z.ZodType): z.ZodType => z.record(z.string(), part);
const anyMap = byName(z.unknown());
const texts = z.array(z.string());
const bins = z.array(z.looseObject({ value: z.number(), count: z.number(), p: z.number() }));
const metrics = z.array(z.looseObject({ path: texts.min(1), label: z.string(), kind: z.string() }));

const cell = z.looseObject({
  params: anyMap,
  variant: z.string().nullable(),
  trials: z.number(),
  draw: estimate,
  timeout: estimate,
  rounds: z.looseObject({
    mean: estimate,
    histogram: bins.optional(),
    standing: byName(z.array(z.number())).optional(),
  }),
  sides: z
    .record(z.string(), z.object({ win: estimate }).catchall(estimate))
    .refine((sides) => Object.keys(sides).length > 1),
  sideOrder: texts.optional(),
  fighters: byName(byName(byName(z.union([estimate, bins])))),
  encounters: z
    .array(
      z.looseObject({
        name: z.string(),
        trials: z.number(),
        reached: estimate,
        cleared: estimate,
        left: z
          .looseObject({ standing: estimate, wounds: estimate, bennies: estimate, powerPoints: estimate })
          .optional(),
        rounds: z.looseObject({ mean: estimate }).optional(),
        sides: byName(z.object({ win: estimate }).catchall(estimate)).optional(),
        fighters: byName(byName(byName(z.union([estimate, bins])))).optional(),
      }),
    )
    .min(1)
    .optional(),
  allies: z.array(z.string()).optional(),
  causes: z
    .array(
      z.looseObject({
        member: z.string(),
        by: z.string().nullable(),
        attack: z.string(),
        downs: z.number(),
        deaths: z.number(),
      }),
    )
    .optional(),
  deltas: byName(estimate).optional(),
  examples: z.looseObject({ wins: byName(z.number()) }),
});

const table = z.looseObject({
  title: z.string(),
  ask: z.string(),
  axes: texts,
  metrics: metrics.min(1),
  rows: z.array(z.looseObject({ params: anyMap, summary: texts })).min(1),
});

const ranking = (figure: string): z.ZodType => z.array(z.looseObject({ name: z.string(), [figure]: estimate })).min(1);

const sample = z.looseObject({
  trial: z.number(),
  events: z.array(z.looseObject({ round: z.number(), text: z.string() })),
});
const rated = z.looseObject({ tactics: anyMap, inWords: z.string().optional(), win: estimate, delta: estimate });

const bounds = z.array(z.looseObject({ metric: z.string(), min: z.number().optional(), max: z.number().optional() }));
const checks = z.array(z.looseObject({ metric: z.string(), estimate: estimate.optional() }));
const attempt = z.looseObject({
  estimate,
  anyDead: estimate.optional(),
  heroDead: estimate.optional(),
  limits: checks.optional(),
});
const ratedFight = z.looseObject({
  against: z.number(),
  win: estimate,
  anyDown: estimate,
  anyDead: estimate.optional(),
  heroDead: estimate.optional(),
  timeout: estimate,
  limits: checks,
});
const rating = ratedFight.extend({
  name: z.string(),
  count: z.number(),
  oneMore: ratedFight.optional(),
  suggested: z.looseObject({ count: z.number(), win: estimate.optional() }).optional(),
});

export const scenarioResults = z
  .looseObject({
    name: z.string(),
    system: z.string(),
    seed: z.number(),
    rules: anyMap,
    rulesInWords: z.string(),
    tacticsInWords: z.string().optional(),
    source: anyMap,
    notes: texts,
    metrics,
    sheets: byName(z.array(texts)).optional(),
    solve: z
      .looseObject({
        vary: z.string(),
        target: z.number().nullable(),
        best: attempt,
        tried: z.array(attempt).min(1),
        limits: bounds.optional(),
      })
      .optional(),
    rate: z
      .looseObject({
        for: z.string(),
        limits: bounds,
        most: z.number(),
        ratings: z.array(rating).min(1),
        skipped: z.array(z.looseObject({ name: z.string(), why: z.string() })),
      })
      .optional(),
    weights: z.looseObject({ for: z.string(), base: estimate, ranking: ranking("delta") }).optional(),
    tactics: z
      .looseObject({ for: z.string(), base: estimate, best: rated, runnersUp: z.array(rated), tried: z.array(anyMap) })
      .optional(),
    tournament: z.looseObject({ matrix: byName(byName(estimate)), ranking: ranking("win") }).optional(),
    expectations: z
      .array(z.looseObject({ metric: z.string(), cell: z.number(), estimate, verdict: z.string() }))
      .optional(),
    sampleFight: sample.nullish(),
    sampleDeath: sample.optional(),
    odds: z.array(table),
    // Cells are checked one by one, because checking makes a copy and there may be 10,000 of them.
    cells: z.array(
      z.unknown().superRefine((given, context) => {
        for (const { path, message } of cell.safeParse(given).error?.issues ?? [])
          context.addIssue({ code: "custom", path, message });
      }),
    ),
  })
  .refine(({ cells, odds }) => cells.length + odds.length > 0, { path: ["cells"] })
  .refine(({ cells, metrics }) => cells.length === 0 || metrics.length > 0, { path: ["metrics"] });
