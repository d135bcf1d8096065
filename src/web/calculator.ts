import { oddsHtml } from "../report/figures/odds-figures.js";
import { type Html, html } from "../report/page/html.js";
import { tableBasis } from "../report/text/basis.js";
import { reasonsIn } from "../report/text/odds-axes.js";
import { oddsFinding } from "../report/text/odds-finding.js";
import type { Question } from "../systems/question.js";
import { findQuestion, QUESTIONS } from "../systems/questions.js";
import type { Given } from "../tables/input.js";
import type { OddsTable } from "../tables/odds-table.js";
import { remember } from "./address-bar.js";
import { byId, fill, reporting } from "./dom.js";
import type { State } from "./link.js";
import { formOf, type Inputs, inFormWords, openingOf } from "./odds-form.js";
import { Thread } from "./thread.js";

/** The inputs of `attack` that have no bearing on the roll to hit. */
const AFTER_THE_HIT = ["damage", "toughness", "ap", "shaken", "soak", "targetBennies", "damageRerolls"];
const NARROW = matchMedia("(max-width: 600px)");

const thread = new Thread();
let question: Question;
let latest = 0;

const givenOf = ({ fields }: Question, inputs: Inputs): Given =>
  Object.fromEntries(
    Object.entries(inputs).map(([name, text]) => [name, fields[name]?.kind === "repeated" ? text.split("\n") : text]),
  );

/** The form for `attack` asks two questions: the chance to hit, and what the hit does. */
function tablesOf(inputs: Inputs): Promise<OddsTable[]> {
  const given = Object.entries(givenOf(question, inputs));
  const toHit = given.filter(([name]) => !AFTER_THE_HIT.includes(name));
  const asksHit = question.name === "attack" && toHit.every(([name]) => name in findQuestion("hit").fields);
  return Promise.all([
    ...(asksHit ? [thread.call("askOdds", "hit", Object.fromEntries(toHit))] : []),
    ...(asksHit && toHit.length === given.length
      ? []
      : [thread.call("askOdds", question.name, Object.fromEntries(given))]),
  ]);
}

interface Answer {
  words: Html;
  charts: Html;
}

/**
 * What an attack does comes before its chance to hit. For a single attack, that chance is given only in words, since
 * the chart shows the misses.
 */
async function answerOf(tables: OddsTable[]): Promise<Answer> {
  const [main, toHit] = tables.toReversed();
  const isInWords = toHit?.rows.length === 1;
  const drawn = toHit && !isInWords ? [main, toHit] : [main];
  const setting = { only: NARROW.matches ? "narrow" : "wide", headline: oddsFinding(main) } as const;
  const charts = await Promise.all(drawn.map((table) => oddsHtml(table, setting)));
  return {
    words: html`<p class="headline">${setting.headline}</p>${isInWords && html`<p>${oddsFinding(toHit)}</p>`}<p class="aside">${[tableBasis(main), ...reasonsIn(main)].join(" ")}</p>`,
    charts: html`${charts}`,
  };
}

async function redraw(inputs: Inputs): Promise<void> {
  const turn = ++latest;
  thread.stopIfSlow();
  byId("odds-answer").ariaBusy = "true";
  const answer = await tablesOf(inputs)
    .then((tables) => (turn === latest ? answerOf(tables) : undefined))
    .catch(({ message }: Error) => ({ words: html`<p class="problem">${inFormWords(message)}</p>`, charts: html`` }));
  if (!answer || turn !== latest) return;
  fill("odds-words", answer.words);
  fill("odds-charts", answer.charts);
  byId("odds-answer").ariaBusy = "false";
}

function show(ask: string, given?: Inputs): Promise<void> {
  question = findQuestion(findQuestion(ask).name === "hit" ? "attack" : ask);
  const inputs = given ?? openingOf(question);
  byId<HTMLSelectElement>("ask").value = question.name;
  fill("odds-form", formOf(question, inputs));
  return redraw(inputs);
}

function onInput(changed?: EventTarget | null): void {
  const rival = byId<HTMLInputElement>(
    { "in-parry": "in-range", "in-range": "in-parry" }[(changed as HTMLElement)?.id] ?? "",
  );
  if (rival && (changed as HTMLInputElement).value !== "") rival.value = "";
  const typed = [...new FormData(byId<HTMLFormElement>("odds-form"))].map(([name, text]) => [
    name,
    String(text).trim(),
  ]);
  const inputs = Object.fromEntries(typed.filter(([, text]) => text !== ""));
  remember({ ask: question.name, inputs });
  void redraw(inputs);
}

export function startCalculator(): void {
  const offered = [findQuestion("attack"), ...QUESTIONS.filter(({ name }) => !["hit", "attack"].includes(name))];
  fill("ask", html`${offered.map(({ name, summary }) => html`<option value="${name}">${summary} (${name})</option>`)}`);
  byId("ask").onchange = () => {
    const ask = byId<HTMLSelectElement>("ask").value;
    remember({ ask, inputs: openingOf(findQuestion(ask)) });
    void reporting("link-problem", () => show(ask));
  };
  byId("odds-form").oninput = ({ target }) => onInput(target);
  byId("odds-form").onsubmit = (event) => event.preventDefault();
  NARROW.onchange = () => onInput();
}

export const restoreCalculator = ({ ask = "attack", inputs }: State): Promise<void> => show(ask, inputs);
