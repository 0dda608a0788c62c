// Finds what is too new in scripts. The compiler tells an array's `with` from anyone else's.
import { relative } from "node:path";
import * as ast from "typescript/ast";
import { API, type Symbol as Declared, JsxEmit, type Project } from "typescript/sync";
import { ROOT } from "../tools.js";
import { indexOfFeatures, isTooNew, type Use } from "./features.ts";

const globalsNamed = indexOfFeatures(/^(?:api|api\.Window|javascript\.builtins)\.(\w+)$/);
const membersNamed = indexOfFeatures(
  /^(?:api|javascript\.builtins(?:\.Intl)?)\.\w+\.(\w+?)(?:_static)?$/,
);

/** What a bundler cannot rewrite in a regular expression. */
const PATTERNS = Object.entries({
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "javascript.regular_expressions.modifier": /\(\?(?:[ims]+|[ims]*-[ims]+):/,
});

/** In these files and all that they import, but for packages, which only a bundle shows. */
export function tooNewInScripts(files: readonly string[], globals: "dom" | "webworker"): Use[] {
  const api = new API({ cwd: ROOT });
  try {
    const options = {
      lib: ["lib.esnext.d.ts", `lib.${globals}.d.ts`],
      allowJs: true,
      jsx: JsxEmit.Preserve,
    };
    const project = api.createProgram(files, options).getProject();
    return project.program
      .getSourceFileNames()
      .filter((name) => !name.endsWith(".d.ts") && !name.endsWith(".json"))
      .flatMap((name) => project.program.getSourceFile(name) ?? [])
      .flatMap((file) => tooNewIn(file, project));
  } finally {
    api.close();
  }
}

function tooNewIn(file: ast.SourceFile, project: Project): Use[] {
  const uses: Use[] = [];
  function visit(node: ast.Node): void {
    const features = featuresOf(node, project);
    // Where it could be any of several, one that is old enough clears it.
    if (features[0] && features.every(isTooNew)) {
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      uses.push({ feature: features[0], place: `${relative(ROOT, file.fileName)}:${line + 1}` });
    }
    node.forEachChild(visit);
  }
  visit(file);
  return uses;
}

/** The features that a node could be a use of. */
function featuresOf(node: ast.Node, project: Project): readonly string[] {
  if (ast.isPropertyAccessExpression(node)) return member(node.expression, node.name.text, project);
  if (ast.isBindingElement(node) && ast.isObjectBindingPattern(node.parent)) {
    return member(node.parent, (node.propertyName ?? node.name)?.getText() ?? "", project);
  }
  if (ast.isIdentifier(node)) return global(node, project);
  if (ast.isJsxAttribute(node)) return attribute(node);
  if (ast.isLiteralExpression(node) || ast.isTemplateLiteralToken(node)) {
    return PATTERNS.filter(([, pattern]) => pattern.test(node.text)).map(([feature]) => feature);
  }
  return [];
}

function attribute({ name, parent: { parent: element } }: ast.JsxAttribute): readonly string[] {
  const tag = (element as ast.JsxOpeningElement).tagName.getText();
  // A component's props are its own affair.
  if (/^[A-Z]/.test(tag)) return [];
  return [`html.elements.${tag}`, "html.global_attributes"]
    .map((owner) => `${owner}.${name.getText().toLowerCase()}`)
    .filter(isTooNew);
}

function global(node: ast.Identifier, { checker }: Project): readonly string[] {
  const features = globalsNamed(node.text);
  const { parent } = node;
  const isMember = ast.isPropertyAccessExpression(parent) && parent.name === node;
  if (!features.some(isTooNew) || isMember || ast.isTypeReferenceNode(parent)) return [];
  const symbol = checker.getSymbolAtLocation(node);
  return isBuiltIn(symbol) && !symbol.getParent() ? features : [];
}

function member(owner: ast.Node, name: string, { checker }: Project): readonly string[] {
  const namesakes = /^(window|self|globalThis)$/.test(owner.getText())
    ? globalsNamed(name)
    : membersNamed(name);
  if (!namesakes.some(isTooNew)) return [];
  const ownedBy = (...owners: (string | undefined)[]) =>
    namesakes.filter((feature) => owners.includes(feature.split(".").at(-2)));

  const type = checker.getApparentType(
    checker.getNonNullableType(checker.getTypeAtLocation(owner)),
  );
  // As most things are in a bundle. There a call is the only sign that it is a method.
  if (checker.typeToString(type) === "any") {
    return isCalled(owner.parent) ? ownedBy("Array", "String") : [];
  }
  const symbol = checker.getPropertyOfType(type, name);
  if (!isBuiltIn(symbol)) return [];
  // The owner as written, for a static member; or else the interface that declares it.
  const declarer = symbol.getParent()?.name.replace(/^Readonly|Constructor$|Object$/g, "");
  const exact = ownedBy(owner.getText(), declarer, type.getSymbol()?.name);
  return exact.length > 0 ? exact : namesakes;
}

const isCalled = (node: ast.Node): boolean =>
  ast.isCallExpression(node.parent) && node.parent.expression === node;

const isBuiltIn = (symbol: Declared | undefined): symbol is Declared =>
  symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path)) ?? false;
