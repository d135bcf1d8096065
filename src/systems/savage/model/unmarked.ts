/** What is assumed of a pasted creature with no mark. It no longer holds once a study or a child makes it a Wild Card. */
export const UNMARKED =
  'With no Wild Card mark, a stat block is an Extra. Write "wildCard: true" beside "statblock", or (WC) after its name.';
