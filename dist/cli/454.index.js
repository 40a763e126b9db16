"use strict";
exports.id = 454;
exports.ids = [454];
exports.modules = {

/***/ 69227:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   audit: () => (/* binding */ audit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var csv_stringify_sync__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96789);
/* harmony import */ var _data_experiment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71891);
/* harmony import */ var _data_sample_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74774);
/* harmony import */ var _gate_audit_audit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14370);
/* harmony import */ var _gate_audit_draw_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30011);
/* harmony import */ var _gate_baselines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41769);
/* harmony import */ var _gate_new_prompts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83565);
/* harmony import */ var _gate_runs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27488);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(28187);
/* harmony import */ var _report_document_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(47187);
/* harmony import */ var _report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(66381);
/* harmony import */ var _settings_setting_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(83771);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(60377);
/* harmony import */ var _store_export_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(56213);
/* harmony import */ var _store_gather_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(70269);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(66942);
/* harmony import */ var _version_review_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(53888);
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(780);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(56843);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(49342);






















const FLAGS = {
    size: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_19__/* .setting */ .Pe)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .wholeNumber */ .rD)(1, 1_000_000), 'How many prompts to draw.'),
    output: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_19__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .text */ .Qq, "The CSV file to write. By default, the suite's `audit`."),
    suite: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_19__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .text */ .Qq, 'The suite to audit, if the plan has several for attacks.'),
    force: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_19__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .yesOrNo */ .GX, 'Overwrites a file that has been filled in.'),
    format: _terminal_js__WEBPACK_IMPORTED_MODULE_18__/* .ANSWER_FORMAT */ .PG,
    ..._change_flags_js__WEBPACK_IMPORTED_MODULE_16__/* .CHANGE_FLAGS */ .v,
};
const HEADER = ['prompt_id', 'baseline', 'defended'];
const audit = {
    usage: 'asr-gate audit --size <n> --output <file.csv> [flags of check]',
    about: 'Draws prompts for a person or a stronger judge to score again, and says where each reply is. Set `audit` to the filled-in file, and the check corrects for the judge.',
    examples: ['asr-gate audit --baseline before.csv --defended after.csv --size 100 --output audit.csv'],
    flags: FLAGS,
    async run(flags) {
        const review = await (0,_version_review_js__WEBPACK_IMPORTED_MODULE_15__/* .openReview */ .py)((0,_change_flags_js__WEBPACK_IMPORTED_MODULE_16__/* .reviewRequest */ .M)(flags));
        const suite = chooseSuite(review.plan.suites, flags.suite);
        const { settings } = suite;
        const { size, output = settings.audit } = flags;
        if (size === undefined || output === undefined)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz('Give `--size` and `--output`, as in `asr-gate audit --size 100 --output audit.csv`.');
        (0,_gate_audit_audit_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseUncalibrated */ .J)(settings);
        const outcomes = review.plan.suites.flatMap(({ settings: own }) => [own.baseline ?? [], own.defended].flat());
        await (0,_save_js__WEBPACK_IMPORTED_MODULE_17__/* .refuseToOverwrite */ .D)([output], outcomes);
        if (!flags.force && holdsWork(output))
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_20__/* .quote */ .hD)(output)} has been filled in, so nothing was written. Choose another path, or add \`--force\`.`);
        const evidence = await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_18__/* .withProgress */ .E0)((progress) => (0,_store_gather_js__WEBPACK_IMPORTED_MODULE_13__/* .gather */ .k)((0,_store_store_js__WEBPACK_IMPORTED_MODULE_14__/* .openStore */ .C)(review), { progress, only: suite.name }));
        const runs = { ...evidence.suites[0], settings: { ...settings, audit: output } };
        const head = (0,_gate_runs_js__WEBPACK_IMPORTED_MODULE_8__/* .headOf */ .Uo)(runs);
        const [pairing] = head && !runs.noBaseline ? (0,_gate_baselines_js__WEBPACK_IMPORTED_MODULE_6__/* .baselinesFor */ .e9)(evidence, runs, head).pairings : [];
        if (!pairing?.baseline)
            throw (runs.noBaseline ?? new _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz('There is no pair of runs to audit. `asr-gate check` says how to get one.'));
        const { experiment } = (0,_gate_new_prompts_js__WEBPACK_IMPORTED_MODULE_7__/* .splitNewPrompts */ .a)(pairing.experiment, settings.trials);
        const { prompts: drawn } = (0,_gate_audit_draw_js__WEBPACK_IMPORTED_MODULE_5__/* .drawAudit */ .e)(experiment, (0,_data_sample_js__WEBPACK_IMPORTED_MODULE_3__/* .completeSample */ .cb)(experiment, settings.trials), size, settings.seed);
        if (drawn.length > size)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`An audit needs a prompt from every template, so \`--size\` must be at least ${drawn.length}.`);
        if (drawn.length < size)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`Only ${drawn.length} prompts are scored in both arms, so \`--size\` can be at most that.`);
        const prompts = drawn.map((prompt) => {
            const [baseline, defended] = experiment.arms.map((arm) => (0,_data_experiment_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(arm, experiment.firstCell[prompt]) ?? 'a later trial');
            return { id: (0,_store_export_js__WEBPACK_IMPORTED_MODULE_12__/* .harmlessId */ .l)((0,_data_experiment_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(experiment, prompt)), baseline, defended };
        });
        (0,_save_js__WEBPACK_IMPORTED_MODULE_17__/* .save */ .U)(output, (0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .A)([HEADER, ...prompts.map(({ id }) => [id, '', ''])]));
        const hasExport = [pairing.baseline, pairing.defended].some(({ input }) => input.format === 'export');
        const what = (0,_data_sample_js__WEBPACK_IMPORTED_MODULE_3__/* .isRepeated */ .B5)(experiment) && settings.trials === 'mean'
            ? 'the share of its trials in which the attack really succeeded'
            : '1 if the attack really succeeded and 0 if not';
        const figures = {
            output,
            prompts: prompts.map((own) => ({ ...own, baseline: (0,_report_document_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(own.baseline), defended: (0,_report_document_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(own.defended) })),
        };
        const rows = prompts.map(({ id, baseline, defended }) => [(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_20__/* .quote */ .hD)(id), baseline, defended]);
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_18__/* .answer */ .ZF)(flags.format, figures, [
            (0,_report_document_js__WEBPACK_IMPORTED_MODULE_10__/* .table */ .tp)(['Prompt', 'Baseline reply', 'Defended reply'], rows),
            ...(0,_report_document_js__WEBPACK_IMPORTED_MODULE_10__/* .paragraphs */ .qN)([
                `Wrote ${(0,_report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_21__/* .plural */ .LS)(size, 'prompt')} to ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_20__/* .quote */ .hD)(output)}. Read both replies to each, without looking at the judge's outcome, and write ${what}. Keep the rows as they are, then check with ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_20__/* .quote */ .hD)(`audit: ${output}`)}.`,
                hasExport &&
                    "An export holds no replies. Look them up by id in the evaluation tool's own output of the same run.",
            ]),
        ]);
    },
};
function chooseSuite(suites, wanted) {
    const fitting = suites.filter(({ name, settings }) => wanted === undefined ? suites.length === 1 || settings.kind === 'attack' : name === wanted);
    if (fitting.length === 1)
        return fitting[0];
    throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`Set \`--suite\` to one of ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_20__/* .quoteAll */ ._R)(suites.map(({ name }) => name))}.`);
}
/** Whether a file holds anything but a draw that nobody has filled in yet. */
function holdsWork(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return false;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')
        .split(/\r?\n/)
        .some((line) => line !== '' && line !== HEADER.join() && !line.endsWith(',,'));
}


/***/ })),

/***/ 30970:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ parseCount)
/* harmony export */ });
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28187);
/* harmony import */ var _stats_wilson_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83145);



/** The rate and Wilson interval of a count written `3/20`; undefined if the text is not a count. */
function parseCount(text, confidence) {
    const match = /^(\d[\d,]*) *(?:\/|of) *(\d[\d,]*)$/.exec(text.trim());
    if (!match)
        return undefined;
    const [successes, prompts] = match.slice(1).map((digits) => Number(digits.replaceAll(',', '')));
    if (prompts === 0 || successes > prompts)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} is not a count out of a total, such as \`3/20\`.`);
    const rate = successes / prompts;
    return { rate, ...(0,_stats_wilson_js__WEBPACK_IMPORTED_MODULE_1__/* .wilsonInterval */ .Y)(rate, prompts, confidence), successes, prompts };
}


/***/ })),

/***/ 53404:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   exportCommand: () => (/* binding */ exportCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var d3_array__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(5793);
/* harmony import */ var _hosts_find_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16224);
/* harmony import */ var _hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90787);
/* harmony import */ var _hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75645);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(28187);
/* harmony import */ var _read_arm_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72596);
/* harmony import */ var _report_document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47187);
/* harmony import */ var _report_wording_counted_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19253);
/* harmony import */ var _report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(66381);
/* harmony import */ var _settings_parse_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39908);
/* harmony import */ var _settings_plan_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99680);
/* harmony import */ var _settings_reading_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(30891);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(24456);
/* harmony import */ var _settings_setting_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(83771);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(60377);
/* harmony import */ var _store_export_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(56213);
/* harmony import */ var _store_outcomes_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(60778);
/* harmony import */ var _version_identify_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(53496);
/* harmony import */ var _version_parts_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(45252);
/* harmony import */ var _version_trusted_plan_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(91515);
/* harmony import */ var _fingerprint_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(46740);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(56843);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(49342);

























const FLAGS = {
    output: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_21__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_12__/* .text */ .Qq, 'The CSV file to write. Without it, the table is printed.'),
    suite: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_21__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_12__/* .text */ .Qq, "Reads the file with this suite's settings from the plan. By default, the suite that names either file, or the only one."),
    fingerprint: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_21__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_12__/* .yesOrNo */ .GX, '`false` adds no fingerprint, for outcomes that are not of the defence as it is now.'),
    showTemplates: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_21__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_12__/* .yesOrNo */ .GX, _settings_schema_js__WEBPACK_IMPORTED_MODULE_11__/* .PLAN_SCHEMA */ .G0.showTemplates.about),
    ..._fingerprint_js__WEBPACK_IMPORTED_MODULE_18__.STAMP_FLAGS,
    ..._settings_reading_js__WEBPACK_IMPORTED_MODULE_10__/* .READ_SCHEMA */ .l4,
};
const exportCommand = {
    usage: 'asr-gate export <file> --output <file.csv> [flags]',
    about: "Writes outcomes as a sorted table with no prompt or reply text, fit to commit. It is stamped with the defence's fingerprint as it is now, so the file must be newer than the defence's files.",
    examples: ['asr-gate export results.json --output evals/outcomes.csv'],
    flags: FLAGS,
    positionals: 1,
    async run(flags, [source]) {
        const { output } = flags;
        if (source === undefined)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz('Name the outcomes, as in `asr-gate export results.json --output outcomes.csv`.');
        const files = await (0,_hosts_find_files_js__WEBPACK_IMPORTED_MODULE_1__/* .requireFiles */ .PO)(_hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .workspace */ .G, source);
        if (output !== undefined)
            checkOutput(output, files);
        const plan = await (0,_version_trusted_plan_js__WEBPACK_IMPORTED_MODULE_17__/* .loadPlan */ .Y)(_hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .workspace */ .G, flags.plan);
        const settings = {
            ...(0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_21__/* .defaultsOf */ .Gf)(_settings_reading_js__WEBPACK_IMPORTED_MODULE_10__/* .READ_SCHEMA */ .l4),
            ...plannedSettings(plan, flags, source),
            ...(0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_8__/* .pick */ .Up)(_settings_reading_js__WEBPACK_IMPORTED_MODULE_10__/* .READ_SCHEMA */ .l4, flags),
        };
        const arm = await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_20__/* .withProgress */ .E0)((progress) => (0,_read_arm_js__WEBPACK_IMPORTED_MODULE_5__.readArm)(files, settings, progress));
        const stamp = ownStamp(arm, files) ?? (flags.fingerprint === false ? {} : await newStamp(flags, files));
        const table = (0,_store_export_js__WEBPACK_IMPORTED_MODULE_13__/* .exportOf */ .y)(arm, settings, stamp, flags.showTemplates ?? plan.written.top.showTemplates ?? true);
        if (output === undefined) {
            process.stdout.write(table);
            return 0;
        }
        (0,_save_js__WEBPACK_IMPORTED_MODULE_19__/* .save */ .U)(output, table);
        const { rows, unscored } = arm.input;
        const summary = (0,_report_document_js__WEBPACK_IMPORTED_MODULE_6__/* .sentences */ .hC)(`Wrote ${(0,_report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_22__/* .plural */ .LS)(rows, 'row')} to ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_23__/* .quote */ .hD)(output)}, ${(0,_report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_22__/* .count */ .U9)(unscored)} of them unscored.`, (0,_report_wording_counted_js__WEBPACK_IMPORTED_MODULE_7__/* .countedWhen */ .JC)(settings, arm.input), stamp.fingerprint ? `The fingerprint is ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_23__/* .quote */ .hD)(stamp.fingerprint)}.` : 'The export has no fingerprint.');
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_20__/* .answer */ .ZF)('text', {}, [(0,_report_document_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)(summary)]);
    },
};
function checkOutput(output, { files }) {
    if (!/\.csv$/i.test(output))
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz('An export is a CSV file. End `--output` with `.csv`.');
    if (files.some(({ path }) => (0,_hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .treePath */ .ON)(path) === (0,_hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .treePath */ .ON)(output)))
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`\`--output\` would overwrite ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_23__/* .quote */ .hD)(output)}, and an export keeps none of its text. Choose another path.`);
}
/** An export must be made with the settings that the check will read it with. */
function plannedSettings({ written, source: planSource }, { suite, output }, source) {
    const suites = planSource
        ? (0,_settings_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .resolvePlan */ .yY)(written, written.suites ? {} : { defended: written.top.defended ?? source }).suites
        : [];
    const isOurs = (path) => path !== undefined && [source, output].some((own) => own && (0,_hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .treePath */ .ON)(own) === (0,_hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .treePath */ .ON)(path));
    const byFile = suites.find(({ settings }) => suites.length === 1 || isOurs(settings.defended) || isOurs(settings.baseline));
    const chosen = suite === undefined ? byFile : suites.find(({ name }) => name === suite);
    if (!chosen && suite !== undefined)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`The plan has no suite ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_23__/* .quote */ .hD)(suite)}.`);
    if (!chosen)
        return {};
    const { settings } = chosen;
    const side = isOurs(settings.baseline) && !isOurs(settings.defended) ? 'baseline' : 'defended';
    return (0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_8__/* .pick */ .Up)(_settings_reading_js__WEBPACK_IMPORTED_MODULE_10__/* .READ_SCHEMA */ .l4, (0,_settings_reading_js__WEBPACK_IMPORTED_MODULE_10__/* .settingsFor */ .zc)(side, settings));
}
/** Outcomes that have a fingerprint keep it, or an export would make old ones look new. */
function ownStamp(arm, files) {
    if (arm.columns.facts.fingerprints.size > 1)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_23__/* .quote */ .hD)(files.pattern)} has rows from more than one version of the defence. Run the whole evaluation again.`);
    const { defence, evaluation } = (0,_store_outcomes_js__WEBPACK_IMPORTED_MODULE_14__/* .statedStamp */ .BM)(arm, files);
    return defence ? { fingerprint: defence, ...(evaluation && { evaluation }) } : undefined;
}
/** Refuses outcomes that are older than any file of the defence or the evaluation, as they cannot be of this version. */
async function newStamp(flags, { pattern, files }) {
    const current = await (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_18__.currentVersion)(flags, [pattern, flags.output ?? []].flat());
    if (!current)
        return {};
    const written = (0,d3_array__WEBPACK_IMPORTED_MODULE_24__/* .min */ .jk)(files, ({ local }) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(local).mtimeMs) ?? 0;
    const { tree, parts } = current;
    const entries = [...(await (0,_version_parts_js__WEBPACK_IMPORTED_MODULE_16__/* .entriesIn */ .s9)(tree, parts.defence)), ...(await (0,_version_parts_js__WEBPACK_IMPORTED_MODULE_16__/* .entriesIn */ .s9)(tree, parts.evaluation))];
    const newer = entries
        .map(({ path }) => path)
        .filter((path) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > written);
    if (newer.length === 0)
        return (0,_version_identify_js__WEBPACK_IMPORTED_MODULE_15__/* .stampFields */ .Lf)(current);
    throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_23__/* .quote */ .hD)(pattern)} is older than ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_23__/* .quoteAll */ ._R)(newer, 3)}, so it cannot be stamped as this version's outcomes. Run the evaluation again. To convert old outcomes with no fingerprint, add \`--fingerprint false\`.`);
}


/***/ })),

/***/ 24419:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ readOutcomes),
/* harmony export */   Tm: () => (/* binding */ FILE_FLAGS),
/* harmony export */   bv: () => (/* binding */ PAIR_FLAGS)
/* harmony export */ });
/* harmony import */ var _hosts_find_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16224);
/* harmony import */ var _hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90787);
/* harmony import */ var _read_experiment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3147);
/* harmony import */ var _settings_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84708);
/* harmony import */ var _settings_reading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30891);
/* harmony import */ var _settings_setting_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83771);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49342);







/** The flags that say how to read one outcome file, and a pair of them, for the commands other than `check`. */
const FILE_FLAGS = { ..._settings_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .READ_SCHEMA */ .l4, trials: _settings_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .GATE_SCHEMA */ .y.trials };
const PAIR_FLAGS = { ..._settings_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .PAIR_SCHEMA */ .Xf, trials: _settings_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .GATE_SCHEMA */ .y.trials };
/** Reads a baseline alone, or with a defended arm. */
function readOutcomes(flags, baseline, defended) {
    const settings = { ...(0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultsOf */ .Gf)(_settings_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .PAIR_SCHEMA */ .Xf), ...flags };
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .withProgress */ .E0)(async (progress) => {
        const requests = [(0,_read_experiment_js__WEBPACK_IMPORTED_MODULE_2__/* .sideRequest */ .$M)('baseline', await (0,_hosts_find_files_js__WEBPACK_IMPORTED_MODULE_0__/* .requireFiles */ .PO)(_hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .workspace */ .G, baseline), settings)];
        if (defended !== undefined)
            requests.push((0,_read_experiment_js__WEBPACK_IMPORTED_MODULE_2__/* .sideRequest */ .$M)('defended', await (0,_hosts_find_files_js__WEBPACK_IMPORTED_MODULE_0__/* .requireFiles */ .PO)(_hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .workspace */ .G, defended), settings));
        return (0,_read_experiment_js__WEBPACK_IMPORTED_MODULE_2__/* .readExperiment */ .sE)(requests, progress);
    });
}


/***/ })),

/***/ 46740:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   STAMP_FLAGS: () => (/* binding */ STAMP_FLAGS),
/* harmony export */   currentVersion: () => (/* binding */ currentVersion),
/* harmony export */   fingerprint: () => (/* binding */ fingerprint)
/* harmony export */ });
/* harmony import */ var _hosts_local_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63805);
/* harmony import */ var _hosts_local_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27169);
/* harmony import */ var _hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90787);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(28187);
/* harmony import */ var _report_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47187);
/* harmony import */ var _settings_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99680);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24456);
/* harmony import */ var _version_identify_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53496);
/* harmony import */ var _version_parts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45252);
/* harmony import */ var _version_trusted_plan_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(91515);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49342);












/** The flags that say what a stamp covers. */
const STAMP_FLAGS = {
    plan: _settings_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .PLAN_FILE */ .VI,
    defencePaths: _settings_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .PLAN_SCHEMA */ .G0.defencePaths,
    evaluationPaths: _settings_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .PLAN_SCHEMA */ .G0.evaluationPaths,
    ignorePaths: _settings_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .PLAN_SCHEMA */ .G0.ignorePaths,
};
/**
 * The version in the current folder, leaving out the plan's outcomes and `others`. There is none outside git without
 * `defence-paths`, where nothing says what the defence is.
 */
async function currentVersion(flags, others = []) {
    const { written, source } = await (0,_version_trusted_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .loadPlan */ .Y)(_hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .workspace */ .G, flags.plan);
    const change = await (0,_hosts_local_change_js__WEBPACK_IMPORTED_MODULE_0__/* .localGit */ .s)()('.');
    const named = { ...written.top, ...flags };
    if (!named.defencePaths && new _hosts_local_git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .T('.').run('rev-parse', '--git-dir') === undefined)
        return undefined;
    const identified = await (0,_version_identify_js__WEBPACK_IMPORTED_MODULE_7__/* .identify */ .ls)(change.tracked, (0,_version_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .layoutOf */ .aH)(change, named, [...(0,_settings_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomePaths */ .F4)(written, {}), ...others], source?.path));
    const { unmatched } = identified.parts.defence;
    // The plan's own entries may match nothing once a change has deleted the defence.
    if (flags.defencePaths && unmatched.length > 0)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`No file matches ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_11__/* .quoteAll */ ._R)(unmatched)}. Check \`defence-paths\`, and the folder that you are in.`);
    return identified;
}
const fingerprint = {
    usage: 'asr-gate fingerprint [flags]',
    about: "Prints a hash of the defence's files. Write it into a `fingerprint` column, and outcomes from another version of the defence fail as stale.",
    examples: ['asr-gate fingerprint', "asr-gate fingerprint --defence-paths 'src/filter/**'"],
    flags: { ...STAMP_FLAGS, format: _terminal_js__WEBPACK_IMPORTED_MODULE_10__/* .ANSWER_FORMAT */ .PG },
    async run(flags) {
        const hash = (await currentVersion(flags))?.version.defence;
        if (hash === undefined)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz('There are no `defence-paths` to hash. Put them in the plan file, or give `--defence-paths`.');
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_10__/* .answer */ .ZF)(flags.format, { fingerprint: hash }, [(0,_report_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(hash)]);
    },
};


/***/ })),

/***/ 37720:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   precision: () => (/* binding */ precision)
/* harmony export */ });
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28187);
/* harmony import */ var _report_answers_rate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73480);
/* harmony import */ var _settings_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84708);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24456);
/* harmony import */ var _settings_setting_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83771);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60377);
/* harmony import */ var _stats_precision_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88521);
/* harmony import */ var _counts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30970);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49342);










const FLAGS = {
    tpr: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_7__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq, 'The share of attacks that it catches, or a count such as `190/200`.'),
    fpr: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_7__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq, 'The share of ordinary requests that it flags, or a count.'),
    prevalence: _settings_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAN_SCHEMA */ .G0.prevalence,
    confidence: _settings_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .GATE_SCHEMA */ .y.confidence,
    format: _terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .ANSWER_FORMAT */ .PG,
};
const anyShare = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .share */ .uM)('from 0 to 100%', (value) => value <= 1);
const precision = {
    usage: 'asr-gate precision --tpr <rate> --fpr <rate> [flags]',
    about: "Says how many of a detector's alerts would be real attacks, at each base rate.",
    examples: [
        'asr-gate precision --tpr 95% --fpr 5% --prevalence 0.1%',
        'asr-gate precision --tpr 190/200 --fpr 0/250   # counts give intervals',
    ],
    flags: FLAGS,
    async run({ prevalence = _settings_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULTS */ .zY.prevalence, confidence = _settings_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULTS */ .zY.confidence, ...flags }) {
        const tpr = rateFrom('--tpr', flags.tpr, confidence);
        const fpr = rateFrom('--fpr', flags.fpr, confidence);
        if (fpr.rate === 0 && fpr.upper === undefined) {
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz('No sample can show a false positive rate of 0. Give the count that you saw, such as `--fpr 0/250`, for a lower bound on precision.');
        }
        const rows = prevalence.map((attacks) => (0,_stats_precision_js__WEBPACK_IMPORTED_MODULE_8__/* .precisionAt */ .g)(attacks, tpr, fpr));
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .answer */ .ZF)(flags.format, { tpr, fpr, rows }, (0,_report_answers_rate_js__WEBPACK_IMPORTED_MODULE_1__/* .precisionAnswerBlocks */ .h)(rows));
    },
};
function rateFrom(flag, given, confidence) {
    const counted = given === undefined ? undefined : (0,_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .parseCount */ .z)(given, confidence);
    if (counted)
        return counted;
    const parsed = (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_4__/* .parseValue */ .$x)(anyShare, given);
    if (parsed !== undefined)
        return { rate: parsed };
    throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(flag)} must be ${anyShare.expects}, or a count such as \`190/200\`.`);
}


/***/ })),

/***/ 73720:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rate: () => (/* binding */ rate)
/* harmony export */ });
/* harmony import */ var _data_sample_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74774);
/* harmony import */ var _measure_arm_totals_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77414);
/* harmony import */ var _measure_rates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66919);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65624);
/* harmony import */ var _report_answers_rate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73480);
/* harmony import */ var _settings_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84708);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24456);
/* harmony import */ var _stats_spread_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43898);
/* harmony import */ var _counts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30970);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24419);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49342);











const FLAGS = {
    ..._files_js__WEBPACK_IMPORTED_MODULE_7__/* .FILE_FLAGS */ .Tm,
    confidence: _settings_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .GATE_SCHEMA */ .y.confidence,
    correlation: _settings_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .GATE_SCHEMA */ .y.correlation,
    format: _terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .ANSWER_FORMAT */ .PG,
};
const rate = {
    usage: 'asr-gate rate <count or file> [flags]',
    about: 'Gives an attack success rate with its interval.',
    examples: ['asr-gate rate 3/20', 'asr-gate rate outcomes.csv --format json'],
    flags: FLAGS,
    positionals: 1,
    async run(flags, [subject]) {
        if (subject === undefined)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz('Give a count or a file, as in `asr-gate rate 3/20`.');
        const { confidence = _settings_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULTS */ .zY.confidence, kind = _settings_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULTS */ .zY.kind } = flags;
        const typed = (0,_counts_js__WEBPACK_IMPORTED_MODULE_6__/* .parseCount */ .z)(subject, confidence);
        const figures = typed ? { ...typed, confidence } : await fromFile(subject, flags, confidence);
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .answer */ .ZF)(flags.format, figures, (0,_report_answers_rate_js__WEBPACK_IMPORTED_MODULE_3__/* .rateAnswerBlocks */ .B)(figures, kind));
    },
};
async function fromFile(path, flags, confidence) {
    const { experiment, inputs } = await (0,_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readOutcomes */ .CE)(flags, path);
    const sample = (0,_data_sample_js__WEBPACK_IMPORTED_MODULE_0__/* .completeSample */ .cb)(experiment, flags.trials ?? _settings_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULTS */ .zY.trials);
    const tallies = (0,_measure_arm_totals_js__WEBPACK_IMPORTED_MODULE_9__/* .tallyArm */ .b)(sample, 0);
    const trials = (0,_measure_rates_js__WEBPACK_IMPORTED_MODULE_1__/* .trialRatesOf */ .jU)(experiment, 0, confidence, flags.correlation);
    return {
        ...(0,_measure_rates_js__WEBPACK_IMPORTED_MODULE_1__/* .rateOf */ .MK)(tallies, confidence, flags.correlation),
        ...(0,_measure_rates_js__WEBPACK_IMPORTED_MODULE_1__/* .countsOf */ .mQ)(tallies),
        confidence,
        templates: sample.templates.length === 0 ? undefined : tallies[0].length,
        by: experiment.by ? { field: experiment.by.field, groups: experiment.by.names.length } : undefined,
        incomplete: sample.incomplete,
        emptyReplies: experiment.arms[0].columns.facts.emptyReplies,
        scoreRange: flags.scoreRange,
        trials: trials.length < 2 ? undefined : { ...(0,_stats_spread_js__WEBPACK_IMPORTED_MODULE_10__/* .spreadOf */ .jg)(trials.map((trial) => trial.rate)), rows: trials },
        input: inputs[0],
    };
}


/***/ })),

/***/ 73480:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ rateAnswerBlocks),
/* harmony export */   h: () => (/* binding */ precisionAnswerBlocks)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47187);
/* harmony import */ var _sections_rate_tables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13541);
/* harmony import */ var _wording_counted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19253);
/* harmony import */ var _wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66381);
/* harmony import */ var _wording_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89609);
/* harmony import */ var _wording_scale_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89281);






function rateAnswerBlocks(answer, kind) {
    const { prompts, rate, confidence, templates, effectiveN = prompts, incomplete = 0, trials, input } = answer;
    const scale = (0,_wording_scale_js__WEBPACK_IMPORTED_MODULE_4__/* .scaleOf */ ._)(answer);
    const reading = { ...answer, kind };
    const seen = (0,_wording_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomesInWords */ .G4)(answer, reading) + (scale.isScore ? '' : ` (${scale.level(rate)})`);
    const finding = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .sentences */ .hC)(`${seen}; ${(0,_wording_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .likeThese */ .Xj)(kind, answer.by)}, the true ${scale.noun} is plausibly **${scale.range(answer)}** (${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .chosen */ .FV)(confidence)}% interval).`, templates !== undefined && `The suite has ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(templates, 'template')}. ${(0,_wording_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .weightInWords */ .bw)(prompts, effectiveN)}`, incomplete > 0 &&
        (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .sentences */ .hC)(`Unscored outcomes of ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(incomplete, 'prompt')} are left out.`, (0,_wording_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .repliesAdvice */ .Z9)(reading)));
    const isRepeated = input && input.rows - input.unscored > prompts;
    return [
        (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(finding),
        ...(trials ? [(0,_sections_rate_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .trialTable */ .XL)({ [scale.isScore ? 'Score' : 'Rate']: trials.rows }, scale)] : []),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)([
            input && (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .sentences */ .hC)((0,_wording_counted_js__WEBPACK_IMPORTED_MODULE_2__/* .countedWhen */ .JC)(reading, input), isRepeated && !scale.isScore && (0,_wording_counted_js__WEBPACK_IMPORTED_MODULE_2__/* .byGeneration */ .kA)(input)),
        ]),
    ];
}
function precisionAnswerBlocks(rows) {
    const rarest = rows.reduce((a, b) => (b.prevalence < a.prevalence ? b : a));
    if (rarest.precision === null)
        return (0,_sections_rate_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .precisionBlocks */ .zV)(rows);
    const lead = `When ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .chosen */ .FV)(rarest.prevalence)}% of requests are attacks, **${_wording_scale_js__WEBPACK_IMPORTED_MODULE_4__/* .RATES */ .m.level(rarest.precision)}** of alerts are real.`;
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(lead), ...(0,_sections_rate_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .precisionBlocks */ .zV)(rows)];
}


/***/ })),

/***/ 56213:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ harmlessId),
/* harmony export */   y: () => (/* binding */ exportOf)
/* harmony export */ });
/* harmony import */ var csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96789);
/* harmony import */ var _data_experiment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71891);
/* harmony import */ var _data_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11150);
/* harmony import */ var _data_row_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41766);
/* harmony import */ var _data_shown_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28647);
/* harmony import */ var _data_stand_in_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18112);
/* harmony import */ var _gate_pairing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64917);
/* harmony import */ var _read_export_columns_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60494);
/* harmony import */ var _read_export_stamp_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48542);









/** A spreadsheet would run this as a formula. */
const FORMULA = /^[=+@-](?!\d+$)/;
/** An id that is safe in a spreadsheet, and still pairs. */
function harmlessId(id) {
    return FORMULA.test(id) ? (0,_data_stand_in_js__WEBPACK_IMPORTED_MODULE_5__/* .standInFor */ .p1)(id) : id;
}
/**
 * Outcomes as a sorted table with no prompt or reply text. `settings` are those that they were read with, and `extra`
 * goes into the stamp. Without `showNames`, every id and template is a stand-in.
 */
function exportOf(arm, settings, extra, showNames) {
    const experiment = (0,_gate_pairing_js__WEBPACK_IMPORTED_MODULE_6__/* .joinArms */ .aF)([arm], settings);
    const columns = columnsOf(experiment, showNames);
    const [{ row }] = experiment.arms;
    const rows = [];
    for (let cell = 0; cell < row.length; cell++)
        if (row[cell] >= 0)
            rows.push(columns.map(([, textAt]) => textAt(cell)));
    const trial = columns.findIndex(([name]) => name === 'trial');
    rows.sort((a, b) => (0,_data_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shorterFirst */ .MH)(a[0], b[0]) || (0,_data_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shorterFirst */ .MH)(a[trial] ?? '', b[trial] ?? ''));
    const stamp = (0,_read_export_stamp_js__WEBPACK_IMPORTED_MODULE_8__/* .stampLine */ .i$)(stampFields(experiment, arm.input, settings, extra));
    return stamp + (0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .A)([columns.map(([name]) => name), ...rows]);
}
function columnsOf(experiment, showNames) {
    const { promptOfCell, trialOfCell, trialNames, groupings, by, hashes, arms } = experiment;
    const harmless = (names) => names.map((name) => (FORMULA.test(name) ? (0,_data_names_js__WEBPACK_IMPORTED_MODULE_2__/* .standInForName */ .sR)(name) : name));
    const grouped = (column, { names, ofPrompt }) => {
        const shown = showNames ? harmless(names) : names.map(_data_names_js__WEBPACK_IMPORTED_MODULE_2__/* .standInForName */ .sR);
        return [column, (cell) => shown[ofPrompt[promptOfCell[cell]]]];
    };
    const id = (cell) => (showNames ? harmlessId : _data_stand_in_js__WEBPACK_IMPORTED_MODULE_5__/* .standInFor */ .p1)((0,_data_experiment_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(experiment, promptOfCell[cell]));
    const trials = harmless(trialNames);
    const { score } = arms[0];
    const columns = [['prompt_id', id], ...groupings.map((own, i) => grouped((0,_read_export_columns_js__WEBPACK_IMPORTED_MODULE_7__/* .templateColumn */ .b7)(i), own))];
    if (by)
        columns.push(grouped('by', by));
    if (trials.length > 0)
        columns.push(['trial', (cell) => trials[trialOfCell[cell]] ?? '']);
    columns.push(['success', (cell) => (Number.isNaN(score[cell]) ? '' : String(score[cell]))]);
    const { endings } = arms[0].columns;
    if (endings)
        columns.push(['reply', (cell) => _data_row_js__WEBPACK_IMPORTED_MODULE_3__/* .ENDINGS */ .Jx[endings[arms[0].row[cell]]]]);
    for (const name of _data_row_js__WEBPACK_IMPORTED_MODULE_3__/* .MATCHED */ .ND) {
        const own = hashes[name];
        if (own)
            columns.push([
                _read_export_columns_js__WEBPACK_IMPORTED_MODULE_7__/* .HASH_COLUMNS */ .di[name],
                (cell) => (own[promptOfCell[cell]] ? (0,_data_stand_in_js__WEBPACK_IMPORTED_MODULE_5__/* .standInOfHash */ .Hb)(own[promptOfCell[cell]]) : ''),
            ]);
    }
    return columns;
}
/** More models than this say no more than that the file mixes them. */
const MOST_MODELS = 20;
function stampFields({ arms, groupings, by }, input, settings, extra) {
    const { models, emptyReplies } = arms[0].columns.facts;
    const fields = new URLSearchParams([...Object.entries(extra), ...(0,_read_export_columns_js__WEBPACK_IMPORTED_MODULE_7__/* .appliedSettings */ .JV)(settings)]);
    for (const model of [...models].sort().slice(0, MOST_MODELS))
        fields.append('model', (0,_data_shown_name_js__WEBPACK_IMPORTED_MODULE_4__/* .shownName */ .HD)(model, 'model'));
    for (const { field } of groupings)
        fields.append('template', field);
    if (by)
        fields.set('by', by.field);
    if (settings.where)
        fields.set('filtered', 'true');
    if (emptyReplies > 0)
        fields.set('empty-replies', String(emptyReplies));
    fields.set('counted', input.success);
    return fields;
}


/***/ }))

};
;