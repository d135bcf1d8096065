export const CALCULATOR_STYLE = ``;
