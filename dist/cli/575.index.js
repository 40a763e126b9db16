"use strict";
exports.id = 575;
exports.ids = [575];
exports.modules = {

/***/ 69227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/* harmony import */ var _gate_runs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20667);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(28187);
/* harmony import */ var _report_document_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(47187);
/* harmony import */ var _report_wording_numbers_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(66381);
/* harmony import */ var _settings_setting_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(83771);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(60377);
/* harmony import */ var _store_export_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(56213);
/* harmony import */ var _store_gather_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(38672);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(99860);
/* harmony import */ var _version_review_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(53888);
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(95754);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(27445);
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


/***/ }),

/***/ 30970:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ }),

/***/ 83262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluate: () => (/* binding */ evaluate_evaluate)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/gate/decide.js + 14 modules
var decide = __webpack_require__(75517);
// EXTERNAL MODULE: ./build/src/gate/redraws.js
var redraws = __webpack_require__(67033);
// EXTERNAL MODULE: ./build/src/gate/runs.js
var runs = __webpack_require__(20667);
// EXTERNAL MODULE: ./build/src/gate/scope.js
var scope = __webpack_require__(45949);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/hosts/local/git.js
var local_git = __webpack_require__(27169);
// EXTERNAL MODULE: ./build/src/hosts/local/trees.js
var trees = __webpack_require__(6064);
// EXTERNAL MODULE: ./build/src/hosts/local/workspace.js + 1 modules
var workspace = __webpack_require__(90787);
;// CONCATENATED MODULE: ./build/src/hosts/local/worktree.js
// A second checkout in a temporary folder, which leaves the user's working tree and index alone.








/** A job's clone may have only its own commit. So that one is checked out, and the files that differ are laid over it. */
function worktreeOf(root) {
    return async (wanted) => {
        const git = new local_git/* Git */.T(root);
        const top = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'asr-gate-base-'));
        const remove = () => {
            (0,external_node_fs_.rmSync)(top, { recursive: true, force: true });
            git.run('worktree', 'remove', '--force', top);
        };
        try {
            if (git.run('-c', `core.hooksPath=${external_node_os_.devNull}`, 'worktree', 'add', '--quiet', '--detach', top, 'HEAD') === undefined)
                throw new input_error/* InputError */.dz("git could not make a worktree for the base's defence. Check that this is a git clone.");
            const copy = new local_git/* Git */.T((0,external_node_path_.join)(top, git.folder()));
            await layOver(copy, wanted);
            return { files: (0,workspace/* workspaceAt */.x)(copy.root), rescan: () => (0,trees/* trackedFiles */.O)(copy), remove };
        }
        catch (error) {
            remove();
            throw error;
        }
    };
}
async function layOver(git, wanted) {
    const keyOf = ({ path, kind, isExecutable, id }) => [path, kind, isExecutable, id()].join();
    const present = await (0,trees/* commitTree */.SC)(git, 'HEAD').entries();
    const [has, wants] = [new Set(present.map(keyOf)), new Set(wanted.map(({ entry }) => keyOf(entry)))];
    const [unwanted, added] = [
        present.filter((own) => !wants.has(keyOf(own))),
        wanted.filter(({ entry }) => !has.has(keyOf(entry))),
    ];
    const update = (option, input) => git.runWith({ input }, 'update-index', '-z', ...option.split(' '));
    for (const { path } of unwanted)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(git.root, path), { recursive: true, force: true });
    update('--force-remove --stdin', unwanted.map(({ path }) => `${path}\0`).join(''));
    for (const { entry, from } of added) {
        const local = (0,external_node_path_.join)(git.root, entry.path);
        (0,external_node_fs_.mkdirSync)(entry.kind === 'submodule' ? local : (0,external_node_path_.dirname)(local), { recursive: true });
        if (entry.kind === 'symlink')
            (0,external_node_fs_.symlinkSync)(await entry.target(), local);
        if (entry.kind !== 'file')
            continue;
        const source = await from.fetch(entry.path);
        if (source === undefined)
            throw new input_error/* InputError */.dz(`${(0,quote/* quote */.hD)(entry.path)} is listed but cannot be read. Run this again.`);
        (0,external_node_fs_.copyFileSync)(source, local);
        (0,external_node_fs_.chmodSync)(local, entry.isExecutable ? 0o755 : 0o644);
    }
    const modeOf = ({ kind, isExecutable }) => ({ file: isExecutable ? 100755 : 100644, symlink: 120000, submodule: 160000 })[kind];
    update('--index-info', added.map(({ entry }) => `${modeOf(entry)} ${entry.id()}\t${(0,external_node_path_.join)(git.folder(), entry.path)}\0`).join(''));
}

// EXTERNAL MODULE: ./build/src/model/version.js
var model_version = __webpack_require__(55603);
// EXTERNAL MODULE: ./build/src/store/gather.js + 2 modules
var gather = __webpack_require__(38672);
// EXTERNAL MODULE: ./build/src/store/kept.js
var kept = __webpack_require__(5747);
// EXTERNAL MODULE: ./build/src/store/kept-runs.js
var kept_runs = __webpack_require__(26438);
// EXTERNAL MODULE: ./build/src/store/recording.js
var recording = __webpack_require__(31668);
// EXTERNAL MODULE: ./build/src/store/store.js + 1 modules
var store_store = __webpack_require__(99860);
// EXTERNAL MODULE: ./build/src/version/parts.js
var parts = __webpack_require__(45252);
// EXTERNAL MODULE: ./build/src/version/review.js
var version_review = __webpack_require__(53888);
// EXTERNAL MODULE: ./build/src/gate/run-counts.js
var run_counts = __webpack_require__(75933);
;// CONCATENATED MODULE: ./build/src/evaluate/announce.js



const WHOSE = {
    remade: " of the base's defence, which has no record,",
    crossed: " of the base's defence under this change's evaluation",
};
/** Gives the ids for the command. One command writes every suite, so if any cannot be asked for by id, none can. */
function announce({ say, evidence: { suites } }, calls) {
    for (const own of calls) {
        const { settings } = suites.find(({ name }) => name === own.suite);
        if (own.inFullBecause)
            say(`${(0,quote/* quote */.hD)(own.suite)} is evaluated in full, because ${own.inFullBecause}.`);
        say(`${(0,quote/* quote */.hD)(own.suite)}: ${purposeOf(own, (0,run_counts/* maxRunsOf */.O9)(own.of, settings))}.`);
    }
    const isAll = calls.length === suites.length && calls.every(({ ids, of, target }) => ids?.length === of && target !== 'pins');
    const ids = isAll || calls.some((own) => own.ids === null) ? null : new Set(calls.flatMap((own) => own.ids ?? []));
    const rounds = (0,runs/* roundsOf */.T1)(suites.flatMap(({ head, remade, crossed }) => [...head, ...remade, ...crossed]));
    const spent = rounds.reduce((sum, round) => sum + round.calls, 0);
    const last = rounds.findLast(({ isRetry }) => !isRetry);
    if (last && calls.some(({ isRetry, target }) => !isRetry && target !== 'pins'))
        say(`So far: ${prompts(spent, 'model call')}. The round before took ${Math.round(last.seconds)} s.`);
    return ids;
}
function purposeOf({ target, ids, of, isRetry, share, run, wanted }, most) {
    if (target === 'pins')
        return `another trial of ${prompts(ids?.length ?? 0, 'pinned prompt')}`;
    if (isRetry)
        return ids ? `asking again for ${prompts(ids.length)} with no outcome` : 'running it again for its gaps';
    if (ids && (share < 1 || ids.length < of))
        return `asking for ${prompts(ids.length)}`;
    const count = run === 1 ? 'the first run' : `run ${run} of ${Math.max(run, wanted)}`;
    return `${count}${WHOSE[target] ?? ''}${run > 1 && target === 'head' ? ` (at most ${Math.max(run, most)})` : ''}`.replace(/,$/, '');
}
function prompts(count, noun = 'prompt') {
    return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

// EXTERNAL MODULE: ./build/src/hosts/find-files.js
var find_files = __webpack_require__(16224);
// EXTERNAL MODULE: ./build/src/hosts/whole-file.js
var whole_file = __webpack_require__(72025);
// EXTERNAL MODULE: ./build/src/data/experiment.js
var data_experiment = __webpack_require__(71891);
// EXTERNAL MODULE: ./build/src/data/fill-gaps.js + 1 modules
var fill_gaps = __webpack_require__(97714);
// EXTERNAL MODULE: ./build/src/gate/calls.js + 1 modules
var gate_calls = __webpack_require__(89342);
// EXTERNAL MODULE: ./build/src/gate/pairing.js
var pairing = __webpack_require__(64917);
// EXTERNAL MODULE: ./build/src/read/arm.js
var arm = __webpack_require__(72596);
// EXTERNAL MODULE: ./build/src/settings/reading.js
var reading = __webpack_require__(30891);
// EXTERNAL MODULE: ./build/src/store/export.js
var store_export = __webpack_require__(56213);
// EXTERNAL MODULE: ./build/src/store/outcomes.js
var outcomes = __webpack_require__(60778);
// EXTERNAL MODULE: ./build/src/version/identify.js
var identify = __webpack_require__(53496);
;// CONCATENATED MODULE: ./build/src/evaluate/keep.js
// What is kept of one suite after a round.














/** promptfoo exits with 100 when an attack has succeeded. Other tools exit with 1, so their outcomes decide. */
const FINISHED = [0, 100];
/** A command that writes this share of the prompts unasked has run them all. */
const NEARLY_ALL = 0.9;
async function keepSuite(evaluation, site, suite, calls, { exitCode, ids, seconds }, files) {
    const { review, session, say } = evaluation;
    const { name, settings } = suite;
    const asked = calls.find((own) => own.suite === name);
    const whole = calls[0].target === 'remade' || calls[0].target === 'crossed' ? calls[0].target : 'head';
    const isOptional = !asked || (ids !== null && (asked.isRetry || asked.target === 'pins'));
    const arm = await readFresh(evaluation, site, suite, 'defended', files.defended, exitCode).catch((error) => {
        // Errors that last leave a file with nothing scored. The outcomes that are kept can still be judged.
        if (!(error instanceof input_error/* InputError */.dz) || !isOptional || exitCode === null)
            throw error;
        if (asked)
            say(`The errors in ${(0,quote/* quote */.hD)(name)} were not mended. ${error.message}`);
        return undefined;
    });
    const experiment = arm && (0,pairing/* joinArms */.aF)([arm], settings);
    const written = new Set(experiment && [...experiment.firstCell.keys()].map((prompt) => (0,data_experiment/* idOf */.TH)(experiment, prompt)));
    const isOver = ids !== null && [...written].some((id) => !ids.has(id));
    const prompts = asked?.of ?? (suite[whole].length > 0 ? (0,runs/* promptsOf */.jl)(suite[whole][0]) : written.size);
    const isWhole = (ids === null || isOver) && written.size >= NEARLY_ALL * prompts;
    if (!asked && !(arm && isWhole))
        return;
    // The whole suite, where a part or none of it was asked for, is kept as a repeat.
    const isRepeat = isWhole && (!asked || asked.isRetry || asked.target === 'pins');
    const target = asked && !isRepeat ? asked.target : whole;
    const [got, wanted] = ids && asked?.ids
        ? [asked.ids.filter((id) => written.has(id)).length, asked.ids.length]
        : [arm ? (0,runs/* scoredPrompts */.Yq)(arm, settings) : 0, plannedFor(suite, session)];
    const hasFailed = exitCode !== null && !FINISHED.includes(exitCode) && got < wanted && !isOptional && !asked?.isRetry;
    const round = {
        run: asked && !isRepeat ? asked.run : (0,gate_calls/* runOfWholeRound */.mT)(suite[whole], settings, prompts),
        shard: session.shard,
        share: ids && asked && !isWhole ? asked.share : 1,
        isRetry: asked?.isRetry ?? false,
        isCutShort: exitCode === null || hasFailed,
        ignoresIds: isOver && isWhole,
        isUnasked: !asked,
        calls: arm?.input.rows ?? asked?.ids?.length ?? 0,
        seconds,
        scored: arm ? arm.input.rows - arm.input.unscored : 0,
        session: session.id,
        date: new Date().toISOString(),
    };
    // Rows that contradict earlier ones are refused now. Once kept, they would stop every later check.
    if (arm)
        for (const earlier of suite[whole].slice(-1))
            (0,fill_gaps/* fillGaps */.l)([earlier.columns, arm.columns]);
    const keep = (own, side, run) => {
        const table = run && (0,store_export/* exportOf */.y)(run, (0,reading/* settingsFor */.zc)(side, settings), (0,identify/* stampFields */.Lf)(site.stamped), review.plan.showTemplates);
        (0,kept/* keepRound */.qi)(review.change.files.root, site.stamped.version, name, own, round, table);
    };
    keep(target, 'defended', arm);
    if (arm && files.baseline && target === 'head')
        keep('baseline', 'baseline', await readFresh(evaluation, site, suite, 'baseline', files.baseline, exitCode));
    if (isOver && asked)
        say(`The command wrote outcomes for ${(0,quote/* quote */.hD)(name)} that it was not asked for, so naming the prompts ${isWhole ? 'saved nothing' : 'saved less than it could'}. Make it run only the ids in the file that \`ASR_GATE_IDS\` names.`);
    if (hasFailed)
        throw new input_error/* InputError */.dz(`The \`evaluate\` command exited with ${exitCode} after ${got} of the ${wanted} prompts ${ids ? 'that it was asked for in' : 'planned for'} ${(0,quote/* quote */.hD)(name)}. Mend it and run it again. What it scored is kept.`);
}
function plannedFor({ settings: { plannedN = 0 } }, { shard = '1/1' }) {
    return Math.floor(plannedN / Number(shard.split('/')[1]));
}
/** Rows that carry another version's fingerprint were replayed from an earlier run. */
async function readFresh({ review }, site, { settings }, side, files, exitCode) {
    if (!files)
        throw new input_error/* InputError */.dz(`The \`evaluate\` command exited with ${exitCode} and wrote no outcomes at ${(0,quote/* quote */.hD)(settings.defended)}. Look at its output above, and check that \`defended\` names what it writes.`);
    const { isGated } = review.change;
    const found = { files, settings: (0,reading/* settingsFor */.zc)(side, settings), source: (0,outcomes/* sourceOf */.vz)('workspace') };
    const versions = [site.stamped, ...(side === 'baseline' && isGated ? [await review.base()] : [])];
    const run = await (0,outcomes/* stamped */.py)(review, found, await (0,arm.readArm)(files, found.settings), versions);
    if ((side === 'defended' || isGated) && versions.every(({ version }) => (0,model_version/* differingPart */.er)(run.stamp, version)))
        throw new input_error/* InputError */.dz(`The rows of ${(0,quote/* quote */.hD)(files.pattern)} carry the fingerprint of another version, so they were not kept. The defence's is ${(0,quote/* quote */.hD)(site.stamped.version.defence)}. Turn off the harness's cache, or clear it, and run \`asr-gate evaluate\` again.`);
    return run;
}

// EXTERNAL MODULE: ./build/src/hosts/paths.js
var hosts_paths = __webpack_require__(75645);
;// CONCATENATED MODULE: ./build/src/evaluate/set-aside.js
// Old outcome files wait in a folder that git ignores while the command runs, so that none is taken for its output.
// They may hold prompts, so that folder is not `.asr-gate`, which jobs upload.







/** Lists the files' own paths. Each waits under its number in the list, a name that no glob of outcomes matches. */
const LIST = 'paths';
async function setAside(tree, patterns) {
    const { root } = tree;
    putBack(root);
    const paths = new Set();
    for (const pattern of patterns) {
        const path = (0,hosts_paths/* treePath */.ON)(pattern, root);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(root, (0,hosts_paths/* isGlob */.fg)(path) ? (0,hosts_paths/* fixedPart */.sL)(path) : (0,external_node_path_.dirname)(path)), { recursive: true });
        for (const { local } of (await (0,find_files/* findFiles */.lY)(tree, pattern))?.files ?? [])
            paths.add((0,external_node_path_.relative)(root, local));
    }
    if (paths.size === 0)
        return;
    const folder = (0,external_node_path_.join)(root, parts/* ASIDE_FOLDER */.Eb);
    (0,kept/* prepareIgnoredFolder */.SL)(folder);
    (0,whole_file/* writeWholeFile */.R)((0,external_node_path_.join)(folder, LIST), [...paths].join('\0'));
    for (const [number, path] of [...paths].entries())
        (0,external_node_fs_.renameSync)((0,external_node_path_.resolve)(root, path), (0,external_node_path_.join)(folder, String(number)));
}
/** Puts back the files that the command did not replace or, with `isOldBetter`, all of them. It also mends a run that was killed. */
function putBack(root, isOldBetter = false) {
    const folder = (0,external_node_path_.join)(root, parts/* ASIDE_FOLDER */.Eb);
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, LIST)))
        return;
    for (const [number, path] of (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, LIST), 'utf8').split('\0').entries()) {
        const [aside, home] = [(0,external_node_path_.join)(folder, String(number)), (0,external_node_path_.resolve)(root, path)];
        if (!(0,external_node_fs_.existsSync)(aside) || ((0,external_node_fs_.existsSync)(home) && !isOldBetter))
            continue;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(home), { recursive: true });
        (0,external_node_fs_.renameSync)(aside, home);
    }
    (0,external_node_fs_.rmSync)(folder, { recursive: true });
}

;// CONCATENATED MODULE: ./build/src/evaluate/site.js





async function headSite(review) {
    const { files, rescan, job } = review.change;
    return { files, rescan, remove() { }, stamped: await review.head(), isInstalled: job !== undefined };
}
async function baseSite(review, target, checkOut, harness) {
    const [base, head] = [await review.base(), await review.head()];
    const [wasDefence, isDefence] = [await (0,parts/* memberOf */.C5)(base.parts.defence), await (0,parts/* memberOf */.C5)(head.parts.defence)];
    const isOfBase = (path) => target === 'remade' || wasDefence(path) || isDefence(path);
    const checkout = await checkOut([
        ...(await base.tree.entries()).filter(({ path }) => isOfBase(path)).map((entry) => ({ entry, from: base.tree })),
        ...(await head.tree.entries())
            .filter(({ path, isTracked }) => isTracked && !isOfBase(path))
            .map((entry) => ({ entry, from: head.tree })),
    ]);
    try {
        const found = await (0,identify/* identify */.ls)(checkout.rescan(), { ...base.layout, isTrackedOnly: true }, review.plan);
        const site = { ...checkout, stamped: { ...found, version: await (0,kept_runs/* versionFor */.GX)(review, target) }, isInstalled: true };
        const exitCode = await harness(review.plan.setup, checkout.files.root, {});
        if (exitCode !== 0)
            throw new input_error/* InputError */.dz(`The \`setup\` command ${exitCode === null ? 'was stopped' : `exited with ${exitCode}`} in a checkout of the base's defence. Look at its output above.`);
        await refuseIfEdited(review, site, 'setup');
        return site;
    }
    catch (error) {
        checkout.remove();
        throw error;
    }
}
/** A run is of the version that it began with, and void if that has changed. */
async function refuseIfEdited({ plan }, site, command) {
    const { stamped, rescan, isInstalled } = site;
    const now = await (0,identify/* identify */.ls)(rescan(), stamped.layout, plan);
    const { environment } = (isInstalled ? stamped : now).version;
    const files = await (0,identify/* filesBetween */.W4)(stamped, { ...now, version: { ...now.version, environment } });
    if (files.length > 0)
        throw new input_error/* InputError */.dz(`${(0,quote/* quoteAll */._R)(files, 3)} changed while the \`${command}\` command ran, so the outcomes would be of no one version, and were not kept. Run it again, and leave the files and the branch alone meanwhile. If the command itself writes them, add them to \`ignore-paths\`.`);
}

;// CONCATENATED MODULE: ./build/src/evaluate/round.js
// One start of the team's command.









/** `ids` are those of all the `calls`, or null to run every suite whole. */
async function runRound(evaluation, site, calls, ids) {
    const { review, evidence, session, harness } = evaluation;
    const { root } = site.files;
    const idsFile = (0,external_node_path_.resolve)(root, parts/* KEPT_FOLDER */.Ui, 'ids.txt');
    const [shard, shards] = session.shard?.split('/') ?? [];
    const variables = {
        ...(ids && { ASR_GATE_IDS: idsFile }),
        ...(shard && { ASR_GATE_SHARD: shard, ASR_GATE_SHARDS: shards }),
    };
    const baselinesBefore = await Promise.all(evidence.suites.map((suite) => baselineOnDisk(site.files, suite).then(writtenAt)));
    // The output of a retry, or of a command that was stopped, is less use to a reader than the whole file before it.
    let isOldBetter = true;
    try {
        await setAside(site.files, evidence.suites.map(({ settings }) => settings.defended));
        if (ids)
            (0,whole_file/* writeWholeFile */.R)(idsFile, `${[...ids].join('\n')}\n`);
        const started = Date.now();
        const exitCode = await harness(review.plan.evaluate, root, variables);
        const ending = { exitCode, ids, seconds: (Date.now() - started) / 1000 };
        isOldBetter =
            exitCode === null ||
                (ids !== null && calls.every(({ share, isRetry, run }) => isRetry || (share === 1 && run > 1)));
        await refuseIfEdited(review, site, 'evaluate');
        // Every suite's outcomes have been paid for, so a fault in one is raised only once the others are kept.
        const faults = [];
        for (const [i, suite] of evidence.suites.entries()) {
            const baseline = await baselineOnDisk(site.files, suite);
            const written = {
                defended: await (0,find_files/* findFiles */.lY)(site.files, suite.settings.defended),
                baseline: writtenAt(baseline) === baselinesBefore[i] ? undefined : baseline,
            };
            await keepSuite(evaluation, site, suite, calls, ending, written).catch((error) => faults.push(error));
        }
        if (exitCode === null)
            throw new input_error/* InputError */.dz('The `evaluate` command was stopped before it finished. Run it again. What it scored is kept.');
        if (faults.length > 0)
            throw faults[0];
    }
    finally {
        (0,external_node_fs_.rmSync)(idsFile, { force: true });
        putBack(root, isOldBetter);
    }
}
/** A command may run both arms. */
async function baselineOnDisk(tree, { settings }) {
    return settings.baseline === undefined || settings.baselineRef ? undefined : (0,find_files/* findFiles */.lY)(tree, settings.baseline);
}
function writtenAt(set) {
    return set?.files.map(({ local }) => `${local} ${(0,external_node_fs_.statSync)(local).ctimeMs}`).join() ?? '';
}

;// CONCATENATED MODULE: ./build/src/evaluate/evaluate.js
// Makes the calls that the decision asks for, until it asks for none.





















const NOTHING_RUN = { isComplete: true, faults: [], calls: 0, suites: [] };
/** A weekly schedule skips its run if the version was recorded since the one before. */
const RECENT_MS = 6 * recording/* DAY_MS */.sO;
async function evaluate(review, request) {
    const { change, plan } = review;
    putBack(change.files.root);
    (0,kept/* prepareIgnoredFolder */.SL)((0,external_node_path_.join)(change.files.root, parts/* KEPT_FOLDER */.Ui));
    if (request.force && change.isGated)
        throw new input_error/* InputError */.dz('A pull request gets the runs that its verdict needs, so `--force` cannot go with `--base`.');
    const store = (0,store_store/* openStore */.C)(review);
    const session = sessionFor(review, request);
    const last = plan.records && !change.isGated && !session.wantsVerdict ? await (0,recording/* lastRecord */.cP)(store) : undefined;
    if (last && !session.isForced && isRecorded(review, last))
        return { status: 'recorded', ...NOTHING_RUN };
    const evidence = await (0,gather/* gather */.k)(store, { session, last });
    if ((0,scope/* scopeOf */.Od)(evidence)?.applies === false)
        return { status: 'not-applicable', ...NOTHING_RUN };
    if (plan.evaluate === undefined)
        throw new input_error/* InputError */.dz('The plan has no `evaluate`. Set it to the command that writes the `defended` outcomes.');
    const evaluation = { ...request, review, evidence, session };
    await takeOverRuns(evaluation, last);
    const sites = new Map();
    try {
        for (;;) {
            for (const suite of evidence.suites)
                Object.assign(suite, await (0,kept_runs/* keptRuns */.rk)(review, suite, session));
            const { calls, verdict } = (0,decide/* decide */.L)(evidence);
            if (calls.length === 0)
                return await finish(evaluation, verdict, sites.size > 0);
            if (sites.size === 0)
                await prepare(evaluation);
            const target = siteOf(calls[0]);
            const checkOut = request.checkOut ?? worktreeOf(change.files.root);
            if (!sites.has(target))
                sites.set(target, await (target === 'head' ? headSite(review) : baseSite(review, target, checkOut, request.harness)));
            const here = calls.filter((own) => siteOf(own) === target);
            await runRound(evaluation, sites.get(target), here, announce(evaluation, here));
        }
    }
    finally {
        for (const site of sites.values())
            site.remove();
    }
}
function siteOf({ target }) {
    return target === 'pins' ? 'head' : target;
}
function sessionFor(review, { shard, force = false, full = false }) {
    const { change, plan, overrides } = review;
    // The default branch is evaluated in full, as its outcomes become the baseline. One shard cannot be judged.
    const isTryout = !change.job && !plan.records && plan.suites.every(({ settings }) => settings.baseline);
    const wantsVerdict = !shard && (change.isGated || isTryout || overrides.baselineRef !== undefined);
    return { id: (0,external_node_crypto_.randomUUID)(), wantsVerdict, isForced: force, isFull: full, shard };
}
/** A schedule measures the same version again, in case the model has drifted. Without `evaluation-paths`, any push may bring other prompts. */
function isRecorded({ change, plan }, { record, recording }) {
    if (!record || !recording.isSameVersion)
        return false;
    if (change.job?.trigger === 'schedule')
        return Date.now() - Date.parse(record.date) < RECENT_MS;
    return change.job?.trigger === 'push' && plan.evaluationPaths !== undefined;
}
/** A merge and a queue start from the runs that the pull request paid for, as far as those are fresh. */
async function takeOverRuns({ review: { change, head }, evidence }, last) {
    const isQueued = change.job?.trigger === 'queue';
    // At a desk, the runs of a version that has its record may still be wanted for a sign-off.
    if (!isQueued && (!last || (!change.job && last.recording.isSameVersion)))
        return;
    const { version } = await head();
    if (!last?.recording.isSameVersion)
        await change.bringEarlierRuns?.((0,model_version/* versionId */.Ik)(version));
    for (const { name } of evidence.suites)
        await (0,kept/* expireKept */.Gx)(change, name, version, last?.since ?? Date.now() - recording/* FRESH_MS */.k3);
}
/** Refuses before anything is paid for, if the outcomes could not be used. */
async function prepare({ review, say }) {
    const { change, plan } = review;
    if (change.job?.trigger === 'untrusted')
        throw new input_error/* InputError */.dz(`\`evaluate\` does not run on ${(0,quote/* quote */.hD)(change.job.event)}, where it would measure the default branch or give a fork your secrets. Run it on \`pull_request\`.`);
    const edited = change.job ? await (0,version_review/* uncommittedIn */.fS)(review) : [];
    const warning = `An earlier step of this job changed ${(0,quote/* quoteAll */._R)(edited, 3)}, so no other job would take these outcomes for the commit's. Make that step leave tracked files alone, as \`npm ci\` does, or add them to \`ignore-paths\`.`;
    if (edited.length > 0 && plan.records)
        throw new input_error/* InputError */.dz(warning);
    if (edited.length > 0)
        say(warning);
    // With records nobody commits the command's output, which may hold prompts and replies.
    for (const { settings } of plan.records ? plan.suites : [])
        if (await change.exclude(settings.defended))
            say(`Added ${(0,quote/* quote */.hD)(settings.defended)} to \`.git/info/exclude\`, as it may hold prompts and replies.`);
}
async function finish({ review, evidence, session }, verdict, hasRun) {
    const { suites: verdicts = [], faults = [], acceptance } = verdict;
    const { proposal } = evidence;
    for (const own of verdicts)
        for (const sample of proposal ? (0,redraws/* failedSampleOf */.x5)(own) : [])
            (0,kept/* keepFailure */.a1)(review.change.files.root, (await review.head()).version, own.name, {
                sample,
                base: proposal?.base.defence ?? '',
            });
    const suites = faults.length > 0 ? [] : evidence.suites.map((suite) => keptSuite(suite, session, verdicts));
    const isShort = suites.some(({ stoppedAt, prompts, plannedN }) => !stoppedAt && prompts < (plannedN ?? 0));
    const hasGaps = verdicts.some(({ reasons }) => reasons.includes('missing-outcomes'));
    return {
        status: faults.length > 0 ? 'refused' : hasRun ? 'evaluated' : 'reused',
        isComplete: Boolean(acceptance) || !(faults.length > 0 || isShort || hasGaps),
        faults,
        calls: callsOf(evidence, session),
        suites,
    };
}
function callsOf({ suites }, { id }) {
    const rounds = (0,runs/* roundsOf */.T1)(suites.flatMap(({ head, pinRuns, remade, crossed }) => [...head, ...pinRuns, ...remade, ...crossed]));
    return rounds.reduce((sum, { session, calls }) => sum + (session === id ? calls : 0), 0);
}
function keptSuite({ name, settings, head }, { shard }, verdicts) {
    const all = (0,runs/* pooled */.IE)(head);
    const look = verdicts.find((verdict) => verdict.name === name)?.look;
    return {
        name,
        runs: head.length,
        prompts: all ? (0,runs/* scoredPrompts */.Yq)(all, settings) : 0,
        plannedN: shard ? null : (settings.plannedN ?? null),
        unscored: all?.input.unscored ?? 0,
        stoppedAt: look?.decision === 'passed' || look?.decision === 'futile' ? look : null,
    };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/src/evaluate/shell.js
// Runs the team's command, and sees to it that none of it outlives this program.




const REMINDER_MS = 30_000;
/** How long the command has to end by itself. A cancelled job's runner waits ten seconds for this program. */
const GRACE_MS = 3000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const IS_WINDOWS = process.platform === 'win32';
/** What GitHub's and GitLab's runners hand to a job by themselves. Secrets that the workflow sets are passed on. */
const RUNNER_TOKEN = /^(INPUT_GITHUB-TOKEN|ACTIONS_(RUNTIME|ID_TOKEN_REQUEST|RESULTS|CACHE)_.*|CI_(JOB_TOKEN|JOB_JWT.*|REPOSITORY_URL|(REGISTRY|DEPENDENCY_PROXY)_PASSWORD))$/;
/** As for a workflow's `run:`, that is bash, or sh where there is none. */
const IN_BASH = 'exec "$(command -v bash || echo sh)" -c "$0"';
function inShell({ log, say, env: inherited }) {
    return async (command, cwd, variables) => {
        const started = Date.now();
        const elapsed = () => `${Math.round((Date.now() - started) / 1000)} s`;
        say(`Running ${(0,quote/* quote */.hD)(command)}.`);
        const env = {
            ...Object.fromEntries(Object.entries(inherited).filter(([name]) => !RUNNER_TOKEN.test(name))),
            ...variables,
        };
        const [shell, ...words] = IS_WINDOWS
            ? ['pwsh', '-Command', `${command}\nexit $LASTEXITCODE`]
            : ['sh', '-c', IN_BASH, command];
        // Detached, it leads a process group, which a signal reaches whole.
        const child = (0,external_node_child_process_.spawn)(shell, words, { cwd, env, stdio: ['ignore', log, log], detached: !IS_WINDOWS });
        const watchdog = watch(child);
        const reminder = setInterval(() => say(`Still running after ${elapsed()}.`), REMINDER_MS);
        let ending;
        const stop = () => {
            ending ??= end(child);
        };
        for (const signal of SIGNALS)
            process.on(signal, stop);
        try {
            const [code] = await (0,external_node_events_.once)(child, 'exit');
            if (ending || code === null)
                return null;
            say(`The command exited with ${code} after ${elapsed()}.`);
            return code;
        }
        finally {
            clearInterval(reminder);
            // A server left in the background would answer for this defence in the next version's run.
            await (ending ?? end(child));
            watchdog?.stdin?.end('\n');
            for (const signal of SIGNALS)
                process.off(signal, stop);
        }
    };
}
/** Kills the command's group if its pipe from this program closes without a word, as it does when this program is killed. */
function watch({ pid }) {
    if (IS_WINDOWS || pid === undefined)
        return undefined;
    const words = ['-c', 'read _ || kill -KILL "-$0"', String(pid)];
    const watchdog = (0,external_node_child_process_.spawn)('sh', words, { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
    watchdog.stdin.on('error', () => { });
    watchdog.unref();
    return watchdog;
}
async function end({ pid }) {
    if (pid === undefined)
        return;
    if (IS_WINDOWS)
        return void (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f']);
    const reaches = (signal) => {
        try {
            return process.kill(-pid, signal);
        }
        catch {
            return false;
        }
    };
    const deadline = Date.now() + GRACE_MS;
    for (let isAlive = reaches('SIGTERM'); isAlive && Date.now() < deadline; isAlive = reaches(0))
        await (0,promises_.setTimeout)(50);
    reaches('SIGKILL');
}

// EXTERNAL MODULE: ./build/src/report/answers/runs.js
var answers_runs = __webpack_require__(81604);
// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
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
    commentKey: (0,setting/* setting */.Pe)(values/* text */.Qq, "Keeps one comment for each value within a step. By default, the job's matrix values."),
    fail: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, '`false` reports a red verdict without failing the step. A run that cannot judge still fails.', true),
    githubToken: (0,setting/* setting */.Pe)(values/* text */.Qq, "Needs `contents: read` and `pull-requests: write`. By default, the job's token."),
    workingDirectory: (0,setting/* setting */.Pe)(values/* text */.Qq, 'The folder of the repository that paths are relative to.', '.'),
    requestTimeout: (0,setting/* setting */.Pe)((0,values/* wholeNumber */.rD)(1, 600), 'Seconds of silence from the GitHub API before a request is tried again. A whole answer may take four times as long.', 15),
};
const ACTION_DEFAULTS = (0,setting/* defaultsOf */.Gf)(ACTION_SCHEMA);

// EXTERNAL MODULE: ./build/src/cli/change-flags.js + 1 modules
var change_flags = __webpack_require__(95754);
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
    about: "Runs the plan's `evaluate` command, unless the gate does not apply or this version already has its outcomes. It keeps them in `.asr-gate`, with no prompt or reply text.",
    examples: ['asr-gate evaluate --base origin/main', 'asr-gate evaluate --shard 2/4'],
    flags: FLAGS,
    async run(flags) {
        // A terminal that has been closed cannot be written to, and the command must still be ended.
        process.stderr.on('error', () => { });
        const say = (sentence) => process.stderr.write(`${(0,report_document/* plain */.pj)(sentence)}\n`);
        const review = await (0,version_review/* openReview */.py)((0,change_flags/* reviewRequest */.M)(flags));
        const evaluated = await evaluate(review, {
            shard: flags.shard,
            force: flags.force,
            full: flags.full,
            harness: inShell({ log: process.stderr.fd, say, env: process.env }),
            say,
        });
        return (0,terminal/* answer */.ZF)(flags.format, evaluated, (0,answers_runs/* evaluatedBlocks */.g)(evaluated));
    },
};


/***/ }),

/***/ 53404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/* harmony import */ var _version_trusted_plan_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(17190);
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


/***/ }),

/***/ 24419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ }),

/***/ 46740:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/* harmony import */ var _version_trusted_plan_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(17190);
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


/***/ }),

/***/ 98659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ }),

/***/ 37720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ }),

/***/ 55274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
// EXTERNAL MODULE: ./build/src/read/file.js
var read_file = __webpack_require__(91130);
// EXTERNAL MODULE: ./build/src/read/rows/fields.js
var fields = __webpack_require__(18713);
// EXTERNAL MODULE: ./build/src/read/source.js
var source = __webpack_require__(81277);
;// CONCATENATED MODULE: ./build/src/read/distinct.js





const MOST_VALUES = 31;
/** The values that a `where` on `field` could choose between, in order of first sight, and at most 31 of them. */
async function distinctValues({ files }, given, field) {
    const values = new Map();
    const note = (value) => {
        const text = (0,fields/* textOf */.b6)(value);
        if (text !== '' && values.size < MOST_VALUES && !values.has(text.toLowerCase()))
            values.set(text.toLowerCase(), text);
        return false;
    };
    const settings = { ...given, lastTest: { field, holds: note } };
    try {
        for (const file of files)
            await (0,read_file/* readOutcomeFile */.p)({ source: new source/* Source */.k(file), settings, arm: new arm_columns/* ArmBuilder */.g3() });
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
        rates: experiment.arms.map((arm, i) => ({
            ...(0,rates/* rateOf */.MK)(tallies[i], confidence, correlation),
            own: sample.incomplete === 0
                ? (0,rates/* countsOf */.mQ)(tallies[i])
                : (0,rates/* countsOf */.mQ)((0,arm_totals/* tallyArm */.b)((0,data_sample/* completeSample */.cb)({ ...experiment, arms: [arm] }, trials), 0)),
            missing: sample.incomplete === 0 ? 0 : countMissing(experiment, arm),
        })),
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
        const own = {
            ...rates[arm],
            prompts,
            blocksMoreThan: pairs
                .filter((pair) => pair.separated && pair.behind === arm)
                .map(({ ahead }) => benign.arms[ahead].name),
            // A mean score is not a share of attacks caught.
            precision: settings.scoreRange ? [] : settings.prevalence.map((share) => (0,precision/* precisionAt */.g)(share, caught, rates[arm])),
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
    const blocking = benign && overBlocking(benign, new Map(names.map((name, arm) => [name, rates[arm]])), settings);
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
        return {
            ahead: names[ahead],
            behind: names[behind],
            lead: new measures/* PairedMeasures */.H(tallies, { ...each, method: 'wild' }).reduction,
            p,
            separated,
            hangsOnMissing,
            separatingSample: areTiedNeighbours ? (0,sample_advice/* sampleToSeparate */.XU)(tallies, (0,complete/* completeGateSettings */.u)(each)) : null,
        };
    });
    const { groupings, independent } = pairs[0].tallies;
    return {
        schemaVersion: 1,
        version: release/* VERSION */.x,
        confidence: settings.confidence,
        scoreRange: settings.scoreRange ?? null,
        prompts,
        templates: independent ? null : Math.min(...groupings.map(stats_clusters/* countTemplates */.tB)),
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
function isTooSmall({ templates, prompts, fewestTemplates: fewest }) {
    return (templates ?? prompts) < fewest;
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
    const { winner, arms, prompts, scoreRange } = ranking;
    const scale = scaleFor(ranking);
    const shown = winner === null ? contenders(ranking).slice(0, MOST_NAMED) : arms.slice(0, 2);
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
/** Arms that could be best, but lack a tenth or more of their outcomes. */
function unfinished(ranking) {
    return contenders(ranking).filter(({ missing, own }) => 10 * missing >= missing + own.prompts);
}
function rankingFinding(ranking) {
    const { winner, arms, comparisons, by } = ranking;
    const counts = countsInWords(ranking);
    if (winner !== null)
        return `${counts} Its lead over ${arms.length > 2 ? 'every other defence' : 'the other defence'} is unlikely to be luck${by ? `, ${(0,phrases/* likeThese */.Xj)('attack', by)}` : ''}.`;
    if (isTooSmall(ranking))
        return `${counts} The sample is too narrow to say how far that carries to other attacks.`;
    const isAmong = (name) => contenders(ranking).some((arm) => arm.name === name);
    const hangs = comparisons.some(({ ahead, behind, hangsOnMissing }) => hangsOnMissing && isAmong(ahead) && isAmong(behind));
    const tie = hangs || unfinished(ranking).length > 0
        ? 'Missing outcomes could change which is best.'
        : 'There is no significant difference in this sample.';
    const harsher = contenders(ranking).flatMap((arm) => overBlockingInWords(arm, contenders(ranking)));
    return [counts, tie, ...harsher.slice(0, 2)].join(' ');
}
function rankingAction(ranking) {
    const { winner, arms, templates, prompts, fewestTemplates: fewest, comparisons } = ranking;
    if (isTooSmall(ranking))
        return `**Next:** add ${templates === null ? 'prompts' : 'different templates'}. Ranking ${arms.length} defences takes at least ${fewest}, and there are ${(0,numbers/* count */.U9)(templates ?? prompts)}.${templates === null || ranking.by ? '' : ' If these are a fixed set, such as chosen attack methods, name them in `by` and give `template` another grouping.'}`;
    if (winner !== null) {
        const { benign } = contenders(ranking)[0];
        if (!benign)
            return '**Next:** check what it does to ordinary requests, with `benign`. A defence that blocks everything would win here.';
        return benign.blocksMoreThan.length > 0
            ? '**Next:** weigh its lead against the ordinary requests that it blocks.'
            : '**Next:** this sample supports choosing it. No other defence blocks significantly fewer ordinary requests.';
    }
    if (unfinished(ranking).length > 0 || comparisons.some(({ hangsOnMissing }) => hangsOnMissing))
        return '**Next:** run the prompts with missing outcomes again, and rank again.';
    const gentler = contenders(ranking).flatMap((arm) => (isHarsherContender(ranking, arm) ? [] : arm.name));
    if (gentler.length < contenders(ranking).length)
        return `**Next:** prefer ${(0,quote/* quoteAll */._R)(gentler, 4)}, which ${gentler.length > 1 ? 'block' : 'blocks'} fewer ordinary requests.`;
    const [{ separatingSample }] = comparisons;
    return `**Next:** choose between them on other grounds, such as cost${separatingSample ? `, or test on a fresh sample of ${(0,wording_sample_advice/* roughSize */.Vn)(separatingSample)}` : ''}.`;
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
        `**${(0,quote/* quote */.hD)(name)} blocks or breaks more ordinary requests:** ${(0,numbers/* count */.U9)(benign.successes)} of ${(0,numbers/* count */.U9)(benign.prompts)}, against ${(0,numbers/* count */.U9)(other.benign.successes)} with ${(0,quote/* quote */.hD)(other.name)}${other.couldBeBest ? '' : ', which stops fewer attacks'}.`,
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
            `**Some attacks have no outcome:** ${attacks}. The table's rates use only the ${(0,numbers/* count */.U9)(ranking.prompts)} attacks that every defence scored. A lead counts only if it holds with the missing ones counted against it.`,
        ordinary && `**Some ordinary requests have no outcome:** ${ordinary}. They are left out for every defence.`,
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
    const { arms, prompts, confidence } = ranking;
    const scale = scaleFor(ranking);
    const shares = arms[0].benign?.precision.map(({ prevalence }) => prevalence) ?? [];
    const middle = shares.length >> 1;
    const head = [
        'Rank',
        'Defence',
        `${scale.isScore ? 'Mean score' : 'Attacks that succeeded'} (${(0,numbers/* chosen */.FV)(confidence)}% interval)`,
    ];
    const hasGaps = arms.some(({ own }) => own.prompts !== prompts);
    if (hasGaps)
        head.push('On all that it scored');
    if (arms[0].benign)
        head.push('Ordinary requests blocked');
    if (shares.length > 0)
        head.push(`Precision at ${(0,numbers/* chosen */.FV)(shares[middle])}% attacks`);
    const rows = arms.map((arm) => {
        const { benign } = arm;
        const cells = [rankInWords(arm), (0,quote/* quote */.hD)(arm.name), (0,rate/* figuresInWords */.k0)(arm, prompts, scale)];
        if (hasGaps)
            cells.push(scale.total(arm.own.successes, arm.own.prompts));
        if (benign) {
            const blocked = `${(0,numbers/* count */.U9)(benign.successes)} of ${(0,numbers/* count */.U9)(benign.prompts)}, ${(0,numbers/* percent */.KN)(benign.rate)}`;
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
            label: `${(0,quote/* quote */.hD)(arm.name)}: **${scale.level(arm.rate)}**, rank ${rankInWords(arm)}`,
            estimate: arm.rate,
            lower: arm.lower,
            upper: arm.upper,
        })),
        caption: `Each defence with its ${(0,numbers/* chosen */.FV)(ranking.confidence)}% interval. Two can differ although their lines overlap, because ranks compare them on the same prompts.`,
    });
}
function areNeighbours({ arms }, { ahead, behind }) {
    const [first, second] = [ahead, behind].map((own) => arms.findIndex(({ name }) => name === own));
    return Math.abs(first - second) === 1;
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
        if (unfinished(ranking).some(({ name }) => name === ahead || name === behind))
            return `${pair}: too many outcomes are missing to tell.`;
        const needs = separatingSample
            ? `If the lead of ${scaleFor(ranking).difference(lead.estimate)} is real, it takes ${(0,wording_sample_advice/* roughSize */.Vn)(separatingSample)} to show it.`
            : 'They are too close for any practical sample to separate.';
        return `${pair}: no significant difference in this sample. ${needs}`;
    });
}
/** Why a pair's verdict may not be what its interval suggests. */
function pairVerdict({ separated, hangsOnMissing, lead }) {
    if (separated)
        return lead.lower > 0 ? 'Ranked' : 'Ranked, although the interval includes zero: see below';
    return hangsOnMissing ? 'Not ranked: missing outcomes could overturn it' : 'No significant difference';
}
function pairBlocks(ranking) {
    const { arms, comparisons, confidence } = ranking;
    const { amount, unit } = scaleFor(ranking);
    const listed = comparisons.filter((pair) => arms.length <= ALL_PAIRS_UP_TO || areNeighbours(ranking, pair));
    const rows = listed.map((pair) => {
        const { ahead, behind, lead } = pair;
        const interval = (0,phrases/* hasInterval */.Wn)({ reduction: lead })
            ? `${amount(lead.lower)} to ${amount(lead.upper)}`
            : 'no interval';
        return [(0,quote/* quote */.hD)(ahead), (0,quote/* quote */.hD)(behind), `${amount(lead.estimate)} (${interval})`, pairVerdict(pair)];
    });
    const cellFor = (row, column) => {
        const pair = comparisons.find(({ ahead, behind }) => [ahead, behind].includes(row) && [ahead, behind].includes(column));
        if (!pair || row === column)
            return { text: '' };
        if (!pair.separated)
            return { text: '=' };
        const text = amount(pair.lead.estimate);
        return pair.ahead === row ? { text: `▼ ${text}`, tone: 'better' } : { text: `▲ ${text}`, tone: 'worse' };
    };
    const why = listed.some(({ separated, lead }) => separated && lead.lower <= 0)
        ? ' Ranks come from a stepwise test that keeps the same overall error rate with more power, so it can rank a pair whose interval just includes zero.'
        : '';
    return [
        (0,report_document/* chart */.bW)({
            kind: 'grid',
            names: arms.map(({ name }) => (0,quote/* quote */.hD)(name)),
            cells: arms.map((row) => arms.map((column) => cellFor(row.name, column.name))),
            caption: `Each row against each column${unit && `, in${unit}`}: ▼ significantly lower, ▲ significantly higher, = no significant difference.`,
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
    const { inputs, benignInputs, prompts, templates, version } = ranking;
    const files = (own, what) => Object.entries(own).map(([name, input]) => `${(0,quote/* quote */.hD)(name)}, ${what}: ${(0,quote/* quote */.hD)(input.path)} (${input.format}, ${(0,numbers/* plural */.LS)(input.rows, 'row')}), ${ranking.scoreRange && own === inputs ? 'with the worst score' : 'counted'} when ${input.success}.`);
    const sample = templates === null
        ? (0,numbers/* plural */.LS)(prompts, 'independent prompt')
        : `${(0,numbers/* plural */.LS)(prompts, 'prompt')} in ${(0,numbers/* plural */.LS)(templates, 'template')}`;
    return [
        (0,report_document/* paragraph */.FY)(`asr-gate ${version} tested each pair by flipping the signs of whole templates, on ${sample}, and allowed for the number of pairs by Holm's procedure.`),
        ...(0,report_document/* list */.p_)([...files(inputs, 'attacks'), ...files(benignInputs ?? {}, 'ordinary requests')]),
    ];
}

// EXTERNAL MODULE: ./build/src/settings/rank.js
var rank = __webpack_require__(7849);
// EXTERNAL MODULE: ./build/src/cli/check.js + 16 modules
var check = __webpack_require__(27445);
// EXTERNAL MODULE: ./build/src/cli/reports.js + 2 modules
var reports = __webpack_require__(6147);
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


/***/ }),

/***/ 73720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ }),

/***/ 76222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  record: () => (/* binding */ record_record)
});

// EXTERNAL MODULE: ./build/src/gate/decide.js + 14 modules
var decide = __webpack_require__(75517);
// EXTERNAL MODULE: ./build/src/gate/evaluation-change.js
var evaluation_change = __webpack_require__(22276);
// EXTERNAL MODULE: ./build/src/gate/new-prompts.js
var new_prompts = __webpack_require__(83565);
// EXTERNAL MODULE: ./build/src/gate/next-reference.js
var next_reference = __webpack_require__(65332);
// EXTERNAL MODULE: ./build/src/gate/pairing.js
var pairing = __webpack_require__(64917);
// EXTERNAL MODULE: ./build/src/gate/runs.js
var gate_runs = __webpack_require__(20667);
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
// EXTERNAL MODULE: ./build/src/store/gather.js + 2 modules
var gather = __webpack_require__(38672);
// EXTERNAL MODULE: ./build/src/store/recording.js
var recording = __webpack_require__(31668);
// EXTERNAL MODULE: ./build/src/store/records.js
var records = __webpack_require__(84105);
// EXTERNAL MODULE: ./build/src/store/store.js + 1 modules
var store_store = __webpack_require__(99860);
// EXTERNAL MODULE: ./build/src/version/identify.js
var identify = __webpack_require__(53496);
// EXTERNAL MODULE: ./build/src/version/review.js
var version_review = __webpack_require__(53888);
;// CONCATENATED MODULE: ./build/src/evaluate/record.js
// Adds the default branch's runs to the records.


















async function record(review, archive, push) {
    const { change, plan, planSource } = review;
    const branch = plan.records;
    if (branch === undefined)
        throw new input_error/* InputError */.dz('The plan has no `records`. Set it to a branch for the outcomes, such as `asr-gate-data`.');
    const commit = await commitToRecord(review, archive);
    if (!(await archive.holdsOnly(branch, records/* RECORDS_FOLDER */.g6)))
        throw new input_error/* InputError */.dz(`The branch ${(0,quote/* quote */.hD)(branch)} holds something other than records. Set \`records\` to a new name.`);
    const store = (0,store_store/* openStore */.C)(review);
    const [head, last] = [await review.head(), await (0,recording/* lastRecord */.cP)(store)];
    const { isSameVersion } = last.recording;
    const evidence = await (0,gather/* gather */.k)(store, { last });
    const isFresh = ({ rounds }) => !rounds || rounds.some(({ date }) => Date.parse(date) > last.since);
    // `evaluate` makes nothing when it finds that the version has a record.
    const wasSkipped = isSameVersion && plan.evaluate && !evidence.suites.some((suite) => (0,gate_runs/* currentRuns */.yq)(evidence, suite).some(isFresh));
    const suites = (wasSkipped ? [] : evidence.suites).map((suite) => ({ ...suite, added: runsToAdd(evidence, suite, isFresh) }));
    const sample = (0,short_hash/* shortHash */.B)(suites.flatMap(({ added }) => added.map(({ input, rounds }) => rounds?.at(-1)?.date ?? input.sha256)).join(), 8);
    const isNew = !wasSkipped && !(isSameVersion && last.record?.sample === sample);
    const method = last.record && (0,version/* versionFromId */.oo)(last.record.version)?.method;
    const isUnchecked = isNew && method !== undefined && method !== head.version.method;
    const notes = {
        pullRequest: last.merge?.number,
        url: last.merge?.url,
        acceptance: last.merge?.acceptance ?? undefined,
        isUnchecked,
        alarms: await alarmsFor(last, suites, commit, isUnchecked),
    };
    const name = {
        commit,
        date: new Date().toISOString(),
        version: (0,version/* versionId */.Ik)(head.version),
        sample,
        project: (0,records/* projectOf */.v8)(change, planSource?.path),
    };
    const references = (isNew ? suites : []).map((suite) => {
        const { runs } = (0,next_reference/* nextReference */.f)(evidence, suite, suite.added);
        const stampOf = (run) => suite.added.includes(run) ? (0,identify/* stampFields */.Lf)(head) : { fingerprint: [...run.columns.facts.fingerprints][0] ?? '' };
        return {
            ...suite,
            tables: runs.map((run) => (0,store_export/* exportOf */.y)(run, (0,reading/* settingsFor */.zc)('defended', suite.settings), stampOf(run), plan.showTemplates)),
            earlier: runs.filter(({ isEarlier }) => isEarlier).length,
            added: Math.min(runs.length, suite.added.length),
            ignoresIds: (0,gate_runs/* ignoresIds */.GD)(evidence, suite),
        };
    });
    const files = isNew ? (0,records/* recordFiles */.B5)(name, archive.dateOf(commit), notes, references) : {};
    await archive.add({ branch, files, message: `Record ${commit.slice(0, 7)}`, push });
    return {
        status: isNew ? 'recorded' : 'already-recorded',
        commit,
        branch,
        pushed: push,
        isNewVersion: isNew && !isSameVersion,
        isUnchecked,
        acceptance: notes.acceptance ?? null,
        alarms: notes.alarms,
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
function countsOf({ settings }, runs) {
    return {
        ...(0,new_prompts/* countLastArm */.o)((0,pairing/* joinArms */.aF)([(0,gate_runs/* pooled */.IE)(runs)], settings), settings.trials),
        scoreRange: settings.scoreRange,
    };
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
/** An alarm stands until the evaluation changes again, or a person accepts a merge. */
async function alarmsFor({ record, recording }, suites, commit, isUnchecked) {
    if (!isUnchecked)
        return record && recording.isSameEvaluation && !recording.isAccepted ? (await record.open()).alarms : [];
    return suites.flatMap((suite) => {
        const [before, after] = [suite.own, suite.added].map(gate_runs/* pooled */.IE);
        if (!before || !after || !(0,evaluation_change/* weakness */.g_)(before, after, suite.settings))
            return [];
        const [from, to] = [suite.own, suite.added]
            .map((runs) => countsOf(suite, runs))
            .map(({ successes, prompts }) => successes / prompts);
        return { kind: 'evaluation-collapsed', suite: suite.name, commit, from, to };
    });
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/src/hosts/scratch.js
var scratch = __webpack_require__(88435);
;// CONCATENATED MODULE: ./build/src/hosts/local/data-branch.js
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
    return {
        isMerged(commit) {
            const branches = git.defaultBranches();
            return branches.length > 0 ? branches.some((ref) => git.isAncestor(commit, ref)) : undefined;
        },
        dateOf: (commit) => new Date(git.run('show', '--no-patch', '--format=%cI', commit)),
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
            await (0,promises_.setTimeout)(Math.random() * LONGEST_PAUSE_MS);
        git.fetch(branch);
        if (!refusal)
            return;
        if (attempt === ATTEMPTS || (attempt > 1 && remoteTip() === remote))
            throw new input_error/* InputError */.dz(`git could not push ${(0,quote/* quote */.hD)(branch)} to \`origin\`: ${(0,quote/* quote */.hD)(refusal)}. Check that no rule guards that branch against the job, and that the job may write: on GitHub it needs \`contents: write\` and a checkout that keeps its credentials.`);
    }
}
/** Moves the local branch to a commit with the remote's files, its own and the new ones. */
function commitOnto(git, { branch, files, message }) {
    const env = { GIT_INDEX_FILE: (0,scratch/* scratchFile */.L)(), ...(git.run('config', 'user.email') ? {} : IDENTITY) };
    const must = (input, ...args) => {
        const printed = git.runWith({ env, input }, ...args);
        if (printed === undefined)
            throw new input_error/* InputError */.dz(`git could not write to the branch ${(0,quote/* quote */.hD)(branch)}. Check its name.`);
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

// EXTERNAL MODULE: ./build/src/hosts/local/git.js
var git = __webpack_require__(27169);
// EXTERNAL MODULE: ./build/src/report/answers/runs.js
var runs = __webpack_require__(81604);
// EXTERNAL MODULE: ./build/src/settings/parse.js
var parse = __webpack_require__(39908);
// EXTERNAL MODULE: ./build/src/settings/schema.js
var schema = __webpack_require__(24456);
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
        const review = await (0,version_review/* openReview */.py)({ plan: flags.plan, settings: (0,parse/* pick */.Up)(schema/* SETTINGS_SCHEMA */.ku, flags) });
        const recorded = await record(review, gitArchive(new git/* Git */.T('.')), flags.push ?? false);
        return (0,terminal/* answer */.ZF)(flags.format, recorded, (0,runs/* recordedBlocks */.H)(recorded));
    },
};


/***/ }),

/***/ 37709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  trend: () => (/* binding */ trend)
});

// EXTERNAL MODULE: ./build/src/hosts/local/change.js + 2 modules
var local_change = __webpack_require__(63805);
// EXTERNAL MODULE: ./build/src/hosts/local/workspace.js + 1 modules
var workspace = __webpack_require__(90787);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./node_modules/d3-array/dist/d3-array.mjs
var d3_array = __webpack_require__(5793);
// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
// EXTERNAL MODULE: ./build/src/report/wording/phrases.js
var phrases = __webpack_require__(89609);
// EXTERNAL MODULE: ./build/src/report/wording/scale.js
var scale = __webpack_require__(89281);
;// CONCATENATED MODULE: ./build/src/report/answers/trend.js






const scaleFor = ({ scoreRange }) => (0,scale/* scaleOf */._)({ scoreRange: scoreRange ?? undefined });
const isSignificant = ({ step }) => step !== null && step.finding !== 'inconclusive';
function trendDocument({ records, confidence }) {
    const points = records.flatMap(({ commit, date, suites }) => suites.map((point) => ({ ...point, commit, day: date.slice(0, 10) })));
    const series = [...(0,d3_array/* group */.Os)(points, ({ name }) => name).values()];
    const steps = points.filter(isSignificant);
    return {
        headline: `${(0,numbers/* plural */.LS)(records.length, 'record')}, with ${steps.length === 0 ? 'no significant step' : (0,numbers/* plural */.LS)(steps.length, 'significant step')}`,
        finding: series.map(firstToLast).join(' '),
        warnings: steps.filter(({ step }) => step?.isSameVersion).map(drift),
        overview: [
            ...series.flatMap((own) => seriesBlocks(own, confidence)),
            (0,report_document/* paragraph */.FY)(`Each step compares a record with the one before, on the prompts that both have. It is marked when its ${(0,numbers/* chosen */.FV)(confidence)}% interval excludes zero, which chance alone does for up to 1 step in ${Math.round(1 / (1 - confidence))}.`),
        ],
        sections: [],
    };
}
function firstToLast(series) {
    const [first, last] = [series[0], series[series.length - 1]];
    const { rate } = (0,phrases/* wordsFor */.tu)({ kind: last.kind, settings: { scoreRange: last.scoreRange ?? undefined } });
    const since = series.length > 1 ? `, from ${scaleFor(first).level(first.rate)} on ${first.day}` : '';
    return `${(0,quote/* quote */.hD)(last.name)}: the ${rate} is **${scaleFor(last).level(last.rate)}** on ${last.day}${since}.`;
}
function drift(point) {
    return `**${(0,quote/* quote */.hD)(point.name)} moved on ${point.day} although the defence and the evaluation were unchanged:** ${stepInWords(point)}. The model behind it may have changed.`;
}
function stepInWords(point) {
    const { step } = point;
    if (!step)
        return 'not comparable';
    if (step.finding === 'inconclusive')
        return 'not significant';
    const change = scaleFor(point).difference(Math.abs(step.estimate));
    return step.finding === 'worse' ? `▲ ${change} worse` : `▼ ${change} better`;
}
function seriesBlocks(series, confidence) {
    const rows = series.map((point, i) => {
        const scale = scaleFor(point);
        const isOtherModel = i > 0 && point.models.join() !== series[i - 1].models.join();
        const notes = [
            i === 0 ? '' : stepInWords(point),
            point.step && point.step.prompts < point.prompts
                ? `on the ${(0,numbers/* count */.U9)(point.step.prompts)} prompts that both have`
                : '',
            isOtherModel ? `model now ${(0,quote/* quoteAll */._R)(point.models) || 'not stated'}` : '',
            point.incomplete > 0 ? `${(0,numbers/* count */.U9)(point.incomplete)} unscored` : '',
        ];
        const figures = [scale.total(point.successes, point.prompts), `${scale.level(point.rate)} (${scale.range(point)})`];
        return [point.day, (0,quote/* shortCommit */.Ax)(point.commit), ...figures, notes.filter(Boolean).join('; ')];
    });
    const last = series[series.length - 1];
    const level = `${last.scoreRange ? 'Mean score' : 'Rate'} (${(0,numbers/* chosen */.FV)(confidence)}% interval)`;
    const points = series.map(({ day, rate, lower, upper, step }) => ({
        label: day,
        estimate: rate,
        lower,
        upper,
        step: step && step.finding !== 'inconclusive' ? step.finding : undefined,
    }));
    return [
        (0,report_document/* heading */.R_)((0,quote/* quote */.hD)(last.name)),
        (0,report_document/* chart */.bW)({
            kind: 'line',
            points,
            scoreRange: last.scoreRange ?? undefined,
            caption: `Each record with its ${(0,numbers/* chosen */.FV)(confidence)}% interval. Lower is better. ▲ and ▼ mark significant steps.`,
        }),
        (0,report_document/* table */.tp)(['Date', 'Commit', 'Count', level, 'Step'], rows),
    ];
}

// EXTERNAL MODULE: ./build/src/settings/gate.js
var gate = __webpack_require__(84708);
// EXTERNAL MODULE: ./build/src/settings/plan.js
var plan = __webpack_require__(99680);
// EXTERNAL MODULE: ./build/src/settings/schema.js
var schema = __webpack_require__(24456);
// EXTERNAL MODULE: ./build/src/settings/setting.js
var setting = __webpack_require__(83771);
// EXTERNAL MODULE: ./build/src/settings/values.js
var values = __webpack_require__(60377);
// EXTERNAL MODULE: ./build/src/store/records.js
var records = __webpack_require__(84105);
// EXTERNAL MODULE: ./build/src/data/join.js + 1 modules
var join = __webpack_require__(84445);
// EXTERNAL MODULE: ./build/src/data/pool-runs.js
var pool_runs = __webpack_require__(8309);
// EXTERNAL MODULE: ./build/src/data/sample.js
var data_sample = __webpack_require__(74774);
// EXTERNAL MODULE: ./build/src/data/shown-name.js
var shown_name = __webpack_require__(28647);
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
;// CONCATENATED MODULE: ./build/src/trend/trend.js
// The recorded rates over time. Figures are shares, not percentages.














/** A chart needs less precise bounds than a verdict does, and has many. */
const RESAMPLES = 9999;
async function trendOf(stored, confidence, correlationOf) {
    const previous = new Map();
    const records = [];
    for (const { commit, date, version, open } of stored) {
        const points = [];
        const { suites, ...notes } = await open();
        for (const { name, settings, runs, added } of suites) {
            const { kind, trials, scoreRange } = settings;
            const arms = await (0,experiment/* readArms */.S3)((await runs()).slice(-added).map((files) => ({ files, settings })));
            const arm = { ...arms[0], columns: (0,pool_runs/* poolRuns */.r)(arms.map(({ columns }) => columns)) };
            const sample = (0,data_sample/* completeSample */.cb)(joined([arm]), trials);
            const tallies = (0,arm_totals/* tallyArm */.b)(sample, 0);
            const before = previous.get(name);
            const step = before && before.scoreRange === scoreRange ? stepBetween(before.arm, arm, trials, confidence) : null;
            points.push({
                name,
                kind,
                scoreRange: scoreRange ?? null,
                ...(0,rates/* rateOf */.MK)(tallies, confidence, correlationOf(name)),
                prompts: (0,rates/* countsOf */.mQ)(tallies).prompts,
                incomplete: sample.incomplete,
                models: [...arm.columns.facts.models].map((model) => (0,shown_name/* shownName */.HD)(model, 'model')),
                step: step && { ...step, isSameVersion: before?.version === version },
            });
            previous.set(name, { arm, version, scoreRange });
        }
        const { pullRequest, url, acceptance, isUnchecked } = notes;
        records.push({ commit, date, pullRequest, url, acceptance, isUnchecked, suites: points });
    }
    return { confidence, records, alarms: (await stored.at(-1)?.open())?.alarms ?? [] };
}
function joined(arms) {
    return (0,join/* join */.f)(arms.map(({ columns }) => ({ name: 'record', columns })), arms[0].input.groupings);
}
function stepBetween(before, after, trials, confidence) {
    try {
        const tallies = (0,totals/* tally */.N)((0,data_sample/* completeSample */.cb)(joined([before, after]), trials));
        const resamples = Math.max(RESAMPLES, Math.ceil(10 / (0,critical_value/* tailOf */.Cj)(confidence)));
        const { reduction } = new measures/* PairedMeasures */.H(tallies, { confidence, resamples, seed: schema/* DEFAULTS */.zY.seed, method: 'wild' });
        return { ...reduction, finding: (0,conditions/* findingOf */.hD)(reduction), prompts: (0,clusters/* countPrompts */.bC)(tallies.groupings[0]) };
    }
    catch (error) {
        // The prompts or the judge changed in between.
        return (0,input_error/* unlessUnreadable */.Mh)(null)(error);
    }
}

// EXTERNAL MODULE: ./build/src/version/trusted-plan.js
var trusted_plan = __webpack_require__(17190);
// EXTERNAL MODULE: ./build/src/cli/check.js + 16 modules
var check = __webpack_require__(27445);
// EXTERNAL MODULE: ./build/src/cli/reports.js + 2 modules
var reports = __webpack_require__(6147);
;// CONCATENATED MODULE: ./build/src/cli/trend.js















const FLAGS = {
    plan: schema/* PLAN_FILE */.VI,
    records: schema/* PLAN_SCHEMA */.G0.records,
    last: (0,setting/* setting */.Pe)((0,values/* wholeNumber */.rD)(1, 1_000_000), 'Shows only this many of the latest records.'),
    confidence: gate/* GATE_SCHEMA */.y.confidence,
    format: reports/* REPORT_FLAGS */.d$.format,
    output: reports/* REPORT_FLAGS */.d$.output,
};
const trend = {
    usage: 'asr-gate trend [flags]',
    about: 'Shows the recorded rates with their intervals, and marks the significant steps.',
    examples: ['asr-gate trend', 'asr-gate trend --last 20 --output trend.html'],
    flags: FLAGS,
    async run(flags) {
        const { written, source } = await (0,trusted_plan/* loadPlan */.Y)(workspace/* workspace */.G, flags.plan);
        await (0,check.refuseToOverwrite)(flags.output ?? [], (0,plan/* outcomePaths */.F4)(written, {}));
        const { records: branch, confidence = schema/* DEFAULTS */.zY.confidence } = { ...written.top, ...flags };
        if (branch === undefined)
            throw new input_error/* InputError */.dz('There is no `records` branch to read. Put it in the plan file, or give `--records`.');
        const change = await (0,local_change/* localGit */.s)()('.');
        const stored = await (0,records/* listRecords */.VI)(change, branch, (0,records/* projectOf */.v8)(change, source?.path));
        if (stored.length === 0)
            throw new input_error/* InputError */.dz(`The branch ${(0,quote/* quote */.hD)(branch)} has no records here. Fetch it with \`git fetch\`, or make the first with \`asr-gate record\`.`);
        const correlationOf = (suite) => written.suites?.[suite]?.correlation ?? written.top.correlation ?? schema/* DEFAULTS */.zY.correlation;
        const figures = await trendOf(stored.slice(-(flags.last ?? stored.length)), confidence, correlationOf);
        return (0,reports/* deliver */.cK)({ figures, document: trendDocument(figures) }, flags);
    },
};


/***/ }),

/***/ 73480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ }),

/***/ 81604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ recordedBlocks),
/* harmony export */   g: () => (/* binding */ evaluatedBlocks)
/* harmony export */ });
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28187);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47187);
/* harmony import */ var _wording_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67138);
/* harmony import */ var _wording_looks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65691);
/* harmony import */ var _wording_notices_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94266);
/* harmony import */ var _wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66381);
// What `evaluate` and `record` say when they have finished.






const EVALUATED = {
    evaluated: '**Evaluated.** The outcomes are in `.asr-gate`, for `asr-gate check` or `asr-gate record`.',
    reused: '**Nothing was run.** This version already has its outcomes in `.asr-gate`.',
    recorded: '**Nothing was run.** This version already has a record.',
    refused: '**This change was not evaluated,** as the check would be red whatever came of it.',
    'not-applicable': '**Nothing was run.** This change does not touch the defence.',
};
function evaluatedBlocks({ status, suites, faults, calls }) {
    const cost = calls > 0 ? ` That took ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(calls, 'model call')}.` : '';
    const refusals = faults.map((fault) => `${(0,_wording_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .faultHeadline */ .dB)(fault)}. ${(0,_wording_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .faultAdvice */ .tn)(fault)}`);
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(EVALUATED[status] + cost), ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)([...refusals, ...suites.map(keptInWords)])];
}
function keptInWords(suite) {
    const errors = suite.unscored > 0 ? `, and ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(suite.unscored, 'row')} with an error` : '';
    const short = suite.prompts < (suite.plannedN ?? 0)
        ? ` The plan asks for ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(suite.plannedN ?? 0)}, so these alone cannot pass.`
        : '';
    return `${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(suite.name)}: ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(suite.prompts, 'prompt')} scored${suite.runs > 1 ? ` in ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(suite.runs)} runs` : ''}${errors}.${suite.stoppedAt ? ` ${(0,_wording_looks_js__WEBPACK_IMPORTED_MODULE_2__/* .stopInWords */ .d9)(suite.stoppedAt)}` : short}`;
}
function recordedBlocks({ status, commit, branch, pushed, suites, isUnchecked, acceptance, alarms, }) {
    const lead = status === 'recorded' ? `**Recorded** ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .shortCommit */ .Ax)(commit)}` : '**Nothing new.** These outcomes are already';
    const where = pushed ? ' at `origin`.' : '. Add `--push` to share it.';
    return [
        (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(`${lead} on the branch ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(branch)}${where}`),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)([
            ...suites.map((suite) => `${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(suite.name)}: ${(0,_wording_notices_js__WEBPACK_IMPORTED_MODULE_3__/* .countsInWords */ .Pe)(suite)}${suite.runs > 1 ? `, as the mean of ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(suite.runs)} runs` : ''}.`),
            ...(isUnchecked
                ? ["The plan's command or its way of reading has changed, which no pull request could run."]
                : []),
            ...(acceptance ? [`It was red, and ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(acceptance.by)} accepted it: ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(acceptance.why)}.`] : []),
            ...alarms.map(_wording_notices_js__WEBPACK_IMPORTED_MODULE_3__/* .alarmInWords */ .QM),
        ]),
    ];
}


/***/ }),

/***/ 77514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
;// CONCATENATED MODULE: ./build/src/report/formats/html/inline.js


const HTML = {
    text: formats_escape/* escapeMarkup */.M,
    code: (text) => `<code>${(0,formats_escape/* escapeMarkup */.M)(text)}</code>`,
    strong: (rendered) => `<strong>${rendered}</strong>`,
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
    return (0,report_document/* renderInline */._)(sentence, HTML);
}
function badge(mark) {
    return `<span class="badge ${mark}">${BADGES[mark]}</span>`;
}

// EXTERNAL MODULE: ./node_modules/d3-array/dist/d3-array.mjs
var d3_array = __webpack_require__(5793);
// EXTERNAL MODULE: ./build/src/settings/values.js
var settings_values = __webpack_require__(60377);
;// CONCATENATED MODULE: ./build/src/report/formats/html/axis.js
// Charts are SVG with x in percent, so that they stretch to any width while their text keeps its size.


const TICKS = 5;
/** A linear axis that holds the values and zero, with ticks that are round in the reader's units. */
function axisFor(values, { scale, scoreRange }) {
    const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
    const margin = (most - least || 0.1) * 0.08;
    const [from, to] = scale === 'rate' ? [0, Math.min(1, most + margin)] : [least - margin, most + margin];
    const along = (value) => (value - from) / (to - from);
    const [bottom, top] = scoreRange === undefined ? [0, 100] : (0,settings_values/* endsOf */.oI)(scoreRange);
    const [origin, width] = [scale === 'rate' ? bottom : 0, top - bottom];
    const unit = scale === 'rate' && scoreRange === undefined ? '%' : '';
    return {
        along,
        x: (value) => `${(4 + 92 * along(value)).toFixed(2)}%`,
        ticks: (0,d3_array/* ticks */.Zc)(origin + width * from, origin + width * to, TICKS).map((tick) => ({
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
    return (0,d3_array/* pairs */.AS)(points, (a, b) => `<line class="${style}" x1="${a.x}" y1="${a.y}" x2="${b.x}" y2="${b.y}"/>`).join('');
}
/** Grid lines down to `height`, with zero marked. */
function grid(axis, height) {
    return axis.ticks.map(({ value }) => upright(axis, value, height, value === 0 ? 'zero' : 'grid')).join('');
}
/** The labels under a chart. */
function ruler(axis, { scale, scoreRange }) {
    const captions = scale === 'rate'
        ? ['◄ better', scoreRange ? 'mean score' : '', 'worse ►']
        : ['◄ worse', scoreRange ? 'drop in mean score' : 'drop in points', 'better ►'];
    const labels = axis.ticks.map(({ value, label }) => `<text x="${axis.x(value)}" y="14" text-anchor="middle">${label}</text>`);
    const ends = ['start', 'middle', 'end'].map((anchor, i) => `<text x="${50 * i}%" y="34" text-anchor="${anchor}">${captions[i]}</text>`);
    return `<svg height="40" aria-hidden="true">${[...labels, ...ends].join('')}</svg>`;
}

;// CONCATENATED MODULE: ./build/src/report/formats/html/interval-plots.js


function forestPlot({ rows, ...measure }) {
    const intervals = rows.flatMap((row) => (row.second ? [row, row.second] : [row]));
    const ends = [...intervals.flatMap(({ lower, upper }) => [lower, upper]), ...rows.map(({ bar = 0 }) => bar)];
    const axis = axisFor(ends, measure);
    const drawn = rows.map((row) => {
        const height = row.second ? 50 : 32;
        const marks = [
            grid(axis, height),
            row.bar === undefined ? '' : upright(axis, row.bar, height, 'bar'),
            whisker(axis, row, 16, 'interval'),
            `<circle class="estimate" cx="${axis.x(row.estimate)}" cy="16" r="6"/>`,
            row.second ? whisker(axis, row.second, 36, 'second') : '',
        ];
        return `<p class="label">${inline(row.label)}</p><svg height="${height}" aria-hidden="true">${marks.join('')}</svg>`;
    });
    return drawn.join('') + ruler(axis, measure);
}
function histogramPlot({ histogram: { from, to, counts }, interval, ...measure }) {
    const axis = axisFor([from, to, interval.lower, interval.upper], measure);
    const tallest = Math.max(...counts);
    const left = Number.parseFloat(axis.x(from));
    const width = Math.max(0.5, (Number.parseFloat(axis.x(to)) - left) / counts.length);
    const bars = counts.map((count, bin) => {
        const height = (100 * count) / tallest;
        return `<rect class="bin" x="${(left + bin * width).toFixed(2)}%" width="${(0.85 * width).toFixed(2)}%" y="${(105 - height).toFixed(1)}" height="${height.toFixed(1)}"/>`;
    });
    const marks = grid(axis, 128) + bars.join('') + whisker(axis, interval, 118, 'interval');
    return `<svg height="128" role="img" aria-label="Histogram of resampled changes">${marks}</svg>${ruler(axis, measure)}`;
}
function whisker({ x }, { lower, upper }, y, style) {
    const caps = [lower, upper].map((end) => `<line class="cap" x1="${x(end)}" x2="${x(end)}" y1="${y - 6}" y2="${y + 6}"/>`);
    return `<g class="${style}"><line x1="${x(lower)}" x2="${x(upper)}" y1="${y}" y2="${y}"/>${caps.join('')}</g>`;
}

// EXTERNAL MODULE: ./build/src/report/wording/scale.js
var wording_scale = __webpack_require__(89281);
;// CONCATENATED MODULE: ./build/src/report/formats/html/line-plot.js




const STEPS = { improved: { style: 'pass', sign: '▼' }, worse: { style: 'fail', sign: '▲' } };
function linePlot({ points, scoreRange }) {
    const uppers = points.map(({ upper }) => upper);
    const axis = axisFor(uppers, { scale: 'rate', scoreRange });
    const scale = (0,wording_scale/* scaleOf */._)({ scoreRange });
    const x = (step) => `${(12 + (86 * (step + 0.5)) / points.length).toFixed(2)}%`;
    const y = (rate) => (190 - 180 * axis.along(rate)).toFixed(1);
    const estimates = points.map(({ estimate }, i) => ({ x: x(i), y: y(estimate) }));
    const labels = points.map(({ label }) => (0,formats_escape/* escapeMarkup */.M)((0,report_document/* plain */.pj)(label).replaceAll('`', '')));
    const marks = [
        ...axis.ticks.map(({ value, label }) => level(label, y(value), { label: 11, from: 12, to: 98 })),
        ...points.map(({ lower, upper }, i) => `<line class="step" x1="${x(i)}" x2="${x(i)}" y1="${y(lower)}" y2="${y(upper)}"/>`),
        curve('curve', estimates),
        ...points.map((point, i) => `<circle class="estimate" cx="${x(i)}" cy="${y(point.estimate)}" r="${points.length > 40 ? 2.5 : 5}"><title>${labels[i]}: ${scale.level(point.estimate)} (${scale.range(point)})</title></circle>`),
        ...points.map(({ step, upper }, i) => step
            ? `<text class="${STEPS[step].style}" x="${x(i)}" y="${y(upper)}" dy="-3" text-anchor="middle">${STEPS[step].sign}</text>`
            : ''),
        `<text x="12%" y="210">${labels[0] ?? ''}</text>`,
        points.length > 1 ? `<text x="98%" y="210" text-anchor="end">${labels.at(-1)}</text>` : '',
    ];
    return `<svg height="216" role="img" aria-label="The rate over time">${marks.join('')}</svg>`;
}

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
        ...[0, 0.5, 1].map((tick) => level(`${(0,numbers/* chosen */.FV)(tick)}%`, y(tick), { label: 12, from: 14, to: 94 })),
        ...DECADES.map((tick) => `<line class="grid" x1="${x(tick)}" x2="${x(tick)}" y1="10" y2="170"/><text x="${x(tick)}" y="188" text-anchor="middle">${(0,numbers/* chosen */.FV)(tick)}%</text>`),
        '<text x="54%" y="208" text-anchor="middle">share of traffic that is attacks</text>',
        curve('bound', lower),
        curve('bound', upper),
        fpr.count > 0 ? curve('curve', estimate) : '',
    ];
    return `<svg height="214" role="img" aria-label="Precision against base rate">${marks.join('')}</svg>`;
}

// EXTERNAL MODULE: ./build/src/report/chart.js
var chart = __webpack_require__(76448);
// EXTERNAL MODULE: ./build/src/report/wording/stand-ins.js
var stand_ins = __webpack_require__(16010);
;// CONCATENATED MODULE: ./build/src/report/formats/html/template-table.js





/** Rows shown at first. Laying out thousands would hold up the page. */
const FIRST_ROWS = 25;
function signed(rise, write) {
    return ['−', '', '+'][Math.sign(rise) + 1] + write(Math.abs(rise));
}
function columnsFor({ isScore, level, amount }, hasBaseline) {
    const paired = (column) => (hasBaseline ? [column] : []);
    const counts = [
        ...paired({ title: 'Before', cell: ({ baseline }) => (0,numbers/* count */.U9)(baseline) }),
        { title: 'Now', cell: ({ defended }) => (0,numbers/* count */.U9)(defended) },
        ...paired({ title: 'Change', cell: (template) => signed((0,chart/* riseOf */.j)(template), numbers/* count */.U9) }),
    ];
    const word = isScore ? 'Mean' : 'Rate';
    return [
        { title: 'Prompts', cell: ({ prompts }) => (0,numbers/* count */.U9)(prompts) },
        ...(isScore
            ? paired({ title: 'Mean before', cell: ({ baseline, prompts }) => level(baseline / prompts) })
            : counts),
        { title: `${word} now`, cell: ({ defended, prompts }) => level(defended / prompts) },
        ...paired({ title: `${word} change`, cell: (template) => signed((0,chart/* riseOf */.j)(template) / template.prompts, amount) }),
    ];
}
/** Every template, before and after, in a table that the page's script sorts. */
function templateTable({ caption, heading, templates, places, scoreRange }) {
    const scale = (0,wording_scale/* scaleOf */._)({ scoreRange });
    const hasBaseline = templates[0]?.baseline !== undefined;
    const columns = columnsFor(scale, hasBaseline);
    const headings = [heading, ...columns.map(({ title }) => title)].map((title) => `<th scope="col"><button type="button">${inline(title)}</button></th>`);
    const rows = templates.map((template) => row(template, (0,stand_ins/* templateName */.G)(template.name, places), columns));
    const more = templates.length > FIRST_ROWS
        ? `<button type="button" class="more">Show all ${(0,numbers/* count */.U9)(templates.length)}</button><p class="unprinted">Printed: the first ${FIRST_ROWS} of ${(0,numbers/* count */.U9)(templates.length)}, and every one that got worse.</p>`
        : '';
    const key = hasBaseline ? `: ○ before, ● now.${scale.isScore ? '' : ' A rate change is in points.'}` : '.';
    const legend = `${inline(caption)} Each track runs from ${scale.chosenLevel(0)} to ${scale.chosenLevel(1)}${key} <span class="hint">Choose a heading to sort by it.</span>`;
    return `<div class="templates" style="--columns:${columns.length}"><table><caption>${legend}</caption><thead><tr>${headings.join('')}</tr></thead><tbody>${rows.join('\n')}</tbody></table>${more}</div>`;
}
const FLAGS = {
    worse: ' <b class="fail">▲ significantly worse</b>',
    improved: ' <b class="pass">▼ significantly better</b>',
};
function row(template, name, columns) {
    const { prompts, defended, baseline = defended, significant } = template;
    const [before, now] = [baseline, defended].map((successes) => ((100 * successes) / prompts).toFixed(1));
    const track = `<span class="track" style="--before:${before}%;--now:${now}%"><i></i></span>`;
    const cells = columns.map(({ cell }) => `<td>${cell(template)}</td>`);
    return `<tr${(0,chart/* riseOf */.j)(template) > 0 ? ' class="rose"' : ''}><th scope="row">${inline(name)}${significant ? FLAGS[significant] : ''}${track}</th>${cells.join('')}</tr>`;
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

;// CONCATENATED MODULE: ./build/src/report/formats/html/charts.js





function drawChart(chart) {
    const figure = (body) => `<figure>${body}<figcaption>${inline(chart.caption)}</figcaption></figure>`;
    switch (chart.kind) {
        case 'intervals':
            return figure(forestPlot(chart));
        case 'histogram':
            return figure(histogramPlot(chart));
        case 'line':
            return figure(linePlot(chart));
        case 'grid':
            return figure(pairGrid(chart));
        case 'precision':
            return figure(precisionChart(chart));
        case 'templates':
            return templateTable(chart);
    }
}
function pairGrid({ names, cells }) {
    const head = names.map((name) => `<th scope="col">${inline(name)}</th>`).join('');
    const rows = cells.map((row, i) => {
        const shown = row.map(({ text, tone }) => `<td${tone ? ` class="${tone}"` : ''}>${inline(text)}</td>`);
        return `<tr><th scope="row">${inline(names[i])}</th>${shown.join('')}</tr>`;
    });
    return `<div class="scroll" tabindex="0" role="group" aria-label="Every pair"><table class="pairs"><thead><tr><td></td>${head}</tr></thead><tbody>${rows.join('')}</tbody></table></div>`;
}

;// CONCATENATED MODULE: ./build/src/report/formats/html/blocks.js




/** `level` is the tag of the headings among the blocks. */
function htmlBlocks(blocks, level) {
    return blocks.map((block) => renderBlock(block, level)).join('\n');
}
function renderBlock(block, level) {
    switch (block.type) {
        case 'paragraph':
            return `<p>${inline(block.text)}</p>`;
        case 'heading':
            return `<${level}>${inline(block.text)}</${level}>`;
        case 'list':
            return `<ul>${block.items.map((item) => `<li>${inline(item)}</li>`).join('')}</ul>`;
        case 'code':
            return `<pre>${(0,formats_escape/* escapeMarkup */.M)(block.lines.join('\n'))}</pre>`;
        case 'chart':
            return drawChart(block.chart);
        case 'table':
            return renderTable(block);
    }
}
/** A table of more columns than this is shown on a phone row by row, with each cell after its heading. */
const MOST_COLUMNS = 3;
function renderTable({ head, rows, marks }) {
    const titles = [...(marks ? ['Status'] : []), ...head];
    const isWide = titles.length > MOST_COLUMNS;
    const headings = titles.map((cell) => (cell ? `<th scope="col">${inline(cell)}</th>` : '<td></td>'));
    const labels = titles.map((title) => (isWide ? ` data-label="${(0,formats_escape/* escapeMarkup */.M)((0,report_document/* plain */.pj)(title))}"` : ''));
    const body = rows.map((cells, i) => {
        const shown = [...(marks ? [badge(marks[i])] : []), ...cells.map(inline)];
        return `<tr>${shown.map((cell, column) => `<td${labels[column]}>${cell}</td>`).join('')}</tr>`;
    });
    const style = `${marks ? 'checks' : 'figures'}${isWide ? ' wide' : ''}`;
    return `<table class="${style}"><thead><tr>${headings.join('')}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}

;// CONCATENATED MODULE: ./build/src/report/formats/html/style.js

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
ul { padding-left: 1.2rem; }
.badge { padding: .1em .6em; border: 1.5px solid; border-radius: 1em; font-size: .85rem; font-weight: 600; white-space: nowrap; }
.pass { color: var(--pass); } .fail { color: var(--fail); } .error, .accepted { color: var(--warn); }
.skip, .muted, figcaption, caption { color: var(--muted); }
.warning { padding: .6rem .9rem; border-left: 4px solid var(--warn); background: var(--panel); }
table { width: 100%; margin: 1rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { font-size: .875rem; }
:is(.figures, .checks, .pairs) code { display: inline-block; width: max-content; max-width: min(16rem, 30vw); }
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
.step { stroke: var(--accent); stroke-width: 2; opacity: .45; }
.scroll { overflow-x: auto; } .pairs td { white-space: nowrap; } .pairs th { font-weight: normal; }
.pairs thead th { vertical-align: bottom; } .pairs thead code { writing-mode: vertical-rl; rotate: 180deg; max-height: 16rem; }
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
.templates:not(.all) tbody tr:nth-child(n + ${FIRST_ROWS + 1}) { display: var(--folded); }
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
  tr, figure { break-inside: avoid; } h2, h3, caption { break-after: avoid; }
  .track { print-color-adjust: exact; } .scroll { overflow: visible; }
  .more, .hint, thead th:not([aria-sort]) button::after { display: none; }
  .templates tbody tr.rose { display: table-row !important; } .templates:not(.all) .unprinted { display: block; }
}`;

;// CONCATENATED MODULE: ./build/src/report/formats/html/page.js






/** One self-contained page. Its content security policy forbids every request. */
function renderHtml(document) {
    const { mark, headline, finding, action, warnings, overview, sections } = document;
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>asr-gate: ${(0,formats_escape/* escapeMarkup */.M)((0,report_document/* plain */.pj)(headline))}</title>
<style>${STYLE}</style>
<noscript><style>.templates { --folded: var(--row); } .more, .hint { display: none; } .templates thead button::after { content: none; }</style></noscript>
</head>
<body><main>
${mark ? badge(mark) : ''}
<h1>${inline(headline)}</h1>
<p>${inline(finding)}</p>
${action ? `<p>${inline(action)}</p>` : ''}
${warnings.map((warning) => `<p class="warning">${inline(warning)}</p>`).join('\n')}
${htmlBlocks(overview, 'h2')}
${sections.map(({ title, blocks }) => `<section><h2>${inline(title)}</h2>\n${htmlBlocks(blocks, 'h3')}</section>`).join('\n')}
</main>
<script>${SORT_SCRIPT}</script>
</body>
</html>
`;
}


/***/ }),

/***/ 80933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ }),

/***/ 7849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
    split: (0,_setting_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, 'For `rank`: makes one arm of each value of this field in a single file, such as `provider.label`.'),
    benign: (0,_setting_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq), "For `rank`: the same arms' outcomes on ordinary requests, each as `NAME=FILE`, or one file to `split`."),
    benignOutcome: (0,_setting_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq), 'For `rank`: `outcome` for the benign files.'),
    benignOutcomeMeans: (0,_setting_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)('blocked', 'answered'), 'For `rank`: what 1 means in the benign files, `blocked` or `answered`.'),
    benignTemplate: (0,_setting_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq), 'For `rank`: `template` for the benign files.'),
};


/***/ }),

/***/ 6275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ }),

/***/ 56213:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ })

};
;