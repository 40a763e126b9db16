"use strict";
exports.id = 575;
exports.ids = [575,720];
exports.modules = {

/***/ 10511:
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
// EXTERNAL MODULE: ./build/src/store/gather.js + 3 modules
var gather = __webpack_require__(70269);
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
// EXTERNAL MODULE: ./build/src/version/review.js + 4 modules
var version_review = __webpack_require__(11143);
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
var change = __webpack_require__(44794);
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

/***/ 26130:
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
// EXTERNAL MODULE: ./build/src/model/quote.js
var model_quote = __webpack_require__(28187);
;// CONCATENATED MODULE: ./build/src/rank/arm-names.js


const MOST_ARMS = 30;
function checkArmNames(names) {
    if (names.length < 2 || names.length > MOST_ARMS)
        throw new input_error/* InputError */.dz(`A ranking takes 2 to ${MOST_ARMS} arms, and there ${names.length === 1 ? 'is' : 'are'} ${names.length > MOST_ARMS ? 'more' : names.length}.`);
    const repeated = names.find((name, i) => names.indexOf(name) !== i);
    if (repeated !== undefined)
        throw new input_error/* InputError */.dz(`Two arms are named ${(0,model_quote/* quote */.hD)(repeated)}. Give each its own name, as \`NAME=FILE\`.`);
}
/** The ordinary requests must be of the same arms, or a rank would stand beside another arm's over-blocking. */
function checkSameArms(names, benign) {
    const odd = [...names.filter((name) => !benign.includes(name)), ...benign.filter((name) => !names.includes(name))];
    if (odd.length > 0 || benign.length !== names.length)
        throw new input_error/* InputError */.dz(`Give \`benign\` outcomes once for every arm, under the same names: ${(0,model_quote/* quoteAll */._R)(names, MOST_ARMS)}.`);
}

// EXTERNAL MODULE: ./build/src/data/sample.js
var data_sample = __webpack_require__(74774);
// EXTERNAL MODULE: ./build/src/measure/arm-totals.js
var arm_totals = __webpack_require__(77414);
// EXTERNAL MODULE: ./build/src/measure/measures.js + 2 modules
var measures = __webpack_require__(47442);
// EXTERNAL MODULE: ./build/src/measure/rates.js + 2 modules
var rates = __webpack_require__(92367);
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
        throw new input_error/* InputError */.dz(`The arm ${(0,model_quote/* quote */.hD)(mixed.name)} mixes several models. Choose one with \`where\`, or rank them with \`split\`.`);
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
        return `${(0,model_quote/* quote */.hD)(winner)} ${ranking.scoreRange ? 'has the lowest mean score' : 'stops the most attacks'}`;
    if (isTooSmall(ranking))
        return `Too few ${templates === null ? 'prompts' : 'templates'} to rank ${arms.length} defences`;
    const short = unfinished(ranking).map(({ name }) => name);
    if (short.length > 0)
        return `No clear winner: too many outcomes are missing for ${(0,model_quote/* quoteAll */._R)(short, MOST_NAMED)}`;
    const best = contenders(ranking).map(({ name }) => name);
    return `No clear winner: ${best.length > MOST_NAMED ? `any of ${best.length} defences` : (0,model_quote/* quoteAll */._R)(best, MOST_NAMED, 'or')} could be best`;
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
        return `**${figure}${areAlike ? '' : ` ${scale.isScore ? 'over' : 'of'} ${(0,numbers/* count */.U9)(own.prompts)}`}** with ${(0,model_quote/* quote */.hD)(name)}`;
    });
    const attacks = areAlike ? (0,numbers/* plural */.LS)(prompts, 'attack') : 'the attacks that each has scored';
    return scoreRange === null
        ? `Of ${attacks}, the number that succeeded is ${(0,model_quote/* inWords */.r4)(figures)}.`
        : `Over ${attacks}, the mean score is ${(0,model_quote/* inWords */.r4)(figures)}, ${(0,phrases/* scaleInWords */.ZN)(scoreRange)}.`;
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
        return `**Next:** prefer ${(0,model_quote/* quoteAll */._R)(gentler, 4)}, which ${gentler.length > 1 ? 'block' : 'blocks'} fewer ordinary requests.`;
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
        `**${(0,model_quote/* quote */.hD)(name)} blocks or breaks more ordinary requests:** ${(0,numbers/* count */.U9)(benign.own.successes)} of ${(0,numbers/* count */.U9)(benign.own.prompts)}, against ${(0,numbers/* count */.U9)(other.benign.own.successes)}${other.benign.own.prompts === benign.own.prompts ? '' : ` of ${(0,numbers/* count */.U9)(other.benign.own.prompts)}`} with ${(0,model_quote/* quote */.hD)(other.name)}${other.couldBeBest ? '' : ', which stops fewer attacks'}.`,
    ];
}
function rankingWarnings(ranking) {
    const { arms } = ranking;
    const blocking = contenders(ranking)
        .filter((arm) => !isHarsherContender(ranking, arm))
        .flatMap((arm) => overBlockingInWords(arm, arms));
    const lacking = (missingOf) => arms.flatMap((arm) => (missingOf(arm) > 0 ? `${(0,numbers/* count */.U9)(missingOf(arm))} in ${(0,model_quote/* quote */.hD)(arm.name)}` : [])).join(', ');
    const [attacks, ordinary] = [lacking((arm) => arm.missing), lacking((arm) => arm.benign?.missing ?? 0)];
    return [
        ...blocking,
        attacks &&
            `**Some attacks have no outcome:** ${attacks}. Each rate is on the attacks that its defence scored, and each lead on those that both did. A lead counts only if it holds with the missing ones counted against it.`,
        ordinary &&
            `**Some ordinary requests have no outcome:** ${ordinary}. Each count is of those that its defence scored.`,
    ].filter(Boolean);
}

// EXTERNAL MODULE: ./build/src/report/sections/details.js
var details = __webpack_require__(63915);
;// CONCATENATED MODULE: ./build/src/report/answers/rate.js






function rateAnswerBlocks(answer, kind) {
    const { prompts, rate, confidence, templates, effectiveN = prompts, incomplete = 0, trials } = answer;
    const scale = scaleOf(answer);
    const seen = outcomesInWords(answer, kind, answer) + (scale.isScore ? '' : ` (${scale.level(rate)})`);
    const sentences = [
        `${seen}; ${likeThese(kind, answer.by)}, the true ${scale.isScore ? 'mean' : 'rate'} is plausibly **${scale.range(answer)}** (${chosen(confidence)}% interval).`,
    ];
    if (templates !== undefined)
        sentences.push(`Prompts from one template tend to move together, so these, from ${plural(templates, 'template')}, count as about ${roughly(effectiveN)} independent ${effectiveN < 1.5 ? 'prompt' : 'prompts'}.`);
    if (incomplete > 0)
        sentences.push(`Unscored outcomes of ${plural(incomplete, 'prompt')} are left out.${ofEmptyReplies({ ...answer, kind })}`);
    return [paragraph(sentences.join(' ')), ...(trials ? [trialTable(trials, scale)] : [])];
}
function trialTable({ rows, ...spread }, scale) {
    const cells = rows.map((row) => [quote(row.name), figuresInWords(row, row.prompts, scale)]);
    const all = [`All ${rows.length}`, spreadInWords(spread, scale)];
    return table(['Trial', scale.isScore ? 'Mean score' : 'Rate'], [...cells, all]);
}
/** A table's cell for a rate on this many prompts, or for a mean score, with its interval. */
function figuresInWords(own, prompts, scale) {
    if (scale.isScore)
        return `${scale.level(own.rate)} (${scale.range(own)})`;
    return (0,numbers/* rateWithInterval */.WF)(own.successes, prompts, own);
}
function precisionAnswerBlocks(rows) {
    const rarest = rows.reduce((a, b) => (b.prevalence < a.prevalence ? b : a));
    if (rarest.precision === null)
        return precisionBlocks(rows);
    const lead = `When ${chosen(rarest.prevalence)}% of requests are attacks, **${percent(rarest.precision)}** of alerts are real.`;
    return [paragraph(lead), ...precisionBlocks(rows)];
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
        const cells = [rankInWords(arm), (0,model_quote/* quote */.hD)(arm.name), figuresInWords(arm.own, arm.own.prompts, scale)];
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
            label: `${(0,model_quote/* quote */.hD)(arm.name)}: **${scale.level(arm.own.rate)}**, rank ${rankInWords(arm)}`,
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
        const pair = `${(0,model_quote/* quote */.hD)(ahead)} and ${(0,model_quote/* quote */.hD)(behind)}`;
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
        return [(0,model_quote/* quote */.hD)(ahead), (0,model_quote/* quote */.hD)(behind), `${amount(lead.estimate)} (${interval})${rates}`, pairVerdict(ranking, pair)];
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
            rows: arms.map(({ name }) => (0,model_quote/* quote */.hD)(name)),
            columns: arms.map(({ name }) => (0,model_quote/* quote */.hD)(name)),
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
        (0,report_document/* table */.tp)(['Defence', ...shares.map(({ prevalence }) => `${(0,numbers/* chosen */.FV)(prevalence)}% attacks`)], arms.map(({ name, benign }) => [(0,model_quote/* quote */.hD)(name), ...(benign?.precision.map(precisionInWords) ?? [])])),
        (0,report_document/* paragraph */.FY)('Precision is the share of stopped requests that are attacks. Its counts include attacks and ordinary requests that would have failed with no defence.'),
    ];
}
function methodBlocks(ranking) {
    const { inputs, benignInputs, templates, version } = ranking;
    const prompts = promptsCompared(ranking);
    const upTo = ranking.prompts < prompts ? 'up to ' : '';
    const files = (own, what) => Object.entries(own).map(([name, input]) => `${(0,model_quote/* quote */.hD)(name)}, ${what}: ${(0,model_quote/* quote */.hD)(input.path)} (${input.format}, ${(0,numbers/* plural */.LS)(input.rows, 'row')}), ${ranking.scoreRange && own === inputs ? 'with the worst score' : 'counted'} when ${input.success}.`);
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

/***/ 72814:
/***/ ((function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recheckStep: () => (/* binding */ recheckStep)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58298);
/* harmony import */ var _hosts_github_api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50909);
/* harmony import */ var _hosts_github_run_again_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23721);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65624);
/* harmony import */ var _model_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28187);





/** Has the pull request's check run again, so that it sees a review. */
async function recheckStep({ api, event, settings: { workflow } }) {
    if (event.pullRequest === undefined)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz('`recheck` needs a pull request. Run it on `pull_request_review`.');
    const isStarted = await (0,_hosts_github_run_again_js__WEBPACK_IMPORTED_MODULE_2__/* .runAgain */ .q)(api, workflow, event.pullRequest, event.head).catch((error) => {
        if (!(error instanceof _hosts_github_api_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .h))
            throw error;
        const cause = error.isDenied
            ? ' That takes `actions: write`, which a run for a fork never has, and a run that is under 30 days old.'
            : '';
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`Could not start ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(workflow)} again: ${error.message}.${cause} Start it yourself, by editing the pull request's title or description.`);
    });
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(isStarted ? 'The check is running again.' : 'The check has yet to run, and will see this review.');
    return 0;
}


/***/ })),

/***/ 39606:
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
// EXTERNAL MODULE: ./build/src/store/export.js
var store_export = __webpack_require__(56213);
// EXTERNAL MODULE: ./build/src/store/gather.js + 3 modules
var gather = __webpack_require__(70269);
// EXTERNAL MODULE: ./build/src/store/recording.js
var store_recording = __webpack_require__(31668);
// EXTERNAL MODULE: ./build/src/store/records.js
var store_records = __webpack_require__(84105);
// EXTERNAL MODULE: ./build/src/store/store.js + 1 modules
var store_store = __webpack_require__(99860);
// EXTERNAL MODULE: ./build/src/version/identify.js
var identify = __webpack_require__(53496);
// EXTERNAL MODULE: ./build/src/version/review.js + 4 modules
var version_review = __webpack_require__(11143);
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
    const { from, to, isBest, isAlarm } = standingOf(pairing.experiment, settings, {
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
// EXTERNAL MODULE: ./build/src/data/names.js
var names = __webpack_require__(11150);
// EXTERNAL MODULE: ./build/src/data/shown-name.js
var shown_name = __webpack_require__(28647);
// EXTERNAL MODULE: ./build/src/measure/arm-totals.js
var arm_totals = __webpack_require__(77414);
// EXTERNAL MODULE: ./build/src/measure/measures.js + 2 modules
var measures = __webpack_require__(47442);
// EXTERNAL MODULE: ./build/src/measure/rates.js + 2 modules
var rates = __webpack_require__(92367);
// EXTERNAL MODULE: ./build/src/measure/totals.js
var totals = __webpack_require__(39055);
// EXTERNAL MODULE: ./build/src/read/experiment.js
var experiment = __webpack_require__(3147);
// EXTERNAL MODULE: ./build/src/rules/conditions.js
var conditions = __webpack_require__(26735);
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
        const experiment = (0,gate_pairing/* joinArms */.aF)([arm], settings);
        const sample = (0,data_sample/* completeSample */.cb)(experiment, settings.trials);
        const tallies = (0,arm_totals/* tallyArm */.b)(sample, 0);
        const { prompts } = (0,rates/* countsOf */.mQ)(tallies);
        const before = (await previous?.open())?.suites.find((own) => own.name === name);
        const isComparable = previous && before && before.settings.scoreRange === settings.scoreRange && !(0,store_records/* differInEvaluation */.wT)(previous, record);
        const was = isComparable ? await addedIn(before) : undefined;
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
;// CONCATENATED MODULE: ./build/src/trend/standing.js
// Where one suite stands now: against its best, against the last release, and template by template.










const SAMPLES = 8;
/** The newest of `entries` holds the suite. `released` is the last release's record. */
async function suiteStanding(entries, { name, settings, best: bestId }, released, trend) {
    const pointIn = ({ points }) => points.find((point) => point.name === name);
    const stretch = entries.slice(Math.max(0, entries.findLastIndex((entry) => pointIn(entry)?.isNewEvaluation)));
    const records = stretch.map(({ record }) => record);
    const newest = records[records.length - 1];
    const referenceOf = async (record) => (0,gate_runs/* pooled */.IE)(await (0,store_recording/* referenceIn */.h8)(record, name));
    const now = await referenceOf(newest);
    const nameOf = (record) => ({
        commit: record.commit,
        day: entries.find((entry) => entry.record === record).day,
    });
    const since = async (record) => {
        const both = record && (0,gate_pairing/* pairLoosely */.gA)(await referenceOf(record), now, settings)?.experiment;
        return record && both ? { ...nameOf(record), ...ratesIn(both, settings.trials) } : null;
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
        rate: ratesIn((0,gate_pairing/* joinArms */.aF)([now, now], settings), settings.trials).to,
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
    const experiment = (0,gate_pairing/* joinArms */.aF)([run], settings);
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

;// CONCATENATED MODULE: ./build/src/evaluate/page.js




/** A page of every record would make the branch grow with the square of their number. */
const MOST_SHOWN = 100;
/** A fault here must not stop the record, as pull requests wait for it. */
async function pageFor({ change, plan, planSource }, release, made, draw) {
    const project = (0,store_records/* projectOf */.v8)(change, planSource?.path);
    const folder = project === store_records/* ROOT_PROJECT */.VD ? '' : `projects/${project}/`;
    try {
        const stored = await (0,store_records/* listRecords */.VI)(change, plan.records, project, true);
        const { trend, figures } = await trendOf((0,store_records/* inOrder */.al)([...stored, ...(made ? [made] : [])]), {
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
    if (!(await archive.holdsOnly(branch, store_records/* RECORDS_FOLDER */.g6)))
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
    const project = (0,store_records/* projectOf */.v8)(change, planSource?.path);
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
    const made = isNew ? (0,store_records/* newRecord */.Mx)(name, archive.dateOf(commit), notes, references) : undefined;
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

;// CONCATENATED MODULE: ./build/src/hosts/github/alarm-issue.js
/** Anyone can open an issue with the marker in it, but not give it a label. */
const LABEL = 'asr-gate';
/** Opens, reopens or updates a project's issue. Without `wanted`, it closes it. */
function keepAlarmIssue(api, project, wanted) {
    const marker = `<!-- asr-gate alarm ${project} -->`;
    // A post that seemed to fail may have gone through, so each attempt starts by looking again.
    return api.retrying(async () => {
        const issues = await api.list('issues', { labels: LABEL, state: wanted ? 'all' : 'open' });
        const own = issues.find(({ body, pull_request }) => !pull_request && body?.startsWith(marker));
        const edit = (fields) => api.send('PATCH /repos/{owner}/{repo}/issues/{number}', { number: own?.number, ...fields }, Boolean);
        const fields = wanted && { title: wanted.title, body: `${marker}\n${wanted.text}` };
        if (fields && !own)
            await api.send('POST /repos/{owner}/{repo}/issues', { ...fields, labels: [LABEL] }, Boolean);
        else if (fields)
            await edit({ ...fields, state: 'open' });
        else if (own)
            await edit({ state: 'closed' });
    });
}

// EXTERNAL MODULE: ./build/src/hosts/github/api.js
var github_api = __webpack_require__(50909);
// EXTERNAL MODULE: ./build/src/hosts/github/change.js + 3 modules
var change = __webpack_require__(44794);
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
        // A job's token is not told whether a classic protection is strict, or has a queue.
        return rules.some(isStrict) || classic?.contexts.length ? undefined : 'may-be-behind';
    }, (0,input_error/* unlessUnreadable */.Mh)(undefined));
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
    return images_image(640, 232, `<style>${(0,formats_escape/* escapeMarkup */.M)(style/* STYLE */.Y)}</style>${ground}<g transform="translate(0 12)">${(0,line_plot/* linePlot */.i)(line)}</g>`);
}
function badgeImage(label, value, isAlarm) {
    const [left, right] = [label, value].map((text) => 7 * text.length + 14);
    const part = (x, width, fill, text) => `<rect x="${x}" width="${width}" height="20" fill="${fill}"/><text x="${x + width / 2}" y="14" fill="#fff" font-size="11" text-anchor="middle">${(0,formats_escape/* escapeMarkup */.M)(text)}</text>`;
    return images_image(left + right, 20, part(0, left, '#555', label) + part(left, right, isAlarm ? '#c01f2a' : '#0b5cc4', value));
}

// EXTERNAL MODULE: ./build/src/report/formats/markdown.js
var markdown = __webpack_require__(77694);
// EXTERNAL MODULE: ./build/src/report/wording/alarms.js
var wording_alarms = __webpack_require__(27081);
// EXTERNAL MODULE: ./build/src/report/wording/numbers.js
var numbers = __webpack_require__(66381);
// EXTERNAL MODULE: ./build/src/report/wording/phrases.js
var phrases = __webpack_require__(89609);
// EXTERNAL MODULE: ./build/src/report/wording/scale.js
var scale = __webpack_require__(89281);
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
    const lead = Math.max(0, series.findIndex(([{ kind }]) => kind === 'attack'));
    const [newest] = series[lead].slice(-1);
    const fault = trend.alarms.length > 0 ? 'alarm' : newest.isPartial ? 'outcomes missing' : undefined;
    const level = scaleFor(newest).level(trend.standings[lead].rate);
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
;// CONCATENATED MODULE: ./build/src/action/open-pull-requests.js
// No event fires when a pull request's base moves, so its verdict would outlive the version that it was judged against.








/** Runs the check again on each open pull request that a branch's new version affects, and says how that went. */
async function recheckOpen({ api, event }, branch) {
    const warnings = [];
    const warnOf = (what) => (error) => {
        if (!(error instanceof github_api/* ApiError */.h))
            throw error;
        const cause = error.isDenied
            ? ' That takes `pull-requests: read`, `actions: write` and a run that is under 30 days old.'
            : '';
        warnings.push(`${what} could not be checked again, so an earlier verdict may still show: ${error.message}.${cause}`);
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
    return {
        notes: started > 0 ? [`The check is running again on ${(0,numbers/* plural */.LS)(started, 'open pull request')}.`] : [],
        warnings,
    };
}

;// CONCATENATED MODULE: ./build/src/action/record-step.js
















const GAPS = {
    'not-required': "No rule of this branch requires the check, so a red pull request can merge. Require it in the repository's rules.",
    'may-be-behind': 'Pull requests need not be up to date with this branch, so a green one can merge before it is checked against a new version. Require them to be up to date, or use a merge queue.',
};
async function recordStep(step) {
    const { api, event, root, settings } = step;
    const review = await (0,version_review/* openReview */.py)({
        root,
        plan: settings.plan,
        settings: (0,inputs/* readOverrides */.i)(),
        host: (0,change/* gitHubCommit */.b)(api, event),
    });
    const recorded = await record(review, gitArchive(new git/* Git */.T(root)), true, trendPages);
    const branch = github/* context */._.ref.replace(/^refs\/heads\//, '');
    // A job that is started again may have been stopped between its record and this.
    const { notes = [], warnings = [] } = recorded.isNewVersion || github/* context */._.runAttempt > 1 ? await recheckOpen(step, branch) : {};
    const gap = await gapInRules(api, branch, event.workflow, github/* context */._.runId);
    core/* info */.pq((0,formats_text/* renderBlocks */.Rz)([...(0,answers_runs/* recordedBlocks */.HW)(recorded), ...notes.map(report_document/* paragraph */.FY)], formats_text/* PIPE */.L5));
    for (const warning of [gap ? GAPS[gap] : [], warnings, await raiseAlarms(step, recorded)].flat())
        core/* warning */.$e((0,report_document/* plain */.pj)(warning), { title: 'asr-gate' });
    core/* setOutput */.uH('status', recorded.status);
    return 0;
}
/** Resolves to warnings. The record stands whatever becomes of the issue. */
async function raiseAlarms({ api }, recorded) {
    const { owner, repo } = github/* context */._.repo;
    const issue = (0,answers_runs/* alarmIssue */.pI)(recorded, `${github/* context */._.serverUrl}/${owner}/${repo}`);
    try {
        await keepAlarmIssue(api, recorded.project, issue);
        return [];
    }
    catch (error) {
        if (!(error instanceof github_api/* ApiError */.h))
            throw error;
        if (!issue && error.status >= 400 && error.status < 500)
            return [];
        const cause = error.isDenied ? ' The job needs `issues: write`.' : '';
        return [`The alarm's issue could not be updated: ${error.message}.${cause}`];
    }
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
// EXTERNAL MODULE: ./build/src/model/input-error.js
var input_error = __webpack_require__(65624);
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

// EXTERNAL MODULE: ./build/src/hosts/github/api.js
var github_api = __webpack_require__(50909);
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
        if (!(error instanceof input_error/* InputError */.dz))
            throw error;
        const fix = error instanceof github_api/* ApiError */.h && error.isDenied ? ' The job needs `actions: read` and `pull-requests: read`.' : '';
        (0,core/* info */.pq)(`Earlier outcomes could not be reused: ${error.message.replace(/\.$/, '')}.${fix}`);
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
/* harmony import */ var _workflow_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56931);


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
        const run = (await (0,_workflow_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .runsOn */ .k)(api, workflow, head, 'pull_request')).find(({ pull_requests: pulls }) => !pulls?.length || pulls.some((pull) => pull.number === number));
        if (run?.status === 'in_progress' && Date.now() < since + PATIENCE_MS)
            continue;
        if (run?.status !== 'completed')
            return false;
        await api.retrying(() => api.stream('POST /repos/{owner}/{repo}/actions/runs/{id}/rerun', { id: run.id }, () => { }));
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
        ...alarms.map(_wording_alarms_js__WEBPACK_IMPORTED_MODULE_1__/* .alarmInWords */ .QM),
        `That is as of ${(0,_model_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .shortCommit */ .Ax)(commit)}. ${trend} has the steps, their pull requests and the templates that moved.`,
        `Pull requests can still merge, but no release can be signed off.${isWorse ? ` ${_wording_alarms_js__WEBPACK_IMPORTED_MODULE_1__/* .ENDING_AN_ALARM */ .cE}` : ''} This issue closes by itself when no alarm stands.`,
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