import type { BytesFormat } from '../format.js';
import { findHeader } from '../table/header.js';
import { readTable } from '../table/rows.js';
import { scanTable } from '../table/scan.js';

/** Comma-, semicolon- and tab-separated text. */
export const textTable: BytesFormat = {
  container: 'bytes',
  recognises: () => true,
  read: (request, head) =>
    readTable(request, (take) =>
      scanTable(request.source, head, findHeader(request.source, head, request.settings), take),
    ),
};
