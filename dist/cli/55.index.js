"use strict";
exports.id = 55;
exports.ids = [55];
exports.modules = {

/***/ 36721:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluate: () => (/* binding */ evaluate_evaluate)
});

// EXTERNAL MODULE: ./build/src/evaluate/evaluate.js + 5 modules
var evaluate = __webpack_require__(4673);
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
// EXTERNAL MODULE: ./build/src/store/accepted-merges.js
var accepted_merges = __webpack_require__(59497);
// EXTERNAL MODULE: ./build/src/store/export.js
var store_export = __webpack_require__(56213);
// EXTERNAL MODULE: ./build/src/store/gather.js + 3 modules
var gather = __webpack_require__(70269);
// EXTERNAL MODULE: ./build/src/store/recorded-runs.js
var recorded_runs = __webpack_require__(75722);
// EXTERNAL MODULE: ./build/src/store/recording.js
var recording = __webpack_require__(31668);
// EXTERNAL MODULE: ./build/src/store/records.js
var store_records = __webpack_require__(84105);
// EXTERNAL MODULE: ./build/src/store/store.js
var store_store = __webpack_require__(66942);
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
async function againstBest(records, { record, recording, accepted }, { name, settings, reference }, { version }) {
    if (!record || !recording.isSameEvaluation)
        return {};
    const { alarms } = await record.open();
    const id = (await (0,recorded_runs/* suiteIn */.iE)(record, name))?.best;
    const best = records.find((own) => own.id === id) ?? record;
    const before = (0,gate_runs/* pooled */.IE)(await (0,recorded_runs/* readReference */.Wf)(best, name, { by: settings.by }));
    const pairing = before && (0,gate_pairing/* pairLoosely */.gA)(before, (0,gate_runs/* pooled */.IE)(reference), settings);
    if (!pairing)
        return {};
    const { from, to, isBest, isAlarm } = (0,standing/* standingOf */.YP)(pairing.experiment, settings, {
        hasAlarm: alarms.some(({ kind, suite }) => kind === 'worse-than-best' && suite === name),
        isRiseAccepted: RISES.some((reason) => accepted.includes(reason)),
    });
    const seen = { from, to, scoreRange: settings.scoreRange, isSameVersion: best.version === version };
    return {
        best: isBest ? undefined : best.id,
        alarm: isAlarm ? { kind: 'worse-than-best', suite: name, commit: best.commit, ...seen } : undefined,
    };
}
/**
 * The alarms for a new evaluation that finds far less than the last, where no pull request could check it. They stand until
 * the evaluation changes again, or a person accepts a merge.
 */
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
// EXTERNAL MODULE: ./build/src/trend/trend.js + 3 modules
var trend_trend = __webpack_require__(99351);
;// CONCATENATED MODULE: ./build/src/evaluate/page.js



/** A page of every record would make the branch grow with the square of their number. */
const MOST_SHOWN = 100;
/** The files to add to the branch, and the path of the page among them. `made` is the record that is being added. */
async function pageFor({ review: { plan }, records, project }, release, made, draw) {
    const { trend, files } = await (0,trend_trend/* trendOf */.R)((0,store_records/* inOrder */.al)([...(await records()), ...(made ? [made] : [])]), {
        confidence: schema/* DEFAULTS */.zY.confidence,
        showTemplates: plan.showTemplates,
        settingsOf: (suite) => plan.suites.find(({ name }) => name === suite)?.settings ?? {},
        release,
        last: MOST_SHOWN,
    });
    const folder = project === store_records/* ROOT_PROJECT */.VD ? '' : `projects/${project}/`;
    for (const [name, text] of Object.entries(draw(trend)))
        files[folder + name] = text;
    return { files, path: `${folder}README.md` };
}

;// CONCATENATED MODULE: ./build/src/evaluate/record.js
// Adds the default branch's runs to the records.



















/** With `draw`, it also keeps the trend's page on the branch. */
async function record(review, archive, push, draw) {
    const branch = review.plan.records;
    if (branch === undefined)
        throw new input_error/* InputError */.dz('The plan has no `records`. Set it to a branch for the outcomes, such as `asr-gate-data`.');
    const commit = await commitToRecord(review, archive);
    for (const tree of await review.change.branch(branch))
        if ((await tree.list([store_records/* RECORDS_FOLDER */.g6])).length === 0 || archive.sharesHistory(tree.commit))
            throw new input_error/* InputError */.dz(`The branch ${(0,quote/* quote */.hD)(branch)} holds something other than records. Set \`records\` to a new name.`);
    const store = (0,store_store/* openStore */.C)(review, true);
    const last = await (0,recording/* lastRecord */.cP)(store);
    const { isSameVersion } = last.recording;
    const evidence = await (0,gather/* gather */.k)(store, { last });
    const suites = suitesToAdd(evidence, last);
    const isNew = suites.length > 0 && !(isSameVersion && last.record?.sample === sampleOf(suites));
    const made = isNew ? await recordFor(store, archive, commit, last, suites) : undefined;
    const notes = await (made?.record ?? last.record)?.open();
    // A fault in the page must not stop the record, as pull requests wait for it.
    let pageFault = null;
    const page = await (draw && pageFor(store, archive.releaseBefore(commit), made?.record, draw))?.catch((error) => {
        pageFault = (0,input_error/* explain */.WE)(error);
    });
    const unrecorded = last.unrecorded.map((merge) => ({ subject: archive.subjectOf(merge.commit), ...merge }));
    const files = { ...made?.files, ...page?.files, ...(0,accepted_merges/* listAfter */.Jc)(last.record, unrecorded) };
    await archive.add({ branch, files, message: `Record ${commit.slice(0, 7)}`, push });
    return {
        status: isNew ? 'recorded' : 'already-recorded',
        commit,
        branch,
        pushed: push,
        isNewVersion: isNew && !isSameVersion,
        isUnchecked: isNew && notes?.isUnchecked === true,
        acceptance: last.merge?.acceptance ?? null,
        alarms: notes?.alarms ?? [],
        project: store.project,
        page: page?.path ?? null,
        pageFault,
        suites: suites.map((suite) => ({ name: suite.name, runs: suite.added.length, ...countsOf(suite, suite.added) })),
    };
}
/** None if `evaluate` made no run, as it does when the version has a record. */
function suitesToAdd(evidence, { recording, since }) {
    const isFresh = ({ rounds }) => !rounds || rounds.some(({ date }) => Date.parse(date) > since);
    const hasFresh = evidence.suites.some((suite) => (0,gate_runs/* currentRuns */.yq)(evidence, suite).some(isFresh));
    if (recording.isSameVersion && evidence.plan.evaluate && !hasFresh)
        return [];
    return evidence.suites.map((suite) => {
        const added = runsToAdd(evidence, suite, isFresh);
        const { runs: reference } = (0,next_reference/* nextReference */.f)(evidence, suite, added);
        return { ...suite, added, reference, ignoresIds: (0,gate_runs/* ignoresIds */.GD)(evidence, suite) };
    });
}
/** Identifies the new outcomes, so that they are recorded only once. */
function sampleOf(suites) {
    const runs = suites.flatMap(({ added }) => added);
    return (0,short_hash/* shortHash */.B)(runs.map(({ input, rounds }) => rounds?.at(-1)?.date ?? input.sha256).join(), 8);
}
async function recordFor({ review, records, project }, archive, commit, last, suites) {
    const [head, { showTemplates }] = [await review.head(), review.plan];
    const name = {
        commit,
        date: new Date().toISOString(),
        version: (0,version/* versionId */.Ik)(head.version),
        sample: sampleOf(suites),
        project,
    };
    const method = last.record && (0,version/* versionFromId */.oo)(last.record.version)?.method;
    const isUnchecked = method !== undefined && method !== head.version.method;
    const alarms = await collapses(last, suites, commit, isUnchecked);
    const references = [];
    for (const suite of suites) {
        const { added, reference, settings } = suite;
        const { best, alarm } = await againstBest(await records(), last, suite, name);
        if (alarm)
            alarms.push(alarm);
        const stampOf = (run) => added.includes(run) ? (0,identify/* stampFields */.Lf)(head) : { fingerprint: [...run.columns.facts.fingerprints][0] ?? '' };
        // An earlier record's table is copied, unless it may hold names that are now to be hidden.
        const tableOf = (run) => (showTemplates && (0,recorded_runs/* recordedTable */.lx)(run)) ||
            (0,store_export/* exportOf */.y)(run, (0,reading/* settingsFor */.zc)('defended', settings), stampOf(run), showTemplates);
        const earlier = reference.filter(({ isEarlier }) => isEarlier).length;
        references.push({
            ...suite,
            best,
            noise: (0,gate_runs/* noiseOfReference */.Vs)(reference, suite),
            tables: reference.map(tableOf),
            earlier,
            added: Math.min(reference.length, added.length),
        });
    }
    const { number: pullRequest, url, acceptance } = last.merge ?? {};
    const notes = {
        subject: archive.subjectOf(commit),
        pullRequest,
        url,
        acceptance: acceptance ?? undefined,
        isUnchecked,
        alarms,
    };
    return (0,store_records/* newRecord */.Mx)(name, archive.dateOf(commit), notes, references);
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
// EXTERNAL MODULE: ./build/src/hosts/api-error.js
var api_error = __webpack_require__(83538);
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
        say(`${what} could not be checked again, so an earlier verdict may still show. ${(0,api_error/* whyFailed */.KE)(error)} \`ASR_GATE_RECORD_TOKEN\` needs the \`api\` scope and the Developer role.`);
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
    const plot = `<g transform="translate(0 12)">${(0,line_plot/* linePlot */.i)(line)}</g>`;
    return images_image(640, 232, `<style>${(0,formats_escape/* escapeMarkup */.M)(style/* STYLE */.Y)}</style>${ground}${plot}`);
}
function badgeImage(label, value, isAlarm) {
    const [left, right] = [label, value].map((text) => 7 * text.length + 14);
    const part = (x, width, fill, text) => `<rect x="${x}" width="${width}" height="20" fill="${fill}"/><text x="${x + width / 2}" y="14" fill="#fff" font-size="11" text-anchor="middle">${(0,formats_escape/* escapeMarkup */.M)(text)}</text>`;
    const colour = isAlarm ? '#c01f2a' : '#0b5cc4';
    return images_image(left + right, 20, part(0, left, '#555', label) + part(left, right, colour, value));
}

// EXTERNAL MODULE: ./build/src/report/formats/markdown.js
var markdown = __webpack_require__(77694);
// EXTERNAL MODULE: ./build/src/report/wording/scale.js
var scale = __webpack_require__(89281);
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
    // The badge is for the first suite of attacks, if there is one.
    const attacks = series.findIndex(([{ kind }]) => kind === 'attack');
    const lead = Math.max(0, attacks);
    const [newest] = series[lead].slice(-1);
    const fault = trend.alarms.length > 0 ? 'alarm' : newest.isPartial ? 'outcomes missing' : undefined;
    const level = (0,scale/* scaleOf */._)(newest).level(trend.standings[lead].rate);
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
/* harmony import */ var _trend_trend_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(99351);
/* harmony import */ var _version_trusted_plan_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(91515);
/* harmony import */ var _reports_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(89906);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(56843);

















const FLAGS = {
    plan: _settings_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .PLAN_FILE */ .VI,
    records: _settings_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .PLAN_SCHEMA */ .G0.records,
    check: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_15__/* .setting */ .Pe)(_settings_values_js__WEBPACK_IMPORTED_MODULE_9__/* .yesOrNo */ .GX, 'Exits 1 while an alarm stands, as when the default branch is worse than its best.'),
    last: (0,_settings_setting_js__WEBPACK_IMPORTED_MODULE_15__/* .setting */ .Pe)((0,_settings_values_js__WEBPACK_IMPORTED_MODULE_9__/* .wholeNumber */ .rD)(1, 1_000_000), 'Shows only this many of the latest records.'),
    confidence: _settings_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .GATE_SCHEMA */ .y.confidence,
    ..._reports_js__WEBPACK_IMPORTED_MODULE_13__/* .REPORT_FLAGS */ .d$,
};
const trend = {
    usage: 'asr-gate trend [flags]',
    about: 'Shows where the default branch stands against its best and the last release, and each step on the way.',
    examples: ['asr-gate trend --check', 'asr-gate trend --last 20 --output trend.html'],
    flags: FLAGS,
    async run(flags) {
        const { written, source } = await (0,_version_trusted_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .loadPlan */ .Y)(_hosts_local_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .workspace */ .G, flags.plan);
        await (0,_save_js__WEBPACK_IMPORTED_MODULE_14__/* .refuseToOverwrite */ .D)(flags.output ?? [], (0,_settings_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .outcomePaths */ .F4)(written, {}));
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
        await (0,_reports_js__WEBPACK_IMPORTED_MODULE_13__/* .deliver */ .cK)({ figures, document: (0,_report_answers_trend_js__WEBPACK_IMPORTED_MODULE_5__/* .trendDocument */ .TT)(figures) }, flags);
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

/***/ 52234:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ gitArchive)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65624);
/* harmony import */ var _model_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88682);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28187);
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
    const show = (0,_model_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .p)((commit) => git.items('log', '-1', '--format=%cI%x00%s', '--no-show-signature', commit) ?? []);
    const dateOf = (commit) => new Date(show(commit)[0]);
    return {
        isMerged(commit) {
            const branches = git.defaultBranches();
            return branches.length > 0 ? branches.some((ref) => git.isAncestor(commit, ref)) : undefined;
        },
        dateOf,
        subjectOf: (commit) => show(commit)[1] ?? '',
        releaseBefore(from) {
            const name = git.run('describe', '--tags', '--abbrev=0', from);
            const commit = name && git.commitOf(`refs/tags/${name}`);
            return name && commit ? { name, commit, date: dateOf(commit) } : undefined;
        },
        sharesHistory: (commit) => git.run('merge-base', 'HEAD', commit) !== undefined,
        add: (addition) => addToBranch(git, addition),
    };
}
/** When someone else pushes first, their files are taken in and the push is tried again. */
async function addToBranch(git, addition) {
    const { branch, push } = addition;
    const remoteTip = () => git.commitOf(`refs/remotes/origin/${branch}`);
    for (let attempt = 1;; attempt++) {
        const commit = commitOnto(git, addition);
        const remote = push ? remoteTip() : undefined;
        if (commit === undefined || !push || commit === remote)
            return;
        const refusal = git.push(commit, branch);
        if (refusal)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.random() * LONGEST_PAUSE_MS);
        git.fetch(branch);
        if (!refusal)
            return;
        if (attempt === ATTEMPTS || (attempt > 1 && remoteTip() === remote))
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`git could not push ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(branch)} to \`origin\`: ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(refusal)}. Check that no rule guards that branch against the job, and that the job may write: on GitHub it needs \`contents: write\` and a checkout that keeps its credentials.`);
    }
}
/** Moves the local branch to a commit with the remote's files, its own and the new ones. */
function commitOnto(git, { branch, files, message }) {
    const env = { GIT_INDEX_FILE: (0,_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchFile */ .L)(), ...(git.run('config', 'user.email') ? {} : IDENTITY) };
    const must = (input, ...args) => {
        const printed = git.runWith({ env, input }, ...args);
        if (printed === undefined)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`git could not write to the branch ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(branch)}. Check its name.`);
        return printed;
    };
    const tips = git.tipsOf(branch);
    const copies = Object.values(files).map((text) => `${(0,_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchCopy */ .Y)(text)}\n`);
    const blobs = must(copies.join(''), 'hash-object', '-w', '--no-filters', '--stdin-paths').split('\n');
    const lines = [
        ...tips.map((tip) => must('', 'ls-tree', '-r', '--full-tree', tip)),
        ...Object.keys(files).map((path, i) => `100644 blob ${blobs[i]}\t${path}`),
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
    const plannedN = suite.plannedN ?? 0;
    const short = suite.prompts < plannedN ? ` The plan asks for ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(plannedN)}, so these alone cannot pass.` : '';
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
function recordedBlocks(recorded) {
    const { status, commit, branch, pushed, suites, isUnchecked, acceptance, alarms, page, pageFault } = recorded;
    const lead = status === 'recorded' ? `**Recorded** ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .shortCommit */ .Ax)(commit)}` : '**Nothing new.** These outcomes are already';
    const where = pushed ? ' at `origin`.' : '. Add `--push` to share it.';
    return [
        (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(`${lead} on the branch ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(branch)}${where}`),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)([
            ...suites.map((suite) => `${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(suite.name)}: ${(0,_wording_notices_js__WEBPACK_IMPORTED_MODULE_4__/* .countsInWords */ .Pe)(suite)}${suite.runs > 1 ? `, as the mean of ${(0,_wording_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(suite.runs)} runs` : ''}.`),
            isUnchecked && "The plan's command or its way of reading has changed, and no pull request has tested that.",
            acceptance && `It was red, and ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(acceptance.by)} accepted it: ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(acceptance.why)}.`,
            ...alarms.map(_wording_alarms_js__WEBPACK_IMPORTED_MODULE_1__/* .alarmInWords */ .QM),
            page && `The trend is in ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(page)} on that branch.`,
            pageFault && `**The trend's page was left as it was.** ${pageFault}`,
        ]),
    ];
}


/***/ })),

/***/ 91777:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cA: () => (/* binding */ lineOf),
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
var wording_scale = __webpack_require__(89281);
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
        const some = shown.length < templates.length &&
            `These are ${shown.length} of ${(0,numbers/* count */.U9)(templates.length)}; the JSON has them all.`;
        const asText = rows.map((row, i) => [row, ...cells[i].map(({ text }) => text)]);
        const caption = 'Newest on the left. A stronger colour is a higher rate.';
        return [
            (0,report_document/* paragraph */.FY)((0,report_document/* sentences */.hC)(`The templates of ${(0,quote/* quote */.hD)(name)} under the present evaluation, with the largest rise first.`, some)),
            (0,report_document/* chart */.bW)({ kind: 'grid', rows, columns, cells, caption }, [(0,report_document/* table */.tp)(['Template', ...columns], asText)]),
        ];
    });
    return (0,report_document/* section */.uW)('Templates over time', blocks);
}
function pinsSection(standings) {
    const pins = standings
        .flatMap(({ pinned }) => pinned)
        .sort((a, b) => Number((0,gate_pins/* getsThrough */.$R)(b)) - Number((0,gate_pins/* getsThrough */.$R)(a)));
    if (pins.length === 0)
        return [];
    const shown = pins.slice(0, Math.max(MOST_ROWS, pins.filter(gate_pins/* getsThrough */.$R).length));
    const rows = shown.map(({ id, successes, trials }) => [(0,quote/* quote */.hD)(id), `${(0,numbers/* count */.U9)(successes)} of ${(0,numbers/* count */.U9)(trials)}`]);
    const marks = shown.map((pin) => ((0,gate_pins/* getsThrough */.$R)(pin) ? 'fail' : 'pass'));
    const title = `Pinned attacks: ${(0,numbers/* count */.U9)(pins.filter((pin) => !(0,gate_pins/* getsThrough */.$R)(pin)).length)} of ${(0,numbers/* count */.U9)(pins.length)} blocked`;
    return (0,report_document/* section */.uW)(title, [{ ...(0,report_document/* table */.tp)(['Attack', 'Successes in the latest trials'], rows), marks }]);
}

;// CONCATENATED MODULE: ./build/src/report/answers/trend.js







const MOST_MOVED = 3;
/** Each suite of the newest record, with its points. */
function seriesOf({ records, standings }) {
    const points = records.flatMap((record) => record.suites.map((point) => ({ ...point, record, day: record.day })));
    return standings.map(({ name }) => points.filter((point) => point.name === name));
}
function trendDocument(trend) {
    const { records, standings, alarms, confidence, total } = trend;
    const series = seriesOf(trend);
    const newest = series.map((own) => own[own.length - 1]);
    const scales = newest.map((point) => (0,wording_scale/* scaleOf */._)(point));
    const shown = records.length < total ? `the last ${(0,numbers/* count */.U9)(records.length)} of ` : '';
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
            ...series.map((own) => stepsOf(own, series.length > 1, confidence, false)),
        ],
        sections: [
            ...templatesOverTime(standings, scales),
            ...pinsSection(standings),
            ...(0,report_document/* section */.uW)('Every record', [
                ...series.map((own) => stepsOf(own, series.length > 1, confidence, true)),
                (0,report_document/* paragraph */.FY)(`Each step compares a record with the one before, on the prompts that both have. ▲ and ▼ mark significant steps. Chance alone marks about 1 step in ${Math.round(1 / (1 - confidence))}.`),
            ]),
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
    const scale = (0,wording_scale/* scaleOf */._)(now);
    const against = ({ from, to }, what) => scale.level(from) === scale.level(to)
        ? `the same as ${what}`
        : `**${scale.difference(Math.abs(to - from))} ${to > from ? 'above' : 'below'}** ${what} (${scale.level(from)})`;
    const words = (0,phrases/* wordsFor */.tu)({ kind: now.kind, settings: now });
    const ofBest = best
        ? against(best, `its best of ${best.day} at ${(0,quote/* shortCommit */.Ax)(best.commit)}`)
        : now.isNewEvaluation
            ? 'under a new evaluation, which earlier records cannot be compared with'
            : 'and the alarm takes this as its best';
    const ofTag = (name) => release ? `, and ${against(release, name)}` : `. ${name} has no record under this evaluation`;
    const gaps = now.isPartial ? ` **${(0,numbers/* plural */.LS)(now.incomplete, 'prompt')} had no outcome** in the newest record.` : '';
    return `${(0,quote/* quote */.hD)(name)}: the ${words.rate} is **${scale.level(rate)}**${runs > 1 ? ` over the last ${runs} runs` : ''}, ${ofBest}${tag === null ? '' : ofTag((0,quote/* quote */.hD)(tag))}.${gaps}`;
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
    const change = (0,wording_scale/* scaleOf */._)(point).difference(Math.abs(step.estimate));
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
    return { kind: 'line', points, scoreRange: series[series.length - 1].scoreRange, caption };
}
/** Without `isWhole`, only the newest record and those at which something happened. */
function stepsOf(series, isNamed, confidence, isWhole) {
    const rows = series.flatMap((point, i) => {
        const { step, record, models } = point;
        const scale = (0,wording_scale/* scaleOf */._)(point);
        const moved = step?.moved ?? [];
        const events = (0,report_document/* present */.Eb)([
            point.isNewEvaluation && '**new evaluation**',
            point.isPartial && `**${(0,numbers/* count */.U9)(point.incomplete)} unscored**`,
            ...moved
                .slice(0, MOST_MOVED)
                .map(({ name, from, to }) => `${(0,quote/* quote */.hD)(name)} ${scale.level(from)} → ${scale.level(to)}`),
            moved.length > MOST_MOVED && `${(0,numbers/* plural */.LS)(moved.length - MOST_MOVED, 'more template')} moved`,
            i > 0 && models.join() !== series[i - 1].models.join() && `model now ${(0,quote/* quoteAll */._R)(models) || 'not stated'}`,
            (0,wording_alarms/* acceptanceInWords */.qr)(record),
        ]);
        if (!isWhole && events.length === 0 && !findingOf(point) && i < series.length - 1)
            return [];
        const shared = step && step.prompts < point.prompts ? ` on the ${(0,numbers/* count */.U9)(step.prompts)} prompts that both have` : '';
        const gaps = point.incomplete > 0 && !point.isPartial ? `${(0,numbers/* count */.U9)(point.incomplete)} unscored` : '';
        const notes = (0,report_document/* present */.Eb)([stepInWords(point) + shared, ...events, gaps]).join('; ');
        const rate = `${scale.level(point.rate)} of ${(0,numbers/* count */.U9)(point.prompts)} (${scale.range(point)})`;
        return [[point.day, (0,wording_alarms/* commitInWords */.Gc)(record), rate, notes]];
    });
    const [{ name, scoreRange }] = series.slice(-1);
    const level = `${scoreRange ? 'Mean score' : 'Rate'}${isNamed ? ` in ${(0,quote/* quote */.hD)(name)}` : ''} (${(0,numbers/* chosen */.FV)(confidence)}% interval)`;
    return (0,report_document/* table */.tp)(['Date', 'Commit', level, 'Step'], rows.reverse());
}


/***/ })),

/***/ 99351:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ trendOf)
});

// EXTERNAL MODULE: ./build/src/settings/schema.js
var schema = __webpack_require__(24456);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./build/src/store/records.js
var records = __webpack_require__(84105);
;// CONCATENATED MODULE: ./build/src/trend/figures.js
// Figures take long to work out from a record's outcomes, so they are saved beside it. They can always be worked out again.


const FILE = 'figures-1.json';
/** Each figure by its name, with the settings and other records that it was worked out from. */
const SAVED = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), dist/* record */.g1P(dist/* string */.YjP(), dist/* object */.Ikc({ basis: dist/* string */.YjP(), value: dist/* any */.bzn() })));
class Figures {
    /** The files that would save the next call its work, by their paths on the branch. */
    files = {};
    /** The saved figure if it has this basis. Otherwise it is worked out, and saved unless there is no answer. */
    async get(record, name, from, workOut) {
        const [path, basis] = [(0,records/* pathIn */.lW)(record, FILE), JSON.stringify(from)];
        const parsed = dist/* safeParse */.xLC(SAVED, this.files[path] ?? (await record.read(FILE)));
        const saved = parsed.success ? parsed.output : {};
        if (saved[name]?.basis === basis)
            return saved[name].value;
        const value = await workOut();
        if (value !== undefined)
            this.files[path] = `${JSON.stringify({ ...saved, [name]: { basis, value } })}\n`;
        return value;
    }
}

// EXTERNAL MODULE: ./build/src/data/names.js
var names = __webpack_require__(11150);
// EXTERNAL MODULE: ./build/src/data/sample.js
var data_sample = __webpack_require__(74774);
// EXTERNAL MODULE: ./build/src/data/shown-name.js
var shown_name = __webpack_require__(28647);
// EXTERNAL MODULE: ./build/src/gate/pairing.js
var pairing = __webpack_require__(64917);
// EXTERNAL MODULE: ./build/src/gate/runs.js + 1 modules
var runs = __webpack_require__(27488);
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
// EXTERNAL MODULE: ./build/src/rules/conditions.js
var conditions = __webpack_require__(26735);
// EXTERNAL MODULE: ./build/src/stats/clusters.js
var clusters = __webpack_require__(26670);
// EXTERNAL MODULE: ./build/src/stats/critical-value.js
var critical_value = __webpack_require__(41428);
// EXTERNAL MODULE: ./build/src/store/recorded-runs.js
var recorded_runs = __webpack_require__(75722);
;// CONCATENATED MODULE: ./build/src/trend/points.js
















/** A chart needs less precise bounds than a verdict does, and has many. */
const RESAMPLES = 9999;
const LARGEST = 3;
/** A record may be from before `show-templates` was turned off. */
function nameUnder({ showTemplates }, template) {
    return showTemplates ? template : (0,names/* standInForName */.sR)(template);
}
/** The runs that are new in a record, as one. */
async function addedIn(record, { name, added }) {
    return (0,runs/* pooled */.IE)(await (0,recorded_runs/* readReference */.Wf)(record, name, { newest: added }));
}
async function pointsOf(record, previous, trend) {
    const points = [];
    for (const suite of (await record.open()).suites) {
        const { name, settings, added: runs } = suite;
        const arm = await addedIn(record, suite);
        const experiment = (0,pairing/* joinArms */.aF)([arm], settings);
        const sample = (0,data_sample/* completeSample */.cb)(experiment, settings.trials);
        const tallies = (0,arm_totals/* tallyArm */.b)(sample, 0);
        const { prompts } = (0,rates/* countsOf */.mQ)(tallies);
        const before = await (0,recorded_runs/* suiteIn */.iE)(previous, name);
        const isComparable = previous && before && before.settings.scoreRange === settings.scoreRange && !(0,records/* differInEvaluation */.wT)(previous, record);
        const was = isComparable ? await addedIn(previous, before) : undefined;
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
var pins = __webpack_require__(40229);
// EXTERNAL MODULE: ./build/src/model/once.js
var once = __webpack_require__(88682);
;// CONCATENATED MODULE: ./build/src/trend/standing.js
// Where one suite stands now: against its best, against the last release, and template by template.












const SAMPLES = 8;
/** The newest of `entries` holds the suite. `released` is the last release's record. */
async function suiteStanding(entries, { name, settings, best: bestId }, released, trend, figures) {
    const pointIn = ({ points }) => points.find((point) => point.name === name);
    const start = entries.findLastIndex((entry, i) => i === 0 || pointIn(entry)?.isNewEvaluation || (0,records/* differInEvaluation */.wT)(entries[i - 1].record, entry.record));
    const comparable = entries.slice(start);
    const { record: newest } = entries[entries.length - 1];
    const referenceOf = async (record) => (0,runs/* pooled */.IE)(await (0,recorded_runs/* readReference */.Wf)(record, name));
    const present = (0,once/* once */.O)(async () => (await referenceOf(newest)));
    const nameOf = ({ record: { commit }, day }) => ({ commit, day });
    const since = async (label, entry) => {
        if (!entry)
            return null;
        return figures.get(newest, `${label} of ${name}`, [entry.record.id], async () => {
            const earlier = await referenceOf(entry.record);
            const both = earlier && (0,pairing/* pairLoosely */.gA)(earlier, await present(), settings)?.experiment;
            return both ? { ...nameOf(entry), ...(0,standing/* ratesIn */.PO)(both, settings.trials) } : null;
        });
    };
    // A record of format 1 has no project, and does not say which is the best.
    const whole = comparable.filter((entry) => !pointIn(entry)?.isPartial).toReversed();
    const best = newest.project
        ? entries.find(({ record }) => record.id === bestId)
        : (0,d3_array/* least */.YG)(whole, (entry) => pointIn(entry)?.rate);
    const places = Array.from({ length: SAMPLES }, (_, i) => Math.round((i * (comparable.length - 1)) / (SAMPLES - 1)));
    const samples = [...new Set(places)].map((place) => comparable[place]);
    const byTemplate = [];
    for (const { record } of samples) {
        const workOut = async () => templateRates(await (record === newest ? present() : referenceOf(record)), settings, trend);
        byTemplate.push(new Map(await figures.get(record, `templates of ${name}`, [trend.showTemplates], workOut)));
    }
    const { pinned = [] } = trend.settingsOf(name);
    const totals = await figures.get(newest, `totals of ${name}`, [pinned, trend.showTemplates], async () => totalsOf(await present(), settings, pinned, trend));
    return {
        name,
        ...totals,
        best: await since('best', best?.record === newest ? undefined : best),
        release: await since('release', comparable.find(({ record }) => record === released)),
        samples: samples.map(nameOf),
        templates: [...byTemplate[byTemplate.length - 1].keys()].map((template) => ({
            name: template,
            rates: byTemplate.map((rates) => rates.get(template) ?? null),
        })),
    };
}
function totalsOf(run, settings, pinned, { showTemplates }) {
    return {
        rate: (0,standing/* ratesIn */.PO)((0,pairing/* joinArms */.aF)([run], settings), settings.trials).from,
        runs: (0,runs/* runsIn */.UN)(run),
        pinned: [...(0,pins/* pinTrials */.RS)([run], pinned).values()].map((pin) => showTemplates ? pin : { ...pin, id: (0,stand_in/* standInFor */.p1)(pin.id) }),
    };
}
/** In the first grouping. */
function templateRates(run, settings, trend) {
    const experiment = run && (0,pairing/* joinArms */.aF)([run], settings);
    const grouping = experiment?.groupings[0];
    if (!grouping)
        return [];
    const sums = (0,arm_totals/* sumByTemplate */.V)((0,data_sample/* completeSample */.cb)(experiment, settings.trials).scores[0], grouping.ofPrompt);
    return sums.map(({ template, sum, prompts }) => [nameUnder(trend, grouping.names[template]), sum / prompts]);
}

;// CONCATENATED MODULE: ./build/src/trend/trend.js




/** `files` would save the next call its work. They are given by their paths on the branch. */
async function trendOf(stored, request) {
    const { confidence, showTemplates, settingsOf, release, last = stored.length } = request;
    const figures = new Figures();
    const entries = [];
    let toWorkOut = last;
    for (const [i, record] of [...stored.entries()].reverse()) {
        const previous = stored[i - 1];
        const { suites } = await record.open();
        const correlations = suites.map(({ name }) => settingsOf(name).correlation ?? schema/* DEFAULTS */.zY.correlation);
        const points = await figures.get(record, 'points', [previous?.id, confidence, showTemplates, correlations], async () => (toWorkOut-- > 0 ? pointsOf(record, previous, request) : undefined));
        const day = (previous?.commit === record.commit ? record.date : record.committed).slice(0, 10);
        entries.unshift({ record, day, points: points ?? [] });
    }
    const records = [];
    for (const { record, day, points } of entries.slice(-last)) {
        const { commit, date } = record;
        const { subject, pullRequest, url, acceptance, isUnchecked } = await record.open();
        records.push({ commit, day, date, subject, pullRequest, url, acceptance, isUnchecked, suites: points });
    }
    const { suites, alarms } = await stored[stored.length - 1].open();
    const released = release && recordAt(stored, release);
    const standings = [];
    for (const suite of suites)
        standings.push(await suiteStanding(entries, suite, released, request, figures));
    return {
        trend: { confidence, alarms, release: release?.name ?? null, standings, total: stored.length, records },
        files: figures.files,
    };
}
/** The first record of a release's commit, or else of the last commit before it. Later ones may show the model's drift. */
function recordAt(stored, { commit, date }) {
    const before = stored.findLast(({ committed }) => Date.parse(committed) <= date.getTime());
    return stored.find((record) => record.commit === commit) ?? stored.find((record) => record.commit === before?.commit);
}


/***/ }))

};
;