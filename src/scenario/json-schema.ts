import { z } from "zod";
import { LIMITS } from "../common/limits.js";
import { QUESTIONS } from "../systems/questions.js";
import type { System } from "../systems/system.js";
import { SYSTEMS } from "../systems/systems.js";
import { encounterShape } from "./encounters.js";
import { fightShape } from "./fight.js";
import { isMap } from "./path.js";
import { headingShape } from "./read-scenario.js";
import { memberShape } from "./sides.js";
import { STUDY_SHAPE } from "./study.js";

type Schema = Record<string, unknown>;

const LONG_SHAPE = 200;
const TEXT = { type: "string" };

const mapValues = (map: Schema, change: (value: unknown, key: string) => unknown): Schema =>
  Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));

const propertyOf = ({ properties }: Schema, key: unknown): Schema =>
  (properties as Record<string, Schema>)[String(key)];

/** An action that names a power under `cast` needs no `do`. */
function orCasting(schema: Schema): Schema {
  const { required, ...rest } = schema;
  const casts = Array.isArray(required) && required.includes("do") && propertyOf(schema, "cast") !== undefined;
  return casts ? { ...rest, anyOf: [{ required }, { required: ["cast"] }] } : schema;
}

/** Widens a schema to accept the short forms that the `meta` in common/shapes.ts describes. */
function widened(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(widened);
  if (!isMap(node)) return node;
  const { only, orItem, orKey, orList, knownKeys, ...rest } = node;
  if (only) return only;
  const schema = orCasting(mapValues(rest, widenedUnder));
  if (orItem) return { anyOf: [schema, schema.items] };
  if (orKey || orList) return { anyOf: [schema, propertyOf(schema, orKey ?? orList)] };
  if (!Array.isArray(knownKeys)) return schema;
  return { ...schema, properties: Object.fromEntries(knownKeys.map((key) => [key, schema.additionalProperties])) };
}

/** The keys of `properties` are a scenario's own, and may be spelt as a key of `meta` is. */
function widenedUnder(value: unknown, key: string): unknown {
  if (key === "default") return value;
  return key === "properties" ? mapValues(value as Schema, widened) : widened(value);
}

const schemaOf = (shape: z.ZodType): Schema => {
  const { $schema, ...schema } = z.toJSONSchema(shape, { io: "input", target: "draft-7", unrepresentable: "any" });
  return widened(schema) as Schema;
};

const withKeys = (schema: Schema, properties: Schema): Schema => ({
  ...schema,
  properties: { ...(schema.properties as Schema), ...properties },
});

const byName = (schema: Schema): Schema => ({ type: "object", additionalProperties: schema });

function sideSchema(system: System): Schema {
  const member = schemaOf(z.strictObject(memberShape(system)));
  const members = { anyOf: [TEXT, byName({ type: "integer" }), { type: "array", items: { anyOf: [TEXT, member] } }] };
  return { anyOf: [...members.anyOf, withKeys(schemaOf(z.strictObject(system.shapes.side)), { members })] };
}

function encountersSchema(system: System, party: z.ZodRawShape): Schema {
  const sides = byName({ anyOf: [sideSchema(system), schemaOf(z.strictObject(party))] });
  const encounter = withKeys(schemaOf(z.strictObject(encounterShape(system))), { sides });
  return { type: "array", minItems: 1, maxItems: LIMITS.encounters, items: { ...encounter, required: ["sides"] } };
}

function oddsSchema(): Schema {
  const entries = QUESTIONS.map(({ name, summary, fields }) => ({
    type: "object",
    description: summary,
    required: ["ask"],
    additionalProperties: false,
    properties: {
      ask: { const: name },
      title: TEXT,
      chart: TEXT,
      ...Object.fromEntries(Object.entries(fields).map(([key, { help }]) => [key, { description: help }])),
    },
  }));
  return { type: "array", items: { anyOf: entries } };
}

function gameSchema(system: System): Schema {
  const { required, ...written } = schemaOf(system.shapes.character);
  const character = withKeys(
    { ...written, patternProperties: { "\\+$|^<<$": {} } },
    { extends: TEXT, ...(system.fromStatBlock && { statblock: TEXT }) },
  );
  const { required: _, ...whole } = schemaOf(
    z.strictObject({ ...headingShape(""), ...fightShape(system), ...STUDY_SHAPE }),
  );
  return withKeys(whole, {
    include: { anyOf: [TEXT, { type: "array", items: TEXT }] },
    characters: byName(character),
    sides: byName(sideSchema(system)),
    encounters: system.shapes.encounter ? encountersSchema(system, system.shapes.encounter.party) : false,
    odds: oddsSchema(),
  });
}

/** Long schemas repeat, those of effects above all. This defines each once and refers to it elsewhere. */
function withDefinitions(root: Schema): Schema {
  const names = new Map<string, string>();
  const share = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(share);
    if (!isMap(node)) return node;
    const shared = mapValues(node, share);
    const text = JSON.stringify(shared);
    if (node === root || typeof node.type !== "string" || text.length < LONG_SHAPE) return shared;
    if (!names.has(text)) names.set(text, `shape${names.size}`);
    return { $ref: `#/definitions/${names.get(text)}` };
  };
  const shared = share(root) as Schema;
  return { ...shared, definitions: Object.fromEntries([...names].map(([text, name]) => [name, JSON.parse(text)])) };
}

/** The JSON Schema for editors. It wants the usual spelling of keys and names, though `readScenario` takes any case. */
export const scenarioSchema = (): Schema =>
  withDefinitions({
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "wilddie scenario",
    ...SYSTEMS.slice(1).reduce(
      (others, system): Schema => ({
        if: { required: ["system"], properties: { system: { const: system.name } } },
        // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema.
        then: gameSchema(system),
        else: others,
      }),
      gameSchema(SYSTEMS[0]),
    ),
  });
