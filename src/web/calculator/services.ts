import { percent } from "../../common/format.js";
import { csvOf } from "../../report/csv.js";
import { oddsHtml } from "../../report/figures/odds-figures.js";
import { tableBasis } from "../../report/text/basis.js";
import { reasonsIn } from "../../report/text/odds-axes.js";
import { oddsFinding } from "../../report/text/odds-finding.js";
import type { ScenarioResults } from "../../study/results/results.js";
import { findQuestion } from "../../systems/questions.js";
import { isExact, type OddsTable } from "../../tables/odds-table.js";
import { fieldsOf, type Inputs } from "./fields.js";
import { type Refusal, refusalOf } from "./refusal.js";
import { type Progress, workOut } from "./work-out.js";

export interface Request {
  ask: string;
  inputs: Inputs;
  width: "wide" | "narrow";
}

interface Words {
  headline: string;
  /** What the answer was given, its rules, and whether it is exact. */
  basis: string;
}

interface Drawing {
  /** From the report code, which has escaped every text in it. */
  markup: string;
  csv: string;
}

/** What is known of an answer. It comes in parts, and the last is a `drawing` or a `refusal`. */
export interface News {
  progress?: Progress;
  words?: Words;
  drawing?: Drawing;
  refusal?: Refusal;
}

const MILLISECONDS_BETWEEN_PROGRESS = 100;

const tell = (news: News): void => postMessage({ news });

function wordsOf(table: OddsTable): Words {
  const [row, ...others] = table.rows;
  const hits = table.ask === "attack" && others.length === 0 && isExact(row) ? 1 - Number(row.miss) : undefined;
  const toHit = hits === undefined ? [] : [`It hits ${percent(hits)} of the time.`];
  return { headline: oddsFinding(table), basis: [...toHit, tableBasis(table), ...reasonsIn(table)].join(" ") };
}

async function answer({ ask, inputs, width }: Request): Promise<void> {
  let lastTold = performance.now();
  const table = await workOut(ask, inputs, (progress) => {
    if (performance.now() - lastTold < MILLISECONDS_BETWEEN_PROGRESS) return;
    lastTold = performance.now();
    tell({ progress });
  });
  const words = wordsOf(table);
  tell({ words });
  const { markup } = await oddsHtml(table, { only: width, headline: words.headline });
  const results: Partial<ScenarioResults> = { name: ask, cells: [], odds: [table] };
  tell({ drawing: { markup, csv: csvOf([results as ScenarioResults]) } });
}

export const CALCULATOR_SERVICES = {
  /** The answer is sent as `News`. Its charts are drawn here too, since a large one takes seconds. */
  calculate(request: Request): void {
    answer(request).catch((error) => tell({ refusal: refusalOf(error, fieldsOf(findQuestion(request.ask))) }));
  },
};
