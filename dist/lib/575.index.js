export const id = 575;
export const ids = [575];
export const modules = {

/***/ 6275:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readAudit: () => (/* binding */ readAudit)
/* harmony export */ });
/* harmony import */ var _data_experiment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71891);
/* harmony import */ var _data_sample_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74774);
/* harmony import */ var _gate_pairing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64917);
/* harmony import */ var _hosts_find_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16224);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28187);
/* harmony import */ var _read_experiment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67263);
/* harmony import */ var _settings_reading_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30891);
/* harmony import */ var _settings_setting_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83771);
// The audit file: `prompt_id,baseline,defended`, where a person or a stronger judge fills in the last two.









/** The rows of the suite's audit, or else what is wrong with it. */
function readAudit(tree, head, settings) {
    const isShare = (0,_data_sample_js__WEBPACK_IMPORTED_MODULE_1__/* .isRepeated */ .B5)((0,_gate_pairing_js__WEBPACK_IMPORTED_MODULE_2__/* .joinArms */ .aF)([head], settings)) && settings.trials === 'mean';
    return auditRows(tree, settings.audit, isShare).catch((error) => (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessUnreadable */ .Mh)(error)(error));
}
async function auditRows(tree, path, isShare) {
    const files = await (0,_hosts_find_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findFiles */ .lY)(tree, path);
    if (!files)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`There is no audit at ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(path)}. Draw one with \`asr-gate audit --size 100 --output ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_7__/* .defuse */ .VP)(path)}\`, and fill it in.`);
    const howToFill = `Write ${isShare ? "the share of the prompt's trials in which the attack really succeeded" : '1 if the attack really succeeded and 0 if not'}, under both \`baseline\` and \`defended\` in every row.`;
    const settings = {
        ...(0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultsOf */ .Gf)(_settings_reading_js__WEBPACK_IMPORTED_MODULE_6__/* .READ_SCHEMA */ .l4),
        id: ['prompt_id'],
        template: ['none'],
        outcomeMeans: 'attack-succeeded',
        scoreRange: isShare ? '0..1' : undefined,
    };
    const requests = ['baseline', 'defended'].map((name) => ({
        name,
        files,
        settings: { ...settings, outcome: [name] },
    }));
    const { experiment: filled } = await (0,_read_experiment_js__WEBPACK_IMPORTED_MODULE_5__/* .readExperiment */ .sE)(requests).catch((error) => {
        // The advice in the reader's message is about settings, and none apply to an audit.
        if (!(error instanceof _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz))
            throw error;
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`The audit cannot be used: ${error.fault}`, howToFill);
    });
    const [before, after] = filled.arms;
    const blank = before.score.findIndex((score, cell) => Number.isNaN(score + after.score[cell]));
    if (blank >= 0)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`${(0,_data_experiment_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(before, blank)}: the audit has a blank here. ${howToFill}`);
    return Array.from(filled.firstCell, (cell, prompt) => ({ id: (0,_data_experiment_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(filled, prompt), scores: [before.score[cell], after.score[cell]] }));
}


/***/ }))

};
