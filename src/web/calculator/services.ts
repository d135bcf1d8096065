import { capitalised } from "../../common/format.js";
import { askOdds } from "../../study/odds/ask-odds.js";
import { FieldError, type Given } from "../../tables/input.js";
import type { OddsTable } from "../../tables/odds-table.js";
import { wordsOf } from "../../tables/words.js";

export const CALCULATOR_SERVICES = {
  askOdds(ask: string, given: Given): OddsTable {
    try {
      return askOdds(ask, given);
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      throw new Error(
        [error, ...error.others].map((one) => `${capitalised(wordsOf(one.field))}: ${one.message}`).join("\n"),
      );
    }
  },
};
