export const BUILDER_STYLE = ``;
