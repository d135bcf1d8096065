// What a tab keeps across a reload. A browser may refuse to store anything, and then the page only forgets sooner.

export function recall<Value>(key: string, isValid: (value: unknown) => value is Value): Value | undefined {
  try {
    const value: unknown = JSON.parse(sessionStorage.getItem(`wilddie.${key}`) ?? "null");
    return isValid(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(`wilddie.${key}`, JSON.stringify(value));
  } catch {}
}
