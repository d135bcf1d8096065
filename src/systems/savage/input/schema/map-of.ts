import { z } from "zod";

/** A map whose keys have several spellings. One that is given twice is refused, so that neither value is lost. */
export const mapOf = <Value>(
  key: z.ZodType<string>,
  value: z.ZodType<Value>,
  most: number,
  tooMany: string,
): z.ZodType<Record<string, Value>> =>
  z.preprocess(
    (given, context) => {
      const written = typeof given === "object" ? Object.keys(given ?? {}) : [];
      if (written.length > most) context.addIssue(tooMany);
      const names = written.slice(0, most).map((typed) => key.safeParse(typed).data ?? typed);
      for (const [i, name] of names.entries()) {
        if (names.indexOf(name) === i) continue;
        context.addIssue({ code: "custom", path: [written[i]], message: `"${name}" is given twice.` });
      }
      return given;
    },
    z.record(key as z.ZodType<string, string>, value),
  );
