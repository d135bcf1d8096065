import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { VERSION } from "../study/results/document.js";
import { amend, linkTo, newStep, watchAddress } from "./address-bar.js";
import { Builder } from "./builder/builder.js";
import { useFight } from "./builder/use-fight.js";
import { type Asked, Calculator } from "./calculator/calculator.js";
import { forSharing } from "./fight/line-ups.js";
import { readLink, type State } from "./link.js";
import { Button, Problem } from "./parts/controls.js";

const VIEWS = { fights: "Fight", odds: "Calculator" };
type View = keyof typeof VIEWS;

/** What the address held when the page last came to it. */
interface Arrival {
  view: View;
  state: State;
  problem?: string;
}

/** A link that names no view is to the calculator. */
function arrive(): Arrival {
  try {
    const state = readLink(location.hash);
    return {
      state,
      view: state.view === "fights" || !(state.view || state.ask || location.hash === "#v=1") ? "fights" : "odds",
    };
  } catch (error) {
    return { state: {}, view: "fights", problem: (error as Error).message };
  }
}

const askedIn = ({ ask, inputs }: State): Asked | undefined => (ask === undefined ? undefined : { ask, inputs });

function CopyLink({ state, onProblem }: { state: State; onProblem(problem: string): void }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(linkTo({ ...state, scenario: state.scenario && forSharing(state.scenario) }));
      setCopied(true);
      setTimeout(() => setCopied(false), 2_000);
    } catch {
      onProblem("This browser keeps its clipboard from the page. Copy the address instead.");
    }
  }
  return (
    <Button onPress={copy}>
      <span aria-live="polite">{isCopied ? "Copied" : "Copy link"}</span>
    </Button>
  );
}

export function App(): JSX.Element {
  const [arrival, setArrival] = useState(arrive);
  const [view, setView] = useState(arrival.view);
  const [problem, setProblem] = useState(arrival.problem);
  const [asked, setAsked] = useState(askedIn(arrival.state) ?? { ask: "attack" });
  const fight = useFight(arrival.state);
  // A link holds the view that is shown, and nothing of the other.
  const state: State =
    view === "odds" ? { view, ...asked, ...(!asked.inputs && { ask: undefined }) } : { view, scenario: fight.text };

  useEffect(() => amend(state), [JSON.stringify(state)]);
  useEffect(() => {
    watchAddress(() => {
      const next = arrive();
      setArrival(next);
      setView(next.view);
      setProblem(next.problem);
      setAsked((last) => askedIn(next.state) ?? (next.view === "odds" ? { ask: "attack" } : last));
    });
  }, []);

  function show(next: View): void {
    if (next !== view) newStep();
    setView(next);
    setProblem(undefined);
  }

  function ask(next: Asked): void {
    if (next.ask !== asked.ask) newStep();
    setAsked(next);
  }

  return (
    <>
      <header>
        <h1>wilddie</h1>
        {(Object.keys(VIEWS) as View[]).map((one) => (
          <button key={one} type="button" class="button" aria-pressed={one === view} onClick={() => show(one)}>
            {VIEWS[one]}
          </button>
        ))}
        <CopyLink state={state} onProblem={setProblem} />
      </header>
      <main>
        <Problem>{problem}</Problem>
        {view === "odds" && <Calculator asked={asked} onChange={ask} />}
        <Builder fight={fight} link={arrival.state} isShown={view === "fights"} />
      </main>
      <footer>wilddie {VERSION}, an unofficial fan tool. Nothing leaves this page.</footer>
    </>
  );
}
