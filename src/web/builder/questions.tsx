import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../common/format.js";
import { matchName } from "../../common/names.js";
import type { WrittenSetup } from "../../systems/savage/catalog/entries.js";
import { RANKS } from "../../systems/savage/catalog/requirement.js";
import type { Outline } from "../fight/outline.js";
import { charactersIn, foesIn } from "../fight/questions.js";
import { Button, Select } from "../parts/controls.js";
import { NumberBox } from "../parts/number-box.js";
import { keep, recall } from "../parts/tab-memory.js";
import { EdgeForm, FIRST_EDGE, isHomeMade } from "./edge-form.js";
import { advanceRequest, edgeRequest, fairRequest, tacticsRequest } from "./requests.js";
import type { Fight } from "./use-fight.js";
import type { Request } from "./use-run.js";

interface Props {
  fight: Fight;
  outline: Outline;
  cast: WrittenSetup;
  ask(request: Request): void;
}

function Fair({ fight, outline, ask }: Props): JSX.Element {
  const [fairness, setFairness] = useState({ wins: 85, deaths: 10 });
  const [label, setLabel] = useState<string>();
  const foes = foesIn(outline);
  const foe = foes.find((one) => one.label === label) ?? foes.find(({ entry }) => entry.count > 1) ?? foes[0];
  return (
    <div class="asking">
      <div class="fields">
        <Select
          label="Change the number of"
          options={foes.map((one) => one.label)}
          value={foe.label}
          onChange={setLabel}
        />
        <NumberBox
          label="Wins at least (%)"
          min={1}
          max={100}
          value={fairness.wins}
          onChange={(wins) => setFairness({ ...fairness, wins })}
        />
        <NumberBox
          label="A death at most (%)"
          min={0}
          max={100}
          value={fairness.deaths}
          onChange={(deaths) => setFairness({ ...fairness, deaths })}
        />
      </div>
      {outline.encounters.length > 1 && (
        <p class="aside">The limits are for the whole evening, so an earlier encounter may be the one to change.</p>
      )}
      <Button kind="main" onPress={() => ask(fairRequest(fight, foe, fairness))}>
        Make it fair
      </Button>
    </div>
  );
}

function ForOne({ fight, outline, cast, ask }: Props): JSX.Element | null {
  const [chosen, setChosen] = useState("");
  const [chosenRank, setRank] = useState<string>();
  const [edge, setEdge] = useState(() => recall("edge", isHomeMade) ?? FIRST_EDGE);
  const [aim, setAim] = useState("wins");
  const [isPricing, setPricing] = useState(false);
  const names = charactersIn(outline).flatMap((name) => matchName(name, Object.keys(cast.characters)) ?? []);
  if (names.length === 0) return null;
  const character = names.includes(chosen) ? chosen : names[0];
  const rank = chosenRank ?? cast.characters[character].rank ?? "seasoned";
  function price(): void {
    setPricing(false);
    ask(edgeRequest(fight, character, { ...edge, name: edge.name.trim() }, aim));
  }
  return (
    <div class="asking">
      <div class="fields">
        <Select label="For" options={names} value={character} onChange={setChosen} />
        <Select
          label="Rank after the Advance"
          options={RANKS.map((one) => [one, capitalised(one)])}
          value={rank}
          onChange={setRank}
        />
        <Select
          label="Judge Advances and Edges by"
          options={[
            ["wins", "More wins"],
            ["deaths", "Fewer deaths"],
          ]}
          value={aim}
          onChange={setAim}
        />
      </div>
      <div class="row">
        <Button onPress={() => ask(advanceRequest(fight, character, rank, aim))}>Best next Advance</Button>
        <Button onPress={() => ask(tacticsRequest(fight, character))}>Best tactics</Button>
        <Button onPress={() => setPricing(true)}>Price an Edge</Button>
      </div>
      {isPricing && (
        <EdgeForm
          character={character}
          edge={edge}
          onChange={(next) => {
            setEdge(next);
            keep("edge", next);
          }}
          onPrice={price}
          onClose={() => setPricing(false)}
        />
      )}
    </div>
  );
}

/** For a Savage Worlds fight in which every side has someone. */
export const Questions = (props: Props): JSX.Element => (
  <>
    <Fair {...props} />
    <ForOne {...props} />
  </>
);
