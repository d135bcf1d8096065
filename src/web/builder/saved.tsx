// Examples, and the fights and parties that the browser keeps.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exampleList } from "../examples.js";
import { withNewcomers } from "../fight/characters.js";
import { withoutMembers } from "../fight/line-ups.js";
import { headsIn, type Outline, outlineOf, textAt } from "../fight/outline.js";
import { newcomersIn, partyText } from "../fight/parties.js";
import type { Source } from "../fight/previews.js";
import { type Kind, readShelf, type Saved, type Shelf, shelfFile, shelve, unshelve } from "../fight/shelf.js";
import { useAttempt } from "../parts/attempt.js";
import { Button, Problem, TextBox } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { FileButton } from "../parts/files.js";
import { save } from "../parts/save.js";
import { downloadScenario } from "./downloads.js";
import type { Fight } from "./use-fight.js";

interface Props {
  fight: Fight;
  onClose(): void;
}

export function SaveDialog({ fight: { text, outline }, onClose }: Props): JSX.Element {
  const [problem, attempt] = useAttempt();
  const [done, setDone] = useState("");
  const [fightName, setFightName] = useState((outline && textAt(outline.tree, "name")) || "My fight");
  const [partyName, setPartyName] = useState("My party");
  const saving = (kind: Kind, name: string, textOf: () => string) => () =>
    setDone(
      attempt(() => shelve(kind, { name: name.trim() || "Unnamed", text: textOf() }))
        ? `Saved “${name}”. You will find it under Open.`
        : "",
    );
  return (
    <Dialog title="Save" onClose={onClose}>
      <p class="aside">
        These stay in this browser. To move one elsewhere, or to be safe from clearing the browser, download it.
      </p>
      <div class="row">
        <TextBox label="Fight's name" value={fightName} onChange={setFightName} />
        <Button kind="main" onPress={saving("fights", fightName, () => text)}>
          Save the fight
        </Button>
      </div>
      {outline?.isSavage && headsIn(outline.party) > 0 && (
        <div class="row">
          <TextBox label="Party's name" value={partyName} onChange={setPartyName} />
          <Button onPress={saving("parties", partyName, () => partyText(text))}>Save the party</Button>
        </div>
      )}
      <p role="status">{done}</p>
      <Problem>{problem}</Problem>
      <div class="row">
        <Button onPress={() => downloadScenario(text)}>Download this fight</Button>
        <Button onPress={() => attempt(() => save("wilddie-saved.json", shelfFile()))}>
          Download all that is saved
        </Button>
      </div>
    </Dialog>
  );
}

function List({
  title,
  items,
  onPick,
  onDelete,
}: {
  title: string;
  items: Saved[];
  onPick(one: Saved): void;
  onDelete?(one: Saved): void;
}): JSX.Element | null {
  return items.length === 0 ? null : (
    <>
      <h3>{title}</h3>
      <ul class="choices" aria-label={title}>
        {items.map((one, i) => (
          <li key={i}>
            <button type="button" onClick={() => onPick(one)}>
              {one.name}
            </button>
            {onDelete && (
              <Button kind="quiet" name={`Delete ${one.name}`} onPress={() => onDelete(one)}>
                Delete
              </Button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function shelfOrWhyNot(): Partial<Shelf> & { why?: string } {
  try {
    return readShelf();
  } catch (error) {
    return {
      why:
        error instanceof DOMException
          ? "This browser lets the page keep nothing. Download a fight to keep it."
          : (error as Error).message,
    };
  }
}

export function OpenDialog({
  fight,
  onFiles,
  onClose,
}: Props & { onFiles(sources: Promise<Source[]>): void }): JSX.Element {
  const [problem, attempt] = useAttempt();
  const [deleted, setDeleted] = useState<[Kind, Saved]>();
  const { fights = [], parties = [], recent = [], why } = shelfOrWhyNot();
  function open({ text }: Saved): void {
    fight.open(text);
    onClose();
  }
  function bringParty({ text }: Saved): void {
    if (!fight.outline?.isSavage)
      throw new Error("A party can only join a Savage Worlds fight. Press New fight first.");
    const emptied = withoutMembers(fight.text, fight.outline.party);
    fight.changeFighters(withNewcomers(emptied, (outlineOf(emptied) as Outline).party, newcomersIn(text, true)));
    onClose();
  }
  const deleting = (kind: Kind) => (one: Saved) => attempt(() => unshelve(kind, one.name)) && setDeleted([kind, one]);
  return (
    <Dialog title="Open" onClose={onClose}>
      <div class="row middle">
        <FileButton label="Open a file" onFiles={onFiles} />
        <span class="aside">Undo brings back the fight that you have now.</span>
      </div>
      <Problem>{problem ?? why}</Problem>
      {deleted && (
        <div class="row middle" role="status">
          <span>Deleted “{deleted[1].name}”.</span>
          <Button onPress={() => attempt(() => shelve(...deleted)) && setDeleted(undefined)}>Put it back</Button>
        </div>
      )}
      <List
        title="Saved parties, to use in this fight"
        items={parties}
        onPick={(one) => attempt(() => bringParty(one))}
        onDelete={deleting("parties")}
      />
      <List title="Saved fights" items={fights} onPick={open} onDelete={deleting("fights")} />
      <List title="Lately worked on" items={recent.filter(({ text }) => text !== fight.text)} onPick={open} />
      <List title="Examples" items={exampleList()} onPick={open} />
    </Dialog>
  );
}
