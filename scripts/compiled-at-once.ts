// V8 skims a function when it loads a file, and parses it again at its first call, unless the function is written as
// `(function () {})`. A check runs nearly all of a file's hundreds of modules, so the second parse is waste.
import ts from 'typescript';

type ModuleFunction = ts.ArrowFunction | ts.FunctionExpression;

function asFunction(node: ts.Expression): ModuleFunction[] {
  if (ts.isParenthesizedExpression(node)) return asFunction(node.expression);
  return ts.isArrowFunction(node) || ts.isFunctionExpression(node) ? [node] : [];
}

/** The functions of webpack's table of modules, which is the first object with a function under each numeric key. */
function modulesIn(node: ts.Node): ModuleFunction[] | undefined {
  if (!ts.isObjectLiteralExpression(node)) return ts.forEachChild(node, modulesIn);
  const modules = node.properties.flatMap((own) =>
    ts.isPropertyAssignment(own) && ts.isNumericLiteral(own.name) ? asFunction(own.initializer) : [],
  );
  return modules.length > 0 && modules.length === node.properties.length ? modules : undefined;
}

/** A bundle's file with each module in that form. webpack writes an arrow only where a module does not use `this`. */
export function compiledAtOnce(code: string): string {
  const modules = modulesIn(ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest, true));
  if (!modules) throw new Error('A file of the bundle has no table of modules.');
  const pieces = modules.map(({ pos, parameters, body }, i) => {
    const names = parameters.map((parameter) => parameter.getText());
    return `${code.slice(modules[i - 1]?.end ?? 0, pos)}(function(${names.join()})${body.getText()})`;
  });
  return pieces.join('') + code.slice(modules.at(-1)?.end);
}
