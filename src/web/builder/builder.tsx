export const Builder = (_: { fight: object; link: object; isShown: boolean }) => null;
