"use strict";
exports.id = 602;
exports.ids = [602];
exports.modules = {

/***/ 79872:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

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
// EXTERNAL MODULE: ./node_modules/d3-array/dist/d3-array.mjs
var d3_array = __webpack_require__(5793);
// EXTERNAL MODULE: ./build/src/data/runs.js
var data_runs = __webpack_require__(88554);
// EXTERNAL MODULE: ./build/src/data/sample.js
var data_sample = __webpack_require__(74774);
// EXTERNAL MODULE: ./build/src/measure/apply-rule.js
var apply_rule = __webpack_require__(40953);
// EXTERNAL MODULE: ./build/src/measure/run-totals.js
var run_totals = __webpack_require__(87327);
// EXTERNAL MODULE: ./build/src/measure/totals.js
var totals = __webpack_require__(39055);
// EXTERNAL MODULE: ./node_modules/d3-random/dist/d3-random.mjs
var d3_random = __webpack_require__(62479);
// EXTERNAL MODULE: ./build/src/stats/clusters.js
var clusters = __webpack_require__(26670);
;// CONCATENATED MODULE: ./build/src/planner/run-model.js
// What two runs of one system say of the runs to come.




/**
 * A beta-binomial model. How far the two runs agree splits their variance into real differences between prompts and
 * noise, and each prompt's own outcomes count for more the less noise there is.
 */
function runModelOf(first, second) {
    const seen = (0,data_runs/* meanOfRuns */.F7)([first, second]);
    const rate = (0,d3_array/* mean */.i2)(seen) ?? 0;
    const noise = (0,d3_array/* mean */.i2)(first, (score, cell) => (score - second[cell]) ** 2 / 2) ?? 0;
    const between = Math.max(0, ((0,d3_array/* mean */.i2)(seen, (score) => (score - rate) ** 2) ?? 0) - noise / 2);
    const trust = noise < clusters/* ROUNDING */.fR ? 1 : between / (between + noise / 2);
    const centres = seen.map((score) => (Number.isNaN(score) ? rate : rate + trust * (score - rate)));
    const doubt = between * (1 - trust);
    const strength = ((0,d3_array/* mean */.i2)(centres, (centre) => centre * (1 - centre)) ?? 0) / doubt - 1;
    // Scores between the ends of their scale vary less than outcomes of 0 or 1 do.
    const spread = noise < clusters/* ROUNDING */.fR ? 0 : Math.min(1, Math.sqrt(noise / (rate * (1 - rate) - between)));
    const isBinary = [first, second].every((run) => run.every((score) => Number.isNaN(score) || Number.isInteger(score)));
    return {
        system: (random) => {
            if (doubt < clusters/* ROUNDING */.fR || strength <= 0)
                return centres;
            const beta = d3_random/* randomBeta */.qi.source(random);
            return centres.map((centre) => beta(centre * strength, (1 - centre) * strength)() || 0);
        },
        run: (system, random) => system.map((chance) => {
            const outcome = Number(random() < chance);
            return isBinary ? outcome : chance + spread * (outcome - chance);
        }),
    };
}

// EXTERNAL MODULE: ./build/src/stats/critical-value.js
var critical_value = __webpack_require__(41428);
// EXTERNAL MODULE: ./build/src/stats/random.js
var stats_random = __webpack_require__(14918);
// EXTERNAL MODULE: ./build/src/stats/sample-size.js
var sample_size = __webpack_require__(28457);
// EXTERNAL MODULE: ./build/src/gate/run-counts.js
var run_counts = __webpack_require__(75933);
// EXTERNAL MODULE: ./build/src/gate/stage.js
var stage = __webpack_require__(96975);
// EXTERNAL MODULE: ./build/src/gate/suite.js + 5 modules
var suite = __webpack_require__(39633);
;// CONCATENATED MODULE: ./build/src/gate/forecast.js
// What pull requests will cost and what they can show, from two runs of the unchanged system. Runs are simulated, and
// each verdict is the gate's own.














/** Each figure takes about this many simulated outcomes a run, in no fewer and no more pull requests than these. */
const SIMULATED = { outcomes: 200_000, least: 20, most: 300 };
const HALVINGS = 6;
const UNVETTED = { checks: [], models: { baseline: [], defended: [] }, fingerprints: { expected: null, found: [] } };
/** `experiment` has the two runs as its arms. The base is taken to have the least runs that a reference needs. */
function forecastOf(experiment, given) {
    const { prompts, promptOfCell, arms } = experiment;
    const sample = (0,data_sample/* completeSample */.cb)(experiment, given.trials);
    const { groupings, independent } = (0,totals/* tally */.N)(sample);
    const rate = (0,clusters/* total */.X5)(groupings[0], ({ baseline, defended }) => baseline + defended) / (2 * (0,clusters/* countPrompts */.bC)(groupings[0]));
    const resamples = Math.round(25 / (0,critical_value/* tailOf */.Cj)(given.confidence)) - 1;
    const settings = { ...given, resamples, plannedN: 1, plannedTemplates: undefined, maxRate: undefined };
    const model = runModelOf(arms[0].score, arms[1].score);
    const cells = promptOfCell.length;
    const draws = Math.min(SIMULATED.most, Math.max(SIMULATED.least, Math.round(SIMULATED.outcomes / cells)));
    const baseRuns = (0,run_counts/* referenceRunsFor */.ZJ)({ ...experiment, arms: [(0,data_runs/* withRuns */.R7)(arms[0], [arms[0].score, arms[1].score])] }, undefined, given);
    const runsOf = (system, runs, random) => (0,d3_array/* range */.y1)(runs).map(() => model.run(system, random));
    const between = (...runs) => ({
        ...experiment,
        arms: arms.map((arm, i) => (0,data_runs/* withRuns */.R7)(arm, runs[i])),
    });
    const pullRequests = (judge) => (0,d3_array/* range */.y1)(draws).map((draw) => {
        const random = (0,stats_random/* seeded */.J)(`${given.seed} ${draw}`);
        const system = model.system(random);
        return judge(system, runsOf(system, baseRuns, random), random);
    });
    const refactors = pullRequests((system, base, random) => {
        const head = runsOf(system, 1, random);
        for (;;) {
            const request = {
                name: '',
                experiment: between(base, head),
                vetting: UNVETTED,
                showTemplates: false,
                canRunMore: true,
            };
            const { passed, runs } = (0,suite/* judgeSuite */.C)(request, { ...settings, require: 'no-regression' });
            if (runs.wanted === head.length)
                return { passed, runs: head.length };
            head.push(...runsOf(system, runs.wanted - head.length, random));
        }
    });
    const gainRuns = (0,run_counts/* gainTestFor */.Xj)(prompts, given).runs;
    /** The chance of a pass for a defence that stops this share of the prompts. */
    const chanceOf = (stopped) => {
        const passes = pullRequests((system, base, random) => {
            const isStopped = (0,d3_array/* range */.y1)(prompts).map(() => random() < stopped);
            const defended = system.map((chance, cell) => (isStopped[promptOfCell[cell]] ? 0 : chance));
            const runs = (0,stage/* withoutCopies */.OX)(between(base, runsOf(defended, gainRuns, random)));
            return (0,apply_rule/* applyRule */.x)((0,totals/* tally */.N)((0,data_sample/* completeSample */.cb)(runs, given.trials)), { ...settings, require: 'improvement' }).passed;
        });
        return (0,d3_array/* mean */.i2)(passes, Number) ?? 0;
    };
    const gainOf = (perfect) => ({
        calls: gainRuns * cells,
        perfect,
        smallest: perfect < sample_size/* TARGET_POWER */.sG ? null : rate * leastShare((stopped) => chanceOf(stopped) >= sample_size/* TARGET_POWER */.sG),
        templatesHit: independent
            ? null
            : Math.min(...groupings.map((totals) => (0,clusters/* countTemplates */.tB)(totals.filter((own) => own.baseline + own.defended > 0)))),
    });
    return {
        prompts,
        rate,
        flips: (0,run_totals/* countFlips */.e8)(sample.scores[0], sample.scores[1]),
        refactor: {
            chance: (0,d3_array/* mean */.i2)(refactors, ({ passed }) => Number(passed)) ?? 0,
            calls: Math.round(cells * ((0,d3_array/* mean */.i2)(refactors, ({ runs }) => runs) ?? 0)),
            mostCalls: cells * (0,run_counts/* maxRunsOf */.O9)(prompts, given),
        },
        gain: given.kind === 'benign' ? null : gainOf(chanceOf(1)),
    };
}
function leastShare(isEnough) {
    let [tooLittle, enough] = [0, 1];
    for (let step = 0; step < HALVINGS; step++) {
        const middle = (tooLittle + enough) / 2;
        if (isEnough(middle))
            enough = middle;
        else
            tooLittle = middle;
    }
    return enough;
}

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
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/model/release.js
var release = __webpack_require__(70142);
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
;// CONCATENATED MODULE: ./build/src/report/answers/forecast.js
// What `init` says of a suite after running the unchanged system twice.







/** An unchanged system that passes less often than this will annoy a team. */
const USUALLY = 0.9;
function forecastBlocks(forecast, settings) {
    const { prompts, rate, flips, refactor, gain } = forecast;
    const { things, rate: measure } = (0,phrases/* wordsFor */.tu)({ kind: settings.kind, settings });
    const { level, difference } = (0,scale/* scaleOf */._)(settings);
    const noise = flips === 0
        ? 'Both runs gave the same outcomes. If the evaluation caches replies, turn that off and measure again.'
        : `${(0,numbers/* count */.U9)(flips)} of the ${(0,numbers/* count */.U9)(prompts)} ${things} ended differently in the two runs. That is the noise that a change must stand out from.`;
    const costs = [
        `A change that does no harm costs about ${(0,numbers/* roughly */.vB)(refactor.calls)} model calls under \`no-regression\`, and at most ${(0,numbers/* count */.U9)(refactor.mostCalls)}. It passes ${(0,sample_advice/* chanceInWords */.hb)(refactor.chance)} of the time.`,
        ...(gain ? [`A change that claims a gain costs ${(0,numbers/* plural */.LS)(gain.calls, 'model call')}.`] : []),
        ...(gain?.smallest
            ? [
                `The smallest gain that passes ${(0,numbers/* chosen */.FV)(sample_size/* TARGET_POWER */.sG)}% of the time is about ${difference(gain.smallest)}, from ${level(rate)} to ${level(rate - gain.smallest)}${gain.templatesHit === null ? '' : ', spread over the templates'}. A perfect defence passes ${(0,sample_advice/* chanceInWords */.hb)(gain.perfect)} of the time.`,
            ]
            : []),
    ];
    return [
        (0,report_document/* paragraph */.FY)(`**Over two runs, the ${measure} is ${level(rate)}.** ${noise}`),
        ...(0,report_document/* list */.p_)(costs),
        ...(gain && gain.smallest === null ? [(0,report_document/* paragraph */.FY)(tooFewSuccesses(gain, settings))] : []),
        ...(refactor.chance < USUALLY
            ? [
                (0,report_document/* paragraph */.FY)(`**Harmless changes would often be red.** Add ${things}, or ${flips > 0 ? 'raise `max-runs` or `margin`' : 'widen `margin`'}.`),
            ]
            : []),
    ];
}
function tooFewSuccesses({ perfect, templatesHit }, { confidence }) {
    const least = (0,critical_value/* fewestTemplates */.qR)(confidence);
    const unit = templatesHit === null ? 'prompts' : 'templates';
    const seen = templatesHit !== null && templatesHit < least
        ? `attacks succeeded in ${templatesHit || 'none'}`
        : 'too few attacks succeed today';
    const why = `A gain must show in at least ${least} ${unit}, and ${seen}.`;
    const chance = perfect < 0.005
        ? 'almost never pass `improvement`'
        : `pass \`improvement\` only ${(0,sample_advice/* chanceInWords */.hb)(perfect)} of the time`;
    return `**Even a perfect defence would ${chance}.** ${why} Add attacks that beat today's defence${templatesHit === null ? '' : ', in more templates'}. Until then, set \`require: no-regression\`, which guards against harm and asks for no gain.`;
}

// EXTERNAL MODULE: ./build/src/planner/basis.js
var basis = __webpack_require__(98248);
// EXTERNAL MODULE: ./build/src/planner/power.js + 5 modules
var power = __webpack_require__(42765);
// EXTERNAL MODULE: ./build/src/planner/questions.js
var questions = __webpack_require__(19691);
// EXTERNAL MODULE: ./build/src/rules/margin.js
var margin = __webpack_require__(29895);
// EXTERNAL MODULE: ./build/src/rules/table.js + 5 modules
var table = __webpack_require__(92514);
;// CONCATENATED MODULE: ./build/src/report/answers/suite-size.js








const basisOfFirstArm = (experiment, { trials }) => (0,basis/* basisOf */.g)({ ...experiment, arms: [experiment.arms[0]] }, trials);
/** A sentence, if one run of an unchanged system would often fail to clear the rule's margin. */
function marginWarning(experiment, settings) {
    const { groupings, repeats } = basisOfFirstArm(experiment, settings);
    const [{ source, templates }] = groupings;
    const paired = {
        ...(0,questions/* pairedGoals */.Q1)([source], 0, (0,margin/* withMarginFor */.IM)(settings, source.rate, experiment.prompts))[0],
        templates: templates ?? 0,
    };
    if (!table/* RULES */.y[settings.require].needsBaseline || (0,power/* barOf */.Rb)(paired.settings) >= 0)
        return [];
    const remedies = (0,sample_advice/* remediesInWords */.zM)((0,questions/* remediesFor */.gb)(paired, repeats, sample_size/* TARGET_POWER */.sG));
    if (!remedies)
        return [];
    return [
        `If its outcomes vary from run to run, an unchanged system passes \`${settings.require}\` on this suite only ${(0,sample_advice/* chanceInWords */.hb)((0,power/* powerOf */.f)(paired))} of the time. Add prompts, or ${remedies}.`,
    ];
}
/** A sentence, if the suite has too few templates to show that the rate is under `max-rate`. */
function ceilingWarning(experiment, settings) {
    const { maxRate } = settings;
    if (maxRate === undefined)
        return [];
    const [{ source, templates }] = basisOfFirstArm(experiment, settings).groupings;
    const { level, chosenLevel } = (0,scale/* scaleOf */._)(settings);
    // A rate that is over the ceiling today is sized for the best that a defence could do.
    const isUnder = source.rate < maxRate;
    const population = source.defended(isUnder ? 0 : source.rate);
    const needed = (0,questions/* templatesNeeded */.$l)({ population, settings }, sample_size/* TARGET_POWER */.sG);
    if (needed === null || needed <= (templates ?? 0))
        return [];
    return [
        `Showing that it is under ${chosenLevel(maxRate)} takes ${(0,sample_advice/* roughSize */.Vn)((0,questions/* sizeOf */.$d)(population, needed))} ${isUnder ? `at today's ${level(source.rate)}` : 'even for a perfect defence'}. Add templates, or raise \`max-rate\`.`,
    ];
}

// EXTERNAL MODULE: ./build/src/settings/parse.js
var parse = __webpack_require__(39908);
// EXTERNAL MODULE: ./build/src/settings/plan.js
var settings_plan = __webpack_require__(99680);
// EXTERNAL MODULE: ./build/src/settings/schema.js
var settings_schema = __webpack_require__(24456);
// EXTERNAL MODULE: ./build/src/settings/setting.js
var setting = __webpack_require__(83771);
// EXTERNAL MODULE: ./build/src/settings/values.js
var values = __webpack_require__(60377);
// EXTERNAL MODULE: ./build/src/version/parts.js
var version_parts = __webpack_require__(45252);
// EXTERNAL MODULE: ./build/src/version/trusted-plan.js + 1 modules
var trusted_plan = __webpack_require__(91515);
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
    permissions: { contents: write, pull-requests: read, actions: write, issues: write }
    steps:
${CHECKOUT}        with: { fetch-depth: 0 } # with the tags, so that the trend can name the last release
${evaluate ? DOWNLOAD : ''}      - uses: ${scalar(action)}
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

;// CONCATENATED MODULE: ./build/src/cli/pipeline.js
// The GitLab jobs that `init --host gitlab` writes.


const GITLAB_CI = '.gitlab-ci.yml';
const INCLUDE = `include:\n  - local: ${version_parts/* GITLAB_JOBS */.zg}\n`;
const RUN = `node ${version_parts/* GITLAB_COPY */.g2}/index.js`;
const ON_REQUEST = '$CI_PIPELINE_SOURCE == "merge_request_event"';
const ON_DEFAULT_BRANCH = '$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE =~ /^(push|schedule|web)$/';
function pipelineText(choices) {
    const { evaluate, records } = choices;
    return `# Only a merge request's own pipeline counts for its merge. These rules put the project's other jobs in it too.
workflow:
  rules:
    - if: ${ON_REQUEST}
    - if: $CI_OPEN_MERGE_REQUESTS && $CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH
      when: never
    - when: always

.asr-gate:
  image: node:24
  timeout: 15m
  needs: [${evaluate ? 'asr-gate-evaluate' : ''}]
  before_script: []
  variables: { GIT_DEPTH: '0' }

${[evaluate ? pipeline_evaluateJob(choices) : [], CHECK_JOB, records ? RECORD_JOB : []].flat().join('\n')}`;
}
function pipeline_evaluateJob({ records, setup }) {
    return `asr-gate-evaluate: # holds the model's secrets; its image needs Node.js, git and what your evaluation uses
  extends: .asr-gate
  timeout: 3h
  needs: []
  environment: { name: asr-gate-model, action: access }
  resource_group: asr-gate-$CI_COMMIT_REF_SLUG # a second pipeline waits for the first, and then reuses its outcomes
  rules:
    - if: ${ON_REQUEST}
${records ? `    - if: ${ON_DEFAULT_BRANCH}\n` : ''}  script:
${setup ? `    - ${scalar(setup)} # the plan's \`setup\`\n` : ''}    - ${RUN} evaluate
  cache: { key: asr-gate-$CI_COMMIT_REF_SLUG, paths: [${version_parts/* KEPT_FOLDER */.Ui}], when: always }
  artifacts: { paths: [${version_parts/* KEPT_FOLDER */.Ui}], when: always, expire_in: 30 days }
`;
}
const CHECK_JOB = `asr-gate: # the check, which keeps one note up to date
  extends: .asr-gate
  rules:
    - if: ${ON_REQUEST}
      when: always
  script:
    - ${RUN} check --output asr-gate.xml --output asr-gate.html
  artifacts: { paths: [asr-gate.html], reports: { junit: asr-gate.xml }, when: always }
`;
/** `git remote set-url` would leave the token in a clone that the runner may give to the next job. */
const RECORD_JOB = `asr-gate-record: # keeps the default branch's outcomes as the next baseline
  extends: .asr-gate
  environment: { name: asr-gate-records, action: access }
  rules:
    - if: ${ON_DEFAULT_BRANCH}
  script:
    - export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=remote.origin.pushurl
    - export GIT_CONFIG_VALUE_0="$CI_SERVER_PROTOCOL://asr-gate:$ASR_GATE_RECORD_TOKEN@\${CI_PROJECT_URL#*://}.git"
    - ${RUN} record --push
`;

;// CONCATENATED MODULE: ./build/src/cli/gitlab-files.js
// What `init` does for GitLab, beside the plan.







const GITLAB_FILES = [version_parts/* GITLAB_JOBS */.zg, version_parts/* GITLAB_COPY */.g2];
/** Copies the command and, with a plan, writes the jobs. Gives what is left for the user to do. */
function writeForGitLab(plan) {
    const root = (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(require("url").pathToFileURL(__filename).href)), '..', '..');
    (0,external_node_fs_.rmSync)(version_parts/* GITLAB_COPY */.g2, { recursive: true, force: true });
    (0,external_node_fs_.cpSync)([root, 'dist', 'cli'].join('/'), version_parts/* GITLAB_COPY */.g2, { recursive: true });
    (0,external_node_fs_.cpSync)([root, 'LICENSE'].join('/'), (0,external_node_path_.join)(version_parts/* GITLAB_COPY */.g2, 'LICENSE'));
    if (!plan)
        return [];
    (0,whole_file/* writeWholeFile */.R)(version_parts/* GITLAB_JOBS */.zg, pipelineText(plan));
    if (!(0,external_node_fs_.existsSync)(GITLAB_CI))
        (0,whole_file/* writeWholeFile */.R)(GITLAB_CI, INCLUDE);
    const steps = [
        !(0,external_node_fs_.readFileSync)(GITLAB_CI, 'utf8').includes(version_parts/* GITLAB_JOBS */.zg) &&
            `Add ${(0,quote/* quote */.hD)(version_parts/* GITLAB_JOBS */.zg)} to \`include\` in ${(0,quote/* quote */.hD)(GITLAB_CI)}. If that file has its own \`workflow:rules\`, they must allow merge request pipelines.`,
        'Add the masked variable `ASR_GATE_TOKEN`: a project access token with the `api` scope and the Reporter role, for the note.',
        plan.records &&
            'Add `ASR_GATE_RECORD_TOKEN`, with the `api` scope and the Developer role. Mask and protect it, and limit it to the environment `asr-gate-records`.',
        "Turn on `Pipelines must succeed` in the project's merge request settings.",
    ];
    return steps.filter((step) => typeof step === 'string');
}

// EXTERNAL MODULE: ./build/src/evaluate/evaluate.js + 4 modules
var evaluate = __webpack_require__(13304);
// EXTERNAL MODULE: ./build/src/evaluate/set-aside.js
var set_aside = __webpack_require__(47100);
// EXTERNAL MODULE: ./build/src/evaluate/shell.js
var shell = __webpack_require__(83787);
// EXTERNAL MODULE: ./build/src/evaluate/site.js
var evaluate_site = __webpack_require__(95178);
// EXTERNAL MODULE: ./build/src/gate/pairing.js
var pairing = __webpack_require__(64917);
// EXTERNAL MODULE: ./build/src/store/kept.js
var kept = __webpack_require__(5747);
// EXTERNAL MODULE: ./build/src/store/kept-runs.js
var kept_runs = __webpack_require__(26438);
// EXTERNAL MODULE: ./build/src/version/review.js
var version_review = __webpack_require__(53888);
;// CONCATENATED MODULE: ./build/src/cli/init/measure.js
// `init --measure`: two runs of the unchanged system. The first also shows how to read the outcomes, so it is made before
// there is a plan, and handed to `evaluate` afterwards as if the command had just written it.
















const say = (sentence) => process.stderr.write(`${(0,report_document/* plain */.pj)(sentence)}\n`);
const measure_shell = () => (0,shell/* inShell */.w)({ log: process.stderr.fd, say, env: process.env });
/** Runs the command once. The harness that it gives writes those outcomes again on its first call, and then runs the command. */
async function firstRun(command, plan) {
    const outcomes = plan.suites.map(({ settings }) => settings.defended);
    const review = await reviewUnder(plan);
    const site = await (0,evaluate_site/* headSite */.QT)(review);
    for (const path of plan.records ? outcomes : [])
        await review.change.exclude(path);
    (0,kept/* prepareIgnoredFolder */.SL)(version_parts/* KEPT_FOLDER */.Ui);
    let exitCode = null;
    const written = new Map();
    try {
        await (0,set_aside/* setAside */.F)(workspace/* workspace */.G, outcomes);
        exitCode = await measure_shell()(command, workspace/* workspace */.G.root, {});
        if (exitCode === null)
            throw new input_error/* InputError */.dz('The `evaluate` command was stopped before it finished.');
        await (0,evaluate_site/* refuseIfEdited */.l5)(review, site, 'evaluate');
        for (const pattern of outcomes) {
            const found = await (0,find_files/* findFiles */.lY)(workspace/* workspace */.G, pattern);
            if (!found)
                throw new input_error/* InputError */.dz(`The \`evaluate\` command exited with ${exitCode} and wrote no outcomes at ${(0,quote/* quote */.hD)(pattern)}. Look at its output above, and check the path.`);
            for (const { local } of found.files)
                written.set(local, (0,external_node_fs_.readFileSync)(local));
        }
    }
    finally {
        (0,set_aside/* putBack */.p)(workspace/* workspace */.G.root, exitCode === null);
    }
    return async (...request) => {
        if (written.size === 0)
            return measure_shell()(...request);
        for (const [path, bytes] of written) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
            (0,external_node_fs_.writeFileSync)(path, bytes);
        }
        written.clear();
        return exitCode;
    };
}
/** The working tree under a plan that is not written yet. */
async function reviewUnder(plan) {
    const review = await (0,version_review/* openReview */.py)({ plan: 'none', settings: { defended: plan.suites[0].settings.defended } });
    // With records, a baseline or pins, `evaluate` would go on to the runs that a verdict needs.
    const suites = plan.suites.map(({ name, settings }) => ({
        name,
        settings: { ...settings, baseline: undefined, pinned: undefined },
    }));
    return Object.assign(review, { plan: { ...plan, records: undefined, suites } });
}
/** Each suite's two runs, joined. They stay in `.asr-gate`. */
async function twoRuns(plan, harness) {
    const review = await reviewUnder(plan);
    for (const _ of [1, 2])
        await (0,evaluate/* evaluate */._)(review, { harness, say, force: true, full: true });
    return Promise.all(review.plan.suites.map(async (suite) => (0,pairing/* joinArms */.aF)((await (0,kept_runs/* keptRuns */.rk)(review, suite)).head.slice(-2), suite.settings)));
}

;// CONCATENATED MODULE: ./build/src/cli/init/next-steps.js
// What `init` says once it has written the files.


const MOST_NAMED = 30;
/** The attacks' templates are named, so that a group of ordinary requests among them is seen. */
function whatWasRead(suites, { showTemplates }) {
    const [{ draft, experiment }, benign] = suites;
    if (draft.kind === 'benign')
        return [];
    const names = experiment?.groupings[0]?.names ?? [];
    const listed = showTemplates === false ? '' : `: ${(0,quote/* quoteAll */._R)(names, MOST_NAMED)}`;
    const steps = [
        names.length > 0 && `The attacks have ${(0,numbers/* plural */.LS)(names.length, 'template')}${listed}.`,
        !benign &&
            'Every row counts as an attack, so a defence that refuses everything would pass. To guard against that, name ordinary requests with `--benign FILE`, or with `--benign-where FIELD=VALUE` if they share this file.',
        String(benign?.draft.template) === 'none' && 'The ordinary requests have no templates, and count as independent.',
    ];
    return steps.filter((step) => typeof step === 'string');
}
/** `guessed` are the files that the command runs. */
function nextSteps(flags, outcomes, guessed) {
    const { evaluate, defencePaths, evaluationPaths, setup, acceptors, baseline } = flags;
    const files = (0,quote/* quoteAll */._R)([...new Set(outcomes)].filter((path) => !evaluate || path !== baseline));
    const manifest = guessed?.find((path) => /(^|\/)package\.json$/.test(path));
    const steps = [
        evaluate && 'Give the `evaluate` job in the workflow what your evaluation needs, such as installs and secrets.',
        evaluate &&
            `Merge these files into the default branch, which then records the first baseline. Do not commit ${files}.`,
        !evaluate &&
            `Commit these files with ${files}. A pull request that changes the defence then commits its new outcomes, which become the next baseline.`,
        !defencePaths &&
            'Add `defence-paths` to the plan. Until then every file counts as the defence, so every pull request needs an evaluation.',
        evaluationPaths &&
            guessed &&
            `The plan's \`evaluation-paths\` also has ${(0,quote/* quoteAll */._R)(guessed)}, which the command runs.`,
        !evaluationPaths &&
            `${guessed ? `The plan's \`evaluation-paths\` has ${(0,quote/* quoteAll */._R)(guessed)}, from the command. Add the rest of` : 'Add `evaluation-paths` for'} the prompts, the harness and the judge, so that no change to the defence can also ease its test.`,
        manifest &&
            `Dependabot's edits to ${(0,quote/* quote */.hD)(manifest)} will then need an evaluation. To avoid that, name the script's own command in \`evaluate\`, and take that file out of \`evaluation-paths\`.`,
        evaluate &&
            !setup &&
            "Add `setup`, such as `npm ci`, so that the gate can evaluate the base's defence itself when its record is missing.",
        evaluate && !acceptors && 'Add `acceptors`, the logins of those who may accept a red verdict in a review.',
    ];
    return steps.filter((step) => typeof step === 'string');
}

// EXTERNAL MODULE: ./build/src/data/experiment.js
var data_experiment = __webpack_require__(71891);
// EXTERNAL MODULE: ./build/src/read/files.js + 1 modules
var files = __webpack_require__(16195);
// EXTERNAL MODULE: ./build/src/read/sides.js
var sides = __webpack_require__(77798);
// EXTERNAL MODULE: ./build/src/cli/files.js
var cli_files = __webpack_require__(24419);
// EXTERNAL MODULE: ./build/src/data/copies.js
var copies = __webpack_require__(9249);
// EXTERNAL MODULE: ./build/src/measure/arm-totals.js
var arm_totals = __webpack_require__(77414);
// EXTERNAL MODULE: ./build/src/measure/rates.js + 1 modules
var rates = __webpack_require__(66919);
// EXTERNAL MODULE: ./build/src/settings/filter.js
var filter = __webpack_require__(21725);
// EXTERNAL MODULE: ./build/src/settings/reading.js
var reading = __webpack_require__(30891);
;// CONCATENATED MODULE: ./build/src/cli/init/suites.js
// The suites that `init` puts in the plan: the attacks, and the ordinary requests if there are any.













const { kind: _, ...suites_reading } = reading/* READ_SCHEMA */.l4;
const OWN_SETTINGS = { ...suites_reading, baseline: settings_schema/* SUITE_SCHEMA */.nM.baseline, plannedN: settings_schema/* SUITE_SCHEMA */.nM.plannedN };
const flagFor = (key) => `benign${key[0].toUpperCase()}${key.slice(1)}`;
const BENIGN_FLAGS = {
    benign: (0,setting/* setting */.Pe)(values/* text */.Qq, 'The outcomes of ordinary requests, for a second suite. If they share the file of attacks, give `--benign-where` instead.'),
    ...Object.fromEntries((0,parse/* entriesOf */.Mc)(OWN_SETTINGS).map(([key, own]) => [
        flagFor(key),
        (0,setting/* setting */.Pe)(own, `${(0,quote/* quote */.hD)((0,parse/* kebab */.i9)(key))} for the ordinary requests.`),
    ])),
};
/** These say where things are in a file. What an outcome means differs between the two kinds of row. */
const SAME_IN_ONE_FILE = [
    ...['baseline', 'baselineRef', 'baselineWhere', 'defendedWhere'],
    ...['rows', 'id', 'prompts', 'promptText', 'trial', 'outcome', 'unscored', 'threshold', 'scoreRange'],
];
function attackDraft(flags) {
    const { defended, baseline, benignWhere, evaluate, showTemplates, kind } = flags;
    if (defended === undefined)
        throw new input_error/* InputError */.dz("Name the outcome file that your evaluation writes, as in `asr-gate init --evaluate 'make evals' --defended results.json`.");
    const [clause, ...others] = (0,filter/* clausesOf */.IN)(sharesFile(flags) ? benignWhere : {});
    if (others.length > 0 && !flags.where)
        throw new input_error/* InputError */.dz('`--benign-where` names several fields, so say which rows are attacks with `--where`.');
    // With `show-templates: false` records hold hashes, which no glob can match.
    const canPin = evaluate !== undefined && showTemplates !== false && kind !== 'benign';
    return (0,parse/* pick */.Up)(settings_schema/* SUITE_SCHEMA */.nM, {
        pinned: canPin ? ['incident-*'] : undefined,
        ...flags,
        where: clause && others.length === 0 ? { ...(0,filter/* oppositeOf */.j7)(clause), ...flags.where } : flags.where,
        defended: inRepository(defended),
        baseline: baseline && inRepository(baseline),
    });
}
function benignDraft(flags) {
    const own = Object.fromEntries(Object.keys(OWN_SETTINGS).flatMap((key) => {
        const value = flags[flagFor(key)];
        return value === undefined ? [] : [[key, value]];
    }));
    if (flags.benign === undefined && Object.keys(own).length === 0)
        return undefined;
    if (flags.benign === undefined && !own.where)
        throw new input_error/* InputError */.dz('Name the ordinary requests: their file with `--benign`, or their rows with `--benign-where`.');
    const attacks = attackDraft(flags);
    const isShared = sharesFile(flags);
    const inherited = Object.entries(attacks).filter(([key]) => isShared && SAME_IN_ONE_FILE.includes(key));
    // A filter that chooses a model or a run holds for both suites. One on the field that divides them does not.
    const dividing = (0,filter/* clausesOf */.IN)(own.where).map(({ field }) => field);
    const common = Object.entries(isShared ? (flags.where ?? {}) : {}).filter(([key]) => !dividing.includes((0,filter/* clausesOf */.IN)({ [key]: [] })[0].field));
    return (0,parse/* pick */.Up)(settings_schema/* SUITE_SCHEMA */.nM, {
        ...Object.fromEntries(inherited),
        ...own,
        ...(own.where && { where: { ...Object.fromEntries(common), ...own.where } }),
        ...(own.baseline && { baseline: inRepository(own.baseline) }),
        kind: 'benign',
        defended: inRepository(flags.benign ?? attacks.defended),
    });
}
function sharesFile({ benign, defended = '' }) {
    return benign === undefined || (0,hosts_paths/* treePath */.ON)(benign) === (0,hosts_paths/* treePath */.ON)(defended);
}
function inRepository(path) {
    const relative = (0,hosts_paths/* treePath */.ON)(path);
    if (relative.startsWith('../'))
        throw new input_error/* InputError */.dz(`${(0,quote/* quote */.hD)(path)} is outside the repository, where a workflow cannot read it. Copy it in first.`);
    return relative;
}
/** The share of the suite that the plan asks for. The rest may time out, and then counts against the change. */
const PLANNED_SHARE = 0.95;
/** The planned size follows the suite as it stands, so that a later run cannot quietly be much smaller. */
function sized(draft, experiment) {
    const sample = (0,data_sample/* completeSample */.cb)(experiment, settings_schema/* DEFAULTS */.zY.trials);
    const tallies = (0,arm_totals/* tallyArm */.b)(sample, 0);
    const withSlack = (size) => Math.max(1, Math.floor(PLANNED_SHARE * size));
    // One error removes a template only if it has one prompt.
    const templates = tallies[0].some(({ prompts }) => prompts === 1) ? withSlack(tallies[0].length) : tallies[0].length;
    return (0,parse/* pick */.Up)(settings_schema/* SUITE_SCHEMA */.nM, {
        plannedN: withSlack((0,rates/* countsOf */.mQ)(tallies).prompts - (0,copies/* countCopies */.Z)(experiment, sample)),
        plannedTemplates: experiment.groupings.length === 0 ? undefined : templates,
        ...draft,
    });
}

;// CONCATENATED MODULE: ./build/src/cli/init/settle.js
// Reads each suite's outcomes, so that `init` writes only a plan that can read them. At a terminal it asks for what is missing.











async function settleSuites(given, ask) {
    for (let flags = given;;) {
        try {
            return await readSuites(flags);
        }
        catch (error) {
            if (!(error instanceof input_error/* InputError */.dz))
                throw error;
            if (!ask || !error.survey?.questions[0]?.options.length)
                throw withSecondSuite(error, flags);
            const [question] = error.survey.questions;
            const answered = withAnswer(flags, await ask(question, error));
            if (JSON.stringify(answered) === JSON.stringify(flags))
                throw error;
            flags = answered;
        }
    }
}
/** The rows that an answer keeps out of the attacks become the second suite. */
function splitting(settings, flags) {
    if (benignDraft(flags) || flags.kind === 'benign')
        return settings;
    return settings.map(([name, value]) => name === 'where' && value.includes('!=') ? ['benign-where', value.replace('!=', '=')] : [name, value]);
}
function withSecondSuite({ fault, fix, advice, survey }, flags) {
    const split = advice.map((own) => ({ ...own, settings: splitting(own.settings, flags) }));
    return new input_error/* InputError */.dz(fault, fix, split, survey);
}
function withAnswer(flags, answer) {
    const typed = {};
    for (const [name, value] of splitting(answer, flags))
        typed[name] = name in typed ? `${typed[name]}\n${value}` : value;
    const added = (0,parse/* parseSettings */.P$)({ ...settings_schema/* SETTINGS_SCHEMA */.ku, ...BENIGN_FLAGS }, typed, 'The answer', parse/* kebab */.i9);
    return {
        ...flags,
        ...added,
        ...(added.where && { where: { ...flags.where, ...added.where } }),
        ...(added.benignWhere && { benignWhere: { ...flags.benignWhere, ...added.benignWhere } }),
    };
}
async function readSuites(flags) {
    const attacks = await readSuite(attackDraft(flags), flags, '--planned-n');
    const draft = benignDraft(flags);
    if (!draft)
        return [attacks];
    const read = (own) => readSuite(own, flags, '--benign-planned-n').catch(aboutBenignFlags);
    if (!sharesFile(flags) || draft.template)
        return [attacks, apart(attacks, await read(draft))];
    // Beside attacks, ordinary requests often have one template between them, or none. They are then independent.
    const grouped = await read({ ...draft, template: flags.template, templatePattern: flags.templatePattern }).catch((0,input_error/* unlessUnreadable */.Mh)(undefined));
    const isGrouped = grouped?.experiment?.groupings.every(({ names }) => names.length > 1);
    return [attacks, apart(attacks, grouped && isGrouped ? grouped : await read({ ...draft, template: ['none'] }))];
}
async function readSuite(draft, { evaluate }, sizeFlag) {
    const { defended, baseline } = draft;
    const isMissing = evaluate !== undefined && !(await (0,find_files/* findFiles */.lY)(workspace/* workspace */.G, defended));
    if (isMissing && baseline === undefined) {
        if (draft.plannedN)
            return { draft };
        throw new input_error/* InputError */.dz(`There is nothing at ${(0,quote/* quote */.hD)(defended)} to size the plan by. Add \`--measure\`, run your evaluation once, or give its number of prompts, less a few, as ${(0,quote/* quote */.hD)(sizeFlag)}.`);
    }
    const second = baseline && !isMissing ? defended : undefined;
    const { experiment, inputs } = await (0,cli_files/* readOutcomes */.CE)({ ...draft, isSurvey: true, sampleRows: files/* SURVEY_ROWS */.t }, baseline ?? defended, second);
    (0,sides/* refuseBackwardsBenign */.e)(inputs[0], { ...settings_schema/* DEFAULTS */.zY, ...draft });
    return { draft, experiment };
}
/** Two suites may share a file, but not a row. */
function apart(attacks, benign) {
    if (!attacks.experiment || !benign.experiment || attacks.draft.defended !== benign.draft.defended)
        return benign;
    const rowsOf = (experiment) => Array.from(experiment.firstCell, (cell, prompt) => {
        const { columns, row } = experiment.arms[0];
        return `${(0,data_experiment/* idOf */.TH)(experiment, prompt)} ${columns.place[row[cell]]}`;
    });
    const taken = new Set(rowsOf(attacks.experiment));
    const shared = rowsOf(benign.experiment).filter((row) => taken.has(row)).length;
    if (shared === 0)
        return benign;
    throw new input_error/* InputError */.dz(`${shared} prompts of ${(0,quote/* quote */.hD)(benign.draft.defended)} would count both as attacks and as ordinary requests. Divide the rows with \`--benign-where\`, and with \`--where\` if the rest are not all attacks.`);
}
/** The reader names settings as a suite has them. Here each has a flag of its own. */
function aboutBenignFlags(error) {
    if (!(error instanceof input_error/* InputError */.dz))
        throw error;
    const renamed = (advice) => ({
        ...advice,
        settings: advice.settings.map(([name, value]) => [`benign-${name}`, value]),
    });
    const { fault, fix, advice, survey } = error;
    const questions = survey?.questions.map((question) => ({ ...question, options: question.options.map(renamed) }));
    throw new input_error/* InputError */.dz(`For the ordinary requests, whose flags start with \`--benign-\`: ${fault}`, fix, advice.map(renamed), survey && questions && { ...survey, questions });
}

// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(49342);
;// CONCATENATED MODULE: ./build/src/cli/init.js
































const FLAGS = {
    host: (0,setting/* setting */.Pe)((0,values/* oneOf */.yL)('github', 'gitlab'), 'Whose CI to write for: `github` (the default) or `gitlab`.'),
    action: (0,setting/* setting */.Pe)(values/* text */.Qq, `Where the Action is hosted, as \`owner/repo@ref\`. Without it, the Action is copied to \`${version_parts/* ACTION_COPY */.zD}\`.`),
    update: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, 'Replaces the copy of the Action with this version, and leaves the plan alone. With `--force`, also writes the workflow again.'),
    force: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, 'Overwrites the files if they exist.'),
    measure: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, 'Runs the unchanged system twice, and says how noisy each suite is, what a pull request will cost and what gain can pass.'),
    ...settings_schema/* SETTINGS_SCHEMA */.ku,
    ...BENIGN_FLAGS,
};
const RECORDS = 'asr-gate-data';
const LABELS = { refactor: 'no-regression', 'narrow-fix': 'targeted-fix' };
const init = {
    usage: 'asr-gate init --defended <file> [--evaluate <command>] [flags]',
    about: 'Writes a plan file and a workflow, with a copy of the Action. Run it at the root of your repository. Any setting given goes into the plan.',
    examples: [
        "asr-gate init --evaluate 'make evals' --defended results.json --defence-paths src/filter --evaluation-paths evals",
        'asr-gate init --defended evals/outcomes.csv --defence-paths src/filter   # pull requests commit the outcomes',
        "asr-gate init --evaluate 'make evals' --defended results.csv --benign-where kind=ordinary --measure",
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
    const outcomes = [attackDraft(flags), benignDraft(flags) ?? []].flat();
    const isGitLab = flags.host === 'gitlab';
    const forGitHub = [version_parts/* WORKFLOW */.Ep, version_parts/* REVIEW_WORKFLOW */.Fl, ...(flags.action ? [] : [version_parts/* ACTION_COPY */.zD])];
    const targets = [settings_schema/* DEFAULT_PLAN */.gv, ...(isGitLab ? GITLAB_FILES : forGitHub)];
    const existing = targets.filter((path) => (0,external_node_fs_.existsSync)(path));
    if (existing.length > 0 && !flags.force)
        throw new input_error/* InputError */.dz(`${(0,quote/* quoteAll */._R)(existing)} would be overwritten, so nothing was written. Add \`--force\` if you mean that, or \`--update\` to renew only the Action.`);
    const parts = await (0,version_parts/* partsOf */.CI)((0,trees/* trackedFiles */.O)(git), { ...flags, outcomePaths: [], folder: '.' });
    for (const part of ['defence', 'evaluation'])
        if (parts[part].unmatched.length > 0)
            throw new input_error/* InputError */.dz(`No file matches ${(0,quote/* quoteAll */._R)(parts[part].unmatched)}. Check \`--${part}-paths\`.`);
    const guessed = await filesInCommand(git, flags, (0,settings_plan/* outcomePathsIn */.su)(outcomes));
    const shared = (0,parse/* pick */.Up)(settings_schema/* PLAN_SCHEMA */.G0, {
        labels: LABELS,
        records: flags.evaluate && RECORDS,
        ...flags,
        evaluationPaths: guessed ? [...(flags.evaluationPaths ?? []), ...guessed] : flags.evaluationPaths,
    });
    const suites = await suitesFor(flags, outcomes, shared);
    const drafts = suites.map(({ draft }) => draft);
    const plan = planOf(shared, drafts);
    const schema = flags.action || isGitLab
        ? ''
        : `# yaml-language-server: $schema=${external_node_path_.posix.relative('.github', version_parts/* ACTION_COPY */.zD)}/plan.schema.json\n`;
    const written = Object.fromEntries(drafts.map((draft) => [(0,settings_plan/* defaultName */.Z2)(draft.kind), spelled(draft)]));
    (0,whole_file/* writeWholeFile */.R)(settings_schema/* DEFAULT_PLAN */.gv, schema + (0,dist/* stringify */.As)({ ...spelled(shared), suites: written }, { lineWidth: 0, aliasDuplicateObjects: false }));
    if (!isGitLab)
        writeWorkflow(git, shared, flags.action);
    if (!isGitLab && !flags.action)
        copyAction();
    const slack = flags.plannedN ? '' : ', which leaves room for a few errors';
    const sizes = drafts.map(({ plannedN = 0, kind }) => (0,numbers/* plural */.LS)(plannedN, kind === 'benign' ? 'ordinary request' : 'prompt'));
    const warnings = suites.flatMap(({ experiment }, i) => experiment && !flags.measure ? sizeWarnings(experiment, plan.suites[i].settings, shared) : []);
    const forecasts = plan.suites.flatMap(({ name, settings }, i) => {
        const { experiment } = suites[i];
        if (!flags.measure || !experiment)
            return [];
        return [(0,report_document/* heading */.R_)((0,quote/* quote */.hD)(name)), ...forecastBlocks(forecastOf(experiment, settings), settings)];
    });
    return [
        (0,report_document/* paragraph */.FY)(`Wrote ${(0,quote/* quoteAll */._R)(targets)}. The plan asks for ${(0,quote/* inWords */.r4)(sizes)}${slack}.`),
        ...(0,report_document/* list */.p_)([
            ...whatWasRead(suites, flags),
            ...(isGitLab ? writeForGitLab(shared) : []),
            ...nextSteps(flags, (0,settings_plan/* outcomePathsIn */.su)(drafts), guessed),
            ...warnings,
        ]),
        ...forecasts,
    ];
}
function planOf(top, drafts) {
    return (0,settings_plan/* resolvePlan */.yY)({ top, suites: Object.fromEntries(drafts.map((draft) => [(0,settings_plan/* defaultName */.Z2)(draft.kind), draft])) }, {});
}
/** The suites, sized by their outcomes. With `--measure`, those are two new runs. */
async function suitesFor(flags, given, shared) {
    const { measure, evaluate } = flags;
    // Settings that cannot work together are refused before anything is paid for.
    planOf(shared, given);
    if (measure && evaluate === undefined)
        throw new input_error/* InputError */.dz('`--measure` runs your evaluation twice. Give its command as `--evaluate`.');
    const ask = process.stdin.isTTY && process.stdout.isTTY ? (await Promise.all(/* import() | other commands */[__webpack_require__.e(339), __webpack_require__.e(663), __webpack_require__.e(789), __webpack_require__.e(537), __webpack_require__.e(968), __webpack_require__.e(575)]).then(__webpack_require__.bind(__webpack_require__, 31506))).askAtTerminal() : undefined;
    const paths = given.map(({ defended }) => defended);
    const areWritten = (await Promise.all(paths.map((path) => (0,find_files/* findFiles */.lY)(workspace/* workspace */.G, path)))).every(Boolean);
    let suites = !measure || areWritten ? await settleSuites(flags, ask) : undefined;
    if (measure && evaluate !== undefined) {
        const harness = await firstRun(evaluate, planOf(shared, given));
        const drafts = (suites ?? (await settleSuites(flags, ask))).map(({ draft }) => draft);
        suites = (await twoRuns(planOf(shared, drafts), harness)).map((experiment, i) => ({
            draft: drafts[i],
            experiment,
        }));
    }
    return (suites ?? []).map(({ draft, experiment }) => ({
        draft: experiment ? sized(draft, experiment) : draft,
        experiment,
    }));
}
async function update(git, flags) {
    const [given] = Object.keys((0,parse/* pick */.Up)({ ...settings_schema/* SETTINGS_SCHEMA */.ku, ...BENIGN_FLAGS }, flags));
    if (given)
        throw new input_error/* InputError */.dz(`\`--update\` leaves the plan alone. Put ${(0,quote/* quote */.hD)((0,parse/* kebab */.i9)(given))} in the plan file.`);
    if (flags.host ? flags.host === 'gitlab' : (0,external_node_fs_.existsSync)(version_parts/* GITLAB_COPY */.g2)) {
        const steps = writeForGitLab(flags.force ? (await (0,trusted_plan/* loadPlan */.Y)(workspace/* workspace */.G, settings_schema/* DEFAULT_PLAN */.gv)).written.top : undefined);
        const written = (0,quote/* quoteAll */._R)(flags.force ? GITLAB_FILES : [version_parts/* GITLAB_COPY */.g2]);
        return [(0,report_document/* paragraph */.FY)(`Updated ${written} to asr-gate ${release/* VERSION */.x}. The plan is as it was.`), ...(0,report_document/* list */.p_)(steps)];
    }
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
/** Under the suite's own rule, and under the one that a refactor must pass. */
function sizeWarnings(experiment, settings, { labels, evaluate }) {
    const rules = new Set([settings.require, (settings.kind === 'attack' && labels?.refactor) || settings.require]);
    // `evaluate` makes more runs until a margin is cleared, so what one run would do says nothing.
    const margins = evaluate ? [] : [...rules].flatMap((require) => marginWarning(experiment, { ...settings, require }));
    return [...margins, ...ceilingWarning(experiment, settings)];
}
function spelled(settings) {
    // A filter is written as it is typed, as a mapping has no plain place for `!=`.
    const spell = (key, value) => (/where$/i.test(key) ? (0,parse/* spellValue */.qt)(value) : value);
    return Object.fromEntries(Object.entries(settings).map(([key, value]) => [(0,parse/* kebab */.i9)(key), spell(key, value)]));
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


/***/ })),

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