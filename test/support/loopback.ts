import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** A server that lasts as long as the test. Resolves to its address. */
export async function listen(handle) {
  const server = createServer(handle);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
