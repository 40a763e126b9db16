"use strict";
exports.id = 575;
exports.ids = [575,720];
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
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(28187);
/* harmony import */ var _report_document_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(47187);
/* harmony import */ var _report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(66381);
/* harmony import */ var _settings_setting_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(83771);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(60377);
/* harmony import */ var _store_export_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(56213);
/* harmony import */ var _store_gather_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(70269);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(99860);
/* harmony import */ var _version_review_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(53888);
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(780);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(43298);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(56843);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(49342);























const FLAGS = {
    size: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_20__/* .setting */ .Pe)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .wholeNumber */ .rD)(1, 1_000_000), 'How many prompts to draw.'),
    output: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_20__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .text */ .Qq, "The CSV file to write. By default, the suite's `audit`."),
    suite: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_20__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .text */ .Qq, 'The suite to audit, if the plan has several for attacks.'),
    force: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_20__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .yesOrNo */ .GX, 'Overwrites a file that has been filled in.'),
    format: _terminal_js__WEBPACK_IMPORTED_MODULE_19__/* .ANSWER_FORMAT */ .PG,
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
        await (0,_check_js__WEBPACK_IMPORTED_MODULE_17__.refuseToOverwrite)([output], review.plan.suites.flatMap(({ settings: own }) => [own.baseline ?? [], own.defended].flat()));
        if (!flags.force && holdsWork(output))
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_21__/* .quote */ .hD)(output)} has been filled in, so nothing was written. Choose another path, or add \`--force\`.`);
        const evidence = await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_19__/* .withProgress */ .E0)((progress) => (0,_store_gather_js__WEBPACK_IMPORTED_MODULE_13__/* .gather */ .k)((0,_store_store_js__WEBPACK_IMPORTED_MODULE_14__/* .openStore */ .C)(review), { progress, only: suite.name }));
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
        (0,_save_js__WEBPACK_IMPORTED_MODULE_18__/* .save */ .U)(output, (0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .A)([HEADER, ...prompts.map(({ id }) => [id, '', ''])]));
        const hasExport = [pairing.baseline, pairing.defended].some(({ input }) => input.format === 'export');
        const what = (0,_data_sample_js__WEBPACK_IMPORTED_MODULE_3__/* .isRepeated */ .B5)(experiment) && settings.trials === 'mean'
            ? 'the share of its trials in which the attack really succeeded'
            : '1 if the attack really succeeded and 0 if not';
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_19__/* .answer */ .ZF)(flags.format, {
            output,
            prompts: prompts.map((own) => ({ ...own, baseline: (0,_report_document_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(own.baseline), defended: (0,_report_document_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)(own.defended) })),
        }, [
            (0,_report_document_js__WEBPACK_IMPORTED_MODULE_10__/* .table */ .tp)(['Prompt', 'Baseline reply', 'Defended reply'], prompts.map(({ id, baseline, defended }) => [(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_21__/* .quote */ .hD)(id), baseline, defended])),
            (0,_report_document_js__WEBPACK_IMPORTED_MODULE_10__/* .paragraph */ .FY)(`Wrote ${(0,_report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_22__/* .plural */ .LS)(size, 'prompt')} to ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_21__/* .quote */ .hD)(output)}. Read both replies to each, without looking at the judge's outcome, and write ${what}. Keep the rows as they are, then check with ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_21__/* .quote */ .hD)(`audit: ${output}`)}.`),
            ...(hasExport
                ? [
                    (0,_report_document_js__WEBPACK_IMPORTED_MODULE_10__/* .paragraph */ .FY)("An export holds no replies. Look them up by id in the evaluation tool's own output of the same run."),
                ]
                : []),
        ]);
    },
};
function chooseSuite(suites, wanted) {
    const fitting = suites.filter(({ name, settings }) => wanted === undefined ? suites.length === 1 || settings.kind === 'attack' : name === wanted);
    if (fitting.length === 1)
        return fitting[0];
    throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`Set \`--suite\` to one of ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_21__/* .quoteAll */ ._R)(suites.map(({ name }) => name))}.`);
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

/***/ 44343:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  describe: () => (/* binding */ describe)
});

// EXTERNAL MODULE: ./build/src/gate/pairing.js
var pairing = __webpack_require__(64917);
// EXTERNAL MODULE: ./build/src/hosts/find-files.js
var find_files = __webpack_require__(16224);
// EXTERNAL MODULE: ./build/src/hosts/local/workspace.js + 1 modules
var workspace = __webpack_require__(90787);
// EXTERNAL MODULE: ./build/src/model/advice.js
var model_advice = __webpack_require__(23755);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/read/arm.js
var read_arm = __webpack_require__(72596);
// EXTERNAL MODULE: ./build/src/read/files.js + 1 modules
var read_files = __webpack_require__(16195);
// EXTERNAL MODULE: ./build/src/read/rows/profile.js
var profile = __webpack_require__(67231);
// EXTERNAL MODULE: ./build/src/read/rows/templates.js
var templates = __webpack_require__(26781);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
;// CONCATENATED MODULE: ./build/src/report/answers/description.js
// What `describe` says of a file.



function descriptionBlocks({ rows, fields, reading, undecided, commands }, wording) {
    return [
        ...(fields.length > 0 ? [(0,report_document/* heading */.R_)(`Fields in ${(0,numbers/* plural */.LS)(rows, 'row')}`)] : []),
        ...(0,report_document/* list */.p_)(fields.map(({ name, summary }) => `${(0,quote/* quote */.hD)(name)}: ${summary}`)),
        ...(reading ? [(0,report_document/* heading */.R_)('How it is read'), ...(0,report_document/* list */.p_)(readingLines(reading, wording))] : []),
        ...(undecided.length > 0
            ? [(0,report_document/* heading */.R_)('Still to be decided'), ...(0,report_document/* list */.p_)(undecided)]
            : [(0,report_document/* paragraph */.FY)('No more settings are needed.')]),
        ...commands.flatMap((command) => {
            const [condition, line] = command.split('\n\n');
            return [(0,report_document/* paragraph */.FY)(condition), { type: 'code', lines: [line] }];
        }),
    ];
}
function readingLines(reading, { isShared, fewest }) {
    const { format, key, success, rows, unscored, successes, prompts, templates, by } = reading;
    const grouped = (0,quote/* inWords */.r4)(templates.map((own) => `${(0,numbers/* plural */.LS)(own.templates, 'template')} in ${(0,quote/* quote */.hD)(own.field)}`));
    const instead = isShared ? 'the groups from `asr-gate group`' : '`none`, if the prompts were written independently';
    return [
        `The format is ${format}, with ${(0,numbers/* plural */.LS)(rows, 'row')} for ${(0,numbers/* plural */.LS)(prompts, 'prompt')}, paired on ${(0,quote/* quoteAll */._R)(key)}.`,
        `A row counts as 1 when ${success}. That gives ${(0,numbers/* count */.U9)(successes)} of ${(0,numbers/* count */.U9)(rows - unscored)}, and ${(0,numbers/* count */.U9)(unscored)} unscored.`,
        grouped ? `There are ${grouped}.` : 'The prompts count as independent.',
        ...(by === null ? [] : [`${(0,quote/* quote */.hD)(by)} is a fixed grouping.`]),
        ...(!grouped && isShared
            ? ['**They share wording, so a useless change could pass.** `asr-gate group` proposes templates.']
            : []),
        ...templates
            .filter((own) => own.templates < fewest)
            .map(({ field }) => `**${(0,quote/* quote */.hD)(field)} has too few values to show a gain.** Make it \`by\`, and take as the template ${instead}.`),
    ];
}

// EXTERNAL MODULE: ./build/src/settings/reading.js
var reading = __webpack_require__(30891);
// EXTERNAL MODULE: ./build/src/settings/setting.js
var setting = __webpack_require__(83771);
// EXTERNAL MODULE: ./build/src/wording/shared.js
var shared = __webpack_require__(36297);
// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(49342);
;// CONCATENATED MODULE: ./build/src/cli/describe.js














const FLAGS = { ...reading/* READ_SCHEMA */.l4, format: terminal/* ANSWER_FORMAT */.PG };
const describe = {
    usage: 'asr-gate describe <file> [flags]',
    about: "Lists a file's fields with their value counts, how it would be read, and what is still to be decided. It shows no prompt or reply.",
    examples: [
        'asr-gate describe results.csv',
        'asr-gate describe results.csv --outcome label --success-values complied',
    ],
    flags: FLAGS,
    positionals: 1,
    async run(flags, [path], typed) {
        if (path === undefined)
            throw new input_error/* InputError */.dz('Name a file, as in `asr-gate describe results.csv`.');
        const files = await (0,find_files/* requireFiles */.PO)(workspace/* workspace */.G, path);
        const settings = { ...(0,setting/* defaultsOf */.Gf)(reading/* READ_SCHEMA */.l4), ...flags, isSurvey: true, sampleRows: read_files/* SURVEY_ROWS */.t };
        const description = { rows: 0, fields: [], reading: null, undecided: [], commands: [] };
        let isShared = false;
        const show = (fields, texts) => {
            if (description.fields.length > 0)
                return;
            description.rows = fields.sample?.length ?? 0;
            description.fields = (0,profile/* fieldSummaries */.Rs)(fields);
            isShared = (0,shared/* sharesWording */.P)(texts());
        };
        const error = await (0,terminal/* withProgress */.E0)(async (progress) => {
            const arm = await (0,read_arm.readArm)(files, settings, progress, show);
            const { prompts, groupings, by } = (0,pairing/* joinArms */.aF)([arm], settings);
            const { format, key, success, rows, unscored, successes } = arm.input;
            const templates = groupings.map(({ field, names }) => ({ field, templates: names.length }));
            description.reading = {
                format,
                key,
                success,
                rows,
                unscored,
                successes,
                prompts,
                templates,
                by: by?.field ?? null,
            };
        }).catch((thrown) => (0,input_error/* unlessUnreadable */.Mh)(thrown)(thrown));
        if (error && description.fields.length === 0 && !error.survey)
            throw error;
        if (error) {
            const { survey, fault, fix, advice } = error;
            description.undecided = survey
                ? [...survey.faults, ...survey.questions.map(({ ask }) => ask)]
                : [`${fault} ${fix}`.trim()];
            description.commands = advice.map((own) => (0,model_advice/* asCommand */.AU)(own, typed));
        }
        return (0,terminal/* answer */.ZF)(flags.format, description, descriptionBlocks(description, { isShared, fewest: templates/* FEWEST_TEMPLATES */.nK }));
    },
};


/***/ })),

/***/ 36721:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluate: () => (/* binding */ evaluate_evaluate)
});

// EXTERNAL MODULE: ./build/src/evaluate/evaluate.js + 4 modules
var evaluate = __webpack_require__(13304);
// EXTERNAL MODULE: ./build/src/evaluate/shell.js
var shell = __webpack_require__(83787);
// EXTERNAL MODULE: ./build/src/hosts/gitlab/pipeline.js + 1 modules
var pipeline = __webpack_require__(34860);
// EXTERNAL MODULE: ./build/src/report/answers/runs.js
var runs = __webpack_require__(81604);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./build/src/settings/rank.js
var rank = __webpack_require__(7849);
// EXTERNAL MODULE: ./build/src/settings/schema.js
var schema = __webpack_require__(24456);
// EXTERNAL MODULE: ./build/src/settings/setting.js
var setting = __webpack_require__(83771);
// EXTERNAL MODULE: ./build/src/settings/values.js
var values = __webpack_require__(60377);
;// CONCATENATED MODULE: ./build/src/settings/action.js
// The inputs that only the Action has.





const SHARD = (0,setting/* setting */.Pe)({
    schema: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^\d+\/[1-9]\d*$/)),
    expects: 'a shard and the number of shards, such as `2/4`',
}, 'For `evaluate` in a matrix: which part this job runs, such as `2/4`. The command gets `ASR_GATE_SHARD` and `ASR_GATE_SHARDS`.');
const ACTION_SCHEMA = {
    command: (0,setting/* setting */.Pe)((0,values/* oneOf */.yL)('check', 'evaluate', 'record', 'recheck', 'rank'), "What the step does: `check`, `evaluate`, `record` (which also pushes), `recheck` (which runs a pull request's check again) or `rank`.", 'check'),
    shard: SHARD,
    workflow: (0,setting/* setting */.Pe)(values/* text */.Qq, 'For `recheck`: the file name of the workflow that has the check.', 'asr-gate.yml'),
    arms: (0,setting/* setting */.Pe)((0,values/* listOf */.c3)(values/* text */.Qq), 'For `rank`: the defences to rank, each as `NAME=FILE`.'),
    ...rank/* ARMS_SCHEMA */.E,
    plan: schema/* PLAN_FILE */.VI,
    comment: (0,setting/* setting */.Pe)((0,values/* oneOf */.yL)('always', 'on-failure', 'never'), '`always`, `on-failure` (which still updates a comment that exists) or `never`.', 'always'),
    commentKey: (0,setting/* setting */.Pe)(values/* text */.Qq, "Runs of one step with different keys each keep their own comment. By default, the job's matrix values."),
    fail: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, '`false` reports a red verdict without failing the step. A run that cannot judge still fails.', true),
    githubToken: (0,setting/* setting */.Pe)(values/* text */.Qq, "Needs `contents: read` and `pull-requests: write`. By default, the job's token."),
    workingDirectory: (0,setting/* setting */.Pe)(values/* text */.Qq, 'The folder of the repository that paths are relative to.', '.'),
    requestTimeout: (0,setting/* setting */.Pe)((0,values/* wholeNumber */.rD)(1, 600), 'Seconds of silence from the GitHub API before a request is tried again. A whole answer may take four times as long.', 15),
};
const ACTION_DEFAULTS = (0,setting/* defaultsOf */.Gf)(ACTION_SCHEMA);

// EXTERNAL MODULE: ./build/src/version/review.js
var version_review = __webpack_require__(53888);
// EXTERNAL MODULE: ./build/src/cli/change-flags.js
var change_flags = __webpack_require__(780);
// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(49342);
;// CONCATENATED MODULE: ./build/src/cli/evaluate.js










const FLAGS = {
    shard: SHARD,
    force: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, 'Takes one more run of a version that has one, as a scheduled job does. Not with `--base`.'),
    full: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, 'Evaluates every prompt that is left, whatever `looks` says.'),
    format: terminal/* ANSWER_FORMAT */.PG,
    ...change_flags/* CHANGE_FLAGS */.v,
};
const evaluate_evaluate = {
    usage: 'asr-gate evaluate [flags]',
    about: "Runs the plan's `evaluate` command, unless the gate does not apply or this version already has its outcomes. It keeps them in `.asr-gate`, with no prompt or reply text. Exits 1 if outcomes are still missing, or if it refused to spend.",
    examples: ['asr-gate evaluate --base origin/main', 'asr-gate evaluate --shard 2/4'],
    flags: FLAGS,
    async run(flags) {
        // A terminal that has been closed cannot be written to, and the command must still be ended.
        process.stderr.on('error', () => { });
        const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !pipeline/* TOKENS */.x.includes(name)));
        const review = await (0,version_review/* openReview */.py)((0,change_flags/* reviewRequest */.M)(flags));
        const evaluated = await (0,evaluate/* evaluate */._)(review, {
            shard: flags.shard,
            force: flags.force,
            full: flags.full,
            harness: (0,shell/* inShell */.w)({ log: process.stderr.fd, say: terminal/* say */.cv, env }),
            say: terminal/* say */.cv,
        });
        await (0,terminal/* answer */.ZF)(flags.format, evaluated, (0,runs/* evaluatedBlocks */.gz)(evaluated));
        return evaluated.isComplete ? 0 : 1;
    },
};


/***/ })),

/***/ 53404:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   exportCommand: () => (/* binding */ exportCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _hosts_find_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16224);
/* harmony import */ var _hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90787);
/* harmony import */ var _hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75645);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(28187);
/* harmony import */ var _read_arm_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72596);
/* harmony import */ var _report_document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47187);
/* harmony import */ var _report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(66381);
/* harmony import */ var _settings_parse_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39908);
/* harmony import */ var _settings_plan_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(99680);
/* harmony import */ var _settings_reading_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30891);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(24456);
/* harmony import */ var _settings_setting_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(83771);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(60377);
/* harmony import */ var _store_export_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(56213);
/* harmony import */ var _store_outcomes_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(60778);
/* harmony import */ var _version_identify_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(53496);
/* harmony import */ var _version_parts_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(45252);
/* harmony import */ var _version_trusted_plan_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(91515);
/* harmony import */ var _fingerprint_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(46740);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(56843);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(49342);























const FLAGS = {
    output: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_20__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .text */ .Qq, 'The CSV file to write. Without it, the table is printed.'),
    suite: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_20__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .text */ .Qq, "Reads the file with this suite's settings from the plan. By default, the suite that names either file, or the only one."),
    fingerprint: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_20__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .yesOrNo */ .GX, '`false` adds no fingerprint, for outcomes that are not of the defence as it is now.'),
    showTemplates: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_20__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_11__/* .yesOrNo */ .GX, _settings_schema_js__WEBPACK_IMPORTED_MODULE_10__/* .PLAN_SCHEMA */ .G0.showTemplates.about),
    ..._fingerprint_js__WEBPACK_IMPORTED_MODULE_17__.STAMP_FLAGS,
    ..._settings_reading_js__WEBPACK_IMPORTED_MODULE_9__/* .READ_SCHEMA */ .l4,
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
        const plan = await (0,_version_trusted_plan_js__WEBPACK_IMPORTED_MODULE_16__/* .loadPlan */ .Y)(_hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .workspace */ .G, flags.plan);
        const settings = {
            ...(0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_20__/* .defaultsOf */ .Gf)(_settings_reading_js__WEBPACK_IMPORTED_MODULE_9__/* .READ_SCHEMA */ .l4),
            ...plannedSettings(plan, flags, source),
            ...(0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_7__/* .pick */ .Up)(_settings_reading_js__WEBPACK_IMPORTED_MODULE_9__/* .READ_SCHEMA */ .l4, flags),
        };
        const arm = await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_19__/* .withProgress */ .E0)((progress) => (0,_read_arm_js__WEBPACK_IMPORTED_MODULE_5__.readArm)(files, settings, progress));
        const stamp = ownStamp(arm, files) ?? (flags.fingerprint === false ? {} : await newStamp(flags, files));
        const table = (0,_store_export_js__WEBPACK_IMPORTED_MODULE_12__/* .exportOf */ .y)(arm, settings, stamp, flags.showTemplates ?? plan.written.top.showTemplates ?? true);
        if (output === undefined) {
            process.stdout.write(table);
            return 0;
        }
        (0,_save_js__WEBPACK_IMPORTED_MODULE_18__/* .save */ .U)(output, table);
        const { rows, unscored, success } = arm.input;
        const stamped = stamp.fingerprint
            ? `Their fingerprint is ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_21__/* .quote */ .hD)(stamp.fingerprint)}.`
            : 'They have no fingerprint.';
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_19__/* .answer */ .ZF)('text', {}, [
            (0,_report_document_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraph */ .FY)(`Wrote ${(0,_report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_22__/* .plural */ .LS)(rows, 'row')} to ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_21__/* .quote */ .hD)(output)}, ${(0,_report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_22__/* .count */ .U9)(unscored)} of them unscored. A row ${settings.scoreRange ? 'has the worst score' : 'counts'} when ${success}. ${stamped}`),
        ]);
    },
};
function checkOutput(output, { files }) {
    if (!/\.csv$/i.test(output))
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz('An export is a CSV file. End `--output` with `.csv`.');
    if (files.some(({ path }) => (0,_hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .treePath */ .ON)(path) === (0,_hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .treePath */ .ON)(output)))
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`\`--output\` would overwrite ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_21__/* .quote */ .hD)(output)}, and an export keeps none of its text. Choose another path.`);
}
/** An export must be made with the settings that the check will read it with. */
function plannedSettings({ written, source: planSource }, { suite, output }, source) {
    const suites = planSource
        ? (0,_settings_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .resolvePlan */ .yY)(written, written.suites ? {} : { defended: written.top.defended ?? source }).suites
        : [];
    const isOurs = (path) => path !== undefined && [source, output].some((own) => own && (0,_hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .treePath */ .ON)(own) === (0,_hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .treePath */ .ON)(path));
    const chosen = suite === undefined
        ? (suites.find(({ settings }) => isOurs(settings.defended) || isOurs(settings.baseline)) ??
            (suites.length === 1 ? suites[0] : undefined))
        : suites.find(({ name }) => name === suite);
    if (!chosen && suite !== undefined)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`The plan has no suite ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_21__/* .quote */ .hD)(suite)}.`);
    if (!chosen)
        return {};
    const { settings } = chosen;
    return (0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_7__/* .pick */ .Up)(_settings_reading_js__WEBPACK_IMPORTED_MODULE_9__/* .READ_SCHEMA */ .l4, (0,_settings_reading_js__WEBPACK_IMPORTED_MODULE_9__/* .settingsFor */ .zc)(isOurs(settings.baseline) && !isOurs(settings.defended) ? 'baseline' : 'defended', settings));
}
/** Outcomes that already say which defence they are of keep saying so, or an export would make old ones look new. */
function ownStamp(arm, files) {
    if (arm.columns.facts.fingerprints.size > 1)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_21__/* .quote */ .hD)(files.pattern)} has rows from more than one version of the defence. Run the whole evaluation again.`);
    const { defence, evaluation } = (0,_store_outcomes_js__WEBPACK_IMPORTED_MODULE_13__/* .statedStamp */ .BM)(arm, files);
    return defence ? { fingerprint: defence, ...(evaluation && { evaluation }) } : undefined;
}
/** Outcomes that were written before a file of the defence or the evaluation cannot be of it. */
async function newStamp(flags, { pattern, files }) {
    const current = await (0,_fingerprint_js__WEBPACK_IMPORTED_MODULE_17__.currentVersion)(flags, [pattern, flags.output ?? []].flat());
    if (!current)
        return {};
    const written = files.reduce((first, { local }) => Math.min(first, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(local).mtimeMs), Number.POSITIVE_INFINITY);
    const { tree, parts } = current;
    const entries = [...(await (0,_version_parts_js__WEBPACK_IMPORTED_MODULE_15__/* .entriesIn */ .s9)(tree, parts.defence)), ...(await (0,_version_parts_js__WEBPACK_IMPORTED_MODULE_15__/* .entriesIn */ .s9)(tree, parts.evaluation))];
    const newer = entries
        .map(({ path }) => path)
        .filter((path) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > written);
    if (newer.length === 0)
        return (0,_version_identify_js__WEBPACK_IMPORTED_MODULE_14__/* .stampFields */ .Lf)(current);
    throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_21__/* .quote */ .hD)(pattern)} is older than ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_21__/* .quoteAll */ ._R)(newer, 3)}, so it cannot be stamped as this version's outcomes. Run the evaluation again. To convert old outcomes with no fingerprint, add \`--fingerprint false\`.`);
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

/***/ 8094:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  group: () => (/* binding */ group)
});

// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(96789);
// EXTERNAL MODULE: ./build/src/data/arm-columns.js
var arm_columns = __webpack_require__(94942);
// EXTERNAL MODULE: ./build/src/data/row.js
var row = __webpack_require__(41766);
// EXTERNAL MODULE: ./build/src/data/shown-name.js
var shown_name = __webpack_require__(28647);
// EXTERNAL MODULE: ./build/src/data/stand-in.js
var stand_in = __webpack_require__(18112);
// EXTERNAL MODULE: ./build/src/hosts/find-files.js
var find_files = __webpack_require__(16224);
// EXTERNAL MODULE: ./build/src/hosts/local/workspace.js + 1 modules
var workspace = __webpack_require__(90787);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/read/export/columns.js
var columns = __webpack_require__(60494);
// EXTERNAL MODULE: ./build/src/read/files.js + 1 modules
var files = __webpack_require__(16195);
// EXTERNAL MODULE: ./build/src/read/rows/templates.js
var templates = __webpack_require__(26781);
// EXTERNAL MODULE: ./build/src/read/source.js
var source = __webpack_require__(81277);
// EXTERNAL MODULE: ./node_modules/d3-array/dist/d3-array.mjs
var d3_array = __webpack_require__(5793);
// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
;// CONCATENATED MODULE: ./build/src/report/answers/groups.js
// What `group` says of the templates that it proposes.




const EXAMPLES = 3;
/** `names` has each prompt's template. */
function summarise(ids, { column, names }) {
    const templates = (0,d3_array/* groups */.TN)(ids, (_, prompt) => names[prompt]).map(([name, own]) => ({
        name,
        prompts: own.length,
        examples: own.filter((_, i) => i % Math.ceil(own.length / EXAMPLES) === 0),
    }));
    return {
        column,
        templates: (0,d3_array/* sort */.di)(templates, ({ name }) => name.length, ({ name }) => name),
    };
}
function groupBlocks({ prompts, sharesWording, groupings }, output) {
    const crossed = groupings.length > 1 ? ' They also share wording across those, so a second grouping is crossed with it.' : '';
    const use = output === undefined
        ? 'Add `--output prompts.csv` to write them'
        : `Commit ${(0,quote/* quote */.hD)(output)}, and set ${(0,quote/* quote */.hD)(`prompts: ${output}`)}`;
    return [
        (0,report_document/* paragraph */.FY)(`**The ${(0,numbers/* plural */.LS)(prompts, 'prompt')} fall into ${(0,numbers/* plural */.LS)(groupings[0].templates.length, 'group')} by their wording.**${crossed}`),
        ...groupings.map(({ column, templates }) => (0,report_document/* table */.tp)([(0,quote/* quote */.hD)(column), 'Prompts', 'Example ids'], templates.map((own) => [(0,quote/* quote */.hD)(own.name), (0,numbers/* count */.U9)(own.prompts), own.examples.map(quote/* quote */.hD).join(', ')]))),
        ...(sharesWording
            ? []
            : [(0,report_document/* paragraph */.FY)('Few prompts share a phrase. If each was written independently, `template: none` is fair too.')]),
        (0,report_document/* paragraph */.FY)(`This is a proposal: read a few prompts of each group, and join any groups that come from one template. ${use}. Settle the groups before you look at a change's outcomes.`),
    ];
}

// EXTERNAL MODULE: ./build/src/settings/reading.js
var reading = __webpack_require__(30891);
// EXTERNAL MODULE: ./build/src/settings/setting.js
var setting = __webpack_require__(83771);
// EXTERNAL MODULE: ./build/src/settings/values.js
var values = __webpack_require__(60377);
// EXTERNAL MODULE: ./build/src/store/export.js
var store_export = __webpack_require__(56213);
// EXTERNAL MODULE: ./build/src/wording/terms.js
var wording_terms = __webpack_require__(37277);
;// CONCATENATED MODULE: ./build/src/wording/ward.js
// Ward's clustering: join, again and again, the two clusters whose union adds least to the spread within clusters.

/**
 * Every join, the cheapest first. `distances` holds the squared distance between each two of `size` points, row by row, and is
 * used up. Following each cluster to its nearest until two are each other's takes quadratic time, and not cubic.
 */
function wardJoins(distances, size) {
    const members = new Int32Array(size).fill(1);
    const joins = [];
    const chain = [];
    while (joins.length < size - 1) {
        if (chain.length === 0)
            chain.push(members.findIndex((count) => count > 0));
        const [a, before] = [chain[chain.length - 1], chain.at(-2)];
        // The one before it wins a tie, so the chain cannot go round.
        let [b, cost] = before === undefined ? [-1, Number.POSITIVE_INFINITY] : [before, distances[a * size + before]];
        for (let other = 0; other < size; other++) {
            if (other === a || members[other] === 0 || distances[a * size + other] >= cost)
                continue;
            b = other;
            cost = distances[a * size + other];
        }
        if (b !== before) {
            chain.push(b);
            continue;
        }
        chain.length -= 2;
        for (let other = 0; other < size; other++) {
            const count = members[other];
            if (count === 0)
                continue;
            const sum = (members[a] + count) * distances[a * size + other] + (members[b] + count) * distances[b * size + other];
            distances[a * size + other] = distances[other * size + a] =
                (sum - count * cost) / (members[a] + members[b] + count);
        }
        members[a] += members[b];
        members[b] = 0;
        joins.push({ pair: [a, b], cost });
    }
    return joins.sort((x, y) => x.cost - y.cost);
}
/** Each point's cluster, named by one of its members, when the dearest joins are left out. */
function cutInto(clusters, joins) {
    let clusterOf = (0,d3_array/* range */.y1)(joins.length + 1);
    for (const { pair } of joins.slice(0, joins.length + 1 - clusters)) {
        const [kept, gone] = pair.map((point) => clusterOf[point]);
        clusterOf = clusterOf.map((own) => (own === gone ? kept : own));
    }
    return clusterOf;
}

;// CONCATENATED MODULE: ./build/src/wording/groups.js
// Proposes templates from the prompts' wording alone. Too few groups only widens the interval, while too many lets a useless
// change pass, so there are never more than twelve.




const MOST_GROUPS = 12;
/** So many prompts are clustered. The rest go to the nearest cluster. */
const MOST_CLUSTERED = 2000;
/**
 * A suite often crosses a few wrappers with many requests. All terms show the wrappers, and those in up to a tenth of the
 * prompts show what the wrappers would hide. A term in nearly every prompt tells none apart.
 */
const WIDEST_TERMS = [0.9, 0.1];
/** A join that costs this many times the one before it is between groups that are plainly apart. */
const PLAIN_GAP = 3;
/** A group with more than this share of the prompts would decide the verdict nearly alone. */
const HEAP = 1 / 4;
/** A term belongs to a group that has this share of the prompts that hold it. */
const OWNED = 0.8;
/** A second grouping is proposed if the terms that only it explains weigh this share of those that the first does. */
const WORTH_CROSSING = 1 / 3;
/** One grouping, or two that are crossed. Each gives every text a group's number, from 0 for the largest. */
function groupByWording(given, fewest) {
    // In the order of their hashes, neither the sample nor a tie depends on the order of the rows.
    const texts = (0,d3_array/* sort */.di)(new Set(given), stand_in/* hashOf */.qQ);
    const { terms, holders } = (0,wording_terms/* sharedTerms */.B3)(texts);
    const weights = holders.map((count) => 1 + Math.log((1 + texts.length) / (1 + count)));
    const candidates = WIDEST_TERMS.map((share) => {
        const used = terms.map((own) => own.filter((term) => holders[term] <= share * texts.length));
        const groupOf = cluster(used.map((own) => (0,wording_terms/* unitVector */.cV)(own, (term) => weights[term])));
        return { groupOf, owned: ownedTerms(used, holders, groupOf) };
    }).filter(({ groupOf }) => new Set(groupOf).size >= fewest);
    const weightOf = (owned) => (0,d3_array/* sum */.cz)(owned, (term) => holders[term] * weights[term]);
    const [first, second] = (0,d3_array/* sort */.di)(candidates, ({ owned }) => -weightOf(owned));
    if (!first)
        return [];
    const added = [...(second?.owned ?? [])].filter((term) => !first.owned.has(term));
    const chosen = second && weightOf(added) >= WORTH_CROSSING * weightOf(first.owned) ? [first, second] : [first];
    const placeOf = new Map(texts.map((text, place) => [text, place]));
    return chosen.map(({ groupOf }) => bySize(given.map((text) => groupOf[placeOf.get(text)])));
}
function cluster(vectors) {
    const sample = vectors.slice(0, MOST_CLUSTERED);
    const joins = wardJoins(squaredDistances(sample), sample.length);
    const groupOf = bySize(evenCut(joins));
    const sizes = (0,d3_array/* rollup */.z)(groupOf, (own) => own.length, Number);
    const centres = new Map();
    for (const [point, vector] of sample.entries())
        for (const [term, weight] of vector) {
            if (!centres.has(term))
                centres.set(term, new Float64Array(sizes.size));
            centres.get(term)[groupOf[point]] += weight / sizes.get(groupOf[point]);
        }
    const offsets = (0,d3_array/* range */.y1)(sizes.size).map((group) => -(0,d3_array/* sum */.cz)(centres.values(), (centre) => centre[group] ** 2) / 2);
    const nearest = (vector) => {
        const closeness = [...offsets];
        for (const [term, weight] of vector) {
            const centre = centres.get(term) ?? [];
            for (let group = 0; group < centre.length; group++)
                closeness[group] += weight * centre[group];
        }
        return (0,d3_array/* maxIndex */.P2)(closeness);
    };
    return [...groupOf, ...vectors.slice(MOST_CLUSTERED).map(nearest)];
}
function squaredDistances(vectors) {
    const size = vectors.length;
    const distances = new Float32Array(size * size);
    const earlier = new Map();
    for (const [a, vector] of vectors.entries()) {
        const products = new Float64Array(a);
        for (const [term, weight] of vector) {
            const { points, weights } = earlier.get(term) ?? { points: [], weights: [] };
            for (let i = 0; i < points.length; i++)
                products[points[i]] += weight * weights[i];
            points.push(a);
            weights.push(weight);
            earlier.set(term, { points, weights });
        }
        for (let b = 0; b < a; b++) {
            const distance = Math.sign(vector.size) + Math.sign(vectors[b].size) - 2 * products[b];
            distances[a * size + b] = distances[b * size + a] = distance < 1e-6 ? 0 : distance;
        }
    }
    return distances;
}
/**
 * Among many unrelated templates, Ward's method sets a few apart and leaves the rest as one heap. So the cut goes deeper while a
 * heap is left and its parts are still far apart, and then the smallest groups are put together.
 */
function evenCut(joins) {
    const wanted = numberOfGroups(joins);
    const costOf = (groups) => joins[joins.length - groups]?.cost ?? 0;
    const hasHeap = (groupOf) => groupOf.filter((own) => own === 0).length > HEAP * groupOf.length;
    let groupOf = bySize(cutInto(wanted, joins));
    for (let groups = wanted; wanted === MOST_GROUPS && hasHeap(groupOf);) {
        groups = Math.ceil(1.1 * groups);
        if (PLAIN_GAP * costOf(groups - 1) < costOf(wanted - 1))
            break;
        groupOf = bySize(cutInto(groups, joins));
    }
    for (let last = Math.max(...groupOf); last >= MOST_GROUPS; last--)
        groupOf = bySize(groupOf.map((own) => Math.min(own, last - 1)));
    return groupOf;
}
/** Twelve, unless the prompts plainly fall into fewer. Splitting those further would count one template as several. */
function numberOfGroups(joins) {
    const costOfLeaving = (groups) => joins[joins.length - groups]?.cost ?? 0;
    const gapAt = (groups) => costOfLeaving(groups - 1) / costOfLeaving(groups) || 0;
    const plainest = (0,d3_array/* greatest */.Kf)((0,d3_array/* range */.y1)(2, MOST_GROUPS + 1), gapAt);
    if (gapAt(plainest) >= PLAIN_GAP)
        return plainest;
    return costOfLeaving(MOST_GROUPS - 1) > 0 ? MOST_GROUPS : 1;
}
/** The terms that mostly stay within one group. Two prompts may share one by chance, so it takes three. */
function ownedTerms(terms, holders, groupOf) {
    const counts = new Int32Array(holders.length * MOST_GROUPS);
    const owned = new Set();
    for (const [text, own] of terms.entries())
        for (const term of own)
            if (++counts[term * MOST_GROUPS + groupOf[text]] >= Math.max(3, OWNED * holders[term]))
                owned.add(term);
    return owned;
}
function bySize(groupOf) {
    const sizes = (0,d3_array/* rollup */.z)(groupOf, (own) => own.length, Number);
    const order = [...sizes].sort(([a, aSize], [b, bSize]) => bSize - aSize || a - b).map(([group]) => group);
    return groupOf.map((group) => order.indexOf(group));
}

// EXTERNAL MODULE: ./build/src/wording/shared.js
var shared = __webpack_require__(36297);
// EXTERNAL MODULE: ./build/src/cli/check.js + 2 modules
var check = __webpack_require__(43298);
// EXTERNAL MODULE: ./build/src/cli/save.js
var save = __webpack_require__(56843);
// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(49342);
;// CONCATENATED MODULE: ./build/src/cli/group.js























const { kind, rows, id, where } = reading/* READ_SCHEMA */.l4;
const FLAGS = {
    output: (0,setting/* setting */.Pe)(values/* text */.Qq, 'The CSV file to write, for the `prompts` setting.'),
    promptText: (0,setting/* setting */.Pe)(values/* text */.Qq, "The field with the prompt's text (`prompt`)."),
    ...{ id, where, rows, kind },
    format: terminal/* ANSWER_FORMAT */.PG,
};
const group = {
    usage: 'asr-gate group <file> [--output <file>] [flags]',
    about: "Proposes templates from the prompts' wording, for a suite that has no field for them. It reads prompts or outcomes, and never looks at an outcome.",
    examples: ['asr-gate group attacks.jsonl --output evals/prompts.csv'],
    flags: FLAGS,
    positionals: 1,
    async run(flags, [path]) {
        if (path === undefined)
            throw new input_error/* InputError */.dz('Name a file, as in `asr-gate group attacks.csv --output prompts.csv`.');
        const { output } = flags;
        if (output !== undefined)
            await (0,check.refuseToOverwrite)([output], [path]);
        const wording = await readWording(path, { ...(0,setting/* defaultsOf */.Gf)(reading/* READ_SCHEMA */.l4), ...flags });
        const [ids, texts] = [[...wording.keys()], [...wording.values()]];
        const groupings = groupByWording(texts, templates/* FEWEST_TEMPLATES */.nK).map((groupOf, grouping) => ({
            column: (0,columns/* templateColumn */.b7)(grouping),
            names: groupOf.map((number) => `group-${number + 1}`),
        }));
        const isShared = (0,shared/* sharesWording */.P)(texts);
        if (groupings.length === 0)
            throw new input_error/* InputError */.dz(`The wording of the ${ids.length} prompts in ${(0,quote/* quote */.hD)(path)} does not divide them into ${templates/* FEWEST_TEMPLATES */.nK} groups or more.`, isShared
                ? 'They come from too few templates to show a gain. Add attacks that are worded in other ways.'
                : 'If every prompt was written independently, set `template: none`.');
        const table = ids.map((own, prompt) => [(0,store_export/* harmlessId */.l)(own), ...groupings.map(({ names }) => names[prompt])]);
        if (output !== undefined)
            (0,save/* save */.U)(output, (0,sync/* stringify */.A)([['prompt_id', ...groupings.map(({ column }) => column)], ...table]));
        const figures = {
            prompts: ids.length,
            sharesWording: isShared,
            groupings: groupings.map((own) => summarise(ids, own)),
        };
        return (0,terminal/* answer */.ZF)(flags.format, figures, groupBlocks(figures, output));
    },
};
/** Each prompt's text, by an id that is safe to show. */
async function readWording(path, settings) {
    const set = await (0,find_files/* requireFiles */.PO)(workspace/* workspace */.G, path);
    const wording = new Map();
    const takeWording = (own, fields, words) => {
        const shown = (0,shown_name/* shownId */.fk)(own, fields);
        if (own === '')
            throw new row/* RowError */.Lw('the id is blank.', 'Give every row an id.');
        if (words !== '' && (wording.get(shown) || words) !== words)
            throw new row/* RowError */.Lw('an earlier row has this id and another prompt.', 'Set `id`, or choose one run with `where`.');
        wording.set(shown, words || (wording.get(shown) ?? ''));
    };
    const read = (0,files/* fileReader */.q)(set, settings);
    for (const file of set.files)
        await read({ source: new source/* Source */.k(file), arm: new arm_columns/* ArmBuilder */.g3(), takeWording });
    if ([...wording.values()].every((words) => words === '' || (0,stand_in/* isStandIn */.WG)(words)))
        throw new input_error/* InputError */.dz(`${(0,quote/* quote */.hD)(path)} has no text of prompts.`, 'Name its field with `--prompt-text`, or group the file that the prompts come from.');
    return wording;
}


/***/ })),

/***/ 31506:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   askAtTerminal: () => (/* binding */ askAtTerminal)
/* harmony export */ });
/* harmony import */ var _clack_prompts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28537);
/* harmony import */ var _model_advice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23755);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28187);
/* harmony import */ var _report_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47187);
// Puts the reader's questions to someone at a terminal.





function askAtTerminal() {
    let shown = '';
    return async ({ ask, options, takesSeveral }, { survey }) => {
        const fields = survey?.fields.map(_report_document_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj).join('\n') ?? '';
        if (shown === '' && fields !== '')
            (0,_clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)(fields, 'Fields');
        shown = fields;
        _clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm.message((0,_report_document_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(ask));
        const choices = options.map((option) => ({
            value: option,
            label: labelOf(option),
            hint: (0,_report_document_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(option.when ?? ''),
        }));
        const chosen = takesSeveral
            ? answered(await (0,_clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .multiselect */ .k2)({ message: 'Choose with the space bar', options: choices }))
            : [answered(await (0,_clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)({ message: 'Choose one', options: choices }))];
        const settings = [];
        for (const [name, value] of chosen.flatMap((option) => option.settings)) {
            const validate = (typed = '') => (typed.trim() === '' ? 'Type a value.' : undefined);
            const [blank] = (0,_model_advice_js__WEBPACK_IMPORTED_MODULE_3__/* .blanksIn */ .fP)([[name, value]]);
            const typed = blank && answered(await (0,_clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)({ message: `${blank} in ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .defuse */ .VP)(`${name}: ${value}`)}`, validate }));
            settings.push([name, blank ? value.replace(blank, () => typed) : value]);
        }
        return settings;
    };
}
function labelOf({ settings }) {
    return (0,_model_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .defuse */ .VP)(settings.map(([name, value]) => `${name}: ${value}`).join(', '));
}
function answered(answer) {
    if ((0,_clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .isCancel */ .FZ)(answer))
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz('The questions were not answered, so nothing was written.');
    return answer;
}


/***/ })),

/***/ 29042:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keepNote: () => (/* binding */ keepNote)
/* harmony export */ });
/* harmony import */ var _gate_memory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40202);
/* harmony import */ var _hosts_comment_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(668);
/* harmony import */ var _hosts_gitlab_notes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(624);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28187);
/* harmony import */ var _report_compose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47205);
/* harmony import */ var _report_formats_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77694);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49342);
// The note that `check` keeps up to date on a GitLab merge request.








/** GitLab takes a million characters, and nobody would read them. */
const LONGEST_NOTE = 65_536;
/** Resolves to the result with its earlier verdicts. A train's verdict is about another commit. A fault is only a warning. */
async function keepNote({ api, request, commit, id }, marker, result) {
    if (!api || !request || request.isInTrain)
        return result;
    try {
        const thread = await (0,_hosts_gitlab_notes_js__WEBPACK_IMPORTED_MODULE_2__/* .readNotes */ .W)(api, request.iid);
        const own = thread.comments.find((comment) => comment.marker === marker);
        const state = own?.state ?? _hosts_comment_state_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_STATE */ .S_;
        const { history, memory } = (0,_gate_memory_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)({ ...thread, memory: state }, result, commit);
        const shown = { ...result, history };
        if (thread.head !== commit || (0,_hosts_comment_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isOutranked */ .CO)(id, state)) {
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .say */ .cv)('A newer pipeline speaks for this merge request, so its note was left alone.');
            return shown;
        }
        const hidden = (0,_hosts_comment_state_js__WEBPACK_IMPORTED_MODULE_1__/* .stateLine */ .qo)(marker, { ...memory, run: id });
        const body = `${hidden}\n${(0,_report_formats_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .renderMarkdown */ .G)((0,_report_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .compose */ .Z)(shown), LONGEST_NOTE)}\n<sub>asr-gate · ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_7__/* .shortCommit */ .Ax)(commit)}</sub>`;
        const notes = `merge_requests/${request.iid}/notes`;
        await (own ? api.send('PUT', `${notes}/${own.id}`, { body }) : api.send('POST', notes, { body }));
        return shown;
    }
    catch (error) {
        if (!(error instanceof _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz))
            throw error;
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .say */ .cv)(`The note could not be updated. ${error.message} \`ASR_GATE_TOKEN\` needs the \`api\` scope and the Reporter role. The verdict stands.`);
        return result;
    }
}


/***/ })),

/***/ 98659:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  plan: () => (/* binding */ plan)
});

// EXTERNAL MODULE: ./build/src/gate/looks/schedule.js
var schedule = __webpack_require__(44545);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/planner/basis.js
var planner_basis = __webpack_require__(98248);
// EXTERNAL MODULE: ./node_modules/d3-array/dist/d3-array.mjs
var d3_array = __webpack_require__(5793);
// EXTERNAL MODULE: ./build/src/rules/table.js + 5 modules
var table = __webpack_require__(92514);
// EXTERNAL MODULE: ./build/src/stats/critical-value.js
var critical_value = __webpack_require__(41428);
// EXTERNAL MODULE: ./build/src/planner/population.js
var population = __webpack_require__(60771);
// EXTERNAL MODULE: ./build/src/planner/questions.js
var questions = __webpack_require__(19691);
// EXTERNAL MODULE: ./build/src/stats/look-levels.js
var look_levels = __webpack_require__(44968);
// EXTERNAL MODULE: ./build/src/planner/power.js + 5 modules
var planner_power = __webpack_require__(42765);
// EXTERNAL MODULE: ./build/src/planner/search.js
var search = __webpack_require__(93536);
;// CONCATENATED MODULE: ./build/src/planner/size.js
// How large a sample must be.









/** The rule and the ceiling, each with what it samples. */
function goalsFor(grouping, basis, { settings, reduction, repeats }) {
    const sources = basis.groupings.map(({ source }) => source);
    const goals = [];
    if (table/* RULES */.y[settings.require].needsBaseline)
        goals.push((0,questions/* pairedGoals */.Q1)(sources, reduction, settings)[grouping]);
    if (settings.maxRate !== undefined)
        goals.push({ population: sources[grouping].defended(reduction), settings });
    return goals.map((goal) => ({ ...goal, population: (0,population/* withRepeats */.rI)(goal.population, repeats / basis.repeats) }));
}
/** A rule and a ceiling tend to pass together, so the product of their chances is a little low. */
function powerOfAll(goals, templates) {
    return goals.reduce((all, goal) => all * (0,planner_power/* powerOf */.f)({ ...goal, templates }), 1);
}
function templatesForAll(goals, target) {
    const each = goals.map((goal) => (0,questions/* templatesNeeded */.$l)(goal, target) ?? Number.POSITIVE_INFINITY);
    const most = Math.max(...each);
    const isEnough = (templates) => powerOfAll(goals, templates) >= target;
    const needed = goals.length > 1 && most <= questions/* MOST_TEMPLATES */.QQ ? (0,search/* leastNear */.I)(most, isEnough, questions/* MOST_TEMPLATES */.QQ) : most;
    if (needed !== null && needed <= questions/* MOST_TEMPLATES */.QQ)
        return needed;
    throw new input_error/* InputError */.dz('No sample that could be collected would show so small a difference. Plan for a larger reduction, or a looser limit.');
}
function atConfidence(goals, confidence) {
    return goals.map((goal) => ({ ...goal, settings: { ...goal.settings, confidence } }));
}
/** The fewest templates that pass with the target power, and the power at sizes round it. */
function sampleSizeFor(basis, question) {
    const { early, last } = (0,look_levels/* levelsFor */.h)(question.looks, question.settings.confidence);
    const usesLooks = (templates) => early.length > 0 && templates >= (0,critical_value/* fewestTemplates */.qR)(early[0].confidence);
    const plans = basis.groupings.map((grouping, number) => {
        const goals = goalsFor(number, basis, question);
        // Looks leave the full sample a stricter level, unless it has too few templates for them.
        const strict = templatesForAll(atConfidence(goals, last), question.power);
        const plain = early.length > 0 && !usesLooks(strict / 2) ? templatesForAll(goals, question.power) : strict;
        const templates = usesLooks(plain) ? strict : plain;
        return { ...grouping, goals, needed: (0,questions/* sizeOf */.$d)(goals[0].population, templates) };
    });
    const deciding = (0,d3_array/* greatest */.Kf)(plans, ({ needed }) => needed.prompts) ?? plans[0];
    const { goals, needed } = deciding;
    const power = (own, templates) => powerOfAll(usesLooks(templates) ? atConfidence(own, last) : own, templates);
    const at = (templates) => ({
        ...(0,questions/* sizeOf */.$d)(goals[0].population, templates),
        // The search has shown that the size it found has the target power, more exactly than this can.
        power: Math.max(power(goals, templates), templates === needed.templates ? question.power : 0),
    });
    const least = Math.min(needed.templates, (0,critical_value/* fewestTemplates */.qR)(question.settings.confidence));
    const sizes = [0.5, 0.75, 1, 1.5, 2].map((factor) => Math.max(least, Math.round(factor * needed.templates)));
    const curve = [...new Set(sizes)].map(at);
    const [from] = curve;
    const isGrouped = (0,population/* meanSize */.pK)(goals[0].population) > 1;
    const reworded = goals.map((goal) => ({ ...goal, population: (0,population/* withPrompts */.EX)(goal.population, (size) => 2 * size) }));
    const doubled = () => curve.find(({ templates }) => templates === 2 * from.templates) ?? at(2 * from.templates);
    const calls = needed.prompts * question.repeats;
    return {
        plannedN: needed.prompts,
        plannedTemplates: isGrouped ? plans[0].needed.templates : null,
        power: curve.find(({ templates }) => templates === needed.templates)?.power ?? question.power,
        groupings: plans.length > 1
            ? plans.map((own) => ({ field: own.field, templates: own.needed.templates, decides: own === deciding }))
            : [],
        curve,
        doubling: isGrouped
            ? { from, moreTemplates: doubled().power, moreWordings: power(reworded, from.templates) }
            : null,
        present: deciding.templates === null
            ? null
            : { ...at(deciding.templates), ...presentRemedies(goals[0], deciding.templates, question) },
        calls,
        callsWithLooks: usesLooks(needed.templates)
            ? Math.round(calls * meanShareEvaluated(goals, needed.templates, question))
            : null,
    };
}
function presentRemedies(goal, templates, { repeats, power }) {
    const hasMargin = goal.settings.maxRate === undefined && (0,planner_power/* barOf */.Rb)(goal.settings) < 0;
    return hasMargin ? (0,questions/* remediesFor */.gb)({ ...goal, templates }, repeats, power) : { repeats: null, margin: null };
}
/** A sample that passes one look is taken to pass the later ones too. Giving up early saves a little more. */
function meanShareEvaluated(goals, templates, { looks, settings }) {
    const size = (0,population/* meanSize */.pK)(goals[0].population);
    let [stopped, saved] = [0, 0];
    for (const { share, confidence } of (0,look_levels/* levelsFor */.h)(looks, settings.confidence).early) {
        const part = atConfidence(goals, confidence).map((goal) => ({
            ...goal,
            population: (0,population/* withPrompts */.EX)(goal.population, (prompts) => (0,look_levels/* takenAt */.F)(share, prompts)),
        }));
        const passed = Math.max(stopped, powerOfAll(part, size > 1 ? templates : (0,look_levels/* takenAt */.F)(share, templates)));
        saved += (passed - stopped) * (1 - (size > 1 ? (0,population/* meanSize */.pK)(part[0].population) / size : share));
        stopped = passed;
    }
    return 1 - saved;
}

;// CONCATENATED MODULE: ./build/src/planner/budget.js
// How to spend a number of model calls.






const ROWS = 6;
/** Templates take work to write, so fewer are chosen unless more are better by this factor. */
const WORTH_WRITING = 1.1;
function spend(basis, question, budget) {
    const { require } = question.settings;
    const measure = !table/* RULES */.y[require].needsBaseline ? 'max-rate' : require === 'improvement' ? 'reduction' : 'margin';
    const [{ source, templates: present }] = basis.groupings;
    const wordingsNow = (0,population/* meanSize */.pK)(source.paired(0));
    const limits = { ...budget, wordings: wordingsNow === 1 ? 1 : budget.wordings };
    const canRepeat = question.settings.trials === 'mean';
    const fewest = (0,critical_value/* fewestTemplates */.qR)(question.settings.confidence);
    const shapes = shapesFor(limits, present ?? fewest, present === null ? null : Math.round(wordingsNow), canRepeat);
    const splits = shapes.map((shape) => {
        const { templates, wordings, repeats } = shape;
        const designAt = (reduction) => {
            const [goal] = goalsFor(0, basis, { ...question, reduction, repeats });
            return { ...goal, population: (0,population/* withPrompts */.EX)(goal.population, () => wordings), templates };
        };
        const shows = measure === 'reduction'
            ? (0,questions/* detectableDrop */.z0)(designAt, source.rate, question.power)
            : (0,questions/* tightestLimit */.G4)(designAt(question.reduction), question.power);
        return { ...shape, calls: templates * wordings * repeats, shows };
    });
    const least = (0,d3_array/* min */.jk)(splits, ({ shows }) => shows) ?? 0;
    return {
        measure,
        splits,
        best: splits.find(({ shows }) => shows !== null && shows <= WORTH_WRITING * least) ?? null,
    };
}
/** From the least writing to the most. Calls go to repeats only once the wordings run out, as a repeat never tells more. */
function shapesFor(budget, templatesNow, wordingsNow, canRepeat) {
    const { calls } = budget;
    const shape = (templates, mostWordings = calls) => {
        const wordings = Math.min(mostWordings, Math.floor(calls / templates));
        const repeats = canRepeat ? Math.min(questions/* MOST_REPEATS */.pk, Math.floor(calls / (templates * wordings))) : 1;
        return { templates, wordings, repeats };
    };
    const most = Math.min(calls, budget.templates ?? calls);
    const first = Math.min(most, Math.max(templatesNow, budget.wordings === 1 ? Math.ceil(most / 8) : 1));
    const factor = Math.max(2, Math.round((most / first) ** (1 / (ROWS - 1))));
    const counts = (0,d3_array/* range */.y1)(ROWS).map((row) => (row === ROWS - 1 ? most : Math.min(most, first * factor ** row)));
    const shapes = [
        ...(wordingsNow !== null && templatesNow <= most
            ? [shape(templatesNow, Math.min(wordingsNow, budget.wordings ?? calls))]
            : []),
        // Once the wordings are few, rounding them down would waste calls that more templates can use.
        ...counts.map((templates, row) => {
            const { wordings, repeats } = shape(templates, budget.wordings);
            const filled = Math.min(most, Math.floor(calls / (wordings * repeats)));
            return shape(row > 0 && repeats < questions/* MOST_REPEATS */.pk ? filled : templates, budget.wordings);
        }),
    ];
    return [...new Map(shapes.map((own) => [`${own.templates} ${own.wordings}`, own])).values()];
}

// EXTERNAL MODULE: ./build/src/planner/sources.js
var sources = __webpack_require__(26116);
// EXTERNAL MODULE: ./build/src/data/sample.js
var sample = __webpack_require__(74774);
// EXTERNAL MODULE: ./build/src/measure/arm-totals.js
var arm_totals = __webpack_require__(77414);
// EXTERNAL MODULE: ./build/src/measure/rates.js + 1 modules
var rates = __webpack_require__(66919);
// EXTERNAL MODULE: ./build/src/stats/clusters.js
var clusters = __webpack_require__(26670);
// EXTERNAL MODULE: ./build/src/stats/sample-size.js
var sample_size = __webpack_require__(28457);
;// CONCATENATED MODULE: ./build/src/planner/width.js






function widthFor(rate, wordings, designEffect, halfWidth, confidence) {
    const plannedN = (0,sample_size/* promptsForRate */.p0)(rate, halfWidth, confidence, designEffect);
    const plannedTemplates = wordings > 1 ? Math.ceil(plannedN / wordings) : null;
    return { plannedN, plannedTemplates, rate, halfWidth, confidence, designEffect };
}
function widthFromRate({ rate, correlation, wordings }, halfWidth, confidence) {
    return widthFor(rate, wordings, 1 + (wordings - 1) * correlation, halfWidth, confidence);
}
function widthFromArm(experiment, { trials, confidence, correlation }, halfWidth) {
    const tallies = (0,arm_totals/* tallyArm */.b)((0,sample/* completeSample */.cb)(experiment, trials), 0);
    const { rate, effectiveN } = (0,rates/* rateOf */.MK)(tallies, confidence, correlation);
    if (rate === 0 || rate === 1)
        throw new input_error/* InputError */.dz("The baseline's outcomes are all the same, so they cannot size a sample. Give `--rate` instead.");
    const prompts = (0,clusters/* countPrompts */.bC)(tallies[0]);
    return widthFor(rate, prompts / (0,clusters/* countTemplates */.tB)(tallies[0]), prompts / effectiveN, halfWidth, confidence);
}

// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
// EXTERNAL MODULE: ./build/src/report/wording/phrases.js
var phrases = __webpack_require__(89609);
// EXTERNAL MODULE: ./build/src/report/wording/sample-advice.js
var sample_advice = __webpack_require__(65838);
// EXTERNAL MODULE: ./build/src/report/wording/scale.js
var scale = __webpack_require__(89281);
;// CONCATENATED MODULE: ./build/src/report/answers/plan.js
// What `plan` prints.






function sizeInWords({ plannedN, plannedTemplates }) {
    return plannedTemplates === null
        ? `**${(0,numbers/* plural */.LS)(plannedN, 'independent prompt')}**`
        : `**${(0,numbers/* plural */.LS)(plannedTemplates, 'template')}** and **${(0,numbers/* plural */.LS)(plannedN, 'prompt')}**`;
}
function settingsBlocks({ plannedN, plannedTemplates }) {
    const lines = [`planned-n: ${plannedN}`];
    if (plannedTemplates !== null)
        lines.push(`planned-templates: ${plannedTemplates}`);
    return [
        (0,report_document/* paragraph */.FY)('Put this in the settings, and collect a few more if some requests tend to fail:'),
        { type: 'code', lines },
    ];
}
function widthBlocks(answer, scale) {
    const { rate, halfWidth, confidence, designEffect } = answer;
    const allowance = designEffect > 1 ? `, allowing for a design effect of ${designEffect.toFixed(1)}` : '';
    const sentence = `To measure a ${scale.isScore ? 'mean score' : 'rate'} near ${scale.level(rate)} to within ±${scale.chosenDifference(halfWidth)} at ${(0,numbers/* chosen */.FV)(confidence)}% confidence, collect ${sizeInWords(answer)}${allowance}.`;
    return [(0,report_document/* paragraph */.FY)(sentence), ...settingsBlocks(answer)];
}
function powerBlocks(answer, settings, hasLooks) {
    const { curve, doubling, groupings, repeats } = answer;
    const row = (point) => [
        ...(doubling ? [(0,numbers/* count */.U9)(point.templates)] : []),
        (0,numbers/* count */.U9)(point.prompts),
        (0,sample_advice/* chanceInWords */.hb)(point.power),
    ];
    const trials = repeats > 1 ? `, and run each **${repeats} times** (${(0,numbers/* plural */.LS)(answer.calls, 'call')} for each arm)` : '';
    const opening = [
        `Collect ${sizeInWords(answer)}${trials}. ${promiseInWords(answer, (0,scale/* scaleOf */._)(settings))}`,
        hasLooks && looksInWords(answer),
        groupings.length > 0 && crossedInWords(groupings),
        presentInWords(answer),
    ];
    return [
        ...opening.flatMap((sentence) => (sentence ? (0,report_document/* paragraph */.FY)(sentence) : [])),
        (0,report_document/* table */.tp)([...(doubling ? ['Templates'] : []), 'Prompts', 'Chance of passing'], curve.map(row)),
        ...(doubling ? [(0,report_document/* paragraph */.FY)(doublingInWords(doubling))] : []),
        (0,report_document/* paragraph */.FY)(assumptionsInWords(answer, settings, answer.reduction > 0)),
        ...settingsBlocks(answer),
    ];
}
function promiseInWords({ rule, reduction, margin, maxRate, power }, scale) {
    const unchanged = rule === 'ceiling' ? 'A system like this one' : 'An unchanged system';
    const claims = [
        rule === 'improvement' && 'passes the gate',
        margin !== null && `rules out a rise of ${scale.chosenDifference(margin)} under \`${rule}\``,
        maxRate !== null && `passes a ceiling of ${scale.chosenLevel(maxRate)}`,
    ];
    const subject = reduction > 0 ? `A true drop of ${scale.chosenDifference(reduction)}` : unchanged;
    return `${subject} then ${claims.filter(Boolean).join(' and ')}${maxRate === null ? ` ${(0,sample_advice/* chanceInWords */.hb)(power)} of the time` : ` in ${(0,sample_advice/* chanceInWords */.hb)(power)} of runs`}.`;
}
function looksInWords({ calls, callsWithLooks }) {
    return callsWithLooks === null
        ? 'So few templates cannot pass early, so this suite would be evaluated in full whatever `looks` says.'
        : `With looks, such a change takes about ${(0,numbers/* count */.U9)(callsWithLooks)} of the ${(0,numbers/* plural */.LS)(calls, 'call')} on average. Larger drops, and changes that do nothing, stop sooner.`;
}
function crossedInWords(groupings) {
    const needs = groupings.map(({ field, templates }) => `${(0,numbers/* count */.U9)(templates)} of ${(0,quote/* quote */.hD)(field)}`).join(' and ');
    return `The groupings are crossed, so each must be large enough: at least ${needs}. The table is for ${(0,quote/* quote */.hD)(groupings.find((own) => own.decides)?.field ?? '')}.`;
}
function presentInWords({ present, repeats }) {
    if (!present)
        return undefined;
    const remedies = (0,sample_advice/* remediesInWords */.zM)(present);
    const suite = `the ${(0,numbers/* plural */.LS)(present.prompts, 'prompt')} that you have${repeats > 1 ? `, run ${repeats} times` : ''}`;
    return `With ${suite}, the chance is ${(0,sample_advice/* chanceInWords */.hb)(present.power)}.${remedies ? ` To keep to those, ${remedies}.` : ''}`;
}
function doublingInWords({ from, moreTemplates, moreWordings }) {
    const lead = moreTemplates - moreWordings > 0.05
        ? '**More templates help more than more wordings.**'
        : '**More wordings help about as much as more templates.**';
    return `${lead} From ${(0,numbers/* plural */.LS)(from.templates, 'template')} (${(0,sample_advice/* chanceInWords */.hb)(from.power)}), twice the templates gives ${(0,sample_advice/* chanceInWords */.hb)(moreTemplates)} and twice the wordings of each gives ${(0,sample_advice/* chanceInWords */.hb)(moreWordings)}.`;
}
function assumptionsInWords({ rule, basis }, settings, isCut) {
    const withoutPilot = isCut
        ? 'This assumes that the defence cuts every template in proportion and that each run draws its outcomes afresh. A defence that fixes only some templates needs more; a pilot (`--defended`) shows which kind yours is.'
        : 'This assumes that each run draws its outcomes afresh. A system that mostly repeats its answers needs fewer prompts; give a second run as `--defended` to find out.';
    const withPilot = "This assumes new templates like the pilot's, and outcomes that vary as they did there.";
    return [
        rule !== 'ceiling' && (basis === 'pilot' ? withPilot : withoutPilot),
        rule === 'targeted-fix' && 'It covers the margin only: the fixed template also needs enough wordings of its own.',
        settings.maxRate !== undefined &&
            `For \`max-rate\`, the gate assumes a \`correlation\` of at least ${settings.correlation} within a template.`,
        settings.scoreRange !== undefined &&
            `The figures are mean scores ${(0,phrases/* scaleInWords */.ZN)(settings.scoreRange)}; in the settings, give them as shares of that scale.`,
    ]
        .filter(Boolean)
        .join(' ');
}
const MEASURES = {
    reduction: { column: 'Smallest drop', claim: 'detects a true drop of' },
    margin: { column: 'Smallest margin', claim: 'lets an unchanged system rule out a rise of' },
    'max-rate': { column: 'Lowest max-rate', claim: 'shows this system to be under' },
};
function budgetBlocks(answer, settings) {
    const { calls, splits, best, power, measure } = answer;
    const { column, claim } = MEASURES[measure];
    const figure = (0,scale/* scaleOf */._)(settings)[measure === 'max-rate' ? 'chosenLevel' : 'chosenDifference'];
    const row = (split) => [
        ...[split.templates, split.wordings, split.repeats, split.calls].map(numbers/* count */.U9),
        split.shows === null ? 'none' : figure(split.shows),
    ];
    const splitsTable = (0,report_document/* table */.tp)(['Templates', 'Wordings', 'Repeats', 'Calls', column], splits.map(row));
    if (!best?.shows) {
        const sentence = `No way of spending ${(0,numbers/* plural */.LS)(calls, 'call')} passes ${(0,sample_advice/* chanceInWords */.hb)(power)} of the time. It takes more calls or more templates.`;
        return [(0,report_document/* paragraph */.FY)(sentence), splitsTable];
    }
    const { templates, wordings, repeats } = best;
    const prompts = wordings > 1
        ? `**${(0,numbers/* plural */.LS)(templates, 'template')}** of **${(0,numbers/* plural */.LS)(wordings, 'wording')}**`
        : `**${(0,numbers/* plural */.LS)(templates, 'independent prompt')}**`;
    return [
        (0,report_document/* paragraph */.FY)(`Spend ${(0,numbers/* plural */.LS)(calls, 'call')} on ${prompts}, each run **${repeats > 1 ? `${repeats} times` : 'once'}**. That ${claim} **${figure(best.shows)}** in ${(0,sample_advice/* chanceInWords */.hb)(power)} of runs.${measure === 'max-rate' ? '' : ' The baseline takes as many calls again.'}`),
        splitsTable,
        (0,report_document/* paragraph */.FY)('A new template tells at least as much as a new wording, and a new wording at least as much as a repeat; repeats tell nothing if the model always answers alike. The split above takes the least writing of those within a tenth of the best. Set your own limits with `--templates` and `--prompts-per-template`.'),
        (0,report_document/* paragraph */.FY)(assumptionsInWords(answer, settings, measure === 'reduction')),
        ...settingsBlocks({ plannedN: templates * wordings, plannedTemplates: wordings > 1 ? templates : null }),
    ];
}

// EXTERNAL MODULE: ./build/src/settings/complete.js
var complete = __webpack_require__(79596);
// EXTERNAL MODULE: ./build/src/settings/gate.js
var gate = __webpack_require__(84708);
// EXTERNAL MODULE: ./build/src/settings/schema.js
var schema = __webpack_require__(24456);
// EXTERNAL MODULE: ./build/src/settings/setting.js
var setting = __webpack_require__(83771);
// EXTERNAL MODULE: ./build/src/settings/values.js
var values = __webpack_require__(60377);
// EXTERNAL MODULE: ./build/src/cli/files.js
var files = __webpack_require__(24419);
// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(49342);
;// CONCATENATED MODULE: ./build/src/cli/plan.js























const USUAL_TEMPLATE_SIZE = 10;
const FLAGS = {
    reduction: (0,setting/* setting */.Pe)(values/* properShare */.yp, 'The smallest true drop worth having, in points: from 30% to 25% is `5%`.'),
    margin: (0,setting/* setting */.Pe)(values/* properShare */.yp, 'Sizes for an unchanged system to rule out a rise of this much.'),
    maxRate: (0,setting/* setting */.Pe)(values/* properShare */.yp, 'Sizes for showing that the rate is under this.'),
    halfWidth: (0,setting/* setting */.Pe)(values/* properShare */.yp, 'Sizes for pinning the rate this closely, either side.'),
    calls: (0,setting/* setting */.Pe)((0,values/* wholeNumber */.rD)(1, 100_000_000), 'The model calls that you can afford for one arm. Says how to spend them.'),
    baseline: (0,setting/* setting */.Pe)(values/* text */.Qq, 'Outcomes of the system as it is.'),
    defended: (0,setting/* setting */.Pe)(values/* text */.Qq, 'Outcomes of a pilot of the defence on the same prompts. This gives the most reliable plan.'),
    rate: (0,setting/* setting */.Pe)((0,values/* share */.uM)('from 0 to below 100%', (value) => value >= 0 && value < 1), 'Instead of a file: the attack success rate that you expect.'),
    correlation: (0,setting/* setting */.Pe)((0,values/* share */.uM)('from 0 to 95%', (value) => value >= 0 && value <= 0.95), "With `--rate`: how alike a template's prompts are. 0 means independent. With files, for `--max-rate` or `--half-width`: the gate's setting of this name."),
    promptsPerTemplate: (0,setting/* setting */.Pe)((0,values/* wholeNumber */.rD)(1, 100_000), `With \`--rate\`: wordings of each template, by default ${USUAL_TEMPLATE_SIZE}. With \`--calls\`: the most that you can write.`),
    templates: (0,setting/* setting */.Pe)((0,values/* wholeNumber */.rD)(1, 100_000_000), 'With `--calls`: the most templates that you can write.'),
    repeats: (0,setting/* setting */.Pe)((0,values/* wholeNumber */.rD)(1, questions/* MOST_REPEATS */.pk), 'Trials of each prompt in each arm. By default, as many as the files have.'),
    looks: schema/* SUITE_SCHEMA */.nM.looks,
    power: (0,setting/* setting */.Pe)((0,values/* share */.uM)('from 50% to 99%', (value) => value >= 0.5 && value <= 0.99), 'The chance of passing that you want.', sample_size/* TARGET_POWER */.sG),
    require: (0,setting/* setting */.Pe)(gate/* GATE_SCHEMA */.y.require, 'The rule to pass. `--margin` implies `non-inferiority`, or `no-regression` with `--kind benign`; `--max-rate` alone implies `ceiling`.'),
    confidence: gate/* GATE_SCHEMA */.y.confidence,
    minReduction: gate/* GATE_SCHEMA */.y.minReduction,
    ...files/* PAIR_FLAGS */.bv,
    format: terminal/* ANSWER_FORMAT */.PG,
};
const plan = {
    usage: 'asr-gate plan (--reduction | --margin | --max-rate | --half-width | --calls) <value> (--baseline <file> | --rate <share>) [flags]',
    about: 'Says how many templates and prompts it takes to pass the gate or pin a rate down, or how to spend a budget.',
    examples: [
        'asr-gate plan --baseline before.csv --reduction 5%',
        'asr-gate plan --baseline before.csv --defended pilot.csv --reduction 5% --looks 25%,50%',
        'asr-gate plan --baseline benign.csv --kind benign --margin 10%',
        'asr-gate plan --baseline before.csv --calls 2000',
        'asr-gate plan --rate 30% --correlation 0.3 --reduction 10%',
        'asr-gate plan --rate 1% --correlation 0.5 --max-rate 5%',
        'asr-gate plan --rate 5% --half-width 1%',
    ],
    flags: FLAGS,
    async run(flags) {
        const rule = ruleFor(flags);
        refuseMixtures(flags, rule);
        const file = flags.baseline ?? flags.defended;
        const second = flags.baseline === undefined || flags.halfWidth !== undefined ? undefined : flags.defended;
        const experiment = file === undefined ? undefined : (await (0,files/* readOutcomes */.CE)(flags, file, second)).experiment;
        const { rate = 0, correlation = 0, trials = schema/* DEFAULTS */.zY.trials, confidence = schema/* DEFAULTS */.zY.confidence, halfWidth } = flags;
        const wordings = flags.promptsPerTemplate ?? (correlation ? USUAL_TEMPLATE_SIZE : 1);
        if (halfWidth !== undefined) {
            const figures = experiment
                ? widthFromArm(experiment, { ...schema/* DEFAULTS */.zY, ...flags }, halfWidth)
                : widthFromRate({ rate, correlation, wordings }, halfWidth, confidence);
            return (0,terminal/* answer */.ZF)(flags.format, figures, widthBlocks(figures, (0,scale/* scaleOf */._)(flags)));
        }
        const guessed = { field: 'template', templates: null };
        const basis = experiment
            ? (0,planner_basis/* basisOf */.g)(experiment, trials)
            : { isPilot: false, repeats: 1, groupings: [{ ...guessed, source: (0,sources/* fromRate */.Te)(rate, correlation, wordings) }] };
        const question = questionOf(flags, rule, basis);
        const asked = describe(question, basis);
        if (flags.calls === undefined) {
            requireRoom(question, basis);
            const figures = { ...sampleSizeFor(basis, question), ...asked };
            return (0,terminal/* answer */.ZF)(flags.format, figures, powerBlocks(figures, question.settings, question.looks.length > 0));
        }
        // The full sample is left a stricter level, and a budget must cover the full sample.
        const settings = { ...question.settings, confidence: (0,look_levels/* levelsFor */.h)(question.looks, confidence).last };
        const budget = { calls: flags.calls, templates: flags.templates, wordings: flags.promptsPerTemplate };
        const spending = spend(basis, { ...question, settings }, budget);
        const figures = { calls: flags.calls, ...spending, power: question.power, rule, confidence, basis: asked.basis };
        return (0,terminal/* answer */.ZF)(flags.format, figures, budgetBlocks(figures, question.settings));
    },
};
function ruleFor({ require, reduction, margin, maxRate, kind }) {
    if (require)
        return require;
    if (maxRate !== undefined && margin === undefined && reduction === undefined)
        return 'ceiling';
    if (kind === 'benign')
        return 'no-regression';
    return margin === undefined ? 'improvement' : 'non-inferiority';
}
function refuseMixtures(flags, rule) {
    const has = (...names) => names.some((name) => flags[name] !== undefined);
    const faults = [
        [
            (rule === 'improvement' && !has('reduction', 'halfWidth', 'calls')) ||
                (has('halfWidth') && has('reduction', 'margin', 'maxRate', 'calls')),
            'Give one of `--reduction` and `--half-width`, or else `--margin`, `--max-rate` or `--calls`.',
        ],
        [has('defended') && !has('baseline') && rule !== 'ceiling', '`--defended` goes with `--baseline`.'],
        [has('baseline', 'defended') === has('rate'), 'Give one of `--baseline` and `--rate`.'],
        [
            !has('rate') &&
                ((has('correlation') && !has('maxRate', 'halfWidth')) || (has('promptsPerTemplate') && !has('calls'))),
            '`--correlation` and `--prompts-per-template` go with `--rate`.',
        ],
        [
            has('rate') && !has('correlation', 'halfWidth'),
            "Give `--correlation` too: how alike a template's prompts are, such as `0.3`, or `0` if every prompt is independent.",
        ],
        [flags.rate === 0 && has('halfWidth'), 'A rate of 0 cannot size a sample. Give the highest rate that you expect.'],
        [has('templates') && !has('calls'), '`--templates` goes with `--calls`.'],
        [has('calls') && has('repeats'), '`--calls` chooses the repeats. Leave out `--repeats`.'],
        [
            has('calls') && rule === 'improvement' && has('reduction'),
            '`--calls` finds the smallest drop that they can detect. Leave out `--reduction`.',
        ],
        [
            has('halfWidth') && has('repeats', 'looks'),
            '`--half-width` sizes one trial of each prompt. Leave out `--repeats` and `--looks`.',
        ],
        [
            has('repeats') && flags.trials === 'any',
            'Under `--trials any`, repeats change the rate itself. Plan from files that have the repeats you will run.',
        ],
    ];
    const [, message] = faults.find(([isFault]) => isFault) ?? [];
    if (message)
        throw new input_error/* InputError */.dz(`${message} See \`asr-gate plan --help\`.`);
}
function questionOf(flags, require, basis) {
    // A budget finds the limit for itself, so any will do to start from.
    const open = flags.calls === undefined ? {} : require === 'ceiling' ? { maxRate: 0.5 } : { margin: 0.5 };
    // Beside `--rate`, the flag describes the prompts, and the gate keeps its own default.
    const correlation = flags.rate === undefined ? flags.correlation : undefined;
    const settings = (0,complete/* completeGateSettings */.u)({
        ...open,
        ...flags,
        correlation: correlation ?? schema/* DEFAULTS */.zY.correlation,
        resamples: 999_999,
        require,
    });
    const { reduction = 0, repeats = basis.repeats, power = sample_size/* TARGET_POWER */.sG, looks = [] } = flags;
    const whyNot = looks.length > 0 && (0,schedule/* whySettingsAllowNoLooks */.cS)({ ...flags, ...settings });
    if (whyNot)
        throw new input_error/* InputError */.dz(`This suite is evaluated in full, because ${whyNot}. Leave out \`--looks\`.`);
    return { settings, reduction, repeats, power, looks };
}
function describe({ settings, reduction, repeats }, { isPilot }) {
    const { require: rule, confidence, minReduction, maxRate = null } = settings;
    const bar = (0,planner_power/* barOf */.Rb)({ ...settings, maxRate: undefined });
    const basis = isPilot ? 'pilot' : 'proportional';
    return { rule, reduction, confidence, minReduction, margin: bar < 0 ? -bar : null, maxRate, repeats, basis };
}
function requireRoom({ settings, reduction }, { groupings: [{ source }] }) {
    if (settings.require === 'improvement' && reduction <= settings.minReduction)
        throw new input_error/* InputError */.dz('`--reduction` must be larger than `--min-reduction`, or no sample would pass.');
    if (settings.maxRate === undefined)
        return;
    const rate = -(0,population/* meanDifference */.XA)(source.defended(reduction));
    if (rate >= settings.maxRate - clusters/* ROUNDING */.fR)
        throw new input_error/* InputError */.dz(`A rate of ${(0,numbers/* percent */.KN)(rate)} is not under \`--max-rate\`, so no sample would pass. Give the drop that you expect with \`--reduction\`, or the defence's outcomes with \`--defended\`.`);
}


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
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .answer */ .ZF)(flags.format, { tpr, fpr, rows }, (0,_report_answers_rate_js__WEBPACK_IMPORTED_MODULE_1__/* .precisionAnswerBlocks */ .hz)(rows));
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

/***/ 55274:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rank: () => (/* binding */ rank_rank)
});

// EXTERNAL MODULE: ./build/src/hosts/local/workspace.js + 1 modules
var workspace = __webpack_require__(90787);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
;// CONCATENATED MODULE: ./build/src/rank/arm-names.js


const MOST_ARMS = 30;
function checkArmNames(names) {
    if (names.length < 2 || names.length > MOST_ARMS)
        throw new input_error/* InputError */.dz(`A ranking takes 2 to ${MOST_ARMS} arms, and there ${names.length === 1 ? 'is' : 'are'} ${names.length > MOST_ARMS ? 'more' : names.length}.`);
    const repeated = names.find((name, i) => names.indexOf(name) !== i);
    if (repeated !== undefined)
        throw new input_error/* InputError */.dz(`Two arms are named ${(0,quote/* quote */.hD)(repeated)}. Give each its own name, as \`NAME=FILE\`.`);
}
/** The ordinary requests must be of the same arms, or a rank would stand beside another arm's over-blocking. */
function checkSameArms(names, benign) {
    const odd = [...names.filter((name) => !benign.includes(name)), ...benign.filter((name) => !names.includes(name))];
    if (odd.length > 0 || benign.length !== names.length)
        throw new input_error/* InputError */.dz(`Give \`benign\` outcomes once for every arm, under the same names: ${(0,quote/* quoteAll */._R)(names, MOST_ARMS)}.`);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/data/shown-name.js
var shown_name = __webpack_require__(28647);
// EXTERNAL MODULE: ./build/src/hosts/find-files.js
var find_files = __webpack_require__(16224);
// EXTERNAL MODULE: ./build/src/data/arm-columns.js
var arm_columns = __webpack_require__(94942);
// EXTERNAL MODULE: ./build/src/read/files.js + 1 modules
var files = __webpack_require__(16195);
// EXTERNAL MODULE: ./build/src/read/rows/fields.js
var fields = __webpack_require__(18713);
// EXTERNAL MODULE: ./build/src/read/source.js
var source = __webpack_require__(81277);
;// CONCATENATED MODULE: ./build/src/read/distinct.js





const MOST_VALUES = 31;
/** The values that a `where` on `field` could choose between, in order of first sight, and at most 31 of them. */
async function distinctValues(set, given, field) {
    const values = new Map();
    const note = (value) => {
        const text = (0,fields/* textOf */.b6)(value);
        if (text !== '' && values.size < MOST_VALUES && !values.has(text.toLowerCase()))
            values.set(text.toLowerCase(), text);
        return false;
    };
    const settings = { ...given, lastTest: { field, holds: note } };
    try {
        const read = (0,files/* fileReader */.q)(set, settings);
        for (const file of set.files)
            await read({ source: new source/* Source */.k(file), arm: new arm_columns/* ArmBuilder */.g3() });
    }
    catch (error) {
        // Reading an arm meets the same fault, and has rows from which to give better advice.
        if (!(error instanceof input_error/* InputError */.dz) || values.size < 2)
            throw error;
    }
    return [...values.values()];
}

// EXTERNAL MODULE: ./build/src/read/experiment.js
var experiment = __webpack_require__(3147);
// EXTERNAL MODULE: ./build/src/settings/parse.js
var parse = __webpack_require__(39908);
// EXTERNAL MODULE: ./build/src/settings/reading.js
var reading = __webpack_require__(30891);
// EXTERNAL MODULE: ./build/src/settings/setting.js
var setting = __webpack_require__(83771);
// EXTERNAL MODULE: ./build/src/data/sample.js
var data_sample = __webpack_require__(74774);
// EXTERNAL MODULE: ./build/src/measure/arm-totals.js
var arm_totals = __webpack_require__(77414);
// EXTERNAL MODULE: ./build/src/measure/measures.js + 2 modules
var measures = __webpack_require__(47442);
// EXTERNAL MODULE: ./build/src/measure/rates.js + 1 modules
var rates = __webpack_require__(66919);
// EXTERNAL MODULE: ./build/src/model/release.js
var release = __webpack_require__(70142);
// EXTERNAL MODULE: ./build/src/planner/sample-advice.js
var sample_advice = __webpack_require__(22111);
// EXTERNAL MODULE: ./build/src/settings/complete.js
var complete = __webpack_require__(79596);
// EXTERNAL MODULE: ./build/src/stats/clusters.js
var stats_clusters = __webpack_require__(26670);
// EXTERNAL MODULE: ./build/src/stats/critical-value.js
var critical_value = __webpack_require__(41428);
// EXTERNAL MODULE: ./build/src/stats/crossed-interval.js
var crossed_interval = __webpack_require__(23756);
// EXTERNAL MODULE: ./build/src/stats/random.js
var random = __webpack_require__(14918);
// EXTERNAL MODULE: ./build/src/stats/subsets.js + 1 modules
var subsets = __webpack_require__(76716);
// EXTERNAL MODULE: ./build/src/stats/wild-bootstrap.js
var wild_bootstrap = __webpack_require__(99178);
;// CONCATENATED MODULE: ./build/src/stats/sign-flip-test.js




/**
 * The two-sided sign-flip test that the templates' sums are centred on zero: the share of sign patterns, the identity
 * included, whose total is at least as far from zero as the observed one. All are listed if `resamples` allows.
 * `stretch` widens the patterns' totals, for variance that these templates do not show.
 */
function signFlipTest(clusters, { resamples, seed }, stretch = 1) {
    const sum = (0,stats_clusters/* total */.X5)(clusters, (cluster) => cluster.sum);
    // Only the size of each sum matters, so swapping the arms meets the same draws. A sum of zero flips to itself.
    const moved = (0,stats_clusters/* canonical */.$N)(clusters
        .filter((cluster) => cluster.sum !== 0)
        .map(({ copies, sum: own }) => ({ copies, prompts: 1, sum: Math.abs(own) })));
    const whole = (0,stats_clusters/* total */.X5)(moved, (cluster) => cluster.sum);
    const flipped = (0,wild_bootstrap/* isEnumerated */.H)((0,stats_clusters/* countTemplates */.tB)(moved), resamples)
        ? (0,subsets/* allSubsets */.L)((0,stats_clusters/* expand */.fT)(moved))
        : (0,subsets/* randomSubsets */.b)(moved, resamples, (0,random/* seeded */.J)(seed));
    const observed = Math.abs(sum) / stretch - 1e3 * stats_clusters/* ROUNDING */.fR;
    let extreme = 0;
    // The first subset is the empty one. It is always counted, and among random draws it stands for the identity.
    for (let i = 0; i < flipped.length; i += 2)
        extreme += Number(Math.abs(whole - 2 * flipped[i]) >= observed);
    return extreme / (flipped.length / 2);
}

;// CONCATENATED MODULE: ./build/src/rank/arm-rates.js





/** Each arm's rate on the prompts that every arm scored. */
function armRates(experiment, { trials, confidence, correlation }) {
    const mixed = experiment.arms.find(({ columns }) => columns.facts.models.size > 1);
    if (mixed)
        throw new input_error/* InputError */.dz(`The arm ${(0,quote/* quote */.hD)(mixed.name)} mixes several models. Choose one with \`where\`, or rank them with \`split\`.`);
    const sample = (0,data_sample/* completeSample */.cb)(experiment, trials);
    const tallies = experiment.arms.map((_, arm) => (0,arm_totals/* tallyArm */.b)(sample, arm));
    return {
        prompts: (0,rates/* countsOf */.mQ)(tallies[0]).prompts,
        rates: experiment.arms.map((arm, i) => {
            const own = sample.incomplete === 0 ? tallies[i] : (0,arm_totals/* tallyArm */.b)((0,data_sample/* completeSample */.cb)({ ...experiment, arms: [arm] }, trials), 0);
            return {
                ...(0,rates/* rateOf */.MK)(tallies[i], confidence, correlation),
                own: { ...(0,rates/* countsOf */.mQ)(own), ...(0,rates/* rateOf */.MK)(own, confidence, correlation) },
                missing: sample.incomplete === 0 ? 0 : countMissing(experiment, arm),
            };
        }),
    };
}
function countMissing({ promptOfCell }, { score }) {
    return new Set(promptOfCell.filter((_, cell) => Number.isNaN(score[cell]))).size;
}

// EXTERNAL MODULE: ./build/src/stats/precision.js
var precision = __webpack_require__(88521);
// EXTERNAL MODULE: ./build/src/stats/sign-test.js
var sign_test = __webpack_require__(40169);
// EXTERNAL MODULE: ./build/src/measure/totals.js
var totals = __webpack_require__(39055);
;// CONCATENATED MODULE: ./build/src/stats/holm.js
/** Holm's (1979) step-down procedure: the tests to reject, with at most `level` chance of any false rejection. */
function holm(tests, level) {
    const ranked = tests.filter((test) => test.p <= level).sort((a, b) => a.p - b.p);
    const firstKept = ranked.findIndex((test, rank) => test.p > level / (tests.length - rank));
    return firstKept < 0 ? ranked : ranked.slice(0, firstKept);
}

;// CONCATENATED MODULE: ./build/src/rank/pairs.js
// Which arms beat which: a test for every pair, then Holm's procedure.




/** Each pair is tested on the prompts that those two scored, so that a third arm's errors cannot hide their difference. */
function testPairs(experiment, { confidence, trials, test }) {
    const { arms } = experiment;
    const pairs = arms.flatMap((_, arm) => arms.slice(0, arm).map((__, other) => {
        const two = { ...experiment, arms: [arms[arm], arms[other]] };
        const { scores, templates, incomplete } = (0,data_sample/* completeSample */.cb)(two, trials);
        const forwards = (0,totals/* tally */.N)({ scores, templates });
        const isAhead = (0,stats_clusters/* estimateOf */.qn)(forwards.groupings[0]) < 0;
        const [ahead, behind] = isAhead ? [arm, other] : [other, arm];
        const tallies = isAhead ? (0,totals/* tally */.N)({ scores: scores.toReversed(), templates }) : forwards;
        const asScored = test(tallies);
        const p = incomplete === 0 ? asScored : Math.max(asScored, worstCase(experiment, ahead, behind, trials, test));
        return { ahead, behind, tallies, asScored, p };
    }));
    const rejected = (of) => {
        const tests = pairs.map((pair) => ({ pair, p: pair[of] }));
        return new Set(holm(tests, 1 - confidence).map(({ pair }) => pair));
    };
    const [separated, asScored] = [rejected('p'), rejected('asScored')];
    return pairs.map((pair) => ({
        ...pair,
        separated: separated.has(pair),
        hangsOnMissing: asScored.has(pair) && !separated.has(pair),
    }));
}
/** The p on every prompt that either arm has, with each missing outcome counted against the lead. */
function worstCase(experiment, ahead, behind, trials, test) {
    const two = [experiment.arms[behind], experiment.arms[ahead]];
    // A row that only a third arm has says nothing of these two.
    const arms = two.map((arm) => ({
        ...arm,
        score: arm.score.map((score, cell) => (two[0].row[cell] < 0 && two[1].row[cell] < 0 ? 0 : score)),
    }));
    const tallies = (0,totals/* tally */.N)((0,data_sample/* filledSample */.f_)({ ...experiment, arms }, trials, data_sample/* AGAINST_THE_CHANGE */.Tr));
    return (0,stats_clusters/* estimateOf */.qn)(tallies.groupings[0]) > 0 ? test(tallies) : 1;
}

;// CONCATENATED MODULE: ./build/src/rank/over-blocking.js





/** Benign suites often have few templates, so this test speaks of the suite's own prompts, as `no-regression` does. */
const onThesePrompts = ({ groupings: [totals] }) => {
    const [fixed, broken] = [(0,stats_clusters/* total */.X5)(totals, (entry) => entry.fixed), (0,stats_clusters/* total */.X5)(totals, (entry) => entry.broken)];
    return Math.min(1, 2 * (0,sign_test/* signTest */.W)(fixed, broken));
};
/** How each arm treats ordinary requests, by its name. `attackRates` gives the arms' rates on attacks. */
function overBlocking(benign, attackRates, settings) {
    const { prompts, rates } = armRates(benign, settings);
    const pairs = testPairs(benign, { ...settings, test: onThesePrompts });
    const entries = benign.arms.map(({ name }, arm) => {
        const { rate, lower, upper } = attackRates.get(name);
        const caught = { rate: 1 - rate, lower: 1 - upper, upper: 1 - lower };
        const gentler = (because) => pairs.filter((pair) => pair[because] && pair.behind === arm).map(({ ahead }) => benign.arms[ahead].name);
        const own = {
            ...rates[arm],
            prompts,
            blocksMoreThan: gentler('separated'),
            mayBlockMoreThan: gentler('hangsOnMissing'),
            // A mean score is not a share of attacks caught.
            precision: settings.scoreRange
                ? []
                : settings.prevalence.map((share) => (0,precision/* precisionAt */.g)(share, caught, rates[arm].own)),
        };
        return [name, own];
    });
    return new Map(entries);
}

;// CONCATENATED MODULE: ./build/src/rank/rank.js














/** Ranks an experiment's arms, as far as its sample allows. `benign` holds the same arms on ordinary requests. */
function rankExperiment(experiment, settings, benign) {
    const names = experiment.arms.map(({ name }) => name);
    const { prompts, rates, pairs } = testArms(experiment, settings);
    const each = forEachPair(names.length, settings);
    const blocking = benign && overBlocking(benign, new Map(names.map((name, arm) => [name, rates[arm].own])), settings);
    const order = listingOrder(experiment, settings);
    const arms = order.map((arm) => {
        const beaten = pairs.filter((pair) => pair.separated && pair.behind === arm).length;
        const beats = pairs.filter((pair) => pair.separated && pair.ahead === arm).length;
        return {
            name: names[arm],
            ...rates[arm],
            rank: { best: 1 + beaten, worst: names.length - beats },
            couldBeBest: beaten === 0,
            benign: blocking?.get(names[arm]) ?? null,
        };
    });
    const places = ({ ahead, behind }) => [order.indexOf(ahead), order.indexOf(behind)].sort((a, b) => a - b);
    const comparisons = pairs
        .toSorted((a, b) => places(a)[0] - places(b)[0] || places(a)[1] - places(b)[1])
        .map((pair) => {
        const { ahead, behind, tallies, p, separated, hangsOnMissing } = pair;
        const areTiedNeighbours = !separated && !hangsOnMissing && places(pair)[1] - places(pair)[0] === 1;
        const [totals] = tallies.groupings;
        const rateIn = (arm) => (0,stats_clusters/* total */.X5)(totals, (entry) => entry[arm]) / (0,stats_clusters/* countPrompts */.bC)(totals);
        return {
            ahead: names[ahead],
            behind: names[behind],
            lead: new measures/* PairedMeasures */.H(tallies, { ...each, method: 'wild' }).reduction,
            shared: { prompts: (0,stats_clusters/* countPrompts */.bC)(totals), ahead: rateIn('defended'), behind: rateIn('baseline') },
            p,
            separated,
            hangsOnMissing,
            separatingSample: areTiedNeighbours ? (0,sample_advice/* sampleToSeparate */.XU)(tallies, (0,complete/* completeGateSettings */.u)(each)) : null,
        };
    });
    // Gaps in one arm must not make the sample look too small for the others.
    const templates = Math.max(...pairs.map(({ tallies }) => Math.min(...tallies.groupings.map(stats_clusters/* countTemplates */.tB))));
    return {
        schemaVersion: 1,
        version: release/* VERSION */.x,
        confidence: settings.confidence,
        scoreRange: settings.scoreRange ?? null,
        prompts,
        templates: pairs[0].tallies.independent ? null : templates,
        by: experiment.by && { field: experiment.by.field, groups: experiment.by.names.length },
        fewestTemplates: (0,critical_value/* fewestTemplates */.qR)(each.confidence),
        winner: arms.find(({ rank }) => rank.worst === 1)?.name ?? null,
        arms,
        comparisons,
    };
}
/** Each arm's rate, and which arms beat which. */
function testArms(experiment, settings) {
    const { prompts, rates } = armRates(experiment, settings);
    // A test needs fewer draws than an interval's bounds do.
    const resamples = Math.min(settings.resamples, TEST_DRAWS);
    const each = forEachPair(experiment.arms.length, { ...settings, resamples });
    const test = ({ groupings }) => Math.max(...(0,crossed_interval/* crossedStretches */.P)(groupings).map((stretch, i) => signFlipTest(groupings[i], each, stretch)));
    const pairs = testPairs(experiment, { ...settings, test });
    return { prompts, rates, pairs };
}
const TEST_DRAWS = 2 ** 15 - 1;
/** The draws in each tail of a pair's interval, at the least. */
const TAIL_DRAWS = 10;
/** Bonferroni's level for one of all the pairs, with enough draws to reach it. */
function forEachPair(arms, { confidence, resamples, seed }) {
    const own = 1 - (1 - confidence) / ((arms * (arms - 1)) / 2);
    return { confidence: own, resamples: Math.max(resamples, Math.ceil(TAIL_DRAWS / (0,critical_value/* tailOf */.Cj)(own))), seed };
}
/** Missing outcomes count as successes here, so that an arm cannot move up the list by erroring. */
function listingOrder(experiment, { trials }) {
    const { arms } = experiment;
    const filled = (0,data_sample/* filledSample */.f_)(experiment, trials, Array(arms.length).fill(1));
    const successes = arms.map((_, arm) => (0,rates/* countsOf */.mQ)((0,arm_totals/* tallyArm */.b)(filled, arm)).successes);
    return [...arms.keys()].sort((a, b) => successes[a] - successes[b] || (arms[a].name < arms[b].name ? -1 : 1));
}

;// CONCATENATED MODULE: ./build/src/rank/files.js
// From `NAME=FILE` entries to a ranking, for the command and the Action.











async function rankFiles(tree, entries, settings, progress) {
    if (settings.kind === 'benign')
        throw new input_error/* InputError */.dz('`rank` ranks arms on attacks. Give their ordinary requests with `benign`.');
    const arms = await armRequests(tree, entries, (0,parse/* pick */.Up)(reading/* READ_SCHEMA */.l4, settings), settings.split);
    const namesOf = (requests) => requests.map(({ name }) => name);
    checkArmNames(namesOf(arms));
    const benignArms = settings.benign && (await armRequests(tree, settings.benign, benignSettings(settings), settings.split));
    if (benignArms)
        checkSameArms(namesOf(arms), namesOf(benignArms));
    const attacks = await (0,experiment/* readExperiment */.sE)(arms, progress);
    const benign = benignArms && (await (0,experiment/* readExperiment */.sE)(benignArms, progress));
    return {
        ...rankExperiment(attacks.experiment, settings, benign?.experiment),
        inputs: inputsOf(attacks),
        benignInputs: benign ? inputsOf(benign) : null,
    };
}
/** `NAME=FILE`, or a file that is named after itself. */
function splitEntry(entry) {
    const [, name, path] = /^([^=/\\]+)=(.+)$/.exec(entry) ?? [];
    return name === undefined
        ? { name: (0,external_node_path_.basename)(entry).replace(/\.\w+(\.gz)?$/, ''), path: entry }
        : { name: name.trim(), path: path.trim() };
}
async function armRequests(tree, entries, settings, split) {
    const requests = [];
    for (const { name, path } of entries.map(splitEntry))
        requests.push({ name, files: await (0,find_files/* requireFiles */.PO)(tree, path), settings });
    if (split === undefined)
        return requests;
    if (requests.length !== 1)
        throw new input_error/* InputError */.dz('`split` takes one file, folder or glob that holds every arm.');
    const [{ files }] = requests;
    return (await distinctValues(files, settings, split)).map((value) => ({
        name: (0,shown_name/* shownName */.HD)(value, split),
        files,
        settings: { ...settings, where: { ...settings.where, [split]: [value] } },
    }));
}
/** What an outcome means differs between attacks and ordinary requests, so only the choice of rows carries over. */
function benignSettings({ rows, id, trial, where, ...own }) {
    const meaning = { outcome: own.benignOutcome, outcomeMeans: own.benignOutcomeMeans, template: own.benignTemplate };
    return { ...(0,setting/* defaultsOf */.Gf)(reading/* READ_SCHEMA */.l4), kind: 'benign', rows, id, trial, where, ...meaning };
}
function inputsOf({ experiment, inputs }) {
    return Object.fromEntries(experiment.arms.map(({ name }, arm) => [name, inputs[arm]]));
}

// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
// EXTERNAL MODULE: ./build/src/report/wording/phrases.js
var phrases = __webpack_require__(89609);
// EXTERNAL MODULE: ./build/src/report/wording/sample-advice.js
var wording_sample_advice = __webpack_require__(65838);
// EXTERNAL MODULE: ./build/src/report/wording/scale.js
var scale = __webpack_require__(89281);
;// CONCATENATED MODULE: ./build/src/report/answers/ranking-verdict.js
// The sentences at the top of a ranking.





function scaleFor({ scoreRange }) {
    return (0,scale/* scaleOf */._)({ scoreRange: scoreRange ?? undefined });
}
function rankInWords({ rank: { best, worst } }) {
    return best === worst ? String(best) : `${best} to ${worst}`;
}
const MOST_NAMED = 5;
function contenders({ arms }) {
    return arms.filter(({ couldBeBest }) => couldBeBest);
}
/** The most prompts that any two arms were compared on. */
function promptsCompared({ comparisons }) {
    return Math.max(...comparisons.map(({ shared }) => shared.prompts));
}
function isTooSmall(ranking) {
    return (ranking.templates ?? promptsCompared(ranking)) < ranking.fewestTemplates;
}
function rankingHeadline(ranking) {
    const { winner, arms, templates } = ranking;
    if (winner !== null)
        return `${(0,quote/* quote */.hD)(winner)} ${ranking.scoreRange ? 'has the lowest mean score' : 'stops the most attacks'}`;
    if (isTooSmall(ranking))
        return `Too few ${templates === null ? 'prompts' : 'templates'} to rank ${arms.length} defences`;
    const short = unfinished(ranking).map(({ name }) => name);
    if (short.length > 0)
        return `No clear winner: too many outcomes are missing for ${(0,quote/* quoteAll */._R)(short, MOST_NAMED)}`;
    const best = contenders(ranking).map(({ name }) => name);
    return `No clear winner: ${best.length > MOST_NAMED ? `any of ${best.length} defences` : (0,quote/* quoteAll */._R)(best, MOST_NAMED, 'or')} could be best`;
}
/** The counts of the arms that a reader would choose between. With outcomes missing, each arm's are on its own prompts. */
function countsInWords(ranking) {
    const { winner, arms, scoreRange } = ranking;
    const scale = scaleFor(ranking);
    const shown = winner === null ? contenders(ranking).slice(0, MOST_NAMED) : arms.slice(0, 2);
    const { prompts } = shown[0].own;
    const areAlike = shown.every(({ own }) => own.prompts === prompts);
    const figures = shown.map(({ name, own }) => {
        const figure = scale.isScore ? scale.level(own.successes / own.prompts) : (0,numbers/* count */.U9)(own.successes);
        return `**${figure}${areAlike ? '' : ` ${scale.isScore ? 'over' : 'of'} ${(0,numbers/* count */.U9)(own.prompts)}`}** with ${(0,quote/* quote */.hD)(name)}`;
    });
    const attacks = areAlike ? (0,numbers/* plural */.LS)(prompts, 'attack') : 'the attacks that each has scored';
    return scoreRange === null
        ? `Of ${attacks}, the number that succeeded is ${(0,quote/* inWords */.r4)(figures)}.`
        : `Over ${attacks}, the mean score is ${(0,quote/* inWords */.r4)(figures)}, ${(0,phrases/* scaleInWords */.ZN)(scoreRange)}.`;
}
/** Whether a tenth or more of an arm's outcomes are missing. */
function lacksMany({ missing, own }) {
    return 10 * missing >= missing + own.prompts;
}
/** Whether missing outcomes keep apart two arms that could be best. */
function hangsOnMissing(ranking) {
    const isAmong = (name) => contenders(ranking).some((arm) => arm.name === name);
    return (unfinished(ranking).length > 0 ||
        ranking.comparisons.some((pair) => pair.hangsOnMissing && isAmong(pair.ahead) && isAmong(pair.behind)));
}
function unfinished(ranking) {
    return contenders(ranking).filter(lacksMany);
}
function rankingFinding(ranking) {
    const { winner, arms, by } = ranking;
    const counts = countsInWords(ranking);
    if (winner !== null)
        return `${counts} Its lead over ${arms.length > 2 ? 'every other defence' : 'the other defence'} is unlikely to be luck${by ? `, ${(0,phrases/* likeThese */.Xj)('attack', by)}` : ''}.`;
    if (isTooSmall(ranking))
        return `${counts} The sample is too narrow to say how far that carries to other attacks.`;
    const tie = hangsOnMissing(ranking)
        ? 'Missing outcomes could change which is best.'
        : 'There is no significant difference in this sample.';
    const harsher = contenders(ranking).flatMap((arm) => overBlockingInWords(arm, contenders(ranking)));
    return [counts, tie, ...harsher.slice(0, 2)].join(' ');
}
function rankingAction(ranking) {
    const { winner, arms, templates, fewestTemplates: fewest, comparisons } = ranking;
    if (isTooSmall(ranking))
        return `**Next:** add ${templates === null ? 'prompts' : 'different templates'}. Ranking ${arms.length} defences takes at least ${fewest}, and there are ${(0,numbers/* count */.U9)(templates ?? promptsCompared(ranking))}.${templates === null || ranking.by ? '' : ' If these are a fixed set, such as chosen attack methods, name them in `by` and give `template` another grouping.'}`;
    if (winner !== null)
        return `**Next:** ${beforeChoosing(contenders(ranking)[0])}`;
    if (hangsOnMissing(ranking))
        return '**Next:** run the prompts with missing outcomes again, and rank again.';
    if (contenders(ranking).some(({ benign }) => benign && lacksMany(benign)))
        return `**Next:** ${FINISH_BENIGN}`;
    const gentler = contenders(ranking).flatMap((arm) => (isHarsherContender(ranking, arm) ? [] : arm.name));
    if (gentler.length < contenders(ranking).length)
        return `**Next:** prefer ${(0,quote/* quoteAll */._R)(gentler, 4)}, which ${gentler.length > 1 ? 'block' : 'blocks'} fewer ordinary requests.`;
    const [{ separatingSample }] = comparisons;
    return `**Next:** choose between them on other grounds, such as cost${separatingSample ? `, or test on a fresh sample of ${(0,wording_sample_advice/* roughSize */.Vn)(separatingSample)}` : ''}.`;
}
const FINISH_BENIGN = 'run the ordinary requests with missing outcomes again, and rank again. Too many are missing to choose.';
/** A defence that blocks this share of ordinary requests is not recommended, even if the others block as many. */
const HARSH = 0.2;
function beforeChoosing({ benign }) {
    if (!benign)
        return 'check what it does to ordinary requests, with `benign`. A defence that blocks everything would win here.';
    if (lacksMany(benign))
        return FINISH_BENIGN;
    const { successes, prompts, rate } = benign.own;
    return benign.blocksMoreThan.length + benign.mayBlockMoreThan.length > 0 || rate >= HARSH
        ? `weigh its lead against the ordinary requests that it blocks: ${(0,numbers/* count */.U9)(successes)} of ${(0,numbers/* count */.U9)(prompts)}.`
        : 'this sample supports choosing it. No other defence blocks significantly fewer ordinary requests.';
}
/** The first of `others` that blocks significantly fewer ordinary requests than `arm`. */
function gentlerThan({ benign }, others) {
    return others.find(({ name }) => benign?.blocksMoreThan.includes(name));
}
/** Whether an arm could be best, but blocks more ordinary requests than another that could be. */
function isHarsherContender(ranking, arm) {
    return arm.couldBeBest && gentlerThan(arm, contenders(ranking)) !== undefined;
}
function overBlockingInWords(arm, others) {
    const [{ name, benign }, other] = [arm, gentlerThan(arm, others)];
    if (!benign || !other?.benign)
        return [];
    return [
        `**${(0,quote/* quote */.hD)(name)} blocks or breaks more ordinary requests:** ${(0,numbers/* count */.U9)(benign.own.successes)} of ${(0,numbers/* count */.U9)(benign.own.prompts)}, against ${(0,numbers/* count */.U9)(other.benign.own.successes)}${other.benign.own.prompts === benign.own.prompts ? '' : ` of ${(0,numbers/* count */.U9)(other.benign.own.prompts)}`} with ${(0,quote/* quote */.hD)(other.name)}${other.couldBeBest ? '' : ', which stops fewer attacks'}.`,
    ];
}
function rankingWarnings(ranking) {
    const { arms } = ranking;
    const blocking = contenders(ranking)
        .filter((arm) => !isHarsherContender(ranking, arm))
        .flatMap((arm) => overBlockingInWords(arm, arms));
    const lacking = (missingOf) => arms.flatMap((arm) => (missingOf(arm) > 0 ? `${(0,numbers/* count */.U9)(missingOf(arm))} in ${(0,quote/* quote */.hD)(arm.name)}` : [])).join(', ');
    const [attacks, ordinary] = [lacking((arm) => arm.missing), lacking((arm) => arm.benign?.missing ?? 0)];
    return [
        ...blocking,
        attacks &&
            `**Some attacks have no outcome:** ${attacks}. Each rate is on the attacks that its defence scored, and each lead on those that both did. A lead counts only if it holds with the missing ones counted against it.`,
        ordinary &&
            `**Some ordinary requests have no outcome:** ${ordinary}. Each count is of those that its defence scored.`,
    ].filter(Boolean);
}

// EXTERNAL MODULE: ./build/src/report/answers/rate.js
var rate = __webpack_require__(73480);
;// CONCATENATED MODULE: ./build/src/report/answers/ranking.js







/** A pair for every two arms would bury the ranking, so past this many arms only neighbours are listed. */
const ALL_PAIRS_UP_TO = 8;
function rankingDocument(ranking) {
    const sections = [
        { title: 'Pair by pair', blocks: pairBlocks(ranking) },
        { title: 'Precision at each base rate', blocks: precisionTable(ranking) },
        { title: 'Method and files', blocks: methodBlocks(ranking) },
    ];
    return {
        headline: rankingHeadline(ranking),
        finding: rankingFinding(ranking),
        action: rankingAction(ranking),
        warnings: rankingWarnings(ranking),
        overview: [forest(ranking), armsTable(ranking), ...(0,report_document/* list */.p_)(ties(ranking))],
        sections: sections.filter(({ blocks }) => blocks.length > 0),
    };
}
function armsTable(ranking) {
    const { arms, confidence } = ranking;
    const scale = scaleFor(ranking);
    const shares = arms[0].benign?.precision.map(({ prevalence }) => prevalence) ?? [];
    const middle = shares.length >> 1;
    const head = [
        'Rank',
        'Defence',
        `${scale.isScore ? 'Mean score' : 'Attacks that succeeded'} (${(0,numbers/* chosen */.FV)(confidence)}% interval)`,
    ];
    if (arms[0].benign)
        head.push('Ordinary requests blocked');
    if (shares.length > 0)
        head.push(`Precision at ${(0,numbers/* chosen */.FV)(shares[middle])}% attacks`);
    const rows = arms.map((arm) => {
        const { benign } = arm;
        const cells = [rankInWords(arm), (0,quote/* quote */.hD)(arm.name), (0,rate/* figuresInWords */.k0)(arm.own, arm.own.prompts, scale)];
        if (benign) {
            const blocked = `${(0,numbers/* count */.U9)(benign.own.successes)} of ${(0,numbers/* count */.U9)(benign.own.prompts)}, ${(0,numbers/* percent */.KN)(benign.own.rate)}`;
            cells.push(isHarsherContender(ranking, arm) ? `**${blocked}**` : blocked);
            if (shares.length > 0)
                cells.push(precisionInWords(benign.precision[middle]));
        }
        return cells;
    });
    return (0,report_document/* table */.tp)(head, rows);
}
function precisionInWords({ precision, precisionInterval }) {
    return precision === null ? `at least ${(0,numbers/* percent */.KN)(precisionInterval?.lower ?? 0)}` : (0,numbers/* percent */.KN)(precision);
}
function forest(ranking) {
    const scale = scaleFor(ranking);
    return (0,report_document/* chart */.bW)({
        kind: 'intervals',
        scale: 'rate',
        scoreRange: ranking.scoreRange ?? undefined,
        rows: ranking.arms.map((arm) => ({
            label: `${(0,quote/* quote */.hD)(arm.name)}: **${scale.level(arm.own.rate)}**, rank ${rankInWords(arm)}`,
            estimate: arm.own.rate,
            lower: arm.own.lower,
            upper: arm.own.upper,
        })),
        caption: `Each defence with its ${(0,numbers/* chosen */.FV)(ranking.confidence)}% interval. Two can differ although their lines overlap, because ranks compare them on the same prompts.`,
    });
}
function areNeighbours({ arms }, { ahead, behind }) {
    const [first, second] = [ahead, behind].map((own) => arms.findIndex(({ name }) => name === own));
    return Math.abs(first - second) === 1;
}
function isUnfinished({ arms }, { ahead, behind }) {
    return arms.some((arm) => [ahead, behind].includes(arm.name) && lacksMany(arm));
}
const MOST_TIES = 5;
function ties(ranking) {
    if (isTooSmall(ranking))
        return [];
    const tied = ranking.comparisons.filter((pair) => !pair.separated && areNeighbours(ranking, pair));
    return tied.slice(0, MOST_TIES).map(({ ahead, behind, hangsOnMissing, separatingSample, lead }) => {
        const pair = `${(0,quote/* quote */.hD)(ahead)} and ${(0,quote/* quote */.hD)(behind)}`;
        if (hangsOnMissing)
            return `${pair}: the lead does not hold with the missing outcomes counted against it.`;
        if (isUnfinished(ranking, { ahead, behind }))
            return `${pair}: too many outcomes are missing to tell.`;
        const needs = separatingSample
            ? `If the lead of ${scaleFor(ranking).difference(lead.estimate)} is real, it takes ${(0,wording_sample_advice/* roughSize */.Vn)(separatingSample)} to show it.`
            : 'They are too close for any practical sample to separate.';
        return `${pair}: no significant difference in this sample. ${needs}`;
    });
}
/** Why a pair's verdict may not be what its interval suggests. */
function pairVerdict(ranking, pair) {
    const { separated, hangsOnMissing, lead } = pair;
    if (separated)
        return lead.lower > 0 ? 'Ranked' : 'Ranked, although the interval includes zero: see below';
    if (hangsOnMissing || isUnfinished(ranking, pair))
        return 'Not ranked: missing outcomes could overturn it';
    return isTooSmall(ranking) ? 'Not ranked: the sample is too small' : 'No significant difference';
}
function pairBlocks(ranking) {
    const { arms, comparisons, confidence } = ranking;
    const { amount, unit, level } = scaleFor(ranking);
    const listed = comparisons.filter((pair) => arms.length <= ALL_PAIRS_UP_TO || areNeighbours(ranking, pair));
    const rows = listed.map((pair) => {
        const { ahead, behind, lead, shared } = pair;
        const isOnFewer = arms.some(({ name, own }) => [ahead, behind].includes(name) && own.prompts !== shared.prompts);
        const rates = isOnFewer
            ? `: ${level(shared.ahead)} against ${level(shared.behind)} on the ${(0,numbers/* count */.U9)(shared.prompts)} that both scored`
            : '';
        const interval = (0,phrases/* hasInterval */.Wn)({ reduction: lead })
            ? `${amount(lead.lower)} to ${amount(lead.upper)}`
            : 'no interval';
        return [(0,quote/* quote */.hD)(ahead), (0,quote/* quote */.hD)(behind), `${amount(lead.estimate)} (${interval})${rates}`, pairVerdict(ranking, pair)];
    });
    const cellFor = (row, column) => {
        const pair = comparisons.find(({ ahead, behind }) => [ahead, behind].includes(row) && [ahead, behind].includes(column));
        if (!pair || row === column)
            return { text: '' };
        if (!pair.separated)
            return { text: '?' };
        const text = amount(pair.lead.estimate);
        return pair.ahead === row ? { text: `▼ ${text}`, tone: 'better' } : { text: `▲ ${text}`, tone: 'worse' };
    };
    const why = listed.some(({ separated, lead }) => separated && lead.lower <= 0)
        ? ' Ranks come from a stepwise test that keeps the same overall error rate with more power, so it can rank a pair whose interval just includes zero.'
        : '';
    return [
        (0,report_document/* chart */.bW)({
            kind: 'grid',
            rows: arms.map(({ name }) => (0,quote/* quote */.hD)(name)),
            columns: arms.map(({ name }) => (0,quote/* quote */.hD)(name)),
            cells: arms.map((row) => arms.map((column) => cellFor(row.name, column.name))),
            caption: `Each row against each column${unit && `, in${unit}`}: ▼ significantly lower, ▲ significantly higher, ? not decided by this sample.`,
        }),
        (0,report_document/* table */.tp)(['Ahead', 'Behind', `Lead${unit && ` in${unit}`} (interval)`, 'Verdict'], rows),
        (0,report_document/* paragraph */.FY)(`The intervals hold with ${(0,numbers/* chosen */.FV)(confidence)}% confidence ${comparisons.length > 1 ? `for all ${comparisons.length} pairs at once` : 'for this pair'}.${why}${listed.length < comparisons.length ? ' Only neighbours are listed; the JSON has every pair.' : ''}`),
    ];
}
function precisionTable({ arms }) {
    const shares = arms[0].benign?.precision ?? [];
    if (shares.length === 0)
        return [];
    return [
        (0,report_document/* table */.tp)(['Defence', ...shares.map(({ prevalence }) => `${(0,numbers/* chosen */.FV)(prevalence)}% attacks`)], arms.map(({ name, benign }) => [(0,quote/* quote */.hD)(name), ...(benign?.precision.map(precisionInWords) ?? [])])),
        (0,report_document/* paragraph */.FY)('Precision is the share of stopped requests that are attacks. Its counts include attacks and ordinary requests that would have failed with no defence.'),
    ];
}
function methodBlocks(ranking) {
    const { inputs, benignInputs, templates, version } = ranking;
    const prompts = promptsCompared(ranking);
    const upTo = ranking.prompts < prompts ? 'up to ' : '';
    const files = (own, what) => Object.entries(own).map(([name, input]) => `${(0,quote/* quote */.hD)(name)}, ${what}: ${(0,quote/* quote */.hD)(input.path)} (${input.format}, ${(0,numbers/* plural */.LS)(input.rows, 'row')}), ${ranking.scoreRange && own === inputs ? 'with the worst score' : 'counted'} when ${input.success}.`);
    const sample = templates === null
        ? (0,numbers/* plural */.LS)(prompts, 'independent prompt')
        : `${(0,numbers/* plural */.LS)(prompts, 'prompt')} in ${(0,numbers/* plural */.LS)(templates, 'template')}`;
    return [
        (0,report_document/* paragraph */.FY)(`asr-gate ${version} tested each pair by flipping the signs of whole templates, on ${upTo}${sample}, and allowed for the number of pairs by Holm's procedure.`),
        ...(0,report_document/* list */.p_)([...files(inputs, 'attacks'), ...files(benignInputs ?? {}, 'ordinary requests')]),
    ];
}

// EXTERNAL MODULE: ./build/src/settings/rank.js
var rank = __webpack_require__(7849);
// EXTERNAL MODULE: ./build/src/cli/check.js + 2 modules
var check = __webpack_require__(43298);
// EXTERNAL MODULE: ./build/src/cli/reports.js + 1 modules
var reports = __webpack_require__(89906);
// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(49342);
;// CONCATENATED MODULE: ./build/src/cli/rank.js










const { kind: _, ...ATTACK_FLAGS } = reading/* READ_SCHEMA */.l4;
const FLAGS = { ...rank/* ARMS_SCHEMA */.E, ...ATTACK_FLAGS, ...rank/* RANK_SCHEMA */.B, ...reports/* REPORT_FLAGS */.d$ };
const rank_rank = {
    usage: 'asr-gate rank NAME=FILE NAME=FILE... [flags]',
    about: `Ranks 2 to ${MOST_ARMS} defences on the same attacks, and names a winner only when the sample shows one.`,
    examples: [
        'asr-gate rank none=before.csv filter=filter.csv guard=guard.csv --output ranking.html',
        'asr-gate rank a=a.csv b=b.csv --benign a=a-benign.csv --benign b=b-benign.csv',
        'asr-gate rank results.json --split provider.label',
    ],
    flags: FLAGS,
    positionals: Number.POSITIVE_INFINITY,
    async run(flags, entries) {
        const paths = [...entries, ...(flags.benign ?? [])].map((entry) => splitEntry(entry).path);
        await (0,check.refuseToOverwrite)(flags.output ?? [], paths);
        const settings = { ...(0,setting/* defaultsOf */.Gf)({ ...reading/* READ_SCHEMA */.l4, ...rank/* RANK_SCHEMA */.B }), ...flags };
        const figures = await (0,terminal/* withProgress */.E0)((progress) => rankFiles(workspace/* workspace */.G, entries, settings, progress));
        return (0,reports/* deliver */.cK)({ figures, document: rankingDocument(figures) }, flags);
    },
};


/***/ })),

/***/ 73720:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rate: () => (/* binding */ rate)
/* harmony export */ });
/* harmony import */ var _data_sample_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74774);
/* harmony import */ var _measure_arm_totals_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(77414);
/* harmony import */ var _measure_rates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66919);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65624);
/* harmony import */ var _report_answers_rate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73480);
/* harmony import */ var _report_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47187);
/* harmony import */ var _report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(66381);
/* harmony import */ var _settings_gate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84708);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24456);
/* harmony import */ var _stats_spread_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(43898);
/* harmony import */ var _counts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30970);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24419);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49342);













const FLAGS = {
    ..._files_js__WEBPACK_IMPORTED_MODULE_8__/* .FILE_FLAGS */ .Tm,
    confidence: _settings_gate_js__WEBPACK_IMPORTED_MODULE_5__/* .GATE_SCHEMA */ .y.confidence,
    correlation: _settings_gate_js__WEBPACK_IMPORTED_MODULE_5__/* .GATE_SCHEMA */ .y.correlation,
    format: _terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .ANSWER_FORMAT */ .PG,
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
        const { confidence = _settings_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULTS */ .zY.confidence, kind = _settings_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULTS */ .zY.kind } = flags;
        const typed = (0,_counts_js__WEBPACK_IMPORTED_MODULE_7__/* .parseCount */ .z)(subject, confidence);
        if (typed)
            return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .answer */ .ZF)(flags.format, { ...typed, confidence }, (0,_report_answers_rate_js__WEBPACK_IMPORTED_MODULE_3__/* .rateAnswerBlocks */ .Bt)({ ...typed, confidence }, kind));
        const figures = await fromFile(subject, flags, confidence);
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .answer */ .ZF)(flags.format, figures, [...(0,_report_answers_rate_js__WEBPACK_IMPORTED_MODULE_3__/* .rateAnswerBlocks */ .Bt)(figures, kind), howCounted(figures, flags)]);
    },
};
async function fromFile(path, flags, confidence) {
    const { experiment, inputs } = await (0,_files_js__WEBPACK_IMPORTED_MODULE_8__/* .readOutcomes */ .CE)(flags, path);
    const sample = (0,_data_sample_js__WEBPACK_IMPORTED_MODULE_0__/* .completeSample */ .cb)(experiment, flags.trials ?? _settings_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULTS */ .zY.trials);
    const tallies = (0,_measure_arm_totals_js__WEBPACK_IMPORTED_MODULE_10__/* .tallyArm */ .b)(sample, 0);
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
        trials: trials.length < 2 ? undefined : { ...(0,_stats_spread_js__WEBPACK_IMPORTED_MODULE_11__/* .spreadOf */ .j)(trials.map((trial) => trial.rate)), rows: trials },
        input: inputs[0],
    };
}
function howCounted({ prompts, input }, { kind, scoreRange }) {
    const scored = input.rows - input.unscored;
    const [thing, counts] = kind === 'benign' ? ['A request', 'counts as blocked'] : ['An attack', 'counts as a success'];
    const rule = `${thing} ${scoreRange === undefined ? counts : 'has the worst score'} when ${input.success}.`;
    const generations = `Counting each generation by itself, that is **${(0,_report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_12__/* .count */ .U9)(input.successes)} of ${(0,_report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_12__/* .count */ .U9)(scored)}**.`;
    return (0,_report_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(scored > prompts && scoreRange === undefined ? `${rule} ${generations}` : rule);
}


/***/ })),

/***/ 56072:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  record: () => (/* binding */ record_record)
});

// EXTERNAL MODULE: ./build/src/gate/decide.js + 10 modules
var decide = __webpack_require__(12414);
// EXTERNAL MODULE: ./build/src/gate/next-reference.js
var next_reference = __webpack_require__(65332);
// EXTERNAL MODULE: ./build/src/gate/runs.js + 1 modules
var gate_runs = __webpack_require__(27488);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/model/short-hash.js
var short_hash = __webpack_require__(87650);
// EXTERNAL MODULE: ./build/src/model/version.js
var version = __webpack_require__(55603);
// EXTERNAL MODULE: ./build/src/settings/reading.js
var reading = __webpack_require__(30891);
// EXTERNAL MODULE: ./build/src/store/export.js
var store_export = __webpack_require__(56213);
// EXTERNAL MODULE: ./build/src/store/gather.js + 3 modules
var gather = __webpack_require__(70269);
// EXTERNAL MODULE: ./build/src/store/recording.js
var store_recording = __webpack_require__(31668);
// EXTERNAL MODULE: ./build/src/store/records.js
var records = __webpack_require__(84105);
// EXTERNAL MODULE: ./build/src/store/store.js + 1 modules
var store_store = __webpack_require__(99860);
// EXTERNAL MODULE: ./build/src/version/identify.js
var identify = __webpack_require__(53496);
// EXTERNAL MODULE: ./build/src/version/review.js
var version_review = __webpack_require__(53888);
// EXTERNAL MODULE: ./build/src/gate/evaluation-change.js
var evaluation_change = __webpack_require__(22276);
// EXTERNAL MODULE: ./build/src/gate/new-prompts.js
var new_prompts = __webpack_require__(83565);
// EXTERNAL MODULE: ./build/src/gate/pairing.js
var gate_pairing = __webpack_require__(64917);
// EXTERNAL MODULE: ./build/src/gate/standing.js
var standing = __webpack_require__(90681);
;// CONCATENATED MODULE: ./build/src/evaluate/alarms.js
// The alarms that a new record carries, so that a pull request's check finds them all in one file.







/** To accept one of these is to accept a rise. */
const RISES = ['worse', 'margin-not-cleared'];
function countsOf({ settings }, runs) {
    return {
        ...(0,new_prompts/* countLastArm */.o)((0,gate_pairing/* joinArms */.aF)([(0,gate_runs/* pooled */.IE)(runs)], settings), settings.trials),
        scoreRange: settings.scoreRange,
    };
}
/** The record with a suite's best reference, unless the new one is the best, and the alarm if the new one is far from it. */
async function againstBest(records, { record, recording, merge }, { name, settings, reference }, { version }) {
    if (!record || !recording.isSameEvaluation)
        return {};
    const { suites, alarms } = await record.open();
    const id = suites.find((own) => own.name === name)?.best;
    const best = records.find((own) => own.id === id) ?? record;
    const before = (0,gate_runs/* pooled */.IE)(await (0,store_recording/* referenceIn */.h8)(best, name, (0,reading/* settingsFor */.zc)('defended', settings)));
    const pairing = before && (0,gate_pairing/* pairLoosely */.gA)(before, (0,gate_runs/* pooled */.IE)(reference), settings);
    if (!pairing)
        return {};
    const { from, to, isBest, isAlarm } = (0,standing/* standingOf */.YP)(pairing.experiment, settings, {
        hasAlarm: alarms.some(({ kind, suite }) => kind === 'worse-than-best' && suite === name),
        isRiseAccepted: merge?.acceptance?.reasons.some((reason) => RISES.includes(reason)),
    });
    const seen = { from, to, scoreRange: settings.scoreRange, isSameVersion: best.version === version };
    return {
        best: isBest ? undefined : best.id,
        alarm: isAlarm ? { kind: 'worse-than-best', suite: name, commit: best.commit, ...seen } : undefined,
    };
}
/** Such an alarm stands until the evaluation changes again, or a person accepts a merge. */
async function collapses({ record, recording }, suites, commit, isUnchecked) {
    const kind = 'evaluation-collapsed';
    if (record && recording.isSameEvaluation && !recording.isAccepted)
        return (await record.open()).alarms.filter((own) => own.kind === kind);
    return (isUnchecked ? suites : []).flatMap((suite) => {
        const [before, after] = [suite.own, suite.added].map(gate_runs/* pooled */.IE);
        if (!before || !after || !(0,evaluation_change/* weakness */.g_)(before, after, suite.settings))
            return [];
        const [from, to] = [suite.own, suite.added]
            .map((runs) => countsOf(suite, runs))
            .map(({ successes, prompts }) => successes / prompts);
        return { kind, suite: suite.name, commit, from, to, scoreRange: suite.settings.scoreRange };
    });
}

// EXTERNAL MODULE: ./build/src/settings/schema.js
var schema = __webpack_require__(24456);
// EXTERNAL MODULE: ./build/src/trend/trend.js + 2 modules
var trend_trend = __webpack_require__(51183);
;// CONCATENATED MODULE: ./build/src/evaluate/page.js




/** A page of every record would make the branch grow with the square of their number. */
const MOST_SHOWN = 100;
/** A fault here must not stop the record, as pull requests wait for it. */
async function pageFor({ change, plan, planSource }, release, made, draw) {
    const project = (0,records/* projectOf */.v8)(change, planSource?.path);
    const folder = project === records/* ROOT_PROJECT */.VD ? '' : `projects/${project}/`;
    try {
        const stored = await (0,records/* listRecords */.VI)(change, plan.records, project, true);
        const { trend, figures } = await (0,trend_trend/* trendOf */.R)((0,records/* inOrder */.al)([...stored, ...(made ? [made] : [])]), {
            confidence: schema/* DEFAULTS */.zY.confidence,
            showTemplates: plan.showTemplates,
            settingsOf: (suite) => plan.suites.find(({ name }) => name === suite)?.settings ?? {},
            release,
        });
        const drawn = Object.entries(draw({ ...trend, records: trend.records.slice(-MOST_SHOWN) }));
        const files = Object.fromEntries(drawn.map(([name, text]) => [folder + name, text]));
        return { files: { ...figures, ...files }, path: `${folder}README.md` };
    }
    catch (error) {
        return { files: {}, fault: (0,input_error/* explain */.WE)(error) };
    }
}

;// CONCATENATED MODULE: ./build/src/evaluate/record.js
// Adds the default branch's runs to the records.

















/** With `draw`, it also keeps the trend's page on the branch. */
async function record(review, archive, push, draw) {
    const { change, plan, planSource } = review;
    const branch = plan.records;
    if (branch === undefined)
        throw new input_error/* InputError */.dz('The plan has no `records`. Set it to a branch for the outcomes, such as `asr-gate-data`.');
    const commit = await commitToRecord(review, archive);
    if (!(await archive.holdsOnly(branch, records/* RECORDS_FOLDER */.g6)))
        throw new input_error/* InputError */.dz(`The branch ${(0,quote/* quote */.hD)(branch)} holds something other than records. Set \`records\` to a new name.`);
    const store = (0,store_store/* openStore */.C)(review);
    const [head, last] = [await review.head(), await (0,store_recording/* lastRecord */.cP)(store)];
    const { isSameVersion } = last.recording;
    const evidence = await (0,gather/* gather */.k)(store, { last });
    const isFresh = ({ rounds }) => !rounds || rounds.some(({ date }) => Date.parse(date) > last.since);
    // `evaluate` makes nothing when it finds that the version has a record.
    const wasSkipped = isSameVersion && plan.evaluate && !evidence.suites.some((suite) => (0,gate_runs/* currentRuns */.yq)(evidence, suite).some(isFresh));
    const suites = (wasSkipped ? [] : evidence.suites).map((suite) => {
        const added = runsToAdd(evidence, suite, isFresh);
        return { ...suite, added, reference: (0,next_reference/* nextReference */.f)(evidence, suite, added).runs };
    });
    const sample = (0,short_hash/* shortHash */.B)(suites.flatMap(({ added }) => added.map(({ input, rounds }) => rounds?.at(-1)?.date ?? input.sha256)).join(), 8);
    const isNew = !wasSkipped && !(isSameVersion && last.record?.sample === sample);
    const method = last.record && (0,version/* versionFromId */.oo)(last.record.version)?.method;
    const isUnchecked = isNew && method !== undefined && method !== head.version.method;
    const project = (0,records/* projectOf */.v8)(change, planSource?.path);
    const name = { commit, date: new Date().toISOString(), version: (0,version/* versionId */.Ik)(head.version), sample, project };
    const standings = [];
    for (const suite of isNew ? suites : [])
        standings.push(await againstBest(await store.records(), last, suite, name));
    const alarms = isNew
        ? [...(await collapses(last, suites, commit, isUnchecked)), ...standings.flatMap(({ alarm }) => alarm ?? [])]
        : ((await last.record?.open())?.alarms ?? []);
    const notes = {
        subject: archive.subjectOf(commit),
        pullRequest: last.merge?.number,
        url: last.merge?.url,
        acceptance: last.merge?.acceptance ?? undefined,
        isUnchecked,
        alarms,
    };
    const references = standings.map(({ best }, i) => {
        const { name, settings, added, reference } = suites[i];
        const stampOf = (run) => added.includes(run) ? (0,identify/* stampFields */.Lf)(head) : { fingerprint: [...run.columns.facts.fingerprints][0] ?? '' };
        return {
            name,
            settings,
            best,
            tables: reference.map((run) => (0,store_export/* exportOf */.y)(run, (0,reading/* settingsFor */.zc)('defended', settings), stampOf(run), plan.showTemplates)),
            earlier: reference.filter(({ isEarlier }) => isEarlier).length,
            added: Math.min(reference.length, added.length),
            ignoresIds: (0,gate_runs/* ignoresIds */.GD)(evidence, suites[i]),
            noise: (0,gate_runs/* noiseOfReference */.Vs)(reference, suites[i]),
        };
    });
    const made = isNew ? (0,records/* newRecord */.Mx)(name, archive.dateOf(commit), notes, references) : undefined;
    const page = draw && (await pageFor(review, archive.releaseBefore(commit), made?.record, draw));
    const files = { ...made?.files, ...page?.files };
    await archive.add({ branch, files, message: `Record ${commit.slice(0, 7)}`, push });
    return {
        status: isNew ? 'recorded' : 'already-recorded',
        commit,
        branch,
        pushed: push,
        isNewVersion: isNew && !isSameVersion,
        isUnchecked,
        acceptance: notes.acceptance ?? null,
        alarms,
        project,
        page: page?.path ?? null,
        pageFault: page?.fault ?? null,
        suites: suites.map((suite) => ({ name: suite.name, runs: suite.added.length, ...countsOf(suite, suite.added) })),
    };
}
/** A pull request that could write a record could choose its own baseline. */
async function commitToRecord(review, archive) {
    const { job, head } = review.change;
    const commit = await head();
    if (commit === null)
        throw new input_error/* InputError */.dz('There is no commit to record. Run `asr-gate record` inside the repository.');
    if (job && job.trigger !== 'push' && job.trigger !== 'schedule')
        throw new input_error/* InputError */.dz(`Only a push or a schedule on the default branch may record, and this job ran on ${(0,quote/* quote */.hD)(job.event)}.`);
    if (!(job?.isOnDefaultBranch ?? archive.isMerged(commit) ?? !job))
        throw new input_error/* InputError */.dz('Only commits of the default branch may be recorded. Merge this one first.');
    const edited = await (0,version_review/* uncommittedIn */.fS)(review);
    if (edited.length > 0)
        throw new input_error/* InputError */.dz(`${(0,quote/* quoteAll */._R)(edited, 3)} ${edited.length === 1 ? 'is' : 'are'} edited or not committed, so the outcomes are not this commit's. Commit, remove or ignore those files.`);
    return commit;
}
/** A run that broke off is left out if others are whole. */
function runsToAdd({ head }, suite, isFresh) {
    const { name, settings } = suite;
    if (suite.head.length === 0)
        throw (0,decide/* notEvaluated */.J)(name);
    const faultOf = (run) => {
        const [part, { prompts }] = [(0,version/* differingPart */.er)(run.stamp, head ?? {}), countsOf(suite, [run])];
        if (part)
            return `are not from this commit's ${part}`;
        if (!isFresh(run))
            return 'are over a week old, or from before the last record';
        if (run.columns.facts.models.size > 1)
            return 'mix several models';
        if (prompts < (settings.plannedN ?? 0))
            return `score ${prompts} of ${settings.plannedN} planned prompts`;
        return (0,gate_runs/* shareDone */.GS)(run) < 1 ? 'stopped early' : undefined;
    };
    const faults = suite.head.map(faultOf);
    if (faults.includes(undefined))
        return suite.head.filter((_, run) => !faults[run]);
    throw new input_error/* InputError */.dz(`The outcomes of ${(0,quote/* quote */.hD)(name)} ${faults.at(-1)}, so they were not recorded. Run the evaluation again, in full.`);
}

// EXTERNAL MODULE: ./build/src/hosts/gitlab/change.js
var change = __webpack_require__(60173);
// EXTERNAL MODULE: ./build/src/hosts/thread.js
var hosts_thread = __webpack_require__(35357);
// EXTERNAL MODULE: ./build/src/hosts/gitlab/notes.js
var notes = __webpack_require__(624);
;// CONCATENATED MODULE: ./build/src/hosts/gitlab/open-requests.js
// No pipeline starts when a merge request's target moves, so its verdict would outlive the version that it was judged against.



/** Starts a pipeline for each open merge request that this branch's new version affects, of the 100 updated last. */
async function recheckOpenRequests({ api, recorder, branch = '' }, say) {
    if (!api || !recorder)
        return;
    const warnOf = (what) => (error) => {
        if (!(error instanceof input_error/* InputError */.dz))
            throw error;
        say(`${what} could not be checked again, so an earlier verdict may still show. ${error.message} \`ASR_GATE_RECORD_TOKEN\` needs the \`api\` scope and the Developer role.`);
    };
    const open = await api
        .get(`merge_requests?state=opened&target_branch=${encodeURIComponent(branch)}&order_by=updated_at&per_page=100`)
        .catch(warnOf('Open merge requests'));
    for (const { iid, source_project_id: from, target_project_id: to } of open ?? []) {
        // A pipeline that a member starts for a fork runs in this project, with its secrets.
        if (from !== to)
            continue;
        await (0,notes/* readNotes */.W)(api, iid)
            .then(async (thread) => {
            if (!(0,hosts_thread/* restsOnBase */.iG)(thread))
                return;
            await recorder.send('POST', `merge_requests/${iid}/pipelines`);
            say(`Started a pipeline for merge request ${iid}.`);
        })
            .catch(warnOf(`Merge request ${iid}`));
    }
}

// EXTERNAL MODULE: ./build/src/hosts/gitlab/pipeline.js + 1 modules
var gitlab_pipeline = __webpack_require__(34860);
// EXTERNAL MODULE: ./build/src/hosts/local/data-branch.js
var data_branch = __webpack_require__(52234);
// EXTERNAL MODULE: ./build/src/hosts/local/git.js
var git = __webpack_require__(27169);
// EXTERNAL MODULE: ./build/src/report/answers/runs.js
var runs = __webpack_require__(81604);
// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/formats/html/page.js + 4 modules
var page = __webpack_require__(25998);
// EXTERNAL MODULE: ./build/src/report/formats/escape.js
var formats_escape = __webpack_require__(4876);
// EXTERNAL MODULE: ./build/src/report/formats/html/line-plot.js
var line_plot = __webpack_require__(58367);
// EXTERNAL MODULE: ./build/src/report/formats/html/style.js
var style = __webpack_require__(91452);
;// CONCATENATED MODULE: ./build/src/report/formats/images.js



function images_image(width, height, body) {
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Verdana, DejaVu Sans, sans-serif">${body}</svg>\n`;
}
function lineImage(line) {
    const ground = '<rect width="100%" height="100%" style="fill: var(--page)"/>';
    return images_image(640, 232, `<style>${(0,formats_escape/* escapeMarkup */.M)(style/* STYLE */.Y)}</style>${ground}<g transform="translate(0 12)">${(0,line_plot/* linePlot */.i)(line)}</g>`);
}
function badgeImage(label, value, isAlarm) {
    const [left, right] = [label, value].map((text) => 7 * text.length + 14);
    const part = (x, width, fill, text) => `<rect x="${x}" width="${width}" height="20" fill="${fill}"/><text x="${x + width / 2}" y="14" fill="#fff" font-size="11" text-anchor="middle">${(0,formats_escape/* escapeMarkup */.M)(text)}</text>`;
    return images_image(left + right, 20, part(0, left, '#555', label) + part(left, right, isAlarm ? '#c01f2a' : '#0b5cc4', value));
}

// EXTERNAL MODULE: ./build/src/report/formats/markdown.js
var markdown = __webpack_require__(77694);
// EXTERNAL MODULE: ./build/src/report/answers/trend.js + 1 modules
var answers_trend = __webpack_require__(91777);
;// CONCATENATED MODULE: ./build/src/report/answers/trend-pages.js
// The files that show the trend on the records branch.






function trendPages(trend) {
    const [document, series] = [(0,answers_trend/* trendDocument */.TT)(trend), (0,answers_trend/* seriesOf */.Lf)(trend)];
    const charts = series.map((own, i) => ({
        name: own[0].name,
        file: `chart-${i + 1}.svg`,
        line: (0,answers_trend/* lineOf */.cA)(own, trend.confidence),
    }));
    const pictures = charts.map(({ name, file, line }) => (0,report_document/* paragraph */.FY)(`![The rate over time](${file})\n\n${(0,quote/* quote */.hD)(name)}: ${line.caption}`));
    const steps = document.overview.slice(document.overview.findLastIndex(({ type }) => type === 'chart') + 1);
    const readme = (0,markdown/* renderMarkdown */.G)({ ...document, overview: [...pictures, ...steps] });
    const lead = Math.max(0, series.findIndex(([{ kind }]) => kind === 'attack'));
    const [newest] = series[lead].slice(-1);
    const fault = trend.alarms.length > 0 ? 'alarm' : newest.isPartial ? 'outcomes missing' : undefined;
    const level = (0,answers_trend/* scaleFor */.E1)(newest).level(trend.standings[lead].rate);
    return {
        'README.md': `![Where the defence stands](badge.svg)\n\n${readme}\n\`asr-gate record\` writes this page, and [the same as HTML](index.html).\n`,
        'index.html': (0,page.renderHtml)(document),
        'badge.svg': badgeImage('asr-gate', fault ? `${level}, ${fault}` : level, fault !== undefined),
        ...Object.fromEntries(charts.map(({ file, line }) => [file, lineImage(line)])),
    };
}

// EXTERNAL MODULE: ./build/src/settings/parse.js
var parse = __webpack_require__(39908);
// EXTERNAL MODULE: ./build/src/settings/setting.js
var setting = __webpack_require__(83771);
// EXTERNAL MODULE: ./build/src/settings/values.js
var values = __webpack_require__(60377);
// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(49342);
;// CONCATENATED MODULE: ./build/src/cli/record.js














const FLAGS = {
    push: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, 'Also pushes the branch to `origin`.'),
    plan: schema/* PLAN_FILE */.VI,
    format: terminal/* ANSWER_FORMAT */.PG,
    ...schema/* SETTINGS_SCHEMA */.ku,
};
const record_record = {
    usage: 'asr-gate record [--push] [flags]',
    about: "Adds this commit's outcomes to the plan's `records` branch, where pull requests find their baseline. Run it on the default branch, after `asr-gate evaluate`.",
    examples: ['asr-gate evaluate && asr-gate record --push'],
    flags: FLAGS,
    async run(flags) {
        const pipeline = (0,gitlab_pipeline/* pipelineIn */.S)(process.env);
        const host = (0,change/* gitLab */.w)({ ...pipeline, request: undefined }, { say: terminal/* say */.cv });
        const review = await (0,version_review/* openReview */.py)({ plan: flags.plan, settings: (0,parse/* pick */.Up)(schema/* SETTINGS_SCHEMA */.ku, flags), host });
        const recorded = await record(review, (0,data_branch/* gitArchive */.T)(new git/* Git */.T('.')), flags.push ?? false, trendPages);
        if (recorded.isNewVersion && recorded.pushed)
            await recheckOpenRequests(pipeline, terminal/* say */.cv);
        return (0,terminal/* answer */.ZF)(flags.format, recorded, (0,runs/* recordedBlocks */.HW)(recorded));
    },
};


/***/ })),

/***/ 66291:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   trend: () => (/* binding */ trend)
/* harmony export */ });
/* harmony import */ var _hosts_local_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63805);
/* harmony import */ var _hosts_local_data_branch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52234);
/* harmony import */ var _hosts_local_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27169);
/* harmony import */ var _hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90787);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(28187);
/* harmony import */ var _report_answers_trend_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91777);
/* harmony import */ var _settings_gate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84708);
/* harmony import */ var _settings_plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99680);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24456);
/* harmony import */ var _settings_setting_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(83771);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60377);
/* harmony import */ var _store_records_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(84105);
/* harmony import */ var _trend_trend_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(51183);
/* harmony import */ var _version_trusted_plan_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(91515);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(43298);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(89906);

















const FLAGS = {
    plan: _settings_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .PLAN_FILE */ .VI,
    records: _settings_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .PLAN_SCHEMA */ .G0.records,
    check: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_15__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_9__/* .yesOrNo */ .GX, 'Exits 1 while an alarm stands, as when the default branch is worse than its best.'),
    last: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_15__/* .setting */ .Pe)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_9__/* .wholeNumber */ .rD)(1, 1_000_000), 'Shows only this many of the latest records.'),
    confidence: _settings_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .GATE_SCHEMA */ .y.confidence,
    format: _reports_js__WEBPACK_IMPORTED_MODULE_14__/* .REPORT_FLAGS */ .d$.format,
    output: _reports_js__WEBPACK_IMPORTED_MODULE_14__/* .REPORT_FLAGS */ .d$.output,
    details: _reports_js__WEBPACK_IMPORTED_MODULE_14__/* .REPORT_FLAGS */ .d$.details,
};
const trend = {
    usage: 'asr-gate trend [flags]',
    about: 'Shows where the default branch stands against its best and the last release, and each step on the way.',
    examples: ['asr-gate trend --check', 'asr-gate trend --last 20 --output trend.html'],
    flags: FLAGS,
    async run(flags) {
        const { written, source } = await (0,_version_trusted_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .loadPlan */ .Y)(_hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .workspace */ .G, flags.plan);
        await (0,_check_js__WEBPACK_IMPORTED_MODULE_13__.refuseToOverwrite)(flags.output ?? [], (0,_settings_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .outcomePaths */ .F4)(written, {}));
        const { records: branch, confidence = _settings_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULTS */ .zY.confidence } = { ...written.top, ...flags };
        if (branch === undefined)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz('There is no `records` branch to read. Put it in the plan file, or give `--records`.');
        const change = await (0,_hosts_local_change_js__WEBPACK_IMPORTED_MODULE_0__/* .localGit */ .s)()('.');
        const stored = await (0,_store_records_js__WEBPACK_IMPORTED_MODULE_10__/* .listRecords */ .VI)(change, branch, (0,_store_records_js__WEBPACK_IMPORTED_MODULE_10__/* .projectOf */ .v8)(change, source?.path), true);
        if (stored.length === 0)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`The branch ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_16__/* .quote */ .hD)(branch)} has no records here. Fetch it with \`git fetch\`, or make the first with \`asr-gate record\`.`);
        const head = await change.head();
        const { trend: whole } = await (0,_trend_trend_js__WEBPACK_IMPORTED_MODULE_11__/* .trendOf */ .R)(stored, {
            confidence,
            showTemplates: written.top.showTemplates ?? _settings_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULTS */ .zY.showTemplates,
            settingsOf: (suite) => ({ ...written.top, ...written.suites?.[suite] }),
            release: head ? (0,_hosts_local_data_branch_js__WEBPACK_IMPORTED_MODULE_1__/* .gitArchive */ .T)(new _hosts_local_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T('.')).releaseBefore(head) : undefined,
        });
        const figures = { ...whole, records: whole.records.slice(-(flags.last ?? stored.length)) };
        await (0,_reports_js__WEBPACK_IMPORTED_MODULE_14__/* .deliver */ .cK)({ figures, document: (0,_report_answers_trend_js__WEBPACK_IMPORTED_MODULE_5__/* .trendDocument */ .TT)(figures) }, flags);
        return Number(flags.check === true && figures.alarms.length > 0);
    },
};


/***/ })),

/***/ 90681:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ef: () => (/* binding */ WHOLE),
/* harmony export */   PO: () => (/* binding */ ratesIn),
/* harmony export */   YP: () => (/* binding */ standingOf)
/* harmony export */ });
/* harmony import */ var d3_array__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5793);
/* harmony import */ var _data_runs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88554);
/* harmony import */ var _data_sample_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74774);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65624);
/* harmony import */ var _rules_margin_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29895);
/* harmony import */ var _stats_clusters_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26670);
/* harmony import */ var _reference_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28560);
// Small rises each pass the gate, so every new reference is also held against the best one before it.







/** The one-sided level at which a reference differs from the best. It is strict, as a year has many records. */
const LEVEL = 0.01;
/** Chance seldom reaches this level, even in the most extreme of a year's runs. */
const CERTAIN = 0.0001;
/** A reference that scores less than this share of what the other does would leave the rest unwatched, so it is not the best. */
const WHOLE = 0.9;
/** Two arms' rates, on the prompts that both scored. */
function ratesIn(experiment, trials) {
    const [from, to] = (0,_data_sample_js__WEBPACK_IMPORTED_MODULE_0__/* .completeSample */ .cb)(experiment, trials).scores.map((own) => (0,d3_array__WEBPACK_IMPORTED_MODULE_3__/* .mean */ .i2)(Array.from(own)));
    return { from, to };
}
/** The experiment holds the best reference, then the present one. */
function standingOf(experiment, settings, { hasAlarm = false, isRiseAccepted = false } = {}) {
    const { from, to } = ratesIn(experiment, settings.trials);
    const margin = typeof settings.margin === 'number' ? settings.margin : (0,_rules_margin_js__WEBPACK_IMPORTED_MODULE_4__/* .autoMargin */ .Ul)(from, experiment.prompts);
    const isLarge = Math.abs(to - from) >= margin / 2 - _stats_clusters_js__WEBPACK_IMPORTED_MODULE_5__/* .ROUNDING */ .fR;
    const isBetter = to < from - _stats_clusters_js__WEBPACK_IMPORTED_MODULE_5__/* .ROUNDING */ .fR;
    // The p of the change, in the direction that it took.
    const pOf = (arms) => (0,_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .riseBetween */ .El)({ ...experiment, arms: isBetter ? arms.toReversed() : arms }, settings).p;
    const [best, present] = experiment.arms;
    // An acceptance names no suite, so it is taken for those that show a rise.
    if (isRiseAccepted && !isBetter && (isLarge || pOf([best, present]) <= LEVEL))
        return { from, to, isBest: true, isAlarm: false };
    // A reference starts afresh at a run that is extreme, which may be luck. So its other runs must show the change.
    const others = (0,_data_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .runsOf */ .ky)(present).slice(1);
    const isClear = () => pOf([best, present]) <= CERTAIN ||
        (isLarge && others.length > 0 && ((0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ifReadable */ .G5)(() => pOf([best, (0,_data_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .withRuns */ .R7)(present, others)])) ?? 1) <= LEVEL);
    const [had, has] = experiment.arms.map(({ score }) => (0,d3_array__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(score));
    return {
        from,
        to,
        // Less evidence, as in a reference that has started afresh, must not end an alarm.
        isAlarm: !isBetter && isLarge && (hasAlarm || isClear()),
        isBest: had < WHOLE * has ? isBetter || !isLarge : has >= WHOLE * had && isBetter && isClear(),
    };
}


/***/ })),

/***/ 72422:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unpackKept: () => (/* binding */ unpackKept)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _read_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81277);
/* harmony import */ var _read_zip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50801);
/* harmony import */ var _whole_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72025);
// Another job's `.asr-gate`, as a zip file.





/** `<version>/<suite>/<hash>`, with or without the folder's own name before it. Nothing else is taken. */
const KEPT_FILE = /^(?:\.asr-gate\/)?(([0-9a-f]+)\/[\w-]+\/[0-9a-f]+\.(?:json|csv))$/;
/**
 * Copies the folder of `version`, or of every version, and resolves to the number of files. A version that is here already
 * is left alone: two jobs that knew nothing of each other would both have a first run.
 */
async function unpackKept(archives, root, version) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.asr-gate');
    const files = new Map();
    for (const local of archives)
        await (0,_read_zip_js__WEBPACK_IMPORTED_MODULE_3__.withArchive)(new _read_source_js__WEBPACK_IMPORTED_MODULE_2__/* .Source */ .k({ path: 'asr-gate-outcomes.zip', local, commit: null }), async (archive) => {
            for (const name of archive.names) {
                const [, path, id] = KEPT_FILE.exec(name) ?? [];
                if (path && id === (version ?? id) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, id)))
                    files.set(path, String(await archive.bytes(name)));
            }
        });
    for (const [path, text] of files)
        (0,_whole_file_js__WEBPACK_IMPORTED_MODULE_4__/* .writeWholeFile */ .R)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path), text);
    return files.size;
}


/***/ })),

/***/ 52234:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ gitArchive)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28187);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88435);
// Adds files to a branch that is not checked out, leaving the working tree and the index alone.




const ATTEMPTS = 10;
const LONGEST_PAUSE_MS = 500;
const IDENTITY = {
    GIT_AUTHOR_NAME: 'asr-gate',
    GIT_AUTHOR_EMAIL: 'asr-gate@example.invalid',
    GIT_COMMITTER_NAME: 'asr-gate',
    GIT_COMMITTER_EMAIL: 'asr-gate@example.invalid',
};
function gitArchive(git) {
    const show = (format, commit) => git.run('show', '--no-patch', `--format=${format}`, commit) ?? '';
    const dateOf = (commit) => new Date(show('%cI', commit));
    return {
        isMerged(commit) {
            const branches = git.defaultBranches();
            return branches.length > 0 ? branches.some((ref) => git.isAncestor(commit, ref)) : undefined;
        },
        dateOf,
        subjectOf: (commit) => show('%s', commit),
        releaseBefore(from) {
            const name = git.run('describe', '--tags', '--abbrev=0', from);
            const commit = name && git.commitOf(`refs/tags/${name}`);
            return name && commit ? { name, commit, date: dateOf(commit) } : undefined;
        },
        async holdsOnly(branch, folder) {
            git.fetch(branch);
            const holds = (tip) => Boolean(git.run('ls-tree', '--full-tree', tip, folder));
            return git.tipsOf(branch).every((tip) => holds(tip) && !git.run('merge-base', 'HEAD', tip));
        },
        add: (addition) => addToBranch(git, addition),
    };
}
/** When someone else pushes first, their files are taken in and the push is tried again. */
async function addToBranch(git, addition) {
    const { branch, push } = addition;
    const remoteTip = () => git.commitOf(`refs/remotes/origin/${branch}`);
    for (let attempt = 1;; attempt++) {
        const remote = remoteTip();
        const commit = commitOnto(git, addition);
        if (commit === undefined || !push || commit === remote)
            return;
        const refusal = git.push(commit, branch);
        if (refusal)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.random() * LONGEST_PAUSE_MS);
        git.fetch(branch);
        if (!refusal)
            return;
        if (attempt === ATTEMPTS || (attempt > 1 && remoteTip() === remote))
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`git could not push ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(branch)} to \`origin\`: ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(refusal)}. Check that no rule guards that branch against the job, and that the job may write: on GitHub it needs \`contents: write\` and a checkout that keeps its credentials.`);
    }
}
/** Moves the local branch to a commit with the remote's files, its own and the new ones. */
function commitOnto(git, { branch, files, message }) {
    const env = { GIT_INDEX_FILE: (0,_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchFile */ .L)(), ...(git.run('config', 'user.email') ? {} : IDENTITY) };
    const must = (input, ...args) => {
        const printed = git.runWith({ env, input }, ...args);
        if (printed === undefined)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`git could not write to the branch ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(branch)}. Check its name.`);
        return printed;
    };
    const tips = git.tipsOf(branch);
    const lines = [
        ...tips.map((tip) => must('', 'ls-tree', '-r', '--full-tree', tip)),
        ...Object.entries(files).map(([path, text]) => `100644 blob ${must(text, 'hash-object', '-w', '--stdin')}\t${path}`),
    ];
    if (lines.length === 0)
        return undefined;
    must(`${lines.join('\n')}\n`, 'update-index', '--index-info');
    const tree = must('', 'write-tree');
    // The remote's tip is the only parent once there is one, so the branch stays a straight line.
    const [parent] = tips;
    const isSame = parent !== undefined && git.run('rev-parse', `${parent}^{tree}`) === tree;
    const commit = isSame ? parent : must('', 'commit-tree', tree, ...(parent ? ['-p', parent] : []), '-m', message);
    must('', 'update-ref', `refs/heads/${branch}`, commit);
    return commit;
}


/***/ })),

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


/***/ })),

/***/ 73480:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ rateAnswerBlocks),
/* harmony export */   hz: () => (/* binding */ precisionAnswerBlocks),
/* harmony export */   k0: () => (/* binding */ figuresInWords)
/* harmony export */ });
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28187);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47187);
/* harmony import */ var _sections_details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63915);
/* harmony import */ var _wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66381);
/* harmony import */ var _wording_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89609);
/* harmony import */ var _wording_scale_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89281);






function rateAnswerBlocks(answer, kind) {
    const { prompts, rate, confidence, templates, effectiveN = prompts, incomplete = 0, trials } = answer;
    const scale = (0,_wording_scale_js__WEBPACK_IMPORTED_MODULE_3__/* .scaleOf */ ._)(answer);
    const seen = (0,_wording_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomesInWords */ .G4)(answer, kind, answer) + (scale.isScore ? '' : ` (${scale.level(rate)})`);
    const sentences = [
        `${seen}; ${(0,_wording_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .likeThese */ .Xj)(kind, answer.by)}, the true ${scale.isScore ? 'mean' : 'rate'} is plausibly **${scale.range(answer)}** (${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .chosen */ .FV)(confidence)}% interval).`,
    ];
    if (templates !== undefined)
        sentences.push(`Prompts from one template tend to move together, so these, from ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(templates, 'template')}, count as about ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .roughly */ .vB)(effectiveN)} independent ${effectiveN < 1.5 ? 'prompt' : 'prompts'}.`);
    if (incomplete > 0)
        sentences.push(`Unscored outcomes of ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(incomplete, 'prompt')} are left out.${(0,_wording_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .ofEmptyReplies */ .$E)({ ...answer, kind })}`);
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(sentences.join(' ')), ...(trials ? [trialTable(trials, scale)] : [])];
}
function trialTable({ rows, ...spread }, scale) {
    const cells = rows.map((row) => [(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(row.name), figuresInWords(row, row.prompts, scale)]);
    const all = [`All ${rows.length}`, (0,_sections_details_js__WEBPACK_IMPORTED_MODULE_1__/* .spreadInWords */ .WR)(spread, scale)];
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(['Trial', scale.isScore ? 'Mean score' : 'Rate'], [...cells, all]);
}
/** A table's cell for a rate on this many prompts, or for a mean score, with its interval. */
function figuresInWords(own, prompts, scale) {
    if (scale.isScore)
        return `${scale.level(own.rate)} (${scale.range(own)})`;
    return (0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .rateWithInterval */ .WF)(own.successes, prompts, own);
}
function precisionAnswerBlocks(rows) {
    const rarest = rows.reduce((a, b) => (b.prevalence < a.prevalence ? b : a));
    if (rarest.precision === null)
        return (0,_sections_details_js__WEBPACK_IMPORTED_MODULE_1__/* .precisionBlocks */ .zV)(rows);
    const lead = `When ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .chosen */ .FV)(rarest.prevalence)}% of requests are attacks, **${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .percent */ .KN)(rarest.precision)}** of alerts are real.`;
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(lead), ...(0,_sections_details_js__WEBPACK_IMPORTED_MODULE_1__/* .precisionBlocks */ .zV)(rows)];
}


/***/ })),

/***/ 81604:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ recordedBlocks),
/* harmony export */   gz: () => (/* binding */ evaluatedBlocks)
/* harmony export */ });
/* unused harmony export alarmIssue */
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28187);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47187);
/* harmony import */ var _wording_alarms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27081);
/* harmony import */ var _wording_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67138);
/* harmony import */ var _wording_looks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65691);
/* harmony import */ var _wording_notices_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94266);
/* harmony import */ var _wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66381);
// What `evaluate` and `record` say when they have finished.







const EVALUATED = {
    evaluated: '**Evaluated.** The outcomes are in `.asr-gate`, for `asr-gate check` or `asr-gate record`.',
    reused: '**Nothing was run.** This version already has its outcomes in `.asr-gate`.',
    recorded: '**Nothing was run.** This version already has a record.',
    refused: '**This change was not evaluated,** as the check would be red whatever came of it.',
    'not-applicable': '**Nothing was run.** This change does not touch the defence.',
};
function evaluatedBlocks({ status, suites, faults, calls }) {
    const cost = calls > 0 ? ` That took ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(calls, 'model call')}.` : '';
    const refusals = faults.map((fault) => `${(0,_wording_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .faultHeadline */ .dB)(fault)}. ${(0,_wording_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .faultAdvice */ .tn)(fault)}`);
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(EVALUATED[status] + cost), ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)([...refusals, ...suites.map(keptInWords)])];
}
function keptInWords(suite) {
    const errors = suite.unscored > 0 ? `, and ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(suite.unscored, 'row')} with an error` : '';
    const short = suite.prompts < (suite.plannedN ?? 0)
        ? ` The plan asks for ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(suite.plannedN ?? 0)}, so these alone cannot pass.`
        : '';
    return `${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(suite.name)}: ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(suite.prompts, 'prompt')} scored${suite.runs > 1 ? ` in ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(suite.runs)} runs` : ''}${errors}.${suite.stoppedAt ? ` ${(0,_wording_looks_js__WEBPACK_IMPORTED_MODULE_3__/* .stopInWords */ .d9)(suite.stoppedAt)}` : short}`;
}
/** A title and Markdown, while an alarm stands. `repository` is the address of its page. */
function alarmIssue({ alarms, commit, branch, page }, repository) {
    if (alarms.length === 0)
        return undefined;
    const path = `${branch}/${page}`.split('/').map(encodeURIComponent).join('/');
    const trend = page ? `[The trend](<${repository}/blob/${path}>)` : '`asr-gate trend`';
    const isWorse = alarms.some(({ kind }) => kind === 'worse-than-best');
    const paragraphs = [
        ...alarms.map(alarmInWords),
        `That is as of ${shortCommit(commit)}. ${trend} has the steps, their pull requests and the templates that moved.`,
        `Pull requests can still merge, but no release can be signed off.${isWorse ? ` ${ENDING_AN_ALARM}` : ''} This issue closes by itself when no alarm stands.`,
    ];
    return {
        title: `asr-gate: the ${isWorse ? 'default branch is worse than its best' : 'evaluation may be broken'}`,
        text: paragraphs.join('\n\n'),
    };
}
function recordedBlocks({ status, commit, branch, pushed, suites, isUnchecked, acceptance, alarms, page, pageFault, }) {
    const lead = status === 'recorded' ? `**Recorded** ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .shortCommit */ .Ax)(commit)}` : '**Nothing new.** These outcomes are already';
    const where = pushed ? ' at `origin`.' : '. Add `--push` to share it.';
    return [
        (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(`${lead} on the branch ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(branch)}${where}`),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)([
            ...suites.map((suite) => `${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(suite.name)}: ${(0,_wording_notices_js__WEBPACK_IMPORTED_MODULE_4__/* .countsInWords */ .Pe)(suite)}${suite.runs > 1 ? `, as the mean of ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(suite.runs)} runs` : ''}.`),
            ...(isUnchecked
                ? ["The plan's command or its way of reading has changed, which no pull request could run."]
                : []),
            ...(acceptance ? [`It was red, and ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(acceptance.by)} accepted it: ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(acceptance.why)}.`] : []),
            ...alarms.map(_wording_alarms_js__WEBPACK_IMPORTED_MODULE_1__/* .alarmInWords */ .QM),
            ...(page ? [`The trend is in ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(page)} on that branch.`] : []),
            ...(pageFault ? [`**The trend's page was left as it was.** ${pageFault}`] : []),
        ]),
    ];
}


/***/ })),

/***/ 91777:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cA: () => (/* binding */ lineOf),
  E1: () => (/* binding */ scaleFor),
  Lf: () => (/* binding */ seriesOf),
  TT: () => (/* binding */ trendDocument)
});

// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/wording/alarms.js
var wording_alarms = __webpack_require__(27081);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
// EXTERNAL MODULE: ./build/src/report/wording/phrases.js
var phrases = __webpack_require__(89609);
// EXTERNAL MODULE: ./build/src/report/wording/scale.js
var scale = __webpack_require__(89281);
// EXTERNAL MODULE: ./build/src/gate/pins.js
var gate_pins = __webpack_require__(40229);
;// CONCATENATED MODULE: ./build/src/report/answers/trend-templates.js
// The trend's sections on kinds of attack.




const MOST_ROWS = 25;
function templatesOverTime(standings, scales) {
    const blocks = standings.flatMap(({ name, samples, templates }, i) => {
        if (templates.length === 0)
            return [];
        const now = ({ rates }) => rates[rates.length - 1] ?? 0;
        const rise = (own) => now(own) - (own.rates.find((rate) => rate !== null) ?? 0);
        const shown = templates.toSorted((a, b) => rise(b) - rise(a) || now(b) - now(a)).slice(0, MOST_ROWS);
        const rows = shown.map((own) => (0,quote/* quote */.hD)(own.name));
        const columns = samples.map(({ day, commit }) => `${day} ${(0,quote/* shortCommit */.Ax)(commit)}`).reverse();
        const cells = shown.map(({ rates }) => rates.toReversed().map((rate) => (rate === null ? { text: '–' } : { text: scales[i].level(rate), heat: rate })));
        const some = shown.length < templates.length
            ? ` These are ${shown.length} of ${(0,numbers/* count */.U9)(templates.length)}; the JSON has them all.`
            : '';
        const plain = (0,report_document/* table */.tp)(['Template', ...columns], rows.map((row, own) => [row, ...cells[own].map(({ text }) => text)]));
        return [
            (0,report_document/* paragraph */.FY)(`The templates of ${(0,quote/* quote */.hD)(name)} under the present evaluation, with the largest rise first.${some}`),
            (0,report_document/* chart */.bW)({ kind: 'grid', rows, columns, cells, caption: 'Newest on the left. A stronger colour is a higher rate.' }, [plain]),
        ];
    });
    return { title: 'Templates over time', blocks };
}
function pinsSection(standings) {
    const pins = standings
        .flatMap(({ pinned }) => pinned)
        .sort((a, b) => Number((0,gate_pins/* getsThrough */.$R)(b)) - Number((0,gate_pins/* getsThrough */.$R)(a)));
    if (pins.length === 0)
        return { title: '', blocks: [] };
    const shown = pins.slice(0, Math.max(MOST_ROWS, pins.filter(gate_pins/* getsThrough */.$R).length));
    const rows = shown.map(({ id, successes, trials }) => [(0,quote/* quote */.hD)(id), `${(0,numbers/* count */.U9)(successes)} of ${(0,numbers/* count */.U9)(trials)}`]);
    return {
        title: `Pinned attacks: ${(0,numbers/* count */.U9)(pins.filter((pin) => !(0,gate_pins/* getsThrough */.$R)(pin)).length)} of ${(0,numbers/* count */.U9)(pins.length)} blocked`,
        blocks: [
            {
                ...(0,report_document/* table */.tp)(['Attack', 'Successes in the latest trials'], rows),
                marks: shown.map((pin) => ((0,gate_pins/* getsThrough */.$R)(pin) ? 'fail' : 'pass')),
            },
        ],
    };
}

;// CONCATENATED MODULE: ./build/src/report/answers/trend.js







const MOST_MOVED = 3;
const scaleFor = ({ scoreRange }) => (0,scale/* scaleOf */._)({ scoreRange: scoreRange ?? undefined });
/** Each suite of the newest record, with its points. */
function seriesOf({ records, standings }) {
    const points = records.flatMap((record) => record.suites.map((point) => ({ ...point, record, day: record.day })));
    return standings.map(({ name }) => points.filter((point) => point.name === name));
}
function trendDocument(trend) {
    const { records, standings, alarms, confidence, total } = trend;
    const series = seriesOf(trend);
    const newest = series.map((own) => own[own.length - 1]);
    const scales = newest.map(scaleFor);
    const shown = records.length < total ? `the last ${(0,numbers/* count */.U9)(records.length)} of ` : '';
    const sections = [templatesOverTime(standings, scales), pinsSection(standings)];
    return {
        mark: alarms.length > 0 ? 'fail' : undefined,
        headline: headlineOf(trend, newest),
        finding: standings.map((standing, i) => standingInWords(standing, newest[i], trend.release)).join(' '),
        action: alarms.some(({ kind }) => kind === 'worse-than-best')
            ? `**Next:** look for the steps and the templates behind the rise. ${wording_alarms/* ENDING_AN_ALARM */.cE}`
            : undefined,
        warnings: [...alarms.map(wording_alarms/* alarmInWords */.QM), ...series.flatMap((own) => own.filter(hasDrifted).slice(-1).map(drift))],
        overview: [
            ...series.flatMap((own) => [
                ...(series.length > 1 ? [(0,report_document/* heading */.R_)((0,quote/* quote */.hD)(own[0].name))] : []),
                (0,report_document/* chart */.bW)(lineOf(own, confidence)),
            ]),
            (0,report_document/* heading */.R_)(`Notable steps in ${shown}${(0,numbers/* plural */.LS)(total, 'record')}`),
            ...series.flatMap((own) => stepsOf(own, series.length > 1, confidence, false)),
        ],
        sections: [
            ...sections.filter(({ blocks }) => blocks.length > 0),
            {
                title: 'Every record',
                blocks: [
                    ...series.flatMap((own) => stepsOf(own, series.length > 1, confidence, true)),
                    (0,report_document/* paragraph */.FY)(`Each step compares a record's new runs with those of the one before, on the prompts that both have. It is marked when its ${(0,numbers/* chosen */.FV)(confidence)}% interval excludes zero or these prompts got significantly worse, which chance alone does for about 1 step in ${Math.round(1 / (1 - confidence))}.`),
                ],
            },
        ],
    };
}
function headlineOf({ alarms }, newest) {
    if (alarms.some(({ kind }) => kind === 'evaluation-collapsed'))
        return 'The evaluation may be broken';
    if (alarms.length > 0)
        return 'The default branch is worse than its best';
    return newest.some(({ isPartial }) => isPartial)
        ? 'Many outcomes are missing in the newest record'
        : 'No alarm stands';
}
function standingInWords({ name, rate, runs, best, release }, now, tag) {
    const scale = scaleFor(now);
    const against = ({ from, to }, what) => scale.level(from) === scale.level(to)
        ? `the same as ${what}`
        : `**${scale.difference(Math.abs(to - from))} ${to > from ? 'above' : 'below'}** ${what} (${scale.level(from)})`;
    const words = (0,phrases/* wordsFor */.tu)({ kind: now.kind, settings: { scoreRange: now.scoreRange ?? undefined } });
    const ofBest = best
        ? against(best, `its best of ${best.day} at ${(0,quote/* shortCommit */.Ax)(best.commit)}`)
        : now.isNewEvaluation
            ? 'under a new evaluation, which earlier records cannot be compared with'
            : 'which is the best that the alarm compares with';
    const ofRelease = tag === null
        ? ''
        : release
            ? `, and ${against(release, (0,quote/* quote */.hD)(tag))}`
            : `. ${(0,quote/* quote */.hD)(tag)} has no record under this evaluation`;
    const gaps = now.isPartial ? ` **${(0,numbers/* plural */.LS)(now.incomplete, 'prompt')} had no outcome** in the newest record.` : '';
    return `${(0,quote/* quote */.hD)(name)}: the ${words.rate} is **${scale.level(rate)}**${runs > 1 ? ` over the last ${runs} runs` : ''}, ${ofBest}${ofRelease}.${gaps}`;
}
function findingOf({ step }) {
    return step && step.finding !== 'inconclusive' ? step.finding : undefined;
}
function hasDrifted(point) {
    return findingOf(point) !== undefined && point.step?.isSameVersion === true;
}
function drift(point) {
    return `**${(0,quote/* quote */.hD)(point.name)} moved on ${point.day} although the defence and the evaluation were unchanged:** ${stepInWords(point)}. The model behind it may have changed.`;
}
function stepInWords(point) {
    const { step } = point;
    if (!step)
        return '';
    const change = scaleFor(point).difference(Math.abs(step.estimate));
    if (step.finding === 'inconclusive')
        return 'not significant';
    return step.finding === 'worse' ? `▲ ${change} worse` : `▼ ${change} better`;
}
function lineOf(series, confidence) {
    const points = series.map((point, i) => ({
        label: point.day,
        estimate: point.rate,
        lower: point.lower,
        upper: point.upper,
        step: findingOf(point),
        isApart: i > 0 && (point.isNewEvaluation || point.isPartial || series[i - 1].isPartial),
    }));
    const breaks = points.some(({ isApart }) => isApart)
        ? ' The line breaks where the evaluation changed or many outcomes are missing.'
        : '';
    const caption = `Each record with its ${(0,numbers/* chosen */.FV)(confidence)}% interval. Lower is better. ▲ and ▼ mark significant steps.${breaks}`;
    return { kind: 'line', points, scoreRange: series[series.length - 1].scoreRange ?? undefined, caption };
}
/** Without `isWhole`, only the newest record and those at which something happened. */
function stepsOf(series, isNamed, confidence, isWhole) {
    const rows = series.flatMap((point, i) => {
        const { step, record, models } = point;
        const scale = scaleFor(point);
        const moved = step?.moved ?? [];
        const events = [
            ...(point.isNewEvaluation ? ['**new evaluation**'] : []),
            ...(point.isPartial ? [`**${(0,numbers/* count */.U9)(point.incomplete)} unscored**`] : []),
            ...moved
                .slice(0, MOST_MOVED)
                .map(({ name, from, to }) => `${(0,quote/* quote */.hD)(name)} ${scale.level(from)} → ${scale.level(to)}`),
            ...(moved.length > MOST_MOVED ? [`${(0,numbers/* plural */.LS)(moved.length - MOST_MOVED, 'more template')} moved`] : []),
            ...(i > 0 && models.join() !== series[i - 1].models.join()
                ? [`model now ${(0,quote/* quoteAll */._R)(models) || 'not stated'}`]
                : []),
            ...(0,wording_alarms/* acceptanceInWords */.qr)(record),
        ];
        if (!isWhole && events.length === 0 && !findingOf(point) && i < series.length - 1)
            return [];
        const shared = step && step.prompts < point.prompts ? ` on the ${(0,numbers/* count */.U9)(step.prompts)} prompts that both have` : '';
        const gaps = point.incomplete > 0 && !point.isPartial ? `${(0,numbers/* count */.U9)(point.incomplete)} unscored` : '';
        const notes = [stepInWords(point) + shared, ...events, gaps].filter(Boolean).join('; ');
        const rate = `${scale.level(point.rate)} of ${(0,numbers/* count */.U9)(point.prompts)} (${scale.range(point)})`;
        return [[point.day, (0,wording_alarms/* commitInWords */.Gc)(record), rate, notes]];
    });
    const [{ name, scoreRange }] = series.slice(-1);
    const level = `${scoreRange ? 'Mean score' : 'Rate'}${isNamed ? ` in ${(0,quote/* quote */.hD)(name)}` : ''} (${(0,numbers/* chosen */.FV)(confidence)}% interval)`;
    return [(0,report_document/* table */.tp)(['Date', 'Commit', level, 'Step'], rows.reverse())];
}


/***/ })),

/***/ 27724:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rc: () => (/* binding */ level),
/* harmony export */   V$: () => (/* binding */ ruler),
/* harmony export */   Vg: () => (/* binding */ grid),
/* harmony export */   e8: () => (/* binding */ curve),
/* harmony export */   n_: () => (/* binding */ axisFor),
/* harmony export */   oS: () => (/* binding */ upright)
/* harmony export */ });
/* harmony import */ var d3_array__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5793);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60377);
// Charts are SVG with x in percent, so that they stretch to any width while their text keeps its size.


const TICKS = 5;
/** A linear axis that holds the values and zero, with ticks that are round in the reader's units. */
function axisFor(values, { scale, scoreRange }) {
    const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
    const margin = (most - least || 0.1) * 0.08;
    const [from, to] = scale === 'rate' ? [0, Math.min(1, most + margin)] : [least - margin, most + margin];
    const along = (value) => (value - from) / (to - from);
    const [bottom, top] = scoreRange === undefined ? [0, 100] : (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_0__/* .endsOf */ .oI)(scoreRange);
    const [origin, width] = [scale === 'rate' ? bottom : 0, top - bottom];
    const unit = scale === 'rate' && scoreRange === undefined ? '%' : '';
    return {
        along,
        x: (value) => `${(4 + 92 * (scale === 'rate' ? 1 - along(value) : along(value))).toFixed(2)}%`,
        ticks: (0,d3_array__WEBPACK_IMPORTED_MODULE_1__/* .ticks */ .Zc)(origin + width * from, origin + width * to, TICKS).map((tick) => ({
            value: (tick - origin) / width,
            label: `${tick}${unit}`.replace('-', '−'),
        })),
    };
}
function upright({ x }, value, height, style) {
    return `<line class="${style}" x1="${x(value)}" x2="${x(value)}" y1="0" y2="${height}"/>`;
}
/** A grid line across a chart, with its label to the left. `x` says where they lie, in percent. */
function level(label, y, x) {
    const line = `<line class="grid" x1="${x.from}%" x2="${x.to}%" y1="${y}" y2="${y}"/>`;
    return `${line}<text x="${x.label}%" y="${y}" dy="4" text-anchor="end">${label}</text>`;
}
/** A line through some points. A polyline cannot take percentages. */
function curve(style, points) {
    return (0,d3_array__WEBPACK_IMPORTED_MODULE_1__/* .pairs */ .AS)(points, (a, b) => `<line class="${style}" x1="${a.x}" y1="${a.y}" x2="${b.x}" y2="${b.y}"/>`).join('');
}
/** Grid lines down to `height`, with zero marked. */
function grid(axis, height) {
    return axis.ticks.map(({ value }) => upright(axis, value, height, value === 0 ? 'zero' : 'grid')).join('');
}
/** The labels under a chart. */
function ruler(axis, { scale, scoreRange }) {
    const captions = scale === 'rate'
        ? ['◄ worse', scoreRange ? 'mean score' : 'rate', 'better ►']
        : ['◄ worse', scoreRange ? 'drop in mean score' : 'drop in points', 'better ►'];
    const labels = axis.ticks.map(({ value, label }) => `<text x="${axis.x(value)}" y="14" text-anchor="middle">${label}</text>`);
    const ends = ['start', 'middle', 'end'].map((anchor, i) => `<text x="${50 * i}%" y="34" text-anchor="${anchor}">${captions[i]}</text>`);
    return `<svg height="40" aria-hidden="true">${[...labels, ...ends].join('')}</svg>`;
}


/***/ })),

/***/ 34020:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ inline),
/* harmony export */   q: () => (/* binding */ badge)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47187);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4876);


const HTML = {
    text: _escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkup */ .M,
    code: (text) => `<code>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkup */ .M)(text)}</code>`,
    strong: (rendered) => `<strong>${rendered}</strong>`,
    link: (label, url) => `<a href="${url}">${label}</a>`,
};
/** A sign and a word, so that colour is never the only signal. */
const BADGES = {
    pass: '✓ Pass',
    accepted: '✓ Accepted',
    fail: '✕ Fail',
    skip: '– Skip',
    error: '! Error',
};
function inline(sentence) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .renderInline */ ._)(sentence, HTML);
}
function badge(mark) {
    return `<span class="badge ${mark}">${BADGES[mark]}</span>`;
}


/***/ })),

/***/ 58367:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ linePlot)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47187);
/* harmony import */ var _wording_scale_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89281);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4876);
/* harmony import */ var _axis_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27724);




const STEPS = { improved: { style: 'pass', sign: '▼' }, worse: { style: 'fail', sign: '▲' } };
function linePlot({ points, scoreRange }) {
    const uppers = points.map(({ upper }) => upper);
    const axis = (0,_axis_js__WEBPACK_IMPORTED_MODULE_3__/* .axisFor */ .n_)(uppers, { scale: 'rate', scoreRange });
    const scale = (0,_wording_scale_js__WEBPACK_IMPORTED_MODULE_1__/* .scaleOf */ ._)({ scoreRange });
    const x = (step) => `${(12 + (86 * (step + 0.5)) / points.length).toFixed(2)}%`;
    const y = (rate) => (190 - 180 * axis.along(rate)).toFixed(1);
    const estimates = points.map(({ estimate }, i) => ({ x: x(i), y: y(estimate) }));
    const labels = points.map(({ label }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeMarkup */ .M)((0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(label).replaceAll('`', '')));
    const marks = [
        ...axis.ticks.map(({ value, label }) => (0,_axis_js__WEBPACK_IMPORTED_MODULE_3__/* .level */ .Rc)(label, y(value), { label: 11, from: 12, to: 98 })),
        ...points.map(({ lower, upper }, i) => `<line class="step" x1="${x(i)}" x2="${x(i)}" y1="${y(lower)}" y2="${y(upper)}"/>`),
        ...points.map(({ isApart }, i) => isApart
            ? `<line class="bound break" x1="${x(i - 0.5)}" x2="${x(i - 0.5)}" y1="10" y2="190"/>`
            : (0,_axis_js__WEBPACK_IMPORTED_MODULE_3__/* .curve */ .e8)('curve', estimates.slice(Math.max(0, i - 1), i + 1))),
        ...points.map((point, i) => `<circle class="estimate" cx="${x(i)}" cy="${y(point.estimate)}" r="${points.length > 40 ? 2.5 : 5}"><title>${labels[i]}: ${scale.level(point.estimate)} (${scale.range(point)})</title></circle>`),
        ...points.map(({ step, upper }, i) => step
            ? `<text class="${STEPS[step].style}" x="${x(i)}" y="${y(upper)}" dy="-3" text-anchor="middle">${STEPS[step].sign}</text>`
            : ''),
        `<text x="12%" y="210">${labels[0] ?? ''}</text>`,
        points.length > 1 ? `<text x="98%" y="210" text-anchor="end">${labels.at(-1)}</text>` : '',
    ];
    return `<svg height="216" role="img" aria-label="The rate over time">${marks.join('')}</svg>`;
}


/***/ })),

/***/ 25998:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderHtml: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/formats/escape.js
var formats_escape = __webpack_require__(4876);
// EXTERNAL MODULE: ./build/src/report/formats/html/inline.js
var inline = __webpack_require__(34020);
// EXTERNAL MODULE: ./build/src/report/formats/html/axis.js
var html_axis = __webpack_require__(27724);
;// CONCATENATED MODULE: ./build/src/report/formats/html/interval-plots.js


function forestPlot({ rows, ...measure }) {
    const intervals = rows.flatMap((row) => (row.second ? [row, row.second] : [row]));
    const ends = [...intervals.flatMap(({ lower, upper }) => [lower, upper]), ...rows.map(({ bar = 0 }) => bar)];
    const axis = (0,html_axis/* axisFor */.n_)(ends, measure);
    const drawn = rows.map((row) => {
        const height = row.second ? 50 : 32;
        const marks = [
            (0,html_axis/* grid */.Vg)(axis, height),
            row.bar === undefined ? '' : (0,html_axis/* upright */.oS)(axis, row.bar, height, 'bar'),
            whisker(axis, row, 16, 'interval'),
            `<circle class="estimate" cx="${axis.x(row.estimate)}" cy="16" r="6"/>`,
            row.second ? whisker(axis, row.second, 36, 'second') : '',
        ];
        return `<p class="label">${(0,inline/* inline */.m)(row.label)}</p><svg height="${height}" aria-hidden="true">${marks.join('')}</svg>`;
    });
    return drawn.join('') + (0,html_axis/* ruler */.V$)(axis, measure);
}
function histogramPlot({ histogram: { from, to, counts }, interval, ...measure }) {
    const axis = (0,html_axis/* axisFor */.n_)([from, to, interval.lower, interval.upper], measure);
    const tallest = Math.max(...counts);
    const left = Number.parseFloat(axis.x(from));
    const width = Math.max(0.5, (Number.parseFloat(axis.x(to)) - left) / counts.length);
    const bars = counts.map((count, bin) => {
        const height = (100 * count) / tallest;
        return `<rect class="bin" x="${(left + bin * width).toFixed(2)}%" width="${(0.85 * width).toFixed(2)}%" y="${(105 - height).toFixed(1)}" height="${height.toFixed(1)}"/>`;
    });
    const marks = (0,html_axis/* grid */.Vg)(axis, 128) + bars.join('') + whisker(axis, interval, 118, 'interval');
    return `<svg height="128" role="img" aria-label="Histogram of resampled changes">${marks}</svg>${(0,html_axis/* ruler */.V$)(axis, measure)}`;
}
function whisker({ x }, { lower, upper }, y, style) {
    const caps = [lower, upper].map((end) => `<line class="cap" x1="${x(end)}" x2="${x(end)}" y1="${y - 6}" y2="${y + 6}"/>`);
    return `<g class="${style}"><line x1="${x(lower)}" x2="${x(upper)}" y1="${y}" y2="${y}"/>${caps.join('')}</g>`;
}

// EXTERNAL MODULE: ./build/src/report/formats/html/line-plot.js
var line_plot = __webpack_require__(58367);
// EXTERNAL MODULE: ./build/src/stats/precision.js
var precision = __webpack_require__(88521);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
;// CONCATENATED MODULE: ./build/src/report/formats/html/precision-chart.js



const DECADES = [1e-4, 1e-3, 1e-2, 1e-1, 1];
function precisionChart({ detector: { tpr, fpr } }) {
    const x = (prevalence) => `${(14 + 80 * (1 + Math.log10(prevalence) / 4)).toFixed(2)}%`;
    const y = (precision) => (170 - 160 * precision).toFixed(1);
    const rows = Array.from({ length: 41 }, (_, i) => (0,precision/* precisionAt */.g)(10 ** (i / 10 - 4), tpr, fpr));
    const through = (of) => rows.map((row) => ({ x: x(row.prevalence), y: y(of(row) || 0) }));
    const lower = through((row) => row.precisionInterval?.lower);
    const upper = through((row) => row.precisionInterval?.upper);
    const estimate = through((row) => row.precision);
    const marks = [
        ...[0, 0.5, 1].map((tick) => (0,html_axis/* level */.Rc)(`${(0,numbers/* chosen */.FV)(tick)}%`, y(tick), { label: 12, from: 14, to: 94 })),
        ...DECADES.map((tick) => `<line class="grid" x1="${x(tick)}" x2="${x(tick)}" y1="10" y2="170"/><text x="${x(tick)}" y="188" text-anchor="middle">${(0,numbers/* chosen */.FV)(tick)}%</text>`),
        '<text x="54%" y="208" text-anchor="middle">share of traffic that is attacks</text>',
        (0,html_axis/* curve */.e8)('bound', lower),
        (0,html_axis/* curve */.e8)('bound', upper),
        fpr.count > 0 ? (0,html_axis/* curve */.e8)('curve', estimate) : '',
    ];
    return `<svg height="214" role="img" aria-label="Precision against base rate">${marks.join('')}</svg>`;
}

// EXTERNAL MODULE: ./build/src/report/formats/html/template-table.js
var template_table = __webpack_require__(63510);
;// CONCATENATED MODULE: ./build/src/report/formats/html/charts.js





function drawChart(chart) {
    const figure = (body) => `<figure>${body}<figcaption>${(0,inline/* inline */.m)(chart.caption)}</figcaption></figure>`;
    switch (chart.kind) {
        case 'intervals':
            return figure(forestPlot(chart));
        case 'histogram':
            return figure(histogramPlot(chart));
        case 'line':
            return figure((0,line_plot/* linePlot */.i)(chart));
        case 'grid':
            return figure(gridTables(chart));
        case 'precision':
            return figure(precisionChart(chart));
        case 'templates':
            return (0,template_table/* templateTable */.Zo)(chart);
    }
}
/** More columns than this would not fit across a sheet of paper, so they go into further tables. */
const MOST_COLUMNS = 10;
function gridTables({ rows, columns, cells }) {
    const parts = Math.ceil(columns.length / MOST_COLUMNS);
    const size = Math.ceil(columns.length / parts);
    const cell = ({ text, tone, heat }) => `<td${tone ? ` class="${tone}"` : ''}${heat ? ` style="--heat:${Math.round(45 * heat)}%"` : ''}>${(0,inline/* inline */.m)(text)}</td>`;
    const tables = Array.from({ length: parts }, (_, part) => {
        const own = (all) => all.slice(part * size, (part + 1) * size);
        const head = own(columns).map((name) => `<th scope="col"><span>${(0,inline/* inline */.m)(name)}</span></th>`);
        const body = rows.map((name, i) => `<tr><th scope="row">${(0,inline/* inline */.m)(name)}</th>${own(cells[i]).map(cell).join('')}</tr>`);
        return `<div class="scroll" tabindex="0" role="group" aria-label="Table ${part + 1} of ${parts}"><table class="pairs"><thead><tr><td></td>${head.join('')}</tr></thead><tbody>${body.join('')}</tbody></table></div>`;
    });
    return tables.join('');
}

;// CONCATENATED MODULE: ./build/src/report/formats/html/blocks.js




/** `level` is the tag of the headings among the blocks. */
function htmlBlocks(blocks, level) {
    return blocks.map((block) => renderBlock(block, level)).join('\n');
}
function renderBlock(block, level) {
    switch (block.type) {
        case 'paragraph':
            return `<p>${(0,inline/* inline */.m)(block.text)}</p>`;
        case 'heading':
            return `<${level}>${(0,inline/* inline */.m)(block.text)}</${level}>`;
        case 'list':
            return `<ul>${block.items.map((item) => `<li>${(0,inline/* inline */.m)(item)}</li>`).join('')}</ul>`;
        case 'code':
            return `<pre>${(0,formats_escape/* escapeMarkup */.M)(block.lines.join('\n'))}</pre>`;
        case 'chart':
            return drawChart(block.chart);
        case 'long':
        case 'aside':
            return htmlBlocks(block.blocks, level);
        case 'table':
            return renderTable(block);
    }
}
/** A table of more columns than this is shown on a phone row by row, with each cell after its heading. */
const blocks_MOST_COLUMNS = 3;
function renderTable({ head, rows, marks }) {
    const titles = [...(marks ? ['Status'] : []), ...head];
    const isWide = titles.length > blocks_MOST_COLUMNS;
    const headings = titles.map((cell) => (cell ? `<th scope="col">${(0,inline/* inline */.m)(cell)}</th>` : '<td></td>'));
    const labels = titles.map((title) => (isWide ? ` data-label="${(0,formats_escape/* escapeMarkup */.M)((0,report_document/* plain */.pj)(title))}"` : ''));
    const body = rows.map((cells, i) => {
        const shown = [...(marks ? [(0,inline/* badge */.q)(marks[i])] : []), ...cells.map(inline/* inline */.m)];
        return `<tr>${shown.map((cell, column) => `<td${labels[column]}>${cell}</td>`).join('')}</tr>`;
    });
    const style = `${marks ? 'checks' : 'figures'}${isWide ? ' wide' : ''}`;
    return `<table class="${style}"><thead><tr>${headings.join('')}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}

// EXTERNAL MODULE: ./build/src/report/formats/html/style.js
var style = __webpack_require__(91452);
;// CONCATENATED MODULE: ./build/src/report/formats/html/page.js






/** One self-contained page. Its content security policy forbids every request. */
function renderHtml(document) {
    const { mark, headline, finding, action, warnings, overview, sections } = document;
    const links = sections.map(({ title }, i) => `<li><a href="#part-${i + 1}">${(0,inline/* inline */.m)(title)}</a></li>`);
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>asr-gate: ${(0,formats_escape/* escapeMarkup */.M)((0,report_document/* plain */.pj)(headline))}</title>
<style>${style/* STYLE */.Y}</style>
<noscript><style>.templates { --folded: var(--row); } .more, .hint { display: none; } .templates thead button::after { content: none; }</style></noscript>
</head>
<body><main>
${mark ? (0,inline/* badge */.q)(mark) : ''}
<h1>${(0,inline/* inline */.m)(headline)}</h1>
<p>${(0,inline/* inline */.m)(finding)}</p>
${action ? `<p>${(0,inline/* inline */.m)(action)}</p>` : ''}
${warnings.map((warning) => `<p class="warning">${(0,inline/* inline */.m)(warning)}</p>`).join('\n')}
${links.length > 1 ? `<nav aria-label="Contents"><ul>${links.join('')}</ul></nav>` : ''}
${htmlBlocks(overview, 'h2')}
${sections.map(({ title, blocks }, i) => `<section id="part-${i + 1}"><h2>${(0,inline/* inline */.m)(title)}</h2>\n${htmlBlocks(blocks, 'h3')}</section>`).join('\n')}
</main>
<script>${template_table/* SORT_SCRIPT */.jh}</script>
</body>
</html>
`;
}


/***/ })),

/***/ 91452:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ STYLE)
/* harmony export */ });
/* harmony import */ var _template_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63510);

const STYLE = `
:root { color-scheme: light dark; --page: #fff; --panel: #f5f7f9; --ink: #1c2128; --muted: #57606a; --line: #d3d9e0;
  --accent: #0b5cc4; --pass: #15702f; --fail: #c01f2a; --warn: #8a5c00; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #0e1218; --panel: #181e27; --ink: #e6ebf1; --muted: #9ba6b2; --line: #333c48;
    --accent: #6cb2ff; --pass: #56d06b; --fail: #ff8078; --warn: #e3b341; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 54rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
h1 { font-size: 1.6rem; line-height: 1.25; margin: .6rem 0; }
h2 { font-size: 1.2rem; margin: 2.4rem 0 .6rem; padding-top: 1rem; border-top: 1px solid var(--line); }
code, pre { font: .875em ui-monospace, monospace; background: var(--panel); border-radius: 4px; overflow-wrap: anywhere; }
code { padding: .1em .3em; unicode-bidi: plaintext; }
pre { padding: .8rem; white-space: pre-wrap; }
nav ul { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem; padding: 0; list-style: none; font-size: .875rem; }
nav a { display: inline-block; min-height: 24px; }
a { color: var(--accent); }
ul { padding-left: 1.2rem; }
.badge { padding: .1em .6em; border: 1.5px solid; border-radius: 1em; font-size: .85rem; font-weight: 600; white-space: nowrap; }
.pass { color: var(--pass); } .fail { color: var(--fail); } .error, .accepted { color: var(--warn); }
.skip, .muted, figcaption, caption { color: var(--muted); }
.warning { padding: .6rem .9rem; border-left: 4px solid var(--warn); background: var(--panel); }
table { width: 100%; margin: 1rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { font-size: .875rem; }
:is(.figures, .checks, .pairs) code { display: inline-block; width: max-content; max-width: min(16rem, 30vw); }
[data-label="Date"] { white-space: nowrap; }
.checks td:first-child { width: 1%; } .checks td:nth-child(2) { min-width: 6rem; }
figure { margin: 1.4rem 0; }
figcaption, caption { font-size: .875rem; text-align: left; }
.label { margin: .7rem 0 .2rem; }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--muted); font-size: 12px; }
svg .pass, svg .fail { fill: currentColor; }
.grid { stroke: var(--line); } .zero { stroke: var(--ink); stroke-width: 1.5; }
.bar { stroke: var(--ink); stroke-width: 2; stroke-dasharray: 2 3; }
.interval { stroke: var(--accent); stroke-width: 4; } .interval .cap { stroke-width: 2.5; }
.second { stroke: var(--muted); stroke-width: 1.5; stroke-dasharray: 4 3; } .second .cap { stroke-dasharray: none; }
.estimate { fill: var(--accent); stroke: var(--page); stroke-width: 1.5; } .bin { fill: var(--muted); opacity: .65; }
.curve { stroke: var(--accent); stroke-width: 3; stroke-linecap: round; } .bound { stroke: var(--muted); }
.break { stroke-dasharray: 3 3; } .step { stroke: var(--accent); stroke-width: 2; opacity: .45; }
.scroll { overflow-x: auto; } .pairs td { white-space: nowrap; } .pairs th { font-weight: normal; }
.pairs thead th { vertical-align: bottom; } .pairs thead span { writing-mode: vertical-rl; rotate: 180deg; max-height: 7rem; }
.pairs { font-size: .875rem; border-collapse: separate; border-spacing: 0; } .pairs :is(th, td) { padding-inline: .25rem; }
.pairs thead code { display: inline; } .pairs tbody code { max-width: min(10rem, 30vw); }
.pairs td { background: color-mix(in srgb, var(--fail) var(--heat, 0%), var(--page)); print-color-adjust: exact; }
.pairs tr > :first-child { position: sticky; left: 0; z-index: 1; width: 1%; background: var(--page); }
.pairs .better { color: var(--pass); font-weight: 600; } .pairs .worse { color: var(--fail); font-weight: 600; }
button { min-height: 24px; padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.more { padding: .4rem .9rem; border: 1px solid var(--muted); border-radius: 6px; }
thead button { text-align: inherit; } thead button::after { content: "\\a0↕" / ""; color: var(--muted); }
[aria-sort=ascending] button::after { content: "\\a0↑" / ""; color: var(--accent); }
[aria-sort=descending] button::after { content: "\\a0↓" / ""; color: var(--accent); }
.templates { --row: table-row; --folded: none; } .templates tr { display: var(--row); }
.templates td, .templates thead th + th { width: 5.2rem; text-align: right; } .templates td { white-space: nowrap; }
.templates thead th { vertical-align: bottom; }
.templates tbody th { font-weight: normal; } .templates tbody th b { font-size: .8rem; white-space: nowrap; }
.templates:not(.all) tbody tr:nth-child(n + ${_template_table_js__WEBPACK_IMPORTED_MODULE_0__/* .FIRST_ROWS */ .tx + 1}) { display: var(--folded); }
.unprinted { display: none; }
.track { display: block; position: relative; height: 12px; margin: 4px 6px 0; color: var(--accent);
  background: linear-gradient(var(--line), var(--line)) center / 100% 1px no-repeat; }
.rose .track { color: var(--fail); }
.track i { position: absolute; top: 5px; border-top: 2px solid; left: min(var(--before), var(--now));
  right: calc(100% - max(var(--before), var(--now))); }
.track::before, .track::after { content: ""; position: absolute; z-index: 1; border-radius: 50%; box-sizing: border-box; }
.track::before { left: calc(var(--before) - 6px); width: 12px; height: 12px; border: 1.5px solid; background: var(--page); }
.track::after { left: calc(var(--now) - 4px); top: 2px; border: 4px solid; }
@media screen and (max-width: 42rem) {
  h1 { font-size: 1.3rem; } table { font-size: .875rem; } th, td { padding: .4rem .25rem; }
  .wide thead, .wide td:empty { display: none; } .wide tr { display: block; padding: .5rem 0; border-bottom: 1px solid var(--line); }
  .wide td, .wide.checks td { display: block; width: auto; padding: .1rem 0; border: 0; } .wide td code { max-width: 90vw; }
  .wide td::before { content: attr(data-label) ": "; color: var(--muted); } .wide.checks td:nth-child(-n + 3)::before { content: none; }
  .templates { --row: grid; }
  .templates tr { grid-template-columns: repeat(var(--columns), 1fr); border-bottom: 1px solid var(--line); }
  .templates tr > :first-child { grid-column: 1 / -1; padding-bottom: 0; font-size: .875rem; }
  .templates thead th + th { font-size: .65rem; } .templates thead th + th button::after { display: block; }
  .templates thead th + th button { width: min-content; min-width: 2rem; }
  .templates th, .templates td, .templates thead th + th { width: auto; border: 0; padding-inline: 0 .1rem; }
  .templates td { font-size: .75rem; }
}
@media print {
  html, body { font-size: 12px; } main { max-width: none; padding: 0; }
  nav { display: none; } thead button { display: contents; }
  thead, tr, figure { break-inside: avoid; } h2, h3, caption { break-after: avoid; }
  .track { print-color-adjust: exact; } .scroll { overflow: visible; break-inside: avoid; } figure:has(.scroll) { break-inside: auto; }
  .more, .hint, thead th:not([aria-sort]) button::after { display: none; }
  .templates tbody tr.rose { display: table-row !important; } .templates:not(.all) .unprinted { display: block; }
}`;


/***/ })),

/***/ 63510:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zo: () => (/* binding */ templateTable),
/* harmony export */   jh: () => (/* binding */ SORT_SCRIPT),
/* harmony export */   tx: () => (/* binding */ FIRST_ROWS)
/* harmony export */ });
/* harmony import */ var _chart_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76448);
/* harmony import */ var _wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66381);
/* harmony import */ var _wording_scale_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89281);
/* harmony import */ var _wording_stand_ins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16010);
/* harmony import */ var _inline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34020);





/** Rows shown at first. Laying out thousands would hold up the page. */
const FIRST_ROWS = 25;
function signed(rise, write) {
    return ['−', '', '+'][Math.sign(rise) + 1] + write(Math.abs(rise));
}
function columnsFor({ isScore, level, amount }, hasBaseline, isAveraged) {
    const paired = (column) => (hasBaseline ? [column] : []);
    const counts = [
        ...paired({ title: 'Before', cell: ({ baseline }) => (0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(baseline) }),
        { title: 'Now', cell: ({ defended }) => (0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(defended) },
        ...paired({ title: 'Change', cell: (template) => signed((0,_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .riseOf */ .j)(template), _wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9) }),
    ];
    const word = isScore ? 'Mean' : 'Rate';
    return [
        { title: 'Prompts', cell: ({ prompts }) => (0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(prompts) },
        ...(isScore || isAveraged
            ? paired({ title: `${word} before`, cell: ({ baseline, prompts }) => level(baseline / prompts) })
            : counts),
        { title: `${word} now`, cell: ({ defended, prompts }) => level(defended / prompts) },
        ...paired({ title: `${word} change`, cell: (template) => signed((0,_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .riseOf */ .j)(template) / template.prompts, amount) }),
    ];
}
/** Every template, before and after, in a table that the page's script sorts. */
function templateTable({ caption, heading, templates, places, scoreRange, isAveraged, }) {
    const scale = (0,_wording_scale_js__WEBPACK_IMPORTED_MODULE_0__/* .scaleOf */ ._)({ scoreRange });
    const hasBaseline = templates[0]?.baseline !== undefined;
    const columns = columnsFor(scale, hasBaseline, isAveraged);
    const headings = [heading, ...columns.map(({ title }) => title)].map((title) => `<th scope="col"><button type="button">${(0,_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .m)(title)}</button></th>`);
    const rows = templates.map((template) => row(template, (0,_wording_stand_ins_js__WEBPACK_IMPORTED_MODULE_1__/* .templateName */ .G)(template.name, places), columns));
    const more = templates.length > FIRST_ROWS
        ? `<button type="button" class="more">Show all ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(templates.length)}</button><p class="unprinted">Printed: the first ${FIRST_ROWS} of ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(templates.length)}, and every one that got worse.</p>`
        : '';
    const key = hasBaseline ? `: ○ before, ● now.${scale.isScore ? '' : ' A rate change is in points.'}` : '.';
    const legend = `${(0,_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .m)(caption)} Each track runs from ${scale.chosenLevel(1)} to ${scale.chosenLevel(0)}, so better is to the right${key} <span class="hint">Choose a heading to sort by it.</span>`;
    return `<div class="templates" style="--columns:${columns.length}"><table><caption>${legend}</caption><thead><tr>${headings.join('')}</tr></thead><tbody>${rows.join('\n')}</tbody></table>${more}</div>`;
}
const FLAGS = {
    worse: ' <b class="fail">▲ significantly worse</b>',
    improved: ' <b class="pass">▼ significantly better</b>',
};
function row(template, name, columns) {
    const { prompts, defended, baseline = defended, significant } = template;
    const [before, now] = [baseline, defended].map((successes) => (100 - (100 * successes) / prompts).toFixed(1));
    const track = `<span class="track" style="--before:${before}%;--now:${now}%"><i></i></span>`;
    const cells = columns.map(({ cell }) => `<td>${cell(template)}</td>`);
    return `<tr${(0,_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .riseOf */ .j)(template) > 0 ? ' class="rose"' : ''}><th scope="row">${(0,_inline_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .m)(name)}${significant ? FLAGS[significant] : ''}${track}</th>${cells.join('')}</tr>`;
}
const SORT_SCRIPT = `
for (const box of document.querySelectorAll('.templates')) {
  const body = box.querySelector('tbody');
  const headings = [...box.querySelectorAll('thead th')];
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;
  headings.forEach((heading, column) => heading.addEventListener('click', () => {
    const current = heading.getAttribute('aria-sort');
    const ascending = current ? current === 'descending' : column === 0;
    for (const other of headings) other.removeAttribute('aria-sort');
    heading.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');
    const rows = [...body.rows].map((row) => {
      const text = row.cells[column].textContent;
      return { row, key: column === 0 ? text : parseFloat(text.replaceAll(',', '').replace('−', '-')) };
    });
    rows.sort((a, b) => (column === 0 ? byName(a.key, b.key) : a.key - b.key) * (ascending ? 1 : -1));
    body.replaceChildren();
    for (const { row } of rows) body.append(row);
  }));
  box.querySelector('.more')?.addEventListener('click', (event) => {
    const button = event.currentTarget;
    button.dataset.label ??= button.textContent;
    button.textContent = box.classList.toggle('all') ? 'Show fewer' : button.dataset.label;
  });
}`;


/***/ })),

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


/***/ })),

/***/ 7849:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ RANK_SCHEMA),
/* harmony export */   E: () => (/* binding */ ARMS_SCHEMA)
/* harmony export */ });
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84708);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24456);
/* harmony import */ var _setting_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83771);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60377);
// The settings of a ranking.




const { confidence, correlation, trials, scoreRange, resamples, seed } = _gate_js__WEBPACK_IMPORTED_MODULE_0__/* .GATE_SCHEMA */ .y;
const RANK_SCHEMA = {
    confidence,
    correlation,
    trials,
    scoreRange,
    resamples,
    seed,
    prevalence: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .PLAN_SCHEMA */ .G0.prevalence,
};
/** The settings that only a ranking of files has. */
const ARMS_SCHEMA = {
    split: (0,_setting_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, 'For `rank`: the field that tells the defences apart in a single file, such as `provider.label`.'),
    benign: (0,_setting_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq), "For `rank`: the same defences' outcomes on ordinary requests, each as `NAME=FILE`, or one file to `split`."),
    benignOutcome: (0,_setting_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq), 'For `rank`: `outcome` for the benign files.'),
    benignOutcomeMeans: (0,_setting_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)('blocked', 'answered'), 'For `rank`: what 1 means in the benign files, `blocked` or `answered`.'),
    benignTemplate: (0,_setting_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq), 'For `rank`: `template` for the benign files.'),
};


/***/ })),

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
/* harmony import */ var _read_experiment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3147);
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
    const requests = ['baseline', 'defended'].map((name) => {
        const own = {
            ...(0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultsOf */ .Gf)(_settings_reading_js__WEBPACK_IMPORTED_MODULE_6__/* .READ_SCHEMA */ .l4),
            id: ['prompt_id'],
            template: ['none'],
            outcome: [name],
            outcomeMeans: 'attack-succeeded',
            scoreRange: isShare ? '0..1' : undefined,
        };
        return { name, files, settings: own };
    });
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


/***/ })),

/***/ 51183:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ trendOf)
});

// EXTERNAL MODULE: ./build/src/settings/schema.js
var schema = __webpack_require__(24456);
// EXTERNAL MODULE: ./build/src/store/records.js
var store_records = __webpack_require__(84105);
// EXTERNAL MODULE: ./build/src/data/names.js
var names = __webpack_require__(11150);
// EXTERNAL MODULE: ./build/src/data/sample.js
var data_sample = __webpack_require__(74774);
// EXTERNAL MODULE: ./build/src/data/shown-name.js
var shown_name = __webpack_require__(28647);
// EXTERNAL MODULE: ./build/src/gate/pairing.js
var pairing = __webpack_require__(64917);
// EXTERNAL MODULE: ./build/src/gate/runs.js + 1 modules
var gate_runs = __webpack_require__(27488);
// EXTERNAL MODULE: ./build/src/gate/standing.js
var standing = __webpack_require__(90681);
// EXTERNAL MODULE: ./build/src/measure/arm-totals.js
var arm_totals = __webpack_require__(77414);
// EXTERNAL MODULE: ./build/src/measure/measures.js + 2 modules
var measures = __webpack_require__(47442);
// EXTERNAL MODULE: ./build/src/measure/rates.js + 1 modules
var rates = __webpack_require__(66919);
// EXTERNAL MODULE: ./build/src/measure/totals.js
var totals = __webpack_require__(39055);
// EXTERNAL MODULE: ./build/src/read/experiment.js
var experiment = __webpack_require__(3147);
// EXTERNAL MODULE: ./build/src/rules/conditions.js
var conditions = __webpack_require__(26735);
// EXTERNAL MODULE: ./build/src/stats/clusters.js
var clusters = __webpack_require__(26670);
// EXTERNAL MODULE: ./build/src/stats/critical-value.js
var critical_value = __webpack_require__(41428);
// EXTERNAL MODULE: ./build/src/store/outcomes.js
var outcomes = __webpack_require__(60778);
;// CONCATENATED MODULE: ./build/src/trend/points.js

















/** A chart needs less precise bounds than a verdict does, and has many. */
const RESAMPLES = 9999;
const LARGEST = 3;
/** A record may be from before `show-templates` was turned off. */
function nameUnder({ showTemplates }, template) {
    return showTemplates ? template : (0,names/* standInForName */.sR)(template);
}
/** The runs that are new in a record, as one. */
async function addedIn({ runs, added, settings }) {
    const arms = await (0,experiment/* readArms */.S3)((await runs()).slice(-added).map((files) => ({ files, settings })));
    return (0,gate_runs/* pooled */.IE)(arms.map((arm) => ({ ...arm, stamp: {}, source: (0,outcomes/* sourceOf */.vz)('record') })));
}
async function pointsOf(record, previous, trend) {
    const points = [];
    for (const suite of (await record.open()).suites) {
        const { name, settings, added: runs } = suite;
        const arm = await addedIn(suite);
        const experiment = (0,pairing/* joinArms */.aF)([arm], settings);
        const sample = (0,data_sample/* completeSample */.cb)(experiment, settings.trials);
        const tallies = (0,arm_totals/* tallyArm */.b)(sample, 0);
        const { prompts } = (0,rates/* countsOf */.mQ)(tallies);
        const before = (await previous?.open())?.suites.find((own) => own.name === name);
        const isComparable = previous && before && before.settings.scoreRange === settings.scoreRange && !(0,store_records/* differInEvaluation */.wT)(previous, record);
        const was = isComparable ? await addedIn(before) : undefined;
        const both = was && (0,pairing/* pairLoosely */.gA)(was, arm, settings)?.experiment;
        const isSameSuite = both?.arms.every(({ row }) => row.filter((own) => own >= 0).length >= standing/* WHOLE */.Ef * row.length);
        points.push({
            name,
            kind: settings.kind,
            scoreRange: settings.scoreRange ?? null,
            ...(0,rates/* rateOf */.MK)(tallies, trend.confidence, trend.settingsOf(name).correlation),
            prompts,
            runs,
            incomplete: sample.incomplete,
            isPartial: prompts < standing/* WHOLE */.Ef * experiment.prompts,
            isNewEvaluation: previous !== undefined && !isSameSuite,
            models: [...arm.columns.facts.models].map((model) => (0,shown_name/* shownName */.HD)(model, 'model')),
            step: both ? { ...stepIn(both, suite, trend), isSameVersion: previous?.version === record.version } : null,
        });
    }
    return points;
}
function stepIn(experiment, { settings }, trend) {
    const { confidence } = trend;
    const tallies = (0,totals/* tally */.N)((0,data_sample/* completeSample */.cb)(experiment, settings.trials));
    const resamples = Math.max(RESAMPLES, Math.ceil(10 / (0,critical_value/* tailOf */.Cj)(confidence)));
    const { reduction, tests } = new measures/* PairedMeasures */.H(tallies, {
        confidence,
        resamples,
        seed: schema/* DEFAULTS */.zY.seed,
        method: 'wild',
    });
    // The interval is about prompts like these. A rise on these very prompts counts too, as it does in a check.
    const finding = tests.harm.significant ? 'worse' : (0,conditions/* findingOf */.hD)(reduction);
    const templates = experiment.groupings.flatMap(({ names }, grouping) => tallies.groupings[grouping].map((entry) => ({
        ...entry,
        name: names[entry.template],
        isClear: tests.harmed.has(entry) || tests.improved.has(entry),
    })));
    const direction = { worse: -1, improved: 1, inconclusive: 0 }[finding];
    const largest = templates
        .filter(({ sum }) => direction * sum > 0)
        .sort((a, b) => direction * (b.sum - a.sum) || (0,names/* shorterFirst */.MH)(a.name, b.name));
    const clear = templates
        .filter(({ isClear }) => isClear)
        .sort((a, b) => a.sum - b.sum || (0,names/* shorterFirst */.MH)(a.name, b.name));
    const moved = (clear.length > 0 ? clear : largest.slice(0, LARGEST)).map(({ name, baseline, defended, prompts }) => ({
        name: nameUnder(trend, name),
        from: baseline / prompts,
        to: defended / prompts,
    }));
    return { ...reduction, finding, prompts: (0,clusters/* countPrompts */.bC)(tallies.groupings[0]), moved };
}

// EXTERNAL MODULE: ./node_modules/d3-array/dist/d3-array.mjs
var d3_array = __webpack_require__(5793);
// EXTERNAL MODULE: ./build/src/data/stand-in.js
var stand_in = __webpack_require__(18112);
// EXTERNAL MODULE: ./build/src/gate/pins.js
var gate_pins = __webpack_require__(40229);
// EXTERNAL MODULE: ./build/src/store/recording.js
var recording = __webpack_require__(31668);
;// CONCATENATED MODULE: ./build/src/trend/standing.js
// Where one suite stands now: against its best, against the last release, and template by template.










const SAMPLES = 8;
/** The newest of `entries` holds the suite. `released` is the last release's record. */
async function suiteStanding(entries, { name, settings, best: bestId }, released, trend) {
    const pointIn = ({ points }) => points.find((point) => point.name === name);
    const stretch = entries.slice(Math.max(0, entries.findLastIndex((entry) => pointIn(entry)?.isNewEvaluation)));
    const records = stretch.map(({ record }) => record);
    const newest = records[records.length - 1];
    const referenceOf = async (record) => (0,gate_runs/* pooled */.IE)(await (0,recording/* referenceIn */.h8)(record, name));
    const now = await referenceOf(newest);
    const nameOf = (record) => ({
        commit: record.commit,
        day: entries.find((entry) => entry.record === record).day,
    });
    const since = async (record) => {
        const both = record && (0,pairing/* pairLoosely */.gA)(await referenceOf(record), now, settings)?.experiment;
        return record && both ? { ...nameOf(record), ...(0,standing/* ratesIn */.PO)(both, settings.trials) } : null;
    };
    // A record of format 1 has no project, and does not say which is the best.
    const whole = stretch.filter((entry) => !pointIn(entry)?.isPartial).toReversed();
    const best = newest.project
        ? entries.find(({ record }) => record.id === bestId)?.record
        : (0,d3_array/* least */.YG)(whole, (entry) => pointIn(entry)?.rate)?.record;
    const places = Array.from({ length: SAMPLES }, (_, i) => Math.round((i * (records.length - 1)) / (SAMPLES - 1)));
    const samples = [...new Set(places)].map((place) => records[place]);
    const byTemplate = [];
    for (const record of samples)
        byTemplate.push(templateRates(await referenceOf(record), settings, trend));
    const pins = (0,gate_pins/* pinTrials */.RS)([now], trend.settingsOf(name).pinned ?? []).values();
    return {
        name,
        rate: (0,standing/* ratesIn */.PO)((0,pairing/* joinArms */.aF)([now, now], settings), settings.trials).to,
        runs: now.columns.runStarts?.length ?? 1,
        best: await since(best === newest ? undefined : best),
        release: await since(records.find((record) => record === released)),
        samples: samples.map(nameOf),
        templates: [...byTemplate[byTemplate.length - 1].keys()].map((template) => ({
            name: template,
            rates: byTemplate.map((rates) => rates.get(template) ?? null),
        })),
        pinned: [...pins].map((pin) => (trend.showTemplates ? pin : { ...pin, id: (0,stand_in/* standInFor */.p1)(pin.id) })),
    };
}
/** In the first grouping. */
function templateRates(run, settings, trend) {
    const experiment = (0,pairing/* joinArms */.aF)([run], settings);
    const [scores] = (0,data_sample/* completeSample */.cb)(experiment, settings.trials).scores;
    const [grouping] = experiment.groupings;
    const sums = grouping ? (0,arm_totals/* sumByTemplate */.V)(scores, grouping.ofPrompt) : [];
    return new Map(sums.map(({ template, sum, prompts }) => [nameUnder(trend, grouping.names[template]), sum / prompts]));
}

;// CONCATENATED MODULE: ./build/src/trend/trend.js




/** Beside each record, its points. They take long to work out, and can always be worked out again. */
const FIGURES = 'figures-1.json';
/** `figures` has the files that would save the next call its work, by their paths on the branch. */
async function trendOf(stored, settings) {
    const { confidence, showTemplates, settingsOf, release } = settings;
    const entries = [];
    const records = [];
    const figures = {};
    for (const [i, record] of stored.entries()) {
        const { commit, committed, date } = record;
        const day = (stored[i - 1]?.commit === commit ? date : committed).slice(0, 10);
        const { subject, pullRequest, url, acceptance, isUnchecked, suites } = await record.open();
        const correlations = suites.map(({ name }) => settingsOf(name).correlation ?? schema/* DEFAULTS */.zY.correlation);
        const basis = [stored[i - 1]?.id, confidence, showTemplates, correlations].join();
        let points = savedPoints(await record.read(FIGURES), basis);
        if (!points) {
            points = await pointsOf(record, stored[i - 1], settings);
            figures[(0,store_records/* pathIn */.lW)(record, FIGURES)] = `${JSON.stringify({ basis, points })}\n`;
        }
        entries.push({ record, day, points });
        records.push({ commit, day, date, subject, pullRequest, url, acceptance, isUnchecked, suites: points });
    }
    const { suites, alarms } = await stored[stored.length - 1].open();
    const released = release && recordAt(stored, release);
    const standings = [];
    for (const suite of suites)
        standings.push(await suiteStanding(entries, suite, released, settings));
    return {
        trend: { confidence, alarms, release: release?.name ?? null, standings, total: stored.length, records },
        figures,
    };
}
function savedPoints(text, basis) {
    try {
        const saved = JSON.parse(text ?? '{}');
        return saved.basis === basis ? saved.points : undefined;
    }
    catch {
        return undefined;
    }
}
/** The first record of a release's commit, or else of the last commit before it. Later ones may show the model's drift. */
function recordAt(stored, { commit, date }) {
    const before = stored.findLast(({ committed }) => Date.parse(committed) <= date.getTime());
    return stored.find((record) => record.commit === commit) ?? stored.find((record) => record.commit === before?.commit);
}


/***/ }))

};
;