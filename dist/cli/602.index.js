"use strict";
exports.id = 602;
exports.ids = [602];
exports.modules = {

/***/ 69667:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePlan: () => (/* binding */ parsePlan)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28187);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39908);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24456);





/** Reads the text of a plan file. `source` names it in errors. */
function parsePlan(text, source) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text.replace(/\r\n?/g, '\n'), { merge: true });
    const [fault] = [...document.errors, ...document.warnings];
    if (fault) {
        const cause = fault.code === 'DUPLICATE_KEY' ? 'a key is given twice' : 'this is not valid YAML';
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${source}, line ${fault.linePos?.[0].line ?? 1}: ${cause}. Indent with spaces, and put quotes round a value that starts with \`*\` or \`!\`.`);
    }
    const { suites, ...rest } = mapping(contents(document, source), source);
    const mistyped = Object.keys(rest).find((key) => (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .isTypoOf */ .yn)(key, 'suites'));
    if (mistyped)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${source}: ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(mistyped)} is not known here. Did you mean \`suites\`?`);
    const top = (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSettings */ .P$)(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS_SCHEMA */ .ku, rest, source);
    if (suites === undefined)
        return { top };
    const named = Object.entries(mapping(suites, `${source}, \`suites\``)).map(([name, suite]) => {
        const within = `${source}, suite ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(name)}`;
        return [name, (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSettings */ .P$)(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .SUITE_SCHEMA */ .nM, mapping(suite, within), within)];
    });
    return { top, suites: Object.fromEntries(named) };
}
function contents(document, source) {
    try {
        return document.toJS();
    }
    catch {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${source}: a YAML alias cannot be resolved. Put quotes round a glob that starts with \`*\`.`);
    }
}
function mapping(value, source) {
    if (typeof value !== 'object' || value === null || Array.isArray(value) || Object.keys(value).length === 0) {
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${source} must hold one or more \`name: value\` lines.`);
    }
    return value;
}


/***/ }))

};
;