"use strict";
exports.id = 602;
exports.ids = [602];
exports.modules = {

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

/***/ 13060:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/src/data/copies.js
var copies = __webpack_require__(9249);
// EXTERNAL MODULE: ./build/src/data/sample.js
var data_sample = __webpack_require__(74774);
// EXTERNAL MODULE: ./build/src/hosts/find-files.js
var find_files = __webpack_require__(16224);
// EXTERNAL MODULE: ./build/src/hosts/local/git.js
var local_git = __webpack_require__(27169);
// EXTERNAL MODULE: ./build/src/hosts/local/trees.js
var trees = __webpack_require__(6064);
// EXTERNAL MODULE: ./build/src/hosts/local/workspace.js + 1 modules
var workspace = __webpack_require__(90787);
// EXTERNAL MODULE: ./build/src/hosts/paths.js
var hosts_paths = __webpack_require__(75645);
// EXTERNAL MODULE: ./build/src/hosts/whole-file.js
var whole_file = __webpack_require__(72025);
// EXTERNAL MODULE: ./build/src/measure/arm-totals.js
var arm_totals = __webpack_require__(77414);
// EXTERNAL MODULE: ./build/src/measure/rates.js + 1 modules
var rates = __webpack_require__(66919);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/model/release.js
var release = __webpack_require__(70142);
// EXTERNAL MODULE: ./build/src/planner/basis.js
var planner_basis = __webpack_require__(98248);
// EXTERNAL MODULE: ./build/src/planner/power.js + 5 modules
var power = __webpack_require__(42765);
// EXTERNAL MODULE: ./build/src/planner/questions.js
var questions = __webpack_require__(19691);
// EXTERNAL MODULE: ./build/src/rules/margin.js
var margin = __webpack_require__(29895);
// EXTERNAL MODULE: ./build/src/rules/table.js + 5 modules
var table = __webpack_require__(92514);
// EXTERNAL MODULE: ./build/src/stats/sample-size.js
var sample_size = __webpack_require__(28457);
// EXTERNAL MODULE: ./build/src/report/wording/sample-advice.js
var sample_advice = __webpack_require__(65838);
// EXTERNAL MODULE: ./build/src/report/wording/scale.js
var scale = __webpack_require__(89281);
;// CONCATENATED MODULE: ./build/src/report/answers/suite-size.js








/** A sentence for each of `margin` and `max-rate` that the suite would often fail. The experiment's first arm is read. */
function suiteSizeWarnings(experiment, settings) {
    const basis = (0,planner_basis/* basisOf */.g)({ ...experiment, arms: [experiment.arms[0]] }, settings.trials);
    const [{ source, templates }] = basis.groupings;
    const warnings = [];
    const paired = {
        ...(0,questions/* pairedGoals */.Q1)([source], 0, (0,margin/* withMarginFor */.IM)(settings, source.rate, experiment.prompts))[0],
        templates: templates ?? 0,
    };
    if (table/* RULES */.y[settings.require].needsBaseline && (0,power/* barOf */.Rb)(paired.settings) < 0) {
        const remedies = (0,sample_advice/* remediesInWords */.zM)((0,questions/* remediesFor */.gb)(paired, basis.repeats, sample_size/* TARGET_POWER */.sG));
        if (remedies)
            warnings.push(`If its outcomes vary from run to run, an unchanged system passes \`${settings.require}\` on this suite only ${(0,sample_advice/* chanceInWords */.hb)((0,power/* powerOf */.f)(paired))} of the time. Add prompts, or ${remedies}.`);
    }
    const { maxRate } = settings;
    if (maxRate !== undefined) {
        const { level, chosenLevel } = (0,scale/* scaleOf */._)(settings);
        // A rate that is over the ceiling today is sized for the best that a defence could do.
        const isUnder = source.rate < maxRate;
        const population = source.defended(isUnder ? 0 : source.rate);
        const needed = (0,questions/* templatesNeeded */.$l)({ population, settings }, sample_size/* TARGET_POWER */.sG);
        if (needed !== null && needed > paired.templates)
            warnings.push(`Showing that it is under ${chosenLevel(maxRate)} takes ${(0,sample_advice/* roughSize */.Vn)((0,questions/* sizeOf */.$d)(population, needed))} ${isUnder ? `at today's ${level(source.rate)}` : 'even for a perfect defence'}. Add templates, or raise \`max-rate\`.`);
    }
    return warnings;
}

// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
// EXTERNAL MODULE: ./build/src/settings/parse.js
var parse = __webpack_require__(39908);
// EXTERNAL MODULE: ./build/src/settings/plan.js
var plan = __webpack_require__(99680);
// EXTERNAL MODULE: ./build/src/settings/schema.js
var settings_schema = __webpack_require__(24456);
// EXTERNAL MODULE: ./build/src/settings/setting.js
var setting = __webpack_require__(83771);
// EXTERNAL MODULE: ./build/src/settings/values.js
var values = __webpack_require__(60377);
// EXTERNAL MODULE: ./build/src/version/parts.js
var version_parts = __webpack_require__(45252);
// EXTERNAL MODULE: ./build/src/version/trusted-plan.js
var trusted_plan = __webpack_require__(17190);
// EXTERNAL MODULE: ./build/src/cli/files.js
var files = __webpack_require__(24419);
// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(49342);
;// CONCATENATED MODULE: ./build/src/cli/workflow.js
// The workflows that `init` writes.


const CHECKOUT = '      - uses: actions/checkout@v7\n';
const READ_ONLY_CHECKOUT = `${CHECKOUT}        with: { persist-credentials: false }\n`;
const DOWNLOAD = `      - uses: actions/download-artifact@v8
        with: { pattern: asr-gate-outcomes*, path: ${version_parts/* KEPT_FOLDER */.Ui}, merge-multiple: true }
`;
/** Text as a YAML value on one line. */
function scalar(text) {
    return text.includes('\n') ? JSON.stringify(text) : (0,dist/* stringify */.As)(text, { lineWidth: 0 }).trimEnd();
}
function refOf({ defaultBranch }) {
    return `'refs/heads/${defaultBranch.replaceAll("'", "''")}'`;
}
/** Each file's text by its path. */
function workflowFiles(choices) {
    return { [version_parts/* WORKFLOW */.Ep]: workflowText(choices), [version_parts/* REVIEW_WORKFLOW */.Fl]: reviewWorkflowText(choices) };
}
function workflowText(choices) {
    const { evaluate, records, defaultBranch } = choices;
    const recording = `  push:
    branches:
      - ${scalar(defaultBranch)}
  workflow_dispatch: # records the default branch, if a merge did not
`;
    const schedule = "  schedule:\n    - cron: '17 3 * * 1' # weekly, to show whether a hosted model drifts\n";
    return `name: asr-gate
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
${records ? recording : ''}${records && evaluate ? schedule : ''}permissions: {}
# A second run waits for the first, and then reuses its outcomes.
concurrency: asr-gate-\${{ github.event.pull_request.number || github.ref }}
jobs:
${[evaluate ? evaluateJob(choices) : [], checkJob(choices), records ? recordJob(choices) : []].flat().join('\n')}`;
}
function evaluateJob(choices) {
    const { action, setup, records } = choices;
    const key = 'asr-gate-${{ github.event.pull_request.number || github.sha }}-';
    const cache = `          path: ${version_parts/* KEPT_FOLDER */.Ui}\n          key: ${key}\${{ github.run_id }}-\${{ github.run_attempt }}`;
    // A run by hand on another branch would be a fresh sample that no comment remembers.
    const when = `    if: github.event_name != 'workflow_dispatch' || github.ref == ${refOf(choices)}\n`;
    const install = setup
        ? `      - run: ${scalar(setup)} # the plan's \`setup\`\n      # Give the next step its secrets with \`env:\`.`
        : '      # Install what your evaluation needs here, and give the next step its secrets with `env:`.';
    return `  evaluate: # holds the model's secrets, and cannot write
${records ? when : ''}    runs-on: ubuntu-latest
    timeout-minutes: 180
    permissions: { contents: read, pull-requests: read, actions: read }
    steps:
${READ_ONLY_CHECKOUT}      - uses: actions/cache/restore@v6
        with:
${cache}
          restore-keys: ${key}
${install}
      - uses: ${scalar(action)}
        with: { command: evaluate }
      - uses: actions/cache/save@v6
        if: always()
        with:
${cache}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: asr-gate-outcomes
          path: ${version_parts/* KEPT_FOLDER */.Ui}
          include-hidden-files: true
          overwrite: true
          retention-days: 30
`;
}
function checkJob(choices) {
    const { action, evaluate, records } = choices;
    const when = records ? ` && (github.event_name == 'pull_request' || github.ref != ${refOf(choices)})` : '';
    return `  asr-gate: # the check to require; if it were skipped, that would count as a pass
${evaluate ? '    needs: evaluate\n' : ''}    if: always()${when}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions: { contents: read, pull-requests: write }
    steps:
${READ_ONLY_CHECKOUT}${evaluate ? DOWNLOAD : ''}      - uses: ${scalar(action)}
`;
}
function recordJob(choices) {
    const { action, evaluate } = choices;
    return `  record: # keeps the default branch's outcomes as the next baseline, and has open pull requests checked again
${evaluate ? '    needs: evaluate\n' : ''}    if: github.event_name != 'pull_request' && github.ref == ${refOf(choices)}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions: { contents: write, pull-requests: read, actions: write }
    steps:
${CHECKOUT}${evaluate ? DOWNLOAD : ''}      - uses: ${scalar(action)}
        with: { command: record }
`;
}
/**
 * GitHub keeps a check for each event, and requires them all. A review's own green would leave the pull request's red in
 * place, so a review starts that run again instead. In the gate's workflow, its skipped check would count as a pass.
 */
function reviewWorkflowText({ action }) {
    return `name: asr-gate review
on:
  pull_request_review:
    types: [submitted, edited, dismissed]
permissions: {}
jobs:
  recheck: # runs the check again when a red verdict is accepted, or that is taken back
    if: contains(github.event.review.body, '/asr-gate accept') || contains(github.event.changes.body.from, '/asr-gate accept')
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions: { contents: read, actions: write }
    steps:
${action.startsWith('./') ? READ_ONLY_CHECKOUT : ''}      - uses: ${scalar(action)}
        with: { command: recheck }
`;
}

;// CONCATENATED MODULE: ./build/src/cli/init.js






























const FLAGS = {
    action: (0,setting/* setting */.Pe)(values/* text */.Qq, `Where the Action is hosted, as \`owner/repo@ref\`. Without it, the Action is copied to \`${version_parts/* ACTION_COPY */.zD}\`.`),
    update: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, 'Replaces the copy of the Action with this version, and leaves the plan alone. With `--force`, also writes the workflow again.'),
    force: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, 'Overwrites the files if they exist.'),
    ...settings_schema/* SETTINGS_SCHEMA */.ku,
};
const RECORDS = 'asr-gate-data';
const LABELS = { refactor: 'no-regression', 'narrow-fix': 'targeted-fix' };
/** The share of the suite that the plan asks for. The rest may time out, and then counts against the change. */
const PLANNED_SHARE = 0.95;
const init = {
    usage: 'asr-gate init --defended <file> [--evaluate <command>] [flags]',
    about: 'Writes a plan file and a workflow, with a copy of the Action. Run it at the root of your repository. Any setting given goes into the plan.',
    examples: [
        "asr-gate init --evaluate 'make evals' --defended results.json --defence-paths src/filter --evaluation-paths evals",
        'asr-gate init --defended evals/outcomes.csv --defence-paths src/filter   # pull requests commit the outcomes',
        'asr-gate init --update',
    ],
    flags: FLAGS,
    async run(flags) {
        const git = new local_git/* Git */.T('.');
        if (git.run('rev-parse', '--show-prefix'))
            throw new input_error/* InputError */.dz('GitHub reads workflows at the root of the repository. Run `asr-gate init` there.');
        return (0,terminal/* answer */.ZF)('text', {}, await (flags.update ? update(git, flags) : setUp(git, flags)));
    },
};
async function setUp(git, flags) {
    if (flags.defended === undefined)
        throw new input_error/* InputError */.dz("Name the outcome file that your evaluation writes, as in `asr-gate init --evaluate 'make evals' --defended results.json`.");
    const targets = [settings_schema/* DEFAULT_PLAN */.gv, version_parts/* WORKFLOW */.Ep, version_parts/* REVIEW_WORKFLOW */.Fl, ...(flags.action ? [] : [version_parts/* ACTION_COPY */.zD])];
    const existing = targets.filter((path) => (0,external_node_fs_.existsSync)(path));
    if (existing.length > 0 && !flags.force)
        throw new input_error/* InputError */.dz(`${(0,quote/* quoteAll */._R)(existing)} would be overwritten, so nothing was written. Add \`--force\` if you mean that, or \`--update\` to renew only the Action.`);
    const [defended, baseline] = [inRepository(flags.defended), flags.baseline && inRepository(flags.baseline)];
    const parts = await (0,version_parts/* partsOf */.CI)((0,trees/* trackedFiles */.O)(git), { ...flags, outcomePaths: [], folder: '.' });
    for (const part of ['defence', 'evaluation'])
        if (parts[part].unmatched.length > 0)
            throw new input_error/* InputError */.dz(`No file matches ${(0,quote/* quoteAll */._R)(parts[part].unmatched)}. Check \`--${part}-paths\`.`);
    const guessed = await filesInCommand(git, flags, [defended, baseline ?? []].flat());
    const experiment = await readSuite(flags, defended, baseline);
    const suite = (0,parse/* pick */.Up)(settings_schema/* SUITE_SCHEMA */.nM, { ...(experiment && sizeOf(experiment)), ...flags, baseline, defended });
    const shared = (0,parse/* pick */.Up)(settings_schema/* PLAN_SCHEMA */.G0, {
        labels: LABELS,
        records: flags.evaluate && RECORDS,
        ...flags,
        evaluationPaths: guessed ? [...(flags.evaluationPaths ?? []), ...guessed] : flags.evaluationPaths,
    });
    const [{ name, settings }] = (0,plan/* resolvePlan */.yY)({ top: { ...shared, ...suite } }, {}).suites;
    const schema = flags.action
        ? ''
        : `# yaml-language-server: $schema=${external_node_path_.posix.relative('.github', version_parts/* ACTION_COPY */.zD)}/plan.schema.json\n`;
    (0,whole_file/* writeWholeFile */.R)(settings_schema/* DEFAULT_PLAN */.gv, schema + (0,dist/* stringify */.As)({ ...spelled(shared), suites: { [name]: spelled(suite) } }, { lineWidth: 0 }));
    writeWorkflow(git, shared, flags.action);
    if (!flags.action)
        copyAction();
    const slack = flags.plannedN ? '' : ', which leaves room for a few errors';
    return [
        (0,report_document/* paragraph */.FY)(`Wrote ${(0,quote/* quoteAll */._R)(targets)}. The plan asks for ${(0,numbers/* plural */.LS)(suite.plannedN ?? 0, 'prompt')}${slack}.`),
        ...(0,report_document/* list */.p_)([
            ...nextSteps({ ...flags, baseline, defended }, guessed),
            ...(experiment ? sizeWarnings(experiment, settings, shared.labels) : []),
        ]),
    ];
}
async function update(git, flags) {
    const [given] = Object.keys((0,parse/* pick */.Up)(settings_schema/* SETTINGS_SCHEMA */.ku, flags));
    if (given)
        throw new input_error/* InputError */.dz(`\`--update\` leaves the plan alone. Put ${(0,quote/* quote */.hD)((0,parse/* kebab */.i9)(given))} in the plan file.`);
    if (!flags.action && !(0,external_node_fs_.existsSync)(version_parts/* ACTION_COPY */.zD))
        throw new input_error/* InputError */.dz(`There is no copy of the Action at ${(0,quote/* quote */.hD)(version_parts/* ACTION_COPY */.zD)}. Run \`asr-gate init\` first, or name a hosted one with \`--action\`.`);
    if (flags.action && !flags.force)
        throw new input_error/* InputError */.dz('A hosted Action has no copy to update. Add `--force` to write the workflow again.');
    if (flags.force)
        writeWorkflow(git, (await (0,trusted_plan/* loadPlan */.Y)(workspace/* workspace */.G, settings_schema/* DEFAULT_PLAN */.gv)).written.top, flags.action);
    if (!flags.action)
        copyAction();
    const written = [...(flags.action ? [] : [version_parts/* ACTION_COPY */.zD]), ...(flags.force ? [version_parts/* WORKFLOW */.Ep, version_parts/* REVIEW_WORKFLOW */.Fl] : [])];
    return [(0,report_document/* paragraph */.FY)(`Updated ${(0,quote/* quoteAll */._R)(written)} to asr-gate ${release/* VERSION */.x}. The plan is as it was.`)];
}
function writeWorkflow(git, { evaluate, records, setup }, action = `./${version_parts/* ACTION_COPY */.zD}`) {
    const [ref = 'HEAD'] = git.defaultBranches();
    const branch = git.run('symbolic-ref', '--short', ref === 'origin/HEAD' ? 'refs/remotes/origin/HEAD' : ref) ?? ref;
    const defaultBranch = branch === 'HEAD' ? 'main' : branch.replace(/^origin\//, '');
    const files = workflowFiles({ action, evaluate, records, setup, defaultBranch });
    for (const [path, content] of Object.entries(files))
        (0,whole_file/* writeWholeFile */.R)(path, content);
}
/** The files that a task runner takes its recipes from, by the runner's name. */
const RECIPES = {
    make: ['Makefile', 'makefile', 'GNUmakefile'],
    just: ['justfile', 'Justfile', '.justfile'],
    task: ['Taskfile.yml', 'Taskfile.yaml'],
    tox: ['tox.ini', 'tox.toml'],
    nox: ['noxfile.py'],
    ...Object.fromEntries(['npm', 'pnpm', 'yarn', 'bun'].map((name) => [name, ['package.json']])),
};
/** Outside `defence-paths`, nothing would notice an edit to a script or a recipe that `evaluate` runs. */
async function filesInCommand(git, { evaluate, defencePaths, evaluationPaths = [] }, outcomes) {
    if (!evaluate)
        return undefined;
    const typed = evaluate.split(/[\s'"=;&|<>]+/).map((word) => (0,hosts_paths/* treePath */.ON)(word));
    const recipes = Object.entries(RECIPES).flatMap(([runner, files]) => (typed.includes(runner) ? files : []));
    // Any word may be the folder that the runner starts in, as with `make -C evals`.
    const inFolders = ['.', ...typed].flatMap((folder) => recipes.map((file) => external_node_path_.posix.join(folder, file)));
    // Without `defence-paths`, a script that the command names may be the defence itself.
    const words = new Set([...(defencePaths ? typed : []), ...inFolders]);
    const isCounted = await (0,hosts_paths/* matcher */.jN)([...(defencePaths ?? []), ...evaluationPaths, ...outcomes]);
    const paths = (await (0,trees/* trackedFiles */.O)(git).entries()).map(({ path }) => path);
    const named = paths.filter((path) => words.has(path) && !isCounted(path));
    return named.length > 0 ? named : undefined;
}
function inRepository(path) {
    const relative = (0,hosts_paths/* treePath */.ON)(path);
    if (relative.startsWith('../'))
        throw new input_error/* InputError */.dz(`${(0,quote/* quote */.hD)(path)} is outside the repository, where a workflow cannot read it. Copy it in first.`);
    return relative;
}
/** The outcomes that there are so far. With `--evaluate` and `--planned-n` there need be none. */
async function readSuite(flags, defended, baseline) {
    const isMissing = flags.evaluate !== undefined && !(await (0,find_files/* findFiles */.lY)(workspace/* workspace */.G, defended));
    if (isMissing && baseline === undefined) {
        if (flags.plannedN)
            return undefined;
        throw new input_error/* InputError */.dz(`There is nothing at ${(0,quote/* quote */.hD)(defended)} to size the plan by. Run your evaluation once, or give its number of prompts, less a few, as \`--planned-n\`.`);
    }
    const { experiment } = await (0,files/* readOutcomes */.CE)(flags, baseline ?? defended, baseline && !isMissing ? defended : undefined);
    return experiment;
}
/** Under the suite's own rule, and under the one that a refactor must pass. */
function sizeWarnings(experiment, settings, labels) {
    const rules = new Set([settings.require, (settings.kind === 'attack' && labels?.refactor) || settings.require]);
    return [...new Set([...rules].flatMap((require) => suiteSizeWarnings(experiment, { ...settings, require })))];
}
/** The planned size follows the suite as it stands, so that a later run cannot quietly be much smaller. */
function sizeOf(experiment) {
    const sample = (0,data_sample/* completeSample */.cb)(experiment, settings_schema/* DEFAULTS */.zY.trials);
    const tallies = (0,arm_totals/* tallyArm */.b)(sample, 0);
    const withSlack = (size) => Math.max(1, Math.floor(PLANNED_SHARE * size));
    // One error removes a template only if it has one prompt.
    const templates = tallies[0].some(({ prompts }) => prompts === 1) ? withSlack(tallies[0].length) : tallies[0].length;
    return {
        plannedN: withSlack((0,rates/* countsOf */.mQ)(tallies).prompts - (0,copies/* countCopies */.Z)(experiment, sample)),
        plannedTemplates: experiment.groupings.length === 0 ? undefined : templates,
    };
}
function spelled(settings) {
    return Object.fromEntries(Object.entries(settings).map(([key, value]) => [(0,parse/* kebab */.i9)(key), value]));
}
/** The bundle's folder is not called `dist`, which most .gitignore files would keep out of the commit. */
function copyAction() {
    const root = (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(require("url").pathToFileURL(__filename).href)), '..', '..');
    const own = (...parts) => [root, ...parts].join('/');
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(version_parts/* ACTION_COPY */.zD, 'bundle'), { recursive: true, force: true });
    (0,external_node_fs_.cpSync)(own('dist', 'action'), (0,external_node_path_.join)(version_parts/* ACTION_COPY */.zD, 'bundle'), { recursive: true });
    for (const file of ['plan.schema.json', 'LICENSE'])
        (0,external_node_fs_.cpSync)(own(file), (0,external_node_path_.join)(version_parts/* ACTION_COPY */.zD, file));
    (0,whole_file/* writeWholeFile */.R)((0,external_node_path_.join)(version_parts/* ACTION_COPY */.zD, 'action.yml'), (0,external_node_fs_.readFileSync)(own('action.yml'), 'utf8').replace('dist/action/', 'bundle/'));
}
function nextSteps({ evaluate, defencePaths, evaluationPaths, baseline, defended = '' }, guessed) {
    const committed = (0,quote/* quoteAll */._R)([...new Set([baseline ?? defended, defended])]);
    const steps = [
        evaluate && 'Give the `evaluate` job in the workflow what your evaluation needs, such as installs and secrets.',
        evaluate &&
            `Merge these files into the default branch, which then records the first baseline. Do not commit ${(0,quote/* quote */.hD)(defended)}.`,
        !evaluate &&
            `Commit these files with ${committed}. A pull request that changes the defence then commits its new outcomes, which become the next baseline.`,
        !defencePaths &&
            'Add `defence-paths` to the plan. Until then every file counts as the defence, so every pull request needs an evaluation.',
        evaluationPaths &&
            guessed &&
            `The plan's \`evaluation-paths\` also has ${(0,quote/* quoteAll */._R)(guessed)}, which the command runs.`,
        !evaluationPaths &&
            `${guessed ? `The plan's \`evaluation-paths\` has ${(0,quote/* quoteAll */._R)(guessed)}, from the command. Add the rest of` : 'Add `evaluation-paths` for'} the prompts, the harness and the judge, so that no change to the defence can also ease its test.`,
    ];
    return steps.filter((step) => typeof step === 'string');
}


/***/ }),

/***/ 69667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ })

};
;