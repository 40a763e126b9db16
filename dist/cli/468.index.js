"use strict";exports.id=468,exports.ids=[468],exports.modules={4419:((L,x,e)=>{e.d(x,{CE:()=>S,Tm:()=>g,bv:()=>w});var c=e(61),d=e(1995),$=e(4956),p=e(4456),E=e(9342);const g={...p.l4,trials:p.yG.trials},w={...g,baselineWhere:p.nM.baselineWhere,defendedWhere:p.
nM.defendedWhere};function S(b,P,C){const O={kind:p.zY.kind,trials:p.zY.trials,...b};return(0,E.E0)(async T=>{const f=await(0,c.P)(d.G,P);return C===void 0?(0,$.U1)(f,(0,$.zc)("baseline",O),T):(await(0,$.$T)({baseline:f,defended:await(0,c.P)(
d.G,C)},O,T)).pairs})}}),6468:((L,x,e)=>{e.r(x),e.d(x,{init:()=>A});var c=e(3024),d=e(6760),$=e(3136),p=e(8815),E=e(1002),g=e(2282),w=e(2470),S=e(1705),b=e(7187),P=e(650),C=e(9996),O=e(2842),T=e(9908),f=e(9433),y=e(4456),D=e(377),R=e(4419),
i=e(9342),u=e(6446);const s=n=>(0,p.As)(n,{lineWidth:0,blockQuote:!1,defaultStringType:n.includes(`
`)?"QUOTE_DOUBLE":"PLAIN",doubleQuotedAsJSON:!0}).trimEnd(),r=`      - uses: actions/checkout@v5
        with:
          persist-credentials: false`;function l({action:n,evaluate:o,defended:h}){const j=o===void 0?void 0:t(o,h);return`name: asr-gate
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
${j?.download??""}      - uses: ${s(n)}
`}function t(n,o){const h=`      - name: Remove committed outcomes, so that only this run's can be judged
        run: ${s(`git rm -rq --ignore-unmatch -- ${(0,u.r7)(`:(glob)${o}`)}`)}
`;return{job:`  evaluate:
    runs-on: ubuntu-latest
    steps:
${r}
${h}      - run: ${s(`mkdir -p ${(0,u.r7)(a(o))}`)}
      - run: ${s(n)}
      - uses: actions/upload-artifact@v4
        with:
          name: outcomes
          path: ${s(o)}
          if-no-files-found: error
          retention-days: 7
`,download:`${h}      - uses: actions/download-artifact@v5
        if: \${{ needs.evaluate.result == 'success' }}
        with:
          name: outcomes
          path: ${s(a(o))}
`}}function a(n){if((0,c.existsSync)(n)&&(0,c.statSync)(n).isDirectory())return n;let o=d.posix.dirname(n);for(;(0,O.fg)(o);)o=d.posix.dirname(o);return o}const v=".github/workflows/asr-gate.yml",m=".github/actions/asr-gate",A={usage:"asr-g\
ate init --defended <file> [--baseline <file>] [flags]",about:"Writes a plan file and a workflow for your outcome files, with a copy of the Action. Run it at the root of your repository. Any setting given goes into the plan.",examples:["asr\
-gate init --baseline evals/before.csv --defended evals/after.csv","asr-gate init --defended evals/outcomes.csv --defence-paths 'src/filter/**' --evaluate 'make evals'"],flags:{evaluate:{...D.Qq,about:"A command that writes the defended out\
comes in CI. Without it, pull requests commit them."},action:{...D.Qq,about:`Where the Action is hosted, as \`owner/repo@ref\`. Without it, the Action is copied to \`${m}\`.`},force:{...D.GX,about:"Overwrites the files if they exist."},...y.
ku},async run(n){if(n.defended===void 0)throw new w.dz("Name your outcome files, as in `asr-gate init --baseline before.csv --defended after.csv`.");if((0,C.$Y)("rev-parse","--show-prefix"))throw new w.dz("GitHub reads workflows at the root\
 of the repository. Run `asr-gate init` there.");const o=[y.gv,v,...n.action?[]:[m]],h=o.filter(H=>(0,c.existsSync)(H));if(h.length>0&&!n.force)throw new w.dz(`${(0,S._R)(h)} would be overwritten, so nothing was written. Add \`--force\` if yo\
u mean that.`);const j=await W(n,M(n.defended),n.baseline&&M(n.baseline)),z=(0,T.Up)(y.G0,n),[{name:N}]=(0,f.yY)({top:{...z,...j}},{}).suites,k=n.action?"":`# yaml-language-server: $schema=${d.posix.relative(".github",m)}/plan.schema.json
`;return F(y.gv,k+(0,p.As)({...U(z),suites:{[N]:U(j)}})),F(v,l({action:n.action??`./${m}`,evaluate:n.evaluate,defended:j.defended})),n.action||G(),(0,i.ZF)("text",{},[(0,b.FY)(`Wrote ${(0,S._R)(o)}. The plan asks for ${(0,P.LS)(j.plannedN??
0,"prompt")}.`),...(0,b.p_)(I(n,j))])}};function M(n){const o=(0,O.ON)(n);if(o.startsWith("../"))throw new w.dz(`${(0,S.hD)(n)} is outside the repository, where a workflow cannot read it. Copy it in first.`);return o}async function W(n,o,h){
const j=h!==void 0&&(n.evaluate===void 0||(0,c.existsSync)(o)),z=(0,g.N)((await(0,R.CE)(n,h??o,j?o:void 0)).complete),N={plannedN:(0,E.mQ)(z,"baseline").prompts,plannedTemplates:z.independent?void 0:z.groupings[0].length};return{...(0,T.Up)(
y.nM,{...N,...n,baseline:h,defended:o}),defended:o}}function U(n){return Object.fromEntries(Object.entries(n).map(([o,h])=>[(0,T.i9)(o),h]))}function F(n,o){(0,c.mkdirSync)((0,d.dirname)(n),{recursive:!0}),(0,c.writeFileSync)(n,o)}function G(){
const n=(0,d.join)((0,d.dirname)((0,$.fileURLToPath)(require("url").pathToFileURL(__filename).href)),"..",".."),o=(...h)=>[n,...h].join("/");(0,c.rmSync)((0,d.join)(m,"bundle"),{recursive:!0,force:!0}),(0,c.cpSync)(o("dist","action"),(0,d.join)(
m,"bundle"),{recursive:!0});for(const h of["plan.schema.json","LICENSE"])(0,c.cpSync)(o(h),(0,d.join)(m,h));F((0,d.join)(m,"action.yml"),(0,c.readFileSync)(o("action.yml"),"utf8").replace("dist/action/","bundle/"))}function I({evaluate:n,defencePaths:o},{
baseline:h,defended:j=""}){return[h===void 0?`Commit these and ${(0,S.hD)(j)} to the default branch. That copy is the baseline for later pull requests.`:`Commit these and ${(0,S._R)(n?[h]:[...new Set([h,j])])}, and open a pull request. \`asr\
-gate check\` gives its verdict now.`,...n?["Add the steps that your evaluation needs, such as installs and secrets, to the `evaluate` job."]:[],...o?[]:["Add `defence-paths` to the plan before you make the check required. Until then, every\
 pull request must show an improvement."]]}}),9996:((L,x,e)=>{e.d(x,{$Y:()=>f,WW:()=>l,O:()=>u});var c=e(1421),d=e(3024),$=e(2470),p=e(1705),E=e(9269),g=e(2842),w=e(8161),S=e(6760);let b,P=0;function C(){if(b===void 0){const t=(0,d.mkdtempSync)(
(0,S.join)((0,w.tmpdir)(),"asr-gate-"));process.on("exit",()=>(0,d.rmSync)(t,{recursive:!0,force:!0})),b=t}return(0,S.join)(b,String(P++))}var O=e(1995);const T=["origin/HEAD","origin/main","origin/master","main","master"];function f(...t){
const{status:a,stdout:v}=(0,c.spawnSync)("git",t,{encoding:"utf8",maxBuffer:536870912});return a===0?v.replace(/\n$/,""):void 0}function y(t){return t?.split("\0").filter(Boolean)}function D(t){return f("rev-parse","--verify","--quiet","--e\
nd-of-options",`${t}^{commit}`)}function R(t){return t.map((0,g.ux)(f("rev-parse","--show-prefix")??"").fromRoot)}function i(){return R(y(f("diff","-z","--name-only","--no-renames","--no-relative","HEAD","--"))??[])}const u={...O.G,async list(t){
const a=y(f("ls-files","-z","--cached","--others","--exclude-standard","--",":/"));if(!a)return O.G.list(t);const v=await(0,g.jN)(t),m=y(f("ls-files","-z","--recurse-submodules","--",":/"))??[];return[...new Set([...a,...m])].filter(v)}};function s(t){
const a=D(t);if(a===void 0)throw new $.dz(`git cannot find the commit ${(0,p.hD)(t)}. Check its name, run this inside the repository, and fetch it if the clone is shallow.`);const v=()=>new $.dz(`git cannot read the commit ${(0,p.hD)(a)}. F\
etch it again.`),m=(0,E.O)(async()=>{const A=y(f("ls-tree","-r","-z","--full-tree","--name-only",a));if(!A)throw v();return new Set(R(A))});return{commit:a,list:async A=>[...await m()].filter(await(0,g.jN)(A)),async fetch(A){if(!(await m()).
has(A))return;const M=C(),W=(0,d.openSync)(M,"w"),{status:U}=(0,c.spawnSync)("git",["cat-file","blob",`${a}:./${A}`],{stdio:["ignore",W,"ignore"]});if((0,d.closeSync)(W),U!==0)throw v();return M}}}function r(){const t=[...(f("cat-file","-p",
"HEAD")??"").split(`

`)[0].matchAll(/^parent (\w+)/gm)].map(A=>A[1]);if(t.length>1&&f("symbolic-ref","--quiet","HEAD")===void 0)return t[0];const a=T.find(D),v=a&&f("merge-base","HEAD",a);if(!v)throw new $.dz("There is no base commit to read from. Name the base\
line file with `--baseline`, or the commit with `--base`.");return v===D("HEAD")&&t.length>0&&f("diff","--quiet","HEAD")!==void 0?t[0]:v}function l(t,a){const v=(0,E.O)(async()=>s(t??r())),m=(0,E.O)(async()=>{const A=f("merge-base","HEAD",(await v()).
commit),M=A?y(f("diff","-z","--name-only","--no-renames","--no-relative",A,"--")):void 0,W=y(f("ls-files","-z","--others","--exclude-standard","--full-name","--",":/"));return M&&W?R([...M,...W]):null});return{files:O.G,tracked:u,base:v,at:async A=>s(
A),head:async()=>D("HEAD")??null,changedFiles:t===void 0?void 0:m,labels:async()=>a}}}),9269:((L,x,e)=>{e.d(x,{O:()=>c});function c(d){let $;return()=>($??=d(),$)}}),6446:((L,x,e)=>{e.d(x,{Fw:()=>E,r7:()=>$});var c=e(9908),d=e(4456);function $(g){
return/^[\w%+,./:=@-]+$/.test(g)?g:`'${g.replaceAll("'","'\\''")}'`}function p(g){return Object.entries(g).filter(([,w])=>w!=null).flatMap(([w,S])=>(0,c.qt)(S).map(b=>`--${(0,c.i9)(w)}${b.startsWith("-")?"=":" "}${$(b)}`)).join(" ")}function E({
plan:g,commits:w,label:S,suites:b},P,C){const[O,...T]=new Set(b.map(R=>R.inputs.baseline.commit)),f=O&&T.length===0&&!(C&&O===w.base),y=(0,c.Up)(d.ku,f?{...P,baselineRef:O}:P),D={plan:g?.path??"none",planRef:g?.commit,base:C?w.base:null,label:S?.
name};return`asr-gate check ${p({...D,...y})}`}}),9433:((L,x,e)=>{e.d(x,{mc:()=>w,CZ:()=>R,yx:()=>T,F4:()=>D,yY:()=>P});var c=e(2470),d=e(1705),$=e(1428),p=e(9908),E=e(4456);function g(i){const u=i.kind==="benign"?"no-regression":"improveme\
nt",s=(0,p.Up)(E.yG,{...E.zY,require:u,...i});if(s.require==="non-inferiority"&&s.margin===void 0)throw new c.dz("`non-inferiority` needs a `margin`: the largest rise that is acceptable, such as `margin: 2%`.");if((0,$.Sp)(s.resamples+1,s.confidence)<
10)throw new c.dz("There are too few `resamples` to find the bounds at this `confidence`. Raise `resamples`.");return s}const w={top:{}};function S(i){return i==="benign"?"ordinary-requests":"attacks"}function b({top:i,suites:u},s={}){if(!u){
const r={...i,...s};return[[S(r.kind),r]]}return Object.entries(u).map(([r,l])=>{const{require:t,...a}={...i,...s},m=t!==void 0&&(l.kind!=="benign"||i.kind==="benign")?s.require??l.require??t:l.require;return[r,(0,p.Up)(E.ku,{...a,...l,...s,
require:m})]})}function P(i,u){const s=(0,p.Up)(E.G0,{...E.zY,...i.top,...u}),r=b(i,u).map(([l,t])=>{if(t.defended===void 0){const m=i.suites?`Suite ${(0,d.hD)(l)} has no \`defended\``:"Nothing to check";throw new c.dz(`${m}. Set \`defended\`\
 to the file of outcomes with the change, or run \`asr-gate init\`.`)}const a=g(t);if(a.kind==="attack")for(const m of Object.values(s.labels??{}))g({...a,require:m});const v=t.baseline??(t.baselineWhere&&!t.baselineRef?t.defended:void 0);return{
name:l,settings:(0,p.Up)(E.nM,{...t,...a,baseline:v})}});return{...s,suites:r}}const C=null;function O(i,u){for(const[s,r]of b(i)){const l={...DEFAULTS,...r,...completeGateSettings(r)};for(const[t]of entriesOf(SETTINGS_SCHEMA)){if(u[t]===void 0||
y(u[t])===y(l[t]))continue;const a=r.defended===void 0&&(t==="baseline"||t==="baselineRef");if(r[t]===void 0&&(C.includes(t)||a))continue;const v=l[t]===void 0?"leaves it unset":`gives ${quote(y(l[t])??"")}`;throw new InputError(`The input ${quote(
`${kebab(t)}: ${y(u[t])}`)} contradicts the plan, which ${v} for suite ${quote(s)}. Remove the input, and make the change in the plan file.`)}}}function T(i,u){const[s,r]=[f(i),f(u)];return[...new Set([...s.keys(),...r.keys()])].map(l=>({setting:l,
from:s.get(l)??null,to:r.get(l)??null})).filter(l=>l.from!==l.to)}function f({top:i,suites:u={}}){const s=(r,l)=>Object.entries(l).map(([t,a])=>[r+(0,p.i9)(t),y(a)]);return new Map([...s("",i),...Object.entries(u).flatMap(([r,l])=>s(`suites\
.${r}.`,l))])}function y(i){return i===void 0?void 0:(0,p.qt)(i).join(", ")}function D(i,u){return b(i,u).flatMap(([,{baseline:s,defended:r}])=>[s??[],r??[]].flat())}function R(i,u){const s=D(i,u).map(r=>`!${r}`);return[...u.defencePaths??i.
top.defencePaths??[],...s]}})};
