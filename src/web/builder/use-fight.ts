export const useFight = (_: object) => ({ text: "" });
