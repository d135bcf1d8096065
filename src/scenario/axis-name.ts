/** Shortens a swept path to its telling steps, such as "knight fighting". */
export function axisName(path: string): string {
  const [, encounter, within] = /^encounters\.([^.]+)\.(.+)$/.exec(path) ?? [];
  if (encounter) return `${encounter} ${axisName(within)}`;
  const count = /^sides\.[^.]+\.([^.]+)$/.exec(path);
  if (count && !/^(members|cover|light|bennies|effects|surprised|drop|posture|tactics)$/.test(count[1]))
    return `${count[1]} count`;
  return path.replace(/\b(characters|sides|members|attributes|skills|tactics|rules)\./g, "").replaceAll(".", " ");
}
