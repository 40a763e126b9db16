"use strict";
exports.id = 859;
exports.ids = [859];
exports.modules = {

/***/ 9389:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readParquet: () => (/* binding */ readParquet)
/* harmony export */ });
/* harmony import */ var hyparquet__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96367);
/* harmony import */ var hyparquet__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92460);
/* harmony import */ var hyparquet__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88013);
/* harmony import */ var hyparquet__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51609);
/* harmony import */ var hyparquet__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(94428);
/* harmony import */ var hyparquet_compressors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61031);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13592);
/* harmony import */ var _json_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86502);
/* harmony import */ var _rows_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18713);
/* harmony import */ var _rows_plain_rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75511);
/* harmony import */ var _rows_sampled_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(13712);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70628);








/** Reads a row group at a time, and only the columns that are used. */
async function readParquet(request) {
    const { source } = request;
    const damaged = source.damaged('Parquet');
    source.unit = 'row';
    const file = await openFile(source);
    const metadata = await (0,hyparquet__WEBPACK_IMPORTED_MODULE_6__/* .parquetMetadataAsync */ .Ei)(file).catch(damaged);
    const options = { file, metadata, compressors: withinLimit(source.title) };
    const scan = await (0,hyparquet__WEBPACK_IMPORTED_MODULE_7__/* .parquetScan */ .Ik)(options).catch(damaged);
    checkSizes(metadata, source.title);
    const stored = (0,hyparquet__WEBPACK_IMPORTED_MODULE_6__/* .parquetSchema */ .YR)(metadata).children;
    const ranges = rangeIndexes(metadata);
    const columns = [
        ...stored,
        ...ranges.map(({ name }) => ({ element: { name }, path: [name], children: [], count: 1 })),
    ];
    let sample = [];
    const onComplete = (rows) => {
        sample = rows.map((cells, row) => [...cells, ...ranges.map(({ start, step }) => start + row * step)]);
    };
    await (0,hyparquet__WEBPACK_IMPORTED_MODULE_8__/* .parquetRead */ .bA)({ ...options, rowEnd: _rows_sampled_js__WEBPACK_IMPORTED_MODULE_9__/* .SAMPLE_ROWS */ .l6, onComplete }).catch(damaged);
    const used = new Set();
    const reader = (0,_rows_plain_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .plainRows */ .m)('table', { ...fieldsOf(columns, used, source), sample }, request);
    const wanted = [...used];
    for (const { rowStart, rowEnd } of scan.ranges) {
        const read = async (i) => {
            if (i < stored.length)
                return scan.readColumn({ column: stored[i].element.name, rowStart, rowEnd });
            const { start, step } = ranges[i - stored.length];
            return Float64Array.from({ length: rowEnd - rowStart }, (_, row) => start + (rowStart + row) * step);
        };
        const values = await Promise.all(wanted.map(read)).catch(damaged);
        if (values.some(({ length }) => length !== rowEnd - rowStart))
            damaged();
        const cells = columns.map(() => null);
        for (let row = rowStart; row < rowEnd; row++) {
            for (let i = 0; i < wanted.length; i++)
                cells[wanted[i]] = values[i][row - rowStart];
            source.place = row + 1;
            reader.add(cells);
        }
    }
    return reader.reading;
}
/** A damaged footer may point outside the file. Such a read gives no bytes, as the library would not handle an error. */
async function openFile(source) {
    const { byteLength, slice } = await (0,hyparquet__WEBPACK_IMPORTED_MODULE_10__/* .asyncBufferFromFile */ .Rv)(await source.seekablePath());
    const isInside = (start, end = byteLength) => start >= 0 && start < end && end <= byteLength;
    return { byteLength, slice: (start, end) => (isInside(start, end) ? slice(start, end) : new ArrayBuffer(0)) };
}
/** When a named index counts evenly, as ids often do, pandas notes its start and step and stores no column for it. */
function rangeIndexes(metadata) {
    const note = metadata.key_value_metadata?.find(({ key }) => key === 'pandas');
    const pandas = (0,_json_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .parseGuarded */ .U$)(Buffer.from(note?.value ?? ''));
    return (0,_rows_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .asList */ .DD)((0,_rows_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(pandas, 'index_columns'))
        .filter(_rows_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)
        .filter(({ kind, name }) => kind === 'range' && typeof name === 'string')
        .map(({ name, start, step }) => ({ name: String(name), start: Number(start), step: Number(step) }));
}
function checkSizes({ row_groups: groups }, title) {
    let [rows, bytes] = [0, 0];
    for (const group of groups) {
        rows += Number(group.num_rows);
        bytes += Number(group.total_byte_size);
        (0,_data_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkLimit */ .ab)('rows', rows, title);
        (0,_data_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkLimit */ .ab)('fileBytes', bytes, title);
        (0,_data_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkLimit */ .ab)('rowGroupBytes', Number(group.total_byte_size), title);
    }
}
/** A page states its size, so one that holds a huge cell is refused before it is unpacked. */
function withinLimit(title) {
    const limited = Object.entries(hyparquet_compressors__WEBPACK_IMPORTED_MODULE_0__/* .compressors */ .Vm).map(([codec, unpack]) => [
        codec,
        (packed, length) => {
            (0,_data_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkLimit */ .ab)('pageBytes', length, title);
            return unpack(packed, length);
        },
    ]);
    return Object.fromEntries(limited);
}
/** Columns, and the members of structs by dotted paths. Each column that is asked for is added to `used`. */
function fieldsOf(columns, used, source) {
    const isStruct = ({ children, element }) => children.length > 0 && !element.converted_type;
    const leavesOf = (tree) => (isStruct(tree) ? tree.children.flatMap(leavesOf) : [tree]);
    const fields = columns.flatMap((tree, column) => leavesOf(tree).map((leaf) => ({ leaf, column })));
    const names = fields.map(({ leaf }) => leaf.path.join('.'));
    return {
        title: source.title,
        names,
        getter(name) {
            const field = fields[(0,_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .findColumn */ .k)(names, name, source)];
            if (!field)
                return undefined;
            const { column, leaf } = field;
            used.add(column);
            const member = leaf.path.slice(1).join('.');
            return (cells) => plainValue(member === '' ? cells[column] : (0,_rows_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(cells[column], member), leaf);
        },
    };
}
/** The value that the same cell would have in JSON. */
function plainValue(value, { element }) {
    if (typeof value === 'bigint')
        return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    if (typeof value !== 'number')
        return typeof value === 'object' ? (0,hyparquet__WEBPACK_IMPORTED_MODULE_11__/* .toJson */ .aB)(value) : value;
    if (Number.isNaN(value))
        return null;
    // As a 32-bit float, 0.7 is 0.699999988, which would fall short of `threshold: 0.7`.
    const short = element.type === 'FLOAT' ? Number(value.toPrecision(7)) : value;
    return Math.fround(short) === value ? short : value;
}


/***/ })),

/***/ 52805:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readWorkbook: () => (/* binding */ readWorkbook)
/* harmony export */ });
/* harmony import */ var d3_array__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5793);
/* harmony import */ var read_excel_file_node__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51044);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13592);
/* harmony import */ var _data_shown_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28647);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28187);
/* harmony import */ var _rows_field_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9691);
/* harmony import */ var _header_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18952);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70628);








/** `where: sheet=NAME` chooses a sheet, so one workbook can hold both arms. */
const SHEET = 'sheet';
/** The address, such as `r="B12"`, of each cell or row that is not empty. */
const PLACES = /\br="([A-Z]*)(\d+)"(?![^>]*\/>)/g;
async function readWorkbook(request, archive) {
    const { source, settings } = request;
    source.unit = 'row';
    await checkSizes(archive, source.title);
    const workbook = await (0,read_excel_file_node__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(await source.seekablePath(), { trim: false }).catch(() => {
        throw source.fault('is a workbook that cannot be read. Save it again, as .xlsx or CSV.');
    });
    const sheets = workbook.map(({ sheet, data }) => withHeader(sheet, data, settings));
    const { sheet, where } = chooseSheet(request, sheets);
    return (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .readTable */ .x)({ ...request, settings: { ...settings, where } }, async (take) => {
        for (let row = sheet.header; row < sheet.rows.length; row++) {
            source.place = row + 1;
            take(asText(sheet.rows[row]));
        }
    });
}
/** The library holds every sheet in memory, filled out to a rectangle. Unpacking each part also checks its checksum. */
async function checkSizes({ names, unpackedSize, bytes }, title) {
    const parts = names.filter((name) => /\.(xml|rels)$/.test(name));
    (0,_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .checkLimit */ .ab)('workbookBytes', (0,d3_array__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .cz)(parts, unpackedSize), title);
    let cells = 0;
    for (const name of parts) {
        let [width, height] = [1, 0];
        for (const [, column, row] of (await bytes(name)).toString('latin1').matchAll(PLACES)) {
            const number = [...column].reduce((total, letter) => 26 * total + letter.charCodeAt(0) - 64, 0);
            width = Math.max(width, number);
            height = Math.max(height, Number(row));
        }
        cells += width * height;
        (0,_data_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .checkLimit */ .ab)('workbookCells', cells, title);
    }
}
function asText(cells) {
    return cells.map((cell) => (cell instanceof Date ? (cell.toJSON() ?? '') : String(cell ?? '')));
}
function withHeader(name, rows, settings) {
    const scores = rows.slice(0, _header_js__WEBPACK_IMPORTED_MODULE_3__/* .TITLE_ROWS */ .$G).map((cells) => (0,_header_js__WEBPACK_IMPORTED_MODULE_3__/* .headerScore */ .MW)(asText(cells), settings));
    const score = Math.max(0, ...scores);
    return { name, rows, header: scores.indexOf(score), score };
}
/** The one sheet of outcomes, and what is left of `where` to filter its rows. */
function chooseSheet({ source, settings }, sheets) {
    const { [SHEET]: named, ...others } = settings.where ?? {};
    const choices = (listed) => (0,_model_quote_js__WEBPACK_IMPORTED_MODULE_7__/* .quoteAll */ ._R)(listed.map(({ name }) => `${SHEET}=${(0,_data_shown_name_js__WEBPACK_IMPORTED_MODULE_1__/* .shownName */ .HD)(name, 'name')}`));
    const allowed = sheets.filter(({ name }) => named?.some((wanted) => (0,_rows_field_names_js__WEBPACK_IMPORTED_MODULE_2__/* .foldName */ .zN)(wanted) === (0,_rows_field_names_js__WEBPACK_IMPORTED_MODULE_2__/* .foldName */ .zN)(name)) ?? true);
    if (allowed.length === 0)
        throw source.fault(`has no sheet of that name. Set \`where\` to one of ${choices(sheets)}.`);
    // If a sheet names an id, a template and an outcome, ignore those that do not, such as a sheet of totals.
    const least = Math.min(_header_js__WEBPACK_IMPORTED_MODULE_3__/* .SURE */ .cL, Math.max(...allowed.map(({ score }) => score)));
    const found = allowed.filter(({ score }) => score > 0 && score >= least);
    if (found.length === 1)
        return { sheet: found[0], where: others };
    if (found.length > 1)
        throw source.fault('has outcomes on several sheets.', `Set \`where\` to one of ${choices(found)}. If it holds both arms, set \`baseline-where\` and \`defended-where\`.`);
    throw source.fault('has no sheet with a header that names its columns.', 'Start one with `prompt_id`, `template` and `success`, or name your columns with `id`, `template` and `outcome`.');
}


/***/ }))

};
;