"use strict";
exports.id = 575;
exports.ids = [575,720];
exports.modules = {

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
// EXTERNAL MODULE: ./build/src/read/files.js + 1 modules
var files = __webpack_require__(16195);
// EXTERNAL MODULE: ./build/src/read/rows/fields.js
var rows_fields = __webpack_require__(18713);
// EXTERNAL MODULE: ./build/src/read/rows/selection.js
var selection = __webpack_require__(18288);
;// CONCATENATED MODULE: ./build/src/read/distinct.js



const MOST_VALUES = 31;
/** The values that a `where` on `field` could choose between, in order of first sight, and at most 31 of them. */
async function distinctValues(set, settings, field) {
    const values = new Map();
    await (0,files/* eachRecord */.n$)(set, settings, (fields) => {
        const get = (0,selection/* requiredGetter */.bc)(fields, field, 'split');
        return (record) => {
            const text = (0,rows_fields/* textOf */.b6)(get(record));
            const folded = text.toLowerCase();
            if (text !== '' && values.size < MOST_VALUES && !values.has(folded))
                values.set(folded, text);
        };
    });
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
// EXTERNAL MODULE: ./build/src/measure/measures.js + 2 modules
var measures = __webpack_require__(47442);
// EXTERNAL MODULE: ./build/src/measure/rates.js + 1 modules
var rates = __webpack_require__(66919);
// EXTERNAL MODULE: ./build/src/model/release.js
var release = __webpack_require__(70142);
// EXTERNAL MODULE: ./build/src/planner/sample-advice.js + 8 modules
var sample_advice = __webpack_require__(1181);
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
        .map(({ copies, sum: change }) => ({ copies, prompts: 1, sum: Math.abs(change) })));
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
    const each = levelForOnePair(names.length, settings);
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
    const each = levelForOnePair(experiment.arms.length, { ...settings, resamples });
    const test = ({ groupings }) => Math.max(...(0,crossed_interval/* crossedStretches */.P)(groupings).map((stretch, i) => signFlipTest(groupings[i], each, stretch)));
    const pairs = testPairs(experiment, { ...settings, test });
    return { prompts, rates, pairs };
}
const TEST_DRAWS = 2 ** 15 - 1;
/** The draws in each tail of a pair's interval, at the least. */
const TAIL_DRAWS = 10;
/** Bonferroni's level for one of all the pairs, with enough draws to reach it. */
function levelForOnePair(arms, { confidence, resamples, seed }) {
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
// EXTERNAL MODULE: ./build/src/report/sections/rate-tables.js
var rate_tables = __webpack_require__(13541);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
// EXTERNAL MODULE: ./build/src/report/wording/phrases.js
var phrases = __webpack_require__(89609);
// EXTERNAL MODULE: ./build/src/report/wording/sample-advice.js
var wording_sample_advice = __webpack_require__(65838);
// EXTERNAL MODULE: ./build/src/report/wording/scale.js
var wording_scale = __webpack_require__(89281);
// EXTERNAL MODULE: ./build/src/report/wording/notices.js
var notices = __webpack_require__(94266);
;// CONCATENATED MODULE: ./build/src/report/answers/ranking-verdict.js
// The sentences at the top of a ranking.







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
function leadersInWords(ranking) {
    const { winner, arms, scoreRange } = ranking;
    const scale = (0,wording_scale/* scaleOf */._)(ranking);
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
/** Whether missing outcomes could decide between arms that could be best. */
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
    const counts = leadersInWords(ranking);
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
/** Completes "Next:". */
function rankingAction(ranking) {
    const { winner, arms, templates, fewestTemplates: fewest, comparisons } = ranking;
    const best = contenders(ranking);
    if (isTooSmall(ranking))
        return `add ${templates === null ? 'prompts' : 'different templates'}. Ranking ${arms.length} defences takes at least ${fewest}, and there are ${(0,numbers/* count */.U9)(templates ?? promptsCompared(ranking))}.${templates === null || ranking.by ? '' : ' If these are a fixed set, such as chosen attack methods, name them in `by` and give `template` another grouping.'}`;
    if (winner !== null)
        return beforeChoosing(best[0]);
    if (hangsOnMissing(ranking))
        return 'run the prompts with missing outcomes again, and rank again.';
    if (best.some(({ benign }) => benign && lacksMany(benign)))
        return FINISH_BENIGN;
    const gentler = best.filter((arm) => !gentlerThan(arm, best)).map(({ name }) => name);
    if (gentler.length < best.length)
        return `prefer ${(0,quote/* quoteAll */._R)(gentler, 4)}, which ${gentler.length > 1 ? 'block' : 'blocks'} fewer ordinary requests.`;
    const [{ separatingSample }] = comparisons;
    return `choose between them on other grounds, such as cost${separatingSample ? `, or test on a fresh sample of ${(0,wording_sample_advice/* roughSize */.Vn)(separatingSample)}` : ''}.`;
}
const FINISH_BENIGN = 'run the ordinary requests with missing outcomes again, and rank again. Too many are missing to choose.';
/** A defence that blocks this share of ordinary requests is not recommended, even if the others block as many. */
const HARSH = 0.2;
function beforeChoosing({ benign }) {
    if (!benign)
        return 'check what it does to ordinary requests, with `benign`. A defence that blocks everything would win here.';
    if (lacksMany(benign))
        return FINISH_BENIGN;
    return benign.blocksMoreThan.length + benign.mayBlockMoreThan.length > 0 || benign.own.rate >= HARSH
        ? `weigh its lead against the ordinary requests that it blocks: ${(0,notices/* countsInWords */.Pe)(benign.own)}.`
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
    const other = gentlerThan(arm, others);
    if (!arm.benign || !other?.benign)
        return [];
    const [own, theirs] = [arm.benign.own, other.benign.own];
    const against = theirs.prompts === own.prompts ? (0,numbers/* count */.U9)(theirs.successes) : (0,notices/* countsInWords */.Pe)(theirs);
    return [
        `**${(0,quote/* quote */.hD)(arm.name)} blocks or breaks more ordinary requests:** ${(0,notices/* countsInWords */.Pe)(own)}, against ${against} with ${(0,quote/* quote */.hD)(other.name)}${other.couldBeBest ? '' : ', which stops fewer attacks'}.`,
    ];
}
function rankingWarnings(ranking) {
    const { arms } = ranking;
    const blocking = contenders(ranking)
        .filter((arm) => !isHarsherContender(ranking, arm))
        .flatMap((arm) => overBlockingInWords(arm, arms));
    const lacking = (missingOf) => arms.flatMap((arm) => (missingOf(arm) > 0 ? `${(0,numbers/* count */.U9)(missingOf(arm))} in ${(0,quote/* quote */.hD)(arm.name)}` : [])).join(', ');
    const [attacks, ordinary] = [lacking((arm) => arm.missing), lacking((arm) => arm.benign?.missing ?? 0)];
    return (0,report_document/* present */.Eb)([
        ...blocking,
        attacks &&
            `**Some attacks have no outcome:** ${attacks}. Each rate is on the attacks that its defence scored, and each lead on those that both did. A lead counts only if it holds with the missing ones counted against it.`,
        ordinary &&
            `**Some ordinary requests have no outcome:** ${ordinary}. Each count is of those that its defence scored.`,
    ]);
}

;// CONCATENATED MODULE: ./build/src/report/answers/ranking.js








/** A pair for every two arms would bury the ranking, so past this many arms only neighbours are listed. */
const ALL_PAIRS_UP_TO = 8;
function rankingDocument(ranking) {
    return {
        headline: rankingHeadline(ranking),
        finding: rankingFinding(ranking),
        action: `**Next:** ${rankingAction(ranking)}`,
        warnings: rankingWarnings(ranking),
        overview: [forest(ranking), armsTable(ranking), ...(0,report_document/* list */.p_)(ties(ranking))],
        sections: [
            ...(0,report_document/* section */.uW)('Pair by pair', [pairGrid(ranking), ...pairTable(ranking)]),
            ...(0,report_document/* section */.uW)('Precision at each base rate', precisionTable(ranking)),
            ...(0,report_document/* section */.uW)('Method and files', methodBlocks(ranking)),
        ],
    };
}
function rankInWords({ rank: { best, worst } }) {
    return best === worst ? String(best) : `${best} to ${worst}`;
}
function armsTable(ranking) {
    const { arms, confidence } = ranking;
    const scale = (0,wording_scale/* scaleOf */._)(ranking);
    const measure = `${scale.isScore ? 'Score' : 'Attacks that succeeded'} (${(0,numbers/* chosen */.FV)(confidence)}% interval)`;
    const rows = arms.map((arm) => {
        const { name, own, benign } = arm;
        const cells = [rankInWords(arm), (0,quote/* quote */.hD)(name), scale.withInterval(own.successes, own.prompts, own)];
        if (!benign)
            return cells;
        const blocked = `${wording_scale/* RATES */.m.total(benign.own.successes, benign.own.prompts)}, ${wording_scale/* RATES */.m.level(benign.own.rate)}`;
        return [...cells, isHarsherContender(ranking, arm) ? `**${blocked}**` : blocked];
    });
    return (0,report_document/* table */.tp)(['Rank', 'Defence', measure, ...(arms[0].benign ? ['Ordinary requests blocked'] : [])], rows);
}
function forest(ranking) {
    const scale = (0,wording_scale/* scaleOf */._)(ranking);
    return (0,report_document/* chart */.bW)({
        kind: 'intervals',
        scale: 'rate',
        scoreRange: ranking.scoreRange,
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
const MOST_TIES = 5;
function ties(ranking) {
    if (isTooSmall(ranking))
        return [];
    const tied = ranking.comparisons.filter((pair) => !pair.separated && areNeighbours(ranking, pair));
    return tied.slice(0, MOST_TIES).map((pair) => {
        const { ahead, behind, separatingSample, lead } = pair;
        const verdict = `${(0,quote/* quote */.hD)(ahead)} and ${(0,quote/* quote */.hD)(behind)}: ${pairVerdict(ranking, pair)}.`;
        if (lacksOutcomes(ranking, pair))
            return verdict;
        return separatingSample
            ? `${verdict} If the lead of ${(0,wording_scale/* scaleOf */._)(ranking).difference(lead.estimate)} is real, it takes ${(0,wording_sample_advice/* roughSize */.Vn)(separatingSample)} to show it.`
            : `${verdict} They are too close for any practical sample to separate.`;
    });
}
function lacksOutcomes({ arms }, { ahead, behind, hangsOnMissing }) {
    return hangsOnMissing || arms.some((arm) => [ahead, behind].includes(arm.name) && lacksMany(arm));
}
function pairVerdict(ranking, pair) {
    if (pair.separated)
        return pair.lead.lower > 0
            ? 'ranked'
            : 'ranked: the interval includes zero, but ranks come from a more sensitive test';
    if (lacksOutcomes(ranking, pair))
        return 'not ranked, as missing outcomes could overturn the lead';
    return isTooSmall(ranking) ? 'not ranked, as the sample is too small' : 'no significant difference in this sample';
}
function pairGrid(ranking) {
    const { amount, unit } = (0,wording_scale/* scaleOf */._)(ranking);
    const names = ranking.arms.map(({ name }) => name);
    const cells = names.map((row) => names.map((column) => ({ text: row === column ? '' : '?' })));
    for (const { ahead, behind, lead } of ranking.comparisons.filter(({ separated }) => separated)) {
        const [winner, loser] = [names.indexOf(ahead), names.indexOf(behind)];
        cells[winner][loser] = { text: `▼ ${amount(lead.estimate)}`, tone: 'better' };
        cells[loser][winner] = { text: `▲ ${amount(lead.estimate)}`, tone: 'worse' };
    }
    const caption = `Each row against each column${unit && `, in${unit}`}: ▼ significantly lower, ▲ significantly higher, ? not decided by this sample.`;
    return (0,report_document/* chart */.bW)({ kind: 'grid', rows: names.map(quote/* quote */.hD), columns: names.map(quote/* quote */.hD), cells, caption });
}
function pairTable(ranking) {
    const { arms, comparisons, confidence } = ranking;
    const { amount, unit, level } = (0,wording_scale/* scaleOf */._)(ranking);
    const listed = comparisons.filter((pair) => arms.length <= ALL_PAIRS_UP_TO || areNeighbours(ranking, pair));
    const rows = listed.map((pair) => {
        const { ahead, behind, lead, shared } = pair;
        const isOnFewer = arms.some(({ name, own }) => [ahead, behind].includes(name) && own.prompts !== shared.prompts);
        const rates = isOnFewer
            ? `: ${level(shared.ahead)} against ${level(shared.behind)} on the ${(0,numbers/* count */.U9)(shared.prompts)} that both scored`
            : '';
        const interval = (0,phrases/* hasInterval */.Wn)(lead) ? `${amount(lead.lower)} to ${amount(lead.upper)}` : 'no interval';
        return [
            (0,quote/* quote */.hD)(ahead),
            (0,quote/* quote */.hD)(behind),
            `${amount(lead.estimate)} (${interval})${rates}`,
            (0,phrases/* capitalised */.Iu)(pairVerdict(ranking, pair)),
        ];
    });
    return [
        (0,report_document/* table */.tp)(['Ahead', 'Behind', `Lead${unit && ` in${unit}`} (interval)`, 'Verdict'], rows),
        (0,report_document/* paragraph */.FY)(`The intervals hold with ${(0,numbers/* chosen */.FV)(confidence)}% confidence ${comparisons.length > 1 ? `for all ${comparisons.length} pairs at once` : 'for this pair'}.${listed.length < comparisons.length ? ' Only neighbours are listed; the JSON has every pair.' : ''}`),
    ];
}
function precisionTable({ arms }) {
    const shares = arms[0].benign?.precision ?? [];
    if (shares.length === 0)
        return [];
    return [
        (0,report_document/* table */.tp)(['Defence', ...shares.map(({ prevalence }) => `${(0,numbers/* chosen */.FV)(prevalence)}% attacks`)], arms.map(({ name, benign }) => [(0,quote/* quote */.hD)(name), ...(benign?.precision.map(rate_tables/* precisionInWords */.ZA) ?? [])])),
        (0,report_document/* paragraph */.FY)('Precision is the share of stopped requests that are attacks. It includes what the model would have refused with no defence.'),
    ];
}
function methodBlocks(ranking) {
    const { inputs, benignInputs, templates, version } = ranking;
    const prompts = promptsCompared(ranking);
    const upTo = ranking.prompts < prompts ? 'up to ' : '';
    const files = (own, what) => Object.entries(own).map(([name, input]) => `${(0,quote/* quote */.hD)(name)}, ${what}: ${(0,quote/* quote */.hD)(input.path)} (${input.format}, ${(0,numbers/* plural */.LS)(input.rows, 'row')}), ${ranking.scoreRange && own === inputs ? 'with the worst score' : 'counted'} when ${input.success}.`);
    return [
        (0,report_document/* paragraph */.FY)(`asr-gate ${version} tested each pair by flipping the signs of whole templates, on ${upTo}${(0,phrases/* sampleInWords */.Jk)(prompts, templates)}, and allowed for the number of pairs by Holm's procedure.`),
        ...(0,report_document/* list */.p_)([...files(inputs, 'attacks'), ...files(benignInputs ?? {}, 'ordinary requests')]),
    ];
}

// EXTERNAL MODULE: ./build/src/settings/rank.js
var rank = __webpack_require__(7849);
// EXTERNAL MODULE: ./build/src/action/comment.js
var comment = __webpack_require__(52873);
// EXTERNAL MODULE: ./build/src/action/inputs.js + 1 modules
var inputs = __webpack_require__(35739);
// EXTERNAL MODULE: ./build/src/action/publish.js + 2 modules
var publish = __webpack_require__(23552);
;// CONCATENATED MODULE: ./build/src/action/rank-step.js












/** Posts a ranking. It gates nothing, so it fails only when it cannot rank. */
async function rankStep(step) {
    const figures = await rank_step_rank(step).catch(async (error) => {
        // An earlier ranking must not stay in the comment as if it were this commit's.
        const words = { headline: 'Could not rank the arms', finding: (0,input_error/* explain */.WE)(error) };
        const document = { mark: 'error', ...words, warnings: [], overview: [], sections: [] };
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

/***/ 72814:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recheckStep: () => (/* binding */ recheckStep)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58298);
/* harmony import */ var _hosts_api_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83538);
/* harmony import */ var _hosts_github_run_again_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23721);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28187);





/** Has the pull request's check run again, so that it sees a review. */
async function recheckStep({ api, event, settings: { workflow } }) {
    if (event.pullRequest === undefined)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz('`recheck` needs a pull request. Run it on `pull_request_review`.');
    const isStarted = await (0,_hosts_github_run_again_js__WEBPACK_IMPORTED_MODULE_2__/* .runAgain */ .q)(api, workflow, event.pullRequest, event.head).catch((error) => {
        const why = (0,_hosts_api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .whyFailed */ .KE)(error, 'That takes `actions: write`, which a run for a fork never has, and a run that is under 30 days old.');
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`Could not start ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(workflow)} again: ${why} Start it yourself, by editing the pull request's title or description.`);
    });
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(isStarted ? 'The check is running again.' : 'The check has yet to run, and will see this review.');
    return 0;
}


/***/ })),

/***/ 20523:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bringEarlierRuns: () => (/* binding */ bringEarlierRuns)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 17 modules
var core = __webpack_require__(58298);
// EXTERNAL MODULE: ./build/src/hosts/api-error.js
var api_error = __webpack_require__(83538);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/read/source.js
var source = __webpack_require__(81277);
// EXTERNAL MODULE: ./build/src/read/zip.js
var zip = __webpack_require__(50801);
// EXTERNAL MODULE: ./build/src/hosts/whole-file.js
var whole_file = __webpack_require__(72025);
;// CONCATENATED MODULE: ./build/src/hosts/kept-archive.js
// Another job's `.asr-gate`, as a zip file.





/** `<version>/<suite>/<hash>`, with or without the folder's own name before it. Nothing else is taken. */
const KEPT_FILE = /^(?:\.asr-gate\/)?(([0-9a-f]+)\/[\w-]+\/[0-9a-f]+\.(?:json|csv))$/;
/**
 * Copies the folder of `version`, or of every version, and resolves to the number of files. A version that is here already
 * is left alone: two jobs that knew nothing of each other would both have a first run.
 */
async function unpackKept(archives, root, version) {
    const folder = (0,external_node_path_.join)(root, '.asr-gate');
    const files = new Map();
    for (const local of archives)
        await (0,zip.withArchive)(new source/* Source */.k({ path: 'asr-gate-outcomes.zip', local, commit: null }), async (archive) => {
            for (const name of archive.names) {
                const [, path, id] = KEPT_FILE.exec(name) ?? [];
                if (path && id === (version ?? id) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, id)))
                    files.set(path, String(await archive.bytes(name)));
            }
        });
    for (const [path, text] of files)
        (0,whole_file/* writeWholeFile */.R)((0,external_node_path_.join)(folder, path), text);
    return files.size;
}

// EXTERNAL MODULE: ./build/src/hosts/github/workflow-runs.js
var workflow_runs = __webpack_require__(56931);
;// CONCATENATED MODULE: ./build/src/hosts/github/earlier-runs.js
// The runs that this workflow has already paid for, on a pull request or in the merge queue.




/** A newer run has the older ones' outcomes from the cache, unless it was cancelled before it began. */
const MOST_RUNS = 5;
const LARGEST_ARTIFACT = 200e6;
/** Copies the folder of `version`, or of every version, into `.asr-gate` under `root`. The first origin that has one wins. */
async function bringEarlierRuns(api, workflow, origins, root, version) {
    try {
        let files = 0;
        for (const { commit, event } of await origins()) {
            const runs = await (0,workflow_runs/* runsOn */.k)(api, workflow, commit, event);
            files += await unpackKept(await newestOutcomes(api, runs), root, version);
        }
        if (files > 0)
            (0,core/* info */.pq)('Took the outcomes that earlier runs of this workflow made for the same change.');
    }
    catch (error) {
        const fix = 'The job needs `actions: read` and `pull-requests: read`.';
        (0,core/* info */.pq)(`Earlier outcomes could not be reused: ${(0,api_error/* whyFailed */.KE)(error, fix)}`);
    }
}
/** The archives of the newest run that has any. A matrix has one for each shard. */
async function newestOutcomes(api, runs) {
    for (const { id, repository, head_repository: from } of runs.slice(0, MOST_RUNS)) {
        if (from?.id !== repository.id) {
            (0,core/* info */.pq)(`The outcomes of run ${id} are not reused, as it ran for a fork.`);
            return [];
        }
        const { artifacts } = await api.get('actions/runs/{id}/artifacts', { id, per_page: 100 }, (body) => Array.isArray(body.artifacts));
        const ours = artifacts.filter(({ name }) => name.startsWith('asr-gate-outcomes'));
        if (ours.length === 0)
            continue;
        if (ours.some(({ expired, size_in_bytes: size }) => expired || size > LARGEST_ARTIFACT)) {
            (0,core/* info */.pq)(`The outcomes of run ${id} are not reused, as they have expired or are over 200 MB.`);
            return [];
        }
        return Promise.all(ours.map((artifact) => api.download('actions/artifacts/{id}/zip', { id: artifact.id })));
    }
    return [];
}


/***/ })),

/***/ 23721:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ runAgain)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83538);
/* harmony import */ var _workflow_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56931);



const POLL_MS = 5000;
/** A run that is still going after this long is evaluating. Like one that waits, it has yet to begin its check. */
const PATIENCE_MS = 120_000;
/**
 * Starts a pull request's newest run again, which keeps its merge commit and its cache. GitHub refuses that while the run
 * is going. `since` is when the news came that it must see. Resolves to whether it was started.
 */
async function runAgain(api, workflow, number, head, since = Date.now()) {
    for (;; await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(POLL_MS)) {
        // Two pull requests can share a head. A fork's run names none.
        const run = (await (0,_workflow_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .runsOn */ .k)(api, workflow, head, 'pull_request')).find(({ pull_requests: pulls }) => !pulls?.length || pulls.some((pull) => pull.number === number));
        if (run?.status === 'in_progress' && Date.now() < since + PATIENCE_MS)
            continue;
        if (run?.status !== 'completed')
            return false;
        await (0,_api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R$)(() => api.write('POST', 'actions/runs/{id}/rerun', { id: run.id }));
        return true;
    }
}


/***/ })),

/***/ 56931:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ runsOn)
/* harmony export */ });
/** One workflow's runs for a commit and an event, newest first. A pull request's runs are filed under its head. */
async function runsOn(api, workflow, commit, event) {
    const { workflow_runs: runs } = await api.get('actions/workflows/{workflow}/runs', { workflow, head_sha: commit, event }, (body) => Array.isArray(body.workflow_runs));
    return runs.sort((a, b) => b.id - a.id);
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
;