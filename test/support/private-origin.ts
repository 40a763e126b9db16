// A private repository's git server. A `file://` origin would serve a job that has no token.
import { spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { listen } from './loopback.js';

/** `accessOf` gives `read`, `write` or nothing for a token. Resolves to the address of the repository at `root`. */
export async function privateOrigin(root, accessOf) {
  const server = await listen(async (request, response) => {
    const credentials = /^basic (.*)/i.exec(request.headers.authorization ?? '')?.[1];
    const access = credentials && accessOf(atob(credentials).replace(/^[^:]*:/, ''));
    if (!access) return response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end();
    if (request.url.includes('receive-pack') && access !== 'write')
      return response.writeHead(403, { 'content-type': 'text/plain' }).end('Write access to repository not granted.');
    const [path, query = ''] = request.url.split('?');
    const env = {
      ...process.env,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      REMOTE_USER: 'job',
      PATH_INFO: path,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    };
    const backend = spawn('git', ['http-backend'], { env });
    backend.stdin.on('error', () => {}).end(await buffer(request));
    const printed = await buffer(backend.stdout);
    const end = printed.indexOf('\r\n\r\n');
    const lines = String(printed.subarray(0, end)).split('\r\n');
    response.writeHead(200, Object.fromEntries(lines.map((line) => line.split(': ')))).end(printed.subarray(end + 4));
  });
  return `${server}/.git`;
}
