"use strict";
exports.id = 720;
exports.ids = [720];
exports.modules = {

/***/ 50801:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withArchive: () => (/* binding */ withArchive)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var fzstd__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68339);
/* harmony import */ var yauzl__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20663);
/* harmony import */ var _data_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13592);
/* harmony import */ var _json_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86502);






const DEFLATE = 8;
const ZSTANDARD = 93;
/** A log has a small member for each sample, and waiting on the thread pool for each read would take most of the time. */
class DirectReader extends yauzl__WEBPACK_IMPORTED_MODULE_2__.RandomAccessReader {
    file;
    constructor(file) {
        super();
        this.file = file;
    }
    read(buffer, offset, length, position, done) {
        Promise.resolve()
            .then(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(this.file, buffer, offset, length, position))
            .then((read) => done(null, read), done);
    }
}
/** Opens a zip file. Of members with the same name, the last counts. */
async function withArchive(source, use) {
    const damaged = source.damaged('zip');
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(await source.seekablePath(), 'r');
    try {
        const zip = await yauzl__WEBPACK_IMPORTED_MODULE_2__.fromRandomAccessReaderPromise(new DirectReader(file), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).size, { autoClose: false })
            .catch(damaged);
        const members = await membersOf(zip, source.title).catch(damaged);
        const unpackedSize = (name) => members.get(name)?.uncompressedSize ?? 0;
        const bytes = (name) => contents(zip, file, members.get(name)).catch(damaged);
        return await use({
            names: [...members.keys()],
            unpackedSize,
            bytes,
            async read(name) {
                if (!members.has(name))
                    return undefined;
                (0,_data_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .checkLimit */ .ab)('rowBytes', unpackedSize(name), source.title);
                return (0,_json_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(await bytes(name), source.title) ?? damaged();
            },
        });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
async function membersOf(zip, title) {
    const members = new Map();
    let bytes = 0;
    for await (const member of zip.eachEntry()) {
        bytes += member.uncompressedSize;
        (0,_data_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .checkLimit */ .ab)('fileBytes', bytes, title);
        members.set(member.fileName, member);
    }
    return members;
}
async function contents(zip, file, member) {
    if (member.compressedSize > 2 * member.uncompressedSize + 1024)
        throw new Error('The sizes disagree.');
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(member, { minimal: true });
    let bytes = Buffer.alloc(member.compressedSize);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, bytes, 0, bytes.length, fileDataStart);
    if (member.compressionMethod === DEFLATE)
        bytes = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.inflateRawSync)(bytes, { maxOutputLength: member.uncompressedSize + 1 });
    if (member.compressionMethod === ZSTANDARD)
        bytes = unzstd(bytes, member.uncompressedSize);
    if ((0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.crc32)(bytes) !== member.crc32)
        throw new Error('The checksum differs.');
    return bytes;
}
/** Node 20 has no Zstandard. Output past the declared size overruns the buffer and throws. */
function unzstd(packed, size) {
    const bytes = Buffer.alloc(size);
    let filled = 0;
    new fzstd__WEBPACK_IMPORTED_MODULE_5__/* .Decompress */ .YM((chunk) => {
        bytes.set(chunk, filled);
        filled += chunk.length;
    }).push(packed, true);
    return bytes;
}


/***/ }))

};
;