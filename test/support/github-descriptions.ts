// Holds requests, replies and event payloads to GitHub's published descriptions, which `.ci/run` installs.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from './machine.js';

const FOLDER = join(ROOT, '.tools/github/node_modules');
export const IS_DESCRIBED = existsSync(FOLDER);
if (!IS_DESCRIBED && process.env.ASR_GATE_ALL_TOOLS) throw new Error("GitHub's descriptions are not installed.");

const loaded = new Map();
const load = (name, make) => loaded.get(name) ?? loaded.set(name, make()).get(name);
const json = (path) => load(path, () => JSON.parse(readFileSync(join(FOLDER, '@octokit', path), 'utf8')));
const graphql = () => createRequire(`${FOLDER}/`)('graphql');

function resolved(document, node) {
  return node.$ref
    ? node.$ref
        .split('/')
        .slice(1)
        .reduce((own, key) => own[key], document)
    : node;
}

/**
 * What a value has that its schema does not describe. The fake sends only what the product reads, so required fields are
 * asked only of requests.
 */
function faultsIn(document, node, value, at, isWhole = false) {
  const schema = resolved(document, node);
  const within = (own, part = value, where = at) => faultsIn(document, own, part, where, isWhole);
  const types = [schema.type ?? []].flat();
  if (value === null && (schema.nullable || types.includes('null'))) return [];
  const choices = (schema.oneOf ?? schema.anyOf)?.map((choice) => within(choice));
  if (choices && !schema.properties) return choices.toSorted((a, b) => a.length - b.length)[0];
  if (schema.allOf) {
    const properties = Object.assign({}, ...schema.allOf.map((part) => resolved(document, part).properties));
    return within({ type: 'object', properties });
  }
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  const isTyped = types.length === 0 || types.includes(type) || (Number.isInteger(value) && types.includes('integer'));
  if (!isTyped || schema.enum?.includes(value) === false) return [`${at} cannot be ${JSON.stringify(value)}`];
  if (type === 'array') return value.slice(0, 20).flatMap((item) => within(schema.items, item, `${at}[]`));
  if (type !== 'object' || !schema.properties) return [];
  return [
    ...(isWhole ? (schema.required ?? []) : []).filter((key) => !(key in value)).map((key) => `${at} lacks ${key}`),
    ...Object.entries(value).flatMap(([key, part]) =>
      schema.properties[key] ? within(schema.properties[key], part, `${at}.${key}`) : [`${at} has no ${key}`],
    ),
  ];
}

/** `path` is as in the description, after `/repos/{owner}/{repo}/`. */
export function faultsInExchange({ method, path, query, sent, code, reply }) {
  if (!IS_DESCRIBED) return [];
  const document = json('openapi/generated/api.github.com.json');
  const operation = document.paths[`/repos/{owner}/{repo}/${path}`]?.[method.toLowerCase()];
  const at = `${method} ${path}`;
  if (!operation) return [`${at} does not exist`];
  const parameters = operation.parameters.map((own) => resolved(document, own)).filter((own) => own.in === 'query');
  const schemaOf = (own) => own && resolved(document, own).content?.['application/json']?.schema;
  const [taken, given] = [operation.requestBody, operation.responses[code]].map(schemaOf);
  return [
    ...[...query].flatMap(([name, text]) => {
      const schema = parameters.find((own) => own.name === name)?.schema;
      if (!schema) return [`${at} takes no ${name}`];
      return faultsIn(document, schema, schema.type === 'integer' ? Number(text) : text, `${at}?${name}`);
    }),
    ...(taken ? faultsIn(document, taken, sent, `${at} request`, true) : []),
    ...(code < 400 && !operation.responses[code] ? [`${at} never answers ${code}`] : []),
    ...(code < 300 && given && !Buffer.isBuffer(reply) ? faultsIn(document, given, reply, `${at} reply`) : []),
  ];
}

/** A schedule has no webhook, and so no description. */
export function faultsInPayload(event, payload) {
  if (!IS_DESCRIBED || event === 'schedule') return [];
  const document = json('openapi-webhooks/generated/api.github.com.json');
  const name = [event.replace('_target', ''), payload.action ?? []].flat().join('-').replaceAll('_', '-');
  const hook = document.webhooks[name]?.post.requestBody.content['application/json'].schema;
  return hook ? faultsIn(document, hook, JSON.parse(JSON.stringify(payload)), name) : [`${name} is no event`];
}

/** Runs the query on the data under GitHub's schema, which must give the same data back. */
export function faultsInQuery({ query, variables }, data) {
  if (!IS_DESCRIBED) return [];
  const { buildClientSchema, graphqlSync } = graphql();
  const schema = load('schema', () => buildClientSchema(json('graphql-schema/schema.json')));
  const typeResolver = () => 'User';
  const answer = graphqlSync({ schema, source: query, variableValues: variables, rootValue: data, typeResolver });
  const isSame = JSON.stringify(answer.data) === JSON.stringify(data);
  return answer.errors?.map(String) ?? (isSame ? [] : [`GraphQL would answer ${JSON.stringify(answer.data)}`]);
}
