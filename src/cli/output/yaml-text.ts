import { Document, isCollection, visit } from "yaml";

const LONGEST_INLINE = 110;

/** YAML as people write it: whatever fits on a line is on one. */
export function yamlOf(value: object): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, (_, node, ancestors) => {
    // A map's values are two levels below it, so this spares the top two levels.
    if (isCollection(node) && ancestors.length > 5 && JSON.stringify(node).length <= LONGEST_INLINE) node.flow = true;
  });
  return document.toString({ lineWidth: 0 });
}
