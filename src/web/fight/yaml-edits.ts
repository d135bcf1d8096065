// Changes to a scenario's text that keep its comments, and its keys as they are spelt.
import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { matchName } from "../../common/names.js";
import { isMap as isPlainMap, type Path } from "../../scenario/path.js";
import { parseYaml, scalarValue, type Written } from "../../scenario/yaml-text.js";

export type { Path };

/** Throws a ScenarioError if the text is not YAML. */
export const treeOf = (text: string): Written => parseYaml(text, "scenario").root;

/** A key may be spelt in any way that a scenario accepts. */
export function partAt(root: Written | undefined, path: Path): Written | undefined {
  return path.reduce((part, step) => part?.parts.get(matchName(String(step), [...part.parts.keys()]) ?? ""), root);
}

export const valueAt = (root: Written | undefined, ...path: Path): unknown => partAt(root, path)?.value;

/** Values that are this deep in a scenario, or deeper, are written on one line. */
const ON_ONE_LINE: Readonly<Record<string, number>> = { characters: 3, encounters: 3, edges: 3, sides: 2, rules: 2 };

function nodesIn(root: unknown): Node[] {
  const nodes: Node[] = [];
  if (isNode(root)) visit(root, { Node: (_, node) => void nodes.push(node) });
  return nodes;
}

class Editor {
  private readonly tree: Written;
  private readonly document: Document;

  constructor(text: string) {
    this.tree = treeOf(text);
    this.document = parseDocument(text.replaceAll("\u00A0", " "), { stringKeys: true });
    // A name such as 007 is kept as text, or it would be written back as 7.
    visit(this.document, {
      Scalar(_, node) {
        node.value = scalarValue(node) ?? null;
      },
    });
    if (!isCollection(this.document.contents)) this.document.contents = this.document.createNode({});
  }

  nodeFor(path: Path, value: unknown): Node {
    const node = this.document.createNode(value, { aliasDuplicateObjects: false });
    visit(node, {
      Collection(_, collection, ancestors) {
        const depth = path.length + ancestors.filter(isCollection).length;
        collection.flow = depth >= (ON_ONE_LINE[path[0]] ?? 1);
      },
    });
    return node;
  }

  /** The map or list that holds a path's last step, and that step as it is spelt there. What an alias stands for is copied first. */
  place(path: Path): [holder: YAMLMap | YAMLSeq, key: string | number] {
    const holder = this.collection(path.slice(0, -1));
    const step = path[path.length - 1];
    if (isSeq(holder)) return [holder, Number(step)];
    return [
      holder,
      matchName(
        String(step),
        holder.items.map(({ key }) => String(key)),
      ) ?? String(step),
    ];
  }

  private collection(path: Path): YAMLMap | YAMLSeq {
    if (path.length === 0) return this.document.contents as YAMLMap;
    const [holder, key] = this.place(path);
    const node: unknown = holder.get(key, true);
    if (isMap(node) || isSeq(node)) {
      this.unshare([node]);
      // An empty map has to be written as {}, and need not stay on one line.
      if (node.items.length === 0) node.flow = (this.nodeFor(path, {}) as YAMLMap).flow;
      return node;
    }
    const shared = isAlias(node) || node === undefined ? valueAt(this.tree, ...path) : undefined;
    return this.put(path, this.nodeFor(path, typeof shared === "object" ? shared : {})) as YAMLMap;
  }

  /** Gives each alias of these nodes a copy of its own, so that changing or removing them changes nothing else. */
  private unshare(nodes: Node[]): void {
    const anchored = nodes.filter((node) => !isAlias(node) && node.anchor);
    if (anchored.length === 0) return;
    visit(this.document, {
      Alias: (_, alias) => {
        const source = alias.resolve(this.document);
        if (!source || !anchored.includes(source)) return undefined;
        const copy = source.clone() as Node;
        for (const part of nodesIn(copy))
          Object.assign(part, { anchor: undefined, comment: undefined, commentBefore: undefined });
        return Object.assign(copy, { comment: alias.comment });
      },
    });
    for (const node of anchored) Object.assign(node, { anchor: undefined });
  }

  /** The new node takes over the old one's comments. */
  put(path: Path, node: Node): Node {
    const [holder, key] = this.place(path);
    const old: unknown = holder.get(key, true);
    this.unshare(nodesIn(old));
    for (const part of ["comment", "commentBefore", "spaceBefore"] as const)
      if (isNode(old) && old[part]) Object.assign(node, { [part]: old[part] });
    holder.set(key, node);
    return node;
  }

  take(path: Path): unknown {
    if (!partAt(this.tree, path)) return undefined;
    const parent = path.slice(0, -1);
    // A key that is merged in can be taken out only once the merge is written out.
    if (parent.length > 0 && this.collection(parent).has("<<"))
      this.put(parent, this.nodeFor(parent, valueAt(this.tree, ...parent)));
    const [holder, key] = this.place(path);
    const node: unknown = holder.get(key, true);
    this.unshare(nodesIn(node));
    // The comment over the first key is usually about the whole file.
    const [first, second] = isMap(holder) && path.length === 1 ? holder.items.map((item) => item.key) : [];
    if (isScalar(first) && first.value === key && first.commentBefore && isScalar(second))
      second.commentBefore = [first.commentBefore, second.commentBefore].filter(Boolean).join("\n");
    holder.delete(key);
    return node;
  }

  toString(): string {
    return this.document.toString({ lineWidth: 0 });
  }
}

function edited(text: string, edit: (editor: Editor) => unknown): string {
  const editor = new Editor(text);
  edit(editor);
  return editor.toString();
}

/** With no value, the key or the item is taken out. */
export const setIn = (text: string, path: Path, value: unknown): string =>
  edited(text, (editor) => (value === undefined ? editor.take(path) : editor.put(path, editor.nodeFor(path, value))));

/** Moves a value with its comments. It may go inside its own old place. */
export const moveIn = (text: string, from: Path, to: Path): string =>
  edited(text, (editor) => {
    const [holder, key] = editor.place(from);
    const node = (holder.get(key, true) as Node | undefined) ?? editor.nodeFor(to, {});
    if (from.every((step, i) => step === to[i])) holder.set(key, editor.nodeFor(from, {}));
    else holder.delete(key);
    const [target, last] = editor.place(to);
    // A comment cannot stand inside braces on one line.
    target.flow &&= !isCollection(node) || (node.flow === true && !node.comment);
    target.set(last, node);
  });

export const renameIn = (text: string, path: Path, name: string): string =>
  edited(text, (editor) => {
    const [holder, key] = editor.place(path);
    const pair = isMap(holder) ? holder.items.find((item) => String(item.key) === key) : undefined;
    if (isScalar(pair?.key)) Object.assign(pair.key, { value: name, type: undefined });
  });

export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Writes only what differs between two values of a place, so that the comments on the rest stay. */
export function patchIn(text: string, path: Path, old: unknown, next: unknown): string {
  if (isSame(old, next)) return text;
  const written = valueAt(treeOf(text), ...path);
  if (isPlainMap(old) && isPlainMap(next) && isPlainMap(written))
    return Object.keys({ ...old, ...next }).reduce(
      (sofar, key) => patchIn(sofar, [...path, key], old[key], next[key]),
      text,
    );
  if (Array.isArray(old) && Array.isArray(next) && Array.isArray(written) && written.length === old.length) {
    if (isSame(old, next.slice(0, -1))) return setIn(text, [...path, old.length], next.at(-1));
    const gone = old.findIndex((_, i) => isSame(old.toSpliced(i, 1), next));
    if (gone >= 0) return setIn(text, [...path, gone], undefined);
  }
  return setIn(text, path, next);
}

/** Rewrites every key and text under some keys at the top of the file. */
export const respeltIn = (text: string, keys: readonly string[], respell: (word: string) => string): string =>
  edited(text, (editor) => {
    for (const key of keys) {
      const [holder, spelt] = editor.place([key]);
      for (const node of nodesIn(holder.get(spelt, true)))
        if (isScalar(node) && typeof node.value === "string") node.value = respell(node.value);
    }
  });
