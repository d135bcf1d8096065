import type { Field } from "../../question.js";
import { type Code, codeSteps, parseCode } from "../code.js";

export const codeField = (help: string, kind: Field<Code>["kind"] = "option"): Field<Code> => ({
  help,
  kind,
  placeholder: "CODE",
  parse: parseCode,
  steps: codeSteps,
});
