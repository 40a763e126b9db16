"use strict";exports.id=468,exports.ids=[468],exports.modules={4419:((U,C,e)=>{e.d(C,{CE:()=>A,Tm:()=>y,bv:()=>w});var u=e(61),h=e(1995),$=e(4956),g=e(4456),S=e(9342);const y={...g.l4,trials:g.yG.trials},w={...y,baselineWhere:g.nM.baselineWhere,defendedWhere:g.
nM.defendedWhere};function A(b,R,P){const O={kind:g.zY.kind,trials:g.zY.trials,...b};return(0,S.E0)(async T=>{const d=await(0,u.P)(h.G,R);return P===void 0?(0,$.U1)(d,(0,$.zc)("baseline",O),T):(await(0,$.$T)({baseline:d,defended:await(0,u.P)(
h.G,P)},O,T)).pairs})}}),6468:((U,C,e)=>{e.r(C),e.d(C,{init:()=>x});var u=e(3024),h=e(6760),$=e(3136),g=e(8815),S=e(1002),y=e(2282),w=e(2470),A=e(1705),b=e(7187),R=e(650),P=e(9996),O=e(2842),T=e(9908),d=e(9433),v=e(4456),D=e(377),M=e(4419),
i=e(9342),f=e(6446);const s=t=>(0,g.As)(t,{lineWidth:0,blockQuote:!1,defaultStringType:t.includes(`
`)?"QUOTE_DOUBLE":"PLAIN",doubleQuotedAsJSON:!0}).trimEnd(),r=`      - uses: actions/checkout@v5
        with:
          persist-credentials: false`;function l({action:t,evaluate:o,defended:p}){const j=o===void 0?void 0:c(o,p);return`name: asr-gate
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
permissions:
  contents: read
concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: true
jobs:
${j?.job??""}  asr-gate:
${j?`    needs: evaluate
`:""}    if: \${{ !cancelled() }} # a skipped job would count as a pass
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
${r}
${j?.download??""}      - uses: ${s(t)}
`}function c(t,o){const p=`      - name: Remove committed outcomes, so that only this run's can be judged
        run: ${s(`git rm -rq --ignore-unmatch -- ${(0,f.r7)(`:(glob)${o}`)}`)}
`;return{job:`  evaluate:
    runs-on: ubuntu-latest
    steps:
${r}
${p}      - run: ${s(`mkdir -p ${(0,f.r7)(n(o))}`)}
      - run: ${s(t)}
      - uses: actions/upload-artifact@v4
        with:
          name: outcomes
          path: ${s(o)}
          if-no-files-found: error
          retention-days: 7
`,download:`${p}      - uses: actions/download-artifact@v5
        if: \${{ needs.evaluate.result == 'success' }}
        with:
          name: outcomes
          path: ${s(n(o))}
`}}function n(t){if((0,u.existsSync)(t)&&(0,u.statSync)(t).isDirectory())return t;let o=h.posix.dirname(t);for(;(0,O.fg)(o);)o=h.posix.dirname(o);return o}const m=".github/workflows/asr-gate.yml",a=".github/actions/asr-gate",x={usage:"asr-g\
ate init --defended <file> [--baseline <file>] [flags]",about:"Writes a plan file and a workflow for your outcome files, with a copy of the Action. Run it at the root of your repository. Any setting given goes into the plan.",examples:["asr\
-gate init --baseline evals/before.csv --defended evals/after.csv","asr-gate init --defended evals/outcomes.csv --defence-paths 'src/filter/**' --evaluate 'make evals'"],flags:{evaluate:{...D.Qq,about:"A command that writes the defended out\
comes in CI. Without it, pull requests commit them."},action:{...D.Qq,about:`Where the Action is hosted, as \`owner/repo@ref\`. Without it, the Action is copied to \`${a}\`.`},force:{...D.GX,about:"Overwrites the files if they exist."},...v.
ku},async run(t){if(t.defended===void 0)throw new w.dz("Name your outcome files, as in `asr-gate init --baseline before.csv --defended after.csv`.");if((0,P.$Y)("rev-parse","--show-prefix"))throw new w.dz("GitHub reads workflows at the root\
 of the repository. Run `asr-gate init` there.");const o=[v.gv,m,...t.action?[]:[a]],p=o.filter(H=>(0,u.existsSync)(H));if(p.length>0&&!t.force)throw new w.dz(`${(0,A._R)(p)} would be overwritten, so nothing was written. Add \`--force\` if yo\
u mean that.`);const j=await z(t,E(t.defended),t.baseline&&E(t.baseline)),L=(0,T.Up)(v.G0,t),[{name:N}]=(0,d.yY)({top:{...L,...j}},{}).suites,k=t.action?"":`# yaml-language-server: $schema=${h.posix.relative(".github",a)}/plan.schema.json
`;return F(v.gv,k+(0,g.As)({...W(L),suites:{[N]:W(j)}})),F(m,l({action:t.action??`./${a}`,evaluate:t.evaluate,defended:j.defended})),t.action||G(),(0,i.ZF)("text",{},[(0,b.FY)(`Wrote ${(0,A._R)(o)}. The plan asks for ${(0,R.LS)(j.plannedN??
0,"prompt")}.`),...(0,b.p_)(I(t,j))])}};function E(t){const o=(0,O.ON)(t);if(o.startsWith("../"))throw new w.dz(`${(0,A.hD)(t)} is outside the repository, where a workflow cannot read it. Copy it in first.`);return o}async function z(t,o,p){
const j=p!==void 0&&(t.evaluate===void 0||(0,u.existsSync)(o)),L=(0,y.N)((await(0,M.CE)(t,p??o,j?o:void 0)).complete),N={plannedN:(0,S.mQ)(L,"baseline").prompts,plannedTemplates:L.independent?void 0:L.groupings[0].length};return{...(0,T.Up)(
v.nM,{...N,...t,baseline:p,defended:o}),defended:o}}function W(t){return Object.fromEntries(Object.entries(t).map(([o,p])=>[(0,T.i9)(o),p]))}function F(t,o){(0,u.mkdirSync)((0,h.dirname)(t),{recursive:!0}),(0,u.writeFileSync)(t,o)}function G(){
const t=(0,h.join)((0,h.dirname)((0,$.fileURLToPath)(require("url").pathToFileURL(__filename).href)),"..",".."),o=(...p)=>[t,...p].join("/");(0,u.rmSync)((0,h.join)(a,"bundle"),{recursive:!0,force:!0}),(0,u.cpSync)(o("dist","action"),(0,h.join)(
a,"bundle"),{recursive:!0});for(const p of["plan.schema.json","LICENSE"])(0,u.cpSync)(o(p),(0,h.join)(a,p));F((0,h.join)(a,"action.yml"),(0,u.readFileSync)(o("action.yml"),"utf8").replace("dist/action/","bundle/"))}function I({evaluate:t,defencePaths:o},{
baseline:p,defended:j=""}){return[p===void 0?`Commit these and ${(0,A.hD)(j)} to the default branch. That copy is the baseline for later pull requests.`:`Commit these and ${(0,A._R)(t?[p]:[...new Set([p,j])])}, and open a pull request. \`asr\
-gate check\` gives its verdict now.`,...t?["Add the steps that your evaluation needs, such as installs and secrets, to the `evaluate` job."]:[],...o?[]:["Add `defence-paths` to the plan before you make the check required. Until then, the g\
ate cannot tell which pull requests change the defence."]]}}),9996:((U,C,e)=>{e.d(C,{li:()=>f,$Y:()=>d,WW:()=>c,O:()=>s});var u=e(1421),h=e(3024),$=e(2470),g=e(1705),S=e(9269),y=e(2842),w=e(8161),A=e(6760);let b,R=0;function P(){if(b===void 0){
const n=(0,h.mkdtempSync)((0,A.join)((0,w.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,h.rmSync)(n,{recursive:!0,force:!0})),b=n}return(0,A.join)(b,String(R++))}var O=e(1995);const T=["origin/HEAD","origin/main","origin/master","main","\
master"];function d(...n){const{status:m,stdout:a}=(0,u.spawnSync)("git",n,{encoding:"utf8",maxBuffer:536870912});return m===0?a.replace(/\n$/,""):void 0}function v(n){return n?.split("\0").filter(Boolean)}function D(n){return d("rev-parse",
"--verify","--quiet","--end-of-options",`${n}^{commit}`)}function M(n){return n.map((0,y.ux)(d("rev-parse","--show-prefix")??"").fromRoot)}function i(){return M(v(d("diff","-z","--name-only","--no-renames","--no-relative","HEAD","--"))??[])}
function f(n){const m=new Set(v(d("ls-files","-z")));if(!n.every(x=>m.has(x)))return!1;const a=new Set(i());return!n.some(x=>a.has(x))}const s={...O.G,async list(n){const m=v(d("ls-files","-z","--cached","--others","--exclude-standard","--",
":/"));if(!m)return O.G.list(n);const a=await(0,y.jN)(n),x=v(d("ls-files","-z","--recurse-submodules","--",":/"))??[];return[...new Set([...m,...x])].filter(a)}};function r(n){const m=D(n);if(m===void 0)throw new $.dz(`git cannot find the c\
ommit ${(0,g.hD)(n)}. Check its name, run this inside the repository, and fetch it if the clone is shallow.`);const a=()=>new $.dz(`git cannot read the commit ${(0,g.hD)(m)}. Fetch it again.`),x=(0,S.O)(async()=>{const E=v(d("ls-tree","-r",
"-z","--full-tree","--name-only",m));if(!E)throw a();return new Set(M(E))});return{commit:m,list:async E=>[...await x()].filter(await(0,y.jN)(E)),async fetch(E){if(!(await x()).has(E))return;const z=P(),W=(0,h.openSync)(z,"w"),{status:F}=(0,u.
spawnSync)("git",["cat-file","blob",`${m}:./${E}`],{stdio:["ignore",W,"ignore"]});if((0,h.closeSync)(W),F!==0)throw a();return z}}}function l(){const n=[...(d("cat-file","-p","HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(E=>E[1]);if(n.length>1&&d("symbolic-ref","--quiet","HEAD")===void 0)return n[0];const m=T.find(D),a=m&&d("merge-base","HEAD",m);if(!a)throw new $.dz("There is no base commit to read from. Name the base\
line file with `--baseline`, or the commit with `--base`.");return a===D("HEAD")&&n.length>0&&d("diff","--quiet","HEAD")!==void 0?n[0]:a}function c(n,m){const a=(0,S.O)(async()=>r(n??l())),x=(0,S.O)(async()=>{const E=d("merge-base","HEAD",(await a()).
commit),z=E?v(d("diff","-z","--name-only","--no-renames","--no-relative",E,"--")):void 0,W=v(d("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return z&&W?M([...z,...W]):null});return{files:O.G,tracked:s,base:a,at:async E=>r(
E),head:async()=>D("HEAD")??null,changedFiles:n===void 0?void 0:x,labels:async()=>m}}}),9269:((U,C,e)=>{e.d(C,{O:()=>u});function u(h){let $;return()=>($??=h(),$)}}),6446:((U,C,e)=>{e.d(C,{Fw:()=>S,r7:()=>$});var u=e(9908),h=e(4456);function $(y){
return/^[\w%+,./:=@-]+$/.test(y)?y:`'${y.replaceAll("'","'\\''")}'`}function g(y){return Object.entries(y).filter(([,w])=>w!=null).flatMap(([w,A])=>(0,u.qt)(A).map(b=>`--${(0,u.i9)(w)}${b.startsWith("-")?"=":" "}${$(b)}`)).join(" ")}function S({
plan:y,commits:w,label:A,suites:b},R,P){const[O,...T]=new Set(b.map(M=>M.inputs.baseline.commit)),d=O&&T.length===0&&!(P&&O===w.base),v=(0,u.Up)(h.ku,d?{...R,baselineRef:O}:R),D={plan:y?.path??"none",planRef:y?.commit,base:P?w.base:null,label:A?.
name};return`asr-gate check ${g({...D,...v})}`}}),9433:((U,C,e)=>{e.d(C,{mc:()=>w,CZ:()=>M,yx:()=>T,F4:()=>D,yY:()=>R});var u=e(2470),h=e(1705),$=e(1428),g=e(9908),S=e(4456);function y(i){const f=i.kind==="benign"?"no-regression":"improveme\
nt",s=(0,g.Up)(S.yG,{...S.zY,require:f,...i});if(s.require==="non-inferiority"&&s.margin===void 0)throw new u.dz("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");if((0,$.Sp)(s.resamples+1,s.confidence)<
10)throw new u.dz("There are too few `resamples` to find the bounds at this `confidence`. Raise `resamples`.");return s}const w={top:{}};function A(i){return i==="benign"?"ordinary-requests":"attacks"}function b({top:i,suites:f},s={}){if(!f){
const r={...i,...s};return[[A(r.kind),r]]}return Object.entries(f).map(([r,l])=>{const{require:c,...n}={...i,...s},a=c!==void 0&&(l.kind!=="benign"||i.kind==="benign")?s.require??l.require??c:l.require;return[r,(0,g.Up)(S.ku,{...n,...l,...s,
require:a})]})}function R(i,f){const s=(0,g.Up)(S.G0,{...S.zY,...i.top,...f}),r=b(i,f).map(([l,c])=>{if(c.defended===void 0){const a=i.suites?`Suite ${(0,h.hD)(l)} has no \`defended\``:"Nothing to check";throw new u.dz(`${a}. Set \`defended\`\
 to the file of outcomes with the change, or run \`asr-gate init\`.`)}const n=y(c);if(n.kind==="attack")for(const a of Object.values(s.labels??{}))y({...n,require:a});const m=c.baseline??(c.baselineWhere&&!c.baselineRef?c.defended:void 0);return{
name:l,settings:(0,g.Up)(S.nM,{...c,...n,baseline:m})}});return{...s,suites:r}}const P=null;function O(i,f){for(const[s,r]of b(i)){const l={...DEFAULTS,...r,...completeGateSettings(r)};for(const[c]of entriesOf(SETTINGS_SCHEMA)){if(f[c]===void 0||
v(f[c])===v(l[c]))continue;const n=r.defended===void 0&&(c==="baseline"||c==="baselineRef");if(r[c]===void 0&&(P.includes(c)||n))continue;const m=l[c]===void 0?"leaves it unset":`gives ${quote(v(l[c])??"")}`;throw new InputError(`The input ${quote(
`${kebab(c)}: ${v(f[c])}`)} contradicts the plan, which ${m} for suite ${quote(s)}. Remove the input, and make the change in the plan file.`)}}}function T(i,f){const[s,r]=[d(i),d(f)];return[...new Set([...s.keys(),...r.keys()])].map(l=>({setting:l,
from:s.get(l)??null,to:r.get(l)??null})).filter(l=>l.from!==l.to)}function d({top:i,suites:f={}}){const s=(r,l)=>Object.entries(l).map(([c,n])=>[r+(0,g.i9)(c),v(n)]);return new Map([...s("",i),...Object.entries(f).flatMap(([r,l])=>s(`suites\
.${r}.`,l))])}function v(i){return i===void 0?void 0:(0,g.qt)(i).join(", ")}function D(i,f){return b(i,f).flatMap(([,{baseline:s,defended:r}])=>[s??[],r??[]].flat())}function M(i,f){const s=D(i,f).map(r=>`!${r}`);return[...f.defencePaths??i.
top.defencePaths??[],...s]}})};
