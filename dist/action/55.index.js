"use strict";
exports.id = 55;
exports.ids = [55];
exports.modules = {

/***/ 80687:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluateStep: () => (/* binding */ evaluateStep)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 17 modules
var core = __webpack_require__(58298);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/src/gate/decide.js + 21 modules
var decide = __webpack_require__(39634);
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
// EXTERNAL MODULE: ./build/src/version/review.js + 3 modules
var version_review = __webpack_require__(68403);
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
        let ending;
        const stop = () => {
            ending ??= end(child);
        };
        // Listening starts first, or a signal could end this program just after the command has begun.
        for (const signal of SIGNALS)
            process.on(signal, stop);
        // Detached, it leads a process group, which a signal reaches whole.
        const child = (0,external_node_child_process_.spawn)(shell, words, { cwd, env, stdio: ['ignore', log, log], detached: !IS_WINDOWS });
        const watchdog = watch(child);
        const reminder = setInterval(() => say(`Still running after ${elapsed()}.`), REMINDER_MS);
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

// EXTERNAL MODULE: ./build/src/hosts/github/change.js + 3 modules
var change = __webpack_require__(46536);
// EXTERNAL MODULE: ./build/src/report/answers/runs.js
var answers_runs = __webpack_require__(81604);
// EXTERNAL MODULE: ./build/src/report/document.js
var report_document = __webpack_require__(47187);
// EXTERNAL MODULE: ./build/src/report/formats/text.js
var formats_text = __webpack_require__(16632);
// EXTERNAL MODULE: ./build/src/action/inputs.js + 1 modules
var inputs = __webpack_require__(35739);
;// CONCATENATED MODULE: ./build/src/action/evaluate-step.js










async function evaluateStep({ api, event, root, settings }) {
    const request = { root, plan: settings.plan, settings: (0,inputs/* readOverrides */.i)() };
    // The default branch is evaluated to be recorded, under its own plan and whatever its last commit touched.
    const review = await (0,version_review/* openReview */.py)(event.isToRecord
        ? { ...request, host: (0,change/* gitHubCommit */.b)(api, event) }
        : { ...request, planRef: 'base', host: (0,change/* gitHub */.g)(api, event) });
    // The command may print a model's replies, which the runner must not obey.
    const token = (0,external_node_crypto_.randomUUID)();
    core/* info */.pq(`::stop-commands::${token}`);
    const say = (sentence) => core/* info */.pq((0,report_document/* plain */.pj)(sentence));
    const run = { shard: settings.shard, say, harness: inShell({ log: process.stdout.fd, say, env: process.env }) };
    const evaluated = await evaluate(review, run).finally(() => core/* info */.pq(`\n::${token}::`));
    core/* info */.pq((0,formats_text/* renderBlocks */.Rz)((0,answers_runs/* evaluatedBlocks */.gz)(evaluated), formats_text/* PIPE */.L5));
    core/* setOutput */.uH('status', evaluated.status);
    // "Re-run failed jobs" leaves a green job alone, and the check would then find the same gaps.
    return evaluated.isComplete ? 0 : 1;
}


/***/ })),

/***/ 53735:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  recordStep: () => (/* binding */ recordStep)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 17 modules
var core = __webpack_require__(58298);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 21 modules
var github = __webpack_require__(50157);
// EXTERNAL MODULE: ./build/src/gate/decide.js + 21 modules
var decide = __webpack_require__(39634);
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
// EXTERNAL MODULE: ./build/src/version/review.js + 3 modules
var version_review = __webpack_require__(68403);
// EXTERNAL MODULE: ./build/src/gate/evaluation-change.js
var evaluation_change = __webpack_require__(22276);
// EXTERNAL MODULE: ./build/src/gate/new-prompts.js
var new_prompts = __webpack_require__(83565);
// EXTERNAL MODULE: ./build/src/gate/pairing.js
var gate_pairing = __webpack_require__(64917);
// EXTERNAL MODULE: ./node_modules/d3-array/dist/d3-array.mjs
var d3_array = __webpack_require__(5793);
// EXTERNAL MODULE: ./build/src/data/runs.js
var runs = __webpack_require__(88554);
// EXTERNAL MODULE: ./build/src/data/sample.js
var data_sample = __webpack_require__(74774);
// EXTERNAL MODULE: ./build/src/rules/margin.js
var rules_margin = __webpack_require__(29895);
// EXTERNAL MODULE: ./build/src/stats/clusters.js
var clusters = __webpack_require__(26670);
// EXTERNAL MODULE: ./build/src/gate/reference.js
var reference = __webpack_require__(28560);
;// CONCATENATED MODULE: ./build/src/gate/standing.js
// Small rises each pass the gate, so every new reference is also held against the best one before it.







/** The one-sided level at which a reference differs from the best. It is strict, as a year has many records. */
const LEVEL = 0.01;
/** Chance seldom reaches this level, even in the most extreme of a year's runs. */
const CERTAIN = 0.0001;
/** A reference that scores less than this share of what the other does would leave the rest unwatched, so it is not the best. */
const WHOLE = 0.9;
/** Two arms' rates, on the prompts that both scored. */
function ratesIn(experiment, trials) {
    const [from, to] = (0,data_sample/* completeSample */.cb)(experiment, trials).scores.map((own) => (0,d3_array/* mean */.i2)(Array.from(own)));
    return { from, to };
}
/** The experiment holds the best reference, then the present one. */
function standingOf(experiment, settings, { hasAlarm = false, isRiseAccepted = false } = {}) {
    const { from, to } = ratesIn(experiment, settings.trials);
    const margin = typeof settings.margin === 'number' ? settings.margin : (0,rules_margin/* autoMargin */.Ul)(from, experiment.prompts);
    const isLarge = Math.abs(to - from) >= margin / 2 - clusters/* ROUNDING */.fR;
    const isBetter = to < from - clusters/* ROUNDING */.fR;
    // The p of the change, in the direction that it took.
    const pOf = (arms) => (0,reference/* riseBetween */.El)({ ...experiment, arms: isBetter ? arms.toReversed() : arms }, settings).p;
    const [best, present] = experiment.arms;
    // An acceptance names no suite, so it is taken for those that show a rise.
    if (isRiseAccepted && !isBetter && (isLarge || pOf([best, present]) <= LEVEL))
        return { from, to, isBest: true, isAlarm: false };
    // A reference starts afresh at a run that is extreme, which may be luck. So its other runs must show the change.
    const others = (0,runs/* runsOf */.ky)(present).slice(1);
    const isClear = () => pOf([best, present]) <= CERTAIN ||
        (isLarge && others.length > 0 && ((0,input_error/* ifReadable */.G5)(() => pOf([best, (0,runs/* withRuns */.R7)(present, others)])) ?? 1) <= LEVEL);
    const [had, has] = experiment.arms.map(({ score }) => (0,d3_array/* count */.U9)(score));
    return {
        from,
        to,
        // Less evidence, as in a reference that has started afresh, must not end an alarm.
        isAlarm: !isBetter && isLarge && (hasAlarm || isClear()),
        isBest: had < WHOLE * has ? isBetter || !isLarge : has >= WHOLE * had && isBetter && isClear(),
    };
}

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
    const { from, to, isBest, isAlarm } = standingOf(pairing.experiment, settings, {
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
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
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
        const [path, basis] = [(0,store_records/* pathIn */.lW)(record, FILE), JSON.stringify(from)];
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
// EXTERNAL MODULE: ./build/src/rules/conditions.js
var conditions = __webpack_require__(26735);
// EXTERNAL MODULE: ./build/src/stats/critical-value.js
var critical_value = __webpack_require__(41428);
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
    return (0,gate_runs/* pooled */.IE)(await (0,recorded_runs/* readReference */.Wf)(record, name, { newest: added }));
}
async function pointsOf(record, previous, trend) {
    const points = [];
    for (const suite of (await record.open()).suites) {
        const { name, settings, added: runs } = suite;
        const arm = await addedIn(record, suite);
        const experiment = (0,gate_pairing/* joinArms */.aF)([arm], settings);
        const sample = (0,data_sample/* completeSample */.cb)(experiment, settings.trials);
        const tallies = (0,arm_totals/* tallyArm */.b)(sample, 0);
        const { prompts } = (0,rates/* countsOf */.mQ)(tallies);
        const before = await (0,recorded_runs/* suiteIn */.iE)(previous, name);
        const isComparable = previous && before && before.settings.scoreRange === settings.scoreRange && !(0,store_records/* differInEvaluation */.wT)(previous, record);
        const was = isComparable ? await addedIn(previous, before) : undefined;
        const both = was && (0,gate_pairing/* pairLoosely */.gA)(was, arm, settings)?.experiment;
        const isSameSuite = both?.arms.every(({ row }) => row.filter((own) => own >= 0).length >= WHOLE * row.length);
        points.push({
            name,
            kind: settings.kind,
            scoreRange: settings.scoreRange ?? null,
            ...(0,rates/* rateOf */.MK)(tallies, trend.confidence, trend.settingsOf(name).correlation),
            prompts,
            runs,
            incomplete: sample.incomplete,
            isPartial: prompts < WHOLE * experiment.prompts,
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

// EXTERNAL MODULE: ./build/src/data/stand-in.js
var stand_in = __webpack_require__(18112);
// EXTERNAL MODULE: ./build/src/gate/pins.js
var gate_pins = __webpack_require__(40229);
// EXTERNAL MODULE: ./build/src/model/once.js
var once = __webpack_require__(88682);
;// CONCATENATED MODULE: ./build/src/trend/standing.js
// Where one suite stands now: against its best, against the last release, and template by template.












const SAMPLES = 8;
/** The newest of `entries` holds the suite. `released` is the last release's record. */
async function suiteStanding(entries, { name, settings, best: bestId }, released, trend, figures) {
    const pointIn = ({ points }) => points.find((point) => point.name === name);
    const start = entries.findLastIndex((entry, i) => i === 0 || pointIn(entry)?.isNewEvaluation || (0,store_records/* differInEvaluation */.wT)(entries[i - 1].record, entry.record));
    const comparable = entries.slice(start);
    const { record: newest } = entries[entries.length - 1];
    const referenceOf = async (record) => (0,gate_runs/* pooled */.IE)(await (0,recorded_runs/* readReference */.Wf)(record, name));
    const present = (0,once/* once */.O)(async () => (await referenceOf(newest)));
    const nameOf = ({ record: { commit }, day }) => ({ commit, day });
    const since = async (label, entry) => {
        if (!entry)
            return null;
        return figures.get(newest, `${label} of ${name}`, [entry.record.id], async () => {
            const earlier = await referenceOf(entry.record);
            const both = earlier && (0,gate_pairing/* pairLoosely */.gA)(earlier, await present(), settings)?.experiment;
            return both ? { ...nameOf(entry), ...ratesIn(both, settings.trials) } : null;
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
        rate: ratesIn((0,gate_pairing/* joinArms */.aF)([run], settings), settings.trials).from,
        runs: (0,gate_runs/* runsIn */.UN)(run),
        pinned: [...(0,gate_pins/* pinTrials */.RS)([run], pinned).values()].map((pin) => showTemplates ? pin : { ...pin, id: (0,stand_in/* standInFor */.p1)(pin.id) }),
    };
}
/** In the first grouping. */
function templateRates(run, settings, trend) {
    const experiment = run && (0,gate_pairing/* joinArms */.aF)([run], settings);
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

;// CONCATENATED MODULE: ./build/src/evaluate/page.js



/** A page of every record would make the branch grow with the square of their number. */
const MOST_SHOWN = 100;
/** The files to add to the branch, and the path of the page among them. `made` is the record that is being added. */
async function pageFor({ review: { plan }, records, project }, release, made, draw) {
    const { trend, files } = await trendOf((0,store_records/* inOrder */.al)([...(await records()), ...(made ? [made] : [])]), {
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

// EXTERNAL MODULE: ./build/src/hosts/api-error.js
var api_error = __webpack_require__(83538);
;// CONCATENATED MODULE: ./build/src/hosts/github/alarm-issue.js
// The one issue that is open while an alarm stands.

/** Anyone can open an issue with the marker in it, but not give it a label. */
const LABEL = 'asr-gate';
/** Opens, reopens or updates a project's issue. Without `wanted`, it closes it. */
function keepAlarmIssue(api, project, wanted) {
    const marker = `<!-- asr-gate alarm ${project} -->`;
    // A post that seemed to fail may have gone through, so each attempt starts by looking again.
    return (0,api_error/* retrying */.R$)(async () => {
        const issues = await api.list('issues', { labels: LABEL, state: wanted ? 'all' : 'open' });
        const own = issues.find(({ body, pull_request }) => !pull_request && body?.startsWith(marker));
        const fields = wanted && { title: wanted.title, body: `${marker}\n${wanted.text}` };
        const state = wanted ? 'open' : 'closed';
        if (own)
            await api.write('PATCH', 'issues/{number}', { number: own.number, ...fields, state });
        else if (fields)
            await api.write('POST', 'issues', { ...fields, labels: [LABEL] });
    });
}

// EXTERNAL MODULE: ./build/src/hosts/github/change.js + 3 modules
var change = __webpack_require__(46536);
;// CONCATENATED MODULE: ./build/src/hosts/github/rules.js
// Whether the repository's rules make the check count.

/** Undefined if nothing is lacking, or if that cannot be told. `run` is a run of the workflow that has the check. */
function gapInRules(api, branch, workflow, run) {
    return Promise.all([
        api.list('rules/branches/{branch}', { branch }),
        api.get('branches/{branch}', { branch }, Boolean),
        api.get('actions/runs/{run}/jobs', { run, per_page: 100 }, (body) => body.jobs),
    ]).then(([rules, { protection }, { jobs }]) => {
        // The check's job is listed even where it is skipped, though without a matrix's values.
        const isOurs = (check) => check.includes('asr-gate') || jobs.some(({ name }) => check === name || check.startsWith(`${name} (`));
        const classic = protection?.required_status_checks;
        const isClassic = classic?.contexts.some(isOurs);
        const isInRuleset = rules.some(({ parameters: own }) => own?.required_status_checks?.some(({ context }) => isOurs(context)) ||
            own?.workflows?.some(({ path }) => path.endsWith(`/${workflow}`)));
        if (!isClassic && !isInRuleset)
            return 'not-required';
        const isStrict = ({ type, parameters }) => type === 'merge_queue' || parameters?.strict_required_status_checks_policy === true;
        // A job's token is not told whether a classic protection is strict or has a queue, so one gets no warning.
        return rules.some(isStrict) || classic?.contexts.length ? undefined : 'may-be-behind';
    }, (0,input_error/* unlessUnreadable */.Mh)(undefined));
}

// EXTERNAL MODULE: ./build/src/hosts/local/change.js
var local_change = __webpack_require__(7869);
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
    const show = (0,once/* memo */.p)((commit) => git.items('log', '-1', '--format=%cI%x00%s', '--no-show-signature', commit) ?? []);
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
    const copies = Object.values(files).map((text) => `${(0,scratch/* scratchCopy */.Y)(text)}\n`);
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

// EXTERNAL MODULE: ./build/src/hosts/local/git.js
var local_git = __webpack_require__(27169);
// EXTERNAL MODULE: ./build/src/report/answers/runs.js
var answers_runs = __webpack_require__(81604);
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
var wording_scale = __webpack_require__(89281);
// EXTERNAL MODULE: ./build/src/report/wording/alarms.js
var wording_alarms = __webpack_require__(27081);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
// EXTERNAL MODULE: ./build/src/report/wording/phrases.js
var phrases = __webpack_require__(89609);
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

;// CONCATENATED MODULE: ./build/src/report/answers/trend-pages.js
// The files that show the trend on the records branch.







function trendPages(trend) {
    const [document, series] = [trendDocument(trend), seriesOf(trend)];
    const charts = series.map((own, i) => ({
        name: own[0].name,
        file: `chart-${i + 1}.svg`,
        line: lineOf(own, trend.confidence),
    }));
    const pictures = charts.map(({ name, file, line }) => (0,report_document/* paragraph */.FY)(`![The rate over time](${file})\n\n${(0,quote/* quote */.hD)(name)}: ${line.caption}`));
    const steps = document.overview.slice(document.overview.findLastIndex(({ type }) => type === 'chart') + 1);
    const readme = (0,markdown/* renderMarkdown */.G)({ ...document, overview: [...pictures, ...steps] });
    // The badge is for the first suite of attacks, if there is one.
    const attacks = series.findIndex(([{ kind }]) => kind === 'attack');
    const lead = Math.max(0, attacks);
    const [newest] = series[lead].slice(-1);
    const fault = trend.alarms.length > 0 ? 'alarm' : newest.isPartial ? 'outcomes missing' : undefined;
    const level = (0,wording_scale/* scaleOf */._)(newest).level(trend.standings[lead].rate);
    return {
        'README.md': `![Where the defence stands](badge.svg)\n\n${readme}\n\`asr-gate record\` writes this page, and [the same as HTML](index.html).\n`,
        'index.html': (0,page/* renderHtml */.K)(document),
        'badge.svg': badgeImage('asr-gate', fault ? `${level}, ${fault}` : level, fault !== undefined),
        ...Object.fromEntries(charts.map(({ file, line }) => [file, lineImage(line)])),
    };
}

// EXTERNAL MODULE: ./build/src/report/formats/text.js
var formats_text = __webpack_require__(16632);
// EXTERNAL MODULE: ./build/src/action/inputs.js + 1 modules
var inputs = __webpack_require__(35739);
// EXTERNAL MODULE: ./build/src/hosts/github/pull-request.js
var pull_request = __webpack_require__(45394);
// EXTERNAL MODULE: ./build/src/hosts/github/queue.js
var queue = __webpack_require__(97874);
// EXTERNAL MODULE: ./build/src/hosts/github/run-again.js
var run_again = __webpack_require__(23721);
// EXTERNAL MODULE: ./build/src/hosts/github/thread.js
var thread = __webpack_require__(54381);
// EXTERNAL MODULE: ./build/src/hosts/thread.js
var hosts_thread = __webpack_require__(35357);
// EXTERNAL MODULE: ./build/src/action/warn.js
var warn = __webpack_require__(54162);
;// CONCATENATED MODULE: ./build/src/action/open-pull-requests.js
// No event fires when a pull request's base moves, so its verdict would outlive the version that it was judged against.










/** Runs the check again on each open pull request that a branch's new version affects. */
async function recheckOpen({ api, event }, branch) {
    const warnOf = (what) => (error) => {
        const why = (0,api_error/* whyFailed */.KE)(error, 'That takes `pull-requests: read`, `actions: write` and a run that is under 30 days old.');
        (0,warn/* warn */.R)(`${what} could not be checked again, so an earlier verdict may still show: ${why}`);
    };
    const queued = await (0,queue/* entriesOf */.M)(api, branch).catch((0,input_error/* unlessUnreadable */.Mh)([]));
    let started = 0;
    // GitHub asks for writes one at a time. They share one wait for runs that are still going.
    const since = Date.now();
    for (const pull of (await (0,pull_request/* openPullRequests */.Sm)(api, branch).catch(warnOf('Open pull requests'))) ?? []) {
        // The queue's own run judges it.
        if (queued.some(({ number }) => number === pull.number))
            continue;
        const isStarted = await (0,thread/* readThread */.n)(api, pull.number)
            .then((thread) => (0,hosts_thread/* restsOnBase */.iG)(thread) && (0,run_again/* runAgain */.q)(api, event.workflow, pull.number, pull.head.sha, since))
            .catch(warnOf(`Pull request ${pull.number}`));
        if (isStarted)
            started++;
    }
    if (started > 0)
        (0,core/* info */.pq)(`The check is running again on ${(0,numbers/* plural */.LS)(started, 'open pull request')}.`);
}

;// CONCATENATED MODULE: ./build/src/action/record-step.js

















const GAPS = {
    'not-required': "No rule of this branch requires the check, so a red pull request can merge. Require it in the repository's rules.",
    'may-be-behind': 'Pull requests need not be up to date with this branch, so a green one can merge before it is checked against a new version. Require them to be up to date, or use a merge queue.',
};
async function recordStep(step) {
    const { api, event, root, settings } = step;
    const git = new local_git/* Git */.T(root);
    // The page reads every record, which through the API would use up the job's requests.
    const host = async () => ({ ...(await (0,change/* gitHubCommit */.b)(api, event)(root)), branch: (0,local_change/* branchesIn */.G)(git) });
    const review = await (0,version_review/* openReview */.py)({ root, plan: settings.plan, settings: (0,inputs/* readOverrides */.i)(), host });
    const recorded = await record(review, gitArchive(git), true, trendPages);
    core/* info */.pq((0,formats_text/* renderBlocks */.Rz)((0,answers_runs/* recordedBlocks */.HW)(recorded), formats_text/* PIPE */.L5));
    const branch = github/* context */._.ref.replace(/^refs\/heads\//, '');
    // A job that is started again may have been stopped between its record and this.
    if (recorded.isNewVersion || github/* context */._.runAttempt > 1)
        await recheckOpen(step, branch);
    const gap = await gapInRules(api, branch, event.workflow, github/* context */._.runId);
    if (gap)
        (0,warn/* warn */.R)(GAPS[gap]);
    await raiseAlarms(step, recorded);
    core/* setOutput */.uH('status', recorded.status);
    return 0;
}
/** The record stands whatever becomes of the issue. */
async function raiseAlarms({ api }, recorded) {
    const { owner, repo } = github/* context */._.repo;
    const issue = (0,answers_runs/* alarmIssue */.pI)(recorded, `${github/* context */._.serverUrl}/${owner}/${repo}`);
    await keepAlarmIssue(api, recorded.project, issue).catch((error) => {
        // With no alarm, a job need not be able to use issues. GitHub answers 410 where they are turned off.
        if (!issue && (0,api_error/* hasStatus */.Ro)(error, 401, 403, 404, 410))
            return;
        (0,warn/* warn */.R)(`The alarm's issue could not be updated: ${(0,api_error/* whyFailed */.KE)(error, 'The job needs `issues: write`.')}`);
    });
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

/***/ 81604:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ recordedBlocks),
/* harmony export */   gz: () => (/* binding */ evaluatedBlocks),
/* harmony export */   pI: () => (/* binding */ alarmIssue)
/* harmony export */ });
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
        ...alarms.map(_wording_alarms_js__WEBPACK_IMPORTED_MODULE_1__/* .alarmInWords */ .QM),
        `That is as of ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .shortCommit */ .Ax)(commit)}. ${trend} has the steps, their pull requests and the templates that moved.`,
        `Pull requests can still merge, but no release can be signed off.${isWorse ? ` ${_wording_alarms_js__WEBPACK_IMPORTED_MODULE_1__/* .ENDING_AN_ALARM */ .cE}` : ''} This issue closes by itself when no alarm stands.`,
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