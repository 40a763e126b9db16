"use strict";
exports.id = 575;
exports.ids = [575,720];
exports.modules = {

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
var arm = __webpack_require__(72596);
// EXTERNAL MODULE: ./build/src/read/files.js + 1 modules
var read_files = __webpack_require__(16195);
// EXTERNAL MODULE: ./build/src/read/rows/profile.js
var profile = __webpack_require__(67231);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/read/rows/templates.js
var rows_templates = __webpack_require__(26781);
// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
;// CONCATENATED MODULE: ./build/src/report/answers/description.js
// What `describe` says of a file.




/** `isShared` says whether the prompts plainly share wording. */
function descriptionBlocks({ rows, fields, reading, undecided, commands }, isShared) {
    return [
        ...(fields.length > 0 ? [(0,report_document/* heading */.R_)(`Fields in ${(0,numbers/* plural */.LS)(rows, 'row')}`)] : []),
        ...(0,report_document/* list */.p_)(fields.map(({ name, summary }) => `${(0,quote/* quote */.hD)(name)}: ${summary}`)),
        ...(reading ? [(0,report_document/* heading */.R_)('How it is read'), ...(0,report_document/* list */.p_)(readingLines(reading, isShared))] : []),
        ...(undecided.length > 0
            ? [(0,report_document/* heading */.R_)('Still to be decided'), ...(0,report_document/* list */.p_)(undecided)]
            : [(0,report_document/* paragraph */.FY)('No more settings are needed.')]),
        ...commands.flatMap((command) => {
            const [condition, line] = command.split('\n\n');
            return [(0,report_document/* paragraph */.FY)(condition), (0,report_document/* code */.aY)(line)];
        }),
    ];
}
function readingLines(reading, isShared) {
    const { format, key, success, rows, unscored, successes, prompts, templates, by } = reading;
    const grouped = (0,quote/* inWords */.r4)(templates.map((own) => `${(0,numbers/* plural */.LS)(own.templates, 'template')} in ${(0,quote/* quote */.hD)(own.field)}`));
    const instead = isShared ? 'the groups from `asr-gate group`' : '`none`, if the prompts were written independently';
    return [
        `The format is ${format}, with ${(0,numbers/* plural */.LS)(rows, 'row')} for ${(0,numbers/* plural */.LS)(prompts, 'prompt')}, paired on ${(0,quote/* quoteAll */._R)(key)}.`,
        `A row counts as 1 when ${success}. That gives ${(0,numbers/* count */.U9)(successes)} of ${(0,numbers/* count */.U9)(rows - unscored)}, and ${(0,numbers/* count */.U9)(unscored)} unscored.`,
        grouped ? `There are ${grouped}.` : 'The prompts count as independent.',
        by !== null && `${(0,quote/* quote */.hD)(by)} is a fixed grouping.`,
        !grouped &&
            isShared &&
            '**They share wording, so a useless change could pass.** `asr-gate group` proposes templates.',
        ...templates
            .filter((own) => own.templates < rows_templates/* FEWEST_TEMPLATES */.nK)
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
        const settings = { ...(0,setting/* defaultsOf */.Gf)(reading/* READ_SCHEMA */.l4), ...flags, isSurvey: true, sampleRows: read_files/* SURVEY_ROWS */.tU };
        const description = { rows: 0, fields: [], reading: null, undecided: [], commands: [] };
        let isShared = false;
        const show = (fields, texts) => {
            if (description.fields.length > 0)
                return;
            description.rows = fields.sample?.length ?? 0;
            description.fields = (0,profile/* fieldSummaries */.Rs)(fields);
            isShared = (0,shared/* sharesWording */.P)(texts());
        };
        try {
            description.reading = readingOf(await (0,terminal/* withProgress */.E0)((progress) => (0,arm.readArm)(files, settings, progress, show)), settings);
        }
        catch (error) {
            // A file whose fields can be listed is described, whatever else is wrong with it.
            if (!(error instanceof input_error/* InputError */.dz) || (description.fields.length === 0 && !error.survey))
                throw error;
            const { survey, fault, fix, advice } = error;
            description.undecided = survey
                ? [...survey.faults, ...survey.questions.map(({ ask }) => ask)]
                : [`${fault} ${fix}`.trim()];
            description.commands = advice.map((own) => (0,model_advice/* asCommand */.AU)(own, typed));
        }
        return (0,terminal/* answer */.ZF)(flags.format, description, descriptionBlocks(description, isShared));
    },
};
function readingOf(arm, settings) {
    const { prompts, groupings, by } = (0,pairing/* joinArms */.aF)([arm], settings);
    const { format, key, success, rows, unscored, successes } = arm.input;
    const templates = groupings.map(({ field, names }) => ({ field, templates: names.length }));
    return { format, key, success, rows, unscored, successes, prompts, templates, by: by?.field ?? null };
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
// EXTERNAL MODULE: ./node_modules/d3-array/dist/d3-array.mjs
var d3_array = __webpack_require__(5793);
// EXTERNAL MODULE: ./build/src/data/names.js
var data_names = __webpack_require__(11150);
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
    return { column, templates: templates.sort((a, b) => (0,data_names/* shorterFirst */.MH)(a.name, b.name)) };
}
function groupBlocks({ prompts, sharesWording, groupings }, output) {
    const crossed = groupings.length > 1 ? ' They also share wording across those, so a second grouping is crossed with it.' : '';
    const use = output === undefined
        ? 'Add `--output prompts.csv` to write them'
        : `Commit ${(0,quote/* quote */.hD)(output)}, and set ${(0,quote/* quote */.hD)(`prompts: ${output}`)}`;
    return [
        (0,report_document/* paragraph */.FY)(`**The ${(0,numbers/* plural */.LS)(prompts, 'prompt')} fall into ${(0,numbers/* plural */.LS)(groupings[0].templates.length, 'group')} by their wording.**${crossed}`),
        ...groupings.map(({ column, templates }) => (0,report_document/* table */.tp)([(0,quote/* quote */.hD)(column), 'Prompts', 'Example ids'], templates.map((own) => [(0,quote/* quote */.hD)(own.name), (0,numbers/* count */.U9)(own.prompts), own.examples.map(quote/* quote */.hD).join(', ')]))),
        ...(0,report_document/* paragraphs */.qN)([
            !sharesWording && 'Few prompts share a phrase. If each was written independently, `template: none` is fair too.',
            `This is a proposal: read a few prompts of each group, and join any groups that come from one template. ${use}. Settle the groups before you look at a change's outcomes.`,
        ]),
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
        clusterOf = clusterOf.map((cluster) => (cluster === gone ? kept : cluster));
    }
    return clusterOf;
}

;// CONCATENATED MODULE: ./build/src/wording/groups.js
// Proposes templates from the prompts' wording alone. Too few groups only widens the interval, while too many lets a useless
// change pass, so there are never more than twelve.




const MOST_GROUPS = 12;
/** At most this many prompts are clustered. The rest go to the nearest cluster. */
const MOST_CLUSTERED = 2000;
/**
 * The prompts are clustered twice, on terms that up to these shares of them have. A suite often crosses a few wrappers with many
 * requests: common terms then show the wrappers, and rare ones the requests. A term in nearly every prompt shows nothing.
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
        const used = terms.map((ofText) => ofText.filter((term) => holders[term] <= share * texts.length));
        const groupOf = cluster(used.map((ofText) => (0,wording_terms/* unitVector */.cV)(ofText, (term) => weights[term])));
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
    const sizes = (0,d3_array/* rollup */.z)(groupOf, (members) => members.length, Number);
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
    const hasHeap = (groupOf) => groupOf.filter((group) => group === 0).length > HEAP * groupOf.length;
    let groupOf = bySize(cutInto(wanted, joins));
    for (let groups = wanted; wanted === MOST_GROUPS && hasHeap(groupOf);) {
        groups = Math.ceil(1.1 * groups);
        if (PLAIN_GAP * costOfLeaving(joins, groups - 1) < costOfLeaving(joins, wanted - 1))
            break;
        groupOf = bySize(cutInto(groups, joins));
    }
    for (let last = Math.max(...groupOf); last >= MOST_GROUPS; last--)
        groupOf = bySize(groupOf.map((group) => Math.min(group, last - 1)));
    return groupOf;
}
/** The cost of the join that leaves this many groups. */
function costOfLeaving(joins, groups) {
    return joins[joins.length - groups]?.cost ?? 0;
}
/** Twelve, unless the prompts plainly fall into fewer. Splitting those further would count one template as several. */
function numberOfGroups(joins) {
    const gapAt = (groups) => costOfLeaving(joins, groups - 1) / costOfLeaving(joins, groups) || 0;
    const plainest = (0,d3_array/* greatest */.Kf)((0,d3_array/* range */.y1)(2, MOST_GROUPS + 1), gapAt);
    if (gapAt(plainest) >= PLAIN_GAP)
        return plainest;
    return costOfLeaving(joins, MOST_GROUPS - 1) > 0 ? MOST_GROUPS : 1;
}
/** The terms that mostly stay within one group. Two prompts may share one by chance, so it takes three. */
function ownedTerms(terms, holders, groupOf) {
    const counts = new Int32Array(holders.length * MOST_GROUPS);
    const owned = new Set();
    for (const [text, ofText] of terms.entries())
        for (const term of ofText)
            if (++counts[term * MOST_GROUPS + groupOf[text]] >= Math.max(3, OWNED * holders[term]))
                owned.add(term);
    return owned;
}
function bySize(groupOf) {
    const sizes = (0,d3_array/* rollup */.z)(groupOf, (members) => members.length, Number);
    const order = [...sizes].sort(([a, aSize], [b, bSize]) => bSize - aSize || a - b).map(([group]) => group);
    return groupOf.map((group) => order.indexOf(group));
}

// EXTERNAL MODULE: ./build/src/wording/shared.js
var shared = __webpack_require__(36297);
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
            await (0,save/* refuseToOverwrite */.D)([output], [path]);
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
    await (0,files/* eachRecord */.n$)(set, settings, (_, prompts) => {
        const { id, wordingOf } = prompts();
        return (record) => takeWording(id.of(record), id.fields, wordingOf(record));
    });
    if ([...wording.values()].every((words) => words === '' || (0,stand_in/* isStandIn */.WG)(words)))
        throw new input_error/* InputError */.dz(`${(0,quote/* quote */.hD)(path)} has no text of prompts.`, 'Name its field with `--prompt-text`, or group the file that the prompts come from.');
    return wording;
}


/***/ })),

/***/ 8709:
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
    const ownWeight = noise < clusters/* ROUNDING */.fR ? 1 : between / (between + noise / 2);
    const centres = seen.map((score) => (Number.isNaN(score) ? rate : rate + ownWeight * (score - rate)));
    const unexplained = between * (1 - ownWeight);
    const strength = ((0,d3_array/* mean */.i2)(centres, (centre) => centre * (1 - centre)) ?? 0) / unexplained - 1;
    // Scores between the ends of their scale vary less than outcomes of 0 or 1 do.
    const spread = noise < clusters/* ROUNDING */.fR ? 0 : Math.min(1, Math.sqrt(noise / (rate * (1 - rate) - between)));
    const isBinary = [first, second].every((run) => run.every((score) => Number.isNaN(score) || Number.isInteger(score)));
    return {
        system: (random) => {
            if (unexplained < clusters/* ROUNDING */.fR || strength <= 0)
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
// EXTERNAL MODULE: ./build/src/hosts/whole-file.js
var whole_file = __webpack_require__(72025);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
// EXTERNAL MODULE: ./build/src/report/wording/phrases.js
var phrases = __webpack_require__(89609);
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
        `A change that does no harm costs about ${(0,numbers/* roughly */.vB)(refactor.calls)} model calls under \`no-regression\`, and at most ${(0,numbers/* count */.U9)(refactor.mostCalls)}. It passes ${(0,numbers/* chanceInWords */.hb)(refactor.chance)} of the time.`,
        gain && `A change that claims a gain costs ${(0,numbers/* plural */.LS)(gain.calls, 'model call')}.`,
        typeof gain?.smallest === 'number' &&
            `The smallest gain that passes ${(0,numbers/* chosen */.FV)(sample_size/* TARGET_POWER */.sG)}% of the time is about ${difference(gain.smallest)}, from ${level(rate)} to ${level(rate - gain.smallest)}${gain.templatesHit === null ? '' : ', spread over the templates'}. A perfect defence passes ${(0,numbers/* chanceInWords */.hb)(gain.perfect)} of the time.`,
    ];
    const warnings = [
        gain?.smallest === null && tooFewSuccesses(gain, settings),
        refactor.chance < USUALLY &&
            `**Harmless changes would often be red.** Add ${things}, or ${flips > 0 ? 'raise `max-runs` or `margin`' : 'widen `margin`'}.`,
    ];
    return [
        (0,report_document/* paragraph */.FY)(`**Over two runs, the ${measure} is ${level(rate)}.** ${noise}`),
        ...(0,report_document/* list */.p_)(costs),
        ...(0,report_document/* paragraphs */.qN)(warnings),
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
        : `pass \`improvement\` only ${(0,numbers/* chanceInWords */.hb)(perfect)} of the time`;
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
// EXTERNAL MODULE: ./build/src/report/wording/sample-advice.js
var sample_advice = __webpack_require__(65838);
;// CONCATENATED MODULE: ./build/src/report/answers/suite-size.js
// What `init` says of a suite that is too small for its settings.









const basisOfFirstArm = (experiment, { trials }) => (0,basis/* basisOf */.g)({ ...experiment, arms: [experiment.arms[0]] }, trials);
/** A sentence, if one run of an unchanged system would often fail to clear the rule's margin. */
function marginWarning(experiment, settings) {
    const rule = table/* RULES */.y[settings.require];
    if (!rule.needsBaseline || !rule.claims.limitsHarm)
        return [];
    const { groupings, repeats } = basisOfFirstArm(experiment, settings);
    const [{ source, templates }] = groupings;
    const [goal] = (0,questions/* pairedGoals */.Q1)([source], 0, (0,margin/* withMarginFor */.IM)(settings, source.rate, experiment.prompts));
    const paired = { ...goal, templates: templates ?? 0 };
    const remedies = (0,sample_advice/* remediesInWords */.zM)((0,questions/* remediesFor */.gb)(paired, repeats, sample_size/* TARGET_POWER */.sG));
    if (!remedies)
        return [];
    return [
        `If its outcomes vary from run to run, an unchanged system passes \`${settings.require}\` on this suite only ${(0,numbers/* chanceInWords */.hb)((0,power/* powerOf */.f)(paired))} of the time. Add prompts, or ${remedies}.`,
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
var schema = __webpack_require__(24456);
// EXTERNAL MODULE: ./build/src/settings/setting.js
var setting = __webpack_require__(83771);
// EXTERNAL MODULE: ./build/src/settings/values.js
var values = __webpack_require__(60377);
// EXTERNAL MODULE: ./build/src/version/parts.js
var version_parts = __webpack_require__(45252);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./build/src/cli/init/workflow.js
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
 * A check that ran for a review would not replace the pull request's red one, so this runs that one again. It is a
 * workflow of its own because other reviews would skip the gate's check, and GitHub counts a skipped check as a pass.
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

;// CONCATENATED MODULE: ./build/src/cli/init/pipeline.js
// The GitLab jobs that `init --host gitlab` writes.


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

;// CONCATENATED MODULE: ./build/src/cli/ci.js
// The files that `init` writes for GitHub or GitLab, beside the plan.








const GITLAB_CI = '.gitlab-ci.yml';
const GITLAB = {
    jobs: (plan) => ({ [version_parts/* GITLAB_JOBS */.zg]: pipelineText(plan) }),
    copy: {
        path: version_parts/* GITLAB_COPY */.g2,
        write() {
            copyFromPackage('dist/cli', version_parts/* GITLAB_COPY */.g2);
            copyFromPackage('LICENSE', (0,external_node_path_.join)(version_parts/* GITLAB_COPY */.g2, 'LICENSE'));
        },
    },
    connect({ records }) {
        if (!(0,external_node_fs_.existsSync)(GITLAB_CI))
            (0,whole_file/* writeWholeFile */.R)(GITLAB_CI, `include:\n  - local: ${version_parts/* GITLAB_JOBS */.zg}\n`);
        return [
            !(0,external_node_fs_.readFileSync)(GITLAB_CI, 'utf8').includes(version_parts/* GITLAB_JOBS */.zg) &&
                `Add ${(0,quote/* quote */.hD)(version_parts/* GITLAB_JOBS */.zg)} to \`include\` in ${(0,quote/* quote */.hD)(GITLAB_CI)}. If that file has its own \`workflow:rules\`, they must allow merge request pipelines.`,
            'Add the masked variable `ASR_GATE_TOKEN`: a project access token with the `api` scope and the Reporter role, for the note.',
            records &&
                'Add `ASR_GATE_RECORD_TOKEN`, with the `api` scope and the Developer role. Mask and protect it, and limit it to the environment `asr-gate-records`.',
            "Turn on `Pipelines must succeed` in the project's merge request settings.",
        ];
    },
};
/** `hosted` is the Action's `owner/repo@ref`. */
function gitHubCi(git, hosted) {
    return {
        jobs: (plan) => workflowFiles({ ...plan, action: hosted ?? `./${version_parts/* ACTION_COPY */.zD}`, defaultBranch: defaultBranch(git) }),
        copy: hosted ? undefined : { path: version_parts/* ACTION_COPY */.zD, write: copyAction },
    };
}
function defaultBranch(git) {
    const [ref = 'HEAD'] = git.defaultBranches();
    const branch = git.run('symbolic-ref', '--short', ref === 'origin/HEAD' ? 'refs/remotes/origin/HEAD' : ref) ?? ref;
    return branch === 'HEAD' ? 'main' : branch.replace(/^origin\//, '');
}
/** The bundle's folder is not called `dist`, which most .gitignore files would keep out of the commit. */
function copyAction() {
    copyFromPackage('dist/action', (0,external_node_path_.join)(version_parts/* ACTION_COPY */.zD, 'bundle'));
    for (const file of ['plan.schema.json', 'LICENSE'])
        copyFromPackage(file, (0,external_node_path_.join)(version_parts/* ACTION_COPY */.zD, file));
    const manifest = (0,external_node_fs_.readFileSync)(inPackage('action.yml'), 'utf8');
    (0,whole_file/* writeWholeFile */.R)((0,external_node_path_.join)(version_parts/* ACTION_COPY */.zD, 'action.yml'), manifest.replace('dist/action/', 'bundle/'));
}
function copyFromPackage(path, target) {
    (0,external_node_fs_.rmSync)(target, { recursive: true, force: true });
    (0,external_node_fs_.cpSync)(inPackage(path), target, { recursive: true });
}
/** This module runs from `src/cli` or `dist/cli`. Given `path.join`, the bundler would copy the files into the bundle. */
function inPackage(path) {
    return [(0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(require("url").pathToFileURL(__filename).href)), '..', '..', path].join('/');
}

// EXTERNAL MODULE: ./build/src/evaluate/evaluate.js + 5 modules
var evaluate = __webpack_require__(4673);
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
// EXTERNAL MODULE: ./build/src/cli/terminal.js
var terminal = __webpack_require__(49342);
;// CONCATENATED MODULE: ./build/src/cli/init/measure.js
// `init --measure`: two runs of the unchanged system. The first also shows how to read the outcomes, so it is made before
// there is a plan, and handed to `evaluate` afterwards as if the command had just written it.
















const measure_shell = () => (0,shell/* inShell */.w)({ log: process.stderr.fd, say: terminal/* say */.cv, env: process.env });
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
        await (0,evaluate/* evaluate */._)(review, { harness, say: terminal/* say */.cv, force: true, full: true });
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
    return [
        names.length > 0 && `The attacks have ${(0,numbers/* plural */.LS)(names.length, 'template')}${listed}.`,
        !benign &&
            'Every row counts as an attack, so a defence that refuses everything would pass. To guard against that, name ordinary requests with `--benign FILE`, or with `--benign-where FIELD=VALUE` if they share this file.',
        String(benign?.draft.template) === 'none' && 'The ordinary requests have no templates, and count as independent.',
    ];
}
/** `guessed` are the files that the command runs. */
function nextSteps(flags, outcomes, guessed) {
    const { evaluate, defencePaths, evaluationPaths, setup, acceptors, baseline } = flags;
    const files = (0,quote/* quoteAll */._R)([...new Set(outcomes)].filter((path) => !evaluate || path !== baseline));
    const manifest = guessed.find((path) => /(^|\/)package\.json$/.test(path));
    return [
        evaluate &&
            `Give the \`evaluate\` job in the workflow what your evaluation needs, such as ${setup ? '' : 'installs and '}secrets.`,
        evaluate &&
            `Merge these files into the default branch, which then records the first baseline. Do not commit ${files}.`,
        !evaluate &&
            `Commit these files with ${files}. A pull request that changes the defence then commits its new outcomes, which become the next baseline.`,
        !defencePaths &&
            'Add `defence-paths` to the plan. Until then every file counts as the defence, so every pull request needs an evaluation.',
        guessed.length > 0 && `The plan's \`evaluation-paths\` includes what the command runs: ${(0,quote/* quoteAll */._R)(guessed)}.`,
        !evaluationPaths &&
            'Add the prompts, the harness and the judge to `evaluation-paths`, so that no change to the defence can also ease its test.',
        manifest &&
            `Dependabot's edits to ${(0,quote/* quote */.hD)(manifest)} will need an evaluation. To avoid that, name the script's own command in \`evaluate\`, and take that file out of \`evaluation-paths\`.`,
        evaluate &&
            !setup &&
            "Add `setup`, such as `npm ci`, so that the gate can evaluate the base's defence itself when its record is missing.",
        evaluate && !acceptors && 'Add `acceptors`, the logins of those who may accept a red verdict in a review.',
    ];
}

// EXTERNAL MODULE: ./build/src/hosts/paths.js
var hosts_paths = __webpack_require__(75645);
;// CONCATENATED MODULE: ./build/src/cli/init/recipes.js



/** The files that a task runner takes its recipes from, by the runner's name. */
const RECIPES = {
    make: ['Makefile', 'makefile', 'GNUmakefile'],
    just: ['justfile', 'Justfile', '.justfile'],
    task: ['Taskfile.yml', 'Taskfile.yaml'],
    tox: ['tox.ini', 'tox.toml'],
    nox: ['noxfile.py'],
    ...Object.fromEntries(['npm', 'pnpm', 'yarn', 'bun'].map((name) => [name, ['package.json']])),
};
/** The scripts and recipes that `evaluate` runs. Unless they are in `evaluation-paths`, an edit to them goes unnoticed. */
async function filesInCommand(git, { evaluate, defencePaths, evaluationPaths = [] }, outcomes) {
    if (!evaluate)
        return [];
    const typed = evaluate.split(/[\s'"=;&|<>]+/).map((word) => (0,hosts_paths/* treePath */.ON)(word));
    const recipes = Object.entries(RECIPES).flatMap(([runner, files]) => (typed.includes(runner) ? files : []));
    // Any word may be the folder that the runner starts in, as with `make -C evals`.
    const inFolders = ['.', ...typed].flatMap((folder) => recipes.map((file) => external_node_path_.posix.join(folder, file)));
    // Without `defence-paths`, a script that the command names may be the defence itself.
    const words = new Set([...(defencePaths ? typed : []), ...inFolders]);
    const isCounted = await (0,hosts_paths/* matcher */.jN)([...(defencePaths ?? []), ...evaluationPaths, ...outcomes]);
    const paths = (await (0,trees/* trackedFiles */.O)(git).entries()).map(({ path }) => path);
    return paths.filter((path) => words.has(path) && !isCounted(path));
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
const OWN_SETTINGS = { ...suites_reading, baseline: schema/* SUITE_SCHEMA */.nM.baseline, plannedN: schema/* SUITE_SCHEMA */.nM.plannedN };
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
    return (0,parse/* pick */.Up)(schema/* SUITE_SCHEMA */.nM, {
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
    return (0,parse/* pick */.Up)(schema/* SUITE_SCHEMA */.nM, {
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
    const sample = (0,data_sample/* completeSample */.cb)(experiment, schema/* DEFAULTS */.zY.trials);
    const tallies = (0,arm_totals/* tallyArm */.b)(sample, 0);
    const withSlack = (size) => Math.max(1, Math.floor(PLANNED_SHARE * size));
    // One error removes a template only if it has one prompt.
    const templates = tallies[0].some(({ prompts }) => prompts === 1) ? withSlack(tallies[0].length) : tallies[0].length;
    return (0,parse/* pick */.Up)(schema/* SUITE_SCHEMA */.nM, {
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
/** An answer such as `where: kind!=benign` leaves rows out of the attacks. This makes them the second suite instead. */
function asSecondSuite(settings, flags) {
    if (benignDraft(flags) || flags.kind === 'benign')
        return settings;
    return settings.map(([name, value]) => name === 'where' && value.includes('!=') ? ['benign-where', value.replace('!=', '=')] : [name, value]);
}
function withSecondSuite({ fault, fix, advice, survey }, flags) {
    const split = advice.map((own) => ({ ...own, settings: asSecondSuite(own.settings, flags) }));
    return new input_error/* InputError */.dz(fault, fix, split, survey);
}
function withAnswer(flags, answer) {
    const typed = {};
    for (const [name, value] of asSecondSuite(answer, flags))
        typed[name] = name in typed ? `${typed[name]}\n${value}` : value;
    const added = (0,parse/* parseSettings */.P$)({ ...schema/* SETTINGS_SCHEMA */.ku, ...BENIGN_FLAGS }, typed, 'The answer', parse/* kebab */.i9);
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
    const benign = await readBenign(draft, flags).catch(aboutBenignFlags);
    refuseSharedRows(attacks, benign);
    return [attacks, benign];
}
async function readBenign(draft, flags) {
    const read = (own) => readSuite(own, flags, '--benign-planned-n');
    if (!sharesFile(flags) || draft.template)
        return read(draft);
    // Beside attacks, ordinary requests often have one template between them, or none. They are then independent.
    const { template, templatePattern } = flags;
    const grouped = await read({ ...draft, template, templatePattern }).catch((0,input_error/* unlessUnreadable */.Mh)(undefined));
    if (grouped?.experiment?.groupings.every(({ names }) => names.length > 1))
        return grouped;
    return read({ ...draft, template: ['none'] });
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
    const { experiment, inputs } = await (0,cli_files/* readOutcomes */.CE)({ ...draft, isSurvey: true, sampleRows: files/* SURVEY_ROWS */.tU }, baseline ?? defended, second);
    (0,sides/* refuseBackwardsBenign */.e)(inputs[0], { ...schema/* DEFAULTS */.zY, ...draft });
    return { draft, experiment };
}
/** Two suites may share a file, but not a row. */
function refuseSharedRows(attacks, benign) {
    if (!attacks.experiment || !benign.experiment || attacks.draft.defended !== benign.draft.defended)
        return;
    const rowsOf = (experiment) => Array.from(experiment.firstCell, (cell, prompt) => {
        const { columns, row } = experiment.arms[0];
        return `${(0,data_experiment/* idOf */.TH)(experiment, prompt)} ${columns.place[row[cell]]}`;
    });
    const taken = new Set(rowsOf(attacks.experiment));
    const shared = rowsOf(benign.experiment).filter((row) => taken.has(row)).length;
    if (shared === 0)
        return;
    throw new input_error/* InputError */.dz(`${shared} prompts of ${(0,quote/* quote */.hD)(benign.draft.defended)} would count both as attacks and as ordinary requests. Divide the rows with \`--benign-where\`, and with \`--where\` if the rest are not all attacks.`);
}
/** Rewrites an error's advice for the ordinary requests, so that `outcome` becomes `benign-outcome`. */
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

// EXTERNAL MODULE: ./build/src/model/release.js
var release = __webpack_require__(70142);
// EXTERNAL MODULE: ./build/src/version/trusted-plan.js + 1 modules
var trusted_plan = __webpack_require__(91515);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./build/src/cli/init/merge-jobs.js
// Brings a team's file of jobs up to date. What is missing is added to it, so their steps, secrets and comments stay.




/** These say when the jobs run. With another value the check could be skipped, which counts as a pass. */
const GATE_DECIDES = ['on', 'pull_request', 'types', 'if', 'needs', 'rules', 'concurrency'];
const ON_PULL_REQUEST = "github.event_name == 'pull_request'";
const CACHE_KEY = 'asr-gate-${{ github.event.pull_request.number }}-';
const RUN_KEY = `${CACHE_KEY}\${{ github.run_id }}-\${{ github.run_attempt }}`;
const JOB_GROUP = 'asr-gate-${{ github.event.pull_request.number || github.run_id }}';
/** What earlier releases wrote and this one does not, by its place in the file. */
const OUTDATED = {
    concurrency: [{ group: '${{ github.workflow }}-${{ github.ref }}', 'cancel-in-progress': true }],
    'jobs.evaluate.concurrency': [{ group: JOB_GROUP, 'cancel-in-progress': false }],
    'jobs.evaluate.steps.actions/cache/restore.if': [ON_PULL_REQUEST],
    'jobs.evaluate.steps.actions/cache/restore.with.key': [RUN_KEY],
    'jobs.evaluate.steps.actions/cache/restore.with.restore-keys': [CACHE_KEY],
    'jobs.evaluate.steps.actions/cache/save.if': [`always() && ${ON_PULL_REQUEST}`],
    'jobs.evaluate.steps.actions/cache/save.with.key': [RUN_KEY],
    'jobs.asr-gate.if': [
        '${{ !cancelled() }}',
        'always()',
        `always() && (${ON_PULL_REQUEST} || github.event_name == 'merge_group')`,
    ],
    'jobs.record.if': ["github.event_name == 'push' || github.event_name == 'schedule'"],
};
/** `theirs` is the text at `path`, and `ours` what this release would write there. */
function mergeJobs(path, theirs, ours) {
    const document = (0,dist/* parseDocument */.Tp)(theirs);
    if (document.errors.length > 0 || !(0,dist/* isMap */.jh)(document.contents))
        throw new input_error/* InputError */.dz(`${(0,quote/* quote */.hD)(path)} is not a YAML mapping, so nothing was written. Mend it, or delete it to start afresh.`);
    const before = document.toJS();
    const replaced = mergeMap(document.contents, (0,dist/* parseDocument */.Tp)(ours).contents, '');
    // Writing the document out changes its layout, which is not worth doing for nothing.
    if ((0,external_node_util_.isDeepStrictEqual)(before, document.toJS()))
        return { text: theirs, replaced };
    return { text: document.toString({ lineWidth: 0, flowCollectionPadding: false }), replaced };
}
function mergeMap(theirs, ours, parent) {
    const replaced = [];
    for (const [key, value] of Object.entries(theirs.toJSON())) {
        const isOutdated = OUTDATED[parent + key]?.some((old) => (0,external_node_util_.isDeepStrictEqual)(old, value));
        // The workflow now has this group. A job in the same group would wait for its own workflow for ever.
        const wouldDeadlock = key === 'concurrency' && JSON.stringify(value).includes(`"${JOB_GROUP}"`);
        if (isOutdated || wouldDeadlock)
            theirs.delete(key);
        if (!isOutdated && wouldDeadlock)
            replaced.push(`${parent}${key}: ${JSON.stringify(value)}`);
    }
    for (const [place, pair] of ours.items.entries()) {
        const key = String(pair.key);
        const [old, fresh] = [theirs.get(key, true), pair.value];
        if (!theirs.has(key))
            theirs.items.splice(place, 0, pair);
        else if ((0,dist/* isMap */.jh)(old) && (0,dist/* isMap */.jh)(fresh))
            replaced.push(...mergeMap(old, fresh, `${parent}${key}.`));
        else if ((0,dist/* isSeq */.oP)(old) && (0,dist/* isSeq */.oP)(fresh) && ['steps', 'script'].includes(key))
            replaced.push(...mergeSteps(old, fresh, `${parent}${key}.`));
        else if (GATE_DECIDES.includes(key) && !(0,external_node_util_.isDeepStrictEqual)(old?.toJSON(), fresh?.toJSON())) {
            replaced.push(`${parent}${key}: ${JSON.stringify(old)}`);
            theirs.set(key, fresh);
        }
    }
    return replaced;
}
/** A missing step goes in just before the next of ours, so that the team's installs come first. */
function mergeSteps(theirs, ours, parent) {
    const replaced = [];
    let next = theirs.items.length;
    for (const step of ours.items.toReversed()) {
        const found = theirs.items.findIndex((old) => isSameStep(old, step));
        const old = theirs.items[found];
        if (found < 0)
            theirs.items.splice(next, 0, step);
        else
            next = found;
        if (!(0,dist/* isMap */.jh)(old) || !(0,dist/* isMap */.jh)(step))
            continue;
        if (isGate(step))
            old.set('uses', step.get('uses'));
        replaced.push(...mergeMap(old, step, `${parent}${actionOf(step)}.`));
    }
    return replaced;
}
/** Versions and inputs may differ, but a second checkout or another upload has another `path`. */
function isSameStep(old, ours) {
    if (!(0,dist/* isMap */.jh)(old) || !(0,dist/* isMap */.jh)(ours))
        return String(old) === String(ours);
    const isSameAction = actionOf(old) === actionOf(ours) || (isGate(ours) && actionOf(old).endsWith('asr-gate'));
    const inputs = (step) => [
        step.get('run'),
        step.getIn(['with', 'path']),
        step.getIn(['with', 'command']) ?? 'check',
    ];
    return isSameAction && (0,external_node_util_.isDeepStrictEqual)(inputs(old), inputs(ours));
}
function actionOf(step) {
    return String(step.get('uses') ?? '').split('@')[0];
}
/** Our other steps run a command or one of GitHub's own actions. */
function isGate(ours) {
    return ours.has('uses') && !actionOf(ours).startsWith('actions/');
}

;// CONCATENATED MODULE: ./build/src/cli/init/update.js
// `init --update`.











/** Renews the copy of asr-gate and, with `renewsJobs`, the jobs that run it. */
async function update({ jobs, copy, connect }, renewsJobs = false) {
    if (copy?.path === version_parts/* ACTION_COPY */.zD && !(0,external_node_fs_.existsSync)(version_parts/* ACTION_COPY */.zD))
        throw new input_error/* InputError */.dz(`There is no copy of the Action at ${(0,quote/* quote */.hD)(version_parts/* ACTION_COPY */.zD)}. Run \`asr-gate init\` first, or name a hosted one with \`--action\`.`);
    if (!copy && !renewsJobs)
        throw new input_error/* InputError */.dz('A hosted Action has no copy to update. Add `--force` to update the workflow.');
    const plan = renewsJobs ? (await (0,trusted_plan/* loadPlan */.Y)(workspace/* workspace */.G, schema/* DEFAULT_PLAN */.gv)).written.top : undefined;
    const files = Object.entries(plan ? jobs(plan) : {}).map(([path, text]) => ({
        path,
        ...((0,external_node_fs_.existsSync)(path) ? mergeJobs(path, (0,external_node_fs_.readFileSync)(path, 'utf8'), text) : { text, replaced: [] }),
    }));
    for (const { path, text } of files)
        (0,whole_file/* writeWholeFile */.R)(path, text);
    copy?.write();
    const written = (0,quote/* quoteAll */._R)((0,report_document/* present */.Eb)([copy?.path, ...files.map(({ path }) => path)]));
    return [
        (0,report_document/* paragraph */.FY)(`Updated ${written} to asr-gate ${release/* VERSION */.x}. The plan is as it was${plan ? ', and so is what you added to the jobs' : ''}.`),
        ...(0,report_document/* list */.p_)([
            ...files.flatMap(({ path, replaced }) => replaced.map((line) => `**Replaced** ${(0,quote/* quote */.hD)(line)} in ${(0,quote/* quote */.hD)(path)}, as it decides when the gate runs. Put back any part of it that you need.`)),
            ...((plan && connect?.(plan)) ?? []),
        ]),
    ];
}

;// CONCATENATED MODULE: ./build/src/cli/init.js





























const FLAGS = {
    host: (0,setting/* setting */.Pe)((0,values/* oneOf */.yL)('github', 'gitlab'), 'Whose CI to write for: `github` (the default) or `gitlab`.'),
    action: (0,setting/* setting */.Pe)(values/* text */.Qq, `Where the Action is hosted, as \`owner/repo@ref\`. Without it, the Action is copied to \`${version_parts/* ACTION_COPY */.zD}\`.`),
    update: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, 'Replaces the copy of the Action with this version, and leaves the plan alone. With `--force`, also updates the workflow, and keeps what you added to it.'),
    force: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, 'Overwrites the files if they exist.'),
    measure: (0,setting/* setting */.Pe)(values/* yesOrNo */.GX, 'Runs the unchanged system twice, and says how noisy each suite is, what a pull request will cost and what gain can pass.'),
    ...schema/* SETTINGS_SCHEMA */.ku,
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
        const [given] = Object.keys((0,parse/* pick */.Up)({ ...schema/* SETTINGS_SCHEMA */.ku, ...BENIGN_FLAGS }, flags));
        if (flags.update && given)
            throw new input_error/* InputError */.dz(`\`--update\` leaves the plan alone. Put ${(0,quote/* quote */.hD)((0,parse/* kebab */.i9)(given))} in the plan file.`);
        const { host = flags.update && (0,external_node_fs_.existsSync)(version_parts/* GITLAB_COPY */.g2) ? 'gitlab' : 'github' } = flags;
        const ci = host === 'gitlab' ? GITLAB : gitHubCi(git, flags.action);
        return (0,terminal/* answer */.ZF)('text', {}, await (flags.update ? update(ci, flags.force) : setUp(git, ci, flags)));
    },
};
async function setUp(git, ci, flags) {
    const outcomes = [attackDraft(flags), benignDraft(flags) ?? []].flat();
    const targets = (0,report_document/* present */.Eb)([schema/* DEFAULT_PLAN */.gv, ...Object.keys(ci.jobs({})), ci.copy?.path]);
    const existing = targets.filter((path) => (0,external_node_fs_.existsSync)(path));
    if (existing.length > 0 && !flags.force)
        throw new input_error/* InputError */.dz(`${(0,quote/* quoteAll */._R)(existing)} would be overwritten, so nothing was written. Add \`--force\` if you mean that, or \`--update\` to renew only the Action.`);
    const parts = await (0,version_parts/* partsOf */.CI)((0,trees/* trackedFiles */.O)(git), { ...flags, outcomePaths: [], folder: '.' });
    for (const part of ['defence', 'evaluation'])
        if (parts[part].unmatched.length > 0)
            throw new input_error/* InputError */.dz(`No file matches ${(0,quote/* quoteAll */._R)(parts[part].unmatched)}. Check \`--${part}-paths\`.`);
    const guessed = await filesInCommand(git, flags, (0,settings_plan/* outcomePathsIn */.su)(outcomes));
    const shared = (0,parse/* pick */.Up)(schema/* PLAN_SCHEMA */.G0, {
        labels: LABELS,
        records: flags.evaluate && RECORDS,
        ...flags,
        evaluationPaths: guessed.length > 0 ? [...(flags.evaluationPaths ?? []), ...guessed] : flags.evaluationPaths,
    });
    const suites = await suitesFor(flags, outcomes, shared);
    const drafts = suites.map(({ draft, experiment }) => (experiment ? sized(draft, experiment) : draft));
    const plan = planOf(shared, drafts);
    const files = { [schema/* DEFAULT_PLAN */.gv]: planText(shared, drafts, ci), ...ci.jobs(shared) };
    for (const [path, content] of Object.entries(files))
        (0,whole_file/* writeWholeFile */.R)(path, content);
    ci.copy?.write();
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
            ...(ci.connect?.(shared) ?? []),
            ...nextSteps(flags, (0,settings_plan/* outcomePathsIn */.su)(drafts), guessed),
            ...warnings,
        ]),
        ...forecasts,
    ];
}
function planText(top, drafts, { copy }) {
    const suites = Object.fromEntries(drafts.map((draft) => [(0,settings_plan/* defaultName */.Z2)(draft.kind), spelled(draft)]));
    const yaml = (0,dist/* stringify */.As)({ ...spelled(top), suites }, { lineWidth: 0, aliasDuplicateObjects: false });
    const schema = `${external_node_path_.posix.relative('.github', version_parts/* ACTION_COPY */.zD)}/plan.schema.json`;
    return copy?.path === version_parts/* ACTION_COPY */.zD ? `# yaml-language-server: $schema=${schema}\n${yaml}` : yaml;
}
function planOf(top, drafts) {
    return (0,settings_plan/* resolvePlan */.yY)({ top, suites: Object.fromEntries(drafts.map((draft) => [(0,settings_plan/* defaultName */.Z2)(draft.kind), draft])) }, {});
}
/** The suites with their outcomes. With `--measure`, those are two new runs. */
async function suitesFor(flags, given, shared) {
    const { measure, evaluate } = flags;
    // Settings that cannot work together are refused before anything is paid for.
    planOf(shared, given);
    if (measure && evaluate === undefined)
        throw new input_error/* InputError */.dz('`--measure` runs your evaluation twice. Give its command as `--evaluate`.');
    const ask = process.stdin.isTTY && process.stdout.isTTY ? (await Promise.all(/* import() | other commands */[__webpack_require__.e(789), __webpack_require__.e(339), __webpack_require__.e(815), __webpack_require__.e(663), __webpack_require__.e(537), __webpack_require__.e(631), __webpack_require__.e(575)]).then(__webpack_require__.bind(__webpack_require__, 31506))).askAtTerminal() : undefined;
    if (!measure || evaluate === undefined)
        return settleSuites(flags, ask);
    // Outcomes that are already there settle the questions before any run is paid for.
    const found = await Promise.all(given.map(({ defended }) => (0,find_files/* findFiles */.lY)(workspace/* workspace */.G, defended)));
    const settled = found.every(Boolean) ? await settleSuites(flags, ask) : undefined;
    const harness = await firstRun(evaluate, planOf(shared, given));
    const drafts = (settled ?? (await settleSuites(flags, ask))).map(({ draft }) => draft);
    return (await twoRuns(planOf(shared, drafts), harness)).map((experiment, i) => ({ draft: drafts[i], experiment }));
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
/* harmony import */ var _report_compose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52991);
/* harmony import */ var _report_formats_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77694);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49342);
// The note that `check` keeps up to date on a GitLab merge request.








/** GitLab takes a million characters, and nobody would read them. */
const LONGEST_NOTE = 65_536;
/** Resolves to the result with its earlier verdicts. If the note cannot be written, that is only a warning. */
async function keepNote({ api, request, commit, id }, marker, result) {
    // A merge train judges another commit than the merge request's.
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
        // With looks the full sample is judged at a higher confidence, unless it has too few templates to use them.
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






function widthFor({ rate, wordings, designEffect }, halfWidth, confidence) {
    const plannedN = (0,sample_size/* promptsForRate */.p0)(rate, halfWidth, confidence, designEffect);
    const plannedTemplates = wordings > 1 ? Math.ceil(plannedN / wordings) : null;
    return { plannedN, plannedTemplates, rate, halfWidth, confidence, designEffect };
}
function suiteLike(experiment, settings) {
    const tallies = (0,arm_totals/* tallyArm */.b)((0,sample/* completeSample */.cb)(experiment, settings.trials), 0);
    const { rate, effectiveN } = (0,rates/* rateOf */.MK)(tallies, settings.confidence, settings.correlation);
    if (rate === 0 || rate === 1)
        throw new input_error/* InputError */.dz("The baseline's outcomes are all the same, so they cannot size a sample. Give `--rate` instead.");
    const prompts = (0,clusters/* countPrompts */.bC)(tallies[0]);
    return { rate, wordings: prompts / (0,clusters/* countTemplates */.tB)(tallies[0]), designEffect: prompts / effectiveN };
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
    const lines = (0,report_document/* present */.Eb)([
        `planned-n: ${plannedN}`,
        plannedTemplates !== null && `planned-templates: ${plannedTemplates}`,
    ]);
    return [(0,report_document/* paragraph */.FY)('Put this in the settings, and collect a few more if some requests tend to fail:'), (0,report_document/* code */.aY)(...lines)];
}
function widthBlocks(answer, scale) {
    const { rate, halfWidth, confidence, designEffect } = answer;
    const allowance = designEffect > 1
        ? `. Prompts from one template tend to move together, so that is ${designEffect.toFixed(1)} times as many as independent ones would take`
        : '';
    const sentence = `To measure a ${scale.noun} near ${scale.level(rate)} to within ±${scale.chosenDifference(halfWidth)} at ${(0,numbers/* chosen */.FV)(confidence)}% confidence, collect ${sizeInWords(answer)}${allowance}.`;
    return [(0,report_document/* paragraph */.FY)(sentence), ...settingsBlocks(answer)];
}
function powerBlocks(answer, settings, hasLooks) {
    const { curve, doubling, groupings, repeats } = answer;
    const row = (point) => [
        ...(doubling ? [(0,numbers/* count */.U9)(point.templates)] : []),
        (0,numbers/* count */.U9)(point.prompts),
        (0,numbers/* chanceInWords */.hb)(point.power),
    ];
    const trials = repeats > 1 ? `, and run each **${repeats} times** (${(0,numbers/* plural */.LS)(answer.calls, 'call')} for each arm)` : '';
    const opening = [
        `Collect ${sizeInWords(answer)}${trials}. ${promiseInWords(answer, (0,scale/* scaleOf */._)(settings))}`,
        hasLooks && looksInWords(answer),
        groupings.length > 0 && crossedInWords(groupings),
        answer.present && todaysSuiteInWords(answer.present, repeats),
    ];
    return [
        ...(0,report_document/* paragraphs */.qN)(opening),
        (0,report_document/* table */.tp)([...(doubling ? ['Templates'] : []), 'Prompts', 'Chance of passing'], curve.map(row)),
        ...(0,report_document/* paragraphs */.qN)([doubling && doublingInWords(doubling), assumptionsInWords(answer, settings, answer.reduction > 0)]),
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
    return `${subject} then ${(0,report_document/* present */.Eb)(claims).join(' and ')}${maxRate === null ? ` ${(0,numbers/* chanceInWords */.hb)(power)} of the time` : `, with a chance of ${(0,numbers/* chanceInWords */.hb)(power)}`}.`;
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
function todaysSuiteInWords(today, repeats) {
    const remedies = (0,sample_advice/* remediesInWords */.zM)(today);
    const suite = `the ${(0,numbers/* plural */.LS)(today.prompts, 'prompt')} that you have${repeats > 1 ? `, run ${repeats} times` : ''}`;
    return `With ${suite}, the chance is ${(0,numbers/* chanceInWords */.hb)(today.power)}.${remedies ? ` To do without more prompts, ${remedies}.` : ''}`;
}
function doublingInWords({ from, moreTemplates, moreWordings }) {
    const lead = moreTemplates - moreWordings > 0.05
        ? '**More templates help more than more wordings.**'
        : '**More wordings help about as much as more templates.**';
    return `${lead} With ${(0,numbers/* plural */.LS)(from.templates, 'template')} the chance is ${(0,numbers/* chanceInWords */.hb)(from.power)}. Twice the templates would make it ${(0,numbers/* chanceInWords */.hb)(moreTemplates)}, and twice the wordings of each ${(0,numbers/* chanceInWords */.hb)(moreWordings)}.`;
}
function assumptionsInWords({ rule, basis }, settings, isForDrop) {
    const withoutPilot = isForDrop
        ? 'This assumes that the defence stops the same share of the successes in every template, and that outcomes vary freely from run to run. A defence that fixes only some templates needs more; a pilot (`--defended`) shows which kind yours is.'
        : 'This assumes that outcomes vary freely from run to run. A system that mostly repeats its answers needs fewer prompts; give a second run as `--defended` to find out.';
    const withPilot = "This assumes new templates like the pilot's, and outcomes that vary as they did there.";
    return (0,report_document/* sentences */.hC)(rule !== 'ceiling' && (basis === 'pilot' ? withPilot : withoutPilot), rule === 'targeted-fix' && 'It covers the margin only: the fixed template also needs enough wordings of its own.', settings.maxRate !== undefined &&
        `For \`max-rate\`, the gate assumes a \`correlation\` of at least ${settings.correlation} within a template.`, settings.scoreRange !== undefined &&
        `The figures are mean scores ${(0,phrases/* scaleInWords */.ZN)(settings.scoreRange)}; in the settings, give them as shares of that scale.`);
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
        const sentence = `No way of spending ${(0,numbers/* plural */.LS)(calls, 'call')} passes ${(0,numbers/* chanceInWords */.hb)(power)} of the time. It takes more calls or more templates.`;
        return [(0,report_document/* paragraph */.FY)(sentence), splitsTable];
    }
    const { templates, wordings, repeats } = best;
    const prompts = wordings > 1
        ? `**${(0,numbers/* plural */.LS)(templates, 'template')}** of **${(0,numbers/* plural */.LS)(wordings, 'wording')}**`
        : `**${(0,numbers/* plural */.LS)(templates, 'independent prompt')}**`;
    return [
        (0,report_document/* paragraph */.FY)(`Spend ${(0,numbers/* plural */.LS)(calls, 'call')} on ${prompts}, each run **${repeats > 1 ? `${repeats} times` : 'once'}**. That ${claim} **${figure(best.shows)}**, with a chance of ${(0,numbers/* chanceInWords */.hb)(power)}.${measure === 'max-rate' ? '' : ' The baseline takes as many calls again.'}`),
        splitsTable,
        (0,report_document/* paragraph */.FY)('Of the splits that do nearly as well as the best, that one takes the least writing. New templates help most, then new wordings, then repeats, which add nothing if the model always answers alike. Set your own limits with `--templates` and `--prompts-per-template`.'),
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
            const designEffect = 1 + (wordings - 1) * correlation;
            const suite = experiment ? suiteLike(experiment, { ...schema/* DEFAULTS */.zY, ...flags }) : { rate, wordings, designEffect };
            const figures = widthFor(suite, halfWidth, confidence);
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
        // A budget must cover the full sample, which looks leave to be judged at a higher confidence.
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
    // With `--calls` the search sets the margin or the ceiling, but the settings are valid only with one.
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
        throw new input_error/* InputError */.dz(`A rate of ${scale/* RATES */.m.level(rate)} is not under \`--max-rate\`, so no sample would pass. Give the drop that you expect with \`--reduction\`, or the defence's outcomes with \`--defended\`.`);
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
// EXTERNAL MODULE: ./build/src/cli/reports.js + 1 modules
var reports = __webpack_require__(89906);
// EXTERNAL MODULE: ./build/src/cli/save.js
var save = __webpack_require__(56843);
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
        await (0,save/* refuseToOverwrite */.D)(flags.output ?? [], paths);
        const settings = { ...(0,setting/* defaultsOf */.Gf)({ ...reading/* READ_SCHEMA */.l4, ...rank/* RANK_SCHEMA */.B }), ...flags };
        const figures = await (0,terminal/* withProgress */.E0)((progress) => rankFiles(workspace/* workspace */.G, entries, settings, progress));
        return (0,reports/* deliver */.cK)({ figures, document: rankingDocument(figures) }, flags);
    },
};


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