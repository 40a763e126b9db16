"use strict";
exports.id = 575;
exports.ids = [575];
exports.modules = {

/***/ 51748:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   evaluateStep: () => (/* binding */ evaluateStep)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58298);
/* harmony import */ var _evidence_evaluate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58235);
/* harmony import */ var _evidence_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94303);
/* harmony import */ var _hosts_github_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83471);
/* harmony import */ var _hosts_github_event_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87189);
/* harmony import */ var _report_answers_runs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81604);
/* harmony import */ var _report_document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47187);
/* harmony import */ var _report_formats_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16632);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35739);










async function evaluateStep({ api, event, root, settings }) {
    const request = { root, plan: settings.plan, settings: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_9__/* .readOverrides */ .i)() };
    // The default branch is evaluated to be recorded, under its own plan and whatever its last commit touched.
    const isToRecord = (0,_hosts_github_event_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnDefaultBranch */ .vZ)() && event.pullRequest === undefined && !event.runsOnDefaultBranch;
    const review = await (0,_evidence_review_js__WEBPACK_IMPORTED_MODULE_3__/* .openReview */ .p)(isToRecord ? request : { ...request, planRef: 'base', host: (0,_hosts_github_change_js__WEBPACK_IMPORTED_MODULE_4__/* .gitHub */ .g)(api, event) });
    // The command may print a model's replies, which the runner must not obey.
    const token = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(`::stop-commands::${token}`);
    const run = { shard: settings.shard, log: process.stdout.fd, say: (sentence) => _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq((0,_report_document_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(sentence)) };
    const evaluated = await (0,_evidence_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._)(review, run).finally(() => _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(`\n::${token}::`));
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq((0,_report_formats_text_js__WEBPACK_IMPORTED_MODULE_8__/* .renderBlocks */ .Rz)((0,_report_answers_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .evaluatedBlocks */ .g)(evaluated), _report_formats_text_js__WEBPACK_IMPORTED_MODULE_8__/* .PIPE */ .L5));
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('status', evaluated.status);
    return 0;
}


/***/ })),

/***/ 73105:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rankStep: () => (/* binding */ rankStep)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 17 modules
var core = __webpack_require__(58298);
// EXTERNAL MODULE: ./build/src/hosts/local/workspace.js + 1 modules
var workspace = __webpack_require__(90787);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/data/shown-name.js
var shown_name = __webpack_require__(28647);
// EXTERNAL MODULE: ./build/src/hosts/find-files.js
var find_files = __webpack_require__(16224);
// EXTERNAL MODULE: ./build/src/data/arm-columns.js + 1 modules
var arm_columns = __webpack_require__(3837);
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

// EXTERNAL MODULE: ./build/src/data/sample.js
var data_sample = __webpack_require__(74774);
// EXTERNAL MODULE: ./build/src/measure/arm-totals.js
var arm_totals = __webpack_require__(77414);
// EXTERNAL MODULE: ./build/src/measure/measures.js + 3 modules
var measures = __webpack_require__(70287);
// EXTERNAL MODULE: ./build/src/measure/rates.js + 2 modules
var rates = __webpack_require__(92367);
// EXTERNAL MODULE: ./build/src/model/release.js
var release = __webpack_require__(70142);
// EXTERNAL MODULE: ./build/src/planner/sample-advice.js + 9 modules
var sample_advice = __webpack_require__(71016);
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
        const { scores, templates, incomplete } = (0,data_sample/* completeSample */.cb)({ ...experiment, arms: [arms[arm], arms[other]] }, trials);
        const forwards = (0,totals/* tally */.N)({ scores, templates });
        const isAhead = (0,stats_clusters/* estimateOf */.qn)(forwards.groupings[0]) < 0;
        const [ahead, behind] = isAhead ? [arm, other] : [other, arm];
        const tallies = isAhead ? (0,totals/* tally */.N)({ scores: scores.toReversed(), templates }) : forwards;
        const asScored = test(tallies);
        const p = incomplete === 0 ? asScored : Math.max(asScored, worstCase(experiment, ahead, behind, trials, test));
        return { ahead, behind, tallies, asScored, p };
    }));
    const rejected = (pOf) => new Set(holm(pairs.map((pair) => ({ pair, p: pOf(pair) })), 1 - confidence).map(({ pair }) => pair));
    const [separated, asScored] = [rejected((pair) => pair.p), rejected((pair) => pair.asScored)];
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
    const each = forEachPair(experiment.arms.length, {
        ...settings,
        resamples: Math.min(settings.resamples, TEST_DRAWS),
    });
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
    const filled = (0,data_sample/* filledSample */.f_)(experiment, trials, arms.map(() => 1));
    const successes = arms.map((_, arm) => (0,rates/* countsOf */.mQ)((0,arm_totals/* tallyArm */.b)(filled, arm)).successes);
    return [...arms.keys()].sort((a, b) => successes[a] - successes[b] || (arms[a].name < arms[b].name ? -1 : 1));
}

;// CONCATENATED MODULE: ./build/src/rank/files.js
// From `NAME=FILE` entries to a ranking, for the command and the Action.











async function rankFiles(tree, entries, settings, progress) {
    if (settings.kind === 'benign')
        throw new input_error/* InputError */.dz('`rank` ranks arms on attacks. Give their ordinary requests with `benign`.');
    const arms = await armRequests(tree, entries, (0,parse/* pick */.Up)(reading/* READ_SCHEMA */.l4, settings), settings.split);
    const names = arms.map(({ name }) => name);
    checkArmNames(names);
    const benignArms = settings.benign && (await armRequests(tree, settings.benign, benignSettings(settings), settings.split));
    if (benignArms)
        checkSameArms(names, benignArms.map(({ name }) => name));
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
    const gentler = contenders(ranking).filter((arm) => !gentlerThan(arm, contenders(ranking)));
    if (gentler.length < contenders(ranking).length)
        return `**Next:** prefer ${(0,quote/* quoteAll */._R)(gentler.map(({ name }) => name), 4)}, which ${gentler.length > 1 ? 'block' : 'blocks'} fewer ordinary requests.`;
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
        ...(attacks
            ? [
                `**Some attacks have no outcome:** ${attacks}. The table's rates use only the ${(0,numbers/* count */.U9)(ranking.prompts)} attacks that every defence scored. A lead counts only if it holds with the missing ones counted against it.`,
            ]
            : []),
        ...(ordinary
            ? [`**Some ordinary requests have no outcome:** ${ordinary}. They are left out for every defence.`]
            : []),
    ];
}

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
        const attacks = scale.isScore
            ? `${scale.level(arm.rate)} (${scale.range(arm)})`
            : (0,numbers/* rateWithInterval */.WF)(arm.successes, prompts, arm);
        const cells = [rankInWords(arm), (0,quote/* quote */.hD)(arm.name), attacks];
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
// EXTERNAL MODULE: ./build/src/action/comment.js
var comment = __webpack_require__(52873);
// EXTERNAL MODULE: ./build/src/action/inputs.js + 1 modules
var inputs = __webpack_require__(35739);
// EXTERNAL MODULE: ./build/src/action/publish.js + 13 modules
var publish = __webpack_require__(75127);
;// CONCATENATED MODULE: ./build/src/action/rank-step.js












/** Posts a ranking. It gates nothing, so it fails only when it cannot rank. */
async function rankStep(step) {
    const figures = await rank_step_rank(step).catch(async (error) => {
        // An earlier ranking must not stay in the comment as if it were this commit's.
        const document = {
            mark: 'error',
            headline: 'Could not rank the arms',
            finding: (0,input_error/* explain */.WE)(error),
            warnings: [],
            overview: [],
            sections: [],
        };
        await (0,comment/* keepComment */.X)(step, () => ({ document, isFailure: true }));
        throw error;
    });
    const document = rankingDocument(figures);
    await (0,comment/* keepComment */.X)(step, () => ({ document, isFailure: false }));
    const { jsonPath, htmlPath } = await (0,publish/* publish */.m)(document, figures);
    (0,core/* setOutput */.uH)('json-path', jsonPath);
    (0,core/* setOutput */.uH)('html-path', htmlPath);
    return 0;
}
async function rank_step_rank({ root, settings, event }) {
    if (event.runsOnDefaultBranch)
        throw new input_error/* InputError */.dz("This event checks out the default branch, so its files are not the pull request's. Run `rank` on `pull_request`.");
    const given = {
        ...(0,setting/* defaultsOf */.Gf)({ ...reading/* READ_SCHEMA */.l4, ...rank/* RANK_SCHEMA */.B }),
        ...(0,inputs/* readOverrides */.i)(),
        ...(0,parse/* pick */.Up)(rank/* ARMS_SCHEMA */.E, settings),
    };
    return rankFiles((0,workspace/* workspaceAt */.x)(root), settings.arms ?? [], given);
}


/***/ })),

/***/ 34532:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  recordStep: () => (/* binding */ recordStep)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 17 modules
var core = __webpack_require__(58298);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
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
/** When someone else pushes first, their files are taken in and the push is tried again. */
async function addToBranch(git, addition) {
    const { branch, push } = addition;
    const remoteTip = () => git.commitOf(`refs/remotes/origin/${branch}`);
    for (let attempt = 1;; attempt++) {
        const remote = remoteTip();
        const commit = commitOnto(git, addition);
        if (commit === undefined || !push || commit === remote)
            return;
        const isPushed = git.push(commit, branch);
        if (!isPushed)
            await (0,promises_.setTimeout)(Math.random() * LONGEST_PAUSE_MS);
        git.fetch(branch);
        if (isPushed)
            return;
        if (attempt === ATTEMPTS || (attempt > 1 && remoteTip() === remote))
            throw new input_error/* InputError */.dz(`git could not push ${(0,quote/* quote */.hD)(branch)} to \`origin\`. Check that the job may write to that branch: on GitHub it needs \`contents: write\` and a checkout that keeps its credentials.`);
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

// EXTERNAL MODULE: ./build/src/looks/partial-mark.js
var partial_mark = __webpack_require__(36805);
// EXTERNAL MODULE: ./build/src/model/short-hash.js
var short_hash = __webpack_require__(87650);
// EXTERNAL MODULE: ./build/src/settings/reading.js
var reading = __webpack_require__(30891);
// EXTERNAL MODULE: ./build/src/store/export.js
var store_export = __webpack_require__(56213);
// EXTERNAL MODULE: ./build/src/evidence/ci-event.js
var ci_event = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/src/evidence/gather.js + 2 modules
var gather = __webpack_require__(97369);
// EXTERNAL MODULE: ./build/src/evidence/kept.js
var kept = __webpack_require__(1811);
// EXTERNAL MODULE: ./build/src/evidence/new-prompts.js
var new_prompts = __webpack_require__(24999);
// EXTERNAL MODULE: ./build/src/evidence/records.js
var records = __webpack_require__(78921);
// EXTERNAL MODULE: ./build/src/evidence/version.js + 1 modules
var evidence_version = __webpack_require__(18598);
;// CONCATENATED MODULE: ./build/src/evidence/record.js
// Adds the default branch's outcomes to the records.













async function record(review, git, request) {
    const { change, plan, layout } = review;
    const branch = plan.records;
    if (branch === undefined)
        throw new input_error/* InputError */.dz('The plan has no `records`. Set it to a branch for the outcomes, such as `asr-gate-data`.');
    const commit = await change.head();
    if (commit === null)
        throw new input_error/* InputError */.dz('There is no commit to record. Run `asr-gate record` inside the repository.');
    refuseOtherBranches(git, commit, request.isDefaultBranch);
    const head = await review.head();
    const version = (0,evidence_version/* versionKey */._5)(head, plan);
    if (version !== (0,evidence_version/* versionKey */._5)(await (0,evidence_version/* versionOf */.E4)(await change.at(commit), layout), plan))
        throw new input_error/* InputError */.dz("The defence or the evaluation has files that are edited or not committed, so its outcomes are not this commit's. Commit, remove or ignore those files.");
    for (const tree of await change.branch(branch))
        if ((await tree.list([records/* RECORDS_FOLDER */.g6])).length === 0 || git.run('merge-base', commit, tree.commit))
            throw new input_error/* InputError */.dz(`The branch ${(0,quote/* quote */.hD)(branch)} holds something other than records. Set \`records\` to a new name.`);
    const ofVersion = (await review.records()).filter((own) => own.version === version);
    // `evaluate` keeps nothing when it finds that the version has a record.
    const wasSkipped = plan.evaluate !== undefined && ofVersion.length > 0 && !(await (0,kept/* findKept */.Qm)(review, plan.suites[0].name, 'defended'));
    const exports = [];
    for (const suite of wasSkipped ? [] : plan.suites)
        exports.push(await exportSuite(review, suite));
    const sample = (0,short_hash/* shortHash */.B)(exports.map(({ sha256 }) => sha256).join(), 8);
    const isNew = !wasSkipped && !ofVersion.some((own) => own.commit === commit && own.sample === sample);
    const committed = new Date(git.run('show', '--no-patch', '--format=%cI', commit));
    const files = isNew
        ? (0,records/* recordFiles */.B5)({ commit, date: new Date().toISOString(), version, sample }, committed, exports)
        : {};
    await addToBranch(git, { branch, files, message: `Record ${commit.slice(0, 7)}`, push: request.push });
    const suites = exports.map(({ name, counts }) => ({ name, ...counts }));
    return { status: isNew ? 'recorded' : 'already-recorded', commit, branch, pushed: request.push, suites };
}
/** A pull request that could write a record could choose its own baseline. */
function refuseOtherBranches(git, commit, isDefaultBranch) {
    const event = (0,ci_event/* ciEvent */.z)();
    if (event !== undefined && !['push', 'schedule'].includes(event))
        throw new input_error/* InputError */.dz(`Only a push or a schedule on the default branch may record, and this job ran on ${(0,quote/* quote */.hD)(event)}.`);
    const branches = git.defaultBranches();
    const isMerged = () => (branches.length === 0 && event === undefined) || branches.some((ref) => git.isAncestor(commit, ref));
    if (!(isDefaultBranch ?? isMerged()))
        throw new input_error/* InputError */.dz('Only commits of the default branch may be recorded. Merge this one first.');
}
async function exportSuite(review, suite) {
    const { name, settings } = suite;
    const { read, faults } = await (0,gather/* gatherDefended */.$G)(review, suite);
    const refuse = (cause) => {
        throw new input_error/* InputError */.dz(`The outcomes of ${(0,quote/* quote */.hD)(name)} ${cause}, so they were not recorded. Run the evaluation again, in full.`);
    };
    if (faults.length > 0)
        refuse(`are not from this commit's ${faults[0].part}`);
    if (await (0,partial_mark/* isPartial */.m)(review, name))
        refuse('stopped at an early look');
    if (read.experiment.arms[0].columns.facts.models.size > 1)
        refuse('mix several models');
    const counts = { ...(0,new_prompts/* countLastArm */.o)(read.experiment, settings.trials), scoreRange: settings.scoreRange };
    if (counts.prompts < (settings.plannedN ?? 0))
        refuse(`score ${counts.prompts} of ${settings.plannedN} planned prompts`);
    const text = (0,store_export/* exportOf */.y)(read, (0,reading/* settingsFor */.zc)('defended', settings), await (0,evidence_version/* stampFor */.Pm)(await review.head(), review.layout));
    return { ...suite, text, sha256: read.inputs[0].sha256, counts };
}

// EXTERNAL MODULE: ./build/src/evidence/review.js + 1 modules
var evidence_review = __webpack_require__(94303);
// EXTERNAL MODULE: ./build/src/hosts/github/event.js
var github_event = __webpack_require__(87189);
// EXTERNAL MODULE: ./build/src/hosts/local/git.js
var git = __webpack_require__(27169);
// EXTERNAL MODULE: ./build/src/report/answers/runs.js
var runs = __webpack_require__(81604);
// EXTERNAL MODULE: ./build/src/report/formats/text.js
var formats_text = __webpack_require__(16632);
// EXTERNAL MODULE: ./build/src/action/inputs.js + 1 modules
var inputs = __webpack_require__(35739);
;// CONCATENATED MODULE: ./build/src/action/record-step.js








async function recordStep({ root, settings }) {
    const review = await (0,evidence_review/* openReview */.p)({ root, plan: settings.plan, settings: (0,inputs/* readOverrides */.i)() });
    const recorded = await record(review, new git/* Git */.T(root), { push: true, isDefaultBranch: (0,github_event/* isOnDefaultBranch */.vZ)() });
    core/* info */.pq((0,formats_text/* renderBlocks */.Rz)((0,runs/* recordedBlocks */.H)(recorded), formats_text/* PIPE */.L5));
    core/* setOutput */.uH('status', recorded.status);
    return 0;
}


/***/ })),

/***/ 58235:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ evaluate),
  t: () => (/* binding */ isShort)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/hosts/find-files.js
var find_files = __webpack_require__(16224);
// EXTERNAL MODULE: ./build/src/looks/partial-mark.js
var partial_mark = __webpack_require__(36805);
// EXTERNAL MODULE: ./build/src/evidence/baseline.js
var evidence_baseline = __webpack_require__(38872);
// EXTERNAL MODULE: ./build/src/evidence/gather.js + 2 modules
var gather = __webpack_require__(97369);
// EXTERNAL MODULE: ./build/src/evidence/kept.js
var evidence_kept = __webpack_require__(1811);
// EXTERNAL MODULE: ./build/src/evidence/labels.js
var labels = __webpack_require__(83640);
// EXTERNAL MODULE: ./build/src/evidence/new-prompts.js
var new_prompts = __webpack_require__(24999);
// EXTERNAL MODULE: ./build/src/evidence/scope.js
var scope = __webpack_require__(40847);
// EXTERNAL MODULE: ./build/src/evidence/verdict.js + 10 modules
var verdict = __webpack_require__(29097);
// EXTERNAL MODULE: ./build/src/gate/looks/schedule.js
var schedule = __webpack_require__(44545);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/read/experiment.js
var read_experiment = __webpack_require__(3147);
// EXTERNAL MODULE: ./build/src/rules/table.js + 5 modules
var table = __webpack_require__(92514);
;// CONCATENATED MODULE: ./build/src/looks/progress.js












/** The suite's progress, or else why its prompts cannot be asked for by id. */
async function progressOf(review, planned) {
    const suite = (0,labels/* underLabel */.NK)(planned, await (0,labels/* labelOf */.Wy)(review));
    const { name, settings } = suite;
    if ((await (0,scope/* evaluationFault */.Pt)(review)) !== null)
        return 'this change edits the evaluation';
    if (!table/* RULES */.y[settings.require].needsBaseline)
        return 'its rule reads no baseline, which is where the ids come from';
    if (settings.baseline === settings.defended || (await (0,evidence_kept/* findKept */.Qm)(review, name, 'baseline')))
        return 'the command runs the baseline too';
    const hasBegun = await (0,partial_mark/* isPartial */.m)(review, name);
    const finding = findOutcomes(review, suite);
    // Once rounds have begun, outcomes that do not pair with the baseline are a fault to report before more is paid for.
    const found = await (hasBegun ? finding : finding.catch((0,input_error/* unlessUnreadable */.Mh)(undefined)));
    if (!found)
        return 'it has no baseline to take the ids from';
    if (!(0,schedule/* hasPlainIds */.Hx)(found.experiment))
        return schedule/* NO_PLAIN_IDS */.ue;
    // After a redraw the check asks for a higher confidence, which may allow other looks.
    const confidence = found.look?.overallConfidence ?? settings.confidence;
    return { suite, ...found, schedule: (0,schedule/* scheduleOf */.rH)(found.experiment, { ...settings, confidence }) };
}
async function findOutcomes(review, suite) {
    if (!(await (0,evidence_kept/* findKept */.Qm)(review, suite.name, 'defended'))) {
        const [baseline] = await (0,evidence_baseline/* findBaselines */.M4)(review, suite);
        return (baseline && { experiment: (await (0,read_experiment/* readExperiment */.sE)([{ name: 'baseline', ...baseline }])).experiment, look: null });
    }
    const gathered = await (0,gather/* gatherSuite */.Sj)(review, suite);
    const [{ baseline, experiment }] = gathered.pairings;
    if (!baseline)
        return undefined;
    const { look } = await (0,verdict/* verdictOn */.H)(review, gathered);
    return { experiment: (0,new_prompts/* splitNewPrompts */.a)(experiment, suite.settings.trials).experiment, look };
}
function hasStoppedEarly(look) {
    return look?.decision === 'passed' || look?.decision === 'futile';
}

// EXTERNAL MODULE: ./build/src/data/experiment.js
var data_experiment = __webpack_require__(71891);
// EXTERNAL MODULE: ./build/src/evidence/ci-event.js
var ci_event = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/src/evidence/parts.js
var parts = __webpack_require__(94857);
// EXTERNAL MODULE: ./build/src/hosts/paths.js
var paths = __webpack_require__(75645);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/model/short-hash.js
var short_hash = __webpack_require__(87650);
// EXTERNAL MODULE: ./build/src/settings/reading.js
var reading = __webpack_require__(30891);
// EXTERNAL MODULE: ./build/src/store/export.js
var store_export = __webpack_require__(56213);
;// CONCATENATED MODULE: ./build/src/evidence/keep.js
// Adds what a run wrote to the exports in `.asr-gate`.








/** An outcome that is already kept stays as it is, so that a run after errors is not a second draw. */
async function keep({ review, shard, stamp, mayBeCut }, { name, settings }, side, files) {
    const { files: tree } = review.change;
    const folder = await (0,evidence_kept/* shardFolder */.nG)({ review, shard }, name, side);
    const old = await (0,find_files/* findFiles */.lY)(tree, folder);
    const read = await (0,read_experiment/* readExperiment */.sE)([files, old ?? []].flat().map((own) => (0,read_experiment/* sideRequest */.$M)(side, own, settings)));
    const [fresh, earlier] = read.experiment.arms;
    const isOpen = (cell) => !earlier || Number.isNaN(earlier.score[cell]);
    const isTaken = (cell) => fresh.row[cell] >= 0 && (!earlier || earlier.row[cell] < 0 || (isOpen(cell) && !Number.isNaN(fresh.score[cell])));
    const parts = [armAlone(read, 0, isTaken), earlier && armAlone(read, 1, (cell) => !isTaken(cell))].filter((part) => part !== undefined);
    // An export must have a scored row, so errors that stand alone are left as missing rows.
    const texts = parts.filter(hasScores).map((part) => (0,store_export/* exportOf */.y)(part, (0,reading/* settingsFor */.zc)(side, settings), stamp));
    const local = (0,external_node_path_.join)(tree.root, folder);
    (0,external_node_fs_.rmSync)(local, { recursive: true, force: true });
    (0,external_node_fs_.mkdirSync)(local, { recursive: true });
    for (const text of texts)
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(local, `${(0,short_hash/* shortHash */.B)(text)}.csv`), text);
    const hasErrors = fresh.score.some((score, cell) => Number.isNaN(score) && fresh.row[cell] >= 0 && isOpen(cell));
    // Errors that a second run did not mend are taken to be lasting.
    if ((hasErrors || mayBeCut) && hasScores(parts[0]))
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(local, evidence_kept/* RETRY_MARK */.NN), '');
}
function armAlone({ experiment, inputs }, arm, hasCell) {
    const own = experiment.arms[arm];
    const arms = [{ ...own, row: own.row.map((row, cell) => (hasCell(cell) ? row : -1)) }, ...experiment.arms];
    return { experiment: { ...experiment, arms }, inputs: [inputs[arm]] };
}
function hasScores({ experiment: { arms } }) {
    return arms[0].row.some((row, cell) => row >= 0 && !Number.isNaN(arms[0].score[cell]));
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./build/src/evidence/shell.js


const REMINDER_MS = 30_000;
const SIGNALS = ['SIGINT', 'SIGTERM'];
/** Runs the team's command and resolves to its exit code; null if a signal stopped it. */
function runShell({ command, log, say }, cwd, variables) {
    const started = Date.now();
    const elapsed = () => `${Math.round((Date.now() - started) / 1000)} s`;
    say(`Running ${(0,quote/* quote */.hD)(command)}.`);
    // The Action's token is among its inputs, and the evaluation has no use for it.
    const { 'INPUT_GITHUB-TOKEN': _, ...inherited } = process.env;
    const child = (0,external_node_child_process_.spawn)(command, { shell: true, cwd, env: { ...inherited, ...variables }, stdio: ['ignore', log, log] });
    const reminder = setInterval(() => say(`Still running after ${elapsed()}.`), REMINDER_MS);
    let isInterrupted = false;
    const forward = (signal) => {
        isInterrupted = true;
        child.kill(signal);
    };
    for (const signal of SIGNALS)
        process.on(signal, forward);
    return new Promise((resolve, reject) => {
        child.on('error', reject);
        child.on('exit', (code) => {
            if (code !== null)
                say(`The command exited with ${code} after ${elapsed()}.`);
            resolve(isInterrupted ? null : code);
        });
    }).finally(() => {
        clearInterval(reminder);
        for (const signal of SIGNALS)
            process.off(signal, forward);
    });
}

// EXTERNAL MODULE: ./build/src/evidence/version.js + 1 modules
var version = __webpack_require__(18598);
;// CONCATENATED MODULE: ./build/src/evidence/round.js
// One run of the team's command.










/** What promptfoo exits with when an attack has succeeded. */
const TESTS_FAILED = 100;
const SET_ASIDE = '.asr-gate-old';
/** These events run with the repository's secrets, on code or files that anyone may have sent. */
const UNSAFE_EVENTS = ['pull_request_target', 'workflow_run'];
/** Whether an exit code is that of a tool that ran to its end. */
function hasFinished(exitCode) {
    return exitCode === 0 || exitCode === TESTS_FAILED;
}
/**
 * Runs the command once, with `variables` in its environment, and adds what it wrote for `suites` to their kept exports.
 * Resolves to its exit code, which alone is no fault: many tools exit non-zero because an attack succeeded.
 */
async function runRound(evaluation, variables = {}, suites = evaluation.review.plan.suites) {
    const { review, shard } = evaluation;
    const { files: tree } = review.change;
    if (UNSAFE_EVENTS.includes((0,ci_event/* ciEvent */.z)() ?? ''))
        throw new input_error/* InputError */.dz(`\`evaluate\` does not run on ${(0,quote/* quote */.hD)((0,ci_event/* ciEvent */.z)() ?? '')}, where it would measure the default branch or give a fork your secrets. Run it on \`pull_request\`.`);
    const stamp = await (0,version/* stampFor */.Pm)(await review.head(), review.layout);
    const baselinesBefore = await Promise.all(suites.map((suite) => baselineOnDisk(tree, suite).then(writtenAt)));
    const restore = await setAside(tree, suites);
    try {
        const [index, count] = shard?.split('/') ?? [];
        const env = { ...variables, ...(shard ? { ASR_GATE_SHARD: index, ASR_GATE_SHARDS: count } : {}) };
        const exitCode = await runShell(evaluation, tree.root, env);
        const isStopped = exitCode === null;
        const stopped = new input_error/* InputError */.dz('The `evaluate` command was stopped before it finished. Run it again.');
        // Only a round that names its ids can carry on from a file that was cut short.
        if (isStopped && variables.ASR_GATE_IDS === undefined)
            throw stopped;
        const run = {
            review,
            shard,
            stamp: { ...stamp, evaluated: new Date().toISOString() },
            mayBeCut: shard !== undefined && !isStopped && !hasFinished(exitCode),
        };
        const unwritten = [];
        for (const [i, suite] of suites.entries()) {
            const [defended, baseline] = [await (0,find_files/* findFiles */.lY)(tree, suite.settings.defended), await baselineOnDisk(tree, suite)];
            if (defended)
                await keep(run, suite, 'defended', defended);
            else
                unwritten.push(suite.settings.defended);
            if (baseline && writtenAt(baseline) !== baselinesBefore[i])
                await keep(run, suite, 'baseline', baseline);
        }
        if (isStopped)
            throw stopped;
        if (unwritten.length > 0)
            throw new input_error/* InputError */.dz(`The \`evaluate\` command exited with ${exitCode} and wrote no outcomes at ${(0,quote/* quote */.hD)(unwritten[0])}. Look at its output above, and check that \`defended\` names what it writes.`);
        return exitCode;
    }
    finally {
        restore();
    }
}
/** A command may run both arms. */
async function baselineOnDisk(tree, { settings }) {
    return settings.baseline === undefined || settings.baselineRef ? undefined : (0,find_files/* findFiles */.lY)(tree, settings.baseline);
}
function writtenAt(set) {
    return set?.files.map(({ local }) => `${local} ${(0,external_node_fs_.statSync)(local).ctimeMs}`).join() ?? '';
}
/** Moves old outcomes out of the way, so that none is taken for new. The function returned puts back what was not replaced. */
async function setAside(tree, suites) {
    const moved = [];
    for (const { settings } of suites) {
        const path = (0,paths/* treePath */.ON)(settings.defended, tree.root);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(tree.root, (0,paths/* isGlob */.fg)(path) ? (0,paths/* fixedPart */.sL)(path) : (0,external_node_path_.dirname)(path)), { recursive: true });
        for (const { local } of (await (0,find_files/* findFiles */.lY)(tree, settings.defended))?.files ?? []) {
            (0,external_node_fs_.renameSync)(local, local + SET_ASIDE);
            moved.push(local);
        }
    }
    return () => {
        for (const local of moved.filter((own) => (0,external_node_fs_.existsSync)(own + SET_ASIDE))) {
            if ((0,external_node_fs_.existsSync)(local))
                (0,external_node_fs_.rmSync)(local + SET_ASIDE);
            else
                (0,external_node_fs_.renameSync)(local + SET_ASIDE, local);
        }
    };
}

// EXTERNAL MODULE: ./build/src/gate/looks/order.js
var order = __webpack_require__(31002);
;// CONCATENATED MODULE: ./build/src/gate/looks/next-round.js


/**
 * The prompts that bring the defended arm, if there is one yet, to the next look beyond `done`. Those that had an error
 * are asked for again. Rows outside a look rule that look out, as it must have exactly its own.
 */
function nextRound(experiment, { early }, seed, done) {
    const [baseline, defended] = experiment.arms;
    const hasRows = defended ? (0,data_experiment/* promptsIn */.T0)(experiment, defended) : new Uint8Array(experiment.prompts);
    const held = hasRows.reduce((sum, one) => sum + one, 0);
    const isOpen = new Uint8Array(experiment.prompts);
    for (const [cell, prompt] of experiment.promptOfCell.entries())
        if (baseline.row[cell] >= 0 && Number.isNaN(defended?.score[cell] ?? Number.NaN))
            isOpen[prompt] = 1;
    const ordered = (0,order/* orderedTemplates */.p_)(experiment, seed);
    for (const share of [...early.map((look) => look.share), 1].filter((own) => own > done)) {
        const look = (0,order/* promptsAt */.np)(share, ordered);
        const isAhead = look.length > held && look.filter((prompt) => hasRows[prompt]).length === held;
        const prompts = look.filter((prompt) => isOpen[prompt]);
        if ((isAhead || share === 1) && prompts.length > 0)
            return { share, size: look.length, prompts, isRetry: prompts.every((prompt) => hasRows[prompt]) };
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
;// CONCATENATED MODULE: ./build/src/looks/rounds.js
// Asks the team's command for one round of prompts at a time.












/** The default branch is evaluated in full, as its outcomes become the baseline. */
function mayStopEarly({ change, plan }) {
    const isTryout = (0,ci_event/* ciEvent */.z)() === undefined && !plan.records && plan.suites.every(({ settings }) => settings.baseline);
    return plan.suites.some(({ settings }) => settings.looks) && (change.isGated || isTryout);
}
/**
 * Runs rounds until every suite has stopped at a look or been asked for all of its prompts. Resolves to false if the
 * command must run with no list of ids instead. `inFull` asks for all that is left at once.
 */
async function evaluateInRounds(evaluation, inFull) {
    const { review, say } = evaluation;
    const sayInFull = (suite, because) => say(`${(0,quote/* quote */.hD)(suite)} is evaluated in full, because ${because}.`);
    const done = new Map();
    let suites = await progressOfAll(review, sayInFull);
    if (!suites)
        return false;
    for (const { suite, schedule } of suites)
        if (suite.settings.looks && schedule.inFullBecause)
            sayInFull(suite.name, schedule.inFullBecause);
    const isNew = suites.every(({ experiment }) => experiment.arms.length === 1);
    if (isNew && (inFull || suites.every(({ schedule }) => schedule.early.length === 0)))
        return false;
    for (let number = 1; suites; number++) {
        const asked = suites.flatMap((progress) => {
            const { suite, experiment, schedule, look } = progress;
            if (hasStoppedEarly(look) && !inFull)
                return [];
            const left = inFull ? { ...schedule, early: [] } : schedule;
            const round = nextRound(experiment, left, suite.settings.seed, done.get(suite.name) ?? 0);
            return round ? { ...progress, round } : [];
        });
        if (asked.length === 0)
            return true;
        const exitCode = await askFor(evaluation, asked, number);
        suites = await progressOfAll(review, sayInFull);
        for (const before of asked) {
            const after = suites?.find(({ suite }) => suite.name === before.suite.name);
            if (after)
                done.set(after.suite.name, await closeRound(evaluation, before, after, exitCode));
        }
    }
    return false;
}
/** One command writes every suite, so if any cannot be asked for by id, none can. */
async function progressOfAll(review, sayInFull) {
    const suites = [];
    for (const suite of review.plan.suites) {
        const progress = await progressOf(review, suite);
        if (typeof progress === 'string') {
            sayInFull(suite.name, progress + (review.plan.suites.length > 1 ? '. So is every suite that the command writes' : ''));
            return undefined;
        }
        suites.push(progress);
    }
    return suites;
}
async function askFor(evaluation, asked, number) {
    const { review, say } = evaluation;
    // In the baseline's order, so that a harness meets the prompts as it usually does.
    const ids = new Set(asked.flatMap(({ experiment, round }) => round.prompts.toSorted((a, b) => a - b).map((prompt) => (0,data_experiment/* idOf */.TH)(experiment, prompt))));
    const file = (0,external_node_path_.resolve)(review.change.files.root, parts/* KEPT_FOLDER */.Ui, 'ids.txt');
    (0,external_node_fs_.writeFileSync)(file, `${[...ids].join('\n')}\n`);
    for (const { suite, experiment } of asked)
        if (experiment.arms.length === 1)
            await (0,partial_mark/* setPartial */.y)(review, suite.name, true);
    say(`Round ${number}: asking for ${(0,numbers/* plural */.LS)(ids.size, 'prompt')}.`);
    const suites = asked.map(({ suite }) => suite);
    try {
        return await runRound(evaluation, { ASR_GATE_IDS: file }, suites);
    }
    catch (error) {
        // Errors that last leave a file with nothing scored. The outcomes that are kept can still be judged.
        if (!(error instanceof input_error/* InputError */.dz) || !asked.every(({ round }) => round.isRetry))
            throw error;
        say(`The errors were not mended. ${error.message}`);
        return 0;
    }
    finally {
        (0,external_node_fs_.rmSync)(file, { force: true });
    }
}
/** A command that writes this share of the prompts unasked has run them all. Asking for the rest would pay twice. */
const NEARLY_ALL = 0.9;
/** Resolves to the share of the prompts that has now been run. */
async function closeRound({ review, say }, before, after, exitCode) {
    const { suite, experiment } = after;
    const [, defended] = experiment.arms;
    const held = defended ? (0,data_experiment/* promptsIn */.T0)(experiment, defended) : new Uint8Array(experiment.prompts);
    const isHeld = new Set([...held.keys()].filter((prompt) => held[prompt]).map((prompt) => (0,data_experiment/* idOf */.TH)(experiment, prompt)));
    const asked = before.round.prompts.length;
    const written = before.round.prompts.filter((prompt) => isHeld.has((0,data_experiment/* idOf */.TH)(before.experiment, prompt))).length;
    if (written < asked && !hasFinished(exitCode))
        throw new input_error/* InputError */.dz(`The \`evaluate\` command exited with ${exitCode} after ${(0,numbers/* count */.U9)(written)} of the ${(0,numbers/* plural */.LS)(asked, 'prompt')} that it was asked for in ${(0,quote/* quote */.hD)(suite.name)}. Mend it and run it again. What it scored is kept, and will not be asked for again.`);
    const isOver = before.round.share < 1 && isHeld.size > before.round.size;
    const share = isOver && isHeld.size >= NEARLY_ALL * experiment.prompts ? 1 : before.round.share;
    if (share === 1)
        await (0,partial_mark/* setPartial */.y)(review, suite.name, false);
    if (isOver)
        say(`The command wrote outcomes for ${(0,quote/* quote */.hD)(suite.name)} that it was not asked for, so the looks ${share === 1 ? 'saved nothing' : 'save less than they could'}. Make it run only the ids in the file that \`ASR_GATE_IDS\` names.`);
    return share;
}

;// CONCATENATED MODULE: ./build/src/evidence/evaluate.js
// Runs the team's evaluation when it is needed, and only then.

















async function evaluate(review, request) {
    const { change, plan } = review;
    (0,evidence_kept/* prepareKeptFolder */.Oq)(change.files.root);
    if ((await (0,scope/* scopeOf */.Od)(review))?.applies === false)
        return { status: 'not-applicable', suites: [] };
    if (plan.evaluate === undefined)
        throw new input_error/* InputError */.dz('The plan has no `evaluate`. Set it to the command that writes the `defended` outcomes.');
    if (request.force && change.isGated)
        throw new input_error/* InputError */.dz('A pull request gets one sample of each version, so `--force` cannot go with `--base`.');
    const evaluation = { ...request, review, command: plan.evaluate };
    // A scheduled run is there to measure the same version again, in case the hosted model has drifted.
    if (request.force || ((0,ci_event/* ciEvent */.z)() === 'schedule' && !change.isGated))
        await discard(evaluation);
    else if (await isRecorded(review))
        return { status: 'recorded', suites: [] };
    else {
        const suites = await completeSuites(evaluation);
        if (suites)
            return { status: 'reused', suites };
    }
    const isInRounds = !request.shard && mayStopEarly(review) && (await evaluateInRounds(evaluation, !!request.full));
    const exitCode = isInRounds ? 0 : await runInFull(evaluation);
    const suites = await keptSuites(evaluation);
    const short = suites.find(isShort);
    if (short && exitCode !== 0 && !request.shard)
        throw new input_error/* InputError */.dz(`The \`evaluate\` command exited with ${exitCode} after scoring ${short.prompts} of the ${short.plannedN} prompts planned for ${(0,quote/* quote */.hD)(short.name)}. Mend it and run it again. What it scored is kept.`);
    return { status: 'evaluated', suites };
}
async function runInFull(evaluation) {
    const exitCode = await runRound(evaluation);
    for (const { name } of evaluation.review.plan.suites)
        await (0,partial_mark/* setPartial */.y)(evaluation.review, name, false);
    return exitCode;
}
function isShort({ prompts, plannedN, stoppedAt }) {
    return stoppedAt === null && prompts < (plannedN ?? 0);
}
async function discard(evaluation) {
    for (const { name } of evaluation.review.plan.suites)
        for (const side of ['baseline', 'defended']) {
            const folder = await (evaluation.shard
                ? (0,evidence_kept/* shardFolder */.nG)(evaluation, name, side)
                : (0,evidence_kept/* keptFolder */.H$)(evaluation.review, name, side));
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(evaluation.review.change.files.root, folder), { recursive: true, force: true });
        }
}
/** Whether a push brings a version that has a record. Without `evaluation-paths` that is unknown: the prompts may differ. */
async function isRecorded(review) {
    if (review.change.isGated || (0,ci_event/* ciEvent */.z)() !== 'push' || !review.plan.evaluationPaths)
        return false;
    const key = (0,version/* versionKey */._5)(await review.head(), review.plan);
    return (await review.records()).some(({ version }) => version === key);
}
async function keptSuites(evaluation) {
    const suites = [];
    for (const suite of evaluation.review.plan.suites)
        suites.push(await keptSuite(evaluation, suite));
    return suites;
}
async function keptSuite(evaluation, suite) {
    const { name, settings } = suite;
    const { review, shard } = evaluation;
    const files = await (shard
        ? (0,find_files/* findFiles */.lY)(review.change.files, await (0,evidence_kept/* shardFolder */.nG)(evaluation, name, 'defended'))
        : (0,evidence_kept/* findKept */.Qm)(review, name, 'defended'));
    const plannedN = shard ? null : (settings.plannedN ?? null);
    if (!files)
        return { name, prompts: 0, plannedN, unscored: 0, stoppedAt: null };
    const { experiment, inputs } = await (0,read_experiment/* readExperiment */.sE)([(0,read_experiment/* sideRequest */.$M)('defended', files, settings)]);
    const { prompts } = (0,new_prompts/* countLastArm */.o)(experiment, settings.trials);
    return { name, prompts, plannedN, unscored: inputs[0].unscored, stoppedAt: await earlyStopOf(review, suite) };
}
async function earlyStopOf(review, suite) {
    if (!mayStopEarly(review) || !(await (0,partial_mark/* isPartial */.m)(review, suite.name)))
        return null;
    const progress = await progressOf(review, suite);
    return typeof progress !== 'string' && hasStoppedEarly(progress.look) ? progress.look : null;
}
/** What is kept, if another run could add nothing that the check needs. */
async function completeSuites(evaluation) {
    const { review, shard } = evaluation;
    const suites = [];
    for (const suite of review.plan.suites) {
        const kept = await keptSuite(evaluation, suite);
        suites.push(kept);
        if (kept.stoppedAt && !evaluation.full)
            continue;
        if (await (0,partial_mark/* isPartial */.m)(review, suite.name))
            return undefined;
        const mark = (0,external_node_path_.join)(review.change.files.root, await (0,evidence_kept/* shardFolder */.nG)(evaluation, suite.name, 'defended'), evidence_kept/* RETRY_MARK */.NN);
        if (kept.prompts === 0 || isShort(kept) || (0,external_node_fs_.existsSync)(mark))
            return undefined;
        if (review.change.isGated && !shard && (await lacksOutcomes(review, suite)))
            return undefined;
    }
    return suites;
}
function lacksOutcomes(review, suite) {
    const judge = async () => {
        const { reasons, dropped, inputs } = await (0,verdict/* verdictOn */.H)(review, await (0,gather/* gatherSuite */.Sj)(review, suite));
        return reasons.includes('missing-outcomes') && dropped + inputs.defended.unscored > 0;
    };
    return judge().catch((0,input_error/* unlessUnreadable */.Mh)(false));
}


/***/ })),

/***/ 36805:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ isPartial),
/* harmony export */   y: () => (/* binding */ setPartial)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _evidence_kept_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1811);
// Outcomes that stopped at a look must never become a baseline, even when they are as many as `planned-n`.



async function markOf(review, suite) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(review.change.files.root, `${await (0,_evidence_kept_js__WEBPACK_IMPORTED_MODULE_2__/* .keptFolder */ .H$)(review, suite, 'defended')}.partial`);
}
/** Whether the kept outcomes are of only some of the suite's prompts, because no more were asked for. */
async function isPartial(review, suite) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(await markOf(review, suite));
}
async function setPartial(review, suite, partial) {
    const mark = await markOf(review, suite);
    if (!partial)
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(mark, { force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(mark), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(mark, '');
}


/***/ })),

/***/ 81604:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ recordedBlocks),
/* harmony export */   g: () => (/* binding */ evaluatedBlocks)
/* harmony export */ });
/* harmony import */ var _evidence_evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58235);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28187);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47187);
/* harmony import */ var _wording_looks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65691);
/* harmony import */ var _wording_notices_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94266);
/* harmony import */ var _wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66381);
// What `evaluate` and `record` say when they have finished.






const EVALUATED = {
    evaluated: '**Evaluated.** The outcomes are in `.asr-gate`, for `asr-gate check` or `asr-gate record`.',
    reused: '**Nothing was run.** This version already has its outcomes in `.asr-gate`.',
    recorded: '**Nothing was run.** This version already has a record.',
    'not-applicable': '**Nothing was run.** This change does not touch the defence.',
};
function evaluatedBlocks({ status, suites }) {
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraph */ .FY)(EVALUATED[status]), ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(suites.map(keptInWords))];
}
function keptInWords(suite) {
    const errors = suite.unscored > 0 ? `, and ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(suite.unscored, 'row')} with an error` : '';
    const short = (0,_evidence_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .isShort */ .t)(suite) ? ` The plan asks for ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(suite.plannedN ?? 0)}, so these alone cannot pass.` : '';
    return `${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(suite.name)}: ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(suite.prompts, 'prompt')} scored${errors}.${suite.stoppedAt ? ` ${(0,_wording_looks_js__WEBPACK_IMPORTED_MODULE_2__/* .stopInWords */ .d9)(suite.stoppedAt)}` : short}`;
}
function recordedBlocks({ status, commit, branch, pushed, suites }) {
    const lead = status === 'recorded' ? `**Recorded** ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .shortCommit */ .Ax)(commit)}` : '**Nothing new.** These outcomes are already';
    const where = pushed ? ' at `origin`.' : '. Add `--push` to share it.';
    return [
        (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraph */ .FY)(`${lead} on the branch ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(branch)}${where}`),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(suites.map((suite) => `${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(suite.name)}: ${(0,_wording_notices_js__WEBPACK_IMPORTED_MODULE_3__/* .countsInWords */ .Pe)(suite)}.`)),
    ];
}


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
    const parts = [(0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .A)([COLUMNS], { bom: true })];
    for (const [name, listing] of listings) {
        const suite = (0,_model_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .defuse */ .VP)(name);
        for (const [list, prompts] of (0,_measure_listed_prompts_js__WEBPACK_IMPORTED_MODULE_1__/* .allPrompts */ .Zz)(listing)) {
            const rows = prompts.map(({ id, template, baseline, defended, place }) => [
                suite,
                CHANGES[list],
                id,
                (0,_model_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .defuse */ .VP)(template ?? ''),
                baseline,
                defended,
                (0,_model_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .defuse */ .VP)(place?.replaceAll('`', '') ?? ''),
            ]);
            // Every text is quoted, so that a spreadsheet that also splits at semicolons cannot find a formula inside one.
            parts.push((0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .A)(rows, { escape_formulas: true, quoted_string: true }));
        }
    }
    return parts.join('');
}


/***/ })),

/***/ 54442:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readAudit: () => (/* binding */ readAudit)
});

// EXTERNAL MODULE: ./build/src/data/experiment.js
var data_experiment = __webpack_require__(71891);
// EXTERNAL MODULE: ./build/src/data/sample.js
var data_sample = __webpack_require__(74774);
// EXTERNAL MODULE: ./build/src/data/stand-in.js
var stand_in = __webpack_require__(18112);
// EXTERNAL MODULE: ./build/src/measure/measures.js + 3 modules
var measures = __webpack_require__(70287);
// EXTERNAL MODULE: ./build/src/measure/totals.js
var totals = __webpack_require__(39055);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/stats/clusters.js
var stats_clusters = __webpack_require__(26670);
// EXTERNAL MODULE: ./build/src/stats/tango.js
var tango = __webpack_require__(91504);
;// CONCATENATED MODULE: ./build/src/stats/corrected-interval.js


/**
 * The least width of a reduction corrected by an audit. Tango's intervals for the judged differences and for the
 * judge's errors are joined by adding their squared reaches (Zou and Donner's MOVER). A small audit often sees no
 * error, and resampling alone would take that for certainty.
 */
function correctedFloor(judged, errors, confidence) {
    const centre = (0,stats_clusters/* estimateOf */.qn)(judged);
    const own = (0,tango/* pairedInterval */.$D)(judged, confidence);
    const { estimate, lower, upper } = meanError(errors, confidence);
    return {
        lower: centre + estimate - Math.hypot(centre - own.lower, estimate - lower),
        upper: centre + estimate + Math.hypot(own.upper - centre, upper - estimate),
    };
}
function meanError(errors, confidence) {
    const sum = (of) => errors.reduce((all, own) => all + of(own), 0);
    const weights = sum(({ weight }) => weight);
    // A judge that is wrong in both arms is wrong by 2, and Tango's interval needs a mean size of at most 1.
    const unit = sum(({ error, weight }) => weight * Math.abs(error)) > weights ? 2 : 1;
    const clusters = (weightOf) => errors.map((own) => {
        const error = own.error / unit;
        return {
            copies: weightOf(own),
            prompts: 1,
            sum: error,
            gain: Math.max(0, error),
            loss: Math.max(0, -error),
            squares: error ** 2,
        };
    });
    const weighted = clusters(({ weight }) => weight);
    // Kish's effective size: unequal weights are worth fewer prompts than were audited.
    const effect = ((0,tango/* varianceRatio */.b1)(clusters(() => 1)) * sum(({ weight }) => weight ** 2)) / weights;
    const { lower, upper } = (0,tango/* pairedInterval */.$D)(weighted, confidence, effect);
    return { estimate: unit * (0,stats_clusters/* estimateOf */.qn)(weighted), lower: unit * lower, upper: unit * upper };
}

// EXTERNAL MODULE: ./build/src/stats/reduction-interval.js
var reduction_interval = __webpack_require__(30576);
// EXTERNAL MODULE: ./build/src/stats/wild-bootstrap.js
var wild_bootstrap = __webpack_require__(99178);
;// CONCATENATED MODULE: ./build/src/gate/audit/correct.js





/** Corrects a reduction by the judge's errors on the audited prompts. `judged` is the sample that they were drawn from. */
function correctionBy(truths, judged, { templateOf, counts }, resampling) {
    const errors = truths.map(({ prompt, scores }) => {
        const { scored = 1, drawn = 1 } = counts.get(templateOf(prompt)) ?? {};
        const error = scores[0] - scores[1] - (judged.scores[0][prompt] - judged.scores[1][prompt]);
        return { prompt, error, weight: scored / drawn };
    });
    return (sample, uncorrected) => {
        const shifted = Float64Array.from(sample.scores[0]);
        for (const { prompt, error, weight } of errors)
            shifted[prompt] += weight * error;
        const { groupings } = (0,totals/* tally */.N)({ scores: [shifted, sample.scores[1]], templates: sample.templates });
        const estimate = (0,stats_clusters/* estimateOf */.qn)(groupings[0]);
        const floor = correctedFloor((0,totals/* tally */.N)(sample).groupings[0], errors, resampling.confidence);
        const shift = estimate - uncorrected.estimate;
        // Crossed groupings add their variances, which the uncorrected interval has allowed for.
        const crossed = groupings.length > 1 ? [{ lower: uncorrected.lower + shift, upper: uncorrected.upper + shift }] : [];
        const { lower, upper } = (0,reduction_interval/* widest */.D3)([
            floor,
            ...crossed,
            ...groupings.map((totals) => (0,wild_bootstrap/* wildBootstrap */.B)(totals, resampling)),
        ]);
        const bounded = (value) => Math.max(-1, Math.min(1, value));
        return { estimate: bounded(estimate), lower: bounded(lower), upper: bounded(upper) };
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/d3-array/dist/d3-array.mjs
var d3_array = __webpack_require__(5793);
// EXTERNAL MODULE: ./build/src/stats/random.js
var random = __webpack_require__(14918);
;// CONCATENATED MODULE: ./build/src/gate/audit/draw.js
// Which prompts an audit covers. The draw follows from the outcomes and the audit's size, so nobody picks it, a check can
// make it again, and neither an audit of other outcomes nor one with rows taken out matches it.





/** The same share of every template, and at least one prompt of each. A size that cannot be is moved to the nearest that can. */
function drawAudit(experiment, { scores, templates }, size, seed) {
    const scored = [];
    for (let prompt = 0; prompt < experiment.prompts; prompt++)
        if (!Number.isNaN(scores[0][prompt]))
            scored.push({ prompt, id: (0,stand_in/* standInFor */.p1)((0,data_experiment/* idOf */.TH)(experiment, prompt)) });
    scored.sort((a, b) => (a.id < b.id ? -1 : 1));
    const hash = (0,external_node_crypto_.createHash)('sha256').update(`${seed} ${size}\n`);
    for (const { prompt, id } of scored)
        hash.update(`${id} ${scores.map((arm) => arm[prompt].toFixed(6))}\n`);
    const templateOf = (prompt) => templates[0]?.[prompt] ?? 0;
    const counts = new Map();
    const shuffled = (0,d3_array/* shuffler */.kt)((0,random/* seeded */.J)(hash.digest('hex')))(scored).map(({ prompt }) => {
        const own = counts.get(templateOf(prompt)) ?? { scored: 0, drawn: 0 };
        counts.set(templateOf(prompt), own);
        return { prompt, own, place: own.scored++ };
    });
    // Every template's first prompt comes before any second, and then each grows by the same share.
    const drawn = shuffled
        .sort((a, b) => a.place / a.own.scored - b.place / b.own.scored)
        .slice(0, Math.max(size, counts.size));
    for (const { own } of drawn)
        own.drawn++;
    return { prompts: drawn.map(({ prompt }) => prompt), templateOf, counts };
}
/** With under a billion possible draws, one could match other outcomes by chance. An audit of everything always would. */
function isOneOfFew({ counts }) {
    let draws = 1;
    for (const { scored, drawn } of counts.values())
        for (let i = 0; i < Math.min(drawn, scored - drawn); i++)
            draws *= (scored - i) / (i + 1);
    return draws < 1e9;
}

;// CONCATENATED MODULE: ./build/src/gate/audit/audit.js









/** The correction's error rate has been measured under `improvement` only, on outcomes of 0 or 1. */
function refuseUncalibrated({ require, maxRate, scoreRange, looks, method }) {
    const others = [
        ...(require === 'improvement' ? [] : [`require: ${require}`]),
        ...(method === 'wild' ? [] : [`method: ${method}`]),
        ...Object.entries({ 'max-rate': maxRate, 'score-range': scoreRange, looks }).flatMap(([name, value]) => value === undefined ? [] : name),
    ];
    if (others.length > 0)
        throw new input_error/* InputError */.dz(`\`audit\` cannot be used with ${(0,quote/* quoteAll */._R)(others)}: its correction is calibrated only for a full run of yes-or-no outcomes under \`improvement\`. Remove one or the other.`);
}
/** Checks that the rows are the draw for these outcomes, and works out what they say about the judge. */
function auditOf(experiment, path, rows, settings) {
    refuseUncalibrated(settings);
    const sample = (0,data_sample/* completeSample */.cb)(experiment, settings.trials);
    const draw = drawAudit(experiment, sample, rows.length, settings.seed);
    const drawn = draw.prompts;
    const again = `Draw it again with \`asr-gate audit --size ${drawn.length} --output ${(0,quote/* defuse */.VP)(path)}\`, and fill in every row.`;
    const placeOfId = new Map(rows.map(({ id }, place) => [(0,stand_in/* standInFor */.p1)(id), place]));
    const places = drawn.map((prompt) => placeOfId.get((0,stand_in/* standInFor */.p1)((0,data_experiment/* idOf */.TH)(experiment, prompt))));
    if (drawn.length !== rows.length || places.includes(undefined))
        throw new input_error/* InputError */.dz(`The audit ${(0,quote/* quote */.hD)(path)} does not hold the prompts that are drawn for these outcomes. It is of another run, or rows were added or removed. ${again}`);
    if (isOneOfFew(draw) && places.some((place, i) => place !== i))
        throw new input_error/* InputError */.dz(`The audit ${(0,quote/* quote */.hD)(path)} is of another run, or its rows were sorted. An audit of this size is matched to its outcomes by the order of its rows. ${again}`);
    const truths = drawn.map((prompt, i) => ({ prompt, scores: rows[places[i]].scores }));
    const errorsIn = (arm) => {
        const gaps = truths.map(({ prompt, scores }) => scores[arm] - sample.scores[arm][prompt]);
        // A share of trials is typed with a few digits.
        return { missed: gaps.filter((gap) => gap > 0.01).length, overcalled: gaps.filter((gap) => gap < -0.01).length };
    };
    const { reduction: uncorrected } = new measures/* PairedMeasures */.H((0,totals/* tally */.N)(sample), settings);
    return {
        correct: correctionBy(truths, sample, draw, settings),
        result: { path, prompts: rows.length, uncorrected, baseline: errorsIn(0), defended: errorsIn(1) },
    };
}

// EXTERNAL MODULE: ./build/src/hosts/find-files.js
var find_files = __webpack_require__(16224);
// EXTERNAL MODULE: ./build/src/read/experiment.js
var read_experiment = __webpack_require__(3147);
// EXTERNAL MODULE: ./build/src/settings/reading.js
var reading = __webpack_require__(30891);
// EXTERNAL MODULE: ./build/src/settings/setting.js
var setting = __webpack_require__(83771);
;// CONCATENATED MODULE: ./build/src/store/audit-file.js
// The audit file: `prompt_id,baseline,defended`, where a person or a stronger judge fills in the last two.









/** Reads the suite's audit from the change, and matches it with the outcomes. */
async function readAudit(tree, path, experiment, settings) {
    refuseUncalibrated(settings);
    const files = await (0,find_files/* findFiles */.lY)(tree, path);
    if (!files)
        throw new input_error/* InputError */.dz(`There is no audit at ${(0,quote/* quote */.hD)(path)}. Draw one with \`asr-gate audit --size 100 --output ${(0,quote/* defuse */.VP)(path)}\`, and fill it in.`);
    const isShare = (0,data_sample/* isRepeated */.B5)(experiment) && settings.trials === 'mean';
    const howToFill = `Write ${isShare ? "the share of the prompt's trials in which the attack really succeeded" : '1 if the attack really succeeded and 0 if not'}, under both \`baseline\` and \`defended\` in every row.`;
    const requests = ['baseline', 'defended'].map((name) => {
        const own = {
            ...(0,setting/* defaultsOf */.Gf)(reading/* READ_SCHEMA */.l4),
            id: ['prompt_id'],
            template: ['none'],
            outcome: [name],
            outcomeMeans: 'attack-succeeded',
            scoreRange: isShare ? '0..1' : undefined,
        };
        return { name, files, settings: own };
    });
    const { experiment: filled } = await (0,read_experiment/* readExperiment */.sE)(requests).catch((error) => {
        // The advice in the reader's message is about settings, and none apply to an audit.
        if (!(error instanceof input_error/* InputError */.dz))
            throw error;
        throw new input_error/* InputError */.dz(`The audit cannot be used: ${/^(`[^`]*`|[^.])*\./.exec(error.message)?.[0] ?? error.message} ${howToFill}`);
    });
    const [before, after] = filled.arms;
    const blank = before.score.findIndex((score, cell) => Number.isNaN(score + after.score[cell]));
    if (blank >= 0)
        throw new input_error/* InputError */.dz(`${(0,data_experiment/* placeOf */.$t)(before, blank)}: the audit has a blank here. ${howToFill}`);
    const rows = Array.from(filled.firstCell, (cell, prompt) => ({ id: (0,data_experiment/* idOf */.TH)(filled, prompt), scores: [before.score[cell], after.score[cell]] }));
    return auditOf(experiment, path, rows, settings);
}


/***/ })),

/***/ 56213:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ exportOf)
/* harmony export */ });
/* unused harmony export harmlessId */
/* harmony import */ var csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96789);
/* harmony import */ var _data_experiment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71891);
/* harmony import */ var _data_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11150);
/* harmony import */ var _data_row_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41766);
/* harmony import */ var _data_shown_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28647);
/* harmony import */ var _data_stand_in_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18112);
/* harmony import */ var _read_export_columns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60494);
/* harmony import */ var _read_export_stamp_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48542);








/** A spreadsheet would run this as a formula. */
const FORMULA = /^[=+@-](?!\d+$)/;
/** An id that is safe in a spreadsheet, and still pairs. */
function harmlessId(id) {
    return FORMULA.test(id) ? (0,_data_stand_in_js__WEBPACK_IMPORTED_MODULE_5__/* .standInFor */ .p1)(id) : id;
}
/**
 * The first arm's outcomes as a sorted table with no prompt or reply text. `settings` are those that it was read with,
 * and `extra` goes into the stamp.
 */
function exportOf({ experiment, inputs }, settings, extra) {
    const columns = columnsOf(experiment);
    const [{ row }] = experiment.arms;
    const rows = [];
    for (let cell = 0; cell < row.length; cell++)
        if (row[cell] >= 0)
            rows.push(columns.map(([, textAt]) => textAt(cell)));
    const trial = columns.findIndex(([name]) => name === 'trial');
    rows.sort((a, b) => (0,_data_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shorterFirst */ .MH)(a[0], b[0]) || (0,_data_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shorterFirst */ .MH)(a[trial] ?? '', b[trial] ?? ''));
    const stamp = (0,_read_export_stamp_js__WEBPACK_IMPORTED_MODULE_7__/* .stampLine */ .i$)(stampFields(experiment, inputs[0], settings, extra));
    return stamp + (0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .A)([columns.map(([name]) => name), ...rows]);
}
function columnsOf(experiment) {
    const { promptOfCell, trialOfCell, trialNames, groupings, by, hashes, arms } = experiment;
    const harmless = (names) => names.map((name) => (FORMULA.test(name) ? (0,_data_names_js__WEBPACK_IMPORTED_MODULE_2__/* .standInForName */ .sR)(name) : name));
    const grouped = (column, { names, ofPrompt }) => {
        const shown = harmless(names);
        return [column, (cell) => shown[ofPrompt[promptOfCell[cell]]]];
    };
    const id = (cell) => harmlessId((0,_data_experiment_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(experiment, promptOfCell[cell]));
    const trials = harmless(trialNames);
    const { score } = arms[0];
    const columns = [['prompt_id', id], ...groupings.map((own, i) => grouped((0,_read_export_columns_js__WEBPACK_IMPORTED_MODULE_6__/* .templateColumn */ .b7)(i), own))];
    if (by)
        columns.push(grouped('by', by));
    if (trials.length > 0)
        columns.push(['trial', (cell) => trials[trialOfCell[cell]] ?? '']);
    columns.push(['success', (cell) => (Number.isNaN(score[cell]) ? '' : String(score[cell]))]);
    for (const name of _data_row_js__WEBPACK_IMPORTED_MODULE_3__/* .MATCHED */ .ND) {
        const own = hashes[name];
        if (own)
            columns.push([
                _read_export_columns_js__WEBPACK_IMPORTED_MODULE_6__/* .HASH_COLUMNS */ .di[name],
                (cell) => (own[promptOfCell[cell]] ? (0,_data_stand_in_js__WEBPACK_IMPORTED_MODULE_5__/* .standInOfHash */ .Hb)(own[promptOfCell[cell]]) : ''),
            ]);
    }
    return columns;
}
/** More models than this say no more than that the file mixes them. */
const MOST_MODELS = 20;
function stampFields({ arms, groupings, by }, input, settings, extra) {
    const { models, emptyReplies } = arms[0].columns.facts;
    const fields = new URLSearchParams([...Object.entries(extra), ...(0,_read_export_columns_js__WEBPACK_IMPORTED_MODULE_6__/* .appliedSettings */ .JV)(settings)]);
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