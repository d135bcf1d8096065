import { Document, isCollection, visit } from "yaml";

const LONGEST_INLINE = 110;

/** YAML as people write it: whatever fits on a line is on one. */
export function yamlOf(value: object): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, (_, node, ancestors) => {
    // Each level of maps is two levels of YAML nodes, so this leaves the top two levels in block style.
    if (!isCollection(node) || ancestors.length <= 5 || JSON.stringify(node).length > LONGEST_INLINE) return undefined;
    node.flow = true;
    return visit.SKIP;
  });
  return document.toString({ lineWidth: 0 });
}
