// Finds what is too new in a style sheet as the bundler leaves it, unnested and prefixed.
import { type AnyNode, parse } from "postcss";
import { indexOfFeatures, isTooNew, type Use } from "./features.ts";

const functionsNamed = indexOfFeatures(/^css\.types\.(?:[\w-]+\.)?([\w-]+)$/);

/** What MDN does not list under the word that is written. */
const SPELLINGS = Object.entries({
  "css.types.length.container_query_length_units": /\dcq(w|h|i|b|min|max)\b/,
  "css.types.length.viewport_percentage_units_dynamic": /\d[dls]v(w|h|i|b|min|max)\b/,
  "css.properties.content.alt_text": /^content:.*["')]\s*\/\s*["']/,
  "css.at-rules.media.or_syntax": /^@media.*\b(not|or) ?\(/,
});

export function tooNewInStyle(css: string): Use[] {
  const uses: Use[] = [];
  parse(css).walk((node) => {
    if (isGuarded(node)) return;
    const place = String(node).replace(/\s*{.*/s, "");
    const spelled = SPELLINGS.filter(([, spelling]) => spelling.test(place)).map(([name]) => name);
    for (const feature of [...featuresOf(node), ...spelled]) {
      if (isTooNew(feature)) uses.push({ feature, place });
    }
  });
  return uses;
}

const isGuarded = (node: AnyNode | undefined): boolean =>
  node !== undefined &&
  ((node.type === "atrule" && node.name === "supports" && !node.params.startsWith("not")) ||
    isGuarded(node.parent as AnyNode | undefined));

function featuresOf(node: AnyNode): string[] {
  const all = (text: string, pattern: RegExp) => text.match(pattern) ?? [];
  const words = (text: string) => all(text, /(?<![\w-])[a-z][\w-]*/g);
  switch (node.type) {
    case "rule":
      return all(node.selector, /(?<=:)[a-z][\w-]*/g).map((name) => `css.selectors.${name}`);
    case "atrule": {
      const rule = `css.at-rules.${node.name}`;
      return [rule, ...words(node.params).map((word) => `${rule}.${word}`)];
    }
    case "decl": {
      // An engine's own property is meant only for that engine.
      if (/^-\w/.test(node.prop)) return [];
      const property = `css.properties.${node.prop}`;
      return [
        property,
        ...words(node.value).map((word) => `${property}.${word}`),
        ...all(node.value, /(?<=\d)[a-z]+/g).map((unit) => `css.types.length.${unit}`),
        ...all(node.value, /[\w-]+(?=\()/g)
          .map(functionsNamed)
          .filter((namesakes) => namesakes.every(isTooNew))
          .flat(),
      ];
    }
    default:
      return [];
  }
}
