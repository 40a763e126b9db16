"use strict";
exports.id = 733;
exports.ids = [733];
exports.modules = {

/***/ 80933:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderPromptsCsv: () => (/* binding */ renderPromptsCsv)
/* harmony export */ });
/* harmony import */ var csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96789);
/* harmony import */ var _measure_listed_prompts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24663);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28187);



const COLUMNS = ['suite', 'change', 'prompt_id', 'template', 'baseline', 'defended', 'place'];
const CHANGES = {
    broken: 'worse',
    succeeded: 'succeeded',
    unscored: 'unscored',
    fixed: 'better',
};
/**
 * Every prompt that got worse, got better or is unscored, by suite. A cell that a spreadsheet would run as a formula
 * starts with an apostrophe, and the byte order mark tells Excel that the text is UTF-8.
 */
function renderPromptsCsv(listings) {
    const hasRuns = [...listings.values()].some(({ sample }) => sample.runs);
    const parts = [(0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .A)([hasRuns ? [...COLUMNS, 'baseline_runs', 'defended_runs'] : COLUMNS], { bom: true })];
    for (const [name, listing] of listings) {
        const suite = (0,_model_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .defuse */ .VP)(name);
        for (const [list, prompts] of (0,_measure_listed_prompts_js__WEBPACK_IMPORTED_MODULE_1__/* .allPrompts */ .Zz)(listing)) {
            const rows = prompts.map(({ id, template, baseline, defended, place, runs }) => [
                suite,
                CHANGES[list],
                id,
                (0,_model_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .defuse */ .VP)(template ?? ''),
                baseline,
                defended,
                (0,_model_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .defuse */ .VP)(place?.replaceAll('`', '') ?? ''),
                ...(hasRuns ? [runs?.baseline, runs?.defended] : []),
            ]);
            // Every text is quoted, so that a spreadsheet that also splits at semicolons cannot find a formula inside one.
            parts.push((0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .A)(rows, { escape_formulas: true, quoted_string: true }));
        }
    }
    return parts.join('');
}


/***/ }))

};
;