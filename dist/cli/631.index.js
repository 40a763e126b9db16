"use strict";
exports.id = 631;
exports.ids = [631];
exports.modules = {

/***/ 4673:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ evaluate)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/gate/decide.js + 10 modules
var decide = __webpack_require__(12414);
// EXTERNAL MODULE: ./build/src/gate/redraws.js
var redraws = __webpack_require__(67033);
// EXTERNAL MODULE: ./build/src/gate/runs.js + 1 modules
var runs = __webpack_require__(27488);
// EXTERNAL MODULE: ./build/src/gate/scope.js
var scope = __webpack_require__(45949);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
// EXTERNAL MODULE: ./build/src/hosts/find-files.js
var find_files = __webpack_require__(16224);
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
        const [source] = await (0,find_files/* fetchListed */.Yk)(from, [entry.path]);
        (0,external_node_fs_.copyFileSync)(source, local);
        (0,external_node_fs_.chmodSync)(local, entry.isExecutable ? 0o755 : 0o644);
    }
    const modeOf = ({ kind, isExecutable }) => ({ file: isExecutable ? 100755 : 100644, symlink: 120000, submodule: 160000 })[kind];
    update('--index-info', added.map(({ entry }) => `${modeOf(entry)} ${entry.id()}\t${(0,external_node_path_.join)(git.folder(), entry.path)}\0`).join(''));
}

// EXTERNAL MODULE: ./build/src/model/quote.js
var quote = __webpack_require__(28187);
// EXTERNAL MODULE: ./build/src/store/gather.js + 3 modules
var gather = __webpack_require__(70269);
// EXTERNAL MODULE: ./build/src/store/kept.js
var kept = __webpack_require__(5747);
// EXTERNAL MODULE: ./build/src/store/kept-runs.js
var kept_runs = __webpack_require__(26438);
// EXTERNAL MODULE: ./build/src/store/recording.js
var recording = __webpack_require__(31668);
// EXTERNAL MODULE: ./build/src/store/store.js
var store_store = __webpack_require__(66942);
// EXTERNAL MODULE: ./build/src/model/version.js
var model_version = __webpack_require__(55603);
// EXTERNAL MODULE: ./build/src/store/recorded-runs.js
var recorded_runs = __webpack_require__(75722);
;// CONCATENATED MODULE: ./build/src/store/take-over.js




/** A merge and a queue start from the runs of the pull request, and a sign-off from those of the head's record. */
async function takeOverRuns(store, evidence, last) {
    const { change, head } = store.review;
    if (evidence.signOff)
        return takeOverRecord(store, evidence);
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
const FROM_RECORD = { share: 1, isRetry: false, isCutShort: false, isUnasked: false, calls: 0, seconds: 0, scored: 0 };
async function takeOverRecord(store, { suites }) {
    const { change, head } = store.review;
    const [{ version }, record] = [await head(), await store.recordOf(await change.head())];
    const oldest = Date.now() - recording/* FRESH_MS */.k3;
    for (const { name } of suites)
        await (0,kept/* expireKept */.Gx)(change, name, version, oldest);
    // With uncommitted edits, the head is not the version that was recorded.
    if (record?.version !== (0,model_version/* versionId */.Ik)(version) || Date.parse(record.date) <= oldest)
        return;
    for (const { name } of suites) {
        const [suite, { rounds }] = [await (0,recorded_runs/* suiteIn */.iE)(record, name), await (0,kept/* listKept */.fx)(change, name)];
        if (!suite || rounds.some((round) => round.target === 'head' && (0,model_version/* versionId */.Ik)(round.version) === record.version))
            continue;
        const round = { ...FROM_RECORD, ignoresIds: suite.ignoresIds, session: record.sample, date: record.date };
        for (const [i, table] of (await suite.tables()).slice(-suite.added).entries())
            (0,kept/* keepRound */.qi)(change.files.root, version, name, 'head', { ...round, run: i + 1 }, table);
    }
}

// EXTERNAL MODULE: ./build/src/version/parts.js
var parts = __webpack_require__(45252);
// EXTERNAL MODULE: ./build/src/version/review.js
var version_review = __webpack_require__(53888);
// EXTERNAL MODULE: ./node_modules/d3-array/dist/d3-array.mjs
var d3_array = __webpack_require__(5793);
// EXTERNAL MODULE: ./build/src/gate/run-counts.js
var run_counts = __webpack_require__(75933);
;// CONCATENATED MODULE: ./build/src/evaluate/announce.js
// What `evaluate` says before each round, so that a long evaluation shows how far it has got.




const WHOSE = {
    remade: " of the base's defence, which has no record",
    retested: " of the base's defence under this change's evaluation",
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
    const rounds = suites.flatMap(runs/* roundsPaidFor */.Bc);
    const spent = rounds.reduce((sum, round) => sum + round.calls, 0);
    const largest = (0,d3_array/* greatest */.Kf)(rounds, ({ calls }) => calls);
    if (largest && calls.some(({ isRetry, target }) => !isRetry && target !== 'pins'))
        say(`So far: ${prompts(spent, 'model call')}. The largest round took ${Math.round(largest.seconds)} s.`);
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
    const limit = run > 1 && target === 'head' ? ` (at most ${Math.max(run, most)})` : '';
    return count + (WHOSE[target] ?? limit);
}
function prompts(count, noun = 'prompt') {
    return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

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
    // The version that a round of the whole suite would be a run of.
    const whole = calls[0].target === 'remade' || calls[0].target === 'retested' ? calls[0].target : 'head';
    const isOptional = !asked || (ids !== null && (asked.isRetry || asked.target === 'pins'));
    const arm = await readFresh(evaluation, site, suite, 'defended', files.defended, exitCode).catch((error) => {
        // A retry of errors that persist scores nothing. That is no fault, as the earlier outcomes can still be judged.
        if (!(error instanceof input_error/* InputError */.dz) || !isOptional || exitCode === null)
            throw error;
        if (asked)
            say(`The errors in ${(0,quote/* quote */.hD)(name)} were not mended. ${error.message}`);
        return undefined;
    });
    const experiment = arm && (0,pairing/* joinArms */.aF)([arm], settings);
    const count = experiment?.prompts ?? 0;
    const written = new Set(ids && experiment && Array.from({ length: count }, (_, prompt) => (0,data_experiment/* idOf */.TH)(experiment, prompt)));
    const hasUnaskedRows = [...written].some((id) => !ids?.has(id));
    const prompts = asked?.of ?? (suite[whole].length > 0 ? (0,runs/* promptsOf */.jl)(suite[whole][0]) : count);
    const isWhole = (ids === null || hasUnaskedRows) && count >= NEARLY_ALL * prompts;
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
        ignoresIds: hasUnaskedRows && isWhole,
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
    if (hasUnaskedRows && asked)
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

// EXTERNAL MODULE: ./build/src/evaluate/set-aside.js
var set_aside = __webpack_require__(47100);
// EXTERNAL MODULE: ./build/src/evaluate/site.js
var evaluate_site = __webpack_require__(95178);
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
        await (0,set_aside/* setAside */.F)(site.files, evidence.suites.map(({ settings }) => settings.defended));
        if (ids)
            (0,whole_file/* writeWholeFile */.R)(idsFile, `${[...ids].join('\n')}\n`);
        const started = Date.now();
        const exitCode = await harness(review.plan.evaluate, root, variables);
        const ending = { exitCode, ids, seconds: (Date.now() - started) / 1000 };
        isOldBetter =
            exitCode === null ||
                (ids !== null && calls.every(({ share, isRetry, run }) => isRetry || (share === 1 && run > 1)));
        await (0,evaluate_site/* refuseIfEdited */.l5)(review, site, 'evaluate');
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
        (0,set_aside/* putBack */.p)(root, isOldBetter);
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
    (0,set_aside/* putBack */.p)(change.files.root);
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
    await takeOverRuns(store, evidence, last);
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
                sites.set(target, await (target === 'head' ? (0,evaluate_site/* headSite */.QT)(review) : (0,evaluate_site/* baseSite */.f2)(review, target, checkOut, request.harness)));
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
    const isOpen = verdicts.some(({ reasons }) => reasons.includes('missing-outcomes') || reasons.includes('undecided'));
    return {
        status: faults.length > 0 ? 'refused' : hasRun ? 'evaluated' : 'reused',
        isComplete: Boolean(acceptance) || !(faults.length > 0 || isShort || isOpen),
        faults,
        calls: callsOf(evidence, session),
        suites,
    };
}
function callsOf({ suites }, { id }) {
    const rounds = suites.flatMap(runs/* roundsPaidFor */.Bc);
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


/***/ })),

/***/ 47100:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ setAside),
/* harmony export */   p: () => (/* binding */ putBack)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _hosts_find_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16224);
/* harmony import */ var _hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75645);
/* harmony import */ var _hosts_whole_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72025);
/* harmony import */ var _store_kept_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5747);
/* harmony import */ var _version_parts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45252);
// Old outcome files wait in a folder that git ignores while the command runs, so that none is taken for its output.
// They may hold prompts, so that folder is not `.asr-gate`, which jobs upload.







/** Lists the files' own paths. Each waits under its number in the list, a name that no glob of outcomes matches. */
const LIST = 'paths';
async function setAside(tree, patterns) {
    const { root } = tree;
    putBack(root);
    const paths = new Set();
    for (const pattern of patterns) {
        const path = (0,_hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .treePath */ .ON)(pattern, root);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, (0,_hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isGlob */ .fg)(path) ? (0,_hosts_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .fixedPart */ .sL)(path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), { recursive: true });
        for (const { local } of (await (0,_hosts_find_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findFiles */ .lY)(tree, pattern))?.files ?? [])
            paths.add((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, local));
    }
    if (paths.size === 0)
        return;
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _version_parts_js__WEBPACK_IMPORTED_MODULE_6__/* .ASIDE_FOLDER */ .Eb);
    (0,_store_kept_js__WEBPACK_IMPORTED_MODULE_5__/* .prepareIgnoredFolder */ .SL)(folder);
    (0,_hosts_whole_file_js__WEBPACK_IMPORTED_MODULE_4__/* .writeWholeFile */ .R)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, LIST), [...paths].join('\0'));
    for (const [number, path] of [...paths].entries())
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, String(number)));
}
/** Puts back the files that the command did not replace or, with `isOldBetter`, all of them. It also mends a run that was killed. */
function putBack(root, isOldBetter = false) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _version_parts_js__WEBPACK_IMPORTED_MODULE_6__/* .ASIDE_FOLDER */ .Eb);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, LIST)))
        return;
    for (const [number, path] of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, LIST), 'utf8').split('\0').entries()) {
        const [aside, home] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, String(number)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)];
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(aside) || ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(home) && !isOldBetter))
            continue;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(home), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(aside, home);
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true });
}


/***/ })),

/***/ 83787:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ inShell)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28187);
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
        say(`Running ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(command)}.`);
        const env = {
            ...Object.fromEntries(Object.entries(inherited).filter(([name]) => !RUNNER_TOKEN.test(name))),
            ...variables,
        };
        const [shell, ...words] = IS_WINDOWS
            ? ['pwsh', '-Command', `${command}\nexit $LASTEXITCODE`]
            : ['sh', '-c', IN_BASH, command];
        let ending;
        const stop = () => {
            ending ??= end(child);
        };
        // Listening starts first, or a signal could end this program just after the command has begun.
        for (const signal of SIGNALS)
            process.on(signal, stop);
        // Detached, it leads a process group, which a signal reaches whole.
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(shell, words, { cwd, env, stdio: ['ignore', log, log], detached: !IS_WINDOWS });
        const watchdog = watch(child);
        const reminder = setInterval(() => say(`Still running after ${elapsed()}.`), REMINDER_MS);
        try {
            const [code] = await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit');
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
    const watchdog = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('sh', words, { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
    watchdog.stdin.on('error', () => { });
    watchdog.unref();
    return watchdog;
}
async function end({ pid }) {
    if (pid === undefined)
        return;
    if (IS_WINDOWS)
        return void (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f']);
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
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(50);
    reaches('SIGKILL');
}


/***/ })),

/***/ 95178:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QT: () => (/* binding */ headSite),
/* harmony export */   f2: () => (/* binding */ baseSite),
/* harmony export */   l5: () => (/* binding */ refuseIfEdited)
/* harmony export */ });
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28187);
/* harmony import */ var _store_kept_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26438);
/* harmony import */ var _version_identify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53496);
/* harmony import */ var _version_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45252);





async function headSite(review) {
    const { files, rescan, job } = review.change;
    return { files, rescan, remove() { }, stamped: await review.head(), isInstalled: job !== undefined };
}
async function baseSite(review, target, checkOut, harness) {
    const [base, head] = [await review.base(), await review.head()];
    const [wasDefence, isDefence] = [await (0,_version_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .memberOf */ .C5)(base.parts.defence), await (0,_version_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .memberOf */ .C5)(head.parts.defence)];
    const isOfBase = (path) => target === 'remade' || wasDefence(path) || isDefence(path);
    const checkout = await checkOut([
        ...(await base.tree.entries()).filter(({ path }) => isOfBase(path)).map((entry) => ({ entry, from: base.tree })),
        ...(await head.tree.entries())
            .filter(({ path, isTracked }) => isTracked && !isOfBase(path))
            .map((entry) => ({ entry, from: head.tree })),
    ]);
    try {
        const found = await (0,_version_identify_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .ls)(checkout.rescan(), { ...base.layout, isTrackedOnly: true }, review.plan);
        const site = { ...checkout, stamped: { ...found, version: await (0,_store_kept_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .versionFor */ .GX)(review, target) }, isInstalled: true };
        const exitCode = await harness(review.plan.setup, checkout.files.root, {});
        if (exitCode !== 0)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`The \`setup\` command ${exitCode === null ? 'was stopped' : `exited with ${exitCode}`} in a checkout of the base's defence. Look at its output above.`);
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
    const now = await (0,_version_identify_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .ls)(rescan(), stamped.layout, plan);
    const { environment } = (isInstalled ? stamped : now).version;
    const files = await (0,_version_identify_js__WEBPACK_IMPORTED_MODULE_2__/* .filesBetween */ .W4)(stamped, { ...now, version: { ...now.version, environment } });
    if (files.length > 0)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteAll */ ._R)(files, 3)} changed while the \`${command}\` command ran, so the outcomes would be of no one version, and were not kept. Run it again, and leave the files and the branch alone meanwhile. If the command itself writes them, add them to \`ignore-paths\`.`);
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